package checkpoint

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

var (
	errNewer   = errors.New("was written by a newer Cordon: update Cordon")
	errChanged = errors.New("it changed while it was being saved")
)

// Store holds the checkpoints of one repository. It remembers what it has read, so one that is kept saves
// faster. It is safe for concurrent use, also by several processes.
type Store struct {
	common, home, dir string
	limits            limits
	now               func() time.Time

	// added counts the bytes that were written since the last record.
	added     atomic.Int64
	checkouts sync.Map // *checkout by root
}

// Open returns a repository's store, and writes nothing.
func Open(repo *worktree.Repo) *Store {
	return &Store{common: repo.Common, home: repo.Home(), dir: filepath.Join(repo.StateDir(), "checkpoints"), limits: stated, now: time.Now}
}

func (s *Store) recordPath(id int) string { return filepath.Join(s.dir, strconv.Itoa(id)+".json") }

func (s *Store) objectPath(name string) string {
	return filepath.Join(s.dir, "objects", filepath.Base(name))
}

// Root is the folder that a checkpoint was made of.
func (s *Store) Root(saved Checkpoint) string {
	return filepath.Clean(ospath.Join(s.home, filepath.FromSlash(string(saved.Checkout))))
}

// lock keeps every other writer out, and makes the store if there is none.
func (s *Store) lock(ctx context.Context) (unlock func(), err error) {
	// An agent may be able to put a link here, and we write from outside its sandbox.
	objects := filepath.Join(s.dir, "objects")
	if ospath.ResolveBelow(s.common, "worktree-guard/checkpoints/objects") != objects {
		return nil, say.Errorf("%s leads through a link: remove the link", objects)
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(s.dir), 0o755), os.MkdirAll(objects, 0o700)); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(s.dir, "lock"))
	if _, err := lock.TryLockContext(ctx, time.Millisecond); err != nil {
		return nil, say.Errorf("waiting for %s: %w", lock.Path(), err)
	}
	return func() { _ = lock.Close() }, nil
}

func (s *Store) writeWhole(name string, write func(*os.File) error) error {
	return fstree.WriteWhole(name, s.objectPath("draft-"+rand.Text()), 0o600, write)
}

// digest names content as the store does.
func digest(content io.Reader) (name string, size int64, err error) {
	hash, buffer := sha256.New(), buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	size, err = io.CopyBuffer(hash, struct{ io.Reader }{content}, *buffer)
	return hex.EncodeToString(hash.Sum(nil)), size, err
}

var buffers = sync.Pool{New: func() any { return new(make([]byte, 128<<10)) }}

// storeError is a failure to write the store. It ends a checkpoint, where a file that can't be read is only left out.
type storeError struct{ error }

func (e storeError) Unwrap() error { return e.error }

// put stores the first size bytes of content, unless they are there. The caller holds the lock.
func (s *Store) put(content io.ReaderAt, size int64) (name string, stored int64, err error) {
	if name, stored, err = digest(io.NewSectionReader(content, 0, size)); err != nil {
		return "", 0, err
	}
	if info, err := os.Lstat(s.objectPath(name)); err == nil && info.Size() == stored {
		return name, stored, nil
	}
	err = s.writeWhole(s.objectPath(name), func(file *os.File) error {
		copied, _, err := digest(io.TeeReader(io.NewSectionReader(content, 0, stored), file))
		if err == nil && copied != name {
			return errChanged
		}
		return err
	})
	if err != nil && !errors.Is(err, errChanged) {
		return "", 0, storeError{err}
	}
	s.added.Add(onDisk(stored))
	return name, stored, err
}

func (s *Store) putBytes(data []byte) (string, error) {
	name, _, err := s.put(bytes.NewReader(data), int64(len(data)))
	return name, err
}

// onDisk rounds a size up to whole blocks, so that many small files count for what they take.
func onDisk(size int64) int64 { return (size + 4095) &^ 4095 }

// copyObject writes an object to out, and fails if it is not what was saved.
func (s *Store) copyObject(out io.Writer, name string) error {
	file, err := fstree.Open(s.dir, filepath.Join("objects", name))
	if err != nil {
		return err
	}
	defer file.Close()
	found, _, err := digest(io.TeeReader(file, out))
	if err == nil && found != name {
		return say.Errorf("the saved copy %s is damaged", s.objectPath(name))
	}
	return err
}

func (s *Store) readObject(name string) ([]byte, error) {
	var data bytes.Buffer
	err := s.copyObject(&data, name)
	return data.Bytes(), err
}

// ids lists the records, oldest first.
func (s *Store) ids() ([]int, error) {
	entries, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var ids []int
	for _, entry := range entries {
		if id, err := strconv.Atoi(strings.TrimSuffix(entry.Name(), ".json")); err == nil {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids, err
}

// Get returns one checkpoint.
func (s *Store) Get(id int) (saved Checkpoint, err error) {
	data, err := worktree.ReadRegular(s.recordPath(id), 1<<20)
	if errors.Is(err, fs.ErrNotExist) {
		return saved, say.Errorf("there is no checkpoint %d: `cordon wt checkpoints` lists them", id)
	}
	if err != nil {
		return saved, err
	}
	err = json.Unmarshal(data, &saved)
	if saved.Schema > schema {
		return saved, say.Errorf("checkpoint %d %w", id, errNewer)
	}
	if err != nil || saved.Schema < 1 || saved.ID != id || saved.Head != "" && !worktree.IsObjectID(saved.Head) {
		return saved, say.Errorf("%s is damaged", s.recordPath(id))
	}
	return saved, nil
}

// List returns the checkpoints, newest first, and what is wrong with those that can't be read.
func (s *Store) List() (all []Checkpoint, unreadable []error, err error) {
	ids, err := s.ids()
	for _, id := range slices.Backward(ids) {
		if saved, err := s.Get(id); err != nil {
			unreadable = append(unreadable, err)
		} else {
			all = append(all, saved)
		}
	}
	return all, unreadable, err
}

// State returns what a checkpoint holds.
func (s *Store) State(saved Checkpoint) (*State, error) {
	data, err := s.readObject(saved.State)
	if err != nil {
		return nil, err
	}
	var state State
	if err := json.Unmarshal(data, &state); err != nil || !state.sound() {
		return nil, say.Errorf("%s is damaged", s.objectPath(saved.State))
	}
	return &state, nil
}

// sound tells whether every path stays in its checkout, and every name of a commit is one.
func (s *State) sound() bool {
	escapes := func(file File) bool { return !file.Path.local() }
	return !slices.ContainsFunc(s.Files, escapes) &&
		!slices.ContainsFunc(s.Operation, func(file File) bool { return escapes(file) || !isOperation(file.Path) }) &&
		(s.IDSize == 20 || s.IDSize == 32) && (s.Head == "" || worktree.IsObjectID(s.Head)) &&
		!slices.ContainsFunc(s.Stashes, func(stash Stash) bool { return !worktree.IsObjectID(stash.Commit) }) &&
		!slices.ContainsFunc(s.Inner, func(inner Inner) bool { return !inner.Path.local() || inner.State == nil || !inner.State.sound() })
}

func (p Path) local() bool {
	name := filepath.FromSlash(string(p))
	return filepath.IsLocal(name) && name != "." && filepath.Clean(name) == name
}

// add gives a checkpoint its id and writes its record, which makes it count. The caller holds the lock.
func (s *Store) add(saved *Checkpoint) error {
	ids, err := s.ids()
	if err != nil {
		return err
	}
	saved.Schema, saved.ID = schema, 1
	if len(ids) > 0 {
		newest, _ := s.Get(ids[len(ids)-1]) // Without its figures, pruning counts anew.
		saved.ID, saved.Usage = ids[len(ids)-1]+1, newest.Usage
	}
	saved.Usage.Bytes += s.added.Swap(0) + onDisk(1)
	if saved.Usage.Bytes > s.limits.store || len(ids) >= s.limits.count || s.now().Sub(saved.Usage.Pruned).Abs() > pruneEvery {
		if saved.Usage, err = s.prune(*saved); err != nil {
			return err
		}
	}
	return s.writeWhole(s.recordPath(saved.ID), func(file *os.File) error { return json.NewEncoder(file).Encode(saved) })
}
