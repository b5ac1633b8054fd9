package sidecar

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestHooksMoveOnlyToAPrivateFolder(t *testing.T) {
	dir := testenv.Dir(t)
	at := func(name string) string { return filepath.Join(dir, name) }
	testenv.Write(t, dir, map[string]string{"old": "old binary", "self": "binary", "shared/x": ""})
	if os.Chmod(at("shared"), 0o777) != nil || os.Symlink(dir, at("link")) != nil {
		t.Fatal("the fixture can't be made")
	}
	unfit := []string{"/tmp/cordon-hooks", at("shared"), at("link")}
	if _, _, err := moveHooks(unfit, at("self")); err == nil || !strings.Contains(err.Error(), "move DSH_HOME") {
		t.Errorf("got %v", err)
	}

	copyOf := func(name, content string) string {
		t.Helper()
		_, binary, err := moveHooks(append(unfit, at("private")), at(name))
		if data, _ := os.ReadFile(binary); err != nil || string(data) != content || !strings.HasPrefix(binary, at("private")) {
			t.Fatalf("%s holds %q: %v", binary, data, err)
		}
		return binary
	}
	old := copyOf("old", "old binary")
	copyOf("self", "binary")
	_ = os.Remove(at("old"))
	testenv.Write(t, dir, map[string]string{"self": "updated binary"})
	copyOf("self", "updated binary")
	if _, err := os.Stat(old); err == nil {
		t.Error("the copy of a binary that is gone was kept")
	}
}
