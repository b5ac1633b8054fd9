package gitcmd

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
func (g *run) changeIndex() {
	if file, given := g.Env("GIT_INDEX_FILE"); given {
		g.Write(file)
		if shell.Listed("add read-tree update-index rm apply", g.verb) {
			return
		}
	}
	g.rules.ChangeCheckout(g.Root, "git "+g.verb)
}

// changeWorkTree judges a change to the checkout's files as well.
func (g *run) changeWorkTree() {
	g.changeIndex()
	if g.workTree != "" && g.GitDir != "" {
		g.WriteInside(g.workTree)
	}
}

// namePaths judges the paths that git is told to change, which may single out the configuration.
func (g *run) namePaths(names []string) {
	file := g.rules.GuardedFile(g.Checkout)
	for _, name := range names {
		if file != "" && shell.Exact(name) && paths.Within(filepath.Dir(file), g.Resolve(name)) && paths.Within(g.Resolve(name), file) {
			g.Write(file)
		}
	}
}

// changeFiles follows a verb that changes a checkout or writes files, and reports whether it is one.
func (g *run) changeFiles(words []string) bool {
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
			g.Write(prefix + shell.Some)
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
			g.Write(args.Value("output"))
		} else if !args.Has("stdout") {
			g.WriteInside(cmp.Or(args.Value("o output-directory"), "."))
		}
	case "archive":
		g.Write(shell.ParseArgs(words, "o output").Value("o output"))
	case "bundle":
		if args.Operand(0) == "create" && args.Operand(1) != "-" {
			g.Write(args.Operand(1))
		}
	case "merge-file":
		if args = shell.ParseArgs(words, "L"); !args.Has("p stdout") {
			g.Write(args.Operand(0))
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

func (g *run) rebase(args shell.Args) {
	if args.Has("show-current-patch") {
		return
	}
	g.changeWorkTree()
	if args.Has("continue skip abort") && g.head() == "" {
		rebased := g.disk.File(filepath.Join(g.GitDir, "rebase-merge", "head-name")) +
			g.disk.File(filepath.Join(g.GitDir, "rebase-apply", "head-name"))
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

func (g *run) clean(args shell.Args) {
	if args.Has("n dry-run") {
		return
	}
	g.changeWorkTree()
	g.discard(Untracked)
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
func (g *run) removeUntracked(flags, pathspecs []string) {
	if !g.rules.Guards(g.Checkout) {
		return
	}
	forces := len(flags) - len(slices.DeleteFunc(slices.Clone(flags), func(flag string) bool { return flag == "-f" }))
	if forces < 2 && !ospath.Exists(g.rules.GuardedFile(g.Checkout)) {
		return
	}
	if !shell.Exact(strings.Join(pathspecs, "")) {
		pathspecs = nil
	}
	g.rules.Clean(g.verb, func() {
		for _, line := range shell.Lines(g.ask(slices.Concat([]string{"clean", "-n"}, flags, []string{"--"}, pathspecs)...)) {
			if name, ok := strings.CutPrefix(line, "Would remove "); ok || !shell.Known(line) {
				if unquoted, err := strconv.Unquote(name); err == nil {
					name = unquoted
				}
				g.Remove(strings.TrimSuffix(name, "/"))
			}
		}
	})
}

// family follows the verbs that have verbs of their own.
func (g *run) family(words []string) {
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
		g.SetFact("bisecting "+g.GitDir, g.head())
	case g.verb == "bisect" && action == "reset":
		g.changeWorkTree()
		started, _ := g.Fact("bisecting " + g.GitDir)
		g.setHead(cmp.Or(args.Operand(1), started, strings.TrimSpace(g.disk.File(filepath.Join(g.GitDir, "BISECT_START"))), g.head()))
	case g.verb == "lfs" && !shell.Listed("pull checkout track untrack migrate", action):
	case action != "" && !shell.Listed("log view visualize terms list status summary", action):
		g.changeWorkTree()
	}
}

func (g *run) worktree(args shell.Args) {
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
		g.SetFact("checkout "+g.Resolve(target), g.Common)
		g.SetFact("HEAD "+filepath.Join(g.Resolve(target), ".git"), branch)
	case "remove", "move":
		// Git also takes the last parts of a worktree's path as its name.
		for _, tree := range g.rules.Checkouts(g.Checkout) {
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
func (g *run) create(args shell.Args) {
	dir, branch := cmp.Or(args.Operand(0), "."), cmp.Or(args.Value("b branch initial-branch"), "master")
	if g.verb == "clone" {
		source := strings.ReplaceAll(filepath.ToSlash(dir), shell.Unknown, shell.Some)
		dir = cmp.Or(args.Operand(1), strings.TrimSuffix(path.Base(source), ".git"))
		branch = cmp.Or(args.Value("b branch"), shell.Unknown)
	}
	if _, given := g.Env("GIT_DIR"); given && g.verb == "init" && args.Has("bare") {
		g.rules.Configure(g.Checkout, "core.bare", []string{"true"})
	}
	g.MakeFolder(dir)
	g.WriteInside(dir)
	root := g.Resolve(dir)
	if ospath.Exists(filepath.Join(root, ".git")) {
		return
	}
	g.Checkout = Checkout{Root: root, GitDir: filepath.Join(root, ".git"), Common: filepath.Join(root, ".git")}
	if args.Has("bare mirror") {
		g.GitDir, g.Common = root, root
	}
	g.SetFact("checkout "+root, g.Common)
	g.SetFact("HEAD "+g.GitDir, branch)
	g.createBranch(branch, "", false)
	if remote := cmp.Or(args.Value("o origin"), "origin"); g.verb == "clone" {
		g.setConfig("remote."+remote+".url", g.normalURL(args.Operand(0), g.Dir()))
		g.setConfig("remote."+remote+".mirror", strconv.FormatBool(args.Has("mirror")))
		g.SetFact("fetched "+g.Common, "")
		g.SetFact("cloned "+g.Common, "")
	}
}
