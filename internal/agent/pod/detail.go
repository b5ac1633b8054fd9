package pod

import (
	"context"
	"slices"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

// Diff shows how one file of a plan that waits for confirmation differs from the target's. encoding is as for transfer.AsText.
func (d *Detail) Diff(ctx context.Context, path, encoding string) (transfer.Text, error) {
	entries := d.Entries()
	index := slices.IndexFunc(entries, func(entry transfer.Entry) bool { return entry.Path == path })
	switch {
	case index < 0 || d.State != transfer.Planned:
		return transfer.Text{}, fault.New(fault.NotFound, "no plan that waits for confirmation has %q", path)
	case d.Commits != nil:
		return d.Commits.diff(ctx, d.Backups, &entries[index], encoding)
	}
	return d.Plan.Diff(ctx, &entries[index], d.Backups, encoding)
}

// Entries returns the files of either kind of plan.
func (d *Detail) Entries() []transfer.Entry {
	if d.Commits != nil {
		return d.Commits.Entries
	}
	return d.Plan.Entries
}

// Listed returns the entries as a person reads them: a rename is one, unless its deletion went its own way.
func (d *Detail) Listed() []transfer.Entry {
	renamed := map[string]bool{}
	for _, entry := range d.Entries() {
		renamed[entry.RenamedFrom] = true
	}
	return slices.DeleteFunc(slices.Clone(d.Entries()), func(entry transfer.Entry) bool {
		return renamed[entry.Path] && entry.Note != transfer.EditedSince && entry.Note != transfer.BackupBroken
	})
}

// LeftOut returns what either kind of plan does not carry.
func (d *Detail) LeftOut() []transfer.Omission {
	if d.Commits != nil {
		return d.Commits.LeftOut
	}
	return d.Plan.LeftOut
}

// Conflicts counts the listed files that are in conflict.
func (d *Detail) Conflicts() (count int) {
	for _, entry := range d.Listed() {
		if entry.Status == transfer.Conflict {
			count++
		}
	}
	return count
}
