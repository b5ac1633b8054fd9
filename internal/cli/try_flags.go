package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/text"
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
}

func (f *copyFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.SortFlags = false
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

func (f *copyFlags) run(command *cobra.Command, copyCommand copyCommand, conclude func(*terminal, *try.Result)) error {
	options, err := f.options()
	if err != nil {
		return err
	}
	ctx, stop := interruptible(command.Context())
	defer stop()
	out := command.OutOrStdout()
	if f.json {
		out = command.ErrOrStderr()
	}
	screen := newTerminal(out, f.noColor)
	defer screen.close()
	if inUse := bundle.ProfilesInUse(options.Home); f.profile == "" && len(inUse) > 1 && options.Profile == inUse[0] {
		screen.say(fmt.Sprintf("This is about your %s profile. For the desktop app's, add --profile %s", inUse[0], inUse[1]))
	}
	options.Progress = func(run try.Run) {
		status := report.StatusPassed
		if run.Failed {
			status = report.StatusFailed
		}
		screen.line(status, fmt.Sprintf("run %-2d %7s", run.Number, report.Seconds(run.Took.Milliseconds())), "", text.Line(run.With))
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
	if conclude(screen, result); f.json {
		if err := printJSON(command.OutOrStdout(), result); err != nil {
			return exit(exitInfrastructure, err)
		}
	}
	return exit(result.Verdict.ExitCode(), nil)
}
