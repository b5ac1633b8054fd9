package try

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// profileCopy is a copy of the user's profile, and what its runs have shown.
type profileCopy struct {
	*profile.Copy
	options Options
	result  *Result
	// bare is the life of the copy with no suspect. It is made only once that has been seen to fail.
	bare *evidence.Life
	// addition describes the plugin under trial, once it is in the copy.
	addition string
	// tried are its parts, once they are known.
	tried       *check.Additions
	calibration check.Calibration
	// memory is set if the life of the whole profile came from there.
	memory *trial.Memory
}

// run is one life of the copy.
type run struct {
	*trial.Trial
	on []int
	// check.Case is how it is judged, and least the harm that counts as a failure.
	check.Case
	least check.Harm
	// whole makes it go on after a failure. isControl has the host write its stores.
	whole, isControl bool

	began    time.Time
	findings check.Findings
	failure  *bisect.Failure
}

// newRun prepares the copy for a life with the given suspects, judged against control.
func (c *profileCopy) newRun(on []int, control *evidence.Life, earlier ...*evidence.Phase) (*run, error) {
	r := &run{on: on, least: check.Impairs, began: time.Now()}
	if err := c.Arrange(on); err != nil {
		return nil, say.Errorf("can't prepare the copy: %w", err)
	}
	plan := c.Plan(on)
	if plan.Control, plan.Limit = control, c.options.Limit; c.options.NoBrowser {
		plan.Waived = evidence.Page
	}
	r.Trial = trial.New(c.Rig, plan, earlier...)
	r.Case = check.Case{Control: control, Seen: r.Life, Reachable: c.options.AllowHosts, Calibration: c.calibration}
	r.Subject.Inserts = map[string][]string{}
	for _, i := range on {
		if s := c.Suspects[i]; s.Kind == profile.KindPlugin {
			r.Subject.Inserts[s.Name] = s.Inserts
		}
	}
	return r, nil
}

// take runs some steps of a stage, and judges all that has been seen so far.
func (r *run) take(ctx context.Context, stage bisect.Stage, steps evidence.Step) error {
	if r.failure != nil && !r.whole {
		steps &= evidence.Leftovers
	}
	err := r.Run(ctx, steps)
	if r.findings = check.Judge(r.Case); r.failure == nil {
		r.failure = r.failureAt(stage)
	}
	return err
}

// failureAt sums up the findings that leaving parts out could make go away.
func (r *run) failureAt(stage bisect.Stage) *bisect.Failure {
	var causes []string
	failure := &bisect.Failure{Stage: stage}
	for _, found := range r.findings.Failures(r.least) {
		// A tree that can't be composed also stops the boot, which says so in the same words in every run.
		if found.Stage != report.Boot && found.Stage != report.Register && found.Stage != report.Exercise {
			continue
		}
		if failure.ID = cmp.Or(failure.ID, found.ID); causes == nil && found.Check.ID == check.ToolSchema {
			failure.Stage = max(stage, bisect.Turn) // it shows sooner, but a turn is what it breaks
		}
		causes = append(causes, found.Cause())
		failure.TimedOut = failure.TimedOut || found.Kind() == report.KindTimeout
	}
	if causes == nil {
		return nil
	}
	seen := r.Life.Phase(evidence.First).Page
	failure.Cause, failure.TimedOut = strings.Join(causes, "\n"), failure.TimedOut || seen != nil && seen.State == page.TimedOut
	r.addAttempts(failure)
	return failure
}

func (r *run) addAttempts(failure *bisect.Failure) {
	for _, attempt := range r.NewAttempts(check.Running) {
		failure.Attempts = append(failure.Attempts, attempt.Attempt)
	}
	failure.Local = evidence.Gather(r.Life, func(phase *evidence.Phase) []wire.Attempt { return phase.Traces.Local })
}

// live takes a run up to a stage.
func (c *profileCopy) live(ctx context.Context, r *run, upTo bisect.Stage) error {
	const scripted = evidence.HTTP | evidence.Calls | evidence.Commands
	steps := map[bisect.Stage]evidence.Step{
		bisect.Boot: evidence.Boot | evidence.Inventory,
		bisect.Turn: evidence.Session | evidence.Inventory | evidence.Turn | scripted | trial.Use | evidence.Quiet,
	}
	if upTo == bisect.Boot {
		steps[bisect.Boot] |= evidence.Quiet
	}
	if c.Web() {
		steps[bisect.Page] = evidence.Page | evidence.Quiet
	}
	// A search must know whether a late error needs the page. A plugin's life lets that window pass during the visit.
	if c.Web() && r.Plugin != nil {
		steps[bisect.Turn] &^= evidence.Quiet
	}
	// These tell of a plugin, and not of a broken host, so a search leaves them out.
	var conduct evidence.Step
	if r.isControl || r.Plugin != nil {
		conduct = trial.Conduct
	}
	steps[bisect.Turn] |= conduct & evidence.Routes
	if upTo >= bisect.Page && c.Web() && !c.options.NoBrowser {
		c.Rig.StartChromiumEarly(ctx)
	}
	for stage := bisect.Boot; stage <= min(upTo, bisect.Page); stage++ {
		err := r.take(ctx, stage, steps[stage])
		if err == nil && stage == bisect.Boot && upTo >= bisect.Restart && r.Host != nil {
			err = r.PrepareBoot(ctx)
		}
		if err != nil {
			return err
		}
	}
	if upTo < bisect.Restart {
		return r.take(ctx, upTo, evidence.Leftovers)
	}
	if err := r.take(ctx, upTo, conduct&evidence.Costs|trial.End); err != nil {
		return err
	}
	if r.Plugin != nil && r.findings.BlockRestart() || r.Plugin == nil && r.failure != nil && !r.isControl {
		return nil
	}
	r.Begin(evidence.Restart)
	again := trial.Again | evidence.Quiet | trial.End
	if r.isControl {
		again |= trial.Rough | evidence.Costs | evidence.Stores
	} else if r.Plugin != nil {
		// The search for the cause of a crash must do the same to the plugin.
		parts := r.Parts()
		c.tried = &parts
	}
	if c.tried != nil {
		r.Own, again = c.tried, again|trial.Rough
	}
	return r.take(ctx, upTo, again)
}

// asControl takes a run through all that a plugin's life is compared with.
func (c *profileCopy) asControl(ctx context.Context, r *run) error {
	r.Watched, r.isControl = true, true
	if err := r.Run(ctx, evidence.Compose); err != nil {
		return err
	}
	if err := c.live(ctx, r, bisect.Last); err != nil || r.failure != nil && !r.whole {
		return err
	}
	r.Begin(evidence.Reboot)
	return r.Run(ctx, evidence.Remove)
}

// end closes a run, whose steps have returned err, and tells the user of it.
func (c *profileCopy) end(r *run, err error) error {
	if err = cmp.Or(err, r.Close()); err != nil {
		return err
	}
	r.findings = check.Judge(r.Case)
	if r.failure != nil && steplog.DiskFull(r.failure.Cause) {
		return say.Errorf("the disk is full: %s", c.ForUser(r.failure.Cause))
	}
	if c.result.Boots++; c.options.Progress != nil {
		failed := r.failure != nil || r.Plugin != nil && r.findings.Failed()
		c.options.Progress(Run{Number: c.result.Boots, With: c.describe(r.on), Failed: failed, Took: time.Since(r.began)})
	}
	return nil
}

// describe says in a few words what a run leaves on.
func (c *profileCopy) describe(on []int) string {
	names := func(suspects []int) string {
		var listed []string
		for _, i := range suspects {
			kind := map[profile.Kind]string{profile.KindEntry: " (patch)", profile.KindSettings: " (settings)"}[c.Suspects[i].Kind]
			listed = append(listed, c.Suspects[i].Name+kind)
		}
		return c.ForUser(strings.Join(listed, ", "))
	}
	switch off := set.Minus(c.Everything(), on...); {
	case len(off) == 0 && c.addition != "":
		return say.Sprintf("the whole profile, with %s", c.addition)
	case len(off) == 0:
		return "the whole profile"
	case len(on) == 0:
		return "the bare host"
	case len(on) <= 2 && len(on) <= len(off):
		return say.Sprintf("only %s", names(on))
	case len(off) <= 2:
		return say.Sprintf("without %s", names(off))
	}
	return say.Sprintf("%d of %d parts", len(on), len(c.Suspects))
}

// checked lists the stages that a life went through.
func checked(life *evidence.Life) []bisect.Stage {
	first, stages := life.Phase(evidence.First), []bisect.Stage{}
	ran := []bool{first.Did(evidence.Boot), first.Did(evidence.Turn), first.Page != nil, life.Phase(evidence.Restart).Did(evidence.Boot)}
	for stage := range ran {
		if ran[stage] {
			stages = append(stages, bisect.Stage(stage))
		}
	}
	return stages
}
