// Package try is `cordon try` and `cordon bisect`: real boots of a copy of the user's own profile.
package try

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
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
	err = withCopy(ctx, toolset, p, options, result, spec.Hosts(), func(c *profileCopy) error {
		t := &tryRun{profileCopy: c, fetched: fetched, scratchDir: scratch.Dir}
		return t.decide(ctx)
	})
	if errors.Is(err, errChanged) {
		options.afresh = true
		return Try(ctx, toolset, options, spec)
	} else if len(result.Culprits) > 0 {
		result.Verdict = report.InfrastructureError
	}
	return result, err
}

// tryRun is the trial of one plugin.
type tryRun struct {
	*profileCopy
	fetched    *source.Fetched
	scratchDir string // outside the sandbox
	written    scenario.Scenario
	packing    *evidence.Phase
	plugin     profile.Addition
	diagnosis  *diagnosis
	// control is the profile without any release of the plugin, where it works so.
	control *run
	flaky   bool
}

// errStop ends a trial whose findings are recorded.
var errStop = errors.New("stopped")

func (t *tryRun) decide(ctx context.Context) (err error) {
	for _, step := range []func(context.Context) error{t.pack, t.checkHealth, t.tryPlugin} {
		if err = step(ctx); err != nil {
			break
		}
	}
	r := t.result
	switch {
	case err != nil && !errors.Is(err, errStop):
		return err
	case t.flaky:
		r.Verdict = report.Flaky
	case r.has(report.StatusFailed) || len(r.Culprits) > 0:
		r.Verdict = report.Failed
	case r.incomplete():
		r.Verdict = report.Unsupported
	default:
		r.Verdict = report.Passed
	}
	if t.weighRange(); t.plugin.Package == nil || r.Verdict == report.Flaky || r.Verdict == report.Failed {
		return nil
	}
	if r.Verdict == report.Passed && t.options.Passed != nil {
		if err := t.options.Passed(r, t.plugin.Package); err != nil || r.Plugin.Added {
			return err
		}
	}
	exact, err := t.exactSource(ctx)
	r.Plugin.Command = t.addCommand(exact)
	return err
}

// pack runs the author's scripts in a sandbox of their own, which holds nothing of the profile.
func (t *tryRun) pack(ctx context.Context) (err error) {
	t.written = scenario.Default()
	if t.fetched.Kind == source.Directory {
		if file := scenario.Find(t.fetched.Dir); file != "" {
			if t.written, err = scenario.Read(file); err != nil {
				return source.Invalidf("%w", err)
			}
		}
	}
	options := source.PackOptions{
		Tools: t.Rig.Tools, Logs: &steplog.Logs{Secrets: steplog.Plant()}, Step: "package", Allow: t.options.AllowHosts,
		To: filepath.Join(t.scratchDir, "packed.tgz"), KeepOut: []string{t.Home}, Command: t.written.Subject.Pack,
	}
	var pkg *source.Package
	if pkg, t.packing, err = trial.Pack(ctx, t.fetched, options, t.written.Timeouts.Install.Duration()); err != nil {
		return err
	} else if pkg == nil {
		seen := &evidence.Life{Phases: []*evidence.Phase{t.packing}, Ended: true}
		findings := check.Judge(check.Case{Seen: seen, Subject: trial.Subject(t.fetched), Reachable: t.options.AllowHosts})
		t.show(findings)
		return cmp.Or(trial.Sound(t.Rig.Host, findings.Failures(check.Lingers)), errStop)
	}
	index := slices.IndexFunc(t.Suspects, func(s profile.Suspect) bool { return s.Kind == profile.KindPlugin && s.Name == pkg.Name })
	t.plugin = profile.Addition{Copy: t.Copy, Package: pkg, Index: index}
	t.result.Plugin.Name, t.result.Plugin.Version, t.result.Plugin.Digest = pkg.Name, pkg.Version, pkg.Digest
	return nil
}

// checkHealth runs the copy as it is. A fault that the plugin may fix doesn't stop the trial.
func (t *tryRun) checkHealth(ctx context.Context) error {
	d, err := t.diagnose(ctx, true)
	if err != nil {
		return err
	}
	if t.flaky = d.fleeting != nil; t.flaky {
		return errStop
	}
	subject := t.plugin.Index
	t.diagnosis, t.plugin.Others = d, set.Minus(d.healthy.on, subject)
	if slices.ContainsFunc(d.faults, func(f bisect.Fault) bool { return !t.mayFix(f) }) {
		t.result.Culprits = d.culprits
		return errStop
	}
	for _, f := range d.faults {
		t.add(report.Note("profile.broken", "Your profile fails today, and this plugin may fix that: %s", f.Lines()[0]))
	}
	for _, removed := range d.removed {
		if removed.culprit >= 0 && removed.suspect != subject {
			t.plugin.Others = set.Union(t.plugin.Others, []int{removed.suspect})
		}
	}
	if subject >= 0 {
		t.result.Plugin.Replaces = t.part(subject).Version
	}
	if t.control = d.healthy; !slices.Contains(d.healthy.on, subject) {
		return nil
	}
	without, err := t.newRun(set.Minus(d.healthy.on, subject), t.bare)
	if err != nil {
		return err
	}
	without.least = check.Stops
	if err = t.end(without, t.asControl(ctx, without)); without.failure == nil {
		t.control = without // else something needs the plugin, and its older release is the control
	}
	return err
}

func (t *tryRun) mayFix(f bisect.Fault) bool {
	return slices.Contains(f.Culprits, t.plugin.Index) || slices.ContainsFunc(f.Culprits, func(i int) bool {
		wantsIt := strings.Contains(f.Cause, "Cannot find package") && slices.Contains(t.Suspects[i].Modules, t.plugin.Package.Name)
		return t.plugin.Index < 0 && wantsIt
	})
}

// tryPlugin gives the plugin its whole life. If that fails, it looks for what the plugin clashes with.
func (t *tryRun) tryPlugin(ctx context.Context) error {
	r, err := t.newRun(t.plugin.Others, t.control.Life, t.packing)
	if err != nil {
		return err
	}
	for _, other := range t.parts(t.plugin.Others) {
		if other.Kind == profile.KindPlugin {
			r.Others = append(r.Others, other.Name)
		}
	}
	r.Plugin, r.Watched, r.whole, r.Subject = &t.plugin, true, true, trial.Subject(t.fetched)
	if err := cmp.Or(trial.StartEarly(ctx, t.Rig, t.control.Life), r.take(ctx, bisect.Boot, evidence.Install)); err != nil {
		return err
	}
	if r.findings.Blocks(evidence.First, evidence.Install) {
		if err := r.Close(); err != nil {
			return err
		}
		r.findings = check.Judge(r.Case)
		t.show(r.findings)
		return trial.Sound(t.Rig.Host, r.findings.Failures(check.Lingers))
	}
	r.on, t.addition = append(slices.Clone(r.on), t.plugin.Index), t.part(t.plugin.Index).String()
	r.Patches, r.Plan.Scenario = t.Plan(r.on).Patches, t.scenario()
	r.Scenario = r.Plan.Scenario
	again := *r
	again.Trial = r.Fork(t.Rig)
	if err := t.wholeLife(ctx, r); err != nil {
		return err
	}
	if r.failure != nil && r.failure.TimedOut { // a busy machine is slow too
		r, again.Seen, again.began = &again, again.Life, time.Now()
		if err := cmp.Or(t.Arrange(r.on), t.wholeLife(ctx, r)); err != nil {
			return err
		}
	}
	if err := trial.Sound(t.Rig.Host, r.findings.Failures(check.Lingers)); err != nil {
		return err
	}
	if t.describeConduct(r); r.findings.Failed() {
		if err := t.vouch(ctx); err != nil {
			return err
		}
	}
	return t.attribute(ctx, r)
}

// wholeLife is what `cordon test` does once a plugin is installed.
func (t *tryRun) wholeLife(ctx context.Context, r *run) error {
	err := r.take(ctx, bisect.Boot, evidence.Compose)
	if err == nil && !r.findings.Blocks(evidence.First, evidence.Compose) {
		err = t.live(ctx, r, bisect.Last)
	}
	steps := evidence.Remove | trial.Again | trial.End
	// A profile that doesn't work without the plugin keeps it.
	if !slices.Equal(set.Union(t.control.on), set.Union(t.plugin.Others)) {
		steps, r.Plugin = evidence.Remove, nil
		defer func() { r.Plugin = &t.plugin }()
	}
	if r.Begin(evidence.Reboot); err == nil {
		err = r.Run(ctx, evidence.Remove)
	}
	if err == nil && r.Phase.Did(evidence.Remove) {
		err = r.Run(ctx, steps&^evidence.Remove)
	}
	return t.end(r, err)
}

// scenario is the author's, as far as it holds here: what it expects of another set-up than the user's says nothing of theirs.
func (t *tryRun) scenario() scenario.Scenario {
	s, written := scenario.Default(), t.written
	configured := slices.ContainsFunc(t.Suspects, func(s profile.Suspect) bool { return s.Configures(t.Suspects[t.plugin.Index]) })
	if configured || len(written.With)+len(written.Config) > 0 || written.Expect.Boot == "failure" || written.Profile != t.Name {
		return s
	}
	s.Expect, s.Turns, s.Observers = written.Expect, written.Turns, written.Observers
	s.HTTP, s.Commands, s.Browser = written.HTTP, written.Commands, written.Browser
	for _, call := range written.Exercise {
		if written.Timeouts.Boot != s.Timeouts.Boot {
			call.Timeout = cmp.Or(call.Timeout, written.Timeouts.Boot)
		}
		s.Exercise = append(s.Exercise, call)
	}
	return s
}
