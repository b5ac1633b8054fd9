package cli

import (
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
)

type testFlags struct {
	runnerFlags
	outputFlags
	test.Request
	shard  string
	repeat int
}

// outputFlags say where results go. They change no verdict.
type outputFlags struct {
	output                string
	json, noColor, github bool
	// title heads what --github writes.
	title string
}

func (f *outputFlags) addTo(command *cobra.Command, output, json string) {
	flags := command.Flags()
	flags.StringVar(&f.output, "output", "", output)
	flags.BoolVar(&f.json, "json", false, say.Sprintf("print %s, and all else on stderr", json))
	flags.BoolVar(&f.github, "github", false, "write GitHub Actions annotations and a job summary")
	flags.BoolVar(&f.noColor, "no-color", false, "use no colour (or set NO_COLOR)")
}

func (f *outputFlags) screen(command *cobra.Command) *terminal {
	if f.json {
		return newTerminal(command.ErrOrStderr(), f.noColor)
	}
	return newTerminal(command.OutOrStdout(), f.noColor)
}

// addShared adds the flags that a cohort has too.
func (f *testFlags) addShared(command *cobra.Command) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringSliceVar(&f.DSH, "dsh", nil, hostFlagHelp+" (repeatable; "+hostFlagDefault+")")
	flags.StringVar(&f.shard, "shard", "", "test only part `I/N` of the plugin-by-host table, for cordon merge")
	flags.StringVar(&f.Profile, "profile", "", "DSH profile `name` (default web)")
	flags.StringVar(&f.Suite, "suite", "", "`quick`, or full: five attempts that must agree")
	flags.IntVar(&f.repeat, "repeat", 0, "make `N` attempts, 2 to 20, and compare them")
	// One more than the cores, so that the last attempt doesn't run beside an idle one.
	flags.IntVar(&f.Jobs, "jobs", min(runtime.NumCPU()+1, 8), "run `N` attempts side by side")
	flags.StringVar(&f.Case, "case", "", "stop after this `stage`")
	flags.BoolVar(&f.NoBrowser, "no-browser", false, "don't load the web UI")
	flags.BoolVar(&f.NoTurn, "no-turn", false, "run no agent turn; call tools directly")
	flags.BoolVar(&f.Strict, "strict", false, "make notes fail")
	flags.StringArrayVar(&f.AllowHosts, "allow-host", nil, "let the sandbox reach a `host` (repeatable)")
	f.runnerFlags.addTo(command)
	_ = command.RegisterFlagCompletionFunc("suite", cobra.FixedCompletions([]string{"quick", "full"}, cobra.ShellCompDirectiveNoFileComp))
}

func (f *testFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.Config, "config", "", "scenario `file` (default "+scenario.FileName+" here, else in the SOURCE folder)")
	flags.BoolVar(&f.NoConfig, "no-config", false, "read no scenario file")
	f.addShared(command)
	flags.StringArrayVar(&f.Rows, "expect-row", nil, "require a row `id` (repeatable)")
	flags.StringArrayVar(&f.Services, "expect-service", nil, "require a `service` (repeatable)")
	flags.StringArrayVar(&f.Tools, "expect-tool", nil, "require a `tool` (repeatable)")
	flags.StringArrayVar(&f.Skills, "expect-skill", nil, "require a `skill` (repeatable)")
	flags.StringVar(&f.UpdateFrom, "update-from", "", "install and exercise this older `source` first")
	flags.StringArrayVar(&f.With, "with", nil, "install another plugin's `source` first (repeatable)")
	flags.BoolVar(&f.AllowMutable, "allow-mutable-source", false,
		"admit tags, ranges, branches and URLs; the best verdict is then unsupported")
	f.outputFlags.addTo(command, "empty run `folder` (default "+test.OutputRoot+"/runs/ID)", "report.json (of several hosts, matrix.json)")
}

// request completes what the flags ask for.
func (f *testFlags) request(command *cobra.Command) (_ test.Request, err error) {
	if f.Output = f.output; command.Flags().Changed("repeat") {
		f.Repeat = &f.repeat
	}
	f.Runner, err = f.choice()
	return f.Request, err
}

// plan applies the flags to the scenario. Every error is the user's input.
func (f *testFlags) plan(command *cobra.Command, input string) (plan test.Plan, err error) {
	request, err := f.request(command)
	if err == nil {
		plan, err = request.Plan(input)
	}
	plan.Reproduce = func(host string) string { return reproduction(command, input, host) }
	return plan, err
}

// apply makes a plan that lacks only its sources.
func (f *testFlags) apply(command *cobra.Command, s scenario.Scenario) (test.Plan, error) {
	request, err := f.request(command)
	if err != nil {
		return test.Plan{}, err
	}
	return request.Apply(s)
}

// notReproduced are the flags that shape output, or say which tests to run and not how.
var notReproduced = []string{"dsh", "shard", "output", "json", "github", "no-color", "jobs", "plugin", "list", "names", consentFlag}

// reproduction is the command of one test, with its host named.
func reproduction(command *cobra.Command, input, host string) string {
	words := []string{"cordon", "test"}
	if strings.HasPrefix(input, "-") {
		input = "./" + input
	}
	if input != "" {
		words = append(words, input)
	}
	if host != "" {
		words = append(words, "--dsh", host)
	}
	if command.Flags().Lookup("config") == nil {
		words = append(words, "--no-config")
	}
	command.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			switch isSwitch := flag.Value.Type() == "bool"; {
			case slices.Contains(notReproduced, flag.Name):
			case !isSwitch:
				words = append(words, "--"+flag.Name, value)
			case value == "true":
				words = append(words, "--"+flag.Name)
			}
		}
	})
	return cmdline.ForUser(words...)
}
