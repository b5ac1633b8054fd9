package test

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// MaxHosts is how many DSH versions one command takes.
const MaxHosts = 32

// NameHosts returns the versions that --dsh names, of which one may be store.Latest, and the path of each that has one.
func NameHosts(flagged []string) (versions []string, paths map[string]string, err error) {
	paths = map[string]string{}
	for _, name := range flagged {
		named, err := store.Identify(strings.TrimSpace(name))
		switch {
		case err != nil:
			return nil, nil, err
		case !slices.Contains(versions, named.Version):
			versions, paths[named.Version] = append(versions, named.Version), named.Name
		case paths[named.Version] != named.Name:
			return nil, nil, say.Errorf("%s and %s are both DSH %s; test on one at a time", paths[named.Version], named.Name, named.Version)
		}
	}
	if len(versions) > MaxHosts {
		return nil, nil, say.Errorf("--dsh names %d versions, over the limit of %d", len(versions), MaxHosts)
	}
	return versions, paths, nil
}

// hostName is what --dsh takes for the plan's host. It is empty while none is chosen.
func (p Plan) hostName() string {
	return cmp.Or(p.HostPaths[p.Scenario.DSH.Version], p.Scenario.DSH.Version)
}

func (p Plan) chooseHost(ctx context.Context, toolset *tools.Tools, needs dsh.Needs, page bool) (*store.Host, error) {
	if err := toolset.UseRunner(ctx, p.Runner); err != nil {
		return nil, say.Errorf("%w\nFor code that you trust, --runner local --unsafe-local runs without one", err)
	}
	return trial.ChooseHost(ctx, toolset, p.hostName(), needs, trial.Setting{Profile: p.Scenario.Profile, Allow: p.AllowHosts}, page)
}

// PinHosts makes Scenario.DSH.Versions exact, for what must know them before any test runs. If there is none, it chooses one.
func (p *Plan) PinHosts(ctx context.Context, toolset tools.Tools, needs dsh.Needs) error {
	hosts := &p.Scenario.DSH
	if at := slices.Index(hosts.Versions, store.Latest); at >= 0 {
		newest, err := store.Newest(ctx, &toolset)
		if hosts.Versions = slices.Delete(slices.Clone(hosts.Versions), at, at+1); !slices.Contains(hosts.Versions, newest) {
			hosts.Versions = slices.Insert(hosts.Versions, at, newest)
		}
		return err
	} else if len(hosts.Versions) > 0 {
		return nil
	}
	host, err := p.chooseHost(ctx, &toolset, needs, false)
	if err != nil {
		return err
	}
	defer host.Close()
	hosts.Versions, p.HostPaths = []string{host.Version}, map[string]string{host.Version: host.Name}
	return nil
}

func (r *run) installHost(ctx context.Context) (_ string, err error) {
	var needs dsh.Needs
	for _, in := range append([]*input{r.subject}, r.companions...) {
		needs = append(needs, in.fetched.Needs()...)
	}
	wanted := r.plan.Scenario.DSH.Version
	r.host, err = r.plan.chooseHost(ctx, &r.toolset, needs, r.wantsPage())
	if missing, ok := errors.AsType[store.NotInstallable](err); ok {
		return "", hostFault{"dsh.install", say.Errorf("%w\n%s", err, otherHostHint(missing.Version))}
	} else if unfit, ok := errors.AsType[store.Unfit](err); ok {
		return "", hostFault{"dsh.control", say.Errorf("%w\n%s", err, otherHostHint(unfit.Version))}
	} else if err != nil {
		return "", err
	}
	version := r.host.Version
	r.save("host.json", r.host.Record)
	if wanted != version && store.CheckVersion(wanted) == nil {
		return "", hostFault{"dsh.install", say.Errorf("the registry gave DSH %s for %s", version, wanted)}
	}
	r.plan.Scenario.DSH.Version, r.plan.HostPaths = version, map[string]string{version: r.host.Name}
	r.assert(report.Pass("dsh.version.exact", "DSH %s with %d locked packages, %s", version, len(r.host.Packages), r.host.Digest))
	if mixed := r.host.Mixed(); mixed != "" {
		r.assert(report.Note("dsh.mixed", "DSH %s, as your registry gives it, %s", version, mixed))
	}
	r.weighRange(needs)
	if err := rig.Warm(ctx, r.host); err != nil {
		return "", err
	}
	r.controls = newControls(r)
	if _, err := r.controls.bare(ctx, r.wantsPage()); err != nil {
		return "", err
	}
	r.assert(report.Pass("dsh.control", "The host passes with no plugin"))
	return say.Sprintf("DSH %s on Node %s, in %s", version, r.host.Tools.Node.Version, r.toolset.Runner.Info().Isolation), nil
}

// weighRange says how the host fits. On one that the user named, a plugin that works passes, whatever it declares.
func (r *run) weighRange(chosenFor dsh.Needs) {
	r.fit = check.Fit{Host: r.host.Version, Needs: r.subject.fetched.Needs()}
	if r.older != nil {
		r.fit.Older = r.older.fetched.Needs()
	}
	switch chosen := r.host.Why != ""; {
	case chosen && !chosenFor.Accept(r.host.Version):
		r.assert(report.Unable(check.HostRange, "%s", r.host.Why))
	case chosen:
		r.assert(report.Pass("dsh.choice", "%s", r.host.Why))
	case r.fit.Misfit() != "":
		r.assert(report.Note(check.HostRange, "%s", r.fit.Misfit()))
	}
}

func otherHostHint(version string) string {
	if version == store.DefaultVersion || store.CheckVersion(version) != nil {
		return "Try again, or pick another host with --dsh VERSION."
	}
	return "Pick another host, such as --dsh " + store.DefaultVersion + "."
}
