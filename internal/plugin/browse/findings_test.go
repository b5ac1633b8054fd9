package browse

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/chrome"
)

func surveyOf(signatures []string, flaws ...chrome.Flaw) survey {
	return survey{views: []view{{Layout: chrome.Layout{Flaws: flaws, Signatures: signatures}}}}
}

func TestAPageHasNoFindingsAgainstItself(t *testing.T) {
	word := rapid.SampledFrom([]string{"a", "b", "c"})
	flaw := rapid.Custom(func(t *rapid.T) chrome.Flaw {
		return chrome.Flaw{Kind: word.Draw(t, "kind"), Element: word.Draw(t, "element"), Signature: word.Draw(t, "signature"),
			ByHost: rapid.Bool().Draw(t, "host")}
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
	subject := surveyOf(nil, chrome.Flaw{Kind: "covered", Element: "send", Signature: "send", ByHost: true},
		chrome.Flaw{Kind: "axe", Element: "menu", Signature: "menu", ByHost: true})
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
	phone := surveyOf([]string{"panel"}, away, chrome.Flaw{Kind: "clipped", Element: `a.card "One"`},
		chrome.Flaw{Kind: "clipped", Element: `a.card "Two"`})
	if findings, _ := compareSurveys(phone, survey{}); len(findings) != 1 || findings[0].Count != 2 {
		t.Errorf("a panel that never shows: %v", findings)
	}
	phone.views = append(phone.views, surveyOf([]string{"panel"}).views...)
	if findings, _ := compareSurveys(phone, survey{}); len(findings) != 2 || findings[0].Element != "div.panel" {
		t.Errorf("a panel that another size shows: %v", findings)
	}
}
