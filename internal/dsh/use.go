package dsh

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
)

// What every profile that has the feature calls it.
const (
	SubagentTool   = "subagent"
	CompactCommand = "/compact"
)

// SubagentArguments are those of a call that waits for the subagent.
func SubagentArguments(tool model.Tool, prompt string) map[string]any {
	const background = "run_in_background"
	var schema struct{ Properties map[string]any }
	arguments := map[string]any{"description": "Look around", "prompt": prompt}
	if json.Unmarshal(tool.Parameters, &schema) == nil && schema.Properties[background] != nil {
		arguments[background] = false
	}
	return arguments
}

// Menu is the list of slash commands, as the web page gets it.
type Menu struct {
	Status   int      `json:"status,omitempty"`
	Error    string   `json:"error,omitempty"`
	Commands []string `json:"commands,omitempty"`
}

// Absent says whether nothing serves the list.
func (m Menu) Absent() bool {
	return m.Status == http.StatusNotFound || m.Status == http.StatusMethodNotAllowed
}

// MenuPath is where the page posts a MenuRequest.
const MenuPath = "/api/" + menuMethod

const menuMethod = "commands/list"

// MenuRequest asks for a session's slash commands.
func MenuRequest(session string) []byte {
	payload := params{"args": params{"agentId": session}}
	body, _ := json.Marshal(params{"type": "client-request", "rpcId": "cordon-menu", "method": menuMethod, "payload": payload})
	return body
}

// ParseMenu reads the answer.
func ParseMenu(status int, body []byte) Menu {
	var answer struct {
		Result struct {
			OK    bool
			Value []struct{ Name string }
			Error struct{ Message string }
		}
	}
	menu := Menu{Status: status}
	if err := json.Unmarshal(body, &answer); err != nil || !answer.Result.OK {
		if menu.Error = answer.Result.Error.Message; menu.Error == "" {
			menu.Error = say.Sprintf("status %d: %s", status, text.Clip(text.Line(string(body)), 200))
		}
	}
	for _, command := range answer.Result.Value {
		menu.Commands = append(menu.Commands, command.Name)
	}
	return menu
}

// Unknown says whether the agent has no such tool.
func (r ToolResult) Unknown() bool { return r.Code == "UNKNOWN_TOOL" }

var uninjected = lazy.Regexp(`cannot get (property "[^"]+" without inject|required service "[^"]+" in inactive context)`)

// Defective says whether the host threw the tool's output away, or refused it a service. No input or set-up excuses either.
func (r ToolResult) Defective() bool {
	return r.Malformed || r.IsError && (r.Code == "INVALID_TOOL_OUTPUT" || uninjected().MatchString(r.Text))
}

// SummaryTooLong says whether a compaction failed only because there was too little to save.
func SummaryTooLong(cause string) bool { return strings.Contains(cause, "summary is not smaller") }

// Section is a named part of the system prompt.
type Section struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// PromptAtAnotherTime returns the sections that a session's next request would have, were the clock some minutes off.
func (p *Probe) PromptAtAnotherTime(ctx context.Context, session string) ([]Section, error) {
	return ask[[]Section](ctx, p, "promptAtAnotherTime", params{"session": session})
}

// Switch turns rows off or on again, as the host does when the user edits a patch, and returns when the tree has settled.
func (p *Probe) Switch(ctx context.Context, rows []string, on bool) error {
	return tell(ctx, p, "switch", params{"rows": rows, "on": on})
}
