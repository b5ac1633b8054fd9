package check

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

func completedTurn(tool string) *evidence.AgentTurn {
	turn := &evidence.AgentTurn{Turn: dsh.Turn{End: "completed"}, Tool: tool}
	if tool != "" {
		turn.Results = []dsh.ToolResult{{Tool: tool}}
	}
	return turn
}

// usedCase has gone through every step of everyday use and of rough handling, and so has its control.
func usedCase() Case {
	c := newCase()
	for _, life := range []*evidence.Life{c.Control, c.Seen} {
		first := firstOf(life)
		first.Ran |= evidence.Menu | evidence.Second | evidence.Later | evidence.Subagent | evidence.Compact
		first.Use = evidence.Use{
			Menu:   dsh.Menu{Status: 200, Commands: []string{"compact"}},
			Braces: completedTurn("read"), Later: completedTurn(""), Subagent: completedTurn(dsh.SubagentTool),
			Compaction: evidence.Compaction{CommandResult: dsh.CommandResult{Known: true}, Summarized: true, Next: completedTurn("")},
		}
		first.Use.Subagent.Children = []dsh.Turn{completedTurn("read").Turn}
		life.Phase(evidence.Restart).Ran |= evidence.Toggle | evidence.Tools
	}
	c.Seen.Phase(evidence.Restart).Use.Toggled = evidence.Toggled{Rows: []dsh.LiveRow{{ID: "own", State: "active"}}, Turn: completedTurn("read")}
	return c
}

func TestEverydayUse(t *testing.T) {
	type use = *evidence.Use
	childCall := func(result dsh.ToolResult) func(use) {
		return func(u use) { result.Tool, result.IsError = "read", true; u.Subagent.Children[0].Results[0] = result }
	}
	childEnds := func(end, cause string) func(use) {
		return func(u use) {
			u.Subagent.Results[0].IsError, u.Subagent.Children[0] = true, dsh.Turn{End: end, Error: cause}
		}
	}
	compaction := func(summarized bool, cause string) func(use) {
		return func(u use) {
			result := dsh.CommandResult{Known: true, IsError: true, Text: "No summary.", Cause: cause}
			u.Compaction = evidence.Compaction{CommandResult: result, Summarized: summarized}
		}
	}
	for name, test := range map[string]struct {
		change func(use)
		want   string
	}{
		"nothing wrong":                {func(use) {}, ""},
		"a menu that is gone":          {func(u use) { u.Menu = dsh.ParseMenu(404, []byte("not found")) }, "slash.list"},
		"a menu that is empty":         {func(u use) { u.Menu = dsh.ParseMenu(200, []byte(`{"result": {"ok": true, "value": []}}`)) }, "slash.list"},
		"a menu that is an error":      {func(u use) { u.Menu = dsh.ParseMenu(200, []byte(`{"result": {"ok": false}}`)) }, "slash.list"},
		"a later turn that fails":      {func(u use) { u.Later.End = "error" }, "turn.later"},
		"a prompt that a filter stops": {func(u use) { u.Braces.End, u.Later = "blocked", nil }, "note.use.refused"},
		"a subagent that can't start":  {func(u use) { u.Subagent.Results[0].IsError, u.Subagent.Children = true, nil }, "subagent.run"},
		"subagents forbidden": {func(u use) {
			u.Subagent.Results[0] = dsh.ToolResult{Tool: dsh.SubagentTool, IsError: true, Declined: true}
		}, ""},
		"a subagent's turn that fails":    {childEnds("error", "x is not iterable"), "subagent.run"},
		"a subagent on another provider":  {childEnds("error", "no API key for provider other"), "note.use.refused"},
		"a bug that mentions a key":       {childEnds("error", "Cannot read properties of undefined (reading 'apiKey')"), "subagent.run"},
		"a subagent's call that breaks":   {childCall(dsh.ToolResult{Text: "boom"}), "subagent.run"},
		"a subagent's call denied":        {childCall(dsh.ToolResult{Declined: true}), ""},
		"a tool hidden from subagents":    {childCall(dsh.ToolResult{Code: "UNKNOWN_TOOL"}), ""},
		"a summary never asked for":       {compaction(false, "bad message"), "session.compact"},
		"a bug after the summary":         {compaction(true, "blocks.map is not a function"), "session.compact"},
		"a summary in the wrong format":   {compaction(true, "the summary has no heading"), "note.use.refused"},
		"a network that was never tried":  {compaction(false, "fetch failed"), "session.compact"},
		"a compaction that is refused":    {compaction(false, ""), "note.use.refused"},
		"a turn that fails after it":      {func(u use) { u.Compaction.Next.End = "error" }, "session.compact"},
		"a plugin that replaces /compact": {func(u use) { u.Compaction = evidence.Compaction{} }, ""},
		"a prompt that changes":           {func(u use) { u.PromptChanges = []evidence.PromptChange{{Section: "clock"}} }, "note.prompt.changes"},
	} {
		c := usedCase()
		if test.change(&firstOf(c.Seen).Use); shown(c) != test.want {
			t.Errorf("%s: %q", name, shown(c))
		}
	}
}

func TestTheNetworkExcusesOnlyWithAnAttempt(t *testing.T) {
	c := usedCase()
	first := firstOf(c.Seen)
	first.Use.Compaction = evidence.Compaction{CommandResult: dsh.CommandResult{Known: true, IsError: true, Cause: "fetch failed"}}
	first.Traces.Attempts = []evidence.Attempt{{Step: evidence.Compact, Attempt: wire.Attempt{Host: "summaries.invalid"}}}
	if got := shown(c); got != "note.use.refused note.network.attempt" {
		t.Error(got)
	}
}

func TestOnlyWhatWouldFailAgainBlocksTheRestart(t *testing.T) {
	c := usedCase()
	firstOf(c.Seen).Traces.Processes = []wire.Process{{Command: "daemon"}}
	if found := Judge(c); !found.Failed() || found.BlockRestart() {
		t.Error(shown(c))
	}
	if firstOf(c.Seen).Use.Later.End = "error"; !Judge(c).BlockRestart() {
		t.Error(shown(c))
	}
}

func TestWhatTheHostLacksIsNamedAndNeverFails(t *testing.T) {
	c := usedCase()
	for _, life := range []*evidence.Life{c.Control, c.Seen} {
		use := &firstOf(life).Use
		use.Menu, use.Subagent, use.Compaction = dsh.ParseMenu(404, nil), nil, evidence.Compaction{}
		use.PromptChanges = []evidence.PromptChange{{Section: "the host's clock"}}
	}
	if got := shown(c); got != strings.TrimSpace(strings.Repeat("note.use.skipped ", 3)) || Judge(c).Strictly().Failed() {
		t.Error(got)
	}
}

func TestAStepThatTheControlFailsDoesNotCount(t *testing.T) {
	control := usedCase().Control
	use := &firstOf(control).Use
	use.Compaction.IsError, use.Menu.Error, use.Later.End = true, "broken", "error"
	control.Phase(evidence.Restart).Faults = []*evidence.Fault{{Step: evidence.Toggle, Kind: evidence.Refusal}}
	unable, broken := Limits(control)
	for _, step := range []evidence.Step{evidence.Compact, evidence.Menu, evidence.Later, evidence.Toggle} {
		if unable[step] == "" || len(unable) != 4 || broken != nil {
			t.Fatal(unable, broken)
		}
	}
	if failed := FailedExtras(control); !maps.Equal(failed, unable) {
		t.Error(failed)
	}
	c := newCase()
	if firstOf(c.Seen).Unable = unable; strings.Count(shown(c), "note.use.skipped") != 4 || strings.Contains(shown(c), "?") || Judge(c).Strictly().Failed() {
		t.Error(shown(c))
	}
	firstOf(control).Ran &^= evidence.Subagent
	firstOf(control).Faults = []*evidence.Fault{{Step: evidence.Subagent, Kind: evidence.Crash}}
	if FailedExtras(control)[evidence.Subagent] == "" {
		t.Error("a step that ends the host is not among the failed")
	}
}

func TestRoughHandling(t *testing.T) {
	type use = *evidence.Use
	gives := func(results ...*dsh.ToolResult) func(use) {
		return func(u use) {
			for _, result := range results {
				u.MadeUp.Calls = append(u.MadeUp.Calls, evidence.MadeUpCall{Tool: "own", Arguments: json.RawMessage("{}"), Result: result})
			}
		}
	}
	throws := func(message string) *dsh.ToolResult { return &dsh.ToolResult{IsError: true, Text: message} }
	for name, test := range map[string]struct {
		change func(use)
		want   string
	}{
		"a row that stays off":       {func(u use) { u.Toggled.Rows[0].State = "failed" }, "toggle.restored"},
		"a part that stays off":      {func(u use) { u.Toggled.Rows[0].Error = "duplicate route" }, "toggle.restored"},
		"a tool that is lost":        {func(u use) { u.Toggled.Lost = []string{"own"} }, "toggle.restored"},
		"a hook that is left":        {func(u use) { u.Toggled.Turn.Results[0].IsError = true }, "toggle.restored"},
		"refusals and a wait":        {gives(throws("Invalid URL"), throws("Cannot read properties of null"), nil), ""},
		"one bad output among good":  {gives(&dsh.ToolResult{}, &dsh.ToolResult{IsError: true, Code: "INVALID_TOOL_OUTPUT"}), "call.own"},
		"a render of plain text":     {gives(&dsh.ToolResult{Malformed: true}), "call.own"},
		"a service never injected":   {gives(throws(`cannot get property "fs" without inject`)), "call.own"},
		"a search that finds those":  {gives(&dsh.ToolResult{Text: `cannot get property "fs" without inject`}), ""},
		"a package that is optional": {gives(throws("Cannot find package 'playwright'")), "note.call.suspect"},
		"an open network":            {func(u use) { u.MadeUp.Withheld = []string{"own"} }, "note.call.skipped"},
	} {
		c := usedCase()
		if test.change(&c.Seen.Phase(evidence.Restart).Use); shown(c) != test.want {
			t.Errorf("%s: %q", name, shown(c))
		}
	}
}

func TestPartsLeaveOutWhatIsTheHosts(t *testing.T) {
	c := usedCase()
	first := firstOf(c.Seen)
	first.Tree.Rows = append(first.Tree.Rows, dsh.Row{ID: "skills", Name: dsh.Scope + "dsh-skill-filesystem"})
	first.Inventory.Tools = []model.Tool{{Name: "own"}, {Name: "mcp__server__delete"}, {Name: "bash"}}
	if parts := c.Now().Parts(); !slices.Equal(parts.Rows, []string{"own"}) || !slices.Equal(parts.Tools, []string{"own"}) {
		t.Error(parts)
	}
	first.Tree.Rows[0].Fields = map[string]string{"disabled": "true"}
	if parts := c.Now().Parts(); len(parts.Rows) > 0 {
		t.Errorf("%s stands in for a row of the host", parts)
	}
}
