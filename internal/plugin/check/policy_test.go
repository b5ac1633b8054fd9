package check

import (
	"encoding/json"
	"maps"
	"path"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

// plus adds files, written "path" or "path=content", with their folders.
func plus(base fstree.Snapshot, files ...string) fstree.Snapshot {
	snapshot := fstree.Snapshot{}
	maps.Copy(snapshot, base)
	for _, file := range files {
		name, content, _ := strings.Cut(file, "=")
		snapshot[name] = fstree.Entry{Kind: fstree.File, Content: content}
		for dir := path.Dir(name); strings.Contains(dir, "/"); dir = path.Dir(dir) {
			snapshot[dir] = fstree.Entry{Kind: fstree.Dir}
		}
	}
	return snapshot
}

var (
	start     = plus(nil, "workspace/notes.txt")
	installed = plus(start, "dsh-home/profiles/web/cordis.patch.yml", "dsh-home/profiles/web/package.json=1")
	end       = plus(installed, "dsh-home/profiles/web/package.json=2", "dsh-home/storages/workspace.json", "tmp/dsh-spill-aB3xYz/f")
	host      = LearnHostFiles(start, installed, end, plus(end, "dsh-home/settings.yaml"))
)

func rulings(allow []string, files ...string) (all string) {
	for _, change := range (Residue{host, start, installed, plus(end, files...), "@scope/my-plugin", allow}).Changes() {
		all += change.Ruling
	}
	return all
}

func TestResidue(t *testing.T) {
	for file, want := range map[string]string{
		"tmp/dsh-spill-000000/f": "", "dsh-home/storages/workspace.json=other": "", "dsh-home/profiles/web/package.json=3": "",
		"tmp/mine": "note", "dsh-home/storages/mine.json": "note", "dsh-home/settings.yaml": "note",
		"dsh-home/my-plugin/a/b": "note", "dsh-home/my-plugin.db-wal": "note", "dsh-home/plugins/@scope/my-plugin/a": "note",
		"dsh-home/my-plugin-2/a": "failed", "dsh-home/storages2/a": "failed", "dsh-home/profiles/web/extra.yml": "failed",
		"dsh-home/profiles/web/cordis.patch.yml=edited": "failed", "home/.dsh/my-plugin/a": "failed", "workspace/notes.txt=edited": "failed",
	} {
		if got := rulings(nil, file); got != want {
			t.Errorf("%s is ruled %q, not %q", file, got, want)
		}
	}
	for glob, want := range map[string]string{
		"~/.cache/x/**": "allowed", "home/.cache": "allowed", `$HOME\.cache\x\`: "allowed", ".cache/*/f": "allowed", "workspace/**": "failed", "home/.cach": "failed",
	} {
		if got := rulings([]string{glob}, "home/.cache/x/f"); got != want {
			t.Errorf("%s: %s", glob, got)
		}
	}
}

func TestOnlyChangesWherePnpmLooksSteerIt(t *testing.T) {
	for file, want := range map[string]bool{
		"dsh-home/storages/workspace.json": false, "dsh-home/my-plugin/a": false, "tmp/mine": false, "dsh-home/profiles/web2/a": false,
		"dsh-home/profiles/web/.pnpmfile.cjs": true, "dsh-home/profiles/web/package.json=scripts": true, "home/.npmrc": true,
	} {
		if got := (Residue{Host: host, Installed: installed, End: plus(installed, file)}).SteersPnpm("dsh-home/profiles/web"); got != want {
			t.Errorf("%s: %v", file, got)
		}
	}
}

func TestAPackagesOwnNameMakesNoLogOfItsSettings(t *testing.T) {
	for _, test := range []struct {
		pkg, file string
		want      bool
	}{
		{"@a/dsh-debug-panel", "dsh-home/dsh-debug-panel/keys.json", false}, {"@a/dsh-debug-panel", "dsh-home/dsh-debug-panel.log", true},
		{"request-log", "dsh-home/request-log/today.txt", true}, {"log-viewer", "dsh-home/log-viewer/logs/a.json", true}, {"o", "tmp/log.json", true},
	} {
		if got := IsLogOf(test.pkg, test.file); got != test.want {
			t.Errorf("%v", test)
		}
	}
}

func TestOnlyFieldsThatChangedSinceTheInstallAreThePlugins(t *testing.T) {
	profile := func(manifest string) dsh.Profile {
		parsed, _ := dsh.ParseProfile([]byte(manifest))
		return parsed
	}
	control, installed := profile(`{"private": true}`), profile(`{"private": true, "pnpm": {"a": 1}}`)
	for after, want := range map[string]int{
		`{"private": true, "dependencies": {}}`: 0, `{"pnpm": {"a": 1}, "private": true}`: 0, `{"private": true, "pnpm": {"a": 2}}`: 1, `{}`: 1,
	} {
		if got := failures(Removed(control, installed, profile(after), "p", false)); len(got) != want {
			t.Errorf("%s: %v", after, got)
		}
	}
}

func TestEveryFileInHomeOrWorkspaceFailsOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		files := rapid.SliceOfDistinct(rapid.StringMatching(`(home|workspace)(/(storages|my-plugin|tmp|\.dsh)){0,3}/[a-c]`), rapid.ID).Draw(t, "files")
		if got := rulings(nil, files...); got != strings.Repeat("failed", len(files)) {
			t.Fatal(got)
		}
	})
}

func failures(assertions []report.Assertion) (ids []string) {
	for _, assertion := range assertions {
		if assertion.Status == report.StatusFailed {
			ids = append(ids, assertion.ID)
		}
	}
	return ids
}

func TestOnlyAnUndeclaredChangeToASafeguardFails(t *testing.T) {
	ids := []string{"approval", "fs-sandbox", "permission", "session-title", "timer"}
	rapid.Check(t, func(t *rapid.T) {
		var control, rows []dsh.Row
		var s scenario.Scenario
		wantFailure := false
		for i, id := range ids {
			row := dsh.Row{ID: id, Origin: "base", Fields: map[string]string{"config": "1"}}
			control = append(control, row)
			change := rapid.SampledFrom([]string{"", "", "config", "disabled", "inject"}).Draw(t, id)
			if change != "" {
				row.Fields = map[string]string{"config": "1", change: "true"}
			}
			if rows = append(rows, row); rapid.Bool().Draw(t, "allowed") {
				s.Allow.Rows = append(s.Allow.Rows, id)
			} else if change != "" && i < 3 {
				wantFailure = true
			}
		}
		if got := failures(Tree(Compose(control, append(rows, dsh.Row{ID: "own", Origin: "p"})), "p", nil, s)); (got != nil) != wantFailure {
			t.Fatal(got)
		}
	})
}

func TestResult(t *testing.T) {
	value, failure := dsh.ToolResult{Text: "3 words", Value: json.RawMessage(`{"n": 3, "ok": true}`)}, dsh.ToolResult{IsError: true, Text: "no input"}
	for _, test := range []struct {
		want   string
		got    dsh.ToolResult
		passes bool
	}{
		{`{}`, value, true}, {`{}`, failure, false}, {`{"error": false}`, failure, false},
		{`{"error": true}`, failure, true}, {`{"error": true}`, value, false}, {`{"error": "input"}`, failure, true}, {`{"error": "output"}`, failure, false},
		{`{"equals": {"ok": true, "n": 3.0}}`, value, true}, {`{"equals": {"n": 3}}`, value, false}, {`{"equals": "3 words"}`, value, true}, {`{"equals": null}`, value, false},
		{`{"contains": "word"}`, value, true}, {`{"contains": "Word"}`, value, false}, {`{"matches": "^\\d+ "}`, value, true}, {`{"matches": "^w"}`, value, false},
	} {
		var want scenario.Result
		_ = json.Unmarshal([]byte(test.want), &want)
		if got := Result("id", want, test.got); (got.Status == report.StatusPassed) != test.passes {
			t.Errorf("%s: %+v", test.want, got)
		}
	}
}

func TestASlowShutdownAloneIsNoFault(t *testing.T) {
	if failures([]report.Assertion{Shutdown(dsh.Shutdown{Took: time.Minute}), Shutdown(dsh.Shutdown{Took: time.Second, Stuck: []string{"a"}})}) != nil {
		t.Error("a busy machine, or an exit of the plugin's own, was blamed")
	}
}

func TestPageErrorsThatTheControlHasDontCount(t *testing.T) {
	pageWith := func(uncaught ...string) (facts page.Facts) {
		facts.State = page.Mounted
		for _, message := range uncaught {
			facts.Uncaught = append(facts.Uncaught, chrome.Message{Type: "exception", Text: message})
		}
		return facts
	}
	if got := failures(Page(pageWith("old"), pageWith("old"), nil)); got != nil {
		t.Error(got)
	}
	if got := failures(Page(pageWith("old"), pageWith("old", "new"), nil)); len(got) != 1 || got[0] != "page.errors" {
		t.Error(got)
	}
}
