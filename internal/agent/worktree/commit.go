package worktree

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// CommitRequest is worktree_commit's arguments.
type CommitRequest struct {
	Message string   `json:"message"`
	Paths   []string `json:"paths"`
	// Amend replaces the last commit, whose message stays unless one is given.
	Amend bool `json:"amend"`
}

// Committed is worktree_commit's result.
type Committed struct {
	Committed bool     `json:"committed"`
	Commit    string   `json:"commit,omitempty"`
	Branch    string   `json:"branch"`
	Files     []string `json:"files"`
	// LeftOut are paths that are committed only when named: copies and links from the main
	// checkout, which may be secrets, and submodules that a merge has left behind. Nested repositories never are.
	LeftOut []string `json:"left_out,omitempty"`
	// Hooks ran for this commit, as the session's own commands do.
	Hooks      []string `json:"hooks,omitempty"`
	HookOutput string   `json:"hook_output,omitempty"`
	Message    string   `json:"message"`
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
		return nil, git.Git{}, say.Errorf("the worktree %s is gone: call worktree_exit", binding.Worktree)
	}
	if _, err := r.settle(ctx, session, tree); err != nil {
		return nil, git.Git{}, err
	}
	g, err := r.git(ctx, session, *tree)
	if err != nil {
		return nil, g, err
	}
	head, _ := g.Run(ctx, "symbolic-ref", "--quiet", "HEAD")
	tree.Branch = strings.TrimPrefix(head, "refs/heads/")
	switch command := tree.unfinished(); {
	case command != "" && command != "merge":
		err = say.Errorf("a %s is under way in the worktree: finish or abort it with git", command)
	case tree.Branch == "":
		err = errors.New("the worktree's HEAD is detached: put it back on its branch with git switch")
	case r.Config.Protected(tree.Branch):
		err = say.Errorf("the worktree is on %s, a protected branch: ask the user to switch it to a branch of its own", tree.Branch)
	case binding.Branch != "" && tree.Branch != binding.Branch && tree.Branch != tree.origin.Branch:
		err = say.Errorf("the worktree is on %s, but this session is bound to the branch %s: switch back, or use plain git",
			tree.Branch, binding.Branch)
	}
	return tree, g, err
}

// Commit commits the changes in the session's worktree. The repository's hooks run with the session's rights.
func (r *Repo) Commit(ctx context.Context, session Session, request CommitRequest) (*Committed, error) {
	if request.Message = strings.TrimSpace(request.Message); request.Message == "" && !request.Amend {
		return nil, errors.New("message is missing")
	}
	unlock, err := r.begin(ctx, session)
	if err != nil {
		return nil, err
	}
	end := sync.OnceFunc(unlock)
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
	if merging && (len(paths) > 0 || request.Amend) {
		return nil, errors.New("a merge is committed as a whole: leave paths and amend out")
	}
	if err := checkResolved(ctx, g, tree.Root); err != nil {
		return nil, err
	}
	result := &Committed{Branch: tree.Branch, Files: []string{}, Message: "There is nothing to commit."}
	hooks, err := r.commitHooks(ctx, g, tree)
	if err != nil {
		return nil, err
	}
	g = withFiltersRequired(g)
	if result.LeftOut, err = r.stage(ctx, g, tree, paths); err != nil {
		return nil, err
	}
	staged := []string{"diff-index", "--cached", "-z", "--name-only", "--ignore-submodules=none", "HEAD", "--"}
	files, err := g.List(ctx, append(staged, paths...)...)
	if err != nil || len(files) == 0 && !merging && !request.Amend {
		return result, err
	}
	before, err := g.Commit(ctx, "HEAD")
	if err != nil {
		return nil, err
	}
	args := request.arguments(paths, result.LeftOut)
	// The session's own settings, such as its name or the hooks that it installed, count only in its sandbox.
	ownSettings := ospath.Exists(filepath.Join(tree.GitDir, keptConfig)) && ospath.Native.Same(session.Writable(), tree.Root)
	if len(hooks) == 0 && !ownSettings {
		g.Env = append(g.Env, "GIT_LITERAL_PATHSPECS=0")
		_, err = g.With(request.Message).Run(ctx, args...)
	} else {
		end() // Hooks may take minutes, which other worktrees need not wait for.
		if result.HookOutput, err = r.gitAsSession(ctx, session, tree, request.Message, args...); err != nil {
			err = say.Errorf("git commit or one of the repository's hooks refused it, with %w", err)
		}
	}
	if err != nil {
		return nil, err
	}
	if result.Commit, err = g.Commit(ctx, "HEAD"); err != nil {
		return nil, err
	}
	if result.Commit == before && !request.Amend {
		return nil, say.Errorf("git commit made no commit on %s: %s", tree.Branch, result.HookOutput)
	}
	// A hook may have changed what was staged.
	if files, err = changedBetween(ctx, g, before, result.Commit); err != nil {
		return nil, err
	}
	result.Committed, result.Hooks, result.Files = true, hooks, append(result.Files, files[:min(len(files), maxListed)]...)
	result.Message = fmt.Sprintf("Committed %.12s on %s, with %d changed file(s).", result.Commit, tree.Branch, len(files))
	r.note("commit", session, Details{"worktree": stored(tree.Root), "branch": tree.Branch, "commit": result.Commit, "hooks": hooks})
	return result, nil
}

func (c CommitRequest) arguments(paths, leftOut []string) []string {
	// With nothing to commit, git would run git status in nested repositories to explain why.
	args := []string{"commit", "--quiet", "--allow-empty", "--cleanup=whitespace", "--no-edit"}
	if c.Amend {
		args = append(args, "--amend")
	}
	if c.Message != "" {
		args = append(args, "--file=-")
	}
	args = append(args, "--")
	for _, path := range paths {
		args = append(args, ":(literal)"+path)
	}
	for _, path := range leftOut {
		if len(paths) > 0 {
			args = append(args, ":(literal,exclude)"+path)
		}
	}
	return args
}

// commitHooks lists the hooks that plain git runs for a commit, in the worktree or else in the main checkout.
func (r *Repo) commitHooks(ctx context.Context, g git.Git, tree *Checkout) (hooks []string, err error) {
	// A worktree may be older than the hooks, or git clean may have taken its copy.
	if err := r.addHooks(ctx, g, new(*tree)); err != nil {
		return nil, say.Errorf("the repository's hooks can't be copied to the worktree: %w", err)
	}
	dir, err := hooksPath(ctx, g)
	dir = ospath.Resolve(tree.Root, cmp.Or(dir, filepath.Join(r.Common, "hooks")))
	for _, name := range []string{"pre-commit", "prepare-commit-msg", "commit-msg", "post-commit"} {
		info, err := os.Stat(filepath.Join(dir, name))
		if err == nil && info.Mode().IsRegular() && (info.Mode()&0o111 != 0 || ospath.Native == ospath.Windows) {
			hooks = append(hooks, name)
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
			return nil, say.Errorf("%q is not a path in the worktree %s", path, c.Root)
		}
		names = append(names, filepath.ToSlash(name))
	}
	return names, nil
}

// stage is git add --all without its git status in nested repositories, which could start their programs.
func (r *Repo) stage(ctx context.Context, g git.Git, tree *Checkout, paths []string) (leftOut []string, err error) {
	differences, err := g.List(ctx, append([]string{"diff-files", "-z", "--no-renames", "--ignore-submodules=dirty", "--"}, paths...)...)
	if err != nil {
		return nil, err
	}
	var deleted, present []string
	for pair := range slices.Chunk(differences, 2) {
		facts, name, behind := pair[0], pair[1], false
		if strings.HasPrefix(facts, ":"+gitlinkMode+" "+gitlinkMode) && !slices.Contains(paths, name) {
			if behind, err = leftBehind(ctx, g, name); err != nil {
				return nil, err
			}
		}
		switch {
		case behind:
			leftOut = append(leftOut, name)
		case strings.HasSuffix(facts, " D"):
			deleted = append(deleted, name)
		default:
			present = append(present, name)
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
	args := slices.Concat([]string{"update-index"}, options, []string{"-z", "--stdin"})
	_, err := g.With(strings.Join(paths, "\x00")+"\x00").Run(ctx, args...)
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
		return say.Errorf("conflict markers are left in %s: resolve them, then commit again", some(conflicts))
	}
	return err
}
