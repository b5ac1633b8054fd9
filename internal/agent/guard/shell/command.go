package shell

import (
	"path"
	"slices"
	"strings"
)

// Command is an external program about to run. Through it a World reads and changes the state
// that the rest of the command sees.
type Command struct {
	Origin
	Name string // the program's name, without folder or .exe, in lower case
	Args []string
	m    *machine
}

// Dir is the directory that the program runs in, with links resolved.
func (c *Command) Dir() string { return c.m.resolve(c.m.dir(), true) }

// Resolve makes a path absolute and follows its links.
func (c *Command) Resolve(name string) string { return c.m.resolve(name, true) }

// Kind tells what a path would name at this point of the command.
func (c *Command) Kind(name string) Kind { return c.m.kind(name) }

// Written returns the text of a file, if the command has written it by this point.
func (c *Command) Written(path string) (string, bool) {
	if made, ok := c.m.cells[slot{inFiles, path}].thing.(*entry); ok && made.content != nil {
		return made.content(), true
	}
	return "", false
}

// Env returns a variable of the program's environment.
func (c *Command) Env(name string) (string, bool) {
	value := c.m.variable(name)
	if !value.exported {
		return "", false
	}
	return value.text, value.set
}

// SetEnv sets a variable for the programs that this one starts.
func (c *Command) SetEnv(name, value string) { c.m.export(name, value) }

// Enter changes the directory for the rest of this program.
func (c *Command) Enter(dir string) { c.m.enter(dir) }

// Stdin is all that the program would read.
func (c *Command) Stdin() string { return c.m.stdin.rest() }

// Print adds to the program's output. A program that prints nothing is taken to print Unknown.
func (c *Command) Print(out Output) { c.m.printLater(out) }

// Exit sets the program's status, which is Likely until then.
func (c *Command) Exit(status Status) { c.m.status = status }

// Fact returns what SetFact stored on the way to this point. It is Unknown where branches disagree.
func (c *Command) Fact(key string) (string, bool) {
	fact := c.m.cells[slot{inFacts, key}]
	return fact.text, fact.set
}

// SetFact stores a change that the program makes to something other than plain files.
func (c *Command) SetFact(key, value string) {
	c.m.spend(len(value) / 64)
	c.m.set(slot{inFacts, key}, cell{set: true, text: value})
}

// Write reports that the program writes a file.
func (c *Command) Write(name string) { c.m.overwrite(name) }

// WriteInside reports that the program writes ordinary files in a folder.
func (c *Command) WriteInside(dir string) { c.m.unpackInto(dir) }

// MakeFolder reports that the program makes a folder.
func (c *Command) MakeFolder(name string) { c.m.makeFolder(name) }

// Remove reports that the program deletes a path and all below it.
func (c *Command) Remove(name string) { c.m.remove(name, true) }

// Shell follows code that the program hands to sh, with arguments.
func (c *Command) Shell(code string, args ...string) {
	c.m.childShell(func() { c.m.withPositionals(args, func() { c.m.interpret(Bash, code) }) })
}

// Start follows a program that this one starts.
func (c *Command) Start(args ...string) { c.m.execute(args) }

func programName(word string) string {
	name := strings.ToLower(path.Base(strings.ReplaceAll(word, `\`, "/")))
	for _, extension := range []string{".exe", ".cmd", ".bat"} {
		name = strings.TrimSuffix(name, extension)
	}
	return name
}

// execute runs an external program.
func (m *machine) execute(args []string) {
	if len(args) == 0 {
		return
	}
	defer m.nest()()
	m.spend(len(args) / 8)
	name, rest := programName(args[0]), args[1:]
	if strings.Contains(args[0], "/") && Exact(args[0]) {
		if target := m.lookUp(m.resolve(args[0], false)); target.kind == Link && m.cells[slot{inFiles, m.resolve(args[0], false)}].set {
			name = programName(target.target)
		}
	}
	m.status = Likely
	printed, text := m.printedSoFar(), m.text
	m.subshell(func() {
		m.reportReads(name, rest)
		if m.follow(printers, name, rest) {
			printed = -1
			return
		}
		command := &Command{m.origin(), name, rest, m}
		known := m.world.Run(command) || asksForHelp(rest) || m.follow(utilities, name, rest)
		if !known && !m.scriptByPath(args[0], rest) {
			m.world.Opaque(command)
			m.tool(name, rest)
			m.noteUnseenWrites()
		}
	})
	if m.text = text; m.printedSoFar() == printed {
		m.printLater(unknownOutput)
	}
}

func asksForHelp(args []string) bool { return len(args) == 1 && Listed("--help --version", args[0]) }

// reportReads names the paths whose contents a reading utility would show or copy.
func (m *machine) reportReads(name string, args []string) {
	searches := Listed("grep egrep fgrep rg ag sed awk jq", name)
	if m.Read == nil || !searches && !Listed("cat head tail less more nl tac diff cmp cp rsync ls find tree bat xxd od strings", name) {
		return
	}
	parsed := ParseArgs(args, "")
	paths := parsed.Operands
	if searches && !parsed.Has("e f") {
		paths = parsed.From(1)
	}
	if len(paths) == 0 && (Listed("ls tree rg ag", name) || parsed.Has("r R")) {
		paths = []string{"."}
	}
	m.noteReads(paths)
}

func (m *machine) noteReads(names []string) {
	for _, name := range names {
		if m.Read != nil && m.kind(name) != Missing {
			m.Read(m.origin(), m.resolve(name, true))
		}
	}
}

func (m *machine) printedSoFar() int {
	if m.stdout == nil {
		return 0
	}
	return len(m.stdout.parts)
}

// noteUnseenWrites records that the disk no longer tells which files exist.
func (m *machine) noteUnseenWrites() { m.set(slot{inFiles, "unseen"}, cell{set: true}) }

func (m *machine) scriptByPath(name string, args []string) bool {
	if !strings.ContainsAny(name, `/\`) || m.kind(name) != File {
		return false
	}
	dialect := PowerShell
	if !strings.HasSuffix(strings.ToLower(name), ".ps1") {
		code := m.content(name)()
		line, _, _ := strings.Cut(code, "\n")
		isShell := slices.ContainsFunc(strings.Fields(line), func(word string) bool { return Listed(bourneShells, path.Base(word)) })
		if strings.HasPrefix(line, "#!") && !isShell || strings.Contains(code, "\x00") || code == unknownOutput() {
			return false
		}
		dialect = Bash
	}
	m.childShell(func() { m.script(dialect, name, append([]string{}, args...)) })
	m.noteUnseenWrites()
	return true
}

// childShell runs in a new shell, which inherits only exported variables.
func (m *machine) childShell(run func()) {
	m.subshell(func() {
		m.spend(len(m.cells) / 16)
		for at, value := range m.cells {
			if at.space == inVariables && !value.exported || at.space == inPSVariables || at.space == inAliases {
				m.set(at, cell{})
			}
		}
		m.setPositionals(nil)
		run()
	})
}

func (m *machine) clearEnvironment() {
	m.spend(len(m.cells) / 16)
	for at := range m.cells {
		if at.space == inVariables {
			m.set(at, cell{})
		}
	}
	m.set(slot{inShell, "cleared"}, cell{set: true})
}
