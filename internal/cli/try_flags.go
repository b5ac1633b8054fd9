package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/try"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// copyFlags are the flags of try and bisect.
type copyFlags struct {
	runnerFlags
	profile, dsh             string
	allowHosts               []string
	timeout                  time.Duration
	noBrowser, json, noColor bool
	yes                      bool

	// screen and fixCommand are set once the command runs.
	screen     *terminal
	fixCommand string
}

func (f *copyFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVarP(&f.yes, "yes", "y", false, "don't ask before changing your profile")
	flags.StringVar(&f.profile, "profile", "", "`name` of the profile in your DSH_HOME (default: web, or desktop if you run only the app)")
	flags.StringVar(&f.dsh, "dsh", "", hostFlagHelp+" (default: your own)")
	flags.StringArrayVar(&f.allowHosts, "allow-host", nil, "let the copy reach a `host` (repeatable)")
	flags.DurationVar(&f.timeout, "timeout", time.Minute, "`time` allowed for a boot, a turn or a page load")
	flags.BoolVar(&f.noBrowser, "no-browser", false, "don't load the web UI")
	f.runnerFlags.addTo(command)
	flags.BoolVar(&f.json, "json", false, "print the result as JSON, and the rest on stderr")
	flags.BoolVar(&f.noColor, "no-color", false, "use no colour (or set NO_COLOR)")
}

func (f *copyFlags) options() (options try.Options, err error) {
	options = try.Options{
		Profile: f.profile, DSH: cmp.Or(f.dsh, try.InstalledDSH), AllowHosts: f.allowHosts, NoBrowser: f.noBrowser, Limit: f.timeout,
	}
	if f.timeout <= 0 {
		return options, errors.New("--timeout must be more than zero, such as 90s")
	}
	if options.Runner, err = f.choice(); err != nil {
		return options, err
	}
	options.Home, options.HomeNamed, err = dsh.UserHome()
	if f.profile == "" && dsh.DesktopLauncherAt(f.dsh) != "" {
		options.Profile = dsh.DesktopProfile
	}
	options.Profile = cmp.Or(options.Profile, bundle.ProfilesInUse(options.Home)[0])
	return options, cmp.Or(err, scenario.CheckProfile(options.Profile), options.AllowHosts.CheckReachable())
}

type copyCommand func(context.Context, *tools.Tools, try.Options) (*try.Result, error)

func (r copyCommand) start(ctx context.Context, screen *terminal, options try.Options) (*try.Result, error) {
	if err := options.CheckCache(); err != nil {
		return nil, err
	}
	toolset, err := tools.New(ctx, screen.say)
	if err != nil {
		return nil, err
	}
	return r(ctx, toolset, options)
}

func (f *copyFlags) openScreen(command *cobra.Command) *terminal {
	out := command.OutOrStdout()
	if f.json {
		out = command.ErrOrStderr()
	}
	f.screen = newTerminal(out, f.noColor)
	return f.screen
}

// agrees is a no where there is neither --yes nor a person to ask.
func (f *copyFlags) agrees(ctx context.Context, question string) (bool, error) {
	if f.yes || !canAsk() {
		return f.yes, nil
	}
	f.screen.print("\n")
	// Not on the screen, which may be a pipe.
	return askYes(ctx, os.Stderr, question)
}

// fixCommandFor repeats the flags that say what is tested, and how.
func fixCommandFor(command *cobra.Command) string {
	words := []string{"cordon", "bisect", "--fix"}
	command.Flags().Visit(func(flag *pflag.Flag) {
		switch list, repeated := flag.Value.(pflag.SliceValue); {
		case slices.Contains([]string{"fix", "add", "yes", "json", "no-color"}, flag.Name):
		case repeated:
			for _, value := range list.GetSlice() {
				words = append(words, "--"+flag.Name, value)
			}
		case flag.Value.String() == flag.NoOptDefVal:
			words = append(words, "--"+flag.Name)
		default:
			words = append(words, "--"+flag.Name+"="+flag.Value.String())
		}
	})
	return cmdline.ForUser(words...)
}

// run has conclude show the result and give the exit code.
func (f *copyFlags) run(command *cobra.Command, copyCommand copyCommand, conclude func(*terminal, *try.Result) int) error {
	options, err := f.options()
	if err != nil {
		return err
	}
	ctx, stop := interruptible(command.Context())
	defer stop()
	f.fixCommand = fixCommandFor(command)
	screen := f.openScreen(command)
	defer screen.close()
	if inUse := bundle.ProfilesInUse(options.Home); f.profile == "" && len(inUse) > 1 && options.Profile == inUse[0] {
		screen.say(say.Sprintf("This is about your %s profile. For the desktop app's, add --profile %s", inUse[0], inUse[1]))
	}
	options.Progress = func(run try.Run) {
		status := report.StatusPassed
		if run.Failed {
			status = report.StatusFailed
		}
		took := say.Local(report.Seconds(run.Took.Milliseconds()))
		screen.line(status, fmt.Sprintf("%s %-2d %7s", say.Local("run"), run.Number, took), "", run.With)
	}
	result, err := copyCommand.start(ctx, screen, options)
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.As(err, new(source.Invalid)):
		return err
	case err != nil:
		return exit(exitInfrastructure, err)
	}
	code := conclude(screen, result)
	if f.json {
		if err := printJSON(command.OutOrStdout(), result); err != nil {
			return exit(exitInfrastructure, err)
		}
	}
	return exit(code, nil)
}
