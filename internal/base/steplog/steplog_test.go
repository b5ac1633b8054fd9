package steplog

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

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
		if leaks := logs.Leaks(); len(leaks) != 1 || leaks[0].Name != "DEEPSEEK_API_KEY" || strings.Trim(echoed.String(), "xy") != "[REDACTED]" {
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

// The log of `cordon up` has no limit.
func BenchmarkScaleUnlimitedLog(b *testing.B) {
	chunk := []byte(strings.Repeat(strings.Repeat("x", 63)+"\n", 1024))
	for _, mebibytes := range []int{10, 100} {
		b.Run(fmt.Sprint(mebibytes, "MiB"), func(b *testing.B) {
			for b.Loop() {
				logs := &Logs{Dir: b.TempDir(), Secrets: Plant(), Unlimited: true}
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
