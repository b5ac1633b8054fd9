package test

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Request is what the user asks for beside the scenario. A field that is zero leaves the scenario's as it is.
type Request struct {
	Config, Suite, Case, UpdateFrom, Profile, Output  string
	DSH, With, AllowHosts                             []string
	Rows, Services, Tools, Skills                     []string
	NoConfig, AllowMutable, NoBrowser, NoTurn, Strict bool

	Runner tools.RunnerChoice
	Repeat *int
	Jobs   int
}

// scenario reads the scenario, and returns the folder that its paths start from.
func (r Request) scenario(input string) (s scenario.Scenario, base string, err error) {
	if r.NoConfig && r.Config != "" {
		return s, "", errors.New("--config and --no-config contradict each other")
	}
	path := r.Config
	if !r.NoConfig {
		path = cmp.Or(path, scenario.Find("."), scenario.Find(input))
	}
	if path == "" {
		return scenario.Default(), ".", nil
	}
	s, err = scenario.Read(path)
	return s, filepath.Dir(path), err
}

// Plan applies the request to the scenario. Every error is the user's input.
func (r Request) Plan(input string) (plan Plan, err error) {
	s, base, err := r.scenario(input)
	if err != nil {
		return plan, err
	}
	if plan, err = r.Apply(s); err != nil {
		return plan, err
	}
	if err := r.parseSources(&plan, &plan.Scenario, base, input); err != nil {
		return plan, err
	}
	return plan, plan.Check()
}

// Apply makes a plan that lacks only its sources. Its host is the first of Scenario.DSH.Versions, if there is any.
func (r Request) Apply(s scenario.Scenario) (plan Plan, err error) {
	named, paths, err := NameHosts(r.DSH)
	if err != nil {
		return plan, err
	} else if named != nil {
		s.DSH.Versions, s.DSH.Version = named, named[0]
	}
	s.Suite, s.Profile = cmp.Or(r.Suite, s.Suite), cmp.Or(r.Profile, s.Profile)
	expect := &s.Expect
	replacements := map[*[]string][]string{
		&expect.Rows: r.Rows, &expect.Services: r.Services, &expect.Tools: r.Tools, &expect.Skills: r.Skills,
	}
	for list, names := range replacements {
		if slices.Contains(names, "") {
			return plan, errors.New("an --expect flag is empty")
		} else if names != nil {
			*list = slices.Compact(slices.Sorted(slices.Values(names)))
		}
	}
	plan = Plan{
		Scenario: s, Case: report.StageID(r.Case), Jobs: r.Jobs, NoBrowser: r.NoBrowser, NoTurn: r.NoTurn, AllowHosts: r.AllowHosts,
		Strict: r.Strict,
		RunID:  report.NewRunID(), Runner: r.Runner, HostPaths: paths,
	}
	if plan.Attempts, err = r.attempts(s.Suite); err != nil {
		return plan, err
	}
	if plan.Output, err = filepath.Abs(cmp.Or(r.Output, filepath.Join(OutputRoot, "runs", plan.RunID))); err != nil {
		return plan, err
	}
	return plan, scenario.CheckProfile(s.Profile)
}

func (r Request) parseSources(plan *Plan, s *scenario.Scenario, base, input string) (err error) {
	// A flag's path starts here, and wins over the scenario's, which starts at the file.
	parse := func(flag string, written *string) (spec source.Spec, err error) {
		if flag == "" {
			spec, err = source.Parse(*written, base)
		} else if spec, err = source.Parse(flag, "."); err == nil {
			*written = flag
		}
		if err == nil && !r.AllowMutable {
			err = spec.RequireExact()
		}
		return spec, err
	}
	if plan.Subject, err = parse(input, &s.Subject.Source); err != nil {
		return err
	}
	if r.UpdateFrom != "" || s.Subject.UpdateFrom != "" {
		older, err := parse(r.UpdateFrom, &s.Subject.UpdateFrom)
		if err != nil {
			return err
		}
		plan.UpdateFrom = &older
	}
	flagged := slices.Concat(make([]string, len(s.With)), r.With)
	s.With = slices.Concat(s.With, r.With)
	for i := range s.With {
		companion, err := parse(flagged[i], &s.With[i])
		if err != nil {
			return err
		}
		plan.With = append(plan.With, companion)
	}
	return nil
}

func (r Request) attempts(suite string) (int, error) {
	least := map[string]int{"quick": 1, "full": FullAttempts}[suite]
	switch {
	case least == 0:
		return 0, say.Errorf("--suite must be quick or full, not %q", suite)
	case r.Jobs < 1:
		return 0, errors.New("--jobs must be 1 or more")
	case r.Repeat == nil:
		return least, nil
	case *r.Repeat < max(2, least) || *r.Repeat > MaxAttempts:
		return 0, say.Errorf("--repeat must be from %d to %d for the %s suite", max(2, least), MaxAttempts, suite)
	}
	return *r.Repeat, nil
}
