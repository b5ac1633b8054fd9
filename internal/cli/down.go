package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/up"
)

func init() { register(newDownCommand) }

func newDownCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "down DSH_HOME",
		Short: "Stop an instance of cordon up, and print its final verdict",
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return daemon.Running(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, args []string) error {
			output := upCommand{asJSON: true}
			if len(args) != 1 || args[0] == "" {
				unnamed := say.Errorf("name one instance, by the DSH_HOME that `cordon up` printed\n%s", up.ListRunning())
				if len(daemon.Running()) == 0 {
					unnamed = errors.New("nothing is up, so there is nothing to stop")
				}
				return output.print(command, up.Refusal(up.ExitUsage, unnamed))
			}
			verdict, err := up.Down(command.Context(), args[0])
			if err != nil {
				verdict = up.Refusal(up.ExitFailed, err)
			} else if !verdict.OK {
				verdict.ExitCode = max(verdict.ExitCode, up.ExitFailed)
			}
			return output.print(command, verdict)
		},
	}
	command.Flags().Bool("json", true, "no effect: the verdict is always JSON")
	return command
}
