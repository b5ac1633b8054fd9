package guard

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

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
				b.ReportAllocs()
				for b.Loop() {
					if got, _, _ := f.guard.Check(f.bound(), shape.dialect, f.a, shape.start+command.String()+shape.end); got.Kind != Allow {
						b.Fatal(got.Reason)
					}
				}
			})
		}
	}
}

// The time and the allocations should be the same with few worktrees and with many.
func BenchmarkEverydayCommand(b *testing.B) {
	f := newFixture(b)
	f.agent(f.bound())
	for _, more := range []int{0, 200} {
		f.must(f.main, fmt.Sprintf("for i in $(seq %d); do git worktree add -q --no-checkout .worktrees/more-$i; done", more))
		b.Run(fmt.Sprint(more+2, "worktrees"), func(b *testing.B) {
			b.ReportAllocs()
			for turn := 0; b.Loop(); turn++ {
				if got := f.bash(f.bound(), everyday[turn%len(everyday)]); got.Kind != Allow {
					b.Fatal(got.Reason)
				}
			}
		})
	}
}
