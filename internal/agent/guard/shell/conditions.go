package shell

import (
	"regexp"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"
)

func or(a, b Status) Status {
	switch {
	case a == OK || b == OK:
		return OK
	case a == Failed && b == Failed:
		return Failed
	}
	return Maybe
}

func and(a, b Status) Status { return or(a.not(), b.not()).not() }

func equal(a, b string) Status {
	if Exact(a) && Exact(b) {
		return StatusOf(a == b)
	}
	return Maybe
}

// matchesGlob reports whether name matches a shell pattern in which * also crosses slashes.
func matchesGlob(glob, name string) bool { return globMatcher(glob, false)(name) }

func globMatcher(glob string, fold bool) func(string) bool {
	mode := pattern.EntireString
	if fold {
		mode |= pattern.NoGlobCase
	}
	if expression, err := pattern.Regexp(glob, mode); err == nil && Exact(glob) {
		if compiled, err := regexp.Compile(expression); err == nil {
			return compiled.MatchString
		}
	}
	return func(string) bool { return true }
}

func (m *machine) matches(subject string, word *syntax.Word) Status {
	glob := m.expandWith(expand.Pattern, word)
	if glob != "*" && (!Exact(subject) || !Exact(glob) || strings.Contains(glob, "(")) {
		return Maybe
	}
	return StatusOf(matchesGlob(glob, subject))
}

func (m *machine) testExpression(expression syntax.TestExpr) Status {
	defer m.nest()()
	switch e := expression.(type) {
	case *syntax.Word:
		return m.unaryTest("-n", m.word(e))
	case *syntax.ParenTest:
		return m.testExpression(e.X)
	case *syntax.UnaryTest:
		if word, ok := e.X.(*syntax.Word); ok && e.Op != syntax.TsNot {
			return m.unaryTest(e.Op.String(), m.word(word))
		}
		return m.testExpression(e.X).not()
	case *syntax.BinaryTest:
		left, _ := e.X.(*syntax.Word)
		right, _ := e.Y.(*syntax.Word)
		switch e.Op {
		case syntax.AndTest:
			return and(m.testExpression(e.X), m.testExpression(e.Y))
		case syntax.OrTest:
			return or(m.testExpression(e.X), m.testExpression(e.Y))
		case syntax.TsMatch, syntax.TsMatchShort:
			return m.matches(m.word(left), right)
		case syntax.TsNoMatch:
			return m.matches(m.word(left), right).not()
		}
		return binaryTest(m.word(left), e.Op.String(), m.word(right))
	}
	return Maybe
}

// test is the program of that name.
func (m *machine) test(args []string) Status {
	switch {
	case len(args) == 0:
		return Failed
	case len(args) == 1:
		return m.unaryTest("-n", args[0])
	case args[0] == "!" && len(args) <= 4:
		return m.test(args[1:]).not()
	case len(args) == 2:
		return m.unaryTest(args[0], args[1])
	case len(args) == 3:
		return binaryTest(args[0], args[1], args[2])
	}
	return Maybe
}

func (m *machine) unaryTest(operator, operand string) Status {
	switch {
	case operator == "-z":
		return m.unaryTest("-n", operand).not()
	case !Exact(operand):
		return Maybe
	case operator == "-n":
		return StatusOf(operand != "")
	case !Listed("-e -f -d", operator):
		return Maybe
	}
	kind := m.kind(operand)
	if !Exact(m.resolve(operand, true)) || m.cells[slot{inFiles, "unseen"}].set {
		return Maybe
	}
	fits := operator == "-e" && kind != Missing || operator == "-f" && kind == File || operator == "-d" && kind == Folder
	return StatusOf(operand != "" && fits)
}

func binaryTest(left, operator, right string) Status {
	switch operator {
	case "=", "==":
		return equal(left, right)
	case "!=":
		return equal(left, right).not()
	}
	a, errA := strconv.Atoi(left)
	b, errB := strconv.Atoi(right)
	answer, known := map[string]bool{"-eq": a == b, "-ne": a != b, "-lt": a < b, "-le": a <= b, "-gt": a > b, "-ge": a >= b}[operator]
	if errA != nil || errB != nil || !known {
		return Maybe
	}
	return StatusOf(answer)
}
