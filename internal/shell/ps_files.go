package shell

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/text"
)

// fileCmdlet reports what a cmdlet that changes files changes, and whether name is one.
func (m *machine) fileCmdlet(name string, args []psArgument) bool {
	signature, ok := map[string][3]string{
		"remove-item":       {"path", "literalpath"},
		"copy-item":         {"path destination", "literalpath", "container"},
		"move-item":         {"path destination", "literalpath"},
		"rename-item":       {"path newname", "literalpath"},
		"new-item":          {"path", "name itemtype type value target"},
		"new-folder":        {"path", "name"},
		"set-content":       {"path value", "literalpath", "nonewline asbytestream"},
		"add-content":       {"path value", "literalpath", "nonewline asbytestream"},
		"clear-content":     {"path", "literalpath"},
		"set-itemproperty":  {"path name value", "literalpath aclobject"},
		"out-file":          {"filepath encoding", "path literalpath inputobject width delimiter", "append noclobber nonewline notypeinformation"},
		"tee-object":        {"filepath", "path literalpath inputobject variable", "append"},
		"invoke-webrequest": {"uri", "outfile method headers body contenttype", "usebasicparsing"},
		"expand-archive":    {"path destinationpath", "literalpath"},
		"compress-archive":  {"path destinationpath", "literalpath compressionlevel", "update"},
	}[name]
	if !ok {
		return false
	}
	bound := bind(args, signature[0], signature[1], signature[2])
	whatIf, given := bound.named["whatif"]
	if !given {
		whatIf = m.psGet("WhatIfPreference")
	}
	if whatIf.isTrue() == OK {
		return true
	}
	content := m.content("-")
	if value, given := bound.named["value"]; given {
		content = literal(Unlines(value.items))
	}
	switch name {
	case "remove-item":
		m.removeItems(bound)
	case "copy-item", "move-item", "rename-item":
		m.transferItems(name, bound)
	case "new-item", "new-folder":
		m.newItems(name, bound)
	case "out-file", "tee-object":
		m.psWrite(cmp.Or(bound.text("filepath"), bound.text("path")), content, bound.on("append"))
		if name == "tee-object" {
			m.printLater(content)
		}
	case "invoke-webrequest":
		m.psWrite(bound.text("outfile"), unknownOutput, false)
		m.printLater(unknownOutput)
	case "expand-archive":
		m.writeInside(cmp.Or(m.psPath(bound.text("destinationpath")), "."))
		m.noteUnseenWrites()
	case "compress-archive":
		m.psWrite(bound.text("destinationpath"), unknownOutput, false)
	default:
		for _, target := range m.psTargets(bound, true) {
			m.psWrite(target, content, name == "add-content")
		}
	}
	return true
}

func (m *machine) removeItems(bound psBound) {
	if variable, ok := environmentName(bound.text("path")); ok {
		m.set(slot{inVariables, variable}, cell{})
		return
	}
	targets := m.psTargets(bound, true)
	if bound.on("include") || bound.on("filter") || bound.on("exclude") {
		targets = m.psChildren(bound)
	}
	for _, target := range targets {
		m.remove(target, true)
	}
}

func (m *machine) transferItems(name string, bound psBound) {
	for _, source := range m.psTargets(bound, true) {
		destination := bound.named[map[bool]string{true: "newname", false: "destination"}[name == "rename-item"]]
		if block := destination.block; block != nil {
			destination.items = Lines(m.capture(func() { m.psEach([]string{source}, block, false) })())
		}
		switch to := cmp.Or(m.psPath(destination.String()), "."); name {
		case "copy-item":
			m.noteReads([]string{source})
			m.copyTo(source, m.inside(to, source))
		case "move-item":
			m.moveTo(source, m.inside(to, source))
		default:
			m.moveTo(source, strings.TrimSuffix(dirname(source), Some)+"/"+basename(to))
		}
	}
}

func (m *machine) newItems(name string, bound psBound) {
	if _, given := bound.named["path"]; !given && bound.on("name") {
		bound.named["path"] = psText(".")
	}
	kind := strings.ToLower(bound.text("itemtype") + bound.text("type"))
	value := bound.text("value") + bound.text("target")
	for _, path := range m.psTargets(bound, false) {
		if bound.on("name") {
			path += "/" + bound.text("name")
		}
		switch {
		case name == "new-folder" || strings.HasPrefix(kind, "d"):
			m.makeFolder(path)
		case kind == "" || strings.HasPrefix(kind, "f"):
			m.psWrite(path, literal(value), false)
		default:
			m.makeLink(path, m.psPath(value))
		}
		m.print(m.resolve(path, false) + "\n")
	}
}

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
		m.setDir(m.resolve(cmp.Or(m.psPath(bound.text("workingdirectory")), "."), true))
		m.execute(append([]string{bound.text("filepath")}, splitCommandLine(bound.text("argumentlist")+" "+bound.text("args"))...))
	})
}

// powerShell follows a new pwsh or powershell.exe.
func (m *machine) powerShell(args []string) {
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
				m.setDir(m.resolve(at(args, i), true))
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

var cmdToken = lazyRegexp(`(?:"[^"]*"?|[^\s"&|<>])+|\d?>&\d|>>?|[&|]+`)

// commandPrompt follows cmd /c, for plain commands joined by &, && or |.
func (m *machine) commandPrompt(args []string) {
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
				m.write(strings.Trim(tokens[i], `"`), unknownOutput)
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
	name := strings.ToLower(at(words, 0))
	if !Listed("cd chdir pushd del erase rd rmdir copy xcopy robocopy move ren md mkdir", name) {
		m.execute(words)
		return
	}
	operands := slices.DeleteFunc(slices.Clone(words[1:]), func(word string) bool { return len(word) <= 4 && strings.HasPrefix(word, "/") })
	name = strings.NewReplacer("xcopy", "copy", "robocopy", "copy", "rmdir", "rd", "mkdir", "md").Replace(name)
	if Listed("del erase rd md", name) {
		m.cmdlet(name, []psArgument{{value: psValue{items: operands}, hasValue: true}})
	} else {
		m.cmdlet(name, loose(operands))
	}
}
