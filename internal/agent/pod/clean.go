package pod

import (
	"context"
	"database/sql"
	"errors"
	"os"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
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
		return task, errors.Join(fault.New(fault.Busy, "a background command of task %s is still running: stop the task first", task.ID), err)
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
	if scope == OnlyFiles {
		return s.change(task.ID, func(tx *sql.Tx, task *Task) error {
			task.Cleaned = true
			return s.record(tx, task.ID, "cleaned", "")
		})
	}
	return task, s.write(func(tx *sql.Tx) error {
		_, tasks := tx.Exec("DELETE FROM tasks WHERE id = ?", task.ID)
		_, audit := tx.Exec("DELETE FROM audit WHERE task = ?", task.ID)
		return errors.Join(tasks, audit, dropDocument(tx, textsOf(task.ID)), dropDocument(tx, baselineOf(task.ID)), s.promote(tx))
	})
}
