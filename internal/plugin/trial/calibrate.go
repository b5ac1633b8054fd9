package trial

import (
	"cmp"
	"context"
	"errors"
	"path"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

// errUntried keeps a calibration out of the cache. Its control could not load the page, but the next one may.
var errUntried = errors.New("no sample was tried")

// Calibrate finds out which checks can be trusted on a host, once, by giving plugins with known verdicts the life that any
// plugin gets. With a browser in the setting, that includes the checks of the page.
func Calibrate(ctx context.Context, host *store.Host, setting Setting) (whole check.Calibration, err error) {
	// What the sandbox may reach changes no check.
	parts := []Setting{{Profile: setting.Profile}}
	if setting.Browser != "" {
		parts = append(parts, Setting{Profile: setting.Profile, Browser: setting.Browser})
	}
	for _, part := range parts {
		calibration, _, err := cached(ctx, host, "calibration-"+part.key(), func(string) (check.Calibration, error) {
			control, err := CachedControl(ctx, host, setting, "")
			if err != nil {
				return check.Calibration{}, err
			}
			calibration, err := control.Calibrate(ctx, part.Browser != "")
			if err == nil && calibration.Tried == nil {
				err = errUntried
			}
			return calibration, err
		})
		if err != nil && !errors.Is(err, errUntried) {
			return whole, err
		}
		whole = whole.And(calibration)
	}
	return whole, nil
}

// Calibrate runs the samples of the page, or the others, against a control.
func (c *Control) Calibrate(ctx context.Context, page bool) (whole check.Calibration, err error) {
	unable, _ := check.Limits(c.Life)
	if page && (c.Phase(evidence.First).Page == nil || unable[evidence.Page] != "") {
		return whole, nil
	}
	if page {
		c.host.Tools.Say("Trying the checks of the page on known plugins, once, to see which can be trusted on this host")
	} else {
		c.host.Tools.Say("Trying the checks on known plugins, once, to see which can be trusted on this host")
	}
	all := samples(page, c.host.Tools.Runner.Info().Confined)
	results := make([]check.Calibration, len(all))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(2, runtime.NumCPU()))
	for i, s := range all {
		group.Go(func() (err error) {
			// The result is kept, so a busy machine must not decide it.
			if results[i], err = c.judgeSample(ctx, s); err == nil && !results[i].Sound() {
				results[i], err = c.judgeSample(ctx, s)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return whole, err
	}
	for _, result := range results {
		whole = whole.And(result)
	}
	if !whole.Sound() {
		return whole, c.host.Verify()
	}
	return whole, nil
}

func (c *Control) judgeSample(ctx context.Context, s sample) (result check.Calibration, err error) {
	seen, err := c.liveSample(ctx, s)
	if err != nil {
		return result, err
	}
	judged := check.Case{Control: c.Life, Seen: seen, Subject: check.Subject{Name: sampleName}, Scenario: scenario.Default()}
	if s.half != "" {
		judged.Subject.BrowserHalves = []string{sampleName}
	}
	for _, failure := range check.Judge(judged).Failures(check.Lingers) {
		if steplog.DiskFull(failure.Message) {
			return result, Sound(c.host, check.Findings{failure})
		}
	}
	if s.healthy != "" {
		return check.Cleared(s.healthy, judged), nil
	}
	for _, fault := range s.faults {
		result.Tried = append(result.Tried, check.Caught(fault, judged))
	}
	return result, nil
}

func (c *Control) liveSample(ctx context.Context, s sample) (*evidence.Life, error) {
	scratch, err := c.host.Tools.Cache.NewScratch()
	if err != nil {
		return nil, err
	}
	defer scratch.Close()
	pkg, err := s.pack(scratch.Dir)
	if err != nil {
		return nil, err
	}
	r, err := c.openRig(ctx, "")
	if err != nil {
		return nil, err
	}
	defer r.Close()
	t := New(r, Plan{Plugin: Tarball{pkg}, Control: c.Life, Scenario: scenario.Default(), Limit: time.Minute, Watched: true})
	for i, phase := range []evidence.Name{evidence.First, evidence.Restart, evidence.Reboot} {
		steps := s.phases[i]
		if i > 0 && steps != 0 {
			t.Begin(phase)
		}
		if steps.Has(evidence.Boot) && steps&(evidence.Install|evidence.Remove) != 0 {
			err = StartEarly(ctx, r, c.Life)
		}
		if steps.Has(evidence.Install) && s.spoiled != "" {
			patch := path.Join(dsh.ProfileDir(r.Profile), "node_modules", sampleName, dsh.PatchFile)
			steps, err = steps&^evidence.Install, cmp.Or(t.Run(ctx, evidence.Install), r.WriteHome(patch, s.spoiled))
		}
		if err = cmp.Or(err, t.Run(ctx, steps)); err != nil {
			break
		}
	}
	return t.Life, cmp.Or(err, t.Close())
}
