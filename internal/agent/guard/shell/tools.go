package shell

import (
	"cmp"
	"slices"
	"strings"
)

// tool reports the writes that a program's command line makes plain. What else it does is opaque.
func (m *machine) tool(name string, args []string) {
	defer m.nest()()
	name = strings.TrimRight(name, "0123456789.")
	switch {
	case Listed("python py node nodejs bun perl ruby", name) && m.interpreter(name, args):
	case Listed("npm pnpm yarn bun", name):
		m.packageManager(name, args)
	case onlyLooks(args):
	default:
		args = m.projectTool(name, args)
		m.formatter(name, args)
		m.converter(name, args)
		m.namedOutputs(args)
	}
}

// onlyLooks knows the options with which, by convention, a program changes nothing.
func onlyLooks(args []string) bool {
	return slices.ContainsFunc(args, func(arg string) bool {
		return Listed("--help --version --dry-run --dryrun --check -check --check-only --noEmit --verify-no-changes", arg)
	})
}

// interpreter follows a module or inline code, and reports whether that is what args name.
func (m *machine) interpreter(name string, args []string) bool {
	if name == "perl" || name == "ruby" {
		parsed := Syntax{Valued: "e E I r", Optional: "i M m F x C"}.Parse(args)
		if files := parsed.Operands; parsed.Has("i") {
			if !parsed.Has("e E") {
				files = from(files, 1)
			}
			m.changeEach(files)
		}
		m.inlineCode(parsed.Value("e E"))
		return parsed.Has("e E i")
	}
	parsed := Syntax{Valued: "c e m p r W X eval print require", InOrder: true}.Parse(args)
	switch script := parsed.Operand(0); {
	case parsed.Has("m"):
		module := parsed.Values("m")[0]
		m.tool(module, from(args, slices.IndexFunc(args, func(arg string) bool { return arg == module || arg == "-m"+module })+1))
	case parsed.Has("c e p eval print"):
		m.inlineCode(parsed.Value("c e p eval print"))
	case script == "-" || script == "":
		m.inlineCode(m.stdin.rest())
	default:
		// A script that this very command writes is as good as inline.
		if written := m.lookUp(m.resolve(script, true)).content; written != nil {
			m.subshell(func() { m.inlineCode(written()) })
		}
		return false
	}
	return true
}

// mayWrite reports a write to a file, or to the files in a folder, where it isn't known which a new one would be.
func (m *machine) mayWrite(name string) {
	if name == "" || name == "-" || m.kind(name) != Missing || strings.HasPrefix(name, "/dev/") {
		m.change(cmp.Or(name, "-"))
	} else {
		m.report(m.resolve(name, true), false)
	}
}

var (
	outputOption = lazyRegexp(`(?i)^--?(o|(out|output|dest|destination)([-_]?(file|dir|directory|path|folder))?|\w+_out|keyout|junit-?xml|(cover|cpu|mem)profile)$`)
	// An output option may as well name a format, a setting or a URL.
	pathLike = lazyRegexp(`^([A-Za-z]:)?[^=:{]*([/\\][^=:{]*|\.\w{1,6})$`)
)

// namedOutputs reports the paths given to options that, by convention, say where a program writes.
func (m *machine) namedOutputs(args []string) {
	for i, arg := range args {
		if !strings.HasPrefix(arg, "-") {
			continue
		}
		option, value, attached := strings.Cut(arg, "=")
		if !attached {
			value = at(args, i+1)
		}
		if outputOption().MatchString(option) && pathLike().MatchString(value) && !strings.HasPrefix(value, Unknown) {
			m.mayWrite(strings.ReplaceAll(value, Unknown, Some))
		}
	}
}

// formatter reports the files that a formatter or linter would rewrite: those named, or else all here.
func (m *machine) formatter(name string, args []string) {
	parsed := ParseArgs(args, "r c config ext ignore-path line-length select")
	files, rewrites := parsed.Operands, false
	switch name {
	case "black", "isort", "rustfmt":
		files, rewrites = ParseArgs(args, "l config line-length edition profile").Operands, !parsed.Has("diff c")
	case "ruff":
		files, rewrites = parsed.From(1), (parsed.Operand(0) == "format" || parsed.Has("fix")) && !parsed.Has("diff")
	case "gofmt", "goimports", "gofumpt", "shfmt", "prettier", "eslint", "stylelint":
		rewrites = parsed.Has("w write fix")
	case "clang-format", "autopep", "yapf":
		rewrites = parsed.Has("i in-place")
	default:
		// Any other program's operands may be subcommands too.
		if rewrites = parsed.Has("write fix autocorrect in-place update-snapshots updateSnapshot") || Listed("jest vitest", name) && parsed.Has("u"); rewrites {
			files = slices.DeleteFunc(files, func(file string) bool { return m.kind(strings.TrimSuffix(file, "/...")) == Missing })
		}
	}
	if rewrites {
		m.changeTrees(files)
	}
}

// changeTrees reports edits of files and folders, which may be Go's patterns. None means the current folder.
func (m *machine) changeTrees(names []string) {
	if len(names) == 0 {
		m.writeInside(".")
	}
	for _, name := range names {
		m.change(strings.TrimSuffix(name, "/..."))
	}
}

var sqlChange = lazyRegexp(`(?i)(^|;)\s*(insert|update|delete|create|drop|alter|replace|vacuum|\.import|\.read)\b`)

// converter reports the writes of a program that is given its output as an operand.
func (m *machine) converter(name string, args []string) {
	switch name {
	case "json.tool":
		m.mayWrite(ParseArgs(args, "indent").Operand(1))
	case "zipfile", "tarfile":
		if parsed := ParseArgs(args, "filter"); parsed.Has("e extract") {
			m.writeInside(cmp.Or(parsed.Operand(1), "."))
		} else if parsed.Has("c create") {
			m.mayWrite(parsed.Operand(0))
		}
	case "venv", "virtualenv":
		m.makeFolder(last(ParseArgs(args, "p python prompt").Operands))
	case "xxd":
		m.mayWrite(ParseArgs(args, "c g l s o n").Operand(1))
	case "convert", "magick", "ffmpeg":
		if len(args) > 1 && at(args, 0) != "identify" && at(args, len(args)-2) != "-i" && pathLike().MatchString(last(args)) {
			m.mayWrite(last(args))
		}
	case "sd":
		if parsed := ParseArgs(args, "f n flags"); !parsed.Has("p preview") {
			m.changeEach(parsed.From(2))
		}
	case "yq":
		if parsed := ParseArgs(args, "o p I"); parsed.Has("i inplace in-place") {
			if Listed("e eval ea eval-all", parsed.Operand(0)) {
				parsed.Operands = parsed.From(1)
			}
			m.change(parsed.Operand(1))
		}
	case "sqlite":
		parsed := Syntax{InOrder: true}.Parse(args)
		statements := strings.Join(parsed.From(1), ";")
		if statements == "" {
			statements = m.stdin.rest()
		}
		if !slices.Contains(args, "-readonly") && parsed.Operand(0) != ":memory:" && (sqlChange().MatchString(statements) || statements == unknownOutput()) {
			m.mayWrite(parsed.Operand(0))
		}
	case "7z", "7za", "7zz":
		if parsed := (Syntax{Optional: "o p x i m t"}).Parse(args); Listed("x e", parsed.Operand(0)) {
			m.writeInside(cmp.Or(parsed.Value("o"), "."))
		} else if Listed("a u d", parsed.Operand(0)) {
			m.mayWrite(parsed.Operand(1))
		}
	case "ssh-keygen":
		if parsed := ParseArgs(args, "f t b C N F"); !parsed.Has("l y F e") {
			m.mayWrite(parsed.Value("f"))
		}
	case "docker", "podman", "kubectl", "aws", "gsutil", "gcloud":
		// A place elsewhere has a colon in it.
		words := ParseArgs(args, "n c namespace container profile region exclude include").Operands
		if verb := slices.IndexFunc(words, func(word string) bool { return Listed("cp sync rsync", word) }); verb >= 0 && verb <= 1 &&
			!Listed("run exec", words[0]) && !strings.Contains(at(words, verb+2), ":") {
			m.mayWrite(at(words, verb+2))
		}
	case "gh":
		if parsed := ParseArgs(args, "D O R n p dir output repo name pattern"); parsed.Operand(1) == "download" && !parsed.Has("O output") {
			m.writeInside(cmp.Or(parsed.Value("D dir"), "."))
		} else if parsed.Operand(1) == "clone" {
			m.mayWrite(cmp.Or(parsed.Operand(3), Some))
		}
	case "robocopy", "xcopy":
		if len(args) > 1 && !slices.ContainsFunc(args, func(arg string) bool { return strings.EqualFold(arg, "/L") }) {
			m.mayWrite(args[1])
		}
	}
}
