package guard

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// RunsCommands reports a tool whose commands need the second layer.
func RunsCommands(tool string) bool {
	reach := dsh.ToolNamed(tool).Reach
	return reach == dsh.Commands || reach == dsh.Terminals
}

// judgeTool judges a call of any tool. One that starts a subagent needs no rule but for its folder:
// the child's calls come here too, under its parent's binding.
func (e *evaluation) judgeTool(call Call) {
	var args dsh.Arguments
	_ = json.Unmarshal(call.Arguments, &args) // the host refuses arguments that are no object
	tool := dsh.ToolNamed(e.tool)
	use := tool.Use(args)
	e.escaped = use.Widens
	e.effect.Escapes = use.Widens || tool.Unsandboxed || use.Reach == dsh.Outside || use.Reach == ""
	switch use.Reach {
	case dsh.Commands:
		// Only the one-shot tool takes a description, and it requires one.
		_, described := args["description"]
		e.judgeShellTool(use, call.Persistent || !described)
	case dsh.Terminals:
		e.judgeTerminal(use)
	case dsh.Writes:
		for _, path := range use.Paths {
			e.writeFile(path)
		}
	case dsh.Reads, dsh.Searches:
		for _, path := range use.Paths {
			e.readFile(path, use.Reach == dsh.Searches)
		}
	case dsh.Code:
		e.unseenCode()
	case dsh.Moves, dsh.Harmless:
		e.judgeWorkingDir(use.Dir)
	case dsh.Worktrees:
		e.judgeHostWorktree(args)
	case dsh.Plugins:
		e.judgePluginChange(args)
	case dsh.Network:
	default:
		e.judgeUnknownTool(use, call.Arguments)
	}
}

// readings are the places that a file tool's path may mean: ".." is applied before links are
// followed, or after.
func (e *evaluation) readings(name string) []string {
	physical := ospath.Resolve(e.session.Dir, name)
	if !strings.Contains(name, "..") {
		return []string{physical}
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(e.session.Dir, name)
	}
	return []string{physical, ospath.Resolve(e.session.Dir, filepath.Clean(name))}
}

func (e *evaluation) writeFile(name string) {
	if name == "" {
		return
	}
	for _, path := range e.readings(name) {
		p := e.placeOf(path)
		e.noteWrite(path)
		e.deny(p, e.writeDenial(p, path))
	}
}

// readFile fails open: a read harms nothing, and the agent needs it to find out what is wrong.
func (e *evaluation) readFile(name string, search bool) {
	e.protect(func() {
		for _, path := range e.readings(name) {
			e.read(path, search)
		}
	})
	e.failure = nil
}

// unseenCode lets a program run whose body no parser or sandbox covers, and says so. The tools
// that it calls are judged like any others.
func (e *evaluation) unseenCode() {
	p := e.place()
	e.noteWrite(e.session.Dir)
	if e.failure = nil; p.binding == nil || !e.tell("code "+e.session.ID+" "+e.tool, p.own) {
		return
	}
	e.notes = append(e.notes, "The guard judges the tools that this program calls, but neither it nor the sandbox sees the "+
		"program's own file and process access. Write and run only through tools, and only in "+plain(p.own)+".")
	e.record(p, "unseen_code", worktree.Details{})
}

// judgeShellTool judges a persistent shell's command twice: as if it stood where it started, and
// as if it stood anywhere.
func (e *evaluation) judgeShellTool(use dsh.Use, persistent bool) {
	request := shell.Request{Dialect: shell.Dialect(e.tool), Command: use.Command, Dir: e.beforeCommand(use)}
	e.judgeCommand(request)
	if persistent {
		e.judgeInUsedShell(request)
	}
}

// beforeCommand readies the second layer, and returns where a command starts.
func (e *evaluation) beforeCommand(use dsh.Use) string {
	if err := e.briefStandIn(); err != nil && e.repo() != nil {
		e.fail(err)
	}
	dir := cmp.Or(e.session.Dir, shell.Unknown)
	if filepath.IsAbs(use.Dir) {
		dir = filepath.Clean(use.Dir)
	} else if e.session.Dir != "" {
		dir = filepath.Join(dir, use.Dir)
	}
	// No parser knows what a program writes, so every command counts as a write.
	e.noteWrite(dir)
	return dir
}

func (e *evaluation) judgeInUsedShell(request shell.Request) {
	e.guessed, request.Dir, request.Used = true, shell.Unknown, true
	request.End = func(c *shell.Command) {
		e.origin = c.Origin
		e.requireSecondLayer(c, "leaving the shell")
	}
	e.judgeCommand(request)
}

// judgeTerminal takes typed text for a command of a persistent shell. Text that doesn't parse as one
// is taken for the input of some other program.
func (e *evaluation) judgeTerminal(use dsh.Use) {
	request := shell.Request{Dialect: shell.Bash, Command: use.Command, Dir: e.beforeCommand(use)}
	if paths == ospath.Windows {
		request.Dialect = shell.PowerShell
	}
	e.judgeWorkingDir(use.Dir)
	e.judgeCommand(request)
	e.judgeInUsedShell(request)
	if e.denial != nil && e.denial.rule == "unreadable-command" {
		e.denial = nil
	}
}

// A command past this size takes tens of megabytes, in a process that lives as long as the host. So those are followed one
// at a time, and with garbage collected early.
const longCommand = 256 << 10

var followingLong sync.Mutex

func (e *evaluation) judgeCommand(request shell.Request) {
	if len(request.Command) > longCommand {
		followingLong.Lock()
		defer followingLong.Unlock()
		defer debug.SetGCPercent(debug.SetGCPercent(10))
	}
	request.Env = e.env
	request.Read = func(origin shell.Origin, path string) {
		e.origin = origin
		e.read(path, false)
	}
	if err := shell.Trace(request, e); err != nil && e.repo() != nil {
		e.origin = shell.Origin{}
		e.deny(e.place(), &denial{rule: "unreadable-command", what: "a command that the guard can't follow", why: err.Error(),
			next: "correct it, or split it into simpler commands"})
	}
}
