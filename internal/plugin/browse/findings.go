package browse

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/chrome"
)

// Finding is one fault, with every view that shows it.
type Finding struct {
	// Kind is overflow, clipped, covered, crashed, axe or console.
	Kind    string   `json:"kind"`
	Rule    string   `json:"rule,omitempty"`
	Impact  string   `json:"impact,omitempty"`
	Element string   `json:"element,omitempty"`
	Detail  string   `json:"detail"`
	Source  string   `json:"source,omitempty"`
	Views   []string `json:"views,omitempty"`
	// Count is set where several elements of one class have the fault.
	Count int `json:"count,omitempty"`

	places map[string][]chrome.Rect // by view
}

func (f *Finding) String() string {
	line := strings.TrimSpace(f.Kind+" "+f.Rule) + ": " + strings.TrimSpace(f.Element+" "+f.Detail)
	if f.Count > 1 {
		return say.Sprintf("%s (one of %d)", line, f.Count)
	}
	return line
}

// compareSurveys returns what subject has and bare, which may be empty, lacks. Flaws of the host's
// own elements that the bare page doesn't show, as in a dialog that is open only here, are nobody's
// finding: they come back as uncompared.
func compareSurveys(subject, bare survey) (findings, uncompared []*Finding) {
	findings, uncompared = []*Finding{}, []*Finding{}
	for i, v := range subject.views {
		var control chrome.Layout
		if i < len(bare.views) {
			control = bare.views[i].Layout
		}
		for _, flaw := range subtract(v.Flaws, control.Flaws) {
			if flaw.Away && !slices.ContainsFunc(subject.views, func(other view) bool { return other.shows(flaw) }) {
				continue
			}
			if flaw.ByHost && len(bare.views) > 0 && !slices.Contains(control.Signatures, flaw.Signature) {
				uncompared = merge(uncompared, flaw, v.String())
			} else {
				findings = merge(findings, flaw, v.String())
			}
		}
	}
	seen := map[string]bool{}
	for _, message := range bare.errors {
		seen[bare.key(message)] = true
	}
	for _, message := range subject.errors {
		if key := subject.key(message); !seen[key] {
			seen[key] = true
			findings = append(findings, &Finding{Kind: "console", Detail: message.Text, Source: message.URL})
		}
	}
	order := []string{"crashed", "console", "overflow", "clipped", "covered", "axe"}
	slices.SortStableFunc(findings, func(a, b *Finding) int {
		return cmp.Compare(slices.Index(order, a.Kind), slices.Index(order, b.Kind))
	})
	return findings, uncompared
}

func (v view) shows(flaw chrome.Flaw) bool {
	return slices.Contains(v.Signatures, flaw.Signature) &&
		!slices.ContainsFunc(v.Flaws, func(own chrome.Flaw) bool { return own.Away && own.Element == flaw.Element })
}

// subtract drops the flaws that the bare host has too. One of the host's own elements is excused by
// any like it, since a list may be longer here; any other only by its very twin, once.
func subtract(flaws, control []chrome.Flaw) (left []chrome.Flaw) {
	control = slices.Clone(control)
	for _, flaw := range flaws {
		twin := slices.IndexFunc(control, func(other chrome.Flaw) bool {
			return other.Kind == flaw.Kind && other.Rule == flaw.Rule && other.Signature == flaw.Signature &&
				(flaw.ByHost || other.Element == flaw.Element || isRoot(flaw))
		})
		if twin < 0 {
			left = append(left, flaw)
		} else if !flaw.ByHost {
			control = slices.Delete(control, twin, twin+1)
		}
	}
	return left
}

// isRoot picks out the elements whose description holds the text of the whole page.
func isRoot(flaw chrome.Flaw) bool {
	tag, _, _ := strings.Cut(flaw.Element, " ")
	return tag == "html" || tag == "body"
}

func merge(findings []*Finding, flaw chrome.Flaw, view string) []*Finding {
	at := slices.IndexFunc(findings, func(f *Finding) bool {
		return f.Kind == flaw.Kind && f.Rule == flaw.Rule && alike(f.Element, flaw.Element)
	})
	if at < 0 {
		at, findings = len(findings), append(findings, &Finding{
			Kind: flaw.Kind, Rule: flaw.Rule, Impact: flaw.Impact, Element: flaw.Element, Detail: flaw.Detail,
			places: map[string][]chrome.Rect{},
		})
	}
	f := findings[at]
	if f.places[view] = append(f.places[view], flaw.Rect); len(f.places[view]) == 1 {
		f.Views = append(f.Views, view)
	} else {
		f.Count = max(f.Count, len(f.places[view]))
	}
	return findings
}

// alike holds for the items of a list, which differ only in their text and so need one fix.
func alike(one, other string) bool {
	looks, _, _ := strings.Cut(one, " ")
	return one == other || (strings.Contains(looks, ".") && strings.HasPrefix(other+" ", looks+" "))
}

// key is the same for the same error on two hosts, whose addresses differ.
func (s survey) key(message chrome.Message) string {
	words := message.Text + " " + message.URL
	if address, err := url.Parse(s.address); err == nil {
		words = strings.ReplaceAll(words, "//"+address.Host+"/", "///")
	}
	return words
}
