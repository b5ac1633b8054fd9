package guard

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// A command that is eight times as long may allocate about eight times as much, not sixty-four.
func TestRepeatedPushesCostTheSameEach(t *testing.T) {
	f := newFixture(t)
	allocations := func(pushes int) float64 {
		command := strings.Repeat("git push && ", pushes) + "true"
		return testing.AllocsPerRun(1, func() {
			if got, _, _ := f.guard.Check(f.bound(), shell.Bash, f.a, command); got.Kind != Allow {
				t.Fatal(got.Reason)
			}
		})
	}
	if few, many := allocations(100), allocations(800); many > 10*few {
		t.Errorf("100 pushes take %.0f allocations, and 800 take %.0f", few, many)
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

// An agent's git should take at most twice as long as a person's. They take turns, so load hits both.
func BenchmarkAgentsGit(b *testing.B) {
	f := newFixture(b)
	agent := f.agent(f.bound())
	f.must(f.a, "for i in $(seq 30); do echo $i > file$i; git add .; git commit -qm $i; done; git tag thirty")
	f.must(f.origin, `for i in $(seq 500); do echo "create refs/heads/many/$i main"; done | git update-ref --stdin`)
	programs := [2]string{testenv.Program(b, "git"), filepath.Join(f.guard.standIn.Folder, "git")}
	for _, job := range []struct{ name, before, command string }{
		{"commit", "date +%N >> a.txt", "commit -qam more"},
		{"rebase30", "git reset -q --hard thirty", "rebase -q feature"},
		{"fetchNothing", "", "fetch -q origin main"},
		{"fetch500", "git for-each-ref --format='delete %(refname)' refs/remotes/origin/many | git update-ref --stdin", "fetch -q"},
		{"status", "", "status -s"},
		{"switch", "", "switch -q worktree-alpha"}, // the guard judges this one in full
	} {
		b.Run(job.name, func(b *testing.B) {
			var took [2][]time.Duration
			for b.Loop() {
				for who, env := range [2][]string{f.env, slices.Concat(f.env, agent)} {
					f.must(f.a, job.before)
					command := exec.Command(programs[who], strings.Fields(job.command)...)
					command.Dir, command.Env = f.a, env
					start := time.Now()
					if out, err := command.CombinedOutput(); err != nil {
						b.Fatalf("%v\n%s", err, out)
					}
					took[who] = append(took[who], time.Since(start))
				}
			}
			median := func(times []time.Duration) float64 {
				return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(took[0]), "person-ms")
			b.ReportMetric(median(took[1]), "agent-ms")
			b.ReportMetric(median(took[1])/median(took[0]), "ratio")
		})
	}
}
