package transfer

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
)

// SavedFolder, in an export's backups, has the files of which an undo would otherwise have deleted the last copy.
const SavedFolder = "undone"

// Undo takes back a finished export. Files edited since stay as they are, and their entries say so.
// Each step looks at content, not at a record of progress, so all of it can run again after a crash.
func (e *Export) Undo() error {
	if _, err := os.Lstat(e.Base); err != nil {
		return fault.New(fault.CannotUndo, "the target cannot be reached: %w", err)
	}
	if err := e.advance(Undoing); err != nil {
		return err
	}
	return e.undo()
}

func (e *Export) undo() error {
	flush := newFlusher(len(e.Entries))
	pending := func(deletions bool, do func(*worker, int, *flusher) error) error {
		err := e.each(context.Background(), func(w *worker, i int) error {
			if entry := &e.Entries[i]; entry.Undone || entry.Action == Skip || (entry.Action == Delete) != deletions {
				return nil
			}
			return staleIf(do(w, i, flush), e.Entries[i].Dest, inTarget)
		})
		return errors.Join(err, flush.flush())
	}
	// No exported file goes before its content is safely somewhere else.
	err := pending(false, e.secure)
	if err == nil {
		err = pending(false, e.takeBack)
	}
	e.removeNewDirs()
	if err == nil {
		e.restoreOldDirs()
		err = pending(true, e.undelete)
	}
	if err != nil || slices.ContainsFunc(e.Entries, func(entry Entry) bool { return entry.Action != Skip && !entry.Undone }) {
		return errors.Join(err, e.Journal.Finish(PartlyUndone, e.Plan, err))
	}
	if err := e.Journal.Finish(Undone, e.Plan, nil); err != nil {
		return err
	}
	afterStep()
	err = os.RemoveAll(path.Join(e.Backups, ReplacedFolder))
	_ = os.Remove(e.Backups)
	return err
}

// UndoesIntoPod tells whether an undo puts the files that the pod lacks back there.
func (e *Export) UndoesIntoPod() bool { return (e.Mode == Move || e.SourceCleaned) && !e.SourceTaken }

// inPod tells whether the pod still has what it gave to an entry.
func (e *Export) inPod(w *worker, entry *Entry) (bool, error) {
	if e.SourceTaken {
		return false, nil
	}
	return w.holds(&w.source, entry.Path, cmp.Or(entry.InPod, &entry.Version))
}

// OnlyInTarget lists the exported files that the pod no longer has, and of which an undo would take the last copy.
func (e *Export) OnlyInTarget(ctx context.Context) ([]string, error) {
	only := make([]string, len(e.Entries))
	err := e.each(ctx, func(w *worker, i int) error {
		entry := &e.Entries[i]
		if entry.Undone || !entry.Writes() {
			return nil
		}
		if has, err := e.inPod(w, entry); has || err != nil {
			return err
		}
		has, err := w.holds(&w.target, e.dest(entry), &entry.Version)
		if has {
			only[i] = entry.Path
		}
		return err
	})
	return slices.DeleteFunc(only, func(file string) bool { return file == "" }), err
}

// secure makes sure that the exported content is in the pod or, failing that, beside the backups.
func (e *Export) secure(w *worker, index int, flush *flusher) error {
	entry := &e.Entries[index]
	if entry.Note == EditedSince || entry.Note == BackupBroken || entry.Note == Gone {
		entry.Note = "" // from an earlier try
	}
	if has, err := e.inPod(w, entry); has || err != nil {
		return err
	}
	job := copying{from: place{&w.target, e.dest(entry)}, to: place{&w.source, entry.Path}, want: &entry.Version, mode: entry.Mode}
	_, err := w.source.lstat(entry.Path)
	toPod := e.UndoesIntoPod() && errors.Is(err, fs.ErrNotExist)
	if entry.Action == None && (!toPod || e.Mode != Move) {
		return nil
	}
	if !toPod {
		job.to = place{&w.backup, path.Join(SavedFolder, entry.Path)}
	}
	if has, err := w.holds(job.to.in, job.to.path, job.want); err != nil {
		return err
	} else if !has {
		err = e.put(w, index, job, flush, (*folder).renameNew)
		if errors.Is(err, errDiffers) {
			entry.Note = EditedSince
			return nil
		}
		if err != nil {
			return err
		}
	}
	if !toPod {
		entry.Note = SavedAside
	} else if e.Mode != Move {
		entry.Note = BackInPod
	}
	return nil
}

// put copies to a temporary name and has finish rename that, so that no half-written file is ever in place.
func (e *Export) put(w *worker, index int, job copying, flush *flusher, finish func(dir *folder, from, to string) error) error {
	if job.want.Link != "" && job.from.in == &w.target { // a link is made from the plan's text, not read
		if err := w.unchanged(job.from.in, job.from.path, job.want, true); err != nil {
			return err
		}
	}
	final := job.to.path
	job.to.path = e.beside(final, index, "undo")
	if err := job.to.in.remove(job.to.path); err != nil {
		return err
	}
	defer func() { _ = job.to.in.remove(job.to.path) }()
	// The content has to be on disk before the rename, which a flush of the volume at the end would not give.
	if err := w.copy(job, newFlusher(1)); err != nil {
		return err
	}
	dir, name, err := job.to.in.parent(final, false)
	if err != nil {
		return err
	}
	defer afterStep()
	flush.touched(job.to.in, dir.path)
	return finish(dir, path.Base(job.to.path), name)
}

// takeBack removes an exported file, or puts back the one that it replaced.
func (e *Export) takeBack(w *worker, index int, flush *flusher) error {
	entry := &e.Entries[index]
	dest := e.dest(entry)
	if entry.Action == None {
		entry.Undone = entry.Note != EditedSince
		return nil
	}
	if err := w.target.remove(e.beside(dest, index, "undo")); err != nil {
		return err
	}
	exported, err := w.holds(&w.target, dest, &entry.Version)
	if err != nil {
		return err
	}
	switch {
	case !exported:
		return e.settleChanged(w, entry)
	case entry.Note == EditedSince: // it was edited a moment ago, so its content was not secured
		return nil
	case entry.Action == Overwrite:
		return e.restore(w, index, flush)
	}
	defer afterStep()
	flush.touched(&w.target, path.Dir(dest))
	err = w.target.remove(dest)
	entry.Undone = err == nil
	return err
}

// settleChanged is takeBack for a file that no longer has the exported content.
func (e *Export) settleChanged(w *worker, entry *Entry) error {
	restored, err := e.isRestored(w, entry)
	unsecured := entry.Note == EditedSince
	switch {
	case !restored:
		entry.Note = EditedSince
	case unsecured && e.Mode == Move: // the pod is owed a file that nobody has
		entry.Note = Gone
	case unsecured:
		entry.Note, entry.Undone = "", true
	default:
		entry.Undone = true
	}
	return err
}

// isRestored tells whether the target is already as it was before the export.
func (e *Export) isRestored(w *worker, entry *Entry) (bool, error) {
	if entry.Action == Overwrite {
		return w.holds(&w.target, e.dest(entry), entry.Old)
	}
	info, err := w.target.lstat(e.dest(entry))
	if absent(err) || err == nil && info.IsDir() && e.removesDir(e.dest(entry)) {
		return true, nil
	}
	return false, err
}

func (e *Export) restore(w *worker, index int, flush *flusher) error {
	entry := &e.Entries[index]
	dest := e.dest(entry)
	current, err := w.target.lstat(dest)
	if err != nil {
		return err
	}
	job := w.restoring(entry, dest, current)
	err = e.put(w, index, job, flush, func(dir *folder, from, to string) error {
		// Copying the backup took time, in which the user may have saved the file.
		if now, err := dir.Lstat(to); err != nil || !os.SameFile(current, now) || !now.ModTime().Equal(current.ModTime()) {
			entry.Note = EditedSince
			return nil
		}
		dir.backdate(from, entry.Old)
		err := dir.Rename(from, to)
		entry.Undone = err == nil
		return err
	})
	if errors.Is(err, errDiffers) {
		entry.Note = BackupBroken
		return nil
	}
	return err
}

// restoring describes the copy of an entry's backup to dest, for the owner of like.
func (w *worker) restoring(entry *Entry, dest string, like fs.FileInfo) copying {
	return copying{
		from: place{&w.backup, backupOf(entry)}, to: place{&w.target, dest}, want: entry.Old, mode: entry.Old.Mode, replaces: like,
	}
}

func (f *folder) backdate(name string, old *Version) {
	if old.Link == "" { // Chtimes would follow a link
		_ = f.Chtimes(name, time.Time{}, time.Unix(0, old.ModTime))
	}
}

// revert takes back what a failed export had placed. The staged files mark what was not placed, so
// they stay until the journal no longer needs them, emptied to make room for the restored ones.
func (e *Export) revert(cause error) error {
	e.emptyStaged()
	flush := newFlusher(len(e.Entries))
	err := e.each(context.Background(), func(w *worker, i int) error {
		if !e.Entries[i].Writes() {
			return nil
		}
		if _, err := w.target.lstat(e.staged(i)); !absent(err) {
			return err
		}
		return e.takeBack(w, i, flush)
	})
	if err == nil {
		e.removeNewDirs()
		e.restoreOldDirs()
		err = e.each(context.Background(), func(w *worker, i int) error { return e.undelete(w, i, flush) })
	}
	if err := errors.Join(err, flush.flush()); err != nil {
		return err
	}
	if slices.ContainsFunc(e.Entries, func(entry Entry) bool { return entry.Note == EditedSince || entry.Note == BackupBroken }) {
		// Staging would drop the backups, and those of files that stay are still needed.
		return errors.Join(e.Journal.Finish(RolledBack, e.Plan, cause), e.removeStaged())
	}
	if err := e.advance(Staging); err != nil {
		return err
	}
	return e.discard(cause)
}
