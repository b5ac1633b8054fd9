package shell

import (
	"slices"
	"strings"
)

// iterate runs one turn of a loop's body and reports whether the loop goes on.
func (m *machine) iterate(body func()) bool {
	m.spend(0)
	body()
	if m.flow != breaking && m.flow != continuing {
		return m.flow == running
	}
	if m.outerLoops > 0 {
		m.outerLoops--
		return false
	}
	goesOn := m.flow == continuing
	m.flow = running
	return goesOn
}

// each runs body for each item. An inexact item stands for any number of them, or none.
func (m *machine) each(items []string, assign func(string), body func()) {
	for _, item := range fewer(items) {
		goesOn := true
		if assign(item); Exact(item) {
			goesOn = m.iterate(body)
		} else {
			m.status = Maybe
			m.branch(func() { m.iterate(body) }, nil)
		}
		if !goesOn || m.flow != running {
			break
		}
	}
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// fewer lets one turn of a loop stand for a long run of numbers.
func fewer(items []string) []string {
	if len(items) > 16 && !slices.ContainsFunc(items, func(item string) bool { return !isNumber(item) }) {
		return []string{Some}
	}
	return items
}

// loop repeats body while test leaves a good status. It stops at a turn that changes nothing. Once
// the end is undecided or far off, counters become any number for one last turn.
func (m *machine) loop(test, body func()) {
	start := len(m.journal)
	for turn, guesses := 0, 0; guesses < 2 && m.flow == running; turn++ {
		mark, stdin := len(m.journal), m.stdin.position()
		test()
		if m.status == Failed {
			break
		}
		reading := m.stdin.position() != stdin
		if !reading && (m.status != OK || turn > 20) {
			if guesses++; guesses == 2 {
				m.forgetCounters(start)
			}
		}
		goesOn, certain := true, m.status == OK
		m.branch(func() { goesOn = m.iterate(body) }, nil)
		if !goesOn && certain || !reading && len(m.journal) == mark {
			break
		}
	}
	m.status = Likely
}

func (m *machine) forgetCounters(since int) {
	for _, old := range m.journal[since:] {
		value := m.cells[old.slot]
		if old.slot.space == inPSVariables {
			value.text = m.psGet(old.slot.name).String()
		}
		if (old.slot.space == inVariables || old.slot.space == inPSVariables) && isNumber(value.text) {
			m.set(old.slot, cell{set: true, exported: value.exported, text: Some, thing: new(psText(Some))})
		}
	}
}

func (in *input) position() int {
	if in == nil {
		return 0
	}
	return in.used
}
