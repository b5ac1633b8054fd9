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

// sidecar is the real one, asked as the shell asks it.
type sidecar struct {
	*exec.Cmd
	client *jrpc2.Client
}

func startSidecar(b *testing.B) sidecar {
	command := exec.Command(testenv.Cordon(b), "sidecar", "--shell-version", version.Cordon, "--dsh-home", testenv.Dir(b))
	in, _ := command.StdinPipe()
	out, _ := command.StdoutPipe()
	if command.Stderr = os.Stderr; command.Start() != nil {
		b.Fatal("the sidecar did not start")
	}
	client := jrpc2.NewClient(channel.Line(out, in), nil)
	b.Cleanup(func() { client.Close(); _ = command.Wait() })
	return sidecar{command, client}
}

func (s sidecar) allows(b *testing.B, worktree, tool, command string) {
	var verdict struct{ Kind, Reason string }
	err := s.client.CallResult(b.Context(), "guard.judge", map[string]any{
		"session":  map[string]string{"id": "s", "dir": worktree, "sandbox": "workspace-write", "approval": "ask"},
		"settings": struct{}{}, "tool": tool, "arguments": map[string]string{"command": command, "description": "x"},
	}, &verdict)
	if err != nil || verdict.Kind != "allow" {
		b.Fatal(verdict, err)
	}
}

// raceGuard times whole requests, with a pause after each side.
func raceGuard(b *testing.B, worktree string, percentile int, pause time.Duration) {
	sidecar := startSidecar(b)
	turn, rest := 0, func() { time.Sleep(pause) }
	measure.Race(b, percentile, func() func() {
		turn++
		sidecar.allows(b, worktree, "bash", everyday[turn%len(everyday)])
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

// The memory is the whole sidecar's, at its peak.
func BenchmarkLargeCommand(b *testing.B) {
	worktree := repository(b, 2)
	for _, shape := range []struct{ name, tool, start, repeated, end string }{
		{"heredoc", "bash", "cat > big.txt <<EOF\n", "line %d: git push origin main, in $HOME\n", "EOF"},
		{"writes", "bash", "", "echo text > src/file%d\n", ""},
		{"chain", "bash", "", "git commit -m 'step %d' && git push && ", "true"},
		{"branches", "bash", "", "if grep -q x y; then v%d=1; fi\n", ""},
		{"pwsh", "pwsh", "", "Set-Content src/file%d 'text'\n", ""},
	} {
		for _, size := range []int{128 << 10, 1 << 20} {
			command := []byte(shape.start)
			for i := 0; len(command) < size; i++ {
				command = fmt.Appendf(command, shape.repeated, i)
			}
			b.Run(fmt.Sprintf("%s/%dKiB", shape.name, size>>10), func(b *testing.B) {
				sidecar := startSidecar(b)
				for b.Loop() {
					sidecar.allows(b, worktree, shape.tool, string(command)+shape.end)
				}
				b.ReportMetric(measure.MiB(sidecar.Process.Pid, "VmHWM"), "peak-MiB")
			})
		}
	}
}
