package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/cohort"
	"github.com/dsh-cordon/cordon/internal/lifecycle"
	"github.com/dsh-cordon/cordon/internal/report"
	"github.com/dsh-cordon/cordon/internal/source"
	"github.com/dsh-cordon/cordon/internal/text"
	"github.com/dsh-cordon/cordon/internal/toolchain"
)

// runMatrix is `cordon test` on several hosts.
func runMatrix(command *cobra.Command, flags *testFlags, test lifecycle.Plan, input string) error {
	plan, err := flags.gridPlan(command, cohort.Matrix, test)
	if err != nil {
		return err
	}
	// A folder goes by its package's name, which unlike its path is the same on every machine.
	name := test.Subject.Input
	if test.Subject.Path != "" {
		if fetched, err := source.Fetch(command.Context(), nil, test.Subject, ""); err == nil {
			name = fetched.Manifest.Name + "@" + fetched.Manifest.Version
		}
	}
	plan.Add(name, test.Subject)
	if err := lifecycle.PrepareOutput(test.Output, test.Subject); err != nil {
		return err
	}
	g := grid{command: command, outputFlags: &flags.outputFlags, screen: flags.screen(command), named: true}
	defer g.screen.close()
	return g.execute(plan, test, func(cohort.Cell) string { return input })
}

// gridPlan starts the plan of a matrix or cohort whose cells are each a variant of test.
func (f *testFlags) gridPlan(command *cobra.Command, kind cohort.Kind, test lifecycle.Plan) (*cohort.Plan, error) {
	shard := cohort.Whole
	if command.Flags().Changed("shard") {
		if err := shard.UnmarshalText([]byte(f.shard)); err != nil {
			return nil, fmt.Errorf("--shard: %w", err)
		}
	}
	s := test.Scenario
	s.Subject.Source, s.DSH.Version = "", ""
	expected, _ := json.Marshal(s)
	settings := map[string]string{
		"--suite": s.Suite, "--profile": s.Profile, "--case": string(test.Case), "--repeat": strconv.Itoa(test.Attempts),
		"--no-browser": strconv.FormatBool(test.NoBrowser), "--no-turn": strconv.FormatBool(test.NoTurn),
		"--allow-host": strings.Join(test.AllowHosts, " "), "scenario": report.Digest(expected),
	}
	return cohort.NewPlan(kind, s.DSH.Versions, settings, shard), nil
}

// grid runs and shows a plugin-by-host table.
type grid struct {
	*outputFlags
	command *cobra.Command
	screen  *terminal
	// named is false where no plugin's name or verdict may be shown.
	named bool
}

// execute tests every cell of plan as test says. input gives a cell's source as a command names it.
func (g grid) execute(plan *cohort.Plan, test lifecycle.Plan, input func(cohort.Cell) string) error {
	ctx, stop := interruptible(g.command.Context())
	defer stop()
	tools, err := toolchain.New(ctx, g.screen.say)
	if err == nil && plan.Kind == cohort.Cohort {
		// A cohort's exit code ignores its verdicts, so a machine that can test nothing must say so here.
		probe := *tools
		err = probe.UseRunner(ctx, test.Runner)
	}
	if err != nil {
		return exit(exitInfrastructure, err)
	}
	run, err := cohort.Open(test.Output, plan)
	if err != nil {
		return err
	}
	defer run.Close()
	done, kept := 0, 0
	err = run.Execute(ctx, cohort.Work{
		// --jobs limits attempts, so cells get what the attempts of one leave over.
		Jobs: max(1, test.Jobs/test.Attempts),
		Test: func(ctx context.Context, cell cohort.Cell, dir string) (*report.Report, error) {
			one := test
			one.Subject, one.Output, one.RunID, one.Scenario.DSH.Version = cell.Spec, dir, report.NewRunID(), cell.Host
			one.Reproduce = reproduction(g.command, input(cell), cell.Host)
			if plan.Kind == cohort.Cohort {
				one.Scenario.Subject.Source = cell.Plugin
			}
			return g.test(ctx, tools, one, cell, plan.Kind)
		},
		Done: func(cell cohort.Cell, result cohort.Result, old bool) {
			if done++; old {
				kept++
			} else {
				g.progress(fmt.Sprintf("[%d/%d]", done, plan.Size()), cell, result)
			}
		},
	})
	if kept > 0 {
		g.screen.say(fmt.Sprintf("Resumed: %d of %d results were already there", kept, plan.Size()))
	}
	switch {
	case ctx.Err() != nil && plan.Kind == cohort.Cohort:
		g.screen.say("The same command resumes this cohort")
		fallthrough
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return exit(exitInfrastructure, fmt.Errorf("can't write a report: %w", err))
	}
	return g.conclude(run)
}

func (g grid) test(ctx context.Context, tools *toolchain.Tools, plan lifecycle.Plan, cell cohort.Cell, kind cohort.Kind) (*report.Report, error) {
	if err := os.MkdirAll(plan.Output, 0o700); err != nil {
		return nil, err
	}
	plan.Progress = func(attempt int, stage report.Stage) { g.screen.track(cell.Folder, attempt, stage) }
	if kind == cohort.Matrix {
		return lifecycle.Run(ctx, tools, plan)
	}
	file, err := os.OpenFile(cohort.LogFile(plan.Output), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	log, live := newTerminal(file, true), plan.Progress
	plan.Progress = func(attempt int, stage report.Stage) {
		live(attempt, stage)
		log.stage(attempt, stage)
	}
	result, err := lifecycle.Run(ctx, tools, plan)
	if err == nil {
		log.conclude(result, plan.Output)
	}
	return result, err
}

func (g grid) progress(count string, cell cohort.Cell, result cohort.Result) {
	if !g.named {
		g.screen.print(count + " tested\n")
		return
	}
	outcome := g.screen.paint(string(result.Verdict), result.Outcome())
	g.screen.print(fmt.Sprintf("%s %s on DSH %s: %s (%s)\n", count, text.Line(cell.Plugin), cell.Host, outcome, report.Seconds(result.DurationMs)))
}
