package pod

import (
	"cmp"
	"context"
	"database/sql"
	"path/filepath"
	"slices"
	"sync"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

// ExportRequest picks files of a task, and says where they should go.
type ExportRequest struct {
	Task string `json:"task"`
	// Paths are files and folders. With Changed, they are replaced by all that the task made or changed.
	Paths      []string        `json:"paths"`
	Changed    bool            `json:"changed"`
	Target     string          `json:"target"`
	Mode       transfer.Mode   `json:"mode"`
	OnConflict transfer.Action `json:"onConflict"`
}

// exportable returns a task whose files may leave now.
func (s *Store) exportable(id string) (Task, Settings, error) {
	task, err := s.Task(id)
	if err != nil {
		return Task{}, Settings{}, err
	}
	settings, err := s.settingsOf(task)
	if err != nil {
		return Task{}, settings, err
	}
	if !settings.EnableExport {
		return Task{}, settings, fault.New(fault.ExportDisabled, "export is switched off in the pod settings (enableExport)")
	}
	if task, err = s.idleTask(id); err == nil {
		err = task.checkDir()
	}
	return task, settings, err
}

// PlanExport works out what an export would do, and keeps that for one confirmation. No file is written.
func (s *Store) PlanExport(ctx context.Context, request ExportRequest) (Detail, error) {
	task, settings, err := s.exportable(request.Task)
	if err != nil {
		return Detail{}, err
	}
	target := s.expand(request.Target)
	if !filepath.IsAbs(target) {
		return Detail{}, fault.New(fault.TargetUnsafe, "the target must be an absolute path, not %q", request.Target)
	}
	target = resolved(target)
	closed := s.closedToExports(&task, settings)
	if withinAny(target, closed) {
		return Detail{}, errClosed(target)
	}
	if request.Changed {
		files, err := s.Files(ctx, task.ID, true)
		if err != nil {
			return Detail{}, err
		}
		request.Paths = nil
		for _, file := range files {
			request.Paths = append(request.Paths, file.Path)
		}
	}
	plan, err := transfer.Prepare(ctx, transfer.Request{
		Source: task.Dir, Target: target, Picks: request.Paths, Known: s.knownTo(task.ID),
		Mode: cmp.Or(request.Mode, transfer.Copy), OnConflict: cmp.Or(request.OnConflict, transfer.Skip),
	})
	if err != nil {
		return Detail{}, err
	}
	detail := Detail{Export: s.newExport(&task, target), Plan: plan}
	detail.Mode = plan.Mode
	// Only a target above one of these folders can lead a file into it.
	closed = slices.DeleteFunc(append(closed, s.dshHome), func(dir string) bool { return !overlap(dir, target) })
	for i := range plan.Entries {
		entry := &plan.Entries[i]
		if entry.Action == transfer.Skip {
			continue
		}
		detail.Files, detail.Bytes = detail.Files+1, detail.Bytes+entry.Size
		for _, dir := range closed {
			if destination := plan.Destination(entry); within(destination, dir) && dir != s.dshHome {
				return Detail{}, errClosed(destination)
			} else if within(destination, dir) {
				entry.Autorun = "agent"
			}
		}
	}
	return detail, s.propose(detail.Export, plan)
}

func (s *Store) closedToExports(task *Task, settings Settings) []string {
	closed := append([]string{task.Root, s.dir}, kernelDirs...)
	if settings.SandboxRoot != "" {
		closed = append(closed, resolved(settings.SandboxRoot))
	}
	return closed
}

func errClosed(path string) error {
	return fault.New(fault.TargetUnsafe, "%s is inside the sandbox root, the pod store or a system folder", path)
}

// knownTo tells the content that a task started from or has exported. It reads that when first asked.
func (s *Store) knownTo(task string) func(path, hash string) bool {
	known := sync.OnceValue(func() map[[2]string]bool {
		pairs := map[[2]string]bool{}
		// Without these a file merely shows as a conflict, which is the careful side.
		start, _ := document[baseline](s.db, baselineOf(task))
		for path, version := range start {
			pairs[[2]string{path, version.Hash}] = true
		}
		plans, _ := load[transfer.Plan](s.db, `SELECT documents.body FROM exports JOIN documents ON name = ? || id WHERE task = ? AND state = ?`,
			planOf(""), task, transfer.Done)
		for _, plan := range plans {
			for _, entry := range plan.Entries {
				if entry.Action != transfer.Skip {
					pairs[[2]string{entry.Dest, entry.Hash}] = true
				}
			}
		}
		return pairs
	})
	return func(path, hash string) bool { return known()[[2]string{path, hash}] }
}

// Diff shows how one file of a plan that waits for confirmation differs from the target's.
func (d *Detail) Diff(ctx context.Context, path string) (transfer.Text, error) {
	entries := d.Entries()
	index := slices.IndexFunc(entries, func(entry transfer.Entry) bool { return entry.Path == path })
	switch {
	case index < 0 || d.State != transfer.Planned:
		return transfer.Text{}, fault.New(fault.NotFound, "no plan that waits for confirmation has %q", path)
	case d.Commits != nil:
		return d.Commits.diff(ctx, d.Backups, path)
	}
	return d.Plan.Diff(&entries[index])
}

// Entries returns the files of either kind of plan.
func (d *Detail) Entries() []transfer.Entry {
	if d.Commits != nil {
		return d.Commits.Entries
	}
	return d.Plan.Entries
}

// withExport runs do on an export while no other process moves files.
func (s *Store) withExport(ctx context.Context, id string, do func(*Detail) error) (Detail, error) {
	unlock, err := s.lockExports(ctx)
	if err != nil {
		return Detail{}, err
	}
	defer unlock()
	detail, err := s.Export(id)
	if err != nil {
		return detail, err
	}
	err = do(&detail)
	return detail, err
}

// ConfirmExport carries out a plan. Each plan can be confirmed once, whatever comes of it.
func (s *Store) ConfirmExport(ctx context.Context, id string) (Detail, error) {
	return s.withExport(ctx, id, func(detail *Detail) error {
		if detail.State != transfer.Planned {
			return fault.New(fault.AlreadyConfirmed, "plan %s was confirmed before, and is %s", detail.ID, detail.State)
		}
		task, _, err := s.exportable(detail.Task)
		switch {
		case err != nil:
			return err
		case detail.Commits != nil:
			return s.createBranch(ctx, &task, detail)
		case resolved(detail.Target) != detail.Target:
			return fault.New(fault.PlanStale, "%s leads somewhere else than when the plan was made: make a new plan", detail.Target)
		}
		return s.transferOf(detail).Apply(ctx)
	})
}

// UndoExport takes an export back, apart from files that were edited since.
func (s *Store) UndoExport(ctx context.Context, id string) (Detail, error) {
	return s.withExport(ctx, id, func(detail *Detail) error {
		if detail.State != transfer.Done && detail.State != transfer.PartlyUndone {
			return fault.New(fault.CannotUndo, "export %s is %s", detail.ID, detail.State)
		}
		if detail.Commits != nil {
			return s.deleteBranch(ctx, detail)
		}
		if plan := detail.Plan; resolved(plan.Source) != plan.Source || resolved(plan.Base) != plan.Base {
			return fault.New(fault.CannotUndo, "the pod's folder or the target is now reached through a link")
		}
		if err := s.transferOf(detail).Undo(); err != nil || detail.Mode != transfer.Move {
			return err
		}
		// A move that is undone brings files back into a folder that may have been cleaned up.
		_, err := s.change(detail.Task, func(_ *sql.Tx, task *Task) error { task.Cleaned = false; return nil })
		if fault.Of(err) == fault.NotFound {
			return nil
		}
		return err
	})
}

// ForgetExport drops a plan, or an export's record with its backups. It can then no longer be undone.
func (s *Store) ForgetExport(ctx context.Context, id string) (Detail, error) {
	return s.withExport(ctx, id, func(detail *Detail) error {
		return s.write(func(tx *sql.Tx) error { return s.dropExport(tx, detail.ID) })
	})
}

// LastTarget returns that of the latest export of files, if the user has asked for it to be remembered.
func (s *Store) LastTarget() (string, error) {
	settings, err := s.Settings()
	if err != nil || !settings.AllowRememberChoice {
		return "", err
	}
	latest, err := load[Export](s.db, "SELECT body FROM exports WHERE state != ? AND body ->> 'branch' IS NULL ORDER BY rowid DESC LIMIT 1", transfer.Planned)
	if err != nil || len(latest) == 0 {
		return "", err
	}
	return latest[0].Target, nil
}
