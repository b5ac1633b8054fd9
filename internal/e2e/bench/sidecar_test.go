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

	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/measure"
	"github.com/dsh-cordon/cordon/internal/version"
)

var everyday = []string{
	"git status --short", "npm test 2>&1 | tail -20", "git add -A && git commit -m 'Mend the parser'", "git push -u origin HEAD",
	"rg -n TODO src | head", "mkdir -p build && cp README.md build/", "cd src && sed -i 's/a/b/' main.js",
}

func shell(b *testing.B, dir, script string) {
	command := exec.Command("sh", "-ec", script, testenv.Cordon(b))
	command.Dir = dir
	if out, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
}

// The time is that of a whole request to the real sidecar and its answer, as the shell sees it.
func BenchmarkGuardAgainstGit(b *testing.B) {
	repository := testenv.Dir(b)
	shell(b, repository, `git init -qb main; git -c user.name=a -c user.email=a@a.invalid commit -qm one --allow-empty; git remote add origin ../absent; "$0" wt create mine`)
	worktree := filepath.Join(repository, ".worktrees", "worktree-mine")
	made := 1
	for _, count := range []int{20, 200} {
		for ; made < count; made++ {
			shell(b, repository, fmt.Sprint(`"$0" wt create other-`, made))
		}
		b.Run(fmt.Sprint(count, "worktrees"), func(b *testing.B) {
			sidecar := exec.Command(testenv.Cordon(b), "sidecar", "--shell-version", version.Cordon, "--dsh-home", testenv.Dir(b))
			in, _ := sidecar.StdinPipe()
			out, _ := sidecar.StdoutPipe()
			if sidecar.Stderr = os.Stderr; sidecar.Start() != nil {
				b.Fatal("the sidecar did not start")
			}
			client := jrpc2.NewClient(channel.Line(out, in), nil)
			defer func() { client.Close(); _ = sidecar.Wait() }()
			turn := 0
			measure.Race(b, 99, func() func() {
				turn++
				var verdict struct{ Kind, Reason string }
				err := client.CallResult(b.Context(), "guard.judge", map[string]any{
					"session":  map[string]string{"id": "s", "dir": worktree, "sandbox": "workspace-write", "approval": "ask"},
					"settings": struct{}{}, "tool": "bash", "arguments": map[string]string{"command": everyday[turn%len(everyday)], "description": "x"},
				}, &verdict)
				if err != nil || verdict.Kind != "allow" {
					b.Fatal(verdict, err)
				}
				return nil
			}, func() func() {
				if err := exec.Command("git", "-C", worktree, "rev-parse", "--git-common-dir").Run(); err != nil {
					b.Fatal(err)
				}
				return nil
			})
			time.Sleep(2 * time.Second)
			b.ReportMetric(measure.MiB(sidecar.Process.Pid, "VmRSS"), "idle-MiB")
		})
	}
}
