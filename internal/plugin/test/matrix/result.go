package matrix

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

// resultFile is written last, so a cell that has one is finished.
const resultFile = "cell.json"

// Result is the gist of a cell's report.
type Result struct {
	SchemaVersion int            `json:"schemaVersion"`
	Plugin        string         `json:"plugin"`
	Host          string         `json:"dshVersion"`
	Verdict       report.Verdict `json:"verdict"`
	FirstFailure  report.StageID `json:"firstFailureStage,omitempty"`
	// Finding and Cause are the id and the words of the first check that did not pass.
	Finding    string    `json:"finding,omitempty"`
	Cause      string    `json:"cause,omitempty"`
	DurationMs int64     `json:"durationMs"`
	EndedAt    time.Time `json:"endedAt"`
	Report     string    `json:"report"`
	// SourceDigest is that of the tarball, and TreeDigest that of a local source before packing.
	SourceDigest string `json:"sourceDigest"`
	TreeDigest   string `json:"treeDigest,omitempty"`
}

func newResult(cell Cell, full *report.Report, treeDigest string) Result {
	result := Result{
		SchemaVersion: FormatVersion, Plugin: cell.Plugin, Host: cell.Host, Verdict: full.Verdict, FirstFailure: full.FirstFailure(),
		DurationMs: full.Took(), EndedAt: full.EndedAt, Report: cell.Folder + "/report.json",
		SourceDigest: full.Subject.SourceDigest, TreeDigest: treeDigest,
	}
	if findings := full.Findings(); len(findings) > 0 && !findings[0].IsNote() {
		result.Finding, result.Cause = findings[0].ID, text.Clip(findings[0].Message, 1000)
	}
	return result
}

// Outcome is the verdict in a few words, as a table shows it.
func (r Result) Outcome() string {
	if r.Verdict == report.Failed && r.FirstFailure != "" {
		return say.Sprintf("failed in %s", string(r.FirstFailure))
	}
	return r.Verdict.Words()
}

// sameCode says whether two results can be of the same source. Either digest may differ alone:
// a folder by a stray log file, and a tarball by a build that stamps the time.
func (r Result) sameCode(other Result) bool {
	packed := r.SourceDigest != report.Unresolved && other.SourceDigest != report.Unresolved
	return r.TreeDigest == other.TreeDigest || !packed || r.SourceDigest == other.SourceDigest
}

// worstFirst puts what is wrong with a plugin before what kept it from being judged.
var worstFirst = []report.Verdict{
	report.Failed, report.Flaky, report.Invalid, report.InfrastructureError, report.Unsupported, report.Passed,
}

func worse(a, b report.Verdict) report.Verdict {
	return worstFirst[min(slices.Index(worstFirst, a), slices.Index(worstFirst, b))]
}

// treeDigest identifies the content of a source on this machine. Other exact sources can't change.
func treeDigest(spec source.Spec) string {
	switch spec.Kind {
	case source.Directory:
		unpublished := func(name string) bool { return source.Unpublished(path.Base(name)) }
		snapshot, _ := fstree.Take(spec.Path, unpublished)
		for name := range snapshot {
			if unpublished(name) {
				delete(snapshot, name)
			}
		}
		encoded, _ := json.Marshal(snapshot)
		return report.Digest(encoded)
	case source.Tarball:
		return fileDigest(spec.Path)
	}
	return ""
}

func fileDigest(name string) string {
	hash := sha256.New()
	if file, err := os.Open(name); err == nil {
		_, _ = io.CopyN(hash, file, fstree.MaxTarballBytes)
		file.Close()
	}
	return fmt.Sprintf("sha256:%x", hash.Sum(nil))
}
