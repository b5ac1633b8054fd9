package store

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// CheckResolvable refuses what Resolve could not take, and fetches nothing.
func CheckResolvable(versionOrPath string) error {
	_, err := VersionOf(versionOrPath)
	return err
}

// VersionOf returns the version of the host that Resolve would give, and fetches nothing.
func VersionOf(versionOrPath string) (string, error) {
	if CheckVersion(versionOrPath) == nil {
		return versionOrPath, nil
	}
	launcher, err := FindInstalled(versionOrPath)
	if err != nil {
		return "", err
	}
	m, err := readManifest(launcher)
	return m.Version, cmp.Or(err, CheckVersion(m.Version))
}

// Resolve returns the host that an exact version or the path of an installed `dsh` names.
func Resolve(ctx context.Context, toolset *tools.Tools, versionOrPath string) (*Host, error) {
	if CheckVersion(versionOrPath) == nil {
		return Get(ctx, toolset, versionOrPath)
	}
	launcher, err := FindInstalled(versionOrPath)
	if err != nil {
		return nil, err
	}
	// pnpm links a package's dependencies from beside it, so the outermost node_modules is the host.
	above, _, _ := strings.Cut(filepath.ToSlash(launcher), "/node_modules/")
	host := &Host{Modules: filepath.Join(filepath.FromSlash(above), "node_modules")}
	if host.Record, err = describe(host.Modules, launcher); err != nil {
		return nil, err
	}
	if !toolset.Runner.Info().Native() {
		toolset.Say("Taking DSH " + host.Version + " from the cache: the native packages of " + versionOrPath + " don't run in a container")
		return Get(ctx, toolset, host.Version)
	}
	host.setPackages(installedPackages(host.Modules, launcher))
	return host.withTools(ctx, toolset)
}

// shimTarget finds the launcher's package in the text of an npm, pnpm or Cordon shim.
var shimTarget = regexp.MustCompile(`(?:'([^'\n]*)|"([^"\n]*)|\s([^\s"']*))@deepseek-ai[/\\]dsh[/\\]`)

// FindInstalled returns the real folder of the launcher's package, given a `dsh` executable, its
// name on PATH, or a folder in which it is installed.
func FindInstalled(path string) (string, error) {
	if found, err := exec.LookPath(path); err == nil {
		path = found
	}
	path, _ = filepath.Abs(path)
	real, err := filepath.EvalSymlinks(path)
	if err != nil {
		return "", fmt.Errorf("%s is not an exact DSH version, such as %s, nor an installed dsh", path, DefaultVersion)
	}
	dir := filepath.Dir(real)
	candidates := []string{real, filepath.Dir(dir), filepath.Join(real, "node_modules", packageName)}
	for _, relative := range []string{"..", "node_modules", "../node_modules", "../lib/node_modules"} {
		candidates = append(candidates, filepath.Join(dir, relative, packageName))
	}
	shim, _ := text.ReadFile(real, 64<<10)
	var named []string
	for _, match := range shimTarget.FindAllStringSubmatch(string(shim), -1) {
		above := strings.NewReplacer("$basedir", dir, "%dp0%", dir, "%~dp0", dir).Replace(match[1] + match[2] + match[3])
		named = append(named, filepath.Join(above, packageName))
	}
	for _, candidate := range append(named, candidates...) {
		manifest, _ := readManifest(candidate)
		found, err := filepath.EvalSymlinks(candidate)
		if err == nil && manifest.Name == packageName && strings.Contains(filepath.ToSlash(found), "/node_modules/") {
			return found, nil
		}
	}
	return "", fmt.Errorf("%s does not lead to an installed %s", path, packageName)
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
