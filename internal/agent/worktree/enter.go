package worktree

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Entered is worktree_enter's result.
type Entered struct {
	Bound    bool   `json:"bound"`
	Worktree string `json:"worktree"`
	Branch   string `json:"branch"`
	Mode     Mode   `json:"mode"`
	Adopted  bool   `json:"adopted"`
	// Switched stays false: no host lets a plugin move a session.
	Switched    bool   `json:"switched"`
	SessionRoot string `json:"session_root"`
	Isolation   string `json:"isolation"`
	Reason      string `json:"reason"`
	Diagnosis   string `json:"diagnosis"`
	Guidance    string `json:"guidance"`
}

// held returns the binding that an agent's session can't give up, or nil: it started in that worktree, or
// its parent is bound to it. A person at the command line only happens to stand in a folder.
func (r *Repo) held(session Session) (*Binding, error) {
	if session.Sandbox == "" {
		return nil, nil
	}
	return r.impliedBinding(session)
}

// Enter binds a session to a worktree.
func (r *Repo) Enter(session Session, name string) (*Entered, error) {
	if session.ID == "" {
		return nil, errors.New("there is no session to bind")
	}
	tree, err := r.Find(session, name)
	if err != nil {
		return nil, err
	}
	if !tree.present() {
		return nil, say.Errorf("the folder %s is gone: worktree_remove clears what is left of it", tree.Root)
	}
	held, err := r.held(session)
	if err != nil {
		return nil, err
	}
	if held != nil && !ospath.Native.Same(held.Worktree, tree.Root) {
		return nil, say.Errorf("this session belongs to %s and can't move: ask the user to start a session in %s", held.Worktree, tree.Root)
	}
	binding := r.newBinding(session, tree)
	err = r.changeState(func() error {
		err := r.editState(func(state map[string]any) {
			state["bindings_ever"] = true
			state["last_active"] = Details{
				"worktree": stored(tree.Root), "branch": binding.Branch, "base": binding.Base, "entered_at": binding.EnteredAt,
			}
		})
		if err != nil {
			return err
		}
		return r.writeBinding(session.ID, *binding)
	})
	if err != nil {
		return nil, err
	}
	r.note("enter", session, Details{"worktree": stored(tree.Root), "branch": binding.Branch, "mode": binding.Mode})

	grade := r.isolationOf(session, binding)
	entered := &Entered{
		Bound: true, Worktree: tree.Root, Branch: binding.Branch, Mode: binding.Mode, Adopted: binding.Mode == Adopted,
		SessionRoot: session.Dir, Isolation: grade.level, Reason: grade.reasons[0], Diagnosis: grade.note,
		Guidance: r.guidance(session, binding),
	}
	others := slices.DeleteFunc(r.sessionsOf(tree.Root), func(id string) bool { return id == session.ID })
	if len(others) > 0 {
		entered.Guidance += fmt.Sprintf(" Other sessions are bound to it too (%s): leave their changes alone.", some(others))
	}
	return entered, nil
}

// sessionsOf lists the sessions that are bound to a worktree.
func (r *Repo) sessionsOf(root string) []string {
	return r.sessionsByWorktree()[ospath.Native.Key(root)]
}

// sessionsByWorktree maps the key of each worktree's root to the sessions that are bound to it.
func (r *Repo) sessionsByWorktree() map[string][]string {
	sessions := map[string][]string{}
	for _, id := range r.boundSessions() {
		if binding, _ := r.readBinding(id); binding != nil {
			key := ospath.Native.Key(binding.Worktree)
			sessions[key] = append(sessions[key], id)
		}
	}
	return sessions
}

// Exited is worktree_exit's result.
type Exited struct {
	Exited   bool     `json:"exited"`
	Worktree string   `json:"worktree,omitempty"`
	Message  string   `json:"message"`
	Result   *Removal `json:"result,omitempty"`
}

// Exit unbinds a session. With the action remove, it does so only if the worktree and its branch can go.
func (r *Repo) Exit(ctx context.Context, session Session, action string, force bool) (*Exited, error) {
	if action != "" && action != "keep" && action != "remove" {
		return nil, say.Errorf("action must be keep or remove, not %q", action)
	}
	binding, err := r.Binding(session)
	if err != nil {
		return nil, err
	}
	if binding == nil {
		return &Exited{Message: "This session is not bound to a worktree."}, nil
	}
	exited := &Exited{Worktree: binding.Worktree, Message: "Unbound. The worktree and its branch stay."}
	if action == "remove" && r.hasWorktree(binding.Worktree) {
		exited.Result, err = r.Remove(ctx, session, RemoveRequest{Path: binding.Worktree, Confirm: true, DeleteBranch: true, Force: force})
		if err != nil {
			return nil, err
		}
		if exited.Message = exited.Result.Message; !exited.Result.Removed {
			exited.Message += " The session is still bound."
			return exited, nil
		}
	} else if !r.hasWorktree(binding.Worktree) {
		exited.Message = "Unbound. The worktree was already gone."
	} else if held, err := r.held(session); err != nil {
		return nil, err
	} else if held != nil && ospath.Native.Same(held.Worktree, binding.Worktree) {
		exited.Message = "This session started in the worktree, or its parent is bound to it, so it stays bound. " +
			"To work elsewhere, ask the user to start a session there."
		return exited, nil
	}
	if err := r.changeState(func() error { return r.dropBinding(session.ID) }); err != nil {
		return nil, err
	}
	exited.Exited = true
	r.note("exit", session, Details{"worktree": stored(binding.Worktree), "removed": exited.Result != nil})
	return exited, nil
}
