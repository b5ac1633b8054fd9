package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

func init() { register(newTestCommand) }

func newTestCommand() *cobra.Command { return testCommand(&testFlags{}) }

func testCommand(flags *testFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "test [SOURCE]",
		Short: "Test a plugin's whole life cycle on the real DSH, in a sandbox",
		Long: `Pack a plugin, install it into a disposable DSH, boot, run an agent turn, load the page,
uninstall, reboot, and look at what is left. No model key is needed.

SOURCE is a folder (default .), a tarball, name@exact-version, or a git URL with #commit.

Exit codes: 0 passed, 1 failed, 2 invalid input, 3 infrastructure error, 4 unsupported, 5 flaky.
With several hosts it is that of the worst, in the order 1, 5, 2, 3, 4, 0.`,
		Example: `  cordon test
  cordon test some-plugin@1.2.3 --with other-plugin@2.0.0
  cordon test --suite full --update-from my-plugin@1.0.0
  cordon test --dsh 0.1.0-rc.8 --dsh 0.1.0-rc.6`,
		Version: version.Cordon,
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return runTest(command, flags, strings.Join(args, ""))
		},
	}
	flags.addTo(command)
	command.Flags().BoolP("version", "V", false, "print the version")
	return command
}

func runTest(command *cobra.Command, flags *testFlags, input string) error {
	plan, err := flags.plan(command, input)
	if err != nil {
		return err
	}
	if flags.output == "" {
		defer test.RetireRuns(plan.Output)
	}
	if len(plan.Scenario.DSH.Versions) > 1 || command.Flags().Changed("shard") {
		return runMatrix(command, flags, plan, input)
	}
	if err := test.PrepareOutput(plan.Output, plan.Subject); err != nil {
		return err
	}
	ctx, stop := interruptible(command.Context())
	defer stop()
	screen := flags.screen(command)
	defer screen.close()
	plan.Progress = screen.stage
	toolset, err := tools.New(ctx, screen.say)
	if err != nil {
		return exit(exitInfrastructure, err)
	}
	result, err := test.Run(ctx, toolset, plan)
	if err != nil {
		return exit(exitInfrastructure, say.Errorf("can't write the report: %w", err))
	}
	if flags.json {
		if err := printJSON(command.OutOrStdout(), result); err != nil {
			return exit(exitInfrastructure, err)
		}
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	screen.conclude(result, plan.Output)
	if flags.github {
		job := flags.job(screen, plan.Subject)
		job.AnnotateFindings(result)
		screen.warn(job.Summarize(strings.NewReader(result.Markdown(check.Advice))))
	}
	return exit(result.Verdict.ExitCode(), nil)
}
