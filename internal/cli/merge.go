package cli

import (
	"cmp"
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
	"github.com/dsh-cordon/cordon/internal/plugin/test/matrix"
)

func init() { register(newMergeCommand) }

func newMergeCommand() *cobra.Command {
	var flags outputFlags
	var names bool
	command := &cobra.Command{
		Use:   "merge DIR...",
		Short: "Join the shards of a cohort or matrix into one run",
		Long: `Join the shards of a cohort or matrix. Each DIR is a shard's --output, or a folder of them.
The files and the exit code are those of the same run without --shard.
A shard that is missing, unfinished or of another run gives exit code 2.`,
		Example: "  cordon merge shard-1 shard-2 --output all",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, dirs []string) error {
			shards, err := matrix.FindShards(dirs)
			if err != nil {
				return err
			}
			output, err := filepath.Abs(cmp.Or(flags.output, filepath.Join(test.OutputRoot, "runs", report.NewRunID())))
			if err == nil {
				err = test.PrepareOutput(output)
			}
			if err != nil {
				return err
			}
			ctx, stop := interruptible(command.Context())
			defer stop()
			run, err := shards.Merge(ctx, output)
			if err != nil {
				return cmp.Or(context.Cause(ctx), exit(exitInfrastructure, err))
			}
			defer run.Close()
			g := grid{command: command, outputFlags: &flags, screen: flags.screen(command)}
			defer g.screen.close()
			g.named = names || g.screen.width > 0 || run.Kind == matrix.Matrix
			return g.conclude(run)
		},
	}
	flags.addTo(command, "empty `folder` (default "+test.OutputRoot+"/runs/ID)", matrix.SummaryFile+" or "+matrix.MatrixFile)
	command.Flags().BoolVar(&names, "names", false, namesUsage)
	return command
}
