package pod

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// Backup describes what is kept for one export.
type Backup struct {
	Bytes int64 `json:"bytes"`
	// Replaced counts the target's files as they were before the export.
	Replaced int `json:"replaced"`
	// OnlyCopies counts the pod's files, or commits, that an undo put into OnlyIn because they were nowhere else.
	OnlyCopies int    `json:"onlyCopies"`
	OnlyIn     string `json:"onlyIn,omitempty"`
	// Restore is the command that brings such commits back.
	Restore string `json:"restore,omitempty"`
}

// Backup looks at an export's backups.
func (s *Store) Backup(export *Export) (kept Backup) {
	dir := s.backupsOf(export.ID)
	_ = filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return nil
		}
		if info, err := entry.Info(); err == nil {
			kept.Bytes += info.Size()
		}
		switch top, _, _ := strings.Cut(filepath.ToSlash(file[len(dir)+1:]), "/"); top {
		case transfer.ReplacedFolder:
			kept.Replaced++
		case transfer.SavedFolder:
			kept.OnlyCopies, kept.OnlyIn = kept.OnlyCopies+1, filepath.Join(dir, top)
		}
		return nil
	})
	if bundle := filepath.Join(dir, savedCommits); export.Branch != "" && ospath.Exists(bundle) {
		if detail, err := s.Export(export.ID); err == nil && !s.podHas(&detail) {
			kept.OnlyCopies, kept.OnlyIn = detail.Commits.Count, bundle
			kept.Restore = cmdline.ForUser("git", "-C", export.Target, "fetch", bundle, export.Branch+":"+export.Branch)
		}
	}
	return kept
}

// podHas tells whether a branch's pod is still at the commit that the branch was made of.
func (s *Store) podHas(branch *Detail) bool {
	task, exists, _ := s.withFiles(branch.Task)
	if !exists {
		return false
	}
	head, _ := podHead(task.Dir)
	return head == branch.Commits.podCommit()
}

// Backups describes those of a task's exports, or of all for an empty task, by export. It leaves out exports that have none.
func (s *Store) Backups(task string) (map[string]Backup, error) {
	exports, err := s.Exports(task, -1)
	all := map[string]Backup{}
	for _, export := range exports {
		if kept := s.Backup(&export); kept != (Backup{}) {
			all[export.ID] = kept
		}
	}
	return all, err
}

// Stakes is the work that exists only in an export's target, and that an undo would move.
type Stakes struct {
	Count int  `json:"count"` // of files, or of a branch's commits
	ToPod bool `json:"toPod"` // they go back to the pod, as far as their names are free there, and else beside the backups
}

// UndoStakes tells what an undo would take the last copy of.
func (s *Store) UndoStakes(ctx context.Context, id string) (Stakes, error) {
	detail, err := s.Export(id)
	switch {
	case err != nil || !detail.inEffect():
		return Stakes{}, err
	case detail.Commits != nil && s.podHas(&detail):
		return Stakes{}, nil
	case detail.Commits != nil:
		return Stakes{Count: detail.Commits.Count}, nil
	}
	export := s.transferOf(&detail)
	only, err := export.OnlyInTarget(ctx)
	return Stakes{Count: len(only), ToPod: export.UndoesIntoPod()}, err
}

// ForgetExport drops a plan, or an export's record with its backups. It can then no longer be undone.
// Backups that hold the only copy of something are refused, unless discard is set.
func (s *Store) ForgetExport(ctx context.Context, id string, discard bool) (Detail, error) {
	return s.withExport(ctx, id, func(detail *Detail) error {
		if kept := s.Backup(&detail.Export); kept.OnlyCopies > 0 && !discard {
			return fault.New(fault.OnlyCopy, "%s holds the only copy of work that export %s took back", kept.OnlyIn, detail.ID)
		}
		return s.forget(detail)
	})
}

// DropPlan forgets a plan, unless it has been confirmed.
func (s *Store) DropPlan(ctx context.Context, id string) error {
	_, err := s.withExport(ctx, id, func(detail *Detail) error {
		if detail.State != transfer.Planned {
			return nil
		}
		return s.forget(detail)
	})
	return err
}

func (s *Store) forget(detail *Detail) error {
	out, err := s.delivered(detail)
	if err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		if detail.inEffect() {
			if err := remember(tx, detail.Task, out); err != nil {
				return err
			}
		}
		return s.dropExport(tx, detail.ID)
	})
}

// OldExports are those that can be forgotten together.
type OldExports struct {
	IDs   []string `json:"ids"`
	Bytes int64    `json:"bytes"`
	// Spared counts those as old that stay: they hold an only copy, or are not finished or not fully undone.
	Spared int `json:"spared"`
}

// OlderThan finds the exports that nothing has happened to for this many days.
func (s *Store) OlderThan(days int) (OldExports, error) {
	old := OldExports{IDs: []string{}}
	if days < 0 {
		return old, fault.New(fault.BadRequest, "the number of days cannot be %d", days)
	}
	exports, err := s.Exports("", -1)
	for _, export := range exports {
		if int(s.now().Sub(export.UpdatedAt)/(24*time.Hour)) < days {
			continue
		}
		if kept := s.Backup(&export); isSpared(&export, kept) {
			old.Spared++
		} else {
			old.IDs, old.Bytes = append(old.IDs, export.ID), old.Bytes+kept.Bytes
		}
	}
	return old, err
}

func isSpared(export *Export, kept Backup) bool {
	// After a roll-back, backups are left only of files that could not be put back.
	return kept.OnlyCopies > 0 || export.State == transfer.PartlyUndone || slices.Contains(transfer.Unfinished, export.State) ||
		export.State == transfer.RolledBack && kept.Replaced > 0
}

// ForgetExports forgets exports that OlderThan has found, apart from any that it would spare by now.
func (s *Store) ForgetExports(ctx context.Context, ids []string) (OldExports, error) {
	gone := OldExports{IDs: []string{}}
	unlock, err := s.lockExports(ctx)
	if err != nil {
		return gone, err
	}
	defer unlock()
	for _, id := range ids {
		detail, err := s.Export(id)
		if fault.Of(err) == fault.NotFound {
			continue
		}
		kept := s.Backup(&detail.Export)
		if err == nil && isSpared(&detail.Export, kept) {
			gone.Spared++
			continue
		}
		if err == nil {
			err = s.forget(&detail)
		}
		if err := errors.Join(err, ctx.Err()); err != nil {
			return gone, err
		}
		gone.IDs, gone.Bytes = append(gone.IDs, detail.ID), gone.Bytes+kept.Bytes
	}
	return gone, nil
}
