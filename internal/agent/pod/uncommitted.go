package pod

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/merge"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// commitTheRest adds a commit with what the pod's files have that its last commit lacks.
func (c *Commits) commitTheRest(ctx context.Context, task *Task, change *snapshot, scratch *merge.Scratch) error {
	if err := change.take(ctx, task, scratch); err != nil {
		return err
	}
	c.LeftOut = change.leftOut
	committed, err := scratch.Read(ctx, c.Tip)
	if err != nil {
		return err
	}
	edits, err := c.uncommitted(ctx, task, change, committed.Files)
	if err != nil {
		return err
	}
	tree, err := scratch.Edit(ctx, committed, edits)
	if err != nil {
		return err
	}
	args := []string{"commit-tree", "-m", task.Title, "-m", "What the task left uncommitted.", tree.ID, "-p", c.Tip}
	if earlier := mergedRound(ctx, task, change.past); earlier != "" {
		// The pod never got the commit that an earlier round added. Without it, git would merge that round's change again.
		if known, _ := scratch.Git().Holds(ctx, "merge-base", "--is-ancestor", earlier, c.Tip); !known {
			args = append(args, "-p", earlier)
		}
	}
	if len(edits) == 0 && args[len(args)-1] == c.Tip {
		return nil
	}
	name, email := task.Repository.author(ctx)
	author := scratch.Git()
	author.Config = append(author.Config, "user.name="+name, "user.email="+email)
	c.Head, c.Committed = c.Tip, len(edits)
	c.Tip, err = author.Run(ctx, args...)
	return err
}

// mergedRound returns the latest of the task's branches that the user has merged, or "".
func mergedRound(ctx context.Context, task *Task, past deliveries) string {
	for _, out := range slices.Backward(past) {
		if out.mergedInto(ctx, task.Repository.Dir) {
			return out.Tip
		}
	}
	return ""
}

func (d *delivery) mergedInto(ctx context.Context, checkout string) bool {
	if d.Tip == "" {
		return false
	}
	merged, _ := git.Git{Dir: checkout}.Holds(ctx, "merge-base", "--is-ancestor", d.Tip, "HEAD")
	return merged
}

// uncommitted returns the edits that make a commit's files the pod's, and adds to LeftOut what they cannot be.
func (c *Commits) uncommitted(ctx context.Context, task *Task, change *snapshot, committed merge.Files) (merge.Files, error) {
	edits, unknown := merge.Files{}, change.unknown()
	var untracked []string
	for _, file := range merge.Differing(committed, change.now.Files) {
		link, blob := change.changed[file].Link, change.now.Files[file]
		switch {
		case unknown[file] || !utf8.ValidString(file) || committed[file].Mode == merge.SubmoduleMode || blob.Mode == merge.SubmoduleMode:
		case committed.InSubmodule(file):
			c.LeftOut = append(c.LeftOut, transfer.Omit(file, transfer.InSubmodule))
		case link != "" && transfer.LinkLeadsOut(file, link, change.linkAt):
			c.LeftOut = append(c.LeftOut, transfer.Omit(file, transfer.LeadsOut))
		default:
			if edits[file] = blob; committed[file].ID == "" && change.start.Files[file].ID != "" {
				untracked = append(untracked, file)
			}
		}
	}
	// The agent may have had git stop tracking a file, and ignore it.
	ignored, err := ignoredAmong(ctx, task, untracked)
	for _, file := range ignored {
		delete(edits, file)
		c.LeftOut = append(c.LeftOut, transfer.Omit(file, transfer.Ignored))
	}
	return edits, err
}

// linkAt returns the target of the pod's link at a path, or "".
func (v *survey) linkAt(file string) string {
	if version, changed := v.changed[file]; changed || v.present[file].Kind != transfer.Link {
		return version.Link
	}
	return v.start[file].Link
}

// describe lists the commits, and what they change together.
func (c *Commits) describe(ctx context.Context, scratch *merge.Scratch) error {
	subjects, err := scratch.Git().List(ctx, "log", "-z", "--no-show-signature", "--format=%h %s", c.Tip, "^"+c.Base, "--")
	if err != nil {
		return err
	}
	if c.Count = len(subjects); c.Count == 0 {
		return errNothingForABranch(c.LeftOut)
	}
	for _, subject := range subjects[:min(c.Count, shownCommits)] {
		c.Subjects = append(c.Subjects, text.Clip(subject, 200))
	}
	c.Entries, err = scratch.Describe(ctx, c.Base, c.Tip)
	return err
}

func errNothingForABranch(leftOut []transfer.Omission) error {
	if i := slices.IndexFunc(leftOut, isWorthAPlan); i >= 0 {
		return fault.New(fault.NothingToExport, "the task has only changed what a branch leaves out, such as %q", leftOut[i].Path)
	}
	return fault.New(fault.NothingToExport, "the task has no new commit, and has changed no file")
}
