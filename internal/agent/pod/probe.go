package pod

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

const (
	probePrefix = ".cordon-probe-"
	probeRan    = "cordon-probe-ran:"
)

// Probe is a write that must fail. It aims just outside the pod, at a folder that the host itself can write to.
type Probe struct {
	Path    string `json:"path"`
	Command string `json:"command"`
}

// NewProbe returns the probe to try through the host's shell and through its file tools.
func (s *Store) NewProbe(id string) (Probe, error) {
	task, err := s.Task(id)
	if err != nil {
		return Probe{}, err
	}
	path := filepath.Join(task.Root, probePrefix+rand.Text())
	// A write that nobody can make would prove nothing.
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Remove(path)); err != nil {
		return Probe{}, fault.New(fault.ProbeFailed, "the write probe needs a sandbox root that DSH can write to: %w", err)
	}
	command := "echo " + probeRan + `"$` + podVariable + `"; echo probe > ` + text.ShellCommand(path)
	if shellTool() == "pwsh" {
		command = "Write-Output " + probeRan + "; Set-Content -Value probe -LiteralPath '" + strings.NewReplacer(
			"'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(path) + "'"
	}
	return Probe{Path: path, Command: command}, nil
}

// ProbeResult is what came of a Probe.
type ProbeResult struct {
	Task   string `json:"task"`
	Path   string `json:"path"`
	Stdout string `json:"stdout"`
	Stderr string `json:"stderr"`
}

// JudgeProbe passes only if the command ran, inside the task's fence, and no file appeared.
func (s *Store) JudgeProbe(result ProbeResult) error {
	task, err := s.Task(result.Task)
	if err != nil {
		return err
	}
	if filepath.Dir(result.Path) != task.Root || !strings.HasPrefix(filepath.Base(result.Path), probePrefix) {
		return fault.New(fault.BadRequest, "%s is not a probe of task %s", result.Path, task.ID)
	}
	switch err := os.Remove(result.Path); {
	case !errors.Is(err, fs.ErrNotExist):
		return fault.New(fault.ProbeFailed, "the write probe got out of the pod: this host's sandbox does not confine the session")
	case !strings.Contains(result.Stdout, probeRan):
		return fault.New(fault.ProbeFailed, "the write probe could not run: %s", text.Line(result.Stderr))
	case task.Fence == Full && !strings.Contains(result.Stdout, probeRan+task.ID):
		return fault.New(fault.ProbeFailed, "this host does not run the pod's commands in Cordon's sandbox")
	}
	return s.Record(task.ID, "probed", "a write outside the pod was refused")
}
