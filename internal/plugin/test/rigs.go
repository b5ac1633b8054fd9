package test

import (
	"context"
	"errors"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// openRigsAhead gives the cores that packing leaves idle to the boots of the attempts that start first.
func (r *run) openRigsAhead(ctx context.Context) {
	count := min(max(1, r.plan.Jobs), r.plan.Attempts)
	r.spareRigs = make(chan *rig.Rig, count)
	for range count {
		r.opening.Go(func() {
			// An attempt that finds no rig opens one, and reports what goes wrong.
			if opened, err := r.openRig(ctx, rig.HomeApart); err == nil {
				r.spareRigs <- opened
			}
		})
	}
}

// spareRig returns nil if none is left.
func (r *run) spareRig() *rig.Rig {
	r.opening.Wait()
	select {
	case spare := <-r.spareRigs:
		return spare
	default:
		return nil
	}
}

// takeRig returns an empty rig, whose first boot has started early.
func (r *run) takeRig(ctx context.Context, logs *steplog.Logs, unsetHome bool) (opened *rig.Rig, err error) {
	if unsetHome {
		opened, err = r.openRig(ctx, rig.HomeUnset)
	} else if opened = r.spareRig(); opened == nil {
		opened, err = r.openRig(ctx, rig.HomeApart)
	}
	if err == nil {
		opened.Logs = logs
	}
	return opened, err
}

func (r *run) openRig(ctx context.Context, home rig.HomeStyle) (*rig.Rig, error) {
	control, err := r.controls.bare(ctx, r.wantsPage())
	if err != nil {
		return nil, err
	}
	opened, err := rig.Open(ctx, rig.Options{
		Host: r.host, Profile: r.plan.Scenario.Profile, Logs: r.logs, Home: home,
		Layout: tools.Layout{Allow: r.plan.AllowHosts, AllowInstalls: r.plan.Subject.Hosts()},
	})
	if err != nil {
		return nil, err
	}
	if err := r.startEarly(ctx, opened, control, report.Boot); err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return opened, nil
}

// startEarly lets a coming boot import the host's packages beside pnpm's work.
func (r *run) startEarly(ctx context.Context, in *rig.Rig, control *trial.Control, boot report.StageID) error {
	if !r.plan.reaches(boot) {
		return nil
	}
	return trial.StartEarly(ctx, in, control.Life)
}
