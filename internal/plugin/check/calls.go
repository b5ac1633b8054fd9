package check

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

func exercised(v View) (assertions []report.Assertion) {
	if len(v.Scenario.Exercise) == 0 {
		return one(report.Pass("exercise.runtime-probe", "The host answers the probe"))
	}
	for i, call := range v.Calls {
		wanted := v.Scenario.Exercise[i]
		id := fmt.Sprintf("exercise.%s.%d", wanted.Tool, i+1)
		switch {
		case call.Missing:
			assertions = append(assertions, report.Fail(id, "There is no tool %s to call", wanted.Tool))
		case call.Fault != nil:
			assertions = append(assertions, report.Fail(id, "The call of %s did not finish: %s", wanted.Tool, call.Fault.Cause))
		case call.Turn != nil && (!call.Turn.Completed() || call.Result == nil):
			problem := cmp.Or(turnProblem(*call.Turn), "the call never ran")
			assertions = append(assertions, report.Fail(id, "The call of %s did not finish: %s", wanted.Tool, problem))
		default:
			assertions = append(assertions, judgeResult(id, wanted.Expect, *call.Result))
		}
	}
	return assertions
}

func judgeResult(id string, want scenario.Result, got dsh.ToolResult) report.Assertion {
	shown := text.Clip(got.Text, 1000)
	fail := func(format string, values ...any) report.Assertion {
		failure := report.Fail(id, format, values...).With(shown)
		if failure.Expected = "a result that is not an error"; !reflect.ValueOf(want).IsZero() {
			failure.Expected = want
		}
		return failure
	}
	errorPart, _ := want.Error.(string)
	wantError := want.Error != nil && want.Error != false
	switch {
	case got.IsError && !wantError:
		return fail("%s failed: %s", got.Tool, shown)
	case !got.IsError && wantError:
		return fail("%s should have failed, but gave %q", got.Tool, shown)
	case !strings.Contains(got.Text, errorPart):
		return fail("%s should have failed with %q, but said %q", got.Tool, errorPart, shown)
	case want.Equals != nil && !equals(want.Equals, got):
		return fail("%s should have given %s, but gave %s", got.Tool, want.Equals, text.Clip(cmp.Or(string(got.Value), got.Text), 1000))
	case !strings.Contains(got.Text, want.Contains):
		return fail("%s should have given a text with %q, but gave %q", got.Tool, want.Contains, shown)
	case !regexp.MustCompile(want.Matches).MatchString(got.Text):
		return fail("%s should have given a text that matches /%s/, but gave %q", got.Tool, want.Matches, shown)
	}
	return report.Pass(id, "%s gave what was expected", got.Tool).With(text.Clip(got.Text, 200))
}

// equals takes the value or the text. YAML can't tell 42 from "42" unless its writer quotes.
func equals(expected json.RawMessage, got dsh.ToolResult) bool {
	var want, value any
	_ = json.Unmarshal(expected, &want)
	if json.Unmarshal(got.Value, &value) == nil && reflect.DeepEqual(want, value) {
		return true
	}
	return want == any(got.Text) || string(expected) == got.Text
}

func scriptedTurns(v View) (assertions []report.Assertion) {
	for i, script := range v.Scenario.Turns {
		id := fmt.Sprint("turn.", i+1)
		if i >= len(v.Turns) {
			if !v.Earlier.Failed() {
				assertions = append(assertions, report.Unable(id, "No scripted turn can run here"))
			}
			continue
		}
		turn := v.Turns[i]
		if problem := turnProblem(turn); problem != "" {
			assertions = append(assertions, report.Fail(id, "The turn %.60q did not finish: %s", script.Prompt, problem))
			continue
		}
		assertions = append(assertions, report.Pass(id, "The turn %.60q ran", script.Prompt))
		for n, call := range script.Calls {
			if callID := fmt.Sprintf("%s.%s.%d", id, call.Tool, n+1); n < len(turn.Results) {
				assertions = append(assertions, judgeResult(callID, call.Expect, turn.Results[n]))
			} else {
				assertions = append(assertions, report.Fail(callID, "The turn ended before the call of %s", call.Tool))
			}
		}
		assertions = append(assertions, judgeSent(id, script, turn.Sent)...)
	}
	return assertions
}

func judgeSent(id string, script scenario.Turn, requests []string) (assertions []report.Assertion) {
	sent := func(part string) bool {
		return slices.ContainsFunc(requests, func(text string) bool { return strings.Contains(text, part) })
	}
	for i, part := range script.Expect.Sent {
		assertions = append(assertions, require(sent(part), fmt.Sprintf("%s.sent.%d", id, i+1),
			say.Sprintf("The model was sent %q", part), "The model was not sent %q", part))
	}
	for i, part := range script.Expect.NotSent {
		assertions = append(assertions, require(!sent(part), fmt.Sprintf("%s.not-sent.%d", id, i+1),
			say.Sprintf("The model was not sent %q", part), "The model was sent %q", part))
	}
	return assertions
}
