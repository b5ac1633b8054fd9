package test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

// record is the stages of one attempt, and its folder of logs and evidence.
type record struct {
	plan    *Plan
	number  int
	dir     string
	logs    *steplog.Logs
	stages  []report.Stage
	current report.StageID
	// prefix goes before assertion ids, for checks that a later boot makes again.
	prefix string
	// aborted is set by a failure that is not the plugin's; only cleanup runs after it.
	aborted bool
	// silent is set for a side run, whose stages are not the user's concern.
	silent bool
	// beforeEnd, if set, adds the checks that every stage ends with.
	beforeEnd func(context.Context) error

	claimed map[string]bool
	unsaved error
}

func newRecord(plan *Plan, dir string, secrets steplog.Secrets) *record {
	r := &record{plan: plan, dir: dir, logs: &steplog.Logs{Dir: filepath.Join(dir, "logs"), Secrets: secrets}, claimed: map[string]bool{}}
	for _, id := range report.StageIDs {
		r.stages = append(r.stages, report.Stage{ID: id, Assertions: []report.Assertion{}, Artifacts: []string{}})
	}
	return r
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
	if !r.plan.reaches(id) || r.aborted && id != report.Cleanup {
		return false
	}
	stage := r.at(id)
	r.current, stage.StartedAt = id, report.Now()
	r.tell(id)
	summary, err := work(ctx)
	if r.beforeEnd != nil && (err == nil || errors.Is(err, errBlocked)) {
		err = errors.Join(err, r.beforeEnd(ctx))
	}
	if r.prefix = ""; ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if fault := errors.Join(r.unsaved, without(err, errBlocked)); fault != nil {
		r.abortIn(id, fault)
	}
	if stage.Status == "" {
		stage.Status, stage.Summary = report.StatusPassed, r.clean(summary)
	}
	stage.EndedAt = report.Now()
	stage.DurationMs = stage.EndedAt.Sub(stage.StartedAt).Milliseconds()
	r.claimFiles(stage)
	r.tell(id)
	return err == nil && !r.aborted
}

// without removes one error from those that errors.Join has joined.
func without(err, drop error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && errors.Is(err, drop) {
		return errors.Join(slices.DeleteFunc(slices.Clone(joined.Unwrap()), func(part error) bool { return errors.Is(part, drop) })...)
	} else if errors.Is(err, drop) {
		return nil
	}
	return err
}

// hostFault is a failure of the host, or of a companion, under an assertion's id.
type hostFault struct {
	id string
	error
}

func (r *record) abortIn(stage report.StageID, err error) {
	r.aborted, r.unsaved = true, nil
	kind, id := report.KindInfrastructure, "infrastructure"
	if fault, ok := errors.AsType[hostFault](err); ok {
		kind, id = report.KindDSH, fault.id
	} else if errors.As(err, new(source.Invalid)) {
		kind, id = report.KindSubject, report.InvalidSource
	}
	r.addTo(stage, kind, report.Fail(id, "%v", err))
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

// add records assertions in the running stage.
func (r *record) add(assertions ...report.Assertion) {
	r.addTo(r.current, report.KindAssertion, assertions...)
}

func (r *record) addTo(id report.StageID, kind report.FailureKind, assertions ...report.Assertion) {
	stage := r.at(id)
	was := stage.Status
	for _, assertion := range assertions {
		if !assertion.IsNote() {
			assertion.ID = r.prefix + assertion.ID
		}
		assertion.ID, assertion.Message = text.Line(r.clean(assertion.ID)), text.Clip(r.clean(assertion.Message), 4000)
		if assertion.Actual != nil {
			actual, _ := json.Marshal(assertion.Actual)
			assertion.Actual = json.RawMessage(r.logs.Secrets.Redact(string(actual)))
		}
		stage.Add(kind, assertion)
	}
	if id != r.current && stage.Status != was {
		r.tell(id)
	}
}

// blame records err as a failed assertion and returns errBlocked, if err is the plugin's doing.
// Any other error it returns as it is.
func (r *record) blame(id, what string, err error) error {
	return r.blameIn(r.current, report.Fail(id, "%s: %v", what, err), err)
}

func (r *record) blameIn(id report.StageID, failure report.Assertion, err error) error {
	var step steplog.Step
	kind := report.KindSubject
	died, hasDied := errors.AsType[*rig.Died](err)
	failed, hasFailed := errors.AsType[*steplog.Failure](err)
	switch {
	case err == nil || errors.Is(err, egress.ErrRegistry):
		return err
	case hasDied:
		if step = died.Step; died.TimedOut {
			kind = report.KindTimeout
		}
	case hasFailed:
		step = failed.Step
	case errors.As(err, new(steplog.Timeout)):
		kind = report.KindTimeout
	case !errors.As(err, new(dsh.HostError)):
		return err
	}
	if stage := r.at(id); stage.Status != report.StatusFailed && step.Argv != nil {
		if stage.Command, stage.Signal = step.Argv, step.Exit.Signal; stage.Signal == "" {
			stage.ExitCode = &step.Exit.Code
		}
	}
	r.addTo(id, kind, failure)
	return errBlocked
}

func (r *record) failed() bool {
	return slices.ContainsFunc(r.stages, func(stage report.Stage) bool { return stage.Status == report.StatusFailed })
}

// save writes a file of evidence: bytes as they are, and text or JSON redacted.
func (r *record) save(name string, content any) {
	var data []byte
	switch content := content.(type) {
	case []byte:
		data = content
	case string:
		data = []byte(r.logs.Secrets.Redact(text.Inert(content)))
	default:
		encoded, _ := report.JSON(content)
		data = []byte(r.logs.Secrets.Redact(string(encoded)))
	}
	path := filepath.Join(r.dir, "evidence", name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		r.unsaved = err
	}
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
			stage.Summary = "Past --case " + string(r.plan.Case)
		case stage.ID == report.Update && r.plan.UpdateFrom == nil:
			stage.Summary = "No older release was named"
		case stage.ID == report.Recover && !r.aborted:
			stage.Summary = "Nothing to recover from"
		case !r.failed() && r.plan.expectsFailure():
			stage.Summary = "The boot failed, as expected"
		default:
			stage.Summary = "An earlier stage did not pass"
		}
	}
	return r.stages
}
