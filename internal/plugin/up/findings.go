package up

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
)

// blank returns the control, with its calibration. An instance in which nothing fails never needs one.
func (in *instance) blank(ctx context.Context, withPage bool) (_ *trial.Control, err error) {
	setting := trial.Setting{Profile: dsh.WebProfile, Allow: in.AllowHosts}
	if withPage {
		setting = setting.WithPage(in.host)
	}
	if in.baseline == nil || withPage && in.baseline.Browser == "" {
		if in.baseline, err = trial.CachedControl(ctx, in.host, setting, ""); err == nil {
			in.baseline.Calibration, err = trial.Calibrate(ctx, in.host, setting)
		}
	}
	return in.baseline, in.hostFails(err)
}

func (in *instance) hostFails(err error) error {
	switch {
	case !errors.As(err, new(trial.Broken)):
		return err
	case in.DSH == "" && in.host.CacheName == "":
		return say.Errorf("the dsh on PATH fails with no plugin: %w\n--dsh %s takes a fresh one", err, in.host.Version)
	}
	return say.Errorf("DSH %s fails with no plugin: %w", in.host.Version, err)
}

func (in *instance) asCase() check.Case {
	c := check.Case{Seen: in.trial.Life, Subject: check.Subject{BrowserHalves: in.browserHalves}}
	if in.baseline != nil {
		c.Control, c.Calibration = in.baseline.Life, in.baseline.Calibration
	}
	return c
}

// judgeLife shows the findings so far, and returns the failures. They count only once a control has passed.
func (in *instance) judgeLife(ctx context.Context) (check.Findings, error) {
	if check.Judge(in.asCase()).Failed() {
		if _, err := in.blank(ctx, in.trial.Phase.Page != nil); err != nil {
			return nil, err
		}
	}
	findings := check.Judge(in.asCase())
	in.show(findings)
	return findings.Failures(check.Lingers), nil
}

// endsIt says whether a failure keeps an instance from being ready. The rest are warnings: looking into them is what
// an instance is for.
func endsIt(failure check.Finding) bool {
	return failure.Check.Harm == check.Stops && failure.Stage != report.Exercise && failure.Check.ID != check.ToolSchema
}

func (in *instance) judgeStart(ctx context.Context) error {
	failures, err := in.judgeLife(ctx)
	if failures = slices.DeleteFunc(failures, func(f check.Finding) bool { return !endsIt(f) }); len(failures) == 0 {
		return err
	}
	if err := in.baseline.Vouch(ctx, failures, in.BootLimit); err != nil {
		in.show(nil)
		return in.hostFails(err)
	}
	return failureError(failures)
}

func failureError(failures check.Findings) error {
	var messages []string
	for _, failure := range failures {
		messages = append(messages, failure.Message)
	}
	return errors.New(strings.Join(messages, "\n"))
}

// judgeProfile requires that the host will load each plugin.
func (in *instance) judgeProfile(profile dsh.Profile) error {
	life := &evidence.Life{}
	for _, name := range in.verdict.Plugins {
		installation := evidence.Installation{Name: name, Profile: profile}
		life.Phases = append(life.Phases, &evidence.Phase{Name: evidence.First, Ran: evidence.Install, Installation: installation})
	}
	failures := check.Judge(check.Case{Seen: life}).Failures(check.Stops)
	if in.show(failures); len(failures) > 0 {
		return failureError(failures)
	}
	return nil
}

// show replaces the verdict's findings, and the warnings that came from the last ones.
func (in *instance) show(findings check.Findings) {
	v, earlier := &in.verdict, in.verdict.Findings
	v.Findings = []report.Assertion{}
	for _, found := range findings.Failures(check.Lingers) {
		shown := report.Assertion{ID: text.Line(in.redact(found.ID)), Status: found.Status, Message: text.Inert(in.redact(found.Message))}
		if v.Findings = append(v.Findings, shown); !endsIt(found) {
			in.warn(shown.Message)
		}
	}
	if in.baseline != nil {
		for _, outcome := range in.baseline.Calibration.Tried {
			if problem := outcome.Problem(); problem != "" {
				in.warn(problem)
			}
		}
	}
	v.Warnings = slices.DeleteFunc(v.Warnings, func(warning string) bool {
		says := func(found report.Assertion) bool { return found.Message == warning }
		return slices.ContainsFunc(earlier, says) && !slices.ContainsFunc(v.Findings, says)
	})
}
