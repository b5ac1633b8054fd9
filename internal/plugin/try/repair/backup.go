// Package repair changes the user's own files so that they can be put back, wherever the process is killed. A change is
// on record before it is made, each is one rename, and putting one back twice does no harm.
package repair

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

const (
	formatVersion = 1
	recordName    = "fix.json"
	// fixedSuffix marks the copy of a file as the fix left it.
	fixedSuffix = ".fixed"
)

// Change is an edit of one file, or the move of a file or folder to Aside.
type Change struct {
	File          string `json:"file"`
	Aside         string `json:"aside,omitempty"`
	Before, After []byte `json:"-"`
	// Plugins are those that an edit of package.json switches off or forgets.
	Plugins []string `json:"plugins,omitempty"`
	// What says it in sentences, which quote nothing from the file.
	What []string `json:"what"`
}

// entry is a change on record.
type entry struct {
	Change
	// Copy names the file as it was, in the record's folder.
	Copy string      `json:"copy,omitempty"`
	Mode fs.FileMode `json:"mode,omitempty"`
}

// record is one fix.
type record struct {
	SchemaVersion int       `json:"schemaVersion"`
	Home          string    `json:"home"`
	Profile       string    `json:"profile"`
	At            time.Time `json:"at"`
	// Finished is false for a fix or an undo that was cut short. The next fix then adds to it.
	Finished bool    `json:"finished"`
	Changes  []entry `json:"changes"`
	number   int
}

// Backups are the fixes of one DSH_HOME that have not been undone, oldest first.
type Backups struct {
	home, dir string
	lock      *flock.Flock
	records   []*record
	// step is called between any two writes. Tests stop there.
	step func()
	// flush puts a file on the disk. Tests don't wait for that.
	flush func(*os.File) error
}

// Open reads the backups of a DSH_HOME, and keeps other fixes away from it until Close.
func Open(home string) (*Backups, error) {
	data, err := cache.DataDir()
	if err != nil {
		return nil, err
	}
	b := &Backups{home: ospath.Resolve(".", home), step: func() {}, flush: (*os.File).Sync}
	b.dir = filepath.Join(data, "fixes", fmt.Sprintf("%.6x", sha256.Sum256([]byte(ospath.Native.Key(b.home)))))
	if err := os.MkdirAll(b.dir, 0o700); err != nil {
		return nil, err
	}
	b.lock = flock.New(filepath.Join(b.dir, "lock"))
	if free, err := b.lock.TryLock(); err != nil {
		return nil, err
	} else if !free {
		return nil, say.Errorf("another `cordon bisect --fix` or `--undo` is at work on %s", b.home)
	}
	if err := b.read(); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// Close lets the next fix begin.
func (b *Backups) Close() { _ = b.lock.Close() }

func (b *Backups) folder(r *record) string { return filepath.Join(b.dir, strconv.Itoa(r.number)) }

func (b *Backups) read() error {
	folders, err := os.ReadDir(b.dir)
	for _, folder := range folders {
		r, notOurs := &record{}, error(nil)
		if r.number, notOurs = strconv.Atoi(folder.Name()); notOurs != nil {
			continue
		}
		data, err := os.ReadFile(filepath.Join(b.folder(r), recordName))
		if errors.Is(err, fs.ErrNotExist) {
			continue // killed before anything was changed, or after all was put back
		} else if err == nil {
			err = json.Unmarshal(data, r)
		}
		if r.SchemaVersion > formatVersion {
			return say.Errorf("the backup in %s was made by a newer Cordon; use that one", b.folder(r))
		} else if err != nil {
			return say.Errorf("the backup in %s can't be read: %w. Copy what you need from it, then move it away", b.folder(r), err)
		}
		b.records = append(b.records, r)
	}
	slices.SortFunc(b.records, func(a, b *record) int { return a.number - b.number })
	return err
}

func (b *Backups) newest() *record {
	if len(b.records) == 0 {
		return &record{Finished: true}
	}
	return b.records[len(b.records)-1]
}

// Apply backs the files up and makes the changes. It returns the backup's folder, unless no file was touched.
func (b *Backups) Apply(profile string, changes []Change) (backup string, err error) {
	r := b.newest()
	isNew := r.Finished || r.Profile != profile
	if isNew {
		r = &record{SchemaVersion: formatVersion, Home: b.home, Profile: profile, At: time.Now().UTC(), number: r.number + 1}
	}
	if err := os.MkdirAll(b.folder(r), 0o700); err != nil {
		return "", err
	}
	var added []entry
	for _, change := range changes {
		e, err := b.backUp(r, change, len(r.Changes)+len(added)+1)
		if err != nil {
			return "", err
		}
		added = append(added, e)
	}
	r.Changes = append(r.Changes, added...)
	if err := b.save(r); err != nil {
		return "", err
	} else if isNew {
		b.records = append(b.records, r)
	}
	for _, e := range added {
		if e.Aside != "" {
			err = b.move(e.File, e.Aside)
		} else {
			err = b.write(e.File, e.After, e.Mode)
		}
		if err != nil {
			break
		}
	}
	return b.folder(r), err
}

func (b *Backups) backUp(r *record, change Change, number int) (entry, error) {
	e := entry{Change: change}
	if change.Aside != "" {
		return e, nil
	}
	// A link to the user's dotfiles stays a link.
	e.File, e.Copy = ospath.Resolve(".", change.File), fmt.Sprint(number, "-", filepath.Base(change.File))
	info, err := os.Stat(e.File)
	if err != nil {
		return e, err
	}
	if now, err := os.ReadFile(e.File); err != nil {
		return e, err
	} else if !bytes.Equal(now, change.Before) {
		return e, say.Errorf("%s has changed since it was tested; run this again", change.File)
	}
	e.Mode = info.Mode().Perm()
	copied := filepath.Join(b.folder(r), e.Copy)
	return e, errors.Join(b.write(copied, change.Before, 0o600), b.write(copied+fixedSuffix, change.After, 0o600))
}

// Finish ends the profile's fix, so that the next one is undone by itself.
func (b *Backups) Finish(profile string) error {
	r := b.newest()
	if r.Finished || r.Profile != profile {
		return nil
	}
	r.Finished = true
	return b.save(r)
}

func (b *Backups) save(r *record) error {
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return b.write(filepath.Join(b.folder(r), recordName), data, 0o600)
}

func draftOf(name string) string { return name + ".cordon-draft" }

func (b *Backups) write(name string, content []byte, mode fs.FileMode) error {
	b.step()
	err := fstree.WriteWhole(name, draftOf(name), 0o600, func(draft *os.File) error {
		b.step()
		_, err := draft.Write(content)
		_ = draft.Chmod(mode) // some file systems have none
		return errors.Join(err, b.flush(draft))
	})
	b.step()
	return err
}

func (b *Backups) move(from, to string) error {
	if ospath.Exists(to) {
		return say.Errorf("%s is in the way", to)
	}
	b.step()
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	b.step()
	err := os.Rename(from, to)
	b.step()
	return err
}

// Beside returns a free name next to a file, which neither the host nor pnpm reads.
func Beside(name, label string) string {
	free := name + "." + label
	for number := 2; ospath.Exists(free); number++ {
		free = fmt.Sprint(name, ".", label, "-", number)
	}
	return free
}
