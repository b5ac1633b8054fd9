package cli

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

func init() { register(newInstallCommand) }

// profileFlags name the user's real profiles that install and uninstall change.
type profileFlags struct{ profile, dsh string }

func (f *profileFlags) addTo(command *cobra.Command, unnamed string) {
	command.Flags().StringVar(&f.profile, "profile", "", say.Sprintf("`name` of the profile in $DSH_HOME (default: %s)", unnamed))
	command.Flags().StringVar(&f.dsh, "dsh", "", "`path` of the dsh executable or its folder (default: on PATH, or the desktop app's)")
}

// open returns the profile that the flag names, or else those of the given names.
func (f *profileFlags) open(command *cobra.Command, home string, names []string) (profiles []bundle.Profile, _ error) {
	if command.Flags().Changed("profile") {
		names = []string{f.profile}
	}
	for _, name := range names {
		profile, err := bundle.OpenProfile(home, name, f.dsh)
		if err != nil {
			return nil, err
		}
		profiles = append(profiles, profile)
	}
	return profiles, nil
}

func newInstallCommand() *cobra.Command {
	var flags profileFlags
	var noCheck bool
	command := &cobra.Command{
		Use:   "install",
		Short: "Add Cordon's bundle to your DSH, or update it there",
		Long: "Adds the package dsh-cordon, with this binary inside, to a profile through `dsh plugin add`, then boots\n" +
			"a copy of the profile to see its rows start. Nothing is downloaded. Run it again after updating Cordon.\n\n" +
			"Exit codes: 0 installed, 1 not installed, 2 invalid input, 3 installed, but the copy did not start.",
		Example: "  cordon install\n  cordon install --profile headless",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			home, _, err := dsh.UserHome()
			if err != nil {
				return err
			}
			inUse := bundle.ProfilesInUse(home)
			profiles, err := flags.open(command, home, inUse)
			if err != nil {
				return err
			}
			out := command.OutOrStdout()
			for _, profile := range profiles {
				rows, err := profile.Install(command.Context(), !noCheck)
				if errors.Is(err, bundle.ErrUnchecked) {
					return exit(3, say.Errorf("%s is in %s, but %w", bundle.Name, profile.Dir, err))
				} else if err != nil {
					return exit(1, err)
				}
				printInstalled(out, profile, rows)
			}
			if slices.Contains(inUse, dsh.DesktopProfile) && !bundle.InstalledIn(home, dsh.DesktopProfile) {
				printf(out, "The desktop app does not have Cordon. To add it: cordon install --profile desktop\n")
			}
			return nil
		},
	}
	flags.addTo(command, "web and desktop, as far as you use them")
	command.Flags().BoolVar(&noCheck, "no-check", false, "don't boot a copy of the profile")
	return command
}

func printInstalled(out io.Writer, profile bundle.Profile, rows []dsh.LiveRow) {
	printf(out, "Installed %s %s in %s.\n", bundle.Name, version.Cordon, profile.Dir)
	byState := map[string][]string{}
	for _, row := range rows {
		byState[row.State] = append(byState[row.State], text.Line(row.ID))
	}
	if active := byState["active"]; active != nil {
		printf(out, "Active in a copy of the profile, with other plugins off: %s.\n", strings.Join(active, ", "))
	}
	if disabled := byState["disabled"]; disabled != nil {
		printf(out, "Switched off by a patch: %s.\n", strings.Join(disabled, ", "))
	}
	printRestart(out, profile)
}

func printRestart(out io.Writer, profile bundle.Profile) {
	printf(out, "Restart DSH if it is running with the profile %s.\n", profile.Name)
}
