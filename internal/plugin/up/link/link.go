// Package link keeps a built copy of a plugin's folder, which an instance links into its profile.
package link

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Folder holds the plugins' tarballs, and a folder for each local one. Each is a mount of its own, which a plugin
// can't swap for a link while we write to it.
const Folder = "plugins"

const (
	modules   = "node_modules"
	pnpmStore = modules + "/.pnpm"
	// asideSuffix hides a package from Node.
	asideSuffix = ".aside"
)

// manifest is what a linked plugin's package.json says beyond source.Manifest.
type manifest struct {
	source.Manifest
	Exports                                                               any
	Dependencies, DevDependencies, OptionalDependencies, PeerDependencies map[string]any
}

// Plugin is a plugin's folder, and the copy of it that is built and linked.
type Plugin struct {
	source.Tree
	dir      string // the package's folder
	folder   string // the rig's folder that holds the copy
	keepOut  []string
	manifest manifest
	// installed is the package.json that the copy's node_modules were made for.
	installed  string
	storeShown bool
	listing    listing
	// loaded is the built copy as the host last got it.
	loaded fstree.Snapshot
	// Built is false until a build has passed, and again after an edit.
	Built bool
}

// New describes the copy of a fetched folder, which leaves out the folders of keepOut.
func New(fetched *source.Fetched, number int, keepOut []string) (*Plugin, error) {
	p := &Plugin{Tree: fetched.Tree(), dir: fetched.Dir, folder: fmt.Sprint(Folder, "/", number), keepOut: keepOut}
	_, err := p.readManifest()
	return p, err
}

func (p *Plugin) readManifest() (content string, err error) {
	file := filepath.Join(p.dir, "package.json")
	data, err := text.ReadFile(file, 1<<20)
	var read manifest
	if err == nil {
		err = json.Unmarshal(data, &read)
	}
	if err == nil {
		read.Manifest, err = source.ReadManifest(p.dir)
	}
	if err != nil {
		return "", say.Errorf("%s: %w", file, err)
	} else if read.Name != p.Manifest.Name {
		return "", say.Errorf("%s now names the package %q: start the instance again", file, read.Name)
	}
	p.manifest = read
	return string(data), nil
}

func isRealDir(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.IsDir()
}

// authorInstalled says whether the author's node_modules are there, and fit the platform inside.
func (p *Plugin) authorInstalled(runner sandbox.Info) bool {
	return runner.Platform == runtime.GOOS+"-"+runtime.GOARCH &&
		(isRealDir(filepath.Join(p.Root, modules)) || isRealDir(filepath.Join(p.dir, modules)))
}

// LayOut adds the copy's folder. The bulk of pnpm's node_modules is shown read-only, not copied,
// unless the copy is to be kept.
func (p *Plugin) LayOut(layout *tools.Layout, runner sandbox.Info) {
	layout.Folders = append(layout.Folders, p.folder)
	store := filepath.Join(p.Root, pnpmStore)
	info, err := os.Lstat(store)
	p.storeShown = !layout.Lasting && runner.Confined && p.authorInstalled(runner) &&
		isRealDir(filepath.Dir(store)) && err == nil && info.IsDir() && (runner.Owner == 0 || info.Mode()&0o005 == 0o005)
	if p.storeShown {
		layout.Mounts = append(layout.Mounts, sandbox.Mount{Source: store, Target: path.Join("/cordon", p.folder, pnpmStore)})
	}
}

// Path is the copy of the package, as the host sees it.
func (p *Plugin) Path(r *rig.Rig) string { return r.Path(p.folder, p.Package) }

// ShowHostPackages lets the copies import the host's packages, though they aren't below them.
func ShowHostPackages(r *rig.Rig) error {
	root, err := os.OpenRoot(r.Dir(Folder))
	if err != nil {
		return err
	}
	defer root.Close()
	return r.LinkFolder(root, filepath.Join("..", rig.DSHHome, "profiles", modules), modules)
}

// Update brings the copy up to date with the folder, and builds it.
func (p *Plugin) Update(ctx context.Context, r *rig.Rig, build bool, progress func(string)) error {
	content, err := p.readManifest()
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(r.Dir(p.folder))
	if err != nil {
		return err
	}
	defer root.Close()
	p.setPeersAside(root, r, false)
	defer p.setPeersAside(root, r, true)
	theirs, changed := p.authorInstalled(r.Tools.Runner.Info()), content != p.installed
	if err := p.sync(ctx, root, r, theirs && changed); err != nil {
		return say.Errorf("can't copy %s: %w", p.Root, err)
	}
	var scripts []string
	if build {
		scripts = p.manifest.BuildScripts()
	}
	work := source.Build{Tree: p.Tree, Workshop: r.Workshop, Folder: p.folder, Logs: r.Logs, Step: "build"}
	needs := len(p.manifest.Dependencies)+len(p.manifest.OptionalDependencies) > 0 ||
		(len(scripts) > 0 && (len(p.manifest.DevDependencies) > 0 || p.Package != "."))
	if needs && changed && !theirs {
		progress(say.Sprintf("Installing the dependencies of %s", p.Manifest.Name))
		if err := work.InstallDependencies(ctx); err != nil {
			return say.Errorf("%s: %w", p.Manifest.Name, err)
		}
	}
	if err := p.relinkHostPackages(root, r); err != nil {
		return say.Errorf("%s: %w", p.Manifest.Name, err)
	}
	if p.installed = content; len(scripts) > 0 {
		progress(say.Sprintf("Building %s", p.Manifest.Name))
	}
	for _, script := range scripts {
		if err := work.Run(ctx, work.Manager(), "run", script); err != nil {
			if _, missing := p.CheckOutput(); missing == nil {
				err = say.Errorf("%w\n--no-build takes the output that the folder already has", err)
			}
			return say.Errorf("%s: %w", p.Manifest.Name, err)
		}
	}
	if p.Built = true; p.loaded == nil {
		p.Changes(r)
	}
	return nil
}

func (p *Plugin) sync(ctx context.Context, root *os.Root, r *rig.Rig, withModules bool) error {
	before := p.listing
	p.listing = p.list()
	for name, old := range before {
		if now, exists := p.listing[name]; !exists || now.mode.Type() != old.mode.Type() {
			_ = root.RemoveAll(name)
		}
	}
	err := p.Copy(ctx, root.Name(), p.keepOut...)
	if err == nil && withModules {
		err = fstree.Copy(ctx, p.Root, root.Name(), func(name string, entry fs.DirEntry) bool {
			if !slices.Contains(strings.Split(name, "/"), modules) {
				return !p.listing[name].mode.IsDir()
			}
			return (name == pnpmStore && p.storeShown) || entry.Name() == ".cache" || entry.Name() == ".npmrc"
		})
	}
	return errors.Join(err, r.Give(root.Name()))
}

// relinkHostPackages serves authors who build against a checkout of DSH beside their plugin: such a
// link: dependency leads out of the copy, so it is pointed at the host's package of that name.
func (p *Plugin) relinkHostPackages(root *os.Root, r *rig.Rig) error {
	launcher := path.Dir(path.Dir(r.Host.Entry))
	for _, dependencies := range []map[string]any{p.manifest.Dependencies, p.manifest.DevDependencies} {
		for name, spec := range dependencies {
			target, linked := strings.CutPrefix(fmt.Sprint(spec), "link:")
			inCopy := !filepath.IsAbs(target) && filepath.IsLocal(filepath.Join(p.Package, target))
			if !linked || inCopy || !strings.HasPrefix(name, dsh.Scope) {
				continue
			}
			for _, folder := range []string{path.Join(launcher, modules), ".pnpm/" + modules, "."} {
				if _, err := os.Stat(filepath.Join(r.Host.Modules, folder, name)); err == nil {
					link := path.Join(p.Package, modules, name)
					_, _ = root.MkdirAll(path.Dir(link), 0o755), root.RemoveAll(link)
					if err := r.LinkFolder(root, r.Place(r.Host.Mount(), folder, name), link); err != nil {
						return err
					}
					break
				}
			}
		}
	}
	return nil
}

// setPeersAside hides, or brings back, the copy's own versions of the host packages that the plugin
// names as peers. A build needs their types; a running plugin must get the host's, as when installed.
func (p *Plugin) setPeersAside(root *os.Root, r *rig.Rig, aside bool) {
	for peer := range p.manifest.PeerDependencies {
		fromHost := slices.ContainsFunc(r.Host.Packages, func(id string) bool { return strings.HasPrefix(id, peer+"@") })
		if _, own := p.manifest.Dependencies[peer]; own || !fromHost || !strings.HasPrefix(peer, dsh.Scope) {
			continue
		}
		for _, folder := range []string{p.Package, "."} {
			if name := path.Join(folder, modules, peer); aside {
				_ = root.Rename(name, name+asideSuffix)
			} else {
				_ = root.Rename(name+asideSuffix, name)
			}
		}
	}
}
