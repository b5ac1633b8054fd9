package shell

import (
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

func (m *machine) assign(assign *syntax.Assign, export bool) {
	name := assign.Name.Value
	old := m.variable(name)
	table, isTable := old.thing.(*map[string]string)
	switch {
	case isTable:
		m.spend(len(*table))
		grown := maps.Clone(*table)
		elements := []*syntax.ArrayElem{{Index: assign.Index, Value: assign.Value}}
		if assign.Array != nil {
			elements = assign.Array.Elems
		}
		for _, element := range elements {
			key, _ := element.Index.(*syntax.Word)
			grown[m.word(key)] = m.word(element.Value)
		}
		m.set(slot{inVariables, name}, cell{set: true, thing: &grown})
	case assign.Array != nil:
		var list []string
		if assign.Append {
			m.spend(len(old.list) / 16)
			list = slices.Clone(old.list)
		}
		for _, element := range assign.Array.Elems {
			if element.Value != nil {
				list = append(list, m.fields(element.Value)...)
			}
		}
		m.set(slot{inVariables, name}, cell{set: true, isList: true, list: list})
	case assign.Index != nil:
		config, _ := m.expander()
		m.spend(len(old.list) / 16)
		list, value := slices.Clone(old.list), m.word(assign.Value)
		if index, err := expand.Arithm(config, assign.Index); err == nil && index >= 0 && index < len(list) {
			list[index] = value
		} else {
			list = append(list, value)
		}
		m.set(slot{inVariables, name}, cell{set: true, isList: true, list: list})
	default:
		value := m.word(assign.Value)
		if assign.Append {
			value = old.text + value
		}
		if m.setVar(name, value); export {
			m.export(name, value)
		}
	}
}

// declare is export, local, declare and their like.
func (m *machine) declare(c *syntax.DeclClause) {
	flags := ""
	for _, assign := range c.Args {
		if assign.Name != nil {
			m.declareOne(c.Variant.Value, flags, assign)
			continue
		}
		for _, arg := range m.fields(assign.Value) {
			name, value, assigned := strings.Cut(arg, "=")
			switch {
			case strings.HasPrefix(arg, "-"):
				flags += arg
			case !Known(name):
				m.runUnseenCode()
			default:
				word := &syntax.Word{Parts: []syntax.WordPart{&syntax.SglQuoted{Value: value}}}
				m.declareOne(c.Variant.Value, flags, &syntax.Assign{Name: &syntax.Lit{Value: name}, Value: word, Naked: !assigned})
			}
		}
	}
	m.status = OK
}

func (m *machine) declareOne(variant, flags string, assign *syntax.Assign) {
	at := slot{inVariables, assign.Name.Value}
	if m.locals != nil && variant != "export" && variant != "readonly" && !strings.Contains(flags, "g") {
		*m.locals = append(*m.locals, m.remember(at))
	}
	if strings.Contains(flags, "A") {
		m.set(at, cell{set: true, thing: &map[string]string{}})
	}
	if !assign.Naked {
		m.assign(assign, false)
	}
	value := m.variable(at.name)
	switch {
	case variant == "export" || strings.Contains(flags, "x"):
		value.exported = !strings.Contains(flags, "n")
	case strings.Contains(flags, "n"):
		value = m.variable(value.text)
	case strings.Contains(flags, "l"):
		value.text = strings.ToLower(value.text)
	}
	m.set(at, value)
}

// arithmetic evaluates an expression as a condition.
func (m *machine) arithmetic(expression syntax.ArithmExpr) Status {
	if expression == nil {
		return Maybe
	}
	config, env := m.expander()
	value, err := expand.Arithm(config, expression)
	if err != nil || env.inexact != "" {
		m.forgetAssigned(expression)
		return Maybe
	}
	return StatusOf(value != 0)
}

// forgetAssigned makes the variables that an expression assigns into any number.
func (m *machine) forgetAssigned(expression syntax.ArithmExpr) {
	var target syntax.ArithmExpr
	switch e := expression.(type) {
	case *syntax.BinaryArithm:
		if operator := e.Op.String(); strings.HasSuffix(operator, "=") && !Listed("== != <= >=", operator) {
			target = e.X
		}
	case *syntax.UnaryArithm:
		if e.Op == syntax.Inc || e.Op == syntax.Dec {
			target = e.X
		}
	}
	if word, ok := target.(*syntax.Word); ok && word.Lit() != "" {
		m.setVar(word.Lit(), Some)
	}
}
