package cache

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

const sealVersion = 1

// seal is the content of an entry's complete mark: the files and links that its build made.
type seal struct {
	Version int          `json:"version"`
	Files   []sealedFile `json:"files"`
}

type sealedFile struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
	// Content is a file's SHA-256, or a link's target.
	Content string `json:"content"`
}

func writeSeal(dir string) error {
	made := seal{Version: sealVersion}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		content, err := contentOf(filepath.Join(dir, name), info)
		made.Files = append(made.Files, sealedFile{name, info.Size(), content})
		return err
	})
	if err != nil {
		return err
	}
	mark := filepath.Join(dir, completeMark)
	return fstree.WriteWhole(mark, mark+".draft", 0o644, func(file *os.File) error { return json.NewEncoder(file).Encode(made) })
}

func contentOf(path string, info fs.FileInfo) (string, error) {
	if !info.Mode().IsRegular() {
		return os.Readlink(path)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return fstree.HashOf(file)
}

// SealedAt is when an entry was built, and zero if it is not complete.
func (c Cache) SealedAt(name string) time.Time {
	info, err := os.Stat(filepath.Join(c.Path(name), completeMark))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// Verify names a file that is no longer as the entry's build left it. What was added since is no
// part of the entry. Only files as new as the seal are read.
func (c Cache) Verify(name string) error {
	data, err := os.ReadFile(filepath.Join(c.Path(name), completeMark))
	if err != nil || len(data) == 0 { // An earlier release left the mark empty.
		return err
	}
	var made seal
	if err := json.Unmarshal(data, &made); made.Version > sealVersion {
		return nil
	} else if err != nil {
		return say.Errorf("its list of files can't be read: %w", err)
	}
	sealedAt := c.SealedAt(name)
	for _, file := range made.Files {
		path := c.Path(name + "/" + file.Name)
		info, err := os.Lstat(path)
		if err != nil {
			return say.Errorf("%s is missing", file.Name)
		}
		content := file.Content
		if !info.ModTime().Before(sealedAt) {
			content, err = contentOf(path, info)
		}
		if err != nil || info.Size() != file.Size || content != file.Content {
			return say.Errorf("%s has changed", file.Name)
		}
	}
	return nil
}
