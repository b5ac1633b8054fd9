package worktree

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// CommitRequest is worktree_commit's arguments.
type CommitRequest struct {
	Message string   `json:"message"`
	Paths   []string `json:"paths"`
}

// Committed is worktree_commit's result.
type Committed struct {
	Committed bool     `json:"committed"`
	Commit    string   `json:"commit,omitempty"`
	Branch    string   `json:"branch"`
	Files     []string `json:"files"`
	// LeftOut are untracked paths that are committed only when named: copies and links from the main
	// checkout, which may be secrets, and never nested repositories.
	LeftOut []string `json:"left_out,omitempty"`
	// SkippedHooks are those that plain git would have run.
	SkippedHooks []string `json:"skipped_hooks,omitempty"`
	Message      string   `json:"message"`
}

// maxListed bounds the lists of files that a model is shown.
const maxListed = 200

// own returns the session's worktree and git for it, once sure that it is on the branch it was bound on.
func (r *Repo) own(ctx context.Context, session Session) (*Checkout, git.Git, error) {
	binding, err := r.Binding(session)
	if err != nil {
		return nil, git.Git{}, err
	}
	if binding == nil {
		return nil, git.Git{}, errors.New("this session is not bound to a worktree: use plain git here, or call worktree_enter first")
	}
	tree := r.worktreeOf(binding.Worktree)
	if tree == nil || !tree.present() {
		return nil, git.Git{}, fmt.Errorf("the worktree %s is gone: call worktree_exit", binding.Worktree)
	}
	g, err := r.git(ctx, session, *tree)
	if err != nil {
		return nil, g, err
	}
	head, _ := g.Run(ctx, "symbolic-ref", "--quiet", "HEAD")
	tree.Branch = strings.TrimPrefix(head, "refs/heads/")
	switch command := tree.unfinished(); {
	case command != "" && command != "merge":
		err = fmt.Errorf("a %s is under way in the worktree: ask the user to finish or abort it", command)
	case tree.Branch == "":
		err = errors.New("the worktree's HEAD is detached: ask the user to put it back on its branch")
	case r.Config.Protected(tree.Branch):
		err = fmt.Errorf("the worktree is on %s, a protected branch: ask the user to switch it to a branch of its own", tree.Branch)
	case binding.Branch != "" && tree.Branch != binding.Branch && tree.Branch != tree.origin.Branch:
		err = fmt.Errorf("the worktree is on %s, but this session is bound to the branch %s: ask the user to switch it back", tree.Branch, binding.Branch)
	}
	return tree, g, err
}

// Commit commits the changes in the session's worktree, which the host's sandbox keeps git itself from.
func (r *Repo) Commit(ctx context.Context, session Session, request CommitRequest) (*Committed, error) {
	if strings.TrimSpace(request.Message) == "" {
		return nil, errors.New("message is missing")
	}
	end, err := r.begin(ctx, session)
	if err != nil {
		return nil, err
	}
	defer end()
	tree, g, err := r.own(ctx, session)
	if err != nil {
		return nil, err
	}
	paths, err := tree.relative(request.Paths)
	if err != nil {
		return nil, err
	}
	merging := tree.unfinished() == "merge"
	if merging && len(paths) > 0 {
		return nil, errors.New("a merge is committed as a whole: leave paths out")
	}
	if err := checkResolved(ctx, g, tree.Root); err != nil {
		return nil, err
	}
	hooks, err := r.commitHooks(ctx, g, tree.Root)
	if err != nil {
		return nil, err
	}
	if len(hooks) > 0 && r.plainGitWorks(session) {
		return nil, fmt.Errorf("this tool would skip the repository's hooks (%s): use git add and git commit, which work in this session and run them", some(hooks))
	}
	g = withFiltersRequired(g)
	result := &Committed{Branch: tree.Branch, Files: []string{}, Message: "There is nothing to commit."}
	if result.LeftOut, err = r.stage(ctx, g, tree, paths); err != nil {
		return nil, err
	}
	files, err := g.List(ctx, append([]string{"diff-index", "--cached", "-z", "--name-only", "--ignore-submodules=none", "HEAD", "--"}, paths...)...)
	if err != nil || len(files) == 0 && !merging {
		return result, err
	}
	// With nothing to commit, git would run git status in nested repositories to explain why.
	args := []string{"commit", "--quiet", "--allow-empty", "--cleanup=whitespace", "--file=-", "--"}
	if _, err := g.With(request.Message).Run(ctx, append(args, paths...)...); err != nil {
		return nil, err
	}
	result.Committed, result.Files = true, append(result.Files, files[:min(len(files), maxListed)]...)
	result.Commit, err = g.Commit(ctx, "HEAD")
	result.Message = fmt.Sprintf("Committed %.12s on %s, with %d changed file(s).", result.Commit, tree.Branch, len(files))
	if result.SkippedHooks = hooks; len(hooks) > 0 {
		result.Message += " The hooks in skipped_hooks did not run, as they would have run outside the sandbox: read them, run their checks yourself, and tell the user."
	}
	r.note("commit", session, Details{"worktree": stored(tree.Root), "branch": tree.Branch, "commit": result.Commit, "skipped_hooks": len(hooks)})
	return result, err
}

// commitHooks lists the hooks that plain git would run for a commit in the worktree at root.
func (r *Repo) commitHooks(ctx context.Context, g git.Git, root string) (hooks []string, err error) {
	// The last value is the one with which we switch hooks off.
	values, err := g.List(ctx, "config", "-z", "--type=path", "--get-all", "core.hooksPath")
	dir := filepath.Join(r.Common, "hooks")
	if len(values) > 1 {
		dir = ospath.Resolve(root, values[len(values)-2])
	}
	for _, name := range []string{"pre-commit", "prepare-commit-msg", "commit-msg", "post-commit"} {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.Mode().IsRegular() && (info.Mode()&0o111 != 0 || ospath.Native == ospath.Windows) {
			hooks = append(hooks, filepath.Join(dir, name))
		}
	}
	return hooks, err
}

// relative returns paths as git names them, and refuses any outside the worktree.
func (c Checkout) relative(paths []string) ([]string, error) {
	var names []string
	for _, path := range paths {
		name, err := filepath.Rel(c.Root, ospath.ResolveParent(c.Root, path))
		if err != nil || path == "" || !filepath.IsLocal(name) {
			return nil, fmt.Errorf("%q is not a path in the worktree %s", path, c.Root)
		}
		names = append(names, filepath.ToSlash(name))
	}
	return names, nil
}

// stage is git add --all without its git status in nested repositories, which could start their programs.
func (r *Repo) stage(ctx context.Context, g git.Git, tree *Checkout, paths []string) (leftOut []string, err error) {
	differences, err := g.List(ctx, append([]string{"diff-files", "-z", "--name-status", "--no-renames", "--ignore-submodules=dirty", "--"}, paths...)...)
	if err != nil {
		return nil, err
	}
	var deleted, present []string
	for pair := range slices.Chunk(differences, 2) {
		if pair[0] == "D" {
			deleted = append(deleted, pair[1])
		} else {
			present = append(present, pair[1])
		}
	}
	// Deletions come first: git lists a folder's files only once no file of that name is tracked.
	if err := updateIndex(ctx, g, deleted, "--force-remove"); err != nil {
		return nil, err
	}
	untracked, err := g.List(ctx, append([]string{"ls-files", "-z", "--others", "--exclude-standard", "--"}, paths...)...)
	if err != nil {
		return nil, err
	}
	for _, name := range untracked {
		if strings.HasSuffix(name, "/") || r.seeded(tree, name) && !slices.Contains(paths, name) {
			leftOut = append(leftOut, name)
		} else {
			present = append(present, name)
		}
	}
	return leftOut[:min(len(leftOut), maxListed)], updateIndex(ctx, g, present, "--add", "--remove", "--replace")
}

func updateIndex(ctx context.Context, g git.Git, paths []string, options ...string) error {
	if len(paths) == 0 {
		return nil
	}
	_, err := g.With(strings.Join(paths, "\x00")+"\x00").Run(ctx, slices.Concat([]string{"update-index"}, options, []string{"-z", "--stdin"})...)
	return err
}

func unmergedPaths(ctx context.Context, g git.Git) ([]string, error) {
	entries, err := g.List(ctx, "ls-files", "-z", "--unmerged")
	for i, entry := range entries {
		_, entries[i], _ = strings.Cut(entry, "\t")
	}
	return slices.Compact(entries), err
}

// checkResolved refuses to commit a conflict whose markers are still in the file.
func checkResolved(ctx context.Context, g git.Git, root string) error {
	conflicts, err := unmergedPaths(ctx, g)
	marker := regexp.MustCompile(`(?m)^(<{7,}|>{7,}) `)
	conflicts = slices.DeleteFunc(conflicts, func(name string) bool {
		content, _ := ReadRegular(filepath.Join(root, name), 64<<20)
		return !marker.Match(content)
	})
	if len(conflicts) > 0 {
		return fmt.Errorf("conflict markers are left in %s: resolve them, then commit again", some(conflicts))
	}
	return err
}
