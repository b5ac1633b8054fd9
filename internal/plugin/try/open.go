package try

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// CheckCache must come before the cache is opened, which creates it.
func (o Options) CheckCache() error {
	dir, err := cache.Locate()
	if err != nil {
		return err
	}
	if _, inside := below(ospath.Resolve(".", o.Home), ospath.Resolve(".", dir)); inside {
		return source.Invalidf("Cordon's cache, %s, is inside DSH_HOME, which is never written; set CORDON_CACHE to another folder", dir)
	}
	return nil
}

// profile checks what the user named, before anything is fetched or written, and reads the profile.
func (o Options) profile() (*profile, error) {
	p, err := readProfile(o.Home, o.Profile)
	if err != nil {
		return nil, err
	} else if !p.exists && p.Bundles == nil {
		return nil, p.missing()
	}
	if err := store.CheckResolvable(o.DSH); err != nil {
		if o.DSH == InstalledDSH {
			err = errors.New("no installed DSH was found on PATH; name yours with --dsh PATH, or its version with --dsh VERSION")
		}
		return nil, source.Invalidf("%w", err)
	}
	return p, nil
}

// onBench copies the profile and calls work, unless its package.json is damaged: that is then the
// culprit. installHosts are reachable while a plugin is added.
func (p *profile) onBench(ctx context.Context, toolset *tools.Tools, options Options, result *Result, installHosts egress.Hosts, work func(*bench) error) error {
	if p.damage != nil {
		file := filepath.Join(p.dir(), "package.json")
		remedy := Remedy{Part: Part{Kind: KindFile, Name: dsh.ProfileDir(p.name) + "/package.json", File: file}, Fix: "Mend " + file}
		result.Verdict, result.Culprits = report.Failed, []Culprit{{Remedy: remedy, Set: 1, Stage: Boot, Cause: p.damage.Error()}}
		return nil
	}
	if err := toolset.UseRunner(ctx, options.Runner); err != nil {
		return fmt.Errorf("%w\nFor code that you trust, --runner local --unsafe-local runs without one", err)
	}
	host, err := store.Resolve(ctx, toolset, options.DSH)
	if err != nil {
		return err
	}
	defer host.Close()
	result.DSH, result.Isolation = host.Version, toolset.Runner.Info().Isolation
	toolset.Say(fmt.Sprintf("Working on a copy of %s, with DSH %s", p.dir(), host.Version))
	b, err := openBench(ctx, host, p, options, result, installHosts)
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
