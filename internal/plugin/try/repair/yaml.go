package repair

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
)

const (
	// offMark starts each line that a fix has switched off.
	offMark   = "# cordon-off: "
	bom       = "\ufeff"
	emptyList = "[]"
)

// page is a text file by lines, each with its own end.
type page struct {
	bom, newline string
	lines        []string
}

var lineEnd = lazy.Regexp(`\r\n|\n|\r`)

func readPage(data []byte) page {
	p, rest := page{newline: "\n"}, string(data)
	if after, found := strings.CutPrefix(rest, bom); found {
		p.bom, rest = bom, after
	}
	start := 0
	for i, end := range lineEnd().FindAllStringIndex(rest, -1) {
		if p.lines, start = append(p.lines, rest[start:end[1]]), end[1]; i == 0 {
			p.newline = rest[end[0]:end[1]]
		}
	}
	if start < len(rest) {
		p.lines = append(p.lines, rest[start:])
	}
	return p
}

func bare(line string) string { return strings.TrimRight(line, "\r\n") }

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isContent(line string) bool {
	words := strings.Trim(line, " \t\r\n")
	return words != "" && words[0] != '#'
}

func isItem(line string) bool {
	words := strings.TrimLeft(bare(line), " ")
	return words == "-" || strings.HasPrefix(words, "- ") || strings.HasPrefix(words, "-\t")
}

// Span is some lines of a file. They count from 1.
type Span struct{ First, Last int }

// with returns the file with some lines switched off, and a tail added.
func (p page) with(off []Span, tail string) []byte {
	out := []byte(p.bom)
	for i, line := range p.lines {
		if slices.ContainsFunc(off, func(s Span) bool { return s.First <= i+1 && i+1 <= s.Last }) {
			out = append(out, offMark...)
		}
		if out = append(out, line...); tail != "" && line == bare(line) {
			out = append(out, p.newline...)
		}
	}
	return append(out, strings.ReplaceAll(tail, "\n", p.newline)...)
}

// until is the span from a line to the last one with content before the line that ends it.
func (p page) until(first int, ends func(line string) bool) Span {
	span := Span{first, first}
	for next := first + 1; next <= len(p.lines); next++ {
		if line := p.lines[next-1]; isContent(line) {
			if ends(line) {
				break
			}
			span.Last = next
		}
	}
	return span
}

// spanOf finds the lines of an item of a list, or of a key with its value, as block style has them.
func (p page) spanOf(node *yaml.Node, item bool) Span {
	first := min(node.Line, len(p.lines))
	for item && first > 1 && !isItem(p.lines[first-1]) {
		first--
	}
	depth := indent(p.lines[first-1])
	return p.until(first, func(line string) bool {
		return indent(line) < depth || indent(line) == depth && (item || !isItem(line))
	})
}

// Place is a part of a file: an entry of a patch or a section of the settings, or one of the rows that an entry inserts.
type Place struct{ Index, Row int }

// Whole is the Row of a place that is all of its entry or section.
const Whole = -1

// SwitchOff turns parts of a patch or settings file into comments. All other bytes stay.
func SwitchOff(data []byte, places []Place) ([]byte, error) {
	root, err := yamlnode.Parse(data)
	if err != nil {
		return nil, err
	}
	p := readPage(data)
	rest, spans := p.without(root, places)
	wanted, tail := yamlnode.Encode(rest), ""
	if len(rest.Content) == 0 && root.Kind == yaml.SequenceNode {
		tail = emptyList + "\n"
	} else if len(rest.Content) == 0 {
		wanted = ""
	}
	// In flow style, or with anchors, a part has no lines of its own. Then all goes off, and the rest is written anew.
	for _, edited := range [][]byte{p.with(spans, tail), p.with([]Span{{1, len(p.lines)}}, wanted)} {
		if got, err := yamlnode.Parse(edited); err == nil && (got == nil && wanted == "" || got != nil && yamlnode.Encode(got) == wanted) {
			return edited, nil
		}
	}
	return page{bom: p.bom, newline: p.newline}.with(nil, wanted), nil
}

// without returns the tree that is left, and the lines that the places seem to have.
func (p page) without(root *yaml.Node, places []Place) (rest *yaml.Node, spans []Span) {
	rest = &yaml.Node{Kind: root.Kind}
	if root.Kind == yaml.MappingNode {
		for i := 0; i < len(root.Content); i += 2 {
			if slices.Contains(places, Place{i / 2, Whole}) {
				spans = append(spans, p.spanOf(root.Content[i], false))
			} else {
				rest.Content = append(rest.Content, root.Content[i:i+2]...)
			}
		}
		return rest, spans
	}
	for i, node := range root.Content {
		whole, entry := slices.Contains(places, Place{i, Whole}), *node
		if rows := yamlnode.Field(node, "insert"); rows != nil && rows.Kind == yaml.SequenceNode && len(rows.Content) > 0 {
			left := &yaml.Node{Kind: yaml.SequenceNode}
			for j, row := range rows.Content {
				if slices.Contains(places, Place{i, j}) {
					spans = append(spans, p.spanOf(row, true))
				} else {
					left.Content = append(left.Content, row)
				}
			}
			entry.Content = slices.Clone(node.Content)
			entry.Content[slices.Index(node.Content, rows)], whole = left, whole || len(left.Content) == 0
		}
		if whole {
			spans = append(spans, p.spanOf(node, true))
		} else {
			rest.Content = append(rest.Content, &entry)
		}
	}
	return rest, spans
}

var (
	unprintable = lazy.Regexp(`[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x{9f}\x{2028}\x{2029}]`)
	// ownBlock matches the lines that belong to no entry. The host's template leaves the first, and users add below it.
	ownBlock = lazy.Regexp(`^\s*(\[\s*\]|\{\s*\}|---|\.\.\.)\s*(#.*)?$`)
)

// Salvage makes a patch or settings file readable, and keeps each entry or section that is. It returns the lines that
// it has switched off. A file in UTF-16 becomes UTF-8.
func Salvage(data []byte, isPatch bool) ([]byte, []Span) {
	if decoded, err := text.Decode(data); err == nil && !bytes.HasPrefix(data, []byte(bom)) {
		data = decoded
	}
	kind, empty := yaml.MappingNode, ""
	if isPatch {
		kind, empty = yaml.SequenceNode, emptyList+"\n"
	}
	holdsParts := func(data []byte) bool {
		root, err := yamlnode.Parse(data)
		return err == nil && root != nil && root.Kind == kind
	}
	if holdsParts(data) {
		return data, nil
	}
	p := readPage(unprintable().ReplaceAll(data, []byte("?")))
	blocks := p.blocks(isPatch)
	off := slices.Clone(blocks)
	for _, block := range blocks {
		fewer := slices.DeleteFunc(slices.Clone(off), func(s Span) bool { return s == block })
		if !ownBlock().MatchString(bare(p.lines[block.First-1])) && holdsParts(p.with(fewer, "")) {
			off = fewer
		}
	}
	if len(off) < len(blocks) {
		return p.with(off, ""), off
	}
	if _, err := yamlnode.Parse(p.with(off, "")); err != nil {
		off = []Span{{1, len(p.lines)}} // even what looks blank
	}
	return p.with(off, empty), off
}

// blocks splits a file that can't be parsed where an entry or a section seems to start.
func (p page) blocks(isPatch bool) (blocks []Span) {
	depth := math.MaxInt
	for _, line := range p.lines {
		if isContent(line) {
			depth = min(depth, indent(line))
		}
	}
	starts := func(line string) bool {
		atMargin := len(line)-len(strings.TrimLeftFunc(line, unicode.IsSpace)) == depth
		return atMargin && (ownBlock().MatchString(bare(line)) || isItem(line) == isPatch)
	}
	for next := 1; next <= len(p.lines); next++ {
		if isContent(p.lines[next-1]) {
			blocks = append(blocks, p.until(next, starts))
			next = blocks[len(blocks)-1].Last
		}
	}
	return blocks
}

// uncomment switches a change's lines on again in a file that has changed since. It returns nil if they are no longer there.
func uncomment(change Change, now []byte) []byte {
	before, after, p := readPage(change.Before), readPage(change.After), readPage(now)
	if len(after.lines) < len(before.lines) {
		return nil
	}
	find := func(lines []string) int {
		for at := 0; at+len(lines) <= len(p.lines); at++ {
			if slices.EqualFunc(p.lines[at:at+len(lines)], lines, func(a, b string) bool { return bare(a) == bare(b) }) {
				return at
			}
		}
		return -1
	}
	same := func(i int) bool { return bare(before.lines[i]) == bare(after.lines[i]) }
	tail, changed := after.lines[len(before.lines):], false
	tailAt := find(tail)
	if tailAt >= 0 {
		p.lines = slices.Delete(p.lines, tailAt, tailAt+len(tail))
	}
	for first := 0; first < len(before.lines); first++ {
		end := first
		for ; end < len(before.lines) && !same(end); end++ {
			if bare(after.lines[end]) != offMark+bare(before.lines[end]) {
				return nil
			}
		}
		if end == first {
			continue
		}
		if at := find(after.lines[first:end]); at >= 0 {
			for i := at; i < at+end-first; i++ {
				p.lines[i], changed = strings.TrimPrefix(p.lines[i], offMark), true
			}
		} else if find(before.lines[first:end]) < 0 {
			return nil
		}
		first = end
	}
	merged := p.with(nil, "")
	_, wasDamaged := yamlnode.Parse(change.Before)
	_, isDamaged := yamlnode.Parse(merged)
	editedTail := changed && tailAt < 0 && bare(tail[0]) != emptyList
	if editedTail || isDamaged != nil && wasDamaged == nil || before.bom != after.bom {
		return nil
	}
	return merged
}
