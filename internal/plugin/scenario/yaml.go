package scenario

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// ReadYAML gives parse the one document in a file that a person wrote, or nil if there is none.
// An error starts with the line and column, as those of parse must.
func ReadYAML[T any](source string, parse func(*yaml.Node) (T, error)) (value T, err error) {
	source = forParser(source)
	body, err := onlyDocument(source)
	if err == nil {
		value, err = parse(body)
	}
	if err != nil {
		err = explain(err, source)
	}
	return value, err
}

// The parser ends a bare word in brackets at a question mark, so it is shown this noncharacter.
const questionMark = "\uFDD0"

var (
	questionInWord = lazy.Regexp(`[^\s\[{,?]\?+`)
	jsonEscape     = lazy.Regexp(`(?i)\\[\\/]|\\ud[89ab]\w\w\\ud[c-f]\w\w`)
	newerVersion   = lazy.Regexp(`(?m)^%YAML 1\.2`)
)

// forParser respells what is right in JSON or YAML 1.2, and that the parser refuses.
func forParser(source string) string {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
	if json.Valid([]byte(source)) {
		return jsonEscape().ReplaceAllStringFunc(strings.ReplaceAll(source, "\t", " "), func(escape string) string {
			_ = json.Unmarshal([]byte(`"`+escape+`"`), &escape)
			return strings.ReplaceAll(escape, `\`, `\\`)
		})
	}
	source = newerVersion().ReplaceAllString(source, "%YAML 1.1")
	return questionInWord().ReplaceAllStringFunc(source, strings.NewReplacer("?", questionMark).Replace)
}

func onlyDocument(source string) (*yaml.Node, error) {
	for number, line := range strings.Split(source, "\n") {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return nil, say.Errorf("%d:1: this line is not UTF-8; save the file as UTF-8", number+1)
		}
	}
	bodies, err := documents(source)
	switch {
	case err != nil:
		return nil, locate(err, source)
	case len(bodies) > 1:
		return nil, problem(bodies[1], "a second YAML document starts here; the file can hold only one")
	case len(bodies) == 0:
		return nil, nil
	}
	return bodies[0], finish(bodies[0])
}

func documents(source string) (bodies []*yaml.Node, err error) {
	for decoder := yaml.NewDecoder(strings.NewReader(source)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return bodies, nil
		} else if err != nil {
			return nil, err
		}
		if body := document.Content[0]; !isNull(body) {
			bodies = append(bodies, body)
		}
	}
}

func isNull(node *yaml.Node) bool { return node.Tag == "!!null" }

var parsersPlace = lazy.Regexp(`^yaml: (line \d+: )?`)

// locate places a syntax error at the end of the shortest start of source that has it too. The
// parser's own place has no column, and is often only where the enclosing block starts.
func locate(fault error, source string) error {
	hasFault := func(start string) bool {
		_, err := documents(start)
		return err != nil && err.Error() == fault.Error()
	}
	lines := strings.SplitAfter(source, "\n")
	line := sort.Search(len(lines)-1, func(i int) bool { return hasFault(strings.Join(lines[:i+1], "")) })
	before, characters := strings.Join(lines[:line], ""), []rune(lines[line])
	column := sort.Search(len(characters)-1, func(i int) bool { return hasFault(before + string(characters[:i+1]) + "\n") })
	return say.Errorf("%d:%d: %s", line+1, column+1, parsersPlace().ReplaceAllString(fault.Error(), ""))
}

// finish puts the question marks back, and refuses a key that comes twice, which the parser lets pass.
func finish(node *yaml.Node) error {
	node.Value = strings.ReplaceAll(node.Value, questionMark, "?")
	lines := map[string]int{}
	for i, child := range node.Content {
		if err := finish(child); err != nil {
			return err
		}
		if node.Kind == yaml.MappingNode && i%2 == 0 && child.Kind == yaml.ScalarNode {
			if first, seen := lines[child.Value]; seen {
				return problem(child, "mapping key %.80q already defined on line %d", child.Value, first)
			}
			lines[child.Value] = child.Line
		}
	}
	return nil
}

// lookalikes are what an input method, a web page or a chat leaves in a file, and YAML reads as text.
var lookalikes = []struct{ pattern, advice string }{
	{"^\\s*(```|~~~)", "is a Markdown fence; remove it"},
	{`^ *\t`, "is indented with a tab; use spaces"},
	{`[\x{a0}\x{202f}]`, "has a no-break space; use a plain one"},
	{`\x{3000}`, "has a full-width space; use a plain one"},
	{`[\x{200b}\x{feff}]`, "has an invisible character; type it again"},
	{`^[^:]*：`, `has a full-width colon; use ": "`},
	{`[\[{].*，`, `has a full-width comma; use ", "`},
	{`[:\[{,-]\s*[“”‘’]`, "has curly quotes; use straight ones"},
	{`([:,-] +|\[)@`, "has a value that starts with @; put quotes around it"},
}

// explain adds the likely cause to an error. The parser may notice it a line early or late.
func explain(err error, source string) error {
	before, _, _ := strings.Cut(err.Error(), ":")
	at, _ := strconv.Atoi(before)
	lines := strings.Split(source, "\n")
	for _, number := range []int{at, at - 1, at + 1} {
		if number < 1 || number > len(lines) {
			continue
		}
		code, _, _ := strings.Cut(lines[number-1], "#")
		for _, lookalike := range lookalikes {
			if regexp.MustCompile(lookalike.pattern).MatchString(code) {
				return say.Errorf("%w (line %d %s)", err, number, lookalike.advice)
			}
		}
	}
	return err
}
