// Package test_test runs `cordon test` on the real host, sandbox and browser.
package test_test

import (
	"os"
	"slices"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/labelled"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// sampled has a plugin for each kind of evidence that no other test gathers. The fast tests judge a recorded life of every one.
var sampled = []string{"ok-host-copy", "ok-skill", "bad-blocks-shutdown", "bad-client-dropped", "bad-ignores-dsh-home"}

// With CORDON_RECORD set, as by `make record`, this also renews the lives that the fast tests judge.
func TestLabelledPlugins(t *testing.T) {
	t.Parallel()
	for _, label := range labelled.Plugins(t) {
		if label.Verdict == report.Flaky {
			continue // a real coin can land alike every time; `make soak` runs it, and TestFlaky a fixed one
		}
		if !slices.Contains(sampled, label.Name) && !testenv.EveryRound() {
			continue
		}
		t.Run(label.Name, func(t *testing.T) {
			t.Parallel()
			run := testrun.New(t, testenv.Plugin(label.Name)).Expect(label.Verdict)
			if label.Expect(t, run.Findings()); os.Getenv("CORDON_RECORD") != "" && label.Recordable() {
				labelled.Record(t, label.Name, run.Output)
			}
		})
	}
}
