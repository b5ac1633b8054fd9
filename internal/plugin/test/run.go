package test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// input is a source on its way to being a tarball.
type input struct {
	spec    source.Spec
	step    string
	fetched *source.Fetched
	*source.Package
}

// run is what the attempts of a plan share: the first three stages, and what they yield.
type run struct {
	*record
	toolset    tools.Tools
	scratch    *cache.Scratch
	host       *store.Host
	controls   *controls
	subject    *input
	older      *input
	companions []*input
	// packing is what was seen while the plugin, and its older release, were packed.
	packing []*evidence.Phase
	// scenarioDigest is that of evidence/scenario.json.
	scenarioDigest string

	spareRigs chan *rig.Rig
	opening   sync.WaitGroup
}

// Run carries out a plan, whose run directory is prepared, and writes the report there. Whatever
// goes wrong is in the report; the error means that it could not be written.
func Run(ctx context.Context, toolset *tools.Tools, plan Plan) (*report.Report, error) {
	folders := []string{"."}
	if plan.Attempts > 1 {
		folders = nil
		for number := range plan.Attempts {
			folders = append(folders, fmt.Sprintf("attempts/%02d", number+1))
		}
	}
	r := &run{record: newRecord(&plan, filepath.Join(plan.Output, folders[0]), steplog.Plant()), toolset: *toolset}
	defer r.close()
	r.toolset.Expect(ctx, plan.Runner)
	ready := r.stage(ctx, report.Resolve, r.resolve) && r.stage(ctx, report.InstallDSH, r.installHost)
	if ready && plan.reaches(report.InstallPlugin) {
		r.openRigsAhead(ctx)
	}
	ready = ready && r.stage(ctx, report.Package, r.pack)
	setUp := func(ctx context.Context, a *attempt) bool { return ready && a.setUp(ctx) }
	// Without a sandbox each rig has other paths, which pnpm writes down.
	if ready && plan.Attempts > 1 && plan.reaches(report.InstallPlugin) && r.toolset.Runner.Info().Confined {
		shared := r.share(ctx)
		defer shared.close()
		setUp = shared.handTo
	}
	if err := r.logs.Close(); err != nil {
		return nil, err
	}
	for _, folder := range folders[1:] {
		if err := fstree.Copy(context.WithoutCancel(ctx), r.dir, filepath.Join(plan.Output, folder), nil); err != nil {
			return nil, err
		}
	}
	reports := make([]*report.Report, len(folders))
	var attempts errgroup.Group
	attempts.SetLimit(max(1, plan.Jobs))
	for i, folder := range folders {
		attempts.Go(func() error {
			a := &attempt{record: r.fork(filepath.Join(plan.Output, folder)), run: r}
			if plan.Attempts > 1 {
				a.number = i + 1
			}
			ctx, cancel := plan.withOverallLimit(ctx)
			defer cancel()
			a.live(ctx, setUp(ctx, a))
			reports[i] = a.report()
			return reports[i].Write(a.dir, check.Advice)
		})
	}
	if err := attempts.Wait(); err != nil || len(reports) == 1 {
		return reports[0], err
	}
	combined := report.Combine(plan.RunID, reports, folders)
	return combined, combined.Write(plan.Output, check.Advice)
}

func (p Plan) withOverallLimit(ctx context.Context) (context.Context, context.CancelFunc) {
	limit := p.Scenario.Timeouts.Overall.Duration()
	if limit == 0 {
		return ctx, func() {}
	}
	return context.WithTimeoutCause(ctx, limit, say.Errorf("the attempt took longer than timeouts.overallMs, %s", limit))
}

func (r *run) close() {
	for spare := r.spareRig(); spare != nil; spare = r.spareRig() {
		_ = spare.Close()
	}
	if r.host != nil {
		r.host.Close()
	}
	if r.scratch != nil {
		_ = r.scratch.Close()
	}
}

func (r *run) companionNames() (names []string) {
	for _, companion := range r.companions {
		names = append(names, companion.fetched.Manifest.Name)
	}
	return names
}

func (r *run) companionPackages() (packages []*source.Package) {
	for _, companion := range r.companions {
		packages = append(packages, companion.Package)
	}
	return packages
}

func (r *run) caseOf(seen, control *evidence.Life) check.Case {
	c := check.Case{Control: control, Seen: seen, Scenario: r.plan.Scenario, Reachable: r.plan.AllowHosts}
	if len(r.packing) > 0 {
		c.Subject = trial.Subject(r.subject.fetched)
		c.Subject.Companions = r.companionNames()
	}
	return c
}

func (r *run) inputs() []*input {
	return slices.DeleteFunc(append([]*input{r.subject, r.older}, r.companions...), func(in *input) bool { return in == nil })
}

func (r *run) resolve(ctx context.Context) (_ string, err error) {
	plan := r.plan
	scenario, _ := report.JSON(plan.Scenario)
	r.scenarioDigest = report.Digest(scenario)
	r.save("scenario.json", scenario)
	r.subject = &input{spec: plan.Subject, step: "package-primary"}
	if plan.UpdateFrom != nil {
		r.older = &input{spec: *plan.UpdateFrom, step: "package-update-from"}
	}
	for i, spec := range plan.With {
		r.companions = append(r.companions, &input{spec: spec, step: fmt.Sprint("package-with-", i+1)})
	}
	if r.scratch, err = r.toolset.Cache.NewScratch(); err != nil {
		return "", err
	}
	var mutable []string
	for _, in := range r.inputs() {
		dir := filepath.Join(r.scratch.Dir, in.step)
		if err := os.Mkdir(dir, 0o700); err != nil {
			return "", err
		}
		limited, cancel := steplog.Within(ctx, plan.Scenario.Timeouts.Install.Duration())
		in.fetched, err = source.Fetch(limited, r.toolset.Registry, in.spec, dir)
		cancel()
		if err != nil {
			return "", err
		}
		if in.spec.Mutable {
			mutable = append(mutable, in.spec.Input)
		}
	}
	for _, companion := range r.companions {
		if name := companion.fetched.Manifest.Name; name == r.subject.fetched.Manifest.Name {
			return "", source.Invalidf("--with names %s, the plugin under test; for an older release use --update-from", name)
		}
	}
	if len(mutable) > 0 {
		r.assert(report.Unable("source.reproducible", "%s can name other code tomorrow", check.List(mutable)))
	} else {
		r.assert(report.Pass("source.reproducible", "Every source is exact"))
	}
	manifest := r.subject.fetched.Manifest
	return say.Sprintf("%s@%s (%s)", manifest.Name, manifest.Version, plan.Subject.Kind), nil
}

// wantsPage says whether the page will be looked at, as far as is known before the boot.
func (r *run) wantsPage() bool {
	return !r.plan.NoBrowser && r.subject.fetched.Manifest.HasBrowserHalf()
}

func (r *run) pack(ctx context.Context) (_ string, err error) {
	for _, in := range r.inputs() {
		if err := r.packInput(ctx, in); err != nil {
			return "", err
		}
	}
	pkg := r.subject.Package
	r.fit.Needs = pkg.Needs()
	r.save("subject.json", r.describeSubject())
	r.assert(report.Pass("subject.pack.digest", "The tarball is %s", pkg.Digest).With(pkg.Digest))
	if _, err := r.controls.get(ctx, r.wantsPage()); err != nil {
		return "", err
	}
	return fmt.Sprintf("%s@%s, %.19s", pkg.Name, pkg.Version, pkg.Digest), nil
}

func (r *run) packInput(ctx context.Context, in *input) (err error) {
	options := source.PackOptions{
		Tools: r.host.Tools, Logs: r.logs, Step: in.step, Allow: r.plan.AllowHosts,
		To: filepath.Join(r.scratch.Dir, in.step+".tgz"), KeepOut: []string{r.plan.Output},
	}
	if in == r.subject {
		options.Command = r.plan.Scenario.Subject.Pack
	}
	var phase *evidence.Phase
	if in.Package, phase, err = trial.Pack(ctx, in.fetched, options, r.plan.Scenario.Timeouts.Install.Duration()); err != nil {
		return err
	}
	if slices.Contains(r.companions, in) {
		if in.Package == nil {
			findings := check.Judge(check.Case{Seen: &evidence.Life{Phases: []*evidence.Phase{phase}}})
			return hostFault{"companion.control", errors.New(findings[len(findings)-1].Message)}
		}
		return nil
	}
	r.packing = append(r.packing, phase)
	if r.setFindings(check.Judge(r.caseOf(&evidence.Life{Phases: r.packing}, nil))); in.Package == nil {
		return errBlocked
	}
	return nil
}
