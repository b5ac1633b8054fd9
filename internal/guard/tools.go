package guard

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/dsh-cordon/cordon/internal/shell"
	"github.com/dsh-cordon/cordon/internal/worktree"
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
	physical := worktree.Resolve(s.session.Dir, name)
	if !strings.Contains(name, "..") {
		return []string{physical}
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(s.session.Dir, name)
	}
	return []string{physical, worktree.Resolve(s.session.Dir, filepath.Clean(name))}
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

// Run judges the programs that the guard has rules for.
func (s *scene) Run(c *shell.Command) bool {
	s.origin = c.Origin
	verb, dashed := strings.CutPrefix(c.Name, "git-")
	switch {
	case c.Name == "git" || c.Name == "hub":
		s.git(c, c.Args)
	case dashed:
		s.git(c, append([]string{verb}, c.Args...))
	case !shell.Known(c.Name):
		// A program without a name may be either of these.
		s.cordon(c.Args, false)
		s.git(c, c.Args)
	case c.Name == "gh" && len(c.Args) > 2 && c.Args[0] == "pr" && c.Args[1] == "checkout":
		s.git(c, []string{"checkout", "-B", shell.Some})
	case shell.Listed("cordon dsh-cordon wt dsh-worktree-guard", c.Name):
		s.cordon(c.Args, true)
		s.requireHooks(c, c.Name) // it tells an agent from a person by one of their variables
	default:
		return false
	}
	return true
}

// Opaque judges a program whose doings can't be seen: only the hooks stand between it and a push.
func (s *scene) Opaque(c *shell.Command) {
	s.origin = c.Origin
	switch args := shell.ParseArgs(c.Args, "profile"); {
	case c.Name == "dsh":
		if args.Operand(0) == "plugin" && shell.Listed("remove rm uninstall", args.Operand(1)) && strings.Contains(strings.Join(c.Args, " "), "dsh-cordon") {
			s.denyReconfiguring("removing the guard from DSH")
		}
	case shell.Listed("node bun go", c.Name) && len(args.Operands) > 1:
		if args.Operand(0) == "run" {
			args.Operands = args.From(1)
		}
		if name := filepath.Base(args.Operand(0)); shell.Listed("wt cordon", strings.TrimSuffix(name, filepath.Ext(name))) {
			s.cordon(c.Args[slices.Index(c.Args, args.Operand(0))+1:], true)
		}
	case shell.Listed("expect tmux screen", c.Name):
		// These type into a terminal, which is all that the one-time code asks for.
		if strings.Contains(strings.Join(c.Args, " "), "authorize-main") || c.Name == "expect" && strings.Contains(c.Stdin(), "authorize-main") {
			s.cordon([]string{"authorize-main"}, true)
		}
	case args.Operand(0) == "authorize-main" || args.Operand(slices.Index(args.Operands, "authorize-main")-1) == "wt":
		s.cordon([]string{"authorize-main"}, false) // a copy under another name, or through a launcher
	}
	s.requireHooks(c, c.Name)
}

func (s *scene) requireHooks(c *shell.Command, what string) {
	if !s.hooked(c) && c.Script == "" && s.repo() != nil {
		s.deny(s.place(), &denial{rule: "hooks-off", what: what + " with the guard's git hooks switched off",
			why:  "only those hooks see what programs and scripts do, and they need " + parametersVariable + " and " + sessionVariable + " as the host set them",
			next: "run it without clearing or changing those two variables"})
	}
}

// hooked reports that a git which the program starts would run the guard's hooks.
func (s *scene) hooked(c *shell.Command) bool {
	parameters, _ := c.Env(parametersVariable)
	session, _ := c.Env(sessionVariable)
	_, later, found := strings.Cut(parameters, hooksParameter(shell.Some))
	return session == shell.Some && found && !strings.Contains(strings.ToLower(later), "hookspath")
}

// cordon judges a call of Cordon's own command line, or of the wt that it replaces.
func (s *scene) cordon(words []string, surely bool) {
	args := shell.ParseArgs(words, "session brief base action ttl-minutes shell profile dsh")
	if args.Operand(0) == "wt" {
		args.Operands = args.From(1)
	}
	switch verb := args.Operand(0); {
	case verb == "authorize-main":
		p := s.place()
		next := "call worktree_authorize_main, which asks the user"
		if p.Repo != nil && s.session.Approval == "never" {
			next = p.HumanRoute()
		}
		s.deny(p, &denial{rule: "self-authorise", what: "a grant made by the agent itself", why: "only a person can give leave, and a yes in the chat does not count", next: next})
	case !surely:
	case shell.Listed("remove exit", verb) && args.Has("force"):
		s.deny(s.place(), &denial{rule: "self-authorise", what: "a forced removal of a worktree", why: "only a person can overrule the checks that keep work from being lost",
			next: "call worktree_remove, which says what is in the way"})
	case shell.Listed("enter exit remove", verb) && args.Has("session"):
		s.deny(s.place(), &denial{rule: "self-authorise", what: "a change to a session's binding from the shell", why: "the command line would take any session's name on trust",
			next: "call worktree_" + verb})
	case shell.Listed("install uninstall sidecar", verb) && !args.Has("h help"):
		s.denyReconfiguring("cordon " + verb)
	case !shell.Known(verb):
		s.denyUnknown("a call of Cordon", "subcommand")
	}
}

func (s *scene) denyReconfiguring(what string) {
	s.deny(s.place(), &denial{rule: "self-authorise", what: what, why: "an agent can't change how it is guarded", next: "ask the user to run it in their own terminal"})
}
