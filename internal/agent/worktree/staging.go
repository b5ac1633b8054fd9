package worktree

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// A worktree is made in a folder beside its place, and moved there whole. So a creation that is killed
// leaves nothing that anyone could have worked in, and the next change can clear it away unasked.
const stagingSuffix = ".creating"

func stagedRoot(root string) string { return filepath.Join(root+stagingSuffix, filepath.Base(root)) }

// placeOf returns where a worktree that is still being made is to go, and "" for any other.
func placeOf(root string) string {
	if place, ok := strings.CutSuffix(filepath.Dir(root), stagingSuffix); ok && stagedRoot(place) == root {
		return place
	}
	return ""
}

// stageWorktree checks out a commit, on no branch yet, beside root.
func (r *Repo) stageWorktree(ctx context.Context, session Session, g git.Git, root, start string) (*Checkout, git.Git, error) {
	// A creation that was killed before git had a record of it has left only this folder.
	if err := fstree.RemoveAll(root + stagingSuffix); err != nil {
		return nil, g, err
	}
	g.Config = append([]string{"worktree.useRelativePaths=false"}, g.Config...)
	if _, err := g.Run(ctx, "worktree", "add", "--quiet", "--detach", "--no-checkout", "--", stagedRoot(root), start); err != nil {
		return nil, g, err
	}
	tree := &Checkout{Root: ospath.Resolve(stagedRoot(root), "."), GitDir: gitDirOf(stagedRoot(root))}
	g, err := r.git(ctx, session, *tree)
	if err == nil {
		_, err = g.Run(ctx, "reset", "--quiet", "--hard")
	}
	return tree, g, err
}

// moveIn gives a staged worktree its branch and its place.
func moveIn(ctx context.Context, g git.Git, tree *Checkout, start string) error {
	ref := "refs/heads/" + tree.origin.Branch
	if err := writeState(filepath.Join(tree.GitDir, originFile), tree.origin); err != nil {
		return err
	}
	if _, err := g.Run(ctx, "symbolic-ref", "HEAD", ref); err != nil {
		return err
	}
	if _, err := g.Run(ctx, "update-ref", "-m", "branch: Created by Cordon", ref, start, ""); err != nil {
		// Whatever branch is there is not ours to clear away.
		_, _ = g.Run(ctx, "update-ref", "--no-deref", "HEAD", start)
		return err
	}
	if err := os.Rename(tree.Root, placeOf(tree.Root)); err != nil {
		return err
	}
	return recordPlace(tree)
}

func recordPlace(tree *Checkout) error {
	place := placeOf(tree.Root)
	if err := writeWhole(filepath.Join(tree.GitDir, "gitdir"), []byte(filepath.ToSlash(place)+"/.git\n")); err != nil {
		return err
	}
	_ = os.Remove(filepath.Dir(tree.Root))
	tree.Root = place
	return nil
}

// clearStaged ends the creations that were cut short. The caller holds the lock, so none is under way.
func (r *Repo) clearStaged(ctx context.Context) (err error) {
	r.reload()
	for _, tree := range r.staged {
		if gone(tree.Root) && gitDirOf(placeOf(tree.Root)) == tree.GitDir {
			err = errors.Join(err, recordPlace(&tree))
			continue
		}
		// Its branch is made last, at the commit that the log of HEAD starts with. One that has moved on is somebody's.
		log := strings.Fields(firstLine(filepath.Join(tree.GitDir, "logs", "HEAD")))
		if tree.Branch != "" && tree.Branch == tree.origin.Branch && len(log) > 1 {
			_, _ = git.Git{Dir: r.Common, GitDir: r.Common}.Run(ctx, "update-ref", "-d", "refs/heads/"+tree.Branch, log[1])
		}
		err = errors.Join(err, fstree.RemoveAll(filepath.Dir(tree.Root)), fstree.RemoveAll(tree.GitDir))
	}
	if len(r.staged) > 0 {
		r.reload()
	}
	return err
}
