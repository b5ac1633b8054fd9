package guard

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/shell"
)

func withPercentile(b *testing.B, run func(turn int)) {
	var took []time.Duration
	for b.Loop() {
		start := time.Now()
		run(len(took))
		took = append(took, time.Since(start))
	}
	slices.Sort(took)
	b.ReportMetric(float64(took[len(took)/2].Microseconds()), "p50-µs")
	b.ReportMetric(float64(took[len(took)*99/100].Microseconds()), "p99-µs")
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
				for b.Loop() {
					if got, _, _ := f.guard.Check(f.bound(), shape.dialect, f.a, shape.start+command.String()+shape.end); got.Kind != Allow {
						b.Fatal(got.Reason)
					}
				}
			})
		}
	}
}
