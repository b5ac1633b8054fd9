package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// OwnVariable names the host that counts as the user's own, in place of any that is installed.
const OwnVariable = "CORDON_DSH"

const (
	// maxTried is how many of the newest releases are tried, besides those that are cached and DefaultVersion.
	maxTried = 3
	// memorySpan is how long the list of releases, and the failure of one, are taken to hold.
	memorySpan = 24 * time.Hour
	// recheckSpan is that for a list in which no release fits: one may just have come out.
	recheckSpan = 10 * time.Minute
	// refreshLimit bounds the wait for a new list, where there is an old one.
	refreshLimit = 5 * time.Second
)

// Wish is what a command wants of its host.
type Wish struct {
	// Named is what the user asked for. If it is set, there is nothing to choose.
	Named string
	Needs dsh.Needs
	// Vet tries a release, and returns an Unfit for one that fails with no plugin. Setting is all else that this depends on.
	Vet     func(context.Context, *Host) error
	Setting string
}

// Unfit is the error of a host that installs, but doesn't work.
type Unfit struct {
	Version string
	Cause   error
}

func (e Unfit) Error() string {
	return say.Sprintf("DSH %s fails with no plugin: %v", e.Version, e.Cause)
}

func (e Unfit) Unwrap() error { return e.Cause }

// Choose returns the host that was named, else the user's own if it meets the needs, else the newest release that does and
// that works. If there is none, it returns the host that it would take for a plugin with no needs. The caller closes it.
func Choose(ctx context.Context, toolset *tools.Tools, wish Wish) (*Host, error) {
	if wish.Named != "" {
		return Resolve(ctx, toolset, wish.Named)
	}
	c := &chooser{
		Wish: wish, memory: memory{toolset.Cache}, platform: toolset.Runner.Info().Platform,
		list: func(ctx context.Context) (releases, error) { return listReleases(ctx, toolset.Registry) },
		open: func(ctx context.Context, named Named) (*Host, error) { return named.Open(ctx, toolset) },
	}
	var err error
	if c.own, c.passed, err = FindOwn(); err != nil {
		return nil, err
	}
	host, err := c.choose(ctx)
	if err == nil && host.Name != os.Getenv(OwnVariable) {
		toolset.Say(host.Why)
	}
	return host, err
}

// Own is a host of the user's.
type Own struct {
	Named
	// Where it was found, in words.
	Where string
}

// FindOwn returns the user's hosts, and why any that seems to be one can't be used.
func FindOwn() (found []Own, unusable []string, err error) {
	if name := os.Getenv(OwnVariable); name != "" {
		named, err := Identify(name)
		if err == nil && name == Latest {
			err = errors.New("it must be an exact version or a path")
		}
		if err != nil {
			return nil, nil, say.Errorf("%s: %w", OwnVariable, err)
		}
		return []Own{{named, "your own DSH"}}, nil, nil
	}
	add := func(path, where string) {
		if named, err := Identify(path); err != nil {
			unusable = append(unusable, err.Error())
		} else {
			found = append(found, Own{named, where})
		}
	}
	if path, err := exec.LookPath("dsh"); err == nil && !dsh.IsDesktopLauncher(path) {
		add(path, "the dsh on your PATH")
	}
	if path := dsh.DesktopLauncher(); path != "" {
		add(path, "your desktop app's version")
	}
	return found, unusable, nil
}

// chooser makes one choice.
type chooser struct {
	Wish
	memory
	platform string
	own      []Own
	list     func(context.Context) (releases, error)
	open     func(context.Context, Named) (*Host, error)

	// passed says why each host before the chosen one was not taken, and failed holds those that were tried.
	passed []string
	failed map[string]error
	// offline is why the registry can't be asked, and outage any failure that may be gone in a moment.
	offline, outage error
}

func (c *chooser) choose(ctx context.Context) (host *Host, err error) {
	c.failed = map[string]error{}
	host, err = c.meeting(ctx, c.Needs)
	if host == nil && err == nil && c.outage == nil && len(c.Needs) > 0 {
		if host, err = c.meeting(ctx, nil); host != nil {
			host.Why = say.Sprintf("No DSH %s can be had, so DSH %s is taken", c.Needs, host.Version)
		}
	}
	if host == nil {
		return nil, cmp.Or(context.Cause(ctx), err, c.outage, c.failed[DefaultVersion])
	}
	for version, cause := range c.failed {
		// Only now is it known that the fault is not this machine's.
		if errors.As(cause, new(Unfit)) {
			c.keep(c.unfitNote(version), gist(cause))
		}
	}
	for _, passed := range c.passed {
		host.Why = say.Sprintf("%s. Passed over: %s", text.Inert(host.Why), text.Inert(passed))
	}
	host.Why = text.Inert(host.Why)
	return host, nil
}

// meeting returns the best host that meets needs, or nil.
func (c *chooser) meeting(ctx context.Context, needs dsh.Needs) (*Host, error) {
	for _, own := range c.own {
		if !needs.Accept(own.Version) {
			c.passed = append(c.passed, say.Sprintf("%s is %s, and the plugin needs %s", own.Where, own.Version, needs.Unmet(own.Version)))
		} else if host, err := c.try(ctx, own.Named, own.Where, false); host != nil || err != nil {
			return host, err
		}
	}
	why := "the newest release that works here"
	if len(needs) > 0 {
		why = say.Sprintf("the newest release that the plugin accepts (%s) and that works here", needs)
	}
	for _, age := range []time.Duration{memorySpan, recheckSpan} {
		for _, version := range c.candidates(c.releases(ctx, age), needs) {
			if host, err := c.try(ctx, Named{Name: version, Version: version}, why, true); host != nil || err != nil {
				return host, err
			}
		}
	}
	return nil, nil
}

// releases asks the registry only if its last answer is older than age.
func (c *chooser) releases(ctx context.Context, age time.Duration) (known releases) {
	if c.recall(releasesNote, age, &known) {
		return known
	}
	remembered := c.recall(releasesNote, math.MaxInt64, &known)
	if c.offline != nil {
		return known
	} else if remembered {
		var cancel func()
		ctx, cancel = context.WithTimeoutCause(ctx, refreshLimit, say.Errorf("%w: no answer for %s", egress.ErrRegistry, refreshLimit))
		defer cancel()
	}
	list, err := c.list(ctx)
	if err == nil {
		c.keep(releasesNote, list)
		return list
	}
	c.offline, c.passed = err, append(c.passed, say.Sprintf("releases that are not in the cache: %s", gist(err)))
	if !remembered {
		c.outage = cmp.Or(c.outage, say.Errorf("can't list the releases of DSH: %w", err))
	}
	return known
}

func (c *chooser) candidates(list releases, needs dsh.Needs) []string {
	excluded := func(version string) bool { return CheckVersion(version) != nil || !needs.Accept(version) }
	versions := slices.DeleteFunc(slices.Clone(list.Versions), excluded)
	versions = append(versions[:min(len(versions), maxTried)], DefaultVersion)
	entries, _ := os.ReadDir(c.Path(cacheName(c.platform, "")))
	for _, entry := range entries {
		if c.isCached(entry.Name()) {
			versions = append(versions, entry.Name())
		}
	}
	return list.inOrder(slices.DeleteFunc(versions, excluded))
}

func (c *chooser) isCached(version string) bool { return c.Has(cacheName(c.platform, version)) }

func (c *chooser) unfitNote(version string) string {
	return fmt.Sprintln("unfit", version, c.platform, c.Setting)
}

// try returns neither a host nor an error for one that is to be passed over.
func (c *chooser) try(ctx context.Context, named Named, why string, vet bool) (*Host, error) {
	version, lackingNote := named.Version, "lacking "+named.Version
	fetched := named.launcher == "" && !c.isCached(version)
	pass := func(cause error) (*Host, error) {
		c.failed[version], c.passed = cause, append(c.passed, gist(cause))
		return nil, nil
	}
	// The last resort is always tried, so that a run with no host ends with today's error.
	switch old, lastResort := "", version == DefaultVersion; {
	case c.failed[version] != nil:
		return nil, nil
	case !lastResort && (fetched && c.recall(lackingNote, memorySpan, &old) || vet && c.recall(c.unfitNote(version), memorySpan, &old)):
		return pass(say.Errorf("%s (remembered; --dsh %s tries again)", old, version))
	case !lastResort && fetched && c.offline != nil:
		if !c.recall(lackingNote, math.MaxInt64, &old) {
			c.outage = cmp.Or(c.outage, error(NotInstallable{Version: version, Cause: c.offline}))
		}
		return nil, nil
	}
	host, err := c.open(ctx, named)
	if err == nil && vet {
		if err = c.Vet(ctx, host); err != nil {
			host.Close()
		}
	}
	missing, isMissing := errors.AsType[NotInstallable](err)
	switch {
	case err == nil:
		host.Why = say.Sprintf("Taking DSH %s, %s", host.Version, why)
		return host, nil
	case ctx.Err() != nil || !isMissing && !errors.As(err, new(Unfit)):
		return nil, err
	case missing.Lacking:
		c.keep(lackingNote, gist(err))
	case isMissing:
		c.outage = err
	}
	return pass(err)
}

func gist(err error) string { return text.Clip(text.Line(err.Error()), 400) }
