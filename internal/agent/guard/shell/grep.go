package shell

import (
	"regexp"
	"slices"
	"strings"
)

func (m *machine) grep(args invocation) {
	m.status = Maybe
	patterns, files := args.Values("e regexp"), args.Operands
	if len(patterns) == 0 && !args.Has("f file files") {
		patterns, files = []string{args.Operand(0)}, args.From(1)
	}
	compile := func() *regexp.Regexp {
		var alternatives []string
		for _, pattern := range patterns {
			extended := args.name != "grep" || args.Has("E P extended-regexp")
			if args.name == "fgrep" || args.Has("F fixed-strings") {
				pattern, extended = regexp.QuoteMeta(pattern), true
			}
			compiled := posixRegexp(pattern, extended)
			if compiled == nil {
				return nil
			}
			alternatives = append(alternatives, compiled.String())
		}
		expression := "(?:" + strings.Join(alternatives, "|") + ")"
		if args.Has("x") {
			expression = "^" + expression + "$"
		} else if args.Has("w") {
			expression = `\b` + expression + `\b`
		}
		if args.Has("i ignore-case") {
			expression = "(?i)" + expression
		}
		return posixRegexp("(?m)"+expression, true)
	}
	switch {
	case args.Has("q quiet"):
	case args.Has("c count"):
		m.print(Some + "\n")
	case args.Has("l L files files-with-matches files-without-match"):
		m.printLater(m.later(m.dir(), func() string { return Unlines(m.filesWith(args, files, compile())) }))
	case args.Has("r R n H A B C f") || len(files) > 1 || len(files) == 0 && m.stdin == nil:
		m.printLater(unknownOutput)
	default:
		m.filterLines(files, func(lines []string) (kept []string) {
			pattern, inverted := compile(), args.Has("v invert-match")
			for _, line := range lines {
				switch {
				case pattern == nil || !Exact(line) && !inverted:
					kept = append(kept, line)
				case args.Has("o"):
					kept = append(kept, pattern.FindAllString(line, -1)...)
				case pattern.MatchString(line) != inverted:
					kept = append(kept, line)
				}
			}
			return kept
		})
	}
}

// filesWith is what grep -l lists.
func (m *machine) filesWith(args invocation, roots []string, pattern *regexp.Regexp) (found []string) {
	if len(roots) == 0 {
		roots = []string{"."}
	}
	anyGlob := func(option, name string) bool {
		return slices.ContainsFunc(args.Values(option), func(glob string) bool { return matchesGlob(glob, name) })
	}
	for _, root := range roots {
		if m.kind(root) != Folder {
			found = append(found, root)
			continue
		}
		if Listed("rg ag", args.name) && !args.Has("hidden u no-ignore") {
			found = append(found, root+"/"+Some) // these skip hidden and ignored folders
			continue
		}
		m.walk(root, -1, func(item walked) bool {
			base := basename(item.name)
			switch {
			case item.kind == Folder:
				return !anyGlob("exclude-dir", base)
			case item.standIn:
			case item.kind != File || anyGlob("exclude", base) || args.Has("include") && !anyGlob("include", base):
				return false
			case pattern != nil && !args.Has("L v files-without-match") && !pattern.MatchString(m.content(item.name)()):
				return false
			}
			found = append(found, item.name)
			return false
		})
	}
	return found
}
