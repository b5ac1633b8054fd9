package source

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// skeleton holds, by path, the only files of a tree that an install of its dependencies needs. An
// install that sees nothing else can't depend on a source file, so its result can be used after any edit to one.
type skeleton map[string]string

// installHooks are the scripts that an install runs for the author's own packages, in their order.
var installHooks = []string{"pnpm:devPreinstall", "preinstall", "postinstall", "prepare"}

var (
	settingsFiles = []string{".npmrc", ".yarnrc", "bunfig.toml", ".pnpmfile.cjs", ".pnpmfile.mjs"}
	// fromTheTree matches a dependency that is copied from, or linked to, files of the tree.
	fromTheTree = lazy.Regexp(`(^|[\s"'])(file|link|portal):|"injected"|(?i:inject-?workspace-?packages)`)
	pathSpec    = lazy.Regexp(`^(\.\.?/|/|~/)|\.tgz$`)
)

func isLockFile(name string) bool {
	return slices.ContainsFunc(lockFiles, func(lock struct{ file, manager string }) bool { return lock.file == path.Base(name) })
}

// skeletonIn reads the copy of the tree at dir. It returns nil if the install needs more than a skeleton.
func (t Tree) skeletonIn(dir string) skeleton {
	found, globs := skeleton{}, workspaceGlobs(filepath.Join(dir, t.workspace))
	isPackage := func(folder string) bool {
		return folder == t.workspace || listed(globs, strings.TrimPrefix(folder, t.workspace+"/"))
	}
	err := fs.WalkDir(os.DirFS(dir), t.workspace, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		base, folder := entry.Name(), path.Dir(name)
		read := base == "package.json" || base == "binding.gyp" || isLockFile(name) || slices.Contains(settingsFiles, base)
		if path.Ext(name) != ".patch" && (!read || !isPackage(folder)) {
			return nil
		}
		content, err := fstree.ReadFile(dir, name, largestLock)
		if base == "package.json" {
			content = t.manifestForSkeleton(content, folder)
		}
		if err != nil || content == nil || base == "binding.gyp" || base == "pnpm-workspace.yaml" && fromTheTree().Match(content) {
			return fs.ErrInvalid
		}
		found[name] = string(content)
		return nil
	})
	if err != nil || found[path.Join(t.Package, "package.json")] == "" {
		return nil
	}
	return found
}

// manifestForSkeleton returns a package.json without its scripts, or nil if its install needs more than a skeleton.
func (t Tree) manifestForSkeleton(content []byte, folder string) []byte {
	if trimmed := withoutCordon(content); trimmed != nil {
		content = trimmed
	}
	content, _ = text.Decode(content)
	manifest, err := parseManifest(content, "")
	var fields map[string]json.RawMessage
	if err != nil || json.Unmarshal(content, &fields) != nil || manifest.HasScript("install", "prepublish") {
		return nil
	}
	// Another package of the workspace may be built by its hooks, or give a command to this one's build.
	if folder != t.workspace && folder != t.Package && (manifest.HasScript(installHooks...) || fields["bin"] != nil) {
		return nil
	}
	for _, kind := range []string{"dependencies", "devDependencies", "optionalDependencies"} {
		var specs map[string]string
		_ = json.Unmarshal(fields[kind], &specs)
		for _, spec := range specs {
			if pathSpec().MatchString(spec) && !strings.Contains(spec, "://") {
				return nil
			}
		}
	}
	delete(fields, "scripts")
	if content, _ = json.Marshal(fields); fromTheTree().Match(content) {
		return nil
	}
	return content
}

// modulesIn lists the node_modules folders that an install made in the skeleton at dir. ok is false
// if the install left something else that a build may need, or links to such a thing.
func (s skeleton) modulesIn(dir string) (folders []string, ok bool) {
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		_, given := s[name]
		switch inModules := slices.Contains(strings.Split(path.Dir(name), "/"), "node_modules"); {
		case err != nil:
			return err
		case inModules && entry.Type() == fs.ModeSymlink:
			if target, _ := os.Readlink(filepath.Join(dir, name)); path.IsAbs(target) || !filepath.IsLocal(path.Join(path.Dir(name), target)) {
				return fs.ErrInvalid
			}
		case inModules:
		case entry.IsDir() && entry.Name() == "node_modules":
			folders = append(folders, name)
		case !entry.IsDir() && !given && !isLockFile(name):
			return fs.ErrInvalid
		}
		return nil
	})
	return folders, err == nil
}
