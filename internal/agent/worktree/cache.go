package worktree

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// Cache opens repositories for a process that lives on. It reads one again whenever a file that it was
// read from has changed, so every change shows at the next call. Its zero value is ready for concurrent use.
type Cache struct {
	mutex  sync.Mutex
	opened map[cacheKey]*opened
	// unwatched makes it work as on a system that can't watch the records.
	unwatched bool
}

type cacheKey struct{ dir, readPolicy, protected string }

// maxOpened bounds the cache in a host that lives for weeks.
const maxOpened = 256

// recordFiles are the files of a worktree's record that Open reads.
var recordFiles = []string{"HEAD", "gitdir", originFile}

// opened is a repository with what tells whether it is still current.
type opened struct {
	repo    *Repo
	sources []source
	// watched says that the worktrees' records are not among the sources, but covered by recordChanges.
	watched bool
	changes uint64
}

// source is a path as it was when the repository was read.
type source struct {
	name string
	was  fs.FileInfo // nil if it was missing
}

// Open is the function of that name. Callers share the result, and must not change its worktrees.
func (c *Cache) Open(dir string, host HostSettings) (*Repo, error) {
	dir = ospath.Resolve(dir, ".")
	key := cacheKey{dir, host.ReadPolicy, strings.Join(host.ProtectedBranches, "\x00")}
	c.mutex.Lock()
	known := c.opened[key]
	c.mutex.Unlock()
	if known != nil && known.current() {
		return known.repo, nil
	}

	// The watch must be in place before the reading that it vouches for.
	start, common := time.Now(), commonAround(dir)
	if common == "" {
		return nil, noRepository(dir)
	}
	fresh := &opened{watched: !c.unwatched && watchRecords(filepath.Join(common, "worktrees"))}
	if fresh.watched {
		fresh.changes = recordChanges()
	}
	repo, err := Open(dir, host)
	if err != nil {
		return nil, err
	}
	fresh.repo, fresh.watched = repo, fresh.watched && repo.Common == common
	settled := fresh.observe(dir, start)

	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.opened == nil || len(c.opened) >= maxOpened {
		c.opened = map[cacheKey]*opened{}
	}
	if delete(c.opened, key); settled {
		c.opened[key] = fresh
	}
	return repo, nil
}

// observe notes the sources. It fails if one is so new that another change could leave its time the same.
func (o *opened) observe(dir string, read time.Time) (settled bool) {
	repo, records := o.repo, filepath.Join(o.repo.Common, "worktrees")
	o.sources = []source{{name: repo.ConfigPath()}, {name: filepath.Join(repo.Common, "HEAD")}}
	for _, name := range append(repo.remoteHeads(), filepath.Join(repo.Common, "refs", "remotes")) {
		o.sources = append(o.sources, source{name: name})
	}
	if !o.watched {
		o.sources = append(o.sources, source{name: records})
		entries, _ := os.ReadDir(records)
		for _, entry := range entries {
			for _, file := range recordFiles {
				o.sources = append(o.sources, source{name: filepath.Join(records, entry.Name(), file)})
			}
		}
	}
	// A repository may appear between dir and its checkout's root.
	for ; dir != filepath.Dir(dir) && !ospath.Native.Same(dir, repo.Main.Root); dir = filepath.Dir(dir) {
		if o.sources = append(o.sources, source{name: filepath.Join(dir, ".git")}); gitDirOf(dir) != "" {
			break
		}
	}
	for i := range o.sources {
		each := &o.sources[i]
		if each.was = each.now(); each.was == nil {
			continue
		}
		tick := 50 * time.Millisecond
		if each.was.ModTime().Nanosecond() == 0 {
			tick = 2 * time.Second // the file system keeps whole seconds
		}
		if read.Sub(each.was.ModTime()) < tick {
			return false
		}
	}
	return true
}

func (o *opened) current() bool {
	for recorded, reached := range o.repo.parents {
		if ospath.Resolve(recorded, ".") != reached {
			return false
		}
	}
	return (!o.watched || o.changes == recordChanges()) && !slices.ContainsFunc(o.sources, source.changed)
}

// now describes the file, or else a link that leads nowhere.
func (s source) now() fs.FileInfo {
	info, _ := os.Lstat(s.name)
	if info != nil && info.Mode()&fs.ModeSymlink != 0 {
		if target, err := os.Stat(s.name); err == nil {
			return target
		}
	}
	return info
}

func (s source) changed() bool {
	now := s.now()
	if now == nil || s.was == nil {
		return (now == nil) != (s.was == nil)
	}
	return !os.SameFile(now, s.was) || now.Mode() != s.was.Mode() || !now.ModTime().Equal(s.was.ModTime()) || now.Size() != s.was.Size()
}
