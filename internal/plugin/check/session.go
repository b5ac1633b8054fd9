package check

import (
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// succeeds returns a check that one step has no fault. An empty passed says nothing of a success.
func succeeds(step evidence.Step, id, passed, failed string) func(View) []report.Assertion {
	return func(v View) []report.Assertion {
		if fault := v.FaultIn(step); fault != nil {
			return one(report.Fail(id, "%s: %s", failed, fault.Cause))
		} else if passed != "" {
			return one(report.Pass(id, "%s", passed))
		}
		return nil
	}
}

// turnProblem says why a turn counts as broken, or "".
func turnProblem(turn evidence.AgentTurn) string {
	switch {
	case turn.Fault != nil:
		return turn.Fault.Cause
	case turn.Refused != "":
		return say.Sprintf("a model API would refuse the request, because of %s", turn.Refused)
	case !turn.Completed() && turn.Error == "":
		return say.Sprintf("the turn ended as %q", turn.End)
	case !turn.Completed():
		return say.Sprintf("the turn ended as %q: %s", turn.End, text.Clip(turn.Error, 1000))
	}
	return ""
}

// builtInProblem is turnProblem for a turn in which a built-in tool must work, if the model could call one by name. In code
// mode it can't.
func builtInProblem(turn evidence.AgentTurn) string {
	switch problem := turnProblem(turn); {
	case problem != "" || turn.Tool == "":
		return problem
	case turn.Requests == 0:
		return "the turn ended before the model was offered any tool"
	case !slices.Contains(turn.Offered, turn.Tool):
	case len(turn.Results) == 0:
		return say.Sprintf("the host's own tool %s never ran", turn.Tool)
	case turn.Results[0].IsError:
		return say.Sprintf("the host's own tool %s failed: %s", turn.Tool, text.Clip(turn.Results[0].Text, 1000))
	}
	return ""
}

func turnCompleted(v View) []report.Assertion {
	const id = "turn.completed"
	problem := builtInProblem(v.Turn)
	redirected := slices.ContainsFunc(v.Composition.Changed, func(change RowChange) bool { return change.ServesModel() })
	switch {
	case problem == "":
		return one(report.Pass(id, "An agent turn ran through the host's loop"))
	case v.Earlier.Failed(ToolSchema):
		return nil // that has said why
	case v.Turn.Requests == 0 && redirected && !v.uninstalled():
		return one(report.Unable(id, "The plugin sends the model's requests elsewhere, so no scripted turn can run: %s", problem))
	}
	if copies := v.hostCopies(); len(copies) > 0 && !v.uninstalled() {
		problem = say.Sprintf("%s\nThe plugin installs its own copy of %s, a likely cause.", problem, List(copies))
	}
	return one(report.Fail(id, "An agent turn fails: %s", problem))
}

func skipsSaid(v View) (notes []report.Assertion) {
	if v.Waived.Has(evidence.Turn) {
		notes = append(notes, report.Note("turn.skipped", "--no-turn: no agent turn ran, and no stored session was checked"))
	}
	switch {
	case v.Phase != v.Latest || !v.TouchesPage():
	case !v.Known.Host.Web:
		notes = append(notes, report.Note("page.skipped", "The %s profile has no web UI, so the browser half was not loaded", v.Seen.Profile))
	case v.Waived.Has(evidence.Page):
		notes = append(notes, report.Note("page.skipped", "--no-browser: the plugin changes the web UI, but the page was not loaded"))
	}
	return notes
}
