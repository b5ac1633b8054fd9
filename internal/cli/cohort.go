package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/test/matrix"
)

const (
	consentFlag = "acknowledge-untrusted-code"
	namesUsage  = "show a cohort's names and verdicts even where the output is not a terminal"
)

func init() { register(newCohortCommand) }

type cohortFlags struct {
	testFlags
	plugins, lists []string
	consent, names bool
}

func newCohortCommand() *cobra.Command {
	var flags cohortFlags
	command := &cobra.Command{
		Use:   "cohort --" + consentFlag + " --output DIR (--plugin SOURCE | --list FILE)...",
		Short: "Test many exact plugins side by side",
		Long: `Test many exact plugins, each in a sandbox of its own and with the default scenario.
DIR/community-summary.json names no plugin; the named reports are in DIR/.private.
After an interruption, the same command goes on where it stopped.

Exit codes: 0 whatever the verdicts, 2 invalid input, 3 no sandbox or no room for reports.`,
		Example: `  cordon cohort --` + consentFlag + ` --plugin a@1.2.3 --plugin b@2.0.0 --output ../cohort
  cordon cohort --` + consentFlag + ` --list plugins.txt --shard 1/4 --output shard-1`,
		Version: version.Cordon,
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return runCohort(command, &flags) },
	}
	set := command.Flags()
	set.BoolVar(&flags.consent, consentFlag, false, "agree to run these plugins' code in the sandbox")
	set.StringArrayVar(&flags.plugins, "plugin", nil,
		"a `source`: name@exact-version, a git URL with #commit, a tarball or a folder (repeatable)")
	set.StringArrayVar(&flags.lists, "list", nil, "a `file` of sources, one a line (repeatable)")
	flags.addShared(command)
	flags.outputFlags.addTo(command, "a `folder` that is empty or holds this cohort", matrix.SummaryFile)
	set.BoolVar(&flags.names, "names", false, namesUsage)
	set.BoolP("version", "V", false, "print the version")
	_ = set.MarkHidden("unsafe-local")
	return command
}

func runCohort(command *cobra.Command, flags *cohortFlags) error {
	switch {
	case !flags.consent:
		return errors.New("a cohort runs other people's code. The sandbox confines it, but is not proof against an attack on the kernel: " +
			"use a machine that you can throw away, and add --" + consentFlag)
	case flags.runner == "local":
		return errors.New("a cohort always runs in a sandbox, so --runner can't be local")
	case flags.output == "":
		return errors.New("name a folder for the results with --output")
	}
	each, err := flags.apply(command, scenario.Default())
	if err != nil {
		return err
	}
	if err := each.Check(); err != nil {
		return err
	}
	plan, err := flags.gridPlan(command, matrix.Cohort, each)
	if err != nil {
		return err
	}
	repeated, err := flags.enrol(plan)
	if err != nil {
		return err
	}
	g := grid{command: command, outputFlags: &flags.outputFlags, screen: flags.screen(command)}
	defer g.screen.close()
	// Piped output often ends in a log that anyone can read.
	g.named = flags.names || g.screen.width > 0
	if repeated > 0 {
		g.screen.say(say.Sprintf("Entries that repeat a plugin are left out: %d", repeated))
	}
	return g.execute(plan, each)
}

func (f *cohortFlags) enrol(plan *matrix.Plan) (repeated int, err error) {
	roster := matrix.Roster{Plan: plan}
	for _, plugin := range f.plugins {
		if err := roster.Add(plugin, "."); err != nil {
			return 0, say.Errorf("--plugin: %w", err)
		}
	}
	for _, list := range f.lists {
		if err := roster.AddList(list); err != nil {
			return 0, err
		}
	}
	if len(plan.Subjects) == 0 {
		return 0, errors.New("there is no plugin to test; name one with --plugin, or in the file of --list")
	}
	return roster.Repeated, nil
}
