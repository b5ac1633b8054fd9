package report

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Advisor gives the next step for a finding, or "".
type Advisor func(id, message string) string

// Write lists the files of the run directory dir as the report's artifacts, and adds the report in
// its four forms. report.json comes last and whole, so a run that has one is complete.
func (r *Report) Write(dir string, next Advisor) error {
	r.Artifacts = []string{"junit.xml", "report.html", "report.json", "report.md"}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			r.Artifacts = append(r.Artifacts, name)
		}
		return err
	})
	slices.Sort(r.Artifacts)
	r.Artifacts = slices.Compact(r.Artifacts)
	page, pageErr := r.html(dir, next)
	data, jsonErr := JSON(r)
	if err = errors.Join(err, pageErr, jsonErr); err != nil {
		return err
	}
	for name, content := range map[string][]byte{"junit.xml": r.junit(), "report.md": []byte(r.Markdown(next)), "report.html": page} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			return err
		}
	}
	name := filepath.Join(dir, "report.json")
	return fstree.WriteWhole(name, name+".part", 0o600, func(file *os.File) error { _, err := file.Write(data); return err })
}

// JSON is a value as our files hold it.
func JSON(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return out.Bytes(), err
}

// Seconds writes a time for people.
func Seconds(ms int64) string { return say.Sprintf("%.1f s", float64(ms)/1000) }

// Took is the run's time in milliseconds.
func (r *Report) Took() int64 { return r.EndedAt.Sub(r.StartedAt).Milliseconds() }

func (r *Report) junit() []byte {
	type outcome struct {
		Type    string `xml:"type,attr,omitempty"`
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
	type testCase struct {
		Class   string   `xml:"classname,attr"`
		Name    string   `xml:"name,attr"`
		Time    string   `xml:"time,attr"`
		Failure *outcome `xml:"failure"`
		Skipped *outcome `xml:"skipped"`
	}
	seconds := func(ms int64) string { return fmt.Sprintf("%.3f", (time.Duration(ms) * time.Millisecond).Seconds()) }
	suite := struct {
		XMLName  xml.Name   `xml:"testsuite"`
		Name     string     `xml:"name,attr"`
		Tests    int        `xml:"tests,attr"`
		Failures int        `xml:"failures,attr"`
		Skipped  int        `xml:"skipped,attr"`
		Time     string     `xml:"time,attr"`
		Cases    []testCase `xml:"testcase"`
	}{Name: "dsh-testkit", Time: seconds(r.Took())}
	var varied strings.Builder
	for _, stage := range r.Stages {
		each := testCase{Class: "dsh.lifecycle", Name: string(stage.ID), Time: seconds(stage.DurationMs)}
		switch stage.Status {
		case StatusFailed:
			suite.Failures++
			each.Failure = &outcome{Type: string(stage.FailureKind), Message: stage.Summary}
			for _, assertion := range stage.Assertions {
				if assertion.Status == StatusFailed {
					each.Failure.Text += assertion.ID + ": " + assertion.Message + "\n"
				}
				if assertion.ID == Varied {
					fmt.Fprintln(&varied, assertion.Message)
				}
			}
		case StatusSkipped, StatusUnsupported:
			suite.Skipped++
			each.Skipped = &outcome{Message: stage.Summary}
		}
		suite.Cases = append(suite.Cases, each)
	}
	if r.Repeatability != nil {
		each := testCase{Class: "dsh.repeatability", Name: "repeatability", Time: seconds(0)}
		if !r.Repeatability.Consistent {
			suite.Failures++
			each.Failure = &outcome{"flaky", "The attempts had different outcomes", varied.String()}
		}
		suite.Cases = append(suite.Cases, each)
	}
	suite.Tests = len(suite.Cases)
	data, _ := xml.MarshalIndent(suite, "", "  ")
	return []byte(xml.Header + string(data) + "\n")
}

var backticks = lazy.Regexp("`+")

func fence(content string, shortest int) string {
	for _, run := range backticks().FindAllString(content, -1) {
		shortest = max(shortest, len(run)+1)
	}
	return strings.Repeat("`", shortest)
}

// Code puts foreign text into Markdown as inline code, which also holds in a table. Unlike
// escaping, this keeps addresses and @names from becoming links.
func Code(content string) string {
	content = strings.NewReplacer("|", "¦", "<", "‹", "](", "] (").Replace(text.Line(content))
	marks := fence(content, 1)
	return marks + " " + content + " " + marks
}

// CodeBlock puts foreign text into Markdown as an indented code block, which no line of it can end.
func CodeBlock(content string) string {
	return "    " + strings.ReplaceAll(strings.TrimSpace(text.Inert(content)), "\n", "\n    ") + "\n"
}

// Markdown is report.md.
func (r *Report) Markdown(advise Advisor) string {
	var out strings.Builder
	fmt.Fprintf(&out, "# Cordon: %s\n\n%s on DSH %s, profile %s, in %s.\n",
		r.Verdict, Code(r.Subject.String()), Code(r.DSH.Version), Code(r.Scenario.Profile), Seconds(r.Took()))
	if cost := r.Cost(); cost != "" {
		fmt.Fprintf(&out, "\nCost: %s\n", Code(cost))
	}
	if findings := r.Findings(); len(findings) > 0 {
		fmt.Fprint(&out, "\n## Findings\n")
		for _, finding := range findings {
			fmt.Fprintf(&out, "\n**%s** in %s: %s\n\n%s", finding.Label(), finding.Stage, Code(finding.ID), CodeBlock(finding.Message))
			if next := advise(finding.ID, finding.Message); next != "" {
				fmt.Fprintf(&out, "\nNext: %s\n", strings.ReplaceAll(next, "<", `\<`))
			}
		}
	}
	fmt.Fprint(&out, "\n## Stages\n\n| Stage | Status | Time | Summary |\n|---|---|---:|---|\n")
	for _, stage := range r.Stages {
		fmt.Fprintf(&out, "| %s | %s | %s | %s |\n", stage.ID, stage.Status, Seconds(stage.DurationMs), Code(text.Clip(stage.Summary, 160)))
	}
	if r.Repeatability != nil {
		fmt.Fprint(&out, "\n## Attempts\n\n| Report | Verdict | Time |\n|---|---|---:|\n")
		for _, attempt := range r.Repeatability.Attempts {
			fmt.Fprintf(&out, "| %s | %s | %s |\n", Code(attempt.Report), attempt.Verdict, Seconds(attempt.DurationMs))
		}
	}
	fmt.Fprintf(&out, "\n## Reproduce\n\n%s", CodeBlock(r.ReproductionCommand))
	return out.String()
}

// Label is failed, unsupported or note.
func (f Finding) Label() string {
	if f.IsNote() {
		return "note"
	}
	return string(f.Status)
}
