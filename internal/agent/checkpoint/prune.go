package checkpoint

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"
)

// pruneEvery is how long a store that is within its size goes without a look at its age.
const pruneEvery = time.Hour

// usage travels in each record, so that a save need not measure the store.
type usage struct {
	Bytes  int64     `json:"bytes"`
	Pruned time.Time `json:"pruned"`
}

// prune deletes the oldest checkpoints until the rest are within the limits, and every object that none of
// them needs. It keeps the one that is about to be added, and one that is being restored.
func (s *Store) prune(adding Checkpoint) (usage, error) {
	all, unreadable, err := s.List()
	if err != nil {
		return usage{}, err
	}
	if at := slices.IndexFunc(unreadable, func(err error) bool { return errors.Is(err, errNewer) }); at >= 0 {
		return usage{}, unreadable[at] // What it needs is unknown.
	}
	entries, err := os.ReadDir(filepath.Join(s.dir, "objects"))
	if err != nil {
		return usage{}, err
	}
	unneeded := map[string]int64{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			unneeded[entry.Name()] = onDisk(info.Size())
		}
	}
	used := usage{Pruned: s.now().UTC()}
	kept := map[int]bool{}
	keep := func(saved Checkpoint, room int64) bool {
		names, size := []string{saved.History}, onDisk(1)
		if _, unread := unneeded[saved.State]; unread {
			if state, err := s.State(saved); err == nil {
				names = slices.Concat(names, state.objects(), []string{saved.State})
			}
		}
		slices.Sort(names)
		for _, name := range slices.Compact(slices.Clone(names)) {
			size += unneeded[name]
		}
		if room >= 0 && used.Bytes+size > room {
			return false
		}
		for _, name := range names {
			delete(unneeded, name)
		}
		used.Bytes += size
		kept[saved.ID] = true
		return true
	}
	keep(adding, -1)
	for _, saved := range all {
		if adding.Cause == BeforeRestore && adding.Command == strconv.Itoa(saved.ID) {
			keep(saved, -1)
		}
	}
	// A tenth is left free, or each save in a full store would have to prune.
	for _, saved := range all {
		if kept[saved.ID] {
			continue
		}
		if s.now().Sub(saved.At) > s.limits.age || len(kept) >= s.limits.count*9/10 || !keep(saved, s.limits.store*9/10) {
			break
		}
	}
	return used, s.deleteAllBut(kept, unneeded)
}

// deleteAllBut deletes the records first, so that none is ever left without its objects.
func (s *Store) deleteAllBut(kept map[int]bool, unneeded map[string]int64) error {
	ids, err := s.ids()
	for _, id := range ids {
		if !kept[id] {
			err = errors.Join(err, os.Remove(s.recordPath(id)))
		}
	}
	if err != nil {
		return err
	}
	for name := range unneeded {
		err = errors.Join(err, os.Remove(s.objectPath(name)))
	}
	return err
}

// Expire deletes the checkpoints that are past their age, which otherwise waits for the next one to be made.
func (s *Store) Expire(ctx context.Context) error {
	ids, err := s.ids()
	if len(ids) == 0 {
		return err
	}
	if oldest, err := s.Get(ids[0]); err != nil || s.now().Sub(oldest.At) <= s.limits.age {
		return nil
	}
	unlock, err := s.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	_, err = s.prune(Checkpoint{})
	return err
}
