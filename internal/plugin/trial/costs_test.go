package trial

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// busyFor is a host whose plugin has some work to do without a pause, on a machine that gives it a share of one core.
func busyFor(work time.Duration, share float64, watched *time.Duration) func(time.Duration) (rig.Pulse, error) {
	return func(window time.Duration) (pulse rig.Pulse, _ error) {
		done := min(work, time.Duration(float64(window)*share))
		work, *watched = work-done, *watched+window
		pulse.WallMs, pulse.CPUMs = window.Seconds()*1000, done.Seconds()*1000
		pulse.IdleMs = max(0, pulse.WallMs-pulse.CPUMs/share)
		return pulse, nil
	}
}

func TestTheLoadDoesNotDecideWhoIsRestless(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		share, watched := rapid.Float64Range(0.1, 1).Draw(t, "share"), time.Duration(0)
		work := time.Duration(rapid.IntRange(0, 1800).Draw(t, "work")) * time.Millisecond
		if _, idle, _ := watchIdle(busyFor(work, share, &watched)); idle.Restless {
			t.Errorf("work that ends: %+v", idle)
		}
		if _, idle, _ := watchIdle(busyFor(time.Hour, share, &watched)); !idle.Restless || !idle.Spinning {
			t.Errorf("endless work: %+v", idle)
		}
	})
}

func TestAnIdlePluginCostsOneGlance(t *testing.T) {
	var watched time.Duration
	if _, idle, _ := watchIdle(busyFor(0, 1, &watched)); watched > 10*time.Millisecond || idle.Percent() != 0 {
		t.Error(watched, idle)
	}
}
