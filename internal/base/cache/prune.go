package cache

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// Kind says what an entry is for.
type Kind string

// The kinds.
const (
	Host Kind = "host"
	Tool Kind = "tool"
	// Record is what runs have learnt of a host: a control, a calibration or its compiled code.
	Record       Kind = "record"
	Container    Kind = "container"
	Dependencies Kind = "dependencies"
	Unfinished   Kind = "unfinished"
)

// Downloaded says whether it takes the network to get such an entry back.
func (k Kind) Downloaded() bool { return k == Host || k == Tool }

// layouts says where the entries of each kind are. Nothing else in the folder is ever removed: it may be the user's.
var layouts = []struct {
	kind    Kind
	pattern string
}{
	{Record, "hosts-[0-9]*/*/*/*-node*-pnpm*"}, {Record, "installed-hosts/*/*-node*-pnpm*"}, {Container, "container/*"},
	{Dependencies, "dependencies-[0-9]*/*"}, {Host, "hosts-[0-9]*/*/*"}, {Tool, "tools/*"},
}

// MaxIdle is how long an entry stays unused before a run removes it. Hosts and tools stay.
const MaxIdle = 14 * 24 * time.Hour

// Entry is a folder of the cache.
type Entry struct {
	Name   string    `json:"name"`
	Kind   Kind      `json:"kind"`
	UsedAt time.Time `json:"usedAt"`
}

// held has the locks by which this process keeps the entries that it was given, until it ends.
var held sync.Map

// hold keeps Prune away from an entry, and notes that it is used. Unlike Use, it lets a damaged entry be replaced.
func (c Cache) hold(ctx context.Context, name string) error {
	lock, err := c.lock(name, "held")
	if err != nil {
		return nil // no one can prune a cache that is read-only
	}
	known, _ := held.LoadOrStore(lock.Path(), lock)
	if _, err := known.(*flock.Flock).TryRLockContext(ctx, lockRetry); err != nil {
		return context.Cause(ctx)
	}
	_ = os.Chtimes(lock.Path(), time.Time{}, time.Now())
	return nil
}

// Entries lists the cache. What is inside a host comes before it.
func (c Cache) Entries() (entries []Entry) {
	for _, layout := range layouts {
		names, _ := fs.Glob(os.DirFS(string(c)), layout.pattern)
		for _, name := range names {
			info, err := os.Lstat(c.Path(name))
			if err != nil || !info.IsDir() {
				continue
			}
			entry := Entry{name, layout.kind, c.SealedAt(name)}
			switch {
			case layout.kind == Dependencies: // these have no seal, and are moved away while in use
				entry.UsedAt = info.ModTime()
			case c.Has(name):
			case ospath.Exists(c.lockPath(name, "build")):
				entry.Kind, entry.UsedAt = Unfinished, info.ModTime()
			default:
				continue
			}
			if used, err := os.Stat(c.lockPath(name, "held")); err == nil && used.ModTime().After(entry.UsedAt) {
				entry.UsedAt = used.ModTime()
			}
			entries = append(entries, entry)
		}
	}
	return entries
}

// Size is the bytes of an entry's files, without those of the entries inside it.
func (c Cache) Size(entry Entry) int64 {
	return SizeOf(c.Path(entry.Name), func(name string) bool {
		inner, _ := path.Match(layouts[0].pattern, entry.Name+"/"+name)
		return inner
	})
}

// SizeOf is the bytes of the files below a folder. skip, which may be nil, picks the folders to leave out.
func SizeOf(dir string, skip func(name string) bool) (size int64) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil
		} else if entry.IsDir() && skip != nil && skip(name) {
			return fs.SkipDir
		}
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			size += info.Size()
		}
		return nil
	})
	return size
}

// Prune removes an entry, unless a running process was given it or is building it: that is ErrInUse.
func (c Cache) Prune(entry Entry) error {
	if entry.Kind == Dependencies {
		return c.discard(entry.Name)
	}
	for _, purpose := range []string{"held", "build"} {
		lock, err := c.lockAlone(entry.Name, purpose)
		if err != nil {
			return err
		}
		defer lock.Close()
	}
	if entry.Kind == Unfinished && c.Has(entry.Name) {
		return ErrInUse // it was being built when it was listed
	}
	err := c.Remove(entry.Name)
	if strings.HasPrefix(entry.Name, "installed-hosts/") {
		_ = os.Remove(filepath.Dir(c.Path(entry.Name))) // once it is empty
	}
	return err
}

// discard moves a folder away first, so that a run takes it whole or not at all.
func (c Cache) discard(name string) error {
	scratch, err := c.NewScratch()
	if err != nil {
		return err
	}
	if err = os.Rename(c.Path(name), filepath.Join(scratch.Dir, "old")); errors.Is(err, fs.ErrNotExist) {
		err = ErrInUse
	}
	return errors.Join(err, scratch.Close())
}

// expire removes what has been idle for too long, such as the records of an earlier Cordon or of a rebuilt checkout.
func (c Cache) expire(now time.Time) {
	stamp := c.Path("locks/expired")
	if info, err := os.Stat(stamp); err == nil && now.Sub(info.ModTime()).Abs() < 24*time.Hour {
		return
	} else if os.WriteFile(stamp, []byte("\n"), 0o600) != nil {
		return
	}
	for _, entry := range c.Entries() {
		if !entry.Kind.Downloaded() && now.Sub(entry.UsedAt) > MaxIdle {
			_ = c.Prune(entry)
		}
	}
}
