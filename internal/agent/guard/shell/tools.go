package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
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
		if parsed := formatterOptions.Parse(args); !m.follow(formatters, name, args) && parsed.Has(rewriteOptions) {
			m.changeExisting(parsed.Operands)
		}
		m.follow(converters, name, args)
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
	parsed := leading("c e m p r W X eval print require").Parse(args)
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
		m.report(m.resolve(name, true))
	}
}

var (
	outputOption = lazy.Regexp(`(?i)^--?(o|(out|output|dest|destination)([-_]?(file|dir|directory|path|folder))?|` +
		`\w+_out|keyout|junit-?xml|(cover|cpu|mem)profile)$`)
	// An output option may as well name a format, a setting or a URL.
	pathLike = lazy.Regexp(`^([A-Za-z]:)?[^=:{]*([/\\][^=:{]*|\.\w{1,6})$`)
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

var formatterOptions = valued("r c config ext ignore-path line-length select")

// rewriteOptions are those with which, by convention, a program rewrites the files that it is given.
const rewriteOptions = "write fix autocorrect in-place update-snapshots updateSnapshot"

// changeExisting is changeTrees for operands that may be subcommands too.
func (m *machine) changeExisting(operands []string) {
	m.changeTrees(slices.DeleteFunc(operands, func(file string) bool { return m.kind(strings.TrimSuffix(file, "/...")) == Missing }))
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

var sqlChange = lazy.Regexp(`(?i)(^|;)\s*(insert|update|delete|create|drop|alter|replace|vacuum|\.import|\.read)\b`)

func (m *machine) sqlite(args invocation) {
	statements := strings.Join(args.From(1), ";")
	if statements == "" {
		statements = m.stdin.rest()
	}
	changes := sqlChange().MatchString(statements) || statements == unknownOutput()
	if changes && !slices.Contains(args.words, "-readonly") && args.Operand(0) != ":memory:" {
		m.mayWrite(args.Operand(0))
	}
}

func (m *machine) convertMedia(line invocation) {
	if args := line.words; len(args) > 1 && args[0] != "identify" && args[len(args)-2] != "-i" && pathLike().MatchString(last(args)) {
		m.mayWrite(last(args))
	}
}

func yqFile(args Args) []string {
	if Listed("e eval ea eval-all", args.Operand(0)) {
		return []string{args.Operand(2)}
	}
	return []string{args.Operand(1)}
}

// localDestination is where a container or cloud tool copies to. A place elsewhere has a colon in it.
func localDestination(args Args) []string {
	verb := slices.IndexFunc(args.Operands, func(word string) bool { return Listed("cp sync rsync", word) })
	if verb < 0 || verb > 1 || Listed("run exec", args.Operand(0)) || strings.Contains(args.Operand(verb+2), ":") {
		return nil
	}
	return []string{args.Operand(verb + 2)}
}

func (m *machine) gh(args invocation) {
	if args.Operand(1) == "download" && !args.Has("O output") {
		m.writeInside(cmp.Or(args.Value("D dir"), "."))
	} else if args.Operand(1) == "clone" {
		m.mayWrite(cmp.Or(args.Operand(3), Some))
	}
}

func (m *machine) robocopy(args invocation) {
	if !slices.ContainsFunc(args.words, func(arg string) bool { return strings.EqualFold(arg, "/L") }) {
		m.mayWrite(at(args.words, 1))
	}
}
