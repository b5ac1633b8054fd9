package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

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
				return exit(exitFenceFailed, say.Errorf("the pod's sandbox failed: %w", err))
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
