package model

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"math/big"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// MakeArguments returns arguments that satisfy a tool's schema: those with only what it requires and, if they differ, those with
// every property. file is given where a name asks for one. There are none for a schema that is too intricate.
func MakeArguments(parameters json.RawMessage, file string) (made []json.RawMessage) {
	schema := compile(parameters)
	if schema == nil {
		return nil
	}
	for _, all := range []bool{false, true} {
		value, ok := (&maker{all: all, file: file, budget: 5000}).value(schema, "", 0)
		if encoded, _ := json.Marshal(value); ok && (made == nil || !bytes.Equal(made[0], encoded)) {
			made = append(made, encoded)
		}
	}
	return made
}

func compile(parameters json.RawMessage) *jsonschema.Schema {
	const address = "mem:///parameters"
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(parameters))
	for _, draft := range []*jsonschema.Draft{jsonschema.Draft2020, jsonschema.Draft7} {
		compiler := jsonschema.NewCompiler()
		compiler.DefaultDraft(draft)
		compiler.AssertFormat()
		compiler.UseRegexpEngine(asFarAsGoCan)
		compiler.UseLoader(jsonschema.SchemeURLLoader{}) // a plugin's $ref must not read our files
		if err != nil || compiler.AddResource(address, document) != nil {
			return nil
		}
		if schema, err := compiler.Compile(address); err == nil {
			return schema
		}
	}
	return nil
}

// asFarAsGoCan lets any text match a pattern that only JavaScript can read. The tool may then refuse it.
func asFarAsGoCan(pattern string) (jsonschema.Regexp, error) {
	if compiled, err := regexp.Compile(pattern); err == nil {
		return compiled, nil
	}
	return regexp.Compile("")
}

// maker proposes values, and lets the validator decide. It needs to understand only enough of a schema to propose well.
type maker struct {
	all  bool // optional properties too
	file string
	// budget and depth bound the work on a schema that is huge, or refers to itself.
	budget, depth int
}

const (
	maxDepth = 12
	maxSize  = 4096
)

// value makes a value for a property. Different variants give different values, as far as the schema allows.
func (m *maker) value(schema *jsonschema.Schema, name string, variant int) (any, bool) {
	for _, value := range m.proposals(schema, name, variant) {
		if schema.Validate(value) == nil {
			return value, true
		}
	}
	return nil, false
}

func (m *maker) proposals(schema *jsonschema.Schema, name string, variant int) (values []any) {
	if m.budget--; m.budget < 0 || m.depth >= maxDepth {
		return nil
	}
	m.depth++
	defer func() { m.depth-- }()
	if schema.Const != nil {
		return []any{*schema.Const}
	}
	if variant == 0 {
		if schema.Default != nil && *schema.Default != nil {
			values = append(values, *schema.Default)
		}
		values = append(values, schema.Examples...)
	}
	if schema.Enum != nil {
		start := min(variant, len(schema.Enum.Values))
		return slices.Concat(values, schema.Enum.Values[start:], schema.Enum.Values[:start])
	}
	branches := slices.Concat(schema.OneOf, schema.AnyOf)
	for _, branch := range branches {
		if !slices.Equal(typesOf(branch), []string{"null"}) {
			values = append(values, m.proposals(merged(schema, branch), name, variant)...)
		}
	}
	if branches != nil {
		return append(values, nil)
	}
	if schema.Ref != nil || schema.AllOf != nil {
		return append(values, m.proposals(merged(schema), name, variant)...)
	}
	types := typesOf(schema)
	for _, kind := range []string{"string", "integer", "number", "boolean", "array", "object", "null"} {
		if slices.Contains(types, kind) {
			values = append(values, m.ofType(kind, schema, name, variant)...)
		}
	}
	return values
}

func typesOf(schema *jsonschema.Schema) []string {
	switch {
	case schema.Types != nil:
		return schema.Types.ToStrings()
	case schema.Properties != nil || schema.Required != nil:
		return []string{"object"}
	}
	return []string{"string", "integer", "array", "object"}
}

// merged joins a schema with what it refers to, and with the branch that was chosen.
func merged(schema *jsonschema.Schema, chosen ...*jsonschema.Schema) *jsonschema.Schema {
	whole := *schema
	whole.Ref, whole.AllOf, whole.OneOf, whole.AnyOf = nil, nil, nil, nil
	for _, part := range slices.Concat(chosen, schema.AllOf, []*jsonschema.Schema{schema.Ref}) {
		if part == nil {
			continue
		}
		properties, required := map[string]*jsonschema.Schema{}, slices.Concat(whole.Required, part.Required)
		maps.Copy(properties, whole.Properties)
		maps.Copy(properties, part.Properties)
		if len(properties)+len(required) == 0 {
			types := whole.Types
			if whole = *part; whole.Types == nil {
				whole.Types = types
			}
			continue
		}
		whole.Properties, whole.Required = properties, required
		whole.AllOf, whole.OneOf = slices.Concat(whole.AllOf, part.AllOf), slices.Concat(whole.OneOf, part.OneOf, part.AnyOf)
		if part.Ref != nil {
			whole.AllOf = append(whole.AllOf, part.Ref)
		}
	}
	return &whole
}

func (m *maker) ofType(kind string, schema *jsonschema.Schema, name string, variant int) []any {
	switch kind {
	case "string":
		return m.texts(schema, name, variant)
	case "integer", "number":
		return numbers(schema, name, variant)
	case "boolean":
		return []any{variant%2 == 1}
	case "array":
		return []any{m.list(schema, name, variant), []any{}}
	case "object":
		return m.objects(schema, variant)
	}
	return []any{nil}
}

func (m *maker) objects(schema *jsonschema.Schema, variant int) []any {
	full, least := map[string]any{}, map[string]any{}
	for _, name := range slices.Concat(schema.Required, slices.Sorted(maps.Keys(schema.Properties))) {
		_, done := full[name]
		required := slices.Contains(schema.Required, name)
		// Optional parts deep down are where a schema refers to itself.
		if done || !required && (!m.all || m.depth > maxDepth/2) {
			continue
		}
		property := schema.Properties[name]
		if property == nil {
			if property, _ = schema.AdditionalProperties.(*jsonschema.Schema); property == nil {
				property = &jsonschema.Schema{}
			}
		}
		if value, ok := m.value(property, name, variant); ok {
			if full[name] = value; required {
				least[name] = value
			}
		}
	}
	return []any{full, least}
}

func (m *maker) list(schema *jsonschema.Schema, name string, variant int) []any {
	tuple, rest := schema.PrefixItems, schema.Items2020
	switch items := schema.Items.(type) {
	case *jsonschema.Schema:
		rest = items
	case []*jsonschema.Schema:
		tuple = items
	}
	if rest == nil {
		rest = &jsonschema.Schema{}
	}
	list := []any{}
	for i := range min(max(1, len(tuple), orZero(schema.MinItems)), maxSize) {
		item := rest
		if i < len(tuple) {
			item = tuple[i]
		}
		value, ok := m.value(item, name, variant+i)
		if !ok {
			break
		}
		list = append(list, value)
	}
	return list
}

func orZero(limit *int) int {
	if limit == nil {
		return 0
	}
	return *limit
}

// A tool that ends a process must find none, so this is above the ids of any system.
const noProcess = 99999999

var (
	processName = lazy.Regexp(`(?i:(^|_)pids?$|process)|Pids?$`)
	fileName    = lazy.Regexp(`(?i:(^|_)(file|path|file_?name|file_?path)s?$)|(File|Path)s?$`)
	folderName  = lazy.Regexp(`(?i)(dir|directory|folder|cwd)$`)
	addressName = lazy.Regexp(`(?i)(url|uri|link|endpoint)s?$`)
	dateName    = lazy.Regexp(`(?i:(^|_)date$)|Date$`)

	formats = map[string]string{
		"date": "2024-01-02", "time": "03:04:05Z", "date-time": "2024-01-02T03:04:05Z", "duration": "PT2S",
		"email": "user@example.invalid", "hostname": "example.invalid", "uri": "https://example.invalid/",
		"ipv4": "127.0.0.1", "ipv6": "::1", "uuid": "123e4567-e89b-42d3-a456-426614174000", "json-pointer": "/a",
	}
)

func numbers(schema *jsonschema.Schema, name string, variant int) (values []any) {
	low, high, step := math.Inf(-1), math.Inf(1), 1.0
	for _, limit := range []*big.Rat{schema.Minimum, schema.ExclusiveMinimum} {
		if limit != nil {
			low, _ = limit.Float64()
		}
	}
	for _, limit := range []*big.Rat{schema.Maximum, schema.ExclusiveMaximum} {
		if limit != nil {
			high, _ = limit.Float64()
		}
	}
	if schema.MultipleOf != nil {
		step, _ = schema.MultipleOf.Float64()
	}
	plain, more := 2.0, float64(variant)*step
	if processName().MatchString(name) {
		plain = noProcess
	}
	above, below := math.Ceil(low/step)*step+more, math.Floor(high/step)*step-more
	proposed := []float64{above, above + step, below, below - step, step + more, (low + high) / 2}
	if variant == 0 || low <= plain && math.IsInf(high, 1) && schema.MultipleOf == nil {
		proposed = slices.Insert(proposed, 0, plain+more)
	}
	for _, number := range proposed {
		if !math.IsInf(number, 0) && !math.IsNaN(number) {
			values = append(values, number)
		}
	}
	return values
}

func (m *maker) texts(schema *jsonschema.Schema, name string, variant int) (values []any) {
	// This is also a number, JSON, a date, a pattern and an id, so few tools have to refuse it.
	plain := strconv.Itoa(2 + variant)
	switch {
	case schema.Format != nil && formats[schema.Format.Name] != "":
		values = append(values, formats[schema.Format.Name])
	case variant > 0:
	case processName().MatchString(name):
		values = append(values, strconv.Itoa(noProcess))
	case fileName().MatchString(name):
		values = append(values, m.file)
	case folderName().MatchString(name):
		values = append(values, ".")
	case addressName().MatchString(name):
		values = append(values, formats["uri"])
	case dateName().MatchString(name):
		values = append(values, formats["date"])
	}
	least := min(orZero(schema.MinLength), maxSize)
	values = append(values, plain+strings.Repeat("0", max(0, least-len(plain))), "")
	if schema.Pattern != nil {
		if pattern, err := syntax.Parse(schema.Pattern.String(), syntax.Perl); err == nil {
			for _, repeats := range []int{1, 0, max(0, least-1), least} {
				values = append(values, matching(pattern, repeats))
			}
		}
	}
	return values
}

// matching writes a text that a pattern may match, with each of its loops taken as near to so many times as it allows.
func matching(pattern *syntax.Regexp, repeats int) string {
	switch pattern.Op {
	case syntax.OpLiteral:
		return string(pattern.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "a"
	case syntax.OpCharClass:
		for i := 0; i < len(pattern.Rune); i += 2 {
			if pattern.Rune[i+1] >= '0' || i+2 == len(pattern.Rune) {
				return string(min(max(pattern.Rune[i], '0'), pattern.Rune[i+1]))
			}
		}
	case syntax.OpCapture, syntax.OpAlternate:
		return matching(pattern.Sub[0], repeats)
	case syntax.OpConcat:
		var all strings.Builder
		for _, part := range pattern.Sub {
			all.WriteString(matching(part, repeats))
		}
		return all.String()
	case syntax.OpStar, syntax.OpPlus, syntax.OpRepeat:
		if repeats = max(repeats, pattern.Min); pattern.Op == syntax.OpPlus {
			repeats = max(repeats, 1)
		} else if pattern.Op == syntax.OpRepeat && pattern.Max >= 0 {
			repeats = min(repeats, pattern.Max)
		}
		once := matching(pattern.Sub[0], 1)
		return strings.Repeat(once, min(repeats, maxSize/(len(once)+1)))
	}
	return ""
}
