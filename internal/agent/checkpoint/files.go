package checkpoint

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// tree looks at the files below a folder, and never through a link.
type tree struct {
	root    string
	folders map[Path]stamp
}

func newTree(root string) *tree { return &tree{root: root, folders: map[Path]stamp{}} }

func (t *tree) at(name Path) string {
	return t.root + string(filepath.Separator) + filepath.FromSlash(string(name))
}

func (p Path) parent() Path { return Path(path.Dir(string(p))) }

// stamp is zero also where a file or a link stands in for a folder on the way.
func (t *tree) stamp(name Path) (stamp, error) {
	if dir := name.parent(); dir != "." && !t.folder(dir).mode.IsDir() {
		return stamp{}, nil
	}
	info, err := os.Lstat(t.at(name))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return stamp{}, nil
	}
	if err != nil {
		return stamp{}, err
	}
	return stampOf(info), nil
}

func (t *tree) folder(dir Path) stamp {
	found, known := t.folders[dir]
	if !known {
		found, _ = t.stamp(dir)
		t.folders[dir] = found
	}
	return found
}

// typeOf is Absent also for pipes, sockets and devices, which hold no work.
func typeOf(found stamp) Type {
	switch {
	case found == stamp{}:
		return Absent
	case found.mode.IsRegular():
		return Regular
	case found.mode&fs.ModeSymlink != 0:
		return Link
	case found.mode.IsDir():
		return Folder
	}
	return Absent
}

func fileOf(name Path, kind Kind, found stamp) File {
	file := File{Path: name, Kind: kind, Type: typeOf(found)}
	if file.Type == Regular || file.Type == Folder {
		file.Perm = found.mode.Perm()
	}
	if file.Type == Regular || file.Type == Link {
		file.Size = found.size
	}
	return file
}

// holds tells whether what is on disk is the saved file.
func (t *tree) holds(file File) bool {
	found, _ := t.stamp(file.Path)
	now := fileOf(file.Path, file.Kind, found)
	if now.Object = file.Object; now != file || file.Type == Absent || file.Type == Folder {
		return now == file
	}
	if file.Type == Link {
		target, _ := os.Readlink(t.at(file.Path))
		name, _, _ := digest(strings.NewReader(target))
		return name == file.Object
	}
	content, err := fstree.Open(t.root, filepath.FromSlash(string(file.Path)))
	if err != nil {
		return false
	}
	defer content.Close()
	name, _, err := digest(content)
	return err == nil && name == file.Object
}

// walk lists a folder and what is in it, level by level. Folders that would take it past room entries come back unread.
func (t *tree) walk(top Path, room int, skip func(dir Path) bool) (found, unread []Path) {
	for queue := []Path{top}; len(queue) > 0; queue = queue[1:] {
		dir := queue[0]
		if skip(dir) {
			continue
		}
		entries, err := readSome(t.at(dir), room+1)
		if err != nil || len(entries) > room {
			unread = append(unread, dir)
			// Reading it was not free either.
			room = max(room-len(entries)/4, 0)
			continue
		}
		found, room = append(found, dir), room-len(entries)
		for _, entry := range entries {
			if name := dir + "/" + Path(entry.Name()); entry.IsDir() {
				queue = append(queue, name)
			} else {
				found = append(found, name)
			}
		}
	}
	return found, unread
}

func readSome(dir string, count int) ([]fs.DirEntry, error) {
	folder, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	entries, _ := folder.ReadDir(count) // An empty folder ends with an error.
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, nil
}

// selection is the files of one folder that are to be saved.
type selection struct {
	*tree
	files   []File
	stamps  []stamp
	taken   map[Path]bool
	leftOut []Omission
}

func newSelection(root string) *selection {
	return &selection{tree: newTree(root), taken: map[Path]bool{}}
}

func (s *selection) leave(name Path, kind Kind, why string) {
	s.leftOut = append(s.leftOut, Omission{Path: name, Kind: kind, Why: why})
}

// take adds files for as long as they fit in room, which it uses up. The smallest go first, so that a data set
// can't crowd out a draft. Of the paths that are not there, only those that git tracks or a restore makes are worth a record.
func (s *selection) take(names []Path, kind Kind, room *allowance) {
	type candidate struct {
		file  File
		stamp stamp
	}
	candidates := make([]candidate, 0, len(names))
	for _, name := range names {
		found, err := s.stamp(name)
		if err != nil {
			s.leave(name, kind, reasonOf(err))
		} else if file := fileOf(name, kind, found); !s.taken[name] && (file.Type != Absent || kind == Edited || kind == Replaced) {
			s.taken[name] = true
			candidates = append(candidates, candidate{file, found})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.file.Size, b.file.Size) })
	for _, each := range candidates {
		switch size := each.file.Size; {
		case size > room.each:
			s.leave(each.file.Path, kind, say.Sprintf("it is larger than %s", text.Size(room.each)))
		case size > room.total:
			s.leave(each.file.Path, kind, "the checkpoint is full")
		default:
			room.total -= size
			s.files, s.stamps = append(s.files, each.file), append(s.stamps, each.stamp)
		}
	}
}

// takeSome is take for at most as many files as room has. Hidden files and those near the top come first.
func (s *selection) takeSome(names []Path, kind Kind, room *allowance) {
	if len(names) > room.files {
		rank := func(name Path) int {
			if strings.HasPrefix(path.Base(string(name)), ".env") {
				return -1
			}
			return strings.Count(string(name), "/")
		}
		slices.SortStableFunc(names, func(a, b Path) int { return cmp.Compare(rank(a), rank(b)) })
		tops := map[Path]bool{}
		for _, name := range names[room.files:] {
			if top, _, _ := strings.Cut(string(name), "/"); !tops[Path(top)] {
				tops[Path(top)] = true
				s.leave(Path(top), kind, say.Sprintf("there are more than %d %s files", room.files, kind))
			}
		}
		names = names[:room.files]
	}
	room.files -= len(names)
	s.take(names, kind, room)
}

// takeFolders records the folders on the way to the files, where they are not open to all as git would make them.
func (s *selection) takeFolders() {
	for dir, found := range s.folders {
		if found.mode.IsDir() && found.mode.Perm() != 0o755 && !s.taken[dir] {
			s.files, s.stamps = append(s.files, fileOf(dir, Copied, found)), append(s.stamps, found)
		}
	}
}

func reasonOf(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err.Error()
	}
	return err.Error()
}

// store copies the files, but for those that known has. It adds to learnt what the next checkpoint can rely on.
func (s *selection) store(ctx context.Context, store *Store, started time.Time, known, learnt map[string]knownFile) ([]File, error) {
	failures := make([]error, len(s.files))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range s.files {
		file := &s.files[i]
		if file.Type != Regular && file.Type != Link {
			continue
		}
		if before := known[s.at(file.Path)]; before.stamp == s.stamps[i] {
			file.Object = before.object
			continue
		}
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if failures[i] = s.copy(store, file); errors.As(failures[i], new(storeError)) {
				return failures[i]
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	stored := make([]File, 0, len(s.files))
	for i, file := range s.files {
		if failures[i] == nil {
			stored = append(stored, file)
			if file.Object != "" && s.stamps[i].settled(started) {
				learnt[s.at(file.Path)] = knownFile{s.stamps[i], file.Object}
			}
		} else if !errors.Is(failures[i], fs.ErrNotExist) {
			s.leave(file.Path, file.Kind, reasonOf(failures[i]))
		}
	}
	slices.SortFunc(stored, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	return stored, nil
}

func (t *tree) copy(store *Store, file *File) error {
	if file.Type == Link {
		target, err := os.Readlink(t.at(file.Path))
		if err == nil {
			file.Object, err = store.putBytes([]byte(target))
		}
		return err
	}
	content, err := fstree.Open(t.root, filepath.FromSlash(string(file.Path)))
	if err != nil {
		return err
	}
	defer content.Close()
	file.Object, file.Size, err = store.put(content, file.Size)
	return err
}
