package transfer

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

var (
	errNotFolder  = errors.New("is a link or a file, not a folder")
	errNotRegular = errors.New("is not a regular file")
)

// nonBlocking changes nothing for a regular file, and spares Go four system calls on opening one.
const nonBlocking = syscall.O_NONBLOCK

// tree reaches files below a folder without following any link, which os.Root alone would do for
// links that stay inside. It keeps the last folder open, and serves one goroutine.
type tree struct {
	top     string
	current *folder
}

// folder is an open directory of a tree.
type folder struct {
	*os.Root
	path   string   // relative to the tree's top
	handle *os.File // opened on demand, for calls that os.Root lacks
}

func (t *tree) close() {
	if t.current == nil {
		return
	}
	_ = t.current.Close()
	if t.current.handle != nil {
		_ = t.current.handle.Close()
	}
	t.current = nil
}

// open returns a folder, which is valid until the next call. With create, it makes what is missing.
func (t *tree) open(dir string, create bool) (*folder, error) {
	if t.current != nil && t.current.path == dir {
		return t.current, nil
	}
	t.close()
	root, err := openTop(t.top, create)
	if err != nil {
		return nil, err
	}
	for name := range strings.SplitSeq(dir, "/") {
		if name == "." {
			continue
		}
		child, err := descend(root, name, create)
		_ = root.Close()
		if err != nil {
			return nil, err
		}
		root = child
	}
	t.current = &folder{Root: root, path: dir}
	return t.current, nil
}

// parent returns the folder that holds file, and the file's name there.
func (t *tree) parent(file string, create bool) (*folder, string, error) {
	dir, err := t.open(path.Dir(file), create)
	return dir, path.Base(file), err
}

func openTop(top string, create bool) (*os.Root, error) {
	if create {
		if err := os.MkdirAll(top, 0o700); err != nil {
			return nil, err
		}
	}
	seen, err := os.Lstat(top)
	if err != nil {
		return nil, err
	}
	return openSeen(top, seen, os.OpenRoot)
}

func descend(root *os.Root, name string, create bool) (*os.Root, error) {
	seen, err := root.Lstat(name)
	if create && errors.Is(err, fs.ErrNotExist) {
		if err := root.Mkdir(name, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
		seen, err = root.Lstat(name)
	}
	if err != nil {
		return nil, err
	}
	return openSeen(name, seen, root.OpenRoot)
}

// openSeen opens a directory and makes sure that it is the one that was seen, not a link put there since.
func openSeen(name string, seen fs.FileInfo, open func(string) (*os.Root, error)) (*os.Root, error) {
	if !seen.IsDir() {
		return nil, say.Errorf("%s %w", name, errNotFolder)
	}
	root, err := open(name)
	if err != nil {
		return nil, err
	}
	if opened, err := root.Stat("."); err != nil || !os.SameFile(seen, opened) {
		_ = root.Close()
		return nil, say.Errorf("%s %w", name, errNotFolder)
	}
	return root, nil
}

func (t *tree) lstat(file string) (fs.FileInfo, error) {
	dir, name, err := t.parent(file, false)
	if err != nil {
		return nil, err
	}
	return dir.Lstat(name)
}

// read opens a regular file.
func (t *tree) read(file string) (*os.File, fs.FileInfo, error) {
	dir, name, err := t.parent(file, false)
	if err != nil {
		return nil, nil, err
	}
	seen, err := dir.Lstat(name)
	if err != nil {
		return nil, nil, err
	}
	if seen.Mode().IsRegular() {
		// Without O_NONBLOCK, a pipe swapped in since the look would hang the open.
		handle, err := dir.OpenFile(name, os.O_RDONLY|nonBlocking, 0)
		if err != nil {
			return nil, nil, err
		}
		if opened, err := handle.Stat(); err == nil && opened.Mode().IsRegular() && os.SameFile(seen, opened) {
			return handle, opened, nil
		}
		_ = handle.Close()
	}
	return nil, nil, say.Errorf("%s %w", file, errNotRegular)
}

// remove deletes a file or an empty folder. One that is gone already is no error.
func (t *tree) remove(file string) error {
	dir, name, err := t.parent(file, false)
	if err == nil {
		err = dir.Remove(name)
	}
	if absent(err) {
		return nil
	}
	return err
}

// absent tells whether err means that no regular file is at the path.
func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNotFolder) || errors.Is(err, errNotRegular)
}

// Local cleans a path that a user gave for something in a pod, and refuses one that could lead out.
func Local(given string) (string, error) {
	slashed := filepath.ToSlash(given)
	for part := range strings.SplitSeq(slashed, "/") {
		if part == ".." {
			return "", fault.New(fault.BadRequest, "%q leads out of its folder: `..` is not allowed", given)
		}
	}
	cleaned := path.Clean(slashed)
	if _, err := filepath.Localize(cleaned); err != nil {
		return "", fault.New(fault.BadRequest, "%q is not a relative path with a valid name", given)
	}
	return cleaned, nil
}

func (f *folder) renameIfFree(from, to string) error {
	switch _, err := f.Lstat(to); {
	case err == nil:
		return fs.ErrExist
	case !errors.Is(err, fs.ErrNotExist):
		return err
	}
	return f.Rename(from, to)
}
