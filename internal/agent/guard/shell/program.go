package shell

import (
	"cmp"
	"strings"
	"sync"
)

// program is a row of the table in programs.go. A program may have several, which all apply.
// Its lists are space-separated.
type program struct {
	names   string
	options Syntax
	only    func(invocation) bool // any other use is not this row's
	// The row acts if one of with is given, or with is empty, and none of without is.
	with, without string
	does          effect
	to            picker
	code          func(*machine, invocation) // for what can't be said as data
}

// invocation is a program's command line, both as it is and as the row's options split it.
type invocation struct {
	name  string
	words []string
	Args
}

// effect is what a program does to some of its arguments.
type effect func(*machine, []string)

func onEach(do func(*machine, string)) effect {
	return func(m *machine, names []string) {
		for _, name := range names {
			do(m, name)
		}
	}
}

func valued(names string) Syntax { return Syntax{Valued: names} }

// leading is for a program whose options end at its first operand.
func leading(valued string) Syntax { return Syntax{Valued: valued, InOrder: true} }

// verb accepts a use whose first operand is one of verbs.
func verb(verbs string) func(invocation) bool {
	return func(args invocation) bool { return Listed(verbs, args.Operand(0)) }
}

// picker chooses arguments of a command line.
type picker func(Args) []string

func operands(args Args) []string { return args.Operands }

func lastOperand(args Args) []string { return []string{last(args.Operands)} }

func operand(index int) picker {
	return func(args Args) []string { return []string{args.Operand(index)} }
}

func operandsFrom(index int) picker { return func(args Args) []string { return args.From(index) } }

func option(names string) picker {
	return func(args Args) []string { return []string{args.Value(names)} }
}

func everyOption(names string) picker { return func(args Args) []string { return args.Values(names) } }

// or gives a default for the one argument that p picks.
func (p picker) or(otherwise string) picker {
	return func(args Args) []string { return []string{cmp.Or(last(p(args)), otherwise)} }
}

// part is a part of the table. It says how much is known of its programs.
type part uint8

const (
	printers   part = iota // they only print
	utilities              // all that they write or start is known
	formatters             // opaque, but for the files that they rewrite
	converters             // opaque, but for the output that they are given
)

type programKey struct {
	part part
	name string
}

// The table's code looks programs up in turn, so the index can't be a variable's first value.
var (
	programIndex = map[programKey][]*program{}
	indexOnce    sync.Once
)

func indexPrograms() {
	for in, rows := range [][]program{printerRows(), append(writerRows(), starterRows()...), formatterRows(), converterRows()} {
		for i := range rows {
			for name := range strings.FieldsSeq(rows[i].names) {
				key := programKey{part(in), name}
				programIndex[key] = append(programIndex[key], &rows[i])
			}
		}
	}
}

// follow applies a program's rows in one part of the table, and reports whether it has any.
func (m *machine) follow(in part, name string, words []string) (known bool) {
	indexOnce.Do(indexPrograms)
	for _, row := range programIndex[programKey{in, name}] {
		args := invocation{name, words, row.options.Parse(words)}
		if row.only != nil && !row.only(args) {
			continue
		}
		known = true
		switch {
		case row.with != "" && !args.Has(row.with), args.Has(row.without):
		case row.code != nil:
			row.code(m, args)
		default:
			row.does(m, row.to(args.Args))
		}
	}
	return known
}
