// Package worktree manages a repository's worktrees, and holds the state that the guard decides on:
// layout, configuration, bindings, grants and the audit log. Reading that state starts no process.
package worktree

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/text"
)

// ErrNoRepository is Open's error for a folder outside any git repository.
var ErrNoRepository = errors.New("not in a git repository")

// Repo is a repository as it was when opened. All its paths are absolute, with links resolved.
type Repo struct {
	// Common is the git folder that all checkouts share.
	Common string
	// Main is the main checkout. Its Root is empty in a bare repository.
	Main Checkout
	// Worktrees are the linked worktrees that git has on record, managed or not.
	Worktrees []Checkout
	Config    Config
}

// Checkout is the main checkout or a linked worktree.
type Checkout struct {
	Root string
	// GitDir holds its HEAD and index. It comes from git's own records, never from the .git file in Root.
	GitDir string
	// Branch is the branch that HEAD names; empty when detached.
	Branch string
	// Managed worktrees were made by Cordon, lie in the worktree folder, or are on a prefixed branch.
	Managed bool
	origin  origin
}

// origin is what creation records beside git's own files, so that it goes when the worktree goes.
type origin struct {
	Schema int    `json:"schema"`
	Branch string `json:"branch"`
	// Base is the branch that it started from; empty if it started from a tag or a commit.
	Base string `json:"base"`
	// Seeded maps the files that creation put there to their hashes. Unchanged, they are nobody's work.
	Seeded map[string]string `json:"seeded,omitempty"`
}

const originFile = "cordon.json"

// Open finds the repository around dir, which need not exist, and reads its layout and configuration.
// A configuration that doesn't parse is no error here: see Config.Problem.
func Open(dir string, host HostSettings) (*Repo, error) {
	dir = Resolve(dir, ".")
	repo, root := nearest(dir)
	if repo == nil {
		return nil, fmt.Errorf("%s is %w", dir, ErrNoRepository)
	}
	// A session can rewrite its worktree's .git, but not the record that the repository keeps of it.
	if outer, _ := nearest(filepath.Dir(root)); outer != nil && outer.hasWorktree(root) {
		repo = outer
	} else if Paths.Same(repo.Main.Root, root) && repo.hasWorktree(root) {
		repo.Main.Root = mainRoot(repo.Common)
	}
	repo.Config = loadConfig(repo.ConfigPath(), host)
	repo.markManaged()
	return repo, nil
}

func (r *Repo) hasWorktree(root string) bool { return r.worktreeOf(root) != nil }

// worktreeOf returns the worktree whose root this is, or nil.
func (r *Repo) worktreeOf(root string) *Checkout {
	if at := slices.IndexFunc(r.Worktrees, func(tree Checkout) bool { return Paths.Same(tree.Root, root) }); at >= 0 {
		return &r.Worktrees[at]
	}
	return nil
}

func (r *Repo) markManaged() {
	parent := r.Parent()
	for i := range r.Worktrees {
		tree := &r.Worktrees[i]
		// A worktree folder of ".." is shared with the user's own worktrees.
		inFolder := Paths.Same(filepath.Dir(tree.Root), parent) && (!Paths.Within(parent, r.Home()) || r.Config.Prefixed(filepath.Base(tree.Root)))
		tree.Managed = inFolder || r.Config.Prefixed(tree.Branch) || exists(filepath.Join(tree.GitDir, originFile))
	}
}

// nearest returns the first repository at or above dir, and the folder where it showed.
func nearest(dir string) (*Repo, string) {
	for ; ; dir = filepath.Dir(dir) {
		gitDir := gitDirOf(dir)
		if gitDir != "" {
			return readLayout(gitDir, dir), dir
		}
		if isGitDir(dir) {
			return readLayout(dir, ""), dir
		}
		if dir == filepath.Dir(dir) {
			return nil, ""
		}
	}
}

// gitDirOf returns the git folder that root's .git is or points to.
func gitDirOf(root string) string {
	gitDir := filepath.Join(root, ".git")
	if target, ok := strings.CutPrefix(firstLine(gitDir), "gitdir:"); ok {
		gitDir = absolute(root, strings.TrimSpace(target))
	}
	if !isGitDir(gitDir) {
		return ""
	}
	return Resolve(gitDir, ".")
}

func isGitDir(dir string) bool {
	return exists(dir+"/HEAD") && (exists(dir+"/commondir") || exists(dir+"/objects") && exists(dir+"/refs"))
}

// readLayout reads the repository of gitDir, which was reached from the checkout at root, if any.
func readLayout(gitDir, root string) *Repo {
	repo := &Repo{Common: gitDir}
	if common := firstLine(filepath.Join(gitDir, "commondir")); common != "" {
		repo.Common, root = Resolve(gitDir, common), ""
	}
	if root == "" {
		root = mainRoot(repo.Common)
	}
	repo.Main = Checkout{Root: root, GitDir: repo.Common, Branch: headBranch(repo.Common)}
	records, _ := os.ReadDir(filepath.Join(repo.Common, "worktrees"))
	for _, record := range records {
		admin := filepath.Join(repo.Common, "worktrees", record.Name())
		pointer := firstLine(filepath.Join(admin, "gitdir"))
		if pointer == "" {
			continue
		}
		// A link put in the worktree's place must not make its target the worktree.
		tree := Checkout{Root: ResolveParent(admin, filepath.Dir(pointer)), GitDir: admin, Branch: headBranch(admin)}
		_ = readState(filepath.Join(admin, originFile), &tree.origin) // Without it, every file counts as work.
		repo.Worktrees = append(repo.Worktrees, tree)
	}
	return repo
}

// mainRoot finds the main checkout from its git folder. A submodule's is named by core.worktree.
func mainRoot(common string) string {
	if parent := filepath.Dir(common); gitDirOf(parent) == common {
		return parent
	}
	config, _ := readRegular(filepath.Join(common, "config"), maxStateSize)
	if match := regexp.MustCompile(`(?mi)^\s*worktree\s*=\s*"?([^"\r\n]+)`).FindSubmatch(config); match != nil {
		return Resolve(common, strings.TrimSpace(string(match[1])))
	}
	return ""
}

// headBranch reads HEAD. With the reftable format it names no real branch, and the result is empty.
func headBranch(gitDir string) string {
	branch, ok := strings.CutPrefix(firstLine(filepath.Join(gitDir, "HEAD")), "ref: refs/heads/")
	if !ok || branch == ".invalid" {
		return ""
	}
	return branch
}

func firstLine(name string) string {
	data, _ := readRegular(name, 1<<16)
	line, _, _ := strings.Cut(string(data), "\n")
	return strings.TrimSuffix(line, "\r")
}

// readRegular refuses anything but a plain file, since opening a named pipe would wait for ever.
func readRegular(name string, limit int64) ([]byte, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "read", Path: name, Err: errors.New("not a regular file")}
	}
	return text.ReadFile(name, limit)
}

// Home is the main checkout, or else the bare repository. Configured paths are relative to it.
func (r *Repo) Home() string {
	if r.Main.Root == "" {
		return r.Common
	}
	return r.Main.Root
}

// ConfigPath is where the configuration is, or would be.
func (r *Repo) ConfigPath() string { return filepath.Join(r.Home(), ".dsh", "worktree-guard.json") }

// StateDir holds bindings, grants and the audit log.
func (r *Repo) StateDir() string { return filepath.Join(r.Common, "worktree-guard") }

// Parent is the folder in which worktrees are created.
func (r *Repo) Parent() string { return Resolve(r.Home(), r.Config.WorktreeParent) }

// WorktreeAt returns the innermost linked worktree that holds a resolved path, or nil.
func (r *Repo) WorktreeAt(path string) *Checkout {
	var found *Checkout
	for i, tree := range r.Worktrees {
		if Paths.Within(tree.Root, path) && (found == nil || len(tree.Root) > len(found.Root)) {
			found = &r.Worktrees[i]
		}
	}
	// The main checkout can itself lie inside a linked worktree.
	if found != nil && Paths.Within(r.Main.Root, path) && len(r.Main.Root) > len(found.Root) {
		return nil
	}
	return found
}

// ManagedBranch tells whether branch has the prefix, or belongs to a managed worktree.
func (r *Repo) ManagedBranch(branch string) bool {
	for _, tree := range r.Worktrees {
		if tree.Managed && branch != "" && Paths.Fold(tree.OwnBranch()) == Paths.Fold(branch) {
			return true
		}
	}
	return r.Config.Prefixed(branch)
}

// OwnBranch is the branch that the worktree was created with, or else the one it is on.
func (c Checkout) OwnBranch() string {
	if c.origin.Branch != "" {
		return c.origin.Branch
	}
	return c.Branch
}

// Zone is the kind of place that a path is in.
type Zone int

// The zones. GitFiles covers the common git folder and each worktree's .git file.
const (
	Outside Zone = iota
	MainCheckout
	LinkedWorktree
	GitFiles
	GuardState
	GuardConfig
)

// Locate returns the zone of a resolved path, and its worktree if it lies in a linked one.
func (r *Repo) Locate(path string) (Zone, *Checkout) {
	tree := r.WorktreeAt(path)
	switch {
	case Paths.Within(r.StateDir(), path):
		return GuardState, nil
	case Paths.Same(r.ConfigPath(), path), Paths.Same(Resolve(r.ConfigPath(), "."), path):
		return GuardConfig, nil
	case tree != nil && Paths.Within(filepath.Join(tree.Root, ".git"), path):
		return GitFiles, tree
	case tree != nil && (!Paths.Within(r.Common, path) || Paths.Within(r.Common, tree.Root)):
		return LinkedWorktree, tree
	case Paths.Within(r.Common, path), Paths.Within(filepath.Join(r.Home(), ".git"), path):
		return GitFiles, nil
	case Paths.Within(r.Main.Root, path):
		return MainCheckout, nil
	}
	return Outside, nil
}
