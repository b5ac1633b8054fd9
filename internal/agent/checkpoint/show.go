package checkpoint

import (
	"slices"
	"time"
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
