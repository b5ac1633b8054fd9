// Package measure is what the benchmarks of `make bench` share.
package measure

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

// Work is something to time. What it returns, unless nil, cleans up and is not timed.
type Work func() (undo func())

// Race times ours and its baseline by turns, so that both meet the same load, after one turn to
// warm up. It reports the given percentile of each, and their ratio.
func Race(b *testing.B, percentile int, ours, baseline Work) {
	var times [2][]float64
	turn := func() {
		for i, work := range []Work{ours, baseline} {
			began := time.Now()
			undo := work()
			if times[i] = append(times[i], time.Since(began).Seconds()*1000); undo != nil {
				undo()
			}
		}
	}
	for turn(); b.Loop(); {
		turn()
	}
	at := func(values []float64) float64 {
		return slices.Sorted(slices.Values(values[1:]))[(len(values)-1)*percentile/100]
	}
	Report(b, at(times[0]), at(times[1]))
}

// Report gives two times in milliseconds, and their ratio.
func Report(b *testing.B, ours, baseline float64) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours, "cordon-ms")
	b.ReportMetric(baseline, "baseline-ms")
	b.ReportMetric(ours/baseline, "ratio")
}

// MiB reads a line of a process's status, such as VmRSS. It is 0 once the process is gone.
func MiB(pid int, field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	var kibibytes int
	if match := regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status); match != nil {
		kibibytes, _ = strconv.Atoi(string(match[1]))
	}
	return float64(kibibytes) / 1024
}

// Peak runs a command and returns its own largest size in MiB. That is read from /proc, since
// rusage starts from the parent's peak and includes the children's.
func Peak(command *exec.Cmd) (peak float64, err error) {
	if err := command.Start(); err != nil {
		return 0, err
	}
	done := make(chan error)
	go func() { done <- command.Wait() }()
	for {
		select {
		case err := <-done:
			return peak, err
		case <-time.After(10 * time.Millisecond):
			peak = max(peak, MiB(command.Process.Pid, "VmHWM"))
		}
	}
}

// BareHost is the real dsh with scratch homes, and nothing of ours around it.
type BareHost struct {
	Home string
	dsh  string
	b    *testing.B
}

// NewBareHost takes testenv.DSH, so that finding it is not timed.
func NewBareHost(b *testing.B, dsh string) BareHost { return BareHost{testenv.Dir(b), dsh, b} }

func (h BareHost) command(program string, arguments ...string) *exec.Cmd {
	command := exec.Command(program, arguments...)
	command.Dir, command.Env = h.Home, []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + h.Home, "TMPDIR=" + h.Home, "DSH_HOME=" + filepath.Join(h.Home, "dsh"),
		"DSH_TELEMETRY_DISABLED=1", "npm_config_update_notifier=false",
	}
	return command
}

// Run runs dsh, or any other program, to its end.
func (h BareHost) Run(program string, arguments ...string) {
	if program == "dsh" {
		program = h.dsh
	}
	if out, err := h.command(program, arguments...).CombinedOutput(); err != nil {
		h.b.Fatalf("%v: %s", err, out)
	}
}

// Boot starts the web profile, gives its address to each use, and returns what stops it.
func (h BareHost) Boot(uses ...func(url string)) (stop func()) {
	web := h.command(h.dsh, "--profile", "web", "--host", "127.0.0.1", "--port", "0", "--no-open")
	out, _ := web.StdoutPipe()
	if err := web.Start(); err != nil {
		h.b.Fatal(err)
	}
	lines := bufio.NewScanner(out)
	for !strings.HasPrefix(lines.Text(), "dsh web: ") {
		if !lines.Scan() {
			h.b.Fatal("the bare host printed no address")
		}
	}
	for _, use := range uses {
		use(strings.Fields(lines.Text())[2])
	}
	return func() { _ = web.Process.Signal(os.Interrupt); _ = web.Wait() }
}
