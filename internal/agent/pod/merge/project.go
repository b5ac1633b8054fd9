package merge

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/git"
)

// Project is the user's checkout. Git reads it under its own settings, but with an index and an object folder
// of the scratch repository's, so nothing in it changes.
type Project struct {
	Dir     string
	scratch *Scratch
	git     git.Git
	indexed Files
}

func gitPath(ctx context.Context, checkout, name string) (string, error) {
	return git.Git{Dir: checkout}.Run(ctx, "rev-parse", "--path-format=absolute", "--git-path", name)
}

// ObjectsOf returns the object folder of a checkout.
func ObjectsOf(ctx context.Context, checkout string) (string, error) {
	return gitPath(ctx, checkout, "objects")
}

// Project opens a checkout whose objects the repository has borrowed.
func (s *Scratch) Project(ctx context.Context, dir string) (*Project, error) {
	index := filepath.Join(s.Dir, "project.index")
	p := &Project{Dir: dir, scratch: s, indexed: Files{}, git: git.Git{
		Dir:    dir,
		Env:    []string{"GIT_INDEX_FILE=" + index, "GIT_OBJECT_DIRECTORY=" + filepath.Join(s.Dir, "objects")},
		Config: []string{"core.splitIndex=false", "core.safecrlf=false", "core.ignoreStat=false", "index.sparse=false"},
	}}
	own, err := gitPath(ctx, dir, "index")
	if err != nil {
		return nil, err
	}
	if err := copyFile(own, index); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	lines, err := p.git.List(ctx, "ls-files", "-z", "-v", "--stage")
	if err != nil {
		return nil, err
	}
	var unwatched []string
	for _, line := range lines {
		// "<tag> <mode> <id> <stage>\t<path>"
		about, file, _ := strings.Cut(line, "\t")
		fields := strings.Fields(about)
		p.indexed[file] = Blob{Mode: fields[1], ID: fields[2]}
		if fields[0] != "H" && fields[0] != "M" {
			unwatched = append(unwatched, file)
		}
	}
	// Git overlooks edits to a file that the user has told it to assume unchanged. A merge must not.
	unwatched = pathsOf(transfer.Present(dir, unwatched))
	return p, errors.Join(
		withPaths(ctx, p.git, unwatched, "update-index", "--no-assume-unchanged"),
		withPaths(ctx, p.git, unwatched, "update-index", "--no-skip-worktree"))
}

// copyFile keeps the time of the file, by which git tells the entries of an index that it has to check again.
func copyFile(from, to string) error {
	source, err := fstree.Open(filepath.Dir(from), filepath.Base(from))
	if err != nil {
		return err
	}
	defer source.Close()
	info, err := source.Stat()
	if err != nil {
		return err
	}
	copied, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = copied.ReadFrom(source)
	return errors.Join(err, copied.Close(), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

func pathsOf(files []transfer.File) (paths []string) {
	for _, file := range files {
		paths = append(paths, file.Path)
	}
	return paths
}

// Untracked lists the files that git neither tracks nor ignores, without nested repositories.
func (p *Project) Untracked(ctx context.Context) ([]transfer.File, error) {
	paths, err := p.git.List(ctx, "ls-files", "-z", "--others", "--exclude-standard")
	return transfer.Present(p.Dir, paths), err
}

// Tree returns the tracked files as they are on disk, with those of also that exist.
func (p *Project) Tree(ctx context.Context, also []string) (Tree, error) {
	if len(p.indexed) > 0 {
		if _, err := p.git.Run(ctx, "add", "--update"); err != nil {
			return Tree{}, err
		}
	}
	also = slices.DeleteFunc(slices.Clone(also), func(file string) bool {
		_, tracked := p.indexed[file]
		return tracked || p.indexed.InSubmodule(file)
	})
	if err := addPaths(ctx, p.git, pathsOf(transfer.Present(p.Dir, also))); err != nil {
		return Tree{}, err
	}
	return p.scratch.written(ctx, p.git)
}

// ChangedSince lists the files that are no longer what Tree saw.
func (p *Project) ChangedSince(ctx context.Context) ([]string, error) {
	if _, err := p.git.Run(ctx, "update-index", "-q", "--ignore-submodules", "--refresh"); git.Code(err) < 0 {
		return nil, err
	}
	return p.git.List(ctx, "diff-files", "-z", "--name-only", "--ignore-submodules")
}

// InSubmodule tells whether a path is a submodule's, or lies in one.
func (f Files) InSubmodule(file string) bool {
	for ; file != "."; file = path.Dir(file) {
		if f[file].Mode == SubmoduleMode {
			return true
		}
	}
	return false
}
