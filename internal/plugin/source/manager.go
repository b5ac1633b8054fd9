package source

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// manager is the package manager that an author uses.
type manager struct {
	name    string // npm, pnpm, yarn or bun, unless the author declares one that we don't know
	version string // exact or a range; empty for any
	guess   string // a note, where the author's files leave the choice open
}

// lockFiles is in the order of preference: npm's is the one that is most often made by accident.
var lockFiles = []struct{ file, manager string }{
	{"pnpm-lock.yaml", "pnpm"}, {"pnpm-workspace.yaml", "pnpm"}, {"yarn.lock", "yarn"}, {".yarnrc.yml", "yarn"},
	{"bun.lock", "bun"}, {"bun.lockb", "bun"}, {"package-lock.json", "npm"}, {"npm-shrinkwrap.json", "npm"},
}

// chooseManager goes by what the workspace declares, then by its lock files, then by what the
// repository around it declares, and last by what its scripts call.
func chooseManager(workspace, repository string, own Manifest) manager {
	top, _ := readAnyManifest(workspace)
	workflows := readWorkflows(cmp.Or(repository, workspace))
	chosen := cmp.Or(top.declaredManager(), own.declaredManager(), byLockFiles(workspace, workflows, own))
	for dir := workspace; chosen.name == "" && repository != "" && dir != repository; {
		dir = filepath.Dir(dir)
		above, _ := readAnyManifest(dir)
		chosen = above.declaredManager()
	}
	if called := own.calledManagers(); chosen.name == "" && len(called) == 1 {
		chosen.name = called[0]
	}
	chosen.name = cmp.Or(chosen.name, "npm")
	if chosen.version == "" && chosen.name != "npm" {
		chosen.version = cmp.Or(own.engine(chosen.name), top.engine(chosen.name), impliedVersion(chosen.name, workspace, workflows))
	}
	return chosen
}

func (m Manifest) declaredManager() manager {
	if declared, _ := m.PackageManager.(string); declared != "" {
		name, version, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(declared), "^"), "@")
		version, _, _ = strings.Cut(version, "+")
		return manager{name: name, version: version}
	}
	var fields struct {
		DevEngines struct {
			PackageManager struct{ Name, Version string }
		}
	}
	_ = json.Unmarshal(m.raw, &fields)
	return manager{name: fields.DevEngines.PackageManager.Name, version: fields.DevEngines.PackageManager.Version}
}

func (m Manifest) engine(name string) string {
	var fields struct{ Engines map[string]string }
	_ = json.Unmarshal(m.raw, &fields)
	return fields.Engines[name]
}

var managerCall = lazy.Regexp(`(?:^|[;&|("'])\s*(?:cross-env\s+)?(?:\w+=\S*\s+)*(pnpm|yarn|bun)x?(?:\s|$)`)

// calledManagers lists the managers, npm aside, that any script calls.
func (m Manifest) calledManagers() []string {
	called := map[string]bool{}
	for _, script := range m.Scripts {
		for _, match := range managerCall().FindAllStringSubmatch(fmt.Sprint(script), -1) {
			called[match[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(called))
}

// projectInstall matches an install of the project itself, not that of a tool or a named package.
var projectInstall = lazy.Regexp(`(?m)^[^#\n]*?\b(?:(npm|pnpm|yarn|bun) +(?:ci|i|install)|run: +(yarn))` +
	`(?: +--[\w=-]+)* *(?:$|[\r&;"'#])`)

func byLockFiles(workspace, workflows string, own Manifest) manager {
	var names, files []string
	for _, lock := range lockFiles {
		if ospath.Exists(filepath.Join(workspace, lock.file)) && !slices.Contains(names, lock.manager) {
			names, files = append(names, lock.manager), append(files, lock.file)
		}
	}
	var inCI []string
	for _, match := range projectInstall().FindAllStringSubmatch(workflows, -1) {
		inCI = append(inCI, match[1]+match[2])
	}
	for _, used := range [][]string{inCI, own.calledManagers()} {
		agreed := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(used, name) })
		if len(agreed) > 0 {
			names = agreed
		}
	}
	switch len(names) {
	case 0:
		return manager{}
	case 1:
		return manager{name: names[0]}
	}
	const guess = `the folder has %s, and was packed with %s; name yours as "packageManager" in package.json`
	return manager{name: names[0], guess: say.Sprintf(guess, say.And(files), names[0])}
}

func readWorkflows(repository string) string {
	names := []string{".gitlab-ci.yml"}
	entries, _ := os.ReadDir(filepath.Join(repository, ".github", "workflows"))
	for _, entry := range entries {
		names = append(names, ".github/workflows/"+entry.Name())
	}
	var all strings.Builder
	for _, name := range names {
		content, _ := fstree.ReadFile(repository, name, maxManifestBytes)
		fmt.Fprintf(&all, "%s\n", content)
	}
	return all.String()
}

var (
	pnpmInCI    = lazy.Regexp(`pnpm/action-setup.*\n(?:\s*[^-\s].*\n){0,3}?\s*(?:with: *\{ *)?version: *["']?(\d[\d.]*)`)
	pnpmOldLock = lazy.Regexp(`lockfileVersion: *["']?([56])\.`)
)

// impliedVersion reads the version from the files, where package.json names none.
func impliedVersion(name, workspace, workflows string) string {
	switch name {
	case "yarn":
		lock, _ := fstree.ReadFile(workspace, "yarn.lock", 4096)
		classic := strings.Contains(string(lock), "yarn lockfile v1")
		if strings.Contains(string(lock), "__metadata:") || !classic && ospath.Exists(filepath.Join(workspace, ".yarnrc.yml")) {
			return ">=2"
		}
	case "pnpm":
		if match := pnpmInCI().FindStringSubmatch(workflows); match != nil {
			return match[1]
		}
		lock, _ := fstree.ReadFile(workspace, "pnpm-lock.yaml", 4096)
		if match := pnpmOldLock().FindSubmatch(lock); match != nil {
			return map[string]string{"5": "7", "6": "8"}[string(match[1])]
		}
	}
	return ""
}
