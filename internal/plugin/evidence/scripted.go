package evidence

import (
	"encoding/json"

	"github.com/dsh-cordon/cordon/internal/dsh"
)

// Scripted follows the scenario's requests and slash commands, as far as the host lived.
type Scripted struct {
	Answers  []Answer          `json:"answers,omitempty"`
	Commands []ScriptedCommand `json:"commands,omitempty"`
}

// Answer is what a request got. Of the body it keeps only the fields that the scenario names.
type Answer struct {
	// Problem says why there is no answer, or none that could be read.
	Problem string `json:"problem,omitempty"`
	Status  int    `json:"status,omitempty"`
	// Fallback is set if the answer is the page that the host gives for any path that it doesn't know.
	Fallback bool                       `json:"fallback,omitempty"`
	NotJSON  string                     `json:"notJSON,omitempty"`
	Fields   map[string]json.RawMessage `json:"fields,omitempty"`
}

// ScriptedCommand is what a slash command gave.
type ScriptedCommand struct {
	dsh.CommandResult
	Fault *Fault `json:"fault,omitempty"`
}
