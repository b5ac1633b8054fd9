// Package scenario reads dsh-testkit.yaml: what to test, and what to expect of it.
package scenario

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"github.com/dsh-cordon/cordon/internal/dsh/page"
)

// FileName is the scenario that is read when no other is named.
const FileName = "dsh-testkit.yaml"

// Scenario has the shape of schemas/scenario-v1.json, which describes each field.
type Scenario struct {
	SchemaVersion int    `json:"schemaVersion"`
	Name          string `json:"name"`
	Subject       struct {
		Source     string `json:"source"`
		UpdateFrom string `json:"updateFrom,omitempty"`
		Pack       string `json:"pack,omitempty"`
	} `json:"subject"`
	DSH      Host                       `json:"dsh"`
	Suite    string                     `json:"suite"`
	Profile  string                     `json:"profile"`
	With     []string                   `json:"with,omitempty"`
	Config   map[string]json.RawMessage `json:"config,omitempty"`
	Expect   Expect                     `json:"expect"`
	Exercise []Call                     `json:"exercise,omitempty"`
	Turns    []Turn                     `json:"turns,omitempty"`
	Commands []Command                  `json:"commands,omitempty"`
	HTTP     HTTP                       `json:"http,omitzero"`
	Browser  page.Script                `json:"browser,omitzero"`
	Allow    Allow                      `json:"allow,omitzero"`
	Recovery struct {
		OnBootFailure string `json:"onBootFailure"`
	} `json:"recovery"`
	Observers map[string]string `json:"observers"`
	Timeouts  Timeouts          `json:"timeouts"`
}

// Host names the DSH to test on.
type Host struct {
	// Version is the host of one test. Read sets it to the first of Versions.
	Version string `json:"version,omitempty"`
	// Versions is all that the file names.
	Versions []string `json:"-"`
}

// UnmarshalJSON takes one version or a list.
func (h *Host) UnmarshalJSON(data []byte) error {
	var written struct{ Version any }
	if err := json.Unmarshal(data, &written); err != nil || written.Version == nil {
		return err
	}
	listed, isList := written.Version.([]any)
	if !isList {
		listed = []any{written.Version}
	}
	for _, version := range listed {
		h.Versions = append(h.Versions, fmt.Sprint(version))
		h.Version = h.Versions[0]
	}
	return nil
}

// Expect is what the plugin must bring.
type Expect struct {
	Boot     string   `json:"boot"`
	Rows     []string `json:"rows,omitempty"`
	Services []string `json:"services,omitempty"`
	Tools    []string `json:"tools,omitempty"`
	Skills   []string `json:"skills,omitempty"`
}

// Call is a tool call and what it must give.
type Call struct {
	Tool      string          `json:"tool"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
	Expect    Result          `json:"expect,omitzero"`
	Timeout   Millis          `json:"timeoutMs,omitempty"`
}

// Result is what a call must give. Error is true, or a part of the message, where it must fail.
type Result struct {
	Equals   json.RawMessage `json:"equals,omitempty"`
	Contains string          `json:"contains,omitempty"`
	Matches  string          `json:"matches,omitempty"`
	Error    any             `json:"error,omitempty"`
}

// Turn is a scripted agent turn.
type Turn struct {
	Prompt string `json:"prompt"`
	Calls  []Call `json:"calls,omitempty"`
	Reply  string `json:"reply,omitempty"`
	Expect struct {
		Sent    []string `json:"sent,omitempty"`
		NotSent []string `json:"notSent,omitempty"`
	} `json:"expect,omitzero"`
	Timeout Millis `json:"timeoutMs,omitempty"`
}

// Command is a slash command and what it must give.
type Command struct {
	Run     string `json:"run"`
	Expect  Result `json:"expect,omitzero"`
	Timeout Millis `json:"timeoutMs,omitempty"`
}

// HTTP holds the requests to the host's web server.
type HTTP struct {
	Routes []Route `json:"routes"`
}

// Route is a request and the answer that it must get.
type Route struct {
	ID     string `json:"id"`
	Method string `json:"method,omitempty"`
	Path   string `json:"path"`
	Expect struct {
		Status int `json:"status,omitempty"`
		// JSON maps the dotted path of a field to its value.
		JSON map[string]any `json:"json,omitempty"`
	} `json:"expect,omitzero"`
}

// Status is the one that the answer must have.
func (r Route) Status() int { return cmp.Or(r.Expect.Status, 200) }

// Allow declares what is intended.
type Allow struct {
	Files []string `json:"files,omitempty"`
	Rows  []string `json:"rows,omitempty"`
	Hosts []string `json:"hosts,omitempty"`
}

// Millis is a time in milliseconds.
type Millis int

// Duration converts it.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// Timeouts holds the limits and the windows for late errors.
type Timeouts struct {
	Install   Millis `json:"installMs"`
	Boot      Millis `json:"bootMs"`
	Cleanup   Millis `json:"cleanupMs"`
	LateError Millis `json:"lateErrorMs"`
	PageWatch Millis `json:"pageWatchMs"`
	Overall   Millis `json:"overallMs,omitempty"`
}

// Default is the scenario of a plugin that has none.
func Default() Scenario {
	s := Scenario{
		SchemaVersion: 1, Name: "dsh-plugin-quick", Suite: "quick", Profile: "web", Expect: Expect{Boot: "success"},
		Observers: map[string]string{
			"filesystem": "required", "process": "preferred", "ports": "preferred", "network": "off", "canary": "preferred",
		},
		Timeouts: Timeouts{Install: 300_000, Boot: 30_000, Cleanup: 30_000, LateError: 2000, PageWatch: 1000},
	}
	s.Subject.Source, s.Recovery.OnBootFailure = ".", "remove-plugin"
	return s
}

// Requires says whether an observer is required.
func (s Scenario) Requires(observer string) bool { return s.Observers[observer] == "required" }
