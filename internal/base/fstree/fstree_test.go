//go:build unix

package fstree

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestDiffTurnsOneSnapshotIntoTheOther(t *testing.T) {
	snapshots := rapid.MapOf(rapid.StringMatching(`[ab]/?[ab]`), rapid.SampledFrom([]Entry{{File, "1"}, {File, "2"}, {Dir, ""}, {Link, "1"}}))
	rapid.Check(t, func(t *rapid.T) {
		before, after := snapshots.Draw(t, "before"), snapshots.Draw(t, "after")
		patched := maps.Clone(before)
		for _, change := range Diff(before, after) {
			if before[change.Path] == after[change.Path] {
				t.Fatalf("%v is no change", change)
			}
			if delete(patched, change.Path); change.Verb != "removed" {
				patched[change.Path] = after[change.Path]
			}
		}
		if !maps.Equal(patched, after) {
			t.Fatal(patched)
		}
	})
}

func TestLinksAndPipesLeadNowhere(t *testing.T) {
	outside, tree, copied := t.TempDir(), t.TempDir(), t.TempDir()
	testenv.Write(t, outside, map[string]string{"secret": "secret"})
	testenv.Write(t, tree, map[string]string{"a/file": "text", "locked/file": ""})
	for _, err := range []error{os.Symlink(outside, filepath.Join(tree, "out")), syscall.Mkfifo(filepath.Join(tree, "pipe"), 0o600), Copy(t.Context(), tree, copied, nil)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	original, _ := Take(tree, nil)
	duplicate, _ := Take(copied, nil)
	if got := fmt.Sprint(Diff(original, duplicate)); got != "[removed:pipe]" || original["out"] != (Entry{Link, outside}) || len(original) != 6 {
		t.Error(got, original)
	}
	for _, name := range []string{"out/secret", "pipe", "../" + filepath.Base(outside) + "/secret"} {
		if _, err := ReadFile(tree, name, 10); err == nil {
			t.Errorf("%s was read", name)
		}
	}
	_ = os.Chmod(filepath.Join(tree, "locked"), 0)
	if err := RemoveAll(tree); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(filepath.Join(outside, "secret")); err != nil {
		t.Error(err)
	}
}

func TestUnpackStaysInside(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "inside")
	_ = os.Mkdir(dir, 0o755)
	if err := Unpack(bytes.NewReader(Tarball(map[string]string{"../escaped": "x"})), dir); err == nil {
		t.Error("a name with .. was taken")
	}
	if err := Unpack(bytes.NewReader(Tarball(map[string]string{"lib/a.js": "x"})), dir); err != nil {
		t.Fatal(err)
	}
	if all, _ := Take(filepath.Dir(dir), nil); len(all) != 3 || all["inside/lib/a.js"].Kind != File {
		t.Error(all)
	}
}

func TestCloneKeepsPermissions(t *testing.T) {
	tree, cloned, copied := t.TempDir(), t.TempDir(), t.TempDir()
	if err := errors.Join(os.WriteFile(filepath.Join(tree, "private"), nil, 0o600), Clone(t.Context(), tree, cloned, nil), Copy(t.Context(), tree, copied, nil)); err != nil {
		t.Fatal(err)
	}
	for dir, readable := range map[string]bool{cloned: false, copied: true} {
		if info, err := os.Stat(filepath.Join(dir, "private")); err != nil || (info.Mode()&0o044 != 0) != readable {
			t.Error(info, err)
		}
	}
}

func FuzzTarballNames(f *testing.F) {
	for _, seed := range []string{"a/b", "../a", "/a", "a/../../b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		parent := t.TempDir()
		_ = os.Mkdir(filepath.Join(parent, "inside"), 0o755)
		_ = Unpack(bytes.NewReader(Tarball(map[string]string{name: ""})), filepath.Join(parent, "inside"))
		if entries, _ := os.ReadDir(parent); len(entries) != 1 {
			t.Fatal(entries)
		}
	})
}

func TestAFailedWriteLeavesTheOldFileAndNoDraft(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "state")
	for _, outcome := range []error{nil, os.ErrClosed} {
		err := WriteWhole(name, name+".part", 0o600, func(file *os.File) error {
			_, _ = fmt.Fprint(file, outcome == nil)
			return outcome
		})
		if !errors.Is(err, outcome) {
			t.Fatal(err)
		}
	}
	content, _ := os.ReadFile(name)
	if entries, _ := os.ReadDir(dir); string(content) != "true" || len(entries) != 1 {
		t.Errorf("%q among %v", content, entries)
	}
}

func TestADigestShowsEveryKindOfEditAndNoOtherDifference(t *testing.T) {
	digestAfter := func(edit func(dir string) error) string {
		dir := t.TempDir()
		err := errors.Join(os.WriteFile(dir+"/a", []byte("one"), 0o644), os.Symlink("a", dir+"/link"), os.Mkdir(dir+"/b", 0o755), edit(dir))
		digest, unread := Digest(dir)
		if err != nil || unread != nil {
			t.Fatal(err, unread)
		}
		return digest
	}
	plain := digestAfter(func(string) error { return nil })
	if digestAfter(func(dir string) error { return os.Chtimes(dir+"/a", time.Time{}, time.Unix(1, 0)) }) != plain {
		t.Error("a file's time counts")
	}
	for name, edit := range map[string]func(dir string) error{
		"content": func(dir string) error { return os.WriteFile(dir+"/a", []byte("two"), 0o644) },
		"mode":    func(dir string) error { return os.Chmod(dir+"/a", 0o755) },
		"name":    func(dir string) error { return os.Rename(dir+"/a", dir+"/b/a") },
		"link":    func(dir string) error { return errors.Join(os.Remove(dir+"/link"), os.Symlink("b", dir+"/link")) },
		"folder":  func(dir string) error { return os.Remove(dir + "/b") },
	} {
		if digestAfter(edit) == plain {
			t.Errorf("a change of %s goes unseen", name)
		}
	}
}
