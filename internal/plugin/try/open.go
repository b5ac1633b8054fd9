package try

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// CheckCache must come before the cache is opened, which creates it.
func (o Options) CheckCache() error {
	dir, err := cache.Locate()
	if err != nil {
		return err
	}
	if ospath.Native.Within(ospath.Resolve(".", o.Home), ospath.Resolve(".", dir)) {
		return source.Invalidf("Cordon's cache, %s, is inside DSH_HOME, which is never written; set CORDON_CACHE to another folder", dir)
	}
	return nil
}

// homeStyle has the copy lie as the original does, since a plugin can tell.
func (o Options) homeStyle() rig.HomeStyle {
	user, _ := os.UserHomeDir()
	switch {
	case !o.HomeNamed:
		return rig.HomeUnset
	case ospath.Native.Same(ospath.Resolve(".", o.Home), ospath.Resolve(user, dsh.DefaultHomeName)):
		return rig.HomeNamed
	}
	return rig.HomeApart
}

// profile checks what the user named, before anything is fetched or written, and reads the profile.
func (o Options) profile() (*profile.Profile, error) {
	p, err := profile.Read(o.Home, o.Profile, o.homeStyle())
	if err != nil {
		return nil, err
	} else if !p.Exists && p.Bundles == nil {
		return nil, missing(p)
	}
	if _, err := o.host(); err != nil {
		return nil, source.Invalidf("%w", err)
	}
	return p, nil
}

// host is the one that was named, or else the one that runs the profile.
func (o Options) host() (store.Named, error) {
	if o.DSH != InstalledDSH {
		return store.Identify(o.DSH)
	}
	named, err := store.Identify(o.DSH)
	switch app := dsh.DesktopLauncher(); {
	case err == nil && o.Profile != dsh.DesktopProfile:
		return named, nil
	case app != "":
		return store.Identify(app)
	case o.Profile == dsh.DesktopProfile:
		return named, errors.New("the desktop app was not found; name it with --dsh PATH, or its version with --dsh VERSION")
	}
	return named, errors.New("no installed DSH was found on PATH; name yours with --dsh PATH, or its version with --dsh VERSION")
}

// withCopy copies the profile and calls work, unless its package.json is damaged: that is then the
// culprit. installHosts are reachable while a plugin is added.
func withCopy(ctx context.Context, toolset *tools.Tools, p *profile.Profile, options Options, result *Result,
	installHosts egress.Hosts, work func(*profileCopy) error,
) error {
	if p.Damage != nil {
		file := filepath.Join(p.Dir(), "package.json")
		part := profile.Part{Kind: profile.KindFile, Name: dsh.ProfileDir(p.Name) + "/package.json", File: file}
		result.Verdict = report.Failed
		remedy := Remedy{Part: part, Fix: say.Sprintf("Fix %s", file)}
		result.Culprits = []Culprit{{Remedy: remedy, Set: 1, Stage: bisect.Boot, ID: "boot.outcome", Cause: p.Damage.Error()}}
		return nil
	}
	if err := toolset.UseRunner(ctx, options.Runner); err != nil {
		return say.Errorf("%w\nFor code that you trust, --runner local --unsafe-local runs without one", err)
	}
	named, err := options.host()
	if err != nil {
		return err
	}
	host, err := named.Open(ctx, toolset)
	if err != nil {
		return err
	}
	defer host.Close()
	if !p.Exists && slices.ContainsFunc(p.Bundles, func(bundle string) bool { return !dsh.IsCore(bundle) && !host.Has(bundle) }) {
		return missing(p)
	}
	result.DSH, result.Isolation = host.Version, toolset.Runner.Info().Isolation
	toolset.Say(say.Sprintf("Working on a copy of %s, with DSH %s", p.Dir(), host.Version))
	if err := rig.Warm(ctx, host); err != nil {
		return err
	}
	copied, err := p.Open(ctx, host, tools.Layout{Allow: options.AllowHosts, AllowInstalls: installHosts})
	if err != nil {
		return err
	}
	defer copied.Close()
	c := &profileCopy{Copy: copied, options: options, result: result}
	c.survey()
	if err := c.calibrate(ctx); err != nil {
		return err
	}
	return work(c)
}

func (c *profileCopy) setting() trial.Setting {
	setting := trial.Setting{Profile: dsh.WebProfile}
	if c.Web() && !c.options.NoBrowser {
		return setting.WithPage(c.Rig.Host)
	}
	return setting
}

func (c *profileCopy) calibrate(ctx context.Context) (err error) {
	c.calibration, err = trial.Calibrate(ctx, c.Rig.Host, c.setting())
	// The user's profile may work where a new one doesn't, and its own runs say what fails.
	if errors.As(err, new(trial.Broken)) || errors.As(err, new(trial.BrowserBroken)) {
		c.add(report.Unable("dsh.control", "The checks could not be tried on this host: %s", c.ForUser(err.Error())))
		return nil
	}
	return err
}

// launcher is the dsh that may change the profile's plugins.
func (c *profileCopy) launcher() string {
	if c.Name != dsh.DesktopProfile {
		return InstalledDSH
	}
	return cmp.Or(dsh.DesktopLauncherAt(c.options.DSH), dsh.DesktopLauncher(), InstalledDSH)
}

// weighRange names both versions where the plugin excludes the host, and makes that the cause if it has failed.
func (t *tryRun) weighRange() {
	fit := check.Fit{Host: t.result.DSH, Needs: t.fetched.Needs()}
	if t.plugin.Package != nil {
		fit.Needs = t.plugin.Package.Needs()
	}
	switch r := t.result; {
	case fit.Misfit() == "":
	case r.Verdict == report.Failed && len(r.Culprits) == 0:
		r.Plugin.NeedsDSH = text.Line(fit.Needs.Unmet(fit.Host).String())
		r.Findings = slices.Insert(r.Findings, 0, report.Fail(check.HostRange, "%s", t.ForUser(fit.Misfit())))
	default:
		t.add(report.Note(check.HostRange, "%s", fit.Misfit()))
	}
}

// survey records what is known before any boot.
func (c *profileCopy) survey() {
	for i, s := range c.Suspects {
		if s.Kind == profile.KindPlugin {
			c.result.Plugins = append(c.result.Plugins, c.part(i))
		}
	}
	off := c.SwitchedOff()
	if tried := c.result.Plugin; tried != nil {
		off = set.Minus(off, tried.Name)
	}
	if len(off) > 0 {
		c.add(report.Note("profile.off", "These plugins are installed but switched off, and were not tested: %s", strings.Join(off, ", ")))
	}
	if mixed := c.Rig.Host.Mixed(); mixed != "" {
		c.add(report.Note("dsh.mixed", "DSH %s %s", c.Rig.Host.Version, mixed))
	}
	if !c.Exists {
		c.add(report.Note("profile.fresh", "You have no %s profile yet, so the plugin was tried in a new one", c.Name))
	}
	if !c.Rig.Tools.Runner.Info().Confined {
		c.add(report.Note("unconfined", "Nothing was confined: plugins could read your real credentials and write anywhere"))
	}
}

func missing(p *profile.Profile) error {
	var others []string
	entries, _ := os.ReadDir(filepath.Dir(p.Dir()))
	for _, entry := range entries {
		if ospath.Exists(filepath.Join(filepath.Dir(p.Dir()), entry.Name(), "package.json")) {
			others = append(others, entry.Name())
		}
	}
	if others == nil {
		return source.Invalidf("%s holds no profile; if DSH keeps its files elsewhere, set DSH_HOME", p.Home)
	}
	return source.Invalidf("%s has no profile %s; pick one with --profile: %s", p.Home, p.Name, strings.Join(others, ", "))
}
