package cli

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/sidecar"
)

func init() { register(newSidecarCommand) }

func newSidecarCommand() *cobra.Command {
	var shellVersion, home string
	command := &cobra.Command{
		Use:    "sidecar",
		Short:  "Serve the DSH bundle on standard input and output",
		Hidden: true,
		Args:   cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			// Ctrl-C reaches the host's whole process group, and the host still needs us while it shuts down.
			// Caught rather than ignored, since git would inherit the latter.
			signal.Notify(make(chan os.Signal, 1), os.Interrupt, syscall.SIGPIPE)
			return sidecar.Serve(command.Context(), shellVersion, home, os.Stdin, os.Stdout)
		},
	}
	command.Flags().StringVar(&shellVersion, "shell-version", "", "the version of the shell that starts it")
	command.Flags().StringVar(&home, "dsh-home", "", "the host's DSH_HOME")
	return command
}
