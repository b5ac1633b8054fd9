// Package check judges evidence. Every function here is pure, and counts against a plugin only what the
// control, the same host without it, does not show. table.go lists every check.
package check

import (
	"slices"

	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

// Case is something to judge.
type Case struct {
	// Control may be nil, and all that is seen then counts.
	Control  *evidence.Life    `json:"-"`
	Seen     *evidence.Life    `json:"seen"`
	Subject  Subject           `json:"subject"`
	Scenario scenario.Scenario `json:"scenario"`
	// Reachable are the hosts that the user let the sandbox reach.
	Reachable   egress.Hosts `json:"reachable,omitempty"`
	Calibration Calibration  `json:"-"`
}

// Subject is the plugin in question. It is zero where that is the whole profile.
type Subject struct {
	Name string `json:"name"`
	// BrowserHalves are its packages that declare one.
	BrowserHalves []string `json:"browserHalves,omitempty"`
	// Hosts are those that its source names.
	Hosts      egress.Hosts `json:"hosts,omitempty"`
	Companions []string     `json:"companions,omitempty"`
	// Inserts maps each bundle of a whole profile to the rows that its patch inserts.
	Inserts map[string][]string `json:"inserts,omitempty"`
}

// Harm is what a failure does to the host's user.
type Harm int

// The harms, from the least.
const (
	Lingers Harm = iota // the host works, but something is wrong or left behind
	Impairs             // a part of it doesn't work
	Stops               // it can't be used
)

// Check is a row of the table.
type Check struct {
	// ID is that of its findings. An end such as .<id> or .* stands for any.
	ID    string
	Stage report.StageID
	Harm  Harm
	// Judges are the steps whose faults are this check's to report. It runs in each phase that came to one
	// of them, and in which all that it Needs went well. A check with neither runs once, at the end.
	Judges, Needs evidence.Step
	Cause, Next   string
	// Run is nil for a finding that comes with another row's, or from a command.
	Run func(View) []report.Assertion
}

// View is a case as a check sees it from one phase.
type View struct {
	Case
	*evidence.Phase
	// Known is the control's first phase.
	Known *evidence.Phase
	// Latest is the last phase so far that installed the plugin, and Composition what that did to the tree.
	Latest      *evidence.Phase
	Composition Composition
	Earlier     Findings
}

// Finding is an assertion with its origin.
type Finding struct {
	report.Assertion
	Stage report.StageID
	Phase evidence.Name
	Check *Check
	// Fault is what lies behind a failure, if any.
	Fault *evidence.Fault
}

// Failed says whether the finding counts against the plugin.
func (f Finding) Failed() bool { return f.Status == report.StatusFailed }

// Findings are in the order of their phases, and then of the table.
type Findings []Finding

// Failures returns the failures that do at least the given harm.
func (all Findings) Failures(least Harm) Findings {
	return slices.DeleteFunc(slices.Clone(all), func(f Finding) bool { return !f.Failed() || f.Check.Harm < least })
}

// Failed says whether any check failed, or any of those with the given ids in the table.
func (all Findings) Failed(checks ...string) bool {
	return slices.ContainsFunc(all, func(f Finding) bool { return f.Failed() && (checks == nil || slices.Contains(checks, f.Check.ID)) })
}

// Strictly turns each note into a failure, but for those of steps that were left out.
func (all Findings) Strictly() Findings {
	all = slices.Clone(all)
	for i, found := range all {
		if found.IsNote() && found.Check.ID != skipsID && !slices.Contains(leftOut, found.ID) {
			all[i].Status = report.StatusFailed
		}
	}
	return all
}

// Blocks says whether some steps of a phase went so that the next can't follow.
func (all Findings) Blocks(phase evidence.Name, steps evidence.Step) bool {
	return slices.ContainsFunc(all, func(f Finding) bool {
		return f.Phase == phase && f.Status != report.StatusPassed && f.Check.Harm == Stops && (f.Check.Judges|f.Check.Needs)&steps != 0
	})
}

// BlockRestart says whether a second boot would only repeat a failure. It has no page, and what lingers does not hinder it.
func (all Findings) BlockRestart() bool {
	return all.Failed("boot.shutdown") || slices.ContainsFunc(all.Failures(Impairs), func(f Finding) bool {
		return (f.Check.Judges|f.Check.Needs)&evidence.Page == 0
	})
}

// Judge runs each check whose steps ran.
func Judge(c Case) (all Findings) {
	view := c.view()
	for _, phase := range c.Seen.Phases {
		view = view.at(phase)
		reported := evidence.Step(0)
		for i := range Table {
			check := &Table[i]
			var found []report.Assertion
			switch why := phase.Unable[check.Judges]; {
			case check.Run == nil || check.Judges|check.Needs == 0:
			case why != "" && !reported.Has(check.Judges):
				reported |= check.Judges
				found = []report.Assertion{report.Unable(stem(check.ID), "%s", why)}
			case phase.Did(check.Needs) && (check.Judges == 0 || phase.Ran&check.Judges != 0):
				view.Earlier = all
				found = c.Calibration.temper(check, check.Run(view), all)
			}
			for i, assertion := range found {
				if assertion.Status == report.StatusUnsupported && check.Judges&Extras != 0 {
					found[i] = report.Note("use.skipped", "%s", assertion.Message)
				}
			}
			all = all.with(check, phase, found)
		}
	}
	view.Phase = &evidence.Phase{}
	for i := range Table {
		if check := &Table[i]; c.Seen.Ended && check.Run != nil && check.Judges|check.Needs == 0 {
			view.Earlier = all
			all = all.with(check, view.Phase, c.Calibration.temper(check, check.Run(view), all))
		}
	}
	return all
}

func (c Case) view() View {
	return View{Case: c, Phase: &evidence.Phase{}, Known: c.Control.Phase(evidence.First), Latest: &evidence.Phase{}}
}

func (v View) at(phase *evidence.Phase) View {
	if v.Phase = phase; phase.Did(evidence.Install) {
		v.Latest = phase
	}
	if phase.Did(evidence.Compose) && v.Subject.Name != "" {
		v.Composition = Compose(v.Known.Tree.Rows, phase.Tree.Rows)
	}
	return v
}

// Now is the view from the last phase.
func (c Case) Now() View {
	view := c.view()
	for _, phase := range c.Seen.Phases {
		view = view.at(phase)
	}
	return view
}

// uninstalled says whether the phase is one without the plugin.
func (v View) uninstalled() bool { return v.Name == evidence.Reboot || v.Name == evidence.Recover }

func (all Findings) with(check *Check, phase *evidence.Phase, assertions []report.Assertion) Findings {
	for _, assertion := range assertions {
		found := Finding{Assertion: assertion, Stage: stageOf(check.Stage, phase.Name), Phase: phase.Name, Check: check}
		if found.IsNote() && slices.ContainsFunc(all, func(old Finding) bool { return old.ID == found.ID && old.Message == found.Message }) {
			continue
		}
		if !found.IsNote() && phase.Name != "" && phase.Name != evidence.Packing && phase.Name != evidence.First && !ownsID(check) {
			found.ID = string(phase.Name) + "." + found.ID
		}
		// The boot after an uninstall is its stage's outcome.
		if check.ID == bootOutcome && (found.Stage == report.Reboot || found.Stage == report.Recover) {
			found.ID = string(found.Stage) + ".outcome"
		}
		if found.Failed() {
			if found.Fault = phase.FaultIn(check.Judges); check.ID == bootOutcome && phase.Crashed() != nil {
				found.Fault = phase.Crashed()
			}
		}
		all = append(all, found)
	}
	return all
}

// ownsID says whether a check belongs to one later phase, so that its ids need no phase in front.
func ownsID(check *Check) bool {
	return check.Stage == report.Uninstall || check.Stage == report.Reboot || check.Judges&(evidence.Toggle|evidence.Tools) != 0
}

// stageOf gives the stage of a report in which a later phase repeats the checks of the first.
func stageOf(first report.StageID, phase evidence.Name) report.StageID {
	switch {
	case phase == evidence.Restart:
		return report.Exercise
	case phase == evidence.Update || phase == evidence.UpdateRestart:
		return report.Update
	case phase == evidence.Recover:
		return report.Recover
	case phase == evidence.Reboot && first != report.Uninstall:
		return report.Reboot
	}
	return first
}

// Cause is a failure in the words of what failed, where there are any.
func (f Finding) Cause() string {
	if f.Fault != nil && f.Fault.Kind == evidence.Crash {
		return f.Fault.Cause
	}
	return f.Message
}

// Kind says how a failure came about.
func (f Finding) Kind() report.FailureKind {
	switch {
	case f.Fault == nil:
		return report.KindAssertion
	case f.Fault.Kind == evidence.Hang:
		return report.KindTimeout
	}
	return report.KindSubject
}

func one(assertion report.Assertion) []report.Assertion { return []report.Assertion{assertion} }

func require(holds bool, id, passed, failed string, values ...any) report.Assertion {
	if holds {
		return report.Pass(id, "%s", passed)
	}
	return report.Fail(id, failed, values...)
}
