// Package gitcmd works out what a git command would do, from its arguments and git's files, without
// running it. It reports each effect to Rules, and holds no policy.
package gitcmd

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

const paths = ospath.Native

// ParametersVariable is how git hands settings on to what it starts.
const ParametersVariable = "GIT_CONFIG_PARAMETERS"

// Checkout is the HEAD and index that git acts on. With no repository, GitDir is empty; in a bare
// one, Root is. All three are shell.Unknown where the directory is.
type Checkout struct{ Root, GitDir, Common string }

// Rules know the repositories on disk, and are told what git would do to them. Names may be partly unknown.
type Rules interface {
	// CheckoutAt returns the checkout whose root or git folder is dir. Without open, it asks only
	// the session's own repository.
	CheckoutAt(dir string, open bool) (Checkout, bool)
	// Checkouts lists a repository's checkouts, the main one first, if it is on disk.
	Checkouts(at Checkout) []Checkout
	// Guards reports whether the rules hold for a repository, where that may be worth a process.
	Guards(at Checkout) bool
	// GuardedFile returns the file in a checkout that git must leave alone, or "".
	GuardedFile(at Checkout) string

	// ChangeCheckout is a change to the files, index or HEAD at root.
	ChangeCheckout(root, what string)
	// Discard is a change that throws away what no commit holds, in the work tree at root.
	Discard(root string, kind Loss)
	// Clean runs remove, which reports the untracked paths that verb deletes as writes.
	Clean(verb string, remove func())
	Switch(at Checkout, branch string)
	MoveBranch(at Checkout, branch, verb string)
	// DeleteBranch is told whether the command itself made the branch.
	DeleteBranch(at Checkout, branch string, made bool)
	// DropStash takes an entry that was made in owner off the stash.
	DropStash(at, owner Checkout)
	// Configure sets a key for all checkouts. No values unset it, and a key ending in a dot is a whole section.
	Configure(at Checkout, key string, values []string)
	Push(Push)
	// Unknown is an effect whose target can't be known.
	Unknown(what, target string)
	// Opaque is a subcommand that is not git's own.
	Opaque(*shell.Command)
}

// Loss is what a command throws away.
type Loss int

// The losses.
const (
	Edits     Loss = iota // changes to tracked files, the index, or stash entries
	Untracked             // files that git does not track
	Objects               // objects that no ref leads to
)

// run is one run of git, followed as far as the rules need.
type run struct {
	*shell.Command
	Checkout
	Model
	workTree  string    // where it changes files; empty in a bare repository
	options   []setting // from its command line and environment
	levels    func() []scope
	flattened map[string][]setting // by scope
	verb      string
	aliases   int
}

// Model follows the runs of git in one command.
type Model struct {
	disk  *Disk
	rules Rules
	// Guessed says that the shell's earlier variables can't be seen.
	Guessed bool
	// Sandboxed says that git in a linked worktree gets a scratch git folder, with only its own stash entries.
	Sandboxed bool
}

// New returns a model that reads disk and reports to rules.
func New(disk *Disk, rules Rules) Model { return Model{disk: disk, rules: rules} }

// Follow follows git with the arguments words.
func (m Model) Follow(c *shell.Command, words []string) { (&run{Model: m, Command: c}).run(words) }

// ParseGlobal splits git's arguments into its own options, and the verb with the rest.
func ParseGlobal(words []string) shell.Args {
	return shell.Syntax{Valued: "C c git-dir work-tree namespace super-prefix config-env attr-source", InOrder: true}.Parse(words)
}

func (g *run) run(words []string) {
	global := ParseGlobal(words)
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
			earlier, _ := g.Env(ParametersVariable)
			g.SetEnv(ParametersVariable, earlier+" "+Quote(key+"="+value))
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
	g.noteLoss(args)
	if !g.query(args) && !g.changeRefs(args) && !g.changeFiles(args) && !shell.Listed(harmlessVerbs, g.verb) {
		g.alias(args)
	}
}

// readingVerbs need no look at the repository.
const readingVerbs = "status log diff show grep blame annotate shortlog describe ls-files ls-tree cat-file rev-list merge-base " +
	"diff-tree diff-index diff-files whatchanged range-diff show-branch name-rev cherry check-ignore check-attr count-objects " +
	"help version var"

const harmlessVerbs = "gc repack prune pack-refs fsck maintenance notes replace rerere commit-graph ls-remote show-ref hash-object " +
	"commit-tree write-tree mktree mktag merge-tree verify-commit verify-tag request-pull fast-export difftool credential " +
	"interpret-trailers"

func (g *run) reading(words []string) {
	args := shell.ParseArgs(words, "output")
	if file := args.Value("output"); file != "" {
		g.Write(file)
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
	case shell.Listed("ls-files describe rev-list merge-base", g.verb), args.Has("name-only"),
		g.verb == "grep" && args.Has("l L files-with-matches"),
		shell.Listed("%h %H %ct %at %cs %as", strings.TrimPrefix(args.Value("format pretty"), "format:")):
		printed = shell.Some
	}
	g.say(printed)
	if !args.Has("quiet exit-code is-ancestor") && shell.Listed("status log diff show", g.verb) {
		g.Exit(shell.Likely)
	}
}

func (g *run) say(lines ...string) { g.Print(func() string { return shell.Unlines(lines) }) }

// locate finds the repository as git would.
func (g *run) locate() {
	if gitDir, given := g.Env("GIT_DIR"); given {
		g.Checkout, g.workTree = g.checkoutAt(g.Resolve(gitDir)), g.Dir()
	} else {
		g.Checkout = g.checkoutAt(g.Dir())
		g.workTree = g.Root
	}
	if tree, given := g.Env("GIT_WORK_TREE"); given {
		g.workTree = g.Resolve(tree)
	}
}

func (g *run) checkoutAt(dir string) Checkout {
	if !shell.Known(dir) {
		return Checkout{Root: shell.Unknown, GitDir: shell.Unknown, Common: shell.Unknown}
	}
	for ; ; dir = filepath.Dir(dir) {
		if common, made := g.Fact("checkout " + dir); made && common == dir {
			return Checkout{GitDir: dir, Common: dir}
		} else if made {
			return Checkout{Root: dir, GitDir: filepath.Join(dir, ".git"), Common: common}
		}
		if found, ok := g.rules.CheckoutAt(dir, false); ok {
			return found
		}
		if g.Kind(filepath.Join(dir, ".git")) != shell.Missing || g.Kind(filepath.Join(dir, "HEAD")) != shell.Missing {
			if found, ok := g.rules.CheckoutAt(dir, true); ok {
				return found
			}
		}
		if dir == filepath.Dir(dir) {
			return Checkout{}
		}
	}
}

func (g *run) isMain() bool {
	return shell.Known(g.GitDir) && g.GitDir != "" && paths.Same(g.GitDir, g.Common)
}

func (g *run) alias(args []string) {
	expansion, defined := g.setting("alias." + g.verb)
	if !shell.Known(g.verb) || !shell.Known(expansion) && !g.Guessed {
		g.rules.Unknown("a git command", "subcommand")
	}
	if g.aliases++; !defined || g.aliases > 20 {
		g.rules.Opaque(g.Command)
		return
	}
	if code, isShell := strings.CutPrefix(expansion, "!"); isShell {
		if g.Root != "" {
			g.Enter(g.Root)
		}
		if len(args) > 0 {
			code += ` "$@"`
		}
		g.Shell(code, args...)
		return
	}
	g.run(slices.Concat(SplitWords(expansion), args))
}
