package pwsh

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner reads PowerShell's tokens. What a character means depends on whether a command or an
// expression is being read, so the parser asks for each token by kind.
type scanner struct {
	code  string
	pos   int
	depth int
}

// PowerShell takes typographic quotes and dashes for the plain ones.
var plainText = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "‚", "'", "‛", "'",
	" –", " -", " —", " -", " ―", " -", "\u00a0", " ", "\r\n", "\n", "\r", "\n", "\ufeff", "")

// fault unwinds the parser.
type fault struct{ error }

// Parse reads a command or a script. An error starts with the line and column.
func Parse(code string) (*Node, error) {
	tree := New(Statements, "")
	return tree, Each(code, func(statement *Node) { tree.Kids = append(tree.Kids, statement) })
}

// Each gives visit the statements that Parse would, each as soon as it is read.
func Each(code string, visit func(*Node)) (err error) {
	defer func() {
		recovered := recover()
		if own, ok := recovered.(fault); ok {
			err = own.error
		} else if recovered != nil {
			panic(recovered)
		}
	}()
	s := &scanner{code: plainText.Replace(code)}
	if s.eachStatement(visit); s.pos < len(s.code) {
		s.fail("unexpected " + s.here())
	}
	return nil
}

func (s *scanner) fail(message string) {
	before := s.code[:s.pos]
	line, column := strings.Count(before, "\n")+1, len(before)-strings.LastIndexByte(before, '\n')
	panic(fault{fmt.Errorf("%d:%d: %s", line, column, message)})
}

func (s *scanner) here() string {
	if char, size := utf8.DecodeRuneInString(s.code[s.pos:]); size > 0 {
		return fmt.Sprintf("%q", char)
	}
	return "end of command"
}

func (s *scanner) nest() (leave func()) {
	if s.depth++; s.depth > 300 {
		s.fail("it nests too deep to be followed")
	}
	return func() { s.depth-- }
}

// peek returns the byte at an offset from the position, or 0.
func (s *scanner) peek(offset int) byte {
	if s.pos+offset < len(s.code) {
		return s.code[s.pos+offset]
	}
	return 0
}

func (s *scanner) sees(token string) bool { return strings.HasPrefix(s.code[s.pos:], token) }

func (s *scanner) seesAny(characters string) bool {
	return s.pos < len(s.code) && strings.IndexByte(characters, s.code[s.pos]) >= 0
}

func (s *scanner) accept(token string) bool {
	found := s.sees(token)
	if found {
		s.pos += len(token)
	}
	return found
}

func (s *scanner) expect(token string) {
	if s.skipLines(); !s.accept(token) {
		s.fail("expected " + token + " but found " + s.here())
	}
}

// through consumes text up to and including end, and returns the text before it.
func (s *scanner) through(end, what string) string {
	body, _, found := strings.Cut(s.code[s.pos:], end)
	if !found {
		s.fail("unclosed " + what)
	}
	s.pos += len(body) + len(end)
	return body
}

func (s *scanner) while(test func(rune) bool) string {
	rest := s.code[s.pos:]
	token := rest[:len(rest)-len(strings.TrimLeftFunc(rest, test))]
	s.pos += len(token)
	return token
}

// skipSpace passes blanks, comments and line continuations, but not the end of a line.
func (s *scanner) skipSpace() {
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

func (s *scanner) skipLines() {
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
func (s *scanner) keyword(list string) string {
	start := s.pos
	word := strings.ToLower(s.while(unicode.IsLetter))
	for listed := range strings.FieldsSeq(list) {
		if listed == word && (s.pos == len(s.code) || s.seesAny(" \t\n;({}[)")) {
			return word
		}
	}
	s.pos = start
	return ""
}

// nextKeyword is keyword, on this line or a later one.
func (s *scanner) nextKeyword(list string) string {
	start := s.pos
	s.skipLines()
	word := s.keyword(list)
	if word == "" {
		s.pos = start
	}
	return word
}

// variable reads what follows a $. It returns nil if the $ is only a character.
func (s *scanner) variable() *Node {
	switch {
	case s.accept("$("):
		return s.closed(Subexpression, ")")
	case s.accept("${"):
		return &Node{Kind: Variable, Text: s.through("}", "variable name")}
	case s.accept("$?"), s.accept("$$"), s.accept("$^"):
		return &Node{Kind: Variable, Text: s.code[s.pos-1 : s.pos]}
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
	return &Node{Kind: Variable, Text: s.code[start+1 : s.pos]}
}

// quoted reads a string of any of the four kinds, or returns nil.
func (s *scanner) quoted() *Node {
	switch {
	case s.sees("@'"), s.sees(`@"`):
		quote := s.code[s.pos+1 : s.pos+2]
		s.pos += 2
		if s.while(func(char rune) bool { return char == ' ' || char == '\t' }); !s.sees("\n") {
			s.fail("a here-string must start on the next line")
		}
		body := strings.TrimPrefix(s.through("\n"+quote+"@", "here-string"), "\n")
		if quote == "'" {
			return &Node{Kind: Literal, Text: body}
		}
		return (&scanner{code: body, depth: s.depth}).expandable(func(inner *scanner) bool { return inner.pos == len(body) }, false)
	case s.accept("'"):
		var body strings.Builder
		for body.WriteString(s.through("'", "string")); s.accept("'"); {
			body.WriteString("'" + s.through("'", "string"))
		}
		return &Node{Kind: Literal, Text: body.String()}
	case s.accept(`"`):
		node := s.expandable(func(s *scanner) bool { return s.sees(`"`) && !s.sees(`""`) }, false)
		s.pos++
		return node
	}
	return nil
}

// bareWord reads an unquoted argument, which may hold variables and quoted parts.
func (s *scanner) bareWord() *Node {
	node := s.expandable(func(s *scanner) bool {
		return s.pos == len(s.code) || s.seesAny(" \t\f\v\n;|&(){},") || s.sees("`\n")
	}, true)
	node.Bare = true
	return node
}

// expandable reads text with variables and escapes in it, until done.
func (s *scanner) expandable(done func(*scanner) bool, bare bool) *Node {
	defer s.nest()()
	node := &Node{Kind: Interpolation}
	var plain strings.Builder
	add := func(part *Node) {
		node.Kids = append(node.Kids, &Node{Kind: Literal, Text: plain.String()}, part)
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
	if len(node.Kids) == 0 {
		return &Node{Kind: Literal, Text: plain.String()}
	}
	add(&Node{Kind: Literal})
	return node
}

// typeName reads [Name] or [Attribute(…)], brackets and all, and returns what is inside.
func (s *scanner) typeName() string {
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
func (s *scanner) redirection() *Node {
	start := s.pos
	if s.seesAny("123456*") && s.peek(1) == '>' {
		s.pos++
	}
	if !s.accept(">") {
		return nil
	}
	if s.sees("&") && isDigit(s.peek(1)) {
		s.pos += 2
		return &Node{Kind: Redirection}
	}
	s.accept(">")
	operator := s.code[start:s.pos]
	s.skipSpace()
	return &Node{Kind: Redirection, Text: operator, Kids: []*Node{s.argument()}}
}
