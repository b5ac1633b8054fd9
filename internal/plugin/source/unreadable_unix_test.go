//go:build unix

package source

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// Root reads everything, and then gets it all.
func TestWhatGitIgnoresNeedNotBeReadable(t *testing.T) {
	tree, to := treeOf(t, ".", "", files{".gitignore": "pgdata/\ncache\n", "pgdata/a": "", "cache/locked/a": "", "cache/open": ""}), t.TempDir()
	for _, name := range []string{"pgdata", "cache/locked"} {
		if err := os.Chmod(filepath.Join(tree.Root, name), 0); err != nil {
			t.Fatal(err)
		}
		defer func() { _ = os.Chmod(filepath.Join(tree.Root, name), 0o755) }()
	}
	if err := tree.Copy(t.Context(), to); err != nil || !ospath.Exists(to+"/cache/open") || ospath.Exists(to+"/pgdata") != (os.Getuid() == 0) {
		t.Errorf("got %v", err)
	}
}
