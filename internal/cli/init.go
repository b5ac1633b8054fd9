package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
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
		Long: `Write three files for the plugin in DIR (default .):

  DIR/` + scenario.FileName + `
  REPOSITORY/` + scaffold.WorkflowPath + `
  REPOSITORY/` + scaffold.SkillPath + `

If one exists and differs, nothing is written without --force. The host is chosen as cordon test
does; with one that is installed, or --dsh VERSION, no network is used.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			plan, err := test.Request{DSH: versions, Jobs: 1}.Apply(scenario.Default())
			if err != nil {
				return err
			}
			project, err := scaffold.Inspect(cmp.Or(strings.Join(args, ""), "."), repoRoot)
			if err != nil {
				return err
			}
			hosts, err := hostsToPin(command, plan, project.Needs)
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
	command.Flags().StringSliceVar(&versions, "dsh", nil, hostFlagHelp+" (repeatable; "+hostFlagDefault+")")
	command.Flags().StringVar(&repoRoot, "repo-root", "", "the repository's `folder` (default: the nearest git checkout, else DIR)")
	command.Flags().BoolVar(&force, "force", false, "replace files that differ")
	return command
}

// hostsToPin returns the exact versions for the scenario.
func hostsToPin(command *cobra.Command, plan test.Plan, needs dsh.Needs) ([]string, error) {
	named := plan.Scenario.DSH.Versions
	if named != nil && !slices.Contains(named, store.Latest) {
		return named, nil
	} else if named == nil {
		owned, _, err := store.FindOwn()
		if err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(owned, func(own store.Own) bool { return needs.Accept(own.Version) }); at >= 0 {
			printf(command.ErrOrStderr(), "Taking DSH %s, %s\n", owned[at].Version, owned[at].Where)
			return []string{owned[at].Version}, nil
		}
	}
	ctx, stop := interruptible(command.Context())
	defer stop()
	const hint = "Name the version to write with --dsh VERSION"
	toolset, err := openTools(ctx, command)
	if err == nil {
		err = plan.PinHosts(ctx, *toolset, needs)
	}
	if err != nil && ctx.Err() == nil && named == nil && needs.Accept(store.DefaultVersion) {
		printf(command.ErrOrStderr(), "Taking DSH %s, since no release can be tried here: %s\n", store.DefaultVersion,
			localLine(err.Error()))
		return []string{store.DefaultVersion}, nil
	} else if err != nil {
		return nil, cmp.Or(context.Cause(ctx), exit(exitInfrastructure, say.Errorf("%w\n%s", err, hint)))
	}
	hosts := plan.Scenario.DSH.Versions
	if named == nil && !needs.Accept(hosts[0]) {
		return nil, exit(report.Unsupported.ExitCode(), say.Errorf("the plugin needs DSH %s, so nothing was written\n%s", needs, hint))
	}
	return hosts, nil
}

func tellOfInit(command *cobra.Command, project scaffold.Project, files []scaffold.File) {
	out := command.OutOrStdout()
	for _, file := range files {
		fmt.Fprintln(out, text.Pad(say.Local(string(file.Outcome)), 9), shortPath(filepath.Join(project.Root, file.Path)))
	}
	rows := text.Line(strings.Join(project.Rows, ", "))
	printf(out, "\nRows found: %s. Add the tools, services and calls that the plugin promises.\n", rows)
	if !project.HasCordon() {
		printf(out, "The workflow runs the dev dependency %s: add it, from its tarball or git URL, before you push.\n", bundle.Name)
	}
	next := []string{"cordon", "test"}
	if config := shortPath(filepath.Join(project.Root, project.ScenarioPath())); config != scenario.FileName {
		next = append(next, "--config", config)
	}
	printf(out, "Next: %s\n", cmdline.ForUser(next...))
}
