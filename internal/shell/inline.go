package shell

import (
	"slices"
	"strings"
)

var codeToken = lazyRegexp(`(?s)'''.*?'''|""".*?"""|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|` + "`[^`]*`" + `|(?:#|//)[^\n]*|\w+|\S`)

// program is Python, JavaScript, Ruby or Perl, as tokens.
type program struct {
	tokens []string
	names  map[string]string // the variables that hold a literal
}

// text returns the string that the token at index is or names, or "".
func (p program) text(index int) string {
	token := at(p.tokens, index)
	if len(token) >= 2 && (token[0] == '"' || token[0] == '\'') {
		return token[1 : len(token)-1]
	}
	return p.names[token]
}

// arguments returns the leading literal arguments of the call whose name is at index, lists flattened.
func (p program) arguments(index int) (args []string) {
	for i := index + 2; ; i++ {
		switch text := p.text(i); {
		case Listed(", [ ]", at(p.tokens, i)):
		case text != "" && Listed(", ] )", at(p.tokens, i+1)):
			args = append(args, text)
		default:
			return args
		}
	}
}

// inlineCode reports the plainest effects of code given on the command line: calls of the standard
// file and process functions with literal arguments. The rest of such code is opaque.
func (m *machine) inlineCode(code string) {
	if len(code) > maxRead {
		return
	}
	p := program{codeToken().FindAllString(code, -1), map[string]string{}}
	if slices.Contains(p.tokens, "chdir") {
		return
	}
	for i, name := range p.tokens {
		if at(p.tokens, i+1) == "=" && at(p.tokens, i+2) != "=" {
			value, end := i+2, i+3
			if offset := slices.Index(p.tokens[i:min(i+5, len(p.tokens))], "Path"); offset > 0 {
				value, end = i+offset+2, i+offset+4
			}
			if p.names[name] = p.text(value); Listed("+ / % .", at(p.tokens, end)) {
				delete(p.names, name)
			}
		}
		if at(p.tokens, i+1) == "(" {
			m.inlineCall(p, i)
		}
	}
}

func (m *machine) inlineCall(p program, index int) {
	function, args, receiver := p.tokens[index], p.arguments(index), at(p.tokens, index-2)
	target, path := at(args, 0), p.names[receiver]
	if receiver == ")" && at(p.tokens, index-5) == "Path" && at(p.tokens, index-4) == "(" {
		path = p.text(index - 3)
	}
	switch {
	case path != "" && Listed("write_text write_bytes touch unlink mkdir", function):
		m.write(path, unknownOutput)
	case function == "open" && strings.ContainsAny(at(args, 1), "wax+") && len(at(args, 1)) <= 3,
		function == "write" && receiver == "File",
		Listed("writeFileSync writeFile appendFileSync appendFile createWriteStream", function):
		m.write(target, unknownOutput)
	case Listed("rmtree rmSync unlinkSync unlink rm_rf", function), function == "remove" && receiver == "os":
		m.remove(target, true)
	case Listed("makedirs mkdirSync", function):
		m.makeFolder(target)
	case len(args) < 1:
	case len(args) > 1 && (function == "copyFileSync" || Listed("copy copy2 copyfile", function) && receiver == "shutil"):
		m.copyTo(target, m.inside(args[1], target))
	case len(args) > 1 && (function == "renameSync" || Listed("rename replace move", function) && Listed("os shutil", receiver)):
		m.moveTo(target, m.inside(args[1], target))
	case Listed("system execSync execFileSync spawnSync", function), receiver == "subprocess":
		// Whether the call is reached, and in which directory, can't be told.
		saved := m.registers
		m.inScript = "inline code"
		if len(args) > 1 {
			target = quoted(args)
		}
		mark := len(m.journal)
		_ = m.attempt(func() { m.explore(OK, func() { m.interpret(Bash, target) }) })
		m.rollBack(mark)
		m.registers = saved
	}
}
