// Package labelled gives tests the plugins in testdata/plugins, their right verdicts, and a recorded life of each.
package labelled

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// Label is a row of expected.tsv.
type Label struct {
	Name    string
	Verdict report.Verdict
	Cause   string
}

// Plugins reads the labels.
func Plugins(t testing.TB) (labels []Label) {
	t.Helper()
	table, err := os.ReadFile(testenv.Plugin("expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		labels = append(labels, Label{fields[0], report.Verdict(strings.Replace(fields[1], "noted", string(report.Passed), 1)), fields[2]})
	}
	return labels
}

// Recordable says whether one life shows the verdict. A coin needs several, a fault without DSH_HOME two, and a version
// range the choice of a host.
func (l Label) Recordable() bool {
	return l.Verdict != report.Flaky && l.Verdict != report.Unsupported && l.Name != "bad-needs-dsh-home"
}

// notes are the only ones that each plugin which passes may get.
var notes = map[string][]string{
	"bad-cache-clock":      {"note.prompt.changes"},
	"bad-dsh-home-residue": {"note.files"},
	"bad-exit-interval":    {"note.exit.held"},
	"bad-files-entry":      {"note.pack.files"},
	"bad-idle-burn":        {"note.cost.idle"},
	"bad-swallows-tool":    {"note.logged-warnings"},
	"ok-host-copy":         {"note.host-copy"},
	"ok-own-data":          {"note.files"},
	"ok-reenable":          {"note.route.open"},
	"ok-rival-a":           {"note.route.open"},
	"ok-rival-b":           {"note.route.open"},
	"ok-route-fenced":      {"note.route.open"},
	"ok-settings-offline":  {"note.page.console"},
	"ok-short-data-name":   {"note.files"},
	"ok-storage":           {"note.files"},
	"ok-tunes-host-row":    {"note.host-rows"},
	"ok-unbuilt-clone":     {"note.pack.build"},
	"ok-web-route":         {"note.route.open"},
}

// Expect requires the findings that the label asks for.
func (l Label) Expect(t testing.TB, findings []report.Finding) {
	t.Helper()
	var ids []string
	var failures string
	for _, found := range findings {
		if ids = append(ids, found.ID); found.Status == report.StatusFailed || l.Verdict != report.Failed {
			failures += found.ID + ": " + found.Message + "\n"
		}
	}
	if l.Verdict == report.Passed && !slices.Equal(ids, notes[l.Name]) {
		t.Errorf("%s: want the notes %v, got %+v", l.Name, notes[l.Name], findings)
	} else if l.Cause != "-" && !regexp.MustCompile("(?is)"+l.Cause).MatchString(failures) {
		t.Errorf("%s: no failure matches /%s/: %+v", l.Name, l.Cause, findings)
	}
}
