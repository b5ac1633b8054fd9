package test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

// bootLimit grows with the machine's load, unless the user chose it.
func (a *attempt) bootLimit() time.Duration {
	limit := a.plan.Scenario.Timeouts.Boot
	if limit == scenario.Default().Timeouts.Boot {
		return steplog.Stretch(limit.Duration())
	}
	return limit.Duration()
}

// configPatches sets the scenario's config, as the user's own patch file would.
func (a *attempt) configPatches() (patches []dsh.Patch) {
	config := a.plan.Scenario.Config
	for _, row := range slices.Sorted(maps.Keys(config)) {
		patches = append(patches, dsh.Patch{"id": row, "config": config[row]})
	}
	return patches
}

// startEarly lets a coming boot import the host's packages the quick way, and beside pnpm's work.
func (r *run) startEarly(ctx context.Context, in *rig.Rig, control *control, boot report.StageID) error {
	if !r.plan.reaches(boot) {
		return nil
	}
	return in.StartEarly(ctx, control.Profile, control.Inventory.Rows)
}

func (a *attempt) startHost(ctx context.Context, step string, patches []dsh.Patch) (err error) {
	a.hostStage, a.hostStep, a.sessionOpen = a.current, step, false
	a.host, err = a.rig.Boot(ctx, rig.BootOptions{Step: step, Limit: a.bootLimit(), Patches: patches})
	if died, ok := errors.AsType[*rig.Died](err); ok {
		a.timedOut = a.timedOut || died.TimedOut
		return errors.Join(err, a.rig.KillAll(ctx))
	}
	return err
}

func (a *attempt) boot(ctx context.Context) (string, error) {
	if a.plan.expectsFailure() {
		return "The boot fails, as expected", a.bootToFail(ctx)
	}
	a.startUnsetHome(ctx)
	return "The plugin tree settled", a.bootPlugin(ctx, "boot")
}

func outcome(assertion report.Assertion, expected, actual string) report.Assertion {
	assertion.Expected, assertion.Actual = expected, actual
	return assertion
}

func (a *attempt) bootPlugin(ctx context.Context, step string) error {
	err := a.startHost(ctx, step, a.configPatches())
	if err == nil {
		if warning := dsh.LoadWarning(a.host.Stderr()); warning != "" && a.control.Warning == "" {
			a.add(outcome(report.Fail("boot.outcome", "The host runs on, but without the plugin: %s", warning), "success", "failure"))
			return nil
		}
		a.add(outcome(report.Pass("boot.outcome", "The host booted with the plugin"), "success", "success"))
		return nil
	}
	died, ok := errors.AsType[*rig.Died](err)
	if ok && !died.TimedOut {
		if err := a.findClash(ctx, died); err != nil {
			return err
		}
	}
	a.bootFailed = true
	return a.blameIn(a.current, outcome(report.Fail("boot.outcome", "The host does not boot: %v", err), "success", "failure"), err)
}

// findClash boots again with each companion switched off, then with all. Where that mends the
// boot, the fault lies between two plugins, whatever they contend for.
func (a *attempt) findClash(ctx context.Context, died *rig.Died) error {
	names := a.run.companionNames()
	var suspects [][]string
	for _, name := range names {
		suspects = append(suspects, []string{name})
	}
	if len(names) > 1 {
		suspects = append(suspects, names)
	}
	for i, off := range suspects {
		patches := a.configPatches()
		for _, row := range a.composition.Rows {
			if slices.Contains(off, row.Origin) {
				patches = append(patches, dsh.Disable(row.ID))
			}
		}
		err := a.startHost(ctx, fmt.Sprint("clash-boot-", i+1), patches)
		if err == nil {
			a.host = nil
			a.add(report.Fail("clash", "%s clashes with %s, though each boots without the other: %s", a.installed.Name, strings.Join(off, " and "), died.Cause))
			return a.rig.KillAll(ctx)
		} else if !errors.As(err, new(*rig.Died)) {
			return err
		}
	}
	return nil
}

func (a *attempt) bootToFail(ctx context.Context) error {
	err := a.startHost(ctx, "boot", a.configPatches())
	if err == nil {
		err = a.host.Quiet(ctx, a.bootLimit(), a.plan.Scenario.Timeouts.LateError.Duration())
		warning := dsh.LoadWarning(a.host.Stderr())
		if a.host = nil; err == nil && warning != "" {
			err = &rig.Died{Cause: warning}
		}
		err = errors.Join(err, a.rig.KillAll(ctx))
	}
	died, ok := errors.AsType[*rig.Died](err)
	switch {
	case err == nil:
		a.add(outcome(report.Fail("boot.outcome", "The host booted, but the scenario expects it to fail"), "failure", "success"))
	case ok && died.Exit.Signal == "":
		a.bootFailed = true
		a.add(outcome(report.Pass("boot.outcome", "The boot failed, as expected: %s", died.Cause), "failure", "failure"))
	default:
		return a.blameIn(a.current, outcome(report.Fail("boot.outcome", "The host hung or was killed, which is not the failure expected: %v", err), "failure", "crash"), err)
	}
	return errBlocked
}

// hostFailed handles the error of a question to the running host. A crash always goes to the stage
// that booted it: which check it cut short is chance, and must not look like flakiness.
func (a *attempt) hostFailed(ctx context.Context, id, what string, err error) error {
	died, crashed := errors.AsType[*rig.Died](err)
	if err == nil || errors.As(err, new(dsh.HostError)) {
		return a.blame(id, what, err)
	}
	// A host that is dead or stuck can't be asked any more, nor stopped cleanly.
	a.host = nil
	if err := a.rig.KillAll(ctx); err != nil {
		return err
	}
	if !crashed {
		return a.blame(id, what, err)
	}
	stage := a.at(a.hostStage)
	stage.Assertions = slices.DeleteFunc(stage.Assertions, func(earlier report.Assertion) bool {
		return earlier.ID == a.prefix+"boot.outcome" && earlier.Status == report.StatusPassed
	})
	return a.blameIn(a.hostStage, outcome(report.Fail("boot.outcome", "The host crashed after it had booted: %s", died.Cause), "success", "crash"), err)
}

// stopHost waits out the window for late errors, stops the host and sees what it left running.
func (a *attempt) stopHost(ctx context.Context, window time.Duration) error {
	host := a.host
	if host == nil {
		return nil
	}
	if window > 0 {
		if err := host.Quiet(ctx, a.bootLimit(), window); err != nil {
			return a.hostFailed(ctx, "boot.outcome", "The host stopped answering after it had booted", err)
		}
	}
	shutdown, err := host.Stop(ctx, a.plan.Scenario.Timeouts.Cleanup.Duration())
	if err != nil {
		return a.hostFailed(ctx, "boot.shutdown", "The host can't be stopped", err)
	}
	a.host = nil
	a.addTo(a.hostStage, report.KindSubject, check.Shutdown(shutdown))
	if logged := slices.DeleteFunc(host.LoggedErrors(), func(line string) bool { return slices.Contains(a.control.Logged, line) }); len(logged) > 0 && !a.failed() {
		a.add(report.Note("logged-errors", "Errors went to the host's logger, which no user sees: %s", check.List(logged)))
	}
	return a.collectLeftovers(ctx)
}

// restart boots again with the plugin installed, on the data that it wrote.
func (a *attempt) restart(ctx context.Context) error {
	prefix := a.prefix
	a.prefix += "restart."
	defer func() { a.prefix = prefix }()
	if err := a.run.startEarly(ctx, a.rig, a.control, a.current); err != nil {
		return err
	}
	if err := a.startHost(ctx, strings.ReplaceAll(a.prefix, ".", "-")+"boot", a.configPatches()); err != nil {
		return a.blame("boot.outcome", "The host does not boot a second time with the plugin", err)
	}
	inventory, err := a.host.Inventory(ctx, a.bootLimit(), "")
	if err != nil {
		return a.hostFailed(ctx, "boot.outcome", "The restarted host does not answer", err)
	}
	a.add(report.Pass("boot.outcome", "The host boots a second time with the plugin"))
	a.add(check.Active(a.control.Inventory, inventory, a.composition)...)
	return errors.Join(a.resume(ctx), a.stopHost(ctx, a.plan.Scenario.Timeouts.LateError.Duration()))
}

// bootWithout boots after the plugin's removal, and looks for what is left of it.
func (a *attempt) bootWithout(ctx context.Context, step string) error {
	began := time.Now()
	hadTimedOut := a.timedOut
	err := a.startHost(ctx, step, nil)
	if took := time.Since(began); a.timedOut && (!hadTimedOut || took > a.bootLimit()*4/5) {
		return fmt.Errorf("this machine is too slow or too busy for timeouts.bootMs of %s: without the plugin the boot ran for %s", a.bootLimit(), took.Round(time.Millisecond))
	} else if err != nil {
		return a.blame(string(a.current)+".outcome", "The host no longer boots, though the plugin is removed", err)
	}
	a.add(report.Pass(string(a.current)+".outcome", "The host boots without the plugin"))
	a.prefix = string(a.current) + "."
	if err := a.resume(ctx); a.host == nil || without(err, errBlocked) != nil {
		return err
	}
	inventory, err := a.takeInventory(ctx)
	if err != nil {
		return err
	}
	a.add(check.Active(a.control.Inventory, inventory, check.Composition{})...)
	a.add(check.DefaultModel(a.control.Inventory, inventory)...)
	err = a.stopHost(ctx, 0)
	a.prefix = ""
	brought, expect := check.Added(a.control.Inventory, a.inventory, a.composition), a.plan.Scenario.Expect
	a.add(check.Absent(scenario.Expect{
		Services: union(expect.Services, brought.Services), Tools: union(expect.Tools, brought.Tools), Skills: union(expect.Skills, brought.Skills),
	}, a.control.Inventory, inventory)...)
	return err
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// resume opens the stored session, if there is one, and runs a turn in it.
func (a *attempt) resume(ctx context.Context) error {
	const id = "session.resume"
	if !a.sessionStored {
		return nil
	}
	if a.control.NoResume != "" {
		a.add(report.Unable(id, "This host can't resume a session even with no plugin: %s", a.control.NoResume))
		return nil
	}
	problem, err := resumeSession(ctx, a.host, a.bootLimit(), a.control)
	if err == nil && problem != "" {
		err = dsh.HostError(problem)
	}
	if a.sessionOpen = err == nil; a.sessionOpen {
		a.add(report.Pass(id, "The stored session opens and goes on"))
	}
	return a.hostFailed(ctx, id, "A session from while the plugin ran can't be resumed", err)
}
