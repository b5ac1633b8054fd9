// Package guard decides whether an agent's tool call may go ahead. A decision is a function of the
// call and of the repository's state on disk. Git hooks give a second look at what scripts do.
package guard

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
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
}

// Guard judges calls. It is safe for concurrent use.
type Guard struct {
	env   map[string]string
	now   func() time.Time
	repos worktree.Cache

	mutex      sync.Mutex
	hooksDir   string
	hooksStamp string // of the hooks as they were written
	hooksEnv   map[string]string

	briefed sync.Map // each brief's content and stamp, as it was written
	told    sync.Map // what each session's model has been told
}

// New returns a guard for a host whose environment is environ.
func New(environ []string) *Guard {
	g := &Guard{env: map[string]string{}, now: time.Now}
	for _, variable := range environ {
		name, value, _ := strings.Cut(variable, "=")
		// The host keeps these from commands.
		upper := strings.ToUpper(name)
		hidden := strings.Contains(upper, "KEY") || strings.Contains(upper, "TOKEN") || strings.Contains(upper, "SECRET") || strings.Contains(upper, "PASSWORD")
		if !hidden && name != "OLDPWD" {
			g.env[name] = value
		}
	}
	for _, name := range []string{sessionVariable, "DSH_SESSION_JSONL", "DSH_WEB_URL"} {
		g.env[name] = shell.Some
	}
	// A stand-in for the hooks' setting, so that a command's change to it shows.
	g.env[parametersVariable] = strings.TrimSpace(withoutHooks(g.env[parametersVariable]) + " " + hooksParameter(shell.Some))
	return g
}

// Judge decides on a call and records what matters in the repository's audit log.
func (g *Guard) Judge(call Call) Decision {
	s := g.newScene(call.Session, call.Settings)
	s.tool, s.openRepo = call.Tool, g.repos.Open
	s.protect(func() { s.judgeTool(call) })
	s.audit()
	return s.decision()
}

// Repo returns a session's repository as Judge sees it now. It is shared: callers must not change its worktrees.
func (g *Guard) Repo(session worktree.Session, settings worktree.HostSettings) (*worktree.Repo, error) {
	return g.repos.Open(session.Dir, settings)
}

// Check decides on a shell command that starts in dir, and records nothing. It also returns what is
// wrong with the configuration. An error means that no decision could be made.
func (g *Guard) Check(session worktree.Session, dialect shell.Dialect, dir, command string) (Decision, []string, error) {
	s := g.newScene(session, worktree.HostSettings{})
	s.tool = string(dialect)
	s.protect(func() { s.judgeCommand(shell.Request{Dialect: dialect, Command: command, Dir: dir}) })
	var warnings []string
	if repo := s.repo(); repo != nil {
		if warnings = repo.Config.Warnings; repo.Config.Problem != nil {
			warnings = append(warnings, repo.Config.Problem.Error())
		}
	}
	return s.decision(), warnings, s.failure
}

// tell reports whether message is news to the holder of key, and remembers it.
func (g *Guard) tell(key, message string) bool {
	earlier, _ := g.told.Swap(key, message)
	return earlier != message
}

// scene is one decision in the making.
type scene struct {
	*Guard
	session  worktree.Session
	settings worktree.HostSettings
	tool     string
	openRepo func(string, worktree.HostSettings) (*worktree.Repo, error)
	hooks    string // the hooks' folder, if prepared

	home    *place            // the session's repository, once opened
	places  map[string]*place // by the folder that they were opened from
	others  map[string]*place
	origin  shell.Origin // the part of a command being judged
	escaped bool         // the call asks to run without the sandbox
	guessed bool         // the command's directory is a guess

	// What has been read or worked out for this decision.
	files   map[string]string
	folders map[string]folder
	served  map[string]bool
	configs map[string][]setting
	packed  map[string]map[string]string
	queries map[string]string

	denial  *denial
	notes   []string
	records []record
	failure error
}

// place is a repository as the session stands to it. Outside any, Repo is nil.
type place struct {
	*worktree.Repo
	binding *worktree.Binding
	own     string // the root of the checkout that the session may write
	granted func() bool
	// realConfig is where the configuration lies if it is reached through a link.
	realConfig func() string
}

type record struct {
	repo    *worktree.Repo
	kind    string
	details worktree.Details
}

func (g *Guard) newScene(session worktree.Session, settings worktree.HostSettings) *scene {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return &scene{Guard: g, session: session, settings: settings, openRepo: worktree.Open, hooks: g.hooksDir, places: map[string]*place{}, others: map[string]*place{},
		files: map[string]string{}, folders: map[string]folder{}, served: map[string]bool{},
		configs: map[string][]setting{}, packed: map[string]map[string]string{}, queries: map[string]string{}}
}

// protect turns a fault of the guard's own into a denial.
func (s *scene) protect(judge func()) {
	defer func() {
		if cause := recover(); cause != nil {
			s.fail(fmt.Errorf("internal error: %v", cause))
		}
	}()
	judge()
}

func (s *scene) fail(err error) {
	s.failure = errors.Join(s.failure, err)
}

func (s *scene) open(dir string) *place {
	if s.places[dir] == nil {
		s.places[dir] = s.openPlace(dir)
	}
	return s.places[dir]
}

func (s *scene) openPlace(dir string) *place {
	repo, err := s.openRepo(dir, s.settings)
	if err != nil {
		return &place{}
	}
	if known := s.others[repo.Common]; known != nil {
		return known
	}
	p := &place{Repo: repo, own: repo.Main.Root, granted: sync.OnceValue(func() bool { return repo.Grant(s.now()) != nil })}
	p.realConfig = sync.OnceValue(repo.RealConfigPath)
	s.others[repo.Common] = p
	if p.binding, err = repo.Binding(s.session); err != nil {
		s.fail(err)
	}
	if p.binding != nil {
		p.own = p.binding.Worktree
	} else if tree := repo.WorktreeAt(ospath.Resolve(s.session.Dir, ".")); tree != nil {
		p.own = tree.Root
	}
	return p
}

// place opens the session's repository. Most commands never need it.
func (s *scene) place() *place {
	if s.home == nil {
		s.home = &place{}
		if s.session.Dir != "" {
			s.home = s.open(s.session.Dir)
		}
	}
	return s.home
}

func (s *scene) repo() *worktree.Repo { return s.place().Repo }

// placeOf is the repository that guards a path: the session's, or for a session in none, the path's own.
func (s *scene) placeOf(path string) *place {
	if s.repo() != nil {
		return s.place()
	}
	return s.open(path)
}

func (s *scene) decision() Decision {
	if s.denial == nil && s.failure != nil {
		s.denial = &denial{rule: "guard-error", what: s.tool + ", which the guard could not check", why: s.failure.Error(), next: "tell the user"}
	}
	if s.denial == nil {
		return Decision{Kind: Allow, Notes: s.notes}
	}
	return Decision{Kind: Deny, Rule: s.denial.rule, Reason: s.denial.String()}
}

// audit is best effort: a log that can't be written must not change a decision.
func (s *scene) audit() {
	records := s.records
	if d := s.denial; d != nil {
		details := worktree.Details{"rule": d.rule, "what": plain(d.what)}
		if d.origin.Text != "" {
			details["command"] = plain(d.origin.Text)
		}
		records = []record{{d.repo, d.kind, details}}
	} else if s.failure != nil {
		records = []record{{nil, "shell_guard_error", worktree.Details{"error": s.failure.Error()}}}
	}
	for _, each := range records {
		if each.repo == nil {
			each.repo = s.repo()
		}
		if each.repo != nil {
			each.details["session"], each.details["tool"] = s.session.ID, s.tool
			_ = each.repo.Audit(each.kind, each.details)
		}
	}
}
