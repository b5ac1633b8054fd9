package trial

import (
	"context"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

func (t *Trial) measure(ctx context.Context) error {
	pulse, idle, err := watchIdle(func(window time.Duration) (rig.Pulse, error) { return t.Host.Pulse(ctx, t.TimeLimit(), window) })
	if err != nil {
		return err
	}
	cost := evidence.Cost{
		BootCPU: milliseconds(pulse.BootCPUMs), Idle: idle, Memory: pulse.Memory + pulse.ChildMemory,
		Warnings: t.Host.LoggedWarnings(),
	}
	if pulse.Seen {
		cost.Processes = &pulse.Children
	}
	cost.Installed, cost.Data = t.Rig.Sizes()
	profile, _ := t.Rig.ReadProfile()
	// Where a verdict depends on it, a handle gets as long to close as a disposer gets.
	grace := 500 * time.Millisecond
	if cost.Headless = profile.Headless(); cost.Headless {
		grace = dsh.ShutdownLimit
	}
	t.Phase.Costs = cost
	return t.Host.WatchExit(ctx, t.TimeLimit(), steplog.Stretch(grace))
}

func milliseconds(count float64) time.Duration {
	return time.Duration(count * float64(time.Millisecond))
}

// watchIdle watches a host until it is calm, or has surely not been for a long time. It returns the last pulse too.
func watchIdle(watch func(window time.Duration) (rig.Pulse, error)) (pulse rig.Pulse, idle evidence.Idle, err error) {
	const (
		glance      = 5 * time.Millisecond
		calmPercent = 20
		// Work that ends is not idle work. By processor time, a busy machine gives it no less than a free one.
		enoughCPU, enoughWall = 2 * time.Second, 20 * time.Second
	)
	waited := func(pulse rig.Pulse) bool { return pulse.IdleMs > pulse.WallMs/20 }
	if pulse, err = watch(glance); err != nil || waited(pulse) && idleWindow(pulse) == 0 {
		return pulse, idle, err
	}
	for idle.Spinning = true; idle.CPU < enoughCPU && idle.Wall < enoughWall; {
		if pulse, err = watch(max(idleWindow(pulse), shortestWindow)); err != nil {
			return pulse, idle, err
		}
		now := evidence.Idle{CPU: milliseconds(pulse.CPUMs) + pulse.ChildCPU, Wall: milliseconds(pulse.WallMs)}
		if waited(pulse) && now.Percent() < calmPercent {
			return pulse, now, nil
		}
		idle.CPU, idle.Wall, idle.Spinning = idle.CPU+now.CPU, idle.Wall+now.Wall, idle.Spinning && !waited(pulse)
	}
	idle.Restless = true
	return pulse, idle, nil
}

const shortestWindow = 100 * time.Millisecond

// idleWindow is long enough for all that plugins do at least once a second. It is 0 if they have nothing of the kind.
func idleWindow(pulse rig.Pulse) (window time.Duration) {
	if pulse.Workers > 0 || pulse.Children > 0 {
		window = shortestWindow
	}
	for _, period := range pulse.PeriodsMs {
		if milliseconds(period) <= time.Second {
			window = max(window, milliseconds(period))
		}
	}
	return window
}

func (t *Trial) fireTimers(ctx context.Context) error {
	err := t.Host.Ask(ctx, t.TimeLimit(), func(ctx context.Context, probe *dsh.Probe) (err error) {
		t.Phase.Costs.Fired, err = probe.FireTimers(ctx)
		return err
	})
	if err != nil || t.Phase.Costs.Fired == 0 {
		return err
	}
	return t.Host.Quiet(ctx, t.TimeLimit(), t.Scenario.Timeouts.LateError.Duration())
}
