package profile

import (
	"cmp"
	"context"
	"errors"
	"path"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
)

// installSettings are the keys of a profile's pnpm-workspace.yaml that decide what a plugin's install does.
var installSettings = []string{
	"autoInstallPeers", "overrides", "allowBuilds", "onlyBuiltDependencies", "dangerouslyAllowAllBuilds",
	"strictDepBuilds", "blockExoticSubdeps",
}

// Addition is a plugin on its way into the copy. It is a trial.Plugin.
type Addition struct {
	*Copy
	Package *source.Package
	// Others are the suspects that are on beside it.
	Others []int
	// Index is the plugin's place among the suspects, or -1 until it has one.
	Index int
}

// Add has the host add the plugin to an empty profile, and moves it over from there.
func (a *Addition) Add(ctx context.Context, r *rig.Rig, step string) (done evidence.Installation, err error) {
	if err := a.stageSettings(); err != nil {
		return done, err
	}
	r.Profile = stagingProfile
	done, err = trial.Tarball{Package: a.Package}.Add(ctx, r, step)
	name := a.Package.Name
	if r.Profile = a.copyName(); err != nil || !slices.Contains(done.Profile.Bundles, name) {
		return done, err
	}
	if err := a.packages.graft(name, slices.Concat(set.Minus(a.plugins(), name), a.packages.strays(a.plugins()))); err != nil {
		return done, say.Errorf("can't move the plugin into the copy: %w", err)
	}
	for i, s := range a.Suspects {
		if s.Kind == KindStrays { // a release that was switched off is among them
			a.Suspects[i].Modules = set.Minus(s.Modules, name)
		}
	}
	if a.Index < 0 {
		a.Index, a.Suspects = len(a.Suspects), append(a.Suspects, Suspect{Part: Part{Kind: KindPlugin, Name: name}})
	}
	if !slices.Contains(a.Bundles, name) {
		a.Bundles = append(a.Bundles, name)
	}
	a.readPlugin(&a.Suspects[a.Index])
	if err := errors.Join(a.install(append(slices.Clone(a.Others), a.Index)), a.settle()); err != nil {
		return done, err
	}
	done.Profile, err = r.ReadProfile()
	return done, err
}

// Remove does what `dsh plugin remove` would, which can't run in the copy. All else that the plugin wrote stays.
func (a *Addition) Remove(_ context.Context, r *rig.Rig, _ string) (bool, error) {
	manifest, err := r.ReadHome(a.manifestName(), maxFileBytes)
	if err == nil {
		manifest, err = dsh.Without(manifest, a.Package.Name)
	}
	if err != nil {
		return false, dsh.HostError(say.Errorf("the profile's package.json is damaged: %w", err).Error())
	}
	_, packages := a.packagesOf(a.Others)
	return false, errors.Join(a.packages.keepOnly(packages), r.WriteHome(a.manifestName(), string(manifest)))
}

func (a *Addition) stageSettings() error {
	data, err := readUserFile(filepath.Join(a.Dir(), dsh.WorkspaceFile))
	theirs, _ := yamlnode.Parse(data)
	ours, _ := yamlnode.Parse([]byte(dsh.ProfileWorkspace))
	for key, value := range yamlnode.Pairs(theirs) {
		if slices.Contains(installSettings, key.Value) {
			yamlnode.EachScalar(value, func(node *yaml.Node) { yamlnode.Set(node, a.Vault.HideInText(node.Value)) })
			ours = yamlnode.With(ours, key.Value, value)
		}
	}
	a.Vault.HideKnown(ours)
	return cmp.Or(err, a.Rig.WriteHome(path.Join(dsh.ProfileDir(stagingProfile), dsh.WorkspaceFile), yamlnode.Encode(ours)))
}
