package fstree

import (
	"errors"
	"os"
)

// WriteWhole has write fill the file draft, which then takes the place of name: a reader sees the old
// file or the new one, whole. Writers that may overlap need a draft each. One that holds a lock does
// better with a fixed name, so that the next write clears what a killed one left.
func WriteWhole(name, draft string, mode os.FileMode, write func(*os.File) error) error {
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	if err = errors.Join(write(file), file.Close()); err == nil {
		err = os.Rename(draft, name)
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}
