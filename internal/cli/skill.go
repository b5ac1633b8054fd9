package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/bundle"
)

func init() { register(newSkillCommand) }

// newSkillCommand serves agents whose copy of a skill, such as the one that init writes, is its main page alone.
func newSkillCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "skill NAME [REFERENCE]",
		Short:  "Print an agent skill, or one of its references",
		Hidden: true,
		Args:   cobra.RangeArgs(1, 2),
		RunE: func(command *cobra.Command, args []string) error {
			page, err := bundle.Skill(args[0], strings.Join(args[1:], ""))
			if err == nil {
				_, err = command.OutOrStdout().Write(page)
			}
			return err
		},
	}
}
