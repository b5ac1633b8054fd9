package tools

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox"
)

// ErrNoSandbox means that this machine can't confine a run.
var ErrNoSandbox = errors.New("no sandbox")

// RunnerChoice is what the user asked for. An empty Name means the best sandbox at hand.
type RunnerChoice struct {
	Name string
	// Image is for a container. If it is empty, CORDON_IMAGE or else the default image is used.
	Image string
}

// RunnerNames are the values of RunnerChoice.Name. "docker" takes Podman where Docker doesn't answer.
var RunnerNames = []string{"bubblewrap", "docker", "podman", "local"}

func (c RunnerChoice) namesEngine() bool { return c.Name == "docker" || c.Name == "podman" }

// Expect tells of the choice that UseRunner will get, for a caller that uses the registry first: on
// a machine without npm, it is the image's npm that knows the registry.
func (t *Tools) Expect(ctx context.Context, choice RunnerChoice) {
	if choice == t.choice {
		return
	}
	t.choice = choice
	if _, err := exec.LookPath("npm"); err != nil {
		t.Registry = t.newRegistry(ctx)
	}
}

// UseRunner picks the runner. It never falls back to the unconfined one.
func (t *Tools) UseRunner(ctx context.Context, choice RunnerChoice) error {
	t.Expect(ctx, choice)
	if choice.Name == "local" {
		t.Runner, t.image = sandbox.Local{Cordon: t.Cordon}, nil
		return nil
	}
	var noBubblewrap error
	if choice.Name == "bubblewrap" || choice.Name == "" && runtime.GOOS == "linux" {
		var runner sandbox.Bubblewrap
		if runner, noBubblewrap = t.Bubblewrap(ctx); noBubblewrap == nil {
			t.Runner, t.image = runner, nil
			return nil
		}
		if choice.Name != "" || ctx.Err() != nil {
			return say.Errorf("%w: %w", ErrNoSandbox, noBubblewrap)
		}
	}
	container, image, err := t.container(ctx)
	if err != nil {
		return noSandbox(ctx, choice, errors.Join(noBubblewrap, err))
	}
	if noBubblewrap != nil {
		why, _, _ := strings.Cut(noBubblewrap.Error(), "\n")
		t.Say(say.Sprintf("Using %s: %s", container.Engine, why))
	}
	t.Runner, t.image = container, image
	return nil
}

// noSandbox puts every way to a sandbox in place of the one to an engine, on a system where we have none of our own.
func noSandbox(ctx context.Context, choice RunnerChoice, cause error) error {
	if choice.Name == "" && runtime.GOOS != "linux" {
		if _, none := ContainerEngine(ctx); errors.Unwrap(none) != nil {
			return say.Errorf("%w: %w\n%s", ErrNoSandbox, errors.Unwrap(none), sandboxAdvice(runtime.GOOS))
		}
	}
	return say.Errorf("%w: %w", ErrNoSandbox, cause)
}

// HasSandbox says whether bubblewrap starts or a container engine answers. It builds no image.
func (t Tools) HasSandbox(ctx context.Context) bool {
	if _, err := t.Bubblewrap(ctx); err == nil {
		return true
	}
	_, err := ContainerEngine(ctx)
	return err == nil
}

// Bubblewrap returns the user's bubblewrap, or else conda-forge's, once it has seen it start.
func (t Tools) Bubblewrap(ctx context.Context) (sandbox.Bubblewrap, error) {
	runner := sandbox.Bubblewrap{Cordon: t.Cordon}
	if runtime.GOOS != "linux" {
		return runner, errors.New("bubblewrap needs Linux")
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
		return runner, say.Errorf("%w\n%s", err, namespaceAdvice())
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
		return "", say.Sprintf("%s is not bubblewrap 0.5 or newer", program)
	}
	return program, ""
}
