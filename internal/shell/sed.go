package shell

import (
	"regexp"
	"strings"
	"sync"
)

func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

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

var sedReference = lazyRegexp(`\\.|&|\$`)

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
