package pod

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/git"
)

// BranchRequest asks for a task's whole change as a new branch of the repository that it came from.
type BranchRequest struct {
	Task   string `json:"task"`
	Branch string `json:"branch"` // by default pod/<task id>
}

// PlanBranch shows the commits and files that the branch would bring. Neither the repository nor the pod is touched.
func (s *Store) PlanBranch(ctx context.Context, request BranchRequest) (Detail, error) {
	task, change, err := s.wholeChange(ctx, request.Task)
	if err != nil {
		return Detail{}, err
	}
	detail := Detail{Export: s.newExport(&task, task.Repository.Dir)}
	if detail.Branch = strings.TrimSpace(request.Branch); detail.Branch != "" {
		err = checkNewBranch(ctx, &detail.Export)
	} else {
		err = nameBranch(ctx, &task, &detail.Export)
	}
	if err != nil {
		return Detail{}, err
	}
	if detail.Commits, detail.Bytes, err = s.review(ctx, &task, change, detail.Backups); err == nil {
		detail.MergeCommand = cmdline.ForUser("git", "-C", detail.Target, "merge", detail.Branch)
		out := &delivery{Files: change.signatures(), Fingerprint: change.fingerprint()}
		for _, omitted := range detail.Commits.LeftOut {
			delete(out.Files, omitted.Path)
		}
		err = s.offer(&task, &detail, out)
	}
	if err != nil {
		return Detail{}, errors.Join(err, os.RemoveAll(detail.Backups))
	}
	return detail, nil
}

// nameBranch finds the first free one of pod/<task id>, pod/<task id>-2 and so on.
func nameBranch(ctx context.Context, task *Task, export *Export) error {
	export.Branch = defaultBranch(task)
	for round := 2; ; round++ {
		if err := checkNewBranch(ctx, export); fault.Of(err) != fault.BranchTaken {
			return err
		}
		export.Branch = fmt.Sprint(defaultBranch(task), "-", round)
	}
}

func (e *Export) ref() string { return "refs/heads/" + e.Branch }

func (e *Export) tip(ctx context.Context) (string, error) {
	return git.Git{Dir: e.Target}.Commit(ctx, e.ref())
}

func checkNewBranch(ctx context.Context, export *Export) error {
	// --branch refuses more than the plain form does, but expands @{-1}.
	name, err := git.Git{Dir: export.Target}.Run(ctx, "check-ref-format", "--branch", export.Branch)
	if git.Code(err) < 0 {
		return err
	}
	if err != nil || name != export.Branch {
		return fault.New(fault.BadRequest, "%q is not a valid name for a branch", export.Branch)
	}
	tip, err := export.tip(ctx)
	if tip != "" {
		return fault.New(fault.BranchTaken, "%s has a branch %s already: choose another name", export.Target, export.Branch)
	}
	return err
}

// createBranch adds the reviewed objects and one ref. No checkout, index or other ref changes.
func (s *Store) createBranch(ctx context.Context, task *Task, detail *Detail) error {
	if err := (journal{s, &detail.Export}).Advance(transfer.Placing); err != nil {
		return err
	}
	err := s.checkUnchanged(ctx, detail)
	if head, _ := podHead(task.Dir); head != detail.Commits.podCommit() {
		err = fault.New(fault.PlanStale, "the pod's commits changed since the plan was made: make a new plan")
	}
	main := git.Git{Dir: detail.Target}
	if err == nil {
		err = checkNewBranch(ctx, &detail.Export)
	}
	if err == nil {
		err = indexPack(ctx, main, filepath.Join(detail.Backups, packFile))
	}
	if err == nil {
		// The empty old value makes git refuse a branch that exists.
		_, err = main.Run(context.WithoutCancel(ctx), "update-ref", "-m", "cordon: export "+detail.ID, detail.ref(), detail.Commits.Tip, "")
	}
	if err != nil {
		return errors.Join(err, s.closeBranch(detail, transfer.RolledBack, err))
	}
	return s.closeBranch(detail, transfer.Done, nil)
}

// settleBranch reads off the repository how far an interrupted export or undo came.
func (s *Store) settleBranch(ctx context.Context, detail *Detail) error {
	tip, err := detail.tip(ctx)
	switch {
	case err != nil:
		return err
	case tip != "":
		return s.closeBranch(detail, transfer.Done, nil)
	case detail.State == transfer.Undoing:
		return s.closeBranch(detail, transfer.Undone, nil)
	}
	return s.closeBranch(detail, transfer.RolledBack, errors.New("the export was interrupted"))
}

func (s *Store) closeBranch(detail *Detail, state transfer.State, cause error) error {
	err := journal{s, &detail.Export}.Finish(state, nil, cause)
	if state == transfer.Undone {
		return err
	}
	return errors.Join(err, os.RemoveAll(detail.Backups))
}

// savedCommits, beside the backups, is a git bundle of a branch that was undone.
const savedCommits = "undone.bundle"

// saveCommits keeps what deleting the branch would leave to git's garbage collection: the pod may be gone, or have moved on.
func saveCommits(ctx context.Context, detail *Detail) error {
	if err := os.MkdirAll(detail.Backups, 0o700); err != nil {
		return err
	}
	main := git.Git{Dir: detail.Target}
	// A base that was rewritten and pruned since is not there to be left out.
	file := filepath.Join(detail.Backups, savedCommits)
	_, err := main.Run(ctx, "bundle", "create", "--quiet", file, "--ignore-missing", detail.ref(), "^"+detail.Commits.Base)
	return err
}

// refuseIfMerged refuses to undo a branch whose work would stay in the repository without it.
func refuseIfMerged(ctx context.Context, detail *Detail) error {
	main, commits := git.Git{Dir: detail.Target}, detail.Commits
	if known, err := main.Commit(ctx, commits.Tip); known == "" {
		return err
	}
	refs, err := main.Run(ctx, "for-each-ref", "--format=%(refname)", "--contains", commits.Tip, "refs/heads", "refs/remotes", "refs/tags")
	if err != nil {
		return err
	}
	holders := slices.DeleteFunc(strings.Fields(refs), func(ref string) bool { return ref == detail.ref() })
	head, _ := main.Run(ctx, "rev-parse", "--symbolic-full-name", "HEAD")
	if len(holders) == 0 && head != detail.ref() && inHead(ctx, main, commits) {
		holders = []string{head}
	}
	if len(holders) == 0 {
		return nil
	}
	return fault.New(fault.CannotUndo, "the work of branch %s is in %s too, where an undo cannot take it back: revert it with git",
		detail.Branch, strings.TrimPrefix(holders[0], "refs/heads/"))
}

// inHead tells whether the checkout's last commit has the branch's work: merged, rebased, picked or squashed.
func inHead(ctx context.Context, main git.Git, commits *Commits) bool {
	if merged, _ := main.Holds(ctx, "merge-base", "--is-ancestor", commits.Tip, "HEAD"); merged || len(commits.Entries) == 0 {
		return merged
	}
	if picks, _ := main.Run(ctx, "cherry", "HEAD", commits.Tip, commits.Base); picks != "" && !strings.Contains(picks, "+") {
		return true
	}
	differing, err := main.List(ctx, "diff-tree", "-r", "-z", "--name-only", "--no-renames", commits.Tip, "HEAD")
	slices.Sort(differing)
	return err == nil && !slices.ContainsFunc(commits.Entries, func(entry transfer.Entry) bool {
		_, found := slices.BinarySearch(differing, entry.Path)
		return found
	})
}

func (s *Store) deleteBranch(ctx context.Context, detail *Detail) error {
	tip, err := detail.tip(ctx)
	if err != nil {
		return err
	}
	if err := refuseIfMerged(ctx, detail); err != nil {
		return err
	}
	if tip != "" && tip != detail.Commits.Tip {
		return fault.New(fault.CannotUndo, "branch %s has moved since the export, so it stays", detail.Branch)
	}
	if tip != "" {
		if err := saveCommits(ctx, detail); err != nil {
			return err
		}
	}
	if err := (journal{s, &detail.Export}).Advance(transfer.Undoing); err != nil {
		return err
	}
	if tip != "" {
		// Unlike update-ref, this refuses a branch that is checked out.
		if _, failure := (git.Git{Dir: detail.Target}).Run(ctx, "branch", "--delete", "--force", "--", detail.Branch); failure != nil {
			err = fault.New(fault.CannotUndo, "git keeps the branch: %w", failure)
		}
	}
	return errors.Join(err, s.settleBranch(context.WithoutCancel(ctx), detail))
}
