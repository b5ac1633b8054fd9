package test

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
)

// attempt is one life of the plugin, in a rig of its own.
type attempt struct {
	*record
	run     *run
	control *trial.Control
	trial   *trial.Trial // nil until there is a rig
	// unsetHome marks the side run without DSH_HOME, and awaitUnsetHome waits for that of this attempt.
	unsetHome      bool
	awaitUnsetHome func() *attempt
	ended          bool
}

// setUp is the two stages before the first boot. It says whether that can follow.
func (a *attempt) setUp(ctx context.Context) bool {
	return a.stage(ctx, report.InstallPlugin, a.install) && a.stage(ctx, report.Assemble, a.assemble)
}

// live is the life cycle from the first boot on. ready says whether the stages before it have passed.
func (a *attempt) live(ctx context.Context, ready bool) {
	defer a.record.stage(context.WithoutCancel(ctx), report.Cleanup, func(context.Context) (string, error) { return a.cleanup(ctx) })
	if ready && a.stage(ctx, report.Boot, a.boot) {
		used := a.stage(ctx, report.Register, a.register) && a.stage(ctx, report.Exercise, a.exercise)
		if used && !a.hasSubject() && !a.failed() {
			a.stage(ctx, report.Update, a.update)
		}
	}
	switch {
	case a.trial == nil || !a.trial.Life.Phase(evidence.First).Did(evidence.Install):
	case a.asCase().Now().FailedAsExpected():
		if a.plan.Scenario.Recovery.OnBootFailure != "none" {
			a.stage(ctx, report.Recover, a.recover)
		}
	case !a.stage(ctx, report.Uninstall, a.uninstall):
		if a.at(report.Uninstall).Status == report.StatusFailed {
			a.stage(ctx, report.Recover, a.recover)
		}
	case !a.unsetHome:
		a.stage(ctx, report.Reboot, a.reboot)
	}
}

// stage adds what every stage ends with.
func (a *attempt) stage(ctx context.Context, id report.StageID, work func(context.Context) (string, error)) bool {
	return a.record.stage(ctx, id, func(ctx context.Context) (summary string, err error) {
		summary, err = work(ctx)
		if a.trial == nil || err != nil && !errors.Is(err, errBlocked) {
			return summary, err
		}
		if id == a.plan.Case {
			err = cmp.Or(a.take(ctx, evidence.Quiet|trial.End), err)
		}
		a.saveEvidence()
		return summary, err
	})
}

func (a *attempt) asCase() check.Case {
	if a.trial == nil {
		return a.run.caseOf(&evidence.Life{Phases: a.run.packing, Ended: a.ended}, nil)
	}
	judged := a.run.caseOf(a.trial.Life, a.control.Life)
	judged.Calibration = a.control.Calibration
	return judged
}

// take runs steps, and judges all that has been seen so far.
func (a *attempt) take(ctx context.Context, steps evidence.Step) error {
	err := a.trial.Run(ctx, steps)
	a.setFindings(check.Judge(a.asCase()))
	return err
}

// need is take for steps on which the next ones depend.
func (a *attempt) need(ctx context.Context, steps evidence.Step) error {
	if err := a.take(ctx, steps); err != nil {
		return err
	}
	if a.judged.Blocks(a.trial.Phase.Name, steps) {
		return errBlocked
	}
	return nil
}

// hasSubject says whether the profile holds the plugin under test, and not its older release.
func (a *attempt) hasSubject() bool {
	return a.trial.Plugin == trial.Tarball{Package: a.run.subject.Package}
}

func (a *attempt) install(ctx context.Context) (_ string, err error) {
	if a.control, err = a.run.controls.get(ctx, a.run.wantsPage()); err != nil {
		return "", err
	}
	opened, err := a.run.takeRig(ctx, a.logs, a.unsetHome)
	if err != nil {
		return "", err
	}
	first := a.run.subject
	if a.run.older != nil && !a.unsetHome {
		first = a.run.older
	}
	a.trial = trial.New(opened, a.plan.trialPlan(first.Package, a.control), a.run.packing...)
	if err := trial.AddAll(ctx, opened, a.run.companionPackages(), a.plan.Scenario.Timeouts.Install.Duration()); err != nil {
		return "", err
	}
	return say.Sprintf("%s@%s is in the %s profile", first.Name, first.Version, opened.Profile), a.need(ctx, evidence.Install)
}

func (a *attempt) assemble(ctx context.Context) (string, error) {
	err := a.need(ctx, evidence.Compose)
	tree := a.asCase().Now().Composition
	return say.Sprintf("%d rows, %d of them the plugin's", len(tree.Rows), len(tree.Added)), err
}

func (a *attempt) boot(ctx context.Context) (string, error) {
	if a.plan.expectsFailure() {
		// Only after the window for late errors is it known that a boot has not failed.
		return "The boot fails, as expected", cmp.Or(a.take(ctx, evidence.Boot|evidence.Quiet|evidence.Leftovers), errBlocked)
	}
	if a.startUnsetHome(ctx); a.run.wantsPage() && !a.unsetHome && a.plan.reaches(report.Exercise) {
		a.trial.Rig.StartChromiumEarly(ctx)
	}
	if err := a.take(ctx, evidence.Boot); err != nil || a.trial.Host != nil {
		return "The plugin tree settled", err
	}
	return "", cmp.Or(a.findClash(ctx), errBlocked)
}

func (a *attempt) register(ctx context.Context) (string, error) {
	// In the web profile tools and skills belong to sessions, so there must be one to ask.
	if err := a.take(ctx, evidence.Session|evidence.Resume|evidence.Inventory); err != nil || !a.trial.Phase.Did(evidence.Inventory) {
		return "Cut short", cmp.Or(err, errBlocked)
	}
	if a.run.companions != nil && slices.ContainsFunc(a.trial.Phase.Inventory.Rows, dsh.LiveRow.Broken) && a.judged.Failed("row.<id>") {
		return "", cmp.Or(a.findClash(ctx), errBlocked)
	}
	err := a.take(ctx, evidence.HTTP)
	return say.Sprintf("Adds %s", a.asCase().Now().Additions()), err
}

func (a *attempt) exercise(ctx context.Context) (string, error) {
	used := a.trial.Phase
	once := a.stepsTakenOnce()
	// The restart follows in the same runs, and its host can import its packages meanwhile.
	if once != 0 && !a.judged.BlockRestart() {
		if err := a.trial.PrepareBoot(ctx); err != nil {
			return "", err
		}
	}
	const beforePage = evidence.Page - 1
	if err := a.take(ctx, evidence.Turn|evidence.Calls|evidence.Commands|once&beforePage); err != nil {
		return "", err
	}
	if err := a.visitPage(ctx); err != nil {
		return "", err
	}
	if err := a.take(ctx, evidence.Quiet|once&^beforePage|trial.End); err != nil || !used.Did(evidence.Stop) {
		return "Cut short", cmp.Or(err, errBlocked)
	}
	if a.judged.BlockRestart() || a.unsetHome || !a.hasSubject() {
		return describeExercise(used, &evidence.Phase{}), nil
	}
	if used.Name == evidence.Update {
		a.trial.Begin(evidence.UpdateRestart)
	} else {
		a.trial.Begin(evidence.Restart)
	}
	err := a.take(ctx, trial.Again|trial.Rough|evidence.Quiet|trial.End)
	return describeExercise(used, a.trial.Phase), err
}

// stepsTakenOnce are those that neither the side run nor an older release repeats.
func (a *attempt) stepsTakenOnce() evidence.Step {
	switch {
	case a.unsetHome || !a.hasSubject():
		return 0
	case a.plan.firesTimers():
		return trial.Use | trial.Conduct | evidence.Timers
	}
	return trial.Use | trial.Conduct
}

// visitPage spares a plugin that leaves the page alone the cost of a browser.
func (a *attempt) visitPage(ctx context.Context) (err error) {
	now := a.asCase().Now()
	if a.unsetHome || a.trial.Host == nil || !now.Known.Host.Web || !now.TouchesPage() {
		return nil
	}
	// From here on the control is one that loaded the page too, for what that makes the host write.
	control, err := a.run.controls.get(ctx, !a.plan.NoBrowser)
	if err != nil {
		return err
	}
	a.control, a.trial.Control = control, control.Life
	return a.take(ctx, evidence.Page)
}

func (a *attempt) update(ctx context.Context) (string, error) {
	older, newer := a.run.older.Package, a.run.subject.Package
	a.assert(
		report.Pass("update.previous-package-name", "The older release is %s", older.Name).With(older.Name),
		report.Pass("update.previous-version", "Its version is %s", older.Version).With(older.Version),
	)
	if older.Name != newer.Name {
		a.assert(report.Fail("update.package-name", "The older release is %s, but the plugin is %s", older.Name, newer.Name))
		return "", errBlocked
	}
	a.assert(report.Pass("update.package-name", "Both releases are %s", newer.Name))
	a.trial.Begin(evidence.Update)
	a.trial.Plugin = trial.Tarball{Package: newer}
	err := cmp.Or(a.run.startEarly(ctx, a.trial.Rig, a.control, report.Boot), a.need(ctx, evidence.Install))
	for _, again := range []func(context.Context) (string, error){a.assemble, a.boot, a.register, a.exercise} {
		if err == nil {
			_, err = again(ctx)
		}
	}
	return say.Sprintf("From %s to %s", older.Version, newer.Version), err
}

func (a *attempt) uninstall(ctx context.Context) (string, error) {
	return say.Sprintf("%s is removed", a.run.subject.Name), a.remove(ctx, evidence.Reboot)
}

func (a *attempt) remove(ctx context.Context, phase evidence.Name) error {
	// A stage that was cut short may have left the host running.
	if err := a.take(ctx, trial.End); err != nil {
		return err
	}
	if !a.unsetHome { // the side run ends with the uninstall
		if err := a.run.startEarly(ctx, a.trial.Rig, a.control, report.Reboot); err != nil {
			return err
		}
	}
	a.trial.Begin(phase)
	return a.need(ctx, evidence.Remove)
}

func (a *attempt) reboot(ctx context.Context) (string, error) {
	return "The host boots without the plugin", a.take(ctx, trial.Again|trial.End)
}

func (a *attempt) recover(ctx context.Context) (_ string, err error) {
	if err = a.remove(ctx, evidence.Recover); err == nil {
		_, err = a.reboot(ctx)
	}
	return "Removing the plugin brings the host back", err
}

func (a *attempt) cleanup(ctx context.Context) (string, error) {
	var removal, unwritten error
	if a.ended = true; a.trial != nil {
		removal, unwritten = a.trial.Rig.Close(), a.trial.Close()
	}
	a.setFindings(check.Judge(a.asCase()))
	if a.trial != nil {
		a.saveEvidence()
		a.save("owned-root-final.json", map[string]bool{"removed": removal == nil})
	}
	const id = "cleanup.owned-root.removed"
	if removal != nil {
		a.assertIn(report.Cleanup, report.KindCleanup, report.Fail(id, "The run's folders can't be removed: %v", removal))
	} else {
		a.assert(report.Pass(id, "The run's folders are removed"))
	}
	failures := append(a.judged.Failures(check.Lingers), a.judgeUnsetHome()...)
	if a.abort == nil && !a.unsetHome && len(failures) > 0 {
		if err := a.run.controls.vouch(ctx, failures); err != nil {
			a.acquit(failures[0].Stage, err)
		}
	}
	return "The disposable host is gone", unwritten
}
