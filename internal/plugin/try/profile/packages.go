package profile

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// stagingProfile is where the host installs the plugin under trial.
const stagingProfile = "cordon-staging"

func modulesOf(style rig.HomeStyle, profile string) string {
	return path.Join(style.Dir(), dsh.ProfileDir(profile), "node_modules")
}

// packages is the copy's node_modules. A plugin that is left out takes its dependencies along, as
// `dsh plugin remove` would: a hoisted copy of a host package does harm without any row. This needs
// no pnpm, which would want the user's store, tarballs and private registries.
type packages struct {
	root             *os.Root
	modules, staging string
	// parking holds the packages that a run leaves out. It is in none of the rig's folders, and as deep as a
	// profile's node_modules, so that links keep their targets.
	parking string
	// uses maps each package at the top to the names that it, or a package inside it, depends on.
	uses   map[string][]string
	parked map[string]bool
}

func openPackages(root *os.Root, style rig.HomeStyle, profile string) (*packages, error) {
	p := &packages{root: root, modules: modulesOf(style, profile), staging: modulesOf(style, stagingProfile), parked: map[string]bool{}}
	p.parking = "parked-" + p.modules
	p.index()
	return p, errors.Join(root.MkdirAll(p.modules, 0o755), root.MkdirAll(p.parking, 0o755))
}

func (p *packages) namesIn(modules string) []string {
	folder, _ := fs.Sub(p.root.FS(), modules)
	return installedNames(folder)
}

func (p *packages) index() {
	p.uses = map[string][]string{}
	for _, name := range p.namesIn(p.modules) {
		p.uses[name] = p.dependencies(path.Join(p.modules, name))
	}
}

// dependencies leaves out peers, which a profile doesn't install, and links, which bring their own.
func (p *packages) dependencies(dir string) []string {
	if info, err := p.root.Lstat(dir); err != nil || !info.IsDir() {
		return nil
	}
	m := readManifest(p.root.FS(), dir)
	names := slices.AppendSeq(slices.Collect(maps.Keys(m.Dependencies)), maps.Keys(m.OptionalDependencies))
	nested := p.namesIn(path.Join(dir, "node_modules"))
	for _, name := range nested {
		names = append(names, p.dependencies(path.Join(dir, "node_modules", name))...)
	}
	return set.Minus(names, nested...)
}

func (p *packages) reachable(from []string) map[string]bool {
	reached := map[string]bool{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if !reached[queue[0]] {
			reached[queue[0]], queue = true, append(queue, p.uses[queue[0]]...)
		}
	}
	return reached
}

// strays lists the packages that none of the plugins brought.
func (p *packages) strays(plugins []string) []string {
	wanted := p.reachable(plugins)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.uses)), func(name string) bool { return wanted[name] })
}

// dir is where a package lies now.
func (p *packages) dir(name string) string {
	if p.parked[name] {
		return path.Join(p.parking, name)
	}
	return path.Join(p.modules, name)
}

func (p *packages) move(from, to string) error {
	return errors.Join(p.root.MkdirAll(path.Dir(to), 0o755), p.root.Rename(from, to))
}

// keepOnly parks every package that the named ones don't need.
func (p *packages) keepOnly(names []string) error {
	wanted := p.reachable(names)
	for name := range p.uses {
		from := p.dir(name)
		if p.parked[name] = !wanted[name]; from != p.dir(name) {
			if err := p.move(from, p.dir(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}

// graft moves a plugin from the staging profile to where pnpm's hoisting puts it. An older release
// goes, with what only it needed; others are the packages that stay.
func (p *packages) graft(plugin string, others []string) error {
	if err := p.keepOnly(others); err != nil {
		return err
	}
	err := errors.Join(p.root.RemoveAll(p.parking), p.root.RemoveAll(path.Join(p.modules, plugin)))
	clear(p.parked)
	err = errors.Join(err, p.root.MkdirAll(p.parking, 0o755), p.move(path.Join(p.staging, plugin), p.dir(plugin)))
	var hoisted, displaced []string
	for _, name := range p.namesIn(p.staging) {
		from := path.Join(p.staging, name)
		if _, absent := p.root.Lstat(p.dir(name)); absent != nil {
			hoisted, err = append(hoisted, name), errors.Join(err, p.move(from, p.dir(name)))
		} else if readManifest(p.root.FS(), from).Version != readManifest(p.root.FS(), p.dir(name)).Version {
			displaced = append(displaced, name)
		}
	}
	// Another version has the place at the top, so this one goes inside each package that needs it.
	for _, name := range append(hoisted, plugin) {
		err = errors.Join(err, p.nest(p.dir(name), displaced))
	}
	p.index()
	return errors.Join(err, p.root.RemoveAll(path.Dir(p.staging)))
}

func (p *packages) nest(dir string, displaced []string) error {
	for {
		needs := p.dependencies(dir)
		next := slices.IndexFunc(displaced, func(name string) bool { return slices.Contains(needs, name) })
		if next < 0 {
			return nil
		}
		staged, _ := fs.Sub(p.root.FS(), path.Join(p.staging, displaced[next]))
		if err := p.copyIn(staged, path.Join(dir, "node_modules", displaced[next])); err != nil {
			return err
		}
		displaced = set.Minus(displaced, displaced[next])
	}
}

func (p *packages) copyIn(from fs.FS, to string) error {
	return fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return errors.Join(err, p.root.MkdirAll(path.Join(to, name), 0o755))
		} else if !entry.Type().IsRegular() {
			return nil
		}
		data, err := fs.ReadFile(from, name)
		return errors.Join(err, p.root.WriteFile(path.Join(to, name), data, 0o755))
	})
}
