package shell

import (
	"cmp"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell/pwsh"
)

// psBound is a command's arguments, by the parameter that each belongs to.
type psBound struct {
	named map[string]psValue
	rest  []string
}

func (b psBound) text(name string) string { return b.named[name].String() }

func (b psBound) on(name string) bool { return b.named[name].isTrue() != Failed }

const (
	commonValued = "erroraction ea warningaction wa informationaction progressaction errorvariable ev outvariable ov " +
		"encoding filter include exclude credential stream"
	commonSwitch = "recurse force whatif confirm passthru verbose debug"
)

// bind matches arguments to parameters, which may be shortened. Each list is space-separated.
func bind(args []psArgument, positional, named, switches string) psBound {
	bound := psBound{named: map[string]psValue{}}
	var all []string
	var loose []psValue
	for i := 0; i < len(args); i++ {
		arg, name := args[i], strings.ToLower(args[i].parameter)
		if name == "" {
			loose = append(loose, arg.value)
			continue
		}
		if all == nil {
			all = strings.Fields(strings.Join([]string{positional, switches, named, commonSwitch, commonValued}, " "))
		}
		index := slices.IndexFunc(all, func(full string) bool { return strings.HasPrefix(full, name) })
		if index >= 0 && !slices.Contains(all, name) {
			name = all[index]
		}
		if takesValue := slices.Contains(all, name) && !Listed(switches, name) && !Listed(commonSwitch, name); arg.hasValue {
			bound.named[name] = arg.value
		} else if takesValue && i+1 < len(args) {
			i++
			bound.named[name] = args[i].value
		} else {
			bound.named[name] = psBoolean(OK)
		}
	}
	if literal, ok := bound.named["literalpath"]; ok {
		bound.named["path"], bound.named["filepath"] = literal, literal
	}
	for name := range strings.FieldsSeq(positional) {
		if _, given := bound.named[name]; !given && len(loose) > 0 {
			bound.named[name], loose = loose[0], loose[1:]
		}
	}
	for _, value := range loose {
		bound.rest = append(bound.rest, value.items...)
	}
	return bound
}

// cmdletName turns a built-in alias into its cmdlet. Some are aliases only on Windows; elsewhere
// they are taken so if they are given a cmdlet's parameters.
func cmdletName(name string, args []psArgument) string {
	name = strings.ToLower(name)
	if _, cmdlet, qualified := strings.Cut(name, `\`); qualified && strings.HasPrefix(name, "microsoft.") {
		return cmdlet
	}
	asWindows := runtime.GOOS == "windows" || slices.ContainsFunc(args, func(arg psArgument) bool {
		return Listed(commonSwitch+" path literalpath destination filter filepath append erroraction", strings.ToLower(arg.parameter)) ||
			arg.bare && len(arg.value.items) > 1
	})
	for _, row := range [...][3]string{
		{"set-location", "cd sl chdir"}, {"push-location", "pushd"}, {"pop-location", "popd"}, {"get-location", "pwd gl"},
		{"remove-item", "ri del erase rd", "rm rmdir"}, {"copy-item", "copy cpi", "cp"}, {"move-item", "move mi", "mv"},
		{"rename-item", "ren rni"}, {"new-item", "ni"}, {"new-folder", "md", "mkdir"},
		{"get-item", "gi resolve-path rvpa convert-path cvpa"},
		{"get-childitem", "gci dir", "ls"}, {"get-content", "gc type", "cat"}, {"set-content", "set-item si", "sc"}, {"add-content", "ac"},
		{"clear-content", "clc"}, {"tee-object", "", "tee"}, {"write-output", "echo write"}, {"foreach-object", "% foreach"},
		{"where-object", "? where"}, {"select-object", "select"}, {"sort-object", "get-unique gu out-string", "sort"},
		{"invoke-expression", "iex"}, {"invoke-command", "icm start-job sajb start-threadjob measure-command"},
		{"start-process", "saps start"}, {"set-alias", "sal nal new-alias"}, {"set-variable", "sv set nv new-variable"},
		{"invoke-webrequest", "iwr irm invoke-restmethod"}, {"get-command", "gcm"}, {"set-itemproperty", "sp set-acl"},
		{"out-file", "export-csv epcsv export-clixml start-transcript"},
	} {
		if Listed(row[1], name) || asWindows && Listed(row[2], name) {
			return row[0]
		}
	}
	return name
}

// cmdlet runs one of PowerShell's own commands, and reports whether name is one.
func (m *machine) cmdlet(name string, args []psArgument) bool {
	name = cmdletName(name, args)
	m.status = OK
	switch name {
	case "set-location", "push-location":
		target := m.psPath(bind(args, "path", "literalpath stackname", "").text("path"))
		if target == "-" {
			target = m.previousDir()
		}
		if name == "push-location" {
			m.pushDir(cmp.Or(target, "."))
		} else {
			m.changeDir(cmp.Or(at(m.psExpand(target), 0), m.psPath("~")), false)
		}
	case "cd..", `cd\`, "cd~":
		m.changeDir(m.psPath(name[2:]), false)
	case "pop-location":
		m.popDir()
	case "get-location":
		m.print(m.dir() + "\n")
	case "write-output":
		m.print(Unlines(m.native(args)))
	case "write-host", "write-error", "write-warning", "write-verbose", "out-null", "out-host", "start-sleep":
	case "get-date", "get-random", "new-guid":
		m.print(Some + "\n")
	case "get-command":
		m.print("/" + Some + "/" + bind(args, "name", "commandtype", "").text("name") + "\n")
	case "new-temporaryfile":
		m.print(m.temporary(m.tempDir(), File) + "\n")
	case "join-path":
		bound := bind(args, "path childpath", "additionalchildpath", "resolve")
		child := slices.Concat(bound.named["childpath"].items, bound.named["additionalchildpath"].items, bound.rest)
		for _, parent := range m.psTargets(bound, false) {
			m.print(parent + "/" + strings.Join(child, "/") + "\n")
		}
	case "split-path":
		bound := bind(args, "path", "literalpath", "parent leaf leafbase extension resolve")
		for _, item := range m.psTargets(bound, false) {
			if bound.on("leaf") || bound.on("leafbase") || bound.on("extension") {
				m.print(basename(item) + "\n")
			} else {
				m.print(dirname(item) + "\n")
			}
		}
	case "test-path":
		bound := bind(args, "path", "literalpath pathtype", "")
		exists := m.unaryTest("-e", m.psPath(bound.text("path")))
		if strings.ContainsAny(bound.text("path"), "*?:") || exists == OK && bound.on("pathtype") {
			exists = Maybe
		}
		m.print(psBoolean(exists).String() + "\n")
	case "get-item":
		for _, item := range m.psTargets(bind(args, "path", "literalpath", ""), true) {
			m.print(m.resolve(item, false) + "\n")
		}
	case "get-childitem":
		bound := bind(args, "path filter", "literalpath depth attributes", "file directory name hidden")
		m.noteReads([]string{m.psPath(cmp.Or(bound.text("path"), "."))})
		m.printLater(m.later(m.dir(), func() string { return Unlines(m.psChildren(bound)) }))
	case "get-content":
		files := m.psTargets(bind(args, "path", "literalpath totalcount head first tail", "raw"), true)
		m.noteReads(files)
		m.printLater(m.concatenated(files))
	case "select-string", "sls":
		bound := bind(args, "pattern path", "literalpath context", "simplematch casesensitive quiet list notmatch allmatches raw")
		if bound.on("path") {
			m.noteReads(m.psTargets(bound, true))
		}
		if bound.on("path") || bound.on("quiet") {
			m.printLater(unknownOutput)
		} else {
			search := Args{Options: []Option{{Name: "i"}}, Operands: []string{strings.Join(bound.named["pattern"].items, "|")}}
			if bound.on("notmatch") {
				search.Options = append(search.Options, Option{Name: "v"})
			}
			m.grep(invocation{name: "egrep", Args: search})
		}
	case "foreach-object", "where-object":
		m.psPipe(name == "where-object", args)
	case "select-object", "sort-object":
		bound := bind(args, "property", "expandproperty first last skip index", "unique descending")
		m.filterLines(nil, func(lines []string) []string {
			if property := bound.text("expandproperty"); property != "" {
				return psProperty(psValue{items: lines}, strings.ToLower(property)).items
			}
			return lines
		})
	case "invoke-expression":
		code := bind(args, "command", "", "").text("command")
		if code == "" {
			code = m.stdin.rest()
		}
		m.interpret(PowerShell, code)
	case "invoke-command":
		bound := bind(args, "scriptblock", "argumentlist expression name workingdirectory", "nonewscope")
		for _, key := range []string{"scriptblock", "expression"} {
			if block := bound.named[key].block; block != nil {
				m.psInvoke(block, loose(bound.named["argumentlist"].items), true)
			}
		}
	case "start-process":
		const named = "args workingdirectory redirectstandardoutput redirectstandarderror redirectstandardinput windowstyle verb"
		m.startProcess(bind(args, "filepath argumentlist", named, "wait nonewwindow"))
	case "new-object":
		bound := bind(args, "typename argumentlist", "comobject property", "")
		values := []psValue{psText(at(bound.named["argumentlist"].items, 0))}
		m.print(m.psStatic(strings.TrimPrefix(strings.ToLower(bound.text("typename")), "system.")+"::new", values).String() + "\n")
	case "set-alias":
		bound := bind(args, "name value", "scope option", "")
		m.set(slot{inAliases, strings.ToLower(bound.text("name"))}, cell{set: true, text: bound.text("value")})
	case "set-variable":
		bound := bind(args, "name value", "scope option", "")
		m.psSet(bound.text("name"), bound.named["value"])
	default:
		if m.fileCmdlet(name, args) {
			return true
		}
		// Any other command may run a script block that it is given.
		for _, arg := range args {
			if arg.value.block != nil && strings.Contains(name, "-") {
				m.explore(OK, func() { m.psEach([]string{Unknown}, arg.value.block, false) })
			}
		}
		return false
	}
	return true
}

func loose(items []string) (args []psArgument) {
	for _, item := range items {
		args = append(args, psArgument{value: psText(item), hasValue: true})
	}
	return args
}

// psPipe is ForEach-Object or Where-Object.
func (m *machine) psPipe(filters bool, args []psArgument) {
	items, blocks := Lines(m.stdin.rest()), 0
	for i, arg := range args {
		if arg.value.block == nil {
			continue
		}
		if blocks++; i > 0 && Listed("begin end", strings.ToLower(args[i-1].parameter)) {
			m.psEach([]string{""}, arg.value.block, false)
		} else {
			m.psEach(items, arg.value.block, filters)
		}
	}
	if blocks > 0 || len(args) == 0 {
		return
	}
	for _, item := range items {
		property := psProperty(psText(item), strings.ToLower(args[0].value.String()))
		if !filters {
			m.print(Unlines(property.items))
		} else if len(args) != 3 || m.psOperate("-"+strings.ToLower(args[1].parameter), property, args[2].value).isTrue() != Failed {
			m.print(item + "\n")
		}
	}
}

func (m *machine) psEach(items []string, block *pwsh.Node, filters bool) {
	saved, stdin := m.remember(slot{inPSVariables, "_"}), m.stdin
	body := pwsh.New(pwsh.Statements, "", block.Kids...)
	m.stdin = nil
	for _, item := range fewer(items) {
		if m.psSet("_", psText(item)); !filters {
			m.psRun(body)
		} else if m.psEval(body).isTrue() != Failed {
			m.print(item + "\n")
		}
		if m.flow != exiting {
			m.flow = running
		}
	}
	m.restore(saved)
	m.stdin = stdin
}

// psPath turns a provider path into a file system path.
func (m *machine) psPath(name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if _, rest, ok := strings.Cut(name, "::"); ok {
		name = rest
	}
	switch {
	case name == "~" || strings.HasPrefix(name, "~/"):
		return m.psGet("home").String() + name[1:]
	case len(name) >= 5 && strings.EqualFold(name[:5], "temp:"):
		return m.tempDir() + "/" + name[5:]
	}
	return name
}

// psExpand returns the paths that a wildcard matches, or the word itself.
func (m *machine) psExpand(word string) []string {
	if strings.HasPrefix(word, "~") {
		word = m.psPath(word)
	}
	if !strings.ContainsAny(word, "*?[") || !Exact(word) {
		return []string{word}
	}
	matches := []string{""}
	for i, part := range strings.Split(m.psPath(word), "/") {
		var next []string
		for _, prefix := range matches {
			if i > 0 {
				prefix += "/"
			}
			if !strings.ContainsAny(part, "*?[") {
				next = append(next, prefix+part)
				continue
			}
			wanted := globMatcher(part, true)
			for _, child := range m.list(m.resolve(prefix+".", true)) {
				if wanted(child.Name()) && (m.option("hidden") || part[0] == '.' || !isHidden(child.Name())) {
					next = append(next, prefix+child.Name())
				}
			}
		}
		matches = next
	}
	if len(matches) == 0 {
		return []string{word}
	}
	return matches
}

// isHidden is true of dot files, except on Windows, where git hides only .git.
func isHidden(name string) bool {
	return name == ".git" || runtime.GOOS != "windows" && strings.HasPrefix(name, ".")
}

// psTargets is a cmdlet's -Path or -LiteralPath, or else what is piped to it.
func (m *machine) psTargets(bound psBound, wildcards bool) (paths []string) {
	given, ok := bound.named["path"]
	if given.block != nil {
		given.items = Lines(m.capture(func() { m.psEach(Lines(m.stdin.rest()), given.block, false) })())
	} else if !ok {
		given.items = Lines(m.stdin.rest())
	}
	m.set(slot{inShell, "option hidden"}, cell{set: bound.on("force")})
	defer m.restore(change{slot: slot{inShell, "option hidden"}})
	for _, item := range given.items {
		if item = m.psPath(item); wildcards && ok && !bound.on("literalpath") {
			paths = append(paths, m.psExpand(item)...)
		} else {
			paths = append(paths, item)
		}
	}
	return paths
}

func (m *machine) psChildren(bound psBound) (found []string) {
	if _, given := bound.named["path"]; !given {
		bound.named["path"] = psText(".")
	}
	recursive := bound.on("recurse") || bound.on("depth")
	if roots := bound.named["path"].items; recursive && len(roots) == 1 && strings.ContainsAny(basename(m.psPath(roots[0])), "*?") {
		bound.named["path"], bound.named["filter"] = psText(dirname(m.psPath(roots[0]))), psText(basename(m.psPath(roots[0])))
	}
	matcher := func(parameter string, otherwise bool) func(string) bool {
		var tests []func(string) bool
		for _, glob := range bound.named[parameter].items {
			tests = append(tests, globMatcher(glob, true))
		}
		return func(name string) bool {
			return len(tests) == 0 && otherwise || slices.ContainsFunc(tests, func(test func(string) bool) bool { return test(name) })
		}
	}
	filter, include, exclude := matcher("filter", true), matcher("include", true), matcher("exclude", false)
	depth := 1
	if recursive {
		depth = -1
	}
	for _, root := range m.psTargets(bound, true) {
		m.walk(m.resolve(root, true), depth, func(item walked) bool {
			name := filepath.Base(item.name)
			if item.depth == 0 && item.kind == Folder {
				return true
			}
			if item.depth > 0 && isHidden(name) && !bound.on("force") && !bound.on("hidden") {
				return false
			}
			isFolder := item.kind == Folder || item.kind == Link && m.kind(item.name) == Folder
			wrongKind := bound.on("file") && isFolder || bound.on("directory") && !isFolder
			if item.standIn || filter(name) && include(name) && !exclude(name) && !wrongKind {
				found = append(found, item.name)
			}
			return true
		})
	}
	if bound.on("name") {
		return psValue{items: found}.mapped(basename).items
	}
	return found
}
