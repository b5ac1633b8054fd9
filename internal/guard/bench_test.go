//go:build linux

package guard

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/dsh-cordon/cordon/internal/shell"
)

// cpuTime is what this thread and its finished children have used.
func cpuTime() time.Duration {
	var own unix.Timespec
	var children unix.Rusage
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &own)
	_ = unix.Getrusage(unix.RUSAGE_CHILDREN, &children)
	return time.Duration(own.Nano() + children.Utime.Nano() + children.Stime.Nano())
}

// withPercentile also reports CPU time, which a busy machine distorts far less than the clock.
func withPercentile(b *testing.B, run func(turn int)) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var took []time.Duration
	for b.Loop() {
		start := cpuTime()
		run(len(took))
		took = append(took, cpuTime()-start)
	}
	slices.Sort(took)
	b.ReportMetric(float64(took[len(took)/2].Microseconds()), "p50-cpu-µs")
	b.ReportMetric(float64(took[len(took)*99/100].Microseconds()), "p99-cpu-µs")
}

func BenchmarkEveryday(b *testing.B) {
	f := newFixture(b)
	var calls []Call
	for _, command := range everyday {
		calls = append(calls, f.call(f.bound(), "bash", "description", "x", "command", command))
	}
	withPercentile(b, func(turn int) {
		if _, err := f.guard.PrepareHooks(filepath.Join(f.root, "hooks"), "cordon"); err != nil {
			b.Fatal(err)
		}
		if got := f.guard.Judge(calls[turn%len(calls)]); got.Kind != Allow {
			b.Fatal(got.Reason)
		}
	})
}

// The yardstick for BenchmarkEveryday.
func BenchmarkGitRevParse(b *testing.B) {
	f := newFixture(b)
	withPercentile(b, func(int) {
		if err := exec.Command("git", "-C", f.a, "rev-parse", "--git-common-dir").Run(); err != nil {
			b.Fatal(err)
		}
	})
}

// The rate should be the same at both sizes.
func BenchmarkLargeCommand(b *testing.B) {
	f := newFixture(b)
	for _, shape := range []struct {
		name                 string
		dialect              shell.Dialect
		start, repeated, end string
	}{
		{"heredoc", shell.Bash, "cat > big.txt <<EOF\n", "line %d: git push origin main, in $HOME\n", "EOF"},
		{"writes", shell.Bash, "", "echo text > src/file%d\n", ""},
		{"chain", shell.Bash, "", "git commit -m 'step %d' && git push && ", "true"},
		{"branches", shell.Bash, "", "if grep -q x y; then v%d=1; fi\n", ""},
		{"pwsh", shell.PowerShell, "", "Set-Content src/file%d 'text'\n", ""},
	} {
		for _, size := range []int{128 << 10, 1 << 20} {
			var command strings.Builder
			for i := 0; command.Len() < size; i++ {
				fmt.Fprintf(&command, shape.repeated, i)
			}
			b.Run(fmt.Sprintf("%s/%dKiB", shape.name, size>>10), func(b *testing.B) {
				b.SetBytes(int64(size))
				withPercentile(b, func(int) {
					if got, _, _ := f.guard.Check(f.bound(), shape.dialect, f.a, shape.start+command.String()+shape.end); got.Kind != Allow {
						b.Fatal(got.Reason)
					}
				})
			})
		}
	}
}
