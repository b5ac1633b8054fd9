package pod

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/merge"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/git"
)

// baseline holds the files and links that a task started with, by path. A submodule's empty folder has the zero Version.
// Those of version 1 of the store have regular files only.
type baseline map[string]transfer.Version

func takeBaseline(ctx context.Context, dir string) (baseline, error) {
	var paths []string
	err := transfer.Walk(ctx, dir, func(file transfer.File) error {
		if file.Note == "" || file.Note == transfer.IsLink || file.Note == transfer.EmptyFolder {
			paths = append(paths, file.Path)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	versions, err := transfer.Versions(ctx, dir, paths)
	start := make(baseline, len(paths))
	for i, file := range paths {
		start[file] = versions[i]
	}
	return start, err
}

// survey is how a pod's folder differs from what its task started with.
type survey struct {
	start   baseline
	present map[string]transfer.File    // all that the folder has, less what is ignored
	changed map[string]transfer.Version // the files and links that are new or differ; a new file has only its size until hashNew
	deleted []string
	leftOut []transfer.Omission // what no export of the change can carry
}

// signature is equal for versions that are the same to git.
func signature(version transfer.Version) string {
	switch {
	case version.Hash == "":
		return "none"
	case version.Link != "":
		return "link " + version.Hash
	case version.Executable():
		return "program " + version.Hash
	}
	return version.Hash
}

// signatures returns those of all changed and deleted paths.
func (v *survey) signatures() map[string]string {
	all := make(map[string]string, len(v.changed)+len(v.deleted))
	for file, version := range v.changed {
		all[file] = signature(version)
	}
	for _, file := range v.deleted {
		all[file] = signature(transfer.Version{})
	}
	return all
}

// fingerprint changes when the pod's change does.
func (v *survey) fingerprint() string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(encode(v.signatures()))))
}

// withinLimits refuses a change that is too large for one export.
func (v *survey) withinLimits() error {
	var room transfer.Allowance
	for _, file := range slices.Concat(slices.Sorted(maps.Keys(v.changed)), v.deleted) {
		if err := room.Take(file, v.changed[file].Size); err != nil {
			return err
		}
	}
	return nil
}

// survey compares a pod's folder with its start. It goes by content: a rename keeps a file's time, and may keep its size.
func (s *Store) survey(ctx context.Context, task *Task, past deliveries) (*survey, error) {
	start, err := document[baseline](s.db, baselineOf(task.ID))
	if err != nil {
		return nil, err
	}
	v := &survey{start: start, present: map[string]transfer.File{}, changed: map[string]transfer.Version{}}
	err = transfer.Walk(ctx, task.Dir, func(file transfer.File) error {
		if file.Path != ".git" || task.Repository == nil {
			v.present[file.Path] = file
		}
		return nil
	})
	if err == nil && task.Repository != nil {
		err = v.dropIgnored(ctx, task, past)
	}
	if err != nil {
		return nil, err
	}
	var paths []string
	startFolders := foldersOf(start)
	for _, name := range slices.Sorted(maps.Keys(v.present)) {
		was, known := start[name]
		switch note := v.present[name].Note; {
		case note == "" && was.Hash == "":
			v.changed[name] = transfer.Version{Size: v.present[name].Size}
		case note == "" || note == transfer.IsLink:
			paths = append(paths, name)
		case note != transfer.EmptyFolder || !startFolders[name] && (!known || was.Hash != ""):
			v.leftOut = append(v.leftOut, transfer.Omit(name, note))
		}
	}
	if err := v.compare(ctx, task.Dir, paths); err != nil {
		return nil, err
	}
	v.findDeleted(past.moved())
	if task.Repository != nil {
		v.leftOut = append(v.leftOut, otherBranches(ctx, task)...)
	}
	return v, nil
}

func (v *survey) compare(ctx context.Context, dir string, paths []string) error {
	versions, err := transfer.Versions(ctx, dir, paths)
	if err != nil {
		return err
	}
	for i, name := range paths {
		if versions[i].Hash == "" {
			return errPodChanged()
		}
		if signature(versions[i]) != signature(v.start[name]) {
			v.changed[name] = versions[i]
		}
	}
	return nil
}

// hashNew reads the new files, which a refusal or a list of names need not wait for.
func (v *survey) hashNew(ctx context.Context, dir string) error {
	unread := slices.DeleteFunc(slices.Sorted(maps.Keys(v.changed)), func(name string) bool { return v.changed[name].Hash != "" })
	return v.compare(ctx, dir, unread)
}

func (v *survey) findDeleted(moved map[string]bool) {
	for _, name := range slices.Sorted(maps.Keys(v.start)) {
		if file, there := v.present[name]; v.start[name].Hash != "" && (!there || file.Kind == transfer.Folder) && !moved[name] {
			v.deleted = append(v.deleted, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(moved)) {
		if _, there := v.present[name]; !there {
			v.leftOut = append(v.leftOut, transfer.Omit(name, transfer.MovedOut))
		}
	}
}

func foldersOf[T any](files map[string]T) map[string]bool {
	folders := map[string]bool{}
	for file := range files {
		for dir := path.Dir(file); dir != "." && !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	return folders
}

// dropIgnored leaves out the new files that the pod's .gitignore files name, unless they are committed or went to the project before.
func (v *survey) dropIgnored(ctx context.Context, task *Task, past deliveries) error {
	var fresh []string
	applied := past.applied()
	for name := range v.present {
		if _, known := v.start[name]; !known && !applied[name] {
			fresh = append(fresh, name)
		}
	}
	ignored, err := ignoredAmong(ctx, task, fresh)
	if err != nil {
		return err
	}
	for _, name := range ignored {
		delete(v.present, name)
	}
	// A folder with nothing else in it, such as node_modules, is listed once.
	inUse, listed := foldersOf(v.present), map[string]bool{}
	for _, name := range ignored {
		shown := name
		for dir := path.Dir(name); dir != "." && !inUse[dir]; dir = path.Dir(dir) {
			shown = dir + "/"
		}
		listed[shown] = true
	}
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		v.leftOut = append(v.leftOut, transfer.Omit(name, transfer.Ignored))
	}
	return nil
}

// ignoredAmong applies the pod's .gitignore files to those paths that its last commit lacks. Git gets a repository
// of ours for it: the pod's own .git may name programs for git to run.
func ignoredAmong(ctx context.Context, task *Task, paths []string) ([]string, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	dir, err := os.MkdirTemp("", "cordon-pod-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	ctx, cancel := context.WithTimeout(ctx, gitPatience)
	defer cancel()
	scratch, err := merge.New(ctx, dir, task.Repository.Format)
	if err != nil {
		return nil, err
	}
	// With ./ in front, a name that starts with a colon is not read as pathspec magic.
	checker := git.Git{Dir: task.Dir, GitDir: dir, Stdin: "./" + strings.Join(paths, "\x00./") + "\x00"}
	ignored, err := checker.List(ctx, "check-ignore", "--no-index", "-z", "--stdin")
	if err != nil && git.Code(err) != 1 {
		return nil, err
	}
	// If the pod's repository cannot be read, the files are listed as ignored, which they are.
	var committed merge.Tree
	if head, _ := podHead(task.Dir); len(ignored) > 0 && head != "" && checkObjects(ctx, task.Dir) == nil &&
		scratch.Borrow(filepath.Join(task.Dir, ".git", "objects")) == nil {
		committed, _ = scratch.Read(ctx, head)
	}
	for i := range ignored {
		ignored[i] = strings.TrimPrefix(ignored[i], "./")
	}
	return slices.DeleteFunc(ignored, func(name string) bool { return committed.Files[name].ID != "" }), nil
}

// otherBranches lists the pod's stash, and its branches that are neither where the task started nor where it is now.
func otherBranches(ctx context.Context, task *Task) (others []transfer.Omission) {
	read := gitFileReader(task.Dir)
	refs := []string{"refs/stash"}
	for line := range strings.Lines(read("packed-refs")) {
		if _, ref, _ := strings.Cut(strings.TrimSpace(line), " "); strings.HasPrefix(ref, "refs/heads/") {
			refs = append(refs, ref)
		}
	}
	_ = transfer.EachPicked(ctx, task.Dir, []string{".git/refs/heads"}, nil, func(file transfer.File) error {
		refs = append(refs, strings.TrimPrefix(file.Path, ".git/"))
		return nil
	})
	slices.Sort(refs)
	head := headIn(read)
	for _, ref := range slices.Compact(refs) {
		if id := refIn(read, ref); id != "" && id != head && id != task.Repository.Base {
			others = append(others, transfer.Omit(ref, transfer.OtherBranch))
		}
	}
	return others
}
