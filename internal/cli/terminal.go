package cli

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// terminal shows a run's progress: a live last line on a terminal, and plain lines when piped.
type terminal struct {
	out    io.Writer
	width  int // zero when piped
	colour bool

	mu      sync.Mutex
	running map[string]report.Stage // by what the live line calls an attempt
	failed  map[int][]string
	ticker  *time.Ticker
}

func newTerminal(out io.Writer, noColour bool) *terminal {
	t := &terminal{out: out, running: map[string]report.Stage{}, failed: map[int][]string{}}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		if t.width, _, _ = term.GetSize(int(file.Fd())); t.width <= 0 {
			t.width = 80
		}
		t.colour, t.ticker = !noColour && os.Getenv("NO_COLOR") == "", time.NewTicker(100*time.Millisecond)
		go func() {
			for range t.ticker.C {
				t.print("")
			}
		}()
	}
	return t
}

func (t *terminal) close() {
	if t.ticker != nil {
		t.ticker.Stop()
	}
}

var colours = map[string]string{
	"passed": "32", "failed": "31", "invalid": "31", "flaky": "33", "unsupported": "33", "infrastructure_error": "33",
	"note": "36", "dim": "2",
}

// paint colours words by a verdict, a status, "note" or "dim".
func (t *terminal) paint(tone, words string) string {
	if !t.colour {
		return words
	}
	return "\x1b[" + colours[tone] + "m" + words + "\x1b[0m"
}

// print writes whole lines above the live one.
func (t *terminal) print(lines string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	// GitHub and Azure take this for a command anywhere in a line.
	lines = strings.NewReplacer("##[", "## [", "##vso[", "## vso[").Replace(lines)
	if t.width == 0 {
		fmt.Fprint(t.out, lines)
		return
	}
	var live []string
	for _, attempt := range slices.Sorted(maps.Keys(t.running)) {
		stage := t.running[attempt]
		elapsed := say.Local(report.Seconds(time.Since(stage.StartedAt).Milliseconds()))
		live = append(live, strings.TrimSpace(fmt.Sprintf("%s %s %s", attempt, stage.ID, elapsed)))
	}
	if lines += t.paint("dim", text.Fit(strings.Join(live, "   "), t.width-2)); lines != t.paint("dim", "") {
		fmt.Fprint(t.out, "\r\x1b[K"+lines)
	}
}

func (t *terminal) say(message string) { t.print(t.paint("dim", localLine(message)) + "\n") }

// warn tells of an error that leaves the verdict alone.
func (t *terminal) warn(err error) {
	if err != nil {
		t.say("cordon: " + say.Local(err.Error()))
	}
}

// track keeps an attempt's running stage on the live line.
func (t *terminal) track(name string, attempt int, stage report.Stage) {
	if attempt > 0 {
		name += fmt.Sprint("#", attempt)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if stage.Status == "" {
		t.running[name] = stage
	} else if t.running[name].ID == stage.ID {
		delete(t.running, name)
	}
}

// stage takes a plan's progress. Of several attempts it shows one line each, at the end.
func (t *terminal) stage(attempt int, stage report.Stage) {
	t.track("", attempt, stage)
	t.mu.Lock()
	if stage.Status == report.StatusFailed && !slices.Contains(t.failed[attempt], string(stage.ID)) {
		t.failed[attempt] = append(t.failed[attempt], string(stage.ID))
	}
	failed := strings.Join(slices.Concat(t.failed[0], t.failed[attempt]), ", ")
	t.mu.Unlock()
	switch {
	case stage.Status == "":
	case attempt == 0:
		t.line(stage.Status, string(stage.ID), report.Seconds(stage.DurationMs), stage.Summary)
	case stage.ID == report.Cleanup && failed == "":
		t.line(report.StatusPassed, say.Localf("attempt %d", attempt), "", "")
	case stage.ID == report.Cleanup:
		t.line(report.StatusFailed, say.Localf("attempt %d", attempt), "", say.Sprintf("in %s", failed))
	}
}

func (t *terminal) line(status report.Status, name, took, summary string) {
	marks := localAll("ok", "FAIL", "n/a")
	mark := map[report.Status]string{report.StatusPassed: marks[0], report.StatusFailed: marks[1], report.StatusUnsupported: marks[2]}[status]
	if status != report.StatusPassed && took != "" {
		summary = "" // it follows in full
	}
	took = say.Local(took)
	row := fmt.Sprintf("%s %s %s%s  ", t.paint(string(status), text.Pad(mark, widest(marks))), text.Pad(name, 14),
		text.Pad("", 7-text.Width(took)), took)
	room := 100
	if t.width > 0 {
		room = max(20, t.width-text.Width(row)-3)
	}
	row += text.Fit(localLine(summary), room)
	t.print(strings.TrimRight(row, " ") + "\n")
}

func widest(words []string) (width int) {
	for _, word := range words {
		width = max(width, text.Width(word))
	}
	return width
}

// findings prints each finding with its next step. Foreign lines are marked, so that none can pass
// for ours or, in CI, for a workflow command.
func (t *terminal) findings(findings []report.Finding) {
	for _, finding := range findings {
		// A merged or resumed run shows what another process found.
		quoted := strings.ReplaceAll(text.Inert(say.Recall(finding.Message)), "\n", "\n  | ")
		label := t.paint(finding.Label(), say.Local(finding.Label()))
		lines := say.Localf("\n%s in %s (%s)\n", label, string(finding.Stage), text.Line(finding.ID)) + "  | " + quoted + "\n"
		if next := check.Advice(finding.ID, finding.Message); next != "" {
			lines += say.Localf("  Next: %s\n", next)
		}
		t.print(lines)
	}
}

// conclude ends with the causes, the verdict and the command to reproduce it.
func (t *terminal) conclude(result *report.Report, dir string) {
	findings := result.Findings()
	// The notes come first, so that what failed is what stays on the screen.
	firstNote := slices.IndexFunc(findings, report.Finding.IsNote)
	if firstNote > 0 {
		findings = slices.Concat(findings[firstNote:], findings[:firstNote])
	}
	t.findings(findings)
	if cost := result.Cost(); cost != "" {
		t.print("\n" + t.paint("dim", say.Localf("Cost: %s", text.Line(cost))) + "\n")
	}
	t.print(say.Localf("\n%s  %s on DSH %s in %s\nReport: %s\n", t.verdict(result.Verdict), text.Line(result.Subject.String()),
		result.DSH.Version, report.Seconds(result.Took()), shortPath(filepath.Join(dir, "report.html"))))
	if result.Verdict != report.Passed {
		t.print(say.Localf("Reproduce: %s\n", strings.ReplaceAll(text.Inert(result.ReproductionCommand), "\n", `\n`)))
	}
}

func (t *terminal) verdict(verdict report.Verdict) string {
	return t.paint(string(verdict), strings.ToUpper(say.Local(verdict.Words())))
}

// shortPath is relative to the working directory where it lies below it.
func shortPath(path string) string {
	here, _ := os.Getwd()
	if relative, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(relative) {
		path = relative
	}
	return text.Inert(path)
}
