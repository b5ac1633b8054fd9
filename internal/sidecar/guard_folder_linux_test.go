package sidecar

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestTheStandInMovesOnlyToAPrivateFolder(t *testing.T) {
	dir := testenv.Dir(t)
	at := func(name string) string { return filepath.Join(dir, name) }
	testenv.Write(t, dir, map[string]string{"shared/x": ""})
	if os.Chmod(at("shared"), 0o777) != nil || os.Symlink(dir, at("link")) != nil {
		t.Fatal("the fixture can't be made")
	}
	unfit := []string{"/tmp/cordon-git", at("shared"), at("link")}
	if _, err := firstPrivate(unfit); err == nil || !strings.Contains(err.Error(), "move DSH_HOME") {
		t.Errorf("got %v", err)
	}
	if got, err := firstPrivate(append(unfit, at("private"))); got != at("private") {
		t.Errorf("got %q: %v", got, err)
	}
}
