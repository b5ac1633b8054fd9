package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
)

// New returns what was seen and the control lacks. Two runs differ by chance in ports, times and random names. So an item
// also counts as the control's if it is like one there that did not come back as it was.
func New[T any](control, seen []T, key func(T) string) (fresh []T) {
	owner := ownerIn(keys(control, key), keys(seen, key))
	for _, item := range seen {
		if owner(key(item)) == "" {
			fresh = append(fresh, item)
		}
	}
	return fresh
}

func keys[T any](items []T, key func(T) string) (all []string) {
	for _, item := range items {
		all = append(all, key(item))
	}
	return all
}

func itself(name string) string { return name }

// ownerIn returns a function that gives the control's text for one that was seen, or "".
func ownerIn(control, seen []string) func(string) string {
	known, recurs, kin := setOf(control), setOf(seen), map[string]int{}
	for text := range known {
		kin[Masked(text)]++
	}
	// Of numbered lines, the same ones come back, and more of them in a longer run.
	varying := slices.DeleteFunc(slices.Sorted(maps.Keys(known)), func(text string) bool { return recurs[text] && kin[Masked(text)] < 2 })
	return func(text string) string {
		if known[text] {
			return text
		}
		if at := slices.IndexFunc(varying, func(other string) bool { return alike(text, other) }); at >= 0 {
			return varying[at]
		}
		return ""
	}
}

func setOf(names []string) map[string]bool {
	set := map[string]bool{}
	for _, name := range names {
		set[name] = true
	}
	return set
}

var (
	word = lazy.Regexp(`[A-Za-z0-9]+`)
	// chancy matches a word that has a digit, or is in mixed case from its second letter on.
	chancy   = lazy.Regexp(`[A-Za-z0-9]*(\d|[A-Za-z][A-Z][a-z]|[a-z][A-Z])[A-Za-z0-9]*`)
	numbered = lazy.Regexp(`[A-Za-z0-9]*\d[A-Za-z0-9]*([-_.:+][A-Za-z0-9]*\d[A-Za-z0-9]*)*`)
)

// Masked is a text without its ports, times, counts and ids.
func Masked(text string) string { return numbered().ReplaceAllString(text, "#") }

// alike says whether two texts differ only in what can be chance.
func alike(a, b string) bool {
	const cut = "…"
	if maskedA, maskedB := Masked(a), Masked(b); maskedA == maskedB {
		return true
	} else if strings.HasSuffix(a, cut) && strings.HasSuffix(b, cut) {
		shared := max(0, min(len(maskedA), len(maskedB))-20) // where they were cut is chance too
		return shared > 0 && maskedA[:shared] == maskedB[:shared]
	}
	if word().ReplaceAllString(a, "#") != word().ReplaceAllString(b, "#") {
		return false
	}
	wordsA, wordsB := word().FindAllString(a, -1), word().FindAllString(b, -1)
	differing, plain := 0, 0
	for i, one := range wordsA {
		if other := wordsB[i]; one != other {
			if differing++; !chancy().MatchString(one) && !chancy().MatchString(other) {
				// A random name can be all in lower case, but then is as long as its twin.
				if plain++; len(one) != len(other) || len(one) < 6 {
					return false
				}
			}
		}
	}
	return plain == 0 || differing == 1
}

// tally is how often a text was seen in one phase.
type tally map[string]int

// surplus returns the texts that the control has too, but that were seen more often in every phase that the two share. That
// is all that shows when two plugins do the very same. What the control did many times goes by a timer, and proves nothing.
func surplus(control, seen map[evidence.Name]tally) map[string]bool {
	const few = 4
	more, notMore := map[string]bool{}, map[string]bool{}
	for phase, before := range control {
		now, shared := seen[phase]
		if !shared {
			continue
		}
		had, has := tally{}, tally{}
		for text, count := range before {
			had[Masked(text)] += count
		}
		for text, count := range now {
			has[Masked(text)] += count
		}
		for text, count := range had {
			more[text], notMore[text] = true, notMore[text] || count > few || has[text] < 2*count
		}
	}
	maps.DeleteFunc(more, func(text string, _ bool) bool { return notMore[text] })
	return more
}

// newOrMore is New over all phases, together with the surplus. count says how often an item was seen.
func newOrMore[T any](c Case, list func(*evidence.Phase) []T, key func(T) string, count func(T) int) []T {
	tallies := func(life *evidence.Life) map[evidence.Name]tally {
		all := map[evidence.Name]tally{}
		for _, name := range []evidence.Name{evidence.First, evidence.Restart} {
			if phase := life.Phase(name); phase.Ran.Has(evidence.Boot) {
				all[name] = tally{}
				for _, item := range list(phase) {
					all[name][key(item)] += count(item)
				}
			}
		}
		return all
	}
	seen := evidence.Gather(c.Seen, list)
	owner := ownerIn(keys(evidence.Gather(c.Control, list), key), keys(seen, key))
	doubled := surplus(tallies(c.Control), tallies(c.Seen))
	return slices.DeleteFunc(seen, func(item T) bool { return owner(key(item)) != "" && !doubled[Masked(key(item))] })
}
