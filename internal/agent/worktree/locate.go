package worktree

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// pathIndex lists the worktrees by the key of one of their paths, sorted.
type pathIndex []indexed

type indexed struct {
	key  string
	tree *Checkout
}

func indexBy(trees []Checkout, path func(Checkout) string) pathIndex {
	index := make(pathIndex, len(trees))
	for i := range trees {
		index[i] = indexed{ospath.Native.Key(path(trees[i])), &trees[i]}
	}
	slices.SortStableFunc(index, func(a, b indexed) int { return strings.Compare(a.key, b.key) })
	return index
}

// from returns the entries from key on.
func (index pathIndex) from(key string) pathIndex {
	at, _ := slices.BinarySearchFunc(index, key, func(entry indexed, key string) int { return strings.Compare(entry.key, key) })
	return index[at:]
}

func (index pathIndex) find(key string) *Checkout {
	if rest := index.from(key); len(rest) > 0 && rest[0].key == key {
		return rest[0].tree
	}
	return nil
}

func (r *Repo) hasWorktree(root string) bool { return r.worktreeOf(root) != nil }

// worktreeOf returns the worktree whose root this is, or nil.
func (r *Repo) worktreeOf(root string) *Checkout { return r.roots.find(ospath.Native.Key(root)) }

// CheckoutOf returns the checkout, main or linked, whose root or git folder is dir, or nil.
func (r *Repo) CheckoutOf(dir string) *Checkout {
	if r.Main.Root != "" && ospath.Native.Same(r.Main.Root, dir) || ospath.Native.Same(r.Common, dir) {
		return &r.Main
	}
	if tree := r.worktreeOf(dir); tree != nil {
		return tree
	}
	return r.gitDirs.find(ospath.Native.Key(dir))
}

// WorktreeAt returns the innermost linked worktree that holds a resolved path, or nil.
func (r *Repo) WorktreeAt(path string) *Checkout {
	for key := ospath.Native.Key(path); key != ""; key = key[:max(strings.LastIndexByte(key, '/'), 0)] {
		if tree := r.roots.find(key); tree != nil {
			// The main checkout can itself lie inside a linked worktree.
			if len(r.Main.Root) > len(tree.Root) && ospath.Native.Within(r.Main.Root, path) {
				return nil
			}
			return tree
		}
	}
	return nil
}

// WorktreesIn returns the roots of the linked worktrees at or below a resolved path.
func (r *Repo) WorktreesIn(dir string) (roots []string) {
	key := ospath.Native.Key(dir)
	for _, entry := range r.roots.from(key) {
		if !strings.HasPrefix(entry.key, key) {
			break
		}
		if ospath.Native.Within(key, entry.key) {
			roots = append(roots, entry.tree.Root)
		}
	}
	return roots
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
	case ospath.Native.Within(r.StateDir(), path):
		return GuardState, nil
	case ospath.Native.Same(r.ConfigPath(), path), ospath.Native.Same(r.RealConfigPath(), path):
		return GuardConfig, nil
	case tree != nil && ospath.Native.Within(filepath.Join(tree.Root, ".git"), path):
		return GitFiles, tree
	case tree != nil && (!ospath.Native.Within(r.Common, path) || ospath.Native.Within(r.Common, tree.Root)):
		return LinkedWorktree, tree
	case ospath.Native.Within(r.Common, path), ospath.Native.Within(filepath.Join(r.Home(), ".git"), path):
		return GitFiles, nil
	case ospath.Native.Within(r.Main.Root, path):
		return MainCheckout, nil
	}
	return Outside, nil
}
