package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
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
		err = run.PrintJSON(g.command.OutOrStdout())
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

func (g grid) show(run *matrix.Run, summary matrix.Summary) error {
	t := g.screen
	err := run.EachReport(func(cell matrix.Cell, full *report.Report) {
		if len(full.Findings()) > 0 {
			t.print("\n== DSH " + cell.Host + "\n")
			t.conclude(full, filepath.Join(run.Reports(), cell.Folder))
		}
	})
	if g.named && run.Size() > 0 {
		t.print("\n")
		err = errors.Join(err, run.Table(t.print, t.paint))
	}
	t.print("\n")
	if run.Kind == matrix.Matrix {
		t.print(t.verdict(summary.Worst()) + "  " + say.Local(summary.String()) + "\n")
	} else {
		for _, counts := range summary.ByHost() {
			t.print(say.Localf("DSH %s: %s\n", counts.Host, counts))
		}
		t.print(say.Localf("Anonymous summary: %s\n", shortPath(filepath.Join(run.Dir, matrix.SummaryFile))))
	}
	t.print(say.Localf("Report: %s\n", shortPath(filepath.Join(run.Reports(), matrix.MarkdownFile))))
	if run.Shard != matrix.Whole {
		t.say(say.Sprintf("This is shard %s; cordon merge joins all %d", run.Shard, run.Shard.Count))
	}
	return err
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
	return run.Publish(job)
}
