package up

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestAuditReportsExactlyTheFilesThatChanged(t *testing.T) {
	name := rapid.SampledFrom([]string{"a", "a.json", "storages/x", "b/c", "b/c.log", "b.d/e", "sessions/s/t"})
	snapshot := rapid.Map(rapid.MapOf(name, rapid.SampledFrom([]string{"1", "2"})), func(files map[string]string) fstree.Snapshot {
		s := fstree.Snapshot{}
		for name, content := range files {
			s[name] = fstree.Entry{Kind: fstree.File, Content: content}
			for i := range name {
				if name[i] == '/' {
					s[name[:i]] = fstree.Entry{Kind: fstree.Dir}
				}
			}
		}
		return s
	})
	rapid.Check(t, func(t *rapid.T) {
		tree := audited{stores: []string{"sessions"}, before: snapshot.Draw(t, "before"), strict: rapid.Bool().Draw(t, "strict")}
		after := snapshot.Draw(t, "after")
		var got, want []string
		for _, change := range tree.judge(after) {
			got = append(got, change.Path)
		}
		for _, name := range []string{"a", "a.json", "b.d/e", "b/c", "b/c.log", "sessions/s/t", "storages/x"} {
			if tree.before[name] != after[name] && (tree.strict || name == "a" || name[0] == 'b') {
				want = append(want, name)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestLinksThatLeadOut(t *testing.T) {
	for target, want := range map[string]bool{"../x": false, "../../x": true, "/home/x": false, "/home-two": true, "/home/../etc": true} {
		if got := (audited{inside: "/home"}).escapes("storages/link", target); got != want {
			t.Errorf("%s: %v", target, got)
		}
	}
}

func surveyOf(signatures []string, flaws ...chrome.Flaw) survey {
	return survey{views: []view{{Layout: chrome.Layout{Flaws: flaws, Signatures: signatures}}}}
}

func TestAPageHasNoFindingsAgainstItself(t *testing.T) {
	word := rapid.SampledFrom([]string{"a", "b", "c"})
	flaw := rapid.Custom(func(t *rapid.T) chrome.Flaw {
		return chrome.Flaw{Kind: word.Draw(t, "kind"), Element: word.Draw(t, "element"), Signature: word.Draw(t, "signature"), ByHost: rapid.Bool().Draw(t, "host")}
	})
	rapid.Check(t, func(t *rapid.T) {
		flaws := rapid.SliceOf(flaw).Draw(t, "flaws")
		planted := chrome.Flaw{Kind: word.Draw(t, "kind"), Element: "the plugin's", Signature: word.Draw(t, "signature")}
		findings, uncompared := compareSurveys(surveyOf(nil, append(slices.Clone(flaws), planted)...), surveyOf(nil, flaws...))
		if len(findings) != 1 || findings[0].Element != planted.Element || len(uncompared) > 0 {
			t.Fatalf("%v and %v", findings, uncompared)
		}
	})
}

func TestHostElementsCountOnlyWhereTheBareHostShowsThem(t *testing.T) {
	subject := surveyOf(nil, chrome.Flaw{Kind: "covered", Element: "send", Signature: "send", ByHost: true}, chrome.Flaw{Kind: "axe", Element: "menu", Signature: "menu", ByHost: true})
	bare := surveyOf([]string{"send"})
	subject.address, bare.address = "http://127.0.0.1:1/", "http://localhost:2"
	subject.errors = []chrome.Message{{Text: "404", URL: "http://127.0.0.1:1/both"}}
	bare.errors = []chrome.Message{{Text: "404", URL: "http://localhost:2/both"}}
	if findings, uncompared := compareSurveys(subject, bare); len(findings) != 1 || findings[0].Element != "send" || len(uncompared) != 1 {
		t.Errorf("%v and %v", findings, uncompared)
	}
	if findings, _ := compareSurveys(subject, survey{}); len(findings) != 3 {
		t.Errorf("with nothing to compare: %v", findings)
	}
}

func TestListsFoldAndPanelsMayBePutAway(t *testing.T) {
	away := chrome.Flaw{Kind: "overflow", Element: "div.panel", Signature: "panel", Away: true}
	phone := surveyOf([]string{"panel"}, away, chrome.Flaw{Kind: "clipped", Element: `a.card "One"`}, chrome.Flaw{Kind: "clipped", Element: `a.card "Two"`})
	if findings, _ := compareSurveys(phone, survey{}); len(findings) != 1 || findings[0].Count != 2 {
		t.Errorf("a panel that never shows: %v", findings)
	}
	phone.views = append(phone.views, surveyOf([]string{"panel"}).views...)
	if findings, _ := compareSurveys(phone, survey{}); len(findings) != 2 || findings[0].Element != "div.panel" {
		t.Errorf("a panel that another size shows: %v", findings)
	}
}

func localAt(t *testing.T, files map[string]string) *local {
	t.Helper()
	dir := t.TempDir()
	testenv.Write(t, dir, files)
	l, err := newLocal(&source.Fetched{Dir: dir, Manifest: source.Manifest{Name: "p"}}, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestNoBuildChecksTheOutput(t *testing.T) {
	const manifest = "\ufeff" + `{"name":"p","exports":{".":{"types":"./absent.d.ts","default":"./lib/index.js"},"./client":"./lib/client.js"}}`
	l := localAt(t, map[string]string{"package.json": manifest, "src/a.ts": "", "lib/index.js": ""})
	if _, err := l.checkOutput(); err == nil || !strings.Contains(err.Error(), "lib/client.js") {
		t.Errorf("with no browser half: %v", err)
	}
	testenv.Write(t, l.dir, map[string]string{"lib/client.js": ""})
	if warning, err := l.checkOutput(); warning != "" || err != nil {
		t.Errorf("fresh: %q, %v", warning, err)
	}
	_ = os.Chtimes(filepath.Join(l.dir, "src/a.ts"), time.Time{}, time.Now().Add(time.Hour))
	if warning, err := l.checkOutput(); !strings.Contains(warning, "stale: src/a.ts") || err != nil {
		t.Errorf("stale: %q, %v", warning, err)
	}
}

func TestWhichSavesRestart(t *testing.T) {
	for name, want := range map[string]bool{
		"index.js": true, "src/new.ts": true, "assets/icon.png": true, "config.json": true,
		"shot.png": false, "up.json": false, "up.log": false, "src/.a.ts.swp": false, "node_modules/x/index.js": false, ".git/index": false,
	} {
		l := localAt(t, map[string]string{"package.json": `{"name":"p"}`, "index.js": "", "config.json": "{}", "up.json": ""})
		l.listing = l.list()
		if testenv.Write(t, l.dir, map[string]string{name: "changed"}); l.edited() != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}

func TestTheRealModelNeedsItsKeyAndAWayOut(t *testing.T) {
	t.Setenv(modelKey, "sk-of-the-user")
	for _, test := range []struct {
		Options
		real bool
		env  []string
	}{
		{Options{}, false, []string{modelKey + "=cordon-placeholder"}},
		{Options{AllowHosts: []string{"api.invalid"}}, false, []string{modelKey + "=cordon-placeholder"}},
		{Options{NoSkipOnboarding: true}, false, nil},
		{Options{Env: []string{modelKey}}, false, []string{modelKey + "=sk-of-the-user"}},
		{Options{Env: []string{modelKey}, AllowHosts: []string{"api.invalid"}}, true, []string{modelKey + "=sk-of-the-user"}},
	} {
		var p plan
		if err := p.takeEnv(test.Options); err != nil || p.realModel != test.real || !slices.Equal(p.env, test.env) {
			t.Errorf("%+v: %+v, %v", test.Options, p, err)
		}
	}
}

func TestFormat1OfTheVerdictAndTheStateFile(t *testing.T) {
	for name, format := range map[string]any{verdictName: new(Verdict), stateName: new(State)} {
		sample, err := os.ReadFile(filepath.Join("testdata", "format-1", name))
		if err := errors.Join(err, json.Unmarshal(sample, format)); err != nil {
			t.Fatal(err)
		}
		// A field may be added, but none of these may go or change.
		written, _ := json.MarshalIndent(format, "", "  ")
		for line := range strings.Lines(string(sample)) {
			if !strings.Contains(string(written), strings.TrimRight(line, ",\r\n")) {
				t.Errorf("%s has lost %s", name, line)
			}
		}
	}
}

func TestRecordFormat(t *testing.T) {
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{
		"1.json": `{"version":1,"stateFile":"/h/browser.state","dshHome":"/h","control":"127.0.0.1:1","greeting":"g","secret":"s","final":{"v":1,"ok":true,"stoppedBy":"idle"}}`,
		"2.json": `{"version":2,"control":{"socket":"/s"}}`,
	})
	if r, err := readRecord(filepath.Join(dir, "1.json")); err != nil || r.DSHHome != "/h" || r.Secret != "s" || r.Final.StoppedBy != "idle" {
		t.Errorf("%+v, %v", r, err)
	}
	if _, err := readRecord(filepath.Join(dir, "2.json")); err == nil || !strings.Contains(err.Error(), "newer Cordon") {
		t.Error(err)
	}
}
