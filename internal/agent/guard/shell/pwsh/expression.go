package pwsh

import (
	"cmp"
	"strings"
	"unicode"
)

// computedName stands for a member whose name is an expression. It is package shell's Unknown.
const computedName = "\uFDD0"

// operator reads a binary operator and returns it with its precedence, or 0 if there is none.
func (s *scanner) operator(commas bool) (string, int) {
	s.skipSpace()
	char, next := s.peek(0), s.peek(1)
	switch {
	case char == '-' && isLetter(next):
		s.pos++
		name := "-" + strings.ToLower(s.while(unicode.IsLetter))
		if name == "-and" || name == "-or" || name == "-xor" {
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
func (s *scanner) binary(floor int, commas bool) *Node {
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
			left = New(Subexpression, "", New(If, "", left, right, s.binary(0, commas)))
		case operator == "," && left.Kind == List:
			left.Kids = append(left.Kids, right)
		case operator == ",":
			left = New(List, "", left, right)
		default:
			left = New(Binary, operator, left, right)
		}
	}
}

func (s *scanner) unary() *Node {
	defer s.nest()()
	s.skipSpace()
	start := s.pos
	switch {
	case s.accept("++"), s.accept("--"):
		return New(Assignment, "++", s.unary(), New(Literal, "1"))
	case s.accept("!"):
		return New(Unary, "-not", s.unary())
	case s.seesAny("-+,"):
		s.pos++
		s.while(unicode.IsLetter)
		return New(Unary, strings.ToLower(s.code[start:s.pos]), s.unary())
	case s.sees("["):
		name := s.typeName()
		if s.sees("::") || s.sees(".") {
			return s.postfix(New(Type, name))
		}
		if s.skipSpace(); s.seesAny(`$"'([@{`) || isDigit(s.peek(0)) {
			return New(Cast, name, s.unary())
		}
		return New(Type, name)
	}
	operand := s.postfix(s.primary())
	if s.accept("++") || s.accept("--") {
		return New(Assignment, "++", operand, New(Literal, "1"))
	}
	return operand
}

func (s *scanner) primary() *Node {
	switch {
	case s.accept("@("):
		return New(Unary, ",", s.closed(Subexpression, ")"))
	case s.accept("("):
		return s.closed(Subexpression, ")")
	case s.accept("{"):
		start := s.pos
		block := s.closed(ScriptBlock, "}")
		block.Text = s.code[start : s.pos-1]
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
		return New(Literal, s.code[start:s.pos])
	}
	text := s.quoted()
	if text == nil {
		s.fail("expected a value but found " + s.here())
	}
	return text
}

func (s *scanner) table() *Node {
	defer s.nest()()
	table := New(Table, "")
	for s.skipLines(); !s.accept("}"); s.skipLines() {
		if s.accept(";") {
			continue
		}
		key := New(Literal, s.while(func(char rune) bool { return isNameChar(char) || char == '-' || char == '.' }))
		if key.Text == "" {
			key = s.unary()
		}
		s.expect("=")
		s.skipLines()
		table.Kids = append(table.Kids, key, s.statement())
	}
	return table
}

// postfix reads the members, calls and indexes that follow a value with no space between.
func (s *scanner) postfix(value *Node) *Node {
	for {
		start := s.pos
		switch {
		case s.accept("["):
			s.skipLines()
			value = New(Index, "", value, s.binary(0, true))
			s.expect("]")
		case !s.sees("..") && (s.accept(".") || s.accept("::") || s.accept("?.")):
			name := s.while(isNameChar)
			if name == "" && s.seesAny(`$"'(`) {
				name = cmp.Or(s.primary().Text, computedName)
			}
			if name == "" {
				s.pos = start
				return value
			}
			value = New(Member, strings.ToLower(name), value)
			if s.sees("{") {
				value.Kind, value.Kids = Method, append(value.Kids, s.primary())
			} else if s.accept("(") {
				value.Kind = Method
				for s.skipLines(); !s.accept(")"); s.skipLines() {
					s.accept(",")
					s.skipLines()
					value.Kids = append(value.Kids, s.binary(0, false))
				}
			}
		default:
			return value
		}
	}
}
