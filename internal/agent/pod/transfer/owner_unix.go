//go:build unix

package transfer

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives file the owner and group of the one that it replaces, as far as this user may.
func keepOwner(file *os.File, replaced fs.FileInfo) {
	if stat, ok := replaced.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(stat.Uid), int(stat.Gid))
	}
}
