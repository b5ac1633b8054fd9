package profile

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// Arrange makes the copy what the profile would be with only the given suspects, and takes away what
// earlier runs wrote.
func (b *Copy) Arrange(on []int) error {
	now, err := b.Rig.Snapshot()
	if err != nil {
		return err
	}
	for _, change := range fstree.Diff(b.clean, now) {
		// The host's links to its own packages stay: it checks them at each boot, and making them is slow.
		hostLink := strings.HasPrefix(change.Path, modulesOf(rig.HomeApart, "")) && change.Kind != fstree.File
		if change.Verb == "added" && !hostLink {
			_ = b.scratch.RemoveAll(b.Rig.Locate(change.Path))
		}
	}
	err = b.Rig.ResetWorkspace()
	for _, s := range b.Suspects {
		if s.Kind == KindStore {
			err = errors.Join(err, b.scratch.RemoveAll(path.Join(b.style.Dir(), s.Name)))
		}
	}
	for name, content := range b.userFiles(on) {
		name = strings.Replace(name, dsh.ProfileDir(b.Name), dsh.ProfileDir(b.copyName()), 1)
		err = errors.Join(err, b.Rig.WriteHome(name, content))
	}
	return errors.Join(err, b.install(on))
}

// install gives the profile the packages of some suspects.
func (b *Copy) install(on []int) error {
	plugins, packages := b.packagesOf(on)
	return errors.Join(b.packages.keepOnly(packages), b.Rig.WriteHome(b.manifestName(), b.manifestWith(plugins)))
}

func (b *Copy) packagesOf(on []int) (plugins, packages []string) {
	for _, i := range on {
		if s := b.Suspects[i]; s.Kind == KindPlugin {
			plugins, packages = append(plugins, s.Name), append(packages, s.Name)
		} else if s.Kind == KindStrays {
			packages = append(packages, s.Modules...)
		}
	}
	return plugins, packages
}

func (b *Copy) manifestName() string { return path.Join(dsh.ProfileDir(b.copyName()), "package.json") }

// manifestWith returns the profile's package.json for some plugins. It names no source, since a
// source's address can hold a token, and pnpm never runs there.
func (b *Copy) manifestWith(plugins []string) string {
	dependencies := map[string]string{}
	for _, name := range plugins {
		dependencies[name] = "*"
	}
	section := func(fields any) map[string]any {
		copied := map[string]any{}
		original, _ := fields.(map[string]any)
		maps.Copy(copied, original)
		return copied
	}
	host := section(b.manifest["dsh"])
	own := section(host["profile"])
	host["profile"], own["bundles"] = own, append([]string{}, set.Minus(b.Bundles, set.Minus(b.plugins(), plugins...)...)...)
	manifest := map[string]any{"name": "dsh-profile-" + b.Name, "private": true, "dependencies": dependencies, "dsh": host}
	if kind, ok := b.manifest["type"]; ok {
		manifest["type"] = kind
	}
	data, _ := json.MarshalIndent(manifest, "", "  ")
	return string(b.Vault.CodeCleaner()([]byte(b.Vault.HideEvident(string(data)))))
}

// userFiles returns the settings and patch files that hold the given suspects.
func (b *Copy) userFiles(on []int) map[string]string {
	files := map[string]string{path.Join(dsh.ProfileDir(b.Name), dsh.PatchFile): "[]\n", dsh.PatchFile: "[]\n"}
	entries := map[*userFile][]Suspect{}
	var settings *yaml.Node
	for _, i := range on {
		switch s := b.Suspects[i]; s.Kind {
		case KindFile, KindStore:
			files[s.file.name] = s.file.masked
		case KindEntry:
			entries[s.file] = append(entries[s.file], s)
		case KindSettings:
			settings = yamlnode.With(settings, s.Name, s.node)
		}
	}
	for file, parts := range entries {
		slices.SortFunc(parts, func(a, b Suspect) int { return cmp.Or(a.place.Index-b.place.Index, a.place.Row-b.place.Row) })
		patch := &yaml.Node{Kind: yaml.SequenceNode}
		for _, part := range parts {
			patch.Content = append(patch.Content, part.node)
		}
		files[file.name] = yamlnode.Encode(patch)
	}
	for name, section := range yamlnode.Pairs(b.ownSettings) {
		settings = yamlnode.With(settings, name.Value, section)
	}
	scripted := dsh.ScriptedSettings(b.Rig.ModelURL())
	for _, name := range slices.Sorted(maps.Keys(scripted)) {
		var section *yaml.Node
		// The adapter's other settings stay, as they can be what breaks it. Those of another model can't.
		if name == dsh.ModelRow {
			section = yamlnode.Field(settings, name)
		}
		for _, key := range slices.Sorted(maps.Keys(scripted[name])) {
			section = yamlnode.With(section, key, yamlnode.Scalar(scripted[name][key]))
		}
		settings = yamlnode.With(settings, name, section)
	}
	if _, damaged := files[dsh.SettingsFile]; !damaged {
		files[dsh.SettingsFile] = yamlnode.Encode(settings)
	}
	return files
}
