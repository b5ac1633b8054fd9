package rehearse

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/hoststore"
	"github.com/dsh-cordon/cordon/internal/report"
	"github.com/dsh-cordon/cordon/internal/source"
	"github.com/dsh-cordon/cordon/internal/toolchain"
)

// InstalledDSH names the host that the user runs.
const InstalledDSH = "dsh"

// Bisect finds what breaks the profile. As with the other commands, an error that is a
// source.Invalid is in what the user named, and any other is not the profile's doing.
func Bisect(ctx context.Context, tools *toolchain.Tools, options Options) (*Result, error) {
	result := newResult(options)
	err := withBench(ctx, tools, options, result, setup{}, func(b *bench) error {
		d, err := b.diagnose(ctx, nil)
		if err == nil {
			b.conclude(d)
		}
		return err
	})
	return result, err
}

// Upgrade lists what would break on the host that options names.
func Upgrade(ctx context.Context, tools *toolchain.Tools, options Options) (*Result, error) {
	result := newResult(options)
	var found *diagnosis
	err := withBench(ctx, tools, options, result, setup{}, func(b *bench) (err error) {
		if found, err = b.diagnose(ctx, nil); err == nil {
			b.conclude(found)
		}
		return err
	})
	if err != nil || found == nil || len(found.faults) == 0 {
		return result, err
	}
	if _, err := hoststore.FindInstalled(InstalledDSH); err != nil {
		result.Findings = append(result.Findings, report.Note("upgrade.uncompared", "There is no dsh on PATH, so it is not known what is broken already"))
		return result, nil
	}
	options.DSH = InstalledDSH
	today := newResult(options)
	today.Boots = result.Boots
	err = withBench(ctx, tools, options, today, setup{}, func(b *bench) error {
		d, err := b.diagnose(ctx, nil)
		if err != nil {
			return err
		}
		for i, culprit := range result.Culprits {
			result.Culprits[i].AlreadyBroken = slices.ContainsFunc(d.culprits, func(old Culprit) bool { return old.Part == culprit.Part })
		}
		return nil
	})
	if result.Boots, result.InstalledDSH = today.Boots, today.DSH; err != nil && ctx.Err() == nil {
		result.Findings, err = append(result.Findings, report.Note("upgrade.uncompared", "It is not known what is broken already: %v", err)), nil
	}
	return result, err
}

// conclude gives the verdict on a profile.
func (b *bench) conclude(d *diagnosis) {
	r := b.result
	r.Culprits, r.Untestable = append(r.Culprits, d.culprits...), append(r.Untestable, d.untestable...)
	switch certain := func(f fault) bool { return !f.flaky || len(f.culprits) == 1 }; {
	case slices.ContainsFunc(d.faults, certain):
		r.Verdict = report.Failed
	case len(d.faults) > 0 || d.fleeting != nil:
		r.Verdict = report.Flaky
	case r.has(report.StatusUnsupported) || slices.ContainsFunc(d.untestable, func(u Untestable) bool { return u.Kind == KindFile }):
		r.Verdict = report.Unsupported
	default:
		r.Verdict = report.Passed
	}
}

// setup is what a command needs of a bench beyond the options.
type setup struct {
	// fresh admits a profile that the host has yet to make.
	fresh  bool
	layout toolchain.Layout
}

// withBench copies the profile and calls work, unless its package.json is damaged: that is then the culprit.
func withBench(ctx context.Context, tools *toolchain.Tools, options Options, result *Result, setup setup, work func(*bench) error) error {
	p, err := readProfile(options.Home, options.Profile)
	if err != nil {
		return err
	}
	if !p.exists && (!setup.fresh || p.Bundles == nil) {
		return p.missing()
	}
	if _, err := hoststore.FindInstalled(options.DSH); err != nil && hoststore.CheckVersion(options.DSH) != nil {
		if options.DSH == InstalledDSH {
			err = errors.New("no installed DSH was found on PATH; name yours with --dsh PATH, or its version with --dsh VERSION")
		}
		return source.Invalidf("%w", err)
	}
	if _, inside := below(p.home, string(tools.Cache)); inside {
		return source.Invalidf("Cordon's cache, %s, is inside DSH_HOME, which is never written; set CORDON_CACHE to another folder", tools.Cache)
	}
	if p.damage != nil {
		file := filepath.Join(p.dir(), "package.json")
		remedy := Remedy{Part: Part{Kind: KindFile, Name: dsh.ProfileDir(p.name) + "/package.json", File: file}, Fix: "Mend " + file}
		result.Verdict, result.Culprits = report.Failed, []Culprit{{Remedy: remedy, Set: 1, Stage: Boot, Cause: p.damage.Error()}}
		return nil
	}
	if err := tools.UseRunner(ctx, options.Runner); err != nil {
		return fmt.Errorf("%w\nFor code that you trust, --runner local --unsafe-local runs without one", err)
	}
	host, err := resolveHost(ctx, tools, options.DSH)
	if err != nil {
		return err
	}
	defer host.Close()
	result.DSH, result.Isolation = host.Version, tools.Runner.Info().Isolation
	tools.Say(fmt.Sprintf("Working on a copy of %s, with DSH %s", p.dir(), host.Version))
	b, err := openBench(ctx, host, p, options, result, setup.layout)
	if err != nil {
		return err
	}
	defer b.close()
	b.survey()
	if err := work(b); err != nil {
		return err
	}
	result.Checked = slices.DeleteFunc([]Stage{Boot, Turn, Page}, func(stage Stage) bool { return b.unable[stage] })
	return nil
}

// resolveHost takes the same version from the cache where the user's own install is of no use: a
// container on macOS or Windows needs Linux's native packages.
func resolveHost(ctx context.Context, tools *toolchain.Tools, versionOrPath string) (*hoststore.Host, error) {
	host, err := hoststore.Resolve(ctx, tools, versionOrPath)
	if err != nil || host.CacheName != "" || !otherPlatform(tools) {
		return host, err
	}
	return hoststore.Get(ctx, tools, host.Version)
}

func otherPlatform(tools *toolchain.Tools) bool {
	return tools.Runner.Info().Platform != runtime.GOOS+"-"+runtime.GOARCH
}

// survey records what is known before any boot.
func (b *bench) survey() {
	for i, s := range b.suspects {
		if s.Kind == KindPlugin {
			b.result.Plugins = append(b.result.Plugins, b.part(i))
		}
	}
	b.unable[Page] = !b.Web() || b.options.NoBrowser || b.rig.NoBrowser != nil
	if b.Web() && !b.options.NoBrowser && b.rig.NoBrowser != nil {
		b.add(report.Unable("page.browser", "The page was not checked: %v", b.rig.NoBrowser))
	}
	if mixed := b.rig.Host.Mixed(); mixed != "" {
		b.add(report.Note("dsh.mixed", "DSH %s %s", b.rig.Host.Version, mixed))
	}
	if !b.exists {
		b.add(report.Note("profile.fresh", "You have no %s profile yet, so the plugin was tried in a new one", b.name))
	}
	if !b.rig.Tools.Runner.Info().Confined {
		b.add(report.Note("unconfined", "Nothing was confined: plugins could read your real credentials and write anywhere"))
	}
}

func (p *profile) missing() error {
	var others []string
	entries, _ := os.ReadDir(filepath.Dir(p.dir()))
	for _, entry := range entries {
		if isFile(filepath.Join(filepath.Dir(p.dir()), entry.Name(), "package.json")) {
			others = append(others, entry.Name())
		}
	}
	if others == nil {
		return source.Invalidf("%s holds no profile; if DSH keeps its files elsewhere, set DSH_HOME", p.home)
	}
	return source.Invalidf("%s has no profile %s; pick one with --profile: %s", p.home, p.name, strings.Join(others, ", "))
}
