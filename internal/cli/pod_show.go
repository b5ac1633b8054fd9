package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/base/say"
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
		return r.table(localAll("No tasks. Start one in DSH's Pods panel."))
	}
	rows := [][]string{localAll("TASK", "STATE", "UPDATED", "TITLE")}
	for _, task := range tasks {
		rows = append(rows, []string{task.ID, say.Local(string(task.State)), podTime(task.UpdatedAt), task.Title})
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
		return r.table(localAll("No exports."))
	}
	return r.exportTable(exports)
}

func (r podRun) exportTable(exports []pod.Export) error {
	rows := [][]string{localAll("EXPORT", "TASK", "STATE", "UPDATED", "HOW", "FILES", "TARGET")}
	for _, export := range exports {
		how := say.Local(string(export.Mode))
		if export.Branch != "" {
			how = say.Localf("branch %s", export.Branch)
		}
		rows = append(rows, []string{export.ID, export.Task, say.Local(string(export.State)), podTime(export.UpdatedAt), how,
			fmt.Sprint(export.Files), export.Target})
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
		{"Task", task.ID}, {"State", strings.TrimSuffix(say.Local(string(task.State))+": "+say.Recall(task.Error), ": ")},
		{"Folder", task.Dir}, {"Session", task.Session}, {"Profile", task.Profile}, {"Fence", say.Local(fence)}, {"Mode", task.Mode},
		{"Tools", strings.Join(task.Tools, ", ")},
	}
	if task.Repository != nil {
		rows = append(rows, []string{"Repository", say.Localf("%s at %s", task.Repository.Dir, task.Repository.Base[:12])})
	}
	for _, row := range rows {
		row[0] = say.Local(row[0])
	}
	_ = r.table(rows...)
	parts := [][2]string{{"Prompt", task.Prompt}, {"Last answer", task.Result}}
	for _, letter := range task.Waiting {
		parts = append(parts, [2]string{"Unsent message", letter.Text})
	}
	for _, part := range parts {
		if part[1] != "" {
			fmt.Fprintf(r.out, "\n%s:\n  %s\n", say.Local(part[0]), strings.ReplaceAll(pod.Legible(part[1]), "\n", "\n  "))
		}
	}
	if len(task.Exports) > 0 {
		fmt.Fprintln(r.out)
		_ = r.exportTable(task.Exports)
	}
	rows = [][]string{{}, localAll("WHEN", "EVENT", "DETAIL")}
	for _, event := range task.Audit {
		rows = append(rows, []string{podTime(event.At), say.Local(event.Name), say.Local(event.Detail)})
	}
	return r.table(rows...)
}
