package transfer

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
)

// WorkFolder, in an export's backups, holds a merge's files until they are in place.
const WorkFolder = "work"

// Change is what a merge makes of one path in the project.
type Change struct {
	Path string
	// Content is a file, relative to the export's backups, that holds the new content or a link's target. It is "" for a deletion.
	Content        string
	IsLink         bool
	Executable     bool
	Known          bool // the merge saw a file or link of the project's here
	WasExecutable  bool
	RenamedFrom    string
	Conflict, Skip bool
	Note           Note
	InPod          *Version
	// Group is shared by changes that are made together or not at all, such as the two halves of a rename.
	Group string
}

// MergeRequest holds the outcome of a merge, sorted by path. Source and Target are absolute and free of links.
type MergeRequest struct {
	Source, Target, Backups string
	OnConflict              Action
	Changes                 []Change
}

// merging works out a Plan from a MergeRequest. Changes and entries have the same order.
type merging struct {
	*Plan
	changes []Change
	byPath  map[string]*Entry
	w       *worker
}

// PrepareMerge holds a merge against what the target has on disk, ignored files included. It writes nothing,
// and also returns the groups that it leaves out.
func PrepareMerge(ctx context.Context, request MergeRequest) (plan *Plan, held map[string]bool, err error) {
	plan = &Plan{
		Source: request.Source, Base: request.Target, Prefix: ".", Mode: Merge, OnConflict: request.OnConflict,
		Entries: make([]Entry, len(request.Changes)), LeftOut: []Omission{},
	}
	hire := func(ctx context.Context) *worker { return newWorker(ctx, plan.Source, plan.Base, request.Backups) }
	m := merging{Plan: plan, changes: request.Changes, byPath: map[string]*Entry{}, w: hire(ctx)}
	defer m.w.close()
	for i, change := range m.changes {
		m.byPath[change.Path] = &m.Entries[i]
	}
	err = each(ctx, len(m.changes), hire, func(w *worker, i int) error {
		return staleIf(m.describe(w, &m.Entries[i], &m.changes[i]), m.changes[i].Path, inTarget)
	})
	if err != nil {
		return nil, nil, err
	}
	held = m.holdBack()
	m.settleDirs()
	for _, entry := range m.Entries {
		if entry.Note == LeadsOut {
			m.LeftOut = append(m.LeftOut, Omit(entry.Path, LeadsOut))
		}
	}
	m.Entries = slices.DeleteFunc(m.Entries, func(entry Entry) bool { return entry.Note == LeadsOut || entry.Action == None })
	return plan, held, nil
}

func (m *merging) describe(w *worker, entry *Entry, change *Change) error {
	*entry = Entry{
		Path: change.Path, Dest: change.Path, Status: New, Action: Create, Note: change.Note,
		Content: change.Content, InPod: change.InPod, RenamedFrom: change.RenamedFrom,
	}
	if old, err := w.versionOrLink(&w.target, entry.Path); err == nil {
		entry.Status, entry.Action, entry.Old = Changed, Overwrite, &old
	} else if !absent(err) {
		return err
	}
	if change.Content == "" {
		if entry.Status, entry.Action = Deleted, Delete; entry.Old == nil {
			entry.Action = None
			return nil
		}
	} else if err := m.describeContent(w, entry, change); err != nil {
		return err
	}
	if change.Known && entry.Old != nil && entry.Old.Hash == entry.Hash && entry.Old.Link == entry.Link && len(entry.Traits) == 0 {
		entry.Action = None // only git's filters saw a difference
		return nil
	}
	if entry.Old != nil && !change.Known { // as under another case, where the file system ignores that
		entry.Status, entry.Action, entry.Note = Conflict, Skip, BothChanged
	}
	if change.Conflict {
		entry.Status = Conflict
	}
	if change.Skip {
		entry.Action = Skip
	}
	return nil
}

func (m *merging) describeContent(w *worker, entry *Entry, change *Change) (err error) {
	entry.Autorun = Autorun(entry.Path)
	if change.IsLink {
		target, _, err := w.backup.head(change.Content, MaxPreviewBytes)
		entry.Version, entry.Autorun = linkTo(string(target)), cmp.Or(entry.Autorun, Autorun(entry.Path+"/"))
		if len(target) == 0 {
			entry.Action, entry.Note = Skip, LeadsOut
		}
		return err
	}
	if entry.Version, err = w.version(&w.backup, change.Content); err != nil {
		return err
	}
	if entry.Mode = 0o666; change.Executable { // less the umask, as git has it
		entry.Mode = 0o777
	}
	entry.Traits = ModeTraits(change.WasExecutable, change.Executable)
	if entry.Old != nil && entry.Old.Link != "" {
		entry.Traits = append(entry.Traits, WasLink)
	}
	if entry.Old != nil || entry.RenamedFrom != "" {
		entry.Traits = append(entry.Traits, textTraits(place{&w.target, cmp.Or(entry.RenamedFrom, entry.Path)}, w.origin(entry))...)
	}
	if info, err := w.target.lstat(cmp.Or(entry.RenamedFrom, entry.Path)); err == nil && info.Mode().IsRegular() {
		entry.Mode = m.modeOver(info.Mode().Perm(), entry) // a private file stays private under its new name
	}
	return nil
}

// holdBack skips what cannot be made, with the rest of its group. One skipped deletion may block more.
func (m *merging) holdBack() map[string]bool {
	held := map[string]bool{}
	for before := -1; before != len(held); {
		before = len(held)
		for i := range m.Entries {
			entry, group := &m.Entries[i], m.changes[i].Group
			if held[group] && entry.Action != Skip && entry.Action != None {
				entry.Action, entry.Note = Skip, HeldBack
			}
			if entry.Action == Create {
				if note := m.obstacle(entry.Path); note != "" {
					entry.Status, entry.Action, entry.Note = Conflict, Skip, note
				}
			}
			if entry.Writes() && entry.Link != "" && LinkLeadsOut(entry.Path, entry.Link, m.linkAt) {
				entry.Action, entry.Note = Skip, LeadsOut
			}
			if entry.Action == Skip {
				held[group] = true
			}
		}
	}
	return held
}

func (m *merging) deletes(file string) bool {
	entry := m.byPath[file]
	return entry != nil && entry.Action == Delete
}

// linkAt returns the target of the link that the project will have at a path, or "".
func (m *merging) linkAt(file string) string {
	if entry := m.byPath[file]; entry != nil && entry.Action != Skip {
		return entry.Link
	}
	link, _ := m.w.target.link(file)
	return link.Link
}

// obstacle tells what would still be in the way of a new file once the deletions are made.
func (m *merging) obstacle(file string) Note {
	info, err := m.w.target.lstat(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return ""
	case err != nil && !m.deletes(m.blocker(file)):
		return Blocked
	case err == nil && (!info.IsDir() || !m.emptied(file, true, map[string]fs.FileMode{})):
		return NotReplaced
	}
	return ""
}

// blocker returns the file or link that the target has where a folder above file should be, or "".
func (m *merging) blocker(file string) string {
	for dir := path.Dir(file); dir != "."; dir = path.Dir(dir) {
		if info, err := m.w.target.lstat(dir); err == nil && info.IsDir() {
			break
		} else if err == nil {
			return dir
		}
	}
	return ""
}

// emptied tells whether the deletions leave no file below dir, and if so adds it and its folders to gone.
// A folder that is empty already keeps the one above it, unless a file is to take that one's place.
func (m *merging) emptied(dir string, replaced bool, gone map[string]fs.FileMode) bool {
	if _, known := gone[dir]; known {
		return true
	}
	info, statErr := m.w.target.lstat(dir)
	files, err := m.w.target.list(dir)
	if statErr != nil || err != nil || len(files) == 0 && !replaced {
		return false
	}
	for _, file := range files {
		if !m.deletes(file.Path) && (file.Kind != Folder || file.Note != "" || !m.emptied(file.Path, replaced, gone)) {
			return false
		}
	}
	gone[dir] = info.Mode().Perm()
	return true
}

// settleDirs lists the folders to be made and removed, and finds a place for the temporary files that cannot lie in their own.
func (m *merging) settleDirs() {
	gone, needed, looked := map[string]fs.FileMode{}, map[string]bool{}, map[string]bool{}
	for i := range m.Entries {
		entry := &m.Entries[i]
		if !entry.Writes() {
			continue
		}
		if blocker := m.blocker(entry.Path); blocker != "" {
			entry.StageIn = path.Dir(blocker)
		} else if entry.Action == Create {
			m.emptied(entry.Path, true, gone)
		}
		for dir := path.Dir(entry.Path); dir != "." && !needed[dir]; dir = path.Dir(dir) {
			needed[dir] = true
			if info, err := m.w.target.lstat(dir); err != nil || !info.IsDir() {
				m.NewDirs = append(m.NewDirs, dir)
			}
		}
	}
	for _, entry := range m.Entries {
		for dir := path.Dir(entry.Path); entry.Action == Delete && dir != "." && !needed[dir] && !looked[dir]; dir = path.Dir(dir) {
			looked[dir] = true
			m.emptied(dir, false, gone)
		}
	}
	slices.Sort(m.NewDirs)
	for _, dir := range slices.Sorted(maps.Keys(gone)) {
		m.OldDirs = append(m.OldDirs, OldDir{dir, gone[dir]})
	}
}
