//go:build linux

package verify

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

// race times ours and theirs by turns, so that both meet the same load, and reports the medians.
func race(b *testing.B, ours, theirs func() (undo func())) {
	var times [2][]float64
	for b.Loop() {
		for i, run := range []func() func(){ours, theirs} {
			began := time.Now()
			undo := run()
			times[i] = append(times[i], time.Since(began).Seconds()*1000)
			undo()
		}
	}
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0]), "cordon-ms")
	b.ReportMetric(median(times[1]), "bare-ms")
	b.ReportMetric(median(times[0])/median(times[1]), "ratio")
}

func BenchmarkEvalAgainstNode(b *testing.B) {
	u := newUser(b)
	state := u.up("--browser").Browser.State
	race(b, func() func() {
		u.eval(state, "document.title")
		return func() {}
	}, func() func() {
		node := exec.Command("node", "-e", "0")
		node.Env = []string{} // Variables such as NODE_EXTRA_CA_CERTS would slow it.
		must(0, node.Run())(b)
		return func() {}
	})
}

func BenchmarkUpAgainstBareHost(b *testing.B) {
	u := newUser(b)
	plugin, host := testenv.Plugin("ok-browser"), testenv.DSH(b)
	race(b, func() func() {
		v := u.up(plugin)
		return func() { u.down(v) }
	}, func() func() {
		home := b.TempDir()
		dsh := func(arguments ...string) *exec.Cmd {
			command := exec.Command(host, arguments...)
			command.Dir, command.Env = home, []string{"PATH=/usr/bin:/bin", "HOME=" + home, "TMPDIR=" + home, "DSH_HOME=" + filepath.Join(home, "dsh"), "DSH_TELEMETRY_DISABLED=1", "npm_config_update_notifier=false"}
			return command
		}
		must(dsh("plugin", "--profile", "web", "add", "--offline", plugin).Output())(b)
		web := dsh("--profile", "web", "--host", "127.0.0.1", "--port", "0", "--no-open")
		lines := bufio.NewScanner(must(web.StdoutPipe())(b))
		must(0, web.Start())(b)
		for !strings.HasPrefix(lines.Text(), "dsh web: ") {
			if !lines.Scan() {
				b.Fatal("the bare host printed no address")
			}
		}
		return func() { _ = web.Process.Kill(); _ = web.Wait() }
	})
}
