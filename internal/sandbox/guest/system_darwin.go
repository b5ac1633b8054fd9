package guest

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func killTree(process *os.Process) { _ = syscall.Kill(-process.Pid, syscall.SIGKILL) }

// bytesReadable is FIONREAD.
const bytesReadable = 0x4004667f

func buffered(pipe *os.File) (count int) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { count, _ = unix.IoctlGetInt(int(fd), bytesReadable) })
	}
	return count
}
