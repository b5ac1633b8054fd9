package check

import (
	"maps"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// Extras are the steps that a verdict can do without. Where a host can't take one, that is a note and not `unsupported`.
const Extras = evidence.Menu | evidence.Second | evidence.Later | evidence.Subagent | evidence.Compact | evidence.Toggle | evidence.Tools |
	evidence.Routes | evidence.Costs | evidence.Timers

const failsAnyway = "This fails even without the plugin, so it can't be checked: %s"

// FailedExtras says why each of the Extras went wrong in a control, also where that ended its host.
func FailedExtras(control *evidence.Life) map[evidence.Step]string {
	failed := map[evidence.Step]string{}
	for _, found := range Judge(Case{Control: control, Seen: control}).Failures(Lingers) {
		step := found.Check.Judges
		if found.Fault != nil {
			step = found.Fault.Step
		}
		if step != 0 && Extras.Has(step) && failed[step] == "" {
			failed[step] = say.Sprintf(failsAnyway, found.Message)
		}
	}
	return failed
}

// Limits judges a control as if its plugin were on trial. It returns the failure that keeps the host from being used at
// all, if any, and else why each step that it can't take must not count against a plugin.
func Limits(control *evidence.Life) (unable map[evidence.Step]string, broken *Finding) {
	const optional = evidence.Session | evidence.Resume | evidence.Turn | evidence.Page | Extras
	unable = map[evidence.Step]string{}
	if control == nil {
		return unable, nil
	}
	for _, phase := range control.Phases {
		maps.Copy(unable, phase.Unable)
	}
	for _, found := range Judge(Case{Control: control, Seen: control}).Failures(Lingers) {
		step := found.Check.Judges
		if found.Check.Harm < Impairs && step != evidence.Toggle {
			continue
		}
		if step == 0 || !optional.Has(step) {
			return nil, &found
		}
		if unable[step] == "" {
			unable[step] = say.Sprintf(failsAnyway, found.Message)
		}
	}
	if why := unable[evidence.Session]; why != "" {
		unable[evidence.Turn] = why
	}
	return unable, nil
}

// OnlyUnset returns the first failure of a life with DSH_HOME unset that the variable explains: the same check was made
// with it set, and passed.
func OnlyUnset(set, unset Case) *Finding {
	known, last := Judge(set), set.Seen.Phase(evidence.First)
	if update := set.Seen.Phase(evidence.Update); update.Ran != 0 {
		last = update
	}
	for _, found := range Judge(unset).Failures(Lingers) {
		twin := set.Seen.Phase(found.Phase)
		if found.Phase == evidence.First {
			twin = last
		}
		steps := found.Check.Judges | found.Check.Needs
		made := twin.Ran&steps != 0
		if steps == 0 {
			made = last.Ran.Has(unset.Seen.Phase(evidence.First).Ran &^ evidence.Session)
		}
		if made && !known.Failed(found.Check.ID) {
			return &found
		}
	}
	return nil
}

// Clash is the finding for a failure that needs other parts of the profile too.
func Clash(subject string, others []string, cause string) report.Assertion {
	return report.Fail("clash", "%s clashes with %s, though each works without the other: %s", subject, say.And(others), cause)
}
