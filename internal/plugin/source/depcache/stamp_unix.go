//go:build unix

package depcache

import (
	"fmt"

	"golang.org/x/sys/unix"
)

// Works says whether this system can tell that a script has changed a file.
const Works = true

// stampOf goes by the time of the last change of status, which no program can set back.
func stampOf(name string) (stamp string, bytesOnDisk int64, err error) {
	var status unix.Stat_t
	err = unix.Lstat(name, &status)
	if stamp = fmt.Sprintf("%x %x", status.Mode, status.Ino); status.Mode&unix.S_IFMT != unix.S_IFDIR {
		stamp = fmt.Sprintf("%s %x %x", stamp, status.Size, status.Ctim.Nano())
	}
	return stamp, status.Blocks * 512, err
}
