package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/doctor"
)

func init() { register(newDoctorCommand) }

func newDoctorCommand() *cobra.Command {
	var asJSON bool
	var named string
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Show what Cordon found on this machine, and how to fix the rest",
		Long: `Show what Cordon found on this machine, and how to fix the rest. Like a first test, it takes
a missing Node.js or bubblewrap from conda-forge where micromamba is on PATH, and where bubblewrap
can't start it builds the container's image. It checks what is in the cache, clears what is damaged there,
and runs a cached host with no plugin, page included.

With --dsh it also tries that host, in a scratch home and with a scripted model: the bundle's rows,
the guard, a pod, and each check on a plugin whose verdict is known.
The table is fit for a bug report.

Exit code 0 if tests can run and nothing failed, 3 if not.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := interruptible(command.Context())
			defer stop()
			toolset, err := openTools(ctx, command)
			if err != nil {
				return err
			}
			var checkups []doctor.Checkup
			if named == "" {
				checkups = doctor.Examine(ctx, toolset)
			} else if checkups, err = doctor.ExamineWith(ctx, toolset, named); err != nil {
				return err
			}
			code := 0
			var rows [][]string
			for _, found := range checkups {
				mark := "ok"
				if found.Failed {
					mark, code = "FAILED", exitInfrastructure
				} else if !found.OK && found.Needed {
					mark, code = "MISSING", exitInfrastructure
				} else if !found.OK {
					mark = "absent"
				}
				labels := localAll(mark, found.Name)
				for line := range strings.SplitSeq(text.Inert(say.Recall(found.Detail)), "\n") {
					rows, labels = append(rows, append(labels, line)), []string{"", ""}
				}
			}
			if asJSON {
				_ = printJSON(command.OutOrStdout(), checkups)
			} else {
				fmt.Fprint(command.OutOrStdout(), text.Columns(rows))
			}
			return exit(code, nil)
		},
	}
	command.Flags().StringVar(&named, "dsh", "", "also try this host: an exact `version`, latest, or the path of a dsh")
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}
