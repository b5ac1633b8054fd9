package pod

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// ExportRequest picks files of a task, and says where they should go.
type ExportRequest struct {
	Task string `json:"task"`
	// Paths are files and folders. With Changed, they are replaced by all that the task made or changed.
	Paths      []string        `json:"paths"`
	Except     []string        `json:"except"` // files and folders below Paths that are not wanted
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

// IsRepositoryOf tells whether target, as a user gave it, is the checkout that a task started from.
func (s *Store) IsRepositoryOf(task Task, target string) bool {
	target = s.expand(target)
	return task.Repository != nil && filepath.IsAbs(target) && ospath.Native.Same(resolved(target), task.Repository.Dir)
}

// PlanExport works out what a copy or move would do, and keeps that for one confirmation. No file is written.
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
	if withinAny(target, s.closedToExports(&task, settings)) {
		return Detail{}, errClosed(target)
	}
	wanted := transfer.Request{
		Source: task.Dir, Target: target, Picks: request.Paths, Except: request.Except, Known: s.knownTo(task.ID),
		Mode: cmp.Or(request.Mode, transfer.Copy), OnConflict: cmp.Or(request.OnConflict, transfer.Skip),
	}
	if request.Changed {
		if wanted.Picks, wanted.LeftOut, err = s.changedPicks(ctx, &task, target); err != nil {
			return Detail{}, err
		}
	}
	detail := Detail{Export: s.newExport(&task, target)}
	if detail.Plan, err = transfer.Prepare(ctx, wanted); err == nil {
		err = s.offer(&task, &detail, nil)
	}
	if err != nil {
		return Detail{}, err
	}
	return detail, nil
}

// changedPicks returns the regular files that a task made or changed, or has reverted since they went to target,
// and the rest of its change.
func (s *Store) changedPicks(ctx context.Context, task *Task, target string) (picks []string, leftOut []transfer.Omission, err error) {
	past, err := s.deliveries(task.ID)
	if err != nil || !ospath.Exists(task.Dir) {
		return nil, nil, err
	}
	found, err := s.survey(ctx, task, past)
	if err != nil {
		return nil, nil, err
	}
	for _, file := range slices.Sorted(maps.Keys(found.changed)) {
		if found.changed[file].Link != "" {
			leftOut = append(leftOut, transfer.Omit(file, transfer.IsLink))
		} else {
			picks = append(picks, file)
		}
	}
	deleted := found.deleted
	for _, file := range past.copiedTo(target) {
		_, changed := found.changed[file]
		if now, there := found.present[file]; there && !changed && now.Note == "" {
			picks = append(picks, file)
		} else if _, known := found.start[file]; !known && !ospath.Exists(filepath.Join(task.Dir, file)) {
			deleted = append(deleted, file)
		}
	}
	moved := past.moved()
	for _, file := range deleted {
		if !moved[file] {
			leftOut = append(leftOut, transfer.Omit(file, transfer.NotDeleted))
		}
	}
	return picks, append(leftOut, found.leftOut...), nil
}

// offer checks where a plan writes, sums it up and stores it for confirmation.
func (s *Store) offer(task *Task, detail *Detail, out *delivery) error {
	if detail.Commits != nil {
		detail.Commits.LeftOut = detail.sumUp(detail.Commits.LeftOut)
		return s.propose(detail.Export, detail.Commits, out)
	}
	_, settings, err := s.exportable(task.ID)
	if err != nil {
		return err
	}
	plan := detail.Plan
	detail.Mode, plan.LeftOut = plan.Mode, detail.sumUp(plan.LeftOut)
	// Only a target above one of these folders can lead a file into it.
	closed := append(s.closedToExports(task, settings), s.dshHome)
	closed = slices.DeleteFunc(closed, func(dir string) bool { return !overlap(dir, detail.Target) })
	for i := range plan.Entries {
		entry := &plan.Entries[i]
		if entry.Action == transfer.Skip {
			continue
		}
		detail.Bytes += entry.Size
		for _, dir := range closed {
			if destination := plan.Destination(entry); within(destination, dir) && dir != s.dshHome {
				return errClosed(destination)
			} else if within(destination, dir) {
				entry.Autorun = "agent"
			}
		}
	}
	return s.propose(detail.Export, plan, out)
}

// sumUp counts a plan's files. It returns the omissions to be stored: those that matter first, and no more than a plan has files.
func (d *Detail) sumUp(leftOut []transfer.Omission) []transfer.Omission {
	for _, entry := range d.Entries() {
		switch {
		case entry.Action == transfer.Skip && entry.RenamedFrom == "":
			d.Behind++
		case entry.RenamedFrom == "":
			d.Files++
		}
		if entry.Note == transfer.Marked {
			d.Marked++
		}
	}
	var missed, others []transfer.Omission
	slices.SortFunc(leftOut, func(a, b transfer.Omission) int { return strings.Compare(a.Path, b.Path) })
	for _, omitted := range slices.Compact(leftOut) {
		if omitted.Matters() {
			missed = append(missed, omitted)
		} else {
			others = append(others, omitted)
		}
	}
	d.Behind += len(missed)
	all := append(append([]transfer.Omission{}, missed...), others...)
	return all[:min(len(all), transfer.MaxFiles)]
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
		plans, _ := load[transfer.Plan](s.db,
			`SELECT documents.body FROM exports JOIN documents ON name = ? || id WHERE task = ? AND state = ?`,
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
			return fault.New(fault.AlreadyConfirmed, "plan %s was confirmed before, and is %v", detail.ID, detail.State)
		}
		task, _, err := s.exportable(detail.Task)
		switch {
		case err != nil:
			return err
		case detail.Commits != nil:
			return s.createBranch(ctx, &task, detail)
		case len(detail.Plan.Entries) == 0:
			return fault.New(fault.NothingToExport, "the plan leaves out all that there is")
		case resolved(detail.Target) != detail.Target:
			return fault.New(fault.PlanStale, "%s leads somewhere else than when the plan was made: make a new plan", detail.Target)
		}
		if detail.Mode == transfer.Merge {
			if err := s.readyToApply(ctx, detail); err != nil {
				return err
			}
		}
		return s.transferOf(detail).Apply(ctx)
	})
}

// UndoExport takes an export back, apart from files that were edited since.
func (s *Store) UndoExport(ctx context.Context, id string) (Detail, error) {
	return s.withExport(ctx, id, func(detail *Detail) error {
		if detail.State != transfer.Done && detail.State != transfer.PartlyUndone {
			return fault.New(fault.CannotUndo, "export %s is %v", detail.ID, detail.State)
		}
		if detail.Commits != nil {
			return s.deleteBranch(ctx, detail)
		}
		if plan := detail.Plan; resolved(plan.Source) != plan.Source || resolved(plan.Base) != plan.Base {
			return fault.New(fault.CannotUndo, "the pod's folder or the target is now reached through a link")
		}
		undoing := s.transferOf(detail)
		if err := undoing.Undo(); err != nil || !undoing.SourceCleaned || !ospath.Exists(detail.Plan.Source) {
			return err
		}
		// The undo has brought files back into a folder that was cleaned up.
		_, err := s.change(detail.Task, func(_ *sql.Tx, task *Task) error { task.Cleaned = false; return nil })
		if fault.Of(err) == fault.NotFound {
			return nil
		}
		return err
	})
}

// LastTarget returns that of the latest export of files, if the user has asked for it to be remembered.
func (s *Store) LastTarget() (string, error) {
	settings, err := s.Settings()
	if err != nil || !settings.AllowRememberChoice {
		return "", err
	}
	latest, err := load[Export](s.db, "SELECT body FROM exports WHERE state != ? AND body ->> 'mode' IN (?, ?) ORDER BY rowid DESC LIMIT 1",
		transfer.Planned, transfer.Copy, transfer.Move)
	if err != nil || len(latest) == 0 {
		return "", err
	}
	return latest[0].Target, nil
}
