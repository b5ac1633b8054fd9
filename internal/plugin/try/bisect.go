package try

import (
	"context"
	"slices"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// InstalledDSH names the host that the user runs.
const InstalledDSH = "dsh"

// Bisect finds what breaks the profile. As with the other commands, an error that is a
// source.Invalid is in what the user named, and any other is not the profile's doing.
func Bisect(ctx context.Context, toolset *tools.Tools, options Options) (*Result, error) {
	result := newResult(options)
	return result, bisect(ctx, toolset, options, result)
}

func bisect(ctx context.Context, toolset *tools.Tools, options Options, result *Result) error {
	p, err := options.profile()
	if err != nil {
		return err
	} else if !p.exists {
		return p.missing()
	}
	return p.onBench(ctx, toolset, options, result, nil, func(b *bench) error {
		d, err := b.diagnose(ctx, nil)
		if err == nil {
			b.conclude(d)
		}
		return err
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
	err = bisect(ctx, toolset, options, today)
	if result.Boots, result.InstalledDSH = today.Boots, today.DSH; err != nil {
		result.Findings = append(result.Findings, report.Note("upgrade.uncompared", "It is not known what is broken already: %v", err))
	}
	for i, culprit := range result.Culprits {
		result.Culprits[i].AlreadyBroken = slices.ContainsFunc(today.Culprits, func(old Culprit) bool { return old.Part == culprit.Part })
	}
	return result, context.Cause(ctx)
}

// conclude gives the verdict on a profile.
func (b *bench) conclude(d *diagnosis) {
	r := b.result
	r.Culprits, r.Untestable = append(r.Culprits, d.culprits...), append(r.Untestable, d.untestable...)
	switch certain := func(f fault) bool { return !f.flaky || len(f.culprits) == 1 }; {
	case slices.ContainsFunc(d.faults, certain):
		r.Verdict = report.Failed
	case len(d.faults) > 0 || d.fleeting != nil:
		r.Verdict = report.Flaky
	case r.has(report.StatusUnsupported) || slices.ContainsFunc(d.untestable, func(u Untestable) bool { return u.Kind == KindFile }):
		r.Verdict = report.Unsupported
	default:
		r.Verdict = report.Passed
	}
}
