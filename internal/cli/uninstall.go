package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/bundle"
)

func init() { register(newUninstallCommand) }

func newUninstallCommand() *cobra.Command {
	var target installTarget
	command := &cobra.Command{
		Use:     "uninstall --profile NAME",
		Short:   "Take Cordon's bundle out of a DSH profile",
		Long:    "Removes the package dsh-cordon through `dsh plugin remove`. Worktrees, pods and their records stay.",
		Example: "  cordon uninstall --profile web",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := target.locate(); err != nil {
				return err
			}
			source, _, err := target.installed()
			if err != nil {
				return exit(1, err)
			}
			defer target.dropUnusedTarballs()
			if source == "" {
				fmt.Fprintf(command.OutOrStdout(), "%s is not installed in %s.\n", bundle.Name, target.dir)
				return nil
			}
			if err := target.plugin(command, "remove", bundle.Name); err != nil {
				return exit(1, err)
			}
			fmt.Fprintf(command.OutOrStdout(), "Removed %s from %s.\nRestart DSH if it is running with the profile %s.\n",
				bundle.Name, target.dir, target.profile)
			return nil
		},
	}
	target.addFlags(command)
	return command
}
