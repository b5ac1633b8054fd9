package shell

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// psScanner reads PowerShell's tokens. What a character means depends on whether a command or an
// expression is being read, so the parser asks for each token by kind.
type psScanner struct {
	code  string
	pos   int
	depth int
}

// PowerShell takes typographic quotes and dashes for the plain ones.
var psPlainText = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "‚", "'", "‛", "'",
	" –", " -", " —", " -", " ―", " -", "\u00a0", " ", "\r\n", "\n", "\r", "\n", "\ufeff", "")

func parsePowerShell(code string) (tree *psNode, err error) {
	s := &psScanner{code: psPlainText.Replace(code)}
	err = new(machine).attempt(func() {
		if tree = s.statements(); s.pos < len(s.code) {
			s.fail("unexpected " + s.here())
		}
	})
	return tree, err
}

func (s *psScanner) fail(message string) {
	before := s.code[:s.pos]
	line, column := strings.Count(before, "\n")+1, len(before)-strings.LastIndexByte(before, '\n')
	panic(stop{fmt.Errorf("%d:%d: %w", line, column, errors.New(message))})
}

func (s *psScanner) here() string {
	if char, size := utf8.DecodeRuneInString(s.code[s.pos:]); size > 0 {
		return fmt.Sprintf("%q", char)
	}
	return "end of command"
}

func (s *psScanner) nest() (leave func()) {
	if s.depth++; s.depth > 300 {
		panic(stop{ErrTooIntricate})
	}
	return func() { s.depth-- }
}

// peek returns the byte at an offset from the position, or 0.
func (s *psScanner) peek(offset int) byte {
	if s.pos+offset < len(s.code) {
		return s.code[s.pos+offset]
	}
	return 0
}

func (s *psScanner) sees(token string) bool { return strings.HasPrefix(s.code[s.pos:], token) }

func (s *psScanner) seesAny(characters string) bool {
	return s.pos < len(s.code) && strings.IndexByte(characters, s.code[s.pos]) >= 0
}

func (s *psScanner) accept(token string) bool {
	found := s.sees(token)
	if found {
		s.pos += len(token)
	}
	return found
}

func (s *psScanner) expect(token string) {
	if s.skipLines(); !s.accept(token) {
		s.fail("expected " + token + " but found " + s.here())
	}
}

// through consumes text up to and including end, and returns the text before it.
func (s *psScanner) through(end, what string) string {
	body, _, found := strings.Cut(s.code[s.pos:], end)
	if !found {
		s.fail("unclosed " + what)
	}
	s.pos += len(body) + len(end)
	return body
}

func (s *psScanner) while(test func(rune) bool) string {
	rest := s.code[s.pos:]
	token := rest[:len(rest)-len(strings.TrimLeftFunc(rest, test))]
	s.pos += len(token)
	return token
}

// skipSpace passes blanks, comments and line continuations, but not the end of a line.
func (s *psScanner) skipSpace() {
	for {
		switch {
		case s.seesAny(" \t\f\v"):
			s.pos++
		case s.accept("`\n"):
		case s.accept("<#"):
			s.through("#>", "comment")
		case s.sees("#"):
			s.while(func(char rune) bool { return char != '\n' })
		default:
			return
		}
	}
}

func (s *psScanner) skipLines() {
	for s.skipSpace(); s.accept("\n"); {
		s.skipSpace()
	}
}

func isNameChar(char rune) bool {
	return char == '_' || unicode.IsLetter(char) || unicode.IsDigit(char)
}

func isLetter(char byte) bool { return char|0x20 >= 'a' && char|0x20 <= 'z' }

func isDigit(char byte) bool { return char >= '0' && char <= '9' }

// keyword consumes a word of the space-separated list, in any case, and returns it in lower case.
func (s *psScanner) keyword(list string) string {
	start := s.pos
	word := strings.ToLower(s.while(unicode.IsLetter))
	if Listed(list, word) && (s.pos == len(s.code) || s.seesAny(" \t\n;({}[)")) {
		return word
	}
	s.pos = start
	return ""
}

// nextKeyword is keyword, on this line or a later one.
func (s *psScanner) nextKeyword(list string) string {
	start := s.pos
	s.skipLines()
	word := s.keyword(list)
	if word == "" {
		s.pos = start
	}
	return word
}

// variable reads what follows a $. It returns nil if the $ is only a character.
func (s *psScanner) variable() *psNode {
	switch {
	case s.accept("$("):
		return s.closed(psSubexpression, ")")
	case s.accept("${"):
		return &psNode{kind: psVariable, text: s.through("}", "variable name")}
	case s.accept("$?"), s.accept("$$"), s.accept("$^"):
		return &psNode{kind: psVariable, text: s.code[s.pos-1 : s.pos]}
	}
	start := s.pos
	s.pos++
	if s.while(isNameChar) == "" {
		s.pos = start
		return nil
	}
	if next, _ := utf8.DecodeRuneInString(s.code[min(s.pos+1, len(s.code)):]); s.sees(":") && isNameChar(next) {
		s.pos++
		s.while(isNameChar)
	}
	return &psNode{kind: psVariable, text: s.code[start+1 : s.pos]}
}

// quoted reads a string of any of the four kinds, or returns nil.
func (s *psScanner) quoted() *psNode {
	switch {
	case s.sees("@'"), s.sees(`@"`):
		quote := s.code[s.pos+1 : s.pos+2]
		s.pos += 2
		if s.while(func(char rune) bool { return char == ' ' || char == '\t' }); !s.sees("\n") {
			s.fail("a here-string must start on the next line")
		}
		body := strings.TrimPrefix(s.through("\n"+quote+"@", "here-string"), "\n")
		if quote == "'" {
			return &psNode{kind: psLiteral, text: body}
		}
		return (&psScanner{code: body, depth: s.depth}).expandable(func(inner *psScanner) bool { return inner.pos == len(body) }, false)
	case s.accept("'"):
		var body strings.Builder
		for body.WriteString(s.through("'", "string")); s.accept("'"); {
			body.WriteString("'" + s.through("'", "string"))
		}
		return &psNode{kind: psLiteral, text: body.String()}
	case s.accept(`"`):
		node := s.expandable(func(s *psScanner) bool { return s.sees(`"`) && !s.sees(`""`) }, false)
		s.pos++
		return node
	}
	return nil
}

// bareWord reads an unquoted argument, which may hold variables and quoted parts.
func (s *psScanner) bareWord() *psNode {
	node := s.expandable(func(s *psScanner) bool {
		return s.pos == len(s.code) || s.seesAny(" \t\f\v\n;|&(){},") || s.sees("`\n")
	}, true)
	node.bare = true
	return node
}

// expandable reads text with variables and escapes in it, until done.
func (s *psScanner) expandable(done func(*psScanner) bool, bare bool) *psNode {
	defer s.nest()()
	node := &psNode{kind: psInterpolation}
	var plain strings.Builder
	add := func(part *psNode) {
		node.kids = append(node.kids, &psNode{kind: psLiteral, text: plain.String()}, part)
		plain.Reset()
	}
	for !done(s) {
		switch char := s.peek(0); {
		case s.pos >= len(s.code):
			s.fail("unclosed string")
		case char == '`' && s.pos+1 < len(s.code):
			escaped := s.peek(1)
			if index := strings.IndexByte("0abefnrtv", escaped); index >= 0 {
				escaped = "\x00\a\b\x1b\f\n\r\t\v"[index]
			}
			plain.WriteByte(escaped)
			s.pos += 2
		case bare && (char == '"' || char == '\''):
			add(s.quoted())
		case s.accept(`""`):
			plain.WriteByte('"')
		default:
			if char == '$' {
				if variable := s.variable(); variable != nil {
					add(variable)
					continue
				}
			}
			plain.WriteByte(char)
			s.pos++
		}
	}
	if len(node.kids) == 0 {
		return &psNode{kind: psLiteral, text: plain.String()}
	}
	add(&psNode{kind: psLiteral})
	return node
}

// typeName reads [Name] or [Attribute(…)], brackets and all, and returns what is inside.
func (s *psScanner) typeName() string {
	start, open := s.pos, 0
	for {
		switch {
		case s.pos >= len(s.code):
			s.fail("unclosed [")
		case s.quoted() != nil:
			continue
		case s.sees("["):
			open++
		case s.sees("]"):
			open--
		}
		if s.pos++; open == 0 {
			return strings.TrimPrefix(strings.ToLower(s.code[start+1:s.pos-1]), "system.")
		}
	}
}

// redirection reads >, >>, 2>, *>> or 2>&1, or returns nil. One with no target has no kids.
func (s *psScanner) redirection() *psNode {
	start := s.pos
	if s.seesAny("123456*") && s.peek(1) == '>' {
		s.pos++
	}
	if !s.accept(">") {
		return nil
	}
	if s.sees("&") && isDigit(s.peek(1)) {
		s.pos += 2
		return &psNode{kind: psRedirection}
	}
	s.accept(">")
	operator := s.code[start:s.pos]
	s.skipSpace()
	return &psNode{kind: psRedirection, text: operator, kids: []*psNode{s.argument()}}
}
