package guard

import (
	"cmp"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

// changeRefs follows a verb that moves HEAD or a ref, here or on a remote, and reports whether it is one.
func (g *gitRun) changeRefs(words []string) bool {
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
		valued := map[string]string{"checkout": "b B orphan", "switch": "c C orphan create force-create"}[g.verb]
		g.checkOut(shell.Syntax{Valued: valued, Long: "detach track no-track force patch ignore-other-worktrees"}.Parse(words))
	case "tag":
		if args := shell.ParseArgs(words, "m F u message file sort format"); len(args.Operands) == 0 || args.Has("l list contains points-at merged") {
			g.say(shell.Some)
		} else if !args.Has("d delete v verify") {
			g.setRef("refs/tags/"+args.Operand(0), shell.Some)
		}
	case "update-ref":
		g.updateRefs(shell.ParseArgs(words, "m"))
	case "symbolic-ref":
		g.symbolicRef(shell.ParseArgs(words, "m"))
	case "reflog":
	default:
		return false
	}
	return true
}

// moveBranch judges setting a local branch to another commit.
func (g *gitRun) moveBranch(branch string) {
	if !shell.Known(g.gitDir) {
		g.changeCheckout(g.root, "git "+g.verb)
	} else if p := g.guarded(); p != nil {
		g.judgeMove(p, branch)
	} else if g.checkout.place != nil && g.servesHome(g.common) {
		g.judgePush(g.scene.place(), branch, false)
	}
}

func (g *gitRun) deleteBranch(branch string) {
	p := g.guarded()
	if !shell.Known(g.gitDir) {
		p = g.scene.place()
	}
	// One that this very command made holds nobody's work.
	if p != nil && p.Repo != nil && (!g.hasRef(heads+branch) || g.refOnDisk(heads+branch) != "") {
		g.judgeDeletion(p, branch)
	} else if p == nil && g.checkout.place != nil && g.servesHome(g.common) {
		g.judgePush(g.scene.place(), branch, true)
	}
	g.setRef(heads+branch, "")
}

// createBranch notes a new branch, and the upstream that git would give it.
func (g *gitRun) createBranch(branch, start string, track bool) {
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
	case strings.HasPrefix(from, remotes) && (track || mode == "" || isTrue(mode) && (mode != "simple" || tracked == branch)):
		g.setUpstream(branch, remote, tracked)
	}
}

func (g *gitRun) startBranch(branch, start string, args shell.Args) {
	if args.Has("no-track orphan") {
		g.setRef(heads+branch, shell.Some)
	} else {
		g.createBranch(branch, start, args.Has("t track"))
	}
}

// trackRemote creates a branch from its namesake on a remote, and reports whether there is one.
func (g *gitRun) trackRemote(branch string) bool {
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
	Long:   "delete move copy force list all remotes show-current unset-upstream track no-track merged no-merged contains no-contains verbose edit-description",
}

func (g *gitRun) branch(words []string) {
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

func (g *gitRun) rename(old, renamed string, moves bool) {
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
func (g *gitRun) switchTo(branch string, forced bool) {
	if p := g.guarded(); p != nil && branch != g.head() {
		if paths.Same(g.root, p.own) {
			g.judgeSwitch(p, branch)
		}
		for _, tree := range p.checkouts() {
			current, switched := g.Fact("HEAD " + tree.GitDir)
			if !switched {
				current = g.branchIn(p, tree)
			}
			if current == branch && tree.Root != "" && !forced {
				g.Exit(shell.Failed)
				return
			}
		}
		if forced {
			g.moveBranch(branch)
		}
	}
	g.setHead(branch)
}

func (g *gitRun) checkOut(args shell.Args) {
	g.changeWorkTree()
	target := g.branchName(args.Operand(0))
	created := args.Value("b B c C create force-create orphan")
	if _, name, ok := strings.Cut(target, "/"); ok && created == "" && args.Has("t track") {
		created = name
	}
	_, fetched := g.Fact("fetched " + g.common)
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
	case target == "" || g.verb == "checkout" && (len(args.Operands) > 1 || args.Dashes == 0 || args.Has("p patch ours theirs pathspec-from-file")):
		g.namePaths(args.Operands)
	case !shell.Known(target) || g.hasRef(heads+target):
		g.switchTo(target, args.Has("ignore-other-worktrees") && shell.Known(target))
	case g.verb == "checkout" && (g.Kind(target) != shell.Missing || strings.ContainsAny(target, "*?:"+shell.Some)):
		g.namePaths(args.Operands)
	case g.fullName(target) != "" || strings.ContainsAny(target, "~^@") || strings.Trim(target, "0123456789abcdef") == "" || strings.HasSuffix(target, "_HEAD"):
		g.setHead("")
	case g.trackRemote(target) || fetched || !shell.Known(g.gitDir):
		g.switchTo(target, false)
	default:
		// It is a deleted file, or git fails: HEAD stays either way.
		if p := g.guarded(); p != nil {
			g.judgeSwitch(p, target)
		}
		if g.Exit(shell.Maybe); g.verb == "switch" {
			g.Exit(shell.Failed)
		}
	}
}

func (g *gitRun) fetch(args shell.Args) {
	if args.Has("dry-run") {
		return
	}
	if g.verb == "pull" {
		g.changeWorkTree()
	}
	g.SetFact("fetched "+g.common, "")
	for _, refspec := range args.From(1) {
		_, destination, _ := strings.Cut(refspec, ":")
		branch, isBranch := branchOf(destination)
		if !isBranch {
			continue
		}
		// Without this option git leaves a branch alone that a checkout is on.
		if args.Has("u update-head-ok") || g.verb == "pull" || g.guarded() == nil && g.checkout.place != nil {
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

func (g *gitRun) updateRefs(args shell.Args) {
	if !args.Has("stdin") {
		g.updateRef(args.Operand(0), args.Has("d") || isNull(args.Operand(1)), args.Has("no-deref"))
		return
	}
	for _, line := range shell.Lines(g.Stdin()) {
		if fields := append(strings.Fields(line), "", "", ""); !shell.Known(fields[0]) {
			g.denyUnknown("a change to a ref", "name")
		} else if shell.Listed("update create delete", fields[0]) {
			g.updateRef(fields[1], fields[0] == "delete" || isNull(fields[2]), false)
		}
	}
}

func isNull(id string) bool { return len(id) >= 40 && strings.Trim(id, "0") == "" }

func (g *gitRun) updateRef(name string, deletes, itself bool) {
	switch name = g.deref(name); {
	case name == "HEAD":
		if g.changeIndex(); itself || g.head() == "" {
			g.setHead("")
			return
		}
		name = heads + g.head()
	case strings.HasSuffix(name, "/HEAD") && (strings.HasPrefix(name, "worktrees/") || strings.HasPrefix(name, "main-worktree/")):
		gitDir := g.Resolve(g.common + "/" + strings.TrimPrefix(strings.TrimSuffix(name, "HEAD"), "main-worktree/"))
		g.changeCheckout(g.checkoutAt(gitDir).root, "git "+g.verb)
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

func (g *gitRun) symbolicRef(args shell.Args) {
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
