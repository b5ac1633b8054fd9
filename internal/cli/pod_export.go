package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

type podExportFlags struct {
	to, onConflict, branch, plan            string
	move, changed, asBranch, diff, yes, dry bool
}

func newPodExportCommand() *cobra.Command {
	var flags podExportFlags
	command := &cobra.Command{
		Use:   "export TASK [PATH...] (--to DIR | --branch) | export --confirm PLAN",
		Short: "Show a plan for bringing a pod's work back, and carry it out after a yes",
		Long: `Show a plan for bringing a pod's work back, and carry it out after a yes.

With --to the repository that the task started from, its whole change is merged into your files: edits, renames,
deletions, links and modes, committed or not. With any other folder, or with a PATH, --changed, --move or
--on-conflict rename, regular files are copied.`,
		Example: `  cordon pod export t3k --to ~/project --diff
  cordon pod export t3k report.md figures --to ~/Documents --move
  cordon pod export t3k --branch --name fix-parser`,
		RunE: withPods(func(r podRun, args []string) error { return r.export(args, flags) }),
	}
	set := command.Flags()
	set.StringVar(&flags.to, "to", "", "the target folder, outside the sandbox root")
	set.StringVar(&flags.onConflict, "on-conflict", "",
		"in a merge: markers, skip or overwrite; in a copy: skip (the default), overwrite or rename")
	set.BoolVar(&flags.move, "move", false, "remove the exported files from the pod")
	set.BoolVar(&flags.changed, "changed", false, "copy the files that the task made or changed, even to its repository")
	set.BoolVar(&flags.asBranch, "branch", false, "bring the task's change back as a new branch of its repository")
	set.StringVar(&flags.branch, "name", "", "the name of that branch (default pod/TASK)")
	set.BoolVar(&flags.diff, "diff", false, "show text diffs in the plan")
	set.BoolVar(&flags.dry, "dry-run", false, "only show the plan, which --confirm can carry out later")
	set.BoolVarP(&flags.yes, "yes", "y", false, "carry the plan out without asking")
	set.StringVar(&flags.plan, "confirm", "", "carry out a plan that was shown earlier")
	command.MarkFlagsOneRequired("to", "branch", "confirm")
	command.MarkFlagsMutuallyExclusive("to", "branch", "confirm")
	command.MarkFlagsMutuallyExclusive("to", "name", "confirm")
	command.MarkFlagsMutuallyExclusive("dry-run", "yes")
	command.MarkFlagsMutuallyExclusive("dry-run", "confirm")
	for _, forFiles := range []string{"move", "changed", "on-conflict"} {
		command.MarkFlagsMutuallyExclusive(forFiles, "branch", "confirm")
	}
	return command
}

func (r podRun) export(args []string, flags podExportFlags) error {
	if flags.plan != "" {
		if len(args) > 0 {
			return fault.New(fault.BadRequest, "--confirm takes only the plan's id")
		}
		return r.confirmExport(flags.plan)
	}
	plan, err := r.planExport(args, flags)
	if err != nil {
		return err
	}
	if !r.json {
		err = r.printPlan(&plan, flags.diff)
	} else if !flags.yes {
		err = printJSON(r.out, plan)
	}
	if err != nil {
		return err
	}
	if count := plan.Conflicts(); count > 0 && plan.Mode == transfer.Merge && plan.Plan.OnConflict == "" {
		return fault.New(fault.Conflicts, "%s, so nothing was changed. Add --on-conflict markers to get both versions, "+
			"skip to keep the project's or overwrite to take the pod's", say.Count(count, "%d conflict", "%d conflicts"))
	}
	later := say.Sprintf("To carry out this plan: cordon pod export --confirm %s", plan.ID)
	if flags.dry {
		r.command.PrintErrln(say.Local(later))
		return nil
	}
	if err := r.confirm(flags.yes, "Carry out this plan?", later); err != nil {
		return err
	}
	return r.confirmExport(plan.ID)
}

func (r podRun) planExport(args []string, flags podExportFlags) (pod.Detail, error) {
	switch {
	case len(args) == 0:
		return pod.Detail{}, fault.New(fault.BadRequest, "name a task; `cordon pod list` shows them")
	case len(args) > 1 && (flags.asBranch || flags.changed):
		return pod.Detail{}, fault.New(fault.BadRequest, "--branch and --changed take no PATH; --name names a branch")
	case flags.asBranch:
		return r.PlanBranch(r.ctx, pod.BranchRequest{Task: args[0], Branch: flags.branch})
	}
	request := pod.ExportRequest{
		Task: args[0], Paths: args[1:], Changed: len(args) == 1, Target: flags.to,
		Mode: transfer.Copy, OnConflict: transfer.Action(strings.ToLower(flags.onConflict)),
	}
	if flags.move {
		request.Mode = transfer.Move
	}
	// An empty --to, as from an unset variable, must not mean the current folder.
	if flags.to != "" && flags.to != "~" && !strings.HasPrefix(filepath.ToSlash(flags.to), "~/") {
		request.Target, _ = filepath.Abs(flags.to)
	}
	task, err := r.Task(request.Task)
	if err != nil {
		return pod.Detail{}, err
	}
	if request.Changed && !flags.changed && !flags.move && request.OnConflict != transfer.Rename && r.IsRepositoryOf(task, request.Target) {
		return r.PlanApply(r.ctx, pod.ApplyRequest{Task: task.ID, OnConflict: request.OnConflict})
	}
	return r.PlanExport(r.ctx, request)
}

func (r podRun) confirmExport(plan string) error {
	if err := podByPerson(); err != nil {
		return err
	}
	done, err := r.ConfirmExport(r.ctx, plan)
	if err != nil {
		if done.State == transfer.RolledBack && fault.Of(err) != fault.AlreadyConfirmed {
			return say.Errorf("the export was rolled back: %w", err)
		}
		return err
	}
	return r.report(&done, podOutcome(&done))
}

func podOutcome(done *pod.Detail) string {
	files, target := podFiles(done.Files), podCell(done.Target)
	what := say.Sprintf("Exported %s to %s.", files, target)
	if done.Branch != "" {
		what = say.Sprintf("Exported branch %s to %s.", done.Branch, target)
	} else if done.Mode == transfer.Merge {
		what = say.Sprintf("Applied the change to %s in %s, uncommitted.", files, target)
	}
	lines := []string{say.Sprintf("%s To take it back: cordon pod undo %s", what, done.ID)}
	if done.Behind > 0 {
		lines = append(lines, say.Sprintf("%s stayed behind in the pod: skipped or left out.", podChanges(done.Behind)))
	}
	if done.Marked > 0 {
		lines = append(lines, say.Sprintf("Resolve the conflict markers in %s.", podFiles(done.Marked)))
	}
	if done.MergeCommand != "" {
		lines = append(lines, say.Sprintf("To merge it: %s", podCell(done.MergeCommand)))
	}
	return strings.Join(lines, "\n")
}

// report prints the outcome of an export or undo, after the files that went differently from the rest.
func (r podRun) report(done *pod.Detail, summary string) error {
	if r.json {
		return printJSON(r.out, done)
	}
	var rows [][]string
	for _, entry := range done.Entries() {
		stale := entry.Note == transfer.Marked && entry.Undone || entry.Note == transfer.NotReplaced || entry.Note == transfer.BothChanged
		if entry.Note != "" && entry.Action != transfer.Skip && !stale && done.Plan != nil {
			rows = append(rows, []string{entry.Dest + ":", say.Local(podNote(entry.Note))})
		}
	}
	kept := r.Backup(&done.Export)
	if kept.Replaced > 0 || kept.Bytes > 0 && kept.OnlyCopies == 0 {
		summary += say.Sprintf("\nBackups: %s", podCell(done.Backups))
	}
	if kept.OnlyCopies > 0 {
		summary += "\n" + podOnlyCopies(&done.Export, kept)
	}
	_ = r.table(rows...)
	_, err := fmt.Fprintln(r.out, text.Inert(say.Local(summary)))
	return err
}

func podOnlyCopies(export *pod.Export, kept pod.Backup) string {
	if export.Branch != "" {
		return say.Sprintf("The only copy of %s is in %s. To get the branch back: %s",
			podCommits(kept.OnlyCopies), podCell(kept.OnlyIn), podCell(kept.Restore))
	}
	return say.Sprintf("The only copy of %s is in %s", podFiles(kept.OnlyCopies), podCell(kept.OnlyIn))
}

func newPodUndoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "undo EXPORT",
		Short: "Take an export back, apart from files that were edited since",
		Args:  cobra.ExactArgs(1),
		RunE: withPods(func(r podRun, args []string) error {
			if err := podByPerson(); err != nil {
				return err
			}
			undone, err := r.UndoExport(r.ctx, args[0])
			if err != nil {
				return err
			}
			if undone.State == transfer.PartlyUndone {
				summary := say.Sprintf("Export %s is not fully undone. Once the files above are as it left them, you can undo it again.", undone.ID)
				return cmp.Or(r.report(&undone, summary), exit(exitPodRefused, nil))
			}
			return r.report(&undone, say.Sprintf("Export %s is undone.", undone.ID))
		}),
	}
}
