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

	"github.com/dsh-cordon/cordon/internal/hoststore"
	"github.com/dsh-cordon/cordon/internal/lifecycle"
	"github.com/dsh-cordon/cordon/internal/report"
	"github.com/dsh-cordon/cordon/internal/scenario"
	"github.com/dsh-cordon/cordon/internal/source"
	"github.com/dsh-cordon/cordon/internal/text"
)

type testFlags struct {
	runnerFlags
	config, dsh, suite, stage, output, updateFrom, profile string
	rows, services, tools, skills, with, allowHosts        []string
	repeat, jobs                                           int
	noConfig, allowMutable, noBrowser, noTurn              bool
	json, noColor                                          bool
}

func (f *testFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.config, "config", "", "scenario `file` (default "+scenario.FileName+" here, else in the SOURCE folder)")
	flags.BoolVar(&f.noConfig, "no-config", false, "read no scenario file")
	flags.StringVar(&f.dsh, "dsh", "", "exact DSH `version` (default "+hoststore.DefaultVersion+")")
	flags.StringVar(&f.profile, "profile", "", "DSH profile `name` (default web)")
	flags.StringVar(&f.suite, "suite", "", "`quick`, or full: five attempts, each with a restart")
	flags.IntVar(&f.repeat, "repeat", 0, "make `N` attempts, 2 to 20, and compare them")
	flags.IntVar(&f.jobs, "jobs", min(runtime.NumCPU(), 8), "run `N` attempts side by side")
	flags.StringVar(&f.stage, "case", "", "stop after this `stage`")
	flags.StringArrayVar(&f.rows, "expect-row", nil, "require a row `id` (repeatable)")
	flags.StringArrayVar(&f.services, "expect-service", nil, "require a `service` (repeatable)")
	flags.StringArrayVar(&f.tools, "expect-tool", nil, "require a `tool` (repeatable)")
	flags.StringArrayVar(&f.skills, "expect-skill", nil, "require a `skill` (repeatable)")
	flags.StringVar(&f.updateFrom, "update-from", "", "install and exercise this older `source` first")
	flags.StringArrayVar(&f.with, "with", nil, "install another plugin's `source` first (repeatable)")
	flags.BoolVar(&f.allowMutable, "allow-mutable-source", false, "admit tags, ranges, branches and URLs; the best verdict is then unsupported")
	flags.StringArrayVar(&f.allowHosts, "allow-host", nil, "let the sandbox reach a `host` (repeatable)")
	flags.BoolVar(&f.noBrowser, "no-browser", false, "don't load the web UI")
	flags.BoolVar(&f.noTurn, "no-turn", false, "run no agent turn; call tools directly")
	f.runnerFlags.addTo(command)
	flags.StringVar(&f.output, "output", "", "empty run `folder` (default "+lifecycle.OutputRoot+"/runs/ID)")
	flags.BoolVar(&f.json, "json", false, "print report.json, and progress on stderr")
	flags.BoolVar(&f.noColor, "no-color", false, "use no colour (or set NO_COLOR)")
	_ = command.RegisterFlagCompletionFunc("suite", cobra.FixedCompletions([]string{"quick", "full"}, cobra.ShellCompDirectiveNoFileComp))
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
func (f *testFlags) plan(command *cobra.Command, input string) (plan lifecycle.Plan, err error) {
	s, base, err := f.scenario(input)
	if err != nil {
		return plan, err
	}
	s.DSH.Version, s.Suite, s.Profile = cmp.Or(f.dsh, s.DSH.Version, hoststore.DefaultVersion), cmp.Or(f.suite, s.Suite), cmp.Or(f.profile, s.Profile)
	for list, names := range map[*[]string][]string{&s.Expect.Rows: f.rows, &s.Expect.Services: f.services, &s.Expect.Tools: f.tools, &s.Expect.Skills: f.skills} {
		if slices.Contains(names, "") {
			return plan, errors.New("an --expect flag is empty")
		} else if names != nil {
			*list = slices.Compact(slices.Sorted(slices.Values(names)))
		}
	}
	plan = lifecycle.Plan{
		Case: report.StageID(f.stage), Jobs: f.jobs, NoBrowser: f.noBrowser, NoTurn: f.noTurn, AllowHosts: f.allowHosts,
		RunID: report.NewRunID(), Reproduce: reproduction(command, input, s.DSH.Version),
	}
	if err := f.parseSources(&plan, &s, base, input); err != nil {
		return plan, err
	}
	plan.Scenario = s
	if plan.Attempts, err = f.attempts(command, s.Suite); err != nil {
		return plan, err
	}
	if plan.Runner, err = f.choice(); err != nil {
		return plan, err
	}
	if plan.Output, err = filepath.Abs(cmp.Or(f.output, filepath.Join(lifecycle.OutputRoot, "runs", plan.RunID))); err != nil {
		return plan, err
	}
	return plan, cmp.Or(hoststore.CheckVersion(s.DSH.Version), scenario.CheckProfile(s.Profile), plan.Check())
}

func (f *testFlags) parseSources(plan *lifecycle.Plan, s *scenario.Scenario, base, input string) (err error) {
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
	least := map[string]int{"quick": 1, "full": lifecycle.FullAttempts}[suite]
	switch {
	case least == 0:
		return 0, fmt.Errorf("--suite must be quick or full, not %q", suite)
	case f.jobs < 1:
		return 0, errors.New("--jobs must be 1 or more")
	case !command.Flags().Changed("repeat"):
		return least, nil
	case f.repeat < max(2, least) || f.repeat > lifecycle.MaxAttempts:
		return 0, fmt.Errorf("--repeat must be from %d to %d for the %s suite", max(2, least), lifecycle.MaxAttempts, suite)
	}
	return f.repeat, nil
}

// reproduction is the command again, with the host named and without the flags that only shape output.
func reproduction(command *cobra.Command, input, dshVersion string) string {
	words := []string{"cordon", "test"}
	if strings.HasPrefix(input, "-") {
		input = "./" + input
	}
	if input != "" {
		words = append(words, input)
	}
	words = append(words, "--dsh", dshVersion)
	command.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			switch isSwitch := flag.Value.Type() == "bool"; {
			case slices.Contains([]string{"dsh", "output", "json", "no-color", "jobs"}, flag.Name):
			case !isSwitch:
				words = append(words, "--"+flag.Name, value)
			case value == "true":
				words = append(words, "--"+flag.Name)
			}
		}
	})
	return text.ShellCommand(words...)
}
