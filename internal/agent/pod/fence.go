package pod

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

// podVariable holds the task's id in the environment of a fenced command.
const podVariable = "CORDON_POD"

// maxRefusedHosts bounds what one command can add to the audit.
const maxRefusedHosts = 20

func bubblewrap() (runner sandbox.Bubblewrap, err error) {
	if runtime.GOOS != "linux" {
		return runner, errors.New("bubblewrap needs Linux")
	}
	if runner.Program, err = exec.LookPath("bwrap"); err != nil {
		return runner, errors.New("bubblewrap is not installed")
	}
	// The host's file tools work on the same files from outside, so their owner has to stay.
	runner.KeepRoot = true
	runner.Cordon, err = os.Executable()
	return runner, err
}

// Fence tells which fence a new task would get and, if it is Basic, why.
func (h *Host) Fence(ctx context.Context) (Fence, string) {
	if h.fenceWorks.Load() {
		return Full, ""
	}
	runner, err := bubblewrap()
	if err != nil {
		return Basic, err.Error()
	}
	// A caller that gives up must not make a working sandbox look broken.
	box, err := sandbox.Start(context.WithoutCancel(ctx), runner, nil)
	if err != nil {
		return Basic, err.Error()
	}
	box.Close()
	h.fenceWorks.Store(true)
	return Full, ""
}

// Command is a process to run inside a task's fence.
type Command struct {
	Task           string
	Argv           []string
	Dir            string
	ReadOnly       bool
	HostPort       int // the host's web server, which stays out of reach whatever is listed
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Exec runs a command in a sandbox of its own, and returns its exit code. Every process ends with it.
func (s *Store) Exec(ctx context.Context, command Command) (int, error) {
	task, err := s.Task(command.Task)
	if err != nil {
		return 0, err
	}
	settings, err := s.settingsOf(task)
	if err != nil {
		return 0, err
	}
	runner, err := bubblewrap()
	if err := errors.Join(err, task.checkDir()); err != nil {
		return 0, err
	}
	// Clean-up, in whatever process, sees by this lock that a command is at work.
	inUse, err := s.newLock("commands", task.ID)
	if err == nil {
		err = inUse.RLock()
	}
	if err != nil {
		return 0, err
	}
	defer inUse.Close()
	seen := s.viewOf(&task, settings)
	own := sandbox.Mount{Source: task.Dir, Target: task.Dir, Writable: task.Mode != "read-only" && !command.ReadOnly}
	box, err := sandbox.Start(ctx, runner, append(s.readOnlyMounts(seen), own))
	if err != nil {
		return 0, err
	}
	defer box.Close()
	gate := &hostGate{listed: settings.AllowedHosts, hostPort: command.HostPort}
	proxy, err := box.Serve(ctx, egress.Proxy{Allow: gate.allow})
	if err != nil {
		return 0, err
	}
	exit, err := box.Run(ctx, sandbox.Command{
		Argv: command.Argv, Dir: command.Dir, Env: append(fencedEnv(task.ID), egress.ProxyEnv(proxy)...),
		Stdin: command.Stdin, Stdout: command.Stdout, Stderr: command.Stderr,
	})
	if refused := gate.report(); refused != "" {
		fmt.Fprintf(command.Stderr, "cordon: not among the pod's allowed hosts: %s\n", refused)
		_ = s.Record(task.ID, "refused", "network: "+refused)
	}
	if exit.Signal != "" {
		fmt.Fprintf(command.Stderr, "cordon: the command was ended by %s\n", exit.Signal)
		return 128, err
	}
	return exit.Code, err
}

// hostGate decides the proxy's requests and remembers the refused ones.
type hostGate struct {
	listed   egress.Hosts
	hostPort int

	mu      sync.Mutex
	refused []string
}

func (g *hostGate) allow(host string, port int) bool {
	// DSH may listen on every address of this machine, under any name, so its port is closed for all hosts.
	webPort := port == 80 || port == 443
	if g.listed.Match(host, port) && (port != g.hostPort || webPort && !mayBeThisMachine(host)) {
		return true
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if address := net.JoinHostPort(host, strconv.Itoa(port)); len(g.refused) < maxRefusedHosts && !slices.Contains(g.refused, address) {
		g.refused = append(g.refused, address)
	}
	return false
}

func (g *hostGate) report() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return text.Line(strings.Join(g.refused, ", "))
}
