package shell

import (
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// stringBody is a string without the letters that Python allows before it, such as the r that Windows's paths need.
const stringBody = `'''.*?'''|""".*?"""|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"`

var (
	codeToken   = lazy.Regexp(`(?s)[fFrRbBuU]{0,2}(?:` + stringBody + ")|`[^`]*`" + `|(?:#|//)[^\n]*|\w+|\S`)
	codeName    = lazy.Regexp(`^\w`)
	placeholder = lazy.Regexp(`\$?\{[^{}]*\}`)
)

// Bounds on the expressions that are worked out.
const (
	maxExpressionDepth = 8
	maxExpressionSize  = 4096
)

// inlineProgram is Python, JavaScript, Ruby or Perl, as tokens. A value that can't be worked out is "".
type inlineProgram struct {
	tokens []string
	names  map[string]string // the variables that hold a known string or path
	ending map[int]string    // the values of terms, by the index after their last token
}

func (p inlineProgram) token(index int) string { return at(p.tokens, index) }

// expression returns the value of terms joined by + or pathlib's /, and the index after them.
func (p inlineProgram) expression(index, depth int) (value string, next int) {
	value, next = p.term(index, depth)
	for value != "" && Listed("+ /", p.token(next)) {
		operator := p.token(next)
		var right string
		if right, next = p.term(next+1, depth); right == "" || len(value)+len(right) > maxExpressionSize {
			return "", next
		}
		if operator == "/" {
			value = joinPath(value, right)
		} else {
			value += right
		}
	}
	if Listed(". % ( [ ? * if", p.token(next)) && (p.token(next) != "if" || depth > 0) {
		return "", next
	}
	return value, next
}

func joinPath(dir, name string) string {
	if dir == "" || filepath.IsAbs(name) {
		return name
	}
	return dir + "/" + name
}

// term is a string, a variable, an expression in brackets, or a call that puts a path together.
func (p inlineProgram) term(index, depth int) (value string, next int) {
	token := p.token(index)
	switch {
	case depth > maxExpressionDepth || token == "":
		return "", index
	case len(token) >= 2 && strings.ContainsAny(token[len(token)-1:], "'\"`") && token[0] != '#' && token[0] != '/':
		return p.text(token), index + 1
	case token == "(":
		if value, next = p.expression(index+1, depth+1); p.token(next) != ")" {
			return "", next
		}
		return value, next + 1
	case p.names[token] != "":
		return p.names[token], index + 1
	}
	for range 2 {
		if Listed("os path pathlib File", p.token(index)) && p.token(index+1) == "." {
			index += 2
		}
	}
	function := p.token(index)
	if p.token(index+1) != "(" || !Listed("Path str join resolve", function) {
		return "", index
	}
	parts, end := p.arguments(index, depth+1)
	if p.token(end) != ")" {
		return "", end
	}
	for _, part := range parts {
		if function == "join" && token != "os" && value != "" {
			part = strings.TrimLeft(part, "/") // only Python starts again at an absolute part
		}
		if value = joinPath(value, part); len(value) > maxExpressionSize {
			return "", end
		}
	}
	return value, end + 1
}

// text is the value of a string's token, with known variables filled in.
func (p inlineProgram) text(token string) string {
	quotedText := strings.TrimLeft(token, "fFrRbBuU")
	formatted := strings.ContainsAny(token[:len(token)-len(quotedText)], "fF")
	value := quotedText[1 : len(quotedText)-1]
	if !formatted && token[0] != '`' {
		return value
	}
	if len(value) > maxExpressionSize {
		return ""
	}
	value = placeholder().ReplaceAllStringFunc(value, func(name string) string {
		if known := p.names[strings.Trim(name, "${}")]; known != "" && (formatted || name[0] == '$') {
			return known
		}
		return Unknown
	})
	if !Known(value) || len(value) > maxExpressionSize {
		return ""
	}
	return value
}

// arguments returns the leading known arguments of the call whose name is at index, lists flattened, and where they end.
func (p inlineProgram) arguments(index, depth int) (args []string, end int) {
	for end = index + 2; ; {
		if Listed(", [ ]", p.token(end)) {
			end++
			continue
		}
		if p.token(end) == "mode" && p.token(end+1) == "=" {
			end += 2
		}
		value, next := p.expression(end, depth)
		if value == "" || !Listed(", ] )", p.token(next)) {
			return args, end
		}
		args, end = append(args, value), next
	}
}

// inlineCode reports the plainest effects of code given on the command line: calls of the standard
// file and process functions with paths that are spelled out. The rest of such code is opaque.
func (m *machine) inlineCode(code string) {
	if len(code) > maxRead {
		return
	}
	m.spend(len(code) / 16)
	p := inlineProgram{codeToken().FindAllString(code, -1), map[string]string{}, map[int]string{}}
	for i, name := range p.tokens {
		before, after := p.token(i-1), p.token(i+1)
		if value, next := p.term(i, 1); value != "" && p.ending[next] == "" && before != "." && (name != "(" || !callable(before)) {
			p.ending[next] = value
		}
		switch {
		case Listed("def function lambda", name):
			p.forget(i, 1)
		case name == "=" && after == ">":
			p.forget(i, -1)
		case after == "=" && !Listed("= >", p.token(i+2)) && before != "(" && before != ".":
			p.names[name], _ = p.expression(i+2, 0)
		case Listed("for as", before) || Listed("in of", after) || Listed("+ /", after) && p.token(i+2) == "=":
			delete(p.names, name)
		case after == "(" && name == "chdir":
			dirs, _ := p.arguments(i, 1)
			if len(dirs) == 0 {
				return
			}
			m.enter(dirs[0])
		case after == "(":
			m.inlineCall(p, i)
		}
	}
}

// forget drops the variables that a function's parameters, after or before index, may hide.
func (p inlineProgram) forget(index, step int) {
	last := map[int]string{1: ") :", -1: "( ;"}[step]
	for i := index + step; (i-index)*step < 32 && !Listed(last, p.token(i)); i += step {
		delete(p.names, p.token(i))
	}
}

// callable tells the token before a call's arguments from that before an expression in brackets.
func callable(token string) bool {
	return codeName().MatchString(token) && !Listed("with return await", token)
}

func (m *machine) inlineCall(p inlineProgram, index int) {
	function, receiver, path := p.tokens[index], "", ""
	if p.token(index-1) == "." {
		receiver, path = p.token(index-2), p.ending[index-1]
	}
	args, _ := p.arguments(index, 1)
	target := at(args, 0)
	writes := func(mode string) bool { return strings.ContainsAny(mode, "wax+") && len(mode) <= 3 }
	inModule := Listed("os shutil fs promises File FileUtils Bun", receiver) || receiver == ")" && strings.Contains(p.token(index-3), "fs")
	switch {
	case path != "" && function == "mkdir":
		m.makeFolder(path)
	case path != "" && (Listed("write_text write_bytes touch unlink", function) || function == "open" && writes(target)):
		m.overwrite(path)
	case function == "open" && writes(at(args, 1)), function == "write" && Listed("File Bun", receiver),
		Listed("writeFileSync writeFile appendFileSync appendFile createWriteStream to_csv to_json to_parquet savefig", function):
		m.overwrite(target)
	case Listed("rmtree rmSync rmdirSync unlinkSync unlink rm_rf", function), inModule && Listed("remove rm rmdir", function):
		m.remove(target, true)
	case Listed("makedirs mkdirSync", function), inModule && function == "mkdir":
		m.makeFolder(target)
	case len(args) < 1:
	case len(args) > 1 && (Listed("copytree cpSync", function) || inModule && function == "cp"):
		m.copyTo(target, args[1])
	case len(args) > 1 && (function == "copyFileSync" || inModule && Listed("copy copy2 copyfile copyFile", function)):
		m.copyTo(target, m.inside(args[1], target))
	case len(args) > 1 && (function == "renameSync" || inModule && Listed("rename replace move", function)):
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
