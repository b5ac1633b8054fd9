package check

import (
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

func TestOnlyBreakageOnAnExcludedHostIsExcused(t *testing.T) {
	newer, none := dsh.Needs{{Field: "engines.dsh", Range: ">=0.9.0"}}, dsh.Needs{}
	const refusal = "Plugin a@1.0.0 is incompatible with dsh 0.2.0: requirements"
	for _, c := range []struct {
		fit     Fit
		phase   evidence.Name
		ids     string
		message string
		excused bool
	}{
		{Fit{Needs: newer}, evidence.First, "install.outcome config.effect boot.outcome turn.completed page.mounted", "", true},
		{Fit{Needs: newer}, evidence.First, "canary.log-leak uninstall.filesystem.residue cleanup.process.residue config.host-rows", "", false},
		{Fit{Needs: newer}, evidence.First, "subject.pack install.manifest.bundle", "", false},
		{Fit{Needs: newer}, evidence.Reboot, "boot.outcome", "", false},
		{Fit{}, evidence.First, "boot.outcome", "", false},
		{Fit{}, evidence.First, "install.outcome boot.outcome", refusal, true},
		{Fit{Needs: none, Older: newer}, evidence.First, "boot.outcome", "", true},
		{Fit{Needs: none, Older: newer}, evidence.Update, "boot.outcome", "", false},
		{Fit{Needs: newer, Older: none}, evidence.First, "boot.outcome", "", false},
	} {
		c.fit.Host = "0.2.0"
		for id := range strings.FieldsSeq(c.ids) {
			got := c.fit.Excuse(Findings{{Assertion: report.Fail(id, "%s", c.message), Phase: c.phase, Check: Row(id)}})[0]
			if got.Failed() == c.excused || c.excused && (got.Status != report.StatusUnsupported || !strings.Contains(got.Message, "DSH 0.2.0")) {
				t.Errorf("%s in %+v: %+v", id, c, got.Assertion)
			}
		}
	}
}
