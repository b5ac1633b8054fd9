// Package store installs each DSH version once, as it was on the day of its release.
package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// DefaultVersion is the host whose lock we ship, and so the last resort.
const DefaultVersion = "0.1.0-rc.8"

const (
	packageName = dsh.Package
	recordFile  = "host.json"
	// layoutVersion names the cache's folder, so that two releases of Cordon can share a cache.
	layoutVersion = "hosts-1"
)

// Record identifies an installed host.
type Record struct {
	Version   string `json:"version"`
	Integrity string `json:"integrity"` // of the launcher's package alone
	Engines   string `json:"engines"`
	Entry     string `json:"entry"` // the launcher, relative to node_modules
	// Digest covers the name, version and hash of every package.
	Digest   string   `json:"digest"`
	Packages []string `json:"packages"`
	// Releases counts DSH's own packages by version. More than one key means a mixed host.
	Releases map[string]int `json:"releases"`
}

// Host is a DSH to run, with tools that fit it.
type Host struct {
	Record
	Modules string // its node_modules folder, or the top of its checkout
	Tools   *tools.Tools
	// CacheName is its entry in the cache, and empty for a host that the user installed.
	CacheName string
	// Name is what --dsh takes for it, and Why how it was chosen, unless the user named it.
	Name, Why string

	// parts are the folders of a checkout that a run may see. Its top has .env and .git.
	parts []string
	mutex sync.Mutex
	held  []*heldEntry
}

// Mount says where Modules lies in a sandbox.
func (h *Host) Mount() sandbox.Mount {
	if h.parts != nil {
		return sandbox.Mount{Source: h.Modules, Target: "/cordon/host"}
	}
	return sandbox.Mount{Source: h.Modules, Target: "/cordon/host/node_modules"}
}

// Mounts show the host there, read-only.
func (h *Host) Mounts() (mounts []sandbox.Mount) {
	whole := h.Mount()
	if h.parts == nil {
		return []sandbox.Mount{whole}
	}
	for _, part := range h.parts {
		mounts = append(mounts, sandbox.Mount{Source: filepath.Join(whole.Source, part), Target: whole.Target + "/" + part})
	}
	return mounts
}

// Has says whether a package is part of the host.
func (r Record) Has(name string) bool {
	return slices.ContainsFunc(r.Packages, func(id string) bool { return strings.HasPrefix(id, name+"@") })
}

// CheckVersion returns an error unless version is exact.
func CheckVersion(version string) error {
	if _, err := semver.StrictNewVersion(version); err != nil {
		return say.Errorf("%q is not an exact DSH version, such as %s", version, DefaultVersion)
	}
	return nil
}

func cacheName(platform, version string) string {
	return layoutVersion + "/" + platform + "/" + version
}

// Get returns a version for the tools' runner, and installs it if needed. The caller closes it.
func Get(ctx context.Context, toolset *tools.Tools, version string) (*Host, error) {
	if err := CheckVersion(version); err != nil {
		return nil, err
	}
	name := cacheName(toolset.Runner.Info().Platform, version)
	if old, err := readRecord(toolset.Cache.Path(name)); err == nil && lacksBuilds(old, toolset.Runner.Info().Platform) {
		_ = toolset.Cache.Remove(name)
	}
	record, release, err := ensure(ctx, toolset.Cache, name, func(dir string) error { return install(ctx, toolset, version, dir) })
	if err != nil {
		return nil, err
	}
	defer release()
	host := &Host{Record: record, Modules: toolset.Cache.Path(name + "/node_modules"), CacheName: name}
	return host.withTools(ctx, toolset)
}

// lacksBuilds spots a default host that can't boot, as it was cached from a lock that had only Linux's native packages.
func lacksBuilds(record Record, platform string) bool {
	return record.Version == DefaultVersion && !strings.HasPrefix(platform, "linux") && !record.Has("node-addon-require-builtin-darwin-arm64")
}

// ensure returns the record of a cached host, which is in use until release. A host whose record
// can't be read is built again.
func ensure(ctx context.Context, store cache.Cache, name string, build func(dir string) error) (_ Record, release func(), err error) {
	if store.Has(name) {
		if _, err := readRecord(store.Path(name)); err != nil {
			_ = store.Remove(name)
		}
	}
	if release, err = store.Use(ctx, name); err != nil {
		return Record{}, nil, err
	}
	var record Record
	dir, err := store.Ensure(ctx, name, build)
	if err == nil {
		record, err = readRecord(dir)
	}
	if err != nil {
		release()
	}
	return record, release, err
}

// withTools gives the host the Node and pnpm that it runs with.
func (h *Host) withTools(ctx context.Context, toolset *tools.Tools) (_ *Host, err error) {
	if h.Tools, err = toolset.WithNode(ctx, h.Engines); err == nil {
		err = h.Hold(ctx)
	}
	if err != nil {
		h.Close()
		return nil, err
	}
	return h, nil
}

func readRecord(dir string) (record Record, err error) {
	data, err := os.ReadFile(filepath.Join(dir, recordFile))
	if err == nil {
		err = json.Unmarshal(data, &record)
	}
	if err != nil || record.Entry == "" {
		return record, Damaged{dir, errors.New(recordFile + " can't be read")}
	}
	return record, nil
}

// Executable returns a `dsh` of a cached host that runs from any shell: it brings its Node and pnpm.
func (h *Host) Executable() (string, error) {
	bin := filepath.Join(filepath.Dir(h.Modules), "bin")
	if err := os.MkdirAll(bin, 0o755); err != nil {
		return "", err
	}
	node := h.Tools.Node.Program
	write := func(name, script string, folders ...string) (string, error) {
		launcher := cmdline.Launcher{Dir: bin, Name: name, Argv: []string{node, script}, Path: folders}
		file, content, env := launcher.Script(runtime.GOOS == "windows")
		// A batch file can't spell the path of this Node, which is then not the cache's, but the one on PATH.
		if env != nil {
			launcher.Argv[0], launcher.Path = "node", []string{bin}
			file, content, _ = launcher.Script(true)
		}
		path := filepath.Join(bin, file)
		if old, _ := os.ReadFile(path); string(old) == content {
			return path, nil
		}
		return path, fstree.WriteWhole(path, fmt.Sprint(path, ".", os.Getpid()), 0o755, func(draft *os.File) error {
			_, err := draft.WriteString(content)
			return err
		})
	}
	if _, err := write("pnpm", filepath.Join(h.Tools.PnpmDir, "bin", "pnpm.cjs")); err != nil {
		return "", err
	}
	return write("dsh", filepath.Join(h.Modules, h.Entry), bin, filepath.Dir(node))
}

// Cached is a host in the cache.
type Cached struct {
	Record
	Platform string `json:"platform"`
	Dir      string `json:"dir"`
}

// List returns the complete hosts of every platform, oldest version first.
func List(toolset *tools.Tools) []Cached {
	hosts := []Cached{}
	for _, platform := range platforms(toolset) {
		versions, _ := os.ReadDir(toolset.Cache.Path(cacheName(platform, "")))
		for _, version := range versions {
			name := cacheName(platform, version.Name())
			record, err := readRecord(toolset.Cache.Path(name))
			if err == nil && toolset.Cache.Has(name) && CheckVersion(record.Version) == nil {
				hosts = append(hosts, Cached{record, platform, toolset.Cache.Path(name)})
			}
		}
	}
	slices.SortStableFunc(hosts, func(a, b Cached) int { return semver.MustParse(a.Version).Compare(semver.MustParse(b.Version)) })
	return hosts
}

func platforms(toolset *tools.Tools) (names []string) {
	entries, _ := os.ReadDir(toolset.Cache.Path(layoutVersion))
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// Remove deletes a version, with its control runs, for every platform.
func Remove(toolset *tools.Tools, version string) error {
	if err := CheckVersion(version); err != nil {
		return err
	}
	found := false
	for _, platform := range platforms(toolset) {
		name := cacheName(platform, version)
		if _, err := os.Stat(toolset.Cache.Path(name)); err != nil {
			continue
		}
		found = true
		if err := toolset.Cache.Remove(name); err != nil {
			return say.Errorf("can't remove DSH %s: %w", version, err)
		}
	}
	if !found {
		return say.Errorf("DSH %s is not in the cache; see `cordon host list`", version)
	}
	return nil
}
