package trial

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

// A call with made-up arguments can do whatever its tool is for: write the user's files, start a server, restart the host.
// None of that is a fault, and none may disturb another check. So the calls are the last thing that a host with the plugin
// does. It is then killed with all that it started, and the files are put back as they were before its boot.

// contained says whether nothing that a tool does can leave the sandbox.
func (t *Trial) contained() bool { return t.Rig.Tools.Runner.Info().Confined && len(t.Rig.Allow) == 0 }

// prepareCalls comes before the boot, when no file is half written.
func (t *Trial) prepareCalls() (err error) {
	if t.saved = nil; t.contained() && len(t.Parts().Tools) > 0 {
		t.saved, err = t.Rig.SaveWatched()
	}
	return err
}

func (t *Trial) callTools(ctx context.Context) error {
	own, madeUp := t.Parts().Tools, &t.Phase.Use.MadeUp
	for _, tool := range t.Phase.Inventory.Tools {
		if !slices.Contains(own, tool.Name) || t.scenarioCallsTool(tool.Name) {
			continue
		} else if !t.contained() {
			madeUp.Withheld = append(madeUp.Withheld, tool.Name)
			continue
		}
		made := model.MakeArguments(tool.Parameters, rig.WorkspaceFile)
		for _, arguments := range made {
			madeUp.Calls = append(madeUp.Calls, evidence.MadeUpCall{Tool: tool.Name, Arguments: arguments})
		}
		if made == nil {
			madeUp.Unmade = append(madeUp.Unmade, tool.Name)
		}
	}
	if madeUp.Calls == nil {
		return nil
	}
	if err := cmp.Or(t.openThird(ctx), t.comparePackages(ctx), t.collect(ctx, evidence.Tools)); err != nil {
		return err
	}
	t.called = true
	// The window is for a tool that waits, as for a person. The rest is for one that blocks the host meanwhile.
	window := t.lateWindow()
	return t.Host.Ask(ctx, window+t.TimeLimit()/4, func(ctx context.Context, probe *dsh.Probe) error {
		t.callEach(ctx, probe, window)
		_, err := probe.Rows(ctx) // a call may have ended the host
		return err
	})
}

// callEach makes the calls in order, as a model would, but one that waits for something does not hold up the rest.
func (t *Trial) callEach(ctx context.Context, probe *dsh.Probe, window time.Duration) {
	const patience = 20 * time.Millisecond
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	var running sync.WaitGroup
	for i := range t.Phase.Use.MadeUp.Calls {
		call, ended := &t.Phase.Use.MadeUp.Calls[i], make(chan struct{})
		running.Go(func() {
			defer close(ended)
			if result, err := probe.Call(ctx, thirdSession, call.Tool, call.Arguments); err == nil {
				result.Text, result.Value = text.Clip(t.Rig.Logs.Secrets.Redact(result.Text), 1000), nil
				call.Result = &result
			}
		})
		select {
		case <-ended:
		case <-time.After(steplog.Stretch(patience)):
		}
	}
	defer time.AfterFunc(window, giveUp).Stop()
	running.Wait()
}

// scenarioCallsTool says whether the author has chosen a tool's calls. It then gets no others.
func (t *Trial) scenarioCallsTool(name string) bool {
	calls := slices.Clone(t.Scenario.Exercise)
	for _, turn := range t.Scenario.Turns {
		calls = append(calls, turn.Calls...)
	}
	return slices.ContainsFunc(calls, func(call scenario.Call) bool { return call.Tool == name })
}

// noProgram matches the failed start of a program that the sandbox lacks, and the plugin's users may have.
var noProgram = lazy.Regexp(`spawn \S+ ENOENT`)

// explain says in a crash what was done to the host before it. It returns false for an end that is no fault.
func (t *Trial) explain(fault *evidence.Fault) (counts bool) {
	switch {
	case t.called && (fault.Kind != evidence.Crash || fault.ExitCode != 1 || noProgram().MatchString(fault.Cause)):
		t.Phase.Use.MadeUp.Ended = fault.Cause
		return false
	case fault.Kind != evidence.Crash:
	case t.called && t.toggled:
		const words = "%s\nBy then the plugin had been switched off and on again, and its tools called with made-up arguments."
		fault.Cause = say.Sprintf(words, fault.Cause)
	case t.called:
		fault.Cause = say.Sprintf("%s\nBy then the plugin's tools had been called with made-up arguments.", fault.Cause)
	case t.toggled:
		fault.Cause = say.Sprintf("%s\nBy then the plugin had been switched off and on again.", fault.Cause)
	}
	return true
}

// undoCalls needs every process to have ended. A secret that was written out is a leak all the same.
func (t *Trial) undoCalls(ctx context.Context) error {
	if !t.called || t.saved == nil {
		return nil
	}
	now, err := t.Rig.Snapshot()
	if err != nil {
		return err
	}
	changes := fstree.Diff(t.saved.Files, now)
	err = t.search(ctx, changes)
	t.Rig.Undo(t.saved, changes)
	return err
}
