package model

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"pgregory.net/rapid"
)

// satisfiable draws a schema that some value fits, from the keywords that tools use.
func satisfiable(t *rapid.T, depth int) object {
	maybe := func(label string) bool { return rapid.Bool().Draw(t, label) }
	kinds := []string{"text", "pattern", "format", "integer", "fraction", "enum", "const", "boolean", "ref", "list", "object", "choice", "all"}
	if depth > 2 {
		kinds = kinds[:9]
	}
	switch rapid.SampledFrom(kinds).Draw(t, "kind") {
	case "text":
		least := rapid.IntRange(0, 40).Draw(t, "least")
		return object{"type": []string{"string", "null"}, "minLength": least, "maxLength": least + rapid.IntRange(0, 3).Draw(t, "more"), "default": 7}
	case "pattern":
		patterns := []string{`^[a-z][a-z0-9-]*$`, `^\d{4}-\d{2}$`, `^(ab|cd)+_[^_\s]?$`, `^#[0-9A-F]{6}$`, `\.md$`, `^[一-龥]{2,}$`, `^\S+@.+$`}
		return object{"type": "string", "pattern": rapid.SampledFrom(patterns).Draw(t, "pattern")}
	case "format":
		return object{"type": "string", "format": rapid.SampledFrom([]string{"date", "date-time", "uri", "email", "uuid", "own"}).Draw(t, "format")}
	case "integer":
		step := rapid.IntRange(1, 7).Draw(t, "step")
		fits := step * rapid.IntRange(-500, 500).Draw(t, "fits")
		schema := object{"type": "integer", "multipleOf": step}
		if maybe("low") {
			schema[rapid.SampledFrom([]string{"minimum", "exclusiveMinimum"}).Draw(t, "key")] = fits - rapid.IntRange(1, 9).Draw(t, "below")
		}
		if maybe("high") {
			schema[rapid.SampledFrom([]string{"maximum", "exclusiveMaximum"}).Draw(t, "key")] = fits + rapid.IntRange(1, 9).Draw(t, "above")
		}
		return schema
	case "fraction":
		low := float64(rapid.IntRange(-20, 20).Draw(t, "low")) / 4
		return object{"type": "number", "exclusiveMinimum": low, "exclusiveMaximum": low + 0.25}
	case "enum":
		return object{"type": "string", "enum": []any{3, rapid.String().Draw(t, "member")}}
	case "const":
		return object{"const": rapid.SampledFrom([]any{nil, false, "x", 1.5}).Draw(t, "const")}
	case "boolean":
		return object{"type": "boolean"}
	case "ref":
		return object{"$ref": "#/$defs/node"}
	case "list":
		least := rapid.IntRange(0, 3).Draw(t, "least")
		if maybe("unique") {
			return object{"type": "array", "items": object{"enum": []any{"a", "b", "c"}}, "minItems": least, "uniqueItems": true}
		}
		return object{"type": "array", "items": satisfiable(t, depth+1), "minItems": least, "maxItems": least}
	case "choice":
		return object{"anyOf": []any{object{"type": "null"}, satisfiable(t, depth+1)}}
	case "all":
		return object{"allOf": []any{withProperties(t, depth, "a"), withProperties(t, depth, "b")}}
	}
	schema := withProperties(t, depth, "")
	schema["additionalProperties"] = false
	return schema
}

func withProperties(t *rapid.T, depth int, prefix string) object {
	properties, required := object{}, []string{}
	for _, name := range rapid.SliceOfDistinct(rapid.SampledFrom([]string{"path", "url", "pid", "date", "text"}), rapid.ID).Draw(t, "names") {
		if properties[prefix+name] = satisfiable(t, depth+1); rapid.Bool().Draw(t, "required") {
			required = append(required, prefix+name)
		}
	}
	return object{"type": "object", "properties": properties, "required": required}
}

func TestMadeArgumentsSatisfyTheSchema(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		schema := withProperties(t, 0, "")
		schema["$defs"] = object{"node": object{
			"type": "object", "required": []string{"id"},
			"properties": object{"id": object{"type": "integer"}, "next": object{"$ref": "#/$defs/node"}},
		}}
		parameters, _ := json.Marshal(schema)
		document, _ := jsonschema.UnmarshalJSON(bytes.NewReader(parameters))
		compiler := jsonschema.NewCompiler()
		compiler.AssertFormat()
		_ = compiler.AddResource("mem:///schema", document)
		made := MakeArguments(parameters, "notes.txt")
		if len(made) == 0 {
			t.Fatalf("none for %s", parameters)
		}
		var fullest object
		for _, arguments := range made {
			value, _ := jsonschema.UnmarshalJSON(bytes.NewReader(arguments))
			if err := compiler.MustCompile("mem:///schema").Validate(value); err != nil {
				t.Fatalf("%s for %s: %v", arguments, parameters, err)
			}
			fullest, _ = value.(object)
		}
		if properties, _ := schema["properties"].(object); len(fullest) != len(properties) {
			t.Fatalf("%s lacks a property of %s", made[len(made)-1], parameters)
		}
	})
}

func TestArgumentsOfSomeSchemas(t *testing.T) {
	outside := filepath.Join(t.TempDir(), "schema.json")
	if err := os.WriteFile(outside, []byte(`{"const": "private"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	const text = `{"type": "string"}`
	for _, test := range []struct{ properties, more, want string }{
		{``, ``, `[{}]`},
		{`"query": ` + text + `, "limit": {"type": "integer", "default": 10}`, `, "required": ["query"]`, `[{"query":"2"} {"limit":10,"query":"2"}]`},
		{`"filePath": ` + text + `, "profile": ` + text, `, "required": ["filePath", "profile"]`, `[{"filePath":"notes.txt","profile":"2"}]`},
		{`"pid": {"type": "number"}`, `, "required": ["pid"]`, `[{"pid":99999999}]`},
		{`"a": ` + text + `, "b": ` + text, `, "oneOf": [{"required": ["a"]}, {"required": ["b"]}]`, `[{"a":"2"}]`},
		{`"at": {"items": [{"const": 1}, {"const": 2}], "type": "array"}`, `, "required": ["at"]`, `[{"at":[1,2]}]`},
		{`"name": {"type": "string", "pattern": "^(?!\\.).+$"}`, `, "required": ["name"]`, `[{"name":"2"}]`},
		{`"self": {"$ref": "#"}`, `, "required": ["self"]`, `[]`},
		{`"huge": {"type": "string", "minLength": 1000000000}`, `, "required": ["huge"]`, `[]`},
		{`"deep": {"minItems": 4000, "type": "array", "items": {"minItems": 4000, "type": "array"}}`, `, "required": ["deep"]`, `[]`},
		{`"leak": {"$ref": "file://` + filepath.ToSlash(outside) + `"}`, `, "required": ["leak"]`, `[]`},
	} {
		schema := `{"type": "object", "properties": {` + test.properties + `}` + test.more + `}`
		if got := fmt.Sprintf("%s", MakeArguments(json.RawMessage(schema), "notes.txt")); got != test.want {
			t.Errorf("%s gives %.200s", schema, got)
		}
	}
}
