package steplog

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/testenv/measure"
)

func TestASecretIsFoundHoweverItIsCut(t *testing.T) {
	secrets := Plant()
	key := secrets["DEEPSEEK_API_KEY"]
	rapid.Check(t, func(t *rapid.T) {
		var echoed strings.Builder
		logs := &Logs{Secrets: secrets, Echo: &echoed}
		stream := logs.Open("out.log", nil)
		// Up to and around the length at which a line with no end is cut.
		padding := rapid.OneOf(rapid.IntRange(0, 9), rapid.IntRange(256<<10-80, 256<<10+10)).Draw(t, "padding")
		_, _ = stream.Write([]byte(strings.Repeat("x", padding)))
		for piece := range slices.Chunk([]byte(key+strings.Repeat("y", 60)), rapid.IntRange(1, 50).Draw(t, "size")) {
			_, _ = stream.Write(piece)
		}
		_ = logs.Close()
		if leaks := logs.TakeLeaks(); len(leaks) != 1 || leaks[0].Name != "DEEPSEEK_API_KEY" || strings.Trim(echoed.String(), "xy") != "[REDACTED]" {
			t.Fatal(leaks, strings.Trim(echoed.String(), "xy"))
		}
	})
}

func TestAStreamHasALimit(t *testing.T) {
	calls := 0
	stream := (&Logs{}).Open("out.log", func() { calls++ })
	for range 20 {
		_, _ = stream.Write([]byte(strings.Repeat("x\n", 1<<18)))
	}
	if calls != 1 {
		t.Error(calls)
	}
}

func TestARenewedStreamHasTheWholeLimitOnceMore(t *testing.T) {
	calls, most := 0, []byte(strings.Repeat("x", MaxStreamBytes-1)+"\n")
	stream := (&Logs{}).Open("out.log", func() { calls++ })
	_, _ = stream.Write(most)
	stream.Renew()
	if _, _ = stream.Write(most); calls != 0 {
		t.Fatal("stopped within the limit")
	}
	_, _ = stream.Write([]byte("over\n"))
	stream.Renew()
	if _, _ = stream.Write([]byte("after\n")); calls != 1 || strings.Contains(stream.Tail(), "after") {
		t.Error("a stream past its limit must stay stopped", calls)
	}
}

func TestASecretIsFoundPastTheLimitAndAtTheEndOfAFile(t *testing.T) {
	logs := &Logs{Dir: t.TempDir(), Secrets: Secrets{"KEY": "sk-planted"}}
	flood := strings.Repeat(strings.Repeat("x", 1023)+"\n", 9<<10) + "key sk-planted"
	_, _ = io.Copy(logs.Open("boot.logger.log", nil), iotest.HalfReader(strings.NewReader(flood)))
	if err := errors.Join(logs.Close(), logs.ScanFile("home/big.log", iotest.HalfReader(strings.NewReader(flood)))); err != nil {
		t.Fatal(err)
	}
	want := []Leak{{"KEY", "logs/boot.logger.log", false, "key [REDACTED]", 1}, {"KEY", "home/big.log", true, "key [REDACTED]", 1}}
	if got := logs.TakeLeaks(); !slices.Equal(got, want) {
		t.Error(got)
	}
	if kept, _ := os.Stat(filepath.Join(logs.Dir, "boot.logger.log")); kept.Size() > MaxStreamBytes+100 { // a last line says that it was cut
		t.Error(kept.Size())
	}
}

func TestEveryLineWithASecretIsRecorded(t *testing.T) {
	logs := &Logs{Secrets: Secrets{"KEY": "sk-planted"}}
	for i := range 6000 {
		logs.Scan("out", fmt.Sprint("a ", i, " sk-planted\nb sk-planted\n"))
	}
	logs.Scan("out", "c sk-planted")
	leaks := logs.TakeLeaks()
	if leaks[1].Count != 6000 || leaks[len(leaks)-1].Excerpt != "c [REDACTED]" || logs.TakeLeaks() != nil {
		t.Error(leaks[1], leaks[len(leaks)-1])
	}
}

func TestALimitGrowsWithTheOverload(t *testing.T) {
	for overload, want := range map[float64]time.Duration{0.2: 10 * time.Second, 1.9: 19 * time.Second, 50: 80 * time.Second} {
		if got := stretch(10*time.Second, overload); got != want {
			t.Errorf("%v: %v", overload, got)
		}
	}
}

// The log of `cordon up` has no limit.
func BenchmarkScaleLastingLog(b *testing.B) {
	chunk := []byte(strings.Repeat(strings.Repeat("x", 63)+"\n", 1024))
	for _, mebibytes := range []int{10, 100} {
		b.Run(fmt.Sprint(mebibytes, "MiB"), func(b *testing.B) {
			for b.Loop() {
				logs := &Logs{Dir: b.TempDir(), Secrets: Plant(), Lasting: true}
				stream := logs.Open("out.log", nil)
				for range mebibytes << 20 / len(chunk) {
					_, _ = stream.Write(chunk)
				}
				if err := logs.Close(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(measure.MiB(os.Getpid(), "VmHWM"), "peak-MiB")
		})
	}
}
