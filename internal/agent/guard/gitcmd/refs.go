package gitcmd

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

const (
	heads   = "refs/heads/"
	remotes = "refs/remotes/"
)

func (g *run) ask(args ...string) string { return g.disk.ask(g.Dir(), g.GitDir, g.workTree, args...) }

func (g *run) storedRefs() map[string]string { return g.disk.storedRefs(g.Common) }

// ref returns what a ref holds at this point of the command: an id, "ref: " and a name, or "".
func (g *run) ref(name string) string {
	if changed, ok := g.Fact("ref " + g.Common + " " + name); ok {
		return changed
	}
	return g.refOnDisk(name)
}

func (g *run) refOnDisk(name string) string {
	if !strings.HasPrefix(name, "refs/") || strings.Contains(name, "..") || g.Common == "" {
		return ""
	}
	for _, dir := range []string{cmp.Or(g.disk.Scratch[g.GitDir], g.Common), g.Common} {
		if loose := strings.TrimSpace(g.disk.File(filepath.Join(dir, name))); loose != "" {
			return loose
		}
	}
	return g.storedRefs()[name]
}

func (g *run) hasRef(name string) bool { return g.ref(name) != "" }

func (g *run) setRef(name, value string) {
	g.SetFact("ref "+g.Common+" "+name, value)
	made, _ := g.Fact("refs " + g.Common)
	g.SetFact("refs "+g.Common, made+" "+name)
}

// deref follows symbolic refs.
func (g *run) deref(name string) string {
	for range 5 {
		target, symbolic := strings.CutPrefix(g.ref(name), "ref: ")
		if !symbolic {
			break
		}
		name = target
	}
	return name
}

// refs lists the full names of all refs.
func (g *run) refs() []string {
	made, _ := g.Fact("refs " + g.Common)
	names := slices.AppendSeq(strings.Fields(made), maps.Keys(g.storedRefs()))
	_ = fs.WalkDir(os.DirFS(g.Common), "refs", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool {
		value, changed := g.Fact("ref " + g.Common + " " + name)
		return changed && value == ""
	})
}

// fullName finds a ref by a short name, in git's order. It returns "" for any other revision.
func (g *run) fullName(short string) string {
	for _, name := range []string{short, "refs/" + short, "refs/tags/" + short, heads + short, remotes + short, remotes + short + "/HEAD"} {
		if strings.HasPrefix(name, "refs/") && g.hasRef(name) {
			return name
		}
	}
	return ""
}

// head is the current branch: "" when detached, and perhaps Unknown.
func (g *run) head() string { return g.headOf(g.Checkout) }

func (g *run) headOf(at Checkout) string {
	if branch, switched := g.Fact("HEAD " + at.GitDir); switched {
		return branch
	}
	return g.disk.Head(at)
}

func (g *run) setHead(branch string) {
	g.SetFact("previous "+g.GitDir, cmp.Or(g.head(), shell.Some))
	g.SetFact("HEAD "+g.GitDir, branch)
}

// branchName expands the names that git accepts for a branch: -, @{-1}, @ and HEAD.
func (g *run) branchName(name string) string {
	switch {
	case name == "@" || name == "HEAD":
		return cmp.Or(g.head(), name)
	case name != "-" && !strings.HasPrefix(name, "@{-"):
		return name
	case name != "-" && name != "@{-1}":
		return shell.Unknown
	}
	if previous, switched := g.Fact("previous " + g.GitDir); switched {
		return previous
	}
	const entry = "\tcheckout: moving from "
	log := g.disk.File(filepath.Join(g.GitDir, "logs", "HEAD"))
	if start := strings.LastIndex(log, entry); start >= 0 {
		previous, _, _ := strings.Cut(log[start+len(entry):], " ")
		return previous
	}
	return shell.Unknown
}

// upstream returns a branch's remote, and the branch there that it tracks.
func (g *run) upstream(branch string) (remote, tracked string) {
	if !shell.Known(branch) {
		return shell.Unknown, shell.Unknown
	}
	return g.value("branch." + branch + ".remote"), strings.TrimPrefix(g.value("branch."+branch+".merge"), heads)
}

func (g *run) setUpstream(branch, remote, tracked string) {
	g.setConfig("branch."+branch+".remote", remote)
	g.setConfig("branch."+branch+".merge", heads+tracked)
}

// query prints the answer of a verb that scripts use to find paths and names, and reports whether it is one.
func (g *run) query(words []string) bool {
	switch g.verb {
	case "rev-parse":
		g.revParse(shell.ParseArgs(words, "git-path"))
	case "for-each-ref":
		g.list(words)
	case "config":
		inOrder := len(words) > 0 && !shell.Listed("get set unset", words[0])
		g.config(shell.Syntax{Valued: "f t file type default blob comment", InOrder: inOrder}.Parse(words))
	case "remote":
		g.remote(shell.ParseArgs(words, "t m"))
	case "show-ref":
		g.Exit(shell.Maybe)
	case "hash-object", "commit-tree", "write-tree":
		g.say(shell.Some)
	default:
		return false
	}
	return true
}

// list prints git's own answer, if something reads it.
func (g *run) list(words []string) {
	dir, args := g.Dir(), append([]string{g.verb}, words...)
	current, switched := g.Fact("HEAD " + g.GitDir)
	g.Print(func() string {
		lines := shell.Lines(g.disk.ask(dir, g.GitDir, g.workTree, args...))
		if switched && g.verb == "branch" && !shell.ParseArgs(words, "").Has("format r remotes") {
			lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimLeft(line, "*+ ") == current })
			for i, line := range lines {
				if name, starred := strings.CutPrefix(line, "*"); starred {
					lines[i] = " " + name
				}
			}
			lines = append(lines, "* "+current)
		}
		return shell.Unlines(lines)
	})
}

func (g *run) listWorktrees(args shell.Args) {
	if args.Has("porcelain") {
		g.list([]string{"list", "--porcelain"})
	} else {
		g.list([]string{"list"})
	}
}

func (g *run) revParse(args shell.Args) {
	var lines []string
	status := shell.StatusOf(g.GitDir != "")
	for _, option := range args.Options {
		switch option.Name {
		case "show-toplevel":
			lines = append(lines, g.workTree)
		case "git-dir", "absolute-git-dir":
			lines = append(lines, g.GitDir)
		case "git-common-dir":
			lines = append(lines, g.Common)
		case "git-path":
			lines = append(lines, filepath.Join(g.GitDir, option.Value))
		case "show-cdup":
			lines = append(lines, g.workTree+"/")
		case "is-inside-work-tree":
			lines = append(lines, "true")
		case "show-prefix":
			lines = append(lines, shell.Some+"/")
		}
	}
	for _, revision := range args.Operands {
		if name := g.symbolicName(revision); args.Has("abbrev-ref") {
			lines = append(lines, strings.TrimPrefix(strings.TrimPrefix(name, heads), remotes))
		} else if args.Has("symbolic-full-name") {
			lines = append(lines, name)
		} else {
			lines = append(lines, shell.Some)
		}
		if revision != "HEAD" && g.fullName(revision) == "" {
			status = shell.Maybe
		}
	}
	if !shell.Known(g.GitDir) {
		status = shell.Maybe
	}
	g.say(lines...)
	g.Exit(status)
}

// symbolicName is the full name of the ref that a revision names.
func (g *run) symbolicName(revision string) string {
	name, suffix, _ := strings.Cut(revision, "@{")
	if shell.Listed("u} upstream}", strings.ToLower(suffix)) {
		remote, tracked := g.upstream(g.branchName(cmp.Or(name, "HEAD")))
		if remote == "." {
			return heads + tracked
		}
		return remotes + cmp.Or(remote, shell.Unknown) + "/" + cmp.Or(tracked, shell.Unknown)
	}
	if branch := g.branchName(revision); branch == "HEAD" {
		return branch
	} else if branch != revision {
		return heads + branch
	}
	return g.deref(cmp.Or(g.fullName(revision), shell.Unknown))
}
