package cli

import (
	"cmp"
	"fmt"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

func podNote(note transfer.Note) string {
	if note == "" {
		return ""
	}
	return map[transfer.Note]string{
		transfer.IsLink:       "a link",
		transfer.IsSpecial:    "a special file",
		transfer.IsGitData:    "git's own data",
		transfer.BadName:      "its name is not valid text",
		transfer.NotReplaced:  "the target has a folder, link or special file of this name",
		transfer.Blocked:      "the target has a link or a file where a folder is needed",
		transfer.SourceKept:   "also still in the pod, where it changed or could not be removed",
		transfer.EditedSince:  "edited or deleted since the export, so left as it is",
		transfer.BackupBroken: "its backup is missing or damaged, so left as it is",
		transfer.SavedAside:   "no longer in the pod, so kept in the backups folder",
	}[note]
}

func (r podRun) printPlan(plan *pod.Detail, withDiffs bool) error {
	var rows [][]string
	flagged, skipped := 0, 0
	for _, entry := range plan.Entries() {
		name, remark := entry.Path, podNote(entry.Note)
		if entry.Dest != entry.Path {
			name += " -> " + entry.Dest
		}
		if entry.Autorun != "" {
			remark = "! runs or is obeyed by itself: " + entry.Autorun
			flagged++
		}
		if entry.Action == transfer.Skip && entry.Note == "" {
			skipped++
		}
		action := string(entry.Action)
		if entry.Action == transfer.Create || entry.Action == transfer.None {
			action = ""
		}
		rows = append(rows, []string{string(entry.Status), action, name, remark})
	}
	heading := fmt.Sprintf("Plan %s: %s %s, %s, to %s", plan.ID, plan.Mode, podCount(plan.Files, "file"), text.Size(plan.Bytes), plan.Target)
	if commits := plan.Commits; commits != nil {
		heading = fmt.Sprintf("Plan %s: %s as the new branch %s of %s", plan.ID, podCount(commits.Count, "commit"), plan.Branch, plan.Target)
		for _, subject := range commits.Subjects {
			rows = append(rows, []string{"commit", "", subject})
		}
		if commits.Uncommitted > 0 {
			rows = append(rows, []string{"left out", "", podCount(commits.Uncommitted, "file") + " with uncommitted changes"})
		}
	} else {
		for _, omitted := range plan.Plan.LeftOut {
			rows = append(rows, []string{"left out", "", omitted.Path, podNote(omitted.Note)})
		}
	}
	_ = r.table([]string{heading})
	_ = r.table(rows...)
	if withDiffs {
		if err := r.printDiffs(plan); err != nil {
			return err
		}
	}
	if skipped > 0 {
		fmt.Fprintf(r.out, "This skips %s that the target has with other content: --on-conflict can overwrite or rename.\n", podCount(skipped, "file"))
	}
	if flagged > 0 {
		fmt.Fprintf(r.out, "Read the %s marked ! first: --diff shows the content.\n", podCount(flagged, "file"))
	}
	return nil
}

func (r podRun) printDiffs(plan *pod.Detail) error {
	for _, entry := range plan.Entries() {
		if entry.Status == transfer.Same {
			continue
		}
		diff, err := plan.Diff(r.ctx, entry.Path)
		if err != nil {
			return err
		}
		body := cmp.Or(diff.Text, "(no change in the text)\n")
		if diff.Omitted != "" {
			body = "(" + diff.Omitted + " file, not shown)\n"
		}
		fmt.Fprintf(r.out, "\n=== %s\n%s", podCell(entry.Path), pod.Legible(body))
	}
	return nil
}
