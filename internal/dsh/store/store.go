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

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// DefaultVersion is the host whose lock we ship.
const DefaultVersion = "0.1.0-rc.8"

const (
	packageName = "@deepseek-ai/dsh"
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
	Modules string // its node_modules folder
	Tools   *tools.Tools
	// CacheName is its entry in the cache, and empty for a host that the user installed.
	CacheName string

	release func()
}

// Mount shows the host read-only.
func (h *Host) Mount() sandbox.Mount {
	return sandbox.Mount{Source: h.Modules, Target: "/cordon/host/node_modules"}
}

// Close lets the host be removed again.
func (h *Host) Close() {
	if h.release != nil {
		h.release()
	}
}

// CheckVersion returns an error unless version is exact.
func CheckVersion(version string) error {
	if _, err := semver.StrictNewVersion(version); err != nil {
		return fmt.Errorf("%q is not an exact DSH version, such as %s", version, DefaultVersion)
	}
	return nil
}

func cacheName(platform, version string) string {
	return layoutVersion + "/" + platform + "/" + version
}

// Get returns a version for the tools' runner, and installs it if needed. The caller closes it.
func Get(ctx context.Context, toolset *tools.Tools, version string) (_ *Host, err error) {
	if err := CheckVersion(version); err != nil {
		return nil, err
	}
	host := &Host{CacheName: cacheName(toolset.Runner.Info().Platform, version)}
	if host.release, err = toolset.Cache.Use(ctx, host.CacheName); err != nil {
		return nil, err
	}
	dir, err := toolset.Cache.Ensure(ctx, host.CacheName, func(dir string) error { return install(ctx, toolset, version, dir) })
	if err == nil {
		host.Modules = filepath.Join(dir, "node_modules")
		host.Record, err = readRecord(dir)
	}
	if err == nil {
		host.Tools, err = toolset.WithNode(ctx, host.Engines)
	}
	if err != nil {
		host.Close()
		return nil, err
	}
	return host, nil
}

func readRecord(dir string) (record Record, err error) {
	data, err := os.ReadFile(filepath.Join(dir, recordFile))
	if err == nil {
		err = json.Unmarshal(data, &record)
	}
	if err != nil {
		err = fmt.Errorf("the cached host is damaged (%w): run `cordon host remove %s`", err, filepath.Base(dir))
	}
	return record, err
}

// Executable returns a `dsh` of a cached host that runs from any shell: it brings its Node and pnpm.
func (h *Host) Executable() (string, error) {
	bin := filepath.Join(filepath.Dir(h.Modules), "bin")
	if err := os.MkdirAll(bin, 0o755); err != nil {
		return "", err
	}
	node := h.Tools.Node.Program
	write := func(name, pathPrefix, script string) (string, error) {
		file, content := tools.Launcher(name, runtime.GOOS == "windows", pathPrefix, node, script)
		path := filepath.Join(bin, file)
		if old, _ := os.ReadFile(path); string(old) == content {
			return path, nil
		}
		fresh := fmt.Sprint(path, ".", os.Getpid())
		return path, errors.Join(os.WriteFile(fresh, []byte(content), 0o755), os.Rename(fresh, path))
	}
	if _, err := write("pnpm", "", filepath.Join(h.Tools.PnpmDir, "bin", "pnpm.cjs")); err != nil {
		return "", err
	}
	return write("dsh", bin+string(os.PathListSeparator)+filepath.Dir(node), filepath.Join(h.Modules, h.Entry))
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
			if record, err := readRecord(toolset.Cache.Path(name)); err == nil && toolset.Cache.Has(name) && CheckVersion(record.Version) == nil {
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
			return fmt.Errorf("can't remove DSH %s: %w", version, err)
		}
	}
	if !found {
		return fmt.Errorf("DSH %s is not in the cache; see `cordon host list`", version)
	}
	return nil
}
