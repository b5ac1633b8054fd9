package try

import (
	"context"
	"slices"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/repair"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// InstalledDSH names the host that the user runs.
const InstalledDSH = "dsh"

// Bisect finds what breaks the profile. As with the other commands, an error that is a
// source.Invalid is in what the user named, and any other is not the profile's doing.
func Bisect(ctx context.Context, toolset *tools.Tools, options Options) (*Result, error) {
	result := newResult(options)
	return result, findCulprits(ctx, toolset, options, result)
}

func findCulprits(ctx context.Context, toolset *tools.Tools, options Options, result *Result) error {
	p, err := options.profile()
	if err != nil {
		return err
	} else if !p.Exists {
		return missing(p)
	} else if p.Damage != nil && result.Fix != nil {
		result.changes = []repair.Change{p.PlanManifest()}
	}
	return withCopy(ctx, toolset, p, options, result, nil, func(c *profileCopy) error {
		if err := c.judgeStores(ctx); err != nil {
			return err
		}
		d, err := c.diagnose(ctx, false)
		if err != nil {
			return err
		}
		if result.conclude(d); result.Fix == nil || result.Verdict != report.Failed {
			return nil
		}
		return c.planFix(d)
	})
}

// Upgrade lists what would break on the host that options names.
func Upgrade(ctx context.Context, toolset *tools.Tools, options Options) (*Result, error) {
	result, err := Bisect(ctx, toolset, options)
	if err != nil || len(result.Culprits) == 0 {
		return result, err
	}
	options.DSH = InstalledDSH
	today := newResult(options)
	today.Boots = result.Boots
	err = findCulprits(ctx, toolset, options, today)
	if result.Boots, result.InstalledDSH = today.Boots, today.DSH; err != nil {
		result.Findings = append(result.Findings, report.Note("upgrade.uncompared", "It is not known what is broken already: %v", err))
	}
	for i, culprit := range result.Culprits {
		result.Culprits[i].AlreadyBroken = slices.ContainsFunc(today.Culprits, func(old Culprit) bool { return old.Part == culprit.Part })
	}
	return result, context.Cause(ctx)
}

// conclude gives the verdict on a profile.
func (r *Result) conclude(d *diagnosis) {
	r.Culprits = append(r.Culprits, d.culprits...)
	switch certain := func(f bisect.Fault) bool { return !f.Flaky || len(f.Culprits) == 1 }; {
	case slices.ContainsFunc(d.faults, certain):
		r.Verdict = report.Failed
	case len(d.faults) > 0 || d.fleeting != nil:
		r.Verdict = report.Flaky
	case r.incomplete():
		r.Verdict = report.Unsupported
	default:
		r.Verdict = report.Passed
	}
}
