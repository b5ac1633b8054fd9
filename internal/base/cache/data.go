package cache

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// DataDir returns the folder for what must outlive a cleared cache: CORDON_DATA, else one in the
// system's place for user data. It creates the folder if it is missing.
func DataDir() (dir string, err error) {
	if dir = os.Getenv("CORDON_DATA"); dir == "" {
		if dir, err = userDataDir(); err != nil {
			return "", say.Errorf("no data folder: %w; set CORDON_DATA", err)
		}
		dir = filepath.Join(dir, "cordon")
	}
	if dir, err = filepath.Abs(dir); err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return "", say.Errorf("can't use the data folder: %w; set CORDON_DATA to a writable folder", err)
	}
	return filepath.EvalSymlinks(dir)
}

func userDataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir() // These keep data and settings in one place.
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// NewLasting makes a scratch folder in the data folder. It stays unless it is closed: no sweep looks there.
func NewLasting() (*Scratch, error) {
	data, err := DataDir()
	if err != nil {
		return nil, err
	}
	scratch, err := newScratch(filepath.Join(data, "kept"))
	if err != nil {
		return nil, err
	}
	return scratch, scratch.unlock()
}
