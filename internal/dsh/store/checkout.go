package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

const launcherInCheckout = "apps/cli"

// checkoutOf returns the source checkout that holds a launcher's package, or "".
func checkoutOf(launcher string) string {
	root, inside := strings.CutSuffix(launcher, filepath.FromSlash("/"+launcherInCheckout))
	if inside && ospath.Exists(filepath.Join(root, dsh.WorkspaceFile)) {
		return root
	}
	return ""
}

// checkoutAt describes a built checkout. Its version stays the same from build to build, so the digest has the builds' times.
func checkoutAt(root, launcher string) (*Host, error) {
	var workspace struct{ Packages []string }
	data, err := os.ReadFile(filepath.Join(root, dsh.WorkspaceFile))
	if err == nil {
		err = yaml.Unmarshal(data, &workspace)
	}
	if err != nil {
		return nil, say.Errorf("can't read the checkout's %s: %w", dsh.WorkspaceFile, err)
	}
	host, builds := &Host{Modules: root, parts: []string{"node_modules"}}, map[string]string{}
	for _, pattern := range workspace.Packages {
		members, _ := filepath.Glob(filepath.Join(root, pattern))
		for _, member := range members {
			below, _ := filepath.Rel(root, member)
			if m, _ := readManifest(member); m.Name != "" && below != "." && filepath.IsLocal(below) {
				top, _, _ := strings.Cut(filepath.ToSlash(below), "/")
				host.parts, builds[m.Name+"@"+m.Version] = append(host.parts, top), buildTimes(member)
			}
		}
	}
	host.parts = slices.Compact(slices.Sorted(slices.Values(host.parts)))
	host.Record, err = describe(root, launcher)
	host.setPackages(builds)
	return host, err
}

// buildTimes says when a package's own files, and those at the top of its output, were written.
func buildTimes(member string) (times string) {
	for _, folder := range []string{".", "lib", "dist"} {
		entries, _ := os.ReadDir(filepath.Join(member, folder))
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil && !entry.IsDir() {
				times += fmt.Sprintln(entry.Name(), info.ModTime().UnixNano())
			}
		}
	}
	return times
}
