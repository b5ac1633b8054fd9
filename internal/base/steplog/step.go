package steplog

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Step is a command that has run.
type Step struct {
	Argv           []string
	Exit           wire.Exit
	Stdout, Stderr string // their ends, redacted
}

// Failure is the error of a command that ended badly. It is the command's own doing, unlike the
// other errors of Run.
type Failure struct {
	Step
	Words string
}

func (f *Failure) Error() string { return f.Words }

// Runner runs a command to its end.
type Runner func(context.Context, sandbox.Command) (wire.Exit, error)

// Run runs a command through run, and logs it under a step's name. A Stdout that the command
// already has gets the output as it came.
func (l *Logs) Run(ctx context.Context, name string, command sandbox.Command, run Runner) (Step, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	tooLong := func() { cancel(errTooLong) }
	stdout, stderr := l.Open(name+".stdout.log", tooLong), l.Open(name+".stderr.log", tooLong)
	if command.Stderr = stderr; command.Stdout == nil {
		command.Stdout = stdout
	} else {
		command.Stdout = io.MultiWriter(stdout, command.Stdout)
	}
	exit, err := run(ctx, command)
	step := Step{command.Argv, exit, stdout.Tail(), stderr.Tail()}
	switch {
	case context.Cause(ctx) == errTooLong: //nolint:errorlint // we set this very value
		err = &Failure{step, l.TooLong()}
	case exit.Passed != "":
		err = &Failure{step, exit.Passed}
	case err == nil && exit != (wire.Exit{}):
		err = &Failure{step, fmt.Sprintf("%s: %s", DescribeExit(exit), step.complaint())}
	}
	return step, err
}

// DescribeExit puts an exit into words.
func DescribeExit(exit wire.Exit) string {
	switch {
	case exit.Passed != "":
		return exit.Passed
	case exit.Signal != "":
		return say.Sprintf("killed by %s", exit.Signal)
	}
	return say.Sprintf("exit code %d", exit.Code)
}

var (
	noise = lazy.Regexp(`^\s*($|at |Progress: |npm (warn|notice)|npm error (A complete log|path |command |code |$)|` +
		`Node\.js v|dsh: (initialized|pnpm failed)|WARN |> )`)
	alarm = lazy.Regexp(`(?i)error|ERR_|fail|not found|cannot`)
)

// complaint picks the lines of a failed package manager or script that say why.
func (s Step) complaint() string {
	const most = 10
	lines := slices.DeleteFunc(strings.Split(s.Stdout+"\n"+s.Stderr, "\n"), func(line string) bool {
		return noise().MatchString(strings.TrimSpace(line))
	})
	first := max(0, len(lines)-most)
	if alarmed := slices.IndexFunc(lines, alarm().MatchString); alarmed >= 0 && alarmed < first {
		lines = append(lines[alarmed:min(alarmed+most/2, first+most/2)], lines[first+most/2:]...)
	} else {
		lines = lines[first:]
	}
	for i, line := range lines {
		lines[i] = text.Clip(strings.TrimSpace(line), 300)
	}
	return strings.Join(lines, "\n")
}

var noSpace = lazy.Regexp(`(?i)ENOSPC|EDQUOT|no space left on device|disk quota exceeded`)

// DiskFull says whether the words of a failure blame the disk.
func DiskFull(words string) bool { return noSpace().MatchString(words) && !PassedLimit(words) }

// PassedLimit says whether the words of a failure name a limit of the sandbox.
func PassedLimit(words string) bool {
	return strings.Contains(words, "it passed the sandbox's limit of ")
}
