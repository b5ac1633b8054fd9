package shell

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// shell follows code in a new sh.
func (m *machine) shell(code string) { m.childShell(func() { m.interpret(Bash, code) }) }

func joinedOperands(args Args) []string { return []string{strings.Join(args.Operands, " ")} }

// startPackage runs a command whose program may be named as a package, with a scope or a version.
func (m *machine) startPackage(command []string) {
	if len(command) > 0 && m.kind(command[0]) != File {
		name, _, _ := strings.Cut(path.Base(command[0]), "@")
		command = append([]string{name}, command[1:]...)
	}
	m.execute(command)
}

func (m *machine) sudo(args invocation) {
	m.env(invocation{Args: Args{Options: []Option{{"C", args.Value("D chdir")}}, Operands: args.Operands}})
}

func (m *machine) flock(args invocation) {
	if lock := args.Operand(0); !isNumber(lock) && Known(lock) && m.kind(lock) == Missing {
		m.write(lock, literal(""))
	}
	if args.Operand(1) == "-c" {
		m.shell(args.Operand(2))
	} else {
		m.execute(args.From(1))
	}
}

func isNixCommand(arg string) bool { return Listed("-c --command", arg) }

func (m *machine) nix(args invocation) {
	m.execute(args.words[slices.IndexFunc(args.words, isNixCommand)+1:])
}

const launcherEnters = "C dir cwd directory"

var launcherOptions = leading(launcherEnters +
	" c e f n p w F call name env-file package prefix filter workspace with python group extra project")

// launch follows a program that runs another in an environment that it manages. Its options may
// come before its subcommand or after.
func (m *machine) launch(before invocation) {
	after := launcherOptions.Parse(before.From(1))
	if before.name == "dotenv" && at(before.words, 0) != "run" {
		after = before.Args
	}
	command := after.Operands
	switch dashes := slices.Index(command, "--"); {
	case before.name == "npm" && after.Has("c call"):
		command = []string{"-c", after.Value("c call")}
	case before.name == "npm" && dashes >= 0:
		command = slices.Concat(command[:dashes], command[dashes+1:])
	case Listed("mise aws-vault", before.name) && dashes >= 0:
		command = command[dashes+1:]
	case before.name == "direnv":
		command = from(command, 1)
	}
	if dir := cmp.Or(after.Value(launcherEnters), before.Value(launcherEnters)); dir != "" {
		m.enter(dir)
	}
	m.execute(append([]string{"npx"}, command...))
}

func (m *machine) bourneShell(line invocation) {
	args := slices.DeleteFunc(slices.Clone(line.words), func(arg string) bool { return len(arg) == 2 && arg[0] == '+' && arg != "+o" })
	parsed := leading("o O rcfile init-file").Parse(args)
	if parsed.Has("n version help") {
		return
	}
	m.childShell(func() {
		for _, option := range parsed.Values("O") {
			m.set(slot{inShell, "option " + option}, cell{set: true})
		}
		switch operand := parsed.Operand(0); {
		case parsed.Has("c"):
			m.setVar("BASH_SOURCE", parsed.Operand(1))
			m.setPositionals(parsed.From(2))
			m.interpret(Bash, operand)
		case parsed.Has("s") || operand == "" || operand == "-" || operand == "/dev/stdin":
			code, stdin := m.stdin.rest(), m.stdin
			m.stdin = nil
			m.setPositionals(parsed.Operands)
			m.interpret(Bash, code)
			m.stdin = stdin
		default:
			m.script(Bash, operand, parsed.From(1))
			m.noteUnseenWrites()
		}
	})
}

func (m *machine) env(args invocation) {
	command := args.Operands
	if at(command, 0) == "-" {
		command = command[1:]
	}
	if args.Has("i ignore-environment") || args.Operand(0) == "-" {
		m.clearEnvironment()
	}
	for _, name := range args.Values("u unset") {
		m.set(slot{inVariables, name}, cell{})
	}
	if dir := args.Value("C chdir"); dir != "" {
		m.enter(dir)
	}
	if args.Has("S split-string") {
		m.interpret(Bash, "env "+args.Value("S split-string")+" "+quoted(command))
		return
	}
	for ; len(command) > 0 && strings.Contains(command[0], "="); command = command[1:] {
		name, value, _ := strings.Cut(command[0], "=")
		m.export(name, value)
	}
	m.execute(command)
}

// lookers are the programs for which xargs and find need not work out each argument.
const lookers = "wc grep cat ls head tail stat file du md5sum sha256sum"

func substituted(command []string, placeholder, item string) []string {
	filled := make([]string, len(command))
	for i, arg := range command {
		filled[i] = strings.ReplaceAll(arg, placeholder, item)
	}
	return filled
}

func (m *machine) xargs(args invocation) {
	command := args.Operands
	if len(command) == 0 {
		command = []string{"echo"}
	}
	if Listed(lookers, command[0]) {
		return // no need to work out the input
	}
	feed, stdin := m.content(cmp.Or(args.Value("a arg-file"), "-"))(), m.stdin
	m.stdin = nil
	defer func() { m.stdin = stdin }()
	if args.Has("I i replace") {
		for _, line := range Lines(feed) {
			m.execute(substituted(command, cmp.Or(args.Value("I i replace"), "{}"), strings.TrimSpace(line)))
		}
		return
	}
	items := Lines(feed)
	if delimiter := args.Value("d delimiter"); len(delimiter) == 1 {
		items = strings.Split(strings.TrimSuffix(feed, "\n"), delimiter)
	} else if !args.Has("0 null d delimiter") {
		items = strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(feed))
	}
	if len(items) == 0 && !args.Has("r no-run-if-empty") {
		m.execute(command)
	}
	size := number(args.Value("n max-args"), len(items))
	if args.Has("L l") {
		for _, line := range Lines(feed) {
			m.execute(slices.Concat(command, strings.Fields(line)))
		}
		return
	}
	for batch := range slices.Chunk(items, max(size, 1)) {
		m.execute(slices.Concat(command, batch))
	}
}

func (m *machine) parallel(args invocation) {
	command, items := args.Operands, []string(nil)
	if cut := slices.Index(command, ":::"); cut >= 0 {
		command, items = command[:cut], command[cut+1:]
	} else {
		items = Lines(m.stdin.rest())
	}
	code := strings.Join(command, " ")
	if !strings.Contains(code, "{}") {
		code += " {}"
	}
	for _, item := range items {
		if len(command) > 0 {
			item = quoted([]string{item})
		}
		m.shell(strings.ReplaceAll(code, "{}", item))
	}
}
