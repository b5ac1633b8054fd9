package shell

import (
	"cmp"
	"strings"
	"unicode"
)

// operator reads a binary operator and returns it with its precedence, or 0 if there is none.
func (s *psScanner) operator(commas bool) (string, int) {
	s.skipSpace()
	char, next := s.peek(0), s.peek(1)
	switch {
	case char == '-' && isLetter(next):
		s.pos++
		name := "-" + strings.ToLower(s.while(unicode.IsLetter))
		if Listed("-and -or -xor", name) {
			return name, 2
		}
		if name == "-f" {
			return name, 6
		}
		return name, 3
	case next == '=' || s.sees("??=") || s.sees("*>"):
	case s.accept("??"), s.accept("?"):
		return strings.TrimSpace(s.code[s.pos-2 : s.pos]), 1
	case s.accept("+"), s.accept("-"):
		return string(char), 4
	case s.accept("*"), s.accept("/"), s.accept("%"):
		return string(char), 5
	case s.accept(".."):
		return "..", 7
	case commas && s.accept(","):
		return ",", 8
	}
	return "", 0
}

// binary reads an expression whose operators bind tighter than floor.
func (s *psScanner) binary(floor int, commas bool) *psNode {
	defer s.nest()()
	left := s.unary()
	for {
		start := s.pos
		operator, precedence := s.operator(commas)
		if precedence <= floor {
			s.pos = start
			return left
		}
		s.skipLines()
		switch right := s.binary(precedence, commas); {
		case precedence == 1 && operator != "??":
			s.expect(":")
			s.skipLines()
			left = node(psSubexpression, "", node(psIf, "", left, right, s.binary(0, commas)))
		case operator == "," && left.kind == psList:
			left.kids = append(left.kids, right)
		case operator == ",":
			left = node(psList, "", left, right)
		default:
			left = node(psBinary, operator, left, right)
		}
	}
}

func (s *psScanner) unary() *psNode {
	defer s.nest()()
	s.skipSpace()
	start := s.pos
	switch {
	case s.accept("++"), s.accept("--"):
		return node(psAssignment, "++", s.unary(), node(psLiteral, "1"))
	case s.accept("!"):
		return node(psUnary, "-not", s.unary())
	case s.seesAny("-+,"):
		s.pos++
		s.while(unicode.IsLetter)
		return node(psUnary, strings.ToLower(s.code[start:s.pos]), s.unary())
	case s.sees("["):
		name := s.typeName()
		if s.sees("::") || s.sees(".") {
			return s.postfix(node(psType, name))
		}
		if s.skipSpace(); s.seesAny(`$"'([@{`) || isDigit(s.peek(0)) {
			return node(psCast, name, s.unary())
		}
		return node(psType, name)
	}
	operand := s.postfix(s.primary())
	if s.accept("++") || s.accept("--") {
		return node(psAssignment, "++", operand, node(psLiteral, "1"))
	}
	return operand
}

func (s *psScanner) primary() *psNode {
	switch {
	case s.accept("@("):
		return node(psUnary, ",", s.closed(psSubexpression, ")"))
	case s.accept("("):
		return s.closed(psSubexpression, ")")
	case s.accept("{"):
		start := s.pos
		block := s.closed(psScriptBlock, "}")
		block.text = s.code[start : s.pos-1]
		return block
	case s.accept("@{"):
		return s.table()
	case s.sees("$"):
		if variable := s.variable(); variable != nil {
			return variable
		}
	case isDigit(s.peek(0)):
		start := s.pos
		if s.while(isNameChar); s.sees(".") && isDigit(s.peek(1)) {
			s.pos++
			s.while(isNameChar)
		}
		return node(psLiteral, s.code[start:s.pos])
	}
	text := s.quoted()
	if text == nil {
		s.fail("expected a value but found " + s.here())
	}
	return text
}

func (s *psScanner) table() *psNode {
	defer s.nest()()
	table := node(psTable, "")
	for s.skipLines(); !s.accept("}"); s.skipLines() {
		if s.accept(";") {
			continue
		}
		key := node(psLiteral, s.while(func(char rune) bool { return isNameChar(char) || char == '-' || char == '.' }))
		if key.text == "" {
			key = s.unary()
		}
		s.expect("=")
		s.skipLines()
		table.kids = append(table.kids, key, s.statement())
	}
	return table
}

// postfix reads the members, calls and indexes that follow a value with no space between.
func (s *psScanner) postfix(value *psNode) *psNode {
	for {
		start := s.pos
		switch {
		case s.accept("["):
			s.skipLines()
			value = node(psIndex, "", value, s.binary(0, true))
			s.expect("]")
		case !s.sees("..") && (s.accept(".") || s.accept("::") || s.accept("?.")):
			name := s.while(isNameChar)
			if name == "" && s.seesAny(`$"'(`) {
				name = cmp.Or(s.primary().text, Unknown)
			}
			if name == "" {
				s.pos = start
				return value
			}
			value = node(psMember, strings.ToLower(name), value)
			if s.sees("{") {
				value.kind, value.kids = psMethod, append(value.kids, s.primary())
			} else if s.accept("(") {
				value.kind = psMethod
				for s.skipLines(); !s.accept(")"); s.skipLines() {
					s.accept(",")
					s.skipLines()
					value.kids = append(value.kids, s.binary(0, false))
				}
			}
		default:
			return value
		}
	}
}
