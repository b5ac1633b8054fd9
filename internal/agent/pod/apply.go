package pod

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/merge"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/set"
)

const (
	// maxRenamedBytes bounds the untracked files of the project that are read to see whether one is a renamed file.
	maxRenamedBytes = 1 << 20
	// receivedObjects, in the backups of an Apply that waits, is what it will add to the task's kept objects.
	receivedObjects = transfer.WorkFolder + "/received"
)

// ApplyRequest asks for a task's whole change in the checkout that it came from.
type ApplyRequest struct {
	Task string `json:"task"`
	// OnConflict is Markers, Skip or Overwrite. Without it a plan shows its conflicts, and cannot be confirmed if it has any.
	OnConflict transfer.Action `json:"onConflict"`
}

// PlanApply merges a task's change with the project's files, and keeps the outcome for one confirmation. The project is not touched.
func (s *Store) PlanApply(ctx context.Context, request ApplyRequest) (Detail, error) {
	if !slices.Contains([]transfer.Action{"", transfer.Markers, transfer.Skip, transfer.Overwrite}, request.OnConflict) {
		return Detail{}, fault.New(fault.BadRequest, "on a conflict, choose markers, skip or overwrite, not %q", request.OnConflict)
	}
	task, change, err := s.wholeChange(ctx, request.Task)
	if err != nil {
		return Detail{}, err
	}
	detail := Detail{Export: s.newExport(&task, task.Repository.Dir)}
	work := applying{snapshot: change, task: &task, detail: &detail, policy: request.OnConflict}
	out, err := work.plan(ctx, s)
	if err == nil {
		err = s.offer(&task, &detail, out)
	}
	if err != nil {
		return Detail{}, errors.Join(err, os.RemoveAll(detail.Backups))
	}
	return detail, nil
}

// applying is the making of one plan.
type applying struct {
	*snapshot
	task    *Task
	detail  *Detail
	policy  transfer.Action
	scratch *merge.Scratch
	project *merge.Project
	sides   merge.Sides
}

func (a *applying) plan(ctx context.Context, s *Store) (out *delivery, err error) {
	ctx, cancel := context.WithTimeout(ctx, mergePatience)
	defer cancel()
	dir := filepath.Join(a.detail.Backups, transfer.WorkFolder, "git")
	defer os.RemoveAll(dir)
	if a.scratch, err = s.scratchFor(ctx, a.task, dir); err != nil {
		return nil, err
	}
	if err := a.take(ctx, a.task, a.scratch); err != nil {
		return nil, err
	}
	if err := a.findSides(ctx, s); err != nil {
		return nil, err
	}
	outcome, err := a.project.Merge(ctx, a.sides, a.policy, a.detail.Backups, transfer.WorkFolder)
	if err != nil {
		return nil, err
	}
	for i := range outcome.Changes {
		change := &outcome.Changes[i]
		if version, changed := a.changed[change.Path]; changed {
			change.InPod = &version
		} else if version := a.survey.start[change.Path]; version.Hash != "" {
			change.InPod = &version
		}
	}
	plan, held, err := transfer.PrepareMerge(ctx, transfer.MergeRequest{
		Source: a.task.Dir, Target: a.detail.Target, Backups: a.detail.Backups, OnConflict: a.policy, Changes: outcome.Changes,
	})
	if err != nil {
		return nil, err
	}
	plan.LeftOut = append(plan.LeftOut, a.leftOut...)
	if a.detail.Plan = plan; len(plan.Entries) == 0 && !slices.ContainsFunc(plan.LeftOut, isWorthAPlan) {
		return nil, fault.New(fault.NothingToExport, "%s has all that the task changed", a.detail.Target)
	}
	if err := a.checkProject(ctx); err != nil {
		return nil, err
	}
	return a.delivery(ctx, func(file string) bool { return held[outcome.GroupOf(file)] })
}

// isWorthAPlan tells whether "the project has it all" would be untrue.
func isWorthAPlan(omitted transfer.Omission) bool {
	return omitted.Matters() || omitted.Note == transfer.Ignored
}

// checkProject makes sure that the plan's backups will be of the files that were merged.
func (a *applying) checkProject(ctx context.Context) error {
	saved, err := a.project.ChangedSince(ctx)
	for _, entry := range a.detail.Plan.Entries {
		if _, found := slices.BinarySearch(saved, entry.Path); found {
			return fault.New(fault.PlanStale, "%q changed in the target since the plan was begun: make a new plan", entry.Path)
		}
	}
	return err
}

func (a *applying) findSides(ctx context.Context, s *Store) (err error) {
	if a.project, err = a.scratch.Project(ctx, a.detail.Target); err != nil {
		return err
	}
	untracked, err := s.untracked(ctx, a.project)
	if err != nil {
		return err
	}
	// What the pod touches counts even if the project ignores it.
	earlier := set.Union(slices.Collect(maps.Keys(a.past.applied())), a.past.copiedTo(a.detail.Target))
	also := withoutTwins(set.Union(merge.Differing(a.start.Files, a.now.Files), earlier))
	for _, file := range untracked[:min(len(untracked), transfer.MaxFiles)] {
		if file.Size <= maxRenamedBytes && file.Note != transfer.BadName {
			also = append(also, file.Path)
		}
	}
	if a.sides.Project, err = a.project.Tree(ctx, also); err != nil {
		return err
	}
	if a.sides.Base, err = a.base(ctx, earlier); err != nil {
		return err
	}
	a.sides.Start = a.start
	unknown := merge.Files{}
	for file := range a.unknown() {
		unknown[file] = a.sides.Base.Files[file]
	}
	a.sides.Pod, err = a.scratch.Edit(ctx, a.now, unknown)
	return err
}

// withoutTwins drops the paths that the file system takes for the same file as another of them.
func withoutTwins(paths []string) []string {
	spellings := map[string]int{}
	for _, file := range paths {
		spellings[ospath.Native.Fold(file)]++
	}
	return slices.DeleteFunc(paths, func(file string) bool { return spellings[ospath.Native.Fold(file)] > 1 })
}

// base returns the pod's files as far as the project has had them: the start, with what earlier rounds brought.
// Against the start alone, a file that the agent has since reverted would look untouched.
func (a *applying) base(ctx context.Context, earlier []string) (base merge.Tree, err error) {
	base, edits, project := a.start, merge.Files{}, a.sides.Project.Files
	for _, out := range a.past {
		if out.mergedInto(ctx, a.detail.Target) {
			if base, err = a.scratch.Read(ctx, out.Tip); err != nil {
				return base, err
			}
			clear(edits)
		}
		before := merge.Files{}
		for file := range out.Received {
			blob, edited := edits[file]
			if !edited {
				blob = base.Files[file]
			}
			before[file] = blob
		}
		arrived, err := a.stillThere(ctx, before, out.Received)
		if err != nil {
			return base, err
		}
		maps.Copy(edits, arrived)
	}
	// A file that is byte for byte one of the pod's is its own base, whatever a filter of the project's makes of it.
	versions, err := transfer.Versions(ctx, a.detail.Target, earlier)
	if err != nil {
		return base, err
	}
	for i, file := range earlier {
		if a.past.have(file, signature(versions[i])) {
			edits[file] = project[file]
		}
	}
	return a.scratch.Edit(ctx, base, edits)
}

// stillThere returns the files of an earlier round whose change the project still has. The user may have thrown
// one away with git, or be on another branch: it is then offered again.
func (a *applying) stillThere(ctx context.Context, before merge.Files, round map[string]receipt) (merge.Files, error) {
	there, edited := merge.Files{}, []string{}
	for file, received := range round {
		now := a.sides.Project.Files[file]
		if received.Replaced != nil && (now == *received.Replaced || now == before[file]) {
			continue
		}
		if there[file] = received.Blob; now != received.Blob && now.IsFile() && received.IsFile() && before[file].IsFile() {
			edited = append(edited, file)
		}
	}
	lacking, err := a.project.Lacking(ctx, edited, before, there, a.sides.Project.Files)
	for _, file := range lacking {
		delete(there, file)
	}
	return there, err
}

// delivery describes what the plan takes out of the pod, and packs the versions that a later round will merge against.
func (a *applying) delivery(ctx context.Context, held func(string) bool) (*delivery, error) {
	out := &delivery{Files: a.signatures(), Fingerprint: a.fingerprint(), Received: map[string]receipt{}}
	maps.DeleteFunc(out.Files, func(file, _ string) bool {
		_, changed := a.changed[file]
		return held(file) || changed && a.now.Files[file] == merge.Blob{}
	})
	written := map[string]bool{}
	for _, entry := range a.detail.Plan.Entries {
		written[entry.Path] = true
	}
	var objects []string
	for _, file := range merge.Differing(a.sides.Base.Files, a.sides.Pod.Files) {
		if held(file) {
			continue
		}
		received := receipt{Blob: a.sides.Pod.Files[file]}
		if replaced := a.sides.Project.Files[file]; written[file] || replaced == received.Blob {
			if !written[file] {
				replaced = a.sides.Base.Files[file]
			}
			received.Replaced = &replaced
		}
		if out.Received[file] = received; received.ID != "" && received.Mode != merge.SubmoduleMode {
			objects = append(objects, received.ID)
		}
	}
	return out, a.scratch.Keep(ctx, filepath.Join(a.detail.Backups, receivedObjects), objects, false)
}

// readyToApply is the last check of an Apply's plan. It also keeps the objects that the next round will need.
func (s *Store) readyToApply(ctx context.Context, detail *Detail) error {
	if count := detail.Conflicts(); count > 0 && detail.Plan.OnConflict == "" {
		return fault.New(fault.Conflicts, "the plan has conflicts (%d): choose what becomes of them in a new plan", count)
	}
	if err := s.checkUnchanged(ctx, detail); err != nil {
		return err
	}
	from, to := filepath.Join(detail.Backups, receivedObjects, "pack"), filepath.Join(s.keptOf(detail.Task), "pack")
	packs, err := os.ReadDir(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	err = errors.Join(err, os.MkdirAll(to, 0o700))
	for _, pack := range slices.Backward(packs) { // git finds a pack by its index, which sorts first
		err = errors.Join(err, os.Rename(filepath.Join(from, pack.Name()), filepath.Join(to, pack.Name())))
	}
	return err
}
