package worktree

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// MergeRequest is worktree_merge's arguments.
type MergeRequest struct {
	// Path names the worktree. It is the session's own if empty.
	Path    string `json:"path"`
	Squash  bool   `json:"squash"`
	Message string `json:"message"`
	// Keep leaves the worktree and its branch in place.
	Keep bool `json:"keep"`
	// Tip, where set, is the commit that was reviewed. No other is merged.
	Tip string `json:"-"`
}

// Merged is worktree_merge's result.
type Merged struct {
	Merged    bool     `json:"merged"`
	Branch    string   `json:"branch"`
	Base      string   `json:"base"`
	Commit    string   `json:"commit,omitempty"`
	Conflicts []string `json:"conflicts,omitempty"`
	Removal   *Removal `json:"removal,omitempty"`
	// Warnings say what is left to do after a merge. Message holds them too.
	Warnings []string `json:"warnings,omitempty"`
	Message  string   `json:"message"`
}

// ErrNeedsGrant is Merge's error for an agent that would change a checkout which is not its own.
var ErrNeedsGrant = errors.New("a merge changes a checkout that is not this session's, which takes a grant")

// landing is one merge under way.
type landing struct {
	*Merged
	standing
	repo    *Repo
	session Session
	request MergeRequest
	tree    *Checkout
	// into is the checkout that is on the base branch, or nil.
	into  *Checkout
	notes []string
}

// Merge lands a worktree's commits on its base branch, then removes it. The result is worked out before anything
// is touched, so a conflict, which is a result and no error, leaves everything as it was.
func (r *Repo) Merge(ctx context.Context, session Session, request MergeRequest) (*Merged, error) {
	end, err := r.begin(ctx, session)
	if err != nil {
		return nil, err
	}
	defer end()
	l := &landing{Merged: &Merged{}, repo: r, session: session, request: request}
	for _, step := range []func(context.Context) error{l.choose, l.checkWorktree, l.makeCommit} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	if len(l.Conflicts) > 0 {
		l.Message = say.Sprintf("Not merged, and nothing was changed: %s conflicts with %s in %s. "+
			"Take %[2]s into the worktree (worktree_sync, or git merge there), resolve them, and merge again.", l.Branch, l.Base, some(l.Conflicts))
		return l.Merged, nil
	}
	// From here on, stopping halfway would serve nobody.
	ctx = context.WithoutCancel(ctx)
	if l.Commit == l.base {
		l.say("%s already has all of %s.", l.Base, l.Branch)
	} else if err := l.moveBase(ctx); err != nil {
		return nil, say.Errorf("%s was not merged: %w", l.Branch, err)
	}
	l.Merged.Merged = true
	r.note("merge", session, Details{"worktree": stored(l.tree.Root), "branch": l.Branch, "base": l.Base, "from": l.base, "commit": l.Commit})
	if !request.Keep {
		l.Removal, err = r.remove(ctx, session, RemoveRequest{Path: l.tree.Root, Confirm: true, DeleteBranch: true})
		switch {
		case err != nil:
			l.Warnings = append(l.Warnings, say.Sprintf("The worktree stays: %v", err))
		case !l.Removal.Removed:
			l.Warnings = append(l.Warnings, say.Sprintf("The worktree stays. %s", strings.TrimPrefix(l.Removal.Message, "Not removed. ")))
		default:
			l.say("%s", l.Removal.Message)
		}
	}
	l.Message = strings.Join(append(l.notes, l.Warnings...), " ")
	return l.Merged, nil
}

func (l *landing) say(format string, args ...any) {
	l.notes = append(l.notes, say.Sprintf(format, args...))
}

// choose finds the worktree, its base branch and that one's checkout, and checks that the session may change it.
func (l *landing) choose(ctx context.Context) error {
	r := l.repo
	if r.Config.Problem != nil {
		return say.Errorf("the user has to fix the configuration first: %w", r.Config.Problem)
	}
	binding, err := r.Binding(l.session)
	if err != nil {
		return err
	}
	name := l.request.Path
	if name == "" && binding != nil {
		name = binding.Worktree
	}
	if l.tree, err = r.Find(l.session, name); err != nil {
		return err
	}
	if l.git, err = r.git(ctx, l.session, *l.tree); err != nil {
		return err
	}
	if l.Base, l.base = localBranch(ctx, l.git, r.baseOf(l.tree)); l.base == "" {
		return say.Errorf("its base, %s, is no local branch: create that branch, or set base_ref", r.baseOf(l.tree))
	}
	for _, checkout := range append([]Checkout{r.Main}, r.Worktrees...) {
		if checkout.Root != "" && checkout.isOn(l.Base) {
			l.into = &checkout
			break
		}
	}
	foreign := binding != nil || l.into != nil && l.into.Root != r.Main.Root
	if l.session.Sandbox != "" && foreign && r.Grant(time.Now()) == nil {
		return ErrNeedsGrant
	}
	return nil
}

// localBranch returns the local branch of a name, or the one that a remote's branch of that name stands for.
func localBranch(ctx context.Context, g git.Git, name string) (branch, commit string) {
	if commit, _ = g.Commit(ctx, "refs/heads/"+name); commit != "" {
		return name, commit
	}
	if remote, _ := g.Commit(ctx, "refs/remotes/"+name); remote != "" {
		_, branch, _ = strings.Cut(name, "/")
		commit, _ = g.Commit(ctx, "refs/heads/"+branch)
	}
	return branch, commit
}

// isOn also holds during a rebase of the branch, which detaches HEAD.
func (c Checkout) isOn(branch string) bool {
	return headBranch(c.GitDir) == branch || slices.ContainsFunc([]string{"rebase-merge", "rebase-apply"}, func(state string) bool {
		return firstLine(filepath.Join(c.GitDir, state, "head-name")) == "refs/heads/"+branch
	})
}

func (l *landing) checkWorktree(ctx context.Context) (err error) {
	if _, err := l.repo.settle(ctx, l.session, l.tree); err != nil {
		return err
	}
	switch l.Branch = l.tree.Branch; {
	case l.tree.unfinished() != "":
		return say.Errorf("a %s is under way in %s: finish or abort that first", l.tree.unfinished(), l.tree.Root)
	case l.Branch == "":
		return say.Errorf("the HEAD of %s is detached: put it on a branch first", l.tree.Root)
	case l.Branch == l.Base:
		return say.Errorf("%s is on its base, %s: there is no branch to merge", l.tree.Root, l.Base)
	}
	unsaved, err := uncommitted(ctx, l.git, *l.tree)
	if len(unsaved) > 0 {
		return say.Errorf("%s has uncommitted changes (%s): commit or undo them first", l.Branch, some(unsaved))
	}
	if err != nil {
		return err
	}
	if l.tip, err = l.git.Commit(ctx, "HEAD"); l.tip == "" {
		return errors.Join(say.Errorf("%s has no commit", l.Branch), err)
	}
	if l.request.Tip != "" && l.request.Tip != l.tip {
		return say.Errorf("%s has changed since it was reviewed: look at it again", l.Branch)
	}
	return nil
}

// makeCommit sets the commit that the base is to have, or else the conflicts.
func (l *landing) makeCommit(ctx context.Context) error {
	fork, err := l.git.Run(ctx, "merge-base", l.base, l.tip)
	if err != nil {
		return say.Errorf("%s shares no history with %s (%w)", l.Branch, l.Base, err)
	}
	if held, err := contains(ctx, l.git, l.base, l.tip); err != nil {
		return err
	} else if held && l.stillHeld(ctx, fork) {
		l.Commit = l.base
		return nil
	}
	if fork == l.base && !l.request.Squash && l.request.Message == "" {
		l.Commit = l.tip
		return nil
	}
	result := l.tip + "^{tree}"
	if fork != l.base {
		if result, l.Conflicts, err = mergeTrees(ctx, l.git, l.base, l.tip); err != nil || len(l.Conflicts) > 0 {
			return err
		}
	}
	args := []string{"commit-tree", "-p", l.base, "-p", l.tip}
	message := fmt.Sprintf("Merge branch '%s' into %s", l.Branch, l.Base)
	if l.request.Squash {
		args = args[:3]
		if message, err = l.squashMessage(ctx); err != nil {
			return err
		}
	}
	// Unlike git commit, commit-tree doesn't read this setting.
	if sign, _ := l.git.Run(ctx, "config", "--type=bool", "commit.gpgSign"); sign == "true" {
		args = append(args, "-S")
	}
	message = cmp.Or(strings.TrimSpace(l.request.Message), message)
	l.Commit, err = l.git.With(message+"\n").Run(ctx, append(args, result)...)
	return err
}

// stillHeld tells a branch whose changes are in the base now from one whose changes it once had and has reverted.
func (l *landing) stillHeld(ctx context.Context, fork string) bool {
	if fork == l.tip {
		return true
	}
	result, conflicts, err := mergeTrees(ctx, l.git, l.base, l.tip)
	if err != nil || len(conflicts) > 0 {
		return false
	}
	differing, err := changedBetween(ctx, l.git, l.base, result)
	return err == nil && len(differing) == 0
}

// squashMessage is the only commit's message, or else the task's name above those of all the commits.
func (l *landing) squashMessage(ctx context.Context) (string, error) {
	messages, err := l.git.List(ctx, "log", "-z", "--reverse", "--no-merges", "--no-show-signature", "--format=%B", l.base+".."+l.tip, "--")
	if len(messages) == 1 {
		return strings.TrimSpace(messages[0]), err
	}
	message := l.repo.taskOf(l.tree)
	for _, each := range messages {
		message += "\n\n* " + strings.TrimSpace(each)
	}
	return message, err
}

// mergeTrees merges two commits in the object store alone.
func mergeTrees(ctx context.Context, g git.Git, ours, theirs string) (tree string, conflicts []string, err error) {
	out, err := g.Run(ctx, "merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ours, theirs)
	fields := strings.FieldsFunc(out, func(r rune) bool { return r == 0 })
	switch {
	case git.Code(err) == 129:
		return "", nil, errors.New("a merge with a base that has moved on takes git 2.38 or later")
	case len(fields) == 0 || !IsObjectID(fields[0]):
		return "", nil, cmp.Or(err, errors.New("git merge-tree gave no tree"))
	case err != nil && len(fields) == 1:
		return "", []string{"a folder that both sides renamed"}, nil
	}
	return fields[0], fields[1:], nil
}

// moveBase advances the base branch, and with it the files of the checkout that is on it.
func (l *landing) moveBase(ctx context.Context) error {
	reason := "merge " + l.Branch
	if l.into == nil || !l.into.present() {
		if _, err := l.git.Run(ctx, "update-ref", "-m", reason, "refs/heads/"+l.Base, l.Commit, l.base); err != nil {
			return err
		}
		l.say("Merged %s into %s (%.12s).", l.Branch, l.Base, l.Commit)
		return nil
	}
	if _, err := l.repo.settle(ctx, l.session, l.into); err != nil {
		return err
	}
	if command := l.into.unfinished(); command != "" {
		return say.Errorf("a %s is under way in %s: finish or abort that first", command, l.into.Root)
	}
	g, err := l.repo.git(ctx, l.session, *l.into)
	if err != nil {
		return err
	}
	if err := l.checkTarget(ctx, g); err != nil {
		return err
	}
	g.Env = append(g.Env, "GIT_REFLOG_ACTION="+reason)
	_, err = g.Run(ctx, "merge", "--quiet", "--ff-only", "--no-squash", "--no-stat", "--no-autostash", "--no-overwrite-ignore",
		"--no-verify-signatures", l.Commit)
	if err != nil {
		return err
	}
	l.say("Merged %s into %s (%.12s).", l.Branch, l.Base, l.Commit)
	l.Warnings = l.repo.followSubmodules(ctx, l.session, g, *l.tree, l.base, l.Commit)
	return nil
}

// checkTarget refuses to touch a file with uncommitted changes, or one that no commit holds. Other changes stay as they are.
func (l *landing) checkTarget(ctx context.Context, g git.Git) error {
	incoming, err := changedBetween(ctx, g, l.base, l.Commit)
	if err != nil {
		return err
	}
	modified, _, err := changed(ctx, g)
	if err != nil {
		return err
	}
	modified = slices.DeleteFunc(modified, func(name string) bool {
		_, found := slices.BinarySearch(incoming, name)
		// A submodule's checkout is moved only where it was at the recorded commit.
		return !found || ospath.Exists(filepath.Join(l.into.Root, name, ".git"))
	})
	if len(modified) > 0 {
		return say.Errorf("%s has uncommitted changes in files that it changes (%s): commit or stash them first", l.into.Root, some(modified))
	}
	return checkNothingInTheWay(ctx, g, l.into.Root, l.base, l.Commit)
}

// Discard removes a worktree and its branch, merged or not, for a person. Its work is saved first.
func (r *Repo) Discard(ctx context.Context, session Session, name string) (*Removal, error) {
	return r.Remove(ctx, session, RemoveRequest{Path: name, Confirm: true, DeleteBranch: true, Force: true})
}
