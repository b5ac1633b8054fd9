// Package yamlnode reads and edits YAML as a tree, so that tags such as !!js and the types of scalars stay as written.
package yamlnode

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

const (
	// ScriptTag marks an expression that the host evaluates.
	ScriptTag = "!!js"
	// maxNodes bounds what aliases can make of a small file.
	maxNodes = 500_000
)

// Parse returns a file's tree without comments and aliases, or nil for a file with no content.
// It refuses what the host's parsers refuse, so that writing the tree out again fixes nothing.
func Parse(data []byte) (*yaml.Node, error) {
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
		return nil, say.Errorf("line %d: a second document starts here", second.Line)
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
var quotedName = lazy.Regexp(`anchor '.*'`)

// PlainSpace ends the message for a fault that an editor does not show.
const PlainSpace = "has a tab or an unusual space where YAML needs a plain one"

// unseen matches what spoils a file and looks like a space.
var unseen = lazy.Regexp(`(?m)^ *\t+\S|(^ *-?|:)[\x{a0}\x{3000}]`)

func syntaxError(err error, data []byte) error {
	words := quotedName().ReplaceAllString(strings.TrimPrefix(err.Error(), "yaml: "), "anchor")
	if at := unseen().FindIndex(data); at != nil {
		return say.Errorf("%s; line %d %s", words, 1+bytes.Count(data[:at[0]], []byte("\n")), PlainSpace)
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
		return nil, say.Errorf("line %d: its aliases expand to more than %d values", node.Line, maxNodes)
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
				return nil, say.Errorf("line %d: a key is there twice", child.Line)
			}
			keys[child.Value] = true
		}
	}
	// In flow style the encoder would quote some plain scalars, and so change their type.
	node.Style &^= yaml.FlowStyle
	return node, nil
}

// Encode writes a tree out.
func Encode(node *yaml.Node) string {
	data, _ := yaml.Marshal(node)
	return string(data)
}

// Pairs lists the fields of a mapping, and nothing for any other node or nil.
func Pairs(mapping *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		for i := 0; mapping != nil && mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
			if !yield(mapping.Content[i], mapping.Content[i+1]) {
				return
			}
		}
	}
}

// Field returns the value of a field, or nil.
func Field(mapping *yaml.Node, name string) *yaml.Node {
	for key, value := range Pairs(mapping) {
		if key.Value == name {
			return value
		}
	}
	return nil
}

// Text returns the text of a field, or "".
func Text(mapping *yaml.Node, name string) string {
	if value := Field(mapping, name); value != nil {
		return value.Value
	}
	return ""
}

// Scalar makes a string.
func Scalar(value string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: value}
}

// With returns a copy of a mapping, which may be nil, with one field set.
func With(mapping *yaml.Node, name string, value *yaml.Node) *yaml.Node {
	changed := &yaml.Node{Kind: yaml.MappingNode}
	for key, old := range Pairs(mapping) {
		if key.Value != name {
			changed.Content = append(changed.Content, key, old)
		}
	}
	changed.Content = append(changed.Content, Scalar(name), value)
	return changed
}

// Set changes a scalar and keeps its type.
func Set(node *yaml.Node, value string) {
	if value == node.Value {
		return
	}
	if node.Value = value; node.Style&^yaml.TaggedStyle != 0 || strings.Trim(value, "0123456789") != "" || value == "" {
		node.Style = node.Style&yaml.TaggedStyle | yaml.DoubleQuotedStyle
	}
}

// EachScalar visits the keys and values of a tree.
func EachScalar(node *yaml.Node, visit func(*yaml.Node)) {
	if node == nil {
		return
	}
	if node.Kind == yaml.ScalarNode {
		visit(node)
	}
	for _, child := range node.Content {
		EachScalar(child, visit)
	}
}
