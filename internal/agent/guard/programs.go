package guard

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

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
