package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
)

// tarballs returns when each .tgz of the copy was last written.
func (b Build) tarballs() map[string]time.Time {
	found := map[string]time.Time{}
	_ = fs.WalkDir(os.DirFS(b.Workshop.Dir(b.Folder)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && Unpublished(entry.Name()) {
			return fs.SkipDir
		}
		if err == nil && entry.Type().IsRegular() && strings.HasSuffix(name, ".tgz") {
			if info, err := entry.Info(); err == nil {
				found[name] = info.ModTime()
			}
		}
		return nil
	})
	return found
}

func (b Build) takeOut(name, to string) error {
	tarball, err := fstree.Open(b.Workshop.Dir(b.Folder), name)
	if err != nil {
		return err
	}
	defer tarball.Close()
	file, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, io.LimitReader(tarball, fstree.MaxTarballBytes+1))
	return errors.Join(err, file.Close())
}

func (b Build) tarballsSince(old map[string]time.Time) (made []string) {
	for name, modified := range b.tarballs() {
		if !modified.Equal(old[name]) {
			made = append(made, name)
		}
	}
	return made
}

func (b Build) remove(names []string) error {
	root, err := os.OpenRoot(b.Workshop.Dir(b.Folder))
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range names {
		err = errors.Join(err, root.Remove(name))
	}
	return err
}
