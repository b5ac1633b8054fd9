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
	"go.yaml.in/yaml/v3"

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
	places map[string]*yaml.Node
	values int
	text   int
}

func (r *reader) read(node *yaml.Node, want *schema, path string) (any, error) {
	if name, ok := strings.CutPrefix(want.Ref, "#/$defs/"); ok {
		want = rootSchema().Defs[name]
	}
	node, err := r.resolve(node, path)
	if err != nil {
		return nil, err
	}
	// The only choice in the schema is between one value and a list of them.
	if isList := node.Kind == yaml.SequenceNode; want.OneOf != nil {
		want = want.OneOf[slices.IndexFunc(want.OneOf, func(option *schema) bool { return isList == (option.Type == "array") })]
	}
	if len(want.Properties) > 0 || want.Type != nil {
		r.places[path] = node
	}
	switch {
	case node.Kind == yaml.MappingNode && (want.Type == nil || want.Type == "object"):
		return r.mapping(node, want, path)
	case node.Kind == yaml.SequenceNode && (want.Type == nil || want.Type == "array"):
		return r.sequence(node, want, path)
	case node.Kind == yaml.ScalarNode && want.Type != "object" && want.Type != "array":
		return scalar(node, want, path)
	}
	return nil, mismatch(node, want, path)
}

// resolve looks through an alias, and refuses a tag.
func (r *reader) resolve(node *yaml.Node, path string) (*yaml.Node, error) {
	const deepest = 1000
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	r.values++
	if r.text += len(node.Value); r.values > maxValues || r.text > maxText || len(path) > deepest {
		return nil, problem(node, "the scenario nests or expands past the limit of %d values", maxValues)
	}
	if node.Style&yaml.TaggedStyle != 0 && node.Tag != "!!str" {
		return nil, problem(node, "%s: a scenario can't hold the tag %s", path, node.Tag)
	}
	return node, nil
}

func mismatch(node *yaml.Node, want *schema, path string) error {
	words := map[string]string{
		"object": "keys with values", "array": "a list, such as [a, b]", "string": "text", "integer": "a whole number",
	}
	wanted, known := words[fmt.Sprint(want.Type)]
	if !known {
		wanted = "true, false or text"
	}
	found := strconv.Quote(node.Value)
	switch node.Kind {
	case yaml.MappingNode:
		found = words["object"]
	case yaml.SequenceNode:
		found = "a list"
	}
	if path == "" {
		path = "a scenario"
	}
	return problem(node, "%s must be %s, not %s", path, wanted, found)
}

func (r *reader) mapping(node *yaml.Node, want *schema, path string) (any, error) {
	fields := map[string]any{}
	for pair := range slices.Chunk(node.Content, 2) {
		keyNode, err := r.resolve(pair[0], path)
		if err != nil {
			return nil, err
		}
		key, value := keyNode.Value, pair[1]
		if keyNode.Kind != yaml.ScalarNode {
			return nil, problem(keyNode, "a key must be text; put quotes around a value that starts with a brace")
		}
		if keyNode.Tag == "!!merge" {
			partial := *want
			partial.Required = nil
			merged, err := r.read(value, &partial, path)
			if err != nil {
				return nil, err
			}
			inherited, ok := merged.(map[string]any)
			if !ok {
				return nil, problem(keyNode, "<< takes one alias of keys with values")
			}
			maps.Copy(inherited, fields)
			fields = inherited
			continue
		}
		child, known := want.Properties[key]
		if !known {
			if string(want.AdditionalProperties) == "false" {
				return nil, unknownKey(keyNode, want, path)
			}
			child = &schema{}
			_ = json.Unmarshal(want.AdditionalProperties, child)
		}
		// A known key with nothing after it is left out.
		if isNull(value) && (child.Type != nil || child.Ref != "" || child.OneOf != nil) {
			continue
		}
		if fields[key], err = r.read(value, child, strings.TrimPrefix(path+"."+key, ".")); err != nil {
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

func unknownKey(node *yaml.Node, want *schema, path string) error {
	key, known := node.Value, slices.Sorted(maps.Keys(want.Properties))
	guess, valid := nearest(key, known), strings.Join(known, ", ")
	if path == "" {
		return problem(node, "unknown key %.80q; the nearest valid key is %q (valid: %s)", key, guess, valid)
	}
	return problem(node, "unknown key %.80q in %s; the nearest valid key is %q (valid: %s)", key, path, guess, valid)
}

func nearest(word string, candidates []string) string {
	word = strings.ToLower(word[:min(len(word), 80)])
	return slices.MinFunc(candidates, func(a, b string) int {
		return levenshtein.ComputeDistance(word, strings.ToLower(a)) - levenshtein.ComputeDistance(word, strings.ToLower(b))
	})
}

func (r *reader) sequence(node *yaml.Node, want *schema, path string) (any, error) {
	if want.MaxItems > 0 && len(node.Content) > want.MaxItems {
		return nil, problem(node, "%s has %d items, over the limit of %d", path, len(node.Content), want.MaxItems)
	}
	if len(node.Content) < want.MinItems {
		return nil, problem(node, "%s must not be empty", path)
	}
	items, seen, each := []any{}, map[any]bool{}, want.Items
	if each == nil {
		each = &schema{}
	}
	for i, element := range node.Content {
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

func scalar(node *yaml.Node, want *schema, path string) (any, error) {
	written := node.Value
	// JSON has no dates, so one stays as it is written.
	var value any = written
	if node.Tag != "!!timestamp" {
		_ = node.Decode(&value)
	}
	switch want.Type {
	case nil:
		if number, ok := value.(float64); ok && (math.IsInf(number, 0) || math.IsNaN(number)) {
			return nil, problem(node, "%s: JSON has no %s", path, written)
		}
		return value, nil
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
		case isNull(node) || len(strings.TrimSpace(written)) < want.MinLength:
			return nil, problem(node, "%s must not be empty", path)
		case want.Enum != nil:
			return choice(node, want, path)
		case !regexp.MustCompile(want.Pattern).MatchString(written):
			return nil, problem(node, "%s must match %s, but is %q", path, want.Pattern, written)
		}
		return written, nil
	}
	if flag, ok := value.(bool); ok {
		return flag, nil
	}
	return written, nil
}

func choice(node *yaml.Node, want *schema, path string) (any, error) {
	written := strings.ToLower(strings.TrimSpace(node.Value))
	// Tools that speak YAML 1.1 save off as false.
	if written == "false" && slices.Contains(want.Enum, any("off")) {
		written = "off"
	}
	for _, option := range want.Enum {
		if strings.EqualFold(fmt.Sprint(option), written) {
			return option, nil
		}
	}
	return nil, problem(node, "%s must be one of %v, not %q", path, want.Enum, node.Value)
}
