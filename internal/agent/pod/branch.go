package pod

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/git"
)

// BranchRequest asks for a task's commits as a new branch of the repository that it came from.
type BranchRequest struct {
	Task   string `json:"task"`
	Branch string `json:"branch"` // by default pod/<task id>
}

// PlanBranch shows the commits and files that the branch would bring. The repository is not touched.
func (s *Store) PlanBranch(ctx context.Context, request BranchRequest) (Detail, error) {
	task, _, err := s.exportable(request.Task)
	if err != nil {
		return Detail{}, err
	}
	if task.Repository == nil {
		return Detail{}, fault.New(fault.NoRepository, "task %s did not start from a repository", task.ID)
	}
	detail := Detail{Export: s.newExport(&task, task.Repository.Dir)}
	detail.Branch = cmp.Or(strings.TrimSpace(request.Branch), defaultBranch(&task))
	if err := checkNewBranch(ctx, &detail.Export); err != nil {
		return Detail{}, err
	}
	if detail.Commits, detail.Bytes, err = review(ctx, &task, detail.Backups); err == nil {
		detail.Files = len(detail.Commits.Entries)
		err = s.propose(detail.Export, detail.Commits)
	}
	if err != nil {
		return Detail{}, errors.Join(err, os.RemoveAll(detail.Backups))
	}
	return detail, nil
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
	if head, err := podHead(task.Dir); err != nil || head != detail.Commits.Tip {
		stale := fault.New(fault.PlanStale, "the pod's commits changed since the plan was made: make a new plan")
		return errors.Join(stale, s.closeBranch(detail, transfer.RolledBack, stale))
	}
	main := git.Git{Dir: detail.Target}
	err := checkNewBranch(ctx, &detail.Export)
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
	_, err := main.Run(ctx, "bundle", "create", "--quiet", filepath.Join(detail.Backups, savedCommits), "--ignore-missing", detail.ref(), "^"+detail.Commits.Base)
	return err
}

func (s *Store) deleteBranch(ctx context.Context, detail *Detail) error {
	tip, err := detail.tip(ctx)
	if err != nil {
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
			err = fault.New(fault.CannotUndo, "%w", failure)
		}
	}
	return errors.Join(err, s.settleBranch(context.WithoutCancel(ctx), detail))
}
