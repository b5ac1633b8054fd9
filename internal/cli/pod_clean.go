package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
)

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
