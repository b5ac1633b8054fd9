package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/test/github"
	"github.com/dsh-cordon/cordon/internal/plugin/test/matrix"
)

// conclude sums up a run whose cells are finished, and returns its exit code.
func (g grid) conclude(run *matrix.Run) error {
	summary, err := run.Conclude()
	if err == nil {
		err = g.show(run, summary)
	}
	if err == nil && g.json {
		name := map[matrix.Kind]string{matrix.Matrix: matrix.MatrixFile, matrix.Cohort: matrix.SummaryFile}[run.Kind]
		err = withFile(filepath.Join(run.Dir, name), func(file io.Reader) error {
			_, err := io.Copy(g.command.OutOrStdout(), file)
			return err
		})
	}
	if err != nil {
		return exit(exitInfrastructure, err)
	}
	if g.github {
		g.screen.warn(g.publish(run, summary))
	}
	if run.Kind == matrix.Cohort {
		return nil
	}
	return exit(summary.Worst().ExitCode(), nil)
}

func withFile(path string, use func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return use(file)
}

// eachReport visits the whole report of each cell.
func eachReport(run *matrix.Run, visit func(matrix.Cell, *report.Report)) error {
	for cell := range run.Cells() {
		full, err := run.Report(cell)
		if err != nil {
			return err
		}
		visit(cell, full)
	}
	return nil
}

func (g grid) show(run *matrix.Run, summary matrix.Summary) (err error) {
	t := g.screen
	if run.Kind == matrix.Matrix {
		err = eachReport(run, func(cell matrix.Cell, full *report.Report) {
			if len(full.Findings()) > 0 {
				t.print("\n== DSH " + cell.Host + "\n")
				t.conclude(full, filepath.Join(run.Reports(), cell.Folder))
			}
		})
	}
	if g.named && run.Size() > 0 {
		err = errors.Join(err, g.table(run))
	}
	t.print("\n")
	if run.Kind == matrix.Matrix {
		t.print(t.verdict(summary.Worst()) + "  " + summary.String() + "\n")
	} else {
		for _, counts := range summary.ByHost() {
			t.print(fmt.Sprintf("DSH %s: %s\n", counts.Host, counts))
		}
		t.print("Anonymous summary: " + shortPath(filepath.Join(run.Dir, matrix.SummaryFile)) + "\n")
	}
	t.print("Report: " + shortPath(filepath.Join(run.Reports(), matrix.MarkdownFile)) + "\n")
	if run.Shard != matrix.Whole {
		t.say(fmt.Sprintf("This is shard %s; cordon merge joins all %d", run.Shard, run.Shard.Count))
	}
	return err
}

// table prints a row at a time, so its widths come from the plan and not from the results.
func (g grid) table(run *matrix.Run) error {
	const widestName, column = 60, len("failed in install-plugin")
	first := len("Plugin")
	for _, subject := range run.Subjects {
		first = max(first, min(widestName, utf8.RuneCountInString(subject.Plugin)))
	}
	row := func(name string, cell func(host int) (tone, words string)) {
		line := fmt.Sprintf("%-*s", first, text.Line(name))
		for i, host := range run.Hosts {
			tone, words := cell(i)
			line += "  " + g.screen.paint(tone, fmt.Sprintf("%-*s", max(column, len("DSH "+host)), words))
		}
		g.screen.print(strings.TrimRight(line, " ") + "\n")
	}
	g.screen.print("\n")
	row("Plugin", func(host int) (string, string) { return "dim", "DSH " + run.Hosts[host] })
	return run.Rows(func(plugin string, results []matrix.Result) {
		row(plugin, func(host int) (string, string) {
			return cmp.Or(string(results[host].Verdict), "dim"), cmp.Or(results[host].Outcome(), "-")
		})
	})
}

// job is the GitHub job. Its annotations point at the manifest of a plugin that is in the checkout.
func (f *outputFlags) job(screen *terminal, subject source.Spec) github.Job {
	job := github.Job{Out: screen.out, Title: f.title}
	workspace, _ := filepath.EvalSymlinks(os.Getenv("GITHUB_WORKSPACE"))
	if inside, err := filepath.Rel(workspace, subject.Path); err == nil && filepath.IsLocal(inside) && subject.Kind == source.Directory {
		job.File = filepath.ToSlash(filepath.Join(inside, "package.json"))
	}
	return job
}

func (g grid) publish(run *matrix.Run, summary matrix.Summary) error {
	job := g.job(g.screen, run.Subjects[0].Spec)
	if !g.named {
		return job.Summarize(strings.NewReader(summary.Markdown()))
	}
	var err error
	if run.Kind == matrix.Matrix {
		err = eachReport(run, func(_ matrix.Cell, full *report.Report) { job.AnnotateFindings(full) })
	}
	return errors.Join(err, withFile(filepath.Join(run.Reports(), matrix.MarkdownFile), job.Summarize))
}
