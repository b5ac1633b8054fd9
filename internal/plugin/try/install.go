package try

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

// installSettings are the keys of a profile's pnpm-workspace.yaml that decide what a plugin's install does.
var installSettings = []string{"autoInstallPeers", "overrides", "allowBuilds", "onlyBuiltDependencies", "dangerouslyAllowAllBuilds"}

// install has the host add the plugin to an empty profile, and moves it over from there.
func (a *audition) install(ctx context.Context) error {
	ctx, cancel := steplog.Within(ctx, scenario.Default().Timeouts.Install.Duration())
	defer cancel()
	arranged := a.arrange(a.others)
	start, err := a.rig.Snapshot()
	if err := cmp.Or(arranged, err, a.stageSettings()); err != nil {
		return err
	}
	a.rig.Profile, a.rig.Logs = stagingProfile, &steplog.Logs{Secrets: a.rig.Logs.Secrets}
	step, err := a.rig.Add(ctx, "install", a.pkg.Tarball)
	staged, unread := a.rig.ReadProfile()
	copies := a.rig.HostCopies()
	a.rig.Profile = a.name
	attempts, _ := a.rig.Attempts(ctx)
	a.installing = trial{start: start, attempts: attempts}
	if err != nil && a.pkg.ByteOrderMark {
		err = fmt.Errorf("its package.json starts with a byte order mark (BOM), which the host can't read: %w", err)
	}
	if err := cmp.Or(a.blame("install.outcome", "`dsh plugin add` failed", attempts, err), unread); err != nil {
		return err
	}
	if a.add(check.Installed(staged, a.pkg.Name)...); a.result.has(report.StatusFailed) {
		return errStop
	}
	if skipped := dsh.SkippedBuilds(step.Stdout); skipped != "" {
		a.add(report.Note("install.scripts", "pnpm did not run the install scripts of %s, and won't for you either", skipped))
	}
	if len(copies) > 0 {
		a.add(check.HostCopies(copies))
	}
	return a.graft()
}

func (a *audition) stageSettings() error {
	data, err := readUserFile(filepath.Join(a.dir(), dsh.WorkspaceFile))
	theirs, _ := parseYAML(data)
	ours, _ := parseYAML([]byte(dsh.ProfileWorkspace))
	for key, value := range pairs(theirs) {
		if slices.Contains(installSettings, key.Value) {
			eachScalar(value, func(node *yaml.Node) { setValue(node, a.vault.hideInText(node.Value)) })
			ours = withField(ours, key.Value, value)
		}
	}
	a.vault.hideKnown(ours)
	return cmp.Or(err, a.rig.WriteHome(path.Join(dsh.ProfileDir(stagingProfile), dsh.WorkspaceFile), encodeYAML(ours)))
}

func (a *audition) graft() error {
	name := a.pkg.Name
	if err := a.packages.graft(name, slices.Concat(minus(a.plugins(), name), a.packages.strays(a.plugins()))); err != nil {
		return fmt.Errorf("can't move the plugin into the copy: %w", err)
	}
	if err := a.judgeInstall(); err != nil {
		return err
	}
	if a.subject >= 0 {
		a.result.Plugin.Replaces = a.part(a.subject).Version
	} else {
		a.subject, a.suspects = len(a.suspects), append(a.suspects, suspect{Part: Part{Kind: KindPlugin, Name: name}})
	}
	if !slices.Contains(a.Bundles, name) {
		a.Bundles = append(a.Bundles, name)
	}
	a.readPlugin(&a.suspects[a.subject])
	a.addition = ", with " + a.part(a.subject).String()
	if err := a.arrange(a.others); err != nil {
		return err
	}
	return a.settle()
}
