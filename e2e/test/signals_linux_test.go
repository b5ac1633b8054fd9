package test_test

import (
	"crypto/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

func TestNothingOutlivesASignal(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			marker := rand.Text()
			run := testrun.New(t, testrun.Plugin(t, "stubborn", `
  fs.writeFileSync(path.join(os.homedir(), '`+marker+`'), '')
  const { spawn } = await import('node:child_process')
  spawn('sh', ['-c', 'trap "" TERM INT; sleep 600; : `+marker+`'], { detached: true, stdio: 'ignore' }).unref()
  await new Promise(() => setInterval(() => {}, 1000))`, scenario("timeouts: {bootMs: 300000}")))
			if err := run.Start(); err != nil {
				t.Fatal(err)
			}
			onDisk := func() bool {
				found, _ := filepath.Glob(filepath.Join(testenv.Cache, "scratch", "*", "home", marker))
				return len(found) > 0
			}
			testrun.Await(t, "the plugin's process", func() bool { return testrun.Running(marker) && onDisk() })
			_ = run.Process.Signal(signal)
			run.Finish()
			if signal == syscall.SIGKILL {
				testrun.Await(t, "the end of the plugin's process", func() bool { return !testrun.Running(marker) })
				_ = exec.Command(testenv.Cordon(t), "host", "list").Run()
				testrun.Await(t, "the sweep", func() bool { return !onDisk() })
			} else if run.Code != 128+int(signal) || run.Verdict != report.InfrastructureError {
				t.Errorf("exit code %d:\n%s", run.Code, run.Printed())
			}
			if testrun.Running(marker) || onDisk() {
				t.Error("a process or a folder is left")
			}
		})
	}
}

// With none of the tools on PATH but micromamba, as on a fresh machine, and not as root.
func TestOrdinaryUser(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		testrun.New(t, testenv.Plugin("ok-tool"), "--case", "exercise").Expect(report.Passed)
		return
	}
	const user = 12345
	home, err := os.MkdirTemp("", "cordon-user")
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(home)
	prepare := exec.Command("sh", "-c", `cp "$1" cordon && cp -r "$2" plugin && chown -R 12345:12345 .`, "-", testenv.Cordon(t), testenv.Plugin("ok-tool"))
	prepare.Dir = home
	if out, err := prepare.CombinedOutput(); err != nil {
		t.Fatal(string(out))
	}
	run := testrun.New(t, filepath.Join(home, "plugin"), "--output", filepath.Join(home, "run")).With("HOME="+home, "CORDON_CACHE=", "XDG_CACHE_HOME=", "PATH=/usr/local/bin:/usr/bin:/bin")
	run.Path, run.Output = filepath.Join(home, "cordon"), filepath.Join(home, "run")
	run.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
	if run.Expect(report.Passed, "^$"); !strings.Contains(run.Printed(), "Installing DSH 0.1.0-rc.8") {
		t.Error("the cache was not empty:\n" + run.Printed())
	}
}
