package guest

import (
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

const (
	canSignal = true
	// A process can leave its group, and nothing then ties it to the run.
	noProcesses = "it needs Linux or Windows"
)

// group is a process group.
type group int

func startGroup(program string, argv []string, attributes *os.ProcAttr) (*os.Process, group, error) {
	attributes.Sys = &syscall.SysProcAttr{Setpgid: true}
	process, err := os.StartProcess(program, argv, attributes)
	if err != nil {
		return nil, 0, err
	}
	return process, group(process.Pid), nil
}

func (g group) kill() { _ = syscall.Kill(-int(g), syscall.SIGKILL) }

// waitUntilEmpty polls, as a group's end is no event. Its number is free from then on, so it must not be kept.
func (g group) waitUntilEmpty() {
	for syscall.Kill(-int(g), 0) == nil {
		time.Sleep(50 * time.Millisecond)
	}
}

func (group) close() {}

func (group) describe() []wire.Process { return nil }

func exitOf(state *os.ProcessState) wire.Exit {
	exit := wire.Exit{Code: state.ExitCode()}
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		exit.Signal = unix.SignalName(status.Signal())
	}
	return exit
}

// bytesReadable is FIONREAD.
const bytesReadable = 0x4004667f

func buffered(pipe *os.File) (count int) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { count, _ = unix.IoctlGetInt(int(fd), bytesReadable) })
	}
	return count
}
