package pod

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/merge"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

func errPodChanged() error {
	return fault.New(fault.PlanStale, "the pod's files changed since the plan was begun: make a new plan")
}

// snapshot is a repository task's whole change, committed or not, as git sees it.
type snapshot struct {
	*survey
	past       deliveries
	start, now merge.Tree
}

// wholeChange returns a task that can go back to its repository, with what has left it before and how it differs from its start.
func (s *Store) wholeChange(ctx context.Context, id string) (Task, *snapshot, error) {
	task, _, err := s.exportable(id)
	if err != nil {
		return task, nil, err
	}
	if task.Repository == nil {
		return task, nil, fault.New(fault.NoRepository, "task %s did not start from a repository", task.ID)
	}
	// Every file of the project would look deleted, also once the task has been given an empty folder again.
	var cleanUps int
	err = s.db.QueryRow("SELECT count(*) FROM audit WHERE task = ? AND body ->> 'name' = ?", task.ID, cleanedEvent).Scan(&cleanUps)
	if err != nil {
		return task, nil, err
	}
	if cleanUps > 0 {
		return task, nil, fault.New(fault.NoRepository, "the copy of the repository in task %s was cleaned up: export its files instead",
			task.ID)
	}
	change := &snapshot{}
	if change.past, err = s.deliveries(task.ID); err != nil {
		return task, nil, err
	}
	if change.survey, err = s.survey(ctx, &task, change.past); err != nil {
		return task, nil, err
	}
	if err := change.withinLimits(); err != nil {
		return task, nil, fault.New(fault.OverLimit, "%w: have the agent delete or ignore what is not needed, or copy files in parts", err)
	}
	return task, change, change.hashNew(ctx, task.Dir)
}

// scratchFor makes a repository in dir that can read the project's objects and those kept for the task.
func (s *Store) scratchFor(ctx context.Context, task *Task, dir string) (*merge.Scratch, error) {
	objects, err := task.Repository.objects(ctx)
	if err != nil {
		return nil, err
	}
	return merge.New(ctx, dir, task.Repository.Format, objects, s.keptOf(task.ID))
}

// take makes the two trees.
func (c *snapshot) take(ctx context.Context, task *Task, scratch *merge.Scratch) (err error) {
	if c.start, err = scratch.Read(ctx, cmp.Or(task.Repository.Start, task.Repository.Base)); err != nil {
		return fault.New(fault.NoRepository, "%s no longer has the commit that the task started from: %w", task.Repository.Dir, err)
	}
	c.leftOut = slices.DeleteFunc(c.leftOut, func(omitted transfer.Omission) bool {
		return omitted.Note == transfer.EmptyFolder && c.start.Files.InSubmodule(omitted.Path)
	})
	changed, deleted := maps.Clone(c.changed), slices.Clone(c.deleted)
	for _, file := range slices.Sorted(maps.Keys(changed)) {
		if c.start.Files.InSubmodule(file) {
			delete(changed, file)
			c.leftOut = append(c.leftOut, transfer.Omit(file, transfer.InSubmodule))
		}
	}
	for _, file := range slices.Sorted(maps.Keys(c.start.Files)) {
		_, inBaseline := c.survey.start[file]
		if _, there := c.present[file]; inBaseline || there {
			continue
		}
		if !utf8.ValidString(file) {
			c.leftOut = append(c.leftOut, transfer.Omit(file, transfer.BadName))
		} else if c.start.Files[file].Mode == merge.LinkMode && !c.ignores(file) { // an old baseline has no links
			deleted = append(deleted, file)
		}
	}
	if c.now, err = scratch.Take(ctx, c.start, task.Dir, changed, deleted); err != nil {
		return err
	}
	for _, file := range slices.Sorted(maps.Keys(changed)) {
		switch blob := c.now.Files[file]; {
		case blob == merge.Blob{}:
			c.leftOut = append(c.leftOut, transfer.Omit(file, transfer.BadName))
		case blob == c.start.Files[file] && blob.IsFile():
			c.leftOut = append(c.leftOut, transfer.Omit(file, transfer.SameToGit))
		}
	}
	return nil
}

func (c *snapshot) ignores(file string) bool {
	return slices.ContainsFunc(c.leftOut, func(omitted transfer.Omission) bool {
		folder := strings.HasSuffix(omitted.Path, "/")
		return omitted.Note == transfer.Ignored && (omitted.Path == file || folder && strings.HasPrefix(file, omitted.Path))
	})
}

// unknown returns the paths at which the snapshot says nothing true about the pod, so that they have to stay as they are.
func (c *snapshot) unknown() map[string]bool {
	paths := map[string]bool{}
	for _, omitted := range c.leftOut {
		if omitted.Note == transfer.MovedOut || omitted.Note == transfer.IsSpecial {
			paths[omitted.Path] = true
		}
	}
	return paths
}

// checkUnchanged refuses a plan whose pod has been worked on since.
func (s *Store) checkUnchanged(ctx context.Context, detail *Detail) error {
	planned, err := document[delivery](s.db, deliveryOf(detail.ID))
	if err != nil || planned.Fingerprint == "" {
		return err
	}
	_, change, err := s.wholeChange(ctx, detail.Task)
	if err == nil && change.fingerprint() != planned.Fingerprint {
		return errPodChanged()
	}
	return err
}
