// Package trial is the one observer: it takes a rig through steps, and writes down what it sees. A command only chooses
// what is installed, what the control is and which steps run.
package trial

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// The steps that commands share.
const (
	// Again is a boot on what the last one stored.
	Again = evidence.Boot | evidence.Resume | evidence.Inventory | evidence.Turn
	// Use is what people do every day beyond a first turn. It is done once in a life.
	Use = evidence.Menu | evidence.Second | evidence.Later | evidence.Subagent | evidence.Compact
	// Rough handles the plugin in ways that leave marks on the host, so it comes in the plugin's last boot, the restart.
	Rough = evidence.Toggle | evidence.Tools
	// Conduct is what a plugin opens and costs. It is seen once in a life, beside the first turn.
	Conduct = evidence.Routes | evidence.Costs
	// End stops the host, and sees what it leaves running.
	End = evidence.Stop | evidence.Leftovers
)

// Plan says how steps are taken. A command may change it between two runs.
type Plan struct {
	// Plugin is what Install adds and Remove takes out. Without one, both only look.
	Plugin Plugin
	// Control, if set, tells which steps this host can take, and how to boot it quickly.
	Control *evidence.Life
	// Scenario has the calls, the turns, the config, the names to wait for and the windows for late errors.
	Scenario scenario.Scenario
	// Own, if set, is what Rough works on, for a life that does not install the plugin itself.
	Own *check.Additions
	// Others are plugins that the control has too. Their late work is waited for in the first boot, and not again in the restart.
	Others []string
	// Limit bounds a boot, a turn and a page load, each. It grows with the machine's load unless it is Exact.
	Limit time.Duration
	Exact bool
	// Waived are the steps that the user has left out.
	Waived evidence.Step
	// Watched records the files. Linked are folders of the rig that hold packages.
	Watched bool
	Linked  []string

	Patches   []dsh.Patch
	Model     *dsh.Selection // nil is the control's default
	Port      int
	LogPrefix string
}

// Trial is a life in the making.
type Trial struct {
	Plan
	Rig  *rig.Rig
	Life *evidence.Life
	// Phase is the last of the life's, and Host its process while that runs.
	Phase *evidence.Phase
	Host  *rig.Running

	// unable says which steps the control limitsOf can't take.
	unable   map[evidence.Step]string
	limitsOf *evidence.Life

	began   bool
	session string // the one that is open
	stored  bool
	prompts map[string]systemPrompt // the last of each session
	// These say what the Rough steps have done to this phase's host. saved is the files from before its boot.
	toggled, third, called bool
	saved                  *rig.Saved
	// packages is the installed files before a host ran on them, and untouched the files before the Stores step.
	packages, untouched fstree.Snapshot
}

// New starts a life, in its first phase. earlier are phases that needed no rig.
func New(r *rig.Rig, plan Plan, earlier ...*evidence.Phase) *Trial {
	blind := map[string]string{"process": r.Abilities.NoProcesses, "ports": r.Abilities.NoProcesses, "network": r.Abilities.NoNetwork}
	maps.DeleteFunc(blind, func(_, why string) bool { return why == "" })
	t := &Trial{Plan: plan, Rig: r, Life: &evidence.Life{Profile: r.Profile, Phases: slices.Clone(earlier), Blind: blind}}
	t.Begin(evidence.First)
	return t
}

// Fork returns a trial that goes on from here in a rig with the same files. No host must have run yet.
func (t *Trial) Fork(r *rig.Rig) *Trial {
	life := t.Life.Clone()
	return &Trial{Plan: t.Plan, Rig: r, Life: life, Phase: life.Phases[len(life.Phases)-1], began: true}
}

// Begin starts the next phase. The last one must have had its End.
func (t *Trial) Begin(name evidence.Name) {
	t.Phase = &evidence.Phase{Name: name}
	t.prompts, t.toggled, t.third, t.called = nil, false, false, false
	t.Life.Phases = append(t.Life.Phases, t.Phase)
}

// Close ends the life, once no process is left to write a log.
func (t *Trial) Close() error {
	err := t.Rig.Logs.Close()
	t.Phase.Traces.Leaks = append(t.Phase.Traces.Leaks, t.Rig.Logs.TakeLeaks()...)
	t.Life.Ended = true
	return err
}

var doers = map[evidence.Step]func(*Trial, context.Context) error{
	evidence.Install: (*Trial).install, evidence.Remove: (*Trial).remove, evidence.Compose: (*Trial).compose,
	evidence.Boot: (*Trial).boot, evidence.Session: (*Trial).openSession, evidence.Resume: (*Trial).openSession,
	evidence.Inventory: (*Trial).inventory, evidence.Turn: (*Trial).harmlessTurn, evidence.Calls: (*Trial).scenarioCalls,
	evidence.Page: (*Trial).visit, evidence.Quiet: (*Trial).quiet, evidence.Stores: (*Trial).touchStores,
	evidence.Routes: (*Trial).requestRoutes, evidence.Costs: (*Trial).measure, evidence.Timers: (*Trial).fireTimers,
	evidence.HTTP: (*Trial).scenarioRequests, evidence.Commands: (*Trial).scenarioCommands,
	evidence.Menu: (*Trial).listCommands, evidence.Second: (*Trial).openSecond, evidence.Later: (*Trial).talkOfBraces,
	evidence.Subagent: (*Trial).delegate, evidence.Compact: (*Trial).compact,
	evidence.Toggle: (*Trial).toggle, evidence.Tools: (*Trial).callTools,
	evidence.Stop: (*Trial).stop, evidence.Leftovers: (*Trial).leftovers,
}

// Run takes those of the steps that can follow what has happened. What goes wrong is evidence; the error is never the
// plugin's doing.
func (t *Trial) Run(ctx context.Context, steps evidence.Step) error {
	if err := t.lookFirst(ctx); err != nil {
		return err
	}
	if steps.Has(evidence.Boot | evidence.Tools) {
		if err := t.prepareCalls(); err != nil {
			return err
		}
	}
	for step := evidence.Install; step <= evidence.LastStep; step <<= 1 {
		if !steps.Has(step) || !t.canTake(step) {
			continue
		}
		faults := len(t.Phase.Faults)
		if _, err := t.absorb(step, doers[step](t, ctx)); err != nil || ctx.Err() != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		crashed := slices.ContainsFunc(t.Phase.Faults[faults:], func(fault *evidence.Fault) bool { return fault.Kind == evidence.Crash })
		if !crashed || step == evidence.Boot {
			t.Phase.Ran |= step
		}
		if err := t.collect(ctx, step); err != nil {
			return err
		}
	}
	return nil
}

// lookFirst sets aside what happened in the rig before this life.
func (t *Trial) lookFirst(ctx context.Context) (err error) {
	if t.began {
		return nil
	}
	t.began = true
	_, _ = t.Rig.Logs.TakeLeaks(), t.Rig.TakeLocalConnects()
	if _, err = t.Rig.Attempts(ctx); err == nil && t.Watched {
		t.Life.Files.Start, err = t.Rig.Snapshot()
		t.Life.Files.Installed = t.Life.Files.Start
	}
	return err
}

// canTake also records a step that is left out on purpose, the first time.
func (t *Trial) canTake(step evidence.Step) bool {
	switch {
	case step <= evidence.Boot:
		return true
	case step == evidence.Leftovers:
		return t.Phase.Ran.Has(evidence.Boot) && !t.Phase.Ran.Has(step)
	case t.Host == nil, step == evidence.Session && t.stored, step == evidence.Resume && !t.stored:
		return false
	case !t.follows(step):
		return false
	case t.Waived.Has(step):
		t.Phase.Waived |= step
		return false
	}
	if t.limitsOf != t.Control {
		t.limitsOf = t.Control
		t.unable, _ = check.Limits(t.Control)
	}
	if why := t.unable[step]; why != "" {
		if !slices.ContainsFunc(t.Life.Phases, func(phase *evidence.Phase) bool { return phase.Unable[step] != "" }) {
			if t.Phase.Unable == nil {
				t.Phase.Unable = map[evidence.Step]string{}
			}
			t.Phase.Unable[step] = why
		}
		return false
	}
	return step != evidence.Turn || t.session != ""
}

// follows says whether what a step builds on has gone well.
func (t *Trial) follows(step evidence.Step) bool {
	phase := t.Phase
	switch step {
	case evidence.Menu:
		return t.session != "" && phase.Host.Web
	case evidence.Second:
		return t.session != ""
	case evidence.Later:
		return phase.Did(evidence.Second) && phase.Turn.Completed()
	case evidence.Subagent:
		return t.goesOn(phase.Use.Later)
	case evidence.Compact:
		return t.goesOn(phase.Use.Later) && (phase.Use.Subagent == nil || t.goesOn(phase.Use.Subagent))
	case evidence.Toggle, evidence.Tools:
		return phase.Did(evidence.Inventory) && t.Life.Phase(evidence.First).Did(evidence.Session) && phase.FaultIn(^step) == nil
	case evidence.Stop:
		return !t.called
	}
	return true
}

// absorb records an error that is the doing of what runs in the rig, and returns any other.
func (t *Trial) absorb(step evidence.Step, err error) (*evidence.Fault, error) {
	fault, err := faultOf(step, err)
	if fault == nil {
		return nil, err
	}
	if t.explain(fault) {
		t.Phase.Faults = append(t.Phase.Faults, fault)
	}
	// A host that is dead or stuck can't be asked any more, nor stopped cleanly.
	if fault.Kind != evidence.Refusal && t.Host != nil {
		t.Host.Kill()
		t.listen()
		t.Host = nil
	}
	return fault, nil
}

func faultOf(step evidence.Step, err error) (*evidence.Fault, error) {
	if err == nil || errors.Is(err, egress.ErrRegistry) {
		return nil, err
	}
	fault := &evidence.Fault{Step: step, Kind: evidence.Refusal, Cause: err.Error()}
	var process steplog.Step
	if died, ok := errors.AsType[*rig.Died](err); ok {
		if process, fault.Kind = died.Step, evidence.Crash; died.TimedOut {
			fault.Kind = evidence.Hang
		}
	} else if failed, ok := errors.AsType[*steplog.Failure](err); ok {
		process = failed.Step
	} else if errors.As(err, new(steplog.Timeout)) {
		fault.Kind = evidence.Hang
	} else if !errors.As(err, new(dsh.HostError)) {
		return nil, err
	}
	fault.Argv, fault.ExitCode, fault.Signal = process.Argv, process.Exit.Code, process.Exit.Signal
	return fault, nil
}

// collect takes in what was done on the side during a step.
func (t *Trial) collect(ctx context.Context, step evidence.Step) error {
	t.listen()
	traces := &t.Phase.Traces
	traces.Leaks = append(traces.Leaks, t.Rig.Logs.TakeLeaks()...)
	traces.Local = append(traces.Local, t.Rig.TakeLocalConnects()...)
	attempts, err := t.Rig.Attempts(ctx)
	// What a tool reaches for when it is called is what it was asked to do.
	if !t.called {
		addAttempts(t.Phase, step, attempts)
	}
	return err
}

func addAttempts(phase *evidence.Phase, step evidence.Step, attempts []wire.Attempt) {
	for _, attempt := range attempts {
		if seen := (evidence.Attempt{Step: step, Attempt: attempt}); !slices.Contains(phase.Traces.Attempts, seen) {
			phase.Traces.Attempts = append(phase.Traces.Attempts, seen)
		}
	}
}

// listen takes in what the host has said so far.
func (t *Trial) listen() {
	if t.Host != nil && !t.called {
		t.Phase.Host.Warning = cmp.Or(t.Phase.Host.Warning, dsh.LoadWarning(t.Host.Stderr()))
		t.Phase.Traces.Logged = t.Host.LoggedErrors()
	}
}

// TimeLimit is the limit of a step that starts now.
func (p Plan) TimeLimit() time.Duration {
	if p.Exact {
		return p.Limit
	}
	return steplog.Stretch(p.Limit)
}

// LogName names the logs of a step in a phase.
func LogName(phase evidence.Name, step evidence.Step) string {
	name := map[evidence.Step]string{evidence.Install: "install-plugin", evidence.Remove: "remove", evidence.Compose: "assemble"}[step]
	switch name = cmp.Or(name, "boot"); {
	case phase == evidence.First:
		return name
	case phase == evidence.Reboot && step == evidence.Remove:
		return "uninstall"
	case phase == evidence.Reboot || step == evidence.Install:
		return string(phase)
	}
	return strings.ReplaceAll(string(phase), ".", "-") + "-" + name
}

func (t *Trial) logName(step evidence.Step) string { return t.LogPrefix + LogName(t.Phase.Name, step) }
