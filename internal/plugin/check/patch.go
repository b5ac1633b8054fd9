package check

import (
	"cmp"
	"path"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// userPatch is the path of the profile's patch file.
func (c Case) userPatch() string {
	return inDSHHome + path.Join(dsh.ProfileDir(c.Seen.Profile), dsh.PatchFile)
}

// patchChange judges the user's patch by its entries, for a host that writes that file itself. Only what the host can have
// saved as a row's settings is a note.
func (c Case) patchChange() (change report.FileChange, changed bool) {
	control, seen := c.Control.Files.Patch, c.Seen.Files.Patch
	savable := evidence.Gather(c.Seen, func(phase *evidence.Phase) []string { return phase.Offers().Settings })
	savable = append(savable, control.Written()...)
	var saved, edited []string
	for _, entry := range seen.After {
		switch name := cmp.Or(entry.Row, "an insert, or text that can't be read"); {
		case slices.Contains(control.After, entry) || slices.Contains(seen.Before, entry):
		case entry.OnlyConfig && slices.Contains(savable, entry.Row) && !(dsh.Row{ID: entry.Row}).Protective():
			saved = append(saved, name)
		default:
			edited = append(edited, name)
		}
	}
	for _, entry := range seen.Before {
		replaced := entry.OnlyConfig && slices.ContainsFunc(seen.After, func(now dsh.PatchEntry) bool { return now.Row == entry.Row })
		if !replaced && !slices.Contains(seen.After, entry) && slices.Contains(control.After, entry) {
			edited = append(edited, say.Sprintf("the removal of %s", cmp.Or(entry.Row, "an insert")))
		}
	}
	change = report.FileChange{Change: "modified", Path: c.userPatch(), Ruling: RulingNote}
	change.Reason = say.Sprintf("saved settings of %s", List(saved))
	if len(edited) > 0 {
		change.Ruling, change.Reason = RulingFailed, say.Sprintf("an edit of the user's patch: %s", List(edited))
	}
	if ruling, reason := c.rule(fstree.Change{Path: change.Path}, nil); ruling == RulingAllowed {
		change.Ruling, change.Reason = ruling, reason
	}
	return change, len(saved)+len(edited) > 0
}
