package rig

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Saved is the watched folders at a moment when no host ran.
type Saved struct {
	Files    fstree.Snapshot
	contents map[string]savedFile
}

type savedFile struct {
	data []byte
	mode fs.FileMode
}

// SaveWatched keeps what Undo needs. It does without the content of temporary files and of large ones.
func (r *Rig) SaveWatched() (*Saved, error) {
	const maxFile = 1 << 20
	files, err := r.Snapshot()
	saved, room := &Saved{files, map[string]savedFile{}}, int64(32<<20)
	for name, entry := range files {
		if entry.Kind != fstree.File || strings.HasPrefix(name, tools.Temp+"/") {
			continue
		}
		file, err := r.OpenWatched(name)
		if err != nil {
			continue
		}
		if info, err := file.Stat(); err == nil && info.Size() <= min(maxFile, room) {
			if data, err := io.ReadAll(file); err == nil {
				saved.contents[name], room = savedFile{data, info.Mode().Perm()}, room-info.Size()
			}
		}
		file.Close()
	}
	return saved, err
}

// Undo takes back changes to the saved folders, as far as it can. Nothing may be running.
func (r *Rig) Undo(saved *Saved, changes []fstree.Change) {
	// A folder comes before what it holds.
	for _, change := range changes {
		root, below, err := r.openAbove(change.Path)
		if err != nil {
			continue
		}
		folder, _, _ := strings.Cut(r.Locate(change.Path), "/")
		old, was := saved.Files[change.Path]
		file, kept := saved.contents[change.Path]
		if kept || old.Kind != fstree.File {
			_ = root.Chmod(path.Dir(below), 0o755)
			_ = root.RemoveAll(below)
		}
		switch {
		case kept:
			_ = r.Put(folder, below, bytes.NewReader(file.data), file.mode)
		case was && old.Kind == fstree.Link:
			_ = root.Symlink(old.Content, below)
		case was && old.Kind == fstree.Dir:
			if owner := r.Tools.Runner.Info().Owner; root.Mkdir(below, os.ModePerm) == nil && owner != 0 {
				_ = root.Lchown(below, owner, owner)
			}
		}
		root.Close()
	}
}
