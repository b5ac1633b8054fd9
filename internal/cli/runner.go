package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

const unsafeLocalFlag = "unsafe-local"

// runnerFlags are the flags of every command that runs a plugin's code.
type runnerFlags struct {
	runner      string
	image       string
	unsafeLocal bool

	command *cobra.Command
	// looked is set once a sandbox has been looked for, so that nobody is asked twice.
	looked bool
}

func (f *runnerFlags) addTo(command *cobra.Command) {
	f.command = command
	command.Flags().StringVar(&f.runner, "runner", "",
		say.Sprintf("`name` of the sandbox: %s (default: the best at hand)", strings.Join(tools.RunnerNames, ", ")))
	command.Flags().StringVar(&f.image, "image", "",
		"`name` of a container image with Node.js; implies --runner docker (default: $CORDON_IMAGE, else one built on first use)")
	command.Flags().BoolVar(&f.unsafeLocal, unsafeLocalFlag, false,
		"agree that plugins run unconfined where there is no sandbox, or under --runner local")
	_ = command.RegisterFlagCompletionFunc("runner", cobra.FixedCompletions(tools.RunnerNames, cobra.ShellCompDirectiveNoFileComp))
}

func (f *runnerFlags) choice() (tools.RunnerChoice, error) {
	choice := tools.RunnerChoice{Name: f.runner, Image: f.image}
	if f.image != "" && f.runner == "" {
		choice.Name = "docker"
	}
	switch {
	case f.runner != "" && !slices.Contains(tools.RunnerNames, f.runner):
		return choice, say.Errorf("--runner must be one of %s, not %q", strings.Join(tools.RunnerNames, ", "), f.runner)
	case f.image != "" && (f.runner == "local" || f.runner == "bubblewrap"):
		return choice, say.Errorf("--image is for a container, and --runner %s has none", f.runner)
	case f.runner == "local" && !f.unsafeLocal:
		return choice, errors.New("--runner local runs the plugin's code with all of your rights; add --unsafe-local if you trust it")
	}
	if choice.Name == "" && !f.looked {
		f.looked = true
		if agreed, err := f.agreeToNoSandbox(); err != nil {
			return choice, err
		} else if agreed {
			f.runner, f.unsafeLocal, choice.Name = "local", true, "local"
		}
	}
	return choice, nil
}

// agreeToNoSandbox says whether this machine has no sandbox, and the user lets the plugins run all the same.
func (f *runnerFlags) agreeToNoSandbox() (bool, error) {
	ctx, out := f.command.Context(), f.command.ErrOrStderr()
	// A command that hides the flag always runs in a sandbox.
	if f.command.Flags().Lookup(unsafeLocalFlag).Hidden || !f.unsafeLocal && (!canAsk() || !isTerminal(out) || runByAgent()) {
		return false, nil
	}
	toolset, err := tools.New(ctx, func(message string) { fmt.Fprintln(out, text.Line(say.Local(message))) })
	// The run itself reports a cache that can't be used.
	if err != nil || toolset.HasSandbox(ctx) {
		return false, nil
	}
	if f.unsafeLocal {
		return true, nil
	}
	fmt.Fprintln(out, say.Local("This machine has no sandbox; `cordon doctor` says how to get one.\n"+
		"Without it a plugin runs with all of your rights: it can read and change your files and keys, and use the network."))
	return askYes(ctx, out, "Run it without a sandbox? Say yes only to code that you trust.")
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
