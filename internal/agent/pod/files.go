package pod

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

// baseline holds the files that a task started with, by path.
type baseline map[string]transfer.Version

func takeBaseline(ctx context.Context, dir string) (baseline, error) {
	var paths []string
	err := transfer.Walk(ctx, dir, func(file transfer.File) error {
		if file.Note == "" {
			paths = append(paths, file.Path)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	versions, err := transfer.Versions(ctx, dir, paths)
	start := make(baseline, len(paths))
	for i, path := range paths {
		start[path] = versions[i]
	}
	return start, err
}

// withFiles returns a task, and whether its folder exists.
func (s *Store) withFiles(id string) (Task, bool, error) {
	task, err := s.Task(id)
	if err != nil {
		return task, false, err
	}
	if err := task.checkDir(); err != nil {
		return task, false, err
	}
	_, err = os.Lstat(task.Dir)
	return task, !errors.Is(err, fs.ErrNotExist), nil
}

// Folder lists one folder of a pod.
func (s *Store) Folder(id, dir string) ([]transfer.File, error) {
	task, exists, err := s.withFiles(id)
	if err != nil || !exists {
		return []transfer.File{}, err
	}
	return transfer.List(task.Dir, dir)
}

// Files lists all files of a pod, without git's own data. With onlyChanged it keeps the regular files
// that the task made or changed, and leaves out those that its repository ignores.
func (s *Store) Files(ctx context.Context, id string, onlyChanged bool) ([]transfer.File, error) {
	files := []transfer.File{}
	task, exists, err := s.withFiles(id)
	if err != nil || !exists {
		return files, err
	}
	err = transfer.Walk(ctx, task.Dir, func(file transfer.File) error {
		if file.Note == "" || !onlyChanged && file.Note != transfer.IsGitData {
			files = append(files, file)
		}
		return nil
	})
	if err != nil || !onlyChanged || task.Repository == nil {
		return files, err
	}
	return s.changedFiles(ctx, &task, files)
}

func (s *Store) changedFiles(ctx context.Context, task *Task, files []transfer.File) ([]transfer.File, error) {
	start, err := document[baseline](s.db, baselineOf(task.ID))
	if err != nil {
		return nil, err
	}
	var fresh, touched []string
	for _, file := range files {
		if was, known := start[file.Path]; !known {
			fresh = append(fresh, file.Path)
		} else if was.Size != file.Size || was.ModTime != file.ModTime {
			touched = append(touched, file.Path)
		}
	}
	wanted, err := notIgnored(ctx, task, fresh)
	if err != nil {
		return nil, err
	}
	versions, err := transfer.Versions(ctx, task.Dir, touched)
	for i, path := range touched {
		wanted[path] = versions[i].Hash != start[path].Hash
	}
	changed := []transfer.File{}
	for _, file := range files {
		if wanted[file.Path] {
			changed = append(changed, file)
		}
	}
	return changed, err
}

// Preview returns part of a pod's text file.
func (s *Store) Preview(id, path string, offset int) (transfer.Text, error) {
	task, _, err := s.withFiles(id)
	if err != nil {
		return transfer.Text{}, err
	}
	return transfer.Preview(task.Dir, path, offset)
}
