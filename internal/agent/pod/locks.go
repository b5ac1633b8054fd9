package pod

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

func (s *Store) lockFile(kind, name string) string { return filepath.Join(s.dir, kind, name+".lock") }

func (s *Store) newLock(kind, name string) (*flock.Flock, error) {
	return flock.New(s.lockFile(kind, name)), os.MkdirAll(filepath.Join(s.dir, kind), 0o700)
}

func (s *Store) lock(ctx context.Context, name string) (unlock func(), err error) {
	lock, err := s.newLock("locks", name)
	if err == nil {
		_, err = lock.TryLockContext(ctx, 50*time.Millisecond)
	}
	return func() { _ = lock.Close() }, err
}
