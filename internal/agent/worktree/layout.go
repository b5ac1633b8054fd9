// Package worktree manages a repository's worktrees, and holds the state that the guard decides on:
// layout, configuration, bindings, grants and the audit log. Reading that state starts no process.
package worktree

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/worktree/sandboxgit"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// ErrNoRepository is Open's error for a folder outside any git repository.
var ErrNoRepository = errors.New("not in a git repository")

func noRepository(dir string) error { return say.Errorf("%s is %w", dir, ErrNoRepository) }

// Repo is a repository as it was when opened. All its paths are absolute, with links resolved.
type Repo struct {
	// Common is the git folder that all checkouts share.
	Common string
	// Main is the main checkout. Its Root is empty in a bare repository.
	Main Checkout
	// Worktrees are the linked worktrees that git has on record, managed or not.
	Worktrees []Checkout
	Config    Config

	// staged are the worktrees that are still being made, or whose creation was killed.
	staged []Checkout
	// roots and gitDirs find a worktree without a look at all the others.
	roots, gitDirs pathIndex
	// parents maps each folder that git's records put a worktree in to where it led.
	parents map[string]string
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
	// Task is the name as it was given. A record may lack it.
	Task string `json:"task,omitempty"`
	// Base is the branch that it started from; empty if it started from a tag or a commit.
	Base string `json:"base"`
	// Seeded maps the files that creation put there to their hashes. Unchanged, they are nobody's work.
	Seeded map[string]string `json:"seeded,omitempty"`
}

const (
	originFile = "cordon.json"
	configFile = ".dsh/worktree-guard.json"
)

// Open finds the repository around dir, which need not exist, and reads its layout and configuration.
// A configuration that doesn't parse is no error here: see Config.Problem.
func Open(dir string, host HostSettings) (*Repo, error) {
	dir = ospath.Resolve(dir, ".")
	gitDir, root := nearest(dir)
	if gitDir == "" {
		return nil, noRepository(dir)
	}
	repo := readLayout(gitDir, root)
	// A session can rewrite its worktree's .git, but not the record that the repository keeps of it.
	if outerGitDir, outerRoot := nearest(filepath.Dir(root)); outerGitDir != "" {
		if outerGitDir == repo.Common && repo.hasWorktree(root) {
			repo.Main.Root = checkoutRoot(outerGitDir, outerRoot)
		} else if outer := readLayout(outerGitDir, outerRoot); outer.hasWorktree(root) {
			repo = outer
		}
	}
	if ospath.Native.Same(repo.Main.Root, root) && repo.hasWorktree(root) {
		repo.Main.Root = mainRoot(repo.Common)
	}
	repo.Config = loadConfig(repo.ConfigPath(), host)
	repo.protectDefaultBranches()
	repo.markManaged()
	return repo, nil
}

// remoteHeads lists the files in which git notes each remote's default branch.
func (r *Repo) remoteHeads() (files []string) {
	remotes, _ := os.ReadDir(filepath.Join(r.Common, "refs", "remotes"))
	for _, remote := range remotes {
		files = append(files, filepath.Join(r.Common, "refs", "remotes", remote.Name(), "HEAD"))
	}
	return files
}

func (r *Repo) protectDefaultBranches() {
	for _, file := range r.remoteHeads() {
		branch, named := strings.CutPrefix(firstLine(file), "ref: refs/remotes/"+filepath.Base(filepath.Dir(file))+"/")
		if named && !r.Config.Protected(branch) {
			r.Config.ProtectedBranches = append(r.Config.ProtectedBranches, branch)
		}
	}
}

func (r *Repo) markManaged() {
	parent := r.Parent()
	for i := range r.Worktrees {
		tree := &r.Worktrees[i]
		// A worktree folder of ".." is shared with the user's own worktrees.
		inFolder := ospath.Native.Same(filepath.Dir(tree.Root), parent) &&
			(!ospath.Native.Within(parent, r.Home()) || r.Config.Prefixed(filepath.Base(tree.Root)))
		tree.Managed = inFolder || r.Config.Prefixed(tree.Branch) || ospath.Exists(filepath.Join(tree.GitDir, originFile))
	}
}

// nearest returns the first git folder at or above dir, and the folder where it showed.
func nearest(dir string) (gitDir, root string) {
	for ; ; dir = filepath.Dir(dir) {
		if gitDir = gitDirOf(dir); gitDir != "" {
			return gitDir, dir
		}
		if isGitDir(dir) {
			return dir, dir
		}
		if dir == filepath.Dir(dir) {
			return "", ""
		}
	}
}

// commonAround returns the shared git folder of the repository nearest to dir, or "".
func commonAround(dir string) string {
	if gitDir, _ := nearest(dir); gitDir != "" {
		return commonOf(gitDir)
	}
	return ""
}

func commonOf(gitDir string) string {
	if common := firstLine(filepath.Join(gitDir, "commondir")); common != "" {
		return ospath.Resolve(gitDir, common)
	}
	return gitDir
}

// gitDirOf returns the git folder that root's .git is or points to.
func gitDirOf(root string) string {
	gitDir := filepath.Join(root, ".git")
	if target, ok := strings.CutPrefix(sandboxgit.Unturned(firstLine(gitDir)), "gitdir:"); ok {
		gitDir = ospath.Join(root, strings.TrimSpace(target))
	}
	if !isGitDir(gitDir) {
		return ""
	}
	return ospath.Resolve(gitDir, ".")
}

func isGitDir(dir string) bool {
	return ospath.Exists(dir+"/HEAD") && (ospath.Exists(dir+"/commondir") || ospath.Exists(dir+"/objects") && ospath.Exists(dir+"/refs"))
}

// readLayout reads the repository of what nearest found.
func readLayout(gitDir, root string) *Repo {
	common := commonOf(gitDir)
	repo := &Repo{Common: common, Main: Checkout{Root: checkoutRoot(gitDir, root), GitDir: common, Branch: headBranch(common)}}
	repo.readWorktrees()
	return repo
}

// checkoutRoot returns the main checkout of what nearest found.
func checkoutRoot(gitDir, root string) string {
	if common := commonOf(gitDir); common != gitDir || root == gitDir {
		return mainRoot(common)
	}
	return root
}

func (r *Repo) readWorktrees() {
	r.Worktrees, r.staged, r.parents = nil, nil, map[string]string{}
	records, _ := os.ReadDir(filepath.Join(r.Common, "worktrees"))
	for _, record := range records {
		admin := filepath.Join(r.Common, "worktrees", record.Name())
		pointer := firstLine(filepath.Join(admin, "gitdir"))
		if pointer == "" {
			continue
		}
		// A link put in the worktree's place must not make its target the worktree.
		parent, name := filepath.Split(ospath.Join(admin, filepath.Dir(pointer)))
		if r.parents[parent] == "" {
			r.parents[parent] = ospath.Resolve(parent, ".")
		}
		tree := Checkout{Root: filepath.Join(r.parents[parent], name), GitDir: admin, Branch: headBranch(admin)}
		_ = readState(filepath.Join(admin, originFile), &tree.origin) // Without it, every file counts as work.
		if placeOf(tree.Root) != "" {
			r.staged = append(r.staged, tree)
		} else {
			r.Worktrees = append(r.Worktrees, tree)
		}
	}
	r.roots = indexBy(r.Worktrees, func(tree Checkout) string { return tree.Root })
	r.gitDirs = indexBy(r.Worktrees, func(tree Checkout) string { return tree.GitDir })
}

// mainRoot finds the main checkout from its git folder. A submodule's is named by core.worktree.
func mainRoot(common string) string {
	if parent := filepath.Dir(common); gitDirOf(parent) == common {
		return parent
	}
	config, _ := ReadRegular(filepath.Join(common, "config"), maxStateSize)
	if match := regexp.MustCompile(`(?mi)^\s*worktree\s*=\s*"?([^"\r\n]+)`).FindSubmatch(config); match != nil {
		return ospath.Resolve(common, strings.TrimSpace(string(match[1])))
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
	data, _ := ReadRegular(name, 1<<16)
	line, _, _ := strings.Cut(string(data), "\n")
	return strings.TrimSuffix(line, "\r")
}

// ReadRegular reads text. It refuses anything but a plain file, since opening a named pipe would wait for ever.
func ReadRegular(name string, limit int64) ([]byte, error) {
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
func (r *Repo) ConfigPath() string { return filepath.Join(r.Home(), configFile) }

// RealConfigPath is ConfigPath with its links resolved, as they are now.
func (r *Repo) RealConfigPath() string { return ospath.ResolveBelow(r.Home(), configFile) }

// StateDir holds bindings, grants and the audit log.
func (r *Repo) StateDir() string { return filepath.Join(r.Common, "worktree-guard") }

// Parent is the folder in which worktrees are created.
func (r *Repo) Parent() string { return ospath.Resolve(r.Home(), r.Config.WorktreeParent) }

// ManagedBranch tells whether branch has the prefix, or belongs to a managed worktree.
func (r *Repo) ManagedBranch(branch string) bool {
	for _, tree := range r.Worktrees {
		if tree.Managed && branch != "" && ospath.Native.Fold(tree.OwnBranch()) == ospath.Native.Fold(branch) {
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
