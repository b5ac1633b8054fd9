package check

import (
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// Calibration is what samples have shown of the checks on one host. Its zero value trusts them all.
type Calibration struct {
	// Tried lists the samples, each with how it was misjudged, if it was.
	Tried []Outcome `json:"tried,omitempty"`
	// Chance holds globs of the files that differ between two lives in which nothing is wrong.
	Chance []string `json:"chance,omitempty"`
}

// Outcome says how a check judged a sample.
type Outcome struct {
	Sample string `json:"sample"`
	// Check is an id of the table. It is empty for a healthy sample that passed.
	Check string `json:"check,omitempty"`
	// Missed is set if it passed a fault, and Blamed is what it said against a healthy sample.
	Missed bool   `json:"missed,omitempty"`
	Blamed string `json:"blamed,omitempty"`
}

// Problem says what went wrong, or "".
func (o Outcome) Problem() string {
	switch {
	case o.Missed:
		return say.Sprintf("The check %s can't be trusted on this host: it passed %s", stem(o.Check), o.Sample)
	case o.Blamed != "":
		return say.Sprintf("The check %s can't be trusted on this host: it failed %s (%s)", stem(o.Check), o.Sample, o.Blamed)
	}
	return ""
}

// Sound says whether every sample was judged rightly.
func (c Calibration) Sound() bool {
	return !slices.ContainsFunc(c.Tried, func(o Outcome) bool { return o.Problem() != "" })
}

// And joins two calibrations.
func (c Calibration) And(other Calibration) Calibration {
	return Calibration{Tried: slices.Concat(c.Tried, other.Tried), Chance: slices.Concat(c.Chance, other.Chance)}
}

// temper takes back what a check can't know here. One that missed a fault can still show one, but can't show that there is
// none; one that blamed a healthy sample can show nothing.
func (c Calibration) temper(check *Check, found []report.Assertion, earlier Findings) []report.Assertion {
	for _, outcome := range c.Tried {
		if outcome.Check != check.ID || outcome.Problem() == "" {
			continue
		}
		found = slices.DeleteFunc(found, func(a report.Assertion) bool {
			return !a.IsNote() && (a.Status == report.StatusPassed || outcome.Blamed != "")
		})
		if !slices.ContainsFunc(earlier, func(f Finding) bool { return f.Message == outcome.Problem() }) {
			found = append(found, report.Unable(stem(check.ID), "%s", outcome.Problem()))
		}
	}
	return found
}

// Fault is a known fault of a sample.
type Fault struct {
	Sample string
	// Check is the row that answers for it, and Shows says whether a failure is a sign of it.
	Check string
	Shows func(Finding) bool
}

// Caught judges a sample with a fault.
func Caught(fault Fault, c Case) Outcome {
	shown := slices.ContainsFunc(Judge(c).Failures(Lingers), func(f Finding) bool {
		return f.Check.ID == fault.Check || fault.Shows != nil && fault.Shows(f)
	})
	return Outcome{Sample: fault.Sample, Check: fault.Check, Missed: !shown}
}

// Cleared judges a healthy sample. It is a second control, so it also tells which files differ by chance.
func Cleared(sample string, c Case) (learned Calibration) {
	if c.Seen.Files.End != nil {
		first := pathsOf(fstree.Diff(c.Control.Files.Start, c.Control.Files.End))
		second := pathsOf(fstree.Diff(c.Seen.Files.Start, c.Seen.Files.End))
		twins := without(first, second)
		globs := keys(without(second, first), func(name string) string { return chanceGlob(name, twins) })
		learned.Chance = set.Minus(set.Union(globs), "")
	}
	c.Calibration = learned
	for _, found := range Judge(c).Failures(Lingers) {
		if !slices.ContainsFunc(learned.Tried, func(o Outcome) bool { return o.Check == found.Check.ID }) {
			learned.Tried = append(learned.Tried, Outcome{Sample: sample, Check: found.Check.ID, Blamed: text.Clip(text.Line(found.Message), 300)})
		}
	}
	if learned.Tried == nil {
		learned.Tried = []Outcome{{Sample: sample}}
	}
	return learned
}

var (
	namePart  = lazy.Regexp(`[^/._-]+|[/._-]`)
	globMagic = lazy.Regexp(`[*?\[\]{}\\]`)
)

// chanceGlob keeps what a path shares with the control's most similar one, segment by segment. It is empty if none is similar.
func chanceGlob(name string, control []string) string {
	literal := func(part string) string { return globMagic().ReplaceAllString(part, `\$0`) }
	segments := strings.Split(name, "/")
	best, mostKept := "", 0
	for _, twin := range control {
		others := strings.Split(twin, "/")
		if len(others) != len(segments) || others[0] != segments[0] {
			continue
		}
		glob, kept, wild := make([]string, len(segments)), 0, 0
		for i, segment := range segments {
			start, end := sharedEnds(segment, others[i])
			if glob[i] = literal(segment); segment != others[i] {
				glob[i], wild = literal(start)+"*"+literal(end), wild+1
			}
			kept += len(start) + len(end)
		}
		// Two names that share only their root folder have nothing to do with each other.
		if wild <= 2 && kept > len(segments[0])+2 && kept > mostKept {
			best, mostKept = strings.Join(glob, "/"), kept
		}
	}
	return best
}

// sharedEnds returns the whole words with which two names both start, and both end.
func sharedEnds(a, b string) (start, end string) {
	one, other := namePart().FindAllString(a, -1), namePart().FindAllString(b, -1)
	for len(one) > 0 && len(other) > 0 && one[0] == other[0] {
		start, one, other = start+one[0], one[1:], other[1:]
	}
	for len(one) > 0 && len(other) > 0 && one[len(one)-1] == other[len(other)-1] {
		end, one, other = one[len(one)-1]+end, one[:len(one)-1], other[:len(other)-1]
	}
	return start, end
}

func (c Calibration) byChance(name string) bool {
	return slices.ContainsFunc(c.Chance, func(glob string) bool { return doublestar.MatchUnvalidated(glob, name) })
}
