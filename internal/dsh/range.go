package dsh

import (
	"slices"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// The host asks npm's semver, with includePrerelease. Go's libraries order versions alike but read ranges
// otherwise, most of all near prereleases, and every DSH so far is one. So ranges are read here.

// Satisfies says whether a version lies in an npm range. An empty or invalid range holds none, as for the host.
func Satisfies(version, npmRange string) bool {
	parsed, err := semver.StrictNewVersion(version)
	alternatives, valid := parseRange(npmRange)
	return err == nil && valid && slices.ContainsFunc(alternatives, func(bounds []bound) bool {
		return !slices.ContainsFunc(bounds, func(b bound) bool { return !b.admits(parsed) })
	})
}

// bound is one comparison, such as >= 1.2.0.
type bound struct {
	operator string
	version  *semver.Version
}

func (b bound) admits(version *semver.Version) bool {
	return strings.Contains(b.operator, []string{"<", "=", ">"}[version.Compare(b.version)+1])
}

const (
	rangeNumber = `(0|[1-9]\d{0,14}|[xX*])`
	rangeLabel  = `(?:0|[1-9]\d*|\d*[A-Za-z-][0-9A-Za-z-]*)`
)

var (
	buildSuffix   = lazy.Regexp(`\+[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*`)
	looseOperator = lazy.Regexp(`([<>=~^])\s+`)
	rangeTerm     = lazy.Regexp(`^(~>?|\^|[<>]?=?)v?` + rangeNumber + `(?:\.` + rangeNumber + `(?:\.` + rangeNumber +
		`(?:-(` + rangeLabel + `(?:\.` + rangeLabel + `)*))?)?)?$`)
)

// term is an operator and a version, of which only the first numbers may be given.
type term struct {
	operator, prerelease string
	numbers              []uint64
}

func parseTerm(written string, inSpan bool) (t term, valid bool) {
	match := rangeTerm().FindStringSubmatch(written)
	if match == nil {
		return t, false
	}
	t.operator = strings.Replace(match[1], "~>", "~", 1)
	for i, part := range match[2:5] {
		if number, err := strconv.ParseUint(part, 10, 64); err == nil && len(t.numbers) == i {
			t.numbers = append(t.numbers, number)
		} else if err == nil && !inSpan && t.operator != "~" && t.operator != "^" {
			return t, false // such as 1.x.3
		}
	}
	if t.whole() {
		t.prerelease = match[5]
	}
	return t, true
}

func (t term) whole() bool { return len(t.numbers) == 3 }

// first is the lowest version that the term names.
func (t term) first() *semver.Version {
	n := append(slices.Clone(t.numbers), 0, 0, 0)
	if t.whole() {
		return semver.New(n[0], n[1], n[2], t.prerelease, "")
	}
	return semver.New(n[0], n[1], n[2], "0", "")
}

// beyond is the lowest version above all that share the term's first count numbers.
func (t term) beyond(count int) *semver.Version {
	n := append(slices.Clone(t.numbers[:count]), 0, 0)
	n[count-1]++
	return semver.New(n[0], n[1], n[2], "0", "")
}

func (t term) bounds() []bound {
	given, from := len(t.numbers), bound{">=", t.first()}
	switch {
	case given == 0 && (t.operator == "<" || t.operator == ">"):
		return []bound{{"<", t.first()}}
	case given == 0:
		return nil
	case t.operator == "~":
		return []bound{from, {"<", t.beyond(min(given, 2))}}
	case t.operator == "^":
		fixed := 1
		for fixed < given && t.numbers[fixed-1] == 0 {
			fixed++
		}
		return []bound{from, {"<", t.beyond(fixed)}}
	case t.whole() && t.operator == "":
		return []bound{{"=", t.first()}}
	case t.whole() || t.operator == "<" || t.operator == ">=":
		return []bound{{t.operator, t.first()}}
	case t.operator == ">":
		return []bound{{">=", t.beyond(given)}}
	case t.operator == "<=":
		return []bound{{"<", t.beyond(given)}}
	}
	return []bound{from, {"<", t.beyond(given)}}
}

func parseRange(written string) (alternatives [][]bound, valid bool) {
	for alternative := range strings.SplitSeq(buildSuffix().ReplaceAllString(written, ""), "||") {
		words := strings.Fields(looseOperator().ReplaceAllString(alternative, "$1"))
		span := len(words) == 3 && words[1] == "-"
		if span {
			words = []string{">=" + words[0], "<=" + words[2]}
		}
		var bounds []bound
		for i, word := range words {
			t, valid := parseTerm(word, span)
			if !valid {
				return nil, false
			}
			if span && i == 0 && t.prerelease == "" {
				t.prerelease = "0"
			}
			bounds = append(bounds, t.bounds()...)
		}
		alternatives = append(alternatives, bounds)
	}
	return alternatives, strings.TrimSpace(written) != ""
}
