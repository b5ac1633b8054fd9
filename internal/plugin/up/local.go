package up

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
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// copiesFolder holds the plugins' tarballs, and a folder for each local one. Each is a mount of its own, which a plugin
// can't swap for a link while we write to it.
const copiesFolder = "plugins"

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

// local is a plugin's folder, and the copy of it that is built and linked.
type local struct {
	source.Tree
	dir      string // the package's folder
	folder   string // the rig's folder that holds the copy
	keepOut  []string
	manifest manifest
	// installed is the package.json that the copy's node_modules were made for.
	installed  string
	storeShown bool
	listing    listing
	built      bool
}

func newLocal(fetched *source.Fetched, number int, keepOut []string) (*local, error) {
	l := &local{Tree: fetched.Tree(), dir: fetched.Dir, folder: fmt.Sprint(copiesFolder, "/", number), keepOut: keepOut}
	_, err := l.readManifest()
	return l, err
}

func (l *local) readManifest() (content string, err error) {
	file := filepath.Join(l.dir, "package.json")
	data, err := text.ReadFile(file, 1<<20)
	var read manifest
	if err == nil {
		err = json.Unmarshal(data, &read)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", file, err)
	} else if read.Name != l.Manifest.Name {
		return "", fmt.Errorf("%s now names the package %q: start the instance again", file, read.Name)
	}
	l.manifest = read
	return string(data), nil
}

func isRealDir(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.IsDir()
}

// authorInstalled says whether the author's node_modules are there, and fit the platform inside.
func (l *local) authorInstalled(runner sandbox.Info) bool {
	return runner.Platform == runtime.GOOS+"-"+runtime.GOARCH && (isRealDir(filepath.Join(l.Root, modules)) || isRealDir(filepath.Join(l.dir, modules)))
}

// layOut adds the copy's folder. The bulk of pnpm's node_modules is shown read-only, not copied,
// unless the copy is to be kept.
func (l *local) layOut(layout *tools.Layout, runner sandbox.Info) {
	layout.Folders = append(layout.Folders, l.folder)
	store := filepath.Join(l.Root, pnpmStore)
	info, err := os.Lstat(store)
	l.storeShown = !layout.Lasting && runner.Confined && l.authorInstalled(runner) && isRealDir(filepath.Dir(store)) && err == nil && info.IsDir() && (runner.Owner == 0 || info.Mode()&0o005 == 0o005)
	if l.storeShown {
		layout.Mounts = append(layout.Mounts, sandbox.Mount{Source: store, Target: path.Join("/cordon", l.folder, pnpmStore)})
	}
}

// update brings the copy up to date with the folder, and builds it.
func (l *local) update(ctx context.Context, r *rig.Rig, build bool, say func(string)) error {
	content, err := l.readManifest()
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(r.Dir(l.folder))
	if err != nil {
		return err
	}
	defer root.Close()
	l.setPeersAside(root, r, false)
	defer l.setPeersAside(root, r, true)
	theirs, changed := l.authorInstalled(r.Tools.Runner.Info()), content != l.installed
	if err := l.sync(ctx, root, r, theirs && changed); err != nil {
		return fmt.Errorf("can't copy %s: %w", l.Root, err)
	}
	scripts := []string{"build", "prepare", "prepack"}
	script := slices.IndexFunc(scripts, func(name string) bool { return build && l.manifest.HasScript(name) })
	work := source.Build{Tree: l.Tree, Workshop: r.Workshop, Folder: l.folder, Logs: r.Logs, Step: "build"}
	needs := len(l.manifest.Dependencies)+len(l.manifest.OptionalDependencies) > 0 || (script >= 0 && (len(l.manifest.DevDependencies) > 0 || l.Package != "."))
	if needs && changed && !theirs {
		say("Installing the dependencies of " + l.Manifest.Name)
		if err := work.InstallDependencies(ctx); err != nil {
			return fmt.Errorf("%s: %w", l.Manifest.Name, err)
		}
	}
	l.relinkHostPackages(root, r)
	if l.installed = content; script >= 0 {
		say("Building " + l.Manifest.Name)
		if err := work.Run(ctx, work.Manager(), "run", scripts[script]); err != nil {
			if _, missing := l.checkOutput(); missing == nil {
				err = fmt.Errorf("%w\n--no-build takes the output that the folder already has", err)
			}
			return fmt.Errorf("%s: %w", l.Manifest.Name, err)
		}
	}
	l.built = true
	return nil
}

func (l *local) sync(ctx context.Context, root *os.Root, r *rig.Rig, withModules bool) error {
	before := l.listing
	l.listing = l.list()
	for name, old := range before {
		if now, exists := l.listing[name]; !exists || now.mode.Type() != old.mode.Type() {
			_ = root.RemoveAll(name)
		}
	}
	err := l.Copy(ctx, root.Name(), l.keepOut...)
	if err == nil && withModules {
		err = fstree.Copy(ctx, l.Root, root.Name(), func(name string, entry fs.DirEntry) bool {
			if !slices.Contains(strings.Split(name, "/"), modules) {
				return !l.listing[name].mode.IsDir()
			}
			return (name == pnpmStore && l.storeShown) || entry.Name() == ".cache" || entry.Name() == ".npmrc"
		})
	}
	return errors.Join(err, r.Give(root.Name()))
}

// relinkHostPackages serves authors who build against a checkout of DSH beside their plugin: such a
// link: dependency leads out of the copy, so it is pointed at the host's package of that name.
func (l *local) relinkHostPackages(root *os.Root, r *rig.Rig) {
	launcher := path.Dir(path.Dir(r.Host.Entry))
	for _, dependencies := range []map[string]any{l.manifest.Dependencies, l.manifest.DevDependencies} {
		for name, spec := range dependencies {
			target, linked := strings.CutPrefix(fmt.Sprint(spec), "link:")
			if !linked || !strings.HasPrefix(name, dsh.Scope) || (!filepath.IsAbs(target) && filepath.IsLocal(filepath.Join(l.Package, target))) {
				continue
			}
			for _, folder := range []string{path.Join(launcher, modules), ".pnpm/" + modules, "."} {
				if _, err := os.Stat(filepath.Join(r.Host.Modules, folder, name)); err == nil {
					link := path.Join(l.Package, modules, name)
					_, _ = root.MkdirAll(path.Dir(link), 0o755), root.Remove(link)
					_ = root.Symlink(r.Place(r.Host.Mount(), folder, name), link)
					break
				}
			}
		}
	}
}

// setPeersAside hides, or brings back, the copy's own versions of the host packages that the plugin
// names as peers. A build needs their types; a running plugin must get the host's, as when installed.
func (l *local) setPeersAside(root *os.Root, r *rig.Rig, aside bool) {
	for peer := range l.manifest.PeerDependencies {
		fromHost := slices.ContainsFunc(r.Host.Packages, func(id string) bool { return strings.HasPrefix(id, peer+"@") })
		if _, own := l.manifest.Dependencies[peer]; own || !fromHost || !strings.HasPrefix(peer, dsh.Scope) {
			continue
		}
		for _, folder := range []string{l.Package, "."} {
			if name := path.Join(folder, modules, peer); aside {
				_ = root.Rename(name, name+asideSuffix)
			} else {
				_ = root.Rename(name+asideSuffix, name)
			}
		}
	}
}
