package checkpoint

import (
	"context"
	"slices"
)

// changes are what has become of a checkout since a snapshot.
type changes struct {
	// discarded files had unsaved work and are gone, or are as git has them. changed files are otherwise different.
	discarded, changed []Path
	// byDiscard says that the command was one that discards, and so did no other kind of change to unsaved work.
	byDiscard bool
	// unstaged counts the paths that were staged and no longer are, without a commit.
	unstaged, stashes int
	// stashed says that there is a new stash, which may hold what seems discarded.
	stashed bool
}

func (c changes) lost() bool { return len(c.discarded)+c.unstaged+c.stashes > 0 }

// untouched tells, without git, whether the saved files and the index are as they were. It does not see a
// change to a file that had none.
func (saved *Snapshot) untouched() bool {
	for name, before := range saved.stamps {
		if stampAt(name) != before {
			return false
		}
	}
	return true
}

// since compares a checkout with its snapshot.
func (s *Store) since(ctx context.Context, target target, before *Snapshot) changes {
	found := changes{byDiscard: target.discarded}
	c := s.checkout(target.Checkout)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	// If git fails, the checkout may be gone, and its saved files still show that.
	now, err := scanner{repo: target.repo}.ask(ctx, c)
	if err != nil {
		now = nil
	}
	found.compare(before, "", target.Root, before.Content, now)
	return found
}

func (c *changes) compare(before *Snapshot, prefix Path, root string, was *State, now *scan) {
	disk := newTree(root)
	unsaved := map[Path]bool{}
	if now != nil {
		for _, name := range slices.Concat(now.status.edited, now.status.untracked) {
			unsaved[name] = name[len(name)-1] != '/'
		}
		if now.status.head == was.Head {
			c.unstaged += countMissing(was.Staged, now.status.staged)
		}
		c.stashes += countMissing(was.Stashes, now.stashes)
		c.stashed = c.stashed || countMissing(now.stashes, was.Stashes) > 0
	}
	for _, file := range was.Files {
		stillUnsaved := unsaved[file.Path]
		delete(unsaved, file.Path)
		found, _ := disk.stamp(file.Path)
		untouched := found == before.stamps[disk.at(file.Path)] && found.settled(before.taken)
		switch {
		case file.Type == Folder || file.Kind == Internal || untouched || disk.holds(file):
		case found == stamp{} || file.Kind == Edited && (!stillUnsaved || c.byDiscard):
			c.discarded = append(c.discarded, prefix+file.Path)
		default:
			c.changed = append(c.changed, prefix+file.Path)
		}
	}
	for name, isFile := range unsaved {
		// One that was left out, or that git only now takes a look at, was like this before.
		if found, _ := disk.stamp(name); isFile && (found == stamp{} || !found.settled(before.taken)) {
			c.changed = append(c.changed, prefix+name)
		}
	}
	slices.Sort(c.changed)
	for _, inner := range was.Inner {
		var there *scan
		if now != nil {
			there = now.inner[inner.Path]
		}
		c.compare(before, prefix+inner.Path+"/", disk.at(inner.Path), inner.State, there)
	}
}

func countMissing[T comparable](before, after []T) (missing int) {
	kept := make(map[T]bool, len(after))
	for _, each := range after {
		kept[each] = true
	}
	for _, each := range before {
		if !kept[each] {
			missing++
		}
	}
	return missing
}
