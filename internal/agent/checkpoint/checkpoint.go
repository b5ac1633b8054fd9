// Package checkpoint saves what git does not hold of a checkout before an agent can lose it, and brings it back.
//
// A checkpoint is plain copies in a private folder, not git objects or refs: so no filter changes a byte,
// no push can carry it, and git gc leaves it alone. docs/checkpoints.md describes the format.
package checkpoint

import (
	"io/fs"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// schema is the version of the format.
const schema = 1

// limits bound one checkpoint, and all of a repository's.
type limits struct {
	age     time.Duration
	count   int
	store   int64
	work    allowance // edits and untracked files
	ignored allowance
	// folder is how many entries are read in one ignored folder, and repository in a nested repository's .git.
	folder, repository int
}

type allowance struct {
	files       int
	each, total int64
}

var stated = limits{
	age: 14 * 24 * time.Hour, count: 2000, store: 2 << 30,
	work:    allowance{files: 50_000, each: 256 << 20, total: 1 << 30},
	ignored: allowance{files: 5000, each: 1 << 20, total: 32 << 20},
	folder:  500, repository: 2000,
}

// Cause says what a checkpoint came before.
type Cause string

// The causes.
const (
	BeforeTurn    Cause = "turn"
	BeforeCommand Cause = "command"
	BeforeDiscard Cause = "discard"
	BeforeRestore Cause = "restore"
)

// Reason says why a checkpoint was made, and for whom.
type Reason struct {
	Cause Cause `json:"cause"`
	// Command is the discarding command, or the id of the checkpoint that was restored.
	Command string `json:"command,omitempty"`
	Session string `json:"session,omitempty"`
}

// Checkpoint is the record of one checkout at one time.
type Checkpoint struct {
	Schema int       `json:"schema"`
	ID     int       `json:"id"`
	At     time.Time `json:"at"`
	// Checkout is relative to the main checkout, so that it moves with the repository.
	Checkout Path   `json:"checkout"`
	Branch   Path   `json:"branch,omitempty"`
	Head     string `json:"head,omitempty"`
	Reason
	Counts Counts `json:"counts"`
	// State names the object that holds the state, and History a pack of commits that git was about to prune.
	State   string `json:"state"`
	History string `json:"history,omitempty"`
	// Usage is the store's, with this checkpoint in it.
	Usage usage `json:"usage"`
}

// Counts sum up a checkpoint.
type Counts struct {
	Edited    int `json:"edited"`
	Staged    int `json:"staged"`
	Untracked int `json:"untracked"`
	Ignored   int `json:"ignored"`
	Replaced  int `json:"replaced"`
	Stashes   int `json:"stashes"`
	LeftOut   int `json:"left_out"`
}

// Path is a slash-separated name, whose bytes need not be UTF-8.
type Path string

// MarshalText quotes, as Go does, a name that JSON would change.
func (p Path) MarshalText() ([]byte, error) {
	if !utf8.ValidString(string(p)) || strings.HasPrefix(string(p), `"`) {
		return []byte(strconv.Quote(string(p))), nil
	}
	return []byte(p), nil
}

// UnmarshalText undoes MarshalText.
func (p *Path) UnmarshalText(text []byte) (err error) {
	name := string(text)
	if strings.HasPrefix(name, `"`) {
		name, err = strconv.Unquote(name)
	}
	*p = Path(name)
	return err
}

// within tells whether p is dir or lies below it. Everything lies below ".".
func (p Path) within(dir Path) bool {
	rest, found := strings.CutPrefix(string(p), string(dir))
	return dir == "." || found && (rest == "" || rest[0] == '/')
}

// Kind is how a file stood with git.
type Kind string

// The kinds.
const (
	Edited    Kind = "edited"
	Untracked Kind = "untracked"
	Ignored   Kind = "ignored"
	// Copied files look unchanged to git, which could still not make them again: see index.unseen.
	Copied Kind = "copied"
	// Replaced files were in the way of a restore.
	Replaced Kind = "replaced"
	// Internal files are git's own.
	Internal Kind = "git"
)

// Type is what stood at a path.
type Type string

// The types.
const (
	Regular Type = "file"
	Link    Type = "link"
	Folder  Type = "folder"
	Absent  Type = "absent"
)

// File is one saved path.
type File struct {
	Path Path        `json:"path"`
	Kind Kind        `json:"kind"`
	Type Type        `json:"type"`
	Perm fs.FileMode `json:"perm,omitempty"`
	Size int64       `json:"size,omitempty"`
	// Object holds its bytes, or a link's target.
	Object string `json:"object,omitempty"`
}

// Omission is a file or folder that a checkpoint lacks.
type Omission struct {
	Path Path   `json:"path"`
	Kind Kind   `json:"kind"`
	Why  string `json:"why"`
}

// Stash is one entry of the stash list.
type Stash struct {
	Commit  string `json:"commit"`
	Name    string `json:"name"`
	Email   string `json:"email"`
	Date    string `json:"date"`
	Message string `json:"message"`
}

// State is all that was saved of a checkout. Tracked files that it doesn't list were as in its index.
type State struct {
	Head   string `json:"head,omitempty"`
	Branch Path   `json:"branch,omitempty"`
	Index  string `json:"index,omitempty"`
	// IDSize is the length in bytes of the object ids in the index.
	IDSize int    `json:"id_size"`
	Staged []Path `json:"staged,omitempty"`
	Files  []File `json:"files,omitempty"`
	// Operation holds the files, in the git folder, of a merge, rebase or the like that was under way.
	Operation []File `json:"operation,omitempty"`
	// Stashes are listed oldest first.
	Stashes []Stash `json:"stashes,omitempty"`
	// Packs hold the git objects that only the index, the stashes or the operation kept alive.
	Packs   []string   `json:"packs,omitempty"`
	LeftOut []Omission `json:"left_out,omitempty"`
	// Inner are its submodules and nested repositories.
	Inner []Inner `json:"inner,omitempty"`
}

// Inner is a repository inside a checkout.
type Inner struct {
	Path  Path   `json:"path"`
	State *State `json:"state"`
}

// Each visits s and the states inside it. A prefix is empty or ends with a slash.
func (s *State) Each(visit func(prefix Path, state *State)) {
	visit("", s)
	for _, inner := range s.Inner {
		inner.State.Each(func(prefix Path, state *State) { visit(inner.Path+"/"+prefix, state) })
	}
}

func (s *State) counts() (counts Counts) {
	s.Each(func(_ Path, state *State) {
		counts.Staged += len(state.Staged)
		counts.Stashes += len(state.Stashes)
		counts.LeftOut += len(state.LeftOut)
		for _, file := range state.Files {
			switch {
			case file.Type == Folder:
			case file.Kind == Edited:
				counts.Edited++
			case file.Kind == Untracked:
				counts.Untracked++
			case file.Kind == Ignored:
				counts.Ignored++
			case file.Kind == Replaced && file.Type != Absent:
				counts.Replaced++
			}
		}
	})
	return counts
}

// objects names all that s needs from the store.
func (s *State) objects() (names []string) {
	s.Each(func(_ Path, state *State) {
		names = append(append(names, state.Index), state.Packs...)
		for _, files := range [][]File{state.Files, state.Operation} {
			for _, file := range files {
				names = append(names, file.Object)
			}
		}
	})
	return names
}
