package matrix

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// The files that sum a run up. Only a cohort has the first, which is the one that names no plugin.
const (
	SummaryFile  = "community-summary.json"
	MatrixFile   = "matrix.json"
	MarkdownFile = "report.md"
	junitFile    = "junit.xml"
)

// Counts tallies cells.
type Counts struct {
	Host          string                 `json:"dshVersion"`
	Verdicts      map[report.Verdict]int `json:"verdicts"`
	FirstFailures map[report.StageID]int `json:"firstFailureStages"`
}

func newCounts(host string) Counts {
	return Counts{host, map[report.Verdict]int{}, map[report.StageID]int{}}
}

func (c Counts) add(result Result) {
	c.Verdicts[result.Verdict]++
	if result.FirstFailure != "" {
		c.FirstFailures[result.FirstFailure]++
	}
}

// Worst is the verdict of the worst cell.
func (c Counts) Worst() report.Verdict {
	worst := report.Passed
	for verdict := range c.Verdicts {
		worst = worse(worst, verdict)
	}
	return worst
}

var counted = map[report.Verdict]string{
	report.Passed: "%d passed", report.Failed: "%d failed", report.Invalid: "%d invalid", report.Flaky: "%d flaky",
	report.InfrastructureError: "%d infrastructure error", report.Unsupported: "%d unsupported",
}

// String reads as "3 passed, 1 failed".
func (c Counts) String() string {
	var parts []string
	for _, verdict := range slices.Backward(worstFirst) {
		if count := c.Verdicts[verdict]; count > 0 {
			parts = append(parts, say.Sprintf(counted[verdict], count))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing to test")
}

// Summary is the anonymous account of a run.
type Summary struct {
	SchemaVersion  int       `json:"schemaVersion"`
	Size           int       `json:"cohortSize"`
	TestkitVersion string    `json:"testkitVersion"`
	CompletedAt    time.Time `json:"completedAt"`
	Shard          Shard     `json:"shard,omitzero"`
	Counts
	Hosts []Counts `json:"hosts,omitempty"` // where there are several
}

// Markdown is the summary as a table, fit to publish.
func (s Summary) Markdown() string {
	var out strings.Builder
	fmt.Fprintf(&out, "Plugins tested: %d.\n\n| DSH | Verdicts | First failure |\n|---|---|---|\n", s.Size)
	for _, counts := range s.ByHost() {
		var stages []string
		for _, stage := range report.StageIDs {
			if count := counts.FirstFailures[stage]; count > 0 {
				stages = append(stages, fmt.Sprint(count, " in ", stage))
			}
		}
		fmt.Fprintf(&out, "| %s | %s | %s |\n", counts.Host, counts, strings.Join(stages, ", "))
	}
	return out.String()
}

// ByHost returns the counts of each host.
func (s Summary) ByHost() []Counts {
	if s.Hosts == nil {
		return []Counts{s.Counts}
	}
	return s.Hosts
}

// Rows visits each plugin that the shard has a cell of, with its results in the order of the hosts.
// The result of another shard's cell has no verdict.
func (r *Run) Rows(visit func(plugin string, results []Result)) (err error) {
	for i, subject := range r.Subjects {
		results, ours := make([]Result, len(r.Hosts)), false
		for column, cell := range r.row(i) {
			if !r.Shard.has(cell) {
				continue
			}
			if results[column], err = r.Result(cell); err != nil {
				return err
			}
			ours = true
		}
		if ours {
			visit(subject.Plugin, results)
		}
	}
	return nil
}

// Results visits the result of each cell of the shard.
func (r *Run) Results(visit func(Cell, Result)) error {
	for cell := range r.Cells() {
		result, err := r.Result(cell)
		if err != nil {
			return err
		}
		visit(cell, result)
	}
	return nil
}

func (r *Run) dropSummaries() error {
	names := []string{filepath.Join(r.Dir, SummaryFile)}
	for _, name := range []string{MatrixFile, MarkdownFile, junitFile} {
		names = append(names, filepath.Join(r.Reports(), name))
	}
	for _, name := range names {
		if err := os.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Conclude writes the files that sum up a run whose cells are all finished. They depend on the
// cells alone, which is why merged shards equal one run.
func (r *Run) Conclude() (Summary, error) {
	summary, err := r.count()
	if err != nil {
		return summary, err
	}
	writers := map[string]func(io.Writer, Summary) error{MatrixFile: r.writeMatrix, MarkdownFile: r.writeMarkdown, junitFile: r.writeJUnit}
	for name, write := range writers {
		if err := writeWhole(filepath.Join(r.Reports(), name), func(out io.Writer) error { return write(out, summary) }); err != nil {
			return summary, err
		}
	}
	if r.Kind == Cohort {
		err = writeJSON(filepath.Join(r.Dir, SummaryFile), summary)
	}
	return summary, err
}

func (r *Run) count() (Summary, error) {
	summary := Summary{SchemaVersion: FormatVersion, TestkitVersion: r.TestkitVersion, Counts: newCounts(strings.Join(r.Hosts, ", "))}
	if r.Shard != Whole {
		summary.Shard = r.Shard
	}
	for _, host := range r.Hosts {
		summary.Hosts = append(summary.Hosts, newCounts(host))
	}
	err := r.Rows(func(_ string, results []Result) {
		summary.Size++
		for column, result := range results {
			if result.Verdict == "" {
				continue
			}
			summary.add(result)
			summary.Hosts[column].add(result)
			if result.EndedAt.After(summary.CompletedAt) {
				summary.CompletedAt = result.EndedAt
			}
		}
	})
	if len(r.Hosts) == 1 {
		summary.Hosts = nil
	}
	if summary.Size == 0 {
		summary.CompletedAt = report.Now()
	}
	return summary, err
}

// writeMatrix puts each cell on a line of its own, as it is read.
func (r *Run) writeMatrix(out io.Writer, summary Summary) error {
	hosts, _ := json.Marshal(r.Hosts)
	fmt.Fprintf(out, "{\n  \"schemaVersion\": %d,\n  \"verdict\": %q,\n  \"shard\": %q,\n  \"dshVersions\": %s,\n  \"cells\": [",
		FormatVersion, summary.Worst(), r.Shard, hosts)
	separator := ""
	err := r.Results(func(_ Cell, result Result) {
		line, _ := json.Marshal(result)
		fmt.Fprintf(out, "%s\n    %s", separator, line)
		separator = ","
	})
	fmt.Fprint(out, "\n  ]\n}\n")
	return err
}

func (r *Run) writeMarkdown(out io.Writer, summary Summary) error {
	fmt.Fprintf(out, "# Cordon: %s\n\n", summary.Counts)
	if r.Shard != Whole {
		fmt.Fprintf(out, "Shard %s.\n\n", r.Shard)
	}
	fmt.Fprintf(out, "| Plugin | DSH %s |\n|---|%s\n", strings.Join(r.Hosts, " | DSH "), strings.Repeat("---|", len(r.Hosts)))
	err := r.Rows(func(plugin string, results []Result) {
		fmt.Fprintf(out, "| %s |", report.Code(plugin))
		for _, result := range results {
			fmt.Fprintf(out, " %s |", result.Outcome())
		}
		fmt.Fprintln(out)
	})
	return errors.Join(err, r.Results(func(cell Cell, result Result) {
		if result.Verdict == report.Passed {
			return
		}
		fmt.Fprintf(out, "\n## %s on DSH %s: %s\n\n", report.Code(cell.Plugin), cell.Host, result.Outcome())
		fmt.Fprintf(out, "%s\n\n%s", report.Code(result.Finding), report.CodeBlock(result.Cause))
		fmt.Fprintf(out, "\nReport: %s\n", report.Code(cell.Folder+"/report.html"))
	}))
}

// writeJUnit makes each cell a test case. A cell's own junit.xml has its stages.
func (r *Run) writeJUnit(out io.Writer, summary Summary) error {
	escaped := func(foreign string) string {
		var out strings.Builder
		_ = xml.EscapeText(&out, []byte(foreign))
		return out.String()
	}
	skipped := summary.Verdicts[report.Unsupported]
	failures := r.Size() - skipped - summary.Verdicts[report.Passed]
	fmt.Fprintf(out, xml.Header+`<testsuite name="dsh-testkit" tests="%d" failures="%d" skipped="%d">`+"\n", r.Size(), failures, skipped)
	err := r.Results(func(cell Cell, result Result) {
		fmt.Fprintf(out, `  <testcase classname="%s" name="DSH %s" time="%.3f">`,
			escaped(cell.Plugin), cell.Host, float64(result.DurationMs)/1000)
		switch message := escaped(text.Line(result.Cause)); result.Verdict {
		case report.Passed:
		case report.Unsupported:
			fmt.Fprintf(out, `<skipped message="%s"/>`, message)
		default:
			fmt.Fprintf(out, `<failure type="%s" message="%s">%s</failure>`,
				result.Verdict, message, escaped(result.Finding+": "+result.Cause))
		}
		fmt.Fprintln(out, "</testcase>")
	})
	fmt.Fprintln(out, "</testsuite>")
	return err
}
