package worktree

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// CreateRequest is worktree_create's arguments.
type CreateRequest struct {
	TaskName string `json:"task_name"`
	Brief    string `json:"task_brief"`
	BaseRef  string `json:"base_ref"`
}

// Created is worktree_create's result.
type Created struct {
	Worktree  string   `json:"worktree"`
	Branch    string   `json:"branch"`
	Base      string   `json:"base"`
	BriefPath *string  `json:"brief_path"`
	Isolation string   `json:"isolation"`
	NextSteps []string `json:"next_steps"`
	Summary   string   `json:"summary"`
	// Prepared says what was done to make it ready, and Suggestions what the user could configure for the rest.
	Prepared    []string `json:"prepared,omitempty"`
	Suggestions []string `json:"suggestions,omitempty"`
	Warnings    []string `json:"warnings,omitempty"`
}

// Create makes a worktree on a new branch. It binds no session.
func (r *Repo) Create(ctx context.Context, session Session, request CreateRequest) (*Created, error) {
	if strings.TrimSpace(request.TaskName) == "" {
		return nil, errors.New("task_name is missing")
	}
	if r.Config.Problem != nil {
		return nil, say.Errorf("the user has to fix the configuration first: %w", r.Config.Problem)
	}
	created, tree, err := r.create(ctx, session, request)
	if err != nil {
		return nil, err
	}
	// Outside the lock, as it may take minutes.
	r.setUp(ctx, session, tree, created)
	return created, nil
}

func (r *Repo) create(ctx context.Context, session Session, request CreateRequest) (*Created, *Checkout, error) {
	end, err := r.begin(ctx, session)
	if err != nil {
		return nil, nil, err
	}
	defer end()
	g, err := r.git(ctx, session, r.Main)
	if err != nil {
		return nil, nil, err
	}
	branch := r.branchFor(request.TaskName)
	root := ospath.ResolveParent(r.Parent(), filepath.FromSlash(branch))
	if err := r.checkNew(ctx, g, branch, root); err != nil {
		return nil, nil, err
	}
	base := cmp.Or(strings.TrimSpace(request.BaseRef), r.Config.BaseRef, r.Main.Branch, "HEAD")
	start, err := commitOf(ctx, g, base)
	if err != nil {
		return nil, nil, err
	}
	if start == "" {
		return nil, nil, say.Errorf("%q names no commit to start from: check the name or, in a new repository, make a first commit", base)
	}
	if err := r.Exclude(ctx); err != nil {
		return nil, nil, err
	}
	created := &Created{
		Worktree: root, Branch: branch, Base: base, Isolation: disciplinary, Warnings: slices.Clone(r.Config.Warnings),
		Summary: fmt.Sprintf("Created %s on the branch %s, from %s.", root, branch, base),
		NextSteps: []string{
			fmt.Sprintf("Best: the user starts a new session in %s. It is bound at once, and the sandbox fences it there.", root),
			"Or call worktree_enter to work there from this session, with the guard's checks but no such fence.",
		},
	}
	tree, inTree, err := r.stageWorktree(ctx, session, g, root, start)
	if err == nil {
		tree.origin = origin{Schema: schema, Task: strings.TrimSpace(request.TaskName), Branch: branch, Base: branchNamed(ctx, g, base)}
		r.furnish(ctx, session, inTree, tree, request.Brief, created)
		err = context.Cause(ctx)
	}
	if err == nil {
		err = moveIn(context.WithoutCancel(ctx), inTree, tree, start)
	}
	if err != nil {
		return nil, nil, errors.Join(err, r.clearStaged(context.WithoutCancel(ctx)), fstree.RemoveAll(root+stagingSuffix))
	}
	r.reload()
	r.note("create", session, Details{"worktree": stored(root), "branch": branch, "base": base})
	return created, tree, nil
}

// furnish adds what a checkout lacks to work in. What fails is a warning: the worktree is of use without it.
func (r *Repo) furnish(ctx context.Context, session Session, g git.Git, tree *Checkout, brief string, created *Created) {
	created.Warnings = slices.Concat(created.Warnings, r.addSubmodules(ctx, session, g, r.Home()), r.seed(tree, brief))
	if _, ok := tree.origin.Seeded[briefFile]; ok {
		created.BriefPath = new(filepath.Join(created.Worktree, briefFile))
	}
	if err := r.addHooks(ctx, g, tree); err != nil {
		created.Warnings = append(created.Warnings, "The repository's hooks were not copied: "+err.Error())
	}
	copied, err := r.addPackages(ctx, g, created.Worktree)
	if len(copied) > 0 {
		created.Prepared = append(created.Prepared, "Copied from the main checkout: "+some(copied))
	}
	if err != nil {
		created.Warnings = append(created.Warnings, err.Error())
	}
}

func (r *Repo) checkNew(ctx context.Context, g git.Git, branch, root string) error {
	if _, err := g.Run(ctx, "check-ref-format", "--branch", branch); err != nil {
		return say.Errorf("branch_prefix makes %q, which git refuses as a branch name", branch)
	}
	if r.Config.Protected(branch) {
		return say.Errorf("%s would be a protected branch: choose another task name", branch)
	}
	if ospath.Exists(root) || r.hasWorktree(root) {
		return say.Errorf("%s already exists: enter it, remove it, or choose another task name", root)
	}
	taken, err := g.Commit(ctx, "refs/heads/"+branch)
	if taken != "" {
		return say.Errorf("the branch %s already exists: choose another task name", branch)
	}
	return err
}

// branchNamed returns the local or remote branch that name stands for, or "".
func branchNamed(ctx context.Context, g git.Git, name string) string {
	if id, _ := g.Commit(ctx, "refs/heads/"+name); id != "" {
		return name
	}
	full, _ := g.Run(ctx, "rev-parse", "--verify", "--quiet", "--symbolic-full-name", "--end-of-options", name)
	for _, kind := range []string{"refs/heads/", "refs/remotes/"} {
		if branch, ok := strings.CutPrefix(full, kind); ok {
			return branch
		}
	}
	return ""
}

// Exclude keeps our files and the configured links out of git add, also in worktrees that were made without that.
func (r *Repo) Exclude(ctx context.Context) error {
	return errors.Join(r.exclude(), r.excludeLinks(ctx))
}

// exclude keeps the worktrees, and the files that we put in them, out of git status and git add.
func (r *Repo) exclude() error {
	patterns := []string{"/" + briefFile, "/" + skillFile, "/" + SandboxDir + "/"}
	if parent, err := filepath.Rel(r.Main.Root, r.Parent()); err == nil && parent == "." {
		patterns = append(patterns, exactPattern(r.Config.BranchPrefix)+"*/")
	} else if err == nil && filepath.IsLocal(parent) {
		patterns = append(patterns, exactPattern(filepath.ToSlash(parent))+"/")
	}
	return r.addExcludes(patterns)
}

// excludeLinks keeps the links of symlink_dirs out of commits. A pattern such as data/ doesn't match a link,
// and a link that is committed and merged takes the place of the real folder.
func (r *Repo) excludeLinks(ctx context.Context) error {
	var patterns []string
	for _, name := range slices.DeleteFunc(slices.Clone(r.Config.SymlinkDirs), inNodeModules) {
		patterns = append(patterns, exactPattern(name))
		// All checkouts share the file, and the real folder must stay as visible as it was.
		if info, err := os.Lstat(filepath.Join(r.Home(), name)); (err != nil || info.IsDir()) && !r.ignoredInMain(ctx, name+"/") {
			patterns = append(patterns, "!"+exactPattern(name)+"/")
		}
	}
	return r.addExcludes(patterns)
}

func (r *Repo) addExcludes(patterns []string) error {
	path := filepath.Join(r.Common, "info", "exclude")
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	data, _ := ReadRegular(path, maxStateSize)
	lines := strings.Split(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
	for _, pattern := range patterns {
		if !slices.Contains(lines, pattern) {
			if err := appendLine(path, []byte(pattern)); err != nil {
				return err
			}
		}
	}
	return nil
}
