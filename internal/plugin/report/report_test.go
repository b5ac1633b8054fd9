package report

import (
	"encoding/xml"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func attempt(kind FailureKind, assertions ...Assertion) *Report {
	r := &Report{SchemaVersion: FormatVersion, Environment: map[string]any{}}
	for _, id := range StageIDs {
		r.Stages = append(r.Stages, Stage{ID: id, Status: StatusPassed})
	}
	for _, assertion := range assertions {
		r.Stages[5].Add(kind, assertion)
	}
	r.Verdict = Judge(r.Stages)
	return r
}

func TestFlakyMeansThatAFailedCheckVaried(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var attempts []*Report
		outcomes, machineFailed := map[string]bool{}, false
		for range rapid.IntRange(2, 5).Draw(t, "attempts") {
			noise := rapid.String().Draw(t, "noise")
			id := rapid.SampledFrom([]string{"", "", "a", "b", "infrastructure"}).Draw(t, "failure")
			outcomes[id], machineFailed = true, machineFailed || id == "infrastructure"
			switch id {
			case "":
				attempts = append(attempts, attempt("", Note("n"+noise, "%s", noise)))
			case "infrastructure":
				attempts = append(attempts, attempt(KindInfrastructure, Fail(id, "%s", noise)))
			default:
				attempts = append(attempts, attempt(KindSubject, Fail(id, "%s", noise)))
			}
		}
		want, first := attempts[0].Verdict, fmt.Sprint(attempts[0].Stages)
		if machineFailed {
			want = InfrastructureError
		} else if len(outcomes) > 1 {
			want = Flaky
		}
		combined := Combine("run", attempts, make([]string, len(attempts)))
		named := strings.Contains(fmt.Sprint(combined.Findings()), Varied)
		if combined.Verdict != want || named != (len(outcomes) > 1) || fmt.Sprint(attempts[0].Stages) != first {
			t.Fatal(combined.Verdict, want, named)
		}
	})
}

func advise(_, _ string) string { return "Fix it." }

func TestForeignTextStaysText(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"\n", "\r", "```", "`", "|", "# ", "<b>", "]]>", "[a](b)", "\x00", "x", " "})
	rapid.Check(t, func(t *rapid.T) {
		foreign := "x" + strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "") + "x"
		r, plain := attempt(KindSubject, Fail("id", "%s", foreign)), attempt(KindSubject, Fail("id", "x"))
		r.Subject.PackageName = foreign
		// What lies outside code must not depend on the text.
		structure := func(markdown string) (kept []string) {
			for line := range strings.Lines(markdown) {
				if !strings.HasPrefix(line, "    ") {
					kept = append(kept, fmt.Sprint(line[0], strings.Count(line, "|"), strings.Count(line, "<")))
				}
			}
			return kept
		}
		if got, want := structure(r.Markdown(advise)), structure(plain.Markdown(advise)); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatal(r.Markdown(advise))
		}
		var suite struct {
			Cases []struct{} `xml:"testcase"`
		}
		if err := xml.Unmarshal(r.junit(), &suite); err != nil || len(suite.Cases) != 13 {
			t.Fatal(err)
		}
	})
}

func TestThePageStatesAnErrorOnceAndOpensItsStage(t *testing.T) {
	const message = "The page threw: TypeError: x is undefined\nat client.js:3:9"
	r, dir := attempt(KindSubject, Fail("page.errors", message), Fail("page.render", message), Pass("other", "It held")), t.TempDir()
	r.Stages[5].Artifacts = []string{"page.png"}
	testenv.Write(t, dir, map[string]string{"page.png": "x", "page.json": `{"console": [
		{"type": "exception", "text": "TypeError: x is undefined\n at f"}, {"type": "error", "text": "slot crashed: TypeError: x is undefined"},
		{"type": "log", "text": "the plugin's own line"}]}`})
	page, err := r.html(dir, advise)
	for text, want := range map[string]int{
		"x is undefined": 1, "client.js:3:9": 1, "Fix it.": 1, `href="#finding-1"`: 2, `id="finding-1"`: 1, "It held": 1, "own line": 1,
		`class="failed" open>`: 1, " open>": 1,
	} {
		if got := strings.Count(string(page), text); got != want || err != nil {
			t.Errorf("%q stands %d times, not %d (%v)", text, got, want, err)
		}
	}
}

func TestStoredReportsOpen(t *testing.T) {
	r, err := Read("testdata/report-v1.json")
	if err != nil || r.Verdict != Failed || Judge(r.Stages) != Failed || r.FirstFailure() != Boot || len(r.Stages) != 13 {
		t.Fatal(r, err)
	}
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{"report.json": `{"schemaVersion": 2}`})
	if _, err := Read(filepath.Join(dir, "report.json")); err == nil || !strings.Contains(err.Error(), "format 2") {
		t.Error(err)
	}
}
