package guard

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// The rules for branches and checkouts, which the command check and the hooks share.

// everyBranch is the destination of a mirror push. No branch can have this name.
const everyBranch = "*"

func (p *place) checkouts() []worktree.Checkout {
	if p == nil || p.Repo == nil {
		return nil
	}
	return append([]worktree.Checkout{p.Main}, p.Worktrees...)
}

// branchIn is the branch that a checkout is on. With the reftable format, only git can tell.
func (s *scene) branchIn(p *place, tree worktree.Checkout) string {
	if tree.Branch != "" || !usesReftable(p.Common) {
		return tree.Branch
	}
	return s.askGit(p.Common, tree.GitDir, p.Common, "branch", "--show-current")
}

// guards reports whether the rules hold in a repository: the session's own, or for a session that
// is in none, any but a scratch one in the temp folder.
func (s *scene) guards(p *place) bool {
	if s.repo() != nil || p.Repo == nil {
		return p == s.place()
	}
	return s.session.Dir != "" && paths.Within(ospath.Resolve(s.session.Dir, "."), p.Common) || !paths.Within(ospath.Resolve(os.TempDir(), "."), p.Common)
}

// protects reports whether a branch, whose name may be partly unknown, could be a protected one.
func (s *scene) protects(p *place, branch string) bool {
	names := append([]string{"main", "master"}, s.settings.ProtectedBranches...)
	if p.Repo != nil {
		names = p.Config.ProtectedBranches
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

// manages reports whether a branch, whose name may be partly unknown, could be a worktree's.
func (p *place) manages(branch string) bool {
	if p.Repo == nil {
		return false
	}
	known, _, partly := strings.Cut(branch, shell.Unknown)
	return p.ManagedBranch(branch) || partly && strings.HasPrefix(p.Config.BranchPrefix, known)
}

// judgePush judges what a push does to one branch of a guarded remote.
func (s *scene) judgePush(p *place, branch string, deletes bool) {
	protected := branch == everyBranch || s.protects(p, branch)
	switch {
	case !protected && (!deletes || !p.manages(branch)):
		return
	case !shell.Known(branch):
		s.denyUnknown("a push", "destination branch")
		return
	case p.Repo != nil && p.granted():
		s.record(p, "allow_protected_push", worktree.Details{"branch": branch, "deletes": deletes})
		return
	}
	own := "my-topic"
	if p.binding != nil && p.binding.Branch != "" && !s.protects(p, p.binding.Branch) {
		own = p.binding.Branch
	}
	d := &denial{rule: "push-protected", what: "a push to the branch " + branch, why: "it is protected, and no person has given leave",
		next: fmt.Sprintf("push to a branch of your own, with `%s`, and open a pull request", text.ShellCommand("git", "push", "origin", "HEAD:"+heads+own))}
	switch {
	case branch == everyBranch:
		d.what, d.why = "a mirror push", "it overwrites or deletes every branch of the remote, the protected ones too"
	case deletes:
		d.what, d.next = "deleting the branch "+branch+" on the remote", "leave it there"
		if !protected {
			d.rule, d.why = "delete-branch", "it is a worktree's branch, and may be the only other copy of that work"
		}
	}
	d.next = s.orGrant(p, d.next, "worktree_authorize_main")
	s.deny(p, d)
}

// judgeDeletion judges deleting or renaming a local branch.
func (s *scene) judgeDeletion(p *place, branch string) {
	switch {
	case !shell.Known(branch) && (p.manages(branch) || p.confined() && s.protects(p, branch)):
		s.denyUnknown("the deletion of a branch", "name")
	case p.manages(branch):
		s.deny(p, &denial{rule: "delete-branch", what: "deleting or renaming the branch " + branch, why: "it is a worktree's branch, and may hold work that is nowhere else",
			next: "call worktree_remove with delete_branch, which first checks that the work is merged"})
	case p.confined() && s.protects(p, branch) && !p.granted():
		s.deny(p, &denial{rule: "delete-branch", what: "deleting or renaming the branch " + branch, why: "it is protected, and this session is bound to a worktree",
			next: s.orGrant(p, "leave it as it is", "worktree_authorize_main")})
	}
}

// judgeMove judges setting a local branch, which changes the checkout that it belongs to.
func (s *scene) judgeMove(p *place, branch string) {
	for _, tree := range p.checkouts() {
		current := s.branchIn(p, tree)
		its := current != "" && shell.MayEqual(branch, current) || tree.Managed && shell.MayEqual(branch, tree.OwnBranch())
		if !its || tree.Root == "" {
			continue
		}
		if d := s.checkoutDenial(p, tree.Root, "moving the branch "+branch+", which is checked out"); d != nil && !shell.Known(branch) {
			s.denyUnknown("a change to a branch", "name")
		} else {
			s.deny(p, d)
		}
	}
}

// judgeSwitch judges putting the session's own checkout on a branch.
func (s *scene) judgeSwitch(p *place, branch string) {
	if p.confined() && shell.Known(branch) && s.protects(p, branch) && !p.granted() {
		s.deny(p, &denial{rule: "switch-protected", what: "switching this worktree to the branch " + branch, why: "it is protected, and this session is bound to " + cmp.Or(p.binding.Branch, "its worktree"),
			next: s.orGrant(p, "stay on your branch, and call worktree_sync to take in the base branch", "worktree_authorize_main")})
	}
}

// changeCheckout judges a change by git to the HEAD, index or files of the checkout at root.
func (s *scene) changeCheckout(root, what string) {
	if !shell.Known(root) {
		if !s.fenced() {
			s.denyUnknown(what, "directory")
		}
	} else if root != "" {
		p := s.placeOf(root)
		s.deny(p, s.checkoutDenial(p, root, what))
	}
}

func (s *scene) checkoutDenial(p *place, root, what string) *denial {
	if p.Repo == nil {
		return nil
	}
	what += " in " + root
	if paths.Same(root, p.own) {
		return nil
	}
	if !paths.Same(root, p.Main.Root) {
		d := s.writeDenial(p, filepath.Join(root, shell.Some))
		if tree := p.WorktreeAt(root); d != nil && tree != nil {
			return s.otherWorktree(p, tree, what, tree.Root)
		}
		return d
	}
	// The whitelist and allowlist are for files: they don't reach the index or HEAD.
	if !p.confined() || p.granted() {
		return nil
	}
	return &denial{rule: "git-in-main", what: what, why: "that is the main checkout, and this session is bound to the worktree " + p.own,
		next: s.orGrant(p, "do it in "+p.own+", and leave merging to the user", "worktree_authorize_main")}
}
