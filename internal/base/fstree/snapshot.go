// Package fstree snapshots, compares, copies and removes trees that untrusted code can write.
// Nothing here follows a link out of its tree.
package fstree

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"syscall"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Files above this size are compared by size and time, so a huge one can't stall a snapshot.
const maxHashedBytes = 8 << 20

// Kind is the type of a directory entry.
type Kind string

// The kinds of entry.
const (
	File    Kind = "file"
	Dir     Kind = "directory"
	Link    Kind = "link"
	Special Kind = "special"
)

// Entry describes one path. Content is a file's digest or a link's target.
type Entry struct {
	Kind    Kind   `json:"kind"`
	Content string `json:"content,omitempty"`
}

// Snapshot maps slash-separated relative paths to what was there.
type Snapshot map[string]Entry

// Take records the tree at dir. Folders for which opaque (which may be nil) returns true are
// recorded without their content.
func Take(dir string, opaque func(path string) bool) (Snapshot, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	snapshot := Snapshot{}
	snapshot.add(root, "", opaque)
	return snapshot, nil
}

// add goes on past what it can't read: the tree may be changing, or locked by its writer.
func (s Snapshot) add(root *os.Root, prefix string, opaque func(string) bool) {
	entries, _ := fs.ReadDir(root.FS(), ".")
	for _, entry := range entries {
		name, full := entry.Name(), path.Join(prefix, entry.Name())
		switch entry.Type() {
		case fs.ModeDir:
			s[full] = Entry{Kind: Dir}
			if opaque != nil && opaque(full) {
				continue
			}
			if child, err := root.OpenRoot(name); err == nil {
				s.add(child, full, opaque)
				child.Close()
			}
		case fs.ModeSymlink:
			target, _ := root.Readlink(name)
			s[full] = Entry{Link, target}
		case 0:
			s[full] = Entry{File, digest(root, name)}
		default:
			s[full] = Entry{Kind: Special}
		}
	}
}

func digest(root *os.Root, name string) string {
	file, info, err := openRegular(root, name)
	if err != nil {
		return "unreadable"
	}
	defer file.Close()
	if info.Size() > maxHashedBytes {
		return fmt.Sprintf("size:%d,modified:%d", info.Size(), info.ModTime().UnixNano())
	}
	hash, _ := HashOf(io.LimitReader(file, info.Size()))
	return "sha256:" + hash
}

// HashOf returns the SHA-256 of some content, in hexadecimal.
func HashOf(content io.Reader) (string, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, content)
	return hex.EncodeToString(hash.Sum(nil)), err
}

// openRegular doesn't block on a pipe that was put in a file's place.
func openRegular(root *os.Root, name string) (*os.File, fs.FileInfo, error) {
	file, err := root.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = say.Errorf("%s is not a regular file", name)
	}
	if err != nil {
		file.Close()
		return nil, nil, err
	}
	return file, info, nil
}

// Open opens the regular file name inside dir.
func Open(dir, name string) (*os.File, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	file, _, err := openRegular(root, name)
	return file, err
}

// ReadFile returns up to limit bytes of the regular file name inside dir.
func ReadFile(dir, name string, limit int64) ([]byte, error) {
	file, err := Open(dir, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// Change is one difference between two snapshots.
type Change struct {
	Verb string `json:"change"` // added, modified or removed
	Path string `json:"path"`
	Kind Kind   `json:"kind"`
}

// String is the form that reports use, such as "added:home/.cache/".
func (c Change) String() string {
	if c.Kind == Dir {
		return c.Verb + ":" + c.Path + "/"
	}
	return c.Verb + ":" + c.Path
}

// Diff lists what changed, sorted by path.
func Diff(before, after Snapshot) []Change {
	paths := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(paths)
	var changes []Change
	for _, name := range slices.Compact(paths) {
		old, was := before[name]
		now, is := after[name]
		switch {
		case !was:
			changes = append(changes, Change{"added", name, now.Kind})
		case !is:
			changes = append(changes, Change{"removed", name, old.Kind})
		case old != now:
			changes = append(changes, Change{"modified", name, now.Kind})
		}
	}
	return changes
}

// Digest identifies the names, modes and whole content of a tree that nothing is writing.
func Digest(dir string) (string, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return "", err
	}
	defer root.Close()
	hash := sha256.New()
	err = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target, _ := root.Readlink(name)
		if fmt.Fprintf(hash, "%q %v %q\n", name, entry.Type(), target); !entry.Type().IsRegular() {
			return nil
		}
		file, info, err := openRegular(root, name)
		if err != nil {
			return err
		}
		defer file.Close()
		fmt.Fprintln(hash, info.Mode(), info.Size())
		_, err = io.Copy(hash, file)
		return err
	})
	return hex.EncodeToString(hash.Sum(nil)), err
}
