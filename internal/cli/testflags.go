package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
	"github.com/dsh-cordon/cordon/internal/plugin/test/matrix"
)

type testFlags struct {
	runnerFlags
	outputFlags
	config, suite, stage, updateFrom, profile, shard     string
	dsh, rows, services, tools, skills, with, allowHosts []string
	repeat, jobs                                         int
	noConfig, allowMutable, noBrowser, noTurn            bool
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
	flags.BoolVar(&f.json, "json", false, "print "+json+", and all else on stderr")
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
	flags.StringSliceVar(&f.dsh, "dsh", nil, "exact DSH `version` (repeatable; default "+store.DefaultVersion+")")
	flags.StringVar(&f.shard, "shard", "", "test only part `I/N` of the plugin-by-host table, for cordon merge")
	flags.StringVar(&f.profile, "profile", "", "DSH profile `name` (default web)")
	flags.StringVar(&f.suite, "suite", "", "`quick`, or full: five attempts, each with a restart")
	flags.IntVar(&f.repeat, "repeat", 0, "make `N` attempts, 2 to 20, and compare them")
	// One more than the cores, so that the last attempt doesn't run beside an idle one.
	flags.IntVar(&f.jobs, "jobs", min(runtime.NumCPU()+1, 8), "run `N` attempts side by side")
	flags.StringVar(&f.stage, "case", "", "stop after this `stage`")
	flags.BoolVar(&f.noBrowser, "no-browser", false, "don't load the web UI")
	flags.BoolVar(&f.noTurn, "no-turn", false, "run no agent turn; call tools directly")
	flags.StringArrayVar(&f.allowHosts, "allow-host", nil, "let the sandbox reach a `host` (repeatable)")
	f.runnerFlags.addTo(command)
	_ = command.RegisterFlagCompletionFunc("suite", cobra.FixedCompletions([]string{"quick", "full"}, cobra.ShellCompDirectiveNoFileComp))
}

func (f *testFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.config, "config", "", "scenario `file` (default "+scenario.FileName+" here, else in the SOURCE folder)")
	flags.BoolVar(&f.noConfig, "no-config", false, "read no scenario file")
	f.addShared(command)
	flags.StringArrayVar(&f.rows, "expect-row", nil, "require a row `id` (repeatable)")
	flags.StringArrayVar(&f.services, "expect-service", nil, "require a `service` (repeatable)")
	flags.StringArrayVar(&f.tools, "expect-tool", nil, "require a `tool` (repeatable)")
	flags.StringArrayVar(&f.skills, "expect-skill", nil, "require a `skill` (repeatable)")
	flags.StringVar(&f.updateFrom, "update-from", "", "install and exercise this older `source` first")
	flags.StringArrayVar(&f.with, "with", nil, "install another plugin's `source` first (repeatable)")
	flags.BoolVar(&f.allowMutable, "allow-mutable-source", false, "admit tags, ranges, branches and URLs; the best verdict is then unsupported")
	f.outputFlags.addTo(command, "empty run `folder` (default "+test.OutputRoot+"/runs/ID)", "report.json (of several hosts, matrix.json)")
}

// scenario reads the scenario, and returns the folder that its paths start from.
func (f *testFlags) scenario(input string) (s scenario.Scenario, base string, err error) {
	if f.noConfig && f.config != "" {
		return s, "", errors.New("--config and --no-config contradict each other")
	}
	path := f.config
	for _, dir := range []string{".", input} {
		for _, name := range []string{scenario.FileName, strings.Replace(scenario.FileName, ".yaml", ".yml", 1)} {
			if _, err := os.Stat(filepath.Join(dir, name)); err == nil && path == "" && !f.noConfig {
				path = filepath.Join(dir, name)
			}
		}
	}
	if path == "" {
		return scenario.Default(), ".", nil
	}
	s, err = scenario.Read(path)
	return s, filepath.Dir(path), err
}

// plan applies the flags to the scenario. Every error is the user's input.
func (f *testFlags) plan(command *cobra.Command, input string) (plan test.Plan, err error) {
	s, base, err := f.scenario(input)
	if err != nil {
		return plan, err
	}
	if plan, err = f.apply(command, s); err != nil {
		return plan, err
	}
	if err := f.parseSources(&plan, &plan.Scenario, base, input); err != nil {
		return plan, err
	}
	plan.Reproduce = reproduction(command, input, plan.Scenario.DSH.Version)
	return plan, plan.Check()
}

// apply makes a plan that lacks only its sources. Its host is the first of Scenario.DSH.Versions.
func (f *testFlags) apply(command *cobra.Command, s scenario.Scenario) (plan test.Plan, err error) {
	if s.DSH.Versions, err = chooseHosts(f.dsh, s.DSH.Versions); err != nil {
		return plan, err
	}
	s.DSH.Version, s.Suite, s.Profile = s.DSH.Versions[0], cmp.Or(f.suite, s.Suite), cmp.Or(f.profile, s.Profile)
	for list, names := range map[*[]string][]string{&s.Expect.Rows: f.rows, &s.Expect.Services: f.services, &s.Expect.Tools: f.tools, &s.Expect.Skills: f.skills} {
		if slices.Contains(names, "") {
			return plan, errors.New("an --expect flag is empty")
		} else if names != nil {
			*list = slices.Compact(slices.Sorted(slices.Values(names)))
		}
	}
	plan = test.Plan{
		Scenario: s, Case: report.StageID(f.stage), Jobs: f.jobs, NoBrowser: f.noBrowser, NoTurn: f.noTurn, AllowHosts: f.allowHosts,
		RunID: report.NewRunID(),
	}
	if plan.Attempts, err = f.attempts(command, s.Suite); err != nil {
		return plan, err
	}
	if plan.Runner, err = f.choice(); err != nil {
		return plan, err
	}
	if plan.Output, err = filepath.Abs(cmp.Or(f.output, filepath.Join(test.OutputRoot, "runs", plan.RunID))); err != nil {
		return plan, err
	}
	return plan, scenario.CheckProfile(s.Profile)
}

// chooseHosts returns the versions of --dsh, else those of the scenario, else the default one.
func chooseHosts(flagged, written []string) (hosts []string, err error) {
	for _, version := range flagged {
		version = strings.TrimSpace(version)
		if err := store.CheckVersion(version); err != nil {
			return nil, err
		} else if !slices.Contains(hosts, version) {
			hosts = append(hosts, version)
		}
	}
	switch {
	case len(hosts) > matrix.MaxHosts:
		return nil, fmt.Errorf("--dsh names %d versions, over the limit of %d", len(hosts), matrix.MaxHosts)
	case hosts != nil:
		return hosts, nil
	case written != nil:
		return written, nil
	}
	return []string{store.DefaultVersion}, nil
}

func (f *testFlags) parseSources(plan *test.Plan, s *scenario.Scenario, base, input string) (err error) {
	// A flag's path starts here, and wins over the scenario's, which starts at the file.
	parse := func(flag string, written *string) (spec source.Spec, err error) {
		if flag == "" {
			spec, err = source.Parse(*written, base)
		} else if spec, err = source.Parse(flag, "."); err == nil {
			*written = flag
		}
		if err == nil && !f.allowMutable {
			err = spec.RequireExact()
		}
		return spec, err
	}
	if plan.Subject, err = parse(input, &s.Subject.Source); err != nil {
		return err
	}
	if f.updateFrom != "" || s.Subject.UpdateFrom != "" {
		older, err := parse(f.updateFrom, &s.Subject.UpdateFrom)
		if err != nil {
			return err
		}
		plan.UpdateFrom = &older
	}
	flagged := slices.Concat(make([]string, len(s.With)), f.with)
	s.With = slices.Concat(s.With, f.with)
	for i := range s.With {
		companion, err := parse(flagged[i], &s.With[i])
		if err != nil {
			return err
		}
		plan.With = append(plan.With, companion)
	}
	return nil
}

func (f *testFlags) attempts(command *cobra.Command, suite string) (int, error) {
	least := map[string]int{"quick": 1, "full": test.FullAttempts}[suite]
	switch {
	case least == 0:
		return 0, fmt.Errorf("--suite must be quick or full, not %q", suite)
	case f.jobs < 1:
		return 0, errors.New("--jobs must be 1 or more")
	case !command.Flags().Changed("repeat"):
		return least, nil
	case f.repeat < max(2, least) || f.repeat > test.MaxAttempts:
		return 0, fmt.Errorf("--repeat must be from %d to %d for the %s suite", max(2, least), test.MaxAttempts, suite)
	}
	return f.repeat, nil
}

// notReproduced are the flags that shape output, or say which tests to run and not how.
var notReproduced = []string{"dsh", "shard", "output", "json", "github", "no-color", "jobs", "plugin", "list", "names", consentFlag}

// reproduction is the command of one test, with its host named.
func reproduction(command *cobra.Command, input, dshVersion string) string {
	words := []string{"cordon", "test"}
	if strings.HasPrefix(input, "-") {
		input = "./" + input
	}
	if input != "" {
		words = append(words, input)
	}
	words = append(words, "--dsh", dshVersion)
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
	return text.ShellCommand(words...)
}
