// Package shell works out what a bash or PowerShell command would run, where, and what it would
// write, without running it. It interprets the command over values that may be partly unknown,
// reads the file system but never changes it, and reports each effect to a World. It holds no policy.
package shell

import (
	"errors"
	"fmt"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell/pwsh"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Dialect is a shell's language.
type Dialect string

const (
	Bash       Dialect = "bash"
	PowerShell Dialect = "pwsh"
)

// MaxCommand is the size of the largest command that is read.
const MaxCommand = 4 << 20

// ErrTooIntricate means that a command loops, nests or expands further than it can be followed.
var ErrTooIntricate = errors.New("it loops, nests or expands too much to be followed")

// Request is a command and the shell that would get it.
type Request struct {
	Dialect Dialect
	Command string
	Dir     string            // absolute, or Unknown
	Env     map[string]string // not changed
	Used    bool              // earlier commands may have set variables in this shell
	// Read, if set, is told of each path that a standard reading utility is given, resolved.
	Read func(Origin, string)
	// End, if set, is shown the state that the command leaves the shell in.
	End func(*Command)
}

// World receives a command's effects. An effect may be reported more than once.
type World interface {
	// Write is told of each file that would change.
	Write(Write)
	// Run is offered each external program first, and reports whether it knows the program.
	Run(*Command) bool
	// Opaque is told of each program whose doings can't be seen.
	Opaque(*Command)
	// Plain reports that nothing below dir is of interest, so a search need not list it.
	Plain(dir string) bool
}

// Origin says where in the command an effect comes from.
type Origin struct {
	Text      string // the simple command, as written
	Script    string // the script file that holds it, if any
	Tentative bool   // in a script, and under a condition that can't be decided
}

// Write is a change to a path.
type Write struct {
	Origin
	Path     string // absolute with links resolved, up to its first Unknown
	Tree     bool   // everything below it changes too
	Removes  bool   // it is deleted, emptied, or replaced by a copy or a move
	ModeOnly bool   // only permissions or owners change
}

// Status is what is known of an exit status.
type Status uint8

const (
	Likely Status = iota // an action, which is expected to work
	OK
	Failed
	Maybe // a question, with either answer
)

// StatusOf is the status of a question whose answer is known.
func StatusOf(yes bool) Status {
	if yes {
		return OK
	}
	return Failed
}

func (s Status) not() Status {
	if s == OK || s == Failed {
		return StatusOf(s == Failed)
	}
	return Maybe
}

// Trace follows a command and reports its effects. Where branches that can't be decided leave
// different states behind, it follows the command again for each combination of the first few.
func Trace(request Request, world World) error {
	if len(request.Command) > MaxCommand {
		return fmt.Errorf("it is larger than the limit of %s", text.Size(MaxCommand))
	}
	shared := &trace{Request: request, world: world, parsed: map[source][]func(*machine){}, disk: map[string]entry{}, forks: 5}
	if len(request.Command) > 16<<10 {
		shared.forks = 0
	}
	for plan := []bool{}; ; {
		m := newMachine(shared, plan)
		if err := m.attempt(m.pass); err != nil {
			return err
		}
		for plan = m.plan; len(plan) > 0 && plan[len(plan)-1]; {
			plan = plan[:len(plan)-1]
		}
		if len(plan) == 0 {
			return nil
		}
		plan[len(plan)-1] = true
	}
}

func (m *machine) pass() {
	m.untilExit(func() {
		m.interpret(m.Dialect, m.Command)
		if m.End != nil {
			m.End(&Command{m: m})
		}
	})
}

type source struct {
	dialect Dialect
	code    string
}

// trace is what the passes over one command share.
type trace struct {
	Request
	world  World
	parsed map[source][]func(*machine)
	disk   map[string]entry
	forks  int // how many branch points get a pass for each side
}

// stop unwinds the interpreter.
type stop struct{ cause error }

func (m *machine) attempt(run func()) (err error) {
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case stop:
			err = recovered.cause
		default:
			panic(recovered)
		}
	}()
	run()
	return nil
}

// interpret runs code in the current shell.
func (m *machine) interpret(dialect Dialect, code string) {
	defer m.nest()()
	m.spend(len(code) / 16)
	if strings.TrimSpace(code) == Unknown {
		m.runUnseenCode()
		return
	}
	outer, inner := m.source, source{dialect, code}
	follow := func(statement func(*machine)) {
		if m.flow != running {
			return
		}
		// Nothing rolls the outermost statements back, so their changes leave the journal.
		if statement(m); m.depth == 1 {
			m.journal = m.journal[:0]
		}
	}
	m.source, m.status = inner, OK
	if len(code) > maxRead { // Its tree would be thirty times its size, so none is kept.
		inner.parse(follow)
	} else {
		for _, statement := range m.statementsOf(inner) {
			follow(statement)
		}
	}
	m.source = outer
}

func (t *trace) statementsOf(s source) []func(*machine) {
	statements, seen := t.parsed[s]
	if !seen {
		s.parse(func(statement func(*machine)) { statements = append(statements, statement) })
		t.parsed[s] = statements
	}
	return statements
}

// parse gives visit what runs each statement.
func (s source) parse(visit func(statement func(*machine))) {
	var err error
	if s.dialect == PowerShell {
		err = pwsh.Each(s.code, func(node *pwsh.Node) { visit(func(m *machine) { m.psRun(node) }) })
	} else {
		err = parseBash(s.code, func(node *syntax.Stmt) { visit(func(m *machine) { m.statement(node) }) })
	}
	if err != nil {
		panic(stop{fmt.Errorf("it does not parse as %s: %w", s.dialect, err)})
	}
}

// runUnseenCode accounts for code in this shell whose text is unknown: it may set any variable.
func (m *machine) runUnseenCode() {
	m.set(slot{inShell, "used"}, cell{set: true})
	m.status = Likely
}

// script follows a script file as far as it can. One that can't be followed is no error, since
// the command that names it is well formed.
func (m *machine) script(dialect Dialect, name string, args []string) {
	code := m.content(name)()
	if strings.HasPrefix(code, Unknown) {
		m.world.Opaque(&Command{m.origin(), name, args, m})
		m.runUnseenCode()
		m.print(Unknown + "\n")
		return
	}
	m.followScript(dialect, name, code, args)
}

// followScript follows code from the file name.
func (m *machine) followScript(dialect Dialect, name, code string, args []string) {
	saved, mark := m.registers, len(m.journal)
	allowance := min(m.budget, 20_000)
	rest := m.budget - allowance
	m.budget, m.inScript, m.tentative = allowance, name, m.tentative && m.inScript != ""
	err := m.attempt(func() {
		m.withArguments(dialect, name, args, func() { m.interpret(dialect, code) })
	})
	m.budget += rest
	if err != nil {
		m.rollBack(mark)
		m.registers = saved
		m.runUnseenCode()
	}
	m.inScript, m.tentative = saved.inScript, saved.tentative
	if m.flow == returning {
		m.flow = running
	}
}

func (m *machine) withArguments(dialect Dialect, name string, args []string, run func()) {
	if dialect == PowerShell {
		m.psSet("args", psValue{items: args})
		m.psSet("PSScriptRoot", psText(dirname(m.resolve(name, true))))
		run()
		return
	}
	m.setVar("BASH_SOURCE", name)
	if args == nil {
		run()
		return
	}
	m.withPositionals(args, run)
}
