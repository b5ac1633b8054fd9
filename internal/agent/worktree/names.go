package worktree

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

const (
	maxSlug = 48
	// maxSlugBytes leaves room for the prefix and git's suffixes in a file name of 255 bytes.
	maxSlugBytes = 144
)

// folded is a task's name without what doesn't tell tasks apart: case, Unicode form and the kind of spacing.
func folded(task string) string {
	spacing := func(r rune) bool { return unicode.IsSpace(r) || r == '-' || r == '_' }
	return strings.Join(strings.FieldsFunc(norm.NFC.String(strings.ToLower(task)), spacing), "-")
}

// slug names a task's branch and folder, by the letters and digits of any script, and pictographs.
func slug(task string) string {
	kept := func(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.So) }
	name := []rune(strings.Join(strings.FieldsFunc(folded(task), func(r rune) bool { return !kept(r) }), "-"))
	name = name[:min(len(name), maxSlug)]
	for len(string(name)) > maxSlugBytes {
		name = name[:len(name)-1]
	}
	return cmp.Or(strings.TrimRight(string(name), "-"), "task")
}

// branchFor names the branch of a new task. Where another task has the same slug, as C++ and C# do, a suffix keeps them apart.
func (r *Repo) branchFor(task string) string {
	branch := r.Config.BranchPrefix + slug(task)
	for _, tree := range r.Worktrees {
		if tree.origin.Task != "" && folded(tree.origin.Task) == folded(task) {
			return tree.OwnBranch()
		}
	}
	for _, tree := range r.Worktrees {
		if tree.OwnBranch() == branch && folded(r.taskOf(&tree)) != folded(task) {
			return fmt.Sprintf("%s-%.3x", branch, sha256.Sum256([]byte(folded(task))))
		}
	}
	return branch
}

// taskOf is the name that a worktree was created with, or else what is left of it in its branch or folder.
func (r *Repo) taskOf(tree *Checkout) string {
	return cmp.Or(tree.origin.Task, strings.TrimPrefix(cmp.Or(tree.OwnBranch(), filepath.Base(tree.Root)), r.Config.BranchPrefix))
}

// Find returns the worktree that a user means by a task's name, a path, a folder name or a branch.
func (r *Repo) Find(session Session, name string) (*Checkout, error) {
	if name = strings.TrimSpace(name); name == "" {
		return nil, errors.New("path is missing: name a worktree; worktree_status lists them")
	}
	at := func(roots ...string) func(*Checkout) bool {
		return func(tree *Checkout) bool {
			for _, root := range roots {
				if ospath.Native.Same(tree.Root, root) {
					return true
				}
			}
			return false
		}
	}
	for _, matches := range []func(*Checkout) bool{
		at(ospath.ResolveParent(session.Dir, name)),
		at(ospath.Resolve(session.Dir, name), ospath.ResolveParent(r.Home(), name)),
		func(tree *Checkout) bool { return tree.origin.Task == name },
		at(filepath.Join(r.Parent(), name)),
		func(tree *Checkout) bool { return tree.OwnBranch() == name || tree.Branch == name },
		func(tree *Checkout) bool { return folded(r.taskOf(tree)) == folded(name) },
		at(filepath.Join(r.Parent(), r.Config.BranchPrefix+name)),
		func(tree *Checkout) bool { return tree.OwnBranch() == r.Config.BranchPrefix+folded(name) },
	} {
		for i := range r.Worktrees {
			if matches(&r.Worktrees[i]) {
				return &r.Worktrees[i], nil
			}
		}
	}
	var names []string
	for _, tree := range r.Worktrees {
		names = append(names, r.taskOf(&tree))
	}
	if len(names) == 0 {
		return nil, say.Errorf("%q is not a worktree: this repository has none", name)
	}
	return nil, say.Errorf("%q is not a worktree of this repository, which has %s", name, some(names))
}
