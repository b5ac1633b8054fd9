package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

func init() { register(newUninstallCommand) }

func newUninstallCommand() *cobra.Command {
	var flags profileFlags
	command := &cobra.Command{
		Use:     "uninstall",
		Short:   "Take Cordon's bundle out of your DSH",
		Long:    "Removes the package dsh-cordon through `dsh plugin remove`. Worktrees, pods and their records stay.",
		Example: "  cordon uninstall\n  cordon uninstall --profile headless",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			home, _, err := dsh.UserHome()
			if err != nil {
				return err
			}
			names := slices.DeleteFunc([]string{dsh.WebProfile, dsh.DesktopProfile}, func(name string) bool {
				return !bundle.InstalledIn(home, name)
			})
			if len(names) == 0 {
				names = bundle.ProfilesInUse(home)
			}
			profiles, err := flags.open(command, home, names)
			if err != nil {
				return err
			}
			out := command.OutOrStdout()
			for _, profile := range profiles {
				switch removed, err := profile.Uninstall(command.Context()); {
				case err != nil:
					return exit(1, err)
				case removed:
					printf(out, "Removed %s from %s.\n", bundle.Name, profile.Dir)
					printRestart(out, profile)
				default:
					printf(out, "%s is not installed in %s.\n", bundle.Name, profile.Dir)
				}
			}
			return nil
		},
	}
	flags.addTo(command, "web and desktop")
	return command
}
