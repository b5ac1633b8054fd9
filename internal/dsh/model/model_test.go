package model

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

func post(m *Model, path, body string) (int, string) {
	answer := httptest.NewRecorder()
	m.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, path, strings.NewReader(body)))
	return answer.Code, answer.Body.String()
}

func TestBothAPIsFollowAScript(t *testing.T) {
	for _, api := range []struct{ path, tools, call, answered, end string }{
		{"/chat/completions", `[{"type":"function","function":{"name":"read","parameters":{"type":"object"}}}]`, `"finish_reason":"tool_calls"`,
			`{"role":"assistant","content":null},{"role":"tool","content":"the text"}`, `"finish_reason":"stop"`},
		{"/anthropic/v1/messages", `[{"name":"read","input_schema":{"type":"object"}}]`, `"stop_reason":"tool_use"`,
			`{"role":"assistant","content":[{"type":"tool_use"}]},` +
				`{"role":"user","content":[{"type":"tool_result","content":[{"type":"text","text":"the text"}]}]}`, `"stop_reason":"end_turn"`},
	} {
		for _, stream := range []string{"true", "false"} {
			var m Model
			m.Script("MARK", Use("read", map[string]string{"file": "a.txt"}), Reply{Text: "Read it."})
			head := `{"stream":` + stream + `,"tools":` + api.tools +
				`,"messages":[{"role":"user","content":"MARK"},{"role":"user","content":"context"}`
			if _, body := post(&m, api.path, head+"]}"); !strings.Contains(body, api.call) || !strings.Contains(body, "a.txt") {
				t.Error(body)
			}
			if _, body := post(&m, api.path, head+","+api.answered+"]}"); !strings.Contains(body, api.end) || !strings.Contains(body, "Read it.") {
				t.Error(body)
			}
			if results := m.Results("MARK"); !slices.Equal(results, []string{"the text"}) {
				t.Error(api.path, results)
			}
		}
	}
}

func TestToolsAreCheckedAsAProviderWould(t *testing.T) {
	for _, test := range []struct{ name, parameters, problem string }{
		{"ok", `{"type":"object"}`, ""},
		{"draft-7", `{"type":"object","properties":{"a":{"type":"array","items":[{"type":"string"}]}}}`, ""},
		{"lookahead", `{"type":"object","properties":{"a":{"type":"string","pattern":"^(?!\\.)"}}}`, ""},
		{"in.dots", `{"type":"object"}`, "name must match"},
		{strings.Repeat("a", 65), `{"type":"object"}`, "name must match"},
		{"bare", `{"text":{"type":"string"}}`, `"type": "object"`},
		{"none", ``, `"type": "object"`},
		{"flag", `{"type":"object","properties":{"a":{"type":"string","required":true}}}`, "/properties/a/required"},
		{"typo", `{"type":"object","properties":{"a":{"type":"str"}}}`, "/properties/a/type"},
	} {
		problems := CheckTools([]Tool{{Name: test.name, Parameters: json.RawMessage(test.parameters)}})
		if (problems == nil) != (test.problem == "") || problems != nil && !strings.Contains(problems[0].Message, test.problem) {
			t.Errorf("%s: %v", test.name, problems)
		}
	}
	const badName = `{"tools":[{"name":"bad name","input_schema":{"type":"object"}}]}`
	if code, body := post(&Model{}, "/v1/messages", badName); code != 400 || !strings.Contains(body, "bad name") {
		t.Error(code, body)
	}
}

func FuzzRequest(f *testing.F) {
	f.Add(`{"system": "s", "messages": [{"role": "user", "content": [{"type": "tool_result", "content": "r"}]}],
		"tools": [{"name": "a", "input_schema": {"type": "object", "properties": {"b": {"anyOf": [{}]}}}}]}`)
	f.Add(`{"stream": true, "messages": [{"role": "user", "content": "x"}],
		"tools": [{"function": {"name": "a", "parameters": {"type": "object"}}}]}`)
	f.Fuzz(func(t *testing.T, body string) {
		for _, path := range []string{"/chat/completions", "/messages"} {
			code, answer := post(&Model{}, path, body)
			if refused := len(parseRequest([]byte(body)).Problems) > 0; refused != (code == http.StatusBadRequest) || answer == "" {
				t.Fatalf("%s answered %d: %s", path, code, answer)
			}
		}
	})
}
