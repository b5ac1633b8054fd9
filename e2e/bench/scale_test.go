//go:build linux

package bench_test

import (
	"crypto/rand"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/measure"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/realpage"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// once times work that can't be repeated, and reports it under a name.
func once(b *testing.B, name string, work func()) {
	began := time.Now()
	work()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(time.Since(began).Milliseconds()), name+"-ms")
}

func sources(count int) map[string]string {
	files := map[string]string{}
	for i := range count {
		files[fmt.Sprintf("lib/%d/%d.js", i/100, i)] = strings.Repeat(fmt.Sprintf("// %d\n", i), 100)
	}
	return files
}

// Each worktree has a commit, and the one that is reviewed and merged changes every file.
func BenchmarkScaleWorktrees(b *testing.B) {
	for _, size := range []struct{ files, worktrees int }{{500, 4}, {5000, 40}} {
		b.Run(fmt.Sprint(size.files, "files"), func(b *testing.B) {
			host := realhost.Start(b, realhost.Options{})
			dir := filepath.Join(host.Dir, "site")
			run := func(script string) func() { return func() { host.Sh(b, dir, script) } }
			const editAll = `find lib -type f -exec sed -i 1d {} +; `
			testenv.Write(b, dir, sources(size.files))
			run(fmt.Sprintf(`git init -q; git add -A; git commit -qm first
				for i in $(seq 2 %d); do "$1" wt create t$i; (cd .worktrees/worktree-t$i; echo >new; git add new; git commit -qm new); done`,
				size.worktrees))()
			once(b, "create", run(`"$1" wt create big`))
			run(`cd .worktrees/worktree-big; ` + editAll + `git commit -qam all; cd ../..; ` + editAll)()
			host.NewSession(b, dir).Run(realhost.Bash("git reset --hard"))
			for _, command := range []string{"list", "diff big", "checkpoints"} {
				once(b, strings.Fields(command)[0], run(`"$1" wt `+command))
			}
			page := realpage.New(b)
			page.Visit(host.URL)
			for _, view := range []struct{ name, click, shows string }{
				{"panel-list", ".pod-entry[aria-label=Worktrees]", "[data-worktree$=big]"},
				{"panel-review", "[data-worktree$=big] .pod-button", "#wt-body .pod-entries"},
				{"panel-checkpoints", "#wt-tab-checkpoints", "[data-checkpoint]"},
				{"panel-checkpoint", "[data-checkpoint] .pod-button", "#wt-body .pod-entries"},
			} {
				once(b, view.name, func() {
					page.ClickOn(view.click)
					page.Until(fmt.Sprintf("document.querySelector(%q)", view.shows))
				})
			}
			once(b, "restore", run(`"$1" wt restore 1`))
			run("git reset -q --hard")()
			once(b, "merge", run(`"$1" wt merge big`))
		})
	}
}

// Each plugin has a tool and 300 files. Its text is new each time, or the first try would find its control in the cache.
func BenchmarkScaleProfile(b *testing.B) {
	for _, count := range []int{3, 30} {
		b.Run(fmt.Sprint(count, "plugins"), func(b *testing.B) {
			user, add := measure.NewBareHost(b, testenv.DSH(b)), []string{"plugin", "--profile", "web", "add"}
			for i := range count {
				body := fmt.Sprintf("tool('tool_%d', () => %q)", i, rand.Text())
				add = append(add, "file:"+testrun.Plugin(b, fmt.Sprint("member-", i), body, sources(300)))
			}
			user.Run("dsh", add...)
			try := func() { asUser(b, user, "try", testenv.Plugin("ok-browser")) }
			once(b, "first-try", try)
			once(b, "next-try", try)
			once(b, "bisect", func() { asUser(b, user, "bisect") })
		})
	}
}

func BenchmarkScaleFiles(b *testing.B) {
	for _, count := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for work := test(b, testrun.Plugin(b, "large", "", sources(count)), 0); b.Loop(); {
				work()
			}
		})
	}
}

// Past the limit on a stream the run ends early, and so the larger job must cost no more.
func BenchmarkScaleLogs(b *testing.B) {
	for _, job := range []struct{ mebibytes, code int }{{7, 0}, {100, 1}} {
		b.Run(fmt.Sprint(job.mebibytes, "MiB"), func(b *testing.B) {
			dir := testrun.Plugin(b, "loud", fmt.Sprintf(`for (let i = 0; i < %d * 16; i++) await new Promise(done => process.stdout.write(('x'.repeat(63) + '\n').repeat(1024), done))`, job.mebibytes), nil)
			for work := test(b, dir, job.code); b.Loop(); {
				work()
			}
		})
	}
}
