// Package bisect searches a profile for the parts that break it.
package bisect

import (
	"fmt"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/set"
)

// Search finds what breaks a profile. It knows suspects only by number, and boots only through run.
type Search struct {
	// Run boots with the given suspects, checks up to a stage, and returns nil if all went well.
	Run func(on []int, upTo Stage) (*Failure, error)
	// Named lists the suspects that a failure's words point at. They are tried first.
	Named func(*Failure) []int
	// Needs maps a suspect to those known to provide for it, which come before it in a pool. The search
	// is right without this, but takes more boots.
	Needs map[int][]int

	seen map[string]outcome
	// cleared counts the stages that some run has passed, and so the bare host would.
	cleared Stage
	// Fleeting is a failure that did not come back, and points at nothing.
	Fleeting *Failure
	// Err is the first error of Run.
	Err error
}

type outcome struct {
	upTo    Stage
	Failure *Failure
}

// Fault is a smallest set of suspects that shows a failure.
type Fault struct {
	// The set works without any one of its culprits. Without one of its support it fails in another
	// way: those are what a culprit needs to get as far as the failure.
	Culprits, Support []int
	*Failure
	// Flaky is set where runs of the same set disagreed.
	Flaky bool
}

// BareFailure is a failure that needs no suspect.
type BareFailure struct{ *Failure }

func (b BareFailure) Error() string { return b.Cause }

// Check boots each set once. After an error every set passes, which ends all loops.
func (s *Search) Check(on []int, upTo Stage) *Failure {
	if known, ok := s.seen[fmt.Sprint(set.Union(on))]; ok && (known.Failure != nil || known.upTo >= upTo) {
		return known.Failure
	}
	return s.again(on, upTo)
}

func (s *Search) again(on []int, upTo Stage) (found *Failure) {
	if s.Err != nil {
		return nil
	}
	on = set.Union(on)
	found, s.Err = s.Run(on, upTo)
	s.remember(on, outcome{upTo, found})
	return found
}

// Know spares the search a run whose failure is known.
func (s *Search) Know(on []int, found *Failure) { s.remember(set.Union(on), outcome{Last, found}) }

func (s *Search) remember(on []int, got outcome) {
	if s.seen == nil {
		s.seen = map[string]outcome{}
	}
	if s.seen[fmt.Sprint(on)] = got; got.Failure == nil {
		s.cleared = max(s.cleared, got.upTo+1)
	}
}

// All takes faults out of pool until the rest works, and returns that rest. remove is given each
// fault, and picks the culprit to go on without.
func (s *Search) All(pool []int, remove func(Fault) int) ([]int, error) {
	for faults := 0; ; faults++ {
		target := s.Check(pool, Last)
		if target != nil && target.TimedOut {
			target = s.again(pool, Last) // a busy machine is slow too
		}
		if target == nil {
			return pool, s.Err
		}
		// A host that fails by itself would have every suspect blamed in turn.
		if len(pool) == 0 || faults > 0 && s.cleared <= target.Stage {
			if bare := s.Check(nil, Last); bare != nil {
				return nil, BareFailure{bare}
			}
		}
		found := s.Narrow(nil, pool, target)
		if s.Err != nil {
			return nil, s.Err
		}
		if len(found.Culprits) == 0 {
			s.Fleeting = target
			return pool, nil
		}
		pool = set.Minus(pool, remove(found))
	}
}

// Narrow finds the fault in a pool that shows target when joined to given, which stays on.
func (s *Search) Narrow(given, pool []int, target *Failure) Fault {
	whole := slices.Concat(given, pool)
	shows := func(sets ...[]int) bool {
		return s.Check(s.provided(whole, given, slices.Concat(sets...)), target.Stage).Repeats(target)
	}
	if len(given) > 0 && shows() {
		return s.classify(whole, given, nil, target)
	}
	named, size := set.Minus(pool, set.Minus(pool, s.Named(target)...)...), len(pool)
	if len(named) > 0 && shows(named) {
		pool = named
	}
	// Each round finds the shortest start of the pool that is enough: its last member is needed.
	var needed []int
	for len(pool) > 0 && (len(needed) == 0 || !shows(needed)) {
		// Nothing less than everything has failed so far. If that was chance, all would seem needed.
		if len(needed) == 2 && len(pool) == size-2 && !s.again(whole, target.Stage).Repeats(target) {
			return Fault{Culprits: set.Union(given, named), Failure: target, Flaky: true}
		}
		low, high := 0, len(pool)
		for high-low > 1 {
			if middle := (low + high) / 2; shows(needed, pool[:middle]) {
				high = middle
			} else {
				low = middle
			}
		}
		needed, pool = append(needed, pool[high-1]), pool[:high-1]
	}
	// A member may have been needed only by a bystander that has since dropped out.
	for len(given)+len(needed) > 1 {
		spare := slices.IndexFunc(needed, func(member int) bool { return shows(set.Minus(needed, member)) })
		if spare < 0 {
			break
		}
		needed = set.Minus(needed, needed[spare])
	}
	return s.classify(whole, given, set.Union(needed), target)
}

// provided joins sets, and adds what their members need out of whole.
func (s *Search) provided(whole []int, sets ...[]int) []int {
	chosen := set.Union(sets...)
	for i := 0; i < len(chosen); i++ {
		for _, provider := range s.Needs[chosen[i]] {
			if slices.Contains(whole, provider) && !slices.Contains(chosen, provider) {
				chosen = append(chosen, provider)
			}
		}
	}
	return chosen
}

func (s *Search) classify(whole, given, needed []int, target *Failure) Fault {
	members, chosen := set.Union(given, needed), s.provided(whole, given, needed)
	found := Fault{Failure: s.Check(chosen, target.Stage), Support: set.Minus(chosen, members...)}
	if len(members) == 1 {
		found.Culprits = members
		return found
	}
	// One culprit that fails only at times looks just like a pair, so a pair must hold up twice.
	for _, member := range needed {
		rest := set.Minus(needed, member)
		switch other := s.again(s.provided(whole, given, rest), target.Stage); {
		case other.Repeats(target):
			found = s.classify(whole, given, rest, target)
			found.Flaky = true
			return found
		case other == nil:
			found.Culprits = append(found.Culprits, member)
		default:
			found.Support = append(found.Support, member)
		}
	}
	if found.Culprits = set.Union(found.Culprits, given); len(found.Culprits) == 0 {
		found.Culprits, found.Support = members, set.Minus(chosen, members...)
	}
	found.Flaky = !s.again(chosen, target.Stage).Repeats(target)
	return found
}
