package check

import (
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// List joins the first few items, and counts the rest.
func List(items []string) string {
	const shown = 8
	if len(items) <= shown {
		return strings.Join(items, ", ")
	}
	return say.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
}

func orNothing(names []string) string {
	if len(names) == 0 {
		return say.Sprintf("nothing") // which makes the word ours, and no name
	}
	return List(names)
}

// without is never nil, which JSON would write as null.
func without(names, known []string) []string {
	return append([]string{}, set.Minus(names, known...)...)
}

func first[T any](items []T, most int) []T { return items[:min(most, len(items))] }

// inCompany names the companions in each failure, since the fault may lie between two plugins.
func inCompany(run func(View) []report.Assertion) func(View) []report.Assertion {
	return func(v View) []report.Assertion {
		assertions := run(v)
		for i, assertion := range assertions {
			if assertion.Status == report.StatusFailed && len(v.Subject.Companions) > 0 && !v.uninstalled() {
				assertions[i].Message += say.Sprintf("\nThis is with %s added to %s.", v.Subject.Name, List(v.Subject.Companions))
			}
		}
		return assertions
	}
}
