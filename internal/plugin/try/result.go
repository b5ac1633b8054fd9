package try

import (
	"time"

	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
	"github.com/dsh-cordon/cordon/internal/plugin/try/repair"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// formatVersion is the schemaVersion of a Result.
const formatVersion = 1

// Options says what to copy and how to run it.
type Options struct {
	// Home is the user's DSH_HOME, and HomeNamed whether the variable says so.
	Home      string
	HomeNamed bool
	Profile   string
	DSH       string // an exact version, or an installed dsh
	Runner    tools.RunnerChoice
	// AllowHosts are reachable from the copy.
	AllowHosts egress.Hosts
	NoBrowser  bool
	// Limit bounds a boot, a turn and a page load, each.
	Limit time.Duration
	// Progress, if set, is told of each run of the copy as it ends.
	Progress func(Run)
	// Passed, if set, is called for a plugin that has passed, while the tarball that was tested is still there.
	Passed func(result *Result, tested *source.Package) error

	// afresh keeps a control from being taken from memory.
	afresh bool
}

// Run is one life of the copy.
type Run struct {
	Number int
	With   string // what was left on
	Failed bool
	Took   time.Duration
}

// Remedy is how to take a part out: an edit in words, or a command, or both.
type Remedy struct {
	profile.Part
	Fix     string `json:"fix"`
	Command string `json:"command,omitempty"`
}

// Culprit is a part that breaks the profile, alone or with others.
type Culprit struct {
	Remedy
	// Set numbers the faults from 1. Culprits of one set fail only together.
	Set   int          `json:"set"`
	Stage bisect.Stage `json:"stage"`
	// ID is that of the finding, as `cordon test` has it.
	ID    string `json:"id"`
	Cause string `json:"cause"`
	// Needs is what has to be there for the failure to show, and is not at fault.
	Needs []profile.Part `json:"needs,omitempty"`
	// Dependents stop working once the culprit is gone.
	Dependents []Remedy `json:"dependents,omitempty"`
	Flaky      bool     `json:"flaky,omitempty"`
	// SilentlyOff is set for a plugin that the host starts without, as newer hosts do. Cause is then the host's reason.
	SilentlyOff bool `json:"silentlyOff,omitempty"`
	// AlreadyBroken says, of an upgrade, that it fails on the installed host too.
	AlreadyBroken bool `json:"alreadyBroken,omitempty"`
}

// Untestable is a part that fails in the copy for want of something that only the original has.
type Untestable struct {
	profile.Part
	Reason string `json:"reason"`
	Cause  string `json:"cause,omitempty"`
}

// Plugin is the plugin under trial, and what it was seen to do.
type Plugin struct {
	Name     string              `json:"name"`
	Version  string              `json:"version"`
	Digest   string              `json:"digest"`
	Replaces string              `json:"replaces,omitempty"` // the installed version
	Adds     check.Additions     `json:"adds"`
	Changes  []string            `json:"changes"`
	Writes   []report.FileChange `json:"writes"`
	Reaches  []string            `json:"reaches"`
	Clashes  []Clash             `json:"clashes"`
	// Cost is what it adds to the control, if that was measured.
	Cost *check.Costs `json:"cost,omitempty"`
	// Unobserved names the lists that may lack something, as it could not be seen here: "writes", "reaches".
	Unobserved []string `json:"unobserved,omitempty"`
	// NeedsDSH is the range that it declares, if it failed on a host outside that.
	NeedsDSH string `json:"needsDsh,omitempty"`
	// Finished says whether its run came to the end. If not, the lists above are incomplete.
	Finished bool `json:"finished"`
	// Command installs exactly what was tested. It is empty for a plugin that failed.
	Command string `json:"command,omitempty"`
	// Added says that `try --add` has installed it.
	Added bool `json:"added,omitempty"`
}

// Clash is a fault that lies between the plugin under trial and what is installed.
type Clash struct {
	With  []profile.Part `json:"with"`
	Cause string         `json:"cause"`
}

// Result is the outcome of either command.
type Result struct {
	SchemaVersion int            `json:"schemaVersion"`
	Verdict       report.Verdict `json:"verdict"`
	Profile       string         `json:"profile"`
	DSH           string         `json:"dsh"`
	// InstalledDSH is the host that an upgrade was compared to.
	InstalledDSH string `json:"installedDsh,omitempty"`
	Isolation    string `json:"isolation"`
	Boots        int    `json:"boots"`
	// Checked lists the stages that ran.
	Checked    []bisect.Stage     `json:"checked"`
	Plugins    []profile.Part     `json:"plugins"`
	Culprits   []Culprit          `json:"culprits"`
	Untestable []Untestable       `json:"untestable"`
	Plugin     *Plugin            `json:"plugin,omitempty"`
	Findings   []report.Assertion `json:"findings"`
	// Fix is set for `bisect --fix`, and changes are then those that would switch the culprits off.
	Fix     *Fixed `json:"fix,omitempty"`
	changes []repair.Change
}

func newResult(options Options) *Result {
	return &Result{
		SchemaVersion: formatVersion, Profile: options.Profile,
		Checked: []bisect.Stage{}, Plugins: []profile.Part{}, Culprits: []Culprit{}, Untestable: []Untestable{}, Findings: []report.Assertion{},
	}
}

// incomplete says whether a check could not be made, or a part of the profile was left out.
func (r *Result) incomplete() bool { return r.has(report.StatusUnsupported) || len(r.Untestable) > 0 }

func (r *Result) has(status report.Status) bool {
	for _, finding := range r.Findings {
		if finding.Status == status {
			return true
		}
	}
	return false
}
