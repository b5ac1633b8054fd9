// Package cli holds Cordon's flags, output and exit codes. Each command registers itself from its own file.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/version"
)

// exitUsage is the code of an error that names no other: a wrong flag, argument or file.
const exitUsage = 2

var commands []func() *cobra.Command

func register(command func() *cobra.Command) { commands = append(commands, command) }

// exitError ends the process with code. A nil cause prints nothing.
type exitError struct {
	code  int
	cause error
}

func (e exitError) Error() string { return fmt.Sprint(e.cause) }
func (e exitError) Unwrap() error { return e.cause }

func exit(code int, cause error) error {
	if code == 0 {
		return nil
	}
	return exitError{code, cause}
}

// interruptible returns a context that SIGINT, SIGTERM or SIGHUP cancels, with an exitError of the
// shell's code for that signal as its cause. A second signal ends the process at once.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	signals := make(chan os.Signal, 1)
	// A reader that goes away, as head does, must not end the run before its report is written.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		defer signal.Stop(signals)
		select {
		case received := <-signals:
			number, _ := received.(syscall.Signal)
			cancel(exitError{128 + int(number), errors.New("interrupted")})
		case <-ctx.Done():
		}
	}()
	return ctx, func() { cancel(nil) }
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); !errors.Is(err, syscall.EPIPE) {
		return err
	}
	return nil
}

// Main runs the command line in args, program name first, and returns the exit code.
func Main(args []string) int {
	args = commandLine(args)
	translated := chooseLanguage(args)
	root := &cobra.Command{
		Use:           "cordon",
		Short:         "Keep risky things away from a working DeepSeek Harness (DSH)",
		Version:       version.Cordon,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.Flags().BoolP("version", "V", false, "print the version")
	root.SetVersionTemplate("{{.Version}}\n")
	for _, command := range commands {
		root.AddCommand(command())
	}
	if translated {
		root.SetHelpFunc(printLocalHelp)
	}
	root.SetArgs(args)
	err := root.Execute()
	if err == nil {
		return 0
	}
	failure := exitError{exitUsage, err}
	errors.As(err, &failure)
	if failure.cause != nil {
		fmt.Fprintln(os.Stderr, "cordon:", text.Inert(say.Recall(err.Error())))
	}
	return failure.code
}
