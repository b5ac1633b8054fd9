// Package lifecycle_test runs `cordon test` on the real host, sandbox and browser.
package lifecycle_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// notes are the only ones that each healthy plugin may get.
var notes = map[string][]string{
	"ok-host-copy":      {"note.host-copy"},
	"ok-own-data":       {"note.files"},
	"ok-storage":        {"note.files"},
	"ok-tunes-host-row": {"note.host-rows"},
}

func TestLabelledPlugins(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile(testenv.Plugin("expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		name, verdict, cause := fields[0], report.Verdict(fields[1]), fields[2]
		if verdict == report.Flaky {
			continue // a real coin can land alike every time; `make soak` runs it, and TestFlaky a fixed one
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := testrun.New(t, testenv.Plugin(name))
			if verdict != report.Passed {
				run.Expect(verdict, `(?is)^failed .*(`+cause+`)`)
				return
			}
			var got []string
			for _, finding := range run.Expect(verdict).Findings() {
				got = append(got, finding.ID)
			}
			if !slices.Equal(got, notes[name]) {
				t.Errorf("want the notes %v, got:\n%s", notes[name], run.Found())
			}
		})
	}
}
