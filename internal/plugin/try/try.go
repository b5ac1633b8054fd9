package try

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Try adds a plugin to a copy of the profile, or updates it there, and says what it does.
func Try(ctx context.Context, toolset *tools.Tools, options Options, spec source.Spec) (*Result, error) {
	p, err := options.profile()
	if err != nil {
		return nil, err
	}
	scratch, err := toolset.Cache.NewScratch()
	if err != nil {
		return nil, err
	}
	defer scratch.Close()
	limited, cancel := steplog.Within(ctx, scenario.Default().Timeouts.Install.Duration())
	defer cancel()
	fetched, err := source.Fetch(limited, toolset.Registry, spec, scratch.Dir)
	if err != nil {
		return nil, err
	}
	result := newResult(options)
	result.Plugin = &Plugin{
		Name: fetched.Manifest.Name, Version: fetched.Manifest.Version, Adds: check.Added(dsh.Inventory{}, dsh.Inventory{}, check.Composition{}),
		Changes: []string{}, Writes: []report.FileChange{}, Reaches: []string{}, Clashes: []Clash{},
	}
	err = p.onBench(ctx, toolset, options, result, spec.Hosts(), func(b *bench) error {
		return (&audition{bench: b, fetched: fetched, scratchDir: scratch.Dir}).hold(ctx)
	})
	if len(result.Culprits) > 0 {
		result.Verdict = report.InfrastructureError
	}
	return result, err
}

// audition is the trial of one plugin.
type audition struct {
	*bench
	fetched    *source.Fetched
	scratchDir string // outside the sandbox
	pkg        *source.Package
	// subject is the plugin among the suspects, and others are the healthy rest.
	subject int
	others  []int
	// before is the profile as it is, and control the same without any release of the plugin.
	before, control *trial
	// installing is what the install did besides adding packages.
	installing trial
	diagnosis  *diagnosis
	flaky      bool
}

// errStop ends an audition whose findings are recorded.
var errStop = errors.New("stopped")

func (a *audition) hold(ctx context.Context) (err error) {
	for _, step := range []func(context.Context) error{a.pack, a.checkHealth, a.install, a.perform} {
		if err = step(ctx); err != nil {
			break
		}
	}
	r := a.result
	switch {
	case err != nil && !errors.Is(err, errStop):
		return err
	case a.flaky:
		r.Verdict = report.Flaky
	case r.has(report.StatusFailed) || len(r.Culprits) > 0:
		r.Verdict = report.Failed
	case r.has(report.StatusUnsupported):
		r.Verdict = report.Unsupported
	default:
		r.Verdict = report.Passed
	}
	if a.pkg == nil || r.Verdict == report.Failed || r.Verdict == report.Flaky {
		return nil
	}
	exact, err := a.exactSource(ctx)
	r.Plugin.Command = a.command("add", exact)
	return err
}

// blame records a package manager's failure against the plugin, unless only the sandbox caused it.
func (a *audition) blame(id, what string, attempts []wire.Attempt, err error) error {
	if err == nil || errors.Is(err, egress.ErrRegistry) || !errors.As(err, new(*steplog.Failure)) && !errors.As(err, new(steplog.Timeout)) {
		return err
	}
	if refused := check.Unexpected(check.During(report.InstallPlugin, attempts), nil, slices.Concat(a.options.AllowHosts, a.fetched.Hosts())); len(refused) > 0 {
		a.add(report.Unable("install.reach", "%s, and needs %s, which the sandbox can't reach: %v", what, check.Targets(refused), err))
	} else {
		a.add(report.Fail(id, "%s: %v", what, err))
	}
	return errStop
}

// pack runs the author's scripts in a sandbox of their own, which holds nothing of the profile.
func (a *audition) pack(ctx context.Context) (err error) {
	ctx, cancel := steplog.Within(ctx, scenario.Default().Timeouts.Install.Duration())
	defer cancel()
	var attempts []wire.Attempt
	a.pkg, err = a.fetched.Pack(ctx, source.PackOptions{
		Tools: a.rig.Tools, Logs: &steplog.Logs{Secrets: steplog.Plant()}, Step: "package", Allow: a.options.AllowHosts,
		To: filepath.Join(a.scratchDir, "packed.tgz"), KeepOut: []string{a.home}, Attempts: func(seen []wire.Attempt) { attempts = seen },
	})
	if err != nil {
		a.pkg = nil
		return a.blame("subject.pack", "The plugin can't be packed", attempts, err)
	}
	plugin := a.result.Plugin
	plugin.Name, plugin.Version, plugin.Digest = a.pkg.Name, a.pkg.Version, a.pkg.Digest
	for _, note := range a.pkg.Notes {
		a.add(report.Note("pack", "%s", note))
	}
	return nil
}

// checkHealth runs the copy as it is. A fault that an update may mend doesn't stop the trial.
func (a *audition) checkHealth(ctx context.Context) (err error) {
	a.subject = slices.IndexFunc(a.suspects, func(s suspect) bool { return s.Kind == KindPlugin && s.Name == a.pkg.Name })
	controls := map[string]*trial{}
	asControl := func(t *trial) {
		if t.upTo == Page {
			t.watched, t.isControl, controls[fmt.Sprint(t.on)] = true, true, t
		}
	}
	d, err := a.diagnose(ctx, asControl)
	if err != nil {
		return err
	}
	if a.flaky = d.fleeting != nil; a.flaky {
		return errStop
	}
	a.diagnosis, a.others = d, minus(d.healthy, a.subject)
	a.result.Untestable = append(a.result.Untestable, d.untestable...)
	mends := func(f fault) bool {
		return slices.Contains(f.culprits, a.subject) || slices.ContainsFunc(f.culprits, func(i int) bool {
			return a.subject < 0 && strings.Contains(f.cause, "Cannot find package") && slices.Contains(a.suspects[i].modules, a.pkg.Name)
		})
	}
	if slices.ContainsFunc(d.faults, func(f fault) bool { return !mends(f) }) {
		a.result.Culprits = d.culprits
		return errStop
	}
	for _, f := range d.faults {
		a.add(report.Note("profile.broken", "Your profile fails today, and this plugin may mend that: %s", f.lines()[0]))
	}
	for _, removed := range d.removed {
		if removed.culprit >= 0 && removed.suspect != a.subject {
			a.others = sorted(a.others, []int{removed.suspect})
		}
	}
	a.before = controls[fmt.Sprint(sorted(d.healthy))]
	if a.control = a.before; !slices.Contains(d.healthy, a.subject) {
		return nil
	}
	without := &trial{on: minus(d.healthy, a.subject), upTo: Page, watched: true, isControl: true}
	if err = a.run(ctx, without); without.failure == nil {
		a.control = without // else something needs the plugin, and its older release is the control
	}
	return err
}

// perform runs the copy with the plugin. If that fails, it looks for what the plugin clashes with.
func (a *audition) perform(ctx context.Context) error {
	var first *trial
	s := a.searchWith(ctx, func(t *trial) {
		if t.control = a.control; first == nil {
			first, t.watched = t, true
		}
	})
	all := append(slices.Clone(a.others), a.subject)
	target := s.check(all, Page)
	if target != nil && target.timedOut {
		first = nil
		target = s.again(all, Page) // a busy machine is slow too
	}
	if s.err != nil {
		return s.err
	}
	if a.judge(first); target == nil {
		return nil
	}
	found := s.narrow([]int{a.subject}, a.others, target)
	if s.err == nil {
		a.judgeFault(found)
	}
	return s.err
}
