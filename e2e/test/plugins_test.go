// Package lifecycle_test runs `cordon test` on the real host, sandbox and browser.
package test_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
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

// failsBy is the stage by which a fault shows, where that is early. The test stops there to save
// time; `make soak` sets CORDON_WHOLE_LIFE, and runs every stage.
var failsBy = map[string][]string{
	"install-plugin": {"bad-no-bundle"},
	"assemble":       {"bad-disables-host-row", "bad-duplicate-row", "bad-overrides-host-row", "bad-patch-yaml"},
	"boot": {
		"bad-blocks-shutdown", "bad-connects-out", "bad-logs-api-key", "bad-logs-env", "bad-missing-export", "bad-missing-file",
		"bad-missing-service", "bad-needs-dsh-home", "bad-orphan-port", "bad-orphan-process", "bad-late-crash",
	},
	"register": {"bad-tool-schema"},
	"exercise": {
		"bad-browser-throw", "bad-client-dropped", "bad-client-id", "bad-client-render", "bad-client-waits", "bad-host-copy",
		"bad-output-drift", "bad-tool-error", "bad-tool-hang",
	},
	"uninstall": {"bad-dsh-home-residue", "bad-home-dotfile", "bad-ignores-dsh-home", "bad-workspace-write"},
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
			for stage, names := range failsBy {
				if slices.Contains(names, name) && os.Getenv("CORDON_WHOLE_LIFE") == "" {
					run.Args = append(run.Args, "--case", stage)
				}
			}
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
