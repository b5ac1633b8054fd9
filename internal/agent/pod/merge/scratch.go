// Package merge has git turn a pod's files and its project's into trees, and merge them. Git works in a scratch
// repository, without the user's settings: it never opens the pod's own, and no attribute can make it run a program.
package merge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/git"
)

// The modes of a tree's entries, apart from that of a plain file.
const (
	ExecutableMode = "100755"
	LinkMode       = "120000"
	SubmoduleMode  = "160000"
)

// Blob is what a tree has at a path. The zero Blob is nothing.
type Blob struct {
	Mode string `json:"mode,omitempty"`
	ID   string `json:"id,omitempty"`
}

// IsFile tells a regular file from a link, a submodule and nothing.
func (b Blob) IsFile() bool { return strings.HasPrefix(b.Mode, "100") }

// Files are a tree's entries, by path.
type Files map[string]Blob

// Differing returns the paths at which two trees differ, in order.
func Differing(a, b Files) (paths []string) {
	for file, blob := range a {
		if b[file] != blob {
			paths = append(paths, file)
		}
	}
	for file := range b {
		if _, shared := a[file]; !shared {
			paths = append(paths, file)
		}
	}
	slices.Sort(paths)
	return paths
}

// Tree is a tree that git has, with its entries. The zero Tree is empty.
type Tree struct {
	ID    string
	Files Files
}

// Scratch is a bare repository that only Cordon writes.
type Scratch struct {
	Dir string
}

// Init makes an empty repository, free of the user's templates, whose refs are plain files. format is sha1 or sha256.
func Init(ctx context.Context, dir, format string, options ...string) error {
	_, err := git.Git{Dir: dir, Env: []string{"GIT_DEFAULT_REF_FORMAT=files"}}.Run(ctx,
		append([]string{"init", "--quiet", "--template=", "--object-format=" + format}, options...)...)
	return err
}

// New makes a scratch repository in dir that can read the given object folders.
func New(ctx context.Context, dir, format string, borrowed ...string) (*Scratch, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	if err := Init(ctx, dir, format, "--bare"); err != nil {
		return nil, err
	}
	scratch := &Scratch{dir}
	return scratch, scratch.Borrow(borrowed...)
}

// Borrow replaces the object folders that the repository can read. It passes over those that do not exist.
func (s *Scratch) Borrow(objects ...string) error {
	var lines strings.Builder
	for _, dir := range objects {
		if _, err := os.Stat(dir); err == nil {
			lines.WriteString(filepath.ToSlash(dir) + "\n")
		}
	}
	return os.WriteFile(filepath.Join(s.Dir, "objects", "info", "alternates"), []byte(lines.String()), 0o600)
}

// Git runs git in the repository.
func (s *Scratch) Git() git.Git {
	return git.Git{
		Dir: s.Dir,
		Env: []string{"GIT_DIR=" + s.Dir, "GIT_LITERAL_PATHSPECS=1", "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull},
		Config: []string{
			"core.commitGraph=false", "core.multiPackIndex=false", "pack.useBitmaps=false", "core.ignoreCase=false",
			"core.safecrlf=false", "core.compression=1", "user.name=Cordon", "user.email=pod@cordon.invalid",
		},
	}
}

// in is Git with a work tree, and further settings.
func (s *Scratch) in(dir string, config ...string) git.Git {
	g := s.Git()
	g.Dir, g.GitDir, g.Config = dir, s.Dir, append(g.Config, config...)
	return g
}

// lineEndSettings returns those by which g converts line ends.
func lineEndSettings(ctx context.Context, g git.Git) ([]string, error) {
	found, err := g.List(ctx, "config", "-z", "--get-regexp", `^core\.(autocrlf|eol)$`)
	for i := range found {
		found[i] = strings.Replace(found[i], "\n", "=", 1)
	}
	if git.Code(err) == 1 {
		err = nil
	}
	return found, err
}

// Read lists the tree that a revision names.
func (s *Scratch) Read(ctx context.Context, revision string) (Tree, error) {
	lines, err := s.Git().List(ctx, "ls-tree", "-r", "-z", "--full-tree", revision)
	tree := Tree{ID: revision + "^{tree}", Files: make(Files, len(lines))}
	for _, line := range lines {
		// "<mode> <type> <id>\t<path>"
		about, file, _ := strings.Cut(line, "\t")
		tree.Files[file] = Blob{Mode: about[:len(LinkMode)], ID: about[strings.LastIndexByte(about, ' ')+1:]}
	}
	return tree, err
}

// load makes the index hold a tree with edits, of which a zero Blob removes its path.
func (s *Scratch) load(ctx context.Context, tree Tree, edits Files) error {
	if _, err := s.Git().Run(ctx, "read-tree", cmp.Or(tree.ID, "--empty")); err != nil || len(edits) == 0 {
		return err
	}
	var removals, additions strings.Builder
	for _, file := range slices.Sorted(maps.Keys(edits)) {
		if blob := edits[file]; blob != (Blob{}) {
			fmt.Fprintf(&additions, "%s %s\t%s\x00", blob.Mode, blob.ID, file)
		} else if old, had := tree.Files[file]; had {
			fmt.Fprintf(&removals, "0 %s\t%s\x00", old.ID, file)
		}
	}
	_, err := s.Git().With(removals.String()+additions.String()).Run(ctx, "update-index", "-z", "--index-info")
	return err
}

func (s *Scratch) written(ctx context.Context, g git.Git) (Tree, error) {
	id, err := g.Run(ctx, "write-tree")
	if err != nil {
		return Tree{}, err
	}
	tree, err := s.Read(ctx, id)
	tree.ID = id
	return tree, err
}

// Edit returns a tree with some paths replaced. A zero Blob removes its path, and a file replaces a folder of its name.
func (s *Scratch) Edit(ctx context.Context, tree Tree, edits Files) (Tree, error) {
	maps.DeleteFunc(edits, func(file string, blob Blob) bool { return tree.Files[file] == blob })
	if len(edits) == 0 {
		return tree, nil
	}
	if err := s.load(ctx, tree, edits); err != nil {
		return Tree{}, err
	}
	return s.written(ctx, s.Git())
}

// Take returns start without the deleted paths, and with the changed files of a pod's folder. Git reads copies
// of those, so the pod's links, pipes and nested repositories cannot lead it anywhere. It drops a name that it forbids.
func (s *Scratch) Take(ctx context.Context, start Tree, pod string, changed map[string]transfer.Version, deleted []string) (Tree, error) {
	copies := filepath.Join(s.Dir, "copies")
	defer os.RemoveAll(copies)
	if err := errors.Join(os.Mkdir(copies, 0o700), transfer.CopyOut(ctx, pod, changed, copies)); err != nil {
		return Tree{}, err
	}
	removals := Files{}
	for _, file := range deleted {
		removals[file] = Blob{}
	}
	// The pod was checked out under the user's own settings, not the project's.
	settings, err := lineEndSettings(ctx, git.Git{Dir: s.Dir, Env: []string{"GIT_DIR=" + s.Dir}})
	if err := errors.Join(err, s.load(ctx, start, removals)); err != nil {
		return Tree{}, err
	}
	if err := addPaths(ctx, s.in(copies, settings...), slices.Sorted(maps.Keys(changed))); err != nil {
		return Tree{}, err
	}
	return s.written(ctx, s.Git())
}

// addPaths puts files into the index. Their content goes into one pack, which is much faster than a file for each.
func addPaths(ctx context.Context, g git.Git, paths []string) error {
	g.Config = append(slices.Clone(g.Config), "core.bigFileThreshold=1")
	return withPaths(ctx, g, paths, "update-index", "--add", "--replace")
}

func withPaths(ctx context.Context, g git.Git, paths []string, args ...string) error {
	if len(paths) == 0 {
		return nil
	}
	_, err := g.With(strings.Join(paths, "\x00")+"\x00").Run(ctx, append(args, "-z", "--stdin")...)
	return err
}

// Keep packs objects into dir, which another repository can then borrow as its object folder.
// With revisions, wanted are revisions whose objects are meant.
func (s *Scratch) Keep(ctx context.Context, dir string, wanted []string, revisions bool) error {
	if len(wanted) == 0 {
		return nil
	}
	if err := os.MkdirAll(filepath.Join(dir, "pack"), 0o700); err != nil {
		return err
	}
	args := []string{"pack-objects", "--quiet", "--window=0", filepath.Join(dir, "pack", "pack")}
	if revisions {
		args = append(args, "--revs")
	}
	_, err := s.Git().With(strings.Join(wanted, "\n")+"\n").Run(ctx, args...)
	return err
}
