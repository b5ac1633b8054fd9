package shell

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// psValue is a PowerShell value. Files and folders are their full paths.
type psValue struct {
	items []string
	array bool   // even with one item
	truth Status // of a boolean; Likely for any other value
	table map[string]psValue
	block *psNode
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
		return strings.TrimLeft(name[4:], `/\`), true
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
func (m *machine) psRun(n *psNode) {
	defer m.nest()()
	m.spend(0)
	run := func(n *psNode) func() { return func() { m.psRun(n) } }
	switch n.kind {
	case psStatements:
		for _, statement := range n.kids {
			if m.flow == running {
				m.psRun(statement)
			}
		}
	case psChain:
		m.psRun(n.kids[0])
		m.andOr(len(n.kids)-1, func(i int) bool { return n.kids[i+1].joiner == "&&" }, func(i int) { m.psRun(n.kids[i+1]) })
	case psPipeline:
		stdin := m.stdin
		for _, element := range n.kids[:len(n.kids)-1] {
			m.text = n.source
			m.stdin = &input{text: m.capture(run(element))}
		}
		m.text = n.source
		m.psRun(n.kids[len(n.kids)-1])
		m.stdin = stdin
	case psCommand:
		m.psCall(n)
	case psRedirected:
		m.psRedirect(n)
	case psAssignment:
		m.psAssign(n)
	case psIf:
		m.psIf(n.kids)
	case psForEach:
		m.each(m.psEval(n.kids[0]).items, func(item string) { m.psSet(n.text, psText(item)) }, run(n.kids[1]))
	case psLoop:
		if m.psRun(n.kids[0]); n.text != "do" || m.iterate(run(n.kids[3])) {
			m.loop(func() { m.status = m.psEval(n.kids[1]).isTrue() }, run(node(psStatements, "", n.kids[3], n.kids[2])))
		}
	case psSwitch:
		m.psSwitch(n)
	case psTry:
		m.psTry(n)
	case psFunction:
		m.set(slot{inFunctions, strings.ToLower(n.text)}, cell{set: true, thing: n.kids[0]})
	case psParameters:
	case psJump:
		for _, value := range n.kids {
			m.psRun(value)
		}
		m.flow = map[string]flow{"break": breaking, "continue": continuing, "return": returning, "exit": exiting, "throw": exiting}[n.text]
	default:
		m.print(Unlines(m.psEval(n).flat()))
		m.status = OK
	}
}

func (m *machine) psIf(parts []*psNode) {
	defer m.nest()()
	if len(parts) == 1 {
		m.psRun(parts[0])
	} else if len(parts) > 1 {
		m.status = m.psEval(parts[0]).isTrue()
		m.branch(func() { m.psRun(parts[1]) }, func() { m.psIf(parts[2:]) })
	}
}

func (m *machine) psSwitch(n *psNode) {
	subject, unmatched := m.psEval(n.kids[0]), OK
	m.psSet("_", subject)
	for clause := range slices.Chunk(n.kids[1:], 2) {
		matches := Maybe
		if label := clause[0]; label.bare && strings.EqualFold(label.text, "default") {
			matches = unmatched
		} else if label.kind == psLiteral && n.text == "" && len(subject.items) == 1 {
			matches = equal(strings.ToLower(label.text), strings.ToLower(subject.String()))
		}
		m.status, unmatched = matches, and(unmatched, matches.not())
		m.branch(func() { m.iterate(func() { m.psRun(clause[1]) }) }, nil)
	}
}

func (m *machine) psTry(n *psNode) {
	m.psRun(n.kids[0])
	left := m.flow
	for _, handler := range n.kids[1:] {
		m.flow = running
		switch {
		case handler.text == "finally":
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

func (m *machine) psRedirect(n *psNode) {
	text := m.text
	printed := m.capture(func() { m.psRun(n.kids[0]) })
	for _, redirection := range n.kids[1:] {
		if len(redirection.kids) == 0 {
			continue
		}
		name, content := m.psEval(redirection.kids[0]).String(), Output(unknownOutput)
		if strings.IndexByte(">1*", redirection.text[0]) >= 0 {
			content, printed = printed, literal("")
		}
		m.text = text
		m.psWrite(name, content, strings.HasSuffix(redirection.text, ">>"))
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

func (m *machine) psAssign(n *psNode) psValue {
	target, value := n.kids[0], m.psEval(n.kids[1])
	for target.kind == psCast {
		target = target.kids[0]
	}
	switch n.text {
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
	switch target.kind {
	case psVariable:
		m.psSet(target.text, value)
	case psList:
		for i, each := range target.kids {
			m.psSet(each.text, psText(at(value.items, i)))
		}
	case psMember, psIndex:
		holder, key := target.kids[0], target.text
		if target.kind == psIndex {
			key = strings.ToLower(m.psEval(target.kids[1]).String())
		}
		old := m.psEval(holder)
		m.spend(len(old.table))
		if old.table = maps.Clone(old.table); old.table != nil {
			old.table[key] = value
		} else if index := number(key, len(old.items)); index < len(old.items) {
			old.items = slices.Concat(old.items[:index], value.items, old.items[index+1:])
		}
		if holder.kind == psVariable {
			m.psSet(holder.text, old)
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

func (m *machine) psArguments(nodes []*psNode) (args []psArgument) {
	for _, n := range nodes {
		switch {
		case n.kind == psParameter && len(n.kids) == 0:
			args = append(args, psArgument{parameter: n.text})
		case n.kind == psParameter:
			args = append(args, psArgument{parameter: n.text, value: m.psEval(n.kids[0]), hasValue: true})
		case n.kind == psSplat:
			value := m.psGet(n.text)
			for _, key := range slices.Sorted(maps.Keys(value.table)) {
				args = append(args, psArgument{parameter: key, value: value.table[key], hasValue: true})
			}
			for _, item := range value.items {
				args = append(args, psArgument{value: psText(item), hasValue: true})
			}
		default:
			args = append(args, psArgument{value: m.psEval(n), hasValue: true, bare: n.bare})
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
			words = append(words, arg.value.block.text)
		case arg.bare:
			words = append(words, m.psExpand(strings.Join(arg.value.items, ","))...)
		default:
			words = append(words, arg.value.items...)
		}
	}
	return words
}

func (m *machine) psCall(n *psNode) {
	text := m.text
	callee, args := m.psEval(n.kids[0]), m.psArguments(n.kids[1:])
	m.text = text
	if callee.block != nil {
		m.psInvoke(callee.block, args, n.text != ".")
		return
	}
	name := callee.String()
	if alias := m.cells[slot{inAliases, strings.ToLower(name)}]; alias.set {
		name = alias.text
	}
	if body, ok := m.cells[slot{inFunctions, strings.ToLower(name)}].thing.(*psNode); ok {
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
func (m *machine) psInvoke(body *psNode, args []psArgument, scoped bool) {
	mark := len(m.journal)
	var declared []*psNode
	if len(body.kids) > 0 && body.kids[0].kind == psParameters {
		declared = body.kids[0].kids
	}
	var valued, switches []string
	for _, parameter := range declared {
		if parameter.bare {
			switches = append(switches, strings.ToLower(parameter.text))
		} else {
			valued = append(valued, strings.ToLower(parameter.text))
		}
	}
	bound := bind(args, strings.Join(valued, " "), "", strings.Join(switches, " "))
	for _, parameter := range declared {
		value, given := bound.named[strings.ToLower(parameter.text)]
		if !given && len(parameter.kids) > 0 {
			value = m.psEval(parameter.kids[0])
		}
		m.psSet(parameter.text, value)
	}
	if len(declared) == 0 {
		bound.rest = m.native(args)
	}
	m.psSet("args", psValue{items: bound.rest})
	for _, statement := range body.kids {
		if m.flow != running {
			break
		}
		if statement.kind != psStatements || statement.text != "process" || m.stdin == nil {
			m.psRun(statement)
			continue
		}
		// A process block runs for each piped item, which is taken to go to the first free parameter.
		each := node(psStatements, "", statement)
		if free := slices.IndexFunc(valued, func(name string) bool { return !bound.on(name) }); free >= 0 {
			each.kids = []*psNode{node(psAssignment, "=", node(psVariable, valued[free]), node(psVariable, "_")), statement}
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
