package source

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/secrets"
)

// Tree is the files that a package is built from: its own folder, or the workspace around it.
type Tree struct {
	Root     string
	Package  string // the package's folder below Root, with slashes; "." if it is the root
	Manifest Manifest

	workspace  string // the folder below Root in which dependencies are installed
	repository string // the top of its git repository, if it has one
	onDisk     bool   // the author's own folder, not a commit that we checked out
	manager    manager
}

// Tree finds the workspace, if any, that lists the package.
func (f *Fetched) Tree() Tree {
	tree := Tree{Root: f.Dir, Package: ".", Manifest: f.Manifest, workspace: ".", repository: f.top, onDisk: f.top == ""}
	for dir := f.Dir; dir != f.top && dir != filepath.Dir(dir) && !ospath.Exists(filepath.Join(dir, ".git")); {
		dir = filepath.Dir(dir)
		relative, _ := filepath.Rel(dir, f.Dir)
		if listed(workspaceGlobs(dir), filepath.ToSlash(relative)) {
			tree.Root, tree.Package = dir, filepath.ToSlash(relative)
			break
		}
	}
	if tree.onDisk {
		tree.repository = repositoryOf(tree.Root)
	}
	tree.manager = chooseManager(tree.Root, tree.repository, f.Manifest)
	return tree
}

func workspaceGlobs(dir string) (globs []string) {
	var workspace any
	if data, err := text.ReadFile(filepath.Join(dir, "pnpm-workspace.yaml"), maxManifestBytes); err == nil {
		_ = yaml.Unmarshal(data, &workspace)
	} else if manifest, err := readAnyManifest(dir); err == nil {
		_ = json.Unmarshal(manifest.Workspaces, &workspace)
	}
	if fields, ok := workspace.(map[string]any); ok {
		workspace = fields["packages"]
	}
	packages, _ := workspace.([]any)
	for _, entry := range packages {
		if glob, ok := entry.(string); ok {
			globs = append(globs, glob)
		}
	}
	return globs
}

func listed(globs []string, folder string) (found bool) {
	for _, glob := range globs {
		pattern, negated := strings.CutPrefix(glob, "!")
		if matches, _ := doublestar.Match(path.Clean(pattern), folder); matches && negated {
			return false
		} else if matches {
			found = true
		}
	}
	return found
}

// Unpublished says whether a folder's name is one that a copy of a source leaves out.
func Unpublished(name string) bool {
	return name == "node_modules" || name == ".git" || name == ".dsh-testkit"
}

// Copy copies the tree into the folder to. Files that hold the author's keys get stand-ins, or lose
// those lines. Folders in keepOut are left out, as is what git ignores and can't be read.
func (t Tree) Copy(ctx context.Context, to string, keepOut ...string) error {
	return t.copyTo(ctx, to, keepOut, func(string, fs.DirEntry) bool { return true })
}

// copyTo asks wanted about each topmost path that git ignores.
func (t Tree) copyTo(ctx context.Context, to string, keepOut []string, wanted func(string, fs.DirEntry) bool) error {
	var ignored ignoredPaths
	if t.onDisk {
		ignored = ignoredIn(ctx, t.Root)
	}
	var private []string
	err := fstree.Copy(ctx, t.Root, to, func(name string, entry fs.DirEntry) bool {
		full, optional := filepath.Join(t.Root, name), ignored.cover(name) || !within(t.workspace, name)
		switch {
		case Unpublished(entry.Name()), entry.IsDir() && slices.Contains(keepOut, full), optional && !readable(full, entry):
			return true
		case ignored[name] && !ignored.cover(path.Join(t.Package, "package.json")) && !wanted(name, entry):
			return true
		}
		if holdsKeys(name) && !entry.IsDir() {
			private = append(private, name)
			return entry.Type() != fs.ModeSymlink
		}
		return false
	})
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(to)
	if err != nil {
		return err
	}
	defer root.Close()
	vault := secrets.NewVault()
	for _, name := range private {
		// A link stays one, as no manager packs it. The stand-ins go where it leads, if that is in the tree.
		target, _ := filepath.Rel(ospath.Resolve(t.Root, "."), ospath.Resolve(t.Root, name))
		if content, unreadable := fstree.ReadFile(t.Root, target, maxManifestBytes); unreadable == nil {
			err = errors.Join(err, fstree.Create(root, target, strings.NewReader(withoutKeys(vault, name, content)), 0o644))
		}
	}
	return err
}

func readable(name string, entry fs.DirEntry) bool {
	if !entry.IsDir() && !entry.Type().IsRegular() {
		return true // it is never opened
	}
	file, err := os.Open(name)
	if err == nil {
		file.Close()
	}
	return err == nil
}
