package shell

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell/pwsh"
)

// psValue is a PowerShell value. Files and folders are their full paths.
type psValue struct {
	items []string
	array bool   // even with one item
	truth Status // of a boolean; Likely for any other value
	table map[string]psValue
	block *pwsh.Node
}

func psText(s string) psValue { return psValue{items: []string{s}} }

func psBoolean(truth Status) psValue {
	return psValue{items: []string{[...]string{Some, "True", "False", Some}[truth]}, truth: or(truth, Failed)}
}

func (v psValue) String() string { return strings.Join(v.items, " ") }

// flat is the value as items of a list or a pipeline, which can't hold a table or a script block.
func (v psValue) flat() []string {
	if v.table != nil || v.block != nil {
		return []string{Unknown}
	}
	return v.items
}

func (v psValue) isTrue() Status {
	switch {
	case v.truth != Likely:
		return v.truth
	case v.table != nil || v.block != nil:
		return OK
	case len(v.items) == 0 || v.String() == "":
		return Failed
	case !Exact(v.String()) || Listed("0 False", v.String()):
		return Maybe
	}
	return OK
}

func psVariableName(name string) string {
	name = strings.ToLower(name)
	if scope, rest, _ := strings.Cut(name, ":"); Listed("global script local private using variable", scope) && rest != "" {
		return rest
	}
	return name
}

func environmentName(name string) (string, bool) {
	if len(name) > 4 && strings.EqualFold(name[:4], "env:") {
		return environmentKey(strings.TrimLeft(name[4:], `/\`)), true
	}
	return "", false
}

func (m *machine) psSet(name string, value psValue) {
	m.spend(len(value.items) / 16)
	if variable, ok := environmentName(name); !ok {
		m.set(slot{inPSVariables, psVariableName(name)}, cell{set: true, exported: strings.Contains(name, ":"), thing: &value})
	} else if value.String() == "" {
		m.set(slot{inVariables, variable}, cell{})
	} else {
		m.export(variable, value.String())
	}
}

func (m *machine) psGet(name string) psValue {
	if variable, ok := environmentName(name); ok {
		if found := m.variable(variable); found.set {
			return psText(found.text)
		}
		return psValue{}
	}
	switch name = psVariableName(name); name {
	case "true", "false":
		return psBoolean(StatusOf(name == "true"))
	case "null":
		return psValue{}
	case "pwd":
		return psText(m.dir())
	case "home":
		return psText(cmp.Or(m.variable("HOME").text, m.variable("USERPROFILE").text))
	case "lastexitcode", "?", "pid", "iswindows", "islinux", "ismacos", "psversiontable", "psedition", "pshome", "host", "error":
		return psText(Some)
	case "input":
		return psValue{items: Lines(m.stdin.rest())}
	case "matches", "profile", "executioncontext", "myinvocation":
		return psText(Unknown)
	case "psitem":
		name = "_"
	}
	found := m.cells[slot{inPSVariables, name}]
	if value, ok := found.thing.(*psValue); ok {
		return *value
	}
	if found.set || m.cells[slot{inShell, "used"}].set && !strings.HasSuffix(name, "preference") {
		return psText(Unknown)
	}
	return psValue{}
}

// psRun runs a statement, which prints its values a line each.
func (m *machine) psRun(n *pwsh.Node) {
	defer m.nest()()
	m.spend(0)
	run := func(n *pwsh.Node) func() { return func() { m.psRun(n) } }
	switch n.Kind {
	case pwsh.Statements:
		for _, statement := range n.Kids {
			if m.flow == running {
				m.psRun(statement)
			}
		}
	case pwsh.Chain:
		m.psRun(n.Kids[0])
		m.andOr(len(n.Kids)-1, func(i int) bool { return n.Kids[i+1].Joiner == "&&" }, func(i int) { m.psRun(n.Kids[i+1]) })
	case pwsh.Pipeline:
		stdin := m.stdin
		for _, element := range n.Kids[:len(n.Kids)-1] {
			m.text = n.Source
			m.stdin = &input{text: m.capture(run(element))}
		}
		m.text = n.Source
		m.psRun(n.Kids[len(n.Kids)-1])
		m.stdin = stdin
	case pwsh.Command:
		m.psCall(n)
	case pwsh.Redirected:
		m.psRedirect(n)
	case pwsh.Assignment:
		m.psAssign(n)
	case pwsh.If:
		m.psIf(n.Kids)
	case pwsh.ForEach:
		m.each(m.psEval(n.Kids[0]).items, func(item string) { m.psSet(n.Text, psText(item)) }, run(n.Kids[1]))
	case pwsh.Loop:
		if m.psRun(n.Kids[0]); n.Text != "do" || m.iterate(run(n.Kids[3])) {
			m.loop(func() { m.status = m.psEval(n.Kids[1]).isTrue() }, run(pwsh.New(pwsh.Statements, "", n.Kids[3], n.Kids[2])))
		}
	case pwsh.Switch:
		m.psSwitch(n)
	case pwsh.Try:
		m.psTry(n)
	case pwsh.Function:
		m.set(slot{inFunctions, strings.ToLower(n.Text)}, cell{set: true, thing: n.Kids[0]})
	case pwsh.Parameters:
	case pwsh.Jump:
		for _, value := range n.Kids {
			m.psRun(value)
		}
		m.flow = map[string]flow{"break": breaking, "continue": continuing, "return": returning, "exit": exiting, "throw": exiting}[n.Text]
	default:
		m.print(Unlines(m.psEval(n).flat()))
		m.status = OK
	}
}

func (m *machine) psIf(parts []*pwsh.Node) {
	defer m.nest()()
	if len(parts) == 1 {
		m.psRun(parts[0])
	} else if len(parts) > 1 {
		m.status = m.psEval(parts[0]).isTrue()
		m.branch(func() { m.psRun(parts[1]) }, func() { m.psIf(parts[2:]) })
	}
}

func (m *machine) psSwitch(n *pwsh.Node) {
	subject, unmatched := m.psEval(n.Kids[0]), OK
	m.psSet("_", subject)
	for clause := range slices.Chunk(n.Kids[1:], 2) {
		matches := Maybe
		if label := clause[0]; label.Bare && strings.EqualFold(label.Text, "default") {
			matches = unmatched
		} else if label.Kind == pwsh.Literal && n.Text == "" && len(subject.items) == 1 {
			matches = equal(strings.ToLower(label.Text), strings.ToLower(subject.String()))
		}
		m.status, unmatched = matches, and(unmatched, matches.not())
		m.branch(func() { m.iterate(func() { m.psRun(clause[1]) }) }, nil)
	}
}

func (m *machine) psTry(n *pwsh.Node) {
	m.psRun(n.Kids[0])
	left := m.flow
	for _, handler := range n.Kids[1:] {
		m.flow = running
		switch {
		case handler.Text == "finally":
			m.psRun(handler)
		case left == exiting: // it may have been a throw
			left = running
			m.psRun(handler)
		default:
			m.explore(OK, func() { m.psRun(handler) })
		}
	}
	m.flow = max(m.flow, left)
}

func (m *machine) psRedirect(n *pwsh.Node) {
	text := m.text
	printed := m.capture(func() { m.psRun(n.Kids[0]) })
	for _, redirection := range n.Kids[1:] {
		if len(redirection.Kids) == 0 {
			continue
		}
		name, content := m.psEval(redirection.Kids[0]).String(), Output(unknownOutput)
		if strings.IndexByte(">1*", redirection.Text[0]) >= 0 {
			content, printed = printed, literal("")
		}
		m.text = text
		m.psWrite(name, content, strings.HasSuffix(redirection.Text, ">>"))
	}
	m.printLater(printed)
}

func (m *machine) psWrite(name string, content Output, appending bool) {
	if variable, ok := environmentName(name); ok {
		m.export(variable, strings.TrimSuffix(content(), "\n"))
	} else if name = m.psPath(name); appending && m.kind(name) != Missing {
		m.appendTo(name, content)
	} else {
		m.write(name, content)
	}
}

func (m *machine) psAssign(n *pwsh.Node) psValue {
	target, value := n.Kids[0], m.psEval(n.Kids[1])
	for target.Kind == pwsh.Cast {
		target = target.Kids[0]
	}
	switch n.Text {
	case "=":
	case "+=":
		value = m.psAdd(m.psEval(target), value)
	case "??=":
		if old := m.psEval(target); len(old.items) > 0 {
			value = old
		}
	default:
		value = psText(Some)
	}
	switch target.Kind {
	case pwsh.Variable:
		m.psSet(target.Text, value)
	case pwsh.List:
		for i, each := range target.Kids {
			m.psSet(each.Text, psText(at(value.items, i)))
		}
	case pwsh.Member, pwsh.Index:
		holder, key := target.Kids[0], target.Text
		if target.Kind == pwsh.Index {
			key = strings.ToLower(m.psEval(target.Kids[1]).String())
		}
		old := m.psEval(holder)
		m.spend(len(old.table))
		if old.table = maps.Clone(old.table); old.table != nil {
			old.table[key] = value
		} else if index := number(key, len(old.items)); index < len(old.items) {
			old.items = slices.Concat(old.items[:index], value.items, old.items[index+1:])
		}
		if holder.Kind == pwsh.Variable {
			m.psSet(holder.Text, old)
		}
	}
	return value
}

// psArgument is an evaluated argument of a command.
type psArgument struct {
	parameter string // its name, if it is one
	value     psValue
	hasValue  bool
	bare      bool
}

func (m *machine) psArguments(nodes []*pwsh.Node) (args []psArgument) {
	for _, n := range nodes {
		switch {
		case n.Kind == pwsh.Parameter && len(n.Kids) == 0:
			args = append(args, psArgument{parameter: n.Text})
		case n.Kind == pwsh.Parameter:
			args = append(args, psArgument{parameter: n.Text, value: m.psEval(n.Kids[0]), hasValue: true})
		case n.Kind == pwsh.Splat:
			value := m.psGet(n.Text)
			for _, key := range slices.Sorted(maps.Keys(value.table)) {
				args = append(args, psArgument{parameter: key, value: value.table[key], hasValue: true})
			}
			for _, item := range value.items {
				args = append(args, psArgument{value: psText(item), hasValue: true})
			}
		default:
			args = append(args, psArgument{value: m.psEval(n), hasValue: true, bare: n.Bare})
		}
	}
	return args
}

// native is the command line that a program gets.
func (m *machine) native(args []psArgument) (words []string) {
	for _, arg := range args {
		switch {
		case arg.parameter != "" && arg.hasValue:
			words = append(words, "-"+arg.parameter+":"+arg.value.String())
		case arg.parameter != "":
			words = append(words, "-"+arg.parameter)
		case arg.value.block != nil:
			words = append(words, arg.value.block.Text)
		case arg.bare:
			words = append(words, m.psExpand(strings.Join(arg.value.items, ","))...)
		default:
			words = append(words, arg.value.items...)
		}
	}
	return words
}

func (m *machine) psCall(n *pwsh.Node) {
	text := m.text
	callee, args := m.psEval(n.Kids[0]), m.psArguments(n.Kids[1:])
	m.text = text
	if callee.block != nil {
		m.psInvoke(callee.block, args, n.Text != ".")
		return
	}
	name := callee.String()
	if alias := m.cells[slot{inAliases, strings.ToLower(name)}]; alias.set {
		name = alias.text
	}
	if body, ok := m.cells[slot{inFunctions, strings.ToLower(name)}].thing.(*pwsh.Node); ok {
		m.psInvoke(body, args, true)
	} else if strings.HasSuffix(strings.ToLower(name), ".ps1") {
		m.script(PowerShell, name, m.native(args))
		m.flow = running
	} else if !m.cmdlet(name, args) {
		m.execute(append([]string{name}, m.native(args)...))
	}
}

// psInvoke runs a function or script block. A scope of its own drops what it assigns, except
// through $script: or $global:.
func (m *machine) psInvoke(body *pwsh.Node, args []psArgument, scoped bool) {
	mark := len(m.journal)
	var declared []*pwsh.Node
	if len(body.Kids) > 0 && body.Kids[0].Kind == pwsh.Parameters {
		declared = body.Kids[0].Kids
	}
	var valued, switches []string
	for _, parameter := range declared {
		if parameter.Bare {
			switches = append(switches, strings.ToLower(parameter.Text))
		} else {
			valued = append(valued, strings.ToLower(parameter.Text))
		}
	}
	bound := bind(args, strings.Join(valued, " "), "", strings.Join(switches, " "))
	for _, parameter := range declared {
		value, given := bound.named[strings.ToLower(parameter.Text)]
		if !given && len(parameter.Kids) > 0 {
			value = m.psEval(parameter.Kids[0])
		}
		m.psSet(parameter.Text, value)
	}
	if len(declared) == 0 {
		bound.rest = m.native(args)
	}
	m.psSet("args", psValue{items: bound.rest})
	for _, statement := range body.Kids {
		if m.flow != running {
			break
		}
		if statement.Kind != pwsh.Statements || statement.Text != "process" || m.stdin == nil {
			m.psRun(statement)
			continue
		}
		// A process block runs for each piped item, which is taken to go to the first free parameter.
		each := pwsh.New(pwsh.Statements, "", statement)
		if free := slices.IndexFunc(valued, func(name string) bool { return !bound.on(name) }); free >= 0 {
			assignment := pwsh.New(pwsh.Assignment, "=", pwsh.New(pwsh.Variable, valued[free]), pwsh.New(pwsh.Variable, "_"))
			each.Kids = []*pwsh.Node{assignment, statement}
		}
		m.psEach(Lines(m.stdin.rest()), each, false)
	}
	if m.flow == returning {
		m.flow = running
	}
	if scoped {
		m.spend((len(m.journal) - mark) / 8)
		for _, old := range slices.Backward(m.journal[mark:]) {
			if old.slot.space == inPSVariables && !m.cells[old.slot].exported {
				m.restore(old)
			}
		}
	}
}
