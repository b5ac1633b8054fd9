package trial

import (
	"cmp"
	"context"
	"path"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// comparePackages records what hosts have done to the installed packages, before a package manager changes them.
func (t *Trial) comparePackages(ctx context.Context) error {
	if t.packages == nil {
		return nil
	}
	changes := fstree.Diff(t.packages, t.Rig.StampPackages(t.Linked...))
	t.packages, t.Life.Files.Packages = nil, append(t.Life.Files.Packages, changes...)
	return t.search(ctx, changes)
}

var packageFolder = lazy.Regexp(`^.*/node_modules/(@[^/]+/)?[^/]+`)

// lookLast records the files as the plugin leaves them.
func (t *Trial) lookLast(ctx context.Context) error {
	if !t.Watched {
		return nil
	}
	files := &t.Life.Files
	end, err := t.Rig.Snapshot()
	if err != nil {
		return err
	}
	// What we made the host write is not what it writes by itself.
	for _, name := range files.Stores {
		if entry, was := t.untouched[name]; was {
			end[name] = entry
		} else {
			delete(end, name)
		}
	}
	files.End, files.Patch.After = end, t.patchEntries()
	// A change to a package that went with the plugin is gone too.
	files.Packages = slices.DeleteFunc(files.Packages, func(change fstree.Change) bool {
		if change.Verb == "removed" {
			return !t.Rig.Holds(cmp.Or(packageFolder().FindString(change.Path), path.Dir(change.Path)))
		}
		return !t.Rig.Holds(change.Path)
	})
	return t.search(ctx, fstree.Diff(files.Start, end))
}

func (t *Trial) patchEntries() []dsh.PatchEntry {
	const limit = 16 << 20
	file, _ := t.Rig.ReadHome(path.Join(dsh.ProfileDir(t.Rig.Profile), dsh.PatchFile), limit)
	return dsh.PatchEntries(file)
}

// search looks for the planted secrets in all of each file.
func (t *Trial) search(ctx context.Context, changes []fstree.Change) error {
	for _, change := range changes {
		if change.Kind != fstree.File || change.Verb == "removed" {
			continue
		}
		if file, err := t.Rig.OpenWatched(change.Path); err == nil {
			stop := context.AfterFunc(ctx, func() { file.Close() })
			_ = t.Rig.Logs.ScanFile(change.Path, file)
			stop()
			file.Close()
		}
	}
	return context.Cause(ctx)
}

func (t *Trial) touchStores(ctx context.Context) (err error) {
	if t.untouched, err = t.Rig.Snapshot(); err != nil {
		return err
	}
	if err := t.Host.Ask(ctx, t.TimeLimit(), func(ctx context.Context, probe *dsh.Probe) error { return probe.TouchStores(ctx) }); err != nil {
		return err
	}
	touched, err := t.Rig.Snapshot()
	for _, change := range fstree.Diff(t.untouched, touched) {
		t.Life.Files.Stores = append(t.Life.Files.Stores, change.Path)
	}
	return err
}
