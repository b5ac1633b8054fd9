package shell

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// variable looks a name up in the shell, then in its environment.
func (m *machine) variable(name string) cell {
	if found, ok := m.cells[slot{inVariables, name}]; ok {
		return found
	}
	if onWindows {
		for key := range m.Env {
			if strings.EqualFold(key, name) {
				name = key
			}
		}
	}
	if value, ok := m.Env[name]; ok && !m.cells[slot{inShell, "cleared"}].set {
		return cell{set: true, exported: true, text: value}
	}
	if m.cells[slot{inShell, "used"}].set {
		return cell{set: true, text: Unknown}
	}
	return cell{}
}

func (m *machine) setVar(name, value string) {
	m.spend(len(value) / 64)
	exported := m.variable(name).exported || m.option("allexport")
	m.set(slot{inVariables, name}, cell{set: true, exported: exported, text: value})
}

func (m *machine) export(name, value string) {
	m.set(slot{inVariables, name}, cell{set: true, exported: true, text: value})
}

func (m *machine) option(name string) bool { return m.cells[slot{inShell, "option " + name}].set }

func (m *machine) positionals() []string { return m.cells[slot{inShell, "arguments"}].list }

func (m *machine) setPositionals(args []string) {
	m.set(slot{inShell, "arguments"}, cell{set: true, list: args})
}

func (m *machine) withPositionals(args []string, run func()) {
	saved := m.remember(slot{inShell, "arguments"})
	m.setPositionals(args)
	run()
	m.restore(saved)
}

// environ shows the machine's variables to the expander, and notes the inexact ones that it reads.
type environ struct {
	m       *machine
	inexact string
}

func (e *environ) Each(func(string, expand.Variable) bool) {}

func (e *environ) Set(name string, value expand.Variable) error {
	e.m.setVar(name, value.String())
	return nil
}

func (e *environ) Get(name string) expand.Variable {
	m := e.m
	found := cell{set: true}
	switch name {
	case "@", "*":
		found.isList, found.list = true, append([]string{}, m.positionals()...)
	case "#":
		found.text = strconv.Itoa(len(m.positionals()))
	case "?":
		if found.text = Some; m.status == OK {
			found.text = "0"
		}
	case "$", "!", "-", "RANDOM", "SRANDOM", "BASHPID", "PPID", "UID", "EUID", "SECONDS", "EPOCHSECONDS", "LINENO", "HOSTNAME", "OSTYPE",
		"BASH_VERSION", "BASH_VERSINFO", "BASH", "SHLVL", "PIPESTATUS", "FUNCNAME":
		found.text = Some
	case "BASH_REMATCH", "OPTARG":
		found = cell{set: true, isList: true, list: slices.Repeat([]string{Unknown}, 10)}
	case "_":
		found.text = m.lastArgument
	case "0":
		found.text = cmp.Or(m.variable("BASH_SOURCE").text, "bash")
	case "PWD":
		// The expander reads this for every word, so it is no sign that the word is inexact.
		return expand.Variable{Set: true, Kind: expand.String, Str: m.dir()}
	case "OLDPWD":
		found.text = m.previousDir()
	case "IFS":
		if found = m.cells[slot{inVariables, name}]; !found.set || !Exact(found.text) {
			found = cell{set: true, text: " \t\n"}
		}
	default:
		if index, err := strconv.Atoi(name); err == nil {
			found.set, found.text = index <= len(m.positionals()), at(m.positionals(), index-1)
		} else {
			found = m.variable(name)
		}
	}
	if !found.set {
		return expand.Variable{}
	}
	m.spend(len(found.text)/64 + len(found.list))
	if table, ok := found.thing.(*map[string]string); ok {
		return expand.Variable{Set: true, Kind: expand.Associative, Map: *table}
	}
	if found.isList {
		return expand.Variable{Set: true, Kind: expand.Indexed, List: found.list}
	}
	e.note(found.text)
	return expand.Variable{Set: true, Kind: expand.String, Str: found.text}
}

func (e *environ) note(value string) {
	if !Known(value) {
		e.inexact = Unknown
	} else if !Exact(value) && e.inexact == "" {
		e.inexact = Some
	}
}

// mark keeps a result inexact when an operator has cut its inexact part away.
func (e *environ) mark(value string) string {
	if Exact(value) {
		return value + e.inexact
	}
	return value
}

func (m *machine) expander() (*expand.Config, *environ) {
	env := &environ{m: m}
	config := &expand.Config{
		Env: env, ExtGlob: true,
		GlobStar: m.option("globstar"), DotGlob: m.option("dotglob"), NoCaseGlob: m.option("nocaseglob"),
		CmdSubst: func(out io.Writer, node *syntax.CmdSubst) error {
			printed := m.substitute(node.Stmts)()
			env.note(printed)
			_, err := io.WriteString(out, printed)
			return err
		},
		ProcSubst: func(node *syntax.ProcSubst) (string, error) {
			m.temps++
			name := filepath.FromSlash("/dev/fd/" + strconv.Itoa(100+m.temps))
			m.set(slot{inFiles, name}, cell{set: true, thing: &entry{kind: Device, content: m.substitute(node.Stmts)}})
			return name, nil
		},
	}
	if Known(m.dir()) && !m.option("noglob") {
		config.ReadDir2 = func(dir string) ([]fs.DirEntry, error) {
			path := m.resolve(dir, true)
			if m.lookUp(path).kind != Folder {
				return nil, fs.ErrNotExist
			}
			return m.list(path), nil
		}
	}
	return config, env
}

func (m *machine) substitute(list []*syntax.Stmt) Output {
	text, status := m.text, m.status
	defer func() { m.text, m.substitution, m.status = text, m.status, status }()
	if len(list) == 1 && list[0].Cmd == nil && len(list[0].Redirs) == 1 && list[0].Redirs[0].Op == syntax.RdrIn {
		return m.content(m.word(list[0].Redirs[0].Word))
	}
	return m.capture(func() { m.subshell(func() { m.statements(list) }) })
}

// plainWord returns a word that needs no expansion.
func plainWord(word *syntax.Word) (string, bool) {
	if len(word.Parts) == 1 {
		switch part := word.Parts[0].(type) {
		case *syntax.Lit:
			return part.Value, !strings.ContainsAny(part.Value, `\*?[{~`)
		case *syntax.SglQuoted:
			return part.Value, !part.Dollar
		}
	}
	return "", false
}

// fields expands a command's words into its arguments.
func (m *machine) fields(words ...*syntax.Word) []string {
	all := make([]string, 0, len(words))
	for _, word := range words {
		if plain, ok := plainWord(word); ok {
			all = append(all, plain)
			continue
		}
		m.payForReplacements(word)
		config, env := m.expander()
		start := len(all)
		for field, err := range expand.FieldsSeq(config, word) {
			if m.spend(len(field) / 64); err != nil {
				if !errors.Is(err, fs.ErrNotExist) {
					m.runSubstitutions(word)
					all = append(all, Unknown)
					break
				}
				field = m.word(word)
			}
			all = append(all, field)
		}
		if len(all) == start+1 {
			all[start] = env.mark(all[start])
		}
	}
	return all
}

// payForReplacements charges for ${name//a/b} in advance, as its result can be the product of two sizes.
func (m *machine) payForReplacements(word *syntax.Word) {
	size := func(node syntax.Node) (total int) {
		for part := range syntax.Preorder(node) {
			if text, ok := part.(*syntax.Lit); ok {
				total += len(text.Value) + len(m.cells[slot{inVariables, text.Value}].text)
			}
		}
		return total
	}
	syntax.Walk(word, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.ParamExp:
			if node.Repl != nil && node.Repl.All && node.Repl.With != nil && node.Param != nil {
				m.spend(size(node.Param) * size(node.Repl.With) / 64)
			}
		case *syntax.CmdSubst, *syntax.ProcSubst, *syntax.ArithmExp:
			return false
		}
		return true
	})
}

// runSubstitutions runs the commands in a node whose own value can't be worked out.
func (m *machine) runSubstitutions(node syntax.Node) {
	syntax.Walk(node, func(node syntax.Node) bool {
		substitution, ok := node.(*syntax.CmdSubst)
		if ok {
			m.substitute(substitution.Stmts)
		}
		return !ok
	})
}

func (m *machine) expandWith(how func(*expand.Config, *syntax.Word) (string, error), word *syntax.Word) string {
	if word == nil {
		return ""
	}
	m.payForReplacements(word)
	config, env := m.expander()
	value, err := how(config, word)
	if m.spend(len(value) / 64); err != nil {
		m.runSubstitutions(word)
		return Unknown
	}
	return env.mark(value)
}

// word expands a word without splitting or globbing it.
func (m *machine) word(word *syntax.Word) string {
	if word == nil {
		return ""
	}
	if plain, ok := plainWord(word); ok {
		return plain
	}
	// The expander leaves the backslashes of unquoted text in place here.
	parts := slices.Clone(word.Parts)
	for i, part := range parts {
		if plain, ok := part.(*syntax.Lit); ok && strings.Contains(plain.Value, `\`) {
			parts[i] = &syntax.SglQuoted{Value: unescape(plain.Value)}
		}
	}
	return m.expandWith(expand.Literal, &syntax.Word{Parts: parts})
}

func unescape(s string) string {
	var out strings.Builder
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' && i+1 < len(s) {
			i++
		}
		out.WriteByte(s[i])
	}
	return out.String()
}

func (m *machine) hereDocument(redirect *syntax.Redirect) string {
	if redirect.Hdoc == nil {
		return ""
	}
	if delimiter := redirect.Word.Lit(); delimiter == "" || strings.Contains(delimiter, `\`) {
		return redirect.Hdoc.Lit()
	}
	return m.expandWith(expand.Document, redirect.Hdoc)
}
