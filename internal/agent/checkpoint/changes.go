package checkpoint

import (
	"context"
	"slices"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
)

// changes are what has become of a checkout since a snapshot.
type changes struct {
	// discarded files had unsaved work and are gone, or are as git has them. changed files are otherwise different.
	discarded, changed []Path
	// unstaged counts the paths that were staged and no longer are, without a commit.
	unstaged, stashes int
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
func (s *Store) since(ctx context.Context, repo *worktree.Repo, tree worktree.Checkout, before *Snapshot) (found changes) {
	c := s.checkout(tree)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	// If git fails, the checkout may be gone, and its saved files still show that.
	now, err := scanner{repo: repo}.ask(ctx, c)
	if err != nil {
		now = nil
	}
	found.compare(before, "", tree.Root, before.Content, now)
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
	}
	for _, file := range was.Files {
		stillUnsaved := unsaved[file.Path]
		delete(unsaved, file.Path)
		found, _ := disk.stamp(file.Path)
		untouched := found == before.stamps[disk.at(file.Path)] && found.settled(before.taken)
		switch {
		case file.Type == Folder || file.Kind == Internal || untouched || disk.holds(file):
		case found == stamp{} || file.Kind == Edited && !stillUnsaved:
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
