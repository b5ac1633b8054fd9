package worktree

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// RemoveRequest is worktree_remove's arguments.
type RemoveRequest struct {
	Path         string `json:"path"`
	Confirm      bool   `json:"confirm_remove"`
	DeleteBranch bool   `json:"delete_branch"`
	// Force saves what would be refused, and goes on. Only a person sets it.
	Force bool `json:"-"`
}

// Removal is worktree_remove's result.
type Removal struct {
	Removed     bool   `json:"removed"`
	NeedConfirm bool   `json:"needConfirm"`
	Path        string `json:"path"`
	Branch      string `json:"branch"`
	BranchKept  bool   `json:"branchKept"`
	Message     string `json:"message"`
	// SavedFiles is the folder that holds the files which no commit did.
	SavedFiles string `json:"saved_files,omitempty"`
	// SavedBranches hold the commits which no branch did.
	SavedBranches []string `json:"saved_branches,omitempty"`
}

// asideSuffix marks a worktree's folder while it is being removed.
const asideSuffix = ".removing"

// removal is one removal under way.
type removal struct {
	*Removal
	repo    *Repo
	session Session
	tree    Checkout
	git     git.Git
	// going is the branch to delete, at tip; empty if it stays.
	going, tip string
	unmerged   bool
	notes      []string
}

// Remove deletes a managed worktree, and loses nothing by it. A refusal is a result, not an error.
func (r *Repo) Remove(ctx context.Context, session Session, request RemoveRequest) (*Removal, error) {
	end, err := r.begin(ctx, session)
	if err != nil {
		return nil, err
	}
	defer end()
	return r.remove(ctx, session, request)
}

func (r *Repo) remove(ctx context.Context, session Session, request RemoveRequest) (*Removal, error) {
	tree, err := r.Find(session, request.Path)
	if err != nil {
		return nil, err
	}
	if !tree.Managed {
		return nil, say.Errorf("%s is not a managed worktree: its owner can remove it with git worktree remove", tree.Root)
	}
	// A removal that was killed starts again from the beginning.
	if gone(tree.Root) && ospath.Exists(tree.Root+asideSuffix) {
		if err := os.Rename(tree.Root+asideSuffix, tree.Root); err != nil {
			return nil, err
		}
	}
	// What can't be taken in is saved with the files.
	if _, err := r.settle(ctx, session, tree); err != nil && !request.Force {
		return nil, err
	}
	m := &removal{Removal: &Removal{Path: tree.Root, Branch: tree.OwnBranch(), BranchKept: true}, repo: r, session: session, tree: *tree}
	if m.git, err = r.git(ctx, session, *tree); err != nil {
		return nil, err
	}
	if request.DeleteBranch {
		if err := m.chooseBranch(ctx); err != nil {
			return nil, err
		}
	}
	refusals, err := m.refusals(ctx, request.Force || r.Config.Force)
	switch {
	case err != nil:
		return nil, err
	case len(refusals) > 0:
		m.NeedConfirm, m.Message = !request.Confirm, say.Sprintf("Not removed. %s", strings.Join(refusals, " "))
		return m.Removal, nil
	case !request.Confirm:
		return m.Removal, m.preview(ctx)
	}
	// From here on, stopping halfway would serve nobody.
	if err := m.carryOut(context.WithoutCancel(ctx)); err != nil {
		return nil, errors.New(strings.Join(append([]string{err.Error() + "."}, m.notes...), " "))
	}
	r.note("remove", session, Details{
		"worktree": stored(tree.Root), "branch": m.Branch, "branch_kept": m.BranchKept, "tip": m.tip, "forced": request.Force,
		"saved_files": m.SavedFiles, "saved_branches": m.SavedBranches,
	})
	return m.Removal, nil
}

// chooseBranch decides whether the worktree's branch is ours to delete.
func (m *removal) chooseBranch(ctx context.Context) (err error) {
	inUse := m.repo.Main.Branch == m.Branch || slices.ContainsFunc(m.repo.Worktrees, func(other Checkout) bool {
		return other.Root != m.tree.Root && other.Branch == m.Branch
	})
	switch {
	case m.Branch == "":
	case m.repo.Config.Protected(m.Branch), m.tree.origin.Branch == "" && !m.repo.Config.Prefixed(m.Branch):
		m.say("The branch %s is not the worktree's own, and stays.", m.Branch)
	case inUse:
		m.say("The branch %s is checked out elsewhere, and stays.", m.Branch)
	default:
		if m.tip, err = m.git.Commit(ctx, "refs/heads/"+m.Branch); m.tip == "" {
			return err
		}
		merged, err := m.repo.merged(ctx, m.git, &m.tree, m.tip)
		m.going, m.unmerged = m.Branch, !merged
		return err
	}
	return nil
}

func (m *removal) say(format string, args ...any) {
	m.notes = append(m.notes, say.Sprintf(format, args...))
}

func (m *removal) refusals(ctx context.Context, force bool) (refusals []string, err error) {
	refuse := func(format string, args ...any) { refusals = append(refusals, say.Sprintf(format, args...)) }
	// Git knows only the old place of a worktree that moved with its repository.
	moved := filepath.Join(m.repo.Parent(), filepath.Base(m.tree.Root))
	if gone(m.tree.Root) && ospath.Exists(filepath.Join(moved, ".git")) && slices.Contains(m.repo.orphans(), moved) {
		refuse("It has moved. Tell git first: %s", cmdline.ForUser("git", "worktree", "repair", moved))
	}
	if ospath.Exists(filepath.Join(m.tree.GitDir, "locked")) {
		refuse("It is locked: the user can lift that with git worktree unlock.")
	}
	for _, other := range append(slices.Clone(m.repo.Worktrees), m.repo.Main) {
		if other.Root != m.tree.Root && ospath.Native.Within(m.tree.Root, other.Root) && other.present() {
			refuse("The checkout %s lies inside it: remove that first.", other.Root)
		}
	}
	if ospath.Exists(m.tree.Root) && !m.tree.present() {
		refuse("A link or file has taken its folder's place: the user can delete that, and try again.")
	}
	if ospath.Exists(m.tree.Root + asideSuffix) {
		refuse("%s is in the way: the user can look through it and delete it.", m.tree.Root+asideSuffix)
	}
	if force {
		return refusals, nil
	}
	if command := m.tree.unfinished(); command != "" && m.tree.present() {
		refuse("A %s is under way in it: finish or abort that first.", command)
	}
	changes, err := uncommitted(ctx, m.git, m.tree)
	if len(changes) > 0 {
		refuse("It has uncommitted changes (%s): commit them with worktree_commit, or undo them.", some(changes))
	}
	if m.unmerged {
		refuse("The branch %s is not merged into %s: merge it first, or remove the worktree and keep the branch.",
			m.going, m.repo.baseOf(&m.tree))
	}
	return refusals, err
}

func (m *removal) preview(ctx context.Context) error {
	work, caches, err := m.loose(ctx)
	if err != nil {
		return err
	}
	commits, err := strays(ctx, m.git, m.tree, m.going)
	if m.going != "" {
		m.say("The branch %s would be deleted.", m.going)
	}
	if len(work) > 0 {
		m.say("These would be saved: %s.", some(work))
	}
	if len(caches) > 0 {
		m.say("These caches would be deleted: %s.", some(caches))
	}
	if len(commits) > 0 {
		m.say("Commits that no branch holds would be saved on new branches.")
	}
	if sessions := m.repo.sessionsOf(m.tree.Root); len(sessions) > 0 {
		m.say("These sessions would lose it: %s.", some(sessions))
	}
	m.NeedConfirm = true
	m.say("To go ahead, repeat with confirm_remove (--confirm-remove).")
	m.Message = "Not removed yet. " + strings.Join(m.notes, " ")
	return err
}

// carryOut saves, and only then deletes. Each step leaves a state from which a new removal can go on.
func (m *removal) carryOut(ctx context.Context) error {
	root, aside := m.tree.Root, m.tree.Root+asideSuffix
	// Moved aside, it takes no more writes by its path, so that what is found now is all there is.
	if m.tree.present() {
		// Windows can't rename a folder that a process stands in.
		if ospath.Native.Within(root, ospath.Resolve(".", ".")) {
			_ = os.Chdir(m.repo.Home())
		}
		if err := os.Rename(root, aside); err != nil {
			return say.Errorf("nothing was removed, as a program may be using the folder: %w", err)
		}
		m.tree.Root, m.git.Dir = aside, aside
	}
	if err := errors.Join(m.saveCommits(ctx), m.saveFiles(ctx)); err != nil {
		if ospath.Exists(aside) {
			err = errors.Join(err, os.Rename(aside, root))
		}
		return say.Errorf("the worktree was not removed, as its work could not be saved: %w", err)
	}
	// Without this file git no longer knows the worktree, however much of its record is left.
	if err := os.Remove(filepath.Join(m.tree.GitDir, "gitdir")); err != nil {
		return err
	}
	m.Removed = true
	// RemoveAll unlinks links and junctions, and never enters them.
	if err := errors.Join(fstree.RemoveAll(aside), fstree.RemoveAll(m.tree.GitDir), m.unbindAll(root)); err != nil {
		m.say("Not all of it could be cleared away: %v.", err)
	}
	if m.going != "" {
		m.deleteBranch(ctx)
	}
	if ospath.Native.Within(root, ospath.Resolve(m.session.Dir, ".")) {
		m.say("This session's folder was inside it: go on from another one.")
	}
	m.Message = strings.Join(append([]string{say.Sprintf("Removed %s.", root)}, m.notes...), " ")
	return nil
}

func (m *removal) deleteBranch(ctx context.Context) {
	g := git.Git{Dir: m.repo.Common, GitDir: m.repo.Common}
	// Naming the tip leaves the branch alone if it has gained a commit since the check.
	if _, err := g.Run(ctx, "update-ref", "-d", "refs/heads/"+m.going, m.tip); err != nil {
		m.say("The branch %s stays: %v.", m.going, err)
		return
	}
	_, _ = g.Run(ctx, "config", "--local", "--remove-section", "branch."+m.going) // Most branches have none.
	m.BranchKept = false
	m.say("Deleted the branch %s (was %.12s).", m.going, m.tip)
}

func (m *removal) unbindAll(root string) error {
	return m.repo.changeState(func() (err error) {
		for _, id := range m.repo.sessionsOf(root) {
			err = errors.Join(err, m.repo.dropBinding(id))
		}
		if ospath.Native.Same(m.repo.lastActive(), root) {
			err = errors.Join(err, m.repo.clearLastActive())
		}
		return err
	})
}
