package try

import (
	"cmp"
	"context"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/repair"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// maxRounds bounds a fix. One fault can hide another, as a damaged package.json hides every plugin.
const maxRounds = 6

// Fixed is what a fix did. The rest of its Result is about the profile as it is afterwards.
type Fixed struct {
	Culprits []Culprit       `json:"culprits"`
	Changes  []repair.Change `json:"changes"`
	Backup   string          `json:"backup,omitempty"`
	// Declined are the changes that got no yes.
	Declined []repair.Change `json:"declined,omitempty"`
}

// Owner is the person whose profile is fixed.
type Owner interface {
	// Agrees is shown the culprits, and the changes that switch them off.
	Agrees(ctx context.Context, found *Result, changes []repair.Change) (bool, error)
	// Changed is told as soon as there is something to undo.
	Changed(backup string)
}

// Fix switches the culprits off in the user's own profile, and then tests a new copy of it.
func Fix(ctx context.Context, toolset *tools.Tools, options Options, owner Owner) (*Result, error) {
	if _, err := options.profile(); err != nil {
		return nil, err
	}
	backups, err := repair.Open(options.Home)
	if err != nil {
		return nil, err
	}
	defer backups.Close()
	fixed, boots := &Fixed{Culprits: []Culprit{}, Changes: []repair.Change{}}, 0
	for round := 0; ; round++ {
		result := newResult(options)
		result.Fix, result.Boots = fixed, boots
		if err := findCulprits(ctx, toolset, options, result); err != nil {
			return nil, err
		}
		if boots = result.Boots; result.Verdict != report.Failed || len(result.changes) == 0 || round == maxRounds {
			return result, backups.Finish(options.Profile)
		}
		if yes, err := owner.Agrees(ctx, result, result.changes); err != nil || !yes {
			fixed.Declined = result.changes
			return result, cmp.Or(err, backups.Finish(options.Profile))
		}
		backup, err := backups.Apply(options.Profile, result.changes)
		if backup != "" && fixed.Backup == "" {
			fixed.Backup = backup
			owner.Changed(backup)
		}
		if err != nil {
			return nil, say.Errorf("the fix could not be made: %w", err)
		}
		fixed.Culprits, fixed.Changes = append(fixed.Culprits, result.Culprits...), append(fixed.Changes, result.changes...)
	}
}

// Rescued says whether a fix changed the profile, and the host was then seen to boot with no culprit left.
func (r *Result) Rescued() bool {
	works := r.Verdict == report.Passed || r.Verdict == report.Unsupported
	return r.Fix != nil && r.Fix.Backup != "" && works && slices.Contains(r.Checked, bisect.Boot)
}

// planFix works out how to give the original what the copy was seen to work with. What is untestable stays on.
func (c *profileCopy) planFix(d *diagnosis) (err error) {
	var off []int
	for _, removed := range d.removed {
		if removed.culprit >= 0 {
			off = append(off, removed.suspect)
		}
	}
	c.result.changes, err = c.PlanOff(off)
	for _, change := range c.result.changes {
		for i, what := range change.What {
			change.What[i] = c.Vault.Redact(what)
		}
	}
	return err
}
