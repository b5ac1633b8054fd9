package bisect

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/set"
)

// world is a profile whose faults are known.
type world struct {
	size   int
	faults [][]int // each fails when all of its members are on
	stages []Stage
	// Needs maps a suspect to the one whose service it waits for.
	needs              map[int]int
	hinted, knowsNeeds bool
	boots              int
}

func spelled(n int) string { return string(rune('a'+n/26)) + string(rune('a'+n%26)) }

func (w *world) Run(on []int, upTo Stage) (*Failure, error) {
	w.boots++
	active := func(i int) bool {
		provider, needy := w.needs[i]
		return slices.Contains(on, i) && (!needy || slices.Contains(on, provider))
	}
	for stage := Boot; stage <= upTo; stage++ {
		for i, members := range w.faults {
			if w.stages[i] == stage && !slices.ContainsFunc(members, func(i int) bool { return !active(i) }) {
				return &Failure{Stage: stage, Cause: fmt.Sprintf("fault %s on port %d", spelled(i), 4000+w.boots)}, nil
			}
		}
		for _, i := range on {
			if !active(i) {
				return &Failure{Stage: Boot, Cause: "waiting " + spelled(i)}, nil
			}
		}
	}
	return nil, nil
}

func (w *world) Search() ([]Fault, []int, error) {
	s := &Search{Run: w.Run, Named: func(f *Failure) []int {
		for i, members := range w.faults {
			if w.hinted && Mentions(f.Cause, spelled(i)) {
				return members[len(members)-1:]
			}
		}
		return nil
	}}
	if s.Needs = map[int][]int{}; w.knowsNeeds {
		for user, provider := range w.needs {
			s.Needs[user] = []int{provider}
		}
	}
	var found []Fault
	healthy, err := s.All(upTo(w.size), func(f Fault) int {
		found = append(found, f)
		return f.Culprits[len(f.Culprits)-1]
	})
	return found, healthy, err
}

func upTo(n int) (all []int) {
	for i := range n {
		all = append(all, i)
	}
	return all
}

func TestOneCulpritTakesAtMostEightBoots(t *testing.T) {
	for size := 1; size <= 32; size++ {
		for culprit := range size {
			for stage := Boot; stage <= Last; stage++ {
				for _, hinted := range []bool{false, true} {
					w := &world{size: size, faults: [][]int{{culprit}}, stages: []Stage{stage}, hinted: hinted}
					found, healthy, err := w.Search()
					if err != nil || w.boots > 8 || hinted && w.boots > 3 {
						t.Fatalf("%+v: %v", w, err)
					}
					if len(found) != 1 || !slices.Equal(found[0].Culprits, []int{culprit}) || len(healthy) != size-1 || found[0].Flaky {
						t.Fatalf("%+v: found %+v", w, found)
					}
				}
			}
		}
	}
}

func TestEveryIndependentFaultIsFoundExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := &world{size: rapid.IntRange(1, 40).Draw(t, "size"), hinted: rapid.Bool().Draw(t, "hinted")}
		free := rapid.Permutation(upTo(w.size)).Draw(t, "order")
		for _, members := range rapid.SliceOfN(rapid.IntRange(1, 3), 0, 4).Draw(t, "faults") {
			if members <= len(free) {
				w.faults, free = append(w.faults, set.Union(free[:members])), free[members:]
				w.stages = append(w.stages, Stage(rapid.IntRange(0, int(Last)).Draw(t, "stage")))
			}
		}
		found, healthy, err := w.Search()
		if err != nil || len(found) != len(w.faults) {
			t.Fatalf("found %+v, %v; want %v", found, err, w.faults)
		}
		for _, f := range found {
			if f.Flaky || !slices.ContainsFunc(w.faults, func(members []int) bool { return slices.Equal(members, f.Culprits) }) {
				t.Fatalf("blamed %+v; the faults are %v", f, w.faults)
			}
		}
		if Failure, _ := w.Run(healthy, Last); Failure != nil {
			t.Fatalf("the rest, %v, fails", healthy)
		}
	})
}

func TestWhatASuspectNeedsIsNotBlamed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		order := rapid.Permutation(upTo(rapid.IntRange(6, 24).Draw(t, "size"))).Draw(t, "order")
		w := &world{size: len(order), faults: [][]int{order[:1]}, stages: []Stage{Stage(rapid.IntRange(0, int(Last)).Draw(t, "stage"))}, hinted: rapid.Bool().Draw(t, "hinted")}
		w.needs = map[int]int{order[2]: order[3], order[4]: order[5]}
		var support []int
		if rapid.Bool().Draw(t, "the culprit needs one too") {
			w.needs[order[0]], support = order[1], order[1:2]
		}
		found, _, err := w.Search()
		if err != nil || len(found) != 1 || !slices.Equal(found[0].Culprits, order[:1]) || !slices.Equal(found[0].Support, support) {
			t.Fatalf("found %+v, %v", found, err)
		}
	})
}

func TestKnownNeedsCostNoBoots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		culprit := rapid.IntRange(0, 15).Draw(t, "culprit")
		w := &world{size: 16, faults: [][]int{{culprit}}, stages: []Stage{Turn}, needs: map[int]int{}, knowsNeeds: true}
		for _, user := range rapid.SliceOf(rapid.IntRange(1, 15)).Draw(t, "users") {
			if provider := rapid.IntRange(0, user-1).Draw(t, "provider"); provider != culprit {
				w.needs[user] = provider
			}
		}
		if found, _, err := w.Search(); err != nil || len(found) != 1 || !slices.Equal(found[0].Culprits, []int{culprit}) || w.boots > 8 {
			t.Fatalf("found %+v, %v, in %d boots", found, err, w.boots)
		}
	})
}

func TestAHostThatFailsAloneIsNotTheProfilesFault(t *testing.T) {
	for _, size := range []int{0, 1, 16} {
		w := &world{size: size, faults: [][]int{{}}, stages: []Stage{Turn}}
		if _, _, err := w.Search(); !errors.As(err, new(BareFailure)) || w.boots > 8 {
			t.Errorf("%d suspects: %v after %d boots", size, err, w.boots)
		}
	}
}

func TestAnyAnswersEndTheSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := &Search{Named: func(*Failure) []int { return []int{3} }, Run: func(on []int, _ Stage) (*Failure, error) {
			if cause := rapid.SampledFrom([]string{"", "one", "other"}).Draw(t, "cause"); cause != "" && len(on) > 0 {
				return &Failure{Cause: cause}, nil
			}
			return nil, nil
		}}
		_, err := s.All(upTo(8), func(f Fault) int {
			if f.Failure == nil || len(f.Culprits) == 0 {
				t.Fatalf("an empty fault: %+v", f)
			}
			return f.Culprits[0]
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestAFailureThatNeverComesBackIsFlaky(t *testing.T) {
	boots := 0
	s := &Search{Named: func(*Failure) []int { return nil }, Run: func([]int, Stage) (*Failure, error) {
		if boots++; boots == 1 {
			return &Failure{Cause: "once"}, nil
		}
		return nil, nil
	}}
	_, err := s.All(upTo(16), func(f Fault) int { t.Errorf("blamed %+v", f); return f.Culprits[0] })
	if err != nil || s.Fleeting == nil || boots > 16 {
		t.Errorf("%v after %d boots", err, boots)
	}
}

func TestTwoFailedPagesAreTheSameOnlyForTheSameError(t *testing.T) {
	page := func(words string) *Failure {
		return &Failure{Cause: "The page shows the host's failure screen: HARNESS\nFailed to load plugins\nmy-plugin\n" + words}
	}
	target := page("failed to apply loader entry 19e5ab16 (my-plugin): no panel")
	if !page("failed to apply loader entry abcdefab (my-plugin): no panel").Repeats(target) || page("my-plugin: pending (waiting for service: bar)").Repeats(target) {
		t.Errorf("the page is known by %q", target.Lines()[0])
	}
}

func TestAnErrorStopsTheSearch(t *testing.T) {
	gone := errors.New("gone")
	for failing := 1; failing <= 8; failing++ {
		w := &world{size: 16, faults: [][]int{{2, 9}}, stages: []Stage{Boot}}
		s := &Search{Named: func(*Failure) []int { return nil }, Run: func(on []int, stage Stage) (*Failure, error) {
			if found, _ := w.Run(on, stage); w.boots < failing {
				return found, nil
			}
			return nil, gone
		}}
		if _, err := s.All(upTo(16), func(Fault) int { t.Error("a fault was reported"); return 0 }); !errors.Is(err, gone) || w.boots != failing {
			t.Errorf("%v after %d boots, want %d", err, w.boots, failing)
		}
	}
}
