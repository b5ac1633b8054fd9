package pod

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
)

func (s *Store) SetClock(now func() time.Time) { s.now = now }

// SkipSyncs is for tests that write thousands of times and never lose power.
func (s *Store) SkipSyncs() { _, _ = s.db.Exec("PRAGMA synchronous = OFF") }

func TestFirstMessageKeepsTheEndOfTheConversation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var context []Said
		for _, length := range rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 900, 11_990, 20_000}), 1, 20).Draw(t, "lengths") {
			context = append(context, Said{"user", strings.Repeat("界", length)})
		}
		context[len(context)-1].Text += "latest"
		message := firstMessage("the task", context)
		_, quoted, _ := strings.Cut(strings.TrimSuffix(message, "</main-session>"), "<main-session>\n")
		if !strings.HasPrefix(message, "the task\n") || !strings.HasSuffix(quoted, "latest\n") ||
			utf8.RuneCountInString(quoted) > contextChars || strings.Count(quoted, "user: ") > contextMessages {
			t.Fatalf("%d characters in %d messages", utf8.RuneCountInString(quoted), strings.Count(quoted, "user: "))
		}
	})
}

func FuzzHeadIn(f *testing.F) {
	id := strings.Repeat("a", 40)
	f.Add("ref: refs/heads/x\n", "", "# pack-refs\n"+id+" refs/heads/x\n^"+id)
	f.Add("ref: refs/heads/x", "--upload-pack=x", "")
	f.Add(id, "", "")
	f.Fuzz(func(t *testing.T, head, loose, packed string) {
		got := headIn(func(name string) string {
			if content, ok := map[string]string{"HEAD": head, "packed-refs": packed}[name]; ok {
				return content
			}
			return loose
		})
		if got != "" && (len(got) < 40 || strings.ContainsFunc(got, func(r rune) bool { return !strings.ContainsRune("0123456789abcdef", r) })) {
			t.Errorf("%q would be passed to git", got)
		}
	})
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"sandbox_root": " \"~/pods\" ", "AllowWrites": "no", "timeoutMs": "30000", "allowedHosts": "a.example, *.b.example:8443"}`)
	f.Add(`{"allowedTools": ["read", 1], "readablePaths": [null, "~"], "maxConcurrent": 1.5}`)
	store := &Store{home: "/home/someone"}
	f.Fuzz(func(t *testing.T, config string) {
		var changes Changes
		if json.Unmarshal([]byte(config), &changes) != nil {
			return
		}
		settings, err := defaults().with(changes)
		if err != nil {
			if fault.Of(err) != fault.BadSetting {
				t.Errorf("the refusal names no setting: %v", err)
			}
			return
		}
		// What is saved has to read back as it was.
		settings = store.tidy(settings)
		if again, err := defaults().with(settings.fields()); err != nil || !reflect.DeepEqual(again, settings) {
			t.Errorf("%+v reads back as %+v, %v", settings, again, err)
		}
	})
}
