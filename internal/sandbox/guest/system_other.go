//go:build !linux

package guest

import (
	"os"
	"sync"
	"syscall"
	"time"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// system runs processes where nothing confines or observes them.
type system struct{ running sync.Map }

type child struct {
	pid     int
	process *os.Process
	exit    chan wire.Exit
}

func newSystem(int) (*system, error) { return &system{}, nil }

func (*system) abilities() wire.Abilities {
	return wire.Abilities{NoProcesses: "it needs Linux", NoNetwork: "it needs Linux"}
}

func (s *system) start(program string, command wire.Command, files []*os.File) (*child, error) {
	process, err := os.StartProcess(program, command.Argv, &os.ProcAttr{Dir: command.Dir, Env: command.Env, Files: files, Sys: ownGroup()})
	if err != nil {
		return nil, err
	}
	started := &child{process.Pid, process, make(chan wire.Exit, 1)}
	s.running.Store(started, nil)
	go func() {
		exit := wire.Exit{Code: -1}
		if state, err := process.Wait(); err == nil {
			exit.Code = state.ExitCode()
			if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
				exit.Signal = status.Signal().String()
			}
		}
		s.running.Delete(started)
		started.exit <- exit
	}()
	return started, nil
}

func (c *child) signal(signal syscall.Signal) {
	if signal == syscall.SIGKILL || c.process.Signal(signal) != nil {
		killTree(c.process)
	}
}

func (s *system) killAll() {
	for running := range s.running.Range {
		if started, ok := running.(*child); ok {
			killTree(started.process)
		}
	}
}

func (*system) leftovers(time.Duration) []wire.Process { return nil }
func (*system) takeAttempts() []wire.Attempt           { return nil }
