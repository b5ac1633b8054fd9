package shell

import (
	"strings"
	"unicode"
)

type psKind uint8

const (
	psLiteral       psKind = iota // text
	psInterpolation               // kids, joined
	psVariable                    // text
	psSubexpression               // $(…), @(…) and (…): kids are statements
	psScriptBlock                 // kids are statements
	psList                        // a, b
	psTable                       // keys and values in turn
	psType                        // text
	psCast                        // text, operand
	psMember                      // text, object
	psMethod                      // text, object, arguments…
	psIndex                       // object, index
	psUnary                       // text, operand
	psBinary                      // text, operands
	psAssignment                  // text, target, value

	psStatements
	psChain     // pipelines; each after the first has && or || as its joiner
	psPipeline  // commands, of which the first may be an expression
	psCommand   // name, arguments…; text is & or . if either was given
	psParameter // text, with a kid if written -Name:value
	psSplat     // text
	psRedirection
	psRedirected // expression or command, redirections…
	psIf         // condition and body in turn, then perhaps an else
	psForEach    // text, items, body
	psLoop       // start, condition, step, body
	psSwitch     // subject, then patterns and bodies in turn
	psTry        // body, then catches and finally, each with its keyword as text
	psFunction   // text, body
	psParameters // variables, each with its default as a kid
	psJump       // text, perhaps a value
)

type psNode struct {
	kind   psKind
	text   string
	kids   []*psNode
	source string // of a pipeline, as written
	joiner string
	bare   bool // a word without quotes around it
}

func node(kind psKind, text string, kids ...*psNode) *psNode {
	return &psNode{kind: kind, text: text, kids: kids}
}

// statements reads up to a closing bracket or the end.
func (s *psScanner) statements() *psNode {
	list := node(psStatements, "")
	for {
		for s.skipLines(); s.accept(";"); {
			s.skipLines()
		}
		if s.pos == len(s.code) || s.seesAny(")}") {
			return list
		}
		list.kids = append(list.kids, s.statement())
	}
}

func (s *psScanner) closed(kind psKind, closer string) *psNode {
	defer s.nest()()
	list := s.statements()
	s.expect(closer)
	list.kind = kind
	return list
}

func (s *psScanner) body() *psNode {
	s.expect("{")
	return s.closed(psStatements, "}")
}

func (s *psScanner) condition() *psNode {
	s.expect("(")
	return s.closed(psSubexpression, ")")
}

func (s *psScanner) atEnd() bool { return s.pos == len(s.code) || s.seesAny("\n;|&)}") }

func (s *psScanner) statement() *psNode {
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
	switch word := s.keyword("if foreach for while do switch try trap function filter param begin process end class enum using return exit throw break continue"); word {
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
		name := s.bareWord().text
		var parameters []*psNode
		if s.skipLines(); s.sees("(") {
			parameters = append(parameters, s.parameters())
		}
		body := s.body()
		if word == "filter" {
			body = node(psStatements, "", node(psStatements, "process", body.kids...))
		}
		body.kids = append(parameters, body.kids...)
		return node(psFunction, name[strings.IndexByte(name, ':')+1:], body)
	case "param":
		return s.parameters()
	case "begin", "process", "end":
		return node(psStatements, word, s.body().kids...)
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
		return node(psStatements, "")
	case "using":
		s.while(func(char rune) bool { return char != '\n' && char != ';' })
		return node(psStatements, "")
	case "":
		return s.chain()
	default:
		if s.skipSpace(); s.atEnd() {
			return node(psJump, word)
		}
		return node(psJump, word, s.pipeline())
	}
}

func (s *psScanner) ifStatement() *psNode {
	statement := node(psIf, "", s.condition(), s.body())
	for s.nextKeyword("elseif") != "" {
		statement.kids = append(statement.kids, s.condition(), s.body())
	}
	if s.nextKeyword("else") != "" {
		statement.kids = append(statement.kids, s.body())
	}
	return statement
}

func (s *psScanner) loopStatement(word string) *psNode {
	nothing := node(psStatements, "")
	switch word {
	case "while":
		return node(psLoop, "", nothing, s.condition(), nothing, s.body())
	case "do":
		body := s.body()
		ending := s.nextKeyword("while until")
		condition := s.condition()
		if ending == "until" {
			condition = node(psUnary, "-not", condition)
		}
		return node(psLoop, "do", nothing, condition, nothing, body)
	case "for":
		s.expect("(")
		loop := node(psLoop, "")
		for i := range 3 {
			part := nothing
			if s.skipLines(); !s.seesAny(";)") {
				part = s.pipeline()
			} else if i == 1 {
				part = node(psVariable, "true")
			}
			s.skipLines()
			s.accept(";")
			loop.kids = append(loop.kids, part)
		}
		s.expect(")")
		loop.kids = append(loop.kids, s.body())
		return loop
	}
	s.expect("(")
	s.expect("$")
	name := s.while(isNameChar)
	if s.skipLines(); !strings.EqualFold(s.while(unicode.IsLetter), "in") {
		s.fail("expected in")
	}
	return node(psForEach, name, s.closed(psSubexpression, ")"), s.body())
}

func (s *psScanner) switchStatement() *psNode {
	options := ""
	for s.skipSpace(); s.accept("-"); s.skipSpace() {
		options += s.while(isNameChar)
	}
	statement := node(psSwitch, options, s.condition())
	s.expect("{")
	for s.skipLines(); !s.accept("}"); s.skipLines() {
		if !s.accept(";") {
			statement.kids = append(statement.kids, s.argument(), s.body())
		}
	}
	return statement
}

func (s *psScanner) tryStatement(word string) *psNode {
	statement := node(psTry, "", node(psStatements, ""))
	if word == "try" {
		statement.kids[0] = s.body()
		word = s.nextKeyword("catch finally")
	}
	for ; word != ""; word = s.nextKeyword("catch finally") {
		for s.skipLines(); s.accept(",") || s.sees("[") && s.typeName() != ""; {
			s.skipLines()
		}
		handler := s.body()
		handler.text = word
		statement.kids = append(statement.kids, handler)
	}
	return statement
}

func (s *psScanner) parameters() *psNode {
	list := node(psParameters, "")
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
		parameter := node(psVariable, s.while(isNameChar))
		parameter.bare = isSwitch
		if s.skipLines(); s.accept("=") {
			s.skipLines()
			parameter.kids = []*psNode{s.binary(0, false)}
		}
		list.kids = append(list.kids, parameter)
	}
	return list
}

func (s *psScanner) chain() *psNode {
	chain := node(psChain, "", s.pipeline())
	for s.skipSpace(); s.accept("&&") || s.accept("||"); s.skipSpace() {
		joiner := s.code[s.pos-2 : s.pos]
		s.skipLines()
		next := node(psStatements, "", s.pipeline())
		next.joiner = joiner
		chain.kids = append(chain.kids, next)
	}
	if !s.accept("&") && !s.atEnd() {
		s.fail("unexpected " + s.here())
	}
	if len(chain.kids) == 1 {
		return chain.kids[0]
	}
	return chain
}

func (s *psScanner) pipeline() *psNode {
	start := s.pos
	pipeline := node(psPipeline, "")
	for {
		pipeline.kids = append(pipeline.kids, s.element())
		end := s.pos
		if s.skipLines(); !s.sees("|") || s.sees("||") {
			s.pos = end
			break
		}
		s.pos++
		s.skipLines()
	}
	pipeline.source = strings.TrimSpace(s.code[start:s.pos])
	return pipeline
}

func (s *psScanner) startsExpression() bool {
	if isDigit(s.peek(0)) {
		rest := strings.TrimLeft(s.code[s.pos:], "0123456789.")
		return rest == "" || !isLetter(rest[0]) || len(rest) > 1 && rest[1]|0x20 == 'b' // 7z is a program, 7kb a number
	}
	return s.seesAny(`$"'([@{!-+,`)
}

// element is one command or expression of a pipeline.
func (s *psScanner) element() *psNode {
	if !s.startsExpression() {
		return s.command()
	}
	expression := s.binary(0, true)
	s.skipSpace()
	for _, operator := range []string{"=", "+=", "-=", "*=", "/=", "%=", "??="} {
		if s.accept(operator) {
			s.skipLines()
			return node(psAssignment, operator, expression, s.statement())
		}
	}
	redirected := node(psRedirected, "", expression)
	for redirection := s.redirection(); redirection != nil; redirection = s.redirection() {
		redirected.kids = append(redirected.kids, redirection)
		s.skipSpace()
	}
	if len(redirected.kids) == 1 {
		return expression
	}
	return redirected
}

func (s *psScanner) command() *psNode {
	command := node(psCommand, "")
	if s.sees("&") || s.sees(".") && strings.IndexByte(" \t{($'\"", s.peek(1)) >= 0 {
		command.text = s.code[s.pos : s.pos+1]
		s.pos++
		s.skipSpace()
	}
	command.kids = append(command.kids, s.argument())
	redirected := node(psRedirected, "", command)
	for s.skipSpace(); !s.atEnd(); s.skipSpace() {
		if redirection := s.redirection(); redirection != nil {
			redirected.kids = append(redirected.kids, redirection)
		} else if s.accept("--% ") {
			for word := range strings.FieldsSeq(s.while(func(char rune) bool { return char != '\n' && char != '|' })) {
				command.kids = append(command.kids, node(psLiteral, strings.ReplaceAll(word, `"`, "")))
			}
		} else {
			command.kids = append(command.kids, s.parameterOrList())
		}
	}
	if len(redirected.kids) == 1 {
		return command
	}
	return redirected
}

func (s *psScanner) parameterOrList() *psNode {
	start := s.pos
	if s.accept("-") && isLetter(s.peek(0)) {
		name := s.while(isNameChar)
		if s.accept(":") {
			s.skipSpace()
			return node(psParameter, name, s.argumentList())
		}
		if s.atEnd() || s.seesAny(" \t({") {
			return node(psParameter, name)
		}
	}
	s.pos = start
	return s.argumentList()
}

func (s *psScanner) argumentList() *psNode {
	list := node(psList, "")
	for s.accept(","); ; s.skipLines() {
		list.kids = append(list.kids, s.argument())
		if s.skipSpace(); !s.accept(",") {
			break
		}
		if s.skipSpace(); s.atEnd() && !s.sees("\n") {
			break
		}
	}
	if len(list.kids) == 1 {
		return list.kids[0]
	}
	list.bare = true
	return list
}

// argument reads one value in a command.
func (s *psScanner) argument() *psNode {
	start := s.pos
	switch {
	case s.sees("<"):
		s.fail("the < operator is reserved")
	case s.sees("@") && isLetter(s.peek(1)):
		s.pos++
		if name := s.while(isNameChar); s.atEnd() || s.seesAny(" \t") {
			return node(psSplat, name)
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
