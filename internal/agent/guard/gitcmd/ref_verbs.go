package gitcmd

import (
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

func (g *run) fetch(args shell.Args) {
	if args.Has("dry-run") {
		return
	}
	if g.verb == "pull" {
		g.changeWorkTree()
	}
	g.SetFact("fetched "+g.Common, "")
	for _, refspec := range args.From(1) {
		_, destination, _ := strings.Cut(refspec, ":")
		branch, isBranch := branchOf(destination)
		if !isBranch {
			continue
		}
		// Without this option git leaves a branch alone that a checkout is on.
		if args.Has("u update-head-ok") || g.verb == "pull" || !g.rules.Guards(g.Checkout) && shell.Known(g.GitDir) {
			g.moveBranch(strings.ReplaceAll(branch, "*", shell.Unknown))
		}
		g.setRef(heads+branch, shell.Some)
	}
}

// branchOf returns the branch that the destination of a refspec names.
func branchOf(destination string) (string, bool) {
	for _, prefix := range []string{heads, "heads/"} {
		if branch, ok := strings.CutPrefix(destination, prefix); ok {
			return branch, true
		}
	}
	known, _, partly := strings.Cut(destination, shell.Unknown)
	if partly && (strings.HasPrefix(heads, known) || strings.HasPrefix("heads/", known)) && known != "" {
		return shell.Unknown, true
	}
	return destination, destination != "" && !strings.HasPrefix(destination, "refs/")
}

func (g *run) updateRefs(args shell.Args) {
	if !args.Has("stdin") {
		g.updateRef(args.Operand(0), args.Has("d") || IsNull(args.Operand(1)), args.Has("no-deref"))
		return
	}
	for _, line := range shell.Lines(g.Stdin()) {
		if fields := append(strings.Fields(line), "", "", ""); !shell.Known(fields[0]) {
			g.rules.Unknown("a change to a ref", "name")
		} else if shell.Listed("update create delete", fields[0]) {
			g.updateRef(fields[1], fields[0] == "delete" || IsNull(fields[2]), false)
		}
	}
}

// IsNull reports the id that stands for no object.
func IsNull(id string) bool { return len(id) >= 40 && strings.Trim(id, "0") == "" }

func (g *run) updateRef(name string, deletes, itself bool) {
	switch name = g.deref(name); {
	case name == stashRef:
		g.clearStash()
	case name == "HEAD":
		if g.changeIndex(); itself || g.head() == "" {
			g.setHead("")
			return
		}
		name = heads + g.head()
	case strings.HasSuffix(name, "/HEAD") && (strings.HasPrefix(name, "worktrees/") || strings.HasPrefix(name, "main-worktree/")):
		gitDir := g.Resolve(g.Common + "/" + strings.TrimPrefix(strings.TrimSuffix(name, "HEAD"), "main-worktree/"))
		g.rules.ChangeCheckout(g.checkoutAt(gitDir).Root, "git "+g.verb)
	}
	branch, isBranch := branchOf(name)
	switch {
	case !isBranch || branch == name && shell.Known(name):
		g.setRef(name, shell.Some)
	case deletes:
		g.deleteBranch(branch)
		g.moveBranch(branch)
	default:
		g.moveBranch(branch)
		g.setRef(heads+branch, shell.Some)
	}
}

func (g *run) symbolicRef(args shell.Args) {
	name, target := args.Operand(0), args.Operand(1)
	switch {
	case args.Has("d delete"):
	case target != "" && name == "HEAD":
		g.changeIndex()
		g.switchTo(strings.TrimPrefix(target, heads), true)
	case target != "":
		if branch, ok := strings.CutPrefix(name, heads); ok {
			g.moveBranch(branch)
		} else if strings.HasSuffix(name, "/HEAD") {
			g.updateRef(name, false, true)
		}
		g.setRef(name, "ref: "+target)
	default:
		if target = g.symbolicName(name); target == name {
			g.say()
			g.Exit(shell.Failed)
			return
		}
		if g.Exit(shell.OK); !shell.Known(target) {
			g.Exit(shell.Maybe)
		}
		if args.Has("short") {
			target = strings.TrimPrefix(strings.TrimPrefix(target, heads), remotes)
		}
		g.say(target)
	}
}
