package cli

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

func init() { register(newWtCommand) }

// wtCommands are the subcommands that other files add.
var wtCommands []func() *cobra.Command

func newWtCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "wt",
		Short: "Create, bind and remove the worktrees of the repository here",
		Long: "Works on the git repository around the current folder, with the same core as the worktree_* tools.\n" +
			"Exit status: 0 done; 1 an error, a refusal or no confirmation; 2 an unknown command.",
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 || args[0] == "help" {
				topic, _, _ := command.Find(args[min(1, len(args)):])
				return topic.Help()
			}
			return say.Errorf("unknown command %q: see `cordon wt --help`", args[0])
		},
	}
	command.AddCommand(newWtCreate(), newWtEnter(), newWtExit(), newWtRemove(), newWtStatus(), newWtPrune(), newWtAuthorize(), newWtRevoke())
	for _, newCommand := range wtCommands {
		command.AddCommand(newCommand())
	}
	for _, sub := range command.Commands() {
		sub.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return exit(1, err) })
	}
	return command
}

// wtRun is one run of a wt command.
type wtRun struct {
	ctx     context.Context
	repo    *worktree.Repo
	session worktree.Session
	args    []string
}

// refused is a result that is printed like any other, with exit status 1.
type refused struct{ result any }

// newWtJSON returns a command that prints the result of run, or {error}, as JSON.
func newWtJSON(use, short string, args int, run func(wtRun) (any, error)) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, RunE: func(command *cobra.Command, given []string) error {
		ctx, stop := interruptible(command.Context())
		defer stop()
		var result any
		repo, session, err := openWt(command)
		if len(given) != args {
			err = say.Errorf("usage: %s", command.UseLine())
		}
		if err == nil {
			result, err = run(wtRun{ctx, repo, session, given})
		}
		code := 0
		if refusal, ok := result.(refused); ok {
			result, code = refusal.result, 1
		}
		if err != nil {
			result, code = map[string]string{"error": err.Error()}, 1
		}
		return errors.Join(printJSON(command.OutOrStdout(), result), exit(code, err))
	}}
}

func openWt(command *cobra.Command) (*worktree.Repo, worktree.Session, error) {
	session := worktree.Session{ID: "cli", Dir: ospath.Resolve(".", ".")}
	if flag := command.Flags().Lookup("session"); flag != nil {
		session.ID = flag.Value.String()
	}
	repo, err := worktree.Open(session.Dir, worktree.HostSettings{})
	if err == nil && repo.Config.Problem != nil {
		printf(os.Stderr, "cordon: warning: %s\n", localLine(repo.Config.Problem.Error()))
	}
	return repo, session, err
}

func withSession(command *cobra.Command) *cobra.Command {
	command.Flags().String("session", "cli", "the session's id")
	return command
}

func newWtCreate() *cobra.Command {
	var request worktree.CreateRequest
	command := newWtJSON("create TASK_NAME", "Make a worktree on a new branch", 1, func(run wtRun) (any, error) {
		request.TaskName = run.args[0]
		return run.repo.Create(run.ctx, run.session, request)
	})
	command.Flags().StringVar(&request.Brief, "brief", "", "what the task is; saved in the worktree")
	command.Flags().StringVar(&request.BaseRef, "base", "", "the branch or commit to start from (default: the main checkout's branch)")
	return command
}

func newWtEnter() *cobra.Command {
	return withSession(newWtJSON("enter PATH", "Bind a session to a worktree", 1, func(run wtRun) (any, error) {
		if err := refuseRebinding(run.session); err != nil {
			return nil, err
		}
		return run.repo.Enter(run.session, run.args[0])
	}))
}

const forceUsage = "save uncommitted changes and unmerged commits, and remove anyway; needs a typed code"

func newWtExit() *cobra.Command {
	var action string
	var force bool
	command := withSession(newWtJSON("exit", "Unbind a session, and keep or remove its worktree", 0, func(run wtRun) (any, error) {
		if err := refuseRebinding(run.session); err != nil {
			return nil, err
		}
		if force && action == "remove" {
			if err := challenge(run.ctx, say.Sprintf("Force the removal of the worktree of the session %s?", run.session.ID)); err != nil {
				return nil, err
			}
		}
		exited, err := run.repo.Exit(run.ctx, run.session, action, force)
		if err == nil && exited.Result != nil && !exited.Result.Removed {
			return refused{exited}, nil
		}
		return exited, err
	}))
	command.Flags().StringVar(&action, "action", "keep", "keep, or remove the worktree and its branch")
	command.Flags().BoolVar(&force, "force", false, forceUsage)
	return command
}

func newWtRemove() *cobra.Command {
	var request worktree.RemoveRequest
	command := withSession(newWtJSON("remove PATH", "Remove a worktree without losing work", 1, func(run wtRun) (any, error) {
		request.Path = run.args[0]
		if request.Force && request.Confirm {
			if err := challenge(run.ctx, say.Sprintf("Force the removal of %s?", request.Path)); err != nil {
				return nil, err
			}
		}
		removal, err := run.repo.Remove(run.ctx, run.session, request)
		if err == nil && !removal.Removed {
			return refused{removal}, nil
		}
		return removal, err
	}))
	command.Flags().BoolVar(&request.Confirm, "confirm-remove", false, "remove it; without this, only say what would happen")
	command.Flags().BoolVar(&request.DeleteBranch, "delete-branch", false, "also delete its branch, if merged")
	command.Flags().BoolVar(&request.Force, "force", false, forceUsage)
	return command
}

func newWtStatus() *cobra.Command {
	return withSession(newWtJSON("status", "Show the worktrees, bindings and grants", 0, func(run wtRun) (any, error) {
		return run.repo.Status(run.ctx, run.session), nil
	}))
}

func newWtPrune() *cobra.Command {
	var dryRun bool
	command := newWtJSON("prune", "Drop dead bindings", 0, func(run wtRun) (any, error) {
		return run.repo.Prune(run.session, dryRun)
	})
	command.Flags().BoolVar(&dryRun, "dry-run", false, "only list them")
	return command
}
