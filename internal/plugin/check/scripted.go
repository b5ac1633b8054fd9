package check

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

func routesAnswer(v View) (assertions []report.Assertion) {
	for i, route := range v.Scenario.HTTP.Routes {
		id := "http." + route.ID
		switch fault := v.FaultIn(evidence.HTTP); {
		case !v.Host.Web:
			return one(report.Unable(id, "The %s profile has no web server; the scenario's routes need the profile web", v.Seen.Profile))
		case i < len(v.Scripted.Answers):
			assertions = append(assertions, judgeAnswer(id, route, v.Scripted.Answers[i], v.Latest.Installation.Version)...)
		case fault != nil:
			return append(assertions, report.Fail(id+".status", "GET %s got no answer: %s", route.Path, fault.Cause))
		}
	}
	return assertions
}

func judgeAnswer(id string, route scenario.Route, got evidence.Answer, version string) []report.Assertion {
	path, _, _ := strings.Cut(route.Path, "?")
	status := report.Pass(id+".status", "GET %s answers %d", route.Path, got.Status)
	switch {
	case got.Problem != "":
		status = report.Fail(status.ID, "GET %s got no answer: %s", route.Path, got.Problem)
	case got.Fallback && path != "/" && path != "/index.html":
		status = report.Fail(status.ID, "No route serves %s: the host answers with its start page, as for any unknown path", route.Path)
	case got.Status != route.Status():
		status = report.Fail(status.ID, "GET %s should answer %d, but answers %d", route.Path, route.Status(), got.Status)
	}
	status.Expected, status.Actual = route.Status(), got.Status
	if status.Status == report.StatusFailed {
		return one(status)
	} else if got.NotJSON != "" {
		return append(one(status), report.Fail(id+".json.parse", "GET %s should answer with JSON, but gives %s", route.Path, got.NotJSON))
	}
	assertions := one(status)
	for _, field := range slices.Sorted(maps.Keys(route.Expect.JSON)) {
		want := withVersion(route.Expect.JSON[field], version)
		wanted, _ := json.Marshal(want)
		var value any
		found := report.Pass(id+".json."+field, "GET %s gives %s as expected", route.Path, field)
		if held := got.Fields[field]; json.Unmarshal(held, &value) != nil {
			found = report.Fail(found.ID, "GET %s should give %s as %s, but lacks that field", route.Path, field, wanted)
		} else if !reflect.DeepEqual(want, value) {
			found = report.Fail(found.ID, "GET %s should give %s as %s, but gives %s", route.Path, field, wanted, text.Clip(string(held), 500))
		}
		found.Expected = want
		assertions = append(assertions, found)
	}
	return assertions
}

// withVersion returns an expected value with the plugin's version wherever the scenario asks for it.
func withVersion(value any, version string) any {
	switch value := value.(type) {
	case string:
		if value == "$subject.packageVersion" {
			return version
		}
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = withVersion(item, version)
		}
		return items
	case map[string]any:
		fields := map[string]any{}
		for name, field := range value {
			fields[name] = withVersion(field, version)
		}
		return fields
	}
	return value
}

func commandsRan(v View) (assertions []report.Assertion) {
	for i, command := range v.Scenario.Commands {
		id, name := fmt.Sprint("command.", i+1), strings.Fields(command.Run)[0]
		if i >= len(v.Scripted.Commands) {
			if assertions == nil && !v.Earlier.Failed() {
				return one(report.Unable(id, "No slash command can run here, since no session is open"))
			}
			break
		}
		switch ran := v.Scripted.Commands[i]; {
		case ran.Fault != nil:
			assertions = append(assertions, report.Fail(id, "The command %s did not finish: %s", name, ran.Fault.Cause))
		case !ran.Known:
			assertions = append(assertions, report.Fail(id, "The host has no command %s; one that a browser half adds needs browser.steps", name))
		default:
			assertions = append(assertions, judgeResult(id, command.Expect, dsh.ToolResult{Tool: name, IsError: ran.IsError, Text: ran.Text}))
		}
	}
	return assertions
}

func scriptFollowed(v View) (assertions []report.Assertion) {
	script, followed := v.Scenario.Browser, v.Page.Followed
	if smoke := script.Smoke; smoke != nil {
		const id = "browser.turn-status.text"
		if followed.Status == nil {
			return one(report.Fail(id, "The page %s did not load", cmp.Or(smoke.Path, "/")))
		} else if *followed.Status != smoke.ExpectedText {
			return one(report.Fail(id, "The status line should say %q, but says %q", smoke.ExpectedText, *followed.Status))
		}
		assertions = one(report.Pass(id, "The status line says %q", smoke.ExpectedText))
	}
	for i, step := range script.Steps {
		id := fmt.Sprint("browser.step.", i+1)
		switch {
		case i < followed.Passed:
			assertions = append(assertions, report.Pass(id, "Step %d passed (%s)", i+1, step))
		case followed.Problem != "":
			return append(assertions, report.Fail(id, "Step %d failed (%s): %s", i+1, step, followed.Problem))
		default:
			return append(assertions, report.Unable(id, "The page did not get ready for step %d (%s)", i+1, step))
		}
	}
	return assertions
}
