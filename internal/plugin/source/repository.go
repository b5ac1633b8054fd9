package source

import (
	"cmp"
	"context"
	"encoding/json"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
)

// repositoryOf returns the git checkout that holds dir, or "". One that keeps a user's dot files is
// no project, whatever lies in it.
func repositoryOf(dir string) string {
	home, _ := os.UserHomeDir()
	for home = ospath.Resolve(home, "."); dir != home && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if ospath.Exists(filepath.Join(dir, ".git")) {
			return dir
		}
	}
	return ""
}

// ignoredPaths holds the topmost paths below a folder that git ignores.
type ignoredPaths map[string]bool

// ignoreRulesOf returns a git that knows what is ignored in dir, or nil, and what to call when done with it.
// A folder that is no checkout, such as an unpacked download, still has its .gitignore.
func ignoreRulesOf(ctx context.Context, dir string) (_ *git.Git, done func()) {
	if repositoryOf(dir) != "" {
		return &git.Git{Dir: dir}, func() {}
	}
	if !ospath.Exists(filepath.Join(dir, ".gitignore")) {
		return nil, nil
	}
	empty, err := os.MkdirTemp("", "cordon-git-")
	if err != nil {
		return nil, nil
	}
	repository := &git.Git{Dir: dir, GitDir: empty}
	_, _ = repository.Run(ctx, "init", "--quiet", "--template=")
	return repository, func() { os.RemoveAll(empty) }
}

// ignoredIn asks git. Where git can't tell, nothing counts as ignored.
func ignoredIn(ctx context.Context, dir string) ignoredPaths {
	repository, done := ignoreRulesOf(ctx, dir)
	if repository == nil {
		return nil
	}
	defer done()
	names, _ := repository.List(ctx, "ls-files", "-z", "--others", "--ignored", "--directory",
		"--exclude-standard", "--exclude=node_modules")
	ignored := ignoredPaths{}
	for _, name := range names {
		ignored[path.Clean(name)] = true
	}
	return ignored
}

func (i ignoredPaths) cover(name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if i[name] {
			return true
		}
	}
	return i["."]
}

func within(folder, name string) bool {
	return folder == "." || name == folder || strings.HasPrefix(name, folder+"/")
}

// PackRoot is the top of what Pack copies: Root or, if scripts run, its git repository.
func (t Tree) PackRoot(ctx context.Context, scripted bool) string {
	if t.repository == "" || t.repository == t.Root || !scripted {
		return t.Root
	}
	// A folder that the repository ignores, such as one of downloads, is no part of it.
	if t.onDisk {
		if ignored, err := (git.Git{Dir: t.Root}).Holds(ctx, "check-ignore", "--quiet", "package.json"); ignored || err != nil {
			return t.Root
		}
	}
	return t.repository
}

// under returns the same tree as a part of the folder root.
func (t Tree) under(root string) Tree {
	relative, _ := filepath.Rel(root, t.Root)
	t.Root, t.workspace = root, filepath.ToSlash(relative)
	t.Package = path.Join(t.workspace, t.Package)
	return t
}

// needs says whether packing may need a file or folder that git ignores. Files are cheap, and come along.
func (t Tree) needs(name string, entry fs.DirEntry) bool {
	switch {
	case within(name, t.Package):
		return true
	case !within(t.workspace, name):
		return false
	case !entry.IsDir():
		return true
	}
	owner := path.Dir(name)
	for owner != t.workspace && !ospath.Exists(filepath.Join(t.Root, owner, "package.json")) {
		owner = path.Dir(owner)
	}
	manifest, _ := readAnyManifest(filepath.Join(t.Root, owner))
	if below := strings.TrimPrefix(name, owner+"/"); owner == t.Package && manifest.mayPack(below, t.gitignoreDecides()) {
		return true
	}
	// Such as the "main" of a package that this one is built on.
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(manifest.raw, &fields)
	delete(fields, "scripts")
	others, _ := json.Marshal(fields)
	return mentions(string(others), entry.Name())
}

// gitignoreDecides says whether npm leaves out what git does, where package.json has no "files".
func (t Tree) gitignoreDecides() bool {
	dir := filepath.Join(t.Root, t.Package)
	return (t.repository == "" || t.repository == dir) && !ospath.Exists(filepath.Join(dir, ".npmignore"))
}

// files returns the patterns of what is packed, or nil if the manifest lists none.
func (m Manifest) files() []string {
	var fields struct{ Files []string }
	_ = json.Unmarshal(m.raw, &fields)
	return fields.Files
}

// mayPack says whether the tarball can have files from a folder that git ignores.
func (m Manifest) mayPack(folder string, gitignoreDecides bool) bool {
	if m.files() == nil {
		return !gitignoreDecides
	}
	return slices.ContainsFunc(m.files(), func(pattern string) bool {
		first, _, _ := strings.Cut(strings.TrimPrefix(path.Clean(pattern), "/"), "/")
		top, _, _ := strings.Cut(folder, "/")
		matches, _ := path.Match(first, top)
		return matches || first == "." || strings.Contains(first, "{")
	})
}

func mentions(words, name string) bool {
	return regexp.MustCompile(`(^|[^\w.-])` + regexp.QuoteMeta(strings.ToValidUTF8(name, "")) + `($|[^\w-])`).MatchString(words)
}

var submodulePath = lazy.Regexp(`(?m)^\s*path\s*=\s*"?([^"\r\n]*[^"\s])`)

// missingSubmodules lists the repository's submodules that have no files, as paths from the package.
func (t Tree) missingSubmodules() (missing []string) {
	listed, _ := fstree.ReadFile(t.repository, ".gitmodules", maxManifestBytes)
	for _, match := range submodulePath().FindAllStringSubmatch(string(listed), -1) {
		dir := filepath.Join(t.repository, match[1])
		if entries, _ := os.ReadDir(dir); len(entries) == 0 && filepath.IsLocal(match[1]) {
			relative, _ := filepath.Rel(filepath.Join(t.Root, t.Package), dir)
			missing = append(missing, filepath.ToSlash(relative))
		}
	}
	return missing
}

func lacksSubmodule(folder, evidence string) error {
	const words = "it needs the git submodule %s, which is not checked out; test a clone after `git submodule update --init`. %s"
	return Unsupported{say.Errorf(words, folder, evidence)}
}

// requireSubmodules refuses a package whose tarball would lack the files of a submodule.
func (t Tree) requireSubmodules() error {
	main, _ := t.Manifest.Main.(string)
	for _, folder := range t.missingSubmodules() {
		for _, name := range append(t.Manifest.files(), main) {
			if name = path.Clean(name); name != "." && (within(name, folder) || within(folder, name)) {
				return lacksSubmodule(folder, say.Sprintf("package.json publishes %s", name))
			}
		}
	}
	return nil
}

// linksOutside yields the dependencies that are folders which no copy has, such as those of a checkout of DSH beside the plugin.
func (t Tree) linksOutside() iter.Seq2[string, string] {
	var fields struct{ Dependencies, DevDependencies map[string]string }
	_ = json.Unmarshal(t.Manifest.raw, &fields)
	top := cmp.Or(t.repository, t.Root)
	return func(yield func(string, string) bool) {
		for _, specs := range []map[string]string{fields.Dependencies, fields.DevDependencies} {
			for _, name := range slices.Sorted(maps.Keys(specs)) {
				kind, folder, _ := strings.Cut(specs[name], ":")
				below, _ := filepath.Rel(top, filepath.Join(t.Root, t.Package, folder))
				outside := filepath.IsAbs(folder) || !filepath.IsLocal(below)
				if (kind == "link" || kind == "file") && outside && name != bundle.Name && !yield(name, folder) {
					return
				}
			}
		}
	}
}

// How sh, bash, Yarn's and Bun's shells, env and Node tell of a program that is not on PATH.
var missingProgram = lazy.Regexp(`(?m)sh: (?:(?:line )?\d+: )?(\w[\w.+-]*): (?:command )?not found|` +
	`command not found: (\w[\w.+-]*)\s*$|env: ['‘]?(\w[\w.+-]*)['’]?: No such file|spawn(?:Sync)? (\w[\w.+-]*) ENOENT`)

var notFoundCode = lazy.Regexp(`(code|status|with):? 127\b|spawn(Sync)? \S+ ENOENT`)

// excuse returns an Unsupported for a failure that shows a lack of the copy or the sandbox, or else the failure.
func (t Tree) excuse(failure *steplog.Failure) error {
	printed := failure.Stdout + "\n" + failure.Stderr
	for _, folder := range t.missingSubmodules() {
		if mentions(printed, path.Base(folder)) {
			return lacksSubmodule(folder, failure.Words)
		}
	}
	for name, folder := range t.linksOutside() {
		if mentions(printed, name) || mentions(printed, folder) {
			const words = "its dependency %s is a link to %s, outside its repository; pack it yourself and test the .tgz. %s"
			return Unsupported{say.Errorf(words, name, folder, failure.Words)}
		}
	}
	// A script may try a program and go on without it, so the shell's exit code must agree.
	ended := failure.Exit.Code == 127 || notFoundCode().MatchString(printed)
	if match := missingProgram().FindStringSubmatch(printed); match != nil && ended {
		const words = "its scripts need %s, which is neither in the sandbox nor among its dependencies; " +
			"pack it yourself and test the .tgz. %s"
		return Unsupported{say.Errorf(words, strings.Join(match[1:], ""), failure.Words)}
	}
	return failure
}
