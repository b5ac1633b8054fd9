package guard

import (
	"errors"
	"sync"

	"github.com/dsh-cordon/cordon/internal/agent/guard/gitcmd"
	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// evaluation is one decision in the making.
type evaluation struct {
	*Guard
	session  worktree.Session
	settings worktree.HostSettings
	tool     string
	openRepo func(string, worktree.HostSettings) (*worktree.Repo, error)

	standInDir     string // once prepared
	sidecar        address
	secondLayer    bool     // the stand-in judges a git that is about to run
	plainWorktrees []string // the brief's, in the second layer

	home    *place            // the session's repository, once opened
	places  map[string]*place // by the folder that they were opened from
	others  map[string]*place
	origin  shell.Origin // the part of a command being judged
	escaped bool         // the call asks to run without the sandbox
	guessed bool         // the command's directory is a guess

	// What has been read or worked out for this decision.
	disk     gitcmd.Disk
	folders  map[string]folder
	served   map[string]bool
	defaults map[*place][]string

	denial  *denial
	notes   []string
	records []record
	failure error
	effect  Effect
	pushes  []gitcmd.Push // in the second layer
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

func (g *Guard) newEvaluation(session worktree.Session, settings worktree.HostSettings) *evaluation {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return &evaluation{
		Guard: g, session: session, settings: settings, openRepo: worktree.Open, standInDir: g.standIn.Folder, sidecar: g.listening,
		places: map[string]*place{}, others: map[string]*place{},
		folders: map[string]folder{}, served: map[string]bool{}, defaults: map[*place][]string{},
	}
}

// protect turns a fault of the guard's own into a denial.
func (e *evaluation) protect(judge func()) {
	defer func() {
		if cause := recover(); cause != nil {
			e.fail(say.Errorf("internal error: %v", cause))
		}
	}()
	judge()
}

func (e *evaluation) fail(err error) {
	e.failure = errors.Join(e.failure, err)
}

func (e *evaluation) open(dir string) *place {
	if e.places[dir] == nil {
		e.places[dir] = e.openPlace(dir)
	}
	return e.places[dir]
}

func (e *evaluation) openPlace(dir string) *place {
	repo, err := e.openRepo(dir, e.settings)
	if err != nil {
		return &place{}
	}
	if known := e.others[repo.Common]; known != nil {
		return known
	}
	p := &place{Repo: repo, own: repo.Main.Root, granted: sync.OnceValue(func() bool { return repo.Grant(e.now()) != nil })}
	p.realConfig = sync.OnceValue(repo.RealConfigPath)
	e.others[repo.Common] = p
	if p.binding, err = repo.Binding(e.session); err != nil {
		e.fail(err)
	}
	if p.binding != nil {
		p.own = p.binding.Worktree
	} else if tree := repo.WorktreeAt(ospath.Resolve(e.session.Dir, ".")); tree != nil {
		p.own = tree.Root
	}
	return p
}

// place opens the session's repository.
func (e *evaluation) place() *place {
	if e.home == nil {
		e.home = &place{}
		if e.session.Dir != "" {
			e.home = e.open(e.session.Dir)
		}
		// Moving a session elsewhere does not free it from its binding.
		if start := e.session.StartDir; start != "" && start != e.session.Dir {
			if first := e.open(start); first.binding != nil || e.home.Repo == nil {
				e.home = first
			}
		}
	}
	return e.home
}

func (e *evaluation) repo() *worktree.Repo { return e.place().Repo }

// placeOf is the repository that guards a path: the session's, or for a session in none, the path's own.
func (e *evaluation) placeOf(path string) *place {
	if e.repo() != nil {
		return e.place()
	}
	return e.open(path)
}

func (e *evaluation) decision() Decision {
	if e.denial == nil && e.failure != nil {
		e.denial = &denial{rule: "guard-error", what: e.tool + ", which the guard could not check",
			why: e.failure.Error(), next: "tell the user"}
	}
	if e.denial == nil {
		return Decision{Kind: Allow, Notes: e.notes, Effect: e.finalEffect()}
	}
	return Decision{Kind: Deny, Rule: e.denial.rule, Reason: e.denial.String()}
}

// audit is best effort: a log that can't be written must not change a decision.
func (e *evaluation) audit() {
	for _, each := range e.auditRecords() {
		_ = each.repo.Audit(each.kind, each.details)
	}
}

func (e *evaluation) auditRecords() (complete []record) {
	records := e.records
	if d := e.denial; d != nil {
		details := worktree.Details{"rule": d.rule, "what": plain(d.what)}
		if d.origin.Text != "" {
			details["command"] = plain(d.origin.Text)
		}
		records = []record{{d.repo, d.kind, details}}
	} else if e.failure != nil {
		records = []record{{nil, "shell_guard_error", worktree.Details{"error": e.failure.Error()}}}
	}
	for _, each := range records {
		if each.repo == nil {
			each.repo = e.repo()
		}
		if each.repo != nil {
			each.details["session"], each.details["tool"] = e.session.ID, e.tool
			complete = append(complete, each)
		}
	}
	return complete
}
