package shell

import (
	"cmp"
	"strings"
)

// fileCmdlets lists the positional parameters, named parameters and switches of each.
var fileCmdlets = map[string][3]string{
	"remove-item":      {"path", "literalpath"},
	"copy-item":        {"path destination", "literalpath", "container"},
	"move-item":        {"path destination", "literalpath"},
	"rename-item":      {"path newname", "literalpath"},
	"new-item":         {"path", "name itemtype type value target"},
	"new-folder":       {"path", "name"},
	"set-content":      {"path value", "literalpath", "nonewline asbytestream"},
	"add-content":      {"path value", "literalpath", "nonewline asbytestream"},
	"clear-content":    {"path", "literalpath"},
	"set-itemproperty": {"path name value", "literalpath aclobject"},
	"out-file": {"filepath encoding", "path literalpath inputobject width delimiter",
		"append noclobber nonewline notypeinformation"},
	"tee-object":        {"filepath", "path literalpath inputobject variable", "append"},
	"invoke-webrequest": {"uri", "outfile method headers body contenttype", "usebasicparsing"},
	"expand-archive":    {"path destinationpath", "literalpath"},
	"compress-archive":  {"path destinationpath", "literalpath compressionlevel", "update"},
}

// fileCmdlet reports what a cmdlet that changes files changes, and whether name is one.
func (m *machine) fileCmdlet(name string, args []psArgument) bool {
	signature, ok := fileCmdlets[name]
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
		m.unpackInto(cmp.Or(m.psPath(bound.text("destinationpath")), "."))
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
		destination := bound.named["destination"]
		if name == "rename-item" {
			destination = bound.named["newname"]
		}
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
