package source

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/text"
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

var npmCredential = regexp.MustCompile(`(?mi)^.*(_auth|_password|:username|registry\s*=|://[^/\s]*@).*$`)

// Copy copies the tree into the folder to. The copy's .npmrc files lose their credentials and
// registries: inside, the gateway is the only registry. Folders in keepOut are left out, as is what
// git ignores and can't be read.
func (t Tree) Copy(ctx context.Context, to string, keepOut ...string) error {
	return t.copyTo(ctx, to, keepOut, func(string, fs.DirEntry) bool { return true })
}

// copyTo asks wanted about each topmost path that git ignores.
func (t Tree) copyTo(ctx context.Context, to string, keepOut []string, wanted func(string, fs.DirEntry) bool) error {
	var ignored ignoredPaths
	if t.onDisk {
		ignored = ignoredIn(ctx, t.Root)
	}
	var npmrcs []string
	err := fstree.Copy(ctx, t.Root, to, func(name string, entry fs.DirEntry) bool {
		full, optional := filepath.Join(t.Root, name), ignored.cover(name) || !within(t.workspace, name)
		switch {
		case Unpublished(entry.Name()), entry.IsDir() && slices.Contains(keepOut, full), optional && !readable(full, entry):
			return true
		case ignored[name] && !ignored.cover(path.Join(t.Package, "package.json")) && !wanted(name, entry):
			return true
		}
		if entry.Name() == ".npmrc" {
			npmrcs = append(npmrcs, name)
			return true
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
	for _, name := range npmrcs {
		content, _ := fstree.ReadFile(t.Root, name, maxManifestBytes)
		content, _ = text.Decode(content)
		err = errors.Join(err, fstree.Create(root, name, strings.NewReader(npmCredential.ReplaceAllString(string(content), "")), 0o644))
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
