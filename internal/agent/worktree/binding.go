package worktree

import (
	"cmp"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Session is an agent's session, or a person's at the command line.
type Session struct {
	ID string `json:"id"`
	// Parents are the sessions that it descends from, nearest first.
	Parents []string `json:"parents,omitempty"`
	// Dir is the folder that its relative paths lead to.
	Dir string `json:"dir"`
	// StartDir is the folder that it started in, and SandboxRoot the one that its sandbox can write.
	// Both are Dir if empty, as on a host that can't move a session.
	StartDir    string `json:"startDir,omitempty"`
	SandboxRoot string `json:"sandboxRoot,omitempty"`
	// Sandbox is the host's mode for it: read-only, workspace-write or danger-full-access. Empty if unknown.
	Sandbox string `json:"sandbox,omitempty"`
	// Approval is the host's policy for it: ask or never.
	Approval string `json:"approval,omitempty"`
	// Shell runs commands as the session's own. Without it, those of a session with no sandbox run here.
	Shell Shell `json:"-"`
}

// Fenced tells whether the host's sandbox confines the session's writes to its Writable folder.
func (s Session) Fenced() bool { return s.Sandbox == "workspace-write" || s.Sandbox == "read-only" }

// Writable is the resolved folder that the session's sandbox can write.
func (s Session) Writable() string {
	return ospath.Resolve(cmp.Or(s.SandboxRoot, s.StartDir, s.Dir), ".")
}

// Binding ties a session to a worktree.
type Binding struct {
	Worktree string `json:"worktree"`
	Branch   string `json:"branch"`
	Base     string `json:"base,omitempty"`
	// Source is self or inherited.
	Source        string `json:"source"`
	Schema        int    `json:"schema"`
	EnteredAt     string `json:"entered_at,omitempty"`
	Mode          Mode   `json:"mode,omitempty"`
	AdoptedFrom   string `json:"adopted_from,omitempty"`
	InheritedFrom string `json:"inherited_from,omitempty"`
	// ResolvedAt is when the session ended.
	ResolvedAt string `json:"resolved_at,omitempty"`
}

// Mode says where a session stands relative to its worktree.
type Mode string

// The modes. Only a rooted session can have the host's sandbox around its worktree.
const (
	Unbound    Mode = "unbound"
	Rooted     Mode = "rooted"
	Adopted    Mode = "adopted"
	RepoRooted Mode = "repo-rooted"
)

// ModeOf returns the mode of a session with a binding, which may be nil.
func (r *Repo) ModeOf(session Session, binding *Binding) Mode {
	if binding == nil {
		return Unbound
	}
	dir := session.Writable()
	switch {
	case ospath.Native.Within(binding.Worktree, dir):
		return Rooted
	case ospath.Native.Within(r.Main.Root, dir) && ospath.Native.Within(dir, binding.Worktree):
		return Adopted
	}
	return RepoRooted
}

// Binding returns the session's binding, or nil: its own, else its nearest parent's, else one to the
// managed worktree that it started in. It writes nothing. An error leaves the binding unknown.
func (r *Repo) Binding(session Session) (*Binding, error) {
	if own, err := r.readBinding(session.ID); own != nil || err != nil {
		return own, err
	}
	return r.impliedBinding(session)
}

func (r *Repo) impliedBinding(session Session) (*Binding, error) {
	for _, parent := range session.Parents {
		binding, err := r.readBinding(parent)
		if err != nil {
			return nil, err
		}
		if binding != nil {
			binding.Source, binding.InheritedFrom, binding.ResolvedAt = "inherited", parent, ""
			return binding, nil
		}
	}
	for _, dir := range []string{ospath.Resolve(cmp.Or(session.StartDir, session.Dir), "."), session.Writable()} {
		if tree := r.WorktreeAt(dir); tree != nil && tree.Managed {
			return r.newBinding(session, tree), nil
		}
	}
	return nil, nil
}

func (r *Repo) newBinding(session Session, tree *Checkout) *Binding {
	binding := &Binding{
		Worktree: tree.Root, Branch: tree.OwnBranch(), Base: r.baseOf(tree),
		Source: "self", Schema: schema, EnteredAt: stamp(time.Now()),
	}
	if binding.Mode = r.ModeOf(session, binding); binding.Mode == Adopted {
		binding.AdoptedFrom = stored(session.Dir)
	}
	return binding
}

// baseOf names the branch that a worktree's work is meant for.
func (r *Repo) baseOf(tree *Checkout) string {
	return cmp.Or(tree.origin.Base, r.Config.BaseRef, r.Main.Branch, mainHead)
}

// mainHead names the main checkout's commit from any worktree.
const mainHead = "main-worktree/HEAD"

// Attach is Binding for a live session: it puts an implied binding on record, so that it outlasts the
// parent and shows in the status, and takes back the mark of a session that had ended.
func (r *Repo) Attach(session Session) (*Binding, error) {
	binding, err := r.Binding(session)
	if binding == nil || session.ID == "" || binding.ResolvedAt == "" && ospath.Exists(r.bindingPath(session.ID)) {
		return binding, err
	}
	err = r.changeState(func() (err error) {
		if binding, err = r.Binding(session); binding == nil {
			return err
		}
		binding.ResolvedAt = ""
		return r.writeBinding(session.ID, *binding)
	})
	return binding, err
}

// Detach marks a session as ended, from when on its binding ages.
func (r *Repo) Detach(id string) error {
	if !ospath.Exists(r.bindingPath(id)) {
		return nil
	}
	return r.changeState(func() error {
		binding, err := r.readBinding(id)
		if binding == nil {
			return err
		}
		if tree := r.worktreeOf(binding.Worktree); tree != nil && len(r.liveSessions()[ospath.Native.Key(tree.Root)]) <= 1 {
			r.usePersonsStore(tree)
		}
		binding.ResolvedAt = stamp(time.Now())
		return r.writeBinding(id, *binding)
	})
}

// bindingPath escapes the id, so that no id leads out of the folder.
func (r *Repo) bindingPath(id string) string {
	return filepath.Join(r.StateDir(), "bindings", url.QueryEscape(id)+".json")
}

func (r *Repo) readBinding(id string) (*Binding, error) {
	path := r.bindingPath(id)
	if id == "" || !ospath.Exists(path) {
		return nil, nil
	}
	var binding Binding
	err := readState(path, &binding)
	if err == nil && !filepath.IsAbs(binding.Worktree) {
		if !ospath.Exists(path) {
			return nil, nil
		}
		err = say.Errorf("%s %w: it names no worktree", path, errDamaged)
	}
	if errors.Is(err, errDamaged) {
		err = say.Errorf("%w; worktree_prune or `cordon wt prune` drops it", err)
	}
	if err != nil {
		return nil, err
	}
	binding.Worktree = ospath.ResolveParent(binding.Worktree, binding.Worktree)
	return &binding, nil
}

func (r *Repo) writeBinding(id string, binding Binding) error {
	binding.Worktree, binding.Schema = stored(binding.Worktree), schema
	return writeState(r.bindingPath(id), binding)
}

func (r *Repo) dropBinding(id string) error {
	if err := os.Remove(r.bindingPath(id)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// liveSessions maps the key of each worktree's root to the sessions that are bound to it and have not ended.
func (r *Repo) liveSessions() map[string][]string {
	live := map[string][]string{}
	for _, id := range r.boundSessions() {
		if binding, _ := r.readBinding(id); binding != nil && binding.ResolvedAt == "" {
			key := ospath.Native.Key(binding.Worktree)
			live[key] = append(live[key], id)
		}
	}
	return live
}

// boundSessions lists the ids that have a binding on record.
func (r *Repo) boundSessions() []string {
	var ids []string
	files, _ := os.ReadDir(filepath.Join(r.StateDir(), "bindings"))
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), ".json"); ok {
			if id, err := url.QueryUnescape(name); err == nil {
				ids = append(ids, id)
			}
		}
	}
	return ids
}
