package repair

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

const (
	patch    = "\ufeff# Mine\r\n- id: a\r\n  # why\r\n  disabled: true\r\n- id: b\r\n"
	manifest = `{
  "dependencies": {
    "bad": "1.0.0",
    "good": "2.0.0"
  },
  "dsh": {"profile": {"bundles": ["base", "bad", "good"]}}
}
`
)

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func must[T any](value T, err error) func(failer) T {
	return func(t failer) T {
		if t.Helper(); err != nil {
			t.Fatalf("%v", err)
		}
		return value
	}
}

// home is a broken DSH_HOME.
type home string

func newHome(t *testing.T) home {
	t.Setenv("CORDON_DATA", t.TempDir())
	dir := testenv.Dir(t)
	testenv.Write(t, dir, map[string]string{
		"dotfiles/patch.yml": patch, "package.json": manifest, "store.json": `{"half`, "node_modules/stray/index.js": "1",
	})
	must(0, os.Symlink("dotfiles/patch.yml", filepath.Join(dir, "patch.yml")))(t)
	must(0, os.Chmod(filepath.Join(dir, "package.json"), 0o640))(t)
	return home(dir)
}

func (h home) path(name string) string { return filepath.Join(string(h), name) }

func (h home) read(name string) string {
	data, _ := os.ReadFile(h.path(name))
	return string(data)
}

func (h home) write(t failer, name, content string) {
	must(0, os.WriteFile(h.path(name), []byte(content), 0o644))(t)
}

// plan switches off what is still on. The patch's second fault shows only once the first is fixed.
func (h home) plan(t failer) (changes []Change) {
	if now := []byte(h.read("patch.yml")); strings.Contains(string(now), "\n- id") {
		changes = append(changes, Change{File: h.path("patch.yml"), Before: now, After: must(SwitchOff(now, []Place{{0, Whole}}))(t)})
	}
	if ospath.Exists(h.path("store.json")) {
		changes = append(changes, Change{File: h.path("store.json"), Aside: Beside(h.path("store.json"), "off")})
	}
	if stray := h.path("node_modules/stray"); ospath.Exists(stray) {
		changes = append(changes, Change{File: stray, Aside: filepath.Join(Beside(h.path("node_modules"), "off"), "stray")})
	}
	now := []byte(h.read("package.json"))
	edited := must(dsh.EditManifest(now))(t)
	if edited.SwitchOff("bad"); string(edited.Bytes()) != string(now) {
		changes = append(changes, Change{File: h.path("package.json"), Before: now, After: edited.Bytes(), Plugins: []string{"bad"}})
	}
	return changes
}

type killed struct{}

// run does some work in a process that is killed at a step, or at none if that is negative.
func (h home) run(t failer, killAt int, work func(*Backups)) (survived bool) {
	b := must(Open(string(h)))(t)
	defer b.Close()
	b.flush = func(*os.File) error { return nil }
	b.step = func() {
		if killAt--; killAt == -1 {
			panic(killed{})
		}
	}
	defer func() {
		if cause := recover(); cause != nil && cause != (killed{}) {
			panic(cause)
		}
	}()
	work(b)
	return true
}

func (h home) fix(t failer, killAt int) bool {
	return h.run(t, killAt, func(b *Backups) {
		for changes := h.plan(t); changes != nil; changes = h.plan(t) {
			must(b.Apply("web", changes))(t)
		}
		must(0, b.Finish("web"))(t)
	})
}

func (h home) undo(t failer, killAt int) (undo *Undo, survived bool) {
	survived = h.run(t, killAt, func(b *Backups) {
		if undo = must(b.PlanUndo(""))(t); undo != nil {
			must(0, b.Undo(undo))(t)
		}
	})
	return undo, survived
}

func (h home) expect(t failer, want fstree.Snapshot) {
	t.Helper()
	if got := must(fstree.Take(string(h), nil))(t); !maps.Equal(got, want) {
		t.Fatalf("not as it was: %v", fstree.Diff(want, got))
	}
	if mode := must(os.Stat(h.path("package.json")))(t).Mode(); mode != 0o640 && ospath.Native != ospath.Windows {
		t.Fatalf("the mode is now %v", mode)
	}
}

func TestAKillAtEachStepIsUndone(t *testing.T) {
	h := newHome(t)
	original := must(fstree.Take(string(h), nil))(t)
	for step, whole := 0, false; !whole; step++ {
		whole = h.fix(t, step)
		h.undo(t, -1)
		h.expect(t, original)
	}
	for step, whole := 0, false; !whole; step++ {
		h.fix(t, -1)
		_, whole = h.undo(t, step)
		h.undo(t, -1)
		h.expect(t, original)
	}
}

func TestAnyRowOfKilledFixesAndUndosEndsWhereItBegan(t *testing.T) {
	h := newHome(t)
	original := must(fstree.Take(string(h), nil))(t)
	rapid.Check(t, func(t *rapid.T) {
		for range rapid.IntRange(1, 4).Draw(t, "runs") {
			if step := rapid.IntRange(0, 50).Draw(t, "step"); rapid.Bool().Draw(t, "fix") {
				h.fix(t, step)
			} else {
				h.undo(t, step)
			}
			if _, err := yamlnode.Parse([]byte(h.read("patch.yml"))); err != nil || !json.Valid([]byte(h.read("package.json"))) {
				t.Fatalf("a file is half written: %v", err)
			}
		}
		if undo, _ := h.undo(t, -1); undo != nil && (undo.Has(Conflict) || undo.Earlier > 0) {
			t.Fatalf("%+v", undo)
		}
		h.expect(t, original)
	})
}

func TestUndoKeepsWhatWasChangedSince(t *testing.T) {
	h := newHome(t)
	h.fix(t, -1)
	h.write(t, "patch.yml", strings.Replace(h.read("patch.yml"), "[]\r\n", "- id: new\r\n", 1))
	h.write(t, "package.json", strings.Replace(h.read("package.json"), `"good"]`, `"good", "new"]`, 1))
	h.write(t, "store.json", "{}")
	if undo, _ := h.undo(t, -1); undo.Has(Conflict) {
		t.Errorf("%+v", undo.Files)
	}
	profile := must(dsh.ParseProfile([]byte(h.read("package.json"))))(t)
	got := fmt.Sprint(profile, h.read("patch.yml"), h.read("store.json"), h.read("store.json.before-undo"))
	if want := "{map[bad:1.0.0 good:2.0.0] [base bad good new] map[]}" + patch + "- id: new\r\n" + `{"half{}`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnEditThatCannotBeMergedIsAConflictAndIsKept(t *testing.T) {
	h := newHome(t)
	h.fix(t, -1)
	h.write(t, "patch.yml", "- id: rewritten\n")
	undo, _ := h.undo(t, -1)
	if !undo.Has(Conflict) || h.read("patch.yml") != patch || h.read("dotfiles/patch.yml.before-undo") != "- id: rewritten\n" {
		t.Errorf("%+v", undo.Files)
	}
}

func TestUndoDoesNotSelectAPluginThatWasRemoved(t *testing.T) {
	h := newHome(t)
	h.fix(t, -1)
	const removed = `{"dependencies": {}, "dsh": {"profile": {"bundles": ["base"]}}}`
	h.write(t, "package.json", removed)
	if h.undo(t, -1); h.read("package.json") != removed {
		t.Error(h.read("package.json"))
	}
}

func TestAFileThatChangesBeforeTheYesIsLeftAlone(t *testing.T) {
	h := newHome(t)
	changes := h.plan(t)
	h.write(t, "package.json", "{}")
	edited := must(fstree.Take(string(h), nil))(t)
	h.run(t, -1, func(b *Backups) {
		if _, err := b.Apply("web", changes); err == nil {
			t.Error("it was changed")
		}
		if _, err := Open(string(h)); err == nil {
			t.Error("two fixes run at once")
		}
	})
	h.expect(t, edited)
}

func TestABackupOfTheFirstFormatOpensAndANewerOneIsRefused(t *testing.T) {
	h := newHome(t)
	var dir string
	h.run(t, -1, func(b *Backups) { dir = b.dir })
	quoted := func(name string) []byte { return must(json.Marshal(h.path(name)))(t) }
	testenv.Write(t, dir, map[string]string{
		"1/fix.json": fmt.Sprintf(`{"schemaVersion": 1, "home": "", "profile": "web", "at": "2027-01-01T00:00:00Z", "finished": true, "changes": [
{"file": %s, "what": [], "copy": "1-package.json", "mode": 416}, {"file": %s, "aside": %s, "what": []}]}`, quoted("package.json"), quoted("old.json"), quoted("store.json")),
		"1/1-package.json": "{}", "1/1-package.json.fixed": manifest,
	})
	if h.undo(t, -1); h.read("package.json")+h.read("old.json") != `{}{"half` {
		t.Error("it was not undone")
	}
	testenv.Write(t, dir, map[string]string{"1/fix.json": `{"schemaVersion": 2}`})
	if _, err := Open(string(h)); err == nil || !strings.Contains(err.Error(), "newer Cordon") {
		t.Errorf("got %v", err)
	}
}

func TestSwitchOffMarksOnlyThePartsOwnLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		newline, margin := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "newline"), rapid.SampledFrom([]string{"", "  "}).Draw(t, "margin")
		shapes := [][]string{
			{"- id: N"}, {"-", "  id: N # why"}, {"- {id: N}"}, {"- id: N", "# \xb5 note", "", "  config:", "    text: |", "      - x"},
			{"- insert:", "  - id: N", "    name: !!js x"},
		}
		isList := rapid.Bool().Draw(t, "list")
		if !isList {
			shapes = [][]string{{"N: 1"}, {"N:", "- a", "- b"}, {`"N":`, "  # why", "  deep: {a: 1}"}}
		}
		file := rapid.SampledFrom([]string{"", bom, "---" + newline}).Draw(t, "start")
		want, count, places := file, rapid.IntRange(1, 4).Draw(t, "count"), []Place{}
		for i := range count {
			gap, mark := rapid.SampledFrom([]string{"", newline, "# 注释" + newline}).Draw(t, "gap"), ""
			if file, want = file+gap, want+gap; rapid.Bool().Draw(t, "off") {
				mark, places = offMark, append(places, Place{i, Whole})
			}
			for _, line := range rapid.SampledFrom(shapes).Draw(t, "shape") {
				line = margin + strings.ReplaceAll(line, "N", fmt.Sprint("part", i)) + newline
				file, want = file+line, want+mark+line
			}
		}
		if isList && len(places) == count {
			want += emptyList + newline
		}
		got := must(SwitchOff([]byte(file), places))(t)
		if string(got) != want {
			t.Fatalf("got %q, want %q", got, want)
		}
		const note = "# later\n"
		if back := uncomment(Change{Before: []byte(file), After: got}, append(slices.Clone(got), note...)); string(back) != file+note {
			t.Fatalf("undone to %q, want %q", back, file+note)
		}
	})
}

func TestSwitchOffOfRowsAndOfPartsWithNoLinesOfTheirOwn(t *testing.T) {
	const rows = "- insert:\n  - id: a\n  - id: b"
	for _, c := range []struct {
		file   string
		places []Place
		want   string
	}{
		{rows, []Place{{0, 1}}, "- insert:\n  - id: a\n~  - id: b"},
		{rows, []Place{{0, 0}, {0, 1}}, "~- insert:\n~  - id: a\n~  - id: b\n[]\n"},
		{"[{id: a}, {id: b}] # two\r\n", []Place{{0, Whole}}, "~[{id: a}, {id: b}] # two\r\n- id: b\r\n"},
		{"a: &x 1\nb: *x\n", []Place{{0, Whole}}, "~a: &x 1\n~b: *x\nb: 1\n"},
		{"- insert: [{id: a}, {id: b}]\n", []Place{{0, 0}}, "~- insert: [{id: a}, {id: b}]\n- insert:\n    - id: b\n"},
	} {
		if got := must(SwitchOff([]byte(c.file), c.places))(t); string(got) != strings.ReplaceAll(c.want, "~", offMark) {
			t.Errorf("%q became %q", c.file, got)
		}
	}
}

func TestSalvageKeepsWhatCanBeRead(t *testing.T) {
	for file, want := range map[string]string{
		"# Template\n[]\n- id: a\n":                    "# Template\n~[]\n- id: a\n",
		"\ufeff- id: a\r\n  x: [\r\n# Mine\r\n- id: b": "\ufeff~- id: a\r\n~  x: [\r\n# Mine\r\n- id: b",
		"- id: a\nconfig: 1\n- id: b\n":                "~- id: a\n~config: 1\n- id: b\n",
		"# Nothing":                                    "# Nothing\n[]\n",
		"\x00\x00":                                     "~??\n[]\n",
		"\xff\xfe-\x00 \x00a\x00":                      "- a",
		"s: 1\nb:\n\tc: 1\nd:\n- 1\ns: 2\n":            "s: 1\n~b:\n~\tc: 1\nd:\n- 1\n~s: 2\n",
	} {
		if got, _ := Salvage([]byte(file), file[0] != 's'); string(got) != strings.ReplaceAll(want, "~", offMark) {
			t.Errorf("%q became %q", file, got)
		}
	}
	pieces := []string{"- ", "id: a", "b:", "\n", "\r\n", "\r", "  ", "\t", "[", "]", "'", "#", "---", "\x00", "\xb5", "\u3000", "\u0085", "\u2028", "*x"}
	rapid.Check(t, func(t *rapid.T) {
		file, isPatch := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "file"), ""), rapid.Bool().Draw(t, "patch")
		got, _ := Salvage([]byte(file), isPatch)
		if root, err := yamlnode.Parse(got); err != nil || isPatch && root == nil {
			t.Fatalf("%q became %q: %v", file, got, err)
		}
	})
}
