package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/guard"
	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

const exitDenied = 1

func init() { register(newGuardCommand) }

func newGuardCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "guard", Short: "Ask the worktree guard about a command, or read what it has decided",
		Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(newGuardCheckCommand(), newGuardLogCommand())
	return command
}

func newGuardCheckCommand() *cobra.Command {
	var dialect string
	var session worktree.Session
	var asJSON bool
	command := &cobra.Command{
		Use:   "check [--shell bash|pwsh] [--session ID] [--json] -- COMMAND",
		Short: "Judge a shell command from the current directory, without running it",
		Long: "Judge a shell command from the current directory, without running it.\n" +
			"Give the command as one argument, as several words, or as - to read it from standard input.\n" +
			"The exit code is 0 if it is allowed, 1 if it is denied and 2 for an error.",
		Example: "  cordon guard check --shell bash -- 'git push origin HEAD:main'",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if !shell.Listed("bash pwsh", dialect) {
				return say.Errorf("--shell is bash or pwsh, not %q", dialect)
			}
			if session.Sandbox != "" && !session.Fenced() && session.Sandbox != "danger-full-access" {
				return say.Errorf("--sandbox is read-only, workspace-write or danger-full-access, not %q", session.Sandbox)
			}
			code, err := commandToCheck(args, shell.Dialect(dialect), command.InOrStdin())
			if err != nil {
				return err
			}
			if session.Dir, err = os.Getwd(); err != nil {
				return err
			}
			decision, warnings, err := guard.New(os.Environ()).Check(session, shell.Dialect(dialect), session.Dir, code)
			for _, warning := range warnings {
				fmt.Fprintln(command.ErrOrStderr(), text.Line(say.Localf("cordon: warning: %s", warning)))
			}
			if err != nil {
				return err
			}
			if asJSON {
				err = printJSON(command.OutOrStdout(), decision)
			} else if decision.Kind == guard.Deny {
				_, err = fmt.Fprintln(command.OutOrStdout(), decision.Reason)
			} else {
				_, err = fmt.Fprintln(command.OutOrStdout(), strings.Join(append(localAll("Allowed."), decision.Notes...), say.Local("\nNote: ")))
			}
			if err == nil && decision.Kind == guard.Deny {
				return exit(exitDenied, nil)
			}
			return err
		},
	}
	flags := command.Flags()
	flags.SetInterspersed(false)
	flags.StringVar(&dialect, "shell", "bash", "the command's language: bash or pwsh")
	flags.StringVar(&session.ID, "session", "cli", "judge as this session, under its binding")
	flags.StringVar(&session.Sandbox, "sandbox", "", "judge as under this DSH sandbox `mode` (default none)")
	flags.BoolVar(&asJSON, "json", false, "print the decision as JSON")
	_ = command.RegisterFlagCompletionFunc("shell", cobra.FixedCompletions([]string{"bash", "pwsh"}, cobra.ShellCompDirectiveNoFileComp))
	return command
}

// commandToCheck takes one argument as a command line, and several as the words of one command.
func commandToCheck(args []string, dialect shell.Dialect, stdin io.Reader) (string, error) {
	switch {
	case len(args) > 1 && dialect == shell.Bash:
		return text.ShellCommand(args...), nil
	case len(args) > 1 || args[0] != "-":
		return strings.Join(args, " "), nil
	}
	data, err := io.ReadAll(io.LimitReader(stdin, shell.MaxCommand+1))
	if err == nil {
		data, err = text.Decode(data)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n"), err
}

func newGuardLogCommand() *cobra.Command {
	var session, kind string
	var limit int
	var asJSON bool
	command := &cobra.Command{
		Use: "log", Short: "Show this repository's audit trail, oldest first", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if limit < 0 {
				return errors.New("--limit can't be negative")
			}
			dir, err := os.Getwd()
			if err != nil {
				return err
			}
			repo, err := worktree.Open(dir, worktree.HostSettings{})
			if err != nil {
				return err
			}
			records, more := []worktree.Record{}, false
			damaged, err := repo.ReadAudit(func(record worktree.Record) bool {
				if more = limit > 0 && len(records) == limit; more {
					return false
				}
				if strings.HasPrefix(record.Type, kind) && (session == "" || record.Details["session"] == session) {
					records = append(records, record)
				}
				return true
			})
			if err != nil {
				return err
			}
			if slices.Reverse(records); damaged > 0 {
				command.PrintErrln(say.Localf("cordon: warning: lines of the log that can't be read: %d", damaged))
			}
			if more {
				command.PrintErrln(say.Local("The log goes further back; --limit 0 shows all."))
			}
			if asJSON {
				return printJSON(command.OutOrStdout(), records)
			}
			if len(records) == 0 {
				fmt.Fprintln(command.OutOrStdout(), say.Local("No records."))
			}
			for _, record := range records {
				fmt.Fprintln(command.OutOrStdout(), auditLine(record))
			}
			return nil
		},
	}
	flags := command.Flags()
	flags.StringVar(&session, "session", "", "only this session's records")
	flags.StringVar(&kind, "type", "", "only records whose type begins so, such as deny")
	flags.IntVarP(&limit, "limit", "n", 50, "show only the last so many; 0 for all")
	flags.BoolVar(&asJSON, "json", false, "print the records as JSON")
	return command
}

func auditLine(record worktree.Record) string {
	when := "-"
	if !record.At.IsZero() {
		when = record.At.Local().Format(time.DateTime)
	}
	line := fmt.Sprintf("%-19s  %-20s", when, text.Line(record.Type))
	for _, key := range slices.Sorted(maps.Keys(record.Details)) {
		value := text.Line(fmt.Sprint(record.Details[key]))
		if strings.ContainsAny(value, ` "`) {
			value = fmt.Sprintf("%q", value)
		}
		line += " " + text.Line(key) + "=" + value
	}
	return strings.TrimRight(line, " ")
}
