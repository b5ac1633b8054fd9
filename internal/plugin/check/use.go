package check

import (
	"cmp"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

var (
	codeBug = lazy.Regexp(`Cannot (read|set|destructure) propert|is not (a function|iterable|a constructor|defined|extensible)|` +
		`Cannot assign to read only|does not provide an export|Cannot find (module|package)|without inject`)
	noProvider = lazy.Regexp(
		`(?i)api[ _-]?key|credential|unauthori[sz]ed|not (logged|signed) in|not configured|no adapter|unknown provider|密钥|未配置`)
)

// wants says whether an error is shown to be for want of what the sandbox lacks. Its words must fit an attempt to reach the
// network, or a request for the model that never came to the scripted one.
func (v View) wants(cause string, modelAsked bool) bool {
	reached := len(v.Traces.Attempts)+len(v.Traces.Local) > 0
	return !codeBug().MatchString(cause) && (reached && noNetwork().MatchString(cause) || !modelAsked && noProvider().MatchString(cause))
}

// troubleIn says what went wrong in a turn, or "". A plugin may refuse a prompt or a call on purpose, and hide a tool.
func troubleIn(turn *evidence.AgentTurn) string {
	if turn == nil || turn.End == "blocked" && turn.Fault == nil {
		return ""
	}
	if problem := turnProblem(*turn); problem != "" {
		return problem
	}
	return failedCall(turn.Results, turn.Tool)
}

func failedCall(results []dsh.ToolResult, tool string) string {
	if len(results) == 0 {
		return ""
	}
	if result := results[0]; result.Tool == tool && result.IsError && !result.Declined && !result.Unknown() {
		return say.Sprintf("the host's own tool %s failed: %s", tool, text.Clip(result.Text, 1000))
	}
	return ""
}

// afterATurn keeps a check quiet where the first turn has failed, since that finding has the cause.
func afterATurn(run func(View) []report.Assertion) func(View) []report.Assertion {
	return inCompany(func(v View) []report.Assertion {
		if v.Earlier.Failed("turn.completed") {
			return nil
		}
		return run(v)
	})
}

func commandsListed(v View) []report.Assertion {
	const id = "slash.list"
	menu, known := v.Use.Menu, v.Known.Use.Menu
	if fault := v.FaultIn(evidence.Menu); fault != nil {
		menu.Error = fault.Cause
	}
	switch {
	case known.Absent():
		return nil
	case menu.Error != "":
		return one(report.Fail(id, "The web page can't get the list of slash commands from %s: %s", dsh.MenuPath, menu.Error))
	case len(menu.Commands) == 0 && len(known.Commands) > 0:
		return one(report.Fail(id, "The web page gets an empty list of slash commands"))
	}
	return one(report.Pass(id, "The web page gets the list of slash commands"))
}

func secondOpens(v View) []report.Assertion {
	const id = "session.second"
	if fault := v.FaultIn(evidence.Second); fault != nil {
		return one(report.Fail(id, "A second session can't be opened: %s", fault.Cause))
	}
	return one(report.Pass(id, "A second session opens"))
}

func laterTurnWorks(v View) []report.Assertion {
	const id, braces = "turn.later", "{{x.y}}"
	if problem := troubleIn(v.Use.Braces); problem != "" {
		return one(report.Fail(id, "In a second session, a turn fails whose prompt and tool result hold %s: %s", braces, problem))
	}
	if problem := troubleIn(v.Use.Later); problem != "" {
		return one(report.Fail(id, "The next turn fails after one whose prompt and tool result held %s: %s", braces, problem))
	}
	switch fault := v.FaultIn(evidence.Later); {
	case fault != nil:
		return one(report.Fail(id, "The host stopped answering in a second session: %s", fault.Cause))
	case v.Use.Later == nil || !v.Use.Later.Completed():
		return one(report.Note("use.refused", "The plugin refused a prompt, so later turns, subagents and /compact were not checked"))
	}
	return one(report.Pass(id, "A second session goes on after a prompt and a tool result that hold %s", braces))
}

func subagentWorks(v View) []report.Assertion {
	const id = "subagent.run"
	turn := v.Use.Subagent
	if turn == nil {
		return nil
	}
	problem, child := troubleIn(turn), dsh.Turn{}
	if len(turn.Children) > 0 {
		child = turn.Children[0]
	}
	if problem != "" && child.Error != "" {
		problem = text.Clip(child.Error, 1000) // its parent is told only that it failed
	}
	if problem == "" && len(child.Results) > 0 {
		problem = failedCall(child.Results, child.Results[0].Tool)
	}
	// Only a subagent that began can have asked for another model.
	excused := v.wants(problem, child.End == "" || len(child.Results) > 0) || child.End == "blocked" ||
		v.redefines(dsh.SubagentTool) && turn.Completed() && !codeBug().MatchString(problem)
	switch {
	case problem != "" && excused:
		return one(report.Note("use.refused", "A subagent could not be checked: %s", problem))
	case problem != "":
		return one(report.Fail(id, "A subagent fails: %s", problem))
	case child.End == "":
		return nil // the plugin declined the call, or has it run in the background
	}
	return one(report.Pass(id, "A subagent ran to its end"))
}

// redefines says whether a tool takes other arguments than the host's of that name, so that ours may not fit.
func (v View) redefines(name string) bool {
	parameters := func(tools []model.Tool) string {
		if at := slices.IndexFunc(tools, func(tool model.Tool) bool { return tool.Name == name }); at >= 0 {
			return string(tools[at].Parameters)
		}
		return ""
	}
	known := parameters(v.Known.Inventory.Tools)
	return v.Control != nil && known != parameters(v.Inventory.Tools)
}

func compacts(v View) []report.Assertion {
	const id = "session.compact"
	compaction := v.Use.Compaction
	if problem := troubleIn(compaction.Next); problem != "" {
		return one(report.Fail(id, "The turn after /compact fails: %s", problem))
	}
	if fault := v.FaultIn(evidence.Compact); fault != nil {
		return one(report.Fail(id, "/compact fails: %s", fault.Cause))
	}
	cause := text.Clip(cmp.Or(compaction.Cause, compaction.Text), 1000)
	// A plugin may want more of a summary than the scripted model gives, or find the session too short.
	excused := compaction.Summarized || compaction.Cause == "" || v.wants(cause, compaction.Summarized) || dsh.SummaryTooLong(cause)
	switch {
	case !compaction.Known:
		return nil
	case !compaction.IsError:
		return one(report.Pass(id, "/compact works, and the session goes on"))
	case excused && !codeBug().MatchString(cause) && v.Phase != v.Known:
		return one(report.Note("use.refused", "/compact could not be checked: %s", cause))
	}
	return one(report.Fail(id, "/compact fails: %s", cause))
}

func promptSteady(v View) (notes []report.Assertion) {
	for _, change := range v.Use.PromptChanges {
		if slices.ContainsFunc(v.Known.Use.PromptChanges, func(old evidence.PromptChange) bool { return old.Section == change.Section }) {
			continue
		}
		const id = "prompt.changes"
		if change.Section == "" {
			const words = "The system prompt changes between requests, which defeats the model's prefix cache: %q became %q"
			notes = append(notes, report.Note(id, words, change.Before, change.After))
		} else {
			const words = "Section %s of the system prompt changes between requests, which defeats the model's prefix cache: %q became %q"
			notes = append(notes, report.Note(id, words, change.Section, change.Before, change.After))
		}
	}
	return notes
}

// usesSkipped names what was left out because this host or profile has no such thing.
func usesSkipped(v View) (notes []report.Assertion) {
	const id = "use.skipped"
	if v.Ran.Has(evidence.Menu) && v.Known.Use.Menu.Absent() {
		notes = append(notes, report.Note(id, "Without the plugin %s is not served either, so the slash menu was not checked", dsh.MenuPath))
	}
	if v.Ran.Has(evidence.Subagent) && v.Use.Subagent == nil && v.Known.Use.Subagent == nil {
		notes = append(notes, report.Note(id, "This host offers no tool %s, so subagents were not checked", dsh.SubagentTool))
	}
	if v.Did(evidence.Compact) && !v.Use.Compaction.Known && !v.Known.Use.Compaction.Known {
		notes = append(notes, report.Note(id, "This host has no /compact, so that was not checked"))
	}
	return notes
}
