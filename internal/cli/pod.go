package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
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
		Long: "Look at isolation pods, export their files and clean them up.\n" +
			"Tasks start in DSH's Pods panel. An id can be shortened while it stays unique.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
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
		home, _, err := dsh.UserHome()
		if err != nil {
			return err
		}
		store, err := pod.Open(home)
		if err != nil {
			return podExit(err)
		}
		defer store.Close()
		if err := errors.Join(store.Sweep(), store.Recover(ctx)); err != nil {
			command.PrintErrln("cordon:", text.Inert(say.Local(err.Error())))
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
		return exit(exitPodRefused, say.Errorf("%w [%s]", err, code))
	}
}

// table prints rows in columns. Every cell is made inert, since file names and titles come from pods.
func (r podRun) table(rows ...[]string) error {
	for i, row := range rows {
		for len(row) > 0 && row[len(row)-1] == "" {
			row = row[:len(row)-1]
		}
		for i := range row {
			row[i] = podCell(row[i])
		}
		rows[i] = row
	}
	_, err := io.WriteString(r.out, text.Columns(rows))
	return err
}

func podCell(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return s
	}
	return pod.Legible(strings.NewReplacer("\n", `\n`, "\t", `\t`, "\x1b", `\e`).Replace(s))
}

func podTime(at time.Time) string { return at.Local().Format("2006-01-02 15:04") }

var errAgentConfirms = exit(exitPodRefused, errors.New(
	"this is an agent's shell (DSH_SESSION_ID is set), and only a person confirms this: use the Pods panel or your own terminal"))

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
	if r.json || !canAsk() {
		return exit(exitPodRefused, say.Errorf("nothing was changed. %s", otherwise))
	}
	if yes, err := askYes(r.ctx, r.command.ErrOrStderr(), podCell(say.Local(question))); err != nil || yes {
		return err
	}
	return exit(exitPodRefused, errors.New("nothing was changed"))
}

func podFiles(count int) string   { return say.Count(count, "%d file", "%d files") }
func podChanges(count int) string { return say.Count(count, "%d change", "%d changes") }
func podCommits(count int) string { return say.Count(count, "%d commit", "%d commits") }
func podExports(count int) string { return say.Count(count, "%d export", "%d exports") }
