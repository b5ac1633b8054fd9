package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/try"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

func init() { register(newTryCommand) }

func newTryCommand() *cobra.Command {
	var flags copyFlags
	var add bool
	command := &cobra.Command{
		Use:   "try [SOURCE]",
		Short: "Try a plugin, or another DSH version, on a copy of your profile",
		Long: `Copy your profile into a sandbox, add or update a plugin there, and check it as cordon test
does. With --dsh and no SOURCE, list the plugins that would break on that host.
Without --add your DSH_HOME is only read. No credential or session is copied.

SOURCE is an npm package, a folder, a tarball or a git URL.

Exit codes: 0 safe as far as tested, 1 not safe, 2 invalid input,
3 the profile or this machine is at fault, 4 not fully testable, 5 flaky, 6 passed but --add got no yes.`,
		Example: `  cordon try some-plugin
  cordon try some-plugin --add
  cordon try ./my-plugin --profile headless
  cordon try --dsh latest`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case flags.yes && !add:
				return errors.New("--yes needs --add")
			case len(args) == 0 && add:
				return errors.New("--add needs a plugin to try")
			case len(args) == 0 && !command.Flags().Changed("dsh"):
				return errors.New("name a plugin to try, or a host to upgrade to with --dsh VERSION")
			case len(args) == 0:
				return flags.run(command, try.Upgrade, concludeUpgrade)
			}
			spec, err := source.Parse(args[0], ".")
			if err != nil {
				return err
			}
			if add {
				a := &adder{copyFlags: &flags, spec: spec}
				return flags.run(command, a.try, a.conclude)
			}
			return flags.run(command, func(ctx context.Context, toolset *tools.Tools, options try.Options) (*try.Result, error) {
				return try.Try(ctx, toolset, options, spec)
			}, flags.concludeTry)
		},
	}
	command.Flags().BoolVar(&add, "add", false, "install exactly what was tested, after a pass and a yes")
	flags.addTo(command)
	return command
}

func concludeUpgrade(screen *terminal, result *try.Result) int {
	printDiagnosis(screen, result, advice{byHand: true})
	var breaking []string
	for _, culprit := range result.Culprits {
		if !culprit.AlreadyBroken {
			breaking = append(breaking, culprit.Name)
		}
	}
	host := strings.TrimSpace("DSH " + result.DSH)
	switch {
	case result.Verdict == report.Flaky:
		printVerdict(screen, result, "FLAKY", say.Sprintf("The %s profile fails only at times on %s", result.Profile, host))
	case len(breaking) > 0:
		printVerdict(screen, result, "WOULD BREAK", say.Sprintf("on %s: %s", host, strings.Join(breaking, ", ")))
		printLine(screen, say.Sprintf("A newer release of a plugin may work there: cordon try NAME --dsh %s", result.DSH))
	case len(result.Culprits) > 0:
		printVerdict(screen, result, "ALREADY BROKEN",
			say.Sprintf("Nothing more breaks on %s, but the %s profile fails today", host, result.Profile))
	case result.Verdict == report.Unsupported:
		printVerdict(screen, result, "NOT FULLY TESTED", say.Sprintf("Nothing broke on %s %s", host, checkedOf(result)))
	default:
		printVerdict(screen, result, "SAFE TO UPGRADE",
			say.Sprintf("Nothing in the %s profile broke on %s %s", result.Profile, host, checkedOf(result)))
	}
	return result.Verdict.ExitCode()
}

func (f *copyFlags) concludeTry(screen *terminal, result *try.Result) int {
	plugin := result.Plugin
	name := plugin.Name + "@" + plugin.Version
	if len(result.Culprits) > 0 {
		printDiagnosis(screen, result, advice{command: f.fixCommand, byHand: true})
		printVerdict(screen, result, "NOT TRIED", say.Sprintf("The %s profile is broken before %s is added", result.Profile, name))
		printCommand(screen, "To fix it, with a backup that --undo puts back:", f.fixCommand)
		return result.Verdict.ExitCode()
	}
	if plugin.Finished || len(plugin.Adds.Rows)+len(plugin.Changes) > 0 {
		printConduct(screen, plugin)
	}
	printDiagnosis(screen, result, advice{})
	action := say.Sprintf("%s in the %s profile on DSH %s", name, result.Profile, result.DSH)
	if plugin.Replaces != "" {
		action = say.Sprintf("%s, in place of %s", action, plugin.Replaces)
	}
	switch result.Verdict {
	case report.Passed:
		printVerdict(screen, result, "SAFE TO ADD", say.Sprintf("%s, as far as tested %s", action, checkedOf(result)))
	case report.Unsupported:
		printVerdict(screen, result, "NOT FULLY TESTED", action)
	case report.Flaky:
		printVerdict(screen, result, "FLAKY", action)
	default:
		if plugin.NeedsDSH != "" {
			action = say.Sprintf("needs DSH %s: %s", plugin.NeedsDSH, action)
		}
		printVerdict(screen, result, "NOT SAFE", action)
	}
	if plugin.Command != "" && result.Verdict == report.Passed {
		printLine(screen, "Run this again with --add to install it.")
	}
	if plugin.Command != "" {
		printCommand(screen, "To add exactly what was tested:", plugin.Command)
	}
	return result.Verdict.ExitCode()
}

var watchedRoots = strings.NewReplacer("\x00home/", "~/", "\x00dsh-home/", "$DSH_HOME/", "\x00tmp/", "$TMPDIR/", "\x00", "")

// printConduct shows what the plugin adds, changes, writes and reaches for.
func printConduct(screen *terminal, plugin *try.Plugin) {
	var writes, clashes []string
	for _, change := range plugin.Writes {
		writes = append(writes, say.Localf("%s (%s, %s)", watchedRoots.Replace("\x00"+change.Path),
			say.Local(change.Change), say.Local(change.Reason)))
	}
	for _, clash := range plugin.Clashes {
		clashes = append(clashes, joinParts(clash.With))
	}
	none := "nothing"
	if !plugin.Finished {
		none = "nothing seen before it failed"
	}
	unseen := func(list, words string) []string {
		if slices.Contains(plugin.Unobserved, list) {
			return []string{words}
		}
		return nil
	}
	screen.print("\n")
	for _, row := range []struct {
		label, none   string
		lines, unseen []string
	}{
		{"Adds", none, strings.Split(plugin.Adds.String(), "; "), nil},
		{"Changes", none, plugin.Changes, nil},
		{"Writes", none, writes, unseen("writes", "not observed outside its scratch folders, as there is no sandbox")},
		{"Reaches", none, plugin.Reaches, unseen("reaches", "not fully observed on this system")},
		{"Clashes", "with nothing", clashes, nil},
	} {
		const shown = 12
		if len(row.lines) > shown {
			row.lines = append(row.lines[:shown:shown], say.Sprintf("and %d more, which --json lists", len(row.lines)-shown))
		}
		if row.lines = slices.Concat(row.lines, row.unseen); len(row.lines) == 0 {
			row.lines = []string{row.none}
		}
		for _, line := range row.lines {
			printRow(screen, row.label, line)
			row.label = ""
		}
	}
	if plugin.Cost != nil {
		printRow(screen, "Cost", plugin.Cost.String())
	}
}

func printRow(screen *terminal, label, line string) {
	screen.print(text.Pad(say.Local(label), 8) + " " + text.Line(say.Local(line)) + "\n")
}
