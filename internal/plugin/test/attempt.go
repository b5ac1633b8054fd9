package test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// attempt is one life of the plugin, in a rig of its own.
type attempt struct {
	*record
	run *run
	// unsetHome marks the side run without DSH_HOME.
	unsetHome bool

	installation
	rig             *rig.Rig
	inventory       dsh.Inventory
	bootFailed      bool
	timedOut        bool
	sessionOpen     bool
	sessionStored   bool
	host            *rig.Running
	hostStage       report.StageID // the stage that booted it
	hostStep        string
	leftovers       []wire.Process
	finishUnsetHome func() *attempt
	// removals, if attempts share an install, maps the fingerprint of a rig to its *removal.
	removals *sync.Map
}

// installation is what is known of a plugin before any of its code has run.
type installation struct {
	control *control
	// installed is the release in the profile, if any.
	installed       *source.Package
	start, afterAdd fstree.Snapshot
	profileAfterAdd dsh.Profile
	composition     check.Composition
	reached         []check.Reached
}

// setUp is the two stages before the first boot. It says whether that can follow.
func (a *attempt) setUp(ctx context.Context) bool {
	return a.stage(ctx, report.InstallPlugin, a.install) && a.stage(ctx, report.Assemble, a.assemble)
}

// live is the life cycle from the first boot on. ready says whether the stages before it have passed.
func (a *attempt) live(ctx context.Context, ready bool) {
	defer a.stage(context.WithoutCancel(ctx), report.Cleanup, a.cleanup)
	if ready && a.stage(ctx, report.Boot, a.boot) {
		used := a.stage(ctx, report.Register, a.register) && a.stage(ctx, report.Exercise, a.exercise)
		if used && a.run.older != nil && !a.unsetHome && !a.failed() {
			a.stage(ctx, report.Update, a.update)
		}
	}
	switch {
	case a.installed == nil:
	case a.bootFailed && a.plan.expectsFailure():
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

func (r *run) openRig(ctx context.Context, logs *steplog.Logs, unsetHome bool) (*rig.Rig, error) {
	return rig.Open(ctx, rig.Options{
		Host: r.host, Profile: r.plan.Scenario.Profile, Logs: logs, UnsetHome: unsetHome,
		Layout: tools.Layout{Allow: r.plan.AllowHosts, AllowInstalls: r.plan.Subject.Hosts()},
	})
}

func addCompanions(ctx context.Context, bench *rig.Rig, companions []*input) error {
	for i, companion := range companions {
		if _, err := bench.Add(ctx, fmt.Sprint("install-with-", i+1), companion.Tarball); err != nil {
			return fmt.Errorf("%s can't be installed: %w", companion.Name, err)
		}
	}
	return nil
}

func (a *attempt) install(ctx context.Context) (_ string, err error) {
	if a.control, err = a.run.controls.get(ctx, a.run.wantsPage()); err != nil {
		return "", err
	}
	if a.rig, err = a.run.openRig(ctx, a.logs, a.unsetHome); err != nil {
		return "", err
	}
	a.beforeEnd = a.endStage
	a.saveProcesses("initialize", nil)
	limited, cancel := steplog.Within(ctx, a.plan.Scenario.Timeouts.Install.Duration())
	defer cancel()
	if err := addCompanions(limited, a.rig, a.run.companions); err != nil {
		return "", err
	}
	if a.start, err = a.snapshot("before-install"); err != nil {
		return "", err
	}
	first := a.run.subject
	if a.run.older != nil && !a.unsetHome {
		first = a.run.older
	}
	if err := a.addPackage(ctx, "install-plugin", first.Package); err != nil {
		return "", err
	}
	a.afterAdd, err = a.snapshot("before-boot")
	return fmt.Sprintf("%s@%s is in the %s profile", first.Name, first.Version, a.rig.Profile), err
}

func (a *attempt) addPackage(ctx context.Context, step string, pkg *source.Package) error {
	limited, cancel := steplog.Within(ctx, a.plan.Scenario.Timeouts.Install.Duration())
	defer cancel()
	if err := a.run.startEarly(ctx, a.rig, a.control, report.Boot); err != nil {
		return err
	}
	done, err := a.rig.Add(limited, step, pkg.Tarball)
	// These are pnpm's: it runs none of the plugin's code.
	attempts, _ := a.rig.Attempts(ctx)
	if failure, ok := errors.AsType[*steplog.Failure](err); ok {
		if refused := check.Unexpected(check.During(a.current, attempts), nil, slices.Concat(a.plan.AllowHosts, a.plan.Subject.Hosts())); len(refused) > 0 {
			return a.outOfReach(refused, failure)
		}
		if pkg.ByteOrderMark {
			failure.Words = "its package.json starts with a byte order mark (BOM), which the host can't read; save it as plain UTF-8"
		}
	}
	if err != nil {
		return a.blame("install.outcome", "`dsh plugin add` failed", err)
	}
	a.installed = pkg
	if skipped := dsh.SkippedBuilds(done.Stdout); skipped != "" {
		a.add(report.Note("install.scripts", "pnpm did not run the install scripts of %s, and won't for users either", skipped))
	}
	if copies := a.rig.HostCopies(); len(copies) > 0 && len(a.run.companions) == 0 {
		a.add(check.HostCopies(copies))
	}
	if a.profileAfterAdd, err = a.rig.ReadProfile(); err != nil {
		return err
	}
	assertions := check.Installed(a.profileAfterAdd, pkg.Name)
	if a.add(assertions...); anyFailed(assertions) {
		return errBlocked
	}
	return nil
}

func anyFailed(assertions []report.Assertion) bool {
	return slices.ContainsFunc(assertions, func(a report.Assertion) bool { return a.Status == report.StatusFailed })
}

func (a *attempt) assemble(ctx context.Context) (string, error) {
	if err := a.compose(ctx, "assemble", "effective-config.yml"); err != nil {
		return "", err
	}
	return fmt.Sprintf("%d rows, %d of them the plugin's", len(a.composition.Rows), len(a.composition.Added)), nil
}

func (a *attempt) compose(ctx context.Context, step, evidence string) error {
	ctx, cancel := steplog.Within(ctx, a.bootLimit())
	defer cancel()
	dump, err := a.rig.Dump(ctx, step)
	if err != nil && a.plan.expectsFailure() && errors.As(err, new(*steplog.Failure)) {
		return nil // the boot will fail on it too
	} else if err != nil {
		return a.blame("config.dump", "The host can't compose its tree", err)
	}
	a.save(evidence, dump.Text)
	a.composition = check.Compose(a.control.Rows, dump.Rows)
	a.add(check.Tree(a.composition, a.installed.Name, dsh.PatchWarnings(dump.Stderr, a.installed.Name), a.plan.Scenario)...)
	if len(a.composition.Taken) > 0 && !a.plan.expectsFailure() {
		return errBlocked
	}
	return nil
}

func (a *attempt) update(ctx context.Context) (string, error) {
	older, newer := a.installed, a.run.subject.Package
	a.prefix = "update."
	a.add(report.Pass("previous-package-name", "The older release is %s", older.Name).With(older.Name), report.Pass("previous-version", "Its version is %s", older.Version).With(older.Version))
	if older.Name != newer.Name {
		a.add(report.Fail("package-name", "The older release is %s, but the plugin is %s", older.Name, newer.Name))
		return "", errBlocked
	}
	a.add(report.Pass("package-name", "Both releases are %s", newer.Name))
	if err := a.addPackage(ctx, "update", newer); err != nil {
		return "", err
	}
	if got := a.rig.InstalledVersion(newer.Name); got != newer.Version {
		a.add(report.Fail("version", "Version %q is installed after the update, not %s", got, newer.Version))
		return "", errBlocked
	}
	a.add(report.Pass("version", "Version %s is installed", newer.Version).With(newer.Version))
	if err := a.compose(ctx, "update-assemble", "effective-config-update.yml"); err != nil {
		return "", err
	}
	a.startUnsetHome(ctx)
	if err := a.bootPlugin(ctx, "update-boot"); err != nil {
		return "", err
	}
	if _, err := a.register(ctx); err != nil {
		return "", err
	}
	_, err := a.exercise(ctx)
	return fmt.Sprintf("From %s to %s", older.Version, newer.Version), err
}

func (a *attempt) uninstall(ctx context.Context) (string, error) {
	if err := a.remove(ctx, "uninstall"); err != nil {
		return "", err
	}
	return a.installed.Name + " is removed", a.judgeFiles()
}

func (a *attempt) remove(ctx context.Context, step string) error {
	// A stage that was cut short may have left the host running.
	if err := without(a.stopHost(ctx, 0), errBlocked); err != nil {
		return err
	}
	if !a.unsetHome { // the side run ends with the uninstall
		if err := a.run.startEarly(ctx, a.rig, a.control, report.Reboot); err != nil {
			return err
		}
	}
	ctx, cancel := steplog.Within(ctx, a.plan.Scenario.Timeouts.Install.Duration())
	defer cancel()
	name := a.installed.Name
	a.rig.ScanInstalledLogs(check.IsLog)
	if err := a.removePackage(ctx, step); err != nil {
		return a.blame("uninstall.outcome", "`dsh plugin remove` failed", err)
	}
	profile, err := a.rig.ReadProfile()
	if err != nil {
		return a.blame("uninstall.outcome", "After the uninstall", dsh.HostError(err.Error()))
	}
	a.add(check.Removed(a.control.Profile, a.profileAfterAdd, profile, name, a.rig.HasPackage(name))...)
	return nil
}

func (a *attempt) reboot(ctx context.Context) (string, error) {
	return "The host boots without the plugin", a.bootWithout(ctx, "reboot")
}

func (a *attempt) recover(ctx context.Context) (string, error) {
	if err := a.remove(ctx, "recover-remove"); err != nil {
		return "", err
	}
	return "Removing the plugin brings the host back", errors.Join(a.judgeFiles(), a.bootWithout(ctx, "recover-boot"))
}
