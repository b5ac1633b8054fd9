package check

import (
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// Parts are the additions that are the plugin's own work, and that a new session has from the start.
func (v View) Parts() Additions {
	parts := Added(v.Known.Offers(), v.Latest.Inventory, Composition{})
	parts.Tools = slices.DeleteFunc(parts.Tools, func(name string) bool { return dsh.ToolNamed(name).Reach != "" })
	// One that takes the place of a host row can't be switched off alone: the host would go down with it.
	if slices.ContainsFunc(v.Composition.Changed, v.Composition.disables) {
		return parts
	}
	for _, row := range v.Composition.Added {
		if row.ID != "" && row.Fields["group"] != "true" && !strings.HasPrefix(row.Name, dsh.Scope) {
			parts.Rows = append(parts.Rows, row.ID)
		}
	}
	return parts
}

func (c Composition) disables(change RowChange) bool {
	at := slices.IndexFunc(c.Rows, func(row dsh.Row) bool { return row.ID == change.ID })
	return at < 0 || c.Rows[at].Fields["disabled"] != change.Fields["disabled"] && c.Rows[at].Fields["disabled"] != "false"
}

func comesBack(v View) (assertions []report.Assertion) {
	const id = "toggle.restored"
	toggled := v.Use.Toggled
	if problem := troubleIn(toggled.Turn); problem != "" {
		return one(report.Fail(id, "Once the plugin has been switched off and on again, an agent turn fails: %s", problem))
	}
	if fault := v.FaultIn(evidence.Toggle); fault != nil {
		return one(report.Fail(id, "The plugin can't be switched off and on again: %s", fault.Cause))
	}
	for _, row := range toggled.Rows {
		if row.State != "active" {
			assertions = append(assertions, report.Fail(id, "Switched off and on again, row %s is %s: %s", row.ID, row.State, row.Error))
		} else if row.Error != "" {
			assertions = append(assertions, report.Fail(id, "Switched off and on again, a part of row %s fails: %s", row.ID, row.Error))
		}
	}
	switch {
	case assertions != nil || toggled.Rows == nil:
		return assertions
	case len(toggled.Lost) > 0:
		return one(report.Fail(id, "Switched off and on again, the plugin comes back without %s", List(toggled.Lost)))
	}
	return one(report.Pass(id, "The plugin comes back whole when it is switched off and on again"))
}

// missingCode matches errors that input seldom explains. A tool that runs the caller's code, or needs an extra package, may give them.
var missingCode = lazy.Regexp(`is not (a function|defined|a constructor)|does not provide an export|Cannot find (module|package)`)

func toolsSound(v View) (assertions []report.Assertion) {
	madeUp := v.Use.MadeUp
	if fault := v.FaultIn(evidence.Tools); fault != nil {
		return one(report.Fail("call.session", "No session can be opened to call the plugin's tools in: %s", fault.Cause))
	}
	for _, tool := range set.Union(keys(madeUp.Calls, func(call evidence.MadeUpCall) string { return call.Tool })) {
		calls := slices.DeleteFunc(slices.Clone(madeUp.Calls), func(call evidence.MadeUpCall) bool {
			// One that is gone was lost in the toggle, which says so.
			return call.Tool != tool || call.Result == nil || call.Result.Unknown()
		})
		assertions = append(assertions, judgeMadeUp(tool, calls)...)
	}
	if madeUp.Ended != "" {
		const words = "The host ended or stopped answering after the plugin's tools were called with made-up arguments: %s"
		assertions = append(assertions, report.Note("call.suspect", words, madeUp.Ended))
	}
	return assertions
}

func judgeMadeUp(tool string, calls []evidence.MadeUpCall) []report.Assertion {
	id := "call." + tool
	find := func(matches func(dsh.ToolResult) bool) (call evidence.MadeUpCall, found bool) {
		at := slices.IndexFunc(calls, func(call evidence.MadeUpCall) bool { return matches(*call.Result) })
		if at < 0 {
			return call, false
		}
		return calls[at], true
	}
	shown := func(call evidence.MadeUpCall) string { return text.Clip(string(call.Arguments), 300) }
	if call, found := find(dsh.ToolResult.Defective); found && call.Result.Malformed {
		const words = "Tool %s is broken: called with %s, its output.render gives no list of blocks such as [{type: 'text', text}]"
		return one(report.Fail(id, words, tool, shown(call)))
	} else if found {
		return one(report.Fail(id, "Tool %s is broken: called with %s, it gives: %s", tool, shown(call), call.Result.Text))
	}
	if call, found := find(func(result dsh.ToolResult) bool { return result.IsError && missingCode().MatchString(result.Text) }); found {
		return one(report.Note("call.suspect", "Tool %s may be broken: called with %s, it gives: %s", tool, shown(call), call.Result.Text))
	}
	if call, found := find(func(result dsh.ToolResult) bool { return !result.IsError }); found {
		return one(report.Pass(id, "Tool %s answers a call with %s", tool, shown(call)))
	}
	if len(calls) > 0 {
		return one(report.Pass(id, "Tool %s refuses made-up arguments, so its output was not seen: %s", tool, calls[0].Result.Text))
	}
	return nil
}

func callsSkipped(v View) (notes []report.Assertion) {
	const id = "call.skipped"
	if tools := v.Use.MadeUp.Withheld; tools != nil {
		const words = "A call could reach beyond the sandbox in this run, so none was made up for %s; a scenario can call them"
		notes = append(notes, report.Note(id, words, List(tools)))
	}
	if tools := v.Use.MadeUp.Unmade; tools != nil {
		notes = append(notes, report.Note(id, "No arguments could be made from the schema of %s; a scenario can give some", List(tools)))
	}
	return notes
}
