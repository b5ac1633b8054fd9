package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/try"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

func init() { register(newBisectCommand) }

func newBisectCommand() *cobra.Command {
	var flags copyFlags
	var fix, undo bool
	command := &cobra.Command{
		Use:   "bisect",
		Short: "Find what breaks your DSH, and switch it off",
		Long: `Boot copies of your profile in a sandbox, with parts left out, until the smallest set of plugins,
patch entries, settings or stores that breaks the boot, a turn, the page or a restart is found.
Without --fix or --undo your DSH_HOME is only read. No credential or session is copied.

--fix shows what it would change, asks, backs the files up, switches the culprits off and tests again.
It deletes no plugin and no data. --undo puts the last fix back.

Exit codes: 0 healthy, fixed or undone, 1 still broken or not undone, 2 invalid input,
3 the host or this machine is at fault, 4 not fully testable, 5 flaky.`,
		Example: `  cordon bisect --fix
  cordon bisect --undo
  cordon bisect --profile headless --json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			switch {
			case fix && undo:
				return errors.New("--fix and --undo contradict each other")
			case undo:
				return flags.undo(command)
			case flags.yes && !fix:
				return errors.New("--yes needs --fix or --undo")
			}
			work := try.Bisect
			if fix {
				work = func(ctx context.Context, toolset *tools.Tools, options try.Options) (*try.Result, error) {
					return try.Fix(ctx, toolset, options, &flags)
				}
			}
			return flags.run(command, work, flags.concludeBisect)
		},
	}
	command.Flags().BoolVar(&fix, "fix", false, "switch the culprits off, after a backup and a yes")
	command.Flags().BoolVar(&undo, "undo", false, "put back what the last --fix changed")
	flags.addTo(command)
	return command
}

func (f *copyFlags) concludeBisect(screen *terminal, result *try.Result) int {
	if result.Fix != nil && (result.Fix.Backup != "" || result.Fix.Declined != nil) {
		return f.concludeFix(screen, result)
	}
	next := advice{byHand: true}
	if result.Fix == nil {
		next.command = f.fixCommand
	}
	printDiagnosis(screen, result, next)
	switch off := silentlyOff(result); {
	case result.Verdict == report.Flaky:
		printVerdict(screen, result, "FLAKY",
			say.Sprintf("The %s profile fails only at times, so nothing is proven. Run this again", result.Profile))
	case result.Verdict == report.Failed && result.Boots == 0:
		printVerdict(screen, result, "BROKEN", say.Sprintf("The %s profile can't be read", result.Profile))
	case off != nil:
		printVerdict(screen, result, "PLUGINS OFF", say.Sprintf("DSH %s starts, but without %s", result.DSH, strings.Join(off, ", ")))
	case result.Verdict == report.Failed:
		printVerdict(screen, result, "BROKEN",
			say.Sprintf("The %s profile works on DSH %s once the culprits are off %s", result.Profile, result.DSH, checkedOf(result)))
	case result.Verdict == report.Unsupported:
		printVerdict(screen, result, "NOT FULLY TESTED", say.Sprintf("What could be tested works on DSH %s %s", result.DSH, checkedOf(result)))
		if len(result.Untestable) > 0 {
			printLine(screen, "If your host fails with an error shown above, that part lacks the same thing there.")
		}
	default:
		printVerdict(screen, result, "HEALTHY", say.Sprintf("The %s profile works on DSH %s %s", result.Profile, result.DSH, checkedOf(result)))
		printLine(screen, "If your host still fails, the cause is in what is not copied: credentials, .env, sessions or a plugin's own data.")
	}
	if result.Verdict == report.Failed && result.Fix == nil {
		printCommand(screen, "To fix it, with a backup that --undo puts back:", f.fixCommand)
	}
	return result.Verdict.ExitCode()
}

// silentlyOff names the plugins that the host starts without, if nothing else is wrong.
func silentlyOff(result *try.Result) (names []string) {
	for _, culprit := range result.Culprits {
		if !slices.ContainsFunc(result.Culprits, func(other try.Culprit) bool { return other.Set == culprit.Set && other.SilentlyOff }) {
			return nil
		} else if culprit.SilentlyOff {
			names = append(names, culprit.String())
		}
	}
	return names
}
