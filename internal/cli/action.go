package cli

import (
	"encoding/json"
	"errors"
	"os"
	"path"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
	"github.com/dsh-cordon/cordon/internal/plugin/test/github"
	"github.com/dsh-cordon/cordon/internal/plugin/test/matrix"
)

func init() { register(newActionCommand) }

func newActionCommand() *cobra.Command {
	action := &cobra.Command{Use: "action", Short: "The steps of the GitHub Action dsh-test", Hidden: true}
	action.AddCommand(&cobra.Command{
		Use:   "prepare",
		Short: "Check the inputs and name the outputs",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return prepareAction(command) },
	}, &cobra.Command{
		Use:   "run PREPARED",
		Short: "Run the test, and give its exit code as an output so that later steps still run",
		Args:  cobra.ExactArgs(1),
		RunE:  func(command *cobra.Command, args []string) error { return runAction(command, args[0]) },
	})
	return action
}

func prepareAction(command *cobra.Command) error {
	action, err := github.ReadAction(os.Getenv)
	if err == nil {
		_, _, err = test.NameHosts(action.Hosts)
	}
	if err == nil {
		err = action.CheckOutput(".")
	}
	if err != nil {
		github.Job{Out: command.OutOrStdout()}.Annotate("error", "Invalid input", err.Error())
		return exit(exitUsage, github.SetOutput("exit-code", strconv.Itoa(exitUsage)))
	}
	prepared, _ := json.Marshal(action)
	hosts := report.Digest([]byte(strings.Join(action.Hosts, " ")))
	return errors.Join(
		github.SetOutput("prepared", string(prepared)), github.SetOutput("output", action.Output),
		github.SetOutput("artifact-name", action.ArtifactName), github.SetOutput("cache-key", version.Cordon+"-"+hosts[len(hosts)-12:]),
	)
}

func runAction(command *cobra.Command, prepared string) error {
	var action github.Action
	if err := json.Unmarshal([]byte(prepared), &action); err != nil {
		return say.Errorf("this is not what `cordon action prepare` gave: %w", err)
	}
	run := testCommand(&testFlags{outputFlags: outputFlags{title: action.CheckName}})
	run.SilenceUsage, run.SilenceErrors = true, true
	run.SetArgs(action.Arguments())
	var failure exitError
	if err := run.ExecuteContext(command.Context()); err != nil && !errors.As(err, &failure) {
		failure = exitError{exitUsage, err}
	}
	if failure.cause != nil {
		job := github.Job{Out: command.OutOrStdout(), Title: action.CheckName}
		job.Annotate("error", "No verdict", failure.cause.Error())
		_ = job.Summarize(strings.NewReader("# Cordon: no verdict\n\n" + report.CodeBlock(text.Inert(failure.cause.Error()))))
	}
	written := ""
	for _, name := range []string{"report.json", matrix.MatrixFile} {
		if _, err := os.Stat(path.Join(action.Output, name)); err == nil {
			written = path.Join(action.Output, name)
		}
	}
	return errors.Join(github.SetOutput("report", written), github.SetOutput("exit-code", strconv.Itoa(failure.code)))
}
