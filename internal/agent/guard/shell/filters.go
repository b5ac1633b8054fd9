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

// filter works out what a program that only prints would print, and reports whether name is one.
// Their output is how paths and branch names reach other commands.
func (m *machine) filter(name string, args []string) bool {
	each := func(items []string, transform func(string) string) {
		for _, item := range items {
			m.print(transform(item) + "\n")
		}
	}
	switch name {
	case "true", ":", "sleep", "wait", "umask", "hash", "ulimit":
		m.status = OK
	case "false":
		m.status = Failed
	case "test":
		m.status = m.test(args)
	case "[":
		m.status = m.test(args[:max(len(args)-1, 0)])
	case "echo":
		m.echo(args)
	case "printf":
		m.print(m.printf(args))
	case "yes":
		m.print(cmp.Or(strings.Join(args, " "), "y") + "\n")
	case "pwd":
		if slices.Contains(args, "-P") {
			m.print(m.resolve(".", true) + "\n")
		} else {
			m.print(m.dir() + "\n")
		}
	case "dirname":
		each(ParseArgs(args, "").Operands, dirname)
	case "basename":
		parsed := ParseArgs(args, "s")
		m.print(strings.TrimSuffix(path.Base(slashed(parsed.Operand(0))), cmp.Or(parsed.Value("s"), parsed.Operand(1))) + "\n")
	case "realpath", "readlink":
		each(ParseArgs(args, "relative-to").Operands, func(name string) string { return m.resolve(name, true) })
	case "which", "type", "whereis":
		each(ParseArgs(args, "").Operands, func(name string) string { return "/" + Some + "/" + name })
		m.status = Maybe
	case "printenv":
		each(args, func(name string) string { return m.variable(name).text })
		m.status = Maybe
	case "mktemp":
		m.mktemp(ParseArgs(args, "p suffix"))
	case "date", "seq", "whoami", "id", "hostname", "uname", "uuidgen", "nproc", "wc", "md5sum", "sha1sum", "sha256sum", "shasum", "cksum", "expr":
		m.print(Some + "\n")
	case "cat":
		m.printLater(m.concatenated(ParseArgs(args, "").Operands))
	case "ls":
		m.ls(ParseArgs(args, "I w"))
	case "grep", "egrep", "fgrep", "rg", "ag":
		m.grep(name, ParseArgs(args, "e f m A B C g t T d regexp file include exclude exclude-dir glob type max-count"))
	case "head", "tail":
		m.headOrTail(name, args)
	case "sort", "uniq", "tac", "shuf":
		parsed := ParseArgs(args, "o k t S T n output key")
		if name == "sort" {
			parsed = ParseArgs(args, "o k t S T output key")
		}
		if m.write(parsed.Value("o output"), unknownOutput); name == "uniq" {
			m.write(parsed.Operand(1), unknownOutput)
		}
		m.filterLines(parsed.Operands, func(lines []string) []string {
			if name == "sort" {
				slices.Sort(lines)
			}
			if name == "tac" || parsed.Has("r") {
				slices.Reverse(lines)
			}
			return lines
		})
	case "rev":
		m.mapLines(args, func(line string) string {
			runes := []rune(line)
			slices.Reverse(runes)
			return string(runes)
		})
	case "cut":
		parsed := ParseArgs(args, "d f c b delimiter fields")
		m.mapLines(parsed.Operands, func(line string) string { return cut(parsed, line) })
	case "tr":
		m.translate(ParseArgs(args, ""))
	case "base64":
		parsed := ParseArgs(args, "w o output")
		m.write(parsed.Value("o output"), unknownOutput)
		text := m.concatenated(parsed.Operands)
		m.printLater(func() string {
			if !parsed.Has("d D decode") && Exact(text()) {
				return base64.StdEncoding.EncodeToString([]byte(text())) + "\n"
			}
			if decoded, err := base64.StdEncoding.DecodeString(text()); err == nil {
				return string(decoded)
			}
			return unknownOutput()
		})
	case "diff", "cmp", "stat", "file", "du", "df", "jq", "ps", "pgrep", "ack", "findstr", "man":
		m.printLater(unknownOutput)
		m.status = Maybe
	default:
		return false
	}
	return true
}

func (m *machine) echo(args []string) {
	flags := ""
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

func (m *machine) mktemp(args Args) {
	dir, kind := cmp.Or(args.Value("p tmpdir"), m.tempDir()), File
	if template := args.Operand(0); template != "" && !args.Has("p t tmpdir") {
		dir = dirname(template)
	}
	if args.Has("d directory") {
		kind = Folder
	}
	m.print(m.temporary(dir, kind) + "\n")
}

func (m *machine) ls(args Args) {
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

func (m *machine) headOrTail(name string, args []string) {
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
		case name == "head":
			return lines[:count]
		case strings.HasPrefix(given, "+"):
			return from(lines, max(number(given, 1)-1, 0))
		}
		return lines[len(lines)-count:]
	})
}

func cut(args Args, line string) string {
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

func (m *machine) translate(args Args) {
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
