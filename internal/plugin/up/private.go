package up

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
)

// privateFile is a file of mode 0600, which is replaced in one step and never through a link.
type privateFile struct {
	// The draft is made in dir, and name is below it.
	dir, name string
	// owner, if not zero, is the user inside the sandbox. The host watches every file in its home,
	// and exits if it meets one that it can't read.
	owner int
}

func privateFileAt(path string) privateFile {
	return privateFile{dir: filepath.Dir(path), name: filepath.Base(path)}
}

func (f privateFile) path() string { return filepath.Join(f.dir, f.name) }

func (f privateFile) write(content []byte) error {
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	draft := filepath.Base(f.name) + ".cordon-draft"
	_ = root.Remove(draft)
	file, err := root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if _, err = file.Write(content); err == nil && f.owner != 0 {
		err = file.Chown(f.owner, f.owner)
	}
	if err = errors.Join(err, file.Close(), root.MkdirAll(filepath.Dir(f.name), 0o700)); err == nil {
		err = root.Rename(draft, f.name)
	}
	if err != nil {
		_ = root.Remove(draft)
	}
	return err
}

func (f privateFile) writeJSON(value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return f.write(append(data, '\n'))
}
