package transfer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Request says what to export. Source and Target are absolute and free of links.
type Request struct {
	Source, Target string
	Picks          []string   // files and folders, relative to Source
	Except         []string   // files and folders that a picked folder goes without
	LeftOut        []Omission // what the caller has left out already
	Mode           Mode
	OnConflict     Action
	// Known tells whether the pod started from, or has exported, this content under this path.
	// It is called from several goroutines.
	Known func(file, hash string) bool
}

// Prepare works out what an export would do. It writes nothing.
func Prepare(ctx context.Context, request Request) (*Plan, error) {
	if request.Mode != Copy && request.Mode != Move {
		return nil, fault.New(fault.BadRequest, "the mode must be copy or move, not %q", request.Mode)
	}
	if !slices.Contains([]Action{Overwrite, Skip, Rename}, request.OnConflict) {
		return nil, fault.New(fault.BadRequest, "on a conflict, choose overwrite, skip or rename, not %q", request.OnConflict)
	}
	plan := &Plan{Source: request.Source, Mode: request.Mode, OnConflict: request.OnConflict}
	plan.LeftOut = append([]Omission{}, request.LeftOut...)
	if err := plan.anchor(request.Target); err != nil {
		return nil, err
	}
	if err := plan.collect(ctx, request.Picks, request.Except); err != nil {
		return nil, err
	}
	hire := func(ctx context.Context) *worker { return newWorker(ctx, plan.Source, plan.Base, "") }
	missing := plan.missingDirs(hire(ctx))
	err := each(ctx, len(plan.Entries), hire, func(w *worker, i int) error {
		return plan.compare(w, &plan.Entries[i], missing, request.Known)
	})
	if err != nil {
		return nil, err
	}
	return plan, plan.settle(hire(ctx), missing)
}

func (p *Plan) anchor(target string) error {
	for p.Base, p.Prefix = target, "."; ; p.Base, p.Prefix = filepath.Dir(p.Base), path.Join(filepath.Base(p.Base), p.Prefix) {
		info, err := os.Lstat(p.Base)
		switch {
		case err == nil && info.IsDir():
			return nil
		case err == nil:
			return fault.New(fault.TargetUnsafe, "%s is a link or a file, not a folder", p.Base)
		case !errors.Is(err, fs.ErrNotExist) || p.Base == filepath.Dir(p.Base):
			return fault.New(fault.TargetUnsafe, "the target cannot be used: %w", err)
		}
	}
}

// collect turns the picks into entries. It stops at the first file past a limit, before any is read.
func (p *Plan) collect(ctx context.Context, picks, except []string) error {
	var room Allowance
	p.Entries = []Entry{}
	err := EachPicked(ctx, p.Source, picks, except, func(file File) error {
		if file.Note != "" {
			p.LeftOut = append(p.LeftOut, Omit(file.Path, file.Note))
			return nil
		}
		p.Entries = append(p.Entries, Entry{Path: file.Path, Dest: file.Path, Version: Version{Size: file.Size}})
		return room.Take(file.Path, file.Size)
	})
	if fault.Of(err) == fault.OverLimit {
		return fault.New(fault.OverLimit, "%w: pick less", err)
	}
	if err != nil {
		return err
	}
	if len(p.Entries) == 0 && !slices.ContainsFunc(p.LeftOut, Omission.Matters) {
		return fault.New(fault.NothingToExport, "no regular file was picked")
	}
	slices.SortFunc(p.Entries, func(a, b Entry) int { return cmp.Compare(a.Path, b.Path) })
	return nil
}

// missingDirs tells, for every folder that the entries need, whether the target lacks it.
func (p *Plan) missingDirs(w *worker) map[string]bool {
	defer w.close()
	missing := map[string]bool{}
	for i := range p.Entries {
		for dir := path.Dir(p.dest(&p.Entries[i])); dir != "."; dir = path.Dir(dir) {
			if _, done := missing[dir]; done {
				break
			}
			_, err := w.target.lstat(dir)
			missing[dir] = errors.Is(err, fs.ErrNotExist)
		}
	}
	return missing
}

func (p *Plan) compare(w *worker, entry *Entry, missing map[string]bool, known func(file, hash string) bool) error {
	version, err := w.version(&w.source, entry.Path)
	if err == nil && version.Size != entry.Size || absent(err) {
		err = errDiffers
	}
	if err != nil {
		return staleIf(err, entry.Path, inPod)
	}
	entry.Version, entry.Status, entry.Action = version, New, Create
	entry.Traits = ModeTraits(false, version.Executable())
	dest := p.dest(entry)
	if missing[path.Dir(dest)] {
		return nil
	}
	old, err := w.version(&w.target, dest)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case errors.Is(err, errNotFolder):
		entry.Status, entry.Action, entry.Note = Conflict, Skip, Blocked
	case errors.Is(err, errNotRegular):
		entry.Status, entry.Action, entry.Note = Conflict, Skip, NotReplaced
		if p.OnConflict == Rename {
			entry.Action = Rename
		}
	case err != nil:
		return staleIf(err, entry.Path, inTarget)
	case old.Hash == version.Hash && replacementMode(old.Mode, version.Mode) == old.Mode:
		entry.Status, entry.Action, entry.Old = Same, None, &old
	default:
		entry.Status, entry.Action, entry.Old = Conflict, p.OnConflict, &old
		if old.Hash == version.Hash || known != nil && known(entry.Path, old.Hash) {
			entry.Status = Changed
		}
	}
	entry.Traits = w.copyTraits(entry, dest)
	return nil
}

// replacementMode keeps a replaced file's permissions, so that a private one stays private. A script
// that the pod made executable becomes so for those who may read it.
func replacementMode(old, fresh fs.FileMode) fs.FileMode {
	if fresh&0o100 != 0 && old&0o100 == 0 {
		return old | old&0o444>>2
	}
	return old
}

// settle gives renamed files their names, flags files, and lists the folders to be made.
func (p *Plan) settle(w *worker, missing map[string]bool) error {
	defer w.close()
	taken, needed := map[string]bool{}, map[string]bool{}
	for dir := range missing {
		taken[strings.ToLower(dir)] = true
	}
	for i := range p.Entries {
		taken[strings.ToLower(p.dest(&p.Entries[i]))] = true
	}
	for i := range p.Entries {
		entry := &p.Entries[i]
		for number := 1; entry.Action == Rename; number++ {
			entry.Dest = numbered(entry.Path, number)
			_, err := w.target.lstat(p.dest(entry))
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return say.Errorf("find a free name for %q: %w", entry.Path, err)
			}
			if key := strings.ToLower(p.dest(entry)); err != nil && !taken[key] {
				taken[key] = true
				break
			}
		}
		if entry.Writes() {
			entry.Autorun = Autorun(p.Destination(entry))
			for dir := path.Dir(p.dest(entry)); missing[dir] && !needed[dir]; dir = path.Dir(dir) {
				needed[dir] = true
			}
		}
	}
	p.NewDirs = slices.Sorted(maps.Keys(needed))
	return nil
}

// Destination is the absolute path that an entry goes to.
func (p *Plan) Destination(entry *Entry) string { return filepath.Join(p.Base, p.dest(entry)) }

// numbered turns "a/b.txt" into "a/b (1).txt".
func numbered(file string, number int) string {
	extension := path.Ext(strings.TrimPrefix(path.Base(file), "."))
	return fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(file, extension), number, extension)
}

// side is the format of the refusal for a file that has changed there.
type side string

const (
	inPod    side = "%q changed in the pod since the plan was begun: make a new plan"
	inTarget side = "%q changed in the target since the plan was begun: make a new plan"
)

func stale(file string, where side) error { return fault.New(fault.PlanStale, string(where), file) }

func staleIf(err error, file string, where side) error {
	switch {
	case errors.Is(err, errDiffers):
		return stale(file, where)
	case err != nil:
		return say.Errorf("%q: %w", file, err)
	}
	return nil
}
