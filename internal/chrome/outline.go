package chrome

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"

	"github.com/dsh-cordon/cordon/internal/base/text"
)

const maxOutlineLines = 400

// Outline returns the page, or the element of a selector that isn't empty, as a screen reader has
// it: one indented line for each role, with its name, its state and a ref to use as a selector.
func (p *Page) Outline(ctx context.Context, source string) ([]string, error) {
	var top cdp.BackendNodeID
	if source != "" {
		s, err := parseSelector(source)
		if err != nil {
			return nil, err
		}
		target, err := p.one(ctx, s)
		if err == nil {
			top, err = p.nodeOf(ctx, target)
		}
		if err != nil {
			return nil, err
		}
	}
	document, err := p.documentMark(ctx)
	if err != nil {
		return nil, err
	}
	tree, err := call(ctx, p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	if err != nil || len(tree.Nodes) == 0 {
		return nil, err
	}
	o := outline{document: document, nodes: map[accessibility.NodeID]*accessibility.Node{}, lines: []string{}}
	for _, node := range tree.Nodes {
		o.nodes[node.NodeID] = node
	}
	if top == 0 {
		o.add(tree.Nodes[0], 0, "")
	} else if err := p.outlineBelow(ctx, &o, tree.Nodes, top); err != nil {
		return nil, err
	}
	if more := len(o.lines) - maxOutlineLines; more > 0 {
		o.lines = append(o.lines[:maxOutlineLines], fmt.Sprintf("… %d more lines: narrow it with a selector", more))
	}
	return o.lines, nil
}

// outlineBelow also serves a plain wrapper, which has no place in the accessibility tree.
func (p *Page) outlineBelow(ctx context.Context, o *outline, nodes []*accessibility.Node, top cdp.BackendNodeID) error {
	inside, err := p.descendants(ctx, top)
	for _, node := range nodes {
		if parent := o.nodes[node.ParentID]; inside[node.BackendDOMNodeID] && (parent == nil || !inside[parent.BackendDOMNodeID]) {
			o.add(node, 0, "")
		}
	}
	return err
}

type outline struct {
	document string
	nodes    map[accessibility.NodeID]*accessibility.Node
	lines    []string
}

// add leaves out wrappers, and text that only repeats the name or value around it.
func (o *outline) add(node *accessibility.Node, depth int, said string) {
	role, name, value := valueOf(node.Role), text.Line(valueOf(node.Name)), text.Line(valueOf(node.Value))
	indent, states := strings.Repeat("  ", depth), statesOf(node)
	switch {
	case node.Ignored:
	case role == "StaticText":
		if name != "" && !strings.Contains(said, name) {
			o.lines = append(o.lines, indent+"text "+quote(name))
		}
		return
	case slices.Contains([]string{"RootWebArea", "LineBreak", "ListMarker", "MenuListPopup", "LabelText"}, role):
	case name == "" && value == "" &&
		slices.Contains([]string{"generic", "none", "paragraph", "image", "strong", "emphasis", "code"}, role):
	default:
		line := []string{indent + role}
		if name != "" {
			line = append(line, quote(name))
		}
		if value != "" {
			line = append(line, "value="+quote(value))
		}
		if line = append(line, states...); node.BackendDOMNodeID != 0 {
			line = append(line, fmt.Sprintf("ref=%s.%d", o.document, node.BackendDOMNodeID))
		}
		o.lines, depth, said = append(o.lines, strings.Join(line, " ")), depth+1, name+" "+value
	}
	for _, id := range node.ChildIDs {
		if child := o.nodes[id]; child != nil {
			o.add(child, depth, said)
		}
	}
}

func statesOf(node *accessibility.Node) (states []string) {
	for _, property := range node.Properties {
		switch name, value := string(property.Name), valueOf(property.Value); name {
		case "disabled", "focused", "required", "readonly", "modal", "selected", "invalid":
			if value == "true" {
				states = append(states, name)
			}
		case "checked", "pressed", "expanded", "level":
			states = append(states, name+"="+value)
		}
	}
	return states
}

func quote(s string) string { return fmt.Sprintf("%q", text.Clip(text.HideTokens(s), 200)) }

func valueOf(value *accessibility.Value) (s string) {
	if value != nil && json.Unmarshal(value.Value, &s) != nil {
		return string(value.Value)
	}
	return s
}
