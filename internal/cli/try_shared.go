package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/rehearse"
	"github.com/dsh-cordon/cordon/internal/report"
	"github.com/dsh-cordon/cordon/internal/scenario"
	"github.com/dsh-cordon/cordon/internal/source"
	"github.com/dsh-cordon/cordon/internal/text"
	"github.com/dsh-cordon/cordon/internal/toolchain"
)

// rehearsalFlags are the flags of try and bisect.
type rehearsalFlags struct {
	runnerFlags
	profile, dsh             string
	allowHosts               []string
	timeout                  time.Duration
	noBrowser, json, noColor bool
}

func (f *rehearsalFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.profile, "profile", dsh.WebProfile, "`name` of the profile in your DSH_HOME")
	flags.StringVar(&f.dsh, "dsh", "", "the host's `path` or exact version (default: the dsh on PATH)")
	flags.StringArrayVar(&f.allowHosts, "allow-host", nil, "let the copy reach a `host` (repeatable)")
	flags.DurationVar(&f.timeout, "timeout", time.Minute, "`time` allowed for a boot, a turn or a page load")
	flags.BoolVar(&f.noBrowser, "no-browser", false, "don't load the web UI")
	f.runnerFlags.addTo(command)
	flags.BoolVar(&f.json, "json", false, "print the result as JSON, and the rest on stderr")
	flags.BoolVar(&f.noColor, "no-color", false, "use no colour (or set NO_COLOR)")
}

func (f *rehearsalFlags) options() (options rehearse.Options, err error) {
	options = rehearse.Options{Profile: f.profile, DSH: cmp.Or(f.dsh, rehearse.InstalledDSH), AllowHosts: f.allowHosts, NoBrowser: f.noBrowser, Limit: f.timeout}
	if f.timeout <= 0 {
		return options, errors.New("--timeout must be more than zero, such as 90s")
	}
	if options.Runner, err = f.choice(); err != nil {
		return options, err
	}
	options.Home, err = userDSHHome()
	return options, cmp.Or(err, scenario.CheckProfile(f.profile), options.AllowHosts.Check())
}

type rehearsal func(context.Context, *toolchain.Tools, rehearse.Options) (*rehearse.Result, error)

func (f *rehearsalFlags) run(command *cobra.Command, rehearsal rehearsal, conclude func(*terminal, *rehearse.Result)) error {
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
	options.Progress = func(run rehearse.Run) {
		status := report.StatusPassed
		if run.Failed {
			status = report.StatusFailed
		}
		screen.line(status, fmt.Sprintf("boot %-2d %6s", run.Number, report.Seconds(run.Took.Milliseconds())), "", text.Line(run.With))
	}
	tools, err := toolchain.New(ctx, screen.say)
	var result *rehearse.Result
	if err == nil {
		result, err = rehearsal(ctx, tools, options)
	}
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

func quoted(words string) string {
	return "  | " + strings.ReplaceAll(text.Inert(words), "\n", "\n  | ") + "\n"
}

func joinParts(parts []rehearse.Part) string {
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.String()
	}
	return text.Line(strings.Join(names, " and "))
}

// printDiagnosis shows what could not be tested, the findings and the culprits: the worst last.
func printDiagnosis(screen *terminal, result *rehearse.Result) {
	for _, left := range result.Untestable {
		screen.print(fmt.Sprintf("\n%s %s: %s\n", screen.paint("unsupported", "untestable"), text.Line(left.String()), text.Line(left.Reason)))
		if left.Cause != "" {
			screen.print(quoted(left.Cause))
		}
	}
	for _, status := range []report.Status{report.StatusPassed, report.StatusUnsupported, report.StatusFailed} {
		for _, assertion := range result.Findings {
			if label := (report.Finding{Assertion: assertion}).Label(); assertion.Status == status {
				screen.print(fmt.Sprintf("\n%s (%s)\n%s", screen.paint(label, label), text.Line(assertion.ID), quoted(assertion.Message)))
			}
		}
	}
	for rest := result.Culprits; len(rest) > 0; {
		size := slices.IndexFunc(rest, func(culprit rehearse.Culprit) bool { return culprit.Set != rest[0].Set })
		if size < 0 {
			size = len(rest)
		}
		printCulprits(screen, rest[:size])
		rest = rest[size:]
	}
}

// printCulprits shows one set of culprits. Mending any one of them is enough.
func printCulprits(screen *terminal, set []rehearse.Culprit) {
	first := set[0]
	var parts []rehearse.Part
	for _, culprit := range set {
		parts = append(parts, culprit.Part)
	}
	what := fmt.Sprintf("%s breaks the %s", joinParts(parts), first.Stage)
	if len(set) > 1 {
		what = fmt.Sprintf("%s break the %s, only together", joinParts(parts), first.Stage)
	}
	if first.Flaky {
		what += ", at times"
	}
	if len(first.Needs) > 0 {
		what += ", given " + joinParts(first.Needs)
	}
	if first.AlreadyBroken {
		what += ", on your installed host too"
	}
	screen.print(fmt.Sprintf("\n%s %s\n%s", screen.paint("failed", "culprit"), what, quoted(first.Cause)))
	remedy := func(label string, remedy rehearse.Remedy) {
		screen.print(fmt.Sprintf("  %-5s %s\n", label, text.Line(strings.TrimSuffix(remedy.Fix+": "+remedy.Command, ": "))))
	}
	for i, culprit := range set {
		remedy(map[bool]string{true: "Fix:", false: "Or:"}[i == 0], culprit.Remedy)
		for _, dependent := range culprit.Dependents {
			dependent.Fix = fmt.Sprintf("%s can't work without it. %s", dependent.Part, dependent.Fix)
			remedy("Then:", dependent)
		}
	}
}

// checkedOf says in brackets what ran, and what was left out.
func checkedOf(result *rehearse.Result) string {
	var stages []string
	for _, stage := range result.Checked {
		stages = append(stages, stage.String())
	}
	checked := strings.Join(stages, ", ")
	if len(result.Untestable) > 0 {
		checked += fmt.Sprintf("; %d untestable, left out", len(result.Untestable))
	}
	return "(" + checked + ")"
}

func printVerdict(screen *terminal, result *rehearse.Result, verdict, sentence string) {
	screen.print(fmt.Sprintf("\n%s  %s\n", screen.paint(string(result.Verdict), verdict), text.Line(sentence)))
}
