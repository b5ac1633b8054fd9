//go:build !windows

package fstree

import "os"

// LinkFolder makes name a link to the folder target, which need not exist yet.
func LinkFolder(target, name string) error { return os.Symlink(target, name) }

// LinkFolderIn is LinkFolder for a name below root.
func LinkFolderIn(root *os.Root, target, name string) error { return root.Symlink(target, name) }

func (copier) link(_, target *os.Root, name, destination string) error {
	return target.Symlink(destination, name)
}
