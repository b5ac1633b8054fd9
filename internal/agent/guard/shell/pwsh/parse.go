// Package pwsh parses PowerShell. Package shell follows its tree, as it does that of bash.
package pwsh

import (
	"strings"
	"unicode"
)

// Kind is what a node is. The comment beside each says what its text and kids hold.
type Kind uint8

const (
	Literal       Kind = iota // text
	Interpolation             // kids, joined
	Variable                  // text
	Subexpression             // $(…), @(…) and (…): kids are statements
	ScriptBlock               // kids are statements
	List                      // a, b
	Table                     // keys and values in turn
	Type                      // text
	Cast                      // text, operand
	Member                    // text, object
	Method                    // text, object, arguments…
	Index                     // object, index
	Unary                     // text, operand
	Binary                    // text, operands
	Assignment                // text, target, value

	Statements
	Chain     // pipelines; each after the first has && or || as its joiner
	Pipeline  // commands, of which the first may be an expression
	Command   // name, arguments…; text is & or . if either was given
	Parameter // text, with a kid if written -Name:value
	Splat     // text
	Redirection
	Redirected // expression or command, redirections…
	If         // condition and body in turn, then perhaps an else
	ForEach    // text, items, body
	Loop       // start, condition, step, body
	Switch     // subject, then patterns and bodies in turn
	Try        // body, then catches and finally, each with its keyword as text
	Function   // text, body
	Parameters // variables, each with its default as a kid
	Jump       // text, perhaps a value
)

// Node is an expression or a statement.
type Node struct {
	Kind   Kind
	Text   string
	Kids   []*Node
	Source string // of a pipeline, as written
	Joiner string
	Bare   bool // a word without quotes around it
}

// New makes a node.
func New(kind Kind, text string, kids ...*Node) *Node {
	return &Node{Kind: kind, Text: text, Kids: kids}
}

const keywords = "if foreach for while do switch try trap function filter param begin process end " +
	"class enum using return exit throw break continue"

// eachStatement reads up to a closing bracket or the end.
func (s *scanner) eachStatement(visit func(*Node)) {
	for {
		for s.skipLines(); s.accept(";"); {
			s.skipLines()
		}
		if s.pos == len(s.code) || s.seesAny(")}") {
			return
		}
		visit(s.statement())
	}
}

func (s *scanner) statements() *Node {
	list := New(Statements, "")
	s.eachStatement(func(statement *Node) { list.Kids = append(list.Kids, statement) })
	return list
}

func (s *scanner) closed(kind Kind, closer string) *Node {
	defer s.nest()()
	list := s.statements()
	s.expect(closer)
	list.Kind = kind
	return list
}

func (s *scanner) body() *Node {
	s.expect("{")
	return s.closed(Statements, "}")
}

func (s *scanner) condition() *Node {
	s.expect("(")
	return s.closed(Subexpression, ")")
}

func (s *scanner) atEnd() bool { return s.pos == len(s.code) || s.seesAny("\n;|&)}") }

func (s *scanner) statement() *Node {
	defer s.nest()()
	if s.sees(":") && isLetter(s.peek(1)) { // a loop's label
		s.pos++
		s.while(isNameChar)
		s.skipLines()
	}
	for start := s.pos; s.sees("["); { // attributes before param
		if s.typeName(); s.nextKeyword("param") != "" {
			return s.parameters()
		}
		if s.skipLines(); !s.sees("[") {
			s.pos = start
			break
		}
	}
	switch word := s.keyword(keywords); word {
	case "if":
		return s.ifStatement()
	case "foreach", "for", "while", "do":
		return s.loopStatement(word)
	case "switch":
		return s.switchStatement()
	case "try", "trap":
		return s.tryStatement(word)
	case "function", "filter":
		s.skipSpace()
		name := s.bareWord().Text
		var parameters []*Node
		if s.skipLines(); s.sees("(") {
			parameters = append(parameters, s.parameters())
		}
		body := s.body()
		if word == "filter" {
			body = New(Statements, "", New(Statements, "process", body.Kids...))
		}
		body.Kids = append(parameters, body.Kids...)
		return New(Function, name[strings.IndexByte(name, ':')+1:], body)
	case "param":
		return s.parameters()
	case "begin", "process", "end":
		return New(Statements, word, s.body().Kids...)
	case "class", "enum":
		s.through("{", word)
		for open := 1; open > 0; {
			if s.skipSpace(); s.pos >= len(s.code) {
				s.fail("unclosed " + word)
			} else if s.quoted() == nil {
				open += map[byte]int{'{': 1, '}': -1}[s.peek(0)]
				s.pos++
			}
		}
		return New(Statements, "")
	case "using":
		s.while(func(char rune) bool { return char != '\n' && char != ';' })
		return New(Statements, "")
	case "":
		return s.chain()
	default:
		if s.skipSpace(); s.atEnd() {
			return New(Jump, word)
		}
		return New(Jump, word, s.pipeline())
	}
}

func (s *scanner) ifStatement() *Node {
	statement := New(If, "", s.condition(), s.body())
	for s.nextKeyword("elseif") != "" {
		statement.Kids = append(statement.Kids, s.condition(), s.body())
	}
	if s.nextKeyword("else") != "" {
		statement.Kids = append(statement.Kids, s.body())
	}
	return statement
}

func (s *scanner) loopStatement(word string) *Node {
	nothing := New(Statements, "")
	switch word {
	case "while":
		return New(Loop, "", nothing, s.condition(), nothing, s.body())
	case "do":
		body := s.body()
		ending := s.nextKeyword("while until")
		condition := s.condition()
		if ending == "until" {
			condition = New(Unary, "-not", condition)
		}
		return New(Loop, "do", nothing, condition, nothing, body)
	case "for":
		s.expect("(")
		loop := New(Loop, "")
		for i := range 3 {
			part := nothing
			if s.skipLines(); !s.seesAny(";)") {
				part = s.pipeline()
			} else if i == 1 {
				part = New(Variable, "true")
			}
			s.skipLines()
			s.accept(";")
			loop.Kids = append(loop.Kids, part)
		}
		s.expect(")")
		loop.Kids = append(loop.Kids, s.body())
		return loop
	}
	s.expect("(")
	s.expect("$")
	name := s.while(isNameChar)
	if s.skipLines(); !strings.EqualFold(s.while(unicode.IsLetter), "in") {
		s.fail("expected in")
	}
	return New(ForEach, name, s.closed(Subexpression, ")"), s.body())
}

func (s *scanner) switchStatement() *Node {
	options := ""
	for s.skipSpace(); s.accept("-"); s.skipSpace() {
		options += s.while(isNameChar)
	}
	statement := New(Switch, options, s.condition())
	s.expect("{")
	for s.skipLines(); !s.accept("}"); s.skipLines() {
		if !s.accept(";") {
			statement.Kids = append(statement.Kids, s.argument(), s.body())
		}
	}
	return statement
}

func (s *scanner) tryStatement(word string) *Node {
	statement := New(Try, "", New(Statements, ""))
	if word == "try" {
		statement.Kids[0] = s.body()
		word = s.nextKeyword("catch finally")
	}
	for ; word != ""; word = s.nextKeyword("catch finally") {
		for s.skipLines(); s.accept(",") || s.sees("[") && s.typeName() != ""; {
			s.skipLines()
		}
		handler := s.body()
		handler.Text = word
		statement.Kids = append(statement.Kids, handler)
	}
	return statement
}

func (s *scanner) parameters() *Node {
	list := New(Parameters, "")
	s.expect("(")
	for s.skipLines(); !s.accept(")"); s.skipLines() {
		isSwitch := false
		for s.accept(","); ; s.skipLines() {
			if s.skipLines(); !s.sees("[") {
				break
			}
			isSwitch = s.typeName() == "switch" || isSwitch
		}
		s.expect("$")
		parameter := New(Variable, s.while(isNameChar))
		parameter.Bare = isSwitch
		if s.skipLines(); s.accept("=") {
			s.skipLines()
			parameter.Kids = []*Node{s.binary(0, false)}
		}
		list.Kids = append(list.Kids, parameter)
	}
	return list
}

func (s *scanner) chain() *Node {
	chain := New(Chain, "", s.pipeline())
	for s.skipSpace(); s.accept("&&") || s.accept("||"); s.skipSpace() {
		joiner := s.code[s.pos-2 : s.pos]
		s.skipLines()
		next := New(Statements, "", s.pipeline())
		next.Joiner = joiner
		chain.Kids = append(chain.Kids, next)
	}
	if !s.accept("&") && !s.atEnd() {
		s.fail("unexpected " + s.here())
	}
	if len(chain.Kids) == 1 {
		return chain.Kids[0]
	}
	return chain
}

func (s *scanner) pipeline() *Node {
	start := s.pos
	pipeline := New(Pipeline, "")
	for {
		pipeline.Kids = append(pipeline.Kids, s.element())
		end := s.pos
		if s.skipLines(); !s.sees("|") || s.sees("||") {
			s.pos = end
			break
		}
		s.pos++
		s.skipLines()
	}
	pipeline.Source = strings.TrimSpace(s.code[start:s.pos])
	return pipeline
}

func (s *scanner) startsExpression() bool {
	if isDigit(s.peek(0)) {
		rest := strings.TrimLeft(s.code[s.pos:], "0123456789.")
		return rest == "" || !isLetter(rest[0]) || len(rest) > 1 && rest[1]|0x20 == 'b' // 7z is a program, 7kb a number
	}
	return s.seesAny(`$"'([@{!-+,`)
}

// element is one command or expression of a pipeline.
func (s *scanner) element() *Node {
	if !s.startsExpression() {
		return s.command()
	}
	expression := s.binary(0, true)
	s.skipSpace()
	for _, operator := range []string{"=", "+=", "-=", "*=", "/=", "%=", "??="} {
		if s.accept(operator) {
			s.skipLines()
			return New(Assignment, operator, expression, s.statement())
		}
	}
	redirected := New(Redirected, "", expression)
	for redirection := s.redirection(); redirection != nil; redirection = s.redirection() {
		redirected.Kids = append(redirected.Kids, redirection)
		s.skipSpace()
	}
	if len(redirected.Kids) == 1 {
		return expression
	}
	return redirected
}

func (s *scanner) command() *Node {
	command := New(Command, "")
	if s.sees("&") || s.sees(".") && strings.IndexByte(" \t{($'\"", s.peek(1)) >= 0 {
		command.Text = s.code[s.pos : s.pos+1]
		s.pos++
		s.skipSpace()
	}
	command.Kids = append(command.Kids, s.argument())
	redirected := New(Redirected, "", command)
	for s.skipSpace(); !s.atEnd(); s.skipSpace() {
		if redirection := s.redirection(); redirection != nil {
			redirected.Kids = append(redirected.Kids, redirection)
		} else if s.accept("--% ") {
			for word := range strings.FieldsSeq(s.while(func(char rune) bool { return char != '\n' && char != '|' })) {
				command.Kids = append(command.Kids, New(Literal, strings.ReplaceAll(word, `"`, "")))
			}
		} else {
			command.Kids = append(command.Kids, s.parameterOrList())
		}
	}
	if len(redirected.Kids) == 1 {
		return command
	}
	return redirected
}

func (s *scanner) parameterOrList() *Node {
	start := s.pos
	if s.accept("-") && isLetter(s.peek(0)) {
		name := s.while(isNameChar)
		if s.accept(":") {
			s.skipSpace()
			return New(Parameter, name, s.argumentList())
		}
		if s.atEnd() || s.seesAny(" \t({") {
			return New(Parameter, name)
		}
	}
	s.pos = start
	return s.argumentList()
}

func (s *scanner) argumentList() *Node {
	list := New(List, "")
	for s.accept(","); ; s.skipLines() {
		list.Kids = append(list.Kids, s.argument())
		if s.skipSpace(); !s.accept(",") {
			break
		}
		if s.skipSpace(); s.atEnd() && !s.sees("\n") {
			break
		}
	}
	if len(list.Kids) == 1 {
		return list.Kids[0]
	}
	list.Bare = true
	return list
}

// argument reads one value in a command.
func (s *scanner) argument() *Node {
	start := s.pos
	switch {
	case s.sees("<"):
		s.fail("the < operator is reserved")
	case s.sees("@") && isLetter(s.peek(1)):
		s.pos++
		if name := s.while(isNameChar); s.atEnd() || s.seesAny(" \t") {
			return New(Splat, name)
		}
		s.pos = start
	case s.sees("$") && !s.sees("$("):
		// A variable with text after it, as in $root/docs, is one word.
		if variable := s.variable(); variable != nil {
			if s.atEnd() || s.seesAny(" \t,[") || s.sees(".") && isLetter(s.peek(1)) {
				return s.postfix(variable)
			}
		}
		s.pos = start
	case s.seesAny(`"'({`), s.sees("$("), s.sees("@("), s.sees("@{"), s.sees("@'"), s.sees(`@"`):
		return s.postfix(s.primary())
	}
	word := s.bareWord()
	if s.pos == start {
		s.fail("unexpected " + s.here())
	}
	return word
}
