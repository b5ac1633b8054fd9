package shell

import (
	"path"
	"strings"
	"sync"
)

// Values are strings in which two noncharacters stand for the parts that can't be known.
const (
	// Unknown is any text at all.
	Unknown = "\uFDD0"
	// Some is an ordinary name that nothing singles out: a date, a hash, one of a folder's files.
	Some = "\uFDD1"
)

// Known reports that s has no Unknown part.
func Known(s string) bool { return !strings.Contains(s, Unknown) }

// Exact reports that all of s is known to the letter.
func Exact(s string) bool { return Known(s) && !strings.Contains(s, Some) }

// Show writes a value for people.
func Show(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, Unknown, "<?>"), Some, "*")
}

// MayEqual reports whether some filling of value's Unknown parts gives literal.
func MayEqual(value, literal string) bool {
	if Known(value) {
		return value == literal
	}
	parts := strings.Split(value, Unknown)
	rest, ok := strings.CutPrefix(literal, parts[0])
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, part)
		}
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}

// Listed reports whether word is one of the space-separated words of list.
func Listed(list, word string) bool {
	for candidate := range strings.SplitSeq(list, " ") {
		if candidate == word {
			return word != ""
		}
	}
	return false
}

// Output is text that is worked out only if something reads it.
type Output func() string

func literal(s string) Output { return func() string { return s } }

func unknownOutput() string { return Unknown + "\n" }

// stream collects what commands print.
type stream struct{ parts []Output }

func (m *machine) joined(parts []Output) Output {
	return sync.OnceValue(func() string {
		var all strings.Builder
		for _, part := range parts {
			piece := part()
			m.spend(len(piece) / 64)
			all.WriteString(piece)
		}
		return all.String()
	})
}

// input is standard input, which `read` takes a line at a time.
type input struct {
	text Output
	used int
}

func (in *input) rest() string {
	if in == nil {
		return ""
	}
	return in.text()[in.used:]
}

// Lines splits printed text into its lines.
func Lines(s string) []string {
	if s == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(s, "\n"), "\n")
}

// Unlines prints each item on a line.
func Unlines(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return strings.Join(items, "\n") + "\n"
}

// dirname keeps an inexact last name, which may stand for several levels.
func dirname(name string) string {
	trimmed := strings.TrimRight(slashed(name), "/")
	if trimmed == "" && name != "" {
		return "/"
	}
	if base := path.Base(trimmed); base == Some || !Known(base) {
		return name
	}
	switch cut := strings.LastIndexByte(trimmed, '/'); cut {
	case -1:
		return "."
	case 0:
		return "/"
	default:
		return trimmed[:cut]
	}
}

// basename of an unknown path is a plain name.
func basename(name string) string {
	return strings.ReplaceAll(path.Base(slashed(name)), Unknown, Some)
}
