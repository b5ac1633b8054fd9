package sidecar

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// hidden reports a path that commands can't see: DSH's sandbox gives each an empty /tmp.
func hidden(path string) bool {
	return ospath.Native.Within(ospath.Resolve("/tmp", "."), ospath.Resolve(path, "."))
}

// visibleFolder returns dir, or another folder where commands can't see that one. The shell passes over
// a missing folder on PATH in silence, so having none is an error.
func visibleFolder(dir string) (string, error) {
	if !hidden(dir) {
		return dir, nil
	}
	var others []string
	if cache, err := os.UserCacheDir(); err == nil {
		others = append(others, filepath.Join(cache, "cordon-git"))
	}
	return firstPrivate(append(others, fmt.Sprintf("/var/tmp/cordon-git-%d", os.Getuid())))
}

func firstPrivate(dirs []string) (string, error) {
	failures := []error{errors.New("DSH's sandbox hides /tmp, and no other folder can hold it: move DSH_HOME out of /tmp")}
	for _, dir := range dirs {
		if hidden(dir) {
			continue
		}
		err := makePrivate(dir)
		if err == nil {
			return dir, nil
		}
		failures = append(failures, err)
	}
	return "", errors.Join(failures...)
}

// makePrivate refuses a folder in which someone else could replace what is about to run as git.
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
