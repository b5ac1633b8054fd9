package try

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/text"
)

const (
	scriptTag = "!!js"
	// maxNodes bounds what aliases can make of a small file.
	maxNodes = 500_000
)

// parseYAML returns a file's tree without comments and aliases, or nil for a file with no content.
// It refuses what the host's parsers refuse, so that writing the tree out again mends nothing.
func parseYAML(data []byte) (*yaml.Node, error) {
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("it is saved as UTF-16 or holds a null byte; the host reads only UTF-8")
	}
	// Node reads other encodings as UTF-8 too, which mostly spoils no more than a comment.
	decoder := yaml.NewDecoder(bytes.NewReader(bytes.ToValidUTF8(data, []byte("\uFFFD"))))
	var document, second yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, nil
	} else if err != nil {
		return nil, syntaxError(err, data)
	}
	if err := decoder.Decode(&second); err == nil {
		return nil, fmt.Errorf("line %d: a second document starts here", second.Line)
	} else if !errors.Is(err, io.EOF) {
		return nil, syntaxError(err, data)
	}
	budget := maxNodes
	root, err := flatten(document.Content[0], &budget, nil)
	if err != nil || root.Tag == "!!null" || root.Kind == yaml.ScalarNode && root.Value == "" {
		return nil, err
	}
	return root, nil
}

// quotedName matches the one thing that the parser's errors repeat from a file.
var quotedName = regexp.MustCompile(`anchor '.*'`)

const plainSpace = "has a tab or an unusual space where YAML needs a plain one"

// unseen matches what spoils a file and looks like a space.
var unseen = regexp.MustCompile(`(?m)^ *\t+\S|(^ *-?|:)[\x{a0}\x{3000}]`)

func syntaxError(err error, data []byte) error {
	words := quotedName.ReplaceAllString(strings.TrimPrefix(err.Error(), "yaml: "), "anchor")
	if at := unseen.FindIndex(data); at != nil {
		return fmt.Errorf("%s; line %d %s", words, 1+bytes.Count(data[:at[0]], []byte("\n")), plainSpace)
	}
	return errors.New(words)
}

// flatten puts each alias's target in its place. The two stay one node, so a secret that is
// replaced under one name is gone under the other too.
func flatten(node *yaml.Node, budget *int, above []*yaml.Node) (_ *yaml.Node, err error) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if *budget--; *budget < 0 || slices.Contains(above, node) {
		return nil, fmt.Errorf("line %d: its aliases expand to more than %d values", node.Line, maxNodes)
	}
	node.Anchor, node.HeadComment, node.LineComment, node.FootComment = "", "", "", ""
	if node.Style&yaml.TaggedStyle == 0 {
		node.Tag = "" // the host decides what a plain scalar is
	}
	keys := map[string]bool{}
	for i, child := range node.Content {
		if node.Content[i], err = flatten(child, budget, append(above, node)); err != nil {
			return nil, err
		}
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			if keys[child.Value] {
				return nil, fmt.Errorf("line %d: a key is there twice", child.Line)
			}
			keys[child.Value] = true
		}
	}
	// In flow style the encoder would quote some plain scalars, and so change their type.
	node.Style &^= yaml.FlowStyle
	return node, nil
}

func encodeYAML(node *yaml.Node) string {
	data, _ := yaml.Marshal(node)
	return string(data)
}

func pairs(mapping *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		for i := 0; mapping != nil && mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
			if !yield(mapping.Content[i], mapping.Content[i+1]) {
				return
			}
		}
	}
}

func field(mapping *yaml.Node, name string) *yaml.Node {
	for key, value := range pairs(mapping) {
		if key.Value == name {
			return value
		}
	}
	return nil
}

func fieldText(mapping *yaml.Node, name string) string {
	if value := field(mapping, name); value != nil {
		return value.Value
	}
	return ""
}

func scalar(value string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: value}
}

// withField returns a copy of a mapping, which may be nil, with one field set.
func withField(mapping *yaml.Node, name string, value *yaml.Node) *yaml.Node {
	changed := &yaml.Node{Kind: yaml.MappingNode}
	for key, old := range pairs(mapping) {
		if key.Value != name {
			changed.Content = append(changed.Content, key, old)
		}
	}
	changed.Content = append(changed.Content, scalar(name), value)
	return changed
}

// setValue changes a scalar and keeps its type.
func setValue(node *yaml.Node, value string) {
	if value == node.Value {
		return
	}
	if node.Value = value; node.Style&^yaml.TaggedStyle != 0 || !number.MatchString(value) {
		node.Style = node.Style&yaml.TaggedStyle | yaml.DoubleQuotedStyle
	}
}

func eachScalar(node *yaml.Node, visit func(*yaml.Node)) {
	if node == nil {
		return
	}
	if node.Kind == yaml.ScalarNode {
		visit(node)
	}
	for _, child := range node.Content {
		eachScalar(child, visit)
	}
}

// insertedRows lists the rows that a patch entry inserts, with the members of groups.
func insertedRows(entry *yaml.Node) (rows []*yaml.Node) {
	var add func(list *yaml.Node)
	add = func(list *yaml.Node) {
		if list == nil || list.Kind != yaml.SequenceNode {
			return
		}
		for _, row := range list.Content {
			if rows = append(rows, row); fieldText(row, "group") == "true" {
				add(field(row, "config"))
			}
		}
	}
	add(field(entry, "insert"))
	return rows
}

// maskable matches a word, unless YAML's syntax depends on it as an escape, a tag or a directive.
var maskable = regexp.MustCompile(`\\.|!!js\b|^%YAML .*|[\pL\pN]+`)

// mask replaces every word of a file that can't be parsed, since its secrets can't be told from the
// rest. The damage stays where it was, for the host to judge.
func mask(data []byte) string {
	decoded, _ := text.Decode(data)
	masks := map[string]string{}
	masked := maskable.ReplaceAllStringFunc(string(bytes.ToValidUTF8(decoded, []byte("?"))), func(word string) string {
		if strings.ContainsAny(word[:1], `\!%`) {
			return word
		}
		if masks[word] == "" {
			masks[word] = randomText(letters, len([]rune(word)))
		}
		return masks[word]
	})
	if bytes.IndexByte(data, 0) >= 0 {
		return "\x00" + masked
	}
	return masked
}
