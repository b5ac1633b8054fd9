package checkpoint

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkSave reports a checkpoint's time as a multiple of that of git status, run in turn with it.
// The aim is at most 1.5.
func BenchmarkSave(b *testing.B) {
	for _, files := range []int{100, 5000, 100_000} {
		b.Run(fmt.Sprintf("files=%d", files), func(b *testing.B) {
			f := largeFixture(b, files)
			edits := 0
			edit := func() {
				edits++
				f.must(os.WriteFile(filepath.Join(f.root, "src", "a.txt"), fmt.Append(nil, edits), 0o644))
			}
			for _, each := range []struct {
				name    string
				prepare func()
			}{
				{"unchanged", func() {}},
				{"edited", edit},
				{"staged", func() { edit(); f.sh("git add src/a.txt") }},
				{"restarted", func() { edit(); f.Store = Open(f.repo()) }},
			} {
				b.Run(each.name, func(b *testing.B) { againstStatus(b, f, each.prepare) })
			}
		})
	}
}

func againstStatus(b *testing.B, f *fixture, prepare func()) {
	var status, save time.Duration
	f.save()
	for b.Loop() {
		prepare()
		started := time.Now()
		f.must(exec.Command("git", "-C", f.root, "status").Run())
		status += time.Since(started)
		started = time.Now()
		f.save()
		save += time.Since(started)
	}
	b.ReportMetric(float64(save.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(save)/float64(status), "x-git-status")
}

func largeFixture(b *testing.B, files int) *fixture {
	f := newFixture(b, project)
	var entries strings.Builder
	blob := strings.TrimSpace(f.sh("git rev-parse HEAD:c.txt"))
	for i := range files {
		fmt.Fprintf(&entries, "100644 %s\tpackages/p%d/src/d%d/file%d.txt\n", blob, i/1000, i/25, i)
	}
	f.must(os.WriteFile(filepath.Join(f.root, "..", "entries"), []byte(entries.String()), 0o644))
	// The pause lets git trust what it has recorded of the files.
	f.sh("git update-index --index-info <../entries; git commit -qm many; git checkout -q .\n" + unsavedWork + "sleep 1; git status")
	return f
}
