package pod

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/text"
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
	settings, err := s.Settings()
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

var certificateVariables = []string{"SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO"}

// fencedEnv passes on a few harmless variables. Any other could hold a secret.
func fencedEnv(task string) []string {
	env := []string{podVariable + "=" + task, "HOME=/tmp", "TMPDIR=/tmp", "NODE_USE_ENV_PROXY=1", "PATH=" + strings.Join(realPath(), ":")}
	for _, name := range append([]string{"LANG", "LC_ALL", "LC_CTYPE", "TZ", "TERM", "NO_COLOR", "PAGER", "GIT_PAGER"}, certificateVariables...) {
		if value, set := os.LookupEnv(name); set {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// readOnlyMounts adds to the system's own programs those on PATH, and what the user has listed.
func (s *Store) readOnlyMounts(seen view) []sandbox.Mount {
	var mounts []sandbox.Mount
	mount := func(path string) {
		covered := slices.ContainsFunc(mounts, func(earlier sandbox.Mount) bool { return within(path, earlier.Target) })
		if _, err := os.Stat(path); err == nil && !covered {
			mounts = append(mounts, sandbox.Mount{Source: path, Target: path})
		}
	}
	public := func(path string) bool {
		return filepath.IsAbs(path) && !slices.ContainsFunc(seen.hidden, func(dir string) bool { return overlap(path, dir) })
	}
	for _, path := range seen.readable {
		mount(path)
	}
	for _, dir := range realPath() {
		if !public(dir) || isSystemPrograms(dir) || dir == "/tmp" {
			continue
		}
		// A toolchain's programs need the rest of its prefix, as /usr/local/go/bin does. A project's bin is not one.
		prefix := filepath.Dir(dir)
		_, err := os.Lstat(filepath.Join(prefix, ".git"))
		if name := filepath.Base(dir); name == "shims" {
			continue // they need their version manager and HOME, and would hide the system's programs
		} else if name == "bin" && err != nil && strings.Count(prefix, "/") > 1 && public(prefix) {
			dir = prefix
		}
		mount(dir)
	}
	for _, dir := range s.nodeUnderHome() {
		mount(dir)
	}
	for _, name := range certificateVariables {
		if info, err := os.Stat(os.Getenv(name)); err == nil && info.Mode().IsRegular() && public(os.Getenv(name)) &&
			public(resolved(os.Getenv(name))) && !withinAny(os.Getenv(name), systemDirs) {
			mount(os.Getenv(name))
		}
	}
	return mounts
}

// realPath is PATH without links, which version managers use and which do not exist inside.
func realPath() (dirs []string) {
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		if filepath.IsAbs(dir) {
			dirs = append(dirs, resolved(dir))
		}
	}
	return dirs
}

func isSystemPrograms(dir string) bool {
	return withinAny(dir, []string{"/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/lib", "/usr/share", "/usr/local/bin", "/usr/local/sbin",
		"/usr/local/lib", "/usr/local/share", "/nix/store"})
}

// nodeUnderHome returns the program folders of a Node that a version manager keeps in the home folder.
func (s *Store) nodeUnderHome() []string {
	node, err := exec.LookPath("node")
	if err != nil {
		return nil
	}
	prefix := filepath.Dir(filepath.Dir(resolved(node)))
	if !within(prefix, s.home) || overlap(prefix, s.dshHome) || prefix == s.home || filepath.Dir(prefix) == s.home {
		return nil
	}
	return []string{filepath.Join(prefix, "bin"), filepath.Join(prefix, "lib"), filepath.Join(prefix, "include")}
}
