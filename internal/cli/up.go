package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/up"
)

func init() {
	register(newUpCommand)
	register(func() *cobra.Command {
		return &cobra.Command{
			Use: daemon.JanitorCommand, Hidden: true, Args: cobra.NoArgs,
			RunE: func(*cobra.Command, []string) error { return daemon.RunJanitor(os.Stdin) },
		}
	})
}

// detachedFlag marks the process that a detaching command starts, with its own arguments.
const detachedFlag = "detached"

// detachedArguments are this process's, with detachedFlag and any other flags after the command's name.
func detachedArguments(command *cobra.Command, flags ...string) []string {
	arguments := slices.Clone(os.Args[1:])
	return slices.Insert(arguments, slices.Index(arguments, command.Name())+1, append(flags, "--"+detachedFlag)...)
}

// surviveClosedOutput turns the signal of a broken pipe into a failed write, so that cleaning up goes on.
func surviveClosedOutput() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

type upCommand struct {
	up.Options
	runner         runnerFlags
	detach, asJSON bool
}

func newUpCommand() *cobra.Command {
	var u upCommand
	command := &cobra.Command{
		Use:   "up [PLUGIN...]",
		Short: "Start a disposable DSH web UI to click around in",
		Long: "Start DSH's web UI in a sandbox, with its own DSH_HOME, HOME, profile and port.\n" +
			"A PLUGIN is a folder (built in a copy and linked), a tarball, or an npm or git spec.\n\n" +
			"Exit codes: 0 clean stop, 1 failed to start, 2 wrong usage, 130 and 143 signals, or the code of a host that died.",
		Example: "  cordon up . --watch\n  cordon up . --browser --port 0 --detach --json",
		RunE:    u.run,
	}
	flags := command.Flags()
	flags.StringVar(&u.DSH, "dsh", "",
		hostFlagHelp+" ("+hostFlagDefault+")")
	flags.IntVar(&u.Port, "port", 3456, "the web UI's loopback port; 0 picks a free one")
	flags.BoolVar(&u.Browser, "browser", false, "also start a headless Chromium, for cordon browser")
	flags.BoolVar(&u.detach, "detach", false, "return once ready; stop it with cordon down")
	flags.DurationVar(&u.Idle, "idle", 0, "stop after this long unused; 0 is never (default 30m with --detach)")
	flags.BoolVar(&u.Watch, "watch", false, "rebuild and restart when a local folder changes")
	flags.BoolVar(&u.NoBuild, "no-build", false, "use the build output that a folder already has")
	flags.BoolVar(&u.Keep, "keep", false, "keep DSH_HOME, HOME, the workspace and the plugins afterwards")
	flags.StringVar(&u.EvidenceDir, "evidence-dir", "", "make the evidence folder in this `folder`, where it outlasts the instance")
	flags.BoolVar(&u.Audit, "audit", false, "report unexpected writes to DSH_HOME and HOME")
	flags.StringArrayVar(&u.AuditExtraDirs, "audit-extra-dirs", nil, "audit this `folder` too (repeatable)")
	flags.BoolVar(&u.NoSkipOnboarding, "no-skip-onboarding", false, "keep the first-run dialogs")
	flags.StringSliceVar(&u.Env, "env", nil, "pass in the variable of this `name` (repeatable)")
	flags.StringSliceVar(&u.AllowHosts, "allow-host", nil, "let the instance reach this `host`: name, name:port or *.name (repeatable)")
	u.runner.addTo(command)
	flags.DurationVar(&u.BootLimit, "boot-timeout", 2*time.Minute, "how long the plugin tree may take to settle")
	flags.BoolVar(&u.asJSON, "json", false, "print the verdict as one line of JSON on stdout, and the rest on stderr")
	flags.BoolVar(&u.Detached, detachedFlag, false, "")
	_ = flags.MarkHidden(detachedFlag)
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		// Parsing stopped at the error, maybe before --json.
		u.asJSON = u.asJSON || slices.Contains(os.Args, "--json") || slices.Contains(os.Args, "--json=true")
		return u.print(command, up.Refusal(up.ExitUsage, err))
	})
	return command
}

func signalCode(cause error) int {
	interruption, _ := errors.AsType[exitError](cause)
	return interruption.code
}

func (u *upCommand) run(command *cobra.Command, args []string) (err error) {
	u.runner.looked = u.Detached // by the process that started this one
	if u.Runner, err = u.runner.choice(); err != nil {
		return u.print(command, up.Refusal(up.ExitUsage, err))
	}
	u.UserHome, _, _ = dsh.UserHome() // with no HOME there is none
	ctx, stop := interruptible(command.Context())
	defer stop()
	surviveClosedOutput()
	if u.Plugins, u.Interrupted = args, signalCode; u.detach && !command.Flags().Changed("idle") {
		u.Idle = daemon.DefaultIdle
	}
	u.Say = func(message string) { command.PrintErrln(text.Inert(say.Local(message))) }
	switch {
	case u.Detached:
		ctx, starter := daemon.Detached(ctx)
		u.Say, u.Ready = starter.Say, func(ready up.Verdict) { starter.Hand(ready, true) }
		starter.Hand(up.Up(ctx, u.Options), false)
		return nil
	case u.detach:
		var verdict up.Verdict
		var agreed []string
		if u.Runner.Name == "local" {
			agreed = []string{"--runner=local", "--" + unsafeLocalFlag}
		}
		if err := daemon.Detach(ctx, detachedArguments(command, agreed...), u.Say, &verdict); err != nil {
			verdict = up.Refusal(max(up.ExitFailed, signalCode(context.Cause(ctx))), err)
		} else if verdict.OK {
			u.announce(command, verdict)
		}
		return u.print(command, verdict)
	}
	u.Ready = func(ready up.Verdict) { u.announce(command, ready) }
	return u.print(command, up.Up(ctx, u.Options))
}

func (u *upCommand) prose(command *cobra.Command) io.Writer {
	if u.asJSON {
		return command.ErrOrStderr()
	}
	return command.OutOrStdout()
}

func (u *upCommand) announce(command *cobra.Command, v up.Verdict) {
	address := v.Web.URL
	if v.Web.HasToken {
		address = say.Localf("%s/?token=*** (the whole address is in %s)", address, v.Web.URLFile)
	}
	lines := []string{say.Localf("DSH %s is ready at %s", v.DSH.Version, address)}
	row := func(label, value string) { lines = append(lines, "  "+text.Pad(say.Local(label), 9)+" "+value) }
	if len(v.Plugins) > 0 {
		row("plugins", strings.Join(v.Plugins, ", "))
	}
	row("DSH_HOME", v.DSHHome)
	row("isolation", v.Isolation)
	row("model", say.Local(v.Model))
	if v.Browser != nil {
		row("browser", cmdline.ForUser("cordon", "browser", "snapshot", "--state", v.Browser.State))
	}
	stop := "Ctrl-C"
	if u.detach {
		stop = cmdline.ForUser("cordon", "down", v.DSHHome)
	}
	if row("stop", stop); u.Idle > 0 {
		row("", say.Localf("or by itself, after %s unused", u.Idle))
	}
	fmt.Fprintln(u.prose(command), text.Inert(strings.Join(lines, "\n")))
}

// print gives the verdict, and the error that ends the process with its code.
func (u *upCommand) print(command *cobra.Command, v up.Verdict) error {
	if v.Cleanup != "running" {
		fmt.Fprint(u.prose(command), text.Inert(describeEnd(v)))
	}
	if u.asJSON {
		printInertJSON(command.OutOrStdout(), v, false, "")
	}
	if v.Error == "" || v.StoppedBy == "signal" {
		return exit(v.ExitCode, nil)
	} else if v.ExitCode == 0 {
		command.PrintErrln("cordon:", text.Inert(say.Recall(v.Error)))
	}
	return exit(v.ExitCode, errors.New(v.Error))
}

func describeEnd(v up.Verdict) string {
	var out strings.Builder
	if v.Audit != nil {
		fmt.Fprintln(&out, strings.TrimSpace(say.Localf("Audit: %s %s", say.Local(v.Audit.Conclusion), v.Audit.Error)))
		for _, change := range v.Audit.Suspicious {
			fmt.Fprintf(&out, "  %s: %s\n", text.Line(change.Path), text.Line(say.Recall(change.Detail)))
		}
	}
	switch {
	case v.Cleanup == "kept":
		fmt.Fprintln(&out, say.Localf("Stopped. Kept %s", v.DSHHome))
	case v.StoppedBy == "idle":
		fmt.Fprintln(&out, say.Local("Stopped, as nothing was using it. Its files are removed."))
	case v.ReadyAt != "":
		fmt.Fprintln(&out, say.Local("Stopped. Its files are removed."))
	}
	return out.String()
}
