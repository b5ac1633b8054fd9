package guard

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

const (
	heads   = "refs/heads/"
	remotes = "refs/remotes/"
)

// ask runs a git command that only reads, for the few answers that aren't in plain files. It
// returns Unknown if there is none.
func (g *gitRun) ask(args ...string) string { return g.askGit(g.Dir(), g.gitDir, g.workTree, args...) }

// maxQueries bounds the processes that one decision starts.
const maxQueries = 32

func (s *scene) askGit(dir, gitDir, workTree string, args ...string) string {
	key := strings.Join(append([]string{dir, gitDir, workTree}, args...), "\x00")
	if answer, asked := s.queries[key]; asked {
		return answer
	}
	if len(s.queries) >= maxQueries || !shell.Exact(key) {
		return shell.Unknown
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	// This runs outside the sandbox, with the agent's arguments and a config that it may have written.
	// A listing starts programs only to fetch a missing object or to check a signature.
	answer, err := git.Git{
		Dir: dir, Env: []string{"GIT_DIR=" + gitDir, "GIT_WORK_TREE=" + cmp.Or(workTree, dir), "GIT_ALLOW_PROTOCOL="},
		Config: []string{"gpg.openpgp.program=" + os.DevNull, "gpg.x509.program=" + os.DevNull, "gpg.ssh.program=" + os.DevNull},
	}.Run(ctx, args...)
	if err != nil {
		answer = shell.Unknown
	}
	s.queries[key] = answer
	return answer
}

func usesReftable(common string) bool { return ospath.Exists(filepath.Join(common, "reftable")) }

// packedRefs maps the refs that have no file of their own to their ids.
func (s *scene) packedRefs(common string) map[string]string {
	if s.packed[common] == nil {
		s.packed[common] = refTable(readText(filepath.Join(common, "packed-refs")))
	}
	return s.packed[common]
}

func refTable(listing string) map[string]string {
	table := map[string]string{}
	for line := range strings.Lines(listing) {
		if id, name, ok := strings.Cut(strings.TrimSpace(line), " "); ok && id != "#" {
			table[name] = id
		}
	}
	return table
}

func (g *gitRun) storedRefs() map[string]string {
	if g.packed[g.common] == nil && usesReftable(g.common) {
		g.packed[g.common] = refTable(g.ask("for-each-ref", "--format=%(objectname) %(refname)"))
	}
	return g.packedRefs(g.common)
}

// ref returns what a ref holds at this point of the command: an id, "ref: " and a name, or "".
func (g *gitRun) ref(name string) string {
	if changed, ok := g.Fact("ref " + g.common + " " + name); ok {
		return changed
	}
	return g.refOnDisk(name)
}

func (g *gitRun) refOnDisk(name string) string {
	if !strings.HasPrefix(name, "refs/") || strings.Contains(name, "..") || g.common == "" {
		return ""
	}
	if loose := strings.TrimSpace(g.file(filepath.Join(g.common, name))); loose != "" {
		return loose
	}
	return g.storedRefs()[name]
}

func (g *gitRun) hasRef(name string) bool { return g.ref(name) != "" }

func (g *gitRun) setRef(name, value string) {
	g.SetFact("ref "+g.common+" "+name, value)
	made, _ := g.Fact("refs " + g.common)
	g.SetFact("refs "+g.common, made+" "+name)
}

// deref follows symbolic refs.
func (g *gitRun) deref(name string) string {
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
func (g *gitRun) refs() []string {
	made, _ := g.Fact("refs " + g.common)
	names := slices.AppendSeq(strings.Fields(made), maps.Keys(g.storedRefs()))
	_ = fs.WalkDir(os.DirFS(g.common), "refs", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool {
		value, changed := g.Fact("ref " + g.common + " " + name)
		return changed && value == ""
	})
}

// fullName finds a ref by a short name, in git's order. It returns "" for any other revision.
func (g *gitRun) fullName(short string) string {
	for _, name := range []string{short, "refs/" + short, "refs/tags/" + short, heads + short, remotes + short, remotes + short + "/HEAD"} {
		if strings.HasPrefix(name, "refs/") && g.hasRef(name) {
			return name
		}
	}
	return ""
}

// head is the current branch: "" when detached, and perhaps Unknown.
func (g *gitRun) head() string {
	if branch, switched := g.Fact("HEAD " + g.gitDir); switched {
		return branch
	}
	if !shell.Known(g.gitDir) {
		return shell.Unknown
	}
	if branch, ok := strings.CutPrefix(strings.TrimSpace(g.file(filepath.Join(g.gitDir, "HEAD"))), "ref: "+heads); branch == ".invalid" {
		return g.ask("branch", "--show-current")
	} else if ok {
		return branch
	}
	return ""
}

func (g *gitRun) setHead(branch string) {
	g.SetFact("previous "+g.gitDir, cmp.Or(g.head(), shell.Some))
	g.SetFact("HEAD "+g.gitDir, branch)
}

// branchName expands the names that git accepts for a branch: -, @{-1}, @ and HEAD.
func (g *gitRun) branchName(name string) string {
	switch {
	case name == "@" || name == "HEAD":
		return cmp.Or(g.head(), name)
	case name != "-" && !strings.HasPrefix(name, "@{-"):
		return name
	case name != "-" && name != "@{-1}":
		return shell.Unknown
	}
	if previous, switched := g.Fact("previous " + g.gitDir); switched {
		return previous
	}
	const entry = "\tcheckout: moving from "
	log := g.file(filepath.Join(g.gitDir, "logs", "HEAD"))
	if start := strings.LastIndex(log, entry); start >= 0 {
		previous, _, _ := strings.Cut(log[start+len(entry):], " ")
		return previous
	}
	return shell.Unknown
}

// upstream returns a branch's remote, and the branch there that it tracks.
func (g *gitRun) upstream(branch string) (remote, tracked string) {
	if !shell.Known(branch) {
		return shell.Unknown, shell.Unknown
	}
	return g.value("branch." + branch + ".remote"), strings.TrimPrefix(g.value("branch."+branch+".merge"), heads)
}

func (g *gitRun) setUpstream(branch, remote, tracked string) {
	g.setConfig("branch."+branch+".remote", remote)
	g.setConfig("branch."+branch+".merge", heads+tracked)
}

// query prints the answer of a verb that scripts use to find paths and names, and reports whether it is one.
func (g *gitRun) query(words []string) bool {
	switch g.verb {
	case "rev-parse":
		g.revParse(shell.ParseArgs(words, "git-path"))
	case "for-each-ref":
		g.list(words)
	case "config":
		g.config(shell.Syntax{Valued: "f t file type default blob comment", InOrder: len(words) > 0 && !shell.Listed("get set unset", words[0])}.Parse(words))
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
func (g *gitRun) list(words []string) {
	dir, args := g.Dir(), append([]string{g.verb}, words...)
	current, switched := g.Fact("HEAD " + g.gitDir)
	g.Print(func() string {
		lines := shell.Lines(g.askGit(dir, g.gitDir, g.workTree, args...))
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

func (g *gitRun) listWorktrees(args shell.Args) {
	if args.Has("porcelain") {
		g.list([]string{"list", "--porcelain"})
	} else {
		g.list([]string{"list"})
	}
}

func (g *gitRun) revParse(args shell.Args) {
	var lines []string
	status := shell.StatusOf(g.gitDir != "")
	for _, option := range args.Options {
		switch option.Name {
		case "show-toplevel":
			lines = append(lines, g.workTree)
		case "git-dir", "absolute-git-dir":
			lines = append(lines, g.gitDir)
		case "git-common-dir":
			lines = append(lines, g.common)
		case "git-path":
			lines = append(lines, filepath.Join(g.gitDir, option.Value))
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
	if !shell.Known(g.gitDir) {
		status = shell.Maybe
	}
	g.say(lines...)
	g.Exit(status)
}

// symbolicName is the full name of the ref that a revision names.
func (g *gitRun) symbolicName(revision string) string {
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
