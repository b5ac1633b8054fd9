package scaffold

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Outcome is what became of a file.
type Outcome string

// The outcomes.
const (
	Created   Outcome = "created"
	Unchanged Outcome = "unchanged"
	Replaced  Outcome = "replaced"
)

// File is one of the generated files.
type File struct {
	Path    string // below the repository's root, with slashes
	Content []byte
	Outcome Outcome
}

// Write puts files below dir and sets their outcomes. After a refusal nothing has changed.
func Write(dir string, files []File, force bool) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	var conflicts []string
	for i := range files {
		file := &files[i]
		if file.Outcome, err = foresee(root, *file); err != nil {
			return say.Errorf("%w; nothing was written", err)
		} else if file.Outcome == Replaced {
			conflicts = append(conflicts, filepath.Join(dir, file.Path))
		}
		// `cordon test` reads that name too, and ours would hide it.
		if stem, ok := strings.CutSuffix(file.Path, ".yaml"); ok && file.Outcome == Created {
			if _, err := root.Lstat(stem + ".yml"); err == nil {
				return say.Errorf("%s.yml would no longer be read; rename it to %s first. Nothing was written",
					filepath.Join(dir, stem), path.Base(file.Path))
			}
		}
	}
	if len(conflicts) > 0 && !force {
		return say.Errorf("nothing was written, since these files exist and differ (--force replaces them):\n  %s",
			strings.Join(conflicts, "\n  "))
	}
	return commit(root, files)
}

func foresee(root *os.Root, file File) (Outcome, error) {
	reached := ""
	for part := range strings.SplitSeq(file.Path, "/") {
		reached = path.Join(reached, part)
		info, err := root.Lstat(reached)
		switch shown := filepath.Join(root.Name(), reached); {
		case errors.Is(err, fs.ErrNotExist):
			return Created, nil
		case err != nil:
			return "", err
		case info.Mode()&fs.ModeSymlink != 0:
			return "", say.Errorf("%s is a symbolic link", shown)
		case reached != file.Path && !info.IsDir():
			return "", say.Errorf("%s is not a folder", shown)
		case reached == file.Path && !info.Mode().IsRegular():
			return "", say.Errorf("%s is not a regular file", shown)
		}
	}
	// A checkout on Windows changes the line ends of what was committed.
	old, err := text.ReadFile(filepath.Join(root.Name(), file.Path), 8*int64(len(file.Content)))
	if err == nil && bytes.Equal(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), file.Content) {
		return Unchanged, nil
	}
	return Replaced, nil
}

// commit writes every file beside its place before it moves any in, so that a full disk or a
// closed folder leaves the old ones whole.
func commit(root *os.Root, files []File) error {
	const staged = ".cordon-new"
	for _, file := range files {
		if file.Outcome == Unchanged {
			continue
		}
		defer func() { _ = root.Remove(file.Path + staged) }()
		if err := fstree.Create(root, filepath.FromSlash(file.Path+staged), bytes.NewReader(file.Content), 0o644); err != nil {
			return say.Errorf("can't write %s: %w", filepath.Join(root.Name(), file.Path), err)
		}
	}
	for _, file := range files {
		if file.Outcome == Unchanged {
			continue
		}
		if err := root.Rename(file.Path+staged, file.Path); err != nil {
			return err
		}
	}
	return nil
}
