package gitcmd

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

const stashRef = "refs/stash"

func (g *run) stash(args shell.Args) {
	action := args.Operand(0)
	if args.Dashes == 0 {
		action = ""
	}
	switch action {
	case "list", "show", "create":
	case "store":
		g.pushStash()
	case "clear":
		g.clearStash()
	case "drop":
		g.dropStash(args.Operand(1))
	case "apply":
		g.changeWorkTree()
	case "pop":
		g.changeWorkTree()
		g.dropStash(args.Operand(1))
	case "branch":
		g.changeWorkTree()
		g.dropStash(args.Operand(2))
		g.createBranch(args.Operand(1), "", false)
		g.switchTo(args.Operand(1), false)
	default:
		g.changeWorkTree()
		g.discard(Edits)
		g.pushStash()
		if args.Has("a all u include-untracked") {
			g.stashUntracked(action, args)
		}
	}
}

func (g *run) stashUntracked(action string, args shell.Args) {
	flags, pathspecs := []string{"-d"}, args.Operands
	if args.Has("a all") {
		flags = append(flags, "-x")
	}
	if args.Dashes >= 0 {
		pathspecs = args.From(args.Dashes)
	} else if action == "push" {
		pathspecs = args.From(1)
	}
	if len(pathspecs) == 0 || action == "save" {
		pathspecs = []string{g.Root}
	}
	g.removeUntracked(flags, pathspecs)
}

func (g *run) reflog(args shell.Args) {
	action := args.Operand(0)
	if !shell.Listed("expire delete drop", action) || args.Has("n dry-run") {
		return
	}
	g.discard(Objects)
	for _, name := range args.From(1) {
		if name = strings.TrimPrefix(name, "refs/"); name == "stash" {
			g.clearStash()
		} else if strings.HasPrefix(name, "stash@{") {
			g.dropStash(name)
		}
	}
	// Stash entries never expire by default.
	if args.Has("all") && (action == "drop" || args.Has("expire expire-unreachable")) {
		g.clearStash()
	}
}

// stashOwners returns the git folder of the checkout that made each entry, newest first. It is
// shell.Some where none can be told, and one Unknown where the command's branches disagree.
func (g *run) stashOwners() (owners []string) {
	if changed, ok := g.Fact("stash " + g.Common); ok {
		return shell.Lines(changed)
	}
	if g.Common == "" || !shell.Known(g.Common) || g.disk.Scratch[g.GitDir] != "" {
		return nil
	}
	for _, entry := range slices.Backward(g.disk.reflog(g.Common, g.Common, stashRef)) {
		owners = append(owners, g.stashOwner(entry.message))
	}
	if g.Sandboxed && !g.isMain() && slices.Contains(owners, g.GitDir) {
		return slices.DeleteFunc(owners, func(owner string) bool { return owner != g.GitDir })
	}
	return owners
}

// stashOwner goes by the branch in an entry's message, which is all that git records of where it was
// made: the checkout that is on that branch now, or else one that has been.
func (g *run) stashOwner(message string) string {
	rest, named := strings.CutPrefix(strings.Replace(message, "WIP on ", "On ", 1), "On ")
	branch, _, _ := strings.Cut(rest, ": ")
	if !named {
		return shell.Some
	}
	if branch == "(no branch)" {
		branch = ""
	}
	checkouts := append([]Checkout{g.Checkout}, g.rules.Checkouts(g.Checkout)...)
	for _, tree := range checkouts {
		if g.disk.Head(tree) == branch {
			return tree.GitDir
		}
	}
	left := func(entry logEntry) bool {
		return strings.HasPrefix(entry.message, "checkout: moving from "+branch+" to ")
	}
	for _, tree := range checkouts {
		if slices.ContainsFunc(g.disk.reflog(tree.GitDir, tree.Common, "HEAD"), left) {
			return tree.GitDir
		}
	}
	return shell.Some
}

func (g *run) setStash(owners []string) { g.SetFact("stash "+g.Common, shell.Unlines(owners)) }

// pushStash takes it that there is something to stash. If not, the second layer sees what a pop would get.
func (g *run) pushStash() { g.setStash(append([]string{g.GitDir}, g.stashOwners()...)) }

func (g *run) dropStash(name string) {
	g.discard(Edits)
	owners, index := g.stashOwners(), 0
	if name != "" {
		var err error
		if index, err = strconv.Atoi(strings.TrimSuffix(name[strings.LastIndexByte(name, '{')+1:], "}")); err != nil {
			g.setStash([]string{shell.Unknown})
			return
		}
	}
	if index >= 0 && index < len(owners) {
		g.reportDrop(owners[index])
		g.setStash(slices.Delete(owners, index, index+1))
	}
}

func (g *run) clearStash() {
	g.discard(Edits)
	for _, owner := range g.stashOwners() {
		g.reportDrop(owner)
	}
	g.setStash(nil)
}

func (g *run) reportDrop(ownerGitDir string) {
	for _, tree := range g.rules.Checkouts(g.Checkout) {
		if tree.GitDir == ownerGitDir {
			g.rules.DropStash(g.Checkout, tree)
		}
	}
}
