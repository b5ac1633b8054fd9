package guard

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

const paths = ospath.Native

// confined reports that the session may not write the main checkout without permission.
func (p *place) confined() bool { return p.binding != nil && !paths.Same(p.own, p.Main.Root) }

// ownCopy is where a path of another checkout lies in the session's own.
func (p *place) ownCopy(root, path string) string {
	rel, err := filepath.Rel(root, path)
	if err != nil || paths.Same(root, p.Main.Root) && paths.Within(p.Parent(), path) {
		return p.own
	}
	return filepath.Join(p.own, rel)
}

// writeDenial applies the rules for writing one resolved path.
func (e *evaluation) writeDenial(p *place, path string) *denial {
	what := "a write to " + path
	if paths.Within(e.standInDir, path) || paths.Within(e.Reserved, path) {
		return &denial{rule: "write-guard", what: what, why: "the guard's stand-in for git is there",
			next: "leave it alone, and tell the user if it is in the way"}
	}
	if p.Repo == nil {
		return nil
	}
	switch zone, tree := p.Locate(path); zone {
	case worktree.GuardState:
		return &denial{rule: "write-guard", what: what, why: "only the guard writes its bindings, grants and audit log",
			next: "call worktree_status to see the state, and the other worktree_* tools to change it"}
	case worktree.GuardConfig:
		return &denial{rule: "write-guard", what: what, why: "the guard's configuration is the user's to edit",
			next: "tell the user which change you need"}
	case worktree.GitFiles:
		return &denial{rule: "write-git-dir", what: what, why: "git's own files are shared by every checkout, and only git may change them",
			next: "use the git command for it, such as `git config`; if there is none, ask the user"}
	case worktree.LinkedWorktree:
		if !paths.Same(tree.Root, p.own) && !e.addedByCommand(tree) {
			return e.otherWorktree(p, tree, what, path)
		}
	case worktree.MainCheckout:
		if p.confined() && !p.Whitelisted(path) && !p.granted() && !p.Allowed(path, e.now()) {
			return &denial{rule: "write-main", what: what,
				why:  "that is in the main checkout, and this session is bound to the worktree " + p.own,
				next: e.orGrant(p, "write to "+p.ownCopy(p.Main.Root, path)+" instead", "worktree_allow")}
		}
	}
	return nil
}

func (e *evaluation) otherWorktree(p *place, tree *worktree.Checkout, what, path string) *denial {
	d := &denial{rule: "write-other-worktree", what: what, why: "the worktree " + tree.Root + " is not this session's",
		next: "make the change in " + p.ownCopy(tree.Root, path) + " instead"}
	if p.binding == nil && tree.Managed {
		d.next = fmt.Sprintf("if that worktree's task is yours, call worktree_enter with the path %s first", tree.Root)
	}
	return d
}

// landmarks are the places at or below dir that a change to all of it would reach.
func (e *evaluation) landmarks(p *place, dir string) []string {
	found := []string{e.standInDir}
	if p.Repo != nil {
		found = append(found, slices.DeleteFunc(p.WorktreesIn(dir), func(root string) bool { return paths.Same(root, p.own) })...)
		found = append(found, p.Main.Root, p.Common, p.ConfigPath(), p.realConfig())
		found = append(found, filepath.Join(p.Home(), ".git"), filepath.Join(p.own, ".git"))
	}
	return slices.DeleteFunc(found, func(landmark string) bool { return landmark == "" || !paths.Within(dir, landmark) })
}

// treeDenial applies the rules for changing everything below a path.
func (e *evaluation) treeDenial(p *place, w shell.Write) *denial {
	for _, landmark := range e.landmarks(p, w.Path) {
		if !ospath.Exists(landmark) || w.ModeOnly && p.confined() && paths.Within(p.own, landmark) {
			continue
		}
		if d := e.writeDenial(p, landmark); d != nil {
			d.what = fmt.Sprintf("a change to all of %s, which holds %s", w.Path, landmark)
			if p.Repo == nil {
				return d
			}
			if tree := p.WorktreeAt(landmark); tree != nil && tree.Managed && !w.ModeOnly {
				d.next = "name only what you mean to change; to remove the worktree, call worktree_remove, which loses no work"
			} else {
				d.next = "name only the files and folders that you mean to change"
			}
			return d
		}
	}
	return nil
}

// fenced reports that the host's sandbox stops any write of this call that the guard would.
func (e *evaluation) fenced() bool {
	p := e.place()
	if p.Repo == nil {
		return true
	}
	if e.escaped || !e.session.Fenced() {
		return false
	}
	return e.session.Sandbox == "read-only" || p.WorktreeAt(e.session.Writable()) != nil && !p.InTemp()
}

// Write judges a change that a command would make.
func (e *evaluation) Write(w shell.Write) {
	if e.origin = w.Origin; e.denial != nil {
		return
	}
	if w.Removes {
		e.noteDiscard(e.workAt(w.Path))
	}
	if known, rest, partly := strings.Cut(w.Path, shell.Unknown); partly {
		cut := strings.LastIndexByte(known, filepath.Separator)
		if cut < 0 || e.mayReachLandmark(known[:cut+1], w.Path[cut+1:]) || strings.Contains(filepath.ToSlash(rest), "/..") {
			if !e.fenced() {
				e.denyUnknown("a write", "path")
			}
		}
		if cut < 0 {
			return
		}
		w.Path = known + shell.Some + strings.ReplaceAll(rest, shell.Unknown, shell.Some)
	}
	if paths != ospath.Linux {
		w.Path = ospath.ResolveParent(w.Path, w.Path) // for short names
	}
	e.noteWrite(w.Path)
	p := e.placeOf(w.Path)
	if w.ModeOnly && p.confined() && paths.Same(w.Path, filepath.Join(p.own, ".git")) {
		return
	}
	if w.Tree {
		e.deny(p, e.treeDenial(p, w))
	}
	if !e.inOpenFolder(p, w.Path) {
		e.deny(p, e.writeDenial(p, w.Path))
	}
}

// folder is the verdict on a folder's files, so that a command which writes thousands is judged once.
type folder struct {
	open    bool     // its ordinary files may be written
	special []string // the names in it that lead to landmarks
}

func (e *evaluation) folder(p *place, dir string) folder {
	found, seen := e.folders[dir]
	if !seen {
		anyFile := filepath.Join(dir, shell.Some)
		// The whitelist goes by name, so it opens no folder.
		found.open = e.writeDenial(p, anyFile) == nil && (p.Repo == nil || !p.Whitelisted(anyFile))
		for _, landmark := range e.landmarks(p, dir) {
			if rel, _ := paths.Rel(dir, landmark); rel != "." {
				step, _, _ := strings.Cut(rel, "/")
				found.special = append(found.special, step)
			}
		}
		e.folders[dir] = found
	}
	return found
}

func (e *evaluation) inOpenFolder(p *place, path string) bool {
	parent := e.folder(p, filepath.Dir(path))
	return e.repo() != nil && parent.open && !slices.Contains(parent.special, paths.Key(filepath.Base(path)))
}

// mayReachLandmark reports whether a partly unknown path below dir could lead to one.
func (e *evaluation) mayReachLandmark(dir, rest string) bool {
	name, _, _ := strings.Cut(filepath.ToSlash(rest), "/")
	special := e.folder(e.placeOf(dir), filepath.Clean(dir)).special
	return slices.ContainsFunc(special, func(step string) bool { return shell.MayEqual(paths.Fold(name), step) })
}

// Plain reports that the session may write everything below dir.
func (e *evaluation) Plain(dir string) bool {
	found := e.folder(e.placeOf(dir), dir)
	return found.open && len(found.special) == 0
}

// read judges a bound session's look at a resolved path. A search also sees all that is below it.
func (e *evaluation) read(path string, search bool) {
	p := e.place()
	// A glob may name many thousands of files, and a worktree's are told without a look at the disk.
	if !p.confined() || e.origin.Script != "" || p.WorktreeAt(path) != nil {
		return
	}
	zone, _ := p.Locate(path)
	if search && zone == worktree.Outside && p.Main.Root != "" && paths.Within(path, p.Main.Root) {
		zone, path = worktree.MainCheckout, p.Main.Root
	}
	if zone != worktree.MainCheckout && zone != worktree.GuardConfig {
		return
	}
	for _, shared := range p.Config.SymlinkDirs {
		if paths.Within(filepath.Join(p.Main.Root, shared), path) {
			return
		}
	}
	// What may be written may be read, as an edit needs a read first.
	if p.Config.StrictReads && e.writeDenial(p, path) != nil {
		e.deny(p, &denial{rule: "read-main", kind: "deny_read", what: "a read of " + path,
			why:  "that is in the main checkout, this session is bound to a worktree, and the read policy is strict",
			next: "read " + p.ownCopy(p.Main.Root, path) + " instead"})
	} else if len(e.notes) == 0 {
		e.notes = append(e.notes, fmt.Sprintf("%s is in the main checkout, not in this session's worktree, and may differ. "+
			"Your copy is %s.",
			plain(path), plain(p.ownCopy(p.Main.Root, path))))
		e.record(p, "read_origin_mark", worktree.Details{"path": path})
	}
}
