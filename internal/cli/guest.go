package cli

import (
	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/sandbox/guest"
)

func init() { register(newGuestCommand) }

func newGuestCommand() *cobra.Command {
	var user int
	command := &cobra.Command{
		Use:    "guest",
		Short:  "Be the first process in a sandbox",
		Hidden: true,
		Args:   cobra.NoArgs,
		RunE:   func(*cobra.Command, []string) error { return guest.Serve(user) },
	}
	command.Flags().IntVar(&user, "user", 0, "user and group to become")
	return command
}
