package worktree

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// bindingGrace is how long the binding of an ended session waits for it to be resumed.
const bindingGrace = 24 * time.Hour

// StaleBinding is a binding that prune would drop.
type StaleBinding struct {
	Session  string `json:"session"`
	Worktree string `json:"worktree,omitempty"`
	Reason   string `json:"reason"`
}

// Pruned is worktree_prune's result.
type Pruned struct {
	DryRun            bool           `json:"dryRun"`
	Dropped           []StaleBinding `json:"dropped"`
	ClearedLastActive bool           `json:"cleared_last_active"`
}

// gone is true only where the system says so: a folder that can't be read may well be there.
func gone(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func (r *Repo) staleBindings(now time.Time) []StaleBinding {
	stale := []StaleBinding{}
	for _, id := range r.boundSessions() {
		binding, err := r.readBinding(id)
		switch {
		case errors.Is(err, errDamaged):
			stale = append(stale, StaleBinding{Session: id, Reason: "its file is damaged"})
		case binding == nil:
		case gone(binding.Worktree):
			stale = append(stale, StaleBinding{id, binding.Worktree, "its worktree is gone"})
		case binding.longOver(now) && !r.parentLives(binding, now):
			stale = append(stale, StaleBinding{id, binding.Worktree, "its session ended over 24 hours ago"})
		}
	}
	return stale
}

func (b *Binding) longOver(now time.Time) bool {
	ended := timeOf(b.ResolvedAt)
	return !ended.IsZero() && now.Sub(ended) > bindingGrace
}

// parentLives keeps a subagent's binding, which dsh-worktree-guard marks as ended from its start.
func (r *Repo) parentLives(binding *Binding, now time.Time) bool {
	parent, _ := r.readBinding(binding.InheritedFrom)
	return parent != nil && !parent.longOver(now)
}

// Prune drops dead bindings. It deletes no worktree and no branch.
func (r *Repo) Prune(session Session, dryRun bool) (*Pruned, error) {
	pruned := &Pruned{DryRun: dryRun}
	survey := func() {
		last := r.lastActive()
		pruned.Dropped, pruned.ClearedLastActive = r.staleBindings(time.Now()), last != "" && gone(last)
	}
	if survey(); dryRun || len(pruned.Dropped) == 0 && !pruned.ClearedLastActive {
		return pruned, nil
	}
	err := r.changeState(func() error {
		survey()
		for _, binding := range pruned.Dropped {
			if err := r.dropBinding(binding.Session); err != nil {
				return err
			}
		}
		if pruned.ClearedLastActive {
			return r.clearLastActive()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	r.note("prune", session, Details{"dropped": pruned.Dropped, "cleared_last_active": pruned.ClearedLastActive})
	return pruned, nil
}

// lastActive returns the worktree that was entered last, or "".
func (r *Repo) lastActive() string {
	var state map[string]any
	_ = readState(filepath.Join(r.StateDir(), "state.json"), &state)
	last := state["last_active"]
	if binding, ok := last.(map[string]any); ok {
		last = binding["worktree"]
	}
	path, _ := last.(string)
	return path
}

func (r *Repo) clearLastActive() error {
	return r.editState(func(state map[string]any) { state["last_active"] = nil })
}
