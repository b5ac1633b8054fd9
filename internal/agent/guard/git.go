package guard

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

// gitRun is one run of git, followed as far as the guard's rules need.
type gitRun struct {
	*scene
	*shell.Command
	checkout
	workTree  string    // where it changes files; empty in a bare repository
	options   []setting // from its command line and environment
	levels    func() []scope
	flattened map[string][]setting // by scope
	verb      string
	aliases   int
}

// checkout is the HEAD and index that git acts on. With no repository, gitDir is empty.
type checkout struct {
	root, gitDir, common string
	place                *place // nil for a repository that the command itself makes
}

const globalValued = "C c git-dir work-tree namespace super-prefix config-env attr-source"

func (s *scene) git(c *shell.Command, words []string) {
	if s.denial == nil {
		(&gitRun{scene: s, Command: c}).run(words)
	}
}

func (g *gitRun) run(words []string) {
	global := shell.Syntax{Valued: globalValued, InOrder: true}.Parse(words)
	for _, option := range global.Options {
		switch key, value, valued := strings.Cut(option.Value, "="); option.Name {
		case "C":
			g.Enter(option.Value)
		case "git-dir":
			g.SetEnv("GIT_DIR", option.Value)
		case "work-tree":
			g.SetEnv("GIT_WORK_TREE", option.Value)
		case "c", "config-env":
			if option.Name == "config-env" {
				value, _ = g.Env(value)
			} else if !valued {
				value = "true"
			}
			// Git hands these on to what it starts in this way.
			earlier, _ := g.Env(parametersVariable)
			g.SetEnv(parametersVariable, earlier+" "+singleQuoted(key+"="+value))
		}
	}
	g.verb = global.Operand(0)
	args := global.From(1)
	if g.verb == "" || global.Has("h help v version") || len(args) > 0 && shell.Listed("--help -h", args[0]) {
		return
	}
	if shell.Listed(readingVerbs, g.verb) {
		g.reading(args)
		return
	}
	g.locate()
	g.levels, g.flattened = sync.OnceValue(g.scopes), map[string][]setting{}
	g.options = g.environmentSettings()
	if !g.query(args) && !g.changeRefs(args) && !g.changeFiles(args) && !shell.Listed(harmlessVerbs, g.verb) {
		g.alias(args)
	}
}

// readingVerbs need no look at the repository.
const readingVerbs = "status log diff show grep blame annotate shortlog describe ls-files ls-tree cat-file rev-list merge-base diff-tree " +
	"diff-index diff-files whatchanged range-diff show-branch name-rev cherry check-ignore check-attr count-objects help version var"

const harmlessVerbs = "gc repack prune pack-refs fsck maintenance notes replace rerere commit-graph ls-remote show-ref hash-object commit-tree " +
	"write-tree mktree mktag merge-tree verify-commit verify-tag request-pull fast-export difftool credential interpret-trailers"

func (g *gitRun) reading(words []string) {
	args := shell.ParseArgs(words, "output")
	if file := args.Value("output"); file != "" {
		g.Command.Write(file)
	}
	g.Exit(shell.Maybe)
	printed := shell.Unknown
	switch {
	case g.verb == "ls-files" && args.Has("o others") && (!args.Has("exclude-standard") || args.Has("i ignored")):
		// Ignored paths may be worktrees or the configuration.
		if g.locate(); !g.isMain() {
			printed = shell.Some
		}
	case args.Has("name-status"):
		printed = shell.Some + "\t" + shell.Some
	case g.verb == "status" && args.Has("s short porcelain"):
		printed = shell.Some + "  " + shell.Some
	case shell.Listed("ls-files describe rev-list merge-base", g.verb), args.Has("name-only"), g.verb == "grep" && args.Has("l L files-with-matches"),
		shell.Listed("%h %H %ct %at %cs %as", strings.TrimPrefix(args.Value("format pretty"), "format:")):
		printed = shell.Some
	}
	g.say(printed)
	if !args.Has("quiet exit-code is-ancestor") && shell.Listed("status log diff show", g.verb) {
		g.Exit(shell.Likely)
	}
}

func (g *gitRun) say(lines ...string) { g.Print(func() string { return shell.Unlines(lines) }) }

// locate finds the repository as git would.
func (g *gitRun) locate() {
	if gitDir, given := g.Env("GIT_DIR"); given {
		g.checkout, g.workTree = g.checkoutAt(g.Resolve(gitDir)), g.Dir()
	} else {
		g.checkout = g.checkoutAt(g.Dir())
		g.workTree = g.root
	}
	if tree, given := g.Env("GIT_WORK_TREE"); given {
		g.workTree = g.Resolve(tree)
	}
}

func (g *gitRun) checkoutAt(dir string) checkout {
	if !shell.Known(dir) {
		return checkout{root: shell.Unknown, gitDir: shell.Unknown, common: shell.Unknown}
	}
	for ; ; dir = filepath.Dir(dir) {
		if common, made := g.Fact("checkout " + dir); made {
			found := checkout{root: dir, gitDir: filepath.Join(dir, ".git"), common: common, place: g.others[common]}
			if common == dir {
				found.root, found.gitDir = "", dir
			}
			return found
		}
		if found, ok := g.scene.place().checkoutAt(dir); ok {
			return found
		}
		if g.Kind(filepath.Join(dir, ".git")) != shell.Missing || g.Kind(filepath.Join(dir, "HEAD")) != shell.Missing {
			if found, ok := g.open(dir).checkoutAt(dir); ok {
				return found
			}
		}
		if dir == filepath.Dir(dir) {
			return checkout{}
		}
	}
}

// checkoutAt returns the checkout whose root or git folder is dir.
func (p *place) checkoutAt(dir string) (checkout, bool) {
	if p.Repo != nil {
		if tree := p.CheckoutOf(dir); tree != nil {
			return checkout{tree.Root, tree.GitDir, p.Common, p}, true
		}
	}
	return checkout{}, false
}

func (g *gitRun) isMain() bool {
	p := g.checkout.place
	return p != nil && paths.Same(g.gitDir, p.Common)
}

// guarded returns the repository that git acts on, if the guard's rules hold for it.
func (g *gitRun) guarded() *place {
	if p := g.checkout.place; p != nil && g.guards(p) {
		return p
	}
	return nil
}

func (g *gitRun) alias(args []string) {
	expansion, defined := g.setting("alias." + g.verb)
	if !shell.Known(g.verb) || !shell.Known(expansion) && !g.guessed {
		g.denyUnknown("a git command", "subcommand")
	}
	if g.aliases++; !defined || g.aliases > 20 {
		g.Opaque(g.Command)
		return
	}
	if code, isShell := strings.CutPrefix(expansion, "!"); isShell {
		if g.root != "" {
			g.Enter(g.root)
		}
		if len(args) > 0 {
			code += ` "$@"`
		}
		g.Shell(code, args...)
		return
	}
	g.run(slices.Concat(splitWords(expansion), args))
}
