package worktree

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

func (r *Repo) savedDir() string { return filepath.Join(r.StateDir(), "saved") }

func savedBranch(tree *Checkout, commit string) string {
	return fmt.Sprintf("saved-%s-%.12s", filepath.Base(tree.GitDir), commit)
}

// saveCommits gives a branch to every commit that would lose its last holder, and to what is staged.
func (m *removal) saveCommits(ctx context.Context) error {
	commits, err := strays(ctx, m.git, m.tree, m.going)
	if err != nil {
		return err
	}
	if m.unmerged && !slices.Contains(commits, m.tip) {
		commits = append(commits, m.tip)
	}
	staged, err := m.stagedCommit(ctx)
	if err != nil {
		return err
	}
	for _, id := range append(commits, strings.Fields(staged)...) {
		branch := savedBranch(&m.tree, id)
		if _, err := m.git.Run(ctx, "update-ref", "refs/heads/"+branch, id); err != nil {
			return err
		}
		m.SavedBranches = append(m.SavedBranches, branch)
	}
	if len(m.SavedBranches) > 0 {
		m.say("Work that no other branch holds is on %s.", strings.Join(m.SavedBranches, ", "))
	}
	return nil
}

// stagedCommit makes a commit of the index where that differs from HEAD: it may hold a version of a file
// that is no longer on disk. Files in conflict are left out of it, since they are saved as files.
func (m *removal) stagedCommit(ctx context.Context) (string, error) {
	head, err := m.git.Commit(ctx, "HEAD")
	index, readErr := os.ReadFile(filepath.Join(m.tree.GitDir, "index"))
	if head == "" || os.IsNotExist(readErr) {
		return "", err
	}
	if same, err := m.git.Holds(ctx, "diff-index", "--cached", "--quiet", head, "--"); same || err != nil {
		return "", err
	}
	g, scratch := m.git, filepath.Join(m.tree.GitDir, "index.saving")
	if err := os.WriteFile(scratch, index, 0o600); err != nil {
		return "", err
	}
	g.Env = append(slices.Clone(g.Env), "GIT_INDEX_FILE="+scratch)
	g.Config = append(slices.Clone(g.Config), "user.name=Cordon", "user.email=cordon@localhost")
	conflicts, err := unmergedPaths(ctx, g)
	if err == nil {
		err = updateIndex(ctx, g, conflicts, "--force-remove")
	}
	if err != nil {
		return "", err
	}
	tree, err := g.Run(ctx, "write-tree")
	if err != nil {
		return "", err
	}
	return g.Run(ctx, "commit-tree", "-p", head, "-m", "Staged in "+m.Path+" when it was removed", tree)
}

// saveFiles moves all that no commit holds into a new folder, laid out as in the worktree.
func (m *removal) saveFiles(ctx context.Context) error {
	work, caches, err := m.loose(ctx)
	if err != nil {
		return err
	}
	if len(caches) > 0 {
		m.say("Caches are not kept: %s.", some(caches))
	}
	sources := map[string]string{}
	for _, name := range work {
		sources[name] = filepath.Join(m.tree.Root, name)
	}
	// The repositories of its submodules may hold commits that were never pushed.
	if modules := filepath.Join(m.tree.GitDir, "modules"); ospath.Exists(modules) {
		const name = ".git-modules"
		work, sources[name] = append(work, name), modules
	}
	if len(work) == 0 {
		return nil
	}
	if err := os.MkdirAll(m.repo.savedDir(), 0o755); err != nil {
		return err
	}
	// MkdirTemp's folder is for its owner alone, as suits a .env.
	m.SavedFiles, err = os.MkdirTemp(m.repo.savedDir(), filepath.Base(m.tree.GitDir)+time.Now().Format("-20060102-150405-"))
	if err != nil {
		return err
	}
	m.say("Files that no commit holds (%s) are saved in %s.", some(work), m.SavedFiles)
	for _, name := range work {
		if err := move(ctx, sources[name], filepath.Join(m.SavedFiles, name)); err != nil {
			return err
		}
	}
	return nil
}

// move renames, or copies where the worktree is on another file system. The source then goes with the worktree.
func move(ctx context.Context, from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	if os.Rename(from, to) == nil {
		return nil
	}
	name := filepath.Base(from)
	return fstree.Copy(ctx, filepath.Dir(from), filepath.Dir(to), func(path string, _ os.DirEntry) bool {
		return path != "." && path != name && !strings.HasPrefix(path, name+"/")
	})
}
