package check

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

func TestWhatDiffersByChanceIsTheControls(t *testing.T) {
	forms := map[string]string{
		"node server.js --port %s": `[1-9]\d{3,4}`, "listening since %s": `20\d\d-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z`,
		"dsh-home/profiles/web/.plugin-manager/logs/operation-%s/pnpm.log": `[A-Za-z0-9]{6}`,
		"home/.cache/%s.json": `[0-9a-f]{7}\d-\d[0-9a-f]{3}-4[0-9a-f]{3}-\d[0-9a-f]{3}-\d[0-9a-f]{11}`,
	}
	rapid.Check(t, func(t *rapid.T) {
		var control, seen []string
		for _, form := range slices.Sorted(maps.Keys(forms)) {
			control = append(control, fmt.Sprintf(form, rapid.StringMatching(forms[form]).Draw(t, "control")))
			seen = append(seen, fmt.Sprintf(form, rapid.StringMatching(forms[form]).Draw(t, "seen")))
		}
		own := rapid.SampledFrom([]string{"node mine.js --port 4000", "home/.cache/mine.json", "gone since 12:00"}).Draw(t, "own")
		if got := New(control, append(seen, own), itself); !slices.Equal(got, []string{own}) {
			t.Fatalf("%q against %q: %q", seen, control, got)
		}
	})
}

func TestALikenessCountsOnlyWhereTheControlsOwnDidNotComeBack(t *testing.T) {
	if got := New([]string{"worker1 up"}, []string{"worker1 up", "worker2 up"}, itself); !slices.Equal(got, []string{"worker2 up"}) {
		t.Error(got)
	}
	if got := New([]string{"tick 1", "tick 2"}, []string{"tick 1", "tick 2", "tick 3"}, itself); got != nil {
		t.Error(got)
	}
}

func TestTwoPluginsThatEachLogTheKey(t *testing.T) {
	leak := func(where, line string, count int) steplog.Leak {
		return steplog.Leak{Name: "KEY", Where: where, Excerpt: line, Count: count}
	}
	const ours, theirs = "logs/boot.stdout.log", "logs/baseline-boot.stdout.log"
	type leaks = []steplog.Leak
	for name, test := range map[string]struct {
		control, seen leaks
		want          string
	}{
		"only the companion":    {leaks{leak(theirs, "10:00 a: [REDACTED]", 1)}, leaks{leak(ours, "10:07 a: [REDACTED]", 1)}, ""},
		"a companion's timer":   {leaks{leak(theirs, "[REDACTED]", 20)}, leaks{leak(ours, "[REDACTED]", 45)}, ""},
		"each with a line":      {leaks{leak(theirs, "a: [REDACTED]", 1)}, leaks{leak(ours, "a: [REDACTED]", 1), leak(ours, "b: [REDACTED]", 1)}, "canary.log-leak"},
		"each with one line":    {leaks{leak(theirs, "[REDACTED]", 1)}, leaks{leak(ours, "[REDACTED]", 2)}, "canary.log-leak"},
		"each with a timed one": {leaks{leak(theirs, "1 [REDACTED]", 1)}, leaks{leak(ours, "2 [REDACTED]", 1), leak(ours, "3 [REDACTED]", 1)}, "canary.log-leak"},
	} {
		c := newCase()
		for _, phase := range []evidence.Name{evidence.First, evidence.Restart} {
			c.Control.Phase(phase).Traces.Leaks, c.Seen.Phase(phase).Traces.Leaks = test.control, test.seen
		}
		if got := shown(c); got != test.want {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestACompanionsTracesAreNotThePlugins(t *testing.T) {
	c := newCase()
	traces := func(life *evidence.Life, port string) {
		for _, phase := range life.Phases[:2] {
			phase.Traces.Processes = []wire.Process{{Command: "node helper.js --port " + port, Ports: []string{"tcp 127.0.0.1:" + port}}}
			phase.Traces.Logged = []string{"[error] companion: no answer on " + port}
			phase.Traces.Attempts = []evidence.Attempt{{Step: evidence.Boot, Attempt: wire.Attempt{Host: "companion.invalid"}}}
		}
		firstOf(life).Ran |= evidence.Page
		firstOf(life).Page = &page.Facts{Status: page.Status{State: page.Mounted}, Uncaught: []chrome.Message{{Type: "exception", Text: "ws " + port}}}
		life.Files.End = plus(life.Files.End, "home/companion-"+port+".pid")
	}
	traces(c.Control, "40001")
	if traces(c.Seen, "51234"); shown(c) != "" {
		t.Fatal(shown(c))
	}
	for _, phase := range c.Seen.Phases[:2] {
		phase.Traces.Processes = append(phase.Traces.Processes, wire.Process{Command: "node helper.js --port 50000"})
	}
	firstOf(c.Seen).Page.Uncaught = append(firstOf(c.Seen).Page.Uncaught, chrome.Message{Type: "exception", Text: "new"})
	if got := shown(c); got != "page.errors cleanup.process.residue cleanup.port.residue" {
		t.Error(got)
	}
}
