//go:build linux

package sandbox_test

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/podman"
)

func readOnly(t *testing.T, s *subject) {
	for _, path := range []string{s.frozen.Target + "/given", s.frozen.Target + "/new", "/new", "/usr/bin/new", "/etc/new", "/cordon/new"} {
		if out, _ := s.run(t, shell(`echo changed >"$1"`, path)); !strings.Contains(out, "Read-only file system") {
			t.Errorf("writing %s gave %q", path, out)
		}
	}
	s.expect(t, shell(`ls -A /tmp; printf '#!/bin/sh\necho runs' >/tmp/script && chmod +x /tmp/script && /tmp/script`), "runs\n")
}

func laterMountsWin(t *testing.T, s *subject) {
	s.expect(t, shell(`cat "$1/given"`, s.frozen.Target), "frozen")
}

func callersFiles(t *testing.T, s *subject) {
	// Nor through a link that leads out of a mount.
	private := filepath.Join(s.dir, "private")
	must(t, os.Symlink(private, filepath.Join(s.writable.Source, "link")))
	for _, path := range []string{private, s.writable.Target + "/link", s.writable.Target + "/../private", testenv.Root(), testenv.Cache, t.TempDir()} {
		s.expect(t, shell(`test ! -e "$1"`, path), "")
	}
	if out, _ := s.run(t, shell(`cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline`)); strings.Contains(out, "CONTRACT_SECRET") || strings.Contains(out, os.Args[0]) {
		t.Errorf("/proc shows the caller: %q", out)
	}
}

func noPrivileges(t *testing.T, s *subject) {
	s.expect(t, s.role("who"), "user "+sandbox.Home+" cordon 1\n")
	s.expect(t, shell(`test "$(id -u)" != 0 && grep -E '^(CapPrm|CapEff|CapAmb|NoNewPrivs)' /proc/self/status | tr -d '\t'`),
		"CapPrm:0000000000000000\nCapEff:0000000000000000\nCapAmb:0000000000000000\nNoNewPrivs:1\n")
	s.expect(t, shell(`test ! -w /proc/sys/kernel/core_pattern`), "")
}

func limits(t *testing.T, s *subject) {
	container, _ := s.runner.(sandbox.Container)
	if container.Memory != 5<<30 || container.Processes != 4096 {
		t.Errorf("the engine's limits are %d bytes and %d processes", container.Memory, container.Processes)
	}
	container.Memory, container.Processes = 128<<20, 64
	small := start(t, s.name, container)
	if _, exit := small.run(t, small.role("hoard")); exit.Signal != "SIGKILL" {
		t.Errorf("four times the memory limit ended %+v", exit)
	}
	if _, err := os.Stat("oom"); err == nil {
		t.Error("the engine left a file in the caller's folder")
	}
	// The guest needs threads too, so the inner shell's processes end before anything is printed.
	const many = `trap 'kill $started; wait' EXIT; i=0; while [ $i -lt 100 ]; do sleep 600 & started="$started $!"; i=$((i+1)); done`
	if out, _ := small.run(t, shell(`sh -c "$1" >/tmp/out 2>&1; while read -r line; do echo "$line"; done </tmp/out`, many)); !strings.Contains(out, "Cannot fork") {
		t.Errorf("100 processes under a limit of 64 gave %q", out)
	}
}

// marked lists the processes of this machine, in whatever namespace, with mark on their command line.
func marked(mark string) (found []string) {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if argv, _ := os.ReadFile(file); bytes.Contains(argv, []byte(mark)) {
			found = append(found, string(argv))
		}
	}
	return found
}

// containers counts those that tests of this package made.
func containers(t *testing.T, s *subject) int {
	if s.runner.Info().Image == "" {
		return 0
	}
	return strings.Count(podman.Run(t, "ps", "--all", "--filter", "label="+sandbox.Label, "--format", "{{.Mounts}}"), helperMount().Target)
}

// gone waits for the marked processes to end, and for every container but the shared one to go.
func gone(t *testing.T, s *subject, mark string, containersBefore int) {
	t.Helper()
	for deadline := time.Now().Add(patience); marked(mark) != nil || containers(t, s) > containersBefore; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("left: %q, and %d containers", marked(mark), containers(t, s)-containersBefore)
		}
	}
}

func closing(t *testing.T, s *subject) {
	mark, before := rand.Text(), containers(t, s)
	own := start(t, s.name, s.runner)
	own.spawn(t, own.role("daemon", mark))
	running, _, _ := own.spawn(t, own.role("trap", mark))
	if marked(mark) == nil || s.runner.Info().Image != "" && containers(t, s) != before+1 {
		t.Fatal("the test can't see what it started")
	}
	own.Close()
	if left := marked(mark); left != nil {
		t.Errorf("Close returned before the end of %q", left)
	}
	if exit, err := running.Wait(); err == nil && exit == (wire.Exit{}) {
		t.Error("a process that Close ended looks successful")
	}
	if _, err := own.Run(own.ctx, shell("true")); !errors.Is(err, sandbox.ErrGone) {
		t.Errorf("after Close a command gives %v", err)
	}
	gone(t, s, mark, before)
}

func killedParent(t *testing.T, s *subject) {
	// A cancelled CI job kills the engine's client too. An unconfined guest has no one to outlive it.
	for _, withChildren := range []bool{false, true} {
		if withChildren && !s.runner.Info().Confined {
			return
		}
		mark, before := rand.Text(), containers(t, s)
		parent := exec.CommandContext(s.ctx, helperMount().Source, "role", "parent", s.name, mark)
		parent.Stderr = os.Stderr
		out, err := parent.StdoutPipe()
		must(t, errors.Join(err, parent.Start()))
		if !bufio.NewScanner(out).Scan() {
			t.Fatal("the parent started no daemon: ", parent.Wait())
		}
		if withChildren {
			killChildren(t, parent.Process.Pid)
		}
		must(t, parent.Process.Kill())
		_ = parent.Wait()
		gone(t, s, mark, before)
	}
}

func killChildren(t *testing.T, parent int) {
	files, _ := filepath.Glob("/proc/[0-9]*/status")
	killed := 0
	for _, file := range files {
		if status, _ := os.ReadFile(file); bytes.Contains(status, fmt.Appendf(nil, "\nPPid:\t%d\n", parent)) {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(file)))
			must(t, syscall.Kill(pid, syscall.SIGKILL))
			killed++
		}
	}
	if killed == 0 {
		t.Fatal("the parent has no child")
	}
}
