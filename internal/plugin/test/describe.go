package test

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

func describeExercise(used, restart *evidence.Phase) string {
	var done []string
	add := func(ran bool, words string) {
		if ran {
			done = append(done, words)
		}
	}
	add(used.Ran.Has(evidence.Turn), "an agent turn")
	add(used.Did(evidence.Second), "a second session")
	add(used.Use.Subagent != nil, "a subagent")
	add(used.Use.Compaction.Known, dsh.CompactCommand)
	calls := len(used.Calls) + len(restart.Use.MadeUp.Calls)
	add(calls == 1, "1 tool call")
	add(calls > 1, say.Sprintf("%d tool calls", calls))
	add(used.Page != nil, "the page")
	add(restart.Ran != 0, "a restart")
	add(restart.Use.Toggled.Rows != nil, "off and on again")
	return say.Sprintf("Ran %s", cmp.Or(strings.Join(done, ", "), "the probe"))
}

func (a *attempt) coverage() map[string]report.Coverage {
	observer := func(mode string, limitations ...string) report.Coverage {
		return report.Coverage{Mode: mode, Limitations: append([]string{}, limitations...)}
	}
	coverage := map[string]report.Coverage{
		"filesystem": observer("snapshots of DSH_HOME, HOME, the workspace and the temp folder", "a file that is removed again is not seen"),
		"process":    observer("descendants of the first process"),
		"ports":      observer("listening sockets of the processes left"),
		"network":    observer("seccomp notification, the proxy and the page's requests", "io_uring is not seen"),
		"canary": observer("planted variables, sought in output, log files, the page's console and the model's requests",
			"an encoded secret is not recognised"),
	}
	for name, seen := range coverage {
		lack := "no sandbox was started"
		if a.trial != nil {
			lack = a.trial.Life.Blind[name]
		}
		if seen.Available = lack == ""; !seen.Available {
			seen.Mode, seen.Limitations = "unavailable", []string{lack}
		} else if !a.run.toolset.Runner.Info().Confined && (name == "filesystem" || name == "network") {
			seen.Limitations = append(seen.Limitations, "nothing is confined: the plugin can write any other folder and use the network")
		}
		coverage[name] = seen
	}
	return coverage
}

func (r *run) describeSubject() report.Subject {
	spec := r.plan.Subject
	subject := report.Subject{
		Input: spec.Input, Kind: string(spec.Kind), Mutable: spec.Mutable,
		PackageName: report.Unresolved, PackageVersion: report.Unresolved, SourceDigest: report.Unresolved,
	}
	if fetched := r.subject.fetched; fetched != nil && fetched.GitCommit != "" {
		subject.GitCommit = &fetched.GitCommit
	}
	if pkg := r.subject.Package; pkg != nil {
		subject.PackageName, subject.PackageVersion, subject.SourceDigest = pkg.Name, pkg.Version, pkg.Digest
	}
	return subject
}

func (a *attempt) report() *report.Report {
	plan, host, runner := a.plan, a.run.host, a.run.toolset.Runner.Info()
	stages := a.finish()
	system, architecture, _ := strings.Cut(strings.TrimSuffix(runner.Platform, "-musl"), "-")
	if !runner.Confined && plan.Runner.Name != runner.Name {
		runner.Name, runner.Isolation = cmp.Or(plan.Runner.Name, "none"), "none" // no runner was got
	}
	r := &report.Report{
		SchemaVersion: report.FormatVersion, RunID: plan.RunID, StartedAt: stages[0].StartedAt, EndedAt: report.Now(),
		Verdict: report.Judge(stages), Subject: a.run.describeSubject(),
		DSH: report.Host{Version: cmp.Or(plan.Scenario.DSH.Version, report.Unresolved)},
		Scenario: report.Scenario{
			Name: plan.Scenario.Name, Suite: plan.Scenario.Suite, SchemaVersion: plan.Scenario.SchemaVersion,
			Profile: plan.Scenario.Profile, Digest: a.run.scenarioDigest, Case: plan.Case,
		},
		TestkitVersion: version.Cordon, ObserverCoverage: a.coverage(), Stages: stages,
		Environment: map[string]any{
			"runner": runner.Name, "isolation": runner.Isolation, "unsafeLocal": plan.Runner.Name == "local",
			// Node's names, as dsh-testkit's reports have them.
			"platform": strings.Replace(system, "windows", "win32", 1), "arch": strings.Replace(architecture, "amd64", "x64", 1),
			"image": nil, "imageId": nil,
		},
	}
	if plan.Reproduce != nil {
		r.ReproductionCommand = plan.Reproduce(plan.hostName())
	}
	if runner.Image != "" {
		r.Environment["image"], r.Environment["imageId"] = runner.Image, runner.ImageID
	}
	if a.number > 0 {
		r.RunID += fmt.Sprintf("-%02d", a.number)
	}
	if host != nil {
		r.DSH.Integrity = &host.Integrity
		r.Environment["node"], r.Environment["pnpm"] = "v"+host.Tools.Node.Version, host.Tools.PnpmVersion
		r.Environment["dshRanges"] = a.fit.Needs
		r.Environment["hostDigest"], r.Environment["hostReleases"] = host.Digest, host.Releases
	}
	if with := plan.Scenario.With; len(with) > 0 {
		r.Environment["with"] = with
	}
	return r
}
