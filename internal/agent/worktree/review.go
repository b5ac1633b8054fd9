package worktree

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Task is one worktree as a person reviews it.
type Task struct {
	// Name is the folder's name, and Task the name that it was created with.
	Name   string `json:"name"`
	Task   string `json:"task"`
	Branch string `json:"branch"`
	Root   string `json:"root"`
	Base   string `json:"base"`
	// Ahead and Behind count commits, against the base.
	Ahead  int `json:"ahead"`
	Behind int `json:"behind"`
	// Unsaved counts the files with uncommitted changes.
	Unsaved int `json:"unsaved"`
	// Conflicts are the files in which its commits conflict with the base.
	Conflicts []string `json:"conflicts"`
	// Sessions are those that are bound to it and have not ended.
	Sessions []string `json:"sessions"`
	// Merged means that it has commits, and the base holds all their changes.
	Merged bool `json:"merged"`
	// Missing means that its folder is gone.
	Missing bool `json:"missing"`
	// Unfinished names the git command that it is in the middle of.
	Unfinished string `json:"unfinished,omitempty"`
	// Problem says why some of the above is unknown.
	Problem string `json:"problem,omitempty"`
}

// List describes the managed worktrees, and any other that a session is bound to.
// With roots, it lists only those.
func (r *Repo) List(ctx context.Context, session Session, roots ...string) []Task {
	live := r.liveSessions()
	trees := slices.DeleteFunc(slices.Clone(r.Worktrees), func(tree Checkout) bool {
		return !tree.Managed && live[ospath.Native.Key(tree.Root)] == nil || roots != nil && !slices.Contains(roots, tree.Root)
	})
	tasks := make([]Task, len(trees))
	var group errgroup.Group
	group.SetLimit(4)
	for i, tree := range trees {
		group.Go(func() error {
			tasks[i] = Task{
				Name: filepath.Base(tree.Root), Task: r.taskOf(&tree), Root: tree.Root, Base: r.baseOf(&tree), Missing: !tree.present(),
				Conflicts: []string{}, Sessions: append([]string{}, live[ospath.Native.Key(tree.Root)]...),
			}
			if err := r.measure(ctx, session, &tree, &tasks[i]); err != nil {
				tasks[i].Problem = err.Error()
			}
			return nil
		})
	}
	_ = group.Wait()
	return tasks
}

// standing is a worktree's commit beside its base's.
type standing struct {
	git       git.Git
	tip, base string
}

func (r *Repo) standingOf(ctx context.Context, session Session, tree *Checkout) (at standing, err error) {
	// A host that was killed may have left a command's commits behind. Those of a running one come later.
	_, _ = r.settle(ctx, session, tree)
	if at.git, err = r.git(ctx, session, *tree); err != nil {
		return at, err
	}
	if at.tip, err = at.git.Commit(ctx, "HEAD"); at.tip == "" {
		return at, errors.Join(errors.New("its HEAD names no commit"), err)
	}
	if at.base, err = commitOf(ctx, at.git, r.baseOf(tree)); at.base == "" {
		return at, errors.Join(say.Errorf("its base, %s, is gone", r.baseOf(tree)), err)
	}
	return at, nil
}

func (r *Repo) measure(ctx context.Context, session Session, tree *Checkout, task *Task) error {
	at, err := r.standingOf(ctx, session, tree)
	task.Branch, task.Unfinished = tree.Branch, tree.unfinished()
	if err != nil {
		return err
	}
	unsaved, err := uncommitted(ctx, at.git, *tree)
	if task.Unsaved = len(unsaved); err != nil {
		return err
	}
	counts, err := at.git.Run(ctx, "rev-list", "--left-right", "--count", at.tip+"..."+at.base, "--")
	if err != nil {
		return err
	}
	if _, err := fmt.Sscan(counts, &task.Ahead, &task.Behind); err != nil || task.Ahead == 0 || task.Behind == 0 {
		return err
	}
	if task.Merged, err = contains(ctx, at.git, at.base, at.tip); task.Merged || err != nil {
		return err
	}
	_, conflicts, err := mergeTrees(ctx, at.git, at.base, at.tip)
	task.Conflicts = append(task.Conflicts, conflicts...)
	return err
}

// Change is all that a worktree has changed since it left its base, committed or not.
type Change struct {
	Task   string `json:"task"`
	Branch string `json:"branch"`
	Base   string `json:"base"`
	// From is the last commit shared with the base, To a tree of the worktree's files, and Tip its commit.
	From  string        `json:"from"`
	To    string        `json:"to"`
	Tip   string        `json:"tip"`
	Files []ChangedFile `json:"files"`
}

// ChangedFile is one file of a Change.
type ChangedFile struct {
	Path string `json:"path"`
	// Status is added, modified or deleted.
	Status  string `json:"status"`
	Added   int    `json:"added"`
	Removed int    `json:"removed"`
	Binary  bool   `json:"binary"`
}

// Diff returns a worktree's whole change. It touches no index and no file.
func (r *Repo) Diff(ctx context.Context, session Session, name string) (*Change, error) {
	found, err := r.Find(session, name)
	if err != nil {
		return nil, err
	}
	tree := new(*found)
	at, err := r.standingOf(ctx, session, tree)
	if err != nil {
		return nil, err
	}
	change := &Change{Task: r.taskOf(tree), Branch: tree.Branch, Base: r.baseOf(tree), Tip: at.tip, Files: []ChangedFile{}}
	if change.From, err = at.git.Run(ctx, "merge-base", at.base, at.tip); err != nil {
		return nil, say.Errorf("%s shares no history with %s (%w)", change.Task, change.Base, err)
	}
	if change.To, err = r.treeOfFiles(ctx, at.git, tree); err != nil {
		return nil, err
	}
	// First come a status and a path for each file, then a line of counts for each.
	fields, err := at.git.List(ctx, "diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", "--raw", "--numstat",
		change.From, change.To)
	count := len(fields) / 3
	for i := range count {
		file := ChangedFile{Path: fields[2*i+1], Status: "modified"}
		if strings.HasSuffix(fields[2*i], " A") {
			file.Status = "added"
		} else if strings.HasSuffix(fields[2*i], " D") {
			file.Status = "deleted"
		}
		counts := strings.SplitN(fields[2*count+i], "\t", 3)
		file.Binary = counts[0] == "-"
		file.Added, _ = strconv.Atoi(counts[0])
		file.Removed, _ = strconv.Atoi(counts[1])
		change.Files = append(change.Files, file)
	}
	return change, err
}

// treeOfFiles writes the tree that a commit of everything would have, by way of a copy of the index.
func (r *Repo) treeOfFiles(ctx context.Context, g git.Git, tree *Checkout) (string, error) {
	unsaved, err := uncommitted(ctx, g, *tree)
	if err != nil {
		return "", err
	}
	if len(unsaved) == 0 {
		return g.Run(ctx, "rev-parse", "HEAD^{tree}")
	}
	gitDir, err := os.OpenRoot(tree.GitDir)
	if err != nil {
		return "", err
	}
	defer gitDir.Close()
	copied := fmt.Sprintf("index.diff-%d-%d", os.Getpid(), time.Now().UnixNano())
	if err := copyWithTime(gitDir, gitDir, "index", copied); err != nil {
		return "", err
	}
	defer func() { _ = gitDir.Remove(copied) }()
	g = withFiltersRequired(g)
	g.Env = append(slices.Clone(g.Env), "GIT_INDEX_FILE="+filepath.Join(tree.GitDir, copied))
	if _, err := r.stage(ctx, g, tree, nil); err != nil {
		return "", err
	}
	return g.Run(ctx, "write-tree")
}

// WritePatch writes a change, or that of some paths, as a unified diff. The options are git diff-tree's.
func (r *Repo) WritePatch(ctx context.Context, w io.Writer, change *Change, options []string, paths ...string) error {
	g := git.Git{Dir: r.Home(), GitDir: r.Common, Env: []string{"GIT_LITERAL_PATHSPECS=1"}, Config: []string{"core.quotePath=false"}}
	if !slices.Contains(options, "--stat") {
		options = append([]string{"--patch"}, options...)
	}
	fixed := []string{"diff-tree", "-r", "--no-ext-diff", "--no-textconv", "--ignore-submodules=none", "--submodule=short"}
	command := g.Command(ctx, slices.Concat(fixed, options, []string{change.From, change.To, "--"}, paths)...)
	var said bytes.Buffer
	command.Stdout, command.Stderr = w, &said
	if err := command.Run(); err != nil {
		return say.Errorf("git diff-tree: %w: %s", err, strings.TrimSpace(said.String()))
	}
	return nil
}
