// Package doctor is `cordon doctor`: what this machine has for a test, and whether it works.
package doctor

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/ospackage"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Checkup is one line of the result.
type Checkup struct {
	Name   string `json:"name"`
	OK     bool   `json:"ok"`
	Needed bool   `json:"needed"` // by every test; the others serve only some
	Detail string `json:"detail"` // what was found, or how to fix it
	// Failed is set for what was tried on a host that was named, and does not work there.
	Failed bool `json:"failed,omitempty"`
}

func checkup(name string, needed bool, found string, err error) Checkup {
	if err != nil {
		found = err.Error()
	}
	return Checkup{Name: name, OK: err == nil, Needed: needed, Detail: found}
}

// Examine looks at each thing that Cordon runs with.
func Examine(ctx context.Context, toolset *tools.Tools) (checkups []Checkup) {
	add := func(name string, needed bool, found string, err error) {
		checkups = append(checkups, checkup(name, needed, found, err))
	}
	add("cache", true, string(toolset.Cache), nil)
	noSandbox := toolset.UseRunner(ctx, tools.RunnerChoice{})
	add("sandbox", true, describeRunner(toolset.Runner), noSandbox)
	if noSandbox == nil {
		add("observers", false, "files, processes, ports, network and planted secrets", observerGap(ctx, toolset.Runner))
	}
	engine, err := tools.ContainerEngine(ctx)
	add("container", false, say.Sprintf("%s at %s", engine, engine.Program), err)
	address, err := toolset.Registry.URL()
	add("registry", true, address, err)
	if fitted, err := toolset.WithNode(ctx, ""); err != nil {
		add("node", true, "", err)
	} else {
		add("node", true, say.Sprintf("%s at %s", fitted.Node.Version, fitted.Node.Program), nil)
		checkups = append(checkups, examinePnpm(ctx, fitted))
	}
	git, err := exec.LookPath("git")
	if err != nil {
		err = say.Errorf("git sources, worktrees and repository pods need it. Install it with: %s", ospackage.InstallCommand("git"))
	}
	add("git", false, git, err)
	return append(checkups, examineHosts(ctx, toolset, noSandbox == nil)...)
}

// examinePnpm verifies the pnpm that plugins would be installed with.
func examinePnpm(ctx context.Context, toolset *tools.Tools) Checkup {
	fitted, err := toolset.WithPnpm(ctx, toolset.PnpmLikeOwn(ctx))
	if err != nil {
		return checkup("pnpm", true, "", err)
	}
	hostless := &store.Host{Tools: fitted}
	defer hostless.Close()
	return checkup("pnpm", true, say.Sprintf("%s at %s", fitted.PnpmVersion, fitted.PnpmDir), hostless.Verify())
}

// examineHosts verifies each cached host, and runs the default one. Only its page shows that a browser works.
func examineHosts(ctx context.Context, toolset *tools.Tools, sandboxed bool) []Checkup {
	chromium, _, browserErr := toolset.Chromium()
	browser := say.Sprintf("%s; found, but not tried without a host and a sandbox", chromium)
	var versions []string
	var hostErr error
	for _, cached := range store.List(toolset) {
		if cached.Platform != toolset.Runner.Info().Platform {
			continue
		}
		versions = append(versions, cached.Version)
		host, err := store.Get(ctx, toolset, cached.Version)
		if err == nil {
			if err = host.Verify(); err == nil && sandboxed && host.Version == store.DefaultVersion {
				browser = chromium
				_, err = runControl(ctx, host)
			}
			host.Close()
		}
		if errors.As(err, new(trial.BrowserBroken)) {
			browserErr = err
		} else {
			hostErr = errors.Join(hostErr, err)
		}
	}
	hosts := cmp.Or(strings.Join(versions, ", "), "none yet; the first test installs "+store.DefaultVersion)
	return []Checkup{checkup("chromium", false, browser, browserErr), checkup("hosts", true, hosts, hostErr)}
}

func runControl(ctx context.Context, host *store.Host) (*trial.Control, error) {
	if err := rig.Warm(ctx, host); err != nil {
		return nil, err
	}
	host.Tools.Say(say.Sprintf("Running DSH %s with no plugin", host.Version))
	control, err := trial.RunControl(ctx, host, trial.Setting{Profile: dsh.WebProfile}.WithPage(host), nil, "")
	return control, cmp.Or(err, host.Verify())
}

func describeRunner(runner sandbox.Runner) string {
	if bubblewrap, ok := runner.(sandbox.Bubblewrap); ok {
		return say.Sprintf("%s at %s", "bubblewrap", bubblewrap.Program)
	}
	return say.Sprintf("a container of %s, which has the Node.js and Chromium below", runner.Info().Image)
}

func observerGap(ctx context.Context, runner sandbox.Runner) error {
	box, err := sandbox.Start(ctx, runner, nil)
	if err != nil {
		return err
	}
	defer box.Close()
	if box.Abilities.NoNetwork != "" {
		return say.Errorf("the sandbox still blocks the network, but can't report attempts that ignore its proxy: %s", box.Abilities.NoNetwork)
	}
	return nil
}
