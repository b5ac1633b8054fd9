package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestTheShippedLockIsOneWorkingRelease(t *testing.T) {
	hashes := map[string]string{}
	for _, match := range lockedPackage.FindAllStringSubmatch(defaultLock, -1) {
		hashes[match[1]] = match[2]
	}
	var record Record
	record.setPackages(hashes)
	if len(hashes) != strings.Count(defaultLock, "resolution:") || record.Mixed() != "" || record.Releases[DefaultVersion] == 0 || hashes["@deepseek-ai/cordis@4.0.1"] == "" {
		t.Error(len(hashes), record.Releases)
	}
	if strings.Contains(defaultLock, "tarball:") {
		t.Error("the lock names a registry")
	}
}

func TestFindInstalled(t *testing.T) {
	executable := testenv.DSH(t)
	root := filepath.Dir(filepath.Dir(executable))
	want, _ := filepath.EvalSymlinks(filepath.Join(root, "node_modules", packageName))
	link := filepath.Join(t.TempDir(), "dsh")
	_ = os.Symlink(filepath.Join(want, "lib", "bin.js"), link)
	for _, path := range []string{executable, root, link, filepath.Join(root, "node_modules", ".bin", "dsh")} {
		if got, err := FindInstalled(path); got != want {
			t.Errorf("%s: %s, %v", path, got, err)
		}
	}
	if _, err := FindInstalled(t.TempDir()); err == nil {
		t.Error("an empty folder is a host")
	}
}
