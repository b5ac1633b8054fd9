package transfer

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
)

// bulkFiles is the number of files from which one flush of the whole volume beats one for each file.
// Below it, other programs' unwritten data should not be waited for.
const bulkFiles = 32

// flusher makes writes durable before the journal says that they happened.
type flusher struct {
	bulk bool
	mu   sync.Mutex
	dirs map[string]bool
}

func newFlusher(files int) *flusher {
	return &flusher{bulk: canSyncVolume && files >= bulkFiles, dirs: map[string]bool{}}
}

// unflushed is for copies that no journal relies on: it puts every flush off, and is never asked for one.
func unflushed() *flusher { return &flusher{bulk: true, dirs: map[string]bool{}} }

func (f *flusher) file(file *os.File) error {
	if f.bulk {
		return nil
	}
	return file.Sync()
}

// touched notes that the entries of a tree's folder changed. Its ancestors may be new as well.
func (f *flusher) touched(in *tree, dir string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for full := filepath.Join(in.top, dir); !f.dirs[full]; full = filepath.Dir(full) {
		f.dirs[full] = true
		if full == in.top {
			break
		}
	}
}

func (f *flusher) flush() error {
	defer clear(f.dirs)
	if runtime.GOOS == "windows" { // it cannot flush a directory
		return nil
	}
	volumes := map[uint64]bool{}
	for name := range f.dirs {
		dir, err := os.Open(name + "/.")
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) { // it was removed, or a file took its place
			continue
		}
		if err != nil {
			return err
		}
		if f.bulk {
			err = syncVolume(dir, volumes)
		} else {
			err = dir.Sync()
		}
		_ = dir.Close()
		if err != nil && !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
	}
	return nil
}
