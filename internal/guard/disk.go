package guard

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/ospath"
	"github.com/dsh-cordon/cordon/internal/worktree"
)

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// readText returns a plain file's text, or "".
func readText(path string) string {
	data, _ := worktree.ReadRegular(path, 256<<20)
	return string(data)
}

// file is readText, once for a decision.
func (s *scene) file(path string) string {
	content, read := s.files[path]
	if !read {
		content = readText(path)
		s.files[path] = content
	}
	return content
}

// stampOf changes when a file or folder does.
func stampOf(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return path
	}
	return fmt.Sprintf("%s %d %d %d", path, info.ModTime().UnixNano(), info.Size(), uint32(info.Mode()))
}

// replaceFile makes path hold content. A reader sees the old file or the new one, whole.
func replaceFile(path, content string, mode os.FileMode) error {
	if info, err := os.Stat(path); err == nil && (info.Mode().Perm() == mode || paths == ospath.Windows) && readText(path) == content {
		return nil
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".new-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(content)
	if err = errors.Join(err, file.Chmod(mode), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
