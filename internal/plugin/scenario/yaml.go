package scenario

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

// ReadYAML gives parse the text of a file that a person wrote, unless the parser would choke on it.
// An error starts with the line and column, as those of parse must.
func ReadYAML[T any](source string, parse func(string) (T, error)) (value T, err error) {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
	if json.Valid([]byte(source)) {
		source = strings.ReplaceAll(source, "\t", " ") // JSON may be indented with tabs; YAML may not
	}
	if err := checkText(source); err != nil {
		return value, err
	}
	if value, err = parse(source); err != nil {
		err = explain(err, source)
	}
	return value, err
}

// Locate turns an error of the YAML library into one that starts with the line and column.
func Locate(err error) error {
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		position := syntax.GetToken().Position
		return fmt.Errorf("%d:%d: %s", position.Line, position.Column, syntax.GetMessage())
	}
	return fmt.Errorf("1:1: %w", err)
}

// The parser's time grows with the square of the nesting.
var deepNesting = regexp.MustCompile(`(?:[\[{]\s*|[-?] +){100}`)

func checkText(source string) error {
	const tooDeep = "%d:1: this is nested more than 100 deep"
	for number, line := range strings.Split(source, "\n") {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return fmt.Errorf("%d:1: this line is not UTF-8; save the file as UTF-8", number+1)
		}
		if deepNesting.MatchString(line) {
			return fmt.Errorf(tooDeep, number+1)
		}
	}
	// Brackets also nest over lines, and with keys between them.
	depth := 0
	for _, each := range lexer.Tokenize(source) {
		switch each.Type {
		case token.SequenceStartType, token.MappingStartType:
			if depth++; depth > 100 {
				return fmt.Errorf(tooDeep, each.Position.Line)
			}
		case token.SequenceEndType, token.MappingEndType:
			depth--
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
				return fmt.Errorf("%w (line %d %s)", err, number, lookalike.advice)
			}
		}
	}
	return err
}
