package trial

import (
	"reflect"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
)

func TestPromptsAreComparedWithinASession(t *testing.T) {
	trial := &Trial{Phase: &evidence.Phase{}}
	send := func(session, extra string, sections ...dsh.Section) {
		for _, section := range sections {
			extra += section.Text
		}
		trial.comparePrompts(session, []model.Request{{Messages: []model.Message{{Role: "system", Text: extra}}}}, [][]dsh.Section{sections})
	}
	fixed := dsh.Section{Name: "fixed", Text: "Be brief."}
	send("one", "", fixed, dsh.Section{Name: "who", Text: "one"})
	send("two", "", fixed, dsh.Section{Name: "who", Text: "two"})
	send("two", "", fixed, dsh.Section{Name: "who", Text: "two"}, dsh.Section{Name: "memory", Text: "记忆\n有 1 条"})
	send("two", "", fixed, dsh.Section{Name: "who", Text: "two"}, dsh.Section{Name: "memory", Text: "记忆\n有 2 条"})
	send("one", "Hook. ", fixed, dsh.Section{Name: "who", Text: "one"})
	want := []evidence.PromptChange{{Section: "memory", After: "记忆 有 1 条"}, {Before: "Be brief.one", After: "Hook. Be brief.one"}}
	if got := trial.Phase.Use.PromptChanges; !reflect.DeepEqual(got, want) {
		t.Errorf("%q", got)
	}
}

func TestOnlyAFatalErrorCountsAfterMadeUpCalls(t *testing.T) {
	for fault, counts := range map[*evidence.Fault]bool{
		{Kind: evidence.Crash, ExitCode: 1, Cause: "TypeError: x is not a function"}: true,
		{Kind: evidence.Crash, ExitCode: 1, Cause: "Error: spawn xdg-open ENOENT"}:   false,
		{Kind: evidence.Crash, Cause: "exit code 0"}:                                 false,
		{Kind: evidence.Crash, ExitCode: 1, Cause: "TypeError: fetch failed"}:        true,
		{Kind: evidence.Hang, Cause: "no end after 17s"}:                             false,
	} {
		before, after := &Trial{Phase: &evidence.Phase{}}, &Trial{Phase: &evidence.Phase{}, called: true}
		if !before.explain(fault) || after.explain(fault) != counts || (after.Phase.Use.MadeUp.Ended == "") != counts {
			t.Errorf("%+v", fault)
		}
	}
}
