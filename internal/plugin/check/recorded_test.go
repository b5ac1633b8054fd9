package check_test

import (
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv/labelled"
)

func TestLabelledPluginsOnRecordedEvidence(t *testing.T) {
	cases := labelled.Recorded(t)
	for _, label := range labelled.Plugins(t) {
		c, recorded := cases[label.Name]
		if !label.Recordable() {
			continue
		} else if !recorded {
			t.Errorf("%s has no recorded life: run make record", label.Name)
			continue
		}
		var findings []report.Finding
		for _, found := range check.Judge(c) {
			if check.Row(found.ID) == nil {
				t.Errorf("%s: the table lacks %s", label.Name, found.ID)
			}
			if found.Status != report.StatusPassed || found.IsNote() {
				findings = append(findings, report.Finding{Stage: found.Stage, Assertion: found.Assertion})
			}
		}
		label.Expect(t, findings)
		if _, broken := check.Limits(c.Control); broken != nil {
			t.Errorf("%s: its control fails: %s", label.Name, broken.Message)
		}
	}
}
