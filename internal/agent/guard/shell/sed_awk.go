package shell

import (
	"regexp"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// sedCommand is a substitution, or a command that writes a file.
type sedCommand struct {
	pattern, replacement, flags string
	extended                    bool
	file                        string
}

// parseSed reads a script. It is simple if it is only substitutions that apply to every line.
func parseSed(script string, extended bool) (commands []sedCommand, simple bool) {
	simple = true
	until := func(delimiter byte) string {
		end := 0
		for ; end < len(script) && script[end] != delimiter; end++ {
			if script[end] == '\\' {
				end++
			}
		}
		end = min(end, len(script))
		part := script[:end]
		script = script[min(end+1, len(script)):]
		return part
	}
	for script != "" {
		char := script[0]
		switch script = script[1:]; {
		case strings.IndexByte(" \t\n;", char) >= 0:
		case (char == 's' || char == 'y') && script != "":
			delimiter := script[0]
			script = script[1:]
			command := sedCommand{pattern: until(delimiter), replacement: until(delimiter), extended: extended}
			rest := strings.TrimLeft(script, "gpiImM0123456789")
			command.flags, script = script[:len(script)-len(rest)], rest
			commands, simple = append(commands, command), simple && char == 's' && strings.Trim(command.flags, "gp") == ""
		case char == 'w' || char == 'W':
			commands, simple = append(commands, sedCommand{file: strings.TrimSpace(until('\n'))}), false
		case char == '/':
			until('/')
			simple = false
		case strings.IndexByte("aicrR#:btT", char) >= 0:
			until('\n')
			simple = false
		default:
			simple = false
		}
	}
	return commands, simple
}

var sedReference = lazy.Regexp(`\\.|&|\$`)

func runSed(commands []sedCommand, text string, quiet bool) string {
	lines, printed := Lines(text), []string(nil)
	for _, command := range commands {
		pattern := posixRegexp(command.pattern, command.extended)
		if pattern == nil || len(text) > maxRead {
			return unknownOutput()
		}
		template := sedReference().ReplaceAllStringFunc(command.replacement, func(reference string) string {
			switch char := reference[len(reference)-1]; {
			case reference == "&":
				return "${0}"
			case char == '$':
				return "$$"
			case char >= '0' && char <= '9':
				return "${" + string(char) + "}"
			}
			return reference[1:]
		})
		for i, line := range lines {
			match := pattern.FindStringSubmatchIndex(line)
			switch {
			case len(line)*len(template) > maxRead:
				return unknownOutput()
			case match == nil:
			case strings.Contains(command.flags, "g"):
				lines[i] = pattern.ReplaceAllString(line, template)
			default:
				lines[i] = line[:match[0]] + string(pattern.ExpandString(nil, template, line, match)) + line[match[1]:]
			}
			lines[i] = keepInexact(line, lines[i])
			if strings.Contains(command.flags, "p") && (match != nil || !Exact(line)) {
				printed = append(printed, lines[i])
			}
		}
	}
	if quiet {
		lines = printed
	}
	return Unlines(lines)
}

// keepInexact stops a filter from making an exact result of an inexact line.
func keepInexact(line, result string) string {
	switch {
	case !Known(line) && Known(result):
		return Unknown
	case !Exact(line) && Exact(result):
		return result + Some
	}
	return result
}

func (m *machine) sed(args invocation) {
	scripts, files := args.Values("e expression"), args.Operands
	if len(files) > 0 && files[0] == "" && args.Has("i") {
		files = files[1:] // the BSD form, -i ''
	}
	if !args.Has("e f expression file") {
		scripts, files = []string{at(files, 0)}, from(files, 1)
	}
	commands, simple := parseSed(strings.Join(scripts, "\n"), args.Has("E r regexp-extended"))
	for _, command := range commands {
		m.overwrite(command.file)
	}
	if args.Has("i in-place") {
		for _, file := range files {
			// An edit of every file also comes to a worktree's .git, and seldom changes it.
			old := m.content(file)
			if basename(file) != ".git" || !simple || !Known(old()) || runSed(commands, old(), args.Has("n")) != old() {
				m.change(file)
			}
		}
		return
	}
	text := m.concatenated(files)
	m.printLater(func() string {
		if selects := sedSelection().FindStringSubmatch(strings.Join(scripts, "\n")); selects != nil {
			return Unlines(nthLine(Lines(text()), selects[1]))
		}
		if !simple || args.Has("f file") {
			return Unknown + "\n"
		}
		return runSed(commands, text(), args.Has("n quiet silent"))
	})
}

var (
	awkToken = lazy.Regexp(`"(?:[^"\\]|\\.)*"|>>?|[A-Za-z_]+|[^\s]`)
	awkField = lazy.Regexp(`^\s*(?:NR\s*==\s*(\d+)\s*|[^{}]*)\{\s*print\s+\$(\d|NF)\s*(?:;\s*exit\s*)?;?\s*\}\s*$`)
	// A script that only picks lines.
	sedSelection = lazy.Regexp(`^(?:(\d+)p|(?:/[^/]*/|[\d,$]+)!?[dpq])$`)
)

// nthLine picks a line by number. Any other selection is taken to keep them all.
func nthLine(lines []string, position string) []string {
	if n := number(position, 0); n > 0 && n <= len(lines) && Exact(Unlines(lines)) {
		return lines[n-1 : n]
	}
	return lines
}

func (m *machine) awk(args invocation) {
	program, files := args.Operand(0), args.From(1)
	if args.Has("f e") {
		program, files = args.Value("e"), args.Operands
	}
	if args.Value("i") == "inplace" {
		m.changeEach(files)
	}
	printing, tokens := false, awkToken().FindAllString(program, -1)
	for i, token := range tokens {
		quoted := func(offset int) (string, bool) {
			next := at(tokens, i+offset)
			for _, assignment := range args.Values("v") {
				if value, ok := strings.CutPrefix(assignment, next+"="); ok {
					return value, true
				}
			}
			return unescape(strings.Trim(next, `"`)), len(next) > 1 && next[0] == '"'
		}
		printing = token == "print" || token == "printf" || printing && !Listed("; } {", token)
		if file, ok := quoted(1); ok && printing && token[0] == '>' {
			m.overwrite(file)
		}
		if code, ok := quoted(2); ok && token == "system" {
			if at(tokens, i+3) != ")" {
				code += Unknown
			}
			m.shell(code)
		}
	}
	if field := awkField().FindStringSubmatch(program); field != nil {
		m.filterLines(files, func(lines []string) []string {
			lines = nthLine(lines, field[1])
			for i, line := range lines {
				columns := strings.Fields(line)
				if separator := args.Value("F"); separator != "" {
					columns = strings.Split(line, separator)
				}
				lines[i] = keepInexact(line, at(append([]string{line}, columns...), number(field[2], len(columns))))
			}
			return lines
		})
	}
}

// posixRegexp compiles a POSIX expression, or returns nil.
func posixRegexp(expression string, extended bool) *regexp.Regexp {
	if !extended {
		var swapped strings.Builder
		for i := 0; i < len(expression); i++ {
			char, escaped := expression[i], false
			if char == '\\' && i+1 < len(expression) {
				i++
				char, escaped = expression[i], true
			}
			if escaped != strings.ContainsRune("(){}|+?", rune(char)) {
				swapped.WriteByte('\\')
			}
			swapped.WriteByte(char)
		}
		expression = swapped.String()
	}
	compiled, err := regexp.Compile(expression)
	if err != nil || !Exact(expression) {
		return nil
	}
	return compiled
}
