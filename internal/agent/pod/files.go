package pod

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// FilesOnAPage is how many files a listing has at most.
const FilesOnAPage = 100

// withFiles returns a task, and whether its folder exists.
func (s *Store) withFiles(id string) (Task, bool, error) {
	task, err := s.Task(id)
	if err == nil {
		err = task.checkDir()
	}
	return task, err == nil && ospath.Exists(task.Dir), err
}

// FolderRequest asks for a page of one folder of a pod or, with a Filter, of all below it whose path has that text.
type FolderRequest struct {
	Task   string `json:"task"`
	Path   string `json:"path"`
	Filter string `json:"filter"`
	Page   int    `json:"page"` // from 0; one past the end gives the last
}

// Listing is a page of files, folders first.
type Listing struct {
	Files []transfer.File `json:"files"`
	Total int             `json:"total"`
	First int             `json:"first"` // the place of the page's first file, from 0
	Page  int             `json:"page"`
}

// Folder lists a pod's files.
func (s *Store) Folder(ctx context.Context, request FolderRequest) (Listing, error) {
	task, exists, err := s.withFiles(request.Task)
	if !exists {
		return Listing{Files: []transfer.File{}}, err
	}
	files, err := matching(ctx, task.Dir, request.Path, strings.ToLower(strings.TrimSpace(request.Filter)))
	rank := func(file transfer.File) int {
		if file.Kind == transfer.Folder {
			return 0
		}
		return 1
	}
	slices.SortFunc(files, func(a, b transfer.File) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a.Path, b.Path)) })
	page := max(0, min(request.Page, (len(files)-1)/FilesOnAPage))
	first := page * FilesOnAPage
	return Listing{Files: files[first:min(first+FilesOnAPage, len(files))], Total: len(files), First: first, Page: page}, err
}

func matching(ctx context.Context, top, dir, filter string) ([]transfer.File, error) {
	if filter == "" {
		return transfer.List(top, dir)
	}
	files := []transfer.File{}
	err := transfer.EachPicked(ctx, top, []string{dir}, nil, func(file transfer.File) error {
		if strings.Contains(strings.ToLower(strings.TrimPrefix(file.Path, dir+"/")), filter) {
			files = append(files, file)
		}
		return nil
	})
	return files, err
}

// Amount is a number of files with their size.
type Amount struct {
	Files int   `json:"files"`
	Bytes int64 `json:"bytes"`
}

// Picked adds up the files that a request's Paths and Except come to.
func (s *Store) Picked(ctx context.Context, request ExportRequest) (amount Amount, err error) {
	task, exists, err := s.withFiles(request.Task)
	if !exists {
		return amount, err
	}
	err = transfer.EachPicked(ctx, task.Dir, request.Paths, request.Except, func(file transfer.File) error {
		if file.Note == "" {
			amount.Files, amount.Bytes = amount.Files+1, amount.Bytes+file.Size
		}
		return nil
	})
	return amount, err
}

// Files lists all files of a pod, without git's own data. With onlyChanged it keeps the regular files
// that the task made or changed, and leaves out those that its repository ignores.
func (s *Store) Files(ctx context.Context, id string, onlyChanged bool) ([]transfer.File, error) {
	files := []transfer.File{}
	task, exists, err := s.withFiles(id)
	if !exists {
		return files, err
	}
	if !onlyChanged {
		err = transfer.Walk(ctx, task.Dir, func(file transfer.File) error {
			if file.Note != transfer.IsGitData && file.Note != transfer.EmptyFolder {
				files = append(files, file)
			}
			return nil
		})
		return files, err
	}
	found, err := s.survey(ctx, &task, nil)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(found.changed)) {
		if file := found.present[name]; file.Kind == transfer.Regular {
			files = append(files, file)
		}
	}
	return files, nil
}

// PreviewRequest asks for part of a pod's file. Encoding is as for transfer.AsText.
type PreviewRequest struct {
	Task     string `json:"task"`
	Path     string `json:"path"`
	Offset   int    `json:"offset"`
	Encoding string `json:"encoding"`
}

// Preview returns part of a pod's text file, or an image.
func (s *Store) Preview(request PreviewRequest) (transfer.Text, error) {
	task, _, err := s.withFiles(request.Task)
	if err != nil {
		return transfer.Text{}, err
	}
	return transfer.Preview(task.Dir, request.Path, request.Offset, request.Encoding)
}
