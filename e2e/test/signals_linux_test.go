package test_test

import (
	"crypto/rand"
	"os/exec"
	"path/filepath"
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
