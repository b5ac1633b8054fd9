// Package evidence is what was seen of a host, as plain data. Package trial gathers it, and package check judges it.
package evidence

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Life is all that was seen in one disposable DSH. A control is a Life too.
type Life struct {
	Profile string   `json:"profile"`
	Phases  []*Phase `json:"phases"`
	Files   Files    `json:"files,omitzero"`
	// Blind maps each observer that this sandbox lacks to the reason.
	Blind map[string]string `json:"blind,omitempty"`
	// Ended is set once nothing more will be seen.
	Ended bool `json:"ended,omitempty"`
}

// Name names a phase.
type Name string

// The phases. Each has at most one host process.
const (
	Packing       Name = "package"
	First         Name = "first"
	Restart       Name = "restart" // on the data that the plugin wrote
	Update        Name = "update"
	UpdateRestart Name = "update.restart"
	Reboot        Name = "reboot"  // the uninstall, and the boot after it
	Recover       Name = "recover" // the same, after a failure
)

// Phase is one part of a life. A field holds something only if its step ran.
type Phase struct {
	Name Name `json:"name"`
	// Ran holds the steps that came to an end, good or bad. A crash leaves its step out, unless that is the boot.
	Ran Step `json:"ran"`
	// Waived holds the steps that the user left out, and Unable says why others can't be made here.
	Waived Step            `json:"waived,omitempty"`
	Unable map[Step]string `json:"unable,omitempty"`
	Faults []*Fault        `json:"faults,omitempty"`

	Package      Package      `json:"package,omitzero"`
	Installation Installation `json:"installation,omitzero"`
	Removal      Removal      `json:"removal,omitzero"`
	Tree         Tree         `json:"tree,omitzero"`
	Host         Host         `json:"host,omitzero"`
	// Inventory is taken once the session is open, and Later after the wait for late errors.
	Inventory dsh.Inventory `json:"inventory,omitzero"`
	Later     dsh.Inventory `json:"later,omitzero"`
	Turn      AgentTurn     `json:"turn,omitzero"`
	// Calls and Turns follow the scenario's, as far as the host lived.
	Calls    []Call      `json:"calls,omitempty"`
	Turns    []AgentTurn `json:"turns,omitempty"`
	Use      Use         `json:"use,omitzero"`
	Scripted Scripted    `json:"scripted,omitzero"`
	Routes   Routed      `json:"routes,omitzero"`
	Costs    Cost        `json:"costs,omitzero"`
	// Page is nil where the host serves none, or NoBrowser says why none could be loaded.
	Page      *page.Facts  `json:"page,omitempty"`
	NoBrowser string       `json:"noBrowser,omitempty"`
	Shutdown  dsh.Shutdown `json:"shutdown,omitzero"`
	Traces    Traces       `json:"traces,omitzero"`
}

// Installation is what `dsh plugin add` did.
type Installation struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	// Found is the version that the profile has afterwards.
	Found         string      `json:"found"`
	ByteOrderMark bool        `json:"byteOrderMark,omitempty"`
	Profile       dsh.Profile `json:"profile"`
	SkippedBuilds string      `json:"skippedBuilds,omitempty"`
	// HostCopies are the host's packages that the profile holds too.
	HostCopies []string `json:"hostCopies,omitempty"`
}

// Removal is the profile without the plugin.
type Removal struct {
	Profile     dsh.Profile `json:"profile"`
	PackageLeft bool        `json:"packageLeft,omitempty"`
	// Stays is set where nothing was taken out.
	Stays bool `json:"stays,omitempty"`
}

// Tree is the composed tree.
type Tree struct {
	Rows   []dsh.Row `json:"rows"`
	Stderr string    `json:"stderr,omitempty"`
	Text   string    `json:"-"`
}

// Host is a host that has booted.
type Host struct {
	Took time.Duration `json:"took"`
	Web  bool          `json:"web,omitempty"`
	// Index is the digest of the page that it serves.
	Index string `json:"index,omitempty"`
	// Warning is what it printed where an older host would have stopped.
	Warning string `json:"warning,omitempty"`
}

// AgentTurn is a turn, and what the model got during it.
type AgentTurn struct {
	dsh.Turn
	// Tool is the built-in one that the model was to call, if any.
	Tool     string `json:"tool,omitempty"`
	Requests int    `json:"requests"`
	// Tokens is an estimate for the whole of the first request.
	Tokens int `json:"tokens,omitempty"`
	// Offered names the tools of the first request, and Refused says why a model API would refuse one.
	Offered []string `json:"offered,omitempty"`
	Refused string   `json:"refused,omitempty"`
	// Sent is the text of each request of a scripted turn, and Messages those of the last request.
	Sent     []string        `json:"sent,omitempty"`
	Messages []model.Message `json:"-"`
	Fault    *Fault          `json:"fault,omitempty"`
}

// Completed says whether the turn came to its ordinary end.
func (t AgentTurn) Completed() bool { return t.End == "completed" && t.Refused == "" }

// Call is one of the scenario's tool calls. Turn is nil if it was made directly.
type Call struct {
	Missing bool            `json:"missing,omitempty"`
	Turn    *AgentTurn      `json:"turn,omitempty"`
	Result  *dsh.ToolResult `json:"result,omitempty"`
	Fault   *Fault          `json:"fault,omitempty"`
}

// Traces are what was done on the side.
type Traces struct {
	// Processes are those that outlived the host.
	Processes []wire.Process `json:"processes,omitempty"`
	Attempts  []Attempt      `json:"attempts,omitempty"`
	// Local are the connections that the host tried to make to ports of its own machine.
	Local  []wire.Attempt `json:"local,omitempty"`
	Logged []string       `json:"logged,omitempty"`
	Leaks  []steplog.Leak `json:"leaks,omitempty"`
}

// Attempt is an attempt to reach the network.
type Attempt struct {
	Step Step `json:"step"`
	wire.Attempt
}

// Files holds the watched folders: home, dsh-home, workspace and tmp.
type Files struct {
	Start     fstree.Snapshot `json:"start"`
	Installed fstree.Snapshot `json:"installed"`
	End       fstree.Snapshot `json:"end"` // after the uninstall
	// Packages are the changes that a running host made to installed packages, and that outlast the uninstall.
	Packages []fstree.Change `json:"packages,omitempty"`
	// Stores are the paths that the step of that name wrote. End leaves those writes out.
	Stores []string  `json:"stores,omitempty"`
	Patch  UserPatch `json:"patch,omitzero"`
}

// UserPatch is the profile's patch file before the first boot, and after the uninstall.
type UserPatch struct {
	Before []dsh.PatchEntry `json:"before,omitempty"`
	After  []dsh.PatchEntry `json:"after,omitempty"`
}

// Written lists the rows that got a new entry.
func (p UserPatch) Written() (rows []string) {
	for _, entry := range p.After {
		if !slices.Contains(p.Before, entry) {
			rows = append(rows, entry.Row)
		}
	}
	return rows
}

// Phase returns the last phase of a name, or an empty one. The life may be nil.
func (l *Life) Phase(name Name) *Phase {
	if l != nil {
		for _, phase := range slices.Backward(l.Phases) {
			if phase.Name == name {
				return phase
			}
		}
	}
	return &Phase{}
}

// Clone returns a life that can go on by itself.
func (l *Life) Clone() *Life {
	var clone Life
	data, _ := json.Marshal(l)
	_ = json.Unmarshal(data, &clone)
	return &clone
}

// Gather joins a list from each phase of a life, which may be nil.
func Gather[T any](l *Life, list func(*Phase) []T) (all []T) {
	if l != nil {
		for _, phase := range l.Phases {
			all = append(all, list(phase)...)
		}
	}
	return all
}

// FaultIn returns the first fault in any of the steps, or nil.
func (p *Phase) FaultIn(steps Step) *Fault {
	for _, fault := range p.Faults {
		if steps&fault.Step != 0 {
			return fault
		}
	}
	return nil
}

// Crashed returns the fault with which the host's process ended, or nil.
func (p *Phase) Crashed() *Fault {
	if at := slices.IndexFunc(p.Faults, func(fault *Fault) bool { return fault.Kind == Crash }); at >= 0 {
		return p.Faults[at]
	}
	return nil
}

// Did says whether all the steps ran with no fault.
func (p *Phase) Did(steps Step) bool { return p.Ran.Has(steps) && p.FaultIn(steps) == nil }

// Offers is the last inventory that was taken.
func (p *Phase) Offers() dsh.Inventory {
	if p.Later.Rows != nil {
		return p.Later
	}
	return p.Inventory
}
