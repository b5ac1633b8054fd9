package worktree

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

const (
	// schema is the version of every state file. A file without one has this version.
	schema       = 1
	maxStateSize = 8 << 20
	// lockPatience bounds the wait for another process that changes the state.
	lockPatience = 30 * time.Second
)

var (
	errNewer   = errors.New("was written by a newer Cordon: update Cordon")
	errDamaged = errors.New("is damaged")
)

// readState decodes a state file. A missing one leaves into as it is.
func readState(path string, into any) error {
	data, err := ReadRegular(path, maxStateSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	var header struct{ Schema int }
	if json.Unmarshal(data, &header) == nil && header.Schema > schema {
		return say.Errorf("%s %w", path, errNewer)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return say.Errorf("%s %w: %w", path, errDamaged, err)
	}
	return nil
}

// writeState replaces a file in one step. The caller holds the lock, so one temporary name is enough
// and a killed writer leaves no litter behind for long.
func writeState(path string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return writeWhole(path, append(data, '\n'))
}

func writeWhole(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return fstree.WriteWhole(path, filepath.Join(filepath.Dir(path), ".writing"), 0o666, func(file *os.File) error {
		_, err := file.Write(data)
		return errors.Join(err, file.Sync())
	})
}

// lock takes the repository's lock of one purpose. The system releases it when its holder dies.
func (r *Repo) lock(ctx context.Context, purpose string) (unlock func(), err error) {
	if err := os.MkdirAll(r.StateDir(), 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(r.StateDir(), purpose+".lock"))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return nil, say.Errorf("waiting for %s: %w", lock.Path(), err)
	}
	return func() { _ = lock.Close() }, nil
}

// changeState runs change while no other process changes the state files.
func (r *Repo) changeState(change func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	unlock, err := r.lock(ctx, "state")
	if err != nil {
		return err
	}
	defer unlock()
	return change()
}

// editState sets keys of state.json and keeps all others. The caller holds the lock.
func (r *Repo) editState(edit func(state map[string]any)) error {
	path := filepath.Join(r.StateDir(), "state.json")
	var state map[string]any
	if err := readState(path, &state); err != nil && !errors.Is(err, errDamaged) {
		return err
	}
	if state == nil {
		state = map[string]any{}
	}
	edit(state)
	state["schema"], state["updated_at"] = schema, stamp(time.Now())
	return writeState(path, state)
}

func stamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }

// timeOf reads a stamp. Anything else gives the zero time, which has long expired.
func timeOf(value any) time.Time {
	written, _ := value.(string)
	t, _ := time.Parse(time.RFC3339, written)
	return t
}

// stored is a path as state files hold it.
func stored(path string) string {
	if ospath.Native == ospath.Windows {
		return ospath.Native.Key(path)
	}
	return path
}
