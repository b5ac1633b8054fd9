package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/try"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
)

func quoted(words string) string {
	return "  | " + strings.ReplaceAll(text.Inert(words), "\n", "\n  | ") + "\n"
}

func joinParts(parts []profile.Part) string {
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.String()
	}
	return text.Line(strings.Join(names, " and "))
}

// printDiagnosis shows what could not be tested, the findings and the culprits: the worst last.
func printDiagnosis(screen *terminal, result *try.Result) {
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
		size := slices.IndexFunc(rest, func(culprit try.Culprit) bool { return culprit.Set != rest[0].Set })
		if size < 0 {
			size = len(rest)
		}
		printCulprits(screen, rest[:size])
		rest = rest[size:]
	}
}

// printCulprits shows one set of culprits. Fixing any one of them is enough.
func printCulprits(screen *terminal, set []try.Culprit) {
	first := set[0]
	var parts []profile.Part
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
	remedy := func(label string, remedy try.Remedy) {
		screen.print(fmt.Sprintf("  %-5s %s\n", label, text.Line(strings.TrimSuffix(remedy.Fix+": "+remedy.Command, ": "))))
	}
	label := "Fix:"
	for _, culprit := range set {
		remedy(label, culprit.Remedy)
		label = "Or:"
		for _, dependent := range culprit.Dependents {
			dependent.Fix = fmt.Sprintf("%s can't work without it. %s", dependent.Part, dependent.Fix)
			remedy("Then:", dependent)
		}
	}
}

// checkedOf says in brackets what ran, and what was left out.
func checkedOf(result *try.Result) string {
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

func printVerdict(screen *terminal, result *try.Result, verdict, sentence string) {
	screen.print(fmt.Sprintf("\n%s  %s\n", screen.paint(string(result.Verdict), verdict), text.Line(sentence)))
}
