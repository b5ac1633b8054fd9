package trial

import (
	"context"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
)

// Sound returns an error if failures can come from this machine's disk or from our cache.
func Sound(host *store.Host, failures check.Findings) error {
	if len(failures) == 0 {
		return nil
	}
	// A plugin that passes a limit of the sandbox may be told that the disk is full.
	if slices.ContainsFunc(failures, check.Finding.PassedLimit) {
		return nil
	}
	for _, failure := range failures {
		if steplog.DiskFull(failure.Message) {
			return say.Errorf("the disk is full: %s", failure.Message)
		}
	}
	return host.Verify()
}

// Vouch must come before a plugin is blamed. It returns an error unless the control still passes what the plugin broke.
// limit is the time that the plugin's boots had.
func (c *Control) Vouch(ctx context.Context, failures check.Findings, limit time.Duration) error {
	if err := Sound(c.host, failures); err != nil {
		return err
	}
	now, hung := c, false
	var broke evidence.Step
	for _, failure := range failures.Failures(check.Impairs) {
		step := failure.Check.Judges | failure.Check.Needs
		if step &= -step; failure.Fault != nil {
			step, hung = failure.Fault.Step, hung || failure.Fault.Step == evidence.Boot && failure.Fault.Kind == evidence.Hang
		}
		broke |= step
	}
	if broke &^= evidence.Pack; broke != 0 && !c.fresh {
		now = &Control{Setting: c.Setting, host: c.host, fresh: true}
		if err := now.run(ctx, nil, "", func(t *Trial) error { return repeat(ctx, t, broke) }); err != nil {
			return err
		}
		before, _ := check.Limits(c.Life)
		unable, _ := check.Limits(now.Life)
		for step, why := range unable {
			if before[step] == "" {
				return Broken{why}
			}
		}
	}
	if took := now.Phase(evidence.First).Host.Took; hung && took > limit*4/5 {
		const words = "this machine is too slow or too busy for timeouts.bootMs of %s: with no plugin the boot took %s"
		return say.Errorf(words, limit, took.Round(time.Millisecond))
	}
	return nil
}

// repeat takes a control as far as the given steps.
func repeat(ctx context.Context, t *Trial, broke evidence.Step) error {
	steps := evidence.Install | broke&(evidence.Compose|evidence.Page)
	if broke >= evidence.Boot {
		steps |= evidence.Boot | evidence.Inventory
	}
	if broke >= evidence.Session {
		steps |= evidence.Session | evidence.Turn
	}
	if broke&Use != 0 {
		steps |= Use
	}
	if err := t.Run(ctx, steps|End); err != nil || broke&(evidence.Remove|evidence.Resume) == 0 {
		return err
	}
	t.Begin(evidence.Reboot)
	return t.Run(ctx, evidence.Remove|Again|End)
}
