package shell

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// builtin runs a command that acts on the shell itself, and reports whether args is one.
func (m *machine) builtin(args []string) bool {
	name, rest := args[0], args[1:]
	inOrder := func(valued string) Args { return leading(valued).Parse(rest) }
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

var wideField = lazy.Regexp(`%[-+ #0]*\d{5}`)

func (m *machine) printf(args []string) string {
	if at(args, 0) == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		return ""
	}
	if wideField().MatchString(args[0]) {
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
