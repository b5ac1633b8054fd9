package store

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Latest is the name of the newest release.
const Latest = "latest"

// Named is a host as --dsh names it.
type Named struct {
	// Name is an exact version, Latest or a path. Version is Latest too, until the registry has been asked.
	Name, Version string
	// launcher is the real folder of the launcher's package, in an installation or a checkout.
	launcher string
	desktop  bool
}

// Identify finds out what a name stands for, and fetches nothing.
func Identify(name string) (named Named, err error) {
	named = Named{Name: name, Version: name}
	if name == Latest || CheckVersion(name) == nil {
		return named, nil
	}
	if launcher := dsh.DesktopLauncherAt(name); launcher != "" {
		named.desktop = true
		named.Version, err = dsh.DesktopVersion(launcher)
		return named, err
	}
	if named.launcher, err = FindInstalled(name); err != nil {
		return named, err
	}
	m, _ := readManifest(named.launcher)
	named.Version = m.Version
	if _, err := os.Stat(filepath.Join(named.launcher, m.Bin["dsh"])); err != nil {
		return named, say.Errorf("%s lacks its %s; a source checkout must be built first, with pnpm run build", name, m.Bin["dsh"])
	}
	return named, CheckVersion(m.Version)
}

// Resolve opens the host that a name stands for.
func Resolve(ctx context.Context, toolset *tools.Tools, name string) (*Host, error) {
	named, err := Identify(name)
	if err != nil {
		return nil, err
	}
	return named.Open(ctx, toolset)
}

// Open returns the host, with the pnpm that the user's own would install plugins with. The caller closes it.
func (n Named) Open(ctx context.Context, toolset *tools.Tools) (host *Host, err error) {
	switch {
	case n.Name == Latest:
		if n.Name, err = Newest(ctx, toolset); err != nil {
			return nil, err
		}
		n.Version = n.Name
	case n.desktop:
		toolset.Say(say.Sprintf("Taking DSH %s from the registry: the desktop app has that version, but its host runs only inside the app",
			n.Version))
	case n.launcher != "" && !toolset.Runner.Info().Native():
		toolset.Say(say.Sprintf("Taking DSH %s from the cache: the native packages of %s don't run in a container", n.Version, n.Name))
		n.launcher = ""
	}
	if n.launcher == "" {
		host, err = Get(ctx, toolset, n.Version)
	} else if host, err = installedAt(n.launcher); err == nil {
		host, err = host.withTools(ctx, toolset)
	}
	if err != nil {
		return nil, err
	}
	host.Name = n.Name
	pnpm := tools.Pnpm11
	if !n.desktop { // the app brings its own, and any other host runs the one on PATH
		pnpm = toolset.PnpmLikeOwn(ctx)
	}
	fitted, err := host.Tools.WithPnpm(ctx, pnpm)
	if err == nil {
		host.Tools = fitted
		err = host.Hold(ctx)
	}
	if err != nil {
		host.Close()
		return nil, err
	}
	return host, nil
}

func installedAt(launcher string) (host *Host, err error) {
	if root := checkoutOf(launcher); root != "" {
		return checkoutAt(root, launcher)
	}
	// pnpm links a package's dependencies from beside it, so the outermost node_modules is the host.
	above, _, _ := strings.Cut(filepath.ToSlash(launcher), "/node_modules/")
	host = &Host{Modules: filepath.Join(filepath.FromSlash(above), "node_modules")}
	host.Record, err = describe(host.Modules, launcher)
	host.setPackages(installedPackages(host.Modules, launcher))
	return host, err
}

// shimTarget finds the launcher's package in the text of an npm, pnpm or Cordon shim.
var shimTarget = lazy.Regexp(`(?:'([^'\n]*)|"([^"\n]*)|\s([^\s"']*))@deepseek-ai[/\\]dsh[/\\]`)

// FindInstalled returns the real folder of the launcher's package, given a `dsh` executable, its
// name on PATH, a folder in which it is installed, or a source checkout.
func FindInstalled(name string) (string, error) {
	found, _ := exec.LookPath(name)
	path, _ := filepath.Abs(cmp.Or(found, name))
	real, err := filepath.EvalSymlinks(path)
	if err != nil || name == "" {
		return "", say.Errorf("%q is not an exact DSH version, such as %s, nor %s or an installed dsh", name, DefaultVersion, Latest)
	}
	dir := filepath.Dir(real)
	candidates := []string{real, filepath.Join(real, launcherInCheckout), filepath.Dir(dir)}
	relatives := []string{"..", "node_modules", "../node_modules", "../lib/node_modules"}
	if info, err := os.Stat(real); err == nil && info.IsDir() {
		dir, relatives = real, append([]string{".", "lib/node_modules"}, relatives...)
	}
	for _, relative := range relatives {
		candidates = append(candidates, filepath.Join(dir, relative, packageName))
	}
	shim, _ := text.ReadFile(real, 64<<10)
	var named []string
	for _, match := range shimTarget().FindAllStringSubmatch(string(shim), -1) {
		above := strings.NewReplacer("$basedir", dir, "%dp0%", dir, "%~dp0", dir).Replace(match[1] + match[2] + match[3])
		named = append(named, filepath.Join(above, packageName))
	}
	for _, candidate := range append(named, candidates...) {
		manifest, _ := readManifest(candidate)
		found, err := filepath.EvalSymlinks(candidate)
		runnable := strings.Contains(filepath.ToSlash(found), "/node_modules/") || checkoutOf(found) != ""
		if err == nil && manifest.Name == packageName && runnable {
			return found, nil
		}
	}
	return "", say.Errorf("%s does not lead to an installed %s", path, packageName)
}

type manifest struct {
	Name, Version string
	Bin           map[string]string
	Engines       struct{ Node string }
}

func readManifest(dir string) (m manifest, err error) {
	data, err := os.ReadFile(filepath.Join(dir, "package.json"))
	if err == nil {
		err = json.Unmarshal(data, &m)
	}
	return m, err
}

func describe(modules, launcher string) (Record, error) {
	m, err := readManifest(launcher)
	if err != nil {
		return Record{}, err
	}
	entry, err := filepath.EvalSymlinks(filepath.Join(launcher, m.Bin["dsh"]))
	if err == nil {
		entry, err = filepath.Rel(modules, entry)
	}
	return Record{Version: m.Version, Engines: m.Engines.Node, Entry: filepath.ToSlash(entry)}, err
}

// installedPackages lists the host's own packages, which are what makes one host differ from another.
func installedPackages(modules, launcher string) map[string]string {
	found := map[string]string{}
	for _, parent := range []string{modules, filepath.Join(modules, ".pnpm", "node_modules"), filepath.Join(launcher, "node_modules")} {
		scope := filepath.Join(parent, filepath.Dir(packageName))
		entries, _ := os.ReadDir(scope)
		for _, entry := range entries {
			if m, _ := readManifest(filepath.Join(scope, entry.Name())); m.Name != "" {
				found[m.Name+"@"+m.Version] = ""
			}
		}
	}
	return found
}
