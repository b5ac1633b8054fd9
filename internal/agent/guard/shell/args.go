package shell

import "strings"

// Option is one option of a command line, named without its dashes.
type Option struct{ Name, Value string }

// Args is a command line, split as getopt would.
type Args struct {
	Options  []Option
	Operands []string
	Dashes   int // how many operands come before "--", or -1 without one
}

// Syntax describes a program's options, as space-separated names without dashes.
type Syntax struct {
	Valued   string // those that take a value, attached or as the next argument
	Optional string // short ones that take a value only if it is attached
	Long     string // the other long ones, if the program accepts unique prefixes
	InOrder  bool   // options end at the first operand
}

// ParseArgs splits args for a program whose options in valued take a value.
func ParseArgs(args []string, valued string) Args { return Syntax{Valued: valued}.Parse(args) }

// Parse splits args.
func (s Syntax) Parse(args []string) Args {
	parsed := Args{Dashes: -1}
	for i := 0; i < len(args); i++ {
		next := func() string {
			if i++; i < len(args) {
				return args[i]
			}
			return ""
		}
		switch arg := args[i]; {
		case arg == "--":
			parsed.Dashes = len(parsed.Operands)
			parsed.Operands = append(parsed.Operands, args[i+1:]...)
			return parsed
		case strings.HasPrefix(arg, "--"):
			name, value, attached := strings.Cut(arg[2:], "=")
			if name = s.complete(name); !attached && Listed(s.Valued, name) {
				value = next()
			}
			parsed.Options = append(parsed.Options, Option{name, value})
		case len(arg) > 1 && arg[0] == '-':
			for rest := arg[1:]; rest != ""; {
				option := Option{Name: rest[:1]}
				rest = rest[1:]
				if valued := Listed(s.Valued, option.Name); valued && rest == "" {
					option.Value = next()
				} else if valued || Listed(s.Optional, option.Name) {
					option.Value, rest = rest, ""
				}
				parsed.Options = append(parsed.Options, option)
			}
		case s.InOrder:
			parsed.Operands = args[i:]
			return parsed
		default:
			parsed.Operands = append(parsed.Operands, arg)
		}
	}
	return parsed
}

func (s Syntax) complete(name string) string {
	if s.Long == "" {
		return name
	}
	found, count := name, 0
	for candidate := range strings.SplitSeq(s.Long+" "+s.Valued, " ") {
		if candidate == name {
			return name
		}
		if len(candidate) > 1 && strings.HasPrefix(candidate, name) {
			found = candidate
			count++
		}
	}
	if count != 1 {
		return name
	}
	return found
}

// Values returns the value of each option that has one of the space-separated names.
func (a Args) Values(names string) (values []string) {
	for _, option := range a.Options {
		if Listed(names, option.Name) {
			values = append(values, option.Value)
		}
	}
	return values
}

// Has reports whether an option with one of the names is given.
func (a Args) Has(names string) bool { return len(a.Values(names)) > 0 }

// Value is the last of Values, or "".
func (a Args) Value(names string) string { return last(a.Values(names)) }

// On reports whether an option of names is given after the last one of negations.
func (a Args) On(names, negations string) (on bool) {
	for _, option := range a.Options {
		on = Listed(names, option.Name) || on && !Listed(negations, option.Name)
	}
	return on
}

// Operand returns an operand by index, or "".
func (a Args) Operand(index int) string { return at(a.Operands, index) }

// From returns the operands from an index on.
func (a Args) From(index int) []string { return from(a.Operands, index) }

func at(items []string, index int) string {
	if index >= 0 && index < len(items) {
		return items[index]
	}
	return ""
}

func last(items []string) string { return at(items, len(items)-1) }

func from(items []string, index int) []string { return items[min(index, len(items)):] }
