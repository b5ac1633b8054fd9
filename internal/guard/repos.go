package guard

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/dsh-cordon/cordon/internal/worktree"
)

// opened is a repository as it was read, with the files that it was read from. Checking those
// costs a fraction of reading them again, and every change shows at the next call.
type opened struct {
	repo    *worktree.Repo
	sources map[string]fs.FileInfo // nil for one that is missing
}

// maxOpened bounds the cache in a host that lives for weeks.
const maxOpened = 256

func (g *Guard) openRepo(dir string, settings worktree.HostSettings) (*worktree.Repo, error) {
	dir = worktree.Resolve(dir, ".")
	key := fmt.Sprint(dir, settings)
	g.mutex.Lock()
	cached := g.opened[key]
	g.mutex.Unlock()
	if cached != nil && cached.current() {
		return cached.repo, nil
	}
	start := time.Now()
	repo, err := worktree.Open(dir, settings)
	if err != nil {
		return nil, err
	}
	if cached = observe(repo, dir, start); cached != nil {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		if len(g.opened) >= maxOpened {
			clear(g.opened)
		}
		g.opened[key] = cached
	}
	return repo, nil
}

// observe returns nil if a source is so new that another change could leave its time the same.
func observe(repo *worktree.Repo, dir string, read time.Time) *opened {
	if records, _ := os.ReadDir(filepath.Join(repo.Common, "worktrees")); len(records) != len(repo.Worktrees) {
		return nil // one is still being added
	}
	names := []string{repo.ConfigPath(), filepath.Join(repo.Common, "HEAD"), filepath.Join(repo.Common, "worktrees")}
	for _, tree := range repo.Worktrees {
		names = append(names, filepath.Join(tree.GitDir, "HEAD"), filepath.Join(tree.GitDir, "gitdir"), filepath.Join(tree.GitDir, "cordon.json"))
		if parent := filepath.Dir(tree.Root); !paths.Same(parent, filepath.Dir(repo.Main.Root)) {
			names = append(names, parent)
		}
	}
	// A repository may appear between dir and its checkout's root.
	for ; dir != filepath.Dir(dir) && !paths.Same(dir, repo.Main.Root); dir = filepath.Dir(dir) {
		if names = append(names, filepath.Join(dir, ".git")); exists(filepath.Join(dir, ".git")) {
			break
		}
	}
	cached := &opened{repo, map[string]fs.FileInfo{}}
	for _, name := range names {
		info, err := os.Stat(name)
		if cached.sources[name] = info; err != nil {
			continue
		}
		tick := 50 * time.Millisecond
		if info.ModTime().Nanosecond() == 0 {
			tick = 2 * time.Second // the file system keeps whole seconds
		}
		if read.Sub(info.ModTime()) < tick {
			return nil
		}
	}
	return cached
}

func (o *opened) current() bool {
	for name, was := range o.sources {
		now, _ := os.Stat(name)
		if (now == nil) != (was == nil) ||
			now != nil && (!os.SameFile(now, was) || !now.ModTime().Equal(was.ModTime()) || now.Size() != was.Size() || now.Mode() != was.Mode()) {
			return false
		}
	}
	return true
}
