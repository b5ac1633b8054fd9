package asgit

import (
	"os"
	"slices"
	"strings"
	"syscall"
)

// Command is a command line of git, read only as far as is needed to tell that no rule applies to it.
// Whatever is in doubt is left to the guard.
type Command struct {
	Verb string
	Args []string
	// Dir is where -C puts it.
	Dir string
	// Redirected says that an option or a variable may name its repository, work tree or index.
	Redirected bool
	// NamesRepository says that an option names one of the first two.
	NamesRepository bool
}

// Parse reads git's arguments.
func Parse(args []string) Command {
	c := Command{Dir: "."}
	for _, name := range []string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"} {
		_, set := os.LookupEnv(name)
		c.Redirected = c.Redirected || set
	}
	for i := 0; i < len(args); i++ {
		arg := args[i]
		c.NamesRepository = c.NamesRepository || strings.HasPrefix(arg, "--git-dir") || strings.HasPrefix(arg, "--work-tree")
		switch {
		case !strings.HasPrefix(arg, "-"):
			c.Verb, c.Args = arg, args[i+1:]
			return c
		case arg == "-C" && i+1 < len(args):
			if i++; isAbsolute(args[i]) {
				c.Dir = args[i]
			} else {
				c.Dir += separator + args[i]
			}
		case arg == "-c":
			i++
		case listed("--git-dir --work-tree --namespace --super-prefix --config-env --attr-source --shallow-file", arg):
			c.Redirected = true
			i++
		case !listed("-p -P --paginate --no-pager --no-optional-locks --literal-pathspecs --no-replace-objects", arg):
			c.Redirected = true
		}
	}
	return c
}

// AbsoluteDir is Dir with its links resolved, or "" if there is no such folder.
func (c Command) AbsoluteDir() string {
	start, err := syscall.Getwd()
	if err != nil || c.Dir == "." {
		return start
	}
	if os.Chdir(c.Dir) != nil {
		return ""
	}
	dir, _ := syscall.Getwd()
	_ = os.Chdir(start)
	return dir
}

func isAbsolute(path string) bool {
	return path != "" && os.IsPathSeparator(path[0]) || Extension != "" && strings.Contains(path, ":")
}

func listed(list, word string) bool {
	return strings.Contains(" "+list+" ", " "+word+" ") && !strings.Contains(word, " ")
}

const readingVerbs = "status log diff show grep blame shortlog describe ls-files ls-tree cat-file rev-list merge-base diff-tree " +
	"diff-index diff-files name-rev check-ignore check-attr check-ref-format rev-parse for-each-ref show-ref ls-remote hash-object " +
	"help version var"

// OnlyReads reports a command that is allowed in any checkout.
func (c Command) OnlyReads() bool {
	first := ""
	if len(c.Args) > 0 {
		first = c.Args[0]
	}
	switch c.Verb {
	case "":
		return true
	case "config":
		return listed("get list -l --list --get --get-all --get-regexp", first)
	case "branch", "remote":
		return len(c.Args) == 0 || len(c.Args) == 1 && listed("-v -vv -a -r --show-current", first)
	case "stash", "worktree":
		return first == "list"
	}
	return listed(readingVerbs, c.Verb) && !c.hasOption("--output")
}

// StaysInCheckout reports a command that discards nothing, and changes no checkout or branch but the
// one that it runs in.
func (c Command) StaysInCheckout() bool {
	// Git takes any unique prefix of a long option.
	if c.Redirected || c.hasOption("--ab") || c.hasOption("--sk") {
		return false
	}
	switch c.Verb {
	case "add", "commit", "merge", "cherry-pick", "revert":
		return true
	case "fetch", "pull":
		return !slices.ContainsFunc(c.Args, func(arg string) bool { return strings.Contains(arg, ":") })
	case "rebase":
		// A second operand is a branch to switch to.
		return len(slices.DeleteFunc(slices.Clone(c.Args), isPlainRebaseOption)) <= 1 && !c.hasOption("-x") && !c.hasOption("--ex")
	}
	return false
}

func isPlainRebaseOption(arg string) bool {
	return listed("-q --quiet -i --interactive -f --force-rebase --no-ff --autostash --autosquash --continue --root --no-verify", arg)
}

func (c Command) hasOption(prefix string) bool {
	return slices.ContainsFunc(c.Args, func(arg string) bool { return strings.HasPrefix(arg, prefix) })
}

// RunsIn reports that the checkout nearest to the command's directory is the one at root.
func (c Command) RunsIn(root string) bool {
	wanted, err := os.Stat(root)
	if err != nil {
		return false
	}
	for dir, depth := c.Dir, 0; depth < 64; dir, depth = dir+separator+"..", depth+1 {
		if exists(dir+separator+".git") || exists(dir+separator+"HEAD") {
			found, err := os.Stat(dir)
			return err == nil && os.SameFile(found, wanted)
		}
	}
	return false
}
