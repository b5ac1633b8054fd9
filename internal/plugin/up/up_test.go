package up

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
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
	for name, format := range map[string]any{verdictName: new(Verdict), browse.StateName: new(browse.State)} {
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

func TestDownGivesTheVerdictOfAVersion1Record(t *testing.T) {
	cacheDir, home := t.TempDir(), daemon.RealPath(filepath.Join(t.TempDir(), "dsh-home"))
	t.Setenv("CORDON_CACHE", cacheDir)
	stateFile := filepath.Join(home, "browser.state")
	name := sha256.Sum256([]byte(stateFile))
	testenv.Write(t, cacheDir, map[string]string{fmt.Sprintf("instances/%x.json", name[:12]): `{"version":1,"stateFile":"/h/browser.state",
		"dshHome":"/h","control":"127.0.0.1:1","greeting":"g","secret":"s","final":{"v":1,"ok":true,"stoppedBy":"idle"}}`})
	if _, err := browse.QuitBrowser(t.Context(), stateFile); !strings.Contains(fmt.Sprint(err), "/h has stopped: nothing had used it") {
		t.Error(err)
	}
	if final, err := Down(t.Context(), home); err != nil || !final.OK || final.StoppedBy != "idle" {
		t.Errorf("%+v, %v", final, err)
	}
	if _, err := Down(t.Context(), home); !strings.Contains(fmt.Sprint(err), "no instance runs") {
		t.Errorf("a second time: %v", err)
	}
}
