package transfer_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

type files = map[string]string

var check = podtest.Check

// memory is a journal that can be told to fail, or to do something, at a state.
type memory struct {
	state transfer.State
	at    map[transfer.State]func() error
}

func (m *memory) Advance(state transfer.State) error {
	if hook := m.at[state]; hook != nil {
		delete(m.at, state)
		if err := hook(); err != nil {
			return err
		}
	}
	m.state = state
	return nil
}

func (m *memory) Finish(state transfer.State, _ *transfer.Plan, _ error) error {
	return m.Advance(state)
}

type scene struct {
	t                   testing.TB
	dir, source, target string
	journal             *memory
}

func newScene(t testing.TB, source, target files) scene {
	dir := t.TempDir()
	s := scene{t, dir, filepath.Join(dir, "pod"), filepath.Join(dir, "target"), &memory{at: map[transfer.State]func() error{}}}
	check(t, os.Mkdir(s.source, 0o755))
	testenv.Write(t, s.source, source)
	testenv.Write(t, s.target, target)
	return s
}

func (s scene) prepare(mode transfer.Mode, policy transfer.Action, picks ...string) (*transfer.Export, error) {
	known := func(file, _ string) bool { return file == "known" }
	plan, err := transfer.Prepare(s.t.Context(), transfer.Request{Source: s.source, Target: s.target, Picks: picks, Mode: mode,
		OnConflict: policy, Known: known})
	return &transfer.Export{Plan: plan, ID: "x1", Backups: filepath.Join(s.dir, "backups"), Journal: s.journal}, err
}

func (s scene) plan(mode transfer.Mode, policy transfer.Action) *transfer.Export {
	s.t.Helper()
	export, err := s.prepare(mode, policy, ".")
	check(s.t, err)
	return export
}

func (s scene) has(dir string, want files) {
	s.t.Helper()
	if got := podtest.Tree(dir); !maps.Equal(got, want) {
		s.t.Errorf("%s has %q, not %q", filepath.Base(dir), got, want)
	}
}

func refusedAs(t *testing.T, err error, want fault.Code) {
	t.Helper()
	if fault.Of(err) != want {
		t.Errorf("got %v, not %s", err, want)
	}
}

func TestPolicies(t *testing.T) {
	source := files{"a/new": "n", "same": "s", "known": "k2", "b.txt": "mine", "b (1).txt": "1", "dir": "file", "file/below": "x"}
	before := files{"same": "s", "known": "k1", "b.txt": "theirs", "b (2).txt": "2", "dir/kept": "d", "file": "f"}
	for policy, written := range map[transfer.Action]files{
		transfer.Skip:      {},
		transfer.Overwrite: {"known": "k2", "b.txt": "mine"},
		transfer.Rename:    {"known (1)": "k2", "b (3).txt": "mine", "dir (1)": "file"},
	} {
		s := newScene(t, source, before)
		export := s.plan(transfer.Copy, policy)
		var statuses []string
		for _, entry := range export.Entries {
			statuses = append(statuses, entry.Path+":"+string(entry.Status))
		}
		got := strings.Join(statuses, " ")
		if got != "a/new:new b (1).txt:new b.txt:conflict dir:conflict file/below:conflict known:changed same:same" {
			t.Errorf("%s: %s", policy, got)
		}
		s.has(s.target, before)
		check(t, export.Apply(t.Context()))
		after := maps.Clone(before)
		maps.Copy(after, written)
		maps.Copy(after, files{"a/new": "n", "b (1).txt": "1"})
		s.has(s.target, after)
		if policy == transfer.Overwrite {
			s.has(export.Backups, files{"replaced/known": "k1", "replaced/b.txt": "theirs"})
		}
		check(t, export.Undo())
		s.has(s.target, before)
		s.has(s.source, source)
		s.has(export.Backups, files{})
	}
}

func TestHashesAreBLAKE3(t *testing.T) {
	// The first is the specification's own vector for no input; the second takes the path for large files.
	entries := newScene(t, files{"a": "", "b": strings.Repeat("x", 3<<20+5)},
		files{"b": strings.Repeat("x", 3<<20+4) + "y"}).plan(transfer.Copy, transfer.Skip).Entries
	if entries[0].Hash != "af1349b9f5f9a1a6a0404dea36dcc9499bcb25c9adc112b7cc9a93cae41f3262" || entries[1].Status != transfer.Conflict {
		t.Errorf("%+v", entries)
	}
}

func TestUndoRestoresWhateverWasExported(t *testing.T) {
	name := rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b.c", "a (1)", ".d", "é"}), 1, 3).Draw(t, "parts"), "/")
	})
	tree := rapid.Map(rapid.MapOfN(name, rapid.SampledFrom([]string{"", "one", "two"}), 1, 6), func(drawn files) files {
		names := slices.Collect(maps.Keys(drawn))
		maps.DeleteFunc(drawn, func(name, _ string) bool {
			return slices.ContainsFunc(names, func(other string) bool { return strings.HasPrefix(other, name+"/") })
		})
		return drawn
	})
	rapid.Check(t, func(r *rapid.T) {
		source, target := tree.Draw(r, "source"), tree.Draw(r, "target")
		s := newScene(t, source, target)
		mode := rapid.SampledFrom([]transfer.Mode{transfer.Copy, transfer.Move}).Draw(r, "mode")
		export := s.plan(mode, rapid.SampledFrom([]transfer.Action{transfer.Skip, transfer.Overwrite, transfer.Rename}).Draw(r, "policy"))
		check(r, export.Apply(t.Context()))
		exported, left := podtest.Tree(s.target), podtest.Tree(s.source)
		for _, entry := range export.Entries {
			_, stayed := left[entry.Path]
			got, arrived := exported[entry.Dest]
			if entry.Action != transfer.Skip && (!arrived || got != source[entry.Path]) ||
				stayed != (mode == transfer.Copy || entry.Action == transfer.Skip) {
				r.Fatalf("%+v: the target has %q and the pod %q", entry, exported, left)
			}
		}
		check(r, export.Undo())
		if !maps.Equal(podtest.Tree(s.target), target) || !maps.Equal(podtest.Tree(s.source), source) ||
			s.journal.state != transfer.Undone {
			r.Fatalf("%s: the target has %q and the pod %q", s.journal.state, podtest.Tree(s.target), podtest.Tree(s.source))
		}
	})
}

func TestUndoKeepsLaterEditsAndLosesNothing(t *testing.T) {
	s := newScene(t, files{"edited": "pod", "over": "pod", "deleted": "pod", "plain": "pod", "reused": "pod"},
		files{"over": "old", "deleted": "old"})
	export := s.plan(transfer.Move, transfer.Overwrite)
	check(t, export.Apply(t.Context()))
	testenv.Write(t, s.dir, files{"target/edited": "later", "target/over": "later", "pod/reused": "newer work"})
	check(t, os.Remove(filepath.Join(s.target, "deleted")))
	check(t, export.Undo())
	s.has(s.target, files{"edited": "later", "over": "later"})
	s.has(s.source, files{"plain": "pod", "reused": "newer work"})
	s.has(export.Backups, files{"replaced/over": "old", "replaced/deleted": "old", "undone/reused": "pod"})
	if s.journal.state != transfer.PartlyUndone {
		t.Error(s.journal.state)
	}

	// A second try takes back what has its exported content again, and not a file that is done with.
	testenv.Write(t, s.target, files{"edited": "pod", "over": "pod", "deleted": "pod", "plain": "pod"})
	check(t, export.Undo())
	s.has(s.target, files{"over": "old", "deleted": "old", "plain": "pod"})
	if s.journal.state != transfer.Undone {
		t.Error(s.journal.state)
	}
}

func TestUndoOfAMoveWaitsForAFileThatLeftTheTarget(t *testing.T) {
	s := newScene(t, files{"a": "pod", "b": "pod"}, files{"keep": "k"})
	export := s.plan(transfer.Move, transfer.Skip)
	check(t, export.Apply(t.Context()))
	check(t, os.Rename(s.target+"/a", s.dir+"/elsewhere"))
	check(t, export.Undo())
	if s.has(s.source, files{"b": "pod"}); s.journal.state != transfer.PartlyUndone || export.Entries[0].Note != transfer.Gone {
		t.Errorf("%s: %+v", s.journal.state, export.Entries[0])
	}
	check(t, os.Rename(s.dir+"/elsewhere", s.target+"/a"))
	check(t, export.Undo())
	s.has(s.target, files{"keep": "k"})
	if s.has(s.source, files{"a": "pod", "b": "pod"}); s.journal.state != transfer.Undone || export.Entries[0].Note != "" {
		t.Errorf("%s: %+v", s.journal.state, export.Entries[0])
	}
}

func TestUndoWithADamagedBackupLeavesTheFile(t *testing.T) {
	s := newScene(t, files{"a": "new"}, files{"a": "old"})
	export := s.plan(transfer.Copy, transfer.Overwrite)
	check(t, export.Apply(t.Context()))
	testenv.Write(t, export.Backups, files{"replaced/a": "rot"})
	check(t, export.Undo())
	if s.has(s.target, files{"a": "new"}); export.Entries[0].Note != transfer.BackupBroken {
		t.Errorf("%+v", export.Entries[0])
	}
}

func TestAChangeSinceThePlanStopsIt(t *testing.T) {
	// Same size and time: only the hash can tell.
	rewrite := func(path string) error {
		info, _ := os.Stat(path)
		return errors.Join(os.WriteFile(path, []byte("?"), 0o644), os.Chtimes(path, info.ModTime(), info.ModTime()))
	}
	for name, c := range map[string]struct {
		change func(s scene) error
		late   bool // also when it comes after staging
	}{
		"source":      {change: func(s scene) error { return rewrite(s.source + "/z/new") }},
		"source gone": {change: func(s scene) error { return os.Remove(s.source + "/over") }},
		"source link": {change: func(s scene) error {
			return errors.Join(os.Rename(s.source+"/z", s.source+"/y"), os.Symlink("y", s.source+"/z"))
		}},
		"same file":   {change: func(s scene) error { return rewrite(s.target + "/same") }},
		"target link": {change: func(s scene) error { return os.Symlink(t.TempDir(), s.target+"/z") }},
		"target":      {func(s scene) error { return rewrite(s.target + "/over") }, true},
		"name taken":  {func(s scene) error { return os.WriteFile(s.target+"/taken", []byte("t"), 0o644) }, true},
	} {
		for _, late := range slices.Compact([]bool{false, c.late}) {
			t.Run(fmt.Sprint(name, " ", late), func(t *testing.T) {
				s := newScene(t, files{"a": "1", "b/c": "1", "over": "1", "same": "1", "taken": "t", "z/new": "1"},
					files{"a": "0", "over": "0", "same": "1"})
				export := s.plan(transfer.Move, transfer.Overwrite)
				twin := newScene(t, podtest.Tree(s.source), podtest.Tree(s.target))
				if late {
					s.journal.at[transfer.Placing] = func() error { return c.change(s) }
					check(t, c.change(twin))
				} else {
					check(t, c.change(s))
					twin = s
				}
				source, target := podtest.Tree(twin.source), podtest.Tree(twin.target)
				refusedAs(t, export.Apply(t.Context()), fault.PlanStale)
				s.has(s.source, source)
				s.has(s.target, target)
				if s.journal.state != transfer.RolledBack {
					t.Error(s.journal.state)
				}
			})
		}
	}
}

func TestAJournalThatFailsOrACancelRollsBack(t *testing.T) {
	for _, cancelled := range []bool{false, true} {
		s := newScene(t, files{"a": "1", "b/c": "1"}, files{"a": "0"})
		export := s.plan(transfer.Move, transfer.Overwrite)
		ctx, cancel := context.WithCancel(t.Context())
		s.journal.at[transfer.Placing] = func() error { return syscall.ENOSPC }
		if cancelled {
			s.journal.at[transfer.Staging] = func() error { cancel(); return t.Context().Err() }
		}
		if err := export.Apply(ctx); err == nil || s.journal.state != transfer.RolledBack {
			t.Errorf("%v, %s", err, s.journal.state)
		}
		cancel()
		s.has(s.target, files{"a": "0"})
		s.has(s.source, files{"a": "1", "b/c": "1"})
	}
}

// The kill test can't reach a roll-back of placed files, so this one copies the disk at each step of one.
func TestARollBackCanGoOnFromEachStep(t *testing.T) {
	s := newScene(t, files{"a": "1", "b/c": "1", "z": "1"}, files{"a": "0"})
	export := s.plan(transfer.Copy, transfer.Overwrite)
	plan, _ := json.Marshal(export.Plan)
	s.journal.at[transfer.Placing] = func() error { return os.WriteFile(s.target+"/z", []byte("1"), 0o644) }
	var mutex sync.Mutex
	copies := map[string]transfer.State{}
	stop := transfer.OnStep(func() {
		mutex.Lock()
		defer mutex.Unlock()
		if _, err := os.Stat(s.target + "/z"); err == nil {
			dir := filepath.Join(t.TempDir(), "copy")
			check(t, os.CopyFS(dir, os.DirFS(s.dir)))
			copies[dir] = s.journal.state
		}
	})
	refusedAs(t, export.Apply(t.Context()), fault.PlanStale)
	stop()
	if !slices.Contains(slices.Collect(maps.Values(copies)), transfer.Reverting) {
		t.Fatalf("states: %v", copies)
	}
	for dir, state := range copies {
		again := transfer.Export{ID: "x1", Backups: filepath.Join(dir, "backups"), Journal: &memory{}}
		check(t, json.Unmarshal([]byte(strings.ReplaceAll(string(plan), s.dir, dir)), &again.Plan))
		check(t, again.Recover(state))
		s.has(filepath.Join(dir, "target"), files{"a": "0", "z": "1"})
	}
}

func TestLinksAndSpecialFilesLeadNowhere(t *testing.T) {
	s := newScene(t, files{"ok": "1", "through/file": "1", "onto": "1", ".git/hooks/pre-commit": "1", "bad\xffname": "1"},
		files{"keep": "k"})
	outside := filepath.Join(s.dir, "outside")
	testenv.Write(t, outside, files{"secret": "s"})
	for link, to := range (files{"pod/link": outside + "/secret", "pod/dir": outside, "pod/inner": "ok", "target/through": outside,
		"target/onto": outside + "/secret"}) {
		check(t, os.Symlink(to, filepath.Join(s.dir, link)))
	}
	check(t, exec.Command("mkfifo", s.source+"/pipe").Run())
	for pick, code := range map[string]fault.Code{
		"link": fault.NotAFile, "inner": fault.NotAFile, "dir": fault.NotAFile, "dir/secret": fault.NotAFile, "pipe": fault.NotAFile,
		"gone":              fault.NotFound,
		"../outside/secret": fault.BadRequest, "through/../ok": fault.BadRequest, outside: fault.BadRequest,
	} {
		_, err := s.prepare(transfer.Copy, transfer.Overwrite, pick)
		refusedAs(t, err, code)
		_, err = transfer.Preview(s.source, pick, 0, "")
		refusedAs(t, err, code)
	}
	export := s.plan(transfer.Move, transfer.Overwrite)
	check(t, export.Apply(t.Context()))
	s.has(outside, files{"secret": "s"})
	s.has(s.target, files{"keep": "k", "ok": "1", "through": "-> " + outside, "onto": "-> " + outside + "/secret"})
	got := fmt.Sprint(export.LeftOut)
	if got != "[{.git gitData} {bad\uFFFDname badName} {dir link} {inner link} {link link} {pipe special}]" {
		t.Error(got)
	}
	if hook, err := s.prepare(transfer.Copy, transfer.Skip, ".git/hooks"); err != nil || hook.Entries[0].Autorun != "git" {
		t.Errorf("%+v, %v", hook.Plan, err)
	}
}

func TestPermissions(t *testing.T) {
	s := newScene(t, files{"private": "new", "script": "same", "setuid": "x"}, files{"private": "old", "script": "same"})
	for path, mode := range map[string]os.FileMode{"target/private": 0o600, "pod/script": 0o755, "target/script": 0o640,
		"pod/setuid": 0o700 | os.ModeSetuid} {
		check(t, os.Chmod(filepath.Join(s.dir, path), mode))
	}
	modes := func() (all []os.FileMode) {
		entries, _ := os.ReadDir(s.target)
		for _, entry := range entries {
			info, _ := entry.Info()
			all = append(all, info.Mode())
		}
		return all
	}
	export := s.plan(transfer.Copy, transfer.Overwrite)
	if check(t, export.Apply(t.Context())); !slices.Equal(modes(), []os.FileMode{0o600, 0o750, 0o700}) {
		t.Error(modes())
	}
	if check(t, export.Undo()); !slices.Equal(modes(), []os.FileMode{0o600, 0o640}) {
		t.Error(modes())
	}
}

func TestLimitsAreRefusedBeforeAnythingIsWritten(t *testing.T) {
	for _, sizes := range [][]int64{{transfer.MaxFileBytes + 1}, {transfer.MaxFileBytes, transfer.MaxFileBytes, 1},
		make([]int64, transfer.MaxFiles+1)} {
		s := newScene(t, nil, nil)
		for i, size := range sizes {
			path := filepath.Join(s.source, fmt.Sprint(i))
			check(t, errors.Join(os.WriteFile(path, nil, 0o644), os.Truncate(path, size)))
		}
		var steps atomic.Int32
		stop := transfer.OnStep(func() { steps.Add(1) })
		_, err := s.prepare(transfer.Copy, transfer.Skip, ".")
		stop()
		if refusedAs(t, err, fault.OverLimit); steps.Load() > 0 {
			t.Error("something was written")
		}
		if len(sizes) > transfer.MaxFiles {
			check(t, os.Remove(filepath.Join(s.source, "0")))
			s.plan(transfer.Copy, transfer.Skip)
		}
	}
}
