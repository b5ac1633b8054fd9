package shell

import (
	"cmp"
	"slices"
	"strings"
)

// space is a kind of state. Those before inFiles end with a subshell.
type space uint8

const (
	inShell space = iota // directory, options, arguments
	inVariables
	inPSVariables
	inFunctions
	inAliases
	inFiles
	inFacts // the World's
)

type slot struct {
	space space
	name  string
}

type cell struct {
	set, exported, isList bool
	text                  string
	list                  []string
	thing                 any // a pointer: a function's body, a file, a table
}

func (c cell) equal(other cell) bool {
	return c.set == other.set && c.exported == other.exported && c.text == other.text &&
		c.thing == other.thing && slices.Equal(c.list, other.list)
}

type change struct {
	slot   slot
	before cell
	held   bool // the slot was in the map
}

// bySlot orders changes, so that those of one slot can be found.
func bySlot(a, b change) int {
	return cmp.Or(cmp.Compare(a.slot.space, b.slot.space), strings.Compare(a.slot.name, b.slot.name))
}

type flow uint8

const (
	running flow = iota
	breaking
	continuing
	returning
	exiting
)

// registers is the state that follows the interpreter's own call stack.
type registers struct {
	source       source
	text         string // the simple command being run
	stdin        *input
	stdout       *stream // nil when nothing reads it
	status       Status
	flow         flow
	outerLoops   int // how many more loops a break or continue leaves
	depth        int
	inScript     string
	tentative    bool
	locals       *[]change
	substitution Status // of the last $(…)
}

// machine is one pass over a command. Every change of state goes through a journal, so that a
// branch or a subshell costs only what it changes.
type machine struct {
	*trace
	registers
	cells        map[slot]cell
	touched      map[string]map[string]bool // the names in each folder that the command may have changed
	listed       map[string]bool            // the folders that have added to the budget
	entries      int                        // how many entries they had
	journal      []change
	budget       int
	plan         []bool // the side to take at each branch point
	forked       int
	temps        int
	lastArgument string
}

func newMachine(shared *trace, plan []bool) *machine {
	m := &machine{
		trace: shared, plan: plan, budget: 300_000 + 4*len(shared.Command),
		cells: map[slot]cell{}, touched: map[string]map[string]bool{}, listed: map[string]bool{},
	}
	m.setDir(shared.Dir)
	if shared.Used {
		m.runUnseenCode()
	}
	return m
}

func (m *machine) spend(steps int) {
	if m.budget -= steps + 1; m.budget < 0 {
		panic(stop{ErrTooIntricate})
	}
}

func (m *machine) nest() (leave func()) {
	if m.depth++; m.depth > 400 {
		panic(stop{ErrTooIntricate})
	}
	return func() { m.depth-- }
}

func (m *machine) origin() Origin {
	return Origin{Text: m.text, Script: m.inScript, Tentative: m.tentative && m.inScript != ""}
}

func (m *machine) print(s string) { m.printLater(literal(s)) }

func (m *machine) printLater(out Output) {
	if m.stdout != nil {
		m.stdout.parts = append(m.stdout.parts, out)
	}
}

// capture returns what run prints.
func (m *machine) capture(run func()) Output {
	outer, captured := m.stdout, &stream{}
	m.stdout = captured
	run()
	m.stdout = outer
	return m.joined(captured.parts)
}

func (m *machine) remember(at slot) change {
	before, held := m.cells[at]
	return change{at, before, held}
}

func (m *machine) set(at slot, value cell) {
	old := m.remember(at)
	if old.held && old.before.equal(value) {
		return
	}
	m.journal = append(m.journal, old)
	m.cells[at] = value
}

// restore puts a slot back as it was remembered, as a new change.
func (m *machine) restore(old change) {
	if old.held {
		m.set(old.slot, old.before)
	} else if now := m.remember(old.slot); now.held {
		m.journal = append(m.journal, now)
		delete(m.cells, old.slot)
	}
}

// rollBack undoes the changes since mark, and returns the slots that differed as they were left, in order.
func (m *machine) rollBack(mark int) []change {
	if len(m.journal) == mark {
		return nil
	}
	m.spend((len(m.journal) - mark) / 8)
	left := make([]change, len(m.journal)-mark)
	for i, old := range m.journal[mark:] {
		left[i] = m.remember(old.slot)
	}
	for _, old := range slices.Backward(m.journal[mark:]) {
		if old.held {
			m.cells[old.slot] = old.before
		} else {
			delete(m.cells, old.slot)
		}
	}
	m.journal = m.journal[:mark]
	slices.SortFunc(left, bySlot)
	left = slices.CompactFunc(left, func(a, b change) bool { return a.slot == b.slot })
	return slices.DeleteFunc(left, func(was change) bool {
		now := m.remember(was.slot)
		return now.held == was.held && now.before.equal(was.before)
	})
}

// subshell keeps only what run does to files and facts.
func (m *machine) subshell(run func()) {
	mark := len(m.journal)
	m.untilExit(run)
	for _, left := range m.rollBack(mark) {
		if left.slot.space >= inFiles {
			m.restore(left)
		}
	}
}

// untilExit runs a shell to its end, and then the exit trap that it has set.
func (m *machine) untilExit(run func()) {
	locals := m.locals
	trap := m.cells[slot{inShell, "exit trap"}].text
	m.locals = nil
	run()
	if own := m.cells[slot{inShell, "exit trap"}].text; own != trap {
		status := m.status
		m.flow = running
		m.interpret(Bash, own)
		m.status = status
	}
	m.flow, m.locals = running, locals
}

// outcome is how one side of a branch ends.
type outcome struct {
	changes []change
	printed []Output
	status  Status
	flow    flow
}

func (m *machine) explore(status Status, run func()) outcome {
	mark, outer, tentative := len(m.journal), m.stdout, m.tentative
	captured := &stream{}
	if outer != nil {
		m.stdout = captured
	}
	m.status, m.tentative = status, true
	if run != nil {
		run()
	}
	result := outcome{m.rollBack(mark), captured.parts, m.status, m.flow}
	m.stdout, m.tentative, m.flow = outer, tentative, running
	return result
}

func (m *machine) adopt(side outcome) {
	for _, left := range side.changes {
		m.restore(left)
	}
	for _, part := range side.printed {
		m.printLater(part)
	}
	m.status, m.flow = side.status, side.flow
}

func (o outcome) idle() bool { return len(o.changes) == 0 && len(o.printed) == 0 }

// branch runs yes or no, as the last status says, or both if that is undecided. Either may be nil.
func (m *machine) branch(yes, no func()) {
	if m.flow != running {
		return
	}
	if m.status == OK || m.status == Failed {
		if m.status == Failed {
			yes = no
		}
		if yes != nil {
			yes()
		}
		return
	}
	defer m.nest()()
	first, second := m.explore(OK, yes), m.explore(Failed, no)
	leaves := func(side outcome) bool { return side.flow == exiting || side.flow != running && side.idle() }
	switch {
	case leaves(first) && second.flow != exiting:
		m.adopt(second)
	case leaves(second):
		m.adopt(first)
	case (!first.idle() || !second.idle()) && m.mayFork():
		if m.forked == len(m.plan) {
			m.plan = append(m.plan, false)
		}
		if m.plan[m.forked] {
			first = second
		}
		m.forked++
		m.adopt(first)
	default:
		m.merge(first, second)
	}
}

// mayFork says whether each side of a branch can have a pass of its own. Passes over large folders are slow.
func (m *machine) mayFork() bool { return m.forked < m.forks && m.inScript == "" && m.entries < 10_000 }

// merge goes on with what both sides agree on. Files, functions and aliases that either made stay.
func (m *machine) merge(first, second outcome) {
	for _, pair := range [][2]outcome{{second, first}, {first, second}} {
		for _, left := range pair[0].changes {
			at := left.slot
			other, both := slices.BinarySearchFunc(pair[1].changes, left, bySlot)
			agreed := both && pair[1].changes[other].before.equal(left.before)
			if agreed || at.space >= inFunctions && at.space != inFacts {
				m.restore(left)
			} else {
				m.set(at, cell{set: true, exported: left.before.exported, text: Unknown, list: []string{Unknown}})
			}
		}
	}
	if len(first.printed)+len(second.printed) > 0 {
		m.printLater(unknownOutput)
	}
	switch m.status = first.status; {
	case first.status == second.status:
	case first.status <= OK && second.status <= OK:
		m.status = Likely
	default:
		m.status = Maybe
	}
	if first.flow == second.flow {
		m.flow = first.flow
	}
}
