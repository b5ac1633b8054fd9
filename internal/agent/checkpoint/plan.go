package checkpoint

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/git"
)

// step puts one path back. Its content is the file's object, or else what git holds for the entry.
type step struct {
	File
	entry *tracked
	// umasked says that the umask decides on its permissions, as it does for git.
	umasked bool
}

// plan is what a restore changes in one repository: the checkout's own, or one inside it.
type plan struct {
	store  *Store
	scan   *scan
	prefix Path
	// want is what was saved, and have what is there now.
	want, have           *State
	wantIndex, haveIndex map[Path][]tracked
	// whole says that all of it was asked for. Otherwise paths are, relative to it.
	whole bool
	paths []Path
	// committed are the files that commits have changed since. A restore does not take those back.
	committed map[Path]bool
	blobs     *blobs

	steps          []step
	index          []Path
	stashes        []Stash
	missingStashes int
	// gone are the repositories that were inside it and are not now.
	gone []Inner
	// movesHead says that HEAD goes back, and sameHead that it ends where it was.
	movesHead, sameHead bool
}

func (p *plan) asked(name Path) bool {
	return p.whole || slices.ContainsFunc(p.paths, name.within)
}

func (p *plan) make(ctx context.Context) (err error) {
	if p.wantIndex, err = p.store.entries(p.want.Index, p.want.IDSize); err != nil {
		return err
	}
	if p.haveIndex, err = p.store.entries(p.have.Index, p.have.IDSize); err != nil {
		return err
	}
	if p.whole {
		if err := p.planHead(ctx); err != nil {
			return err
		}
	}
	p.planFiles(ctx)
	p.planIndex()
	return nil
}

// planHead puts HEAD back where that moves no branch.
func (p *plan) planHead(ctx context.Context) error {
	g, want, have := p.scan.git, p.want, p.have
	if p.sameHead = want.Head == have.Head && want.Branch == have.Branch; p.sameHead {
		return nil
	}
	if want.Branch == have.Branch && want.Branch != "" && have.Head != "" {
		return p.findCommitted(ctx)
	}
	if id, _ := g.Commit(ctx, want.Head); id != want.Head {
		return nil
	}
	if want.Branch != "" {
		ref := "refs/heads/" + string(want.Branch)
		tip, err := g.Commit(ctx, ref)
		if err != nil || tip != "" && tip != want.Head {
			return err
		}
		if user, err := g.Run(ctx, "for-each-ref", "--format=%(worktreepath)", ref); err != nil || user != "" {
			return err
		}
	}
	p.movesHead, p.sameHead = true, true
	return nil
}

// findCommitted lists what the branch has gained, if it has only gone forward.
func (p *plan) findCommitted(ctx context.Context) error {
	g := p.scan.git
	args := []string{"ls-tree", "-z", "-r", "--name-only", p.have.Head}
	if p.want.Head != "" {
		if forward, err := g.Holds(ctx, "merge-base", "--is-ancestor", p.want.Head, p.have.Head); !forward || git.Code(err) > 1 {
			return nil
		}
		args = []string{"diff-tree", "-z", "-r", "--name-only", "--no-renames", p.want.Head, p.have.Head}
	}
	names, err := g.List(ctx, args...)
	p.committed = map[Path]bool{}
	for _, name := range names {
		p.committed[Path(name)] = true
	}
	return err
}

func (p *plan) planFiles(ctx context.Context) {
	disk := newTree(p.scan.root)
	saved := map[Path]bool{}
	for _, file := range p.want.Files {
		saved[file.Path] = true
		// A repository that is still there has moved on, and its own files are not to be wound back.
		if dir, _, inside := strings.Cut("/"+string(file.Path)+"/", "/.git/"); inside {
			if dir == "" || disk.folder(Path(dir[1:]+"/.git")) != (stamp{}) {
				continue
			}
		}
		if p.asked(file.Path) && !disk.holds(file) {
			p.steps = append(p.steps, step{File: file})
		}
	}
	changed := map[Path]bool{}
	for _, file := range p.have.Files {
		changed[file.Path] = true
	}
	for _, left := range p.have.LeftOut {
		changed[left.Path] = true
	}
	leftOut := func(name Path) bool {
		return slices.ContainsFunc(p.want.LeftOut, func(left Omission) bool {
			return left.Path == name || left.Kind != Edited && name.within(left.Path) && p.wantIndex[name] == nil
		})
	}
	for name, entries := range p.wantIndex {
		entry, now := entries[0], p.haveIndex[name]
		if saved[name] || !entry.checkedOut() || p.committed[name] || !p.asked(name) {
			continue
		}
		// With other line ends a file can look unchanged to git. Its size then shows it.
		asItWas := !changed[name] && len(now) == 1 && now[0].sameAs(entry) && (now[0].size == entry.size || now[0].size == 0 || entry.size == 0)
		if asItWas && (entry.flags&assumeUnchanged == 0 || disk.folder(name) != stamp{}) || leftOut(name) {
			continue
		}
		if back := p.fromGit(disk, name, entry); !p.onDisk(ctx, disk, back) {
			p.steps = append(p.steps, back)
		}
	}
	// What came with another commit goes. What was made since stays.
	for name, entries := range p.haveIndex {
		if p.wantIndex[name] == nil && entries[0].checkedOut() && !saved[name] && !changed[name] && !p.committed[name] &&
			p.whole && !leftOut(name) {
			p.steps = append(p.steps, step{File: File{Path: name, Kind: Copied, Type: Absent}})
		}
	}
	slices.SortFunc(p.steps, func(a, b step) int { return strings.Compare(string(a.Path), string(b.Path)) })
}

// fromGit is the step for a file that was as in the index. Git knows only whether it could be run; a file that is
// still there keeps its other permissions.
func (p *plan) fromGit(disk *tree, name Path, entry tracked) step {
	back := step{File{Path: name, Kind: Copied, Type: Regular, Perm: fs.FileMode(entry.mode).Perm()}, &entry, false}
	found, _ := disk.stamp(name)
	if entry.mode == modeLink {
		back.Type, back.Perm = Link, 0
	} else if typeOf(found) == Regular && found.mode&0o700 == back.Perm&0o700 {
		back.Perm = found.mode.Perm()
	} else {
		back.umasked = true
	}
	return back
}

func (p *plan) onDisk(ctx context.Context, disk *tree, back step) bool {
	found, _ := disk.stamp(back.Path)
	if typeOf(found) != back.Type || back.entry.size != 0 && back.entry.size != uint32(found.size) {
		return false
	}
	hash := sha256.New()
	if p.content(ctx, hash, back) != nil {
		return false
	}
	back.Size, back.Object = found.size, hex.EncodeToString(hash.Sum(nil))
	return disk.holds(back.File)
}

func (p *plan) content(ctx context.Context, out io.Writer, back step) error {
	if back.entry != nil {
		return p.blobs.write(ctx, out, back.Path, *back.entry)
	}
	return p.store.copyObject(out, back.Object)
}

func (p *plan) planIndex() {
	staged := map[Path]bool{}
	for _, name := range p.want.Staged {
		staged[name] = true
	}
	differing := map[Path]bool{}
	for _, index := range []map[Path][]tracked{p.wantIndex, p.haveIndex} {
		for name := range index {
			if !slices.EqualFunc(p.wantIndex[name], p.haveIndex[name], tracked.sameAs) && (staged[name] || !p.committed[name]) && p.asked(name) {
				differing[name] = true
			}
		}
	}
	p.index = slices.Sorted(maps.Keys(differing))
}

// planStashes adds the entries that are gone, in their old order, and drops none.
func (p *plan) planStashes() {
	in := func(list []Stash) func(Stash) bool {
		return func(stash Stash) bool {
			return slices.ContainsFunc(list, func(other Stash) bool { return other.Commit == stash.Commit })
		}
	}
	p.missingStashes = len(slices.DeleteFunc(slices.Clone(p.want.Stashes), in(p.have.Stashes)))
	p.stashes = slices.Concat(p.want.Stashes, slices.DeleteFunc(slices.Clone(p.have.Stashes), in(p.want.Stashes)))
}

// displaced lists all that the steps write over or remove: their own paths, a file where they need a folder,
// and what is in a folder where they need a file.
func (p *plan) displaced() (names []Path) {
	disk := newTree(p.scan.root)
	for _, back := range p.steps {
		names = append(names, back.Path)
		if back.Type == Absent {
			continue
		}
		for dir := back.Path.parent(); dir != "."; dir = dir.parent() {
			if found := disk.folder(dir); found != (stamp{}) && !found.mode.IsDir() {
				names = append(names, dir)
			}
		}
		if back.Type != Folder && disk.folder(back.Path).mode.IsDir() {
			inside, _ := disk.walk(back.Path, math.MaxInt32, func(Path) bool { return false })
			names = append(names, inside...)
		}
	}
	return names
}
