package sidecar

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// sourceLink, beside moved hooks, leads to the binary that they are for.
const sourceLink = "source"

// hidden reports a path that commands can't see: DSH's sandbox gives each an empty /tmp.
func hidden(path string) bool {
	return ospath.Native.Within(ospath.Resolve("/tmp", "."), ospath.Resolve(path, "."))
}

// visibleHooks returns what gives a folder for the hooks, and a binary for them to call, that commands
// can see. Git skips a missing hook in silence, so having no such folder is an error.
func visibleHooks(dir, self string) func() (hooks, binary string, err error) {
	if !hidden(dir) && !hidden(self) {
		return func() (string, string, error) { return dir, self, nil }
	}
	var parents []string
	if cache, err := os.UserCacheDir(); err == nil {
		parents = append(parents, filepath.Join(cache, "cordon-hooks"))
	}
	parents = append(parents, fmt.Sprintf("/var/tmp/cordon-hooks-%d", os.Getuid()))
	return func() (string, string, error) { return moveHooks(parents, self) }
}

func moveHooks(parents []string, self string) (hooks, binary string, err error) {
	for _, parent := range parents {
		if hidden(parent) {
			continue
		}
		dir := filepath.Join(parent, fmt.Sprintf("%.6x", sha256.Sum256([]byte(self))))
		failure := makePrivate(parent)
		if failure == nil {
			failure = copyBinary(self, dir)
		}
		if failure == nil {
			return filepath.Join(dir, "hooks"), filepath.Join(dir, "cordon"), nil
		}
		err = errors.Join(err, failure)
	}
	return "", "", errors.Join(errors.New("DSH's sandbox hides /tmp, and no other folder can hold them: move DSH_HOME out of /tmp"), err)
}

// makePrivate refuses a folder in which someone else could replace what git is about to run.
func makePrivate(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	info, err := os.Lstat(dir)
	if err != nil {
		return err
	}
	if owner, ok := info.Sys().(*syscall.Stat_t); !ok || int(owner.Uid) != os.Getuid() || !info.IsDir() || info.Mode().Perm()&0o022 != 0 {
		return fmt.Errorf("%s is not a folder that only this user can write", dir)
	}
	return nil
}

// copyBinary keeps a copy of self in dir. The copy bears its source's time, and so shows when it is stale.
func copyBinary(self, dir string) error {
	target := filepath.Join(dir, "cordon")
	source, err := os.Open(self)
	if err != nil {
		return err
	}
	defer source.Close()
	info, err := source.Stat()
	if err != nil {
		return err
	}
	if copied, err := os.Stat(target); err == nil && copied.Size() == info.Size() && copied.ModTime().Equal(info.ModTime()) {
		return nil
	}
	sweepHooks(filepath.Dir(dir))
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	if err := os.Symlink(self, filepath.Join(dir, sourceLink)); err != nil && !errors.Is(err, os.ErrExist) {
		return err
	}
	return fstree.WriteWhole(target, filepath.Join(dir, ".new-"+rand.Text()), 0o500, func(file *os.File) error {
		_, err := io.Copy(file, source)
		return errors.Join(err, os.Chtimes(file.Name(), info.ModTime(), info.ModTime()))
	})
}

// sweepHooks removes the copies whose source is gone, as those in /tmp soon are.
func sweepHooks(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		link := filepath.Join(parent, entry.Name(), sourceLink)
		if _, err := os.Lstat(link); err != nil {
			continue
		}
		if _, err := os.Stat(link); errors.Is(err, os.ErrNotExist) {
			_ = os.RemoveAll(filepath.Dir(link))
		}
	}
}
