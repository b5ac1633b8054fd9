package check

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

// Result judges a tool's result.
func Result(id string, want scenario.Result, got dsh.ToolResult) report.Assertion {
	shown := text.Clip(got.Text, 1000)
	fail := func(format string, values ...any) report.Assertion {
		failure := report.Fail(id, "%s %s", got.Tool, fmt.Sprintf(format, values...)).With(shown)
		if failure.Expected = "a result that is not an error"; !reflect.ValueOf(want).IsZero() {
			failure.Expected = want
		}
		return failure
	}
	errorPart, _ := want.Error.(string)
	wantError := want.Error != nil && want.Error != false
	switch {
	case got.IsError && !wantError:
		return fail("failed: %s", shown)
	case !got.IsError && wantError:
		return fail("should have failed, but gave %q", shown)
	case !strings.Contains(got.Text, errorPart):
		return fail("should have failed with %q, but said %q", errorPart, shown)
	case want.Equals != nil && !equals(want.Equals, got):
		return fail("should have given %s, but gave %s", want.Equals, text.Clip(cmp.Or(string(got.Value), got.Text), 1000))
	case !strings.Contains(got.Text, want.Contains):
		return fail("should have given a text with %q, but gave %q", want.Contains, shown)
	case !regexp.MustCompile(want.Matches).MatchString(got.Text):
		return fail("should have given a text that matches /%s/, but gave %q", want.Matches, shown)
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

// TurnProblem says why a turn counts as broken, or "".
func TurnProblem(turn dsh.Turn, requests []model.Request) string {
	for _, request := range requests {
		if len(request.Problems) > 0 {
			return "a model API would refuse the request, because of " + request.Problems[0].Message
		}
	}
	if turn.End != "completed" {
		return strings.TrimSuffix(fmt.Sprintf("the turn ended as %q: %s", turn.End, text.Clip(turn.Error, 1000)), ": ")
	}
	return ""
}

// HarmlessTurnProblem is TurnProblem for a turn in which a built-in tool, if one is named, must work.
func HarmlessTurnProblem(turn dsh.Turn, requests []model.Request, tool string) string {
	switch problem := TurnProblem(turn, requests); {
	case problem != "" || tool == "" || !Offered(requests, tool) && len(requests) > 0:
		return problem
	case len(requests) == 0:
		return "the turn ended before the model was offered any tool"
	case len(turn.Results) == 0:
		return "the host's own tool " + tool + " never ran"
	case turn.Results[0].IsError:
		return fmt.Sprintf("the host's own tool %s failed: %s", tool, text.Clip(turn.Results[0].Text, 1000))
	}
	return ""
}

// Offered says whether the model could call a tool by name. In code mode it can't.
func Offered(requests []model.Request, tool string) bool {
	return len(requests) > 0 && slices.ContainsFunc(requests[0].Tools, func(offered model.Tool) bool { return offered.Name == tool })
}

// Sent judges what the model was sent during a scripted turn.
func Sent(id string, turn scenario.Turn, requests []model.Request) (assertions []report.Assertion) {
	texts := make([]string, len(requests))
	for i, request := range requests {
		texts[i] = request.Text()
	}
	check := func(kind string, parts []string, want bool) {
		for i, part := range parts {
			sent := slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, part) })
			verdict := report.Pass
			if sent != want {
				verdict = report.Fail
			}
			assertions = append(assertions, verdict(fmt.Sprintf("%s.%s.%d", id, kind, i+1), "The model was %s %q", map[bool]string{true: "sent", false: "not sent"}[sent], part))
		}
	}
	check("sent", turn.Expect.Sent, true)
	check("not-sent", turn.Expect.NotSent, false)
	return assertions
}
