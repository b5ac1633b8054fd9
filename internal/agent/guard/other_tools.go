package guard

import (
	"encoding/json"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/dsh-cordon/cordon/internal/agent/guard/gitcmd"
	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// The rules for tools that neither name a file nor run a command.

// judgeWorkingDir judges moving the session, a subagent or a terminal to a folder. A session that
// stood in another's worktree would be taken for its owner.
func (e *evaluation) judgeWorkingDir(dir string) {
	if dir == "" {
		return
	}
	for _, path := range e.readings(dir) {
		p := e.placeOf(path)
		if p.Repo == nil {
			continue
		}
		what := "working in " + path
		switch zone, tree := p.Locate(path); {
		case tree != nil && !paths.Same(tree.Root, p.own):
			e.deny(p, e.otherWorktree(p, tree, what, path))
		case zone == worktree.MainCheckout && p.confined() && !p.granted():
			e.deny(p, &denial{rule: "write-main", what: what,
				why:  "that is in the main checkout, and this session is bound to the worktree " + p.own,
				next: e.orGrant(p, "work in "+p.ownCopy(p.Main.Root, path)+" instead", "worktree_authorize_main")})
		}
	}
}

// judgeHostWorktree judges the host's own worktree tools, which move a session without its binding.
func (e *evaluation) judgeHostWorktree(args dsh.Arguments) {
	p := e.place()
	if p.Repo == nil {
		return
	}
	e.noteWrite(e.session.Dir)
	if p.confined() && e.tool != dsh.ExitWorktreeTool {
		e.deny(p, &denial{rule: "write-other-worktree", what: e.tool + ", which moves this session to another worktree",
			why: "this session is bound to the worktree " + p.own, next: "work in " + p.own + ", or call worktree_exit first"})
	}
	name := args.Text(dsh.WorktreeNameArgument)
	for i := range p.Worktrees {
		tree := &p.Worktrees[i]
		named := name != "" && (name == tree.Branch || name == filepath.Base(tree.Root) || paths.Same(name, tree.Root))
		if named && tree.Managed && !paths.Same(tree.Root, p.own) {
			e.deny(p, e.otherWorktree(p, tree, e.tool+" for "+tree.Root, tree.Root))
		}
	}
}

// judgePluginChange keeps the guard's own row and bundle as they are.
func (e *evaluation) judgePluginChange(args dsh.Arguments) {
	target := strings.ToLower(args.Text(dsh.PluginTargetArgument))
	for _, ours := range []string{"dsh-cordon", "worktree-guard", "worktree-tools", "isolation-pod"} {
		if strings.Contains(target, ours) {
			e.denyReconfiguring("a change to " + target + " through " + e.tool)
		}
	}
}

// isOwnTool reports a tool of the bundle, which checks its own arguments.
func isOwnTool(name string) bool { return strings.HasPrefix(name, "worktree_") || name == "dsh_test" }

// judgeUnknownTool takes each path in a bound session's arguments for one that the tool writes.
func (e *evaluation) judgeUnknownTool(use dsh.Use, arguments json.RawMessage) {
	if isOwnTool(e.tool) {
		e.effect = Effect{}
		return
	}
	e.noteWrite(e.session.Dir)
	e.judgeWorkingDir(use.Dir)
	p := e.place()
	if !p.confined() {
		return
	}
	var decoded any
	_ = json.Unmarshal(arguments, &decoded)
	names := map[string]bool{}
	e.collectPaths(p, "", decoded, names)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		for _, path := range e.readings(name) {
			if d := e.writeDenial(p, path); d != nil {
				d.what = e.tool + ", whose arguments name " + path
				d.why += "; the guard can't see what this tool does there"
				e.deny(p, d)
				return
			}
		}
	}
}

// collectPaths finds what may be a path in an argument: all of it under a key such as file_path, and
// otherwise each word that is absolute or climbs.
func (e *evaluation) collectPaths(p *place, key string, value any, names map[string]bool) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			e.collectPaths(p, key, item, names)
		}
	case map[string]any:
		for inner, item := range value {
			e.collectPaths(p, "", inner, names)
			e.collectPaths(p, strings.ToLower(inner), item, names)
		}
	case string:
		if isPathKey(key) && value != "" && !strings.Contains(value, "://") && !strings.Contains(value, "\n") {
			names[e.asPath(value)] = true
		}
		for _, word := range pathWords(p, value) {
			if word = e.asPath(word); filepath.IsAbs(word) || slices.Contains(strings.Split(filepath.ToSlash(word), "/"), "..") {
				names[word] = true
			}
		}
	}
}

func isPathKey(key string) bool {
	return slices.ContainsFunc(strings.Fields("path file filename dir directory folder cwd root"), func(end string) bool {
		return strings.HasSuffix(strings.TrimSuffix(key, "s"), end)
	})
}

// pathWords splits text at blanks and punctuation, but not inside the root of a checkout.
func pathWords(p *place, text string) []string {
	const kept = shell.Some
	for _, tree := range p.checkouts() {
		if strings.Contains(tree.Root, " ") {
			text = strings.ReplaceAll(text, tree.Root, strings.ReplaceAll(tree.Root, " ", kept))
		}
	}
	words := strings.FieldsFunc(text, func(char rune) bool {
		return unicode.IsSpace(char) || strings.ContainsRune("\"'`=,;()<>[]{}|&", char)
	})
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, kept, " ")
	}
	return words
}

// asPath undoes the spellings file:// and ~.
func (e *evaluation) asPath(word string) string {
	if rest, ok := strings.CutPrefix(word, "~/"); ok && e.env["HOME"] != "" {
		return ospath.Join(e.env["HOME"], rest)
	}
	if decoded, err := url.PathUnescape(word); err == nil && strings.HasPrefix(word, "file://") {
		word, _ = gitcmd.LocalPath(decoded)
	}
	return word
}
