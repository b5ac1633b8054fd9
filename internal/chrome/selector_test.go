package chrome

import (
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func TestQuotedNamesSurviveParsing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.String().Draw(t, "name")
		s, err := parseSelector("role=button[name=" + strconv.Quote(name) + "]")
		if err != nil || s.rank(name) != 2 || s.rank(name+"x") != 0 {
			t.Fatalf("%+v, %v", s, err)
		}
	})
}

func FuzzSelectorsAndKeys(f *testing.F) {
	for _, seed := range []string{"#a", `text="b"`, "role=tab[name='c']", "ref=3fa.1", "Control++", "+", "a+"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if s, err := parseSelector(input); err == nil && s.value == "" {
			t.Errorf("accepted an empty selector: %+v", s)
		}
		if events, err := keyEvents(input); err == nil && (len(events) == 0 || events[0].Key != events[len(events)-1].Key) {
			t.Errorf("a key stays down: %+v", events)
		}
	})
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
