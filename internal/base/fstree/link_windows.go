package fstree

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"unicode/utf16"

	"golang.org/x/sys/windows"
)

// LinkFolder makes link a junction, which unlike a symbolic link needs no privilege. Its target need not exist yet.
func LinkFolder(target, link string) (err error) {
	if !filepath.IsAbs(target) {
		target = filepath.Join(filepath.Dir(link), target)
	}
	if target, err = filepath.Abs(target); err != nil {
		return err
	}
	if err := os.Mkdir(link, 0o755); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = os.Remove(link)
			err = &os.LinkError{Op: "junction", Old: target, New: link, Err: err}
		}
	}()
	name, err := windows.UTF16PtrFromString(link)
	if err != nil {
		return err
	}
	handle, err := windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_EXISTING,
		windows.FILE_FLAG_OPEN_REPARSE_POINT|windows.FILE_FLAG_BACKUP_SEMANTICS, 0)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(handle) }()

	// REPARSE_DATA_BUFFER for a mount point: the offset and size of two names, then the names, each ending in 0.
	substitute, printed := utf16.Encode([]rune(`\??\`+target)), utf16.Encode([]rune(target))
	body := []uint16{0, uint16(2 * len(substitute)), uint16(2*len(substitute) + 2), uint16(2 * len(printed))}
	body = append(append(body, substitute...), 0)
	body = append(append(body, printed...), 0)
	data := binary.LittleEndian.AppendUint32(nil, windows.IO_REPARSE_TAG_MOUNT_POINT)
	for _, word := range append([]uint16{uint16(2 * len(body)), 0}, body...) {
		data = binary.LittleEndian.AppendUint16(data, word)
	}
	var returned uint32
	return windows.DeviceIoControl(handle, windows.FSCTL_SET_REPARSE_POINT, &data[0], uint32(len(data)), nil, 0, &returned, nil)
}

// LinkFolderIn is LinkFolder for a name below root.
func LinkFolderIn(root *os.Root, target, name string) error {
	parent, err := root.OpenRoot(filepath.Dir(name))
	if err != nil {
		return err
	}
	defer parent.Close()
	return LinkFolder(target, filepath.Join(root.Name(), name))
}

// link copies a junction as one. Its target is absolute, so one that leads into the tree is pointed at the copy.
func (c copier) link(source, target *os.Root, name, destination string) error {
	if info, err := os.Stat(filepath.Join(source.Name(), name)); !filepath.IsAbs(destination) || err == nil && !info.IsDir() {
		return target.Symlink(destination, name)
	}
	return LinkFolderIn(target, c.rebase(destination), name)
}

func (c copier) rebase(destination string) string {
	from, err1 := filepath.Abs(c.from)
	to, err2 := filepath.Abs(c.to)
	inside, err3 := filepath.Rel(from, destination)
	if errors.Join(err1, err2, err3) != nil || !filepath.IsLocal(inside) {
		return destination
	}
	return filepath.Join(to, inside)
}
