package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

func podNote(note transfer.Note) string {
	return map[transfer.Note]string{
		transfer.IsLink:       "a link",
		transfer.IsSpecial:    "a special file",
		transfer.IsGitData:    "git's own data",
		transfer.BadName:      "its name is not valid text, or one that git forbids",
		transfer.NotReplaced:  "the target has a folder, link or special file of this name",
		transfer.Blocked:      "the target has a link or a file where a folder is needed",
		transfer.SourceKept:   "also still in the pod, where it changed or could not be removed",
		transfer.EditedSince:  "edited or deleted since the export, so left as it is",
		transfer.BackupBroken: "its backup is missing or damaged, so left as it is",
		transfer.SavedAside:   "no longer in the pod, so kept in the backups folder",
		transfer.BackInPod:    "put back in the pod, which had been cleaned up",
		transfer.Gone:         "no longer in the target, so not back in the pod: put it there and undo again",
		transfer.EmptyFolder:  "an empty folder",
		transfer.LeadsOut:     "a link that could lead out of the project",
		transfer.Ignored:      "ignored by git",
		transfer.InSubmodule:  "in a submodule",
		transfer.MovedOut:     "moved out of the pod by an earlier export",
		transfer.SameToGit:    "only its line ends differ, and git converts those",
		transfer.NotDeleted:   "deleted in the pod, and a copy deletes nothing",
		transfer.OtherBranch:  "another branch or a stash of the pod's",
		transfer.HeldBack:     "goes with a change that is left out",
		transfer.BothChanged:  "changed in both the project and the pod",
		transfer.Marked:       "changed on both sides, so it has conflict markers",
	}[note]
}

func podTrait(trait transfer.Trait) string {
	return map[transfer.Trait]string{
		transfer.Executable:      "becomes executable",
		transfer.NotExecutable:   "no longer executable",
		transfer.StaysExecutable: "stays executable, though the pod's is not",
		transfer.BOMAdded:        "gains a BOM",
		transfer.BOMRemoved:      "loses its BOM",
		transfer.BOMChanged:      "gets another BOM",
		transfer.ToLF:            "line ends become LF",
		transfer.ToCRLF:          "line ends become CRLF",
		transfer.ToMixed:         "line ends become mixed",
		transfer.WasLink:         "replaces a link",
	}[trait]
}

func podEntryRow(entry transfer.Entry) []string {
	status, action, name := string(entry.Status), string(entry.Action), entry.Path
	if entry.Dest != entry.Path {
		name += " -> " + entry.Dest
	}
	if entry.RenamedFrom != "" {
		if name = entry.RenamedFrom + " -> " + name; entry.Status == transfer.New {
			status = "renamed"
		}
	}
	switch {
	case entry.Action == transfer.Create, entry.Action == transfer.None,
		entry.Status == transfer.Deleted && entry.Action == transfer.Delete,
		entry.Content != "" && entry.Action == transfer.Overwrite && entry.Note != transfer.BothChanged: // it is merged
		action = ""
	}
	var remarks []string
	if entry.Autorun != "" {
		remarks = append(remarks, say.Sprintf("! runs or is obeyed by itself: %s", entry.Autorun))
	}
	if entry.Link != "" {
		remarks = append(remarks, say.Sprintf("link to %s", entry.Link))
	}
	if entry.Note != "" {
		remarks = append(remarks, podNote(entry.Note))
	}
	for _, trait := range entry.Traits {
		remarks = append(remarks, podTrait(trait))
	}
	return []string{say.Local(status), say.Local(action), name, say.Local(strings.Join(remarks, "; "))}
}

func podPlanHeading(plan *pod.Detail) string {
	files := podFiles(plan.Files)
	switch {
	case plan.Commits != nil:
		return say.Sprintf("Plan %s: %s as the new branch %s of %s", plan.ID, podCommits(plan.Commits.Count), plan.Branch,
			plan.Target)
	case plan.Mode == transfer.Merge:
		return say.Sprintf("Plan %s: apply the task's change, %s, to %s", plan.ID, files, plan.Target)
	}
	return say.Sprintf("Plan %s: %s %s, %s, to %s", plan.ID, plan.Mode, files, text.Size(plan.Bytes), plan.Target)
}

func (r podRun) printPlan(plan *pod.Detail, withDiffs bool) error {
	var rows [][]string
	flagged, skipped := 0, 0
	for _, entry := range plan.Listed() {
		if entry.Autorun != "" {
			flagged++
		}
		if entry.Action == transfer.Skip && entry.Note == "" {
			skipped++
		}
		rows = append(rows, podEntryRow(entry))
	}
	for _, omitted := range plan.LeftOut() {
		rows = append(rows, []string{say.Local("left out"), "", omitted.Path, say.Local(podNote(omitted.Note))})
	}
	if plan.Commits != nil {
		for _, subject := range plan.Commits.Subjects {
			rows = append(rows, []string{say.Local("commit"), "", subject})
		}
	}
	_ = r.table(localAll(podPlanHeading(plan)))
	_ = r.table(rows...)
	if withDiffs {
		if err := r.printDiffs(plan); err != nil {
			return err
		}
	}
	if plan.Commits != nil && plan.Commits.Committed > 0 {
		printf(r.out, "The latest commit is made for %s that the task left uncommitted.\n", podFiles(plan.Commits.Committed))
	}
	if skipped > 0 {
		printf(r.out, "This skips %s that the target has with other content: --on-conflict can overwrite or rename.\n",
			podFiles(skipped))
	}
	if flagged > 0 {
		printf(r.out, "Read the %s marked ! first: --diff shows the content.\n", podFiles(flagged))
	}
	return nil
}

func (r podRun) printDiffs(plan *pod.Detail) error {
	for _, entry := range plan.Listed() {
		if entry.Status == transfer.Same {
			continue
		}
		diff, err := plan.Diff(r.ctx, entry.Path, "")
		if err != nil {
			return err
		}
		body := cmp.Or(diff.Text, say.Local("(no change in the text)\n"))
		if diff.Omitted == "encoding" {
			body = say.Local("(not UTF-8, not shown)\n")
		} else if diff.Omitted != "" {
			body = say.Localf("(%s file, not shown)\n", say.Local(diff.Omitted))
		}
		fmt.Fprintf(r.out, "\n=== %s\n%s", podCell(entry.Path), pod.Legible(body))
	}
	return nil
}
