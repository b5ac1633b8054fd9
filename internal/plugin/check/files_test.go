package check

import (
	"fmt"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
)

func rulings(allow []string, files ...string) (all string) {
	c := newCase()
	c.Scenario.Allow.Files, c.Seen.Files.End = allow, plus(c.Seen.Files.End, files...)
	for _, change := range c.FileChanges() {
		all += change.Ruling
	}
	return all
}

func TestResidue(t *testing.T) {
	for file, want := range map[string]string{
		"tmp/dsh-spill-000000/f": "", "dsh-home/storages/workspace.json=other": "", "dsh-home/profiles/web/package.json=3": "",
		"tmp/mine": "note", "dsh-home/storages/mine.json": "note", "dsh-home/settings.yaml": "note",
		"dsh-home/my-plugin/a/b": "note", "dsh-home/my-plugin.db-wal": "note", "dsh-home/plugins/@scope/my-plugin/a": "note",
		"dsh-home/any-name/a": "note", "dsh-home/cache.json": "note", "dsh-home/AGENTS.md": "failed", "dsh-home/.env": "failed",
		"dsh-home/skills/my-plugin/SKILL.md": "failed", "dsh-home/.agent-presets/a/b": "failed", "dsh-home/cordis.patch.yml": "failed",
		"dsh-home/profiles/web/extra.yml":               "failed",
		"dsh-home/profiles/web/cordis.patch.yml=edited": "failed", "home/.dsh/my-plugin/a": "failed", "workspace/notes.txt=edited": "failed",
	} {
		if got := rulings(nil, file); got != want {
			t.Errorf("%s is ruled %q, not %q", file, got, want)
		}
	}
	for glob, want := range map[string]string{
		"~/.cache/x/**": "allowed", "home/.cache": "allowed", `$HOME\.cache\x\`: "allowed", ".cache/*/f": "allowed",
		"workspace/**": "failed", "home/.cach": "failed",
	} {
		if got := rulings([]string{glob}, "home/.cache/x/f"); got != want {
			t.Errorf("%s: %s", glob, got)
		}
	}
}

func TestEveryFileInHomeOrWorkspaceFailsOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`(home|workspace)(/(storages|my-plugin|tmp|\.dsh)){0,3}/[a-c]`)
		files := rapid.SliceOfDistinct(name, rapid.ID).Draw(t, "files")
		if got := rulings(nil, files...); got != strings.Repeat("failed", len(files)) {
			t.Fatal(got)
		}
	})
}

func TestAFileThatTheHostMadeMustNotBeDeleted(t *testing.T) {
	c := newCase()
	delete(c.Seen.Files.End, "dsh-home/profiles/web/cordis.patch.yml")
	if got := fmt.Sprint(c.FileChanges()); !strings.HasPrefix(got, "[{removed dsh-home/profiles/web/cordis.patch.yml failed") {
		t.Error(got)
	}
}

func TestAnothersDataMustNotChange(t *testing.T) {
	c := newCase()
	for _, life := range []*evidence.Life{c.Control, c.Seen} {
		files := &life.Files
		files.Start, files.Installed, files.End = plus(files.Start, "dsh-home/a/db"), plus(files.Installed, "dsh-home/a/db"), plus(files.End, "dsh-home/a/db")
	}
	if c.Seen.Files.End = plus(c.Seen.Files.End, "dsh-home/a/db=other"); !c.failsResidue() {
		t.Error(shown(c))
	}
}

func TestThePrintedAllowLineAllowsWhatFailed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		files := rapid.SliceOfNDistinct(rapid.StringMatching(`(home|workspace)(/[ab]){0,2}/f[c"*[{ ]{0,2}`), 1, 12, rapid.ID).Draw(t, "files")
		_, line, _ := strings.Cut(allowLine(files), "scenario: ")
		var pasted struct{ Allow struct{ Files []string } }
		if err := yaml.Unmarshal([]byte(line), &pasted); err != nil || strings.Contains(rulings(pasted.Allow.Files, files...), "failed") {
			t.Fatalf("%s: %v", line, err)
		}
	})
}

func TestStrictlyNotesFail(t *testing.T) {
	c := newCase()
	firstOf(c.Seen).Waived = evidence.Turn
	if Judge(c).Strictly().Failed() {
		t.Error("a step that the user left out fails")
	}
	if c.Seen.Files.End = plus(c.Seen.Files.End, "dsh-home/data.json"); Judge(c).Failed() || !Judge(c).Strictly().Failed() {
		t.Fatal(shown(c))
	}
	if Judge(c).Strictly().Failures(Lingers)[0].IsNote() {
		t.Error("it is still shown as a note")
	}
}

func TestEditsToOtherPackagesFail(t *testing.T) {
	const modules = "dsh-home/profiles/web/node_modules/"
	for name, want := range map[string]string{
		modules + "other/index.js": "uninstall.filesystem.residue", "linked/src/other/index.js": "uninstall.filesystem.residue",
		modules + "other/my-plugin.js": "uninstall.filesystem.residue", modules + ".cache/jiti/a.js": "note.files",
		modules + "@scope/my-plugin/state.json": "", modules + "companion/state.json": "",
	} {
		c := newCase()
		c.Control.Files.Packages = []fstree.Change{{Verb: "added", Path: modules + "companion/state.json"}}
		c.Seen.Files.Packages = []fstree.Change{{Verb: "modified", Path: modules + "companion/state.json"}, {Verb: "modified", Path: name}}
		if got := shown(c); got != want {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestAPackagesOwnNameMakesNoLogOfItsSettings(t *testing.T) {
	for _, test := range []struct {
		pkg, file string
		want      bool
	}{
		{"@a/dsh-debug-panel", "dsh-home/dsh-debug-panel/keys.json", false}, {"@a/dsh-debug-panel", "dsh-home/dsh-debug-panel.log", true},
		{"request-log", "dsh-home/request-log/today.txt", true}, {"log-viewer", "dsh-home/log-viewer/logs/a.json", true},
		{"o", "tmp/log.json", true}, {"o", "dsh-home/profiles/web/node_modules/debug/keys.txt", false},
	} {
		if got := isLog(test.pkg, test.file); got != test.want {
			t.Errorf("%v", test)
		}
	}
}

func TestOnlyFieldsThatChangedSinceTheInstallAreThePlugins(t *testing.T) {
	profile := func(manifest string) dsh.Profile {
		parsed, _ := dsh.ParseProfile([]byte(manifest))
		return parsed
	}
	for after, want := range map[string]string{
		`{"private": true, "dependencies": {}}`: "", `{"pnpm": {"a": 1}, "private": true}`: "",
		`{"private": true, "pnpm": {"a": 2}}`: "uninstall.manifest.fields", `{}`: "uninstall.manifest.fields",
	} {
		c := newCase()
		c.Control.Phase(evidence.Reboot).Removal.Profile = profile(`{"private": true}`)
		firstOf(c.Seen).Installation.Profile = profile(`{"private": true, "pnpm": {"a": 1}}`)
		if c.Seen.Phase(evidence.Reboot).Removal.Profile = profile(after); shown(c) != want {
			t.Errorf("%s: %v", after, shown(c))
		}
	}
}
