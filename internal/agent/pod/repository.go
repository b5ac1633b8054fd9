package pod

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/git"
)

// gitPatience bounds a run of git on a pod's files, where a pipe named .gitignore would block it for good.
const gitPatience = 2 * time.Minute

// Repository is the checkout that a task was copied from.
type Repository struct {
	Dir    string `json:"dir"`
	Base   string `json:"base"`   // the commit
	Format string `json:"format"` // of object names: sha1 or sha256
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

// initialize makes an empty repository, free of the user's templates, whose refs are plain files.
func (r *Repository) initialize(ctx context.Context, dir string, options ...string) error {
	_, err := git.Git{Dir: dir, Env: []string{"GIT_DEFAULT_REF_FORMAT=files"}}.Run(ctx,
		append([]string{"init", "--quiet", "--template=", "--object-format=" + r.Format}, options...)...)
	return err
}

// copyTo checks the base out in a repository of the task's own. It fetches rather than clones: a local
// clone would share its object files with the original, and bring every other branch and stash along.
func (r *Repository) copyTo(ctx context.Context, task *Task) error {
	if err := r.initialize(ctx, task.Dir); err != nil {
		return err
	}
	// Commands in the pod cannot see the user's git settings.
	name, _ := git.Git{Dir: r.Dir}.Run(ctx, "config", "user.name")
	email, _ := git.Git{Dir: r.Dir}.Run(ctx, "config", "user.email")
	own := git.Git{Dir: task.Dir, Config: []string{"protocol.file.allow=always", "protocol.version=2"}, Env: []string{"GIT_LFS_SKIP_SMUDGE=1"}}
	for _, args := range [][]string{
		{"fetch", "--quiet", "--no-tags", "--update-shallow", "--no-write-fetch-head", "--", r.Dir, r.Base},
		{"checkout", "--quiet", "-b", defaultBranch(task), r.Base},
		{"config", "user.name", cmp.Or(name, "Cordon pod")},
		{"config", "user.email", cmp.Or(email, "pod@cordon.invalid")},
	} {
		if _, err := own.Run(ctx, args...); err != nil {
			return err
		}
	}
	return nil
}

func defaultBranch(task *Task) string { return "pod/" + task.ID }

// notIgnored applies the pod's .gitignore files. Git gets a repository of ours for it: the pod's own
// .git may name programs for git to run.
func notIgnored(ctx context.Context, task *Task, paths []string) (map[string]bool, error) {
	kept := map[string]bool{}
	if len(paths) == 0 {
		return kept, nil
	}
	scratch, err := os.MkdirTemp("", "cordon-pod-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	ctx, cancel := context.WithTimeout(ctx, gitPatience)
	defer cancel()
	if err := task.Repository.initialize(ctx, scratch); err != nil {
		return nil, err
	}
	// With ./ in front, a name that starts with a colon is not read as pathspec magic.
	checker := git.Git{Dir: task.Dir, GitDir: filepath.Join(scratch, ".git"), Stdin: "./" + strings.Join(paths, "\x00./") + "\x00"}
	ignored, err := checker.List(ctx, "check-ignore", "--no-index", "-z", "--stdin")
	if err != nil && git.Code(err) != 1 {
		return nil, err
	}
	for _, path := range paths {
		kept[path] = true
	}
	for _, path := range ignored {
		delete(kept, strings.TrimPrefix(path, "./"))
	}
	return kept, nil
}
