package try

import (
	"fmt"
	"slices"
)

// search finds what breaks a profile. It knows suspects only by number, and boots only through run.
type search struct {
	// run boots with the given suspects, checks up to a stage, and returns nil if all went well.
	run func(on []int, upTo Stage) (*failure, error)
	// named lists the suspects that a failure's words point at. They are tried first.
	named func(*failure) []int
	// needs maps a suspect to those known to provide for it, which come before it in a pool. The search
	// is right without this, but takes more boots.
	needs map[int][]int

	seen map[string]outcome
	// cleared counts the stages that some run has passed, and so the bare host would.
	cleared Stage
	// fleeting is a failure that did not come back, and points at nothing.
	fleeting *failure
	err      error
}

type outcome struct {
	upTo    Stage
	failure *failure
}

// fault is a smallest set of suspects that shows a failure.
type fault struct {
	// The set works without any one of its culprits. Without one of its support it fails in another
	// way: those are what a culprit needs to get as far as the failure.
	culprits, support []int
	*failure
	// flaky is set where runs of the same set disagreed.
	flaky bool
}

// bareFailure is a failure that needs no suspect.
type bareFailure struct{ *failure }

func (b bareFailure) Error() string { return b.cause }

func sorted(sets ...[]int) []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(sets...))))
}

func minus[T comparable](set []T, drop ...T) []T {
	return slices.DeleteFunc(slices.Clone(set), func(member T) bool { return slices.Contains(drop, member) })
}

// check boots each set once. After an error every set passes, which ends all loops.
func (s *search) check(on []int, upTo Stage) *failure {
	if known, ok := s.seen[fmt.Sprint(sorted(on))]; ok && (known.failure != nil || known.upTo >= upTo) {
		return known.failure
	}
	return s.again(on, upTo)
}

func (s *search) again(on []int, upTo Stage) (found *failure) {
	if s.err != nil {
		return nil
	}
	on = sorted(on)
	if found, s.err = s.run(on, upTo); s.seen == nil {
		s.seen = map[string]outcome{}
	}
	if s.seen[fmt.Sprint(on)] = (outcome{upTo, found}); found == nil {
		s.cleared = max(s.cleared, upTo+1)
	}
	return found
}

// all takes faults out of pool until the rest works, and returns that rest. remove is given each
// fault, and picks the culprit to go on without.
func (s *search) all(pool []int, remove func(fault) int) ([]int, error) {
	for faults := 0; ; faults++ {
		target := s.check(pool, Page)
		if target != nil && target.timedOut {
			target = s.again(pool, Page) // a busy machine is slow too
		}
		if target == nil {
			return pool, s.err
		}
		// A host that fails by itself would have every suspect blamed in turn.
		if len(pool) == 0 || faults > 0 && s.cleared <= target.stage {
			if bare := s.check(nil, Page); bare != nil {
				return nil, bareFailure{bare}
			}
		}
		found := s.narrow(nil, pool, target)
		if s.err != nil {
			return nil, s.err
		}
		if len(found.culprits) == 0 {
			s.fleeting = target
			return pool, nil
		}
		pool = minus(pool, remove(found))
	}
}

// narrow finds the fault in a pool that shows target when joined to given, which stays on.
func (s *search) narrow(given, pool []int, target *failure) fault {
	whole := slices.Concat(given, pool)
	shows := func(sets ...[]int) bool {
		return s.check(s.provided(whole, given, slices.Concat(sets...)), target.stage).repeats(target)
	}
	if len(given) > 0 && shows() {
		return s.classify(whole, given, nil, target)
	}
	named, size := minus(pool, minus(pool, s.named(target)...)...), len(pool)
	if len(named) > 0 && shows(named) {
		pool = named
	}
	// Each round finds the shortest start of the pool that is enough: its last member is needed.
	var needed []int
	for len(pool) > 0 && (len(needed) == 0 || !shows(needed)) {
		// Nothing less than everything has failed so far. If that was chance, all would seem needed.
		if len(needed) == 2 && len(pool) == size-2 && !s.again(whole, target.stage).repeats(target) {
			return fault{culprits: sorted(given, named), failure: target, flaky: true}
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
		spare := slices.IndexFunc(needed, func(member int) bool { return shows(minus(needed, member)) })
		if spare < 0 {
			break
		}
		needed = minus(needed, needed[spare])
	}
	return s.classify(whole, given, sorted(needed), target)
}

// provided joins sets, and adds what their members need out of whole.
func (s *search) provided(whole []int, sets ...[]int) []int {
	set := sorted(sets...)
	for i := 0; i < len(set); i++ {
		for _, provider := range s.needs[set[i]] {
			if slices.Contains(whole, provider) && !slices.Contains(set, provider) {
				set = append(set, provider)
			}
		}
	}
	return set
}

func (s *search) classify(whole, given, needed []int, target *failure) fault {
	members, set := sorted(given, needed), s.provided(whole, given, needed)
	found := fault{failure: s.check(set, target.stage), support: minus(set, members...)}
	if len(members) == 1 {
		found.culprits = members
		return found
	}
	// One culprit that fails only at times looks just like a pair, so a pair must hold up twice.
	for _, member := range needed {
		rest := minus(needed, member)
		switch other := s.again(s.provided(whole, given, rest), target.stage); {
		case other.repeats(target):
			found = s.classify(whole, given, rest, target)
			found.flaky = true
			return found
		case other == nil:
			found.culprits = append(found.culprits, member)
		default:
			found.support = append(found.support, member)
		}
	}
	if found.culprits = sorted(found.culprits, given); len(found.culprits) == 0 {
		found.culprits, found.support = members, minus(set, members...)
	}
	found.flaky = !s.again(set, target.stage).repeats(target)
	return found
}
