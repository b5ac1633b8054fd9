package sidecar

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"sync"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
)

func init() { register(serveWorktrees) }

// about says whom a call concerns.
type about struct {
	Session worktree.Session `json:"session"`
	// Settings are those of the guard's row, and null while it is off.
	Settings json.RawMessage `json:"settings"`
}

func (a about) guarded() bool { return len(a.Settings) > 0 && string(a.Settings) != "null" }

func (a about) hostSettings() (settings worktree.HostSettings, err error) {
	if a.guarded() {
		err = json.Unmarshal(a.Settings, &settings)
	}
	return settings, err
}

func (a about) open() (*worktree.Repo, error) {
	settings, err := a.hostSettings()
	if err != nil {
		return nil, err
	}
	return worktree.Open(a.Session.Writable(), settings)
}

// attached maps the ids of this process's bound sessions to their repositories, to mark them when they end.
var attached sync.Map

// attach returns a live session's repository and binding. Either is nil where there is none.
func (a about) attach() (*worktree.Repo, *worktree.Binding, error) {
	repo, err := a.open()
	if errors.Is(err, worktree.ErrNoRepository) {
		return nil, nil, nil
	}
	if err != nil {
		return nil, nil, err
	}
	binding, err := attachTo(repo, a.Session)
	return repo, binding, err
}

func attachTo(repo *worktree.Repo, session worktree.Session) (*worktree.Binding, error) {
	binding, err := repo.Attach(session)
	if binding != nil {
		attached.Store(session.ID, repo)
	}
	return binding, err
}

func detach(id any) {
	if repo, ok := attached.LoadAndDelete(id); ok {
		if err := repo.(*worktree.Repo).Detach(id.(string)); err != nil {
			log.Printf("marking the session %s as ended: %v", id, err)
		}
	}
}

func serveWorktrees(s *Sidecar) {
	handle(s, "worktree.tool", func(ctx context.Context, call toolCall) (any, error) { return call.run(ctx, s) })

	handle(s, "worktree.briefing", func(ctx context.Context, call about) (*worktree.Briefing, error) {
		repo, binding, err := call.attach()
		if binding == nil {
			return nil, err
		}
		if err := repo.Exclude(ctx); err != nil {
			log.Printf("adding to the excludes of %s: %v", repo.Home(), err)
		}
		return new(repo.Brief(call.Session, binding)), nil
	})

	type endedCommand struct {
		about
		Output string `json:"output"`
	}
	handle(s, "worktree.afterCommand", func(ctx context.Context, call endedCommand) ([]string, error) {
		refused := worktree.GitRefused(call.Output)
		if !refused && !worktree.Unsettled(call.Session) {
			return nil, nil
		}
		repo, binding, err := call.attach()
		if repo == nil {
			return nil, err
		}
		notes := repo.Settle(ctx, call.Session)
		if refused && binding != nil {
			if hint := repo.GitHint(call.Session, binding); hint != "" {
				notes = append(notes, hint)
			}
		}
		return notes, nil
	})

	handle(s, "worktree.ended", func(_ context.Context, session struct{ ID string }) (any, error) {
		detach(session.ID)
		return nil, nil
	})
	// The host tells no plugin of the sessions that end with it.
	s.OnClose(func() {
		for id := range attached.Range {
			detach(id)
		}
	})
}
