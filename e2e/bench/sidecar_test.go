package bench_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/creachadair/jrpc2"
	"github.com/creachadair/jrpc2/channel"

	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/measure"
)

var everyday = []string{
	"git status --short", "npm test 2>&1 | tail -20", "git add -A && git commit -m 'Fix the parser'", "git push -u origin HEAD",
	"rg -n TODO src | head", "mkdir -p build && cp README.md build/", "cd src && sed -i 's/a/b/' main.js",
}

func shell(b *testing.B, dir, script string) {
	command := exec.Command("sh", "-ec", script, testenv.Cordon(b))
	command.Dir = dir
	if out, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
}

// repository has the given number of worktrees, and returns one of them.
func repository(b *testing.B, worktrees int) string {
	dir := testenv.Dir(b)
	shell(b, dir, fmt.Sprintf(`git init -qb main; git -c user.name=a -c user.email=a@a.invalid commit -qm one --allow-empty; git remote add origin ../absent
for i in $(seq %d); do "$0" wt create task-$i; done`, worktrees))
	return filepath.Join(dir, ".worktrees", "worktree-task-1")
}

// raceGuard times whole requests to the real sidecar, as the shell sees them, with a pause after each side.
func raceGuard(b *testing.B, worktree string, percentile int, pause time.Duration) {
	sidecar := exec.Command(testenv.Cordon(b), "sidecar", "--shell-version", version.Cordon, "--dsh-home", testenv.Dir(b))
	in, _ := sidecar.StdinPipe()
	out, _ := sidecar.StdoutPipe()
	if sidecar.Stderr = os.Stderr; sidecar.Start() != nil {
		b.Fatal("the sidecar did not start")
	}
	client := jrpc2.NewClient(channel.Line(out, in), nil)
	defer func() { client.Close(); _ = sidecar.Wait() }()
	turn, rest := 0, func() { time.Sleep(pause) }
	measure.Race(b, percentile, func() func() {
		turn++
		var verdict struct{ Kind, Reason string }
		err := client.CallResult(b.Context(), "guard.judge", map[string]any{
			"session":  map[string]string{"id": "s", "dir": worktree, "sandbox": "workspace-write", "approval": "ask"},
			"settings": struct{}{}, "tool": "bash", "arguments": map[string]string{"command": everyday[turn%len(everyday)], "description": "x"},
		}, &verdict)
		if err != nil || verdict.Kind != "allow" {
			b.Fatal(verdict, err)
		}
		return rest
	}, func() func() {
		if err := exec.Command("git", "-C", worktree, "rev-parse", "--git-common-dir").Run(); err != nil {
			b.Fatal(err)
		}
		return rest
	})
	time.Sleep(2 * time.Second)
	b.ReportMetric(measure.MiB(sidecar.Process.Pid, "VmRSS"), "idle-MiB")
}

func BenchmarkGuardAgainstGit(b *testing.B) {
	for _, count := range []int{20, 200} {
		b.Run(fmt.Sprint(count, "worktrees"), func(b *testing.B) { raceGuard(b, repository(b, count), 99, 0) })
	}
}

// Between an agent's calls the model thinks, and the sidecar goes idle.
func BenchmarkGuardAfterAPause(b *testing.B) { raceGuard(b, repository(b, 20), 50, time.Second) }
