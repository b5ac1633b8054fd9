package pod

import (
	"database/sql"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod/merge"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

// delivery is what one export took out of its pod. The next round of an Apply starts from it, and a clean-up
// tells by it what was never exported. It outlives the export's record.
type delivery struct {
	At time.Time `json:"at"`
	// Files has the signatures of the pod's versions that left, by path.
	Files map[string]string `json:"files"`
	// Fingerprint is that of the pod's whole change when an Apply or a branch was planned.
	Fingerprint string             `json:"fingerprint,omitempty"`
	Received    map[string]receipt `json:"received,omitempty"` // of an Apply
	Tip         string             `json:"tip,omitempty"`      // of a branch
	Target      string             `json:"target,omitempty"`   // of a copy or move
	Moved       bool               `json:"moved,omitempty"`
}

// receipt is the pod's version of a path that an Apply merged in, or its absence.
type receipt struct {
	merge.Blob
	// Replaced is what the project had there, if the Apply changed that.
	Replaced *merge.Blob `json:"replaced,omitempty"`
}

// deliveries are those of one task, oldest first.
type deliveries []delivery

func deliveryOf(export string) string { return "delivery/" + export }
func forgottenOf(task string) string  { return "forgotten/" + task }

// keptOf is an object folder with what git needs for a task's merges, and the project may not have:
// uncommitted changes that the task started with, and the versions of earlier rounds.
func (s *Store) keptOf(task string) string { return filepath.Join(s.dir, "kept", task) }

func (e *Export) inEffect() bool { return e.State == transfer.Done || e.State == transfer.PartlyUndone }

// delivered returns what an export that is in effect has taken out, less the files that were undone.
func (s *Store) delivered(detail *Detail) (delivery, error) {
	out, err := document[delivery](s.db, deliveryOf(detail.ID))
	out.At = detail.CreatedAt
	if detail.Commits != nil {
		out.Tip = detail.Commits.Tip
		return out, err
	}
	if detail.Mode != transfer.Merge {
		out.Files, out.Target, out.Moved = map[string]string{}, detail.Target, detail.Mode == transfer.Move
	}
	for _, entry := range detail.Plan.Entries {
		if entry.Undone {
			delete(out.Files, entry.Path)
			delete(out.Received, entry.Path)
		} else if detail.Mode != transfer.Merge && entry.Action != transfer.Skip {
			out.Files[entry.Path] = signature(entry.Version)
		}
	}
	return out, err
}

func (s *Store) deliveries(task string) (deliveries, error) {
	all, err := document[deliveries](s.db, forgottenOf(task))
	exports, listing := load[Export](s.db, "SELECT body FROM exports WHERE task = ? ORDER BY rowid", task)
	if err := errors.Join(err, listing); err != nil {
		return nil, err
	}
	for _, export := range exports {
		if !export.inEffect() {
			continue
		}
		detail, err := s.Export(export.ID)
		if err != nil {
			return nil, err
		}
		out, err := s.delivered(&detail)
		if err != nil {
			return nil, err
		}
		all = append(all, out)
	}
	slices.SortStableFunc(all, func(a, b delivery) int { return a.At.Compare(b.At) })
	return all, nil
}

// remember keeps the delivery of an export whose record goes, for as long as its task's stays.
func remember(tx *sql.Tx, task string, out delivery) error {
	if _, err := getTask(tx, task); err != nil {
		return nil
	}
	earlier, err := document[deliveries](tx, forgottenOf(task))
	return errors.Join(err, putDocument(tx, forgottenOf(task), append(earlier, out)))
}

// moved returns the paths that a move took out of the pod.
func (d deliveries) moved() map[string]bool {
	paths := map[string]bool{}
	for _, out := range d {
		for file := range out.Files {
			paths[file] = out.Moved
		}
	}
	maps.DeleteFunc(paths, func(_ string, moved bool) bool { return !moved })
	return paths
}

// applied returns the paths that an Apply merged into the project.
func (d deliveries) applied() map[string]bool {
	paths := map[string]bool{}
	for _, out := range d {
		for file := range out.Received {
			paths[file] = true
		}
	}
	return paths
}

// have tells whether this version of a path has left the pod.
func (d deliveries) have(file, signature string) bool {
	return slices.ContainsFunc(d, func(out delivery) bool { return out.Files[file] == signature })
}

// copiedTo returns the paths that a copy or move took to target, in order.
func (d deliveries) copiedTo(target string) (paths []string) {
	for _, out := range d {
		if out.Target == target {
			paths = slices.AppendSeq(paths, maps.Keys(out.Files))
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
