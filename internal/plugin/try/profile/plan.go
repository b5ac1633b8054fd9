package profile

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/try/repair"
)

const asideLabel = "cordon-off"

func (p *Profile) manifestFile() string { return filepath.Join(p.Dir(), "package.json") }

// PlanOff returns the changes that take some suspects out of the user's own profile. It writes nothing.
func (b *Copy) PlanOff(off []int) (changes []repair.Change, _ error) {
	manifest, err := dsh.EditManifest(b.rawManifest)
	if err != nil {
		return nil, err
	}
	listing := repair.Change{File: b.manifestFile(), Before: b.rawManifest}
	parts := map[*userFile][]Suspect{}
	for _, i := range off {
		switch s := b.Suspects[i]; s.Kind {
		case KindPlugin:
			manifest.SwitchOff(s.Name)
			listing.Plugins = append(listing.Plugins, s.Name)
			listing.What = append(listing.What, say.Sprintf("Switch off the plugin %s. It stays installed", s.Name))
		case KindEntry, KindSettings:
			parts[s.file] = append(parts[s.file], s)
		case KindFile:
			changes = append(changes, salvage(s))
		case KindStore:
			changes = append(changes, b.planStore(s))
		case KindStrays:
			harmful := b.harmful(s.Modules)
			changes = append(changes, b.setAside(harmful)...)
			for _, name := range manifest.SwitchedOff() {
				if set.Overlap(slices.Collect(maps.Keys(b.packages.reachable([]string{name}))), harmful) {
					manifest.Forget(name)
					listing.Plugins = append(listing.Plugins, name)
					listing.What = append(listing.What, say.Sprintf("Take %s off the list, or pnpm would bring those packages back", name))
				}
			}
		}
	}
	for _, file := range b.files {
		if parts[file] != nil {
			change, err := commentOut(file, parts[file])
			if err != nil {
				return nil, err
			}
			changes = append(changes, change)
		}
	}
	listing.After = manifest.Bytes()
	return slices.DeleteFunc(append(changes, listing), func(c repair.Change) bool {
		return c.Aside == "" && (c.What == nil || slices.Equal(c.Before, c.After))
	}), nil
}

func commentOut(file *userFile, parts []Suspect) (change repair.Change, err error) {
	change = repair.Change{File: parts[0].File, Before: file.raw}
	var places []repair.Place
	for _, s := range parts {
		what := say.Sprintf("Turn the entry %s at line %d into a comment", s.Name, s.Line)
		if s.Kind == KindSettings {
			what = say.Sprintf("Turn the section %s at line %d into a comment", s.Name, s.Line)
		}
		places, change.What = append(places, s.place), append(change.What, what)
	}
	change.After, err = repair.SwitchOff(file.raw, places)
	return change, err
}

func salvage(s Suspect) repair.Change {
	after, off := repair.Salvage(s.file.raw, s.file.name != dsh.SettingsFile)
	change := repair.Change{File: s.File, Before: s.file.raw, After: after}
	for _, span := range off {
		if span.First == span.Last {
			change.What = append(change.What, say.Sprintf("Turn line %d, which can't be read, into a comment", span.First))
		} else {
			change.What = append(change.What, say.Sprintf("Turn lines %d to %d, which can't be read, into a comment", span.First, span.Last))
		}
	}
	if slices.Contains(s.file.raw, 0) {
		change.What = append(change.What, "Save it as plain UTF-8")
	} else if off == nil {
		change.What = append(change.What, "Add [], which a patch with no entry must hold")
	}
	return change
}

func (b *Copy) planStore(s Suspect) repair.Change {
	if data, err := b.readStore(s.Name); err == nil && errors.Is(s.Damage(), dsh.ErrStoreEncoding) {
		decoded, _ := text.Decode(data)
		return repair.Change{File: s.File, Before: data, After: decoded, What: []string{"Save it as plain UTF-8"}}
	}
	aside := repair.Beside(s.File, asideLabel)
	return repair.Change{File: s.File, Aside: aside, What: []string{
		say.Sprintf("Rename it to %s. A new, empty store takes its place; your sessions are not in it", filepath.Base(aside)),
	}}
}

// harmful picks the strays that hide a package of the host's, which is how strays do harm. Failing that, it is all of them.
func (b *Copy) harmful(strays []string) []string {
	if hiding := slices.DeleteFunc(slices.Clone(strays), func(name string) bool { return !b.host.Has(name) }); len(hiding) > 0 {
		return hiding
	}
	return strays
}

func (b *Copy) setAside(packages []string) (changes []repair.Change) {
	modules := filepath.Join(b.Dir(), "node_modules")
	folder := repair.Beside(modules, asideLabel)
	for _, name := range packages {
		changes = append(changes, repair.Change{
			File: filepath.Join(modules, name), Aside: filepath.Join(folder, strings.ReplaceAll(name, "/", "+")),
			What: []string{say.Sprintf("Move it into %s", folder)},
		})
	}
	return changes
}

// PlanManifest returns the change that makes a damaged package.json readable.
func (p *Profile) PlanManifest() repair.Change {
	change := repair.Change{File: p.manifestFile(), Before: p.rawManifest}
	decoded, _ := text.Decode(p.rawManifest)
	if manifest, err := dsh.EditManifest(decoded); err == nil {
		if _, err := dsh.ParseProfile(manifest.Bytes()); err == nil {
			change.After, change.What = manifest.Bytes(), []string{"Save it as plain JSON, with no byte order mark, comment or trailing comma"}
			return change
		}
	}
	var names []string
	change.After, names = p.manifestFromLock()
	change.What = []string{say.Sprintf("Write it anew from pnpm-lock.yaml, with these plugins: %s", strings.Join(names, ", "))}
	if names == nil {
		change.What = []string{"Write it anew with no plugin, since pnpm-lock.yaml names none"}
	}
	return change
}

var quotedText = lazy.Regexp(`"(@[\w/.-]+)"`)

// manifestFromLock is the package.json that the host would write for the packages that pnpm has installed.
func (p *Profile) manifestFromLock() (manifest []byte, names []string) {
	data, _ := readUserFile(filepath.Join(p.Dir(), "pnpm-lock.yaml"))
	lock, _ := yamlnode.Parse(data)
	project := yamlnode.Field(yamlnode.Field(lock, "importers"), ".")
	sources := func(list string) map[string]string {
		found := map[string]string{}
		for name, fields := range yamlnode.Pairs(yamlnode.Field(project, list)) {
			found[name.Value] = yamlnode.Text(fields, "specifier")
		}
		return found
	}
	dependencies, bundles := sources("dependencies"), dsh.ShippedBundles(p.Name)
	if bundles == nil {
		bundles = dsh.ShippedBundles(dsh.WebProfile)[:1]
	}
	// The lock doesn't know which of DSH's own bundles were selected.
	for _, match := range quotedText().FindAllStringSubmatch(string(p.rawManifest), -1) {
		if _, isDependency := dependencies[match[1]]; dsh.IsShipped(match[1]) && !isDependency && !slices.Contains(bundles, match[1]) {
			bundles = append(bundles, match[1])
		}
	}
	names = slices.Sorted(maps.Keys(dependencies))
	for _, name := range names {
		if p.isBundle(name) && !slices.Contains(bundles, name) {
			bundles = append(bundles, name)
		}
	}
	type object = map[string]any
	fields := object{
		"name": "dsh-profile-" + p.Name, "private": true, "dependencies": dependencies, "dsh": object{"profile": object{"bundles": bundles}},
	}
	if off := sources("optionalDependencies"); len(off) > 0 {
		fields["optionalDependencies"] = off
	}
	manifest, _ = json.MarshalIndent(fields, "", "  ")
	return append(manifest, '\n'), names
}

func (p *Profile) isBundle(name string) bool {
	return readManifest(os.DirFS(p.Dir()), path.Join("node_modules", name)).DSH.Bundle.Patch != nil
}

// SwitchedOff lists the plugins that are installed, but that the profile doesn't select.
func (p *Profile) SwitchedOff() []string {
	names := slices.Collect(maps.Keys(p.Dependencies))
	if manifest, err := dsh.EditManifest(p.rawManifest); err == nil {
		names = append(names, manifest.SwitchedOff()...)
	}
	return slices.DeleteFunc(set.Minus(set.Union(names), p.Bundles...), func(name string) bool { return !p.isBundle(name) })
}
