package check

import (
	"encoding/json"
	"testing"

	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// usedPage gives a life a page on which all went well but for change.
func usedPage(life *evidence.Life, section string, change func(*evidence.Phase)) {
	phase := firstOf(life)
	phase.Ran |= evidence.Page
	phase.Page = &page.Facts{Status: page.Status{State: page.Mounted}, Usage: &page.Usage{
		Box: &page.Box{Typed: "a", Arrived: true}, Menu: &page.Menu{Commands: []string{"compact"}},
		Settings: &page.Settings{Sections: []page.Section{{ID: section}}},
	}}
	if change != nil {
		change(phase)
	}
}

func TestUseOfThePage(t *testing.T) {
	type change = func(*evidence.Phase)
	box := func(box page.Box) change {
		return func(p *evidence.Phase) { p.Page.Usage.Box, p.Page.Usage.Menu = &box, nil }
	}
	blocked := func(obstacle chrome.Obstacle) change { return box(page.Box{Obstacle: &obstacle}) }
	menu := func(menu page.Menu) change { return func(p *evidence.Phase) { p.Page.Usage.Menu = &menu } }
	section := func(p *evidence.Phase) *page.Section { return &p.Page.Usage.Settings.Sections[0] }
	blank := func(p *evidence.Phase) { section(p).Blank = true }
	rejects := func(reason string, before ...chrome.Message) change {
		return func(p *evidence.Phase) {
			p.Page.Uncaught = []chrome.Message{{Type: "exception", Text: "Uncaught (in promise) " + reason}}
			p.Page.Console = append(before, p.Page.Uncaught...)
			section(p).Errors = p.Page.Console
		}
	}
	noButton := func(p *evidence.Phase) {
		p.Page.Usage.Settings = &page.Settings{Obstacle: &chrome.Obstacle{Missing: true}}
	}
	veil, missing := blocked(chrome.Obstacle{Cover: "div#veil"}), blocked(chrome.Obstacle{Missing: true})
	for name, test := range map[string]struct {
		control, seen change
		want          string
	}{
		"all is well":                  {nil, nil, ""},
		"a veil":                       {nil, veil, "page.input"},
		"a veil of the control's":      {veil, veil, "note.use.skipped"},
		"a password":                   {nil, blocked(chrome.Obstacle{Cover: "div#lock", Asks: true}), "note.page.untried"},
		"a host with another box":      {missing, missing, "note.use.skipped"},
		"a plugin with another box":    {nil, missing, "note.page.untried"},
		"lost keys":                    {nil, box(page.Box{Typed: "ab", Holds: "b"}), "page.input"},
		"no session":                   {nil, box(page.Box{Locked: true}), ""},
		"an empty menu":                {nil, menu(page.Menu{Words: []string{"workspace", "plan"}}), "page.menu"},
		"a menu of its own":            {nil, menu(page.Menu{Words: []string{"compact", "plan", "goal"}}), ""},
		"a host with another menu":     {menu(page.Menu{}), menu(page.Menu{}), "note.use.skipped"},
		"a blank section":              {nil, blank, "page.settings"},
		"a host with other sections":   {blank, blank, "note.use.skipped"},
		"a host with other settings":   {noButton, noButton, "note.use.skipped"},
		"a section that is refused":    {nil, rejects("Error: no account"), "note.page.console"},
		"a section with a mistake":     {nil, rejects("TypeError: x is not a function"), "page.errors"},
		"a section that got no data":   {nil, rejects("TypeError: no x", chrome.Message{Type: "log", Level: "error", Text: "503"}), "note.page.console"},
		"a visit that ran out of time": {nil, func(p *evidence.Phase) { p.Page.Usage = &page.Usage{Interruption: "late"} }, "?page.input"},
		"a crash, told once": {nil, func(p *evidence.Phase) {
			p.Page.CrashedSlots, section(p).Crashed = []string{"settings.section"}, []string{"settings.section"}
		}, "page.settings"},
		"a section that needs the network": {nil, func(p *evidence.Phase) {
			blank(p)
			p.Traces.Attempts = []evidence.Attempt{{Step: evidence.Page, Attempt: wire.Attempt{Host: "feeds.invalid", Port: 443}}}
		}, "note.page.untried note.network.attempt"},
	} {
		c := newCase()
		usedPage(c.Control, "general", test.control)
		if usedPage(c.Seen, "own", test.seen); shown(c) != test.want {
			t.Errorf("%s: %q, want %q", name, shown(c), test.want)
		}
		if _, broken := Limits(c.Control); broken != nil {
			t.Errorf("%s: the control counts as broken: %s", name, broken.Message)
		}
	}
}

func TestScriptedSteps(t *testing.T) {
	const route = "http: {routes: [{id: a, path: /a, expect: {json: {v: [$subject.packageVersion]}}}]}"
	answer := func(answer evidence.Answer) func(*evidence.Phase) {
		return func(p *evidence.Phase) { p.Scripted.Answers = []evidence.Answer{answer} }
	}
	version := func(value string) map[string]json.RawMessage {
		return map[string]json.RawMessage{"v": json.RawMessage(value)}
	}
	command := func(result dsh.CommandResult) func(*evidence.Phase) {
		return func(p *evidence.Phase) { p.Scripted.Commands = []evidence.ScriptedCommand{{CommandResult: result}} }
	}
	for _, test := range []struct {
		scenario string
		seen     func(*evidence.Phase)
		want     string
	}{
		{route, answer(evidence.Answer{Status: 200, Fields: version(`["1.0.0"]`)}), ""},
		{route, answer(evidence.Answer{Status: 200, Fields: version(`["0.9.0"]`)}), "http.a.json.v"},
		{route, answer(evidence.Answer{Status: 200}), "http.a.json.v"},
		{route, answer(evidence.Answer{Status: 200, NotJSON: "ok"}), "http.a.json.parse"},
		{route, answer(evidence.Answer{Status: 503}), "http.a.status"},
		{"http: {routes: [{id: a, path: /a}]}", answer(evidence.Answer{Status: 200, Fallback: true}), "http.a.status"},
		{"http: {routes: [{id: a, path: /}]}", answer(evidence.Answer{Status: 200, Fallback: true}), ""},
		{"commands: [{run: /a, expect: {contains: b}}]", command(dsh.CommandResult{Known: true, Text: "abc"}), ""},
		{"commands: [{run: /a}]", command(dsh.CommandResult{Known: true, IsError: true}), "command.1"},
		{"commands: [{run: /a, expect: {error: true}}]", command(dsh.CommandResult{IsError: true}), "command.1"},
		{"commands: [{run: /a}]", nil, "?command.1"},
		{"browser: {steps: [{click: a}, {click: b}]}", func(p *evidence.Phase) { p.Page.Followed.Passed = 2 }, ""},
		{"browser: {steps: [{click: a}, {click: b}]}", func(p *evidence.Phase) { p.Page.Followed = page.Followed{Passed: 1, Problem: "x"} }, "browser.step.2"},
		{"browser: {smoke: {expectedText: a}}", func(p *evidence.Phase) { p.Page.Followed.Status = new("b") }, "browser.turn-status.text"},
	} {
		c := newCase()
		var err error
		if c.Scenario, err = scenario.Parse("schemaVersion: 1\nname: a\n" + test.scenario); err != nil {
			t.Fatal(err)
		}
		usedPage(c.Seen, "own", test.seen)
		first := firstOf(c.Seen)
		first.Installation.Version, first.Installation.Found = "1.0.0", "1.0.0"
		if first.Ran |= evidence.HTTP | evidence.Commands; shown(c) != test.want {
			t.Errorf("%s: %q, want %q", test.scenario, shown(c), test.want)
		}
	}
}
