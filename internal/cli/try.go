package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/try"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

func init() { register(newTryCommand) }

func newTryCommand() *cobra.Command {
	var flags copyFlags
	command := &cobra.Command{
		Use:   "try [SOURCE]",
		Short: "Try a plugin, or another DSH version, on a copy of your profile",
		Long: `Copy your profile into a sandbox, add or update a plugin there, and check it as cordon test
does. With --dsh and no SOURCE, list the plugins that would break on that host.
Your DSH_HOME is only read, and no credential or session is copied.

SOURCE is an npm package, a folder, a tarball or a git URL.

Exit codes: 0 safe as far as tested, 1 not safe, 2 invalid input,
3 the profile or this machine is at fault, 4 not fully testable, 5 flaky.`,
		Example: `  cordon try some-plugin
  cordon try ./my-plugin --profile headless
  cordon try --dsh latest`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 && !command.Flags().Changed("dsh") {
				return errors.New("name a plugin to try, or a host to upgrade to with --dsh VERSION")
			} else if len(args) == 0 {
				return flags.run(command, try.Upgrade, concludeUpgrade)
			}
			spec, err := source.Parse(args[0], ".")
			if err != nil {
				return err
			}
			return flags.run(command, func(ctx context.Context, toolset *tools.Tools, options try.Options) (*try.Result, error) {
				return try.Try(ctx, toolset, options, spec)
			}, concludeTry)
		},
	}
	flags.addTo(command)
	return command
}

func concludeUpgrade(screen *terminal, result *try.Result) {
	printDiagnosis(screen, result)
	var breaking []string
	for _, culprit := range result.Culprits {
		if !culprit.AlreadyBroken {
			breaking = append(breaking, culprit.Name)
		}
	}
	host := strings.TrimSpace("DSH " + result.DSH)
	switch {
	case result.Verdict == report.Flaky:
		printVerdict(screen, result, "FLAKY", fmt.Sprintf("The %s profile fails only at times on %s", result.Profile, host))
	case len(breaking) > 0:
		printVerdict(screen, result, "WOULD BREAK", fmt.Sprintf("on %s: %s", host, strings.Join(breaking, ", ")))
		screen.print("A newer release of a plugin may work there: cordon try NAME --dsh " + text.Line(result.DSH) + "\n")
	case len(result.Culprits) > 0:
		const words = "Nothing more breaks on %s, but the %s profile fails today"
		printVerdict(screen, result, "ALREADY BROKEN", fmt.Sprintf(words, host, result.Profile))
	case result.Verdict == report.Unsupported:
		printVerdict(screen, result, "NOT FULLY TESTED", fmt.Sprintf("Nothing broke on %s %s", host, checkedOf(result)))
	default:
		const words = "Nothing in the %s profile broke on %s %s"
		printVerdict(screen, result, "SAFE TO UPGRADE", fmt.Sprintf(words, result.Profile, host, checkedOf(result)))
	}
}

func concludeTry(screen *terminal, result *try.Result) {
	plugin := result.Plugin
	name := plugin.Name + "@" + plugin.Version
	if len(result.Culprits) > 0 {
		printDiagnosis(screen, result)
		const words = "The %s profile is broken before %s is added. Fix it as above, then try again"
		printVerdict(screen, result, "NOT TRIED", fmt.Sprintf(words, result.Profile, name))
		return
	}
	if plugin.Finished || len(plugin.Adds.Rows)+len(plugin.Changes) > 0 {
		printConduct(screen, plugin)
	}
	printDiagnosis(screen, result)
	action := fmt.Sprintf("%s in the %s profile on DSH %s", name, result.Profile, result.DSH)
	if plugin.Replaces != "" {
		action += ", in place of " + plugin.Replaces
	}
	switch result.Verdict {
	case report.Passed:
		printVerdict(screen, result, "SAFE TO ADD", fmt.Sprintf("%s, as far as tested %s", action, checkedOf(result)))
	case report.Unsupported:
		printVerdict(screen, result, "NOT FULLY TESTED", action)
	case report.Flaky:
		printVerdict(screen, result, "FLAKY", action)
	default:
		if plugin.NeedsDSH != "" {
			action = fmt.Sprintf("needs DSH %s: %s", plugin.NeedsDSH, action)
		}
		printVerdict(screen, result, "NOT SAFE", action)
	}
	if plugin.Command != "" {
		screen.print("To add exactly what was tested:\n  " + strings.ReplaceAll(text.Inert(plugin.Command), "\n", `\n`) + "\n")
	}
}

var watchedRoots = strings.NewReplacer("\x00home/", "~/", "\x00dsh-home/", "$DSH_HOME/", "\x00tmp/", "$TMPDIR/", "\x00", "")

// printConduct shows what the plugin adds, changes, writes and reaches for.
func printConduct(screen *terminal, plugin *try.Plugin) {
	var writes, clashes []string
	for _, change := range plugin.Writes {
		writes = append(writes, fmt.Sprintf("%s (%s, %s)", watchedRoots.Replace("\x00"+change.Path), change.Change, change.Reason))
	}
	for _, clash := range plugin.Clashes {
		clashes = append(clashes, joinParts(clash.With))
	}
	none := "nothing"
	if !plugin.Finished {
		none = "nothing seen before it failed"
	}
	screen.print("\n")
	for _, row := range []struct {
		label, none string
		lines       []string
	}{
		{"Adds", none, strings.Split(plugin.Adds.String(), "; ")}, {"Changes", none, plugin.Changes}, {"Writes", none, writes},
		{"Reaches", none, plugin.Reaches}, {"Clashes", "with nothing", clashes},
	} {
		const shown = 12
		if len(row.lines) == 0 {
			row.lines = []string{row.none}
		} else if len(row.lines) > shown {
			row.lines = append(row.lines[:shown:shown], fmt.Sprintf("and %d more, which --json lists", len(row.lines)-shown))
		}
		for _, line := range row.lines {
			screen.print(fmt.Sprintf("%-8s %s\n", row.label, text.Line(line)))
			row.label = ""
		}
	}
}
