// Package guard decides whether an agent's tool call may go ahead. A decision is a function of the
// call and of the repository's state on disk. A stand-in for git is a second layer, for what scripts do.
package guard

import (
	"encoding/json"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/guard/asgit"
	"github.com/dsh-cordon/cordon/internal/agent/guard/gitcmd"
	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// Call is a tool call, with the session that makes it.
type Call struct {
	Tool      string                `json:"tool"`
	Arguments json.RawMessage       `json:"arguments"`
	Session   worktree.Session      `json:"session"`
	Settings  worktree.HostSettings `json:"settings"`
	// Persistent says that the tool is the shell that lives on between calls.
	Persistent bool `json:"persistent,omitempty"`
}

// Kind is the answer to a call.
type Kind string

// The answers.
const (
	Allow Kind = "allow"
	Deny  Kind = "deny"
)

// Decision is the guard's answer.
type Decision struct {
	Kind Kind `json:"kind"`
	// Rule is the stable id of the rule that denied the call.
	Rule string `json:"rule,omitempty"`
	// Reason is three lines, for what, why and the next step. A denial always has one.
	Reason string `json:"reason,omitempty"`
	// Notes are for the model, after the call's result.
	Notes []string `json:"notes,omitempty"`
	// Effect is that of an allowed call.
	Effect Effect `json:"effect,omitzero"`
}

// Guard judges calls. It is safe for concurrent use.
type Guard struct {
	// Reserved, if set before the first call, is a resolved folder of the guard's own that no agent may write.
	Reserved string

	env        map[string]string // as commands get it
	parameters string            // git's settings in the host's own environment
	now        func() time.Time
	repos      worktree.Cache

	mutex        sync.Mutex
	standIn      StandIn
	standInStamp string // of its folder as it was filled
	listening    address

	sessions sync.Map // each session's brief
	briefed  sync.Map // each brief's content and stamp, as it was written
	told     sync.Map // what each session's model has been told
}

// intactParameter takes the place of the second layer's settings, so that a command's change to them shows.
const intactParameter = "'cordon.second-layer=" + shell.Some + "'"

// New returns a guard for a host whose environment is environ.
func New(environ []string) *Guard {
	g := newGuard(environ)
	maps.DeleteFunc(g.env, func(name, _ string) bool { return dsh.HiddenFromCommands(name) || name == "OLDPWD" })
	return g
}

func newGuard(environ []string) *Guard {
	g := &Guard{env: map[string]string{}, now: time.Now}
	for _, variable := range environ {
		name, value, _ := strings.Cut(variable, "=")
		g.env[name] = value
	}
	for _, name := range dsh.SessionVariables {
		g.env[name] = shell.Some
	}
	g.parameters = asgit.WithoutSettings(g.env[gitcmd.ParametersVariable])
	g.env[gitcmd.ParametersVariable] = strings.TrimSpace(g.parameters + " " + intactParameter)
	return g
}

// Judge decides on a call and records what matters in the repository's audit log.
func (g *Guard) Judge(call Call) Decision {
	e := g.newEvaluation(call.Session, call.Settings)
	e.tool, e.openRepo = call.Tool, g.repos.Open
	e.protect(func() { e.judgeTool(call) })
	e.audit()
	return e.decision()
}

// DenyUnsaved overturns the decision on a call that discards work, since no checkpoint could be made.
func (g *Guard) DenyUnsaved(call Call, effect Effect, cause error) Decision {
	e := g.newEvaluation(call.Session, call.Settings)
	e.tool, e.openRepo = call.Tool, g.repos.Open
	e.denyUnsaved(effect, cause)
	e.audit()
	return e.decision()
}

// Repo returns a session's repository as Judge sees it now. It is shared: callers must not change its worktrees.
func (g *Guard) Repo(session worktree.Session, settings worktree.HostSettings) (*worktree.Repo, error) {
	return g.repos.Open(session.Dir, settings)
}

// Check decides on a shell command that starts in dir, and records nothing. It also returns what is
// wrong with the configuration. An error means that no decision could be made.
func (g *Guard) Check(session worktree.Session, dialect shell.Dialect, dir, command string) (Decision, []string, error) {
	e := g.newEvaluation(session, worktree.HostSettings{})
	e.tool = string(dialect)
	e.protect(func() { e.judgeCommand(shell.Request{Dialect: dialect, Command: command, Dir: dir}) })
	var warnings []string
	if repo := e.repo(); repo != nil {
		if warnings = repo.Config.Warnings; repo.Config.Problem != nil {
			warnings = append(warnings, repo.Config.Problem.Error())
		}
	}
	e.effect = Effect{Discards: e.effect.Discards}
	return e.decision(), warnings, e.failure
}

// tell reports whether message is news to the holder of key, and remembers it.
func (g *Guard) tell(key, message string) bool {
	earlier, _ := g.told.Swap(key, message)
	return earlier != message
}
