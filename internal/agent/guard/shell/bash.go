package shell

import (
	"cmp"
	"io"
	"runtime"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// shallowReader fails once its reader has recursed too deep: an overflow of Go's stack can't be recovered.
type shallowReader struct{ io.Reader }

func (r shallowReader) Read(buffer []byte) (int, error) {
	var frame [1]uintptr
	if runtime.Callers(8000, frame[:]) > 0 {
		return 0, ErrTooIntricate
	}
	return r.Reader.Read(buffer)
}

// parseBash gives visit each statement, as soon as it is whole.
func parseBash(code string, visit func(*syntax.Stmt)) error {
	var reader io.Reader = strings.NewReader(code)
	if len(code) > 4096 {
		reader = shallowReader{reader}
	}
	var err error
	checked := func(statement *syntax.Stmt, broken error) bool {
		if err = cmp.Or(err, broken); err == nil && len(code) > 64<<10 && tooDeep(statement) {
			err = ErrTooIntricate
		} else if err == nil {
			visit(statement)
		}
		return err == nil
	}
	parser := syntax.NewParser(syntax.Variant(syntax.LangBash))
	if !strings.Contains(code, "<<") {
		parser.StmtsSeq(reader)(checked)
		return err
	}
	// The body of a here-document can come after the statements that follow its own.
	file, err := parser.Parse(reader, "")
	for i := 0; err == nil && i < len(file.Stmts); i++ {
		checked(file.Stmts[i], nil)
	}
	return err
}

// tooDeep finds a long sum, which is parsed in a loop but evaluated by recursion.
func tooDeep(root syntax.Node) (found bool) {
	depth := 0
	syntax.Walk(root, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.BinaryCmd:
			_, parts := flatten(node)
			found = found || slices.ContainsFunc(parts, func(part *syntax.Stmt) bool { return tooDeep(part) })
			return false
		case *syntax.BinaryArithm:
			depth++
		case *syntax.Word:
			depth = 0
		}
		found = found || depth > 1000
		return !found
	})
	return found
}

func (m *machine) statements(list []*syntax.Stmt) {
	for i := 0; i < len(list) && m.flow == running; i++ {
		m.statement(list[i])
	}
}

func (m *machine) statement(s *syntax.Stmt) {
	defer m.nest()()
	m.spend(0)
	if s.Background {
		m.subshell(func() { m.redirected(s) })
		m.status = OK
		return
	}
	m.redirected(s)
	if s.Negated {
		m.status = m.status.not()
	}
}

func (m *machine) sourceOf(node syntax.Node) string {
	start, end := int(node.Pos().Offset()), int(node.End().Offset())
	if start > end || end > len(m.source.code) {
		return m.text
	}
	return m.source.code[start:end]
}

// redirected runs a statement's command with its redirections.
func (m *machine) redirected(s *syntax.Stmt) {
	var args []string
	call, simple := s.Cmd.(*syntax.CallExpr)
	if simple || len(s.Redirs) > 0 {
		m.text = strings.TrimRight(m.sourceOf(s), "; &")
	}
	if simple {
		m.substitution = OK
		args = m.fields(call.Args...)
	}
	stdin, stdout := m.stdin, m.stdout
	var target string // the file that gets standard output
	for _, redirect := range s.Redirs {
		descriptor := ""
		if redirect.N != nil {
			descriptor = redirect.N.Value
		}
		switch redirect.Op {
		case syntax.Hdoc, syntax.DashHdoc:
			m.stdin = &input{text: literal(m.hereDocument(redirect))}
		case syntax.WordHdoc:
			m.stdin = &input{text: literal(m.word(redirect.Word) + "\n")}
		case syntax.RdrIn:
			names := m.fields(redirect.Word)
			m.noteReads(names)
			m.stdin = &input{text: m.content(at(names, 0))}
		case syntax.DplIn:
		default:
			name := at(m.fields(redirect.Word), 0)
			if redirect.Op == syntax.DplOut && strings.Trim(name, "0123456789-") == "" {
				if descriptor != "2" && name != "1" {
					m.stdout = nil
				}
				continue
			}
			var old []Output
			if (redirect.Op == syntax.AppOut || redirect.Op == syntax.AppAll) && m.kind(name) != Missing {
				old = append(old, m.content(name))
			}
			path := m.write(name, unknownOutput)
			if descriptor == "" || descriptor == "1" {
				if path == "" {
					path = m.resolve(name, true)
				}
				target, m.stdout = path, &stream{old}
			}
		}
	}
	printed := m.stdout
	if simple {
		m.call(call.Assigns, args)
	} else {
		m.compound(s.Cmd)
	}
	if target != "" && m.status == OK {
		m.status = Likely // the file may not open
	}
	if target != "" && printed != nil && m.lookUp(target).kind == File {
		m.record(target, entry{kind: File, content: m.joined(printed.parts)})
	}
	m.stdin, m.stdout = stdin, stdout
}

func (m *machine) compound(command syntax.Command) {
	switch c := command.(type) {
	case *syntax.Block:
		m.statements(c.Stmts)
	case *syntax.Subshell:
		m.subshell(func() { m.statements(c.Stmts) })
	case *syntax.BinaryCmd:
		if operators, parts := flatten(c); isPipe(c.Op) {
			m.pipeline(parts)
		} else {
			m.statement(parts[0])
			m.andOr(len(operators), func(i int) bool { return operators[i] == syntax.AndStmt }, func(i int) { m.statement(parts[i+1]) })
		}
	case *syntax.IfClause:
		m.ifClause(c)
	case *syntax.WhileClause:
		m.loop(func() {
			if m.statements(c.Cond); c.Until {
				m.status = m.status.not()
			}
		}, func() { m.statements(c.Do) })
	case *syntax.ForClause:
		m.forClause(c)
	case *syntax.CaseClause:
		m.caseItems(m.word(c.Word), c.Items)
	case *syntax.FuncDecl:
		if c.Name != nil {
			m.set(slot{inFunctions, c.Name.Value}, cell{set: true, text: m.source.code, thing: c.Body})
		}
		m.status = OK
	case *syntax.DeclClause:
		m.declare(c)
	case *syntax.TestClause:
		m.status = m.testExpression(c.X)
	case *syntax.ArithmCmd:
		m.status = m.arithmetic(c.X)
	case *syntax.LetClause:
		for _, expression := range c.Exprs {
			m.status = m.arithmetic(expression)
		}
	case *syntax.TimeClause:
		if c.Stmt != nil {
			m.statement(c.Stmt)
		}
	case *syntax.CoprocClause:
		m.subshell(func() { m.statement(c.Stmt) })
	}
}

func isPipe(operator syntax.BinCmdOperator) bool {
	return operator == syntax.Pipe || operator == syntax.PipeAll
}

// flatten lists the members of a pipeline, or of a chain of && and ||, without recursion.
func flatten(c *syntax.BinaryCmd) (operators []syntax.BinCmdOperator, parts []*syntax.Stmt) {
	for {
		operators, parts = append(operators, c.Op), append(parts, c.Y)
		left, ok := c.X.Cmd.(*syntax.BinaryCmd)
		if !ok || isPipe(left.Op) != isPipe(c.Op) || c.X.Negated || len(c.X.Redirs) > 0 {
			parts = append(parts, c.X)
			slices.Reverse(operators)
			slices.Reverse(parts)
			return operators, parts
		}
		c = left
	}
}

// andOr runs the rest of a chain of && and ||. After &&, an action is taken to have worked: what
// follows sees its state. A run of && stays inside one branch, so each step sees the one before.
func (m *machine) andOr(count int, isAnd func(int) bool, run func(int)) {
	for i := 0; i < count && m.flow == running; {
		if !isAnd(i) {
			m.branch(nil, func() { run(i) })
			i++
			continue
		}
		end := i
		for end < count && isAnd(end) {
			end++
		}
		if m.status == Likely && end < count {
			m.status = Maybe // a || follows, so failure is expected
		}
		m.andRun(i, end, run)
		i = end
	}
}

func (m *machine) andRun(step, end int, run func(int)) {
	doubt := OK
	for ; step < end && m.flow == running && m.status != Failed; step++ {
		if m.status == Maybe && m.depth < 100 {
			m.branch(func() { m.andRun(step, end, run) }, nil)
			break
		}
		if m.status != OK {
			doubt = m.status
		}
		run(step)
	}
	if doubt != OK && m.flow != running {
		m.flow, m.status = running, Maybe // a step before the exit may fail
	} else if m.status == OK {
		m.status = doubt
	}
}

func (m *machine) pipeline(parts []*syntax.Stmt) {
	stdin := m.stdin
	for _, part := range parts[:len(parts)-1] {
		m.stdin = &input{text: m.capture(func() { m.subshell(func() { m.statement(part) }) })}
	}
	m.subshell(func() { m.statement(parts[len(parts)-1]) })
	if m.stdin = stdin; m.status == OK {
		m.status = Likely // pipefail may be on
	}
}

func (m *machine) ifClause(c *syntax.IfClause) {
	if len(c.Cond) == 0 {
		m.statements(c.Then)
		return
	}
	m.statements(c.Cond)
	m.branch(func() { m.statements(c.Then) }, func() {
		if m.status = OK; c.Else != nil {
			m.ifClause(c.Else)
		}
	})
}

func (m *machine) forClause(c *syntax.ForClause) {
	body := func() { m.statements(c.Do) }
	switch loop := c.Loop.(type) {
	case *syntax.WordIter:
		items := m.positionals()
		if loop.InPos.IsValid() {
			items = m.fields(loop.Items...)
		}
		m.each(items, func(item string) { m.setVar(loop.Name.Value, item) }, body)
	case *syntax.CStyleLoop:
		for _, expression := range []syntax.ArithmExpr{loop.Init, loop.Cond, loop.Post} {
			m.arithmetic(expression)
			m.forgetAssigned(expression)
		}
		m.each([]string{Some}, func(string) {}, body)
	}
}

func (m *machine) caseItems(subject string, items []*syntax.CaseItem) {
	for i, item := range items {
		matched := Failed
		for _, pattern := range item.Patterns {
			matched = or(matched, m.matches(subject, pattern))
		}
		if m.status = matched; matched == Failed {
			continue
		}
		m.branch(func() {
			m.statements(item.Stmts)
			for next := i; next+1 < len(items) && items[next].Op != syntax.Break; next++ {
				m.statements(items[next+1].Stmts)
			}
		}, func() { m.caseItems(subject, items[i+1:]) })
		return
	}
	m.status = OK
}

// call runs a simple command whose words are expanded.
func (m *machine) call(assigns []*syntax.Assign, args []string) {
	if len(args) == 0 {
		for _, assign := range assigns {
			m.assign(assign, false)
		}
		m.status = m.substitution
		return
	}
	var saved []change
	for _, assign := range assigns {
		saved = append(saved, m.remember(slot{inVariables, assign.Name.Value}))
		m.assign(assign, true)
	}
	alias, function := m.cells[slot{inAliases, args[0]}], m.cells[slot{inFunctions, args[0]}]
	if body, ok := function.thing.(*syntax.Stmt); alias.set {
		m.set(slot{inAliases, args[0]}, cell{})
		m.interpret(Bash, alias.text+" "+quoted(args[1:]))
		m.set(slot{inAliases, args[0]}, alias)
	} else if ok {
		m.callFunction(function.text, body, args[1:])
	} else if !m.builtin(args) {
		m.execute(args)
	}
	m.lastArgument = last(args)
	for _, old := range slices.Backward(saved) {
		m.restore(old)
	}
}

func (m *machine) callFunction(code string, body *syntax.Stmt, args []string) {
	outer, outerLocals := m.source, m.locals
	var locals []change
	m.source, m.locals = source{Bash, code}, &locals
	m.withPositionals(args, func() { m.statement(body) })
	for _, old := range slices.Backward(locals) {
		m.restore(old)
	}
	m.source, m.locals = outer, outerLocals
	if m.flow == returning {
		m.flow = running
	}
}

func quoted(args []string) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
	}
	return strings.Join(words, " ")
}
