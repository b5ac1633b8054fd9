package checkpoint

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/agent/worktree/sandboxgit"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// checkout is a work tree, with what was learnt of it at its last checkpoint.
type checkout struct {
	// mutex is held for a whole scan, and guards the inner checkouts too.
	mutex                sync.Mutex
	root, gitDir, common string
	inner                map[Path]*checkout

	filters remembered[string, filters]
	index   remembered[stamp, *index]
	stashes remembered[[2]stamp, []Stash]
	// hashes are those of the files that may be unedited ones of LFS.
	hashes map[Path]knownFile

	// These name objects, which are sure to be in the store only while last's record is.
	last                  *Snapshot
	files                 map[string]knownFile
	stagedPack, stashPack remembered[string, string]
}

// knownFile is a file's object, for as long as it has this stamp.
type knownFile struct {
	stamp  stamp
	object string
}

func (s *Store) checkout(tree worktree.Checkout) *checkout {
	found, _ := s.checkouts.LoadOrStore(tree.Root+"\x00"+tree.GitDir, &checkout{root: tree.Root, gitDir: tree.GitDir, common: s.common})
	return found.(*checkout)
}

func (c *checkout) at(path Path) string {
	return filepath.Join(c.root, filepath.FromSlash(string(path)))
}

// forgetObjects has the next checkpoint read everything again.
func (c *checkout) forgetObjects() {
	c.last, c.files, c.index.known, c.stagedPack.known, c.stashPack.known = nil, nil, false, false, false
	for _, inner := range c.inner {
		inner.forgetObjects()
	}
}

// innerAt returns the repository whose work tree is at path. It is nil if there is none, or if it keeps its
// git folder elsewhere, as a worktree of another repository does.
func (c *checkout) innerAt(path Path) *checkout {
	root := c.at(path)
	if ospath.ResolveBelow(c.root, string(path)) != root {
		return nil
	}
	gitDir := filepath.Join(root, ".git")
	pointer, _ := worktree.ReadRegular(gitDir, 1<<16)
	if target, ok := strings.CutPrefix(sandboxgit.Unturned(strings.TrimSpace(string(pointer))), "gitdir:"); ok {
		gitDir = ospath.Join(root, strings.TrimSpace(target))
	}
	gitDir = ospath.Resolve(gitDir, ".")
	near := ospath.Native.Within(c.root, gitDir) || ospath.Native.Within(c.common, gitDir)
	standsAlone := ospath.Exists(gitDir+"/HEAD") && ospath.Exists(gitDir+"/objects") && !ospath.Exists(gitDir+"/commondir")
	if !near || !standsAlone || gitDir == c.common {
		return nil
	}
	if known := c.inner[path]; known != nil && known.gitDir == gitDir {
		return known
	}
	return &checkout{root: root, gitDir: gitDir, common: gitDir}
}

// index is what a checkpoint needs of git's index.
type index struct {
	// data is dropped once object holds it.
	data          []byte
	object        string
	count, idSize int
	// unseen are the files whose edits git would not show, or would not store as they are.
	unseen     []Path
	submodules []Path
}

// idSize is the length of git's object ids in bytes.
func (c *checkout) idSize() int {
	config, _ := worktree.ReadRegular(filepath.Join(c.common, "config"), 1<<26)
	for line := range strings.Lines(strings.ToLower(string(config))) {
		if strings.Join(strings.Fields(line), "") == "objectformat=sha256" {
			return 32
		}
	}
	return 20
}

func (c *checkout) readIndex(ctx context.Context, g git.Git) (*index, error) {
	return c.index.get(stampAt(filepath.Join(c.gitDir, "index")), func() (*index, error) {
		data, err := c.indexBytes()
		if err != nil {
			return nil, err
		}
		found, whole, err := surveyIndex(data, c.idSize())
		if err == nil && !whole {
			if data, err = wholeIndex(ctx, g, data); err == nil {
				found, _, err = surveyIndex(data, c.idSize())
			}
		}
		if err != nil {
			return nil, err
		}
		filtered, err := c.filtered(ctx, g)
		found.unseen = append(found.unseen, filtered...)
		return found, err
	})
}

func (c *checkout) indexBytes() ([]byte, error) {
	file, err := fstree.Open(c.gitDir, "index")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	data := make([]byte, info.Size())
	_, err = file.ReadAt(data, 0)
	return data, err
}

func surveyIndex(data []byte, idSize int) (found *index, whole bool, err error) {
	found = &index{data: data, idSize: idSize}
	whole, err = readIndex(data, idSize, func(entry indexEntry) {
		if found.count++; entry.mode == modeSubmodule {
			found.submodules = append(found.submodules, Path(entry.path))
		} else if entry.flags&(assumeUnchanged|skipWorktree) != 0 {
			found.unseen = append(found.unseen, Path(entry.path))
		}
	})
	return found, whole, err
}

// wholeIndex has git write a split or sparse index out in full.
func wholeIndex(ctx context.Context, g git.Git, data []byte) ([]byte, error) {
	name := filepath.Join(os.TempDir(), "cordon-index-"+rand.Text())
	if err := os.WriteFile(name, data, 0o600); err != nil {
		return nil, err
	}
	defer os.Remove(name)
	g.Env = append([]string{"GIT_INDEX_FILE=" + name}, g.Env...)
	g.Config = append([]string{"index.sparse=false", "core.splitIndex=false"}, g.Config...)
	if _, err := g.Run(ctx, "update-index", "--no-split-index", "--force-write-index"); err != nil {
		return nil, err
	}
	return os.ReadFile(name)
}

// filtered lists the files that go through a filter, which may drop or change what is in them. Git LFS keeps
// every byte.
func (c *checkout) filtered(ctx context.Context, g git.Git) (paths []Path, err error) {
	if !slices.ContainsFunc(c.filters.value.names, func(name string) bool { return name != "lfs" }) {
		return nil, nil
	}
	names, err := g.List(ctx, "ls-files", "-z", "--", ".", ":(exclude,attr:!filter)", ":(exclude,attr:-filter)", ":(exclude,attr:filter=lfs)")
	for _, name := range names {
		paths = append(paths, Path(name))
	}
	return paths, err
}
