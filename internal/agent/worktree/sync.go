package worktree

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// SyncRequest is worktree_sync's arguments.
type SyncRequest struct {
	Ref   string `json:"ref"`
	Abort bool   `json:"abort"`
}

// Synced is worktree_sync's result.
type Synced struct {
	Merged    bool     `json:"merged"`
	Ref       string   `json:"ref,omitempty"`
	Commit    string   `json:"commit,omitempty"`
	Conflicts []string `json:"conflicts,omitempty"`
	Message   string   `json:"message"`
}

// Sync merges the base branch into the session's worktree. It fetches nothing.
func (r *Repo) Sync(ctx context.Context, session Session, request SyncRequest) (*Synced, error) {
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
	switch merging := tree.unfinished() == "merge"; {
	case request.Abort && merging:
		_, err := g.Run(ctx, "merge", "--abort")
		return &Synced{Message: "The merge was given up."}, err
	case request.Abort:
		return &Synced{Message: "No merge is under way."}, nil
	case merging:
		return nil, errors.New("a merge is under way: resolve its conflicts and call worktree_commit, or call worktree_sync with abort")
	}

	synced := &Synced{Ref: cmp.Or(strings.TrimSpace(request.Ref), r.baseOf(tree))}
	target, err := commitOf(ctx, g, synced.Ref)
	if target == "" {
		return nil, errors.Join(say.Errorf("%q names no commit: give a branch as ref", synced.Ref), err)
	}
	if upToDate, err := g.Holds(ctx, "merge-base", "--is-ancestor", target, "HEAD"); upToDate || err != nil {
		synced.Merged, synced.Message = upToDate, fmt.Sprintf("%s already has all of %s.", tree.Branch, synced.Ref)
		return synced, err
	}
	if err := checkMergeable(ctx, g, tree.Root, target); err != nil {
		return nil, err
	}
	before, err := g.Commit(ctx, "HEAD")
	if err != nil {
		return nil, err
	}
	_, err = g.Run(ctx, "merge", "--quiet", "--ff", "--commit", "--no-squash", "--no-edit", "--no-stat", "--no-autostash",
		"--no-overwrite-ignore", "-m", fmt.Sprintf("Merge %s into %s", synced.Ref, tree.Branch), target)
	if err == nil {
		synced.Merged, synced.Message = true, fmt.Sprintf("Merged %s into %s.", synced.Ref, tree.Branch)
		synced.Commit, err = g.Commit(ctx, "HEAD")
	} else if synced.Conflicts, _ = unmergedPaths(ctx, g); len(synced.Conflicts) > 0 {
		synced.Message, err = "The merge has conflicts. Edit those files, then call worktree_commit; or call worktree_sync with abort.", nil
	}
	if err != nil {
		return nil, err
	}
	r.note("sync", session, Details{
		"worktree": stored(tree.Root), "ref": synced.Ref, "commit": synced.Commit, "conflicts": len(synced.Conflicts),
	})
	end()
	synced.Message += r.updateSubmodules(ctx, session, g, tree, before, synced.Conflicts)
	return synced, nil
}

// updateSubmodules checks out the submodules that a merge has moved, and returns a sentence if that fails.
// It does so with the session's rights, since their settings are the session's to write.
func (r *Repo) updateSubmodules(ctx context.Context, session Session, g git.Git, tree *Checkout, before string, conflicts []string) string {
	links, err := gitlinks(ctx, g)
	var moved []string
	for _, link := range links {
		old, _ := g.Run(ctx, "rev-parse", "--verify", "--quiet", before+":"+link.path)
		inUse := old == "" || ospath.Exists(filepath.Join(tree.Root, link.path, ".git"))
		if old != link.commit && inUse && !slices.Contains(conflicts, link.path) {
			moved = append(moved, ":(literal)"+link.path)
		}
	}
	if len(moved) > 0 {
		_, err = r.gitAsSession(ctx, session, tree, "", append([]string{"submodule", "update", "--init", "--recursive", "--"}, moved...)...)
	}
	if err != nil {
		return fmt.Sprintf(" Its submodules still need git submodule update, which failed: %v", err)
	}
	return ""
}

// checkMergeable refuses a merge that could cost work: one over uncommitted changes, which an abort would
// not bring back, or one whose new files would replace ignored ones, as git does without a word.
func checkMergeable(ctx context.Context, g git.Git, root, target string) error {
	modified, _, err := changed(ctx, g)
	if err != nil {
		return err
	}
	modified = withoutLeftBehind(ctx, g, modified)
	if len(modified) > 0 {
		return say.Errorf("the worktree has uncommitted changes (%s): call worktree_commit first", some(modified))
	}
	fork, err := g.Run(ctx, "merge-base", "HEAD", target)
	if err != nil {
		return say.Errorf("it shares no history with this branch (%w)", err)
	}
	return checkNothingInTheWay(ctx, g, root, fork, target)
}

// checkNothingInTheWay refuses the change between two commits if it would replace files that no commit holds.
func checkNothingInTheWay(ctx context.Context, g git.Git, root, from, to string) error {
	incoming, err := changedBetween(ctx, g, from, to, "--diff-filter=d")
	if err != nil {
		return err
	}
	untracked, err := g.List(ctx, "ls-files", "-z", "--others", "--directory", "--no-empty-directory")
	if err != nil {
		return err
	}
	// Each untracked path is true here, and each folder that holds one false.
	loose := map[string]bool{}
	for _, name := range untracked {
		name = ospath.Native.Key(name)
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			loose[dir] = false
		}
		loose[name] = true
	}
	inTheWay := slices.DeleteFunc(incoming, func(name string) bool { return !blocked(root, name, loose) })
	if len(inTheWay) > 0 {
		return say.Errorf("the merge would replace files that no commit holds (%s): move them away first", some(inTheWay))
	}
	return nil
}

// blocked tells whether writing the file name would destroy something untracked, at its place or at a parent's.
func blocked(root, name string, loose map[string]bool) bool {
	if _, found := loose[ospath.Native.Key(name)]; found {
		return true
	}
	inTheWay := ospath.Exists(filepath.Join(root, name))
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info, err := os.Lstat(filepath.Join(root, dir)); err == nil && !info.IsDir() {
			inTheWay = true
		}
		if loose[ospath.Native.Key(dir)] {
			return inTheWay
		}
	}
	return false
}
