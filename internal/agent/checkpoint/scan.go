package checkpoint

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// operationFiles are where git keeps a merge, rebase, cherry-pick or revert that is under way.
var operationFiles = []Path{
	"MERGE_HEAD", "MERGE_MODE", "MERGE_MSG", "MERGE_AUTOSTASH", "SQUASH_MSG", "CHERRY_PICK_HEAD", "REVERT_HEAD", "REBASE_HEAD",
	"rebase-merge", "rebase-apply", "sequencer",
}

func isOperation(name Path) bool { return slices.ContainsFunc(operationFiles, name.within) }

// scan is one look at a checkout. It writes nothing, and needs no lock on the store.
type scan struct {
	*checkout
	started   time.Time
	git       git.Git
	status    status
	index     *index
	stashes   []Stash
	work      *selection
	operation *selection
	inner     map[Path]*scan
}

// scanner holds what the scans of a checkout and of the repositories in it share.
type scanner struct {
	repo   *worktree.Repo
	limits limits
	// cleans says that untracked files are about to go.
	cleans bool
}

// look scans a checkout, and chooses the files to save.
func (s scanner) look(ctx context.Context, c *checkout) (*scan, error) {
	found, err := s.ask(ctx, c)
	if err == nil {
		s.choose(found)
	}
	return found, err
}

// ask asks git about a checkout and the repositories in it.
func (s scanner) ask(ctx context.Context, c *checkout) (found *scan, err error) {
	found = &scan{checkout: c, started: time.Now(), work: newSelection(c.root), operation: newSelection(c.gitDir), inner: map[Path]*scan{}}
	if found.git, err = c.git(ctx); err != nil {
		return nil, err
	}
	var mutex sync.Mutex
	var innerScans errgroup.Group
	innerScans.SetLimit(4)
	askInner := func(dir Path) {
		if inner := c.innerAt(dir); inner != nil {
			innerScans.Go(func() error {
				innerFound, err := s.ask(ctx, inner)
				mutex.Lock()
				defer mutex.Unlock()
				if err != nil {
					found.work.leave(dir, Untracked, err.Error()) // Of git's commands here, only a clean would take it.
				} else {
					found.inner[dir] = innerFound
				}
				return nil
			})
		}
	}
	var beside errgroup.Group
	beside.Go(func() (err error) {
		if found.index, err = c.readIndex(ctx, found.git); err != nil {
			return err
		}
		for _, dir := range slices.Compact(slices.Clone(found.index.submodules)) {
			askInner(dir)
		}
		found.stashes, err = c.readStashes(ctx, found.git)
		return err
	})
	// In a home folder that holds dotfiles, all else that a person has is untracked.
	home, _ := os.UserHomeDir()
	found.status, err = readStatus(ctx, found.git, s.cleans || !ospath.Native.Same(c.root, home))
	err = cmp.Or(err, beside.Wait())
	for _, name := range found.status.untracked {
		if dir, nested := strings.CutSuffix(string(name), "/"); nested && err == nil {
			askInner(Path(dir))
		}
	}
	if _ = innerScans.Wait(); err == nil {
		found.dropUneditedLFS()
	}
	c.inner = map[Path]*checkout{}
	for dir, inner := range found.inner {
		c.inner[dir] = inner.checkout
	}
	return found, cmp.Or(ctx.Err(), err)
}

// choose spends the allowances, on what matters most first.
func (s *scanner) choose(found *scan) {
	work := found.work
	work.take(found.status.edited, Edited, &s.limits.work)
	work.takeSome(s.untracked(found), Untracked, &s.limits.work)
	work.take(found.index.unseen, Copied, &s.limits.work)
	s.chooseIgnored(found)
	for _, dir := range slices.Sorted(maps.Keys(found.inner)) {
		s.choose(found.inner[dir])
		// Without its .git, nothing of a repository that was deleted could be put back.
		names, unread := []Path{dir + "/.git"}, []Path(nil)
		if work.folder(names[0]).mode.IsDir() {
			names, unread = work.walk(names[0], s.limits.repository, func(dir Path) bool { return path.Base(string(dir)) == "worktree-guard" })
		}
		if len(unread) > 0 {
			work.leave(dir+"/.git", Ignored, "it holds too many files")
		} else {
			work.take(names, Internal, &s.limits.work)
		}
	}
	work.takeFolders()
	for _, name := range operationFiles {
		names := []Path{name}
		if found.operation.folder(name).mode.IsDir() {
			names, _ = found.operation.walk(name, s.limits.work.files, func(Path) bool { return false })
		} else if found.operation.folder(name) == (stamp{}) {
			continue
		}
		found.operation.take(names, Internal, &s.limits.work)
	}
}

// untracked drops the folders that a package manager can make again, and the checkouts that are saved by themselves.
func (s *scanner) untracked(found *scan) (names []Path) {
	installed := map[Path]bool{}
	for _, name := range found.status.untracked {
		if dir, nested := strings.CutSuffix(string(name), "/"); nested {
			if found.inner[Path(dir)] == nil && s.repo.CheckoutOf(found.at(Path(dir))) == nil {
				found.work.leave(Path(dir), Ignored, "it is a checkout of another repository")
			}
			continue
		}
		if before, _, below := strings.Cut(string(name), "node_modules/"); below {
			dir := Path(before + "node_modules")
			if _, known := installed[dir]; !known {
				installed[dir] = worktree.IsCache(found.at(dir))
			}
			if installed[dir] {
				continue
			}
		}
		names = append(names, name)
	}
	return names
}

func (s *scanner) chooseIgnored(found *scan) {
	var files, folders []Path
	for _, name := range found.status.ignored {
		if dir, isFolder := strings.CutSuffix(string(name), "/"); isFolder {
			folders = append(folders, Path(dir))
		} else {
			files = append(files, name)
		}
	}
	room := &s.limits.ignored
	found.work.takeSome(files, Ignored, room)
	skip := func(dir Path) bool {
		// Part of an installation would be worse than none.
		installed := path.Base(string(dir)) == "node_modules" || ospath.Exists(found.at(dir+"/pyvenv.cfg"))
		return installed || dir.within(worktree.SandboxDir) || s.repo.CheckoutOf(found.at(dir)) != nil || worktree.IsCache(found.at(dir))
	}
	for _, dir := range folders {
		names, unread := found.work.walk(dir, min(s.limits.folder, room.files), skip)
		if len(unread) > 0 {
			found.work.leave(dir, Ignored, "it holds too many files")
		}
		room.files = max(room.files-len(names), 0)
		found.work.take(names, Ignored, room)
	}
}

// store copies what the scan chose. The caller holds the lock.
func (found *scan) store(ctx context.Context, store *Store) (state *State, err error) {
	state = &State{Head: found.status.head, Branch: found.status.branch, Staged: found.status.staged, Stashes: found.stashes}
	if found.index.data != nil {
		if found.index.object, err = store.putBytes(found.index.data); err != nil {
			return nil, err
		}
		found.index.data = nil
	}
	state.Index, state.IDSize = found.index.object, found.index.idSize
	learnt := make(map[string]knownFile, len(found.files))
	if state.Files, err = found.work.store(ctx, store, found.started, found.files, learnt); err != nil {
		return nil, err
	}
	if state.Operation, err = found.operation.store(ctx, store, found.started, found.files, learnt); err != nil {
		return nil, err
	}
	found.files = learnt
	state.LeftOut = slices.Clone(found.work.leftOut)
	for _, each := range []struct {
		name      Path
		revisions []string
		pack      *remembered[string, string]
	}{{".git/index", found.status.blobs, &found.stagedPack}, {".git/refs/stash", found.stashRevisions(state), &found.stashPack}} {
		if len(each.revisions) == 0 {
			each.pack.known = false
			continue
		}
		revisions := strings.Join(each.revisions, "\n")
		pack, err := each.pack.get(revisions, func() (string, error) { return store.pack(ctx, found.git, revisions) })
		switch {
		case errors.As(err, new(storeError)) || ctx.Err() != nil:
			return nil, cmp.Or(err, ctx.Err())
		case err != nil:
			state.LeftOut = append(state.LeftOut, Omission{Path: each.name, Kind: Internal, Why: err.Error()})
		default:
			state.Packs = append(state.Packs, pack)
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(found.inner)) {
		inner, err := found.inner[dir].store(ctx, store)
		if err != nil {
			return nil, err
		}
		state.Inner = append(state.Inner, Inner{dir, inner})
	}
	slices.SortStableFunc(state.LeftOut, func(a, b Omission) int { return cmp.Compare(a.Path, b.Path) })
	return state, nil
}

// stashRevisions select the stashes, also one that a merge or rebase made, without the commits that they were made on.
func (found *scan) stashRevisions(state *State) (revisions []string) {
	for _, stash := range state.Stashes {
		revisions = append(revisions, stash.Commit, "^"+stash.Commit+"^")
	}
	for _, file := range state.Operation {
		if strings.HasSuffix(strings.ToLower(string(file.Path)), "autostash") {
			data, _ := worktree.ReadRegular(filepath.Join(found.gitDir, string(file.Path)), 128)
			if id := strings.TrimSpace(string(data)); worktree.IsObjectID(id) {
				revisions = append(revisions, id, "^"+id+"^")
			}
		}
	}
	return revisions
}
