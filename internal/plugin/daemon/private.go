package daemon

import (
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
)

// PrivateFile is a file of mode 0600, which is replaced in one step and never through a link.
type PrivateFile struct {
	// The draft is made in Dir, and Name is below it.
	Dir, Name string
	// Owner, if not zero, is the user inside the sandbox. The host watches every file in its home,
	// and exits if it meets one that it can't read.
	Owner int
}

// FileAt is a private file of our own.
func FileAt(path string) PrivateFile {
	return PrivateFile{Dir: filepath.Dir(path), Name: filepath.Base(path)}
}

// Path is where the file lies.
func (f PrivateFile) Path() string { return filepath.Join(f.Dir, f.Name) }

// Write replaces the file.
func (f PrivateFile) Write(content []byte) error {
	root, err := os.OpenRoot(f.Dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := root.MkdirAll(filepath.Dir(f.Name), 0o700); err != nil {
		return err
	}
	return fstree.WriteWholeIn(root, f.Name, filepath.Base(f.Name)+".cordon-draft", 0o600, func(draft *os.File) error {
		if _, err := draft.Write(content); err != nil || f.Owner == 0 {
			return err
		}
		return draft.Chown(f.Owner, f.Owner)
	})
}

// WriteJSON is Write for a value.
func (f PrivateFile) WriteJSON(value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return f.Write(append(data, '\n'))
}
