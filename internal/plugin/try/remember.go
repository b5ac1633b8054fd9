package try

import (
	"context"
	"errors"

	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
)

// errChanged ends a trial whose control was remembered, and goes another way today, as when a plugin's licence has run out.
var errChanged = errors.New("the profile no longer works as it did")

// controlOrMemory takes the copy's first run through its life as a control, unless the very same copy has been through that.
func (c *profileCopy) controlOrMemory(ctx context.Context, r *run) error {
	// What an allowed host answers, or an unconfined plugin finds, is in no digest.
	if c.result.Boots > 0 || c.options.afresh || len(c.options.AllowHosts) > 0 || !c.Rig.Tools.Runner.Info().Confined {
		return c.end(r, c.asControl(ctx, r))
	}
	digest, err := c.Digest()
	if err != nil {
		return err
	}
	memory := trial.MemoryOf(c.Rig.Host, c.setting(), digest)
	life, err := memory.Recall(ctx, func() (*evidence.Life, error) {
		if err := c.end(r, c.asControl(ctx, r)); err != nil || r.failure != nil {
			return nil, err
		}
		return r.Life, nil
	})
	if life != nil {
		c.Rig.Tools.Say("Your profile has not changed since it last passed")
		r.Life, r.Seen, c.memory = life, life, &memory
		r.findings = check.Judge(r.Case)
	}
	return err
}

// vouch must come before a plugin is blamed. It runs a remembered control again, and returns errChanged unless that goes as it did.
func (t *tryRun) vouch(ctx context.Context) error {
	if t.memory == nil || t.control != t.diagnosis.healthy {
		return nil
	}
	now, err := t.newRun(t.control.on, t.control.Life)
	if err != nil {
		return err
	}
	now.whole = true
	if err := t.end(now, t.asControl(ctx, now)); err != nil || !now.findings.Failed() {
		return err
	}
	_ = t.memory.Forget()
	return errChanged
}
