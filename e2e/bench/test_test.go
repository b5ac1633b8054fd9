// Package bench_test measures the real binary against its baselines. `make bench` runs it.
package bench_test

import (
	"fmt"
	"os/exec"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/measure"
	"github.com/dsh-cordon/cordon/internal/testenv/realpage"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// test runs `cordon test`, requires an exit code, and reports the largest size so far.
func test(b *testing.B, dir string, code int, args ...string) measure.Work {
	var most float64
	return func() func() {
		run := testrun.New(b, dir, args...)
		peak, _ := measure.Peak(run.Cmd)
		if run.ProcessState.ExitCode() != code {
			b.Fatal(run.Printed())
		}
		most = max(most, peak)
		b.ReportMetric(most, "peak-MiB")
		return nil
	}
}

// bareCommands is what an author would type to put a plugin through its life. uses get the first boot's address.
func bareCommands(b *testing.B, name string, uses ...func(url string)) measure.Work {
	dsh := testenv.DSH(b)
	return func() func() {
		host := measure.NewBareHost(b, dsh)
		host.Run("npm", "pack", testenv.Plugin(name))
		host.Run("dsh", "plugin", "--profile", "web", "add", host.Home+"/dsh-fixture-"+name+"-1.0.0.tgz")
		host.Run("dsh", "--profile", "web", "--dump-config")
		host.Boot(uses...)()
		host.Run("dsh", "plugin", "--profile", "web", "remove", "dsh-fixture-"+name)
		host.Boot()()
		return nil
	}
}

func BenchmarkTestAgainstBareCommands(b *testing.B) {
	measure.Race(b, 50, test(b, testenv.Plugin("ok-tool"), 0), bareCommands(b, "ok-tool"))
}

func BenchmarkTestAgainstBareCommandsAndAPage(b *testing.B) {
	measure.Race(b, 50, test(b, testenv.Plugin("ok-browser"), 0), bareCommands(b, "ok-browser", func(url string) {
		page := realpage.New(b)
		page.Visit(url)
		page.Quit()
	}))
}

func cordon(b *testing.B, env []string, arguments ...string) {
	command := exec.Command(testenv.Cordon(b), arguments...)
	command.Env = append(command.Environ(), env...)
	if out, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
}

func asUser(b *testing.B, user measure.BareHost, arguments ...string) {
	cordon(b, []string{"DSH_HOME=" + user.Home + "/dsh", "CORDON_DATA=" + user.Home + "/data"}, append(arguments, "--dsh", "0.1.0-rc.8")...)
}

func BenchmarkTryAgainstTest(b *testing.B) {
	dsh, plugin := testenv.DSH(b), testenv.Plugin("ok-browser")
	user := measure.NewBareHost(b, dsh)
	for _, name := range []string{"ok-tool", "ok-service", "ok-web-route"} {
		user.Run("npm", "pack", testenv.Plugin(name))
		user.Run("dsh", "plugin", "--profile", "web", "add", user.Home+"/dsh-fixture-"+name+"-1.0.0.tgz")
	}
	measure.Race(b, 50, func() func() {
		asUser(b, user, "try", plugin)
		return nil
	}, test(b, plugin, 0))
}

func BenchmarkCohortAgainstRunsInARow(b *testing.B) {
	arguments := []string{"cohort", "--acknowledge-untrusted-code"}
	var runs []measure.Work
	for i := range 20 {
		plugin := testrun.Plugin(b, fmt.Sprint("member-", i), fmt.Sprintf("tool('tool_%d', () => 'done')", i), nil)
		arguments, runs = append(arguments, "--plugin", plugin), append(runs, test(b, plugin, 0))
	}
	runs[0]()
	timed := func(work func()) float64 {
		began := time.Now()
		work()
		return time.Since(began).Seconds() * 1000
	}
	// Twenty runs are their own average, and need no turn to warm up.
	for b.Loop() {
		together := timed(func() { cordon(b, nil, append(arguments, "--output", b.TempDir())...) })
		measure.Report(b, together, timed(func() {
			for _, run := range runs {
				run()
			}
		}))
	}
}

func BenchmarkStartAgainstAnEmptyProgram(b *testing.B) {
	dir := b.TempDir()
	testenv.Write(b, dir, map[string]string{"empty.go": "package main\n\nfunc main() {}\n"})
	shell(b, dir, "go build -o empty empty.go")
	start := func(argv ...string) measure.Work {
		return func() func() {
			if err := exec.Command(argv[0], argv[1:]...).Run(); err != nil {
				b.Fatal(err)
			}
			return nil
		}
	}
	measure.Race(b, 50, start(testenv.Cordon(b), "--version"), start(dir+"/empty"))
}

func BenchmarkFullSuiteAgainstQuick(b *testing.B) {
	plugin := testenv.Plugin("ok-tool")
	quick := test(b, plugin, 0)
	measure.Race(b, 50, test(b, plugin, 0, "--suite", "full"), quick)
}
