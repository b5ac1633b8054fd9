package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

func newPodCleanCommand() *cobra.Command {
	const olderThan = "exports-older-than"
	var scope string
	var days int
	var export, discard, yes bool
	command := &cobra.Command{
		Use:   "clean TASK | clean --export EXPORT | clean --exports-older-than DAYS",
		Short: "Delete a task's files, its record or both, or the backups of exports",
		Args: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed(olderThan) {
				return cobra.ExactArgs(0)(command, args)
			}
			return cobra.ExactArgs(1)(command, args)
		},
		RunE: withPods(func(r podRun, args []string) error {
			switch {
			case len(args) == 0:
				return r.forgetOldExports(days, yes)
			case export:
				return r.forgetExport(args[0], discard, yes)
			}
			return r.clean(args[0], pod.Scope(strings.ToLower(scope)), yes)
		}),
	}
	set := command.Flags()
	set.StringVar(&scope, "scope", string(pod.OnlyFiles), "what to delete: files, record or all")
	set.BoolVar(&export, "export", false, "delete an export's record and backups instead, after which it can't be undone")
	set.BoolVar(&discard, "discard", false, "with --export: even if the backups hold the only copy of some work")
	set.IntVar(&days, olderThan, 0, "delete the records and backups of all exports that are this many `DAYS` old")
	set.BoolVarP(&yes, "yes", "y", false, "delete without asking")
	command.MarkFlagsMutuallyExclusive("scope", "export", olderThan)
	command.MarkFlagsMutuallyExclusive("discard", olderThan)
	return command
}

func (r podRun) clean(id string, scope pod.Scope, yes bool) error {
	task, err := r.Task(id)
	if err != nil {
		return err
	}
	what, known := map[pod.Scope]string{
		pod.OnlyFiles: task.Dir, pod.OnlyRecord: say.Sprintf("the record of task %s", task.ID),
		pod.All: say.Sprintf("%s and the record of task %s", task.Dir, task.ID),
	}[scope]
	if !known {
		return fault.New(fault.BadRequest, "--scope is files, record or all, not %q", scope)
	}
	r.warnOfUnexported(task.ID)
	return r.remove(what, yes, func() (any, error) { return r.Clean(r.ctx, task.ID, scope) })
}

func (r podRun) warnOfUnexported(task string) {
	work, err := r.Unexported(r.ctx, task)
	if err != nil {
		printf(r.command.ErrOrStderr(), "Could not check for work that was never exported: %s\n", podCell(say.Local(err.Error())))
	}
	if more := work.Count - len(work.Paths); more > 0 {
		work.Paths = append(work.Paths, say.Localf("and %d more", more))
	}
	if work.Count > 0 {
		printf(r.command.ErrOrStderr(), "Never exported (%s): %s\n", podChanges(work.Count), podCell(strings.Join(work.Paths, ", ")))
	}
	if len(work.Ignored) > 0 {
		printf(r.command.ErrOrStderr(), "Also in the pod, and ignored by git: %s\n", podCell(strings.Join(work.Ignored, ", ")))
	}
}

func (r podRun) forgetExport(id string, discard, yes bool) error {
	export, err := r.Export(id)
	if err != nil {
		return err
	}
	kept := r.Backup(&export.Export)
	if kept.OnlyCopies > 0 {
		r.command.PrintErrln(say.Local(podOnlyCopies(&export.Export, kept)))
		if !discard {
			return fault.New(fault.OnlyCopy, "nothing was changed. Add --discard to delete that too")
		}
	}
	what := say.Sprintf("the record and backups (%s) of export %s", text.Size(kept.Bytes), export.ID)
	return r.remove(what, yes, func() (any, error) { return r.ForgetExport(r.ctx, export.ID, discard) })
}

func (r podRun) forgetOldExports(days int, yes bool) error {
	old, err := r.OlderThan(days)
	if err != nil {
		return err
	}
	if old.Spared > 0 {
		printf(r.command.ErrOrStderr(), "This spares %s with an only copy, or not finished or not fully undone.\n", podExports(old.Spared))
	}
	if len(old.IDs) == 0 && !r.json {
		return r.table(localAll("No export to delete is that old"))
	}
	what := say.Sprintf("the records and backups (%s) of %s", text.Size(old.Bytes), podExports(len(old.IDs)))
	return r.remove(what, yes, func() (any, error) { return r.ForgetExports(r.ctx, old.IDs) })
}

func (r podRun) remove(what string, yes bool, remove func() (any, error)) error {
	if err := r.confirm(yes, say.Sprintf("Delete %s?", what), say.Sprintf("Add --yes to delete %s", what)); err != nil {
		return err
	}
	removed, err := remove()
	if err != nil {
		return err
	}
	if r.json {
		return printJSON(r.out, removed)
	}
	return r.table([]string{say.Localf("Deleted %s", what)})
}
