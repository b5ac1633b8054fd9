package test_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// newcomer is someone who is not root, and has an empty HOME and none of the tools that tests are given.
type newcomer struct {
	*testing.T
	home string
}

func newNewcomer(t *testing.T) newcomer {
	home, err := os.MkdirTemp("", "cordon-user")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = fstree.RemoveAll(home) })
	script := `cp "$1" cordon && cp -r "$2" plugin && { [ "$(id -u)" != 0 ] || chown -R 12345:12345 .; }`
	prepare := exec.Command("sh", "-c", script, "-", testenv.Cordon(t), testenv.Plugin("ok-tool"))
	prepare.Dir = home
	if out, err := prepare.CombinedOutput(); err != nil {
		t.Fatal(string(out))
	}
	return newcomer{t, home}
}

func (n newcomer) runs(command *exec.Cmd) *exec.Cmd {
	path := filepath.Dir(testenv.Program(n, "micromamba")) + ":/usr/local/bin:/usr/bin:/bin"
	command.Path, command.Dir = filepath.Join(n.home, "cordon"), filepath.Join(n.home, "plugin")
	command.Env = append(os.Environ(), "HOME="+n.home, "CORDON_CACHE=", "XDG_CACHE_HOME=", "PATH="+path)
	if os.Geteuid() == 0 {
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 12345, Gid: 12345}}
	}
	return command
}

func (n newcomer) test(name string, arguments ...string) *testrun.Run {
	output := filepath.Join(n.home, name)
	run := testrun.New(n, "", append(arguments, "--output", output)...)
	run.Output = output
	n.runs(run.Cmd)
	return run
}

func (n newcomer) truncate(pattern string) {
	files, _ := filepath.Glob(filepath.Join(n.home, ".cache", "cordon", pattern))
	if len(files) != 1 || os.Truncate(files[0], 100) != nil {
		n.Fatalf("%s: %v", pattern, files)
	}
}

func TestOrdinaryUserWithAnEmptyCacheAndThenADamagedOne(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	n := newNewcomer(t)
	if run := n.test("first").Expect(report.Passed, "^$"); !strings.Contains(run.Printed(), "Installing DSH 0.1.0-rc.8") {
		t.Error("the cache was not empty:\n" + run.Printed())
	}

	n.truncate("tools/pnpm-*/dist/pnpm.cjs")
	if run := n.test("no pnpm").Expect(report.InfrastructureError, "infrastructure: .*pnpm.cjs has changed"); len(run.Findings()) != 1 {
		t.Error(run.Found())
	}
	n.test("repaired", "--case", "install-plugin").Expect(report.Passed)

	n.truncate("hosts-*/*/*/node_modules/.pnpm/node_modules/@deepseek-ai/dsh-tools/lib/index.js")
	if out, err := n.runs(exec.Command(testenv.Cordon(t), "doctor")).CombinedOutput(); err == nil || !strings.Contains(string(out), "is damaged") {
		t.Errorf("doctor: %v\n%s", err, out)
	}
	if out, _ := n.runs(exec.Command(testenv.Cordon(t), "host", "list")).CombinedOutput(); strings.Contains(string(out), "0.1.0-rc.8") {
		t.Errorf("the damaged host stays: %s", out)
	}
}
