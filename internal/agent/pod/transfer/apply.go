package transfer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Journal stores an export's progress. Both calls return only once it is on disk.
type Journal interface {
	// Advance records a state on the way.
	Advance(State) error
	// Finish records a final state, with the plan's notes and the reason for a roll-back.
	Finish(state State, plan *Plan, cause error) error
}

// Export carries out one plan. The caller keeps two processes from working on it at once.
//
// Every file is first written under a temporary name beside its destination, and every file to be
// replaced is backed up. Only when all of that is on disk does the journal say Placing. From then on a
// missing temporary file means that its rename has happened, so any process can go on or go back.
type Export struct {
	*Plan
	ID      string // part of the temporary names
	Backups string // a folder for this export alone
	Journal Journal
	// SourceTaken is set once the pod's folder is no longer its task's. An undo then puts nothing there.
	SourceTaken bool
	// SourceCleaned is set if the task's files were cleaned up. An undo then puts them back, as it does for a move.
	SourceCleaned bool
}

// Apply carries out the plan, or leaves the target as it was and says why.
func (e *Export) Apply(ctx context.Context) error {
	if err := e.each(ctx, e.glance); err != nil {
		return errors.Join(err, os.RemoveAll(e.Backups), e.Journal.Finish(RolledBack, e.Plan, err))
	}
	if err := e.advance(Staging); err != nil {
		return err
	}
	flush := newFlusher(len(e.Entries))
	err := e.each(ctx, func(w *worker, i int) error { return e.stage(w, i, flush) })
	if err == nil {
		err = flush.flush()
	}
	if err == nil {
		// If this write fails, it may have happened all the same, and then the files must still be there.
		if err = e.advance(Placing); err != nil {
			if again := e.advance(Staging); again != nil {
				return e.discardUnrecorded(err)
			}
		}
	}
	if err != nil {
		return errors.Join(err, e.discard(err))
	}
	return e.place(false)
}

// Recover finishes or rolls back an export that was cut short in the given state. It fails only if
// it could do neither.
func (e *Export) Recover(state State) error {
	cause := errors.New("the export was interrupted")
	switch state {
	case Staging:
		return e.discard(cause)
	case Placing:
		return e.place(true)
	case Removing:
		return e.removeSources(true)
	case Reverting:
		return e.revert(cause)
	case Undoing:
		return e.undo()
	}
	return nil
}

func (e *Export) advance(state State) error {
	afterStep()
	defer afterStep()
	return e.Journal.Advance(state)
}

func (e *Export) hire(ctx context.Context) *worker {
	return newWorker(ctx, e.Source, e.Base, e.Backups)
}

func (e *Export) each(ctx context.Context, do func(*worker, int) error) error {
	return each(ctx, len(e.Entries), e.hire, do)
}

// beside names the temporary file of an entry, in the folder of file.
func (e *Export) beside(file string, index int, purpose string) string {
	return path.Join(path.Dir(file), fmt.Sprintf(".cordon-%s-%d.%s", e.ID, index, purpose))
}

func (e *Export) staged(index int) string {
	entry := &e.Entries[index]
	if entry.StageIn != "" {
		return e.beside(path.Join(entry.StageIn, path.Base(entry.Dest)), index, "new")
	}
	return e.beside(e.dest(entry), index, "new")
}

// origin is where an entry's content is read from.
func (w *worker) origin(entry *Entry) place {
	if entry.Content != "" {
		return place{&w.backup, entry.Content}
	}
	return place{&w.source, entry.Path}
}

// ReplacedFolder, in an export's backups, has the target's files as they were.
const ReplacedFolder = "replaced"

func backupOf(entry *Entry) string { return path.Join(ReplacedFolder, entry.Dest) }

// glance finds most changes since the plan before anything is written. Staging finds the rest by hash.
func (e *Export) glance(w *worker, index int) error {
	entry := &e.Entries[index]
	if entry.Action == Skip {
		return nil
	}
	if e.Mode != Merge { // a merge has its own copy of the content
		if err := w.unchanged(&w.source, entry.Path, &entry.Version, entry.Action == None); err != nil {
			return staleIf(err, entry.Path, inPod)
		}
	}
	if entry.Action == Overwrite || entry.Action == None || entry.Action == Delete {
		return staleIf(w.unchanged(&w.target, e.dest(entry), entry.Old, entry.Action == None), entry.Dest, inTarget)
	}
	if _, isNew := slices.BinarySearch(e.NewDirs, path.Dir(e.dest(entry))); isNew || e.removesDir(e.dest(entry)) {
		return nil // placing refuses to replace a file, should one have come with its folder
	}
	switch _, err := w.target.lstat(e.dest(entry)); {
	case err == nil || errors.Is(err, errNotFolder):
		return stale(entry.Dest, inTarget)
	case !errors.Is(err, fs.ErrNotExist):
		return err
	}
	return nil
}

// unchanged gives errDiffers unless file still has the planned content. It trusts an unchanged size
// and time unless told to be thorough.
func (w *worker) unchanged(in *tree, file string, want *Version, thorough bool) error {
	info, err := in.lstat(file)
	if !thorough && err == nil && info.Size() == want.Size && info.ModTime().UnixNano() == want.ModTime {
		return nil
	}
	same, err := w.holds(in, file, want)
	if err == nil && !same {
		return errDiffers
	}
	return err
}

func (e *Export) stage(w *worker, index int, flush *flusher) error {
	entry := &e.Entries[index]
	fresh := copying{from: w.origin(entry), to: place{&w.target, e.staged(index)}, want: &entry.Version, mode: entry.Mode | 0o400}
	if entry.Action == Overwrite || entry.Action == Delete {
		old := place{&w.target, e.dest(entry)}
		if err := w.unchanged(old.in, old.path, entry.Old, false); err != nil {
			return staleIf(err, entry.Dest, inTarget)
		}
		err := w.copy(copying{from: old, to: place{&w.backup, backupOf(entry)}, want: entry.Old, mode: 0o600}, flush)
		if err == nil && entry.Old.Link == "" {
			fresh.replaces, err = w.target.lstat(old.path)
		}
		if err != nil {
			return staleIf(err, entry.Dest, inTarget)
		}
	}
	if !entry.Writes() {
		return nil
	}
	if fresh.replaces != nil {
		fresh.mode = e.modeOver(fresh.replaces.Mode().Perm(), entry)
	}
	err := w.copy(fresh, flush)
	if errors.Is(err, errNotFolder) {
		return stale(entry.Dest, inTarget)
	}
	return staleIf(err, entry.Path, inPod)
}

// modeOver returns the permissions that an entry gets in place of a file with the old ones.
func (p *Plan) modeOver(old fs.FileMode, entry *Entry) fs.FileMode {
	switch {
	case slices.Contains(entry.Traits, NotExecutable):
		return old &^ 0o111
	case p.Mode == Merge && !slices.Contains(entry.Traits, Executable):
		return old
	}
	return replacementMode(old, entry.Mode)
}

// place renames the staged files into place. It cannot be cancelled: it is short, and ends in a clean state.
func (e *Export) place(recovering bool) error {
	flush := newFlusher(len(e.Entries))
	// Deletions come first: a file may take the place of a folder, or the other way round.
	err := e.deleteFiles(flush)
	if err == nil {
		err = e.each(context.Background(), func(w *worker, i int) error { return e.placeOne(w, i, recovering, flush) })
	}
	if err == nil {
		err = flush.flush()
	}
	if err != nil {
		failure := e.advance(Reverting)
		if failure == nil {
			failure = e.revert(err)
		}
		if recovering {
			return failure
		}
		return errors.Join(err, failure)
	}
	if e.Mode != Move {
		_ = os.RemoveAll(filepath.Join(e.Backups, WorkFolder))
		_ = os.Remove(e.Backups) // if nothing was replaced
		return e.Journal.Finish(Done, e.Plan, nil)
	}
	if err := e.advance(Removing); err != nil {
		return err
	}
	return e.removeSources(recovering)
}

func (e *Export) placeOne(w *worker, index int, recovering bool, flush *flusher) error {
	entry := &e.Entries[index]
	if !entry.Writes() {
		return nil
	}
	staged, dest := e.staged(index), e.dest(entry)
	flush.touched(&w.target, path.Dir(dest))
	if recovering {
		if _, err := w.target.lstat(staged); absent(err) {
			// Either it was renamed, or someone has tidied it away since.
			return staleIf(w.unchanged(&w.target, dest, &entry.Version, true), entry.Dest, inTarget)
		}
		if err := w.unchanged(&w.target, staged, &entry.Version, true); err != nil {
			return staleIf(err, entry.Dest, inTarget)
		}
	}
	err := w.moveIn(entry, staged, dest)
	if errors.Is(err, fs.ErrExist) || errors.Is(err, errNotFolder) {
		err = errDiffers
	}
	afterStep()
	return staleIf(err, entry.Dest, inTarget)
}

func (w *worker) moveIn(entry *Entry, staged, dest string) error {
	if _, _, err := w.target.parent(dest, entry.StageIn != ""); err != nil {
		return err
	}
	if entry.Action == Overwrite {
		if err := w.unchanged(&w.target, dest, entry.Old, true); err != nil {
			return err
		}
	}
	dir, name, err := w.target.parent(staged, false)
	switch {
	case err != nil:
		return err
	case entry.StageIn != "":
		return dir.renameIfFree(name, strings.TrimPrefix(dest, entry.StageIn+"/"))
	case entry.Action == Overwrite:
		return dir.Rename(name, path.Base(dest))
	}
	return dir.renameNew(name, path.Base(dest))
}

// removeSources ends a move. A file of the pod goes only if the target has exactly its content.
func (e *Export) removeSources(recovering bool) error {
	flush := newFlusher(len(e.Entries))
	_ = e.each(context.Background(), func(w *worker, i int) error {
		entry := &e.Entries[i]
		if _, err := w.source.lstat(entry.Path); entry.Action == Skip || errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if recovering && w.unchanged(&w.target, e.dest(entry), &entry.Version, true) != nil ||
			w.unchanged(&w.source, entry.Path, &entry.Version, true) != nil || w.source.remove(entry.Path) != nil {
			entry.Note = SourceKept
		}
		flush.touched(&w.source, path.Dir(entry.Path))
		afterStep()
		return nil
	})
	_ = flush.flush() // at worst, a power cut brings back files that the target has too
	return e.Journal.Finish(Done, e.Plan, nil)
}

// discard removes every trace of an export that has placed nothing.
func (e *Export) discard(cause error) error {
	if err := e.removeStaged(); err != nil {
		return err
	}
	if err := os.RemoveAll(e.Backups); err != nil {
		return err
	}
	return e.Journal.Finish(RolledBack, e.Plan, cause)
}

// discardUnrecorded rolls back while the journal cannot be written, as on a full disk. Emptied files
// free the space, and read as "not placed, and broken" whichever state the journal turns out to have.
func (e *Export) discardUnrecorded(cause error) error {
	e.emptyStaged()
	if err := e.advance(Staging); err != nil {
		return errors.Join(cause, err)
	}
	return errors.Join(cause, e.discard(cause))
}

func (e *Export) emptyStaged() {
	_ = e.each(context.Background(), func(w *worker, i int) error {
		dir, name, err := w.target.parent(e.staged(i), false)
		if err != nil {
			return nil
		}
		if info, err := dir.Lstat(name); err == nil && info.Mode().IsRegular() {
			if file, err := dir.OpenFile(name, os.O_WRONLY|os.O_TRUNC|nonBlocking, 0); err == nil {
				_ = file.Close()
			}
			afterStep()
		}
		return nil
	})
}

func (e *Export) removeStaged() error {
	err := e.each(context.Background(), func(w *worker, i int) error {
		// On a read-only volume even removing a file that is not there fails.
		if _, err := w.target.lstat(e.staged(i)); err != nil {
			return nil
		}
		defer afterStep()
		return w.target.remove(e.staged(i))
	})
	e.removeNewDirs()
	return err
}

// removeNewDirs removes the folders that the export made, if they are empty.
func (e *Export) removeNewDirs() {
	target := tree{top: e.Base}
	defer target.close()
	for _, dir := range slices.Backward(e.NewDirs) {
		target.removeIfEmpty(dir)
	}
}
