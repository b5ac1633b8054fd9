package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/try"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
)

func quoted(words string) string {
	return "  | " + strings.ReplaceAll(text.Inert(say.Local(words)), "\n", "\n  | ") + "\n"
}

func joinParts(parts []profile.Part) string {
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.String()
	}
	return say.And(names)
}

// advice is what follows each culprit: a command that fixes them all, if there is one, and the way by hand.
type advice struct {
	command string
	byHand  bool
}

// printDiagnosis shows what could not be tested, the findings and the culprits: the worst last.
func printDiagnosis(screen *terminal, result *try.Result, next advice) {
	for _, left := range result.Untestable {
		screen.print(fmt.Sprintf("\n%s %s: %s\n", screen.paint("unsupported", say.Local("untestable")),
			text.Line(say.Local(left.String())), text.Line(say.Local(left.Reason))))
		if left.Cause != "" {
			screen.print(quoted(left.Cause))
		}
	}
	for _, status := range []report.Status{report.StatusPassed, report.StatusUnsupported, report.StatusFailed} {
		for _, assertion := range result.Findings {
			if label := (report.Finding{Assertion: assertion}).Label(); assertion.Status == status {
				screen.print(fmt.Sprintf("\n%s (%s)\n%s", screen.paint(label, say.Local(label)), text.Line(assertion.ID), quoted(assertion.Message)))
			}
		}
	}
	for rest := result.Culprits; len(rest) > 0; {
		size := slices.IndexFunc(rest, func(culprit try.Culprit) bool { return culprit.Set != rest[0].Set })
		if size < 0 {
			size = len(rest)
		}
		printCulprits(screen, rest[:size], next)
		rest = rest[size:]
	}
}

// printCulprits shows one set of culprits. Fixing any one of them is enough.
func printCulprits(screen *terminal, set []try.Culprit, next advice) {
	first := set[0]
	screen.print(fmt.Sprintf("\n%s %s\n%s", screen.paint("failed", say.Local("culprit")), text.Line(say.Local(describeCulprits(set))),
		quoted(first.Cause)))
	remedy := func(label, fix, command string) {
		words := say.Local(fix)
		if command != "" {
			words = say.Localf("%s: %s", fix, command)
		}
		screen.print("  " + text.Pad(say.Local(label), 8) + " " + text.Line(words) + "\n")
	}
	if next.command != "" {
		remedy("Fix:", next.command, "")
	}
	if !next.byHand {
		return
	}
	label := "By hand:"
	for _, culprit := range set {
		remedy(label, culprit.Fix, culprit.Command)
		label = "Or:"
		for _, dependent := range culprit.Dependents {
			remedy("Then:", say.Sprintf("%s can't work without it. %s", dependent.String(), dependent.Fix), dependent.Command)
		}
	}
}

func describeCulprits(set []try.Culprit) string {
	var parts, off, others []profile.Part
	for _, culprit := range set {
		if parts = append(parts, culprit.Part); culprit.SilentlyOff && off == nil {
			off = append(off, culprit.Part)
		} else {
			others = append(others, culprit.Part)
		}
	}
	first := set[0]
	what := say.Sprintf("%s breaks the %s", joinParts(parts), first.Stage)
	switch {
	case off != nil && others != nil:
		what = say.Sprintf("%s is silently off, only together with %s", joinParts(off), joinParts(others))
	case off != nil:
		what = say.Sprintf("%s is silently off", joinParts(off))
	case len(set) > 1:
		what = say.Sprintf("%s break the %s, only together", joinParts(parts), first.Stage)
	}
	if first.Flaky {
		what = say.Sprintf("%s, at times", what)
	}
	if len(first.Needs) > 0 {
		what = say.Sprintf("%s, given %s", what, joinParts(first.Needs))
	}
	if first.AlreadyBroken {
		what = say.Sprintf("%s, on your installed host too", what)
	}
	return what
}

// checkedOf says in brackets what ran, and what was left out.
func checkedOf(result *try.Result) string {
	var stages []string
	for _, stage := range result.Checked {
		stages = append(stages, stage.String())
	}
	checked := say.LocalList(stages)
	if len(result.Untestable) > 0 {
		return say.Localf("(%s; %d untestable, left out)", checked, len(result.Untestable))
	}
	return say.Localf("(%s)", checked)
}

func printVerdict(screen *terminal, result *try.Result, verdict, sentence string) {
	screen.print(fmt.Sprintf("\n%s  %s\n", screen.paint(string(result.Verdict), say.Local(verdict)), text.Line(say.Local(sentence))))
}

func printLine(screen *terminal, sentence string) {
	screen.print(text.Line(say.Local(sentence)) + "\n")
}

// printCommand shows a command to copy, on a line of its own.
func printCommand(screen *terminal, purpose, command string) {
	printLine(screen, purpose)
	screen.print("  " + strings.ReplaceAll(text.Inert(command), "\n", `\n`) + "\n")
}
