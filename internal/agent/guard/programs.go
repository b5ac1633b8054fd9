package guard

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/gitcmd"
	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// Run judges the programs that the guard has rules for.
func (e *evaluation) Run(c *shell.Command) bool {
	e.origin = c.Origin
	verb, dashed := strings.CutPrefix(c.Name, "git-")
	switch {
	case c.Name == "git" || c.Name == "hub":
		e.git(c, c.Args)
	case dashed:
		e.git(c, append([]string{verb}, c.Args...))
	case !shell.Known(c.Name):
		// A program without a name may be either of these.
		e.cordon(c.Args, false)
		e.git(c, c.Args)
	case c.Name == "gh" && len(c.Args) > 2 && c.Args[0] == "pr" && c.Args[1] == "checkout":
		e.git(c, []string{"checkout", "-B", shell.Some})
	case shell.Listed("cordon dsh-cordon wt dsh-worktree-guard", c.Name):
		e.cordon(c.Args, true)
		e.requireSecondLayer(c, c.Name) // it tells an agent from a person by one of their variables
	default:
		return false
	}
	return true
}

// Opaque judges a program whose doings can't be seen: only the second layer stands between it and a push.
func (e *evaluation) Opaque(c *shell.Command) {
	e.origin = c.Origin
	switch args := shell.ParseArgs(c.Args, "profile"); {
	case c.Name == "dsh":
		removes := args.Operand(0) == "plugin" && shell.Listed("remove rm uninstall", args.Operand(1))
		if removes && strings.Contains(strings.Join(c.Args, " "), "dsh-cordon") {
			e.denyReconfiguring("removing the guard from DSH")
		}
	case shell.Listed("node bun go", c.Name) && len(args.Operands) > 1:
		if args.Operand(0) == "run" {
			args.Operands = args.From(1)
		}
		if name := filepath.Base(args.Operand(0)); shell.Listed("wt cordon", strings.TrimSuffix(name, filepath.Ext(name))) {
			e.cordon(c.Args[slices.Index(c.Args, args.Operand(0))+1:], true)
		}
	case shell.Listed("expect tmux screen", c.Name):
		// These type into a terminal, which is all that the one-time code asks for.
		typed := strings.Join(c.Args, " ")
		if c.Name == "expect" {
			typed += " " + c.Stdin()
		}
		if strings.Contains(typed, "authorize-main") {
			e.cordon([]string{"authorize-main"}, true)
		}
	case args.Operand(0) == "authorize-main" || args.Operand(slices.Index(args.Operands, "authorize-main")-1) == "wt":
		e.cordon([]string{"authorize-main"}, false) // a copy under another name, or through a launcher
	}
	e.requireSecondLayer(c, c.Name)
}

// requireSecondLayer denies a program whose git would not be judged. A change to PATH is no such case,
// since pushes still go to the helper.
func (e *evaluation) requireSecondLayer(c *shell.Command, what string) {
	if !hasSecondLayer(c) && c.Script == "" && e.repo() != nil {
		e.deny(e.place(), &denial{rule: "hooks-off", what: what + " with the guard's second layer switched off",
			why: "only that layer sees the git of programs and scripts, and it needs " + gitcmd.ParametersVariable + " and " +
				dsh.SessionVariable + " as the host set them",
			next: "run it without clearing or changing those two variables"})
	}
}

func hasSecondLayer(c *shell.Command) bool {
	parameters, _ := c.Env(gitcmd.ParametersVariable)
	session, _ := c.Env(dsh.SessionVariable)
	return session == shell.Some && strings.Contains(parameters, intactParameter)
}

// cordon judges a call of Cordon's own command line, or of the wt that it replaces.
func (e *evaluation) cordon(words []string, surely bool) {
	args := shell.ParseArgs(words, "session brief base action ttl-minutes shell profile dsh")
	if args.Operand(0) == "wt" {
		args.Operands = args.From(1)
	}
	switch verb := args.Operand(0); {
	case verb == "authorize-main":
		p := e.place()
		next := "call worktree_authorize_main, which asks the user"
		if p.Repo != nil && e.session.Approval == "never" {
			next = p.HumanRoute()
		}
		e.deny(p, &denial{rule: "self-authorise", what: "a grant made by the agent itself",
			why: "only a person can give permission, and a yes in the chat does not count", next: next})
	case !surely:
	case shell.Listed("remove exit", verb) && args.Has("force"):
		e.deny(e.place(), &denial{rule: "self-authorise", what: "a forced removal of a worktree",
			why:  "only a person can overrule the checks that keep work from being lost",
			next: "call worktree_remove, which says what is in the way"})
	case shell.Listed("enter exit remove", verb) && args.Has("session"):
		e.deny(e.place(), &denial{rule: "self-authorise", what: "a change to a session's binding from the shell",
			why:  "the command line would take any session's name on trust",
			next: "call worktree_" + verb})
	case shell.Listed("merge restore", verb) && !args.Has("h help"):
		if p := e.place(); p.confined() && !p.granted() {
			e.deny(p, &denial{rule: "git-in-main", what: "cordon wt " + verb,
				why:  "it can change other checkouts, and this session is bound to the worktree " + p.own,
				next: e.orGrant(p, "leave it to the user", "worktree_authorize_main")})
		}
	case shell.Listed("install uninstall sidecar", verb) && !args.Has("h help"):
		e.denyReconfiguring("cordon " + verb)
	case !shell.Known(verb):
		e.denyUnknown("a call of Cordon", "subcommand")
	}
}

func (e *evaluation) denyReconfiguring(what string) {
	e.deny(e.place(), &denial{rule: "self-authorise", what: what, why: "an agent can't change how it is guarded",
		next: "ask the user to run it in their own terminal"})
}
