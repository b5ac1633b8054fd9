package pod_test

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/measure"
)

// BenchmarkExport times the whole command, plan included, against `cp -a` and `sync` of the same files.
// 5000 files are the limit of one export, so the size to compare them with is a tenth.
func BenchmarkExport(b *testing.B) {
	cordon := testenv.Cordon(b)
	for _, c := range []struct {
		name  string
		count int
		size  int64
	}{{"500 files of 4 KiB", 500, 4 << 10}, {"5000 files of 4 KiB", 5000, 4 << 10}, {"one file of 1 GiB", 1, 1 << 30}} {
		b.Run(c.name, func(b *testing.B) {
			w := newWorld(b)
			task := w.Completed(pod.Request{})
			for i := range c.count {
				dir := filepath.Join(task.Dir, fmt.Sprint(i/50))
				check(b, os.MkdirAll(dir, 0o755))
				file, err := os.Create(filepath.Join(dir, fmt.Sprint(i)))
				check(b, err)
				_, err = io.CopyN(file, rand.Reader, c.size)
				check(b, errors.Join(err, file.Close()))
			}
			var most float64
			copies := 0
			sync := func() { check(b, exec.Command("sync").Run()) }
			run := func(script string) measure.Work {
				return func() func() {
					// Each copy has a new target: reusing inodes that were just freed is slow on ext4.
					copies++
					command := exec.Command("sh", "-c", script, cordon, task.Dir, fmt.Sprint(w.Target, copies), task.ID)
					command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + w.Home, "DSH_HOME=" + w.DSHHome}
					peak, err := measure.Peak(command)
					check(b, err)
					most = max(most, peak)
					return sync
				}
			}
			sync()
			measure.Race(b, 50, run(`exec "$0" pod export "$3" . --to "$2" --yes`), run(`cp -a "$1" "$2" && sync`))
			b.ReportMetric(most, "peak-MiB")
		})
	}
}

// BenchmarkApply times the plan and the confirmation of a change, and leaves its undo out.
func BenchmarkApply(b *testing.B) {
	for _, c := range []struct{ files, changed int }{{100, 10}, {20_000, 10}, {20_000, 5000}} {
		b.Run(fmt.Sprint(c.changed, " of ", c.files, " files"), func(b *testing.B) {
			w := newWorld(b)
			write := func(dir string, count int, ending string) {
				contents := files{}
				for i := range count {
					contents[fmt.Sprint(i/50, "/", i)] = strings.Repeat(fmt.Sprintln("a line of file", i), 100) + ending
				}
				testenv.Write(b, dir, contents)
			}
			write(w.Target, c.files, "")
			sh(b, w.Target, "git init -q; git add .; git -c gc.auto=0 -c user.name=A -c user.email=a@example.invalid commit -qm first")
			task := w.Completed(pod.Request{Workspace: w.Target, FromRepository: true})
			write(task.Dir, c.changed, "more\n")
			for b.Loop() {
				done := confirm(b, w, planApply(b, w, task, ""))
				b.StopTimer()
				undo(b, w, done, transfer.Undone)
				b.StartTimer()
			}
		})
	}
}

// BenchmarkRecords shows that listing grows with the number of records, and that nothing else does.
func BenchmarkRecords(b *testing.B) {
	w := newWorld(b)
	w.SkipSyncs()
	var last pod.Task
	made := 0
	for _, count := range []int{200, 2000} {
		for ; made < count; made++ {
			last = w.Completed(pod.Request{})
		}
		b.Run(fmt.Sprint("list/", count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := w.Tasks(-1)
				check(b, err)
			}
		})
		b.Run(fmt.Sprint("turn/", count), func(b *testing.B) {
			for b.Loop() {
				_, found := w.TaskAt(last.Dir)
				check(b, found)
				w.Complete(last.ID, "")
			}
		})
		b.Run(fmt.Sprint("panel/", count), func(b *testing.B) {
			for b.Loop() {
				_, listed := w.Tasks(50)
				_, counted := w.Count()
				check(b, errors.Join(listed, counted))
			}
		})
	}
}
