//go:build !linux

package guest

import (
	"fmt"
	"os"
	"sync"
	"syscall"
	"time"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// system runs processes where nothing confines them. Each command and all that it starts are a group.
type system struct {
	mu sync.Mutex
	// children are the commands whose group is not empty yet, which can be long after their own exit.
	children map[*child]bool
}

type child struct {
	pid     int
	exit    chan wire.Exit
	system  *system
	process *os.Process
	group   group
	ended   bool
	emptied chan struct{}
}

func newSystem(int) (*system, error) { return &system{children: map[*child]bool{}}, nil }

func (*system) abilities() wire.Abilities {
	return wire.Abilities{NoProcesses: noProcesses, NoNetwork: "it needs Linux"}
}

func (*system) takeAttempts() []wire.Attempt { return nil }

func (s *system) start(program string, command wire.Command, files []*os.File) (*child, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	process, group, err := startGroup(program, command.Argv, &os.ProcAttr{Dir: command.Dir, Env: command.Env, Files: files})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", program, err)
	}
	started := &child{pid: process.Pid, exit: make(chan wire.Exit, 1), system: s, process: process, group: group, emptied: make(chan struct{})}
	s.children[started] = true
	go started.wait()
	return started, nil
}

func (c *child) wait() {
	exit := wire.Exit{Code: -1}
	if state, err := c.process.Wait(); err == nil {
		exit = exitOf(state)
	}
	c.system.mu.Lock()
	c.ended = true
	c.system.mu.Unlock()
	c.exit <- exit

	c.group.waitUntilEmpty()
	c.system.mu.Lock()
	defer c.system.mu.Unlock()
	delete(c.system.children, c)
	c.group.close()
	close(c.emptied)
}

// signal kills the whole group for SIGKILL, and for any signal that the system can't send. What an ended
// command has left is spared, so that it can be reported.
func (c *child) signal(signal syscall.Signal) {
	c.system.mu.Lock()
	defer c.system.mu.Unlock()
	if !c.ended && (signal == syscall.SIGKILL || !canSignal) {
		c.group.kill()
	} else if !c.ended {
		_ = c.process.Signal(signal)
	}
}

// eachGroup calls visit for every group that has a process, but that of spared, and returns their commands.
func (s *system) eachGroup(spared int, visit func(group)) (visited []*child) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for started := range s.children {
		if started.pid != spared {
			visit(started.group)
			visited = append(visited, started)
		}
	}
	return visited
}

func waitForGroups(children []*child, limit time.Duration) {
	deadline := time.After(limit)
	for _, started := range children {
		select {
		case <-started.emptied:
		case <-deadline:
			return
		}
	}
}

func (s *system) killAll(spared int) { waitForGroups(s.eachGroup(spared, group.kill), 5*time.Second) }

func (s *system) leftovers(grace time.Duration, spared int) (processes []wire.Process) {
	if noProcesses != "" {
		return nil
	}
	waitForGroups(s.eachGroup(spared, func(group) {}), grace)
	s.eachGroup(spared, func(g group) { processes = append(processes, g.describe()...) })
	return processes
}
