package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// InvalidSource is the assertion that makes a verdict Invalid.
const InvalidSource = "source.valid"

// Judge gives the verdict of one attempt. A failure that is not the plugin's outranks all others:
// after it, nothing that was seen can be trusted.
func Judge(stages []Stage) Verdict {
	seen := map[Verdict]bool{}
	for _, stage := range stages {
		switch {
		case stage.Status == StatusUnsupported:
			seen[Unsupported] = true
		case stage.Status != StatusFailed:
		case slices.ContainsFunc(stage.Assertions, func(a Assertion) bool { return a.ID == InvalidSource && a.Status == StatusFailed }):
			seen[Invalid] = true
		case stage.FailureKind == KindInfrastructure || stage.FailureKind == KindDSH || stage.FailureKind == KindCleanup:
			seen[InfrastructureError] = true
		default:
			seen[Failed] = true
		}
	}
	for _, verdict := range []Verdict{InfrastructureError, Invalid, Failed, Unsupported} {
		if seen[verdict] {
			return verdict
		}
	}
	return Passed
}

// Finding is an assertion that is worth showing, with its stage.
type Finding struct {
	Stage StageID
	Assertion
}

// Findings returns what failed, what could not be checked and the notes, in that order.
func (r *Report) Findings() []Finding {
	var failed, unable, notes []Finding
	for _, stage := range r.Stages {
		for _, assertion := range stage.Assertions {
			switch finding := (Finding{stage.ID, assertion}); {
			case assertion.Status == StatusFailed:
				failed = append(failed, finding)
			case assertion.Status == StatusUnsupported:
				unable = append(unable, finding)
			case assertion.IsNote():
				notes = append(notes, finding)
			}
		}
	}
	return slices.Concat(failed, unable, notes)
}

// FirstFailure is the first stage that failed, or "".
func (r *Report) FirstFailure() StageID {
	for _, stage := range r.Stages {
		if stage.Status == StatusFailed {
			return stage.ID
		}
	}
	return ""
}

// outcome maps "stage id" to each check that did not pass. Messages and notes are left out: they
// hold times, ports and random names that differ between attempts that went alike.
func (r *Report) outcome() map[string]Finding {
	outcome := map[string]Finding{}
	for _, finding := range r.Findings() {
		if finding.Status != StatusPassed {
			outcome[fmt.Sprint(finding.Stage, " ", finding.ID, " ", finding.Status)] = finding
		}
	}
	return outcome
}

// SemanticDigest is equal for attempts that went alike.
func (r *Report) SemanticDigest() string {
	return Digest([]byte(string(r.Verdict) + "\n" + strings.Join(slices.Sorted(maps.Keys(r.outcome())), "\n")))
}

// Varied is the assertion that names a check whose outcome differed between attempts.
const Varied = "repeatability.varied"

// Combine makes the report of several attempts, which lie in the given folders. Its stages are the
// first attempt's, with a failed assertion for each check that varied.
func Combine(runID string, attempts []*Report, folders []string) *Report {
	combined := *attempts[0]
	combined.RunID, combined.Stages = runID, slices.Clone(combined.Stages)
	combined.Environment = maps.Clone(combined.Environment)
	combined.Environment["attempts"] = len(attempts)
	for i := range combined.Stages {
		combined.Stages[i].moveInto(folders[0])
	}
	repeats := &Repeatability{RequestedRuns: len(attempts), CompletedRuns: len(attempts), Consistent: true}
	combined.Repeatability = repeats
	examples, hit := map[string]Finding{}, map[string][]int{}
	verdicts := map[Verdict]bool{}
	for i, attempt := range attempts {
		digest := attempt.SemanticDigest()
		repeats.Attempts = append(repeats.Attempts, Attempt{attempt.RunID, attempt.Verdict, attempt.Took(), digest, folders[i] + "/report.json"})
		repeats.Consistent = repeats.Consistent && digest == repeats.Attempts[0].SemanticDigest
		verdicts[attempt.Verdict] = true
		if attempt.EndedAt.After(combined.EndedAt) {
			combined.EndedAt = attempt.EndedAt
		}
		for key, finding := range attempt.outcome() {
			if hit[key] = append(hit[key], i+1); len(hit[key]) == 1 {
				examples[key] = finding
			}
		}
	}
	switch {
	case repeats.Consistent:
		return &combined
	case verdicts[InfrastructureError]:
		combined.Verdict = InfrastructureError
	case verdicts[Invalid]:
		combined.Verdict = Invalid
	default:
		combined.Verdict = Flaky
	}
	for _, key := range slices.Sorted(maps.Keys(hit)) {
		if example := examples[key]; len(hit[key]) < len(attempts) {
			varied := Fail(Varied, "%s %s in %d of %d attempts: %s", example.ID, example.Status, len(hit[key]), len(attempts), example.Message)
			varied.Actual = map[string]any{"assertion": example.ID, "attempts": hit[key]}
			varied.Evidence = []string{repeats.Attempts[hit[key][0]-1].Report}
			combined.Stages[slices.Index(StageIDs, example.Stage)].Add(KindAssertion, varied)
		}
	}
	return &combined
}

func (s *Stage) moveInto(folder string) {
	below := func(paths []string) []string {
		paths = slices.Clone(paths)
		for i := range paths {
			paths[i] = folder + "/" + paths[i]
		}
		return paths
	}
	s.Artifacts, s.Assertions = below(s.Artifacts), slices.Clone(s.Assertions)
	for i := range s.Assertions {
		s.Assertions[i].Evidence = below(s.Assertions[i].Evidence)
	}
}

// Add records an assertion. The first that fails gives the stage its summary and kind, unless a
// later failure is not the plugin's.
func (s *Stage) Add(kind FailureKind, assertion Assertion) {
	s.Assertions = append(s.Assertions, assertion)
	ours := kind == KindInfrastructure || kind == KindDSH || kind == KindCleanup
	switch {
	case assertion.Status == StatusFailed && (s.Status != StatusFailed || ours):
		s.Status, s.Summary, s.FailureKind = StatusFailed, assertion.Message, kind
	case assertion.Status == StatusUnsupported && s.Status != StatusFailed && s.Status != StatusUnsupported:
		s.Status, s.Summary = StatusUnsupported, assertion.Message
	}
}
