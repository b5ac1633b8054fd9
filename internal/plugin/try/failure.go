package try

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Stage is how far a run of the copy has come.
type Stage int

// The stages, in order.
const (
	Boot Stage = iota
	Turn
	Page
)

func (s Stage) String() string { return [...]string{"boot", "turn", "page"}[s] }

// MarshalText gives the stage its name in JSON.
func (s Stage) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// failure is what broke one run.
type failure struct {
	stage Stage
	id    string // of the finding, as `cordon test` has it
	cause string
	// timedOut and attempts tell a plugin that waits for the network from one that is broken.
	timedOut bool
	attempts []wire.Attempt
}

// varying matches ports, times, counts and random names.
var varying = regexp.MustCompile(`\w*\d\w*|/tmp/\S+`)

// lines returns the lines of the cause that set this failure apart from others.
func (f *failure) lines() (lines []string) {
	for line := range strings.SplitSeq(f.cause, "\n") {
		if line = strings.TrimSpace(line); dsh.OwnWords(line) != "" {
			lines = append(lines, line)
		}
	}
	if lines == nil {
		return []string{f.cause}
	}
	return lines
}

// repeats says whether f, which may be nil, holds the first error of target. Leaving suspects out
// makes new failures, such as a row that waits for a service, and those must not mislead the search.
func (f *failure) repeats(target *failure) bool {
	mark := func(line string) string { return varying.ReplaceAllString(dsh.OwnWords(line), "#") }
	return f != nil && slices.ContainsFunc(f.lines(), func(line string) bool { return mark(line) == mark(target.lines()[0]) })
}

// mentions says whether name is in words, and not just as a part of a longer name.
func mentions(words, name string) bool {
	return name != "" && strings.Contains(words, name) && regexp.MustCompile(`(^|[^\w-])`+regexp.QuoteMeta(name)+`($|[^\w-])`).MatchString(words)
}
