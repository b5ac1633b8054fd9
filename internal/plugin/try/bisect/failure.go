package bisect

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Stage is how far a run of the copy has come.
type Stage int

// The stages, in order.
const (
	Boot Stage = iota
	Turn
	Page
	Restart

	Last = Restart
)

func (s Stage) String() string { return [...]string{"boot", "turn", "page", "restart"}[s] }

// MarshalText gives the stage its name in JSON.
func (s Stage) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Failure is what broke one run.
type Failure struct {
	Stage Stage
	ID    string // of its first finding
	Cause string
	// TimedOut, Attempts and Local tell a plugin that waits for the network, or for a server on the user's machine, from
	// one that is broken.
	TimedOut        bool
	Attempts, Local []wire.Attempt
	// RunsOn is set if the host started all the same, without some rows.
	RunsOn bool
}

// tempName matches a path whose random part may have no digit.
var tempName = lazy.Regexp(`/tmp/\S+`)

// Lines returns the lines of the cause that set this failure apart from others.
func (f *Failure) Lines() (lines []string) {
	for line := range strings.SplitSeq(f.Cause, "\n") {
		if line = strings.TrimSpace(line); dsh.OwnWords(line) != "" {
			lines = append(lines, line)
		}
	}
	if lines == nil {
		return []string{f.Cause}
	}
	return lines
}

// Repeats says whether f, which may be nil, holds the first error of target. Leaving suspects out
// makes new failures, such as a row that waits for a service, and those must not mislead the search.
func (f *Failure) Repeats(target *Failure) bool {
	mark := func(line string) string { return check.Masked(tempName().ReplaceAllString(dsh.OwnWords(line), "")) }
	return f != nil && slices.ContainsFunc(f.Lines(), func(line string) bool { return mark(line) == mark(target.Lines()[0]) })
}

// Mentions says whether name is in words, and not just as a part of a longer name.
func Mentions(words, name string) bool {
	return name != "" && strings.Contains(words, name) &&
		regexp.MustCompile(`(^|[^\w-])`+regexp.QuoteMeta(name)+`($|[^\w-])`).MatchString(words)
}
