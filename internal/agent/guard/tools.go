package guard

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

func isShell(tool string) bool { return tool == string(shell.Bash) || tool == string(shell.PowerShell) }

// arguments are a call's arguments. Keys match exactly, as they do for the host.
type arguments map[string]json.RawMessage

func (a arguments) text(key string) (value string) {
	_ = json.Unmarshal(a[key], &value) // the host refuses a value of another type
	return value
}

// judgeTool judges a call of any tool. One that starts a subagent needs no rule: the child's calls
// come here too, under its parent's binding.
func (s *scene) judgeTool(call Call) {
	var args arguments
	_ = json.Unmarshal(call.Arguments, &args) // the host refuses arguments that are no object
	s.escaped = args.text("sandbox_permissions") != ""
	switch s.tool {
	case "bash", "pwsh":
		// Only the one-shot tool takes a description, and it requires one.
		_, described := args["description"]
		s.judgeShellTool(args, call.Persistent || !described)
	case "write", "edit":
		s.writeFile(args.text("file_path"))
	case "str_replace_editor":
		if args.text("command") == "view" {
			s.readFile(args.text("path"), false)
		} else {
			s.writeFile(args.text("path"))
		}
	case "read", "read_image":
		s.readFile(args.text("file_path"), false)
	case "grep":
		s.readFile(args.text("path"), true)
	case "glob":
		root := args.text("path")
		if base, _ := doublestar.SplitPattern(filepath.ToSlash(args.text("pattern"))); filepath.IsAbs(base) {
			root = base
		} else if base != "." {
			root = filepath.Join(root, base)
		}
		s.readFile(root, true)
	case "run_code", "workflow", "cordis_define", "cordis_run":
		s.unseenCode()
	}
}

// readings are the places that a file tool's path may mean: ".." is applied before links are
// followed, or after.
func (s *scene) readings(name string) []string {
	physical := ospath.Resolve(s.session.Dir, name)
	if !strings.Contains(name, "..") {
		return []string{physical}
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(s.session.Dir, name)
	}
	return []string{physical, ospath.Resolve(s.session.Dir, filepath.Clean(name))}
}

func (s *scene) writeFile(name string) {
	if name == "" {
		return
	}
	for _, path := range s.readings(name) {
		p := s.placeOf(path)
		s.deny(p, s.writeDenial(p, path))
	}
}

// readFile fails open: a read harms nothing, and the agent needs it to find out what is wrong.
func (s *scene) readFile(name string, search bool) {
	s.protect(func() {
		for _, path := range s.readings(name) {
			s.read(path, search)
		}
	})
	s.failure = nil
}

// unseenCode lets a program run whose body no parser or sandbox covers, and says so. The tools
// that it calls are judged like any others.
func (s *scene) unseenCode() {
	p := s.place()
	if s.failure = nil; p.binding == nil || !s.tell("code "+s.session.ID+" "+s.tool, p.own) {
		return
	}
	s.notes = append(s.notes, "The guard judges the tools that this program calls, but neither it nor the sandbox sees the program's own "+
		"file and process access. Write and run only through tools, and only in "+plain(p.own)+".")
	s.record(p, "unseen_code", worktree.Details{})
}

// judgeShellTool judges a persistent shell's command twice: as if it stood where it started, and
// as if it stood anywhere.
func (s *scene) judgeShellTool(args arguments, persistent bool) {
	if err := s.briefHooks(); err != nil && s.repo() != nil {
		s.fail(err)
	}
	request := shell.Request{Dialect: shell.Dialect(s.tool), Command: args.text("command"), Dir: cmp.Or(s.session.Dir, shell.Unknown)}
	if workdir := args.text("workdir"); filepath.IsAbs(workdir) {
		request.Dir = filepath.Clean(workdir)
	} else if s.session.Dir != "" {
		request.Dir = filepath.Join(request.Dir, workdir)
	}
	s.judgeCommand(request)
	if persistent {
		s.guessed, request.Dir, request.Used = true, shell.Unknown, true
		request.End = func(c *shell.Command) {
			s.origin = c.Origin
			s.requireHooks(c, "leaving the shell")
		}
		s.judgeCommand(request)
	}
}

func (s *scene) judgeCommand(request shell.Request) {
	request.Env = s.env
	request.Read = func(origin shell.Origin, path string) {
		s.origin = origin
		s.read(path, false)
	}
	if err := shell.Trace(request, s); err != nil && s.repo() != nil {
		s.origin = shell.Origin{}
		s.deny(s.place(), &denial{rule: "unreadable-command", what: "a command that the guard can't follow", why: err.Error(),
			next: "correct it, or split it into simpler commands"})
	}
}
