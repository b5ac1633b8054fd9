package check

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

func TestAHealthyLifeHasNothingToShow(t *testing.T) {
	if got := shown(newCase()); got != "" {
		t.Error(got)
	}
}

func TestACrashIsTheBootsWhicheverStepItCutShort(t *testing.T) {
	for step := evidence.Session; step <= evidence.Stop; step <<= 1 {
		c := newCase()
		c.Seen.Phases = slices.Delete(c.Seen.Phases, 1, 2)
		first := firstOf(c.Seen)
		first.Ran &= step - 1
		first.Ran &^= evidence.Page
		first.Faults = []*evidence.Fault{{Step: step, Kind: evidence.Crash, Cause: "sync failed"}}
		if failures := Judge(c).Failures(Lingers); len(failures) != 1 || failures[0].ID != "boot.outcome" || failures[0].Stage != report.Boot {
			t.Errorf("step %b: %v", step, failures)
		}
	}
}

func TestLaterPhasesHaveTheirOwnIdsAndStages(t *testing.T) {
	for name, want := range map[evidence.Name]string{
		evidence.Restart: "exercise restart.boot.outcome", evidence.Update: "update update.boot.outcome",
		evidence.Reboot: "reboot reboot.outcome", evidence.Recover: "recover recover.outcome",
	} {
		c := newCase()
		fault := &evidence.Fault{Step: evidence.Boot, Kind: evidence.Hang}
		c.Seen.Phases = append(c.Seen.Phases, &evidence.Phase{Name: name, Ran: evidence.Boot, Faults: []*evidence.Fault{fault}})
		found := Judge(c).Failures(Stops)[0]
		if got := fmt.Sprint(found.Stage, " ", found.ID); got != want || found.Kind() != report.KindTimeout {
			t.Errorf("%s, of kind %s", got, found.Kind())
		}
	}
}

func TestWhatTheControlFailsIsUnsupported(t *testing.T) {
	control := healthy("abc123")
	firstOf(control).Turn.End = "error"
	unable, broken := Limits(control)
	if broken != nil || len(unable) != 1 || !strings.Contains(unable[evidence.Turn], `ended as "error"`) {
		t.Fatal(unable, broken)
	}
	c := newCase()
	firstOf(c.Seen).Ran &^= evidence.Turn
	if firstOf(c.Seen).Unable = unable; shown(c) != "?turn.completed" {
		t.Error(shown(c))
	}
	firstOf(control).Faults = []*evidence.Fault{{Step: evidence.Boot, Kind: evidence.Crash}}
	if _, broken := Limits(control); broken == nil || broken.ID != "boot.outcome" {
		t.Error(broken)
	}
}

func TestOnlyWhatTheVariableExplainsIsBlamedOnAnUnsetHome(t *testing.T) {
	leak := func(c Case) { firstOf(c.Seen).Traces.Leaks = []steplog.Leak{{Name: "KEY", Excerpt: "x", Count: 1}} }
	turn := func(c Case) { firstOf(c.Seen).Turn.End = "error" }
	crash := func(c Case) {
		firstOf(c.Seen).Ran &= evidence.Boot<<1 - 1
		firstOf(c.Seen).Faults = []*evidence.Fault{{Step: evidence.Boot, Kind: evidence.Crash}}
	}
	nothing := func(Case) {}
	for name, test := range map[string]struct {
		set, unset func(Case)
		want       string
	}{
		"a crash without it": {nothing, crash, "boot.outcome"}, "a leak without it": {nothing, leak, "canary.log-leak"},
		"a leak either way": {leak, leak, ""}, "a turn that the other never came to": {crash, turn, ""},
		"a leak that the other never came to": {crash, leak, ""},
	} {
		set, unset, got := newCase(), newCase(), ""
		test.set(set)
		test.unset(unset)
		if found := OnlyUnset(set, unset); found != nil {
			got = found.ID
		}
		if got != test.want {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestOnlyAnUndeclaredChangeToASafeguardFails(t *testing.T) {
	ids := []string{"approval", "fs-sandbox", "permission", "session-title", "timer"}
	rapid.Check(t, func(t *rapid.T) {
		c, wantFailure := newCase(), false
		control, seen := &firstOf(c.Control).Tree, &firstOf(c.Seen).Tree
		for i, id := range ids {
			row := dsh.Row{ID: id, Origin: "base", Fields: map[string]string{"config": "1"}}
			control.Rows = append(control.Rows, row)
			change := rapid.SampledFrom([]string{"", "", "config", "disabled", "inject"}).Draw(t, id)
			if change != "" {
				row.Fields = map[string]string{"config": "1", change: "true"}
			}
			if seen.Rows = append(seen.Rows, row); rapid.Bool().Draw(t, "allowed") {
				c.Scenario.Allow.Rows = append(c.Scenario.Allow.Rows, id)
			} else if change != "" && i < 3 {
				wantFailure = true
			}
		}
		if Judge(c).Failed() != wantFailure {
			t.Fatal(shown(c))
		}
	})
}

func TestResult(t *testing.T) {
	value := dsh.ToolResult{Text: "3 words", Value: json.RawMessage(`{"n": 3, "ok": true}`)}
	failure := dsh.ToolResult{IsError: true, Text: "no input"}
	for _, test := range []struct {
		want   string
		got    dsh.ToolResult
		passes bool
	}{
		{`{}`, value, true}, {`{}`, failure, false}, {`{"error": false}`, failure, false},
		{`{"error": true}`, failure, true}, {`{"error": true}`, value, false},
		{`{"error": "input"}`, failure, true}, {`{"error": "output"}`, failure, false},
		{`{"equals": {"ok": true, "n": 3.0}}`, value, true}, {`{"equals": {"n": 3}}`, value, false},
		{`{"equals": "3 words"}`, value, true}, {`{"equals": null}`, value, false},
		{`{"contains": "word"}`, value, true}, {`{"contains": "Word"}`, value, false},
		{`{"matches": "^\\d+ "}`, value, true}, {`{"matches": "^w"}`, value, false},
	} {
		var want scenario.Result
		_ = json.Unmarshal([]byte(test.want), &want)
		if got := judgeResult("id", want, test.got); (got.Status == report.StatusPassed) != test.passes {
			t.Errorf("%s: %+v", test.want, got)
		}
	}
}

func TestOnlyTheRowsThatAreStuckBlockAShutdown(t *testing.T) {
	for want, test := range map[string][2]dsh.Shutdown{
		"":               {{Took: time.Minute, Stuck: []string{"other"}}, {Took: time.Minute, Stuck: []string{"other"}}},
		"boot.shutdown":  {{Took: time.Minute, Stuck: []string{"other"}}, {Took: time.Minute, Stuck: []string{"other", "own"}}},
		"?boot.shutdown": {{Killed: true, Took: 30 * time.Second}, {Killed: true, Took: 31 * time.Second}},
	} {
		c := newCase()
		if firstOf(c.Control).Shutdown, firstOf(c.Seen).Shutdown = test[0], test[1]; shown(c) != want {
			t.Errorf("%+v: %s", test, shown(c))
		}
	}
	if shutdownProblem(dsh.Shutdown{Took: time.Minute})+shutdownProblem(dsh.Shutdown{Took: time.Second, Stuck: []string{"a"}}) != "" {
		t.Error("a busy machine, or an exit of the plugin's own, was blamed")
	}
}

func TestNextStep(t *testing.T) {
	for id, want := range map[string]string{
		"boot.outcome": "boot.outcome", "update.boot.outcome": "boot.outcome", "update.version": "update.version", "row.a.b": "row.<id>",
		"reboot.session.resume": "session.resume", "update.restart.session.resume": "session.resume", "restart.boot.outcome": "restart.*",
		"reboot.outcome": "reboot.*", "reboot.model": "reboot.model", "turn.2.sent.1": "turn.<n>", "note.pack.main": "note.pack.main",
	} {
		if row := Row(id); row == nil || row.ID != want || (NextStep(id) == "") != strings.HasPrefix(id, "note.") {
			t.Errorf("%s: %+v", id, row)
		}
	}
}
