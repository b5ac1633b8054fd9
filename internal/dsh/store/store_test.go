package store

import (
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

func TestTheShippedLockIsOneWorkingRelease(t *testing.T) {
	hashes := map[string]string{}
	for _, match := range lockedPackage().FindAllStringSubmatch(defaultLock, -1) {
		hashes[match[1]] = match[2]
	}
	var record Record
	record.setPackages(hashes)
	if len(hashes) != strings.Count(defaultLock, "resolution:") || record.Mixed() != "" || record.Releases[DefaultVersion] == 0 ||
		hashes["@deepseek-ai/cordis@4.0.1"] == "" {
		t.Error(len(hashes), record.Releases)
	}
	if strings.Contains(defaultLock, "tarball:") {
		t.Error("the lock names a registry")
	}
}

// pnpm silently leaves out of a lock any optional package that the registry did not serve that day.
func TestTheShippedLockHasEveryPlatformsPackages(t *testing.T) {
	var lock struct {
		Packages  map[string]struct{ OS, CPU []string }
		Snapshots map[string]struct {
			Optional map[string]string `yaml:"optionalDependencies"`
		}
	}
	if err := yaml.Unmarshal([]byte(defaultLock), &lock); err != nil {
		t.Fatal(err)
	}
	native := 0
	for id, snapshot := range lock.Snapshots {
		built := map[string]bool{}
		for name, version := range snapshot.Optional {
			build := lock.Packages[name+"@"+version]
			for _, system := range build.OS {
				for _, processor := range build.CPU {
					built[system+"-"+processor] = true
				}
			}
		}
		// Landlock is Linux's, and sharp's libvips is inside its Windows builds.
		if len(built) == 0 || strings.Contains(id, "landlock") || strings.HasPrefix(id, "@img/sharp-") {
			continue
		}
		native++
		for _, platform := range []string{"linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64", "win32-arm64"} {
			if !built[platform] {
				t.Errorf("%s has no build for %s", id, platform)
			}
		}
	}
	if native < 4 {
		t.Errorf("only %d packages have native builds", native)
	}
}

func TestOnlyAHostWithoutItsBuildsIsInstalledAgain(t *testing.T) {
	old, shipped := Record{Version: DefaultVersion}, Record{Version: DefaultVersion}
	for _, match := range lockedPackage().FindAllStringSubmatch(defaultLock, -1) {
		shipped.Packages = append(shipped.Packages, match[1])
	}
	if !lacksBuilds(old, "windows-amd64") || lacksBuilds(old, "linux-amd64") || lacksBuilds(shipped, "darwin-arm64") {
		t.Error("the wrong hosts would be installed again")
	}
}
