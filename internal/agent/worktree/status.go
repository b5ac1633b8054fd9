package worktree

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// Status is worktree_status's result.
type Status struct {
	Mode             Mode           `json:"mode"`
	Binding          *Binding       `json:"binding"`
	Copies           []Copy         `json:"copies"`
	StaleBindings    []StaleBinding `json:"stale_bindings"`
	StaleStateHint   *string        `json:"stale_state_hint"`
	OrphanDirs       []string       `json:"orphan_dirs"`
	Isolation        string         `json:"isolation"`
	IsolationReasons []string       `json:"isolation_reasons"`
	IsolationNote    string         `json:"isolation_note"`
	NextActions      []string       `json:"next_actions"`
	Grant            *Grant         `json:"grant"`
	Allowlist        []Grant        `json:"allowlist"`
	// Saved lists the folders in which removals have kept files.
	Saved    []string `json:"saved,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// Copy is one worktree in the status.
type Copy struct {
	Name          string   `json:"name"`
	Root          string   `json:"root"`
	Branch        string   `json:"branch"`
	Merged        bool     `json:"merged_into_head"`
	Dirty         bool     `json:"dirty"`
	BoundSessions []string `json:"bound_sessions"`
	// Stale means that its folder is gone.
	Stale bool `json:"stale"`
	// Prunable means merged, clean and in no session's use.
	Prunable bool   `json:"prunable"`
	Problem  string `json:"problem,omitempty"`
}

// Status takes stock. It changes nothing.
func (r *Repo) Status(ctx context.Context, session Session) *Status {
	now := time.Now()
	binding, err := r.Binding(session)
	grade := r.isolationOf(session, binding)
	status := &Status{
		Mode: r.ModeOf(session, binding), Binding: binding, StaleBindings: r.staleBindings(now), OrphanDirs: r.orphans(),
		Isolation: grade.level, IsolationReasons: grade.reasons, IsolationNote: grade.note,
		Grant: r.Grant(now), Allowlist: r.Allowlist(now), Warnings: slices.Clone(r.Config.Warnings), NextActions: []string{},
	}
	for _, problem := range []error{
		err, r.Config.Problem, readState(filepath.Join(r.StateDir(), "state.json"), new(any)), readState(r.allowlistPath(), new(any)),
	} {
		if problem != nil {
			status.Warnings = append(status.Warnings, problem.Error())
		}
	}
	saved, _ := os.ReadDir(r.savedDir())
	for _, folder := range saved {
		status.Saved = append(status.Saved, filepath.Join(r.savedDir(), folder.Name()))
	}

	bound := r.sessionsByWorktree()
	trees := slices.DeleteFunc(slices.Clone(r.Worktrees), func(tree Checkout) bool {
		return !tree.Managed && len(bound[ospath.Native.Key(tree.Root)]) == 0
	})
	status.Copies = make([]Copy, len(trees))
	var group errgroup.Group
	group.SetLimit(4)
	for i, tree := range trees {
		group.Go(func() error {
			status.Copies[i] = r.describe(ctx, session, tree, bound[ospath.Native.Key(tree.Root)], status.StaleBindings)
			return nil
		})
	}
	_ = group.Wait()
	for _, tree := range trees {
		if warning := r.linkedPackages(tree.Root); warning != "" {
			status.Warnings = append(status.Warnings, warning)
		}
	}
	status.advise(r, session)
	return status
}

func (r *Repo) describe(ctx context.Context, session Session, tree Checkout, bound []string, stale []StaleBinding) Copy {
	described := Copy{
		Name: filepath.Base(tree.Root), Root: tree.Root, Branch: tree.Branch, BoundSessions: append([]string{}, bound...), Stale: !tree.present(),
	}
	g, err := r.git(ctx, session, tree)
	if err == nil {
		changes, changesErr := uncommitted(ctx, g, tree)
		merged, mergedErr := r.merged(ctx, g, &tree, "HEAD")
		described.Dirty, described.Merged, err = len(changes) > 0, merged, errors.Join(changesErr, mergedErr)
	}
	if err != nil {
		described.Dirty, described.Problem = true, err.Error()
	}
	inUse := slices.ContainsFunc(described.BoundSessions, func(id string) bool {
		return !slices.ContainsFunc(stale, func(binding StaleBinding) bool { return binding.Session == id })
	})
	described.Prunable = tree.Managed && described.Merged && !described.Dirty && !inUse
	return described
}

func (s *Status) advise(r *Repo, session Session) {
	add := func(format string, args ...any) { s.NextActions = append(s.NextActions, fmt.Sprintf(format, args...)) }
	if r.Config.Problem != nil {
		add("Ask the user to fix %s. Until then every protection is on, and no exception.", r.ConfigPath())
	}
	switch {
	case s.Binding == nil:
		add("To work apart from the main checkout, call worktree_create, or worktree_enter for a worktree that exists.")
	case !ospath.Exists(s.Binding.Worktree):
		add("This session's worktree is gone: call worktree_exit.")
	default:
		add("%s", r.guidance(session, s.Binding))
	}
	for _, tree := range s.Copies {
		if tree.Stale {
			add("The folder of %s is gone: worktree_remove clears git's record of it.", tree.Name)
		} else if tree.Prunable {
			add("%s holds nothing that its base lacks, and no session uses it. If its task is over, worktree_remove can take it.", tree.Name)
		}
	}
	if len(s.StaleBindings) > 0 {
		s.StaleStateHint = new("Some bindings are dead: worktree_prune drops them.")
		add("%s", *s.StaleStateHint)
	}
	if len(s.OrphanDirs) > 0 {
		add("Git has no record of the folders in orphan_dirs: the user can look through them and delete them.")
	}
}

// orphans lists folders that look like our worktrees but are none.
func (r *Repo) orphans() []string {
	found := []string{}
	inner, prefix := filepath.Split(filepath.FromSlash(r.Config.BranchPrefix))
	parent := filepath.Join(r.Parent(), inner)
	shared := ospath.Native.Within(parent, r.Home())
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		path := filepath.Join(parent, entry.Name())
		beingMade := slices.ContainsFunc(r.staged, func(tree Checkout) bool { return filepath.Dir(tree.Root) == path })
		if entry.IsDir() && !beingMade && len(r.WorktreesIn(path)) == 0 && (!shared || (Config{BranchPrefix: prefix}).Prefixed(entry.Name())) {
			found = append(found, path)
		}
	}
	return found
}
