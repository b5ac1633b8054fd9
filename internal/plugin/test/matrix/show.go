package matrix

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/test/github"
)

// EachReport visits the whole report of each cell of a matrix. A cohort's are too many to show.
func (r *Run) EachReport(visit func(Cell, *report.Report)) error {
	if r.Kind == Cohort {
		return nil
	}
	for cell := range r.Cells() {
		full, err := r.Report(cell)
		if err != nil {
			return err
		}
		visit(cell, full)
	}
	return nil
}

// Table prints a row at a time, so its widths come from the plan and not from the results.
// paint colours words by a verdict or "dim".
func (r *Run) Table(print func(line string), paint func(tone, words string) string) error {
	const widestName, column = 60, len("failed in install-plugin")
	first := text.Width(say.Local("Plugin"))
	for _, subject := range r.Subjects {
		first = max(first, min(widestName, text.Width(subject.Plugin)))
	}
	row := func(name string, cell func(host int) (tone, words string)) {
		line := text.Pad(text.Line(name), first)
		for i, host := range r.Hosts {
			tone, words := cell(i)
			line += "  " + paint(tone, text.Pad(say.Local(words), max(column, len("DSH "+host))))
		}
		print(strings.TrimRight(line, " ") + "\n")
	}
	row(say.Local("Plugin"), func(host int) (string, string) { return "dim", "DSH " + r.Hosts[host] })
	return r.Rows(func(plugin string, results []Result) {
		row(plugin, func(host int) (string, string) {
			return cmp.Or(string(results[host].Verdict), "dim"), cmp.Or(results[host].Outcome(), "-")
		})
	})
}

// PrintJSON copies out a concluded run's matrix, or of a cohort the summary that names no plugin.
func (r *Run) PrintJSON(out io.Writer) error {
	name := MatrixFile
	if r.Kind == Cohort {
		name = SummaryFile
	}
	file, err := os.Open(filepath.Join(r.Dir, name))
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(out, file)
	return err
}

// Publish gives a GitHub job the findings and the table of a concluded run, with the plugins' names.
func (r *Run) Publish(job github.Job) error {
	annotating := r.EachReport(func(_ Cell, full *report.Report) { job.AnnotateFindings(full) })
	file, err := os.Open(filepath.Join(r.Reports(), MarkdownFile))
	if err != nil {
		return errors.Join(annotating, err)
	}
	defer file.Close()
	return errors.Join(annotating, job.Summarize(file))
}
