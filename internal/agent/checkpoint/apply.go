package checkpoint

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// writeFiles carries steps out below root, and reports each that fails. It deletes nothing that kept doesn't list.
func (p *plan) writeFiles(ctx context.Context, root string, steps []step, kept map[Path]bool, report func(step, error)) {
	writer := writer{tree: newTree(root), kept: kept}
	for _, back := range steps {
		if back.Type == Absent {
			report(back, writer.remove(back.Path))
		}
	}
	for _, back := range steps {
		if back.Type != Absent {
			report(back, writer.write(back, func(out io.Writer) error { return p.content(ctx, out, back) }))
		}
	}
	// Last and from the inside out, since a folder may be read-only.
	for _, back := range slices.Backward(steps) {
		if back.Type == Folder && writer.folder(back.Path).mode.IsDir() {
			if err := os.Chmod(writer.at(back.Path), back.Perm); err != nil {
				report(back, err)
			}
		}
	}
}

type writer struct {
	*tree
	kept map[Path]bool
}

// remove deletes a file, and the folders that this leaves empty. A folder in its place holds newer work, and stays.
func (w writer) remove(name Path) error {
	found, err := w.stamp(name)
	if err != nil || found == (stamp{}) || found.mode.IsDir() {
		return err
	}
	if err := w.clear(name); err != nil {
		return err
	}
	for dir := name.parent(); dir != "." && os.Remove(w.at(dir)) == nil; dir = dir.parent() {
		delete(w.folders, dir)
	}
	return nil
}

// clear deletes what is at a path.
func (w writer) clear(name Path) error {
	found := stampAt(w.at(name))
	if found == (stamp{}) {
		return nil
	}
	if found.mode.IsDir() {
		entries, _ := os.ReadDir(w.at(name)) // Removing it then fails.
		for _, entry := range entries {
			if err := w.clear(name + "/" + Path(entry.Name())); err != nil {
				return err
			}
		}
	} else if !w.kept[name] {
		return say.Errorf("%s is in the way, and could not be saved first", name)
	}
	delete(w.folders, name)
	return os.Remove(w.at(name))
}

func (w writer) makeFolder(dir Path) error {
	if dir == "." || w.folder(dir).mode.IsDir() {
		return nil
	}
	if err := w.makeFolder(dir.parent()); err != nil {
		return err
	}
	if delete(w.folders, dir); w.folder(dir).mode.IsDir() {
		return nil
	}
	if err := w.clear(dir); err != nil {
		return err
	}
	delete(w.folders, dir)
	return os.Mkdir(w.at(dir), 0o777)
}

func (w writer) write(file step, content func(io.Writer) error) error {
	if file.Type == Folder {
		return w.makeFolder(file.Path)
	}
	if err := w.makeFolder(file.Path.parent()); err != nil {
		return err
	}
	name := w.at(file.Path)
	if found := stampAt(name); found.mode.IsDir() || found != (stamp{}) && !w.kept[file.Path] {
		if err := w.clear(file.Path); err != nil {
			return err
		}
	}
	draft := filepath.Join(filepath.Dir(name), ".cordon-"+rand.Text())
	if file.umasked {
		return fstree.WriteWhole(name, draft, file.Perm|0o666, func(out *os.File) error { return content(out) })
	}
	if file.Type == Regular {
		return fstree.WriteWhole(name, draft, 0o600, func(out *os.File) error { return errors.Join(content(out), out.Chmod(file.Perm)) })
	}
	var target strings.Builder
	if err := content(&target); err != nil {
		return err
	}
	if err := os.Symlink(target.String(), draft); err != nil {
		// On Windows that takes Developer Mode, and the link may have been a junction, which doesn't.
		if info, _ := os.Stat(target.String()); !filepath.IsAbs(target.String()) || info != nil && !info.IsDir() ||
			fstree.LinkFolder(target.String(), draft) != nil {
			return err
		}
	}
	defer os.Remove(draft)
	return os.Rename(draft, name)
}

// writeIndex stages what was staged. It also enters anew each file that was written, since git takes one whose size
// differs from the recorded for changed without a look.
func (p *plan) writeIndex(ctx context.Context) error {
	entries := map[Path][]tracked{}
	for _, back := range p.steps {
		if now := p.haveIndex[back.Path]; now != nil && now[0].flags&intentToAdd == 0 {
			entries[back.Path] = now
		}
	}
	for _, name := range p.index {
		entries[name] = p.wantIndex[name]
	}
	if len(entries) == 0 {
		return nil
	}
	var dropped, added strings.Builder
	flagged := map[uint32]string{}
	disk := newTree(p.scan.root)
	for name, stages := range entries {
		fmt.Fprintf(&dropped, "0 %s\t%s\x00", strings.Repeat("0", 2*p.have.IDSize), name)
		for _, entry := range stages {
			if entry.flags&intentToAdd == 0 {
				fmt.Fprintf(&added, "%o %s %d\t%s\x00", entry.mode, entry.id, entry.stage(), name)
			} else if disk.folder(name) == (stamp{}) {
				continue
			}
			for _, flag := range []uint32{intentToAdd, assumeUnchanged, skipWorktree} {
				if entry.flags&flag != 0 {
					flagged[flag] += string(name) + "\x00"
				}
			}
		}
	}
	g := p.scan.git
	g.Env = append([]string{"GIT_LITERAL_PATHSPECS=1"}, g.Env...)
	for _, each := range []struct {
		input string
		args  []string
	}{
		{dropped.String() + added.String(), []string{"update-index", "-z", "--index-info"}},
		{flagged[intentToAdd], []string{"add", "--intent-to-add", "--force", "--pathspec-from-file=-", "--pathspec-file-nul"}},
		{flagged[assumeUnchanged], []string{"update-index", "-z", "--assume-unchanged", "--stdin"}},
		{flagged[skipWorktree], []string{"update-index", "-z", "--skip-worktree", "--stdin"}},
	} {
		if each.input != "" {
			if _, err := g.With(each.input).Run(ctx, each.args...); err != nil {
				return err
			}
		}
	}
	// It ends with 1 for the files that are edited.
	if _, err := g.Run(ctx, "update-index", "-q", "--unmerged", "--ignore-submodules", "--refresh"); git.Code(err) != 1 {
		return err
	}
	return nil
}

func (p *plan) writeHead(ctx context.Context) (err error) {
	const why = "cordon wt restore"
	g := p.scan.git
	if p.want.Branch == "" {
		_, err = g.Run(ctx, "update-ref", "-m", why, "--no-deref", "HEAD", p.want.Head)
		return err
	}
	ref := "refs/heads/" + string(p.want.Branch)
	if tip, _ := g.Commit(ctx, ref); tip != p.want.Head {
		// The empty old value refuses a branch that exists.
		if _, err := g.Run(ctx, "update-ref", "-m", why, ref, p.want.Head, ""); err != nil {
			return err
		}
	}
	_, err = g.Run(ctx, "symbolic-ref", "-m", why, "HEAD", ref)
	return err
}

// writeStashes makes the stash list p.stashes. Git can only add to the top, so it is rebuilt if an older entry is back.
func (p *plan) writeStashes(ctx context.Context) error {
	g := p.scan.git
	var problems []error
	stashes := slices.DeleteFunc(slices.Clone(p.stashes), func(stash Stash) bool {
		_, err := g.Run(ctx, "rev-list", "--quiet", "--objects", stash.Commit, "--not", "--all")
		if err != nil {
			problems = append(problems, say.Errorf("git no longer has the commit that the stash %q was made on", stash.Message))
		}
		return err != nil
	})
	// An expired reflog leaves the ref, and setting a ref to what it is would make no entry.
	top, _ := g.Commit(ctx, "refs/stash")
	stale := len(p.have.Stashes) == 0 && len(stashes) > 0 && stashes[0].Commit == top
	if have := p.have.Stashes; !stale && len(have) <= len(stashes) && slices.Equal(stashes[:len(have)], have) {
		stashes = stashes[len(have):]
	} else if _, err := g.Run(ctx, "update-ref", "-d", "refs/stash"); err != nil {
		return err
	}
	// Once the list is down, it must be put up again whole.
	ctx = context.WithoutCancel(ctx)
	for _, stash := range stashes {
		by := g
		by.Env = slices.Concat(g.Env, []string{
			"GIT_COMMITTER_NAME=" + stash.Name, "GIT_COMMITTER_EMAIL=" + stash.Email, "GIT_COMMITTER_DATE=@" + stash.Date,
		})
		args := []string{"update-ref", "--create-reflog", "refs/stash", stash.Commit}
		if stash.Message != "" {
			args = append(args, "-m", stash.Message)
		}
		_, err := by.Run(ctx, args...)
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// operationSteps replace the merge or rebase that is under way with the one that was.
func (p *plan) operationSteps() (steps []step) {
	if !p.whole || !p.sameHead || slices.Equal(p.want.Operation, p.have.Operation) {
		return nil
	}
	for _, file := range p.have.Operation {
		steps = append(steps, step{File: File{Path: file.Path, Type: Absent}})
	}
	for _, file := range p.want.Operation {
		steps = append(steps, step{File: file})
	}
	return steps
}
