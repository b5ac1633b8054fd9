package repair

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// Outcome is what an undo does to a file.
type Outcome string

// The outcomes.
const (
	Untouched Outcome = "untouched" // the change was never made, or is undone already
	Restored  Outcome = "restored"  // byte for byte
	Merged    Outcome = "merged"    // with what was changed since
	Conflict  Outcome = "conflict"  // byte for byte, in place of what was changed since
	Lost      Outcome = "lost"      // what was set aside is no longer there
)

// Restore is the undo of one change.
type Restore struct {
	File    string  `json:"file"`
	Outcome Outcome `json:"outcome"`
	// Kept is where the file of today goes, if it is replaced.
	Kept        string `json:"kept,omitempty"`
	now, wanted []byte
}

// Undo is the way back from one fix. Its last change comes first.
type Undo struct {
	Profile string    `json:"profile"`
	At      time.Time `json:"at"`
	Files   []Restore `json:"files"`
	// Earlier counts the other fixes that can still be undone.
	Earlier int `json:"earlier"`
	record  *record
}

// Has says whether any file has that outcome.
func (u *Undo) Has(outcome Outcome) bool {
	return slices.ContainsFunc(u.Files, func(r Restore) bool { return r.Outcome == outcome })
}

// PlanUndo works out how to undo the newest fix of a profile, or of any if that is empty. It is nil if there is none.
func (b *Backups) PlanUndo(profile string) (*Undo, error) {
	records := slices.DeleteFunc(slices.Clone(b.records), func(r *record) bool { return profile != "" && r.Profile != profile })
	if len(records) == 0 {
		return nil, nil
	}
	r := records[len(records)-1]
	u := &Undo{Profile: r.Profile, At: r.At, Files: []Restore{}, Earlier: len(records) - 1, record: r}
	// A file can have several changes, and each undo starts from what the one before leaves.
	contents, sources := map[string][]byte{}, map[string]string{}
	for _, e := range slices.Backward(r.Changes) {
		restore := Restore{File: e.File}
		if e.Aside != "" {
			if restore = planMove(e, sources[e.File]); restore.Outcome == Restored {
				sources[e.File] = e.Aside
			}
			u.Files = append(u.Files, restore)
			continue
		}
		var err error
		if restore.now = contents[e.File]; restore.now == nil {
			if restore.now, err = os.ReadFile(cmp.Or(sources[e.File], e.File)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
		}
		copied := filepath.Join(b.folder(r), e.Copy)
		if e.Before, err = os.ReadFile(copied); err == nil {
			e.After, err = os.ReadFile(copied + fixedSuffix)
		}
		if err != nil {
			return nil, say.Errorf("the backup in %s can't be read: %w. Copy what you need from it, then move it away", b.folder(r), err)
		}
		if restore.Outcome, restore.wanted = revert(e.Change, restore.now); restore.Outcome == Conflict && restore.now != nil {
			restore.Kept = Beside(e.File, keptLabel)
		}
		contents[e.File], u.Files = restore.wanted, append(u.Files, restore)
	}
	return u, nil
}

const keptLabel = "before-undo"

// planMove is given the place that the file has already come back from, if it has.
func planMove(e entry, backFrom string) Restore {
	restore, there := Restore{File: e.File, Outcome: Restored}, ospath.Exists(e.File) || backFrom != ""
	switch aside := ospath.Exists(e.Aside) && backFrom != e.Aside; {
	case aside && there:
		restore.Kept = Beside(cmp.Or(besideFolder(e), e.File), keptLabel)
	case there:
		restore.Outcome = Untouched
	case !aside:
		restore.Outcome = Lost
	}
	return restore
}

// besideFolder is the place of a package in the folder that was made for it, and empty for a file that stayed in its own.
func besideFolder(e entry) string {
	if filepath.Dir(e.Aside) == filepath.Dir(e.File) {
		return ""
	}
	return e.Aside
}

// revert takes an edit out of what the file holds now, which is nil if it is gone.
func revert(change Change, now []byte) (Outcome, []byte) {
	var merged []byte
	switch {
	case now == nil:
	case bytes.Equal(now, change.Before):
		return Untouched, now
	case bytes.Equal(now, change.After):
		return Restored, change.Before
	case change.Plugins != nil:
		merged = switchOn(change, now)
	default:
		merged = uncomment(change, now)
	}
	if merged == nil {
		return Conflict, change.Before
	} else if bytes.Equal(merged, now) {
		return Untouched, now
	}
	return Merged, merged
}

// switchOn puts a change's plugins back into a package.json that has changed since, or returns nil.
func switchOn(change Change, now []byte) []byte {
	manifest, err := dsh.EditManifest(now)
	before, errBefore := dsh.EditManifest(change.Before)
	after, errAfter := dsh.EditManifest(change.After)
	was, errProfile := dsh.ParseProfile(change.Before)
	if cmp.Or(err, errBefore, errAfter, errProfile) != nil {
		return nil
	}
	for _, name := range change.Plugins {
		if manifest.Source(name) == "" && after.Source(name) != "" {
			continue // the user has removed it for good
		} else if manifest.Source(name) == "" && before.Source(name) != "" {
			manifest.Remember(name, before.Source(name))
		}
		if !slices.Contains(before.SwitchedOff(), name) {
			manifest.SwitchOn(name, was.Bundles)
		}
	}
	return manifest.Bytes()
}

// Undo puts the files back. Each change leaves the record once it is undone, and the backup goes with the last.
func (b *Backups) Undo(u *Undo) error {
	r := u.record
	r.Finished = false
	if err := b.save(r); err != nil {
		return err
	}
	for i := range u.Files {
		if err := b.restore(r.Changes[len(r.Changes)-1], &u.Files[i]); err != nil {
			return err
		}
		r.Changes = r.Changes[:len(r.Changes)-1]
		if err := b.save(r); err != nil {
			return err
		}
	}
	if err := os.Remove(filepath.Join(b.folder(r), recordName)); err != nil {
		return err
	}
	b.step()
	b.records = slices.DeleteFunc(b.records, func(other *record) bool { return other == r })
	return fstree.RemoveAll(b.folder(r))
}

func (b *Backups) restore(e entry, restore *Restore) (err error) {
	if restore.Kept != "" && ospath.Exists(restore.Kept) {
		restore.Kept = Beside(restore.Kept, "again")
	}
	if e.Aside != "" {
		if restore.Kept != "" {
			err = b.move(e.File, restore.Kept)
		}
		if err == nil && restore.Outcome == Restored {
			err = b.move(e.Aside, e.File)
		}
		if besideFolder(e) != "" {
			_ = os.Remove(filepath.Dir(e.Aside)) // once it is empty
		}
		return err
	}
	_ = os.Remove(draftOf(e.File))
	if restore.Outcome == Untouched {
		return nil
	}
	if now, _ := os.ReadFile(e.File); !bytes.Equal(now, restore.now) {
		return say.Errorf("%s has changed just now; run this again", e.File)
	}
	if info, err := os.Stat(e.File); err == nil {
		e.Mode = info.Mode().Perm()
	}
	if restore.Kept != "" {
		err = b.write(restore.Kept, restore.now, e.Mode)
	}
	if err = cmp.Or(err, os.MkdirAll(filepath.Dir(e.File), 0o700)); err != nil {
		return err
	}
	return b.write(e.File, restore.wanted, e.Mode)
}
