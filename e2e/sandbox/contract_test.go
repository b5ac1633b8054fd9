//go:build linux

// Package sandbox_test holds every runner to one contract, on real bubblewrap and Podman.
package sandbox_test

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/podman"
)

// patience bounds every wait. It is only reached when a test fails.
const patience = 3 * time.Minute

// TestContract holds every runner to the same promises. "docker" is Docker's client on Podman's service.
func TestContract(t *testing.T) {
	for _, name := range []string{"local", "bubblewrap", "podman", "docker"} {
		t.Run(name, func(t *testing.T) {
			switch name {
			case "podman":
				podman.Use(t, podman.Env(t))
			case "docker":
				podman.Use(t, podman.ServeDocker(t))
			}
			t.Setenv("CONTRACT_CORDON", testenv.Cordon(t))
			t.Setenv("CONTRACT_SECRET", "the caller's")
			runner, err := runnerNamed(name, testenv.Cordon(t))
			must(t, err)
			clauses := []clause{
				{"exit and output", exitAndOutput}, {"environment", environment}, {"stdin", stdin}, {"signals", signals},
				{"cancel", cancel}, {"dial", dial}, {"listen", listen}, {"leftovers", leftovers}, {"network observer", networkObserver},
				{"writable mount", writableMount},
			}
			if runner.Info().Confined {
				clauses = append(clauses, []clause{
					{"read-only", readOnly}, {"later mounts win", laterMountsWin}, {"caller's files", callersFiles},
					{"caller's loopback", callersLoopback}, {"no privileges", noPrivileges}, {"named limits", namedLimits},
				}...)
			}
			if container, ok := runner.(sandbox.Container); ok {
				if container.Engine.Podman != (name == "podman") {
					t.Fatalf("got %s", container.Engine)
				}
				clauses = append(clauses, clause{"limits", limits})
			}
			shared := start(t, name, runner)
			for _, clause := range append(clauses, clause{"close", closing}, clause{"killed parent", killedParent}) {
				t.Run(clause.name, func(t *testing.T) { clause.check(t, shared) })
			}
		})
	}
}

type clause struct {
	name  string
	check func(*testing.T, *subject)
}

// runnerNamed gets a runner as the commands do, but with cordon, not this binary, as the guest.
func runnerNamed(name, cordon string) (sandbox.Runner, error) {
	ctx := context.Background()
	toolset, err := tools.New(ctx, func(message string) { fmt.Fprintln(os.Stderr, message) })
	if err != nil {
		return nil, err
	}
	toolset.Cordon = cordon
	err = toolset.UseRunner(ctx, tools.RunnerChoice{Name: name, Image: podman.Image})
	return toolset.Runner, err
}

func helperMount() sandbox.Mount {
	self, _ := os.Executable()
	return sandbox.Mount{Source: self, Target: "/cordon/helper"}
}

func place(runner sandbox.Runner, mount sandbox.Mount) string {
	if runner.Info().Confined {
		return mount.Target
	}
	return mount.Source
}

// subject is a running sandbox with a writable and a read-only folder.
type subject struct {
	*sandbox.Box
	ctx              context.Context
	name, dir        string
	runner           sandbox.Runner
	writable, frozen sandbox.Mount
}

func start(t *testing.T, name string, runner sandbox.Runner) *subject {
	t.Helper()
	ctx, stop := context.WithTimeout(context.Background(), 3*patience)
	t.Cleanup(stop)
	s := &subject{ctx: ctx, name: name, dir: testenv.Dir(t), runner: runner}
	// Every character that means something in a mount option.
	odd := `a b,readonly=false:c"d'é`
	if name == "docker" {
		odd = `a b:c'é` // Podman's service joins the client's fields again, without quoting them
	}
	testenv.Write(t, s.dir, map[string]string{odd + "/given": "given", "frozen/given": "frozen", "under/given": "under", "private": "private"})
	s.writable = sandbox.Mount{Source: filepath.Join(s.dir, odd), Target: "/cordon/writable", Writable: true}
	s.frozen = sandbox.Mount{Source: filepath.Join(s.dir, "frozen"), Target: "/cordon/frozen"}
	// Only the mount, and no permission, may be what stops a write.
	must(t, errors.Join(os.Chmod(s.frozen.Source, 0o777), os.Chmod(filepath.Join(s.frozen.Source, "given"), 0o666)))
	if owner := runner.Info().Owner; owner != 0 {
		must(t, os.Chown(s.writable.Source, owner, owner))
	}
	under := sandbox.Mount{Source: filepath.Join(s.dir, "under"), Target: s.frozen.Target, Writable: true}
	var err error
	s.Box, err = sandbox.Start(ctx, runner, []sandbox.Mount{helperMount(), s.writable, under, s.frozen})
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func shell(line string, args ...string) sandbox.Command {
	return sandbox.Command{Argv: append([]string{"sh", "-c", line, "sh"}, args...), Env: []string{"PATH=/usr/bin:/bin"}}
}

func (s *subject) role(args ...string) sandbox.Command {
	return sandbox.Command{Argv: append([]string{place(s.runner, helperMount()), "role"}, args...)}
}

// run returns both outputs as one.
func (s *subject) run(t *testing.T, command sandbox.Command) (string, wire.Exit) {
	t.Helper()
	var out strings.Builder
	command.Stdout, command.Stderr = &out, &out
	exit, err := s.Run(s.ctx, command)
	must(t, err)
	return out.String(), exit
}

func (s *subject) expect(t *testing.T, command sandbox.Command, want string) {
	t.Helper()
	if out, exit := s.run(t, command); out != want || exit != (wire.Exit{}) {
		t.Errorf("%q printed %q and ended %+v; want %q", command.Argv, out, exit, want)
	}
}

// spawn returns once the command has printed a line.
func (s *subject) spawn(t *testing.T, command sandbox.Command) (*sandbox.Process, string, *bufio.Scanner) {
	t.Helper()
	reader, writer, err := os.Pipe()
	must(t, err)
	must(t, reader.SetReadDeadline(time.Now().Add(patience)))
	t.Cleanup(func() { _ = s.KillAll(s.ctx); reader.Close(); writer.Close() })
	command.Stdout, command.Stderr = writer, writer
	process, err := s.Spawn(s.ctx, command)
	must(t, err)
	lines := bufio.NewScanner(reader)
	if !lines.Scan() {
		t.Fatalf("%q printed nothing: %v", command.Argv, lines.Err())
	}
	return process, lines.Text(), lines
}

func exitAndOutput(t *testing.T, s *subject) {
	var stdout, stderr strings.Builder
	command := shell(`printf '%s|' "$@"; pwd; echo complaint >&2; exit 7`, "two words", "", "$HOME")
	command.Stdout, command.Stderr, command.Dir = &stdout, &stderr, "/usr"
	exit, err := s.Run(s.ctx, command)
	if err != nil || exit != (wire.Exit{Code: 7}) || stdout.String() != "two words||$HOME|/usr\n" || stderr.String() != "complaint\n" {
		t.Errorf("got %+v, %v, %q and %q", exit, err, &stdout, &stderr)
	}
	if _, err := s.Run(s.ctx, sandbox.Command{Argv: []string{"no-such-program"}}); err == nil || errors.Is(err, sandbox.ErrGone) {
		t.Errorf("a missing program gave %v", err)
	}
}

func environment(t *testing.T, s *subject) {
	s.expect(t, sandbox.Command{Argv: []string{"env"}, Env: []string{"PATH=/usr/bin:/bin", "ONLY=this"}}, "PATH=/usr/bin:/bin\nONLY=this\n")
}

// everyByte has each pair of bytes, as an engine may take some for its keys to detach, then noise.
func everyByte() []byte {
	var data []byte
	for pair := range 1 << 16 {
		data = append(data, byte(pair>>8), byte(pair))
	}
	noise := make([]byte, 4<<20)
	_, _ = rand.Read(noise)
	return append(data, noise...)
}

func stdin(t *testing.T, s *subject) {
	s.expect(t, shell("cat"), "")
	data, command := everyByte(), shell("cat")
	command.Stdin = bytes.NewReader(data)
	if out, _ := s.run(t, command); out != string(data) {
		t.Errorf("%d bytes came back as %d others", len(data), len(out))
	}
}

func signals(t *testing.T, s *subject) {
	process, _, lines := s.spawn(t, s.role("trap"))
	process.Signal(syscall.SIGTERM)
	if exit, err := process.Wait(); err != nil || exit != (wire.Exit{}) || !lines.Scan() || lines.Text() != "terminated" {
		t.Errorf("a caught SIGTERM gave %+v, %v, %q", exit, err, lines.Text())
	}
	process, _, _ = s.spawn(t, shell("sleep 600 & echo ready; wait"))
	process.Signal(syscall.SIGKILL)
	if exit, err := process.Wait(); err != nil || exit.Signal != "SIGKILL" {
		t.Errorf("SIGKILL gave %+v, %v", exit, err)
	}
	if left, err := s.Leftovers(s.ctx, patience); err != nil || left != nil {
		t.Errorf("SIGKILL left %v of the group: %v", left, err)
	}
	// As a careless `kill $PPID` in a plugin's script would.
	s.expect(t, shell(`kill -TERM $PPID && kill -INT $PPID`), "")
	s.expect(t, shell("echo alive"), "alive\n")
}

type onWrite func()

func (f onWrite) Write(data []byte) (int, error) { f(); return len(data), nil }

func cancel(t *testing.T, s *subject) {
	ctx, stop := context.WithCancelCause(s.ctx)
	defer stop(nil)
	command := shell("echo ready; sleep 600")
	command.Stdout = onWrite(func() { stop(io.ErrNoProgress) })
	if _, err := s.Run(ctx, command); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("got %v", err)
	}
	must(t, s.KillAll(s.ctx))
}

func leftovers(t *testing.T, s *subject) {
	parent, address, _ := s.spawn(t, s.role("daemon", "left-behind"))
	<-parent.Done()
	left, err := s.Leftovers(s.ctx, 0)
	if err != nil || len(left) != 1 || !strings.HasSuffix(left[0].Command, "role echo left-behind") || !slices.Equal(left[0].Ports, []string{"tcp " + address}) {
		t.Errorf("got %+v, %v; want the daemon on %s", left, err, address)
	}
	spared, err := s.Spawn(s.ctx, shell("exec sleep 600"))
	must(t, err)
	s.Spare(spared.PID)
	must(t, s.KillAll(s.ctx))
	if left, err := s.Leftovers(s.ctx, 0); err != nil || left != nil {
		t.Errorf("KillAll left %+v, %v", left, err)
	}
	s.Spare(0)
	if left, err := s.Leftovers(s.ctx, 0); err != nil || len(left) != 1 || left[0].PID != spared.PID {
		t.Errorf("got %+v, %v; want the process that was spared", left, err)
	}
	must(t, s.KillAll(s.ctx))
}

func writableMount(t *testing.T, s *subject) {
	s.expect(t, shell(`cd "$1" && cat given && mkdir made && echo inside >made/file && chmod 600 made/file`, place(s.runner, s.writable)), "given")
	if data, err := os.ReadFile(filepath.Join(s.writable.Source, "made", "file")); string(data) != "inside\n" {
		t.Errorf("outside it reads %q, %v", data, err)
	}
	must(t, os.RemoveAll(filepath.Join(s.writable.Source, "made")))
}
