package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

func init() { wtCommands = append(wtCommands, newWtList, newWtDiff, newWtMerge) }

// newWtPlain returns a command for people, which prints for itself. Every error gives exit status 1.
func newWtPlain(use, short string, fits cobra.PositionalArgs, run func(wtRun, io.Writer) error) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, RunE: func(command *cobra.Command, args []string) error {
		if fits(command, args) != nil {
			return exit(1, say.Errorf("usage: %s", command.UseLine()))
		}
		ctx, stop := interruptible(command.Context())
		defer stop()
		repo, session, err := openWt(command)
		if err == nil {
			err = run(wtRun{ctx, repo, session, args}, command.OutOrStdout())
		}
		if err != nil {
			return exit(1, err)
		}
		return nil
	}}
}

func newWtList() *cobra.Command {
	var asJSON bool
	const short = "Show each worktree's task and how it stands to its base"
	command := newWtPlain("list", short, cobra.NoArgs, func(run wtRun, out io.Writer) error {
		tasks := run.repo.List(run.ctx, run.session)
		if asJSON {
			return printJSON(out, tasks)
		}
		printTasks(out, tasks)
		return nil
	})
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func printTasks(out io.Writer, tasks []worktree.Task) {
	if len(tasks) == 0 {
		printf(out, "This repository has no managed worktree. `cordon wt create NAME` makes one.\n")
		return
	}
	rows := [][]string{localAll("TASK", "BRANCH", "BASE", "AHEAD", "BEHIND", "UNSAVED", "STATE", "SESSIONS")}
	var notes []string
	for _, task := range tasks {
		counts := []string{strconv.Itoa(task.Ahead), strconv.Itoa(task.Behind), strconv.Itoa(task.Unsaved)}
		if task.Problem != "" {
			counts = []string{"?", "?", "?"}
			notes = append(notes, task.Task+": "+say.Local(task.Problem))
		}
		if len(task.Conflicts) > 0 {
			files := text.Clip(strings.Join(task.Conflicts, ", "), 200)
			notes = append(notes, say.Localf("%s conflicts with %s in %s", task.Task, task.Base, files))
		}
		rows = append(rows, []string{
			text.Clip(task.Task, 40), cmp.Or(task.Branch, say.Local("(detached)")), task.Base, counts[0], counts[1], counts[2],
			say.Local(stateOf(task)), sessionsOf(task),
		})
	}
	printColumns(out, rows)
	if len(notes) > 0 {
		fmt.Fprintln(out)
	}
	for _, note := range notes {
		fmt.Fprintln(out, text.Line(note))
	}
}

func stateOf(task worktree.Task) string {
	switch {
	case task.Problem != "":
		return "unknown"
	case task.Missing:
		return "folder gone"
	case task.Unfinished != "":
		return say.Sprintf("in a %s", task.Unfinished)
	case len(task.Conflicts) > 0:
		return "conflicts"
	case task.Unsaved > 0:
		return "uncommitted"
	case task.Merged:
		return "merged"
	case task.Ahead == 0:
		return "nothing to merge"
	}
	return "ready"
}

// sessionsOf shortens the ids, whose start is enough to tell them apart.
func sessionsOf(task worktree.Task) string {
	const shown = 3
	var ids []string
	for _, id := range task.Sessions[:min(len(task.Sessions), shown)] {
		ids = append(ids, text.Clip(strings.TrimPrefix(id, "session-"), 8))
	}
	if more := len(task.Sessions) - shown; more > 0 {
		ids = append(ids, fmt.Sprintf("+%d", more))
	}
	return cmp.Or(strings.Join(ids, " "), "-")
}

// printColumns makes each cell inert.
func printColumns(out io.Writer, rows [][]string) {
	for _, row := range rows {
		for i := range row {
			row[i] = text.Line(row[i])
		}
	}
	fmt.Fprint(out, text.Columns(rows))
}

func newWtDiff() *cobra.Command {
	var stat bool
	const short = "Show all that a worktree has changed since it left its base, committed or not"
	command := newWtPlain("diff NAME [PATH...]", short, cobra.MinimumNArgs(1), func(run wtRun, out io.Writer) error {
		change, err := run.repo.Diff(run.ctx, run.session, run.args[0])
		if err != nil {
			return err
		}
		options := []string{"--find-renames"}
		if stat {
			options = append(options, "--stat")
		}
		if file, ok := out.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
			if !stat {
				options = append(options, "--binary")
			}
			return run.repo.WritePatch(run.ctx, out, change, options, run.args[1:]...)
		}
		if len(change.Files) == 0 {
			printf(out, "%s has changed no file since it left %s.\n", text.Line(change.Task), text.Line(change.Base))
		}
		patch, writer := io.Pipe()
		defer patch.Close()
		go func() { writer.CloseWithError(run.repo.WritePatch(run.ctx, writer, change, options, run.args[1:]...)) }()
		return showPatch(out, patch, os.Getenv("NO_COLOR") == "")
	})
	command.Flags().BoolVar(&stat, "stat", false, "only list the files, with the size of each change")
	return command
}

// showPatch writes a patch to a terminal, which nothing in the files may steer.
func showPatch(out io.Writer, patch io.Reader, coloured bool) error {
	colours := map[byte]string{'+': "32", '-': "31", '@': "36", 'd': "1"}
	for reader := bufio.NewReader(patch); ; {
		line, err := reader.ReadString('\n')
		if line != "" {
			shown := strings.TrimSuffix(text.Inert(line), "\n")
			if colour := colours[line[0]]; coloured && colour != "" {
				shown = "\x1b[" + colour + "m" + shown + "\x1b[m"
			}
			fmt.Fprintln(out, shown)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func newWtMerge() *cobra.Command {
	var request worktree.MergeRequest
	var asJSON bool
	const short = "Land a worktree's commits on its base, and remove it; a conflict changes nothing"
	command := newWtPlain("merge NAME", short, cobra.ExactArgs(1), func(run wtRun, out io.Writer) error {
		if request.Path = run.args[0]; runByAgent() {
			// Whatever sandbox the agent has is around this process already.
			run.session.ID, run.session.Sandbox = os.Getenv("DSH_SESSION_ID"), "danger-full-access"
		}
		merged, err := run.repo.Merge(run.ctx, run.session, request)
		switch {
		case errors.Is(err, worktree.ErrNeedsGrant):
			return say.Errorf("%w: call worktree_authorize_main, or leave the merge to the user", err)
		case err != nil:
			return err
		case asJSON:
			err = printJSON(out, merged)
		case merged.Merged:
			fmt.Fprintln(out, localLine(merged.Message))
		}
		if !merged.Merged {
			return errors.New(merged.Message)
		}
		return err
	})
	command.Flags().BoolVar(&request.Squash, "squash", false, "land its commits as one")
	command.Flags().StringVarP(&request.Message, "message", "m", "", "the message of the merge or squash commit")
	command.Flags().BoolVar(&request.Keep, "keep", false, "keep the worktree and its branch")
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}
