package sidecar

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
	"github.com/dsh-cordon/cordon/internal/sandbox"
)

func init() {
	register(func(s *Sidecar) {
		handle(s, "testkit.check", func(_ context.Context, call testCall) (testOrder, error) { return call.check() })
		handle(s, "testkit.run", func(ctx context.Context, call testCall) (testResult, error) { return call.run(ctx) })
	})
}

// testCall is one call of the tool dsh_test. The shell has it checked, asks the person, and has it run.
type testCall struct {
	Workspace string          `json:"workspace"`
	Arguments json.RawMessage `json:"arguments"`
	// Host is the script that the DSH around us was started with.
	Host string `json:"host"`
	// Approved is the question that the person said yes to.
	Approved string `json:"approved"`
}

type testResult struct {
	ExitCode     int            `json:"exitCode"`
	Verdict      report.Verdict `json:"verdict"`
	RunDirectory string         `json:"runDirectory"`
	ReportPath   *string        `json:"reportPath"`
	Summary      string         `json:"summary"`
	Diagnostics  string         `json:"diagnostics"`
}

// run starts `cordon test` as a process of its own, which keeps the guard's process small and quick.
func (c testCall) run(ctx context.Context) (result testResult, err error) {
	order, err := c.check()
	if err != nil {
		return result, err
	} else if order.Question != c.Approved {
		return result, errors.New("a path changed while the user was being asked; nothing was run")
	}
	if result.RunDirectory, err = newRunDirectory(order.workspace); err != nil {
		return result, err
	}
	defer test.RetireRuns(result.RunDirectory)
	cordon, err := os.Executable()
	if err != nil {
		return result, err
	}
	command := exec.CommandContext(ctx, cordon, append([]string{"test", "--no-config", "--output=" + result.RunDirectory}, order.args...)...)
	command.Dir = order.workspace
	command.Env = append(command.Environ(), say.LanguageVariable+"=en") // The model reads what it prints.
	// That DSH is the user's own, though it may not be on PATH.
	if _, err := store.FindInstalled(c.Host); err == nil && os.Getenv(store.OwnVariable) == "" {
		command.Env = append(command.Env, store.OwnVariable+"="+c.Host)
	}
	// It is killed if it has not cleaned up a second later, and on Windows, which has no such signal.
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	output, err := sandbox.RunTied(command)
	if ctx.Err() != nil {
		return result, context.Cause(ctx)
	} else if command.ProcessState == nil {
		return result, err
	}
	result.Diagnostics = clipBytes(text.Inert(string(output)))
	path := filepath.Join(result.RunDirectory, "report.json")
	if full, err := report.Read(path); err == nil {
		result.Verdict, result.ReportPath, result.Summary = full.Verdict, &path, clipBytes(summarize(full))
	} else {
		result.Verdict, result.Summary = report.InfrastructureError, "No report was written; see diagnostics."
		if command.ProcessState.ExitCode() == report.Invalid.ExitCode() {
			result.Verdict = report.Invalid
		}
	}
	result.ExitCode = result.Verdict.ExitCode()
	return result, nil
}

// newRunDirectory makes the folder through a root, so that no link leads it out of the workspace.
func newRunDirectory(workspace string) (string, error) {
	root, err := os.OpenRoot(workspace)
	if err != nil {
		return "", err
	}
	defer root.Close()
	dir := filepath.Join(test.OutputRoot, "runs", report.NewRunID())
	if err := root.MkdirAll(dir, 0o700); err != nil {
		return "", fmt.Errorf("can't make %s inside the workspace: %w", dir, err)
	}
	return filepath.Join(workspace, dir), nil
}

func summarize(full *report.Report) string {
	summary := fmt.Sprintf("%s: %s on DSH %s", full.Verdict, text.Line(full.Subject.String()), full.DSH.Version)
	if full.Scenario.Case != "" {
		summary += fmt.Sprintf(", up to the stage %s only", full.Scenario.Case)
	}
	for _, finding := range full.Findings() {
		summary += fmt.Sprintf("\n%s in %s (%s): %s", finding.Label(), finding.Stage, finding.ID, text.Clip(text.Line(finding.Message), 400))
		if next := check.Advice(finding.ID, finding.Message); next != "" {
			summary += "\nNext: " + next
		}
	}
	return summary
}

func clipBytes(content string) string {
	const limit, mark = 16 << 10, "…"
	if len(content) <= limit {
		return content
	}
	return strings.ToValidUTF8(content[:limit-len(mark)], "") + mark
}
