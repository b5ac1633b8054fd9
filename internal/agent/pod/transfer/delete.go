package transfer

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A deletion has no temporary file to show that it happened. Going on and going back both look at the target instead.

func (p *Plan) removesDir(dir string) bool {
	_, found := slices.BinarySearchFunc(p.OldDirs, dir, func(old OldDir, dir string) int { return strings.Compare(old.Path, dir) })
	return found
}

// deleteFiles removes the files that the plan deletes, which are backed up, and then the folders that this empties.
func (e *Export) deleteFiles(flush *flusher) error {
	err := e.each(context.Background(), func(w *worker, i int) error {
		entry := &e.Entries[i]
		if entry.Action != Delete {
			return nil
		}
		dest := e.dest(entry)
		flush.touched(&w.target, path.Dir(dest))
		if info, err := w.target.lstat(dest); absent(err) || err == nil && info.IsDir() {
			return nil
		}
		if err := w.unchanged(&w.target, dest, entry.Old, true); err != nil {
			return staleIf(err, entry.Dest, inTarget)
		}
		defer afterStep()
		return w.target.remove(dest)
	})
	if err != nil {
		return err
	}
	target := tree{top: e.Base}
	defer target.close()
	for _, dir := range slices.Backward(e.OldDirs) {
		target.removeIfEmpty(dir.Path)
	}
	return nil
}

func (t *tree) removeIfEmpty(dir string) {
	if info, err := t.lstat(dir); err == nil && info.IsDir() {
		_ = t.remove(dir)
		afterStep()
	}
}

// restoreOldDirs makes the removed folders again. Where something has taken the place of one, undelete will say so.
func (e *Export) restoreOldDirs() {
	target := tree{top: e.Base}
	defer target.close()
	for _, old := range e.OldDirs {
		if dir, name, err := target.parent(old.Path, true); err == nil && dir.Mkdir(name, old.Mode) == nil {
			_ = dir.Chmod(name, old.Mode) // without the umask
			afterStep()
		}
	}
}

// undelete puts back a file that the export deleted, unless its name is in use again.
func (e *Export) undelete(w *worker, index int, flush *flusher) error {
	entry := &e.Entries[index]
	if entry.Action != Delete {
		return nil
	}
	entry.Note = ""
	dest := e.dest(entry)
	there, err := w.holds(&w.target, dest, entry.Old)
	if err == nil && !there {
		err = e.putBack(w, index, flush)
	}
	switch {
	case errors.Is(err, fs.ErrExist) || errors.Is(err, errNotFolder):
		entry.Note = EditedSince
	case errors.Is(err, errDiffers):
		entry.Note = BackupBroken
	case err != nil:
		return err
	default:
		entry.Undone = true
	}
	return nil
}

func (e *Export) putBack(w *worker, index int, flush *flusher) error {
	entry := &e.Entries[index]
	dir, _, err := w.target.parent(e.dest(entry), true)
	if err != nil {
		return err
	}
	owner, err := dir.Stat(".")
	if err != nil {
		return err
	}
	return e.put(w, index, w.restoring(entry, e.dest(entry), owner), flush, func(dir *folder, from, to string) error {
		dir.backdate(from, entry.Old)
		return dir.renameNew(from, to)
	})
}
