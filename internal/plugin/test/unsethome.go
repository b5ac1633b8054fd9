package test

import (
	"context"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

const unsetHomeFolder = "unset-home"

// startUnsetHome runs the plugin a second time, side by side, as most users do: with DSH_HOME
// unset. Code that never mentions the variable can't tell the difference.
func (a *attempt) startUnsetHome(ctx context.Context) {
	if a.unsetHome || !a.hasSubject() || !a.trial.Rig.CodeMentions("DSH_HOME") {
		return
	}
	side := &attempt{record: newRecord(a.plan, filepath.Join(a.dir, unsetHomeFolder), a.logs.Secrets), run: a.run, unsetHome: true}
	side.silent = true
	done := make(chan struct{})
	go func() {
		defer close(done)
		side.live(ctx, side.setUp(ctx))
	}()
	a.awaitUnsetHome = func() *attempt { <-done; return side }
}

// judgeUnsetHome reports what failed only with DSH_HOME unset, and returns that too.
func (a *attempt) judgeUnsetHome() check.Findings {
	if a.awaitUnsetHome == nil {
		return nil
	}
	const id = "boot.unset-home"
	side := a.awaitUnsetHome()
	if a.abort == nil && side.abort != nil {
		a.abortIn(report.Boot, side.abort)
	}
	if a.abort != nil {
		return nil
	}
	found := check.OnlyUnset(a.asCase(), side.asCase())
	if found == nil {
		if !side.failed() {
			a.assertIn(report.Boot, "", report.Pass(id, "The plugin also works with DSH_HOME unset"))
		}
		return nil
	}
	failure := report.Fail(id, "With DSH_HOME unset, as most users have it: %s", found.Message).With(found.ID)
	for _, name := range side.at(found.Stage).Artifacts {
		failure.Evidence = append(failure.Evidence, unsetHomeFolder+"/"+name)
	}
	a.assertIn(report.Boot, found.Kind(), failure)
	return check.Findings{*found}
}
