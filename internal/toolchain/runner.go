package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/sandbox"
)

// ErrNoSandbox means that this machine can't confine a run.
var ErrNoSandbox = errors.New("no sandbox")

// RunnerChoice is what the user asked for. An empty Name means the best sandbox at hand.
type RunnerChoice struct {
	Name string
}

// RunnerNames are the values of RunnerChoice.Name.
var RunnerNames = []string{"bubblewrap", "local"}

// UseRunner picks the runner. It never falls back to the unconfined one.
func (t *Tools) UseRunner(ctx context.Context, choice RunnerChoice) error {
	if choice.Name == "local" {
		return nil
	}
	runner, err := t.Bubblewrap(ctx)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoSandbox, err)
	}
	t.Runner = runner
	return nil
}

// Bubblewrap returns the user's bubblewrap, or else conda-forge's, once it has seen it start.
func (t Tools) Bubblewrap(ctx context.Context) (sandbox.Bubblewrap, error) {
	var runner sandbox.Bubblewrap
	if runtime.GOOS != "linux" {
		return runner, errors.New("bubblewrap needs Linux")
	}
	var err error
	if runner.Cordon, err = os.Executable(); err != nil {
		return runner, err
	}
	var why string
	if runner.Program, why = usersBubblewrap(ctx); why != "" {
		prefix, err := t.fromConda(ctx, "bubblewrap", why)
		if err != nil {
			return runner, err
		}
		runner.Program = filepath.Join(prefix, "bin", "bwrap")
	}
	box, err := sandbox.Start(ctx, runner, nil)
	if err != nil {
		return runner, fmt.Errorf("%w\n%s", err, namespaceAdvice())
	}
	box.Close()
	return runner, nil
}

func usersBubblewrap(ctx context.Context) (program, unfit string) {
	program, err := exec.LookPath("bwrap")
	if err != nil {
		return "", "bubblewrap is not installed"
	}
	out, _ := exec.CommandContext(ctx, program, "--version").Output()
	// 0.5 brought --perms.
	version, err := semver.NewVersion(strings.TrimSpace(strings.TrimPrefix(string(out), "bubblewrap")))
	if err != nil || version.LessThan(semver.New(0, 5, 0, "", "")) {
		return "", program + " is not bubblewrap 0.5 or newer"
	}
	return program, ""
}
