package shell

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"
)

// builtin runs a command that acts on the shell itself, and reports whether args is one.
func (m *machine) builtin(args []string) bool {
	name, rest := args[0], args[1:]
	inOrder := func(valued string) Args { return Syntax{Valued: valued, InOrder: true}.Parse(rest) }
	previous := m.status
	m.status = OK
	switch name {
	case "cd":
		parsed := inOrder("")
		target := parsed.Operand(0)
		if len(parsed.Operands) == 0 {
			target = m.variable("HOME").text
		} else if target == "-" {
			target = m.previousDir()
		}
		for dir := range strings.SplitSeq(m.variable("CDPATH").text, ":") {
			if dir != "" && !strings.HasPrefix(target, ".") && !strings.HasPrefix(target, "/") && m.kind(dir+"/"+target) == Folder {
				target = m.absolute(dir + "/" + target)
				break
			}
		}
		m.changeDir(target, parsed.Has("P"))
	case "pushd":
		m.pushDir(inOrder("").Operand(0))
	case "popd":
		m.popDir()
	case "eval":
		m.interpret(Bash, strings.Join(inOrder("").Operands, " "))
	case "source", ".":
		if len(rest) == 1 {
			m.script(Bash, rest[0], nil)
		} else if len(rest) > 1 {
			m.script(Bash, rest[0], rest[1:])
		}
	case "trap":
		parsed := inOrder("")
		code := strings.TrimPrefix(parsed.Operand(0), "-")
		if slices.ContainsFunc(parsed.From(1), func(signal string) bool { return Listed("EXIT exit 0", signal) }) {
			if earlier := m.cells[slot{inShell, "exit trap"}].text; earlier == code {
				code += " " // a subshell's own, though it reads the same
			}
			m.set(slot{inShell, "exit trap"}, cell{set: true, text: code})
		} else if len(parsed.Operands) > 1 {
			m.explore(OK, func() { m.interpret(Bash, code) })
			m.status = OK
		}
	case "command", "builtin":
		if parsed := inOrder(""); parsed.Has("v V") {
			m.execute(append([]string{"which"}, parsed.Operands...))
		} else if len(parsed.Operands) > 0 && !m.builtin(parsed.Operands) {
			m.execute(parsed.Operands)
		}
	case "exec":
		if parsed := inOrder("a"); len(parsed.Operands) > 0 {
			m.subshell(func() {
				if parsed.Has("c") {
					m.clearEnvironment()
				}
				m.execute(parsed.Operands)
			})
			m.flow = exiting
		}
	case "exit", "return":
		if m.flow, m.status = returning, previous; name == "exit" {
			m.flow = exiting
		}
		if len(rest) > 0 {
			m.status = equal(rest[0], "0")
		}
	case "break":
		m.flow, m.outerLoops = breaking, number(at(rest, 0), 1)-1
	case "continue":
		m.flow, m.outerLoops = continuing, number(at(rest, 0), 1)-1
	case "alias":
		for _, arg := range rest {
			if key, value, ok := strings.Cut(arg, "="); ok {
				m.set(slot{inAliases, key}, cell{set: true, text: value})
			}
		}
	case "unalias":
		for _, arg := range rest {
			m.set(slot{inAliases, arg}, cell{})
		}
	case "unset":
		parsed, space := inOrder(""), inVariables
		if parsed.Has("f") {
			space = inFunctions
		}
		for _, arg := range parsed.Operands {
			m.set(slot{space, arg}, cell{})
		}
	case "export":
		for _, arg := range rest {
			if key, value, ok := strings.Cut(arg, "="); ok {
				m.export(key, value)
			}
		}
	case "set":
		m.setOptions(rest)
	case "shopt":
		parsed := inOrder("")
		for _, option := range parsed.Operands {
			m.set(slot{inShell, "option " + option}, cell{set: parsed.Has("s")})
		}
	case "shift":
		count, err := strconv.Atoi(at(rest, 0))
		if err != nil || count < 0 {
			count = 1
		}
		m.setPositionals(from(m.positionals(), count))
	case "read":
		m.read(inOrder("a d i n N p t u"))
	case "mapfile", "readarray":
		parsed := inOrder("d n O s u C c")
		m.set(slot{inVariables, cmp.Or(parsed.Operand(0), "MAPFILE")}, cell{set: true, isList: true, list: Lines(m.stdin.rest())})
	case "getopts":
		m.setVar(at(rest, 1), Unknown)
		m.status = Maybe
	case "printf":
		if at(rest, 0) != "-v" {
			return false
		}
		m.setVar(at(rest, 1), m.printf(from(rest, 2)))
	default:
		m.status = previous
		return false
	}
	return true
}

func (m *machine) setOptions(args []string) {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			m.setPositionals(args[i+1:])
			return
		}
		if arg == "" || arg[0] != '-' && arg[0] != '+' {
			m.setPositionals(args[i:])
			return
		}
		for _, letter := range arg[1:] {
			option := map[rune]string{'a': "allexport", 'f': "noglob"}[letter]
			if letter == 'o' {
				i++
				option = at(args, i)
			}
			m.set(slot{inShell, "option " + option}, cell{set: arg[0] == '-'})
		}
	}
}

func (m *machine) read(args Args) {
	rest := m.stdin.rest()
	line, _, _ := strings.Cut(rest, "\n")
	if m.stdin != nil {
		m.stdin.used += min(len(line)+1, len(rest))
	}
	if args.Has("u") {
		line, m.status = Unknown, Maybe
	} else if rest == "" {
		m.status = Failed
	} else if !Exact(line) {
		m.status = Maybe
	}
	config, _ := m.expander()
	if args.Has("a") {
		m.set(slot{inVariables, args.Value("a")}, cell{set: true, isList: true, list: expand.ReadFields(config, line, -1, true)})
		return
	}
	names := args.Operands
	if len(names) == 0 {
		names = []string{"REPLY"}
	}
	values := expand.ReadFields(config, line, len(names), args.Has("r"))
	for i, name := range names {
		if i >= len(values) && !Exact(line) {
			m.setVar(name, last(values))
		} else {
			m.setVar(name, at(values, i))
		}
	}
}

var wideField = regexp.MustCompile(`%[-+ #0]*\d{5}`)

func (m *machine) printf(args []string) string {
	if at(args, 0) == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		return ""
	}
	if wideField.MatchString(args[0]) {
		return Unknown
	}
	var out strings.Builder
	for format, values := args[0], args[1:]; ; {
		piece, used, err := expand.Format(&expand.Config{}, format, values)
		if m.spend(len(piece) / 64); err != nil {
			return Unknown
		}
		out.WriteString(piece)
		if values = from(values, used); used == 0 || len(values) == 0 {
			return strings.ReplaceAll(out.String(), "\x00", "\n")
		}
	}
}

func or(a, b Status) Status {
	switch {
	case a == OK || b == OK:
		return OK
	case a == Failed && b == Failed:
		return Failed
	}
	return Maybe
}

func and(a, b Status) Status { return or(a.not(), b.not()).not() }

func equal(a, b string) Status {
	if Exact(a) && Exact(b) {
		return StatusOf(a == b)
	}
	return Maybe
}

// Glob reports whether name matches a shell pattern in which * also crosses slashes.
func Glob(glob, name string) bool { return globMatcher(glob, false)(name) }

func globMatcher(glob string, fold bool) func(string) bool {
	mode := pattern.EntireString
	if fold {
		mode |= pattern.NoGlobCase
	}
	if expression, err := pattern.Regexp(glob, mode); err == nil && Exact(glob) {
		if compiled, err := regexp.Compile(expression); err == nil {
			return compiled.MatchString
		}
	}
	return func(string) bool { return true }
}

func (m *machine) matches(subject string, word *syntax.Word) Status {
	glob := m.expandWith(expand.Pattern, word)
	if glob != "*" && (!Exact(subject) || !Exact(glob) || strings.Contains(glob, "(")) {
		return Maybe
	}
	return StatusOf(Glob(glob, subject))
}

func (m *machine) testExpression(expression syntax.TestExpr) Status {
	defer m.nest()()
	switch e := expression.(type) {
	case *syntax.Word:
		return m.unaryTest("-n", m.word(e))
	case *syntax.ParenTest:
		return m.testExpression(e.X)
	case *syntax.UnaryTest:
		if word, ok := e.X.(*syntax.Word); ok && e.Op != syntax.TsNot {
			return m.unaryTest(e.Op.String(), m.word(word))
		}
		return m.testExpression(e.X).not()
	case *syntax.BinaryTest:
		left, _ := e.X.(*syntax.Word)
		right, _ := e.Y.(*syntax.Word)
		switch e.Op {
		case syntax.AndTest:
			return and(m.testExpression(e.X), m.testExpression(e.Y))
		case syntax.OrTest:
			return or(m.testExpression(e.X), m.testExpression(e.Y))
		case syntax.TsMatch, syntax.TsMatchShort:
			return m.matches(m.word(left), right)
		case syntax.TsNoMatch:
			return m.matches(m.word(left), right).not()
		}
		return binaryTest(m.word(left), e.Op.String(), m.word(right))
	}
	return Maybe
}

// test is the program of that name.
func (m *machine) test(args []string) Status {
	switch {
	case len(args) == 0:
		return Failed
	case len(args) == 1:
		return m.unaryTest("-n", args[0])
	case args[0] == "!" && len(args) <= 4:
		return m.test(args[1:]).not()
	case len(args) == 2:
		return m.unaryTest(args[0], args[1])
	case len(args) == 3:
		return binaryTest(args[0], args[1], args[2])
	}
	return Maybe
}

func (m *machine) unaryTest(operator, operand string) Status {
	switch {
	case operator == "-z":
		return m.unaryTest("-n", operand).not()
	case !Exact(operand):
		return Maybe
	case operator == "-n":
		return StatusOf(operand != "")
	case !Listed("-e -f -d", operator):
		return Maybe
	}
	kind := m.kind(operand)
	if !Exact(m.resolve(operand, true)) || m.cells[slot{inFiles, "unseen"}].set {
		return Maybe
	}
	return StatusOf(operand != "" && (operator == "-e" && kind != Missing || operator == "-f" && kind == File || operator == "-d" && kind == Folder))
}

func binaryTest(left, operator, right string) Status {
	switch operator {
	case "=", "==":
		return equal(left, right)
	case "!=":
		return equal(left, right).not()
	}
	a, errA := strconv.Atoi(left)
	b, errB := strconv.Atoi(right)
	answer, known := map[string]bool{"-eq": a == b, "-ne": a != b, "-lt": a < b, "-le": a <= b, "-gt": a > b, "-ge": a >= b}[operator]
	if errA != nil || errB != nil || !known {
		return Maybe
	}
	return StatusOf(answer)
}
