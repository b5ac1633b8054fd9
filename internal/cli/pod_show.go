package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
)

func newPodListCommand() *cobra.Command {
	var exports bool
	command := &cobra.Command{
		Use:   "list",
		Short: "List tasks, or exports",
		Args:  cobra.NoArgs,
		RunE: withPods(func(r podRun, _ []string) error {
			if exports {
				return r.listExports()
			}
			return r.listTasks()
		}),
	}
	command.Flags().BoolVar(&exports, "exports", false, "list the history of exports")
	return command
}

func (r podRun) listTasks() error {
	tasks, err := r.Tasks(-1)
	switch {
	case err != nil:
		return err
	case r.json:
		return printJSON(r.out, tasks)
	case len(tasks) == 0:
		return r.table([]string{"No tasks. Start one in DSH's Pods panel."})
	}
	rows := [][]string{{"TASK", "STATE", "UPDATED", "TITLE"}}
	for _, task := range tasks {
		rows = append(rows, []string{task.ID, string(task.State), podTime(task.UpdatedAt), task.Title})
	}
	return r.table(rows...)
}

func (r podRun) listExports() error {
	exports, err := r.Exports("", -1)
	switch {
	case err != nil:
		return err
	case r.json:
		return printJSON(r.out, exports)
	case len(exports) == 0:
		return r.table([]string{"No exports."})
	}
	return r.exportTable(exports)
}

func (r podRun) exportTable(exports []pod.Export) error {
	rows := [][]string{{"EXPORT", "TASK", "STATE", "UPDATED", "HOW", "FILES", "TARGET"}}
	for _, export := range exports {
		how := string(export.Mode)
		if export.Branch != "" {
			how = "branch " + export.Branch
		}
		rows = append(rows, []string{export.ID, export.Task, string(export.State), podTime(export.UpdatedAt), how, fmt.Sprint(export.Files),
			export.Target})
	}
	return r.table(rows...)
}

func (r podRun) show(args []string) error {
	task, err := r.Describe(args[0])
	if err != nil {
		return err
	}
	if r.json {
		return printJSON(r.out, task)
	}
	fence := "full: no network but listed hosts, no view of HOME or DSH_HOME"
	if task.Fence != pod.Full {
		fence = "basic: it stops mistakes, not a hostile model"
	}
	rows := [][]string{
		{"Task", task.ID}, {"State", strings.TrimSuffix(string(task.State)+": "+task.Error, ": ")}, {"Folder", task.Dir},
		{"Session", task.Session}, {"Profile", task.Profile}, {"Fence", fence}, {"Mode", task.Mode},
		{"Tools", strings.Join(task.Tools, ", ")},
	}
	if task.Repository != nil {
		rows = append(rows, []string{"Repository", task.Repository.Dir + " at " + task.Repository.Base[:12]})
	}
	_ = r.table(rows...)
	parts := [][2]string{{"Prompt", task.Prompt}, {"Last answer", task.Result}}
	for _, letter := range task.Waiting {
		parts = append(parts, [2]string{"Unsent message", letter.Text})
	}
	for _, part := range parts {
		if part[1] != "" {
			fmt.Fprintf(r.out, "\n%s:\n  %s\n", part[0], strings.ReplaceAll(pod.Legible(part[1]), "\n", "\n  "))
		}
	}
	if len(task.Exports) > 0 {
		fmt.Fprintln(r.out)
		_ = r.exportTable(task.Exports)
	}
	rows = [][]string{{}, {"WHEN", "EVENT", "DETAIL"}}
	for _, event := range task.Audit {
		rows = append(rows, []string{podTime(event.At), event.Name, event.Detail})
	}
	return r.table(rows...)
}
