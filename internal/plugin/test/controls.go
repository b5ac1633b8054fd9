package test

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"sync"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
)

// controls makes each control at most once for a run.
type controls struct {
	run *run
	mu  sync.Mutex
	// made and vouched hold what attempts share.
	made    map[controlKind]*trial.Control
	vouched map[string]error
}

type controlKind struct{ page, accompanied bool }

func newControls(r *run) *controls {
	return &controls{run: r, made: map[controlKind]*trial.Control{}, vouched: map[string]error{}}
}

// bare is the host alone.
func (c *controls) bare(ctx context.Context, page bool) (*trial.Control, error) {
	return c.once(ctx, controlKind{page: page})
}

// get is the host with the run's companions.
func (c *controls) get(ctx context.Context, page bool) (*trial.Control, error) {
	return c.once(ctx, controlKind{page, c.run.companions != nil})
}

func (c *controls) once(ctx context.Context, kind controlKind) (made *trial.Control, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.made[kind] != nil {
		return c.made[kind], nil
	}
	r := c.run
	setting := trial.Setting{Profile: r.plan.Scenario.Profile, Allow: r.plan.AllowHosts, Timers: r.plan.firesTimers()}
	if kind.page {
		setting = setting.WithPage(r.host)
	}
	if kind.accompanied {
		made, err = trial.RunControl(ctx, r.host, setting, r.companionPackages(), filepath.Join(r.logs.Dir, "with-companions"))
	} else {
		made, err = trial.CachedControl(ctx, r.host, setting, r.logs.Dir)
	}
	if err != nil {
		return nil, c.explain(err, kind.accompanied)
	}
	// A run that ends before the install judges nothing on the host.
	if r.plan.reaches(report.InstallPlugin) {
		if made.Calibration, err = trial.Calibrate(ctx, r.host, setting); err != nil {
			return nil, c.explain(err, false)
		}
	}
	c.made[kind] = made
	return made, nil
}

func (c *controls) explain(err error, accompanied bool) error {
	switch version := c.run.host.Version; {
	case !errors.As(err, new(trial.Broken)):
		return err
	case accompanied:
		names := check.List(c.run.companionNames())
		return hostFault{"companion.control", say.Errorf("the host fails with %s before the plugin is added: %w", names, err)}
	default:
		return hostFault{"dsh.control", say.Errorf("DSH %s fails with no plugin: %w\n%s", version, err, otherHostHint(version))}
	}
}

// vouch returns an error unless the failures are the plugin's.
func (c *controls) vouch(ctx context.Context, failures check.Findings) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	var ids string
	for _, failure := range failures {
		ids += failure.ID + " "
	}
	if _, known := c.vouched[ids]; !known {
		control := cmp.Or(c.made[controlKind{page: true}], c.made[controlKind{}])
		// One with companions has just run.
		control = cmp.Or(c.made[controlKind{true, true}], c.made[controlKind{accompanied: true}], control)
		c.vouched[ids] = c.explain(control.Vouch(ctx, failures, c.run.plan.bootLimit()), false)
	}
	return c.vouched[ids]
}
