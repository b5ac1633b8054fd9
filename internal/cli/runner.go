package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// runnerFlags are the flags of every command that runs a plugin's code.
type runnerFlags struct {
	runner      string
	image       string
	unsafeLocal bool
}

func (f *runnerFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.runner, "runner", "",
		"`name` of the sandbox: "+strings.Join(tools.RunnerNames, ", ")+" (default: the best at hand)")
	command.Flags().StringVar(&f.image, "image", "",
		"`name` of a container image with Node.js; implies --runner docker (default: $CORDON_IMAGE, else one built on first use)")
	command.Flags().BoolVar(&f.unsafeLocal, "unsafe-local", false, "agree that --runner local runs the plugin unconfined")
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
	return choice, nil
}
