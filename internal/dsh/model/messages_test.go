package model

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestAMergedUserMessageGetsTheScriptOfItsLastPrompt(t *testing.T) {
	var m Model
	m.Script("[the cancelled one]", Reply{Text: "stale"})
	m.Script("[new]", Reply{Text: "fresh"})
	answer := httptest.NewRecorder()
	m.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/v1/messages", strings.NewReader(`{
		"tools": [{"name": "read", "input_schema": {"type": "object"}, "defer_loading": true}],
		"messages": [
			{"role": "user", "content": [{"type": "text", "text": "[the cancelled one]"}, {"type": "text", "text": "[new]"}]},
			{"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "read"}}]}
		]}`)))
	if !strings.Contains(answer.Body.String(), "fresh") {
		t.Errorf("got %s", answer.Body)
	}
}
