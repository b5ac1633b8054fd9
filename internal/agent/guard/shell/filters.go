package shell

import (
	"cmp"
	"encoding/base64"
	"path"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
)

func number(s string, fallback int) int {
	if value, err := strconv.Atoi(s); err == nil && value >= 0 {
		return value
	}
	return fallback
}

func (m *machine) concatenated(files []string) Output {
	if len(files) == 0 {
		files = []string{"-"}
	}
	if m.stdout == nil {
		return unknownOutput
	}
	parts := make([]Output, len(files))
	for i, file := range files {
		parts[i] = m.content(file)
	}
	return m.joined(parts)
}

func (m *machine) filterLines(files []string, transform func([]string) []string) {
	text := m.concatenated(files)
	m.printLater(func() string { return Unlines(transform(Lines(text()))) })
}

func (m *machine) mapLines(files []string, transform func(string) string) {
	m.filterLines(files, func(lines []string) []string {
		for i, line := range lines {
			lines[i] = keepInexact(line, transform(line))
		}
		return lines
	})
}

func exits(status Status) func(*machine, invocation) {
	return func(m *machine, _ invocation) { m.status = status }
}

func prints(line string) func(*machine, invocation) {
	return func(m *machine, _ invocation) { m.print(line + "\n") }
}

// printsFor prints a line for each argument.
func printsFor(line func(*machine, string) string) effect {
	return onEach(func(m *machine, name string) { m.print(line(m, name) + "\n") })
}

func placeOnPath(_ *machine, name string) string { return "/" + Some + "/" + name }

func (m *machine) testProgram(args invocation) {
	if args.name == "[" {
		args.words = args.words[:max(len(args.words)-1, 0)]
	}
	m.status = m.test(args.words)
}

func (m *machine) yes(args invocation) { m.print(cmp.Or(strings.Join(args.words, " "), "y") + "\n") }

func (m *machine) pwd(args invocation) {
	dir := m.dir()
	if args.Has("P") {
		dir = m.realPath(".")
	}
	m.print(dir + "\n")
}

func (m *machine) printBasename(args invocation) {
	m.print(strings.TrimSuffix(path.Base(slashed(args.Operand(0))), cmp.Or(args.Value("s"), args.Operand(1))) + "\n")
}

// reorder is sort, uniq, tac and shuf.
func (m *machine) reorder(args invocation) {
	if m.overwrite(args.Value("o output")); args.name == "uniq" {
		m.overwrite(args.Operand(1))
	}
	m.filterLines(args.Operands, func(lines []string) []string {
		if args.name == "sort" {
			slices.Sort(lines)
		}
		if args.name == "tac" || args.Has("r") {
			slices.Reverse(lines)
		}
		return lines
	})
}

func (m *machine) rev(args invocation) {
	m.mapLines(args.words, func(line string) string {
		runes := []rune(line)
		slices.Reverse(runes)
		return string(runes)
	})
}

func (m *machine) base64(args invocation) {
	m.overwrite(args.Value("o output"))
	text := m.concatenated(args.Operands)
	m.printLater(func() string {
		if !args.Has("d D decode") && Exact(text()) {
			return base64.StdEncoding.EncodeToString([]byte(text())) + "\n"
		}
		if decoded, err := base64.StdEncoding.DecodeString(text()); err == nil {
			return string(decoded)
		}
		return unknownOutput()
	})
}

func (m *machine) echo(call invocation) {
	flags, args := "", call.words
	for ; len(args) > 0 && len(args[0]) > 1 && strings.TrimRight(args[0], "neE") == "-"; args = args[1:] {
		flags += args[0]
	}
	line := strings.Join(args, " ")
	if strings.Contains(flags, "e") {
		line, _, _ = expand.Format(&expand.Config{}, line, nil)
	}
	if !strings.Contains(flags, "n") {
		line += "\n"
	}
	m.print(line)
	m.status = OK
}

func (m *machine) mktemp(args invocation) {
	dir, kind := cmp.Or(args.Value("p tmpdir"), m.tempDir()), File
	if template := args.Operand(0); template != "" && !args.Has("p t tmpdir") {
		dir = dirname(template)
	}
	if args.Has("d directory") {
		kind = Folder
	}
	m.print(m.temporary(dir, kind) + "\n")
}

func (m *machine) ls(args invocation) {
	operands, dir := args.Operands, m.dir()
	if len(operands) == 0 {
		operands = []string{"."}
	}
	for _, operand := range operands {
		m.printLater(m.later(dir, func() string {
			switch path := m.resolve(operand, true); {
			case args.Has("l R"):
				return unknownOutput()
			case args.Has("d") || m.lookUp(path).kind != Folder:
				return operand + "\n"
			default:
				var names []string
				for _, child := range m.list(path) {
					if args.Has("a A") || !strings.HasPrefix(child.Name(), ".") {
						names = append(names, child.Name())
					}
				}
				return Unlines(names)
			}
		}))
	}
}

// later puts off work that depends on the current directory.
func (m *machine) later(dir string, work func() string) Output {
	return func() string {
		saved := m.remember(slot{inShell, "dir"})
		defer m.restore(saved)
		m.setDir(dir)
		return work()
	}
}

func (m *machine) headOrTail(line invocation) {
	args := line.words
	if len(args) > 0 && strings.HasPrefix(args[0], "-") && number(args[0][1:], -1) >= 0 {
		args = append([]string{"-n", args[0][1:]}, args[1:]...)
	}
	parsed := ParseArgs(args, "n c lines bytes")
	m.filterLines(parsed.Operands, func(lines []string) []string {
		given := parsed.Value("n lines")
		count := min(number(given, 10), len(lines))
		switch {
		case parsed.Has("c bytes"):
			return []string{Unknown}
		case strings.HasPrefix(given, "-") || !Exact(Unlines(lines)):
			return lines // an inexact line stands for any number of them
		case line.name == "head":
			return lines[:count]
		case strings.HasPrefix(given, "+"):
			return from(lines, max(number(given, 1)-1, 0))
		}
		return lines[len(lines)-count:]
	})
}

func (m *machine) cut(args invocation) {
	m.mapLines(args.Operands, func(line string) string { return cutLine(args.Args, line) })
}

func cutLine(args Args, line string) string {
	delimiter, list := cmp.Or(args.Value("d delimiter"), "\t"), args.Value("f fields")
	if list == "" {
		delimiter, list = "", args.Value("c b")
	}
	parts := strings.Split(line, delimiter)
	if len(parts) == 1 || !Exact(line) {
		return line
	}
	var kept []string
	for span := range strings.SplitSeq(list, ",") {
		low, high, isRange := strings.Cut(span, "-")
		if !isRange {
			high = low
		}
		end := min(number(high, len(parts)), len(parts))
		kept = append(kept, from(parts[:end], max(number(low, 1)-1, 0))...)
	}
	return strings.Join(kept, delimiter)
}

func (m *machine) translate(args invocation) {
	characters := func(set string) []rune {
		const lower, upper = "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
		return []rune(strings.NewReplacer("[:lower:]", lower, "a-z", lower, "[:upper:]", upper, "A-Z", upper, "0-9", "0123456789",
			"[:space:]", " \t\n\r", `\n`, "\n", `\r`, "\r", `\t`, "\t", `\0`, "\n").Replace(set))
	}
	text, old, replacements := m.content("-"), characters(args.Operand(0)), characters(args.Operand(1))
	m.printLater(func() string {
		if args.Has("c C") || len(old) > 256 {
			return unknownOutput()
		}
		return strings.Map(func(char rune) rune {
			index := slices.Index(old, char)
			switch {
			case index >= 0 && args.Has("d"):
				return -1
			case index >= 0 && len(replacements) > 0:
				return replacements[min(index, len(replacements)-1)]
			}
			return char
		}, text())
	})
}
