package guard

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// readText returns a plain file's text, or "".
func readText(path string) string {
	data, _ := worktree.ReadRegular(path, 256<<20)
	return string(data)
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
	return fstree.WriteWhole(path, filepath.Join(filepath.Dir(path), ".new-"+rand.Text()), mode, func(file *os.File) error {
		_, err := file.WriteString(content)
		return errors.Join(err, file.Chmod(mode))
	})
}
