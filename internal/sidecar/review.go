package sidecar

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/dsh-cordon/cordon/internal/agent/checkpoint"
	"github.com/dsh-cordon/cordon/internal/agent/guard"
	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

func init() { register(serveReview) }

// shownDenials is how many denials the panel lists.
const shownDenials = 100

// reviewCall is a call from the Worktrees panel. Each method reads the fields that it needs.
type reviewCall struct {
	about
	// Repository is a folder in the repository.
	Repository string `json:"repository"`
	// Worktree is the root of a worktree.
	Worktree string `json:"worktree"`
	// From, To and Tip are those of the change on screen.
	From   string          `json:"from"`
	To     string          `json:"to"`
	Tip    string          `json:"tip"`
	Squash bool            `json:"squash"`
	Path   checkpoint.Path `json:"path"`
	checkpoint.RestoreRequest
}

// review is one call's repository. Its session has no sandbox: it is a person's.
type review struct {
	reviewCall
	repo *worktree.Repo
}

func handleReview[Result any](s *Sidecar, action string, answer func(review, context.Context) (Result, error)) {
	handle(s, "review."+action, func(ctx context.Context, call reviewCall) (result Result, err error) {
		dirs, err := outsidePods(s.Home, call.Repository)
		if err != nil {
			return result, err
		}
		if len(dirs) == 0 {
			return result, fmt.Errorf("%s is %w", call.Repository, worktree.ErrNoRepository)
		}
		call.Session = worktree.Session{ID: "panel", Dir: call.Repository}
		repo, err := call.open()
		if err != nil {
			return result, err
		}
		return answer(review{call, repo}, ctx)
	})
}

func serveReview(s *Sidecar) {
	handle(s, "review.repositories", func(_ context.Context, call struct{ Dirs []string }) ([]string, error) {
		dirs, err := outsidePods(s.Home, call.Dirs...)
		homes := []string{}
		for _, dir := range dirs {
			if repo, err := worktree.Open(dir, worktree.HostSettings{}); err == nil && !slices.Contains(homes, repo.Home()) {
				homes = append(homes, repo.Home())
			}
		}
		return homes, err
	})
	handleReview(s, "worktrees", func(r review, ctx context.Context) ([]worktree.Task, error) { return r.repo.List(ctx, r.Session), nil })
	handleReview(s, "worktree", func(r review, ctx context.Context) ([]worktree.Task, error) {
		return r.repo.List(ctx, r.Session, r.Worktree), nil
	})
	handleReview(s, "change", func(r review, ctx context.Context) (*worktree.Change, error) {
		return r.repo.Diff(ctx, r.Session, r.Worktree)
	})
	handleReview(s, "diff", review.diff)
	handleReview(s, "merge", review.merge)
	handleReview(s, "discard", func(r review, ctx context.Context) (*worktree.Removal, error) {
		return r.repo.Discard(ctx, r.Session, r.Worktree)
	})
	handleReview(s, "checkpoints", review.checkpoints)
	handleReview(s, "checkpoint", review.checkpoint)
	handleReview(s, "checkpointDiff", review.checkpointDiff)
	handleReview(s, "restore", func(r review, ctx context.Context) (*checkpoint.Restored, error) {
		return r.store().Restore(ctx, r.repo, r.Session.ID, r.RestoreRequest)
	})
	handleReview(s, "denials", func(r review, _ context.Context) ([]guard.Denied, error) {
		return guard.RecentDenials(r.repo, shownDenials)
	})
}

// outsidePods keeps the absolute folders that are no pod's. Git must not run in a repository that a pod could configure.
func outsidePods(home string, dirs ...string) ([]string, error) {
	dirs = slices.DeleteFunc(dirs, func(dir string) bool { return !filepath.IsAbs(dir) })
	if !ospath.Exists(pod.StoreDir(home)) {
		return dirs, nil
	}
	store, err := pod.Open(home)
	if err != nil {
		return nil, err
	}
	defer store.Close()
	return slices.DeleteFunc(dirs, func(dir string) bool {
		task, err := store.TaskAt(dir)
		return task != nil || err != nil
	}), nil
}

func (r review) store() *checkpoint.Store { return checkpoints.Store(r.repo) }

func (r review) merge(ctx context.Context) (*worktree.Merged, error) {
	if r.Tip == "" {
		return nil, errors.New("a merge names the commit that was reviewed")
	}
	return r.repo.Merge(ctx, r.Session, worktree.MergeRequest{Path: r.Worktree, Squash: r.Squash, Tip: r.Tip})
}

func (r review) diff(ctx context.Context) (transfer.Text, error) {
	if !regexp.MustCompile(`^[0-9a-f]{40,64} [0-9a-f]{40,64}$`).MatchString(r.From + " " + r.To) {
		return transfer.Text{}, errors.New("a diff is between two object ids")
	}
	reader, writer := io.Pipe()
	defer reader.Close()
	go func() {
		writer.CloseWithError(r.repo.WritePatch(ctx, writer, &worktree.Change{From: r.From, To: r.To}, nil, string(r.Path)))
	}()
	patch, err := io.ReadAll(io.LimitReader(reader, transfer.MaxPreviewBytes+1))
	if len(patch) > transfer.MaxPreviewBytes {
		return transfer.Text{Omitted: "large"}, nil
	}
	return transfer.Text{Text: transfer.Hunks(patch)}, err
}

func (r review) checkpoints(ctx context.Context) ([]checkpoint.Summary, error) {
	store := r.store()
	_ = store.Expire(ctx) // The next checkpoint tries again.
	all, _, err := store.List()
	summaries := []checkpoint.Summary{}
	for _, saved := range all {
		summaries = append(summaries, store.Summary(saved))
	}
	return summaries, err
}

func (r review) checkpoint(context.Context) (*checkpoint.Detail, error) {
	saved, err := r.store().Get(r.ID)
	if err != nil {
		return nil, err
	}
	state, err := r.store().State(saved)
	if err != nil {
		return nil, err
	}
	return &checkpoint.Detail{Summary: r.store().Summary(saved), Contents: state.Contents()}, nil
}

// checkpointDiff shows what restoring a file would change.
func (r review) checkpointDiff(context.Context) (transfer.Text, error) {
	saved, err := r.store().Get(r.ID)
	if err != nil {
		return transfer.Text{}, err
	}
	now, then, err := r.store().Sides(saved, r.Path, transfer.MaxPreviewBytes+1)
	switch {
	case errors.Is(err, checkpoint.ErrPrivate):
		return transfer.Text{Omitted: "private"}, nil
	case max(len(now), len(then)) > transfer.MaxPreviewBytes:
		return transfer.Text{Omitted: "large"}, nil
	case bytes.IndexByte(now, 0) >= 0 || bytes.IndexByte(then, 0) >= 0:
		return transfer.Text{Omitted: "binary"}, nil
	}
	return transfer.Text{Text: transfer.Hunks(diff.Diff("now", now, "then", then))}, err
}
