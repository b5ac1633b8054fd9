package fstree

import (
	"errors"
	"os"
)

// WriteWhole has write fill the file draft, which then takes the place of name: a reader sees the old
// file or the new one, whole. Writers that may overlap need a draft each. One that holds a lock does
// better with a fixed name, so that the next write clears what a killed one left.
func WriteWhole(name, draft string, mode os.FileMode, write func(*os.File) error) error {
	return WriteWholeIn(anywhere{}, name, draft, mode, write)
}

// WriteWholeIn is WriteWhole for names below an *os.Root. It never writes through a link.
func WriteWholeIn(root folder, name, draft string, mode os.FileMode, write func(*os.File) error) error {
	_ = root.Remove(draft)
	file, err := root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if err = errors.Join(write(file), file.Close()); err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		_ = root.Remove(draft)
	}
	return err
}

type folder interface {
	OpenFile(name string, flag int, mode os.FileMode) (*os.File, error)
	Rename(from, to string) error
	Remove(name string) error
}

// anywhere is the folder of all paths.
type anywhere struct{}

func (anywhere) Rename(from, to string) error { return os.Rename(from, to) }
func (anywhere) Remove(name string) error     { return os.Remove(name) }
func (anywhere) OpenFile(name string, flag int, mode os.FileMode) (*os.File, error) {
	return os.OpenFile(name, flag, mode)
}
