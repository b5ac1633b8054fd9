package matrix

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
)

// PlanOf starts a plan whose cells are each a variant of one test.
func PlanOf(kind Kind, each test.Plan, shard Shard) *Plan {
	s := each.Scenario
	s.Subject.Source, s.DSH.Version = "", ""
	expected, _ := json.Marshal(s)
	settings := map[string]string{
		"--suite": s.Suite, "--profile": s.Profile, "--case": string(each.Case), "--repeat": strconv.Itoa(each.Attempts),
		"--no-browser": strconv.FormatBool(each.NoBrowser), "--no-turn": strconv.FormatBool(each.NoTurn),
		"--allow-host": strings.Join(each.AllowHosts, " "), "scenario": report.Digest(expected),
	}
	if each.Strict {
		settings["--strict"] = "true"
	}
	return NewPlan(kind, s.DSH.Versions, settings, shard)
}

// AddOnly gives a matrix its subject. A folder goes by its package's name, which unlike its path
// is the same on every machine.
func (p *Plan) AddOnly(ctx context.Context, spec source.Spec) {
	name := spec.Input
	if spec.Path != "" {
		if fetched, err := source.Fetch(ctx, nil, spec, ""); err == nil {
			name, p.Needs = fetched.Manifest.Name+"@"+fetched.Manifest.Version, fetched.Needs()
		}
	}
	p.Add(name, spec)
}

// PrepareOutput makes dir ready for the plan, unless it holds a cohort to take up again.
func (p *Plan) PrepareOutput(dir string) error {
	if p.Kind == Cohort && ospath.Exists(filepath.Join(dir, privateFolder)) {
		return nil
	}
	var plugins []source.Spec
	for _, subject := range p.Subjects {
		plugins = append(plugins, subject.Spec)
	}
	return test.PrepareOutput(dir, plugins...)
}

// Variants is the work of testing each cell as a variant of one test. run gets the cell's own plan,
// and the source as a command must name it, or "" if the user's words still do.
func (p *Plan) Variants(each test.Plan, run func(context.Context, Cell, test.Plan, string) (*report.Report, error)) Work {
	return Work{
		// --jobs limits attempts, so cells get what the attempts of one leave over.
		Jobs: max(1, each.Jobs/each.Attempts),
		Test: func(ctx context.Context, cell Cell, dir string) (*report.Report, error) {
			if err := os.MkdirAll(dir, 0o700); err != nil {
				return nil, err
			}
			one, input := each, ""
			one.Subject, one.Output, one.RunID, one.Scenario.DSH.Version = cell.Spec, dir, report.NewRunID(), cell.Host
			if p.Kind == Cohort {
				one.Scenario.Subject.Source, input = cell.Plugin, cell.Plugin
				if cell.Spec.Path != "" {
					input = filepath.ToSlash(cell.Spec.Path) // a list's paths start at its own folder
				}
			}
			return run(ctx, cell, one, input)
		},
	}
}
