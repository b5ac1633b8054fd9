package scenario

import (
	"strings"
	"testing"
)

func TestStepsThatCannotRunAreRefusedWithTheirLine(t *testing.T) {
	for content, want := range map[string]string{
		"browser:\n  steps:\n    - click: #save":                              "5:7: browser.steps[0]: a step takes one of",
		"browser: {steps: [{click: a, press: Enter}]}":                        "takes one of",
		"browser: {steps: [{fill: a}]}":                                       "fill and value go together",
		"browser: {steps: [{click: a, contains: b}]}":                         "go with expect",
		"browser: {steps: [{expect: a, contains: b, state: hidden}]}":         "only a visible element",
		"browser: {steps: [{press: Entr}]}":                                   `"Entr" is not a key`,
		"browser: {steps: [{click: ref=3fa.12}]}":                             "lasts for one load",
		"browser: {smoke: {expectedText: a, path: 'http://a.invalid/'}}":      "must match",
		"commands: [{run: greet}]":                                            "commands[0].run must match",
		"commands: [{run: /a, expect: {matches: '('}}]":                       "commands[0].expect.matches",
		"http: {routes: [{id: a, path: /a}, {id: a, path: /b}]}":              `another route has the id "a"`,
		"http: {routes: [{id: a, path: '@a.invalid/'}]}":                      "must match",
		"http: {routes: [{id: a, path: /%zz}]}":                               "not a valid path",
		"http: {routes: [{id: a, path: /a, method: POST}]}":                   "must be one of [GET]",
		"http: {routes: [{id: a, path: /a, expect: {status: 99}}]}":           "from 100 to 599",
		"http: {routes: [{id: a, path: /a, expect: {status: 200, body: a}}]}": `unknown key "body"`,
	} {
		if _, err := Parse(head + content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", content, err, want)
		}
	}
}

func TestStepsAsPeopleWriteThem(t *testing.T) {
	s, err := Parse(head + "http: {routes: [{id: a, method: get, path: /a, expect: {status: '204'}}]}\n" +
		"browser: {steps: [{fill: a, value: 007}, {fill: a, value: ''}, {expect: a, state: Hidden}]}")
	if err != nil {
		t.Fatal(err)
	}
	if steps := s.Browser.Steps; s.HTTP.Routes[0].Status() != 204 || *steps[0].Value != "007" || *steps[1].Value != "" || steps[2].State != "hidden" {
		t.Errorf("%+v %+v", s.HTTP, steps)
	}
}
