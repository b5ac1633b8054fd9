package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/verify"
)

func init() { register(newDownCommand) }

func newDownCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "down DSH_HOME",
		Short: "Stop an instance of cordon up, and print its final verdict",
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return verify.Running(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, args []string) error {
			output := upCommand{asJSON: true}
			if len(args) != 1 || args[0] == "" {
				return output.print(command, verify.Refusal(verify.ExitUsage, errors.New("name one instance, by the DSH_HOME that `cordon up` printed"+verify.ListRunning())))
			}
			verdict, err := verify.Down(command.Context(), args[0])
			if err != nil {
				verdict = verify.Refusal(verify.ExitFailed, err)
			} else if !verdict.OK {
				verdict.ExitCode = max(verdict.ExitCode, verify.ExitFailed)
			}
			return output.print(command, verdict)
		},
	}
	command.Flags().Bool("json", true, "no effect: the verdict is always JSON")
	return command
}
