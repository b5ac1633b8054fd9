package test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

// record is the stages of one attempt, and its folder of logs and evidence.
type record struct {
	plan    *Plan
	number  int
	dir     string
	logs    *steplog.Logs
	stages  []report.Stage
	current report.StageID
	// A stage's assertions are the command's own, and then those of the checks.
	own    []asserted
	judged check.Findings
	fit    check.Fit
	// summaries has an entry for each stage that has ended.
	summaries map[report.StageID]string
	// abort is a failure that is not the plugin's; only cleanup runs after it.
	abort error
	// silent is set for a side run, whose stages are not the user's concern.
	silent bool

	claimed map[string]bool
	unsaved error
}

type asserted struct {
	report.Assertion
	stage report.StageID
	kind  report.FailureKind
}

func newRecord(plan *Plan, dir string, secrets steplog.Secrets) *record {
	r := &record{
		plan: plan, dir: dir, logs: &steplog.Logs{Dir: filepath.Join(dir, "logs"), Secrets: secrets},
		summaries: map[report.StageID]string{}, claimed: map[string]bool{},
	}
	for _, id := range report.StageIDs {
		r.stages = append(r.stages, report.Stage{ID: id, Assertions: []report.Assertion{}, Artifacts: []string{}})
	}
	return r
}

// fork returns a record that goes on from here in a copy of the folder.
func (r *record) fork(dir string) *record {
	forked := newRecord(r.plan, dir, r.logs.Secrets)
	forked.stages, forked.own, forked.judged, forked.abort = slices.Clone(r.stages), slices.Clone(r.own), r.judged, r.abort
	forked.summaries, forked.claimed = maps.Clone(r.summaries), maps.Clone(r.claimed)
	forked.fit = r.fit
	return forked
}

func (r *record) at(id report.StageID) *report.Stage {
	return &r.stages[slices.Index(report.StageIDs, id)]
}

func (r *record) tell(id report.StageID) {
	if r.plan.Progress != nil && !r.silent {
		r.plan.Progress(r.number, *r.at(id))
	}
}

// errBlocked ends a stage whose failure is recorded, and on which the next ones depend.
var errBlocked = errors.New("blocked")

// stage runs one stage, and says whether those that depend on it can follow. work returns its
// summary. Any error but errBlocked is not the plugin's, and aborts the attempt.
func (r *record) stage(ctx context.Context, id report.StageID, work func(context.Context) (string, error)) bool {
	if !r.plan.reaches(id) || r.abort != nil && id != report.Cleanup {
		return false
	}
	stage := r.at(id)
	r.current, stage.StartedAt = id, report.Now()
	r.tell(id)
	summary, err := work(ctx)
	blocked := errors.Is(err, errBlocked)
	if blocked {
		err = nil
	}
	if fault := cmp.Or(context.Cause(ctx), err, r.unsaved); fault != nil {
		r.abortIn(id, fault)
	}
	stage.EndedAt = report.Now()
	stage.DurationMs = stage.EndedAt.Sub(stage.StartedAt).Milliseconds()
	r.claimFiles(stage)
	r.summaries[id] = r.clean(summary)
	r.refresh()
	return !blocked && r.abort == nil
}

// hostFault is a failure of the host, or of a companion, under an assertion's id.
type hostFault struct {
	id string
	error
}

func (r *record) abortIn(stage report.StageID, err error) {
	r.abort, r.unsaved = err, nil
	if errors.As(err, new(dsh.ProbeFault)) {
		r.assertIn(stage, report.KindDSH, report.Unable("dsh.probe", "%v", err))
		return
	}
	kind, id := report.KindInfrastructure, "infrastructure"
	if fault, ok := errors.AsType[hostFault](err); ok {
		kind, id = report.KindDSH, fault.id
	} else if errors.As(err, new(source.Invalid)) {
		kind, id = report.KindSubject, report.InvalidSource
	}
	r.assertIn(stage, kind, report.Fail(id, "%v", err))
}

// acquit takes back the plugin's failures, for a cause that is not its own.
func (r *record) acquit(stage report.StageID, cause error) {
	r.judged = slices.DeleteFunc(slices.Clone(r.judged), check.Finding.Failed)
	r.own = slices.DeleteFunc(r.own, func(a asserted) bool { return a.Status == report.StatusFailed && a.kind != report.KindCleanup })
	r.abortIn(stage, cause)
}

func (r *record) claimFiles(stage *report.Stage) {
	for _, folder := range []string{"evidence", "logs"} {
		entries, _ := os.ReadDir(filepath.Join(r.dir, folder))
		for _, entry := range entries {
			if name := folder + "/" + entry.Name(); !r.claimed[name] && !entry.IsDir() {
				r.claimed[name], stage.Artifacts = true, append(stage.Artifacts, name)
			}
		}
	}
}

func (r *record) clean(foreign string) string {
	return strings.TrimSpace(r.logs.Secrets.Redact(text.Inert(foreign)))
}

// assert records assertions of the command's own in the running stage.
func (r *record) assert(assertions ...report.Assertion) {
	for _, assertion := range assertions {
		r.assertIn(r.current, report.KindAssertion, assertion)
	}
}

func (r *record) assertIn(stage report.StageID, kind report.FailureKind, assertion report.Assertion) {
	r.own = append(r.own, asserted{assertion, stage, kind})
}

// setFindings replaces those of the checks. A later step can change an earlier stage, as a late crash does the boot.
func (r *record) setFindings(findings check.Findings) {
	r.judged = findings
	r.refresh()
}

// refresh gives each stage that has ended its assertions and status, and tells of a new status.
func (r *record) refresh() {
	judged := r.fit.Excuse(r.judged)
	if r.plan.Strict {
		judged = judged.Strictly()
	}
	for i := range r.stages {
		stage := &r.stages[i]
		summary, ended := r.summaries[stage.ID]
		if !ended {
			continue
		}
		was := stage.Status
		*stage = report.Stage{
			ID: stage.ID, StartedAt: stage.StartedAt, EndedAt: stage.EndedAt, DurationMs: stage.DurationMs, Artifacts: stage.Artifacts,
			Status: report.StatusPassed, Summary: summary, Assertions: []report.Assertion{},
		}
		for _, own := range r.own {
			if own.stage == stage.ID {
				stage.Add(own.kind, r.inert(own.Assertion))
			}
		}
		for _, found := range judged {
			if found.Stage == stage.ID {
				nameProcess(stage, found.Fault)
				stage.Add(found.Kind(), r.inert(found.Assertion))
			}
		}
		if stage.Status != was {
			r.tell(stage.ID)
		}
	}
}

func nameProcess(stage *report.Stage, fault *evidence.Fault) {
	if fault == nil || fault.Argv == nil || stage.Command != nil {
		return
	}
	if stage.Command, stage.Signal = fault.Argv, fault.Signal; fault.Signal == "" {
		stage.ExitCode = &fault.ExitCode
	}
}

func (r *record) inert(assertion report.Assertion) report.Assertion {
	assertion.ID, assertion.Message = text.Line(r.clean(assertion.ID)), text.Clip(r.clean(assertion.Message), 4000)
	if assertion.Actual != nil {
		actual, _ := json.Marshal(assertion.Actual)
		assertion.Actual = json.RawMessage(r.logs.Secrets.Redact(string(actual)))
	}
	return assertion
}

func (r *record) failed() bool {
	return r.judged.Failed() || slices.ContainsFunc(r.own, func(a asserted) bool { return a.Status == report.StatusFailed })
}

// finish gives each stage that didn't run its reason.
func (r *record) finish() []report.Stage {
	for i := range r.stages {
		stage := &r.stages[i]
		if stage.Status != "" {
			continue
		}
		stage.Status, stage.StartedAt = report.StatusSkipped, report.Now()
		if i > 0 {
			stage.StartedAt = r.stages[i-1].EndedAt
		}
		stage.EndedAt = stage.StartedAt
		switch {
		case !r.plan.reaches(stage.ID):
			stage.Summary = say.Sprintf("Past --case %s", string(r.plan.Case))
		case stage.ID == report.Update && r.plan.UpdateFrom == nil:
			stage.Summary = "No older release was named"
		case stage.ID == report.Recover && r.abort == nil:
			stage.Summary = "Nothing to recover from"
		case !r.failed() && r.plan.expectsFailure():
			stage.Summary = "The boot failed, as expected"
		default:
			stage.Summary = "An earlier stage did not pass"
		}
	}
	return r.stages
}
