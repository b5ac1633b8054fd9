package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/try"
)

func init() { register(newBisectCommand) }

func newBisectCommand() *cobra.Command {
	var flags copyFlags
	command := &cobra.Command{
		Use:   "bisect",
		Short: "Find the plugin or patch entry that breaks your DSH",
		Long: `Boot copies of your profile in a sandbox, with parts left out, until the smallest set of plugins,
patch entries or settings that breaks the boot, a turn, the page or a restart is found. Print the cause
and how to fix it. Your DSH_HOME is only read, and no credential or session is copied.

Exit codes: 0 healthy, 1 culprits found, 2 invalid input, 3 the host or this machine is at fault,
4 not fully testable, 5 flaky.`,
		Example: `  cordon bisect
  cordon bisect --profile headless --json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return flags.run(command, try.Bisect, concludeBisect)
		},
	}
	flags.addTo(command)
	return command
}

func concludeBisect(screen *terminal, result *try.Result) {
	printDiagnosis(screen, result)
	profile := fmt.Sprintf("The %s profile", result.Profile)
	switch {
	case result.Verdict == report.Flaky:
		printVerdict(screen, result, "FLAKY", profile+" fails only at times, so nothing is proven. Run this again")
	case result.Verdict == report.Failed && result.Boots == 0:
		printVerdict(screen, result, "BROKEN", profile+" can't be read. Fix it, then run this again")
	case result.Verdict == report.Failed:
		printVerdict(screen, result, "BROKEN", fmt.Sprintf("%s works on DSH %s once fixed as above %s", profile, result.DSH, checkedOf(result)))
	case result.Verdict == report.Unsupported:
		printVerdict(screen, result, "NOT FULLY TESTED", fmt.Sprintf("What could be tested works on DSH %s %s", result.DSH, checkedOf(result)))
		if len(result.Untestable) > 0 {
			screen.print("If your host fails with an error shown above, that part lacks the same thing there.\n")
		}
	default:
		printVerdict(screen, result, "HEALTHY", fmt.Sprintf("%s works on DSH %s %s", profile, result.DSH, checkedOf(result)))
		screen.print("If your host still fails, the cause is in what is not copied: credentials, .env, sessions or stored data.\n")
	}
}
