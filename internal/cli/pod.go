package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/pod"
	"github.com/dsh-cordon/cordon/internal/pod/fault"
	"github.com/dsh-cordon/cordon/internal/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/text"
)

// exitPodRefused is the code of a pod command that was refused, declined or only partly done.
const exitPodRefused = 1

func init() { register(newPodCommand) }

// podRun is one run of a pod command.
type podRun struct {
	*pod.Store
	ctx     context.Context
	command *cobra.Command
	out     io.Writer
	json    bool
}

func newPodCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "pod",
		Short: "Look at isolation pods, export their files and clean them up",
		Long:  "Look at isolation pods, export their files and clean them up.\nTasks start in DSH's Pods panel. An id can be shortened while it stays unique.",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.PersistentFlags().Bool("json", false, "print JSON")
	command.AddCommand(newPodListCommand(), &cobra.Command{
		Use:   "show TASK",
		Short: "Show a task with its last answer, exports and audit",
		Args:  cobra.ExactArgs(1),
		RunE:  withPods(podRun.show),
	}, newPodFilesCommand(), newPodExportCommand(), newPodUndoCommand(), newPodCleanCommand(), newPodExecCommand())
	return command
}

// withPods opens the store of $DSH_HOME, and first settles what dead processes left in it.
func withPods(run func(podRun, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		ctx, stop := interruptible(command.Context())
		defer stop()
		home, err := userDSHHome()
		if err != nil {
			return err
		}
		store, err := pod.Open(home)
		if err != nil {
			return podExit(err)
		}
		defer store.Close()
		if err := errors.Join(store.Sweep(), store.Recover(ctx)); err != nil {
			command.PrintErrln("cordon:", text.Inert(err.Error()))
		}
		asJSON, _ := command.Flags().GetBool("json")
		return podExit(run(podRun{store, ctx, command, command.OutOrStdout(), asJSON}, args))
	}
}

func podExit(err error) error {
	if _, hasCode := errors.AsType[exitError](err); hasCode || err == nil {
		return err
	}
	switch code := fault.Of(err); code {
	case fault.Failed:
		return exit(exitInfrastructure, err)
	case fault.BadRequest, fault.NotFound:
		return err
	default:
		return exit(exitPodRefused, fmt.Errorf("%w [%s]", err, code))
	}
}

// table prints rows in columns. Every cell is made inert, since file names and titles come from pods.
func (r podRun) table(rows ...[]string) error {
	out := bufio.NewWriter(r.out) // tabwriter writes each cell and each run of padding by itself
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for len(row) > 0 && row[len(row)-1] == "" {
			row = row[:len(row)-1]
		}
		for i := range row {
			row[i] = podCell(row[i])
		}
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	return errors.Join(table.Flush(), out.Flush())
}

func podCell(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return s
	}
	return text.Inert(strings.NewReplacer("\n", `\n`, "\t", `\t`, "\x1b", `\e`).Replace(s))
}

func podTime(at time.Time) string { return at.Local().Format("2006-01-02 15:04") }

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
		rows = append(rows, []string{export.ID, export.Task, string(export.State), podTime(export.UpdatedAt), how, fmt.Sprint(export.Files), export.Target})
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
		{"Session", task.Session}, {"Fence", fence}, {"Mode", task.Mode}, {"Tools", strings.Join(task.Tools, ", ")},
	}
	if task.Repository != nil {
		rows = append(rows, []string{"Repository", task.Repository.Dir + " at " + task.Repository.Base[:12]})
	}
	_ = r.table(rows...)
	for _, part := range [][2]string{{"Prompt", task.Prompt}, {"Last answer", task.Result}} {
		if part[1] != "" {
			fmt.Fprintf(r.out, "\n%s:\n  %s\n", part[0], strings.ReplaceAll(text.Inert(part[1]), "\n", "\n  "))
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

func newPodFilesCommand() *cobra.Command {
	var changed bool
	command := &cobra.Command{
		Use:   "files TASK [FILE]",
		Short: "List a task's files, or print one",
		Args:  cobra.RangeArgs(1, 2),
		RunE: withPods(func(r podRun, args []string) error {
			if len(args) == 2 {
				return r.printFile(args[0], args[1])
			}
			files, err := r.Files(r.ctx, args[0], changed)
			if err != nil {
				return err
			}
			if r.json {
				return printJSON(r.out, files)
			}
			var rows [][]string
			for _, file := range files {
				size := string(file.Kind)
				if file.Kind == transfer.Regular {
					size = text.Size(file.Size)
				}
				rows = append(rows, []string{size, file.Path})
			}
			return r.table(rows...)
		}),
	}
	command.Flags().BoolVar(&changed, "changed", false, "only files that the task made or changed, without those that git ignores")
	return command
}

func (r podRun) printFile(task, path string) error {
	var whole transfer.Text
	for offset := 0; ; {
		part, err := r.Preview(task, path, offset)
		if err != nil {
			return err
		}
		whole.Text, whole.Omitted = whole.Text+part.Text, part.Omitted
		if offset = part.Next; offset == 0 {
			break
		}
	}
	if r.json {
		return printJSON(r.out, whole)
	}
	if whole.Omitted != "" {
		return fault.New(fault.NotAFile, "%q is %s: only text files of up to 300 kB are shown", path, whole.Omitted)
	}
	_, err := io.WriteString(r.out, text.Inert(whole.Text))
	return err
}

// exitFenceFailed tells the host that the sandbox failed, not the command in it.
const exitFenceFailed = 125

func newPodExecCommand() *cobra.Command {
	var home string
	run := pod.Command{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	command := &cobra.Command{
		Use:    "exec --dsh-home DIR TASK -- PROGRAM [ARG...]",
		Short:  "Run a command inside a task's fence, as the bundle does for its agent",
		Hidden: true,
		Args:   cobra.MinimumNArgs(2),
		RunE: func(command *cobra.Command, args []string) (err error) {
			ctx, stop := interruptible(command.Context())
			defer stop()
			run.Task, run.Argv = args[0], args[1:]
			if run.Dir, err = os.Getwd(); err != nil {
				return exit(exitFenceFailed, err)
			}
			store, err := pod.Open(home)
			if err != nil {
				return exit(exitFenceFailed, err)
			}
			defer store.Close()
			code, err := store.Exec(ctx, run)
			if ctx.Err() != nil {
				return context.Cause(ctx)
			} else if err != nil {
				return exit(exitFenceFailed, fmt.Errorf("the pod's sandbox failed: %w", err))
			}
			return exit(code, nil)
		},
	}
	command.Flags().StringVar(&home, "dsh-home", "", "the host's DSH_HOME")
	command.Flags().IntVar(&run.HostPort, "host-port", 0, "the port of the host's web server")
	command.Flags().BoolVar(&run.ReadOnly, "read-only", false, "make the task's folder read-only")
	_ = command.MarkFlagRequired("dsh-home")
	return command
}
