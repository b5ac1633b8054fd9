package shell

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

const bourneShells = "sh bash dash zsh ksh ash mksh"

// passThrough describes a program that runs the rest of its arguments: the options that take a
// value, and how many operands come before the command.
func passThrough(name string) (valued string, skip int, ok bool) {
	switch name {
	case "nohup", "setsid", "busybox", "unbuffer", "chronic", "caffeinate", "winpty", "torsocks", "fakeroot", "ssh-agent", "corepack":
	case "timeout", "gtimeout":
		valued, skip = "k s kill-after signal", 1
	case "nice", "ionice":
		valued = "n c adjustment class classdata"
	case "stdbuf":
		valued = "i o e input output error"
	case "time":
		valued = "f o format output"
	case "taskset", "chrt":
		skip = 1
	case "strace", "ltrace":
		valued = "e o p s u E P"
	case "proxychains", "proxychains4", "xvfb-run", "sshpass":
		valued = "f p s n"
	case "npx", "pnpx", "bunx", "uvx":
		valued = "p package from with c call"
	default:
		return "", 0, false
	}
	return valued, skip, true
}

// wrapper follows a program whose job is to run another, and reports whether name is one.
func (m *machine) wrapper(name string, args []string) bool {
	inOrder := func(valued string) Args { return Syntax{Valued: valued, InOrder: true}.Parse(args) }
	shell := func(code string) { m.childShell(func() { m.interpret(Bash, code) }) }
	if valued, skip, ok := passThrough(name); ok {
		parsed := inOrder(valued)
		if Listed("time strace ltrace", name) {
			m.write(parsed.Value("o output"), unknownOutput)
		}
		if name == "npx" {
			shell(parsed.Value("c call"))
		}
		command := slices.Clone(parsed.From(skip))
		if len(command) > 0 && Listed("npx pnpx bunx uvx", name) && m.kind(command[0]) != File {
			command[0], _, _ = strings.Cut(path.Base(command[0]), "@")
		}
		m.execute(command)
		return true
	}
	switch {
	case Listed(bourneShells, name):
		m.bourneShell(args)
	case name == "pwsh" || name == "powershell":
		m.powerShell(args)
	case name == "cmd":
		m.commandPrompt(args)
	case name == "env" || name == "cross-env":
		m.env(inOrder("u C S unset chdir split-string"))
	case name == "sudo" || name == "doas":
		parsed := inOrder("u g h p C D R T U user group chdir")
		m.env(Args{Options: []Option{{"C", parsed.Value("D chdir")}}, Operands: parsed.Operands})
	case name == "xargs":
		m.xargs(Syntax{Valued: "a d E I L n P s arg-file delimiter max-args max-procs max-chars", Optional: "i e l", InOrder: true}.Parse(args))
	case name == "parallel":
		m.parallel(inOrder("j P n jobs"))
	case name == "find":
		m.find(args)
	case name == "fd" || name == "fdfind":
		m.fd(args)
	case name == "watch":
		shell(strings.Join(inOrder("n interval").Operands, " "))
	case name == "flock":
		parsed := inOrder("w E timeout")
		if lock := parsed.Operand(0); !isNumber(lock) && Known(lock) && m.kind(lock) == Missing {
			m.write(lock, literal(""))
		}
		if parsed.Operand(1) == "-c" {
			shell(parsed.Operand(2))
		} else {
			m.execute(parsed.From(1))
		}
	case Listed("script su runuser nix-shell", name):
		parsed := ParseArgs(args, "c command run s u")
		if name == "script" {
			m.write(parsed.Operand(0), unknownOutput)
		}
		shell(parsed.Value("c command run"))
	case name == "concurrently":
		for _, code := range ParseArgs(args, "n c p s m names prefix-colors prefix success max-processes").Operands {
			shell(code)
		}
	default:
		return m.launcher(name, args)
	}
	return true
}

// launcher follows a program that runs another in an environment that it manages, and reports whether args ask for that.
func (m *machine) launcher(name string, args []string) bool {
	verbs := ""
	switch name {
	case "npm", "pnpm", "yarn", "bun", "bundle", "mise", "asdf", "pyenv", "rbenv", "direnv", "aws-vault":
		verbs = "exec dlx x"
	case "uv", "poetry", "pipenv", "pdm", "hatch", "pixi", "conda", "mamba", "micromamba", "volta", "devbox", "op", "doppler", "dotenvx":
		verbs = "run"
	case "nix":
		if start := slices.IndexFunc(args, func(arg string) bool { return Listed("-c --command", arg) }); start >= 0 {
			m.execute(args[start+1:])
			return true
		}
	case "dotenv":
		if verbs = "run"; at(args, 0) != "run" {
			args = append([]string{"run"}, args...)
		}
	}
	const entering = "C dir cwd directory"
	syntax := Syntax{Valued: entering + " c e f n p w F call name env-file package prefix filter workspace with python group extra project", InOrder: true}
	before := syntax.Parse(args)
	if !Listed(verbs, before.Operand(0)) {
		return false
	}
	after := syntax.Parse(before.From(1))
	command := after.Operands
	if dashes := slices.Index(command, "--"); Listed("mise aws-vault", name) && dashes >= 0 {
		command = command[dashes+1:]
	} else if name == "direnv" {
		command = from(command, 1)
	} else if name == "npm" && dashes >= 0 {
		command = slices.Delete(slices.Clone(command), dashes, dashes+1)
	}
	if dir := cmp.Or(after.Value(entering), before.Value(entering)); dir != "" {
		m.setDir(m.resolve(dir, true))
	}
	if name == "npm" && after.Has("c call") {
		command = []string{"-c", after.Value("c call")}
	}
	m.execute(append([]string{"npx"}, command...))
	return true
}

func (m *machine) bourneShell(args []string) {
	args = slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return len(arg) == 2 && arg[0] == '+' && arg != "+o" })
	parsed := Syntax{Valued: "o O rcfile init-file", InOrder: true}.Parse(args)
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

func (m *machine) env(args Args) {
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
		m.setDir(m.resolve(dir, true))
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

func substituted(command []string, placeholder, item string) []string {
	filled := make([]string, len(command))
	for i, arg := range command {
		filled[i] = strings.ReplaceAll(arg, placeholder, item)
	}
	return filled
}

func (m *machine) xargs(args Args) {
	command := args.Operands
	if len(command) == 0 {
		command = []string{"echo"}
	}
	if Listed("wc grep cat ls head tail stat file du md5sum sha256sum", command[0]) {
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

func (m *machine) parallel(args Args) {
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
		m.childShell(func() { m.interpret(Bash, strings.ReplaceAll(code, "{}", item)) })
	}
}
