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

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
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
	Warnings  []string `json:"warnings,omitempty"`
}

// Create makes a worktree on a new branch. It binds no session.
func (r *Repo) Create(ctx context.Context, session Session, request CreateRequest) (*Created, error) {
	if strings.TrimSpace(request.TaskName) == "" {
		return nil, errors.New("task_name is missing")
	}
	if r.Config.Problem != nil {
		return nil, fmt.Errorf("the user has to mend the configuration first: %w", r.Config.Problem)
	}
	end, err := r.begin(ctx, session)
	if err != nil {
		return nil, err
	}
	defer end()
	g, err := r.git(ctx, session, r.Main)
	if err != nil {
		return nil, err
	}
	branch := r.branchFor(request.TaskName)
	root := filepath.Join(r.Parent(), filepath.FromSlash(branch))
	if err := r.checkNew(ctx, g, branch, root); err != nil {
		return nil, err
	}
	base := cmp.Or(strings.TrimSpace(request.BaseRef), r.Config.BaseRef, r.Main.Branch, "HEAD")
	start, err := commitOf(ctx, g, base)
	if err != nil {
		return nil, err
	}
	if start == "" {
		return nil, fmt.Errorf("%q names no commit to start from: check the name or, in a new repository, make a first commit", base)
	}
	if err := r.exclude(); err != nil {
		return nil, err
	}
	if _, err := g.Run(ctx, "worktree", "add", "--quiet", "--no-track", "-b", branch, "--", root, start); err != nil {
		// Git takes back the folder, but not the branch, which would block the next try.
		_, _ = g.Run(context.WithoutCancel(ctx), "update-ref", "-d", "refs/heads/"+branch, start)
		return nil, err
	}
	r.reload()
	tree := r.worktreeOf(ospath.Resolve(root, "."))
	if tree == nil {
		return nil, fmt.Errorf("git has no record of the worktree that it made at %s", root)
	}

	created := &Created{
		Worktree: tree.Root, Branch: branch, Base: base, Isolation: disciplinary, Warnings: slices.Clone(r.Config.Warnings),
		Summary: fmt.Sprintf("Created %s on the branch %s, from %s.", tree.Root, branch, base),
		NextSteps: []string{
			fmt.Sprintf("Best: the user starts a new session in %s. It is bound at once, and the sandbox fences it there.", tree.Root),
			"Or call worktree_enter to work there from this session, with the guard's checks but no such fence.",
		},
	}
	tree.origin = origin{Schema: schema, Task: strings.TrimSpace(request.TaskName), Branch: branch, Base: branchNamed(ctx, g, base)}
	created.Warnings = append(created.Warnings, r.seed(tree, request.Brief)...)
	if _, ok := tree.origin.Seeded[briefFile]; ok {
		created.BriefPath = new(filepath.Join(tree.Root, briefFile))
	}
	if err := writeState(filepath.Join(tree.GitDir, originFile), tree.origin); err != nil {
		created.Warnings = append(created.Warnings, err.Error())
	}
	r.note("create", session, Details{"worktree": stored(tree.Root), "branch": branch, "base": base})
	return created, nil
}

func (r *Repo) checkNew(ctx context.Context, g git.Git, branch, root string) error {
	if _, err := g.Run(ctx, "check-ref-format", "--branch", branch); err != nil {
		return fmt.Errorf("branch_prefix makes %q, which git refuses as a branch name", branch)
	}
	if r.Config.Protected(branch) {
		return fmt.Errorf("%s would be a protected branch: choose another task name", branch)
	}
	if ospath.Exists(root) || r.hasWorktree(root) {
		return fmt.Errorf("%s already exists: enter it, remove it, or choose another task name", root)
	}
	taken, err := g.Commit(ctx, "refs/heads/"+branch)
	if taken != "" {
		return fmt.Errorf("the branch %s already exists: choose another task name", branch)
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

// exclude keeps the worktrees, and the files that we put in them, out of git status and git add.
func (r *Repo) exclude() error {
	patterns := []string{"/" + briefFile, "/" + skillFile}
	literal := strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`)
	if parent, err := filepath.Rel(r.Main.Root, r.Parent()); err == nil && parent == "." {
		patterns = append(patterns, "/"+literal.Replace(r.Config.BranchPrefix)+"*/")
	} else if err == nil && filepath.IsLocal(parent) {
		patterns = append(patterns, "/"+literal.Replace(filepath.ToSlash(parent))+"/")
	}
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
