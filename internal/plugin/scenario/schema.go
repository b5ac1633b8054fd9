package scenario

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
	"github.com/goccy/go-yaml/ast"

	"github.com/dsh-cordon/cordon/schemas"
)

// schema is the part of JSON Schema that the scenario's uses. A validator can only refuse; walking
// the schema beside the YAML also gives each fault its line, and reads "30000" as a number.
type schema struct {
	Ref                  string             `json:"$ref"`
	Defs                 map[string]*schema `json:"$defs"`
	Type                 any
	Properties           map[string]*schema
	AdditionalProperties json.RawMessage
	Required             []string
	Items                *schema
	OneOf                []*schema
	MinItems, MaxItems   int
	UniqueItems          bool
	Enum                 []any
	Pattern              string
	MinLength            int
	Minimum, Maximum     *float64
}

var rootSchema = sync.OnceValue(func() (root *schema) {
	if err := json.Unmarshal([]byte(schemas.Scenario), &root); err != nil {
		panic(err)
	}
	return root
})

// Aliases can make a small file huge.
const (
	maxValues = 100_000
	maxText   = 4 << 20
)

type reader struct {
	anchors map[string]ast.Node
	places  map[string]ast.Node
	values  int
	text    int
}

func (r *reader) read(node ast.Node, want *schema, path string) (any, error) {
	if name, ok := strings.CutPrefix(want.Ref, "#/$defs/"); ok {
		want = rootSchema().Defs[name]
	}
	node, err := r.resolve(node, path)
	if err != nil {
		return nil, err
	}
	// The only choice in the schema is between one value and a list of them.
	if _, isList := node.(*ast.SequenceNode); want.OneOf != nil {
		want = want.OneOf[slices.IndexFunc(want.OneOf, func(option *schema) bool { return isList == (option.Type == "array") })]
	}
	if len(want.Properties) > 0 || want.Type != nil {
		r.places[path] = node
	}
	switch typed := node.(type) {
	case *ast.MappingNode:
		if want.Type == nil || want.Type == "object" {
			return r.mapping(typed, want, path)
		}
	case *ast.SequenceNode:
		if want.Type == nil || want.Type == "array" {
			return r.sequence(typed, want, path)
		}
	case ast.ScalarNode:
		if want.Type != "object" && want.Type != "array" {
			return scalar(typed, want, path)
		}
	}
	return nil, mismatch(node, want, path)
}

// resolve looks through anchors, aliases and tags.
func (r *reader) resolve(node ast.Node, path string) (ast.Node, error) {
	const deepest = 1000
	for {
		r.values++
		if r.text += len(node.GetToken().Value); r.values > maxValues || r.text > maxText || len(path) > deepest {
			return nil, problem(node, "the scenario expands past the limit of %d values", maxValues)
		}
		switch typed := node.(type) {
		case *ast.AnchorNode:
			r.anchors[typed.Name.GetToken().Value], node = typed.Value, typed.Value
		case *ast.AliasNode:
			if node = r.anchors[typed.Value.GetToken().Value]; node == nil {
				return nil, problem(typed, "no anchor &%s comes before this alias", typed.Value.GetToken().Value)
			}
		case *ast.TagNode:
			if typed.Start.Value != "!!str" || typed.Value == nil {
				return nil, problem(typed, "%s: a scenario can't hold the tag %s", path, typed.Start.Value)
			}
			return ast.String(typed.Value.GetToken()), nil
		case *ast.LiteralNode:
			node = typed.Value
		case *ast.MappingKeyNode:
			node = typed.Value
		default:
			return node, nil
		}
	}
}

func mismatch(node ast.Node, want *schema, path string) error {
	words := map[string]string{"object": "keys with values", "array": "a list, such as [a, b]", "string": "text", "integer": "a whole number"}
	wanted, known := words[fmt.Sprint(want.Type)]
	if !known {
		wanted = "true, false or text"
	}
	found := strconv.Quote(node.GetToken().Value)
	switch node.(type) {
	case *ast.MappingNode:
		found = words["object"]
	case *ast.SequenceNode:
		found = "a list"
	}
	if path == "" {
		path = "a scenario"
	}
	return problem(node, "%s must be %s, not %s", path, wanted, found)
}

func (r *reader) mapping(node *ast.MappingNode, want *schema, path string) (any, error) {
	fields := map[string]any{}
	for _, pair := range node.Values {
		if pair.Key.IsMergeKey() {
			partial := *want
			partial.Required = nil
			merged, err := r.read(pair.Value, &partial, path)
			if err != nil {
				return nil, err
			}
			inherited, ok := merged.(map[string]any)
			if !ok {
				return nil, problem(pair.Key, "<< takes one alias of keys with values")
			}
			maps.Copy(inherited, fields)
			fields = inherited
			continue
		}
		keyNode, err := r.resolve(pair.Key, path)
		if err != nil {
			return nil, err
		}
		key := keyNode.GetToken().Value
		child, known := want.Properties[key]
		if !known {
			if string(want.AdditionalProperties) == "false" {
				return nil, unknownKey(keyNode, want, path)
			}
			child = &schema{}
			_ = json.Unmarshal(want.AdditionalProperties, child)
		}
		// A known key with nothing after it is left out.
		if _, empty := pair.Value.(*ast.NullNode); empty && (child.Type != nil || child.Ref != "" || child.OneOf != nil) {
			continue
		}
		if fields[key], err = r.read(pair.Value, child, strings.TrimPrefix(path+"."+key, ".")); err != nil {
			return nil, err
		}
	}
	for _, key := range want.Required {
		if _, ok := fields[key]; !ok {
			return nil, problem(node, "%s is missing", strings.TrimPrefix(path+"."+key, "."))
		}
	}
	return fields, nil
}

func unknownKey(node ast.Node, want *schema, path string) error {
	key, known := node.GetToken().Value, slices.Sorted(maps.Keys(want.Properties))
	where := ""
	if path != "" {
		where = " in " + path
	}
	return problem(node, "unknown key %.80q%s; the nearest valid key is %q (valid: %s)", key, where, nearest(key, known), strings.Join(known, ", "))
}

func nearest(word string, candidates []string) string {
	word = strings.ToLower(word[:min(len(word), 80)])
	return slices.MinFunc(candidates, func(a, b string) int {
		return levenshtein.ComputeDistance(word, strings.ToLower(a)) - levenshtein.ComputeDistance(word, strings.ToLower(b))
	})
}

func (r *reader) sequence(node *ast.SequenceNode, want *schema, path string) (any, error) {
	if want.MaxItems > 0 && len(node.Values) > want.MaxItems {
		return nil, problem(node, "%s has %d items, over the limit of %d", path, len(node.Values), want.MaxItems)
	}
	if len(node.Values) < want.MinItems {
		return nil, problem(node, "%s must not be empty", path)
	}
	items, seen, each := []any{}, map[any]bool{}, want.Items
	if each == nil {
		each = &schema{}
	}
	for i, element := range node.Values {
		value, err := r.read(element, each, item(path, i))
		if err != nil {
			return nil, err
		}
		if want.UniqueItems {
			if seen[value] {
				return nil, problem(element, "%s lists %q twice", path, value)
			}
			seen[value] = true
		}
		items = append(items, value)
	}
	return items, nil
}

func scalar(node ast.ScalarNode, want *schema, path string) (any, error) {
	written := node.GetToken().Value
	_, isNull := node.(*ast.NullNode)
	switch want.Type {
	case nil:
		if number, ok := node.GetValue().(float64); ok && (math.IsInf(number, 0) || math.IsNaN(number)) {
			return nil, problem(node, "%s: JSON has no %s", path, written)
		}
		return node.GetValue(), nil
	case "integer":
		number, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(written), "_", ""), 64)
		switch {
		case err != nil || number != math.Trunc(number):
			return nil, mismatch(node, want, path)
		case want.Enum != nil && !slices.Contains(want.Enum, any(number)):
			return nil, problem(node, "%s must be %v, not %s", path, want.Enum[0], written)
		case want.Minimum != nil && (number < *want.Minimum || number > *want.Maximum):
			return nil, problem(node, "%s must be from %.0f to %.0f, not %s", path, *want.Minimum, *want.Maximum, written)
		}
		return int(number), nil
	case "string":
		switch {
		case isNull || len(strings.TrimSpace(written)) < want.MinLength:
			return nil, problem(node, "%s must not be empty", path)
		case want.Enum != nil:
			return choice(node, want, path)
		case !regexp.MustCompile(want.Pattern).MatchString(written):
			return nil, problem(node, "%s must match %s, but is %q", path, want.Pattern, written)
		}
		return written, nil
	}
	if flag, ok := node.GetValue().(bool); ok {
		return flag, nil
	}
	return written, nil
}

func choice(node ast.ScalarNode, want *schema, path string) (any, error) {
	written := strings.ToLower(strings.TrimSpace(node.GetToken().Value))
	// Tools that speak YAML 1.1 save off as false.
	if written == "false" && slices.Contains(want.Enum, any("off")) {
		written = "off"
	}
	if slices.Contains(want.Enum, any(written)) {
		return written, nil
	}
	return nil, problem(node, "%s must be one of %v, not %q", path, want.Enum, node.GetToken().Value)
}
