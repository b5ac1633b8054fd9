package gitcmd

import (
	"cmp"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

// changeRefs follows a verb that moves HEAD or a ref, here or on a remote, and reports whether it is one.
func (g *run) changeRefs(words []string) bool {
	switch g.verb {
	case "push", "send-pack":
		g.push(pushSyntax.Parse(words))
	case "subtree":
		if args := shell.ParseArgs(words, "P m b prefix message branch"); args.Operand(0) == "push" {
			refspec := args.Operand(2)
			g.push(shell.Args{Operands: []string{args.Operand(1), shell.Some + ":" + refspec[strings.IndexByte(refspec, ':')+1:]}})
		} else {
			g.changeWorkTree()
		}
	case "fetch", "pull":
		g.fetch(shell.ParseArgs(words, "j o s X depth deepen jobs refmap upload-pack strategy strategy-option"))
	case "branch":
		g.branch(words)
	case "checkout", "switch":
		valued := "b B orphan"
		if g.verb == "switch" {
			valued = "c C orphan create force-create"
		}
		const long = "detach track no-track force discard-changes merge patch ignore-other-worktrees"
		g.checkOut(shell.Syntax{Valued: valued, Long: long}.Parse(words))
	case "tag":
		args := shell.ParseArgs(words, "m F u message file sort format")
		if len(args.Operands) == 0 || args.Has("l list contains points-at merged") {
			g.say(shell.Some)
		} else if !args.Has("d delete v verify") {
			g.setRef("refs/tags/"+args.Operand(0), shell.Some)
		}
	case "update-ref":
		g.updateRefs(shell.ParseArgs(words, "m"))
	case "symbolic-ref":
		g.symbolicRef(shell.ParseArgs(words, "m"))
	case "reflog":
		g.reflog(shell.ParseArgs(words, ""))
	default:
		return false
	}
	return true
}

func (g *run) moveBranch(branch string) { g.rules.MoveBranch(g.Checkout, branch, g.verb) }

func (g *run) deleteBranch(branch string) {
	g.rules.DeleteBranch(g.Checkout, branch, g.hasRef(heads+branch) && g.refOnDisk(heads+branch) == "")
	g.setRef(heads+branch, "")
}

// createBranch notes a new branch, and the upstream that git would give it.
func (g *run) createBranch(branch, start string, track bool) {
	mode := g.value("branch.autosetupmerge")
	from := g.symbolicName(cmp.Or(start, "HEAD"))
	g.setRef(heads+branch, shell.Some)
	remote, tracked, _ := strings.Cut(strings.TrimPrefix(from, remotes), "/")
	if !shell.Known(from) && strings.Contains(start, "/") { // perhaps fetched earlier in the command
		from = remotes + start
		remote, tracked, _ = strings.Cut(start, "/")
	}
	switch local, isLocal := strings.CutPrefix(from, heads); {
	case isLocal && mode == "inherit":
		remote, tracked = g.upstream(local)
		g.setUpstream(branch, remote, tracked)
	case isLocal && (track || mode == "always"):
		g.setUpstream(branch, ".", local)
	case strings.HasPrefix(from, remotes) && (track || mode == "" || IsTrue(mode) && (mode != "simple" || tracked == branch)):
		g.setUpstream(branch, remote, tracked)
	}
}

func (g *run) startBranch(branch, start string, args shell.Args) {
	if args.Has("no-track orphan") {
		g.setRef(heads+branch, shell.Some)
	} else {
		g.createBranch(branch, start, args.Has("t track"))
	}
}

// trackRemote creates a branch from its namesake on a remote, and reports whether there is one.
func (g *run) trackRemote(branch string) bool {
	for _, remote := range g.remotes() {
		if g.hasRef(remotes + remote + "/" + branch) {
			g.createBranch(branch, remote+"/"+branch, true)
			return true
		}
	}
	return false
}

var branchSyntax = shell.Syntax{
	Valued: "u set-upstream-to format sort points-at",
	Long: "delete move copy force list all remotes show-current unset-upstream track no-track merged no-merged contains no-contains " +
		"verbose edit-description",
}

func (g *run) branch(words []string) {
	args := branchSyntax.Parse(words)
	name := g.branchName(cmp.Or(args.Operand(0), "HEAD"))
	switch {
	case args.Has("show-current"):
		g.say(g.head())
		g.Exit(shell.OK)
	case args.Has("d D delete"):
		for _, each := range args.Operands {
			if !args.Has("r remotes") {
				g.deleteBranch(g.branchName(each))
			}
		}
	case args.Has("m M move c C copy"):
		old, renamed := g.head(), name
		if len(args.Operands) > 1 {
			old, renamed = name, args.Operand(1)
		}
		if old != renamed {
			g.rename(old, renamed, args.Has("m M move"))
		}
	case args.Has("u set-upstream-to"):
		target := args.Value("u set-upstream-to")
		if remote, tracked, ok := strings.Cut(strings.TrimPrefix(target, remotes), "/"); ok && !g.hasRef(heads+target) {
			g.setUpstream(name, remote, tracked)
		} else {
			g.setUpstream(name, ".", target)
		}
	case args.Has("unset-upstream"):
		g.setConfig("branch." + name + ".merge")
	case args.Has("edit-description"):
	case len(args.Operands) == 0 || args.Has("l list merged no-merged contains no-contains points-at a all r remotes"):
		g.list(words)
	case args.Has("f force"):
		g.moveBranch(name)
		g.startBranch(name, args.Operand(1), args)
	case g.hasRef(heads + name):
		g.Exit(shell.Failed)
	default:
		g.startBranch(name, args.Operand(1), args)
	}
}

func (g *run) rename(old, renamed string, moves bool) {
	g.moveBranch(renamed)
	g.setRef(heads+renamed, shell.Some)
	if remote, tracked := g.upstream(old); tracked != "" {
		g.setUpstream(renamed, remote, tracked)
	}
	if moves {
		g.moveBranch(old)
		g.deleteBranch(old)
		if g.head() == old {
			g.switchTo(renamed, false)
		}
	}
}

// switchTo puts HEAD on a branch. Unless forced, git refuses one that another checkout is on.
func (g *run) switchTo(branch string, forced bool) {
	if branch != g.head() {
		g.rules.Switch(g.Checkout, branch)
		if forced {
			g.moveBranch(branch)
		} else if _, taken := g.checkoutOn(branch); taken {
			g.Exit(shell.Failed)
			return
		}
	}
	g.setHead(branch)
}

// checkoutOn returns the checkout that is on a branch at this point of the command.
func (g *run) checkoutOn(branch string) (Checkout, bool) {
	for _, tree := range g.rules.Checkouts(g.Checkout) {
		if tree.Root != "" && g.headOf(tree) == branch {
			return tree, true
		}
	}
	return Checkout{}, false
}

func (g *run) checkOut(args shell.Args) {
	g.changeWorkTree()
	if args.Has("f force discard-changes m merge") {
		g.discard(Edits)
	}
	target := g.branchName(args.Operand(0))
	created := args.Value("b B c C create force-create orphan")
	if _, name, ok := strings.Cut(target, "/"); ok && created == "" && args.Has("t track") {
		created = name
	}
	_, fetched := g.Fact("fetched " + g.Common)
	switch {
	case created != "":
		resets := args.Has("B C force-create")
		if g.hasRef(heads+created) && !resets && shell.Exact(created) {
			g.Exit(shell.Failed)
			return
		}
		g.startBranch(created, args.Operand(0), args)
		g.switchTo(created, resets && shell.Known(created))
	case args.Has("d detach"):
		g.setHead("")
	case target == "",
		g.verb == "checkout" && (len(args.Operands) > 1 || args.Dashes == 0 || args.Has("p patch ours theirs pathspec-from-file")):
		g.discard(Edits)
		g.namePaths(args.Operands)
	case !shell.Known(target) || g.hasRef(heads+target):
		if !shell.Known(target) && g.verb == "checkout" {
			g.discard(Edits)
		}
		g.switchTo(target, args.Has("ignore-other-worktrees") && shell.Known(target))
	case g.verb == "checkout" && (g.Kind(target) != shell.Missing || strings.ContainsAny(target, "*?:"+shell.Some)):
		g.discard(Edits)
		g.namePaths(args.Operands)
	case g.fullName(target) != "", strings.ContainsAny(target, "~^@"), strings.Trim(target, "0123456789abcdef") == "",
		strings.HasSuffix(target, "_HEAD"):
		g.setHead("")
	case g.trackRemote(target) || fetched || !shell.Known(g.GitDir):
		g.switchTo(target, false)
	default:
		// It is a deleted file, or git fails: HEAD stays either way.
		g.discard(Edits)
		g.rules.Switch(g.Checkout, target)
		if g.Exit(shell.Maybe); g.verb == "switch" {
			g.Exit(shell.Failed)
		}
	}
}
