package pod

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/merge"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/git"
)

const (
	// gitPatience bounds a run of git on a pod's files, where a pipe named .gitignore would block it for good.
	gitPatience = 2 * time.Minute
	// mergePatience bounds all runs of git for one plan, which may compress 2 GiB.
	mergePatience = 10 * time.Minute
)

// Repository is the checkout that a task was copied from.
type Repository struct {
	Dir    string `json:"dir"`
	Base   string `json:"base"`   // the commit
	Format string `json:"format"` // of object names: sha1 or sha256
	// Start is the tree that the task started with, if that had uncommitted changes.
	Start string `json:"start,omitempty"`
}

func findRepository(ctx context.Context, workspace string) (*Repository, error) {
	if workspace == "" {
		return nil, fault.New(fault.NoRepository, "choose a main session whose workspace is a git repository")
	}
	main := git.Git{Dir: workspace}
	out, err := main.Run(ctx, "rev-parse", "--show-object-format", "--show-toplevel")
	if err != nil {
		return nil, fault.New(fault.NoRepository, "%s is not in a git checkout: %w", workspace, err)
	}
	format, top, _ := strings.Cut(out, "\n")
	base, err := main.Commit(ctx, "HEAD")
	if err == nil && base == "" {
		err = fault.New(fault.NoRepository, "%s has no commit to start from", top)
	}
	return &Repository{Dir: resolved(top), Base: base, Format: format}, err
}

// objects returns the repository's object folder, if the checkout is still where it was.
func (r *Repository) objects(ctx context.Context) (string, error) {
	if top, _ := (git.Git{Dir: r.Dir}).Run(ctx, "rev-parse", "--show-toplevel"); resolved(top) != r.Dir {
		return "", fault.New(fault.NoRepository, "%s is no longer a git checkout", r.Dir)
	}
	return merge.ObjectsOf(ctx, r.Dir)
}

// author returns the name and address under which the user commits.
func (r *Repository) author(ctx context.Context) (name, email string) {
	name, _ = git.Git{Dir: r.Dir}.Run(ctx, "config", "user.name")
	email, _ = git.Git{Dir: r.Dir}.Run(ctx, "config", "user.email")
	return cmp.Or(name, "Cordon pod"), cmp.Or(email, "pod@cordon.invalid")
}

func runAll(ctx context.Context, g git.Git, commands ...[]string) error {
	for _, args := range commands {
		if _, err := g.Run(ctx, args...); err != nil {
			return err
		}
	}
	return nil
}

// copyRepository checks the base out in a repository of the task's own. It fetches rather than clones: a local
// clone would share its object files with the original, and bring every other branch and stash along.
func (s *Store) copyRepository(ctx context.Context, task *Task, uncommitted bool) error {
	r := task.Repository
	if err := merge.Init(ctx, task.Dir, r.Format); err != nil {
		return err
	}
	// Commands in the pod cannot see the user's git settings.
	name, email := r.author(ctx)
	own := git.Git{
		Dir: task.Dir, Config: []string{"protocol.file.allow=always", "protocol.version=2"}, Env: []string{"GIT_LFS_SKIP_SMUDGE=1"},
	}
	err := runAll(ctx, own,
		[]string{"fetch", "--quiet", "--no-tags", "--update-shallow", "--no-write-fetch-head", "--", r.Dir, r.Base},
		[]string{"checkout", "--quiet", "-b", defaultBranch(task), r.Base},
		[]string{"config", "user.name", name},
		[]string{"config", "user.email", email})
	if err != nil || !uncommitted {
		return err
	}
	if err = s.keepUncommitted(ctx, task); err == nil && r.Start != "" {
		// They are uncommitted in the pod too, so that `git diff` shows its agent what it shows the user.
		err = os.CopyFS(filepath.Join(task.Dir, ".git", "objects"), os.DirFS(s.keptOf(task.ID)))
		err = errors.Join(err, runAll(ctx, own, []string{"read-tree", "--reset", "-u", r.Start}, []string{"reset", "--quiet"}))
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(s.keptOf(task.ID)))
	}
	return nil
}

// keepUncommitted makes the task's Start of the project's files as they are, less those that git ignores.
func (s *Store) keepUncommitted(ctx context.Context, task *Task) error {
	dir, err := os.MkdirTemp(s.dir, "start-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	scratch, err := s.scratchFor(ctx, task, dir)
	if err != nil {
		return err
	}
	project, err := scratch.Project(ctx, task.Repository.Dir)
	if err != nil {
		return err
	}
	untracked, err := s.untracked(ctx, project)
	if err != nil {
		return err
	}
	var room transfer.Allowance
	var paths []string
	for _, file := range untracked {
		if err := room.Take(file.Path, file.Size); err != nil {
			return fault.New(fault.OverLimit, "the project has too much that git neither tracks nor ignores: %w", err)
		}
		paths = append(paths, file.Path)
	}
	start, err := project.Tree(ctx, paths)
	if err != nil {
		return err
	}
	committed, err := scratch.Git().Run(ctx, "rev-parse", task.Repository.Base+"^{tree}")
	if err != nil || committed == start.ID {
		return err
	}
	task.Repository.Start = start.ID
	return scratch.Keep(ctx, s.keptOf(task.ID), []string{start.ID, "^" + committed}, true)
}

// untracked lists the project's new files. Where the project is the home folder, or holds DSH_HOME, it has secrets that no
// pod may see and that nobody thinks of as a change.
func (s *Store) untracked(ctx context.Context, project *merge.Project) ([]transfer.File, error) {
	if within(s.home, project.Dir) {
		return nil, nil
	}
	files, err := project.Untracked(ctx)
	return slices.DeleteFunc(files, func(file transfer.File) bool {
		return withinAny(filepath.Join(project.Dir, file.Path), []string{s.dshHome, s.dir})
	}), err
}

func defaultBranch(task *Task) string { return "pod/" + task.ID }
