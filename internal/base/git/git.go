// Package git runs the real git with nothing switched on that a checkout's files could steer.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Git says where and how commands run. Hooks, the file system monitor, prompts and recursion into
// submodules are always off.
type Git struct {
	// Dir is the working directory.
	Dir string
	// GitDir, where set, is used with Dir as its work tree, and Dir's own .git is never read.
	GitDir string
	// Config holds further key=value settings.
	Config []string
	// Env holds further NAME=value variables.
	Env []string
	// Stdin is the command's input.
	Stdin string
}

// Error is a command that ran and failed.
type Error struct {
	Verb   string
	Code   int
	Output string
}

func (e *Error) Error() string { return fmt.Sprintf("git %s: %s", e.Verb, e.Output) }

// Code returns the exit code behind err: 0 for nil, and -1 where git did not run to its end.
func Code(err error) int {
	if err == nil {
		return 0
	}
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.Code
	}
	return -1
}

var always = []string{
	"core.hooksPath=" + os.DevNull, "core.fsmonitor=false", "submodule.recurse=false",
	"gc.auto=0", "maintenance.auto=false", "color.ui=false",
}

// redirecting are the variables that aim git at another repository (git rev-parse --local-env-vars),
// and those that change what a path means.
var redirecting = []string{
	"GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_COMMON_DIR", "GIT_CONFIG", "GIT_CONFIG_COUNT", "GIT_CONFIG_PARAMETERS",
	"GIT_DIR", "GIT_GRAFT_FILE", "GIT_IMPLICIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_NAMESPACE", "GIT_OBJECT_DIRECTORY",
	"GIT_PREFIX", "GIT_REPLACE_REF_BASE", "GIT_SHALLOW_FILE", "GIT_WORK_TREE",
	"GIT_GLOB_PATHSPECS", "GIT_ICASE_PATHSPECS", "GIT_LITERAL_PATHSPECS", "GIT_NOGLOB_PATHSPECS",
}

// Command returns the command unstarted, for callers that stream its output.
func (g Git) Command(ctx context.Context, args ...string) *exec.Cmd {
	var global []string
	if g.GitDir != "" {
		global = []string{"--git-dir=" + g.GitDir, "--work-tree=" + g.Dir}
	}
	for _, setting := range slices.Concat(always, g.Config) {
		global = append(global, "-c", setting)
	}
	command := exec.CommandContext(ctx, "git", append(global, args...)...)
	command.Dir = g.Dir
	inherited := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(redirecting, strings.ToUpper(name))
	})
	quiet := []string{"GIT_TERMINAL_PROMPT=0", "GIT_OPTIONAL_LOCKS=0", "GIT_EDITOR=true", "LC_ALL=C"}
	command.Env = slices.Concat(inherited, quiet, g.Env)
	if g.Stdin != "" {
		command.Stdin = strings.NewReader(g.Stdin)
	}
	// Interrupted, git removes its lock files; killed, it leaves them. WaitDelay kills it in the end.
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	command.WaitDelay = 2 * time.Second
	return command
}

// Run returns the command's output without its last line feed.
func (g Git) Run(ctx context.Context, args ...string) (string, error) {
	var stdout, stderr bytes.Buffer
	command := g.Command(ctx, args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	err := command.Run()
	out := strings.TrimSuffix(stdout.String(), "\n")
	if exited, ok := errors.AsType[*exec.ExitError](err); ok && ctx.Err() == nil {
		said := strings.TrimSpace(stderr.String())
		if said == "" {
			said = strings.TrimSpace(out + "\n" + exited.String())
		}
		return out, &Error{Verb: args[0], Code: exited.ExitCode(), Output: said}
	}
	if err != nil {
		return out, say.Errorf("git %s: %w", args[0], errors.Join(err, context.Cause(ctx)))
	}
	return out, nil
}

// List returns the NUL-separated output of a command that was given -z.
func (g Git) List(ctx context.Context, args ...string) ([]string, error) {
	out, err := g.Run(ctx, args...)
	if err != nil || out == "" {
		return nil, err
	}
	return strings.Split(strings.TrimSuffix(out, "\x00"), "\x00"), nil
}

// Holds runs a command that answers yes with exit code 0 and no with 1.
func (g Git) Holds(ctx context.Context, args ...string) (bool, error) {
	_, err := g.Run(ctx, args...)
	if Code(err) == 1 {
		return false, nil
	}
	return err == nil, err
}

// Commit returns the id of the commit that revision names, or "" if it names none.
func (g Git) Commit(ctx context.Context, revision string) (string, error) {
	id, err := g.Run(ctx, "rev-parse", "--quiet", "--verify", "--end-of-options", revision+"^{commit}")
	if Code(err) == 1 {
		return "", nil
	}
	return id, err
}

// With returns g with input on its standard input.
func (g Git) With(input string) Git {
	g.Stdin = input
	return g
}
