package evidence

import (
	"encoding/json"
	"slices"

	"github.com/dsh-cordon/cordon/internal/dsh"
)

// Use is what happened when the host was used as people use it, with no scenario. A turn that is nil did not run.
type Use struct {
	Menu dsh.Menu `json:"menu,omitzero"`
	// Braces is a turn that is full of template text, and Later the next in its session.
	Braces   *AgentTurn `json:"braces,omitempty"`
	Later    *AgentTurn `json:"later,omitempty"`
	Subagent *AgentTurn `json:"subagent,omitempty"`

	Compaction    Compaction     `json:"compaction,omitzero"`
	PromptChanges []PromptChange `json:"promptChanges,omitempty"`
	Toggled       Toggled        `json:"toggled,omitzero"`
	MadeUp        MadeUp         `json:"madeUp,omitzero"`
}

// Compaction is what /compact did.
type Compaction struct {
	dsh.CommandResult
	// Summarized says that the model was asked for a summary, and gave one.
	Summarized bool       `json:"summarized,omitempty"`
	Next       *AgentTurn `json:"next,omitempty"`
}

// PromptChange is a line of the system prompt that differs between two requests of a session. Section may be unknown.
type PromptChange struct {
	Section string `json:"section,omitempty"`
	Before  string `json:"before"`
	After   string `json:"after"`
}

// Toggled is the state of the plugin once it has been switched off and on again.
type Toggled struct {
	// Rows are those that were switched.
	Rows []dsh.LiveRow `json:"rows,omitempty"`
	// Lost names the tools, services and skills that did not come back.
	Lost []string   `json:"lost,omitempty"`
	Turn *AgentTurn `json:"turn,omitempty"`
}

// Whole says whether all of the plugin has come back.
func (t Toggled) Whole() bool {
	return len(t.Lost) == 0 && !slices.ContainsFunc(t.Rows, func(row dsh.LiveRow) bool { return row.State != "active" || row.Error != "" })
}

// MadeUp holds the calls of the plugin's tools with arguments made from their schemas.
type MadeUp struct {
	Calls []MadeUpCall `json:"calls,omitempty"`
	// Withheld names the tools that were not called, because a call could reach beyond the sandbox.
	Withheld []string `json:"withheld,omitempty"`
	// Unmade names those for whose schema no arguments could be made.
	Unmade []string `json:"unmade,omitempty"`
	// Ended says how the host ended afterwards, where that may be just what a tool is for.
	Ended string `json:"ended,omitempty"`
}

// MadeUpCall is one such call. Result is nil if it did not end in time.
type MadeUpCall struct {
	Tool      string          `json:"tool"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
	Result    *dsh.ToolResult `json:"result,omitempty"`
}
