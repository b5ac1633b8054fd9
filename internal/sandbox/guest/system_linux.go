package guest

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// system is the parent, or adoptive parent, of every process inside.
type system struct {
	mu       sync.Mutex
	children map[int]*child
	reaped   chan struct{} // closed and replaced whenever a process has been reaped
	network  func() *networkObserver
	watchdog *watchdog // nil without limits
}

type child struct {
	pid    int
	exit   chan wire.Exit
	system *system
	passed string // the limit for which it was killed
}

func newSystem(user int) (*system, error) {
	if user != 0 {
		if err := errors.Join(syscall.Setgroups(nil), syscall.Setgid(user), syscall.Setuid(user)); err != nil {
			return nil, say.Errorf("can't become user %d: %w", user, err)
		}
	}
	// Not dumpable: other processes of our user can't take our pipes from /proc.
	if err := errors.Join(unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0), unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)); err != nil {
		return nil, err
	}
	syscall.Umask(0o022)
	s := &system{children: map[int]*child{}, reaped: make(chan struct{}), network: sync.OnceValue(observeNetwork)}
	died := make(chan os.Signal, 1)
	signal.Notify(died, syscall.SIGCHLD)
	go func() {
		for range died {
			s.reap()
		}
	}()
	return s, nil
}

func (s *system) abilities() wire.Abilities {
	if err := s.network().err; err != nil {
		return wire.Abilities{NoNetwork: say.Sprintf("seccomp notification was refused: %v", err)}
	}
	return wire.Abilities{}
}

func (s *system) takeAttempts() []wire.Attempt { return s.network().take() }

func (s *system) start(program string, command wire.Command, files []*os.File) (*child, error) {
	attributes := &syscall.ProcAttr{Dir: command.Dir, Env: command.Env, Sys: &syscall.SysProcAttr{Setpgid: true}}
	for _, file := range files {
		attributes.Files = append(attributes.Files, file.Fd())
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var pid int
	var err error
	fork := func() { pid, err = syscall.ForkExec(program, command.Argv, attributes) }
	if command.Observed {
		s.network().underFilter(fork)
	} else {
		fork()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", program, err)
	}
	if s.watchdog != nil {
		s.watchdog.restrain(pid)
	}
	s.children[pid] = &child{pid: pid, exit: make(chan wire.Exit, 1), system: s}
	return s.children[pid], nil
}

// reap is the only caller of wait4: a second one would take exit codes from it.
func (s *system) reap() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, syscall.WNOHANG, nil)
		if errors.Is(err, syscall.EINTR) {
			continue
		}
		if pid <= 0 {
			close(s.reaped)
			s.reaped = make(chan struct{})
			return
		}
		if started := s.children[pid]; started != nil {
			// It may have died of a full disk since the last look.
			if s.enforce(); s.watchdog != nil {
				s.watchdog.disk.closeAccount(pid)
			}
			delete(s.children, pid)
			exit := wire.Exit{Code: status.ExitStatus()}
			if status.Signaled() {
				exit.Signal = unix.SignalName(status.Signal())
			}
			if started.passed != "" {
				exit = wire.Exit{Code: -1, Signal: "SIGKILL", Passed: started.passed}
			}
			started.exit <- exit
		}
	}
}

// signal sends SIGKILL to the whole process group, and any other signal to the process alone.
func (c *child) signal(signal syscall.Signal) {
	c.system.mu.Lock()
	defer c.system.mu.Unlock()
	if c.system.children[c.pid] != c {
		return
	}
	if signal == syscall.SIGKILL {
		_ = syscall.Kill(-c.pid, signal)
	}
	_ = syscall.Kill(c.pid, signal)
}

// waitForNone calls each for every descendant but spared, again after each death, until there is none or
// limit has passed. The last to die is always our own child, so its death wakes us.
func (s *system) waitForNone(limit time.Duration, spared int, each func(pid int)) []int {
	deadline := time.After(limit)
	others := func() []int { return set.Minus(descendants(), spared) }
	for {
		s.mu.Lock()
		reaped, pids := s.reaped, others()
		for _, pid := range pids {
			each(pid)
		}
		s.mu.Unlock()
		if len(pids) == 0 {
			return nil
		}
		select {
		case <-reaped:
		case <-deadline:
			return others()
		}
	}
}

func (s *system) leftovers(grace time.Duration, spared int) []wire.Process {
	return describe(s.waitForNone(grace, spared, func(int) {}))
}

func (s *system) killAll(spared int) {
	s.waitForNone(5*time.Second, spared, func(pid int) { _ = syscall.Kill(pid, syscall.SIGKILL) })
}

func buffered(pipe *os.File) (count int) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { count, _ = unix.IoctlGetInt(int(fd), unix.TIOCINQ) })
	}
	return count
}
