package pod

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// planLifetime is how long a plan that nobody confirmed is kept.
const planLifetime = 24 * time.Hour

// Export is the summary of a plan and of what came of it.
type Export struct {
	ID           string         `json:"id"`
	Task         string         `json:"task"`
	Title        string         `json:"title"`
	Target       string         `json:"target"`           // a folder, or the repository of a branch
	Mode         transfer.Mode  `json:"mode,omitempty"`   // for files
	Branch       string         `json:"branch,omitempty"` // for a branch
	MergeCommand string         `json:"mergeCommand,omitempty"`
	Files        int            `json:"files"`            // without those skipped; a rename is one
	Behind       int            `json:"behind,omitempty"` // what is skipped or left out, and would be missed
	Marked       int            `json:"marked,omitempty"` // the files with conflict markers
	Bytes        int64          `json:"bytes"`
	Backups      string         `json:"backups"`
	State        transfer.State `json:"state"`
	Error        string         `json:"error,omitempty"`
	CreatedAt    time.Time      `json:"createdAt"`
	UpdatedAt    time.Time      `json:"updatedAt"`
}

// Detail is an export with one of its two kinds of plan.
type Detail struct {
	Export
	Plan    *transfer.Plan `json:"plan,omitempty"`
	Commits *Commits       `json:"commits,omitempty"`
}

func planOf(id string) string { return "plan/" + id }

// Exports returns up to limit confirmed exports, or all for a negative limit, newest first. An empty task means any.
func (s *Store) Exports(task string, limit int) ([]Export, error) {
	if task == "" {
		return load[Export](s.db, "SELECT body FROM exports WHERE state != ? ORDER BY rowid DESC LIMIT ?", transfer.Planned, limit)
	}
	return load[Export](s.db, "SELECT body FROM exports WHERE task = ? AND state != ? ORDER BY rowid DESC LIMIT ?",
		task, transfer.Planned, limit)
}

// Export returns the export whose id is, or starts with, id.
func (s *Store) Export(id string) (detail Detail, err error) {
	if detail.Export, err = only[Export](s.db, "exports", "export", id); err != nil {
		return detail, err
	}
	// The store may have been moved with its DSH home.
	if detail.Backups = s.backupsOf(detail.ID); detail.Branch != "" {
		detail.Commits, err = document[*Commits](s.db, planOf(detail.ID))
	} else {
		detail.Plan, err = document[*transfer.Plan](s.db, planOf(detail.ID))
	}
	return detail, err
}

func (s *Store) backupsOf(id string) string { return filepath.Join(s.dir, "backups", id) }

func (s *Store) newExport(task *Task, target string) Export {
	id := newID("x")
	return Export{
		ID: id, Task: task.ID, Title: task.Title, Target: target, Backups: s.backupsOf(id),
		State: transfer.Planned, CreatedAt: s.now(), UpdatedAt: s.now(),
	}
}

// propose stores a plan for confirmation, and drops those that were left unconfirmed for long.
func (s *Store) propose(export Export, plan any, out *delivery) error {
	return s.write(func(tx *sql.Tx) error {
		waiting, err := load[Export](tx, "SELECT body FROM exports WHERE state = ?", transfer.Planned)
		if err != nil {
			return err
		}
		for _, old := range waiting {
			if s.now().Sub(old.CreatedAt) > planLifetime {
				err = errors.Join(err, s.dropExport(tx, old.ID))
			}
		}
		if out != nil {
			err = errors.Join(err, putDocument(tx, deliveryOf(export.ID), out))
		}
		_, inserted := tx.Exec("INSERT INTO exports VALUES (?, ?, ?, ?)", export.ID, export.Task, export.State, encode(export))
		return errors.Join(err, inserted, putDocument(tx, planOf(export.ID), plan))
	})
}

func (s *Store) dropExport(tx *sql.Tx, id string) error {
	_, err := tx.Exec("DELETE FROM exports WHERE id = ?", id)
	return errors.Join(err, dropDocument(tx, planOf(id)), dropDocument(tx, deliveryOf(id)), os.RemoveAll(s.backupsOf(id)))
}

// journal keeps an export's progress in its record.
type journal struct {
	store  *Store
	export *Export
}

func (j journal) Advance(state transfer.State) error {
	return j.save(state, nil, func(*sql.Tx) error { return nil })
}

func (j journal) Finish(state transfer.State, plan *transfer.Plan, cause error) error {
	return j.save(state, cause, func(tx *sql.Tx) error {
		if plan != nil && plan.Annotated() {
			if err := putDocument(tx, planOf(j.export.ID), plan); err != nil {
				return err
			}
		}
		if _, err := getTask(tx, j.export.Task); err != nil {
			return nil // the task's record was cleaned up, and its audit with it
		}
		return j.store.record(tx, j.export.Task, "export", fmt.Sprintf("%s %s: %s", j.export.ID, state, j.export.Target))
	})
}

func (j journal) save(state transfer.State, cause error, also func(*sql.Tx) error) error {
	next := *j.export
	next.State, next.Error, next.UpdatedAt = state, "", j.store.now()
	if cause != nil {
		next.Error = text.Clip(cause.Error(), maxAuditDetail)
	}
	err := j.store.write(func(tx *sql.Tx) error {
		result, err := tx.Exec("UPDATE exports SET state = ?, body = ? WHERE id = ?", state, encode(next), next.ID)
		if err != nil {
			return err
		}
		if count, _ := result.RowsAffected(); count == 0 {
			return fault.New(fault.NotFound, "the plan %s has expired", next.ID)
		}
		return also(tx)
	})
	if err == nil {
		*j.export = next
	}
	return err
}

func (s *Store) transferOf(detail *Detail) *transfer.Export {
	owner, err := s.taskOverlapping(detail.Plan.Source)
	export := &transfer.Export{Plan: detail.Plan, ID: detail.ID, Backups: detail.Backups, Journal: journal{s, &detail.Export}}
	if owner != nil {
		export.SourceTaken, export.SourceCleaned = owner.ID != detail.Task, owner.Cleaned
	} else {
		// Nobody would look in a folder that was made again for a task that is gone.
		export.SourceTaken = err != nil || !ospath.Exists(detail.Plan.Source)
	}
	return export
}

// lockExports makes this the only process that moves files, once the work of any that died is settled.
func (s *Store) lockExports(ctx context.Context) (unlock func(), err error) {
	if unlock, err = s.lock(ctx, "exports"); err != nil {
		return nil, err
	}
	// One that cannot be settled, as on a drive that is gone, stays in the history and blocks no other.
	_ = s.recoverLocked(ctx)
	return unlock, nil
}

// Recover completes or rolls back the exports whose process died. It leaves those of a live one alone.
func (s *Store) Recover(ctx context.Context) error {
	lock, err := s.newLock("locks", "exports")
	if err != nil {
		return err
	}
	if free, err := lock.TryLock(); !free {
		return err
	}
	defer lock.Close()
	return s.recoverLocked(ctx)
}

func (s *Store) recoverLocked(ctx context.Context) error {
	unfinished, err := load[Export](s.db, "SELECT body FROM exports WHERE state IN (SELECT value FROM json_each(?)) ORDER BY rowid",
		encode(transfer.Unfinished))
	for _, export := range unfinished {
		if failure := s.recoverOne(ctx, export.ID); failure != nil {
			err = errors.Join(err, say.Errorf("export %s to %s is unfinished: %w", export.ID, export.Target, failure))
		}
	}
	return err
}

func (s *Store) recoverOne(ctx context.Context, id string) error {
	detail, err := s.Export(id)
	if err != nil {
		return err
	}
	if detail.Commits != nil {
		return s.settleBranch(ctx, &detail)
	}
	if _, err := os.Lstat(detail.Plan.Base); err != nil {
		return err // its drive may come back
	}
	return s.transferOf(&detail).Recover(detail.State)
}
