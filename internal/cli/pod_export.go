package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/dsh-cordon/cordon/internal/pod"
	"github.com/dsh-cordon/cordon/internal/pod/fault"
	"github.com/dsh-cordon/cordon/internal/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/text"
)

var errAgentConfirms = exit(exitPodRefused, errors.New("this is an agent's shell (DSH_SESSION_ID is set), and only a person confirms this: use the Pods panel or your own terminal"))

func podByPerson() error {
	if os.Getenv("DSH_SESSION_ID") != "" {
		return errAgentConfirms
	}
	return nil
}

// confirm returns nil for a yes. Where it cannot ask, it names the way to say yes.
func (r podRun) confirm(yes bool, question, otherwise string) error {
	if err := podByPerson(); err != nil || yes {
		return err
	}
	if r.json || !term.IsTerminal(int(os.Stdin.Fd())) {
		return exit(exitPodRefused, errors.New("nothing was changed. "+otherwise))
	}
	r.command.PrintErr(podCell(question), " [y/N] ")
	answers := make(chan string, 1)
	go func() {
		answer, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(answer))
	}()
	select {
	case <-r.ctx.Done():
		return context.Cause(r.ctx)
	case answer := <-answers:
		if answer != "y" && answer != "yes" {
			return exit(exitPodRefused, errors.New("nothing was changed"))
		}
		return nil
	}
}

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
	later := "To carry out this plan: cordon pod export --confirm " + plan.ID
	if err != nil || flags.dry {
		r.command.PrintErrln(later)
		return err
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
	flagged := 0
	for _, entry := range plan.Entries() {
		name, remark := entry.Path, podNote(entry.Note)
		if entry.Dest != entry.Path {
			name += " -> " + entry.Dest
		}
		if entry.Autorun != "" {
			remark = "! runs or is obeyed by itself: " + entry.Autorun
			flagged++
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
		fmt.Fprintf(r.out, "\n=== %s\n%s", podCell(entry.Path), text.Inert(body))
	}
	return nil
}

func podCount(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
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

func newPodCleanCommand() *cobra.Command {
	var scope string
	var export, yes bool
	command := &cobra.Command{
		Use:   "clean TASK | clean --export EXPORT",
		Short: "Delete a task's files, its record or both",
		Args:  cobra.ExactArgs(1),
		RunE: withPods(func(r podRun, args []string) error {
			if export {
				return r.forgetExport(args[0], yes)
			}
			return r.clean(args[0], pod.Scope(strings.ToLower(scope)), yes)
		}),
	}
	command.Flags().StringVar(&scope, "scope", string(pod.OnlyFiles), "what to delete: files, record or all")
	command.Flags().BoolVar(&export, "export", false, "delete an export's record and backups instead, after which it can't be undone")
	command.Flags().BoolVarP(&yes, "yes", "y", false, "delete without asking")
	command.MarkFlagsMutuallyExclusive("scope", "export")
	return command
}

func (r podRun) clean(id string, scope pod.Scope, yes bool) error {
	task, err := r.Task(id)
	if err != nil {
		return err
	}
	what, known := map[pod.Scope]string{
		pod.OnlyFiles: task.Dir, pod.OnlyRecord: "the record of task " + task.ID, pod.All: task.Dir + " and the record of task " + task.ID,
	}[scope]
	if !known {
		return fault.New(fault.BadRequest, "--scope is files, record or all, not %q", scope)
	}
	return r.remove(what, yes, func() (any, error) { return r.Clean(r.ctx, task.ID, scope) })
}

func (r podRun) forgetExport(id string, yes bool) error {
	export, err := r.Export(id)
	if err != nil {
		return err
	}
	return r.remove("the record and backups of export "+export.ID, yes, func() (any, error) { return r.ForgetExport(r.ctx, export.ID) })
}

func (r podRun) remove(what string, yes bool, remove func() (any, error)) error {
	if err := r.confirm(yes, "Delete "+what+"?", "Add --yes to delete "+what); err != nil {
		return err
	}
	removed, err := remove()
	if err != nil {
		return err
	}
	if r.json {
		return printJSON(r.out, removed)
	}
	return r.table([]string{"Deleted " + what})
}
