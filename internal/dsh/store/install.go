package store

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

//go:embed default-lock.yaml
var defaultLock string

const (
	lockFile     = "pnpm-lock.yaml"
	installLimit = 20 * time.Minute
)

// NotInstallable means that the registry can't give a whole host of that version.
type NotInstallable struct {
	Version string
	Cause   error
	// Lacking is set if the registry answered, and lacks a package. Any other failure may be gone in a moment.
	Lacking bool
}

func (e NotInstallable) Error() string {
	return say.Sprintf("DSH %s can't be installed: %v", e.Version, e.Cause)
}

func (e NotInstallable) Unwrap() error { return e.Cause }

func install(ctx context.Context, toolset *tools.Tools, version, dir string) error {
	ctx, cancel := context.WithTimeoutCause(ctx, installLimit, say.Errorf("no end after %s", installLimit))
	defer cancel()
	engines, err := enginesOf(ctx, toolset, version)
	if err != nil {
		return err
	}
	if toolset, err = toolset.WithNode(ctx, engines); err != nil && engines != "" {
		return NotInstallable{Version: version, Cause: err} // another host may do with the Node that is here
	} else if err != nil {
		return err
	}
	// A damaged pnpm would fail this install, and every later one.
	installer := &Host{Tools: toolset}
	defer installer.Close()
	if err := installer.Verify(); err != nil {
		return err
	}
	toolset.Say(say.Sprintf("Installing DSH %s into the cache, once", version))
	// The work is done in a scratch folder, where a pnpm that outlives a killed run can spoil nothing.
	const folder = "host"
	workshop, err := toolset.Open(ctx, tools.Layout{Folders: []string{folder}})
	if err != nil {
		return err
	}
	defer workshop.Close()
	files := map[string]string{"package.json": fmt.Sprintf(`{"private":true,"dependencies":{%q:%q}}`, packageName, version)}
	// DSH's caret ranges now select Cordis packages that its older releases crash on.
	argv := []string{
		"pnpm", "install", "--ignore-scripts", "--ignore-workspace", "--reporter=append-only", "--config.resolution-mode=time-based",
	}
	if version == DefaultVersion {
		files[lockFile], argv = defaultLock, append(argv, "--frozen-lockfile")
	}
	if runtime.GOOS == "windows" {
		// Junctions are absolute, and the folder moves; a container's links can't be followed from outside.
		argv = append(argv, "--config.node-linker=hoisted")
	}
	for name, content := range files {
		if err := workshop.Write(folder, name, content, 0o644); err != nil {
			return err
		}
	}
	var output text.Tail
	exit, err := workshop.Install(ctx, sandbox.Command{Argv: argv, Dir: workshop.Path(folder), Stdout: &output, Stderr: &output})
	if err == nil && exit != (wire.Exit{}) {
		complaint, _, _ := strings.Cut(pnpmComplaint(output.String()), " while fetching it from ")
		return NotInstallable{Version: version, Cause: errors.New(complaint), Lacking: lacksPackage().MatchString(complaint)}
	} else if err != nil {
		return NotInstallable{Version: version, Cause: err}
	}
	for _, name := range []string{"node_modules", lockFile} {
		if err := os.Rename(workshop.Dir(folder, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	if toolset.Runner.Info().Owner != 0 {
		if err := fstree.Chown(dir, os.Geteuid(), os.Getegid()); err != nil {
			return err
		}
	}
	return writeRecord(dir)
}

func enginesOf(ctx context.Context, toolset *tools.Tools, version string) (string, error) {
	if version == DefaultVersion {
		return "", nil
	}
	packument, err := toolset.Registry.Packument(ctx, packageName)
	if err != nil {
		return "", NotInstallable{Version: version, Cause: err}
	}
	release, ok := packument.Versions[version]
	if !ok {
		known := slices.Sorted(maps.Keys(packument.Versions))
		cause := say.Errorf("your registry has only %s", strings.Join(known[max(0, len(known)-12):], ", "))
		return "", NotInstallable{Version: version, Cause: cause, Lacking: true}
	}
	var engines struct{ Node string }
	_ = json.Unmarshal(release.Engines, &engines)
	return engines.Node, nil
}

var lacksPackage = lazy.Regexp(`ERR_PNPM_(NO_MATCHING_VERSION|NO_VERSIONS|FETCH_404)`)

func pnpmComplaint(output string) string {
	for line := range strings.Lines(output) {
		if strings.Contains(line, "ERR") || strings.Contains(line, "ENOSPC") {
			return text.Line(line)
		}
	}
	return strings.TrimSpace(output[max(0, len(output)-1000):])
}

var lockedPackage = lazy.Regexp(`(?m)^  '?(\S+?)'?:\r?\n    resolution: \{integrity: ([^,}]+)`)

func writeRecord(dir string) error {
	record, err := describe(filepath.Join(dir, "node_modules"), filepath.Join(dir, "node_modules", packageName))
	if err != nil {
		return err
	}
	lock, err := os.ReadFile(filepath.Join(dir, lockFile))
	if err != nil {
		return err
	}
	hashes := map[string]string{}
	for _, match := range lockedPackage().FindAllStringSubmatch(string(lock), -1) {
		hashes[match[1]] = match[2]
	}
	record.Integrity = hashes[packageName+"@"+record.Version]
	record.setPackages(hashes)
	data, err := json.MarshalIndent(record, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, recordFile), data, 0o644)
}

// setPackages takes the hash of each name@version.
func (r *Record) setPackages(hashes map[string]string) {
	r.Packages, r.Releases = slices.Sorted(maps.Keys(hashes)), map[string]int{}
	digest := sha256.New()
	for _, id := range r.Packages {
		fmt.Fprintln(digest, id, hashes[id])
		if at := strings.LastIndexByte(id, '@'); id[:at] == packageName || strings.HasPrefix(id, packageName+"-") {
			r.Releases[id[at+1:]]++
		}
	}
	r.Digest = fmt.Sprintf("sha256:%x", digest.Sum(nil))
}

// Mixed describes a host whose packages come from several DSH releases, and is empty for others.
func (r Record) Mixed() string {
	if len(r.Releases) < 2 {
		return ""
	}
	var parts []string
	for _, version := range slices.Sorted(maps.Keys(r.Releases)) {
		parts = append(parts, say.Sprintf("%d of %s", r.Releases[version], version))
	}
	return say.Sprintf("mixes the packages of several DSH releases: %s", strings.Join(parts, ", "))
}
