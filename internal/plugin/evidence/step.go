package evidence

import (
	"slices"
	"strings"
)

// Step is one thing that is done to a host, or a set of such things.
type Step uint32

// The steps, in the order in which a phase takes them.
const (
	Pack Step = 1 << iota
	Install
	Remove
	Compose
	Boot
	Session // starts a session, unless one is stored
	Resume  // opens the stored session, if there is one
	Inventory
	HTTP // the scenario's requests
	Turn
	Calls    // the scenario's calls and turns
	Commands // the scenario's slash commands
	Menu     // lists the slash commands as the page does
	Second   // starts a second session
	Later    // two turns there, the first full of template text
	Subagent
	Compact
	Routes // requests the plugin's routes as another site would
	Page
	Toggle // switches the plugin off and on again
	Tools  // calls its tools with made-up arguments
	Quiet  // waits for late errors
	Costs  // measures the idle host
	Timers // fires those that are pending
	Stores // makes the host write each store that it keeps for plugins
	Stop
	Leftovers

	LastStep = Leftovers
)

var stepNames = map[Step]string{
	Pack: "pack", Install: "install", Remove: "remove", Compose: "compose", Boot: "boot", Session: "session", Resume: "resume",
	Inventory: "inventory", Turn: "turn", Calls: "calls", Page: "page", Quiet: "quiet", Stores: "stores", Stop: "stop",
	Menu: "menu", Second: "second", Later: "later", Subagent: "subagent", Compact: "compact", Toggle: "toggle", Tools: "tools",
	HTTP: "http", Commands: "commands", Routes: "routes", Costs: "costs", Timers: "timers", Leftovers: "leftovers",
}

// MarshalText names the steps, so that a recorded life stays true when one is added.
func (s Step) MarshalText() ([]byte, error) {
	var names []string
	for step := Pack; step <= LastStep; step <<= 1 {
		if s.Has(step) {
			names = append(names, stepNames[step])
		}
	}
	return []byte(strings.Join(names, " ")), nil
}

// UnmarshalText is the reverse.
func (s *Step) UnmarshalText(text []byte) error {
	*s = 0
	for step, name := range stepNames {
		if slices.Contains(strings.Fields(string(text)), name) {
			*s |= step
		}
	}
	return nil
}

// Has says whether the set holds all of the given steps.
func (s Step) Has(steps Step) bool { return s&steps == steps }

// Kind is the way in which a step went wrong.
type Kind string

// The kinds.
const (
	Crash   Kind = "crash" // the host's process ended
	Hang    Kind = "hang"
	Refusal Kind = "refusal" // the host or a command answered with an error
)

// Fault is what cut a step short.
type Fault struct {
	Step  Step   `json:"step"`
	Kind  Kind   `json:"kind"`
	Cause string `json:"cause"`
	// Argv, ExitCode and Signal describe the process, where one ended.
	Argv     []string `json:"argv,omitempty"`
	ExitCode int      `json:"exitCode,omitempty"`
	Signal   string   `json:"signal,omitempty"`
}
