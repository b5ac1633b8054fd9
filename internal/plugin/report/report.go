// Package report is the outcome of a test, in dsh-testkit's format, and its renderings.
package report

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// FormatVersion is the schemaVersion of the reports that we write and read.
const FormatVersion = 1

// Verdict is the outcome of a run.
type Verdict string

// The verdicts, in the order of their exit codes.
const (
	Passed              Verdict = "passed"
	Failed              Verdict = "failed"
	Invalid             Verdict = "invalid"
	InfrastructureError Verdict = "infrastructure_error"
	Unsupported         Verdict = "unsupported"
	Flaky               Verdict = "flaky"
)

// ExitCode is the verdict's exit code.
func (v Verdict) ExitCode() int {
	return slices.Index([]Verdict{Passed, Failed, Invalid, InfrastructureError, Unsupported, Flaky}, v)
}

// Words is the verdict as people read it.
func (v Verdict) Words() string {
	if v == InfrastructureError {
		return "infrastructure error"
	}
	return string(v)
}

// Status is the outcome of a stage or an assertion.
type Status string

// The statuses. Only a stage can be skipped.
const (
	StatusPassed      Status = "passed"
	StatusFailed      Status = "failed"
	StatusSkipped     Status = "skipped"
	StatusUnsupported Status = "unsupported"
)

// StageID names a stage.
type StageID string

// The stages.
const (
	Resolve       StageID = "resolve"
	InstallDSH    StageID = "install-dsh"
	Package       StageID = "package"
	InstallPlugin StageID = "install-plugin"
	Assemble      StageID = "assemble"
	Boot          StageID = "boot"
	Register      StageID = "register"
	Exercise      StageID = "exercise"
	Update        StageID = "update"
	Uninstall     StageID = "uninstall"
	Reboot        StageID = "reboot"
	Recover       StageID = "recover"
	Cleanup       StageID = "cleanup"
)

// StageIDs lists the stages in order.
var StageIDs = []StageID{
	Resolve, InstallDSH, Package, InstallPlugin, Assemble, Boot, Register, Exercise, Update, Uninstall, Reboot, Recover, Cleanup,
}

// FailureKind says whose failure a stage's is.
type FailureKind string

// The kinds. The last three are not the plugin's.
const (
	KindAssertion      FailureKind = "assertion"
	KindSubject        FailureKind = "subject"
	KindTimeout        FailureKind = "timeout"
	KindDSH            FailureKind = "dsh"
	KindInfrastructure FailureKind = "infrastructure"
	KindCleanup        FailureKind = "cleanup"
)

// Unresolved stands for what is not known before packing.
const Unresolved = "unresolved"

// Report has the shape of schemas/report-v1.json.
type Report struct {
	SchemaVersion       int                 `json:"schemaVersion"`
	RunID               string              `json:"runId"`
	StartedAt           time.Time           `json:"startedAt"`
	EndedAt             time.Time           `json:"endedAt"`
	Verdict             Verdict             `json:"verdict"`
	Subject             Subject             `json:"subject"`
	DSH                 Host                `json:"dsh"`
	Scenario            Scenario            `json:"scenario"`
	TestkitVersion      string              `json:"testkitVersion"`
	Environment         map[string]any      `json:"environment"`
	ObserverCoverage    map[string]Coverage `json:"observerCoverage"`
	Stages              []Stage             `json:"stages"`
	Artifacts           []string            `json:"artifacts"`
	Repeatability       *Repeatability      `json:"repeatability,omitempty"`
	ReproductionCommand string              `json:"reproductionCommand"`
}

// Subject is the plugin under test.
type Subject struct {
	Input          string  `json:"input"`
	Kind           string  `json:"kind"`
	PackageName    string  `json:"packageName"`
	PackageVersion string  `json:"packageVersion"`
	SourceDigest   string  `json:"sourceDigest"`
	GitCommit      *string `json:"gitCommit"`
	Mutable        bool    `json:"mutable"`
}

// String is name@version, or the input where those are not known.
func (s Subject) String() string {
	if s.PackageName == Unresolved {
		return s.Input
	}
	return s.PackageName + "@" + s.PackageVersion
}

// Host is the DSH that was run.
type Host struct {
	Version   string  `json:"version"`
	Integrity *string `json:"integrity"`
}

// Scenario identifies what was asked for.
type Scenario struct {
	Name          string  `json:"name"`
	Suite         string  `json:"suite"`
	SchemaVersion int     `json:"schemaVersion"`
	Profile       string  `json:"profile"`
	Digest        string  `json:"digest"`
	Case          StageID `json:"case,omitempty"`
}

// Coverage says how far an observer saw.
type Coverage struct {
	Available   bool     `json:"available"`
	Mode        string   `json:"mode"`
	Limitations []string `json:"limitations"`
}

// Stage is one step of the life cycle.
type Stage struct {
	ID          StageID     `json:"id"`
	Status      Status      `json:"status"`
	StartedAt   time.Time   `json:"startedAt"`
	EndedAt     time.Time   `json:"endedAt"`
	DurationMs  int64       `json:"durationMs"`
	Summary     string      `json:"summary"`
	FailureKind FailureKind `json:"failureKind,omitempty"`
	Command     []string    `json:"command,omitempty"`
	ExitCode    *int        `json:"exitCode,omitempty"`
	Signal      string      `json:"signal,omitempty"`
	Assertions  []Assertion `json:"assertions"`
	Artifacts   []string    `json:"artifacts"`
}

// Assertion is one check.
type Assertion struct {
	ID       string   `json:"id"`
	Status   Status   `json:"status"`
	Message  string   `json:"message"`
	Expected any      `json:"expected,omitempty"`
	Actual   any      `json:"actual,omitempty"`
	Evidence []string `json:"evidence,omitempty"`
}

const notePrefix = "note."

// Pass is a check that held.
func Pass(id, format string, values ...any) Assertion {
	return Assertion{ID: id, Status: StatusPassed, Message: say.Sprintf(format, values...)}
}

// Fail is a check that did not hold.
func Fail(id, format string, values ...any) Assertion {
	return Assertion{ID: id, Status: StatusFailed, Message: say.Sprintf(format, values...)}
}

// Unable is a check that can't be made here.
func Unable(id, format string, values ...any) Assertion {
	return Assertion{ID: id, Status: StatusUnsupported, Message: say.Sprintf(format, values...)}
}

// Note is something to show that leaves the verdict alone.
func Note(id, format string, values ...any) Assertion { return Pass(notePrefix+id, format, values...) }

// With adds what was seen.
func (a Assertion) With(actual any) Assertion {
	a.Actual = actual
	return a
}

// IsNote says whether the assertion is a note.
func (a Assertion) IsNote() bool {
	return a.Status != StatusFailed && strings.HasPrefix(a.ID, notePrefix)
}

// Repeatability compares the attempts of a run.
type Repeatability struct {
	RequestedRuns int       `json:"requestedRuns"`
	CompletedRuns int       `json:"completedRuns"`
	Consistent    bool      `json:"consistent"`
	Attempts      []Attempt `json:"attempts"`
}

// Attempt is one of several attempts.
type Attempt struct {
	RunID          string  `json:"runId"`
	Verdict        Verdict `json:"verdict"`
	DurationMs     int64   `json:"durationMs"`
	SemanticDigest string  `json:"semanticDigest"`
	Report         string  `json:"report"`
}

// Now is the time as reports hold it.
func Now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

// NewRunID names a run.
func NewRunID() string {
	random := make([]byte, 4)
	_, _ = rand.Read(random)
	return fmt.Sprintf("%s-%x", Now().Format("20060102150405"), random)
}

// Digest is a hash as reports hold it.
func Digest(data []byte) string { return fmt.Sprintf("sha256:%x", sha256.Sum256(data)) }

// Read reads a report.json.
func Read(path string) (*Report, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var report Report
	if err := json.Unmarshal(data, &report); err != nil {
		return nil, say.Errorf("%s is not a report: %w", path, err)
	}
	if report.SchemaVersion != FormatVersion {
		return nil, say.Errorf("%s has format %d, and this Cordon reads format %d", path, report.SchemaVersion, FormatVersion)
	}
	return &report, nil
}
