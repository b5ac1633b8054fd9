package guard

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// The rules for branches and checkouts, whichever layer sees the command.

func (p *place) checkouts() []worktree.Checkout {
	if p == nil || p.Repo == nil {
		return nil
	}
	return append([]worktree.Checkout{p.Main}, p.Worktrees...)
}

// branchIn is the branch that a checkout is on.
func (e *evaluation) branchIn(p *place, tree worktree.Checkout) string {
	if tree.Branch != "" {
		return tree.Branch
	}
	return e.disk.Head(p.model(tree))
}

// holds reports whether a branch, whose name may be partly unknown, could be a checkout's.
func (e *evaluation) holds(p *place, tree worktree.Checkout, branch string) bool {
	if tree.GitDir != p.Common && e.addedByCommand(&tree) {
		return false
	}
	current := e.branchIn(p, tree)
	return current != "" && shell.MayEqual(branch, current) || tree.Managed && shell.MayEqual(branch, tree.OwnBranch())
}

// guards reports whether the rules hold in a repository: the session's own, or for a session that
// is in none, any but a scratch one in the temp folder.
func (e *evaluation) guards(p *place) bool {
	if e.repo() != nil || p.Repo == nil {
		return p == e.place()
	}
	return e.session.Dir != "" && paths.Within(ospath.Resolve(e.session.Dir, "."), p.Common) || !inTemp(p.Common)
}

func inTemp(path string) bool { return paths.Within(ospath.Resolve(os.TempDir(), "."), path) }

// protects reports whether a branch, whose name may be partly unknown, could be a protected one.
func (e *evaluation) protects(p *place, branch string) bool {
	names := append([]string{"main", "master"}, e.settings.ProtectedBranches...)
	if p.Repo != nil {
		names = p.Config.ProtectedBranches
	}
	if slices.ContainsFunc(e.defaultBranches(p), func(name string) bool { return shell.MayEqual(paths.Fold(branch), paths.Fold(name)) }) {
		return true
	}
	known, _, partly := strings.Cut(branch, shell.Unknown)
	if !partly {
		return worktree.Config{ProtectedBranches: names}.Protected(branch)
	}
	return slices.ContainsFunc(names, func(name string) bool {
		if wild := strings.IndexAny(name, "*?[{"); wild >= 0 {
			return strings.HasPrefix(name[:wild], known) || strings.HasPrefix(known, name[:wild])
		}
		return shell.MayEqual(paths.Fold(branch), paths.Fold(name))
	})
}

// defaultBranches are the remotes' default branches that the repository's Config does not hold.
func (e *evaluation) defaultBranches(p *place) []string {
	if _, read := e.defaults[p]; !read && p.Repo != nil {
		e.defaults[p] = e.disk.ReftableDefaults(p.Common)
	}
	return e.defaults[p]
}

// manages reports whether a branch, whose name may be partly unknown, could be a worktree's.
func (p *place) manages(branch string) bool {
	if p.Repo == nil {
		return false
	}
	known, _, partly := strings.Cut(branch, shell.Unknown)
	return p.ManagedBranch(branch) || partly && strings.HasPrefix(p.Config.BranchPrefix, known)
}

// judgeDeletion judges deleting or renaming a local branch.
func (e *evaluation) judgeDeletion(p *place, branch string) {
	switch {
	case !shell.Known(branch) && (p.manages(branch) || p.confined() && e.protects(p, branch)):
		e.denyUnknown("the deletion of a branch", "name")
	case p.manages(branch):
		e.deny(p, &denial{rule: "delete-branch", what: "deleting or renaming the branch " + branch,
			why:  "it is a worktree's branch, and may hold work that is nowhere else",
			next: "call worktree_remove with delete_branch, which first checks that the work is merged"})
	case p.confined() && e.protects(p, branch) && !p.granted():
		e.deny(p, &denial{rule: "delete-branch", what: "deleting or renaming the branch " + branch,
			why:  "it is protected, and this session is bound to a worktree",
			next: e.orGrant(p, "leave it as it is", "worktree_authorize_main")})
	}
}

// judgeMove judges setting a local branch, which changes the checkout that it belongs to.
func (e *evaluation) judgeMove(p *place, branch string) {
	for _, tree := range p.checkouts() {
		if !e.holds(p, tree, branch) || tree.Root == "" {
			continue
		}
		if d := e.checkoutDenial(p, tree.Root, "moving the branch "+branch+", which is checked out"); d != nil && !shell.Known(branch) {
			e.denyUnknown("a change to a branch", "name")
		} else {
			e.deny(p, d)
		}
	}
}

// judgeSwitch judges putting the session's own checkout on a branch.
func (e *evaluation) judgeSwitch(p *place, branch string) {
	if p.confined() && shell.Known(branch) && e.protects(p, branch) && !p.granted() {
		e.deny(p, &denial{rule: "switch-protected", what: "switching this worktree to the branch " + branch,
			why:  "it is protected, and this session is bound to " + cmp.Or(p.binding.Branch, "its worktree"),
			next: e.orGrant(p, "stay on your branch, and call worktree_sync to take in the base branch", "worktree_authorize_main")})
	}
}

// changeCheckout judges a change by git to the HEAD, index or files of the checkout at root.
func (e *evaluation) changeCheckout(root, what string) {
	if !shell.Known(root) {
		if !e.fenced() {
			e.denyUnknown(what, "directory")
		}
	} else if root != "" {
		e.noteWrite(root)
		p := e.placeOf(root)
		e.deny(p, e.checkoutDenial(p, root, what))
	}
}

func (e *evaluation) checkoutDenial(p *place, root, what string) *denial {
	if p.Repo == nil {
		return nil
	}
	what += " in " + root
	if paths.Same(root, p.own) {
		return nil
	}
	if !paths.Same(root, p.Main.Root) {
		d := e.writeDenial(p, filepath.Join(root, shell.Some))
		if tree := p.WorktreeAt(root); d != nil && tree != nil {
			return e.otherWorktree(p, tree, what, tree.Root)
		}
		return d
	}
	// The whitelist and allowlist are for files: they don't reach the index or HEAD.
	if !p.confined() || p.granted() {
		return nil
	}
	return &denial{rule: "git-in-main", what: what,
		why:  "that is the main checkout, and this session is bound to the worktree " + p.own,
		next: e.orGrant(p, "do it in "+p.own+", and leave merging to the user", "worktree_authorize_main")}
}
