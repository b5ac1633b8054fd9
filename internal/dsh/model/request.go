package model

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Request is what the model was sent, in the same shape for both APIs.
type Request struct {
	Session  string
	Marker   string // of the script that answered
	Messages []Message
	Tools    []Tool
	Results  []string  // tool results since the marker
	Problems []Problem // why a provider would refuse it

	model  string
	stream bool
}

// Message has the role system, user, assistant or tool.
type Message struct {
	Role string `json:"role"`
	Text string `json:"text"`
}

// Tool is a tool as the model sees it.
type Tool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters"`
}

// Problem is a fault in a request. Tool is empty when the fault is not in a tool's definition.
type Problem struct{ Tool, Message string }

// Text is everything that the model could read in the request.
func (r Request) Text() string {
	var all strings.Builder
	for _, message := range r.Messages {
		fmt.Fprintln(&all, message.Text)
	}
	for _, tool := range r.Tools {
		fmt.Fprintln(&all, tool.Name, tool.Description, string(tool.Parameters))
	}
	return all.String()
}

// System is the system prompt.
func (r Request) System() string {
	if len(r.Messages) == 0 || r.Messages[0].Role != "system" {
		return ""
	}
	return r.Messages[0].Text
}

// Tokens estimates the request's size by DeepSeek's rule of thumb: 0.3 for a character of English, and 0.6 for one of Chinese.
func (r Request) Tokens() int {
	tenths := 0
	for _, character := range r.Text() {
		if tenths += 3; character >= utf8.RuneSelf {
			tenths += 3
		}
	}
	return tenths / 10
}

// content is a string, or a list of blocks.
type content []block

type block struct {
	Type    string  `json:"type"`
	Text    string  `json:"text"`
	Content content `json:"content"`
}

func (c *content) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		*c = content{{Type: "text"}}
		return json.Unmarshal(data, &(*c)[0].Text)
	}
	return json.Unmarshal(data, (*[]block)(c))
}

func (c content) text() string {
	var parts []string
	for _, block := range c {
		if block.Text != "" {
			parts = append(parts, block.Text)
		}
	}
	return strings.Join(parts, "\n")
}

// messages undoes the merging of the Messages API, in which one user message holds all the results,
// prompts and notices between two answers of the model.
func (c content) messages(role string) (messages []Message) {
	if role != "user" {
		return []Message{{role, c.text()}}
	}
	for _, block := range c {
		if block.Type == "tool_result" {
			messages = append(messages, Message{"tool", block.Content.text()})
		} else if block.Text != "" {
			messages = append(messages, Message{role, block.Text})
		}
	}
	return messages
}

func parseRequest(body []byte) Request {
	var sent struct {
		Model    string
		Stream   bool
		System   content
		Messages []struct {
			Role    string
			Content content
		}
		Tools []struct {
			Function    *Tool
			Name        string
			Description string
			InputSchema json.RawMessage `json:"input_schema"`
		}
	}
	if err := json.Unmarshal(body, &sent); err != nil {
		return Request{Problems: []Problem{{Message: say.Sprintf("the request is malformed: %v", err)}}}
	}
	request := Request{model: sent.Model, stream: sent.Stream}
	if len(sent.System) > 0 {
		request.Messages = append(request.Messages, Message{"system", sent.System.text()})
	}
	for _, message := range sent.Messages {
		request.Messages = append(request.Messages, message.Content.messages(message.Role)...)
	}
	for _, tool := range sent.Tools {
		if tool.Function == nil {
			tool.Function = &Tool{tool.Name, tool.Description, tool.InputSchema}
		}
		request.Tools = append(request.Tools, *tool.Function)
	}
	request.Problems = CheckTools(request.Tools)
	return request
}

var toolName = lazy.Regexp(`^[a-zA-Z0-9_-]{1,64}$`)

// CheckTools returns the reasons for which a model API would refuse these tools.
func CheckTools(tools []Tool) []Problem {
	var problems []Problem
	seen := map[string]bool{}
	for _, tool := range tools {
		err := checkParametersOnce(tool.Parameters)
		if !toolName().MatchString(tool.Name) {
			err = say.Errorf("its name must match %s", toolName())
		} else if seen[tool.Name] {
			err = errors.New("its name is used twice")
		}
		seen[tool.Name] = true
		if err != nil {
			problems = append(problems, Problem{tool.Name, say.Sprintf("tool %q: %v", tool.Name, err)})
		}
	}
	return problems
}

// Providers take either draft: 7 has tuple "items", 2020-12 has "$defs" and "prefixItems".
var metaSchemas = sync.OnceValue(func() []*jsonschema.Schema {
	compiler := jsonschema.NewCompiler()
	return []*jsonschema.Schema{
		compiler.MustCompile(jsonschema.Draft2020.String()),
		compiler.MustCompile(jsonschema.Draft7.String()),
	}
})

// checked holds the outcome for each schema, by its digest: every request has the same few dozen.
var checked sync.Map

func checkParametersOnce(raw json.RawMessage) error {
	digest := sha256.Sum256(raw)
	outcome, known := checked.Load(digest)
	if !known {
		outcome = checkParameters(raw)
		checked.Store(digest, outcome)
	}
	err, _ := outcome.(error)
	return err
}

func checkParameters(raw json.RawMessage) error {
	parameters, _ := jsonschema.UnmarshalJSON(bytes.NewReader(raw))
	if fields, _ := parameters.(map[string]any); fields["type"] != "object" {
		return say.Errorf(`its parameters must be a JSON Schema with "type": "object", but are %.200s`, raw)
	}
	var invalid *jsonschema.ValidationError
	for _, meta := range metaSchemas() {
		if err := withoutFormats(meta.Validate(parameters)); err == nil {
			return nil
		} else if invalid == nil {
			invalid = err
		}
	}
	return say.Errorf("its parameters are not JSON Schema: %w", invalid)
}

// withoutFormats returns the first root cause that is not about a format: Go can't judge the
// regular expressions of JavaScript.
func withoutFormats(err error) *jsonschema.ValidationError {
	var invalid *jsonschema.ValidationError
	if !errors.As(err, &invalid) {
		return nil
	}
	if len(invalid.Causes) == 0 {
		if path := invalid.ErrorKind.KeywordPath(); len(path) > 0 && path[0] == "format" {
			return nil
		}
		return invalid
	}
	path := invalid.ErrorKind.KeywordPath()
	anyOf := len(path) > 0 && path[0] == "anyOf"
	var first *jsonschema.ValidationError
	for _, cause := range invalid.Causes {
		found := withoutFormats(cause)
		if found == nil && anyOf {
			return nil
		}
		if first == nil {
			first = found
		}
	}
	return first
}
