package transfer

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Kind is the type of a file.
type Kind string

// The kinds.
const (
	Regular Kind = "file"
	Folder  Kind = "folder"
	Link    Kind = "link"
	Special Kind = "special"
)

// File is one entry of a pod's folder.
type File struct {
	Path    string `json:"path"`
	Kind    Kind   `json:"kind"`
	Size    int64  `json:"size"`
	ModTime int64  `json:"modTime"`        // Unix nanoseconds
	Note    Note   `json:"note,omitempty"` // why an export of the folder above leaves it out
}

func describe(file string, info fs.FileInfo) File {
	described := File{Path: file, ModTime: info.ModTime().UnixNano()}
	switch mode := info.Mode(); {
	case mode.IsRegular():
		described.Kind, described.Size = Regular, info.Size()
	case mode.IsDir():
		described.Kind = Folder
	case mode&fs.ModeSymlink != 0:
		described.Kind, described.Note = Link, IsLink
	default:
		described.Kind, described.Note = Special, IsSpecial
	}
	if _, err := filepath.Localize(file); err != nil {
		described.Note = BadName
	} else if described.Note == "" && isGitData(path.Base(file)) {
		described.Note = IsGitData
	}
	return described
}

func (t *tree) list(dir string) ([]File, error) {
	opened, err := t.open(dir, false)
	if err != nil {
		return nil, err
	}
	handle, err := opened.Open(".")
	if err != nil {
		return nil, err
	}
	defer handle.Close()
	infos, err := handle.Readdir(-1)
	files := make([]File, len(infos))
	for i, info := range infos {
		files[i] = describe(path.Join(dir, info.Name()), info)
	}
	slices.SortFunc(files, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	return files, err
}

// walk visits everything below dir but folders with something in them, a folder's files before its subfolders.
// It passes over every path for which skip, which may be nil, holds.
func (t *tree) walk(ctx context.Context, dir string, skip func(string) bool, visit func(File) error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	files, err := t.list(dir)
	if err != nil {
		return err
	}
	if len(files) == 0 && dir != "." {
		return visit(File{Path: dir, Kind: Folder, Note: EmptyFolder})
	}
	var folders []string
	for _, file := range files {
		if skip != nil && skip(file.Path) {
			continue
		}
		if file.Kind == Folder && file.Note == "" {
			folders = append(folders, file.Path)
		} else if err := visit(file); err != nil {
			return err
		}
	}
	for _, folder := range folders {
		if err := t.walk(ctx, folder, skip, visit); err != nil {
			return err
		}
	}
	return nil
}

// explain turns the errors of reaching a path that a user named into refusals.
func explain(file string, err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fault.New(fault.NotFound, "the pod has no %q", file)
	case absent(err):
		return fault.New(fault.NotAFile, "%q cannot be read: %w", file, err)
	}
	return err
}

// List returns the entries of one folder below top.
func List(top, dir string) ([]File, error) {
	dir, err := Local(dir)
	if err != nil {
		return nil, err
	}
	in := tree{top: top}
	defer in.close()
	files, err := in.list(dir)
	return files, explain(dir, err)
}

// Walk visits every file and empty folder below top. It does not enter git's own data.
func Walk(ctx context.Context, top string, visit func(File) error) error {
	in := tree{top: top}
	defer in.close()
	return in.walk(ctx, ".", nil, visit)
}

// EachPicked visits, once each, the picked files and what lies below the picked folders but outside except.
func EachPicked(ctx context.Context, top string, picks, except []string, visit func(File) error) error {
	source := tree{top: top}
	defer source.close()
	seen, excepted := map[string]bool{}, map[string]bool{}
	for _, given := range except {
		excepted[path.Clean(filepath.ToSlash(given))] = true
	}
	once := func(file File) error {
		if seen[file.Path] {
			return nil
		}
		seen[file.Path] = true
		return visit(file)
	}
	for _, given := range picks {
		pick, err := Local(given)
		if err != nil {
			return err
		}
		info, err := source.lstat(pick)
		if err != nil {
			return explain(pick, err)
		}
		switch file := describe(pick, info); file.Kind {
		case Folder:
			err = source.walk(ctx, pick, func(below string) bool { return excepted[below] }, once)
		case Regular:
			file.Note = "" // picked by name, so it is wanted
			err = once(file)
		default:
			err = fault.New(fault.NotAFile, "%q is a link or a special file, and only regular files are copied", pick)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Allowance counts files against the limits of one export.
type Allowance struct {
	files int
	bytes int64
}

// Take refuses the first file past a limit.
func (a *Allowance) Take(file string, size int64) error {
	a.files, a.bytes = a.files+1, a.bytes+size
	switch {
	case size > MaxFileBytes:
		return fault.New(fault.OverLimit, "%q has %d bytes, and the limit for one file is %s", file, size, text.Size(MaxFileBytes))
	case a.bytes > MaxBytes:
		return fault.New(fault.OverLimit, "the files come to more than the limit of %s", text.Size(MaxBytes))
	case a.files > MaxFiles:
		return fault.New(fault.OverLimit, "these are more than the limit of %d files", MaxFiles)
	}
	return nil
}

// Present returns the regular files and links among paths below top. None is reached through a link.
func Present(top string, paths []string) (files []File) {
	in := tree{top: top}
	defer in.close()
	for _, name := range paths {
		if info, err := in.lstat(name); err == nil {
			if file := describe(name, info); file.Kind == Regular || file.Kind == Link {
				files = append(files, file)
			}
		}
	}
	return files
}

// CopyOut copies files and links, which must still be of the given versions, from below top into a new folder.
func CopyOut(ctx context.Context, top string, files map[string]Version, to string) error {
	paths, flush := slices.Sorted(maps.Keys(files)), unflushed()
	hire := func(ctx context.Context) *worker { return newWorker(ctx, top, to, "") }
	return each(ctx, len(paths), hire, func(w *worker, i int) error {
		want := files[paths[i]]
		job := copying{from: place{&w.source, paths[i]}, to: place{&w.target, paths[i]}, want: &want, mode: want.Mode | 0o600}
		return staleIf(w.copy(job, flush), paths[i], inPod)
	})
}

// Versions hashes files and links below top. One that is gone or still changing gets the zero Version.
func Versions(ctx context.Context, top string, files []string) ([]Version, error) {
	versions := make([]Version, len(files))
	hire := func(ctx context.Context) *worker { return newWorker(ctx, top, "", "") }
	return versions, each(ctx, len(files), hire, func(w *worker, i int) error {
		version, err := w.versionOrLink(&w.source, files[i])
		if absent(err) || errors.Is(err, errDiffers) {
			return nil
		}
		versions[i] = version
		return err
	})
}
