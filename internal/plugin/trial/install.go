package trial

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Plugin is a way to put a package into a rig's profile, and to take it out. step names the logs.
type Plugin interface {
	Add(ctx context.Context, r *rig.Rig, step string) (evidence.Installation, error)
	Remove(ctx context.Context, r *rig.Rig, step string) (packageLeft bool, err error)
}

// Tarball is a package that `dsh plugin` installs.
type Tarball struct{ *source.Package }

// Add implements Plugin.
func (p Tarball) Add(ctx context.Context, r *rig.Rig, step string) (done evidence.Installation, err error) {
	done = evidence.Installation{Name: p.Name, Version: p.Version, ByteOrderMark: p.ByteOrderMark}
	var ran steplog.Step
	if p.Name == rig.BlankName && p.Tarball == "" {
		ran, err = r.AddBlank(ctx, step)
	} else {
		ran, err = r.Add(ctx, step, p.Tarball)
	}
	if err != nil {
		return done, err
	}
	done.Found, done.SkippedBuilds, done.HostCopies = r.InstalledVersion(p.Name), dsh.SkippedBuilds(ran.Stdout), r.HostCopies()
	done.Profile, err = r.ReadProfile()
	return done, err
}

// Remove implements Plugin.
func (p Tarball) Remove(ctx context.Context, r *rig.Rig, step string) (bool, error) {
	_, err := r.Plugin(ctx, step, "remove", p.Name)
	return r.HasPackage(p.Name), err
}

// Pack makes a source's tarball, and returns the phase in which it did. The package is nil if that did not succeed.
func Pack(ctx context.Context, from *source.Fetched, options source.PackOptions, limit time.Duration,
) (*source.Package, *evidence.Phase, error) {
	ctx, cancel := steplog.Within(ctx, limit)
	defer cancel()
	phase := &evidence.Phase{Name: evidence.Packing, Ran: evidence.Pack, Package: evidence.Package{Input: from.Input}}
	options.Attempts = func(seen []wire.Attempt) { addAttempts(phase, evidence.Pack, seen) }
	pkg, err := from.Pack(ctx, options)
	if errors.As(err, new(source.Unsupported)) {
		phase.Ran, phase.Unable = 0, map[evidence.Step]string{evidence.Pack: err.Error()}
		return nil, phase, nil
	}
	fault, err := faultOf(evidence.Pack, err)
	err = cmp.Or(err, options.Logs.Close())
	phase.Traces.Leaks = options.Logs.TakeLeaks()
	if fault != nil {
		phase.Faults = append(phase.Faults, fault)
	}
	if fault != nil || err != nil {
		return nil, phase, err
	}
	phase.Package = evidence.Package{
		Input: from.Input, Notes: pkg.Notes, Keys: pkg.Keys,
		Unbuilt: pkg.Unbuilt, BuiltWith: pkg.BuiltWith, NewerSource: pkg.NewerSource, Unmatched: pkg.Unmatched,
	}
	if !pkg.HasMain {
		phase.Package.MissingMain = fmt.Sprint(pkg.Main)
	}
	return pkg, phase, nil
}

// Subject describes a package to the checks.
func Subject(from *source.Fetched) check.Subject {
	subject := check.Subject{Name: from.Manifest.Name, Hosts: from.Hosts()}
	if from.Manifest.HasBrowserHalf() {
		subject.BrowserHalves = []string{subject.Name}
	}
	return subject
}

func (t *Trial) install(ctx context.Context) (err error) {
	if t.Plugin == nil {
		return nil
	}
	ctx, cancel := steplog.Within(ctx, t.Scenario.Timeouts.Install.Duration())
	defer cancel()
	if err := t.comparePackages(ctx); err != nil {
		return err
	}
	t.Phase.Installation, err = t.Plugin.Add(ctx, t.Rig, t.logName(evidence.Install))
	if err == nil && t.Watched && t.Phase.Name == evidence.First {
		t.Life.Files.Installed, err = t.Rig.Snapshot()
	}
	return err
}

func (t *Trial) remove(ctx context.Context) (err error) {
	ctx, cancel := steplog.Within(ctx, t.Scenario.Timeouts.Install.Duration())
	defer cancel()
	removal := &t.Phase.Removal
	removal.Stays = t.Plugin == nil
	if err = t.comparePackages(ctx); err == nil && !removal.Stays {
		removal.PackageLeft, err = t.Plugin.Remove(ctx, t.Rig, t.logName(evidence.Remove))
	}
	if err != nil {
		return err
	}
	if removal.Profile, err = t.Rig.ReadProfile(); err != nil {
		return dsh.HostError(err.Error())
	}
	return t.lookLast(ctx)
}

func (t *Trial) compose(ctx context.Context) error {
	ctx, cancel := steplog.Within(ctx, t.TimeLimit())
	defer cancel()
	dump, err := t.Rig.Dump(ctx, t.logName(evidence.Compose))
	t.Phase.Tree = evidence.Tree{Rows: dump.Rows, Stderr: dump.Stderr, Text: dump.Text}
	return err
}
