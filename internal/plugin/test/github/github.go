// Package github speaks to GitHub Actions: the Action's inputs, annotations and the job summary.
package github

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

var (
	escapeMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// Job is the running job.
type Job struct {
	// Out is read by the runner for workflow commands.
	Out io.Writer
	// Title, if set, heads the summary and each annotation.
	Title string
	// File, if set, is what annotations point at, relative to the repository.
	File string
}

// Annotate writes one workflow command. level is error, warning or notice.
func (j Job) Annotate(level, title, message string) {
	properties := "title=" + escapeProperty.Replace(text.Line(strings.TrimPrefix(j.Title+": "+title, ": ")))
	if j.File != "" {
		properties += ",file=" + escapeProperty.Replace(j.File)
	}
	fmt.Fprintf(j.Out, "::%s %s::%s\n", level, properties, escapeMessage.Replace(text.Inert(message)))
}

// AnnotateFindings makes an annotation of each finding of a report.
func (j Job) AnnotateFindings(result *report.Report) {
	levels := map[string]string{"failed": "error", "unsupported": "warning", "note": "notice"}
	for _, finding := range result.Findings() {
		message := finding.Message
		if next := check.Advice(finding.ID, finding.Message); next != "" {
			message += "\nNext: " + next
		}
		j.Annotate(levels[finding.Label()], fmt.Sprintf("%s in %s on DSH %s", finding.ID, finding.Stage, result.DSH.Version), message)
	}
}

// summaryLimit is under the 1 MiB past which GitHub drops a step's summary.
const summaryLimit = 900 << 10

// Summarize adds Markdown to the job's summary, if it has one.
func (j Job) Summarize(markdown io.Reader) error {
	content, err := io.ReadAll(io.LimitReader(markdown, summaryLimit))
	if err != nil {
		return err
	}
	summary := string(content)
	if len(summary) == summaryLimit {
		// At a line's end, since half a line could leave a plugin's text outside its code span.
		summary = summary[:strings.LastIndexByte(summary, '\n')+1] + "\nThe rest is in the artifact's report.md.\n"
	}
	if j.Title != "" {
		summary = report.Code(j.Title) + "\n\n" + summary
	}
	return appendTo("GITHUB_STEP_SUMMARY", summary+"\n")
}

// SetOutput gives the step an output of one line.
func SetOutput(name, value string) error {
	if strings.ContainsAny(value, "\r\n") {
		return say.Errorf("the output %s can't hold a line break", name)
	}
	return appendTo("GITHUB_OUTPUT", name+"="+value+"\n")
}

func appendTo(variable, content string) error {
	path := os.Getenv(variable)
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return errors.Join(err, file.Close())
}
