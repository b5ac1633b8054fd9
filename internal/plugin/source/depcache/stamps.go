package depcache

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
)

// stamps holds, for each path of a tree, words that change whenever the file does.
type stamps map[string]string

func stampAll(dir string) (all stamps, bytes int64, err error) {
	all = stamps{}
	err = filepath.WalkDir(dir, func(name string, _ fs.DirEntry, err error) error {
		stamp, size, unknown := stampOf(name)
		all[name[len(dir):]], bytes = stamp, bytes+size
		return errors.Join(err, unknown)
	})
	return all, bytes, err
}

// restore removes what was added to the tree, such as a compiler's cache, and says whether the rest is as it was.
func (s stamps) restore(dir string) bool {
	unchanged := 0
	err := filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		want, known := s[name[len(dir):]]
		if err != nil {
			return err
		} else if !known {
			if err = fstree.RemoveAll(name); err == nil && entry.IsDir() {
				return fs.SkipDir
			}
			return err
		}
		if stamp, _, err := stampOf(name); err != nil || stamp != want {
			return fs.SkipAll
		}
		unchanged++
		return nil
	})
	return err == nil && unchanged == len(s)
}
