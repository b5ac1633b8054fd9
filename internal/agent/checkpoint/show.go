package checkpoint

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Summary is a checkpoint as a person is shown it.
type Summary struct {
	ID   int       `json:"id"`
	At   time.Time `json:"at"`
	Root string    `json:"root"`
	// Checkout is Root relative to the main checkout.
	Checkout Path   `json:"checkout"`
	Branch   Path   `json:"branch"`
	Head     string `json:"head"`
	Reason
	Counts Counts `json:"counts"`
}

// Summary leaves out what only the store needs.
func (s *Store) Summary(saved Checkpoint) Summary {
	return Summary{saved.ID, saved.At, s.Root(saved), saved.Checkout, saved.Branch, saved.Head, saved.Reason, saved.Counts}
}

// Detail is a checkpoint with what it holds.
type Detail struct {
	Summary
	Contents
}

// Contents is what a checkpoint holds, as a person is shown it. Paths are relative to the checkout.
type Contents struct {
	Files []File `json:"files"`
	// Staged may name files that Files doesn't, such as a submodule.
	Staged []Path `json:"staged"`
	// Stashes are listed newest first, as git does.
	Stashes []Stash    `json:"stashes"`
	LeftOut []Omission `json:"left_out"`
}

// Contents leaves out folders, git's own files, and the copies of files that had no changes.
func (s *State) Contents() Contents {
	all := Contents{Files: []File{}, Staged: []Path{}, Stashes: []Stash{}, LeftOut: []Omission{}}
	s.Each(func(prefix Path, state *State) {
		for _, file := range state.Files {
			if file.Type != Folder && file.Kind != Internal && file.Kind != Copied && (file.Kind != Replaced || file.Type != Absent) {
				file.Path = prefix + file.Path
				all.Files = append(all.Files, file)
			}
		}
		for _, name := range state.Staged {
			all.Staged = append(all.Staged, prefix+name)
		}
		for _, stash := range slices.Backward(state.Stashes) {
			all.Stashes = append(all.Stashes, stash)
		}
		for _, left := range state.LeftOut {
			left.Path = prefix + left.Path
			all.LeftOut = append(all.LeftOut, left)
		}
	})
	return all
}

// ErrPrivate is Sides' error for a file that git ignores, where secrets live.
var ErrPrivate = errors.New("an ignored file is not shown")

// Sides returns up to limit bytes of a saved file as it is now and as it was. That of a missing file is empty.
func (s *Store) Sides(saved Checkpoint, name Path, limit int64) (now, then []byte, err error) {
	state, err := s.State(saved)
	if err != nil {
		return nil, nil, err
	}
	files := state.Contents().Files
	at := slices.IndexFunc(files, func(file File) bool { return file.Path == name })
	if at < 0 {
		return nil, nil, say.Errorf("checkpoint %d does not hold %s", saved.ID, name)
	}
	if files[at].Kind != Edited && files[at].Kind != Untracked {
		return nil, nil, ErrPrivate
	}
	if files[at].Object != "" {
		if then, err = fstree.ReadFile(s.dir, filepath.Join("objects", files[at].Object), limit); err != nil {
			return nil, nil, err
		}
	}
	disk := newTree(s.Root(saved))
	switch found, _ := disk.stamp(name); typeOf(found) {
	case Regular:
		now, err = fstree.ReadFile(disk.root, filepath.FromSlash(string(name)), limit)
	case Link:
		var target string
		target, err = os.Readlink(disk.at(name))
		now = []byte(target)
	}
	return now, then, err
}
