// Package cache keeps what is installed once and shared by runs, and each run's scratch folder.
// Both survive concurrent use and SIGKILL: a lock dies with its holder, and an entry counts only
// once it is marked complete.
package cache

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

const (
	completeMark = ".complete"
	lockRetry    = 25 * time.Millisecond
)

// ErrInUse is why an entry is not removed.
var ErrInUse = errors.New("a run is using it")

// Cache is the cache's folder.
type Cache string

// Locate returns CORDON_CACHE, else a folder in the user's cache.
func Locate() (string, error) {
	dir := os.Getenv("CORDON_CACHE")
	if dir == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return "", say.Errorf("no cache folder: %w; set CORDON_CACHE", err)
		}
		dir = filepath.Join(user, "cordon")
	}
	return filepath.Abs(dir)
}

// Open creates the cache's folder if it is missing.
func Open() (Cache, error) {
	dir, err := Locate()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", say.Errorf("can't use the cache: %w; set CORDON_CACHE to a writable folder", err)
	}
	dir, err = filepath.EvalSymlinks(dir)
	return Cache(dir), err
}

// Path is where the entry of a slash-separated name lies.
func (c Cache) Path(name string) string {
	return filepath.Join(string(c), filepath.FromSlash(name))
}

// Has says whether an entry is complete.
func (c Cache) Has(name string) bool { return !c.SealedAt(name).IsZero() }

func (c Cache) lock(name, purpose string) (*flock.Flock, error) {
	return flock.New(c.lockPath(name, purpose)), os.MkdirAll(c.Path("locks"), 0o700)
}

// lockAlone does not wait: its error is ErrInUse if anyone else has the lock.
func (c Cache) lockAlone(name, purpose string) (*flock.Flock, error) {
	lock, err := c.lock(name, purpose)
	if err != nil {
		return nil, err
	}
	free, err := lock.TryLock()
	if err == nil && !free {
		err = ErrInUse
	}
	return lock, err
}

func (c Cache) lockPath(name, purpose string) string {
	return c.Path("locks/" + strings.ReplaceAll(name, "/", "+") + "." + purpose)
}

// Ensure returns the folder of an entry. If the entry is not complete, one process calls build
// with the empty folder while the others wait. The folder is final, as conda's can't be moved.
func (c Cache) Ensure(ctx context.Context, name string, build func(dir string) error) (string, error) {
	dir := c.Path(name)
	if err := c.hold(ctx, name); err != nil {
		return "", err
	}
	if c.Has(name) {
		return dir, nil
	}
	lock, err := c.lock(name, "build")
	if err != nil {
		return "", err
	}
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return "", errors.Join(err, context.Cause(ctx))
	}
	defer lock.Close()
	if c.Has(name) {
		return dir, nil
	}
	if err := errors.Join(fstree.RemoveAll(dir), os.MkdirAll(dir, 0o755)); err != nil {
		return "", err
	}
	if err = build(dir); err == nil {
		err = writeSeal(dir)
	}
	if err != nil {
		_ = fstree.RemoveAll(dir)
		return "", err
	}
	return dir, nil
}

// Use keeps Remove away from an entry until release is called.
func (c Cache) Use(ctx context.Context, name string) (release func(), err error) {
	lock, err := c.lock(name, "use")
	if err == nil {
		_, err = lock.TryRLockContext(ctx, lockRetry)
	}
	return func() { lock.Close() }, err
}

// Remove deletes an entry that no run is using.
func (c Cache) Remove(name string) error {
	lock, err := c.lockAlone(name, "use")
	if err != nil {
		return err
	}
	defer lock.Close()
	if err := os.Remove(filepath.Join(c.Path(name), completeMark)); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return fstree.RemoveAll(c.Path(name))
}

// Scratch is a folder that lasts until Close or, if its process is killed, until the next Sweep.
type Scratch struct {
	Dir  string
	lock *flock.Flock
}

// NewScratch makes a scratch folder.
func (c Cache) NewScratch() (*Scratch, error) { return newScratch(c.Path("scratch")) }

func newScratch(parent string) (*Scratch, error) {
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return nil, err
	}
	for {
		id := make([]byte, 6)
		_, _ = rand.Read(id)
		dir := filepath.Join(parent, hex.EncodeToString(id))
		lock := flock.New(dir + ".lock")
		held, err := lock.TryLock()
		if err != nil {
			return nil, err
		}
		// A sweep may have taken the new lock file before we could.
		if _, err := os.Stat(lock.Path()); !held || err != nil {
			lock.Close()
			continue
		}
		scratch := &Scratch{dir, lock}
		if err := os.Mkdir(dir, 0o755); err != nil {
			return nil, errors.Join(err, scratch.Close())
		}
		return scratch, nil
	}
}

// Close removes the folder.
func (s *Scratch) Close() error {
	if err := fstree.RemoveAll(s.Dir); err != nil {
		return errors.Join(err, s.lock.Close())
	}
	return s.unlock()
}

// unlock takes the folder out of Sweep's sight.
func (s *Scratch) unlock() error {
	// Windows can't remove an open file, and elsewhere it must go while it is still locked.
	if os.Remove(s.lock.Path()) != nil {
		s.lock.Close()
		_ = os.Remove(s.lock.Path())
	}
	return s.lock.Close()
}

// Sweep removes what no run will use again.
func (c Cache) Sweep() {
	c.SweepScratch()
	c.expire(time.Now())
}

// SweepScratch removes the scratch folders of processes that were killed.
func (c Cache) SweepScratch() {
	entries, _ := os.ReadDir(c.Path("scratch"))
	for _, entry := range entries {
		dir, isLock := strings.CutSuffix(c.Path("scratch/"+entry.Name()), ".lock")
		if !isLock {
			continue
		}
		lock := flock.New(dir + ".lock")
		if abandoned, _ := lock.TryLock(); abandoned {
			_ = (&Scratch{dir, lock}).Close()
		}
	}
}
