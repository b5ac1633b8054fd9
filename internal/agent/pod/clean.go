package pod

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"slices"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
)

// Scope is what a clean-up removes.
type Scope string

// The scopes. None of them removes exports or their backups, so those can still be undone.
const (
	OnlyFiles  Scope = "files"
	OnlyRecord Scope = "record"
	All        Scope = "all"
)

// cleanedEvent is the audit's name for a clean-up of a task's files.
const cleanedEvent = "cleaned"

// shownUnexported is how many paths a warning names.
const shownUnexported = 20

// Unexported is the work that a clean-up of a task's files would delete the only copy of.
type Unexported struct {
	// Count is that of the new, changed and deleted files, and of the pod's other branches. Paths names the first.
	Count int      `json:"count"`
	Paths []string `json:"paths"`
	// Ignored names the first of the files and folders that git ignores.
	Ignored []string `json:"ignored"`
}

// Unexported compares a pod with what its exports have taken out. One that was undone does not count.
func (s *Store) Unexported(ctx context.Context, id string) (Unexported, error) {
	work := Unexported{Paths: []string{}, Ignored: []string{}}
	task, exists, err := s.withFiles(id)
	if !exists {
		return work, err
	}
	past, err := s.deliveries(task.ID)
	if err != nil {
		return work, err
	}
	found, err := s.survey(ctx, &task, past)
	if err == nil {
		err = found.hashNew(ctx, task.Dir)
	}
	if err != nil {
		return work, err
	}
	for file, signature := range found.signatures() {
		if !past.have(file, signature) {
			work.Paths = append(work.Paths, file)
		}
	}
	for _, omitted := range found.leftOut {
		switch omitted.Note {
		case transfer.Ignored:
			work.Ignored = append(work.Ignored, omitted.Path)
		case transfer.BadName, transfer.OtherBranch, transfer.IsGitData:
			work.Paths = append(work.Paths, omitted.Path)
		}
	}
	slices.Sort(work.Paths)
	work.Count = len(work.Paths)
	work.Paths, work.Ignored = work.Paths[:min(work.Count, shownUnexported)], work.Ignored[:min(len(work.Ignored), shownUnexported)]
	return work, nil
}

// Clean removes a task's folder, its record or both, and returns the task as it was.
func (s *Store) Clean(ctx context.Context, id string, scope Scope) (Task, error) {
	if scope != OnlyFiles && scope != OnlyRecord && scope != All {
		return Task{}, fault.New(fault.BadRequest, "clean up files, record or all, not %q", scope)
	}
	unlock, err := s.lockExports(ctx)
	if err != nil {
		return Task{}, err
	}
	defer unlock()
	task, err := s.idleTask(id)
	if err != nil {
		return task, err
	}
	commands, err := s.newLock("commands", task.ID)
	if err != nil {
		return task, err
	}
	if free, err := commands.TryLock(); !free {
		busy := fault.New(fault.Busy, "a background command of task %s is still running: stop the task first", task.ID)
		return task, errors.Join(busy, err)
	}
	defer func() {
		_ = commands.Close()
		_ = os.Remove(commands.Path())
	}()
	if scope != OnlyRecord {
		if err := task.checkDir(); err != nil {
			return task, err
		}
		if err := fstree.RemoveAll(task.Dir); err != nil {
			return task, err
		}
	}
	if err := os.RemoveAll(s.keptOf(task.ID)); err != nil {
		return task, err
	}
	if scope == OnlyFiles {
		return s.change(task.ID, func(tx *sql.Tx, task *Task) error {
			task.Cleaned = true
			// Whatever comes into the folder now is new.
			return errors.Join(dropDocument(tx, baselineOf(task.ID)), s.record(tx, task.ID, cleanedEvent, ""))
		})
	}
	return task, s.write(func(tx *sql.Tx) error {
		_, tasks := tx.Exec("DELETE FROM tasks WHERE id = ?", task.ID)
		_, audit := tx.Exec("DELETE FROM audit WHERE task = ?", task.ID)
		return errors.Join(tasks, audit, dropDocument(tx, textsOf(task.ID)), dropDocument(tx, baselineOf(task.ID)),
			dropDocument(tx, forgottenOf(task.ID)), s.promote(tx))
	})
}
