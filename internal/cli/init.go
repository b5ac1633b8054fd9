package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
	"github.com/dsh-cordon/cordon/internal/plugin/test/scaffold"
)

func init() { register(newInitCommand) }

func newInitCommand() *cobra.Command {
	var versions []string
	var repoRoot string
	var force bool
	command := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Write a plugin's scenario, CI workflow and agent skill",
		Long: `Write three files for the plugin in DIR (default .), offline:

  DIR/` + scenario.FileName + `
  REPOSITORY/` + scaffold.WorkflowPath + `
  REPOSITORY/` + scaffold.SkillPath + `

If one exists and differs, nothing is written without --force.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			hosts, err := test.ChooseHosts(versions, nil)
			if err != nil {
				return err
			}
			project, err := scaffold.Inspect(cmp.Or(strings.Join(args, ""), "."), repoRoot)
			if err != nil {
				return err
			}
			files, err := project.Files(hosts)
			if err == nil {
				err = scaffold.Write(project.Root, files, force)
			}
			if err == nil {
				tellOfInit(command, project, files)
			}
			return err
		},
	}
	command.Flags().StringSliceVar(&versions, "dsh", nil, "exact DSH `version` (repeatable; default "+store.DefaultVersion+")")
	command.Flags().StringVar(&repoRoot, "repo-root", "", "the repository's `folder` (default: the nearest git checkout, else DIR)")
	command.Flags().BoolVar(&force, "force", false, "replace files that differ")
	return command
}

func tellOfInit(command *cobra.Command, project scaffold.Project, files []scaffold.File) {
	out := command.OutOrStdout()
	for _, file := range files {
		fmt.Fprintf(out, "%-9s %s\n", file.Outcome, shortPath(filepath.Join(project.Root, file.Path)))
	}
	rows := text.Line(strings.Join(project.Rows, ", "))
	fmt.Fprintf(out, "\nRows found: %s. Add the tools, services and calls that the plugin promises.\n", rows)
	if !project.HasCordon() {
		fmt.Fprintf(out, "The workflow runs the dev dependency %s: add it, from its tarball or git URL, before you push.\n", bundle.Name)
	}
	next := []string{"cordon", "test"}
	if config := shortPath(filepath.Join(project.Root, project.ScenarioPath())); config != scenario.FileName {
		next = append(next, "--config", config)
	}
	fmt.Fprintln(out, "Next:", text.ShellCommand(next...))
}
