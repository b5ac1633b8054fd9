package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
	"github.com/dsh-cordon/cordon/internal/plugin/test/matrix"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// runMatrix is `cordon test` on several hosts.
func runMatrix(command *cobra.Command, flags *testFlags, each test.Plan, input string) error {
	plan, err := flags.gridPlan(command, matrix.Matrix, each)
	if err != nil {
		return err
	}
	plan.AddOnly(command.Context(), each.Subject)
	g := grid{command: command, outputFlags: &flags.outputFlags, screen: flags.screen(command), named: true, input: input}
	defer g.screen.close()
	return g.execute(plan, each)
}

// gridPlan starts the plan of a matrix or cohort whose cells are each a variant of test.
func (f *testFlags) gridPlan(command *cobra.Command, kind matrix.Kind, each test.Plan) (*matrix.Plan, error) {
	shard := matrix.Whole
	if command.Flags().Changed("shard") {
		if err := shard.UnmarshalText([]byte(f.shard)); err != nil {
			return nil, say.Errorf("--shard: %w", err)
		}
	}
	return matrix.PlanOf(kind, each, shard), nil
}

// grid runs and shows a plugin-by-host table.
type grid struct {
	*outputFlags
	command *cobra.Command
	screen  *terminal
	// named is false where no plugin's name or verdict may be shown.
	named bool
	input string // a matrix's source, as the user named it
}

// execute tests every cell of plan as each says.
func (g grid) execute(plan *matrix.Plan, each test.Plan) error {
	if err := plan.PrepareOutput(each.Output); err != nil {
		return err
	}
	ctx, stop := interruptible(g.command.Context())
	defer stop()
	toolset, err := tools.New(ctx, g.screen.say)
	if err == nil && plan.Kind == matrix.Cohort {
		// A cohort's exit code ignores its verdicts, so a machine that can test nothing must say so here.
		probe := *toolset
		err = probe.UseRunner(ctx, each.Runner)
	}
	if err == nil {
		err = each.PinHosts(ctx, *toolset, plan.Needs)
	}
	if err != nil {
		return cmp.Or(context.Cause(ctx), exit(exitInfrastructure, err))
	}
	plan.Hosts = each.Scenario.DSH.Versions
	run, err := matrix.Open(each.Output, plan)
	if err != nil {
		return err
	}
	defer run.Close()
	work := plan.Variants(each, func(ctx context.Context, cell matrix.Cell, one test.Plan, input string) (*report.Report, error) {
		one.Reproduce = func(host string) string { return reproduction(g.command, cmp.Or(input, g.input), host) }
		return g.test(ctx, toolset, one, cell, plan.Kind)
	})
	done, kept := 0, 0
	work.Done = func(cell matrix.Cell, result matrix.Result, old bool) {
		if done++; old {
			kept++
		} else {
			g.progress(fmt.Sprintf("[%d/%d]", done, plan.Size()), cell, result)
		}
	}
	err = run.Execute(ctx, work)
	if kept > 0 {
		g.screen.say(say.Sprintf("Resumed: %d of %d results were already there", kept, plan.Size()))
	}
	switch {
	case ctx.Err() != nil && plan.Kind == matrix.Cohort:
		g.screen.say("The same command resumes this cohort")
		fallthrough
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return exit(exitInfrastructure, say.Errorf("can't write a report: %w", err))
	}
	return g.conclude(run)
}

func (g grid) test(ctx context.Context, toolset *tools.Tools, plan test.Plan, cell matrix.Cell, kind matrix.Kind) (*report.Report, error) {
	plan.Progress = func(attempt int, stage report.Stage) { g.screen.track(cell.Folder, attempt, stage) }
	if kind == matrix.Matrix {
		return test.Run(ctx, toolset, plan)
	}
	file, err := os.OpenFile(matrix.LogFile(plan.Output), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	log, live := newTerminal(file, true), plan.Progress
	plan.Progress = func(attempt int, stage report.Stage) {
		live(attempt, stage)
		log.stage(attempt, stage)
	}
	result, err := test.Run(ctx, toolset, plan)
	if err == nil {
		log.conclude(result, plan.Output)
	}
	return result, err
}

func (g grid) progress(count string, cell matrix.Cell, result matrix.Result) {
	if !g.named {
		g.screen.print(say.Localf("%s tested\n", count))
		return
	}
	outcome := g.screen.paint(string(result.Verdict), say.Local(result.Outcome()))
	took := report.Seconds(result.DurationMs)
	g.screen.print(say.Localf("%s %s on DSH %s: %s (%s)\n", count, text.Line(cell.Plugin), cell.Host, outcome, took))
}
