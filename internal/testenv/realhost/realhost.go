// Package realhost runs the real DSH for a test, with the bundle installed by `cordon install`, a
// scratch HOME and the scripted model.
package realhost

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
)

// patience bounds every wait. It is only reached when a test fails.
const patience = 2 * time.Minute

// Options change the host. The zero value is the web profile as users get it.
type Options struct {
	// Profile is web unless set.
	Profile string
	// Generation picks a stand-in for a later host in place of the real one.
	Generation standin.Generation
	// Patch is the YAML of a --patch file.
	Patch string
	// Env holds further NAME=value variables.
	Env []string
	// DSHHomeIn is the folder that holds DSH_HOME, if not the host's scratch folder.
	DSHHomeIn string
	// Checked lets `cordon install` boot its copy of the profile.
	Checked bool
	// Tarball, if set, is given to `dsh plugin add` in place of running `cordon install`.
	Tarball string
}

// Host is one DSH_HOME, and the process that runs on it. Options may be changed between starts.
type Host struct {
	Options
	// Dir is a scratch folder outside the temp folder. Home and DSHHome lie in it.
	Dir, Home, DSHHome string
	Model              *model.Model
	// URL is the web profile's address, new at each start. A browser opens Login, and other clients send Cookie.
	URL, Login, Cookie string

	t        testing.TB
	dsh      string
	modelURL string
	process  *exec.Cmd
	exited   chan struct{}

	mutex   sync.Mutex
	changed chan struct{}
	output  bytes.Buffer
	frames  []frame
	prompts int
}

// Empty makes a home with no profile.
func Empty(t testing.TB, options Options) *Host {
	t.Helper()
	if options.Profile == "" {
		options.Profile = "web"
	}
	h := &Host{Options: options, Dir: testenv.Dir(t), Model: &model.Model{}, t: t, changed: make(chan struct{})}
	h.dsh = standin.DSH(t, options.Generation)
	h.Home, h.DSHHome = filepath.Join(h.Dir, "home"), filepath.Join(cmp.Or(options.DSHHomeIn, h.Dir), "dsh-home")
	testenv.Write(t, h.DSHHome, map[string]string{"settings.yaml": "ui-onboarding:\n  welcomeNoticeVersion: \"2026-08-13.1\"\n"})
	testenv.Write(t, h.Dir, map[string]string{
		"home/.gitconfig": "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n",
		"tmp/.keep":       "",
	})
	server := httptest.NewServer(h.Model)
	h.modelURL = server.URL
	t.Cleanup(func() {
		h.Stop()
		server.CloseClientConnections()
		server.Close()
		if t.Failed() {
			t.Logf("the host's output:\n%s", h.Output())
		}
	})
	return h
}

// New installs the bundle in a new home, and starts nothing.
func New(t testing.TB, options Options) *Host {
	t.Helper()
	h := Empty(t, options)
	install := h.Cordon(h.Dir, "install", "--profile", h.Profile, "--dsh", h.dsh, "--no-check="+strconv.FormatBool(!h.Checked))
	if h.Tarball != "" {
		install = h.Command(h.Dir, h.dsh, "plugin", "--profile", h.Profile, "add", h.Tarball)
	}
	if out, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", install, err, out)
	}
	return h
}

// Start is New and Host.Start.
func Start(t testing.TB, options Options) *Host {
	t.Helper()
	h := New(t, options)
	h.Start()
	return h
}

// Environ is the host's environment. It holds nothing of the real user's but PATH.
func (h *Host) Environ() []string {
	return append([]string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + h.Home, "DSH_HOME=" + h.DSHHome, "TMPDIR=" + filepath.Join(h.Dir, "tmp"),
		"CORDON_DSH=" + os.Getenv("CORDON_DSH"),
		"LANG=C.UTF-8", "CORDON_CACHE=" + testenv.Cache, "GIT_CONFIG_NOSYSTEM=1", "DSH_TELEMETRY_DISABLED=1",
		"DEEPSEEK_API_KEY=placeholder", "DEEPSEEK_BASE_URL=" + h.modelURL, "DEEPSEEK_SEARCH_BASE_URL=" + h.modelURL,
		"npm_config_update_notifier=false", "npm_config_offline=true",
	}, h.Env...)
}

// Command returns a command in dir with the host's environment, as from the user's own terminal.
func (h *Host) Command(dir, program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), 10*patience)
	h.t.Cleanup(cancel)
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Env, command.WaitDelay = dir, h.Environ(), 5*time.Second
	return command
}

// Cordon is Command for the binary under test.
func (h *Host) Cordon(dir string, args ...string) *exec.Cmd {
	return h.Command(dir, testenv.Cordon(h.t), args...)
}

// DSH is Command for dsh with the profile and the patch. For the headless profile, args is the task.
func (h *Host) DSH(dir string, args ...string) *exec.Cmd {
	launcher := []string{"--profile", h.Profile}
	if h.Patch != "" {
		testenv.Write(h.t, h.Dir, map[string]string{"patch.yml": h.Patch})
		launcher = append(launcher, "--patch", filepath.Join(h.Dir, "patch.yml"))
	}
	return h.Command(dir, h.dsh, slices.Concat(launcher, args)...)
}

// Start starts the web profile, also after Stop or Kill, and returns once its API answers.
func (h *Host) Start() {
	h.t.Helper()
	from := len(h.Output())
	process := h.DSH(h.Home, "--host", "127.0.0.1", "--port", "0", "--no-open")
	process.Stdout, process.Stderr = outputWriter{h}, outputWriter{h}
	// The process must outlive the clean-up that ends commands, to be stopped properly by ours.
	process.Cancel = func() error { return process.Process.Signal(syscall.SIGTERM) }
	if err := process.Start(); err != nil {
		h.t.Fatal(err)
	}
	exited := make(chan struct{})
	h.process, h.exited = process, exited
	go func() {
		_ = process.Wait()
		close(exited)
	}()
	address := regexp.MustCompile(`dsh web: (http://\S+)\s`)
	h.await(h.t, "the host's address", func() bool {
		match := address.FindSubmatch(h.output.Bytes()[from:])
		if match != nil {
			h.Login = string(match[1])
		}
		return match != nil
	})
	h.logIn()
	h.listen()
}

// Stop sends SIGTERM, waits for the host to exit, and returns how long that took.
func (h *Host) Stop() time.Duration { return h.end(syscall.SIGTERM) }

// Kill ends the host with SIGKILL.
func (h *Host) Kill() { h.end(syscall.SIGKILL) }

func (h *Host) end(signal os.Signal) time.Duration {
	if h.process == nil {
		return 0
	}
	began := time.Now()
	if err := h.process.Process.Signal(signal); err != nil && !errors.Is(err, os.ErrProcessDone) {
		_ = h.process.Process.Kill()
	}
	select {
	case <-h.exited:
	case <-time.After(patience):
		h.t.Error("the host did not exit")
		_ = h.process.Process.Kill()
	}
	h.process = nil
	return time.Since(began)
}

// Output is all that the host has written to standard output and error.
func (h *Host) Output() string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.output.String()
}

// Sidecar returns the host's sidecar process, waiting for one if there is none. It needs Linux.
func (h *Host) Sidecar(t testing.TB) *os.Process {
	t.Helper()
	var found *os.Process
	Eventually(t, "a sidecar process", func() bool {
		pid := strconv.Itoa(h.process.Process.Pid)
		stats, _ := filepath.Glob("/proc/[0-9]*/status")
		for _, stat := range stats {
			status, _ := os.ReadFile(stat)
			argv, _ := os.ReadFile(filepath.Join(filepath.Dir(stat), "cmdline"))
			if strings.Contains(string(status), "\nPPid:\t"+pid+"\n") && bytes.Contains(argv, []byte("cordon\x00sidecar\x00")) {
				child, _ := strconv.Atoi(filepath.Base(filepath.Dir(stat)))
				found, _ = os.FindProcess(child)
			}
		}
		return found != nil
	})
	return found
}

// Eventually polls for what sends no event, such as a process or a file.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// await returns once holds, which runs under the mutex, is true of the output or the frames.
func (h *Host) await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for timeout := time.After(patience); ; {
		h.mutex.Lock()
		done, changed := holds(), h.changed
		h.mutex.Unlock()
		if done {
			return
		}
		select {
		case <-changed:
		case <-h.exited:
			t.Fatalf("the host exited before %s:\n%s", what, h.Output())
		case <-timeout:
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (h *Host) update(change func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	change()
	close(h.changed)
	h.changed = make(chan struct{})
}

type outputWriter struct{ h *Host }

func (w outputWriter) Write(data []byte) (int, error) {
	w.h.update(func() { w.h.output.Write(data) })
	return len(data), nil
}
