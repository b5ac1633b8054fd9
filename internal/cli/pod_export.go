package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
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
		Short: "Show a plan for taking files or commits out of a pod, and carry it out after a yes",
		Example: `  cordon pod export t3k --to ~/project --changed --on-conflict overwrite --diff
  cordon pod export t3k report.md figures --to ~/Documents --move
  cordon pod export t3k --branch --name fix-parser`,
		RunE: withPods(func(r podRun, args []string) error { return r.export(args, flags) }),
	}
	set := command.Flags()
	set.StringVar(&flags.to, "to", "", "the target folder, outside the sandbox root")
	set.StringVar(&flags.onConflict, "on-conflict", "skip", "for a file that the target has with other content: overwrite, skip or rename")
	set.BoolVar(&flags.move, "move", false, "remove the exported files from the pod")
	set.BoolVar(&flags.changed, "changed", false, "pick the files that the task made or changed (the default without a PATH)")
	set.BoolVar(&flags.asBranch, "branch", false, "bring the task's commits back as a new branch of its repository")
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
	later := "To carry out this plan: cordon pod export --confirm " + plan.ID
	if flags.dry {
		r.command.PrintErrln(later)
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
	return r.PlanExport(r.ctx, request)
}

func (r podRun) confirmExport(plan string) error {
	if err := podByPerson(); err != nil {
		return err
	}
	done, err := r.ConfirmExport(r.ctx, plan)
	if err != nil {
		if done.State == transfer.RolledBack && fault.Of(err) != fault.AlreadyConfirmed {
			return fmt.Errorf("the export was rolled back: %w", err)
		}
		return err
	}
	what := podCount(done.Files, "file")
	if done.Branch != "" {
		what = "branch " + done.Branch
	}
	return r.report(&done, fmt.Sprintf("Exported %s to %s. To take it back: cordon pod undo %s", what, done.Target, done.ID))
}

// report prints the outcome of an export or undo, after the files that went differently from the rest.
func (r podRun) report(done *pod.Detail, summary string) error {
	if r.json {
		return printJSON(r.out, done)
	}
	var rows [][]string
	for _, entry := range done.Entries() {
		if entry.Note != "" && entry.Action != transfer.Skip && entry.Note != transfer.NotReplaced && done.Plan != nil {
			rows = append(rows, []string{entry.Dest + ":", podNote(entry.Note)})
		}
	}
	if _, err := os.Stat(done.Backups); err == nil {
		summary += "\nBackups: " + podCell(done.Backups)
	}
	_ = r.table(rows...)
	_, err := fmt.Fprintln(r.out, text.Inert(summary))
	return err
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
				return cmp.Or(r.report(&undone, "Export "+undone.ID+" is partly undone."), exit(exitPodRefused, nil))
			}
			return r.report(&undone, "Export "+undone.ID+" is undone.")
		}),
	}
}
