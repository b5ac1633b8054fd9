package worktree

import (
	"io/fs"
	"os"
)

// isLink tells a symbolic link or a junction.
func isLink(name string, mode fs.FileMode) bool {
	if mode&(fs.ModeSymlink|fs.ModeIrregular) == 0 {
		return false
	}
	_, err := os.Readlink(name)
	return err == nil
}
