package fstree

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// Copy copies the tree at from into the folder to, which it creates. Links are copied as links,
// and pipes, sockets and devices are left out, as is every path for which skip (which may be nil)
// returns true. The owner can write the copy and everyone can read it.
func Copy(ctx context.Context, from, to string, skip func(path string, entry fs.DirEntry) bool) error {
	return copier{from: from, to: to, skip: skip}.tree(ctx)
}

// Clone is Copy with each file's permissions as they are.
func Clone(ctx context.Context, from, to string, skip func(path string, entry fs.DirEntry) bool) error {
	return copier{from: from, to: to, skip: skip, keepModes: true}.tree(ctx)
}

type copier struct {
	from, to  string
	skip      func(string, fs.DirEntry) bool
	keepModes bool
}

func (c copier) tree(ctx context.Context) error {
	source, err := os.OpenRoot(c.from)
	if err != nil {
		return err
	}
	defer source.Close()
	if err := os.MkdirAll(c.to, 0o755); err != nil {
		return err
	}
	target, err := os.OpenRoot(c.to)
	if err != nil {
		return err
	}
	defer target.Close()
	return c.dir(ctx, source, target, "")
}

func (c copier) dir(ctx context.Context, source, target *os.Root, prefix string) error {
	entries, err := fs.ReadDir(source.FS(), ".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name, full := entry.Name(), path.Join(prefix, entry.Name())
		if c.skip != nil && c.skip(full, entry) {
			continue
		}
		switch entry.Type() {
		case fs.ModeDir:
			err = c.child(ctx, source, target, name, full)
		case fs.ModeSymlink:
			var link string
			if link, err = source.Readlink(name); err == nil {
				_ = target.Remove(name)
				err = c.link(source, target, name, link)
			}
		case 0:
			err = c.file(source, target, name)
		}
		if err = errors.Join(err, context.Cause(ctx)); err != nil {
			return err
		}
	}
	return nil
}

func (c copier) child(ctx context.Context, source, target *os.Root, name, full string) error {
	if err := target.MkdirAll(name, 0o755); err != nil {
		return err
	}
	from, err := source.OpenRoot(name)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := target.OpenRoot(name)
	if err != nil {
		return err
	}
	defer to.Close()
	return c.dir(ctx, from, to, full)
}

func (c copier) file(source, target *os.Root, name string) error {
	file, info, err := openRegular(source, name)
	if err != nil {
		return err
	}
	defer file.Close()
	mode := info.Mode().Perm()
	if !c.keepModes {
		mode = 0o644 | mode&0o111
	}
	return Create(target, name, file, mode)
}

// Create writes content to a new file, in place of any file or link of that name.
func Create(root *os.Root, name string, content io.Reader, mode fs.FileMode) error {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	file, err := root.OpenFile(name, flags, mode)
	if errors.Is(err, fs.ErrExist) && root.Remove(name) == nil {
		file, err = root.OpenFile(name, flags, mode)
	}
	if errors.Is(err, fs.ErrNotExist) && root.MkdirAll(filepath.Dir(name), 0o755) == nil {
		file, err = root.OpenFile(name, flags, mode)
	}
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// RemoveAll removes a tree, also where its writer took away the permission to.
func RemoveAll(dir string) error {
	if os.RemoveAll(dir) == nil {
		return nil
	}
	_ = os.Chmod(dir, 0o700)
	if root, err := os.OpenRoot(dir); err == nil {
		_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() {
				_ = root.Chmod(name, 0o700)
			}
			return nil
		})
		root.Close()
	}
	return os.RemoveAll(dir)
}

// Chown gives a tree to a user and group.
func Chown(dir string, uid, gid int) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return fs.WalkDir(root.FS(), ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil {
			err = root.Lchown(name, uid, gid)
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	})
}

// OpenToAll lets every user read a tree, whatever the umask was when it was written.
func OpenToAll(dir string) error {
	return filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if open := info.Mode().Perm() | 0o044 | (info.Mode().Perm()&0o100)>>3 | (info.Mode().Perm()&0o100)>>6; open != info.Mode().Perm() {
			return os.Chmod(name, open)
		}
		return nil
	})
}
