package fstree

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
)

// Fingerprint is equal for trees with the same names, permissions, links and content. Paths for
// which skip returns true are left out. It fails on what Clone can't make again: a pipe, a socket or a locked folder.
func Fingerprint(dir string, skip func(path string) bool) (string, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return "", err
	}
	defer root.Close()
	all := sha256.New()
	err = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case skip(name) && entry.IsDir():
			return fs.SkipDir
		case skip(name):
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		var content string
		switch {
		case entry.Type() == fs.ModeSymlink:
			content, err = root.Readlink(name)
		case entry.Type().IsRegular():
			content = digest(root, name)
		case !entry.IsDir() || info.Mode()&0o700 != 0o700:
			err = fmt.Errorf("%s can't be cloned", name)
		}
		fmt.Fprintf(all, "%q %s %q\n", name, info.Mode(), content)
		return err
	})
	return fmt.Sprintf("%x", all.Sum(nil)), err
}
