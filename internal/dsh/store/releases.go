package store

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// releases is what a registry offers.
type releases struct {
	// Latest is the one that npm installs unasked. Any above it are previews.
	Latest   string   `json:"latest"`
	Versions []string `json:"versions"`
}

func listReleases(ctx context.Context, registry *egress.Registry) (list releases, err error) {
	packument, err := registry.Packument(ctx, packageName)
	if err != nil {
		return list, err
	}
	for version := range packument.Versions {
		if CheckVersion(version) == nil {
			list.Versions = append(list.Versions, version)
		}
	}
	if tagged := packument.Tags[Latest]; slices.Contains(list.Versions, tagged) {
		list.Latest = tagged
	}
	if list.Versions = list.inOrder(list.Versions); len(list.Versions) == 0 {
		return list, say.Errorf("%s: %w", packageName, egress.ErrNotFound)
	}
	return list, nil
}

// inOrder puts exact versions newest first, and previews after all others.
func (r releases) inOrder(versions []string) []string {
	versions = slices.Compact(slices.SortedFunc(slices.Values(versions), func(a, b string) int {
		return semver.MustParse(b).Compare(semver.MustParse(a))
	}))
	latest, err := semver.StrictNewVersion(r.Latest)
	if err != nil {
		return versions
	}
	previews := max(0, slices.IndexFunc(versions, func(version string) bool { return !semver.MustParse(version).GreaterThan(latest) }))
	return slices.Concat(versions[previews:], versions[:previews])
}

// Newest asks the registry which version Latest is.
func Newest(ctx context.Context, toolset *tools.Tools) (string, error) {
	list, err := listReleases(ctx, toolset.Registry)
	if err != nil {
		return "", NotInstallable{Version: Latest, Cause: err}
	}
	memory{toolset.Cache}.keep(releasesNote, list)
	return list.Versions[0], nil
}

// memory holds what a choice of host has learnt, so that the next needs no registry.
type memory struct{ cache.Cache }

const releasesNote = "releases"

func (m memory) file(note string) string {
	return m.Path(fmt.Sprintf("choices-1/%.8x.json", sha256.Sum256([]byte(note))))
}

// recall says whether there is a note that is no older than age.
func (m memory) recall(note string, age time.Duration, into any) bool {
	info, err := os.Stat(m.file(note))
	if err != nil || time.Since(info.ModTime()).Abs() > age {
		return false
	}
	data, _ := os.ReadFile(m.file(note))
	return json.Unmarshal(data, into) == nil
}

// keep may fail: the next run then learns the same again.
func (m memory) keep(note string, content any) {
	file := m.file(note)
	_ = os.MkdirAll(filepath.Dir(file), 0o755)
	_ = fstree.WriteWhole(file, fmt.Sprint(file, ".", os.Getpid()), 0o644, func(draft *os.File) error {
		return json.NewEncoder(draft).Encode(content)
	})
}
