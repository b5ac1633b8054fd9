package test

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

const unsetHomeFolder = "unset-home"

// startUnsetHome runs the plugin a second time, side by side, as most users do: with DSH_HOME
// unset. Code that never mentions the variable can't tell the difference.
func (a *attempt) startUnsetHome(ctx context.Context) {
	if a.unsetHome || a.installed != a.run.subject.Package || !a.rig.CodeMentions("DSH_HOME") {
		return
	}
	side := &attempt{record: newRecord(a.plan, filepath.Join(a.dir, unsetHomeFolder), a.logs.Secrets), run: a.run, unsetHome: true}
	side.silent = true
	done := make(chan struct{})
	go func() {
		defer close(done)
		side.live(ctx, side.setUp(ctx))
	}()
	a.finishUnsetHome = func() *attempt { <-done; return side }
}

// judgeUnsetHome reports what failed only with DSH_HOME unset.
func (a *attempt) judgeUnsetHome() {
	if a.finishUnsetHome == nil {
		return
	}
	const id = "boot.unset-home"
	side := a.finishUnsetHome()
	if a.aborted {
		return
	}
	known := (&report.Report{Stages: a.stages}).Findings()
	for _, finding := range (&report.Report{Stages: side.stages}).Findings() {
		same := func(seen report.Finding) bool { return seen.ID == finding.ID || seen.ID == "update."+finding.ID }
		if finding.Status != report.StatusFailed || slices.ContainsFunc(known, same) {
			continue
		}
		failure := report.Fail(id, "With DSH_HOME unset, as most users have it: %s", finding.Message)
		for _, name := range side.at(finding.Stage).Artifacts {
			failure.Evidence = append(failure.Evidence, unsetHomeFolder+"/"+name)
		}
		a.addTo(report.Boot, side.at(finding.Stage).FailureKind, failure)
		return
	}
	if !side.failed() {
		a.addTo(report.Boot, "", report.Pass(id, "The plugin also works with DSH_HOME unset"))
	}
}
