// Package depcache keeps the node_modules folders of a plugin from one pack to the next.
//
// They are moved in and out, since a copy takes longer than most builds. A move is atomic, so there are no locks: a
// second run of the same plugin finds nothing and installs, and a killed run loses only its entry.
package depcache

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

const (
	// Folder is the part of the cache that holds the entries.
	Folder = "dependencies-1"
	// MaxBytes bounds all entries together.
	MaxBytes = 4 << 30
	// MaxAge is how long an install is used, and so how long a new release within a version range goes unseen.
	MaxAge = 7 * 24 * time.Hour

	aboutFile, stampsFile, modulesFolder = "about.json", "stamps.json", "modules"
)

// About describes an install.
type About struct {
	// Key is a digest of all that the install could read.
	Key string `json:"key"`
	// Folders are the node_modules folders, as paths below the tree's top.
	Folders []string `json:"folders"`
	// Attempts are what it tried to reach, so that a later run reports the same.
	Attempts  []wire.Attempt `json:"attempts,omitempty"`
	Installed time.Time      `json:"installed"`
	Bytes     int64          `json:"bytes"`
}

// Set is the folders of one install, held by one run. No sandbox may be running in a tree while it is handed to a method.
type Set struct {
	About
	cache   cache.Cache
	scratch *cache.Scratch
	stamps  stamps
}

func (s *Set) path(below ...string) string {
	return filepath.Join(s.scratch.Dir, "entry", filepath.Join(below...))
}

// Gather moves the folders of a new install out of a tree.
func Gather(c cache.Cache, tree string, about About) (_ *Set, err error) {
	s := &Set{About: about, cache: c}
	if s.scratch, err = c.NewScratch(); err != nil {
		return nil, err
	}
	if err = os.MkdirAll(s.path(modulesFolder), 0o700); err == nil {
		err = s.move(tree, false)
	}
	if err == nil {
		s.stamps, s.Bytes, err = stampAll(s.path(modulesFolder))
	}
	if err == nil {
		s.Installed = time.Now()
		err = errors.Join(writeJSON(s.path(aboutFile), s.About), writeJSON(s.path(stampsFile), s.stamps))
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Take removes a plugin's entry from the cache. It returns nil unless that is a whole and recent install for the key.
func Take(c cache.Cache, name, key string) *Set {
	scratch, err := c.NewScratch()
	if err != nil {
		return nil
	}
	s := &Set{cache: c, scratch: scratch}
	if os.Rename(c.Path(Folder+"/"+name), s.path()) != nil ||
		readJSON(s.path(aboutFile), &s.About) != nil || s.Key != key || s.expired() ||
		readJSON(s.path(stampsFile), &s.stamps) != nil || !s.stamps.restore(s.path(modulesFolder)) {
		s.Close()
		return nil
	}
	return s
}

func (a About) expired() bool { return time.Since(a.Installed).Abs() > MaxAge }

// Lend moves the folders into a tree.
func (s *Set) Lend(tree string) error { return s.move(tree, true) }

func (s *Set) move(tree string, inward bool) error {
	for i, folder := range s.Folders {
		from, to := filepath.Join(tree, folder), s.path(modulesFolder, strconv.Itoa(i))
		// A script may have put a link to the user's own files in the place of a folder above.
		if real, err := filepath.EvalSymlinks(filepath.Dir(from)); err != nil || real != filepath.Dir(from) {
			return errors.New("the folder of a package was replaced")
		}
		if inward {
			from, to = to, from
		}
		if err := os.Rename(from, to); err != nil {
			return err
		}
	}
	return nil
}

// Keep takes the folders back from a tree and stores them under a plugin's name, without what was
// added to them. If anything else changed, nothing is stored.
func (s *Set) Keep(tree, name string) {
	if s.Bytes > MaxBytes || s.move(tree, false) != nil || !s.stamps.restore(s.path(modulesFolder)) {
		return
	}
	_ = os.MkdirAll(s.cache.Path(Folder), 0o700)
	_ = os.Chtimes(s.path(), time.Time{}, time.Now())
	_ = os.Rename(s.path(), s.cache.Path(Folder+"/"+name)) // it fails if another run was first
	s.trim(MaxBytes)
}

// trim drops the entries that have expired, and those used longest ago that don't fit the limit.
func (s *Set) trim(limit int64) {
	entries, _ := os.ReadDir(s.cache.Path(Folder))
	used := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			used[entry.Name()] = info.ModTime()
		}
	}
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return used[b.Name()].Compare(used[a.Name()]) })
	for _, entry := range entries {
		var about About
		dir := s.cache.Path(Folder + "/" + entry.Name())
		if readJSON(filepath.Join(dir, aboutFile), &about) == nil && !about.expired() && about.Bytes <= limit {
			limit -= about.Bytes
		} else if dropped := filepath.Join(s.scratch.Dir, "dropped"); os.Rename(dir, dropped) == nil {
			_ = fstree.RemoveAll(dropped)
		}
	}
}

// Close deletes whatever was not kept.
func (s *Set) Close() { _ = s.scratch.Close() }

func writeJSON(name string, value any) error {
	data, err := json.Marshal(value)
	return errors.Join(err, os.WriteFile(name, data, 0o600))
}

func readJSON(name string, value any) error {
	data, err := os.ReadFile(name)
	return errors.Join(err, json.Unmarshal(data, value))
}
