package transfer

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// The limits of a preview, and of each side of a diff.
const (
	MaxPreviewBytes = 300_000
	PreviewChars    = 20_000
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

// walk visits everything below dir but plain folders, a folder's files before its subfolders.
func (t *tree) walk(ctx context.Context, dir string, visit func(File) error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	files, err := t.list(dir)
	if err != nil {
		return err
	}
	var folders []string
	for _, file := range files {
		if file.Kind == Folder && file.Note == "" {
			folders = append(folders, file.Path)
		} else if err := visit(file); err != nil {
			return err
		}
	}
	for _, folder := range folders {
		if err := t.walk(ctx, folder, visit); err != nil {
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

// Walk visits every file below top. It does not enter git's own data.
func Walk(ctx context.Context, top string, visit func(File) error) error {
	in := tree{top: top}
	defer in.close()
	return in.walk(ctx, ".", visit)
}

// Versions hashes files below top. One that is gone or still changing gets the zero Version.
func Versions(ctx context.Context, top string, files []string) ([]Version, error) {
	versions := make([]Version, len(files))
	hire := func(ctx context.Context) *worker { return newWorker(ctx, top, "", "") }
	return versions, each(ctx, len(files), hire, func(w *worker, i int) error {
		version, err := w.version(&w.source, files[i])
		if absent(err) || errors.Is(err, errDiffers) {
			return nil
		}
		versions[i] = version
		return err
	})
}

// Text is part of a file, or a diff. If it cannot be shown, Omitted is "binary" or "large".
type Text struct {
	Text    string `json:"text"`
	Omitted string `json:"omitted,omitempty"`
	Next    int    `json:"next,omitempty"` // the offset of the following part, if there is one
}

// content reads a whole file if it is small enough to show.
func (t *tree) content(file string) (data []byte, large bool, err error) {
	handle, _, err := t.read(file)
	if err != nil {
		return nil, false, err
	}
	defer handle.Close()
	data, err = io.ReadAll(io.LimitReader(handle, MaxPreviewBytes+1))
	return data, len(data) > MaxPreviewBytes, err
}

func asText(data []byte) ([]byte, bool) {
	decoded, err := text.Decode(data)
	return decoded, err == nil && utf8.Valid(decoded) && !bytes.Contains(decoded, []byte{0})
}

// Read returns a small regular file below top as it is.
func Read(top, file string) ([]byte, error) {
	in := tree{top: top}
	defer in.close()
	data, large, err := in.content(file)
	if large {
		return nil, fault.New(fault.OverLimit, "%s is larger than %s", file, text.Size(MaxPreviewBytes))
	}
	return data, err
}

// Preview returns up to PreviewChars characters of a text file, from the given character on.
func Preview(top, file string, offset int) (Text, error) {
	file, err := Local(file)
	if err != nil {
		return Text{}, err
	}
	data, err := Read(top, file)
	if fault.Of(err) == fault.OverLimit {
		return Text{Omitted: "large"}, nil
	}
	if err != nil {
		return Text{}, explain(file, err)
	}
	decoded, ok := asText(data)
	if !ok {
		return Text{Omitted: "binary"}, nil
	}
	characters := bytes.Runes(decoded)
	start := min(max(offset, 0), len(characters))
	end := min(start+PreviewChars, len(characters))
	part := Text{Text: string(characters[start:end])}
	if end < len(characters) {
		part.Next = end
	}
	return part, nil
}
