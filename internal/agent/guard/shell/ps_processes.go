package shell

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// splitCommandLine splits text as a Windows program splits its command line.
func splitCommandLine(line string) (words []string) {
	inQuotes := false
	for _, word := range strings.FieldsFunc(line, func(char rune) bool {
		inQuotes = inQuotes != (char == '"')
		return !inQuotes && (char == ' ' || char == '\t')
	}) {
		words = append(words, strings.ReplaceAll(word, `"`, ""))
	}
	return words
}

func (m *machine) startProcess(bound psBound) {
	if bound.named["whatif"].isTrue() == OK {
		return
	}
	m.psWrite(bound.text("redirectstandardoutput"), unknownOutput, false)
	m.psWrite(bound.text("redirectstandarderror"), unknownOutput, false)
	m.subshell(func() {
		m.enter(cmp.Or(m.psPath(bound.text("workingdirectory")), "."))
		m.execute(append([]string{bound.text("filepath")}, splitCommandLine(bound.text("argumentlist")+" "+bound.text("args"))...))
	})
}

// powerShell follows a new pwsh or powershell.exe.
func (m *machine) powerShell(line invocation) {
	args := line.words
	m.childShell(func() {
		for i := 0; i < len(args); i++ {
			option := strings.ToLower(strings.TrimLeft(args[i], "-"))
			is := func(full string, shortest int) bool {
				return len(option) >= shortest && strings.HasPrefix(full, option)
			}
			switch {
			case !strings.HasPrefix(args[i], "-") && strings.HasSuffix(option, ".ps1"):
				m.script(PowerShell, args[i], args[i+1:])
			case !strings.HasPrefix(args[i], "-"):
				m.interpret(PowerShell, strings.Join(args[i:], " "))
			case (is("command", 1) || is("file", 1)) && at(args, i+1) == "-":
				m.interpret(PowerShell, m.stdin.rest())
			case is("command", 1):
				m.interpret(PowerShell, strings.Join(args[i+1:], " "))
			case is("file", 1):
				m.script(PowerShell, at(args, i+1), from(args, i+2))
			case is("encodedcommand", 1) || option == "ec":
				encoded, _ := base64.StdEncoding.DecodeString(at(args, i+1))
				code, _ := text.Decode(slices.Concat([]byte{0xff, 0xfe}, encoded))
				m.interpret(PowerShell, string(code))
			case is("workingdirectory", 2) || option == "wd":
				i++
				m.enter(at(args, i))
				continue
			case is("executionpolicy", 2) || is("outputformat", 1) || is("inputformat", 3) || is("windowstyle", 1) || option == "ep":
				i++
				continue
			default:
				continue
			}
			return
		}
		m.interpret(PowerShell, m.stdin.rest())
	})
}

var cmdToken = lazy.Regexp(`(?:"[^"]*"?|[^\s"&|<>])+|\d?>&\d|>>?|[&|]+`)

// commandPrompt follows cmd /c, for plain commands joined by &, && or |.
func (m *machine) commandPrompt(line invocation) {
	args := line.words
	start := slices.IndexFunc(args, func(arg string) bool { return Listed("/c /k //c", strings.ToLower(arg)) })
	if start < 0 {
		return
	}
	words := slices.Clone(args[start+1:])
	for i, word := range words {
		if len(words) > 1 && strings.Contains(word, " ") {
			words[i] = `"` + word + `"`
		}
	}
	outer := m.source
	m.source.dialect = PowerShell // for its backslashes
	var command []string
	tokens := append(cmdToken().FindAllString(strings.Join(words, " "), -1), "&")
	for i := 0; i < len(tokens); i++ {
		switch token := tokens[i]; {
		case token == ">" || token == ">>":
			if i++; !strings.EqualFold(tokens[i], "nul") {
				m.overwrite(strings.Trim(tokens[i], `"`))
			}
		case strings.Trim(token, "&|") == "":
			m.promptCommand(command)
			command = nil
		case !strings.Contains(token, ">&"):
			command = append(command, strings.ReplaceAll(token, `"`, ""))
		}
	}
	m.source = outer
}

func (m *machine) promptCommand(words []string) {
	name := strings.TrimPrefix(strings.ToLower(at(words, 0)), "@")
	switch variable, value, assigns := strings.Cut(strings.Join(from(words, 1), " "), "="); {
	case name == "call":
		m.promptCommand(words[1:])
		return
	case name == "set" && assigns:
		m.psSet("env:"+variable, psText(value))
		return
	}
	if !Listed("cd chdir pushd del erase rd rmdir copy move ren md mkdir", name) {
		m.execute(words)
		return
	}
	operands := slices.DeleteFunc(slices.Clone(words[1:]), func(word string) bool { return len(word) <= 4 && strings.HasPrefix(word, "/") })
	if Listed("cd chdir pushd", name) && len(operands) > 1 {
		operands = []string{strings.Join(operands, " ")} // a folder's name needs no quotes here
	}
	name = strings.NewReplacer("rmdir", "rd", "mkdir", "md").Replace(name)
	if Listed("del erase rd md", name) {
		m.cmdlet(name, []psArgument{{value: psValue{items: operands}, hasValue: true}})
	} else {
		m.cmdlet(name, loose(operands))
	}
}
