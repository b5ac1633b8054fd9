package worktree

import (
	"context"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/git"
)

// Bounds on the search for a squash or rebase merge. Past them a branch counts as unmerged.
const (
	maxMergeCandidates = 100
	maxMergePaths      = 100
)

// merged tells whether the work of a revision has reached the worktree's base, the main checkout's
// HEAD, or the remote branch that the base follows.
func (r *Repo) merged(ctx context.Context, g git.Git, tree *Checkout, revision string) (bool, error) {
	tip, err := g.Commit(ctx, revision)
	if tip == "" {
		return false, err
	}
	var targets []string
	base := r.baseOf(tree)
	for _, name := range []string{base, mainHead, base + "@{upstream}"} {
		// A name that leads nowhere, such as a branch without an upstream, is just no target.
		if id, _ := commitOf(ctx, g, name); id != "" && !slices.Contains(targets, id) && (base != tree.OwnBranch() || name == mainHead) {
			targets = append(targets, id)
		}
	}
	for _, target := range targets {
		if found, err := contains(ctx, g, target, tip); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

// contains tells whether target's history holds tip, or all of tip's changes. It compares content, where
// git cherry would miss a squash and overlook a difference in white space.
func contains(ctx context.Context, g git.Git, target, tip string) (bool, error) {
	fork, err := g.Run(ctx, "merge-base", target, tip)
	if git.Code(err) == 1 {
		return false, nil
	}
	if err != nil || fork == tip {
		return err == nil, err
	}
	paths, err := changedBetween(ctx, g, fork, tip)
	// Commits that cancel each other out are still found nowhere else.
	if len(paths) == 0 {
		return false, err
	}
	listing := []string{"rev-list", "--reverse", fork + ".." + target, "--"}
	since, err := g.Run(ctx, append(listing, paths[:min(len(paths), maxMergePaths)]...)...)
	candidates := strings.Fields(since)
	if len(candidates) == 0 {
		return false, err
	}
	// The target may have changed the same lines again since, so its earlier commits count too.
	for _, commit := range append([]string{target}, candidates[:min(len(candidates), maxMergeCandidates)]...) {
		differing, err := changedBetween(ctx, g, commit, tip)
		if err != nil {
			return false, err
		}
		if !slices.ContainsFunc(paths, func(path string) bool { _, found := slices.BinarySearch(differing, path); return found }) {
			return true, nil
		}
		// Conflicts make this fail, and so does a git older than 2.38: neither shows a merge.
		if result, err := g.Run(ctx, "merge-tree", "--write-tree", commit, tip); err == nil {
			if same, err := g.Holds(ctx, "diff-tree", "-r", "--quiet", "--ignore-submodules=none", commit, result); same || err != nil {
				return same, err
			}
		}
	}
	return false, nil
}

// changedBetween lists, sorted, the paths in which two commits differ.
func changedBetween(ctx context.Context, g git.Git, from, to string, options ...string) ([]string, error) {
	listing := []string{"diff-tree", "-r", "-z", "--name-only", "--no-renames", "--ignore-submodules=none"}
	paths, err := g.List(ctx, slices.Concat(listing, options, []string{from, to})...)
	slices.Sort(paths)
	return paths, err
}
