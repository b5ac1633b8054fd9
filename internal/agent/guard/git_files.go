package guard

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// changeIndex judges a change to the checkout's index or HEAD.
func (g *gitRun) changeIndex() {
	if file, given := g.Env("GIT_INDEX_FILE"); given {
		g.Command.Write(file)
		if shell.Listed("add read-tree update-index rm apply", g.verb) {
			return
		}
	}
	g.changeCheckout(g.root, "git "+g.verb)
}

// changeWorkTree judges a change to the checkout's files as well.
func (g *gitRun) changeWorkTree() {
	g.changeIndex()
	if g.workTree != "" && g.gitDir != "" {
		g.WriteInside(g.workTree)
	}
}

// namePaths judges the paths that git is told to change, which may single out the configuration.
func (g *gitRun) namePaths(names []string) {
	for _, name := range names {
		if p := g.guarded(); p != nil && g.isMain() && shell.Exact(name) && paths.Within(filepath.Dir(p.ConfigPath()), g.Resolve(name)) &&
			paths.Within(g.Resolve(name), p.ConfigPath()) {
			g.Command.Write(p.ConfigPath())
		}
	}
}

// changeFiles follows a verb that changes a checkout or writes files, and reports whether it is one.
func (g *gitRun) changeFiles(words []string) bool {
	args := shell.ParseArgs(words, "m F C c message file")
	switch g.verb {
	case "add", "stage":
		if !args.Has("n dry-run") {
			g.changeIndex()
		}
	case "commit":
		if !args.Has("dry-run short porcelain") {
			g.changeIndex()
		}
	case "update-index", "read-tree":
		g.changeIndex()
	case "rm", "mv":
		if !args.Has("n dry-run") {
			g.changeWorkTree()
			if !args.Has("cached") {
				g.namePaths(args.Operands)
			}
		}
	case "restore":
		g.changeWorkTree()
		g.namePaths(args.Operands)
	case "merge", "reset", "revert", "cherry-pick", "am", "mergetool", "filter-branch", "filter-repo", "citool":
		g.changeWorkTree()
	case "checkout-index":
		if prefix := shell.ParseArgs(words, "prefix").Value("prefix"); prefix != "" {
			g.Command.Write(prefix + shell.Some)
		} else {
			g.changeWorkTree()
		}
	case "apply":
		if args.Has("cached") && !args.Has("check") {
			g.changeIndex()
		} else if !args.Has("check stat numstat summary") || args.Has("apply") {
			g.changeWorkTree()
			g.WriteInside(path.Join(".", shell.ParseArgs(words, "directory").Value("directory")))
		}
	case "rebase":
		g.rebase(shell.ParseArgs(words, "x s X onto exec strategy strategy-option"))
	case "stash":
		g.stash(args)
	case "clean":
		g.clean(shell.Syntax{Valued: "e exclude", Long: "force dry-run quiet interactive"}.Parse(words))
	case "bisect", "sparse-checkout", "submodule", "lfs":
		g.family(words)
	case "format-patch":
		if args = shell.ParseArgs(words, "o output-directory output"); args.Has("output") {
			g.Command.Write(args.Value("output"))
		} else if !args.Has("stdout") {
			g.WriteInside(cmp.Or(args.Value("o output-directory"), "."))
		}
	case "archive":
		g.Command.Write(shell.ParseArgs(words, "o output").Value("o output"))
	case "bundle":
		if args.Operand(0) == "create" && args.Operand(1) != "-" {
			g.Command.Write(args.Operand(1))
		}
	case "merge-file":
		if args = shell.ParseArgs(words, "L"); !args.Has("p stdout") {
			g.Command.Write(args.Operand(0))
		}
	case "worktree":
		g.worktree(shell.ParseArgs(words, "b B reason"))
	case "init", "clone":
		g.create(shell.ParseArgs(words, "b o c u j branch initial-branch origin config template depth reference separate-git-dir filter"))
	default:
		return false
	}
	return true
}

func (g *gitRun) rebase(args shell.Args) {
	if args.Has("show-current-patch") {
		return
	}
	g.changeWorkTree()
	if args.Has("continue skip abort") && g.head() == "" {
		rebased := g.file(filepath.Join(g.gitDir, "rebase-merge", "head-name")) + g.file(filepath.Join(g.gitDir, "rebase-apply", "head-name"))
		if branch, ok := strings.CutPrefix(strings.TrimSpace(rebased), heads); ok {
			g.setHead(branch)
		}
	}
	if branch := args.Operand(1); g.hasRef(heads + branch) {
		g.switchTo(branch, false)
	}
	for _, code := range args.Values("x exec") {
		g.Shell(code)
	}
}

func (g *gitRun) stash(args shell.Args) {
	// The stash is the whole repository's, so dropping from it changes no checkout.
	if shell.Listed("list show create store drop clear", args.Operand(0)) {
		return
	}
	g.changeWorkTree()
	switch {
	case args.Operand(0) == "branch":
		g.createBranch(args.Operand(1), "", false)
		g.switchTo(args.Operand(1), false)
	case shell.Listed("pop apply", args.Operand(0)):
	case args.Has("a all u include-untracked"):
		flags, pathspecs := []string{"-d"}, args.Operands
		if args.Has("a all") {
			flags = append(flags, "-x")
		}
		if args.Dashes >= 0 {
			pathspecs = args.From(args.Dashes)
		} else if args.Operand(0) == "push" {
			pathspecs = args.From(1)
		}
		if len(pathspecs) == 0 || args.Operand(0) == "save" {
			pathspecs = []string{g.root}
		}
		g.removeUntracked(flags, pathspecs)
	}
}

func (g *gitRun) clean(args shell.Args) {
	if args.Has("n dry-run") {
		return
	}
	g.changeWorkTree()
	var flags []string
	for _, option := range args.Options {
		if shell.Listed("e exclude", option.Name) {
			flags = append(flags, "--exclude="+option.Value)
		} else if shell.Listed("d f x X force", option.Name) {
			flags = append(flags, "-"+option.Name[:1])
		}
	}
	g.removeUntracked(flags, args.Operands)
}

// removeUntracked asks git what it would delete, where that could be the configuration or a worktree.
func (g *gitRun) removeUntracked(flags, pathspecs []string) {
	p := g.guarded()
	if p == nil || g.denial != nil {
		return
	}
	forces := len(flags) - len(slices.DeleteFunc(slices.Clone(flags), func(flag string) bool { return flag == "-f" }))
	if forces < 2 && (!g.isMain() || !ospath.Exists(p.ConfigPath())) {
		return
	}
	if !shell.Exact(strings.Join(pathspecs, "")) {
		pathspecs = nil
	}
	for _, line := range shell.Lines(g.ask(slices.Concat([]string{"clean", "-n"}, flags, []string{"--"}, pathspecs)...)) {
		if name, ok := strings.CutPrefix(line, "Would remove "); ok || !shell.Known(line) {
			if unquoted, err := strconv.Unquote(name); err == nil {
				name = unquoted
			}
			g.Remove(strings.TrimSuffix(name, "/"))
		}
	}
	if d := g.denial; d != nil && d.rule != "unknown-target" {
		d.next = "add `-- . ':!.dsh'`"
		if g.verb == "clean" {
			d.next = "give -f only once, and add `-e .dsh`"
		}
	}
}

// family follows the verbs that have verbs of their own.
func (g *gitRun) family(words []string) {
	args := shell.Syntax{InOrder: true}.Parse(words)
	rest := shell.Syntax{InOrder: true}.Parse(args.From(1)).Operands
	switch action := args.Operand(0); {
	case g.verb == "submodule" && action == "foreach":
		g.Enter(filepath.Join(g.workTree, shell.Some))
		g.Shell(strings.Join(rest, " "))
	case g.verb == "bisect" && action == "run":
		g.changeWorkTree()
		g.Start(rest...)
	case g.verb == "bisect" && action == "start":
		g.changeWorkTree()
		g.SetFact("bisecting "+g.gitDir, g.head())
	case g.verb == "bisect" && action == "reset":
		g.changeWorkTree()
		started, _ := g.Fact("bisecting " + g.gitDir)
		g.setHead(cmp.Or(args.Operand(1), started, strings.TrimSpace(g.file(filepath.Join(g.gitDir, "BISECT_START"))), g.head()))
	case g.verb == "lfs" && !shell.Listed("pull checkout track untrack migrate", action):
	case action != "" && !shell.Listed("log view visualize terms list status summary", action):
		g.changeWorkTree()
	}
}

func (g *gitRun) worktree(args shell.Args) {
	target := args.Operand(1)
	switch action := args.Operand(0); action {
	case "list":
		g.listWorktrees(args)
	case "add":
		g.MakeFolder(target)
		g.WriteInside(target)
		branch := cmp.Or(args.Value("b B"), args.Operand(2), path.Base(filepath.ToSlash(target)))
		if args.Has("B") {
			g.moveBranch(branch)
		}
		if args.Has("b B") || args.Operand(2) == "" && !g.hasRef(heads+branch) {
			g.createBranch(branch, args.Operand(2), false)
		} else if args.Has("f force") && !args.Has("d detach") {
			g.moveBranch(branch)
		}
		if args.Has("d detach") || !g.hasRef(heads+branch) && !g.trackRemote(branch) {
			branch = ""
		}
		g.SetFact("checkout "+g.Resolve(target), g.common)
		g.SetFact("HEAD "+filepath.Join(g.Resolve(target), ".git"), branch)
	case "remove", "move":
		// Git also takes the last parts of a worktree's path as its name.
		for _, tree := range g.checkout.place.checkouts() {
			if strings.HasSuffix(filepath.ToSlash(tree.Root), "/"+target) {
				target = tree.Root
			}
		}
		if g.Remove(target); action == "move" {
			g.MakeFolder(args.Operand(2))
		}
	}
}

// create is git init or git clone.
func (g *gitRun) create(args shell.Args) {
	dir, branch := cmp.Or(args.Operand(0), "."), cmp.Or(args.Value("b branch initial-branch"), "master")
	if g.verb == "clone" {
		dir = cmp.Or(args.Operand(1), strings.TrimSuffix(path.Base(strings.ReplaceAll(filepath.ToSlash(dir), shell.Unknown, shell.Some)), ".git"))
		branch = cmp.Or(args.Value("b branch"), shell.Unknown)
	}
	g.MakeFolder(dir)
	g.WriteInside(dir)
	root := g.Resolve(dir)
	if ospath.Exists(filepath.Join(root, ".git")) {
		return
	}
	g.checkout = checkout{root: root, gitDir: filepath.Join(root, ".git"), common: filepath.Join(root, ".git")}
	if args.Has("bare mirror") {
		g.gitDir, g.common = root, root
	}
	g.SetFact("checkout "+root, g.common)
	g.SetFact("HEAD "+g.gitDir, branch)
	g.createBranch(branch, "", false)
	if remote := cmp.Or(args.Value("o origin"), "origin"); g.verb == "clone" {
		g.setConfig("remote."+remote+".url", g.normalURL(args.Operand(0), g.Dir()))
		g.setConfig("remote."+remote+".mirror", strconv.FormatBool(args.Has("mirror")))
		g.SetFact("fetched "+g.common, "")
	}
}
