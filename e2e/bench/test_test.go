// Package bench_test measures the real binary against its baselines. `make bench` runs it.
package bench_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/measure"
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

func BenchmarkTestAgainstBareCommands(b *testing.B) {
	plugin, dsh := testenv.Plugin("ok-tool"), testenv.DSH(b)
	measure.Race(b, 50, test(b, plugin, 0), func() func() {
		host := measure.NewBareHost(b, dsh)
		host.Run("npm", "pack", plugin)
		host.Run("dsh", "plugin", "--profile", "web", "add", host.Home+"/dsh-fixture-ok-tool-1.0.0.tgz")
		host.Run("dsh", "--profile", "web", "--dump-config")
		host.Boot()()
		host.Run("dsh", "plugin", "--profile", "web", "remove", "dsh-fixture-ok-tool")
		host.Boot()()
		return nil
	})
}

func BenchmarkFullSuiteAgainstQuick(b *testing.B) {
	plugin := testenv.Plugin("ok-tool")
	quick := test(b, plugin, 0)
	measure.Race(b, 50, test(b, plugin, 0, "--suite", "full"), quick)
}

func BenchmarkScaleFiles(b *testing.B) {
	for _, count := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			files := map[string]string{}
			for i := range count {
				files[fmt.Sprintf("lib/%d/%d.js", i/100, i)] = strings.Repeat(fmt.Sprintf("// %d\n", i), 100)
			}
			for work := test(b, testrun.Plugin(b, "large", "", files), 0); b.Loop(); {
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
