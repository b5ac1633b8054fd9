//go:build linux

package up_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestFindInstalled(t *testing.T) {
	executable := testenv.DSH(t)
	root := filepath.Dir(filepath.Dir(executable))
	want, _ := filepath.EvalSymlinks(filepath.Join(root, "node_modules", "@deepseek-ai/dsh"))
	link := filepath.Join(t.TempDir(), "dsh")
	_ = os.Symlink(filepath.Join(want, "lib", "bin.js"), link)
	for _, path := range []string{executable, root, link, filepath.Join(root, "node_modules", ".bin", "dsh")} {
		if got, err := store.FindInstalled(path); got != want {
			t.Errorf("%s: %s, %v", path, got, err)
		}
	}
	if _, err := store.FindInstalled(t.TempDir()); err == nil {
		t.Error("an empty folder is a host")
	}
}
