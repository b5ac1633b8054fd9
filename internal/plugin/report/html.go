package report

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

//go:embed report.html
var pageSource string

// FileChangesEvidence is the file that lists a run's FileChange values.
const FileChangesEvidence = "evidence/file-changes.json"

// FileChange is a file that the plugin left, and what was made of it.
type FileChange struct {
	Change string `json:"change"` // added, modified or removed
	Path   string `json:"path"`
	Ruling string `json:"ruling"` // failed, note or allowed
	Reason string `json:"reason"`
}

type screenshot struct {
	Name    string
	Image   template.URL
	Console []consoleLine
	// Told counts the lines that are left out, since a finding quotes them.
	Told int
}

type consoleLine struct{ Type, Text string }

// shownFinding is one message, with every check that reports it.
type shownFinding struct {
	Number        int
	Findings      []Finding
	Message, Next string
}

func showOnce(findings []Finding, next Advisor) (shown []shownFinding) {
	for _, finding := range findings {
		same := func(other shownFinding) bool {
			return other.Message == finding.Message && other.Findings[0].Label() == finding.Label()
		}
		if at := slices.IndexFunc(shown, same); at >= 0 {
			shown[at].Findings = append(shown[at].Findings, finding)
		} else {
			shown = append(shown, shownFinding{len(shown) + 1, []Finding{finding}, finding.Message, next(finding.ID, finding.Message)})
		}
	}
	return shown
}

// quotes says whether a finding has the first line of what the page logged, or what follows a colon in it.
// A short text could be there by chance.
func quotes(findings []Finding, line consoleLine) bool {
	const shortest = 20
	words, _, _ := strings.Cut(strings.TrimSpace(line.Text), "\n")
	for ; len(words) >= shortest; _, words, _ = strings.Cut(words, ": ") {
		if slices.ContainsFunc(findings, func(f Finding) bool { return strings.Contains(f.Message, words) }) {
			return true
		}
	}
	return false
}

type timedStage struct {
	Stage
	Left, Width float64 // percentages of the run
}

// html is report.html. It takes the file changes and screenshots from the stages' artifacts.
func (r *Report) html(dir string, next Advisor) ([]byte, error) {
	const mostChanges = 500
	findings := r.Findings()
	view := struct {
		*Report
		Shown       []shownFinding
		Timeline    []timedStage
		Changes     []FileChange
		MoreChanges int
		Screenshots []screenshot
	}{Report: r, Shown: showOnce(findings, next)}
	read := func(name string) []byte {
		data, _ := os.ReadFile(filepath.Join(dir, filepath.FromSlash(name)))
		return data
	}
	total := float64(max(1, r.Took()))
	for _, stage := range r.Stages {
		began := stage.StartedAt.Sub(r.StartedAt).Milliseconds()
		view.Timeline = append(view.Timeline, timedStage{stage, 100 * float64(began) / total, 100 * float64(stage.DurationMs) / total})
		for _, name := range stage.Artifacts {
			if strings.HasSuffix(name, FileChangesEvidence) {
				_ = json.Unmarshal(read(name), &view.Changes)
			} else if stem, ok := strings.CutSuffix(name, ".png"); ok {
				image := template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(read(name)))
				shot := screenshot{Name: path.Base(stem), Image: image}
				var facts struct{ Console []consoleLine }
				_ = json.Unmarshal(read(stem+".json"), &facts)
				logged := facts.Console[:min(len(facts.Console), 100)]
				shot.Console = slices.DeleteFunc(logged, func(line consoleLine) bool { return quotes(findings, line) })
				shot.Told = len(logged) - len(shot.Console)
				view.Screenshots = append(view.Screenshots, shot)
			}
		}
	}
	view.MoreChanges = max(0, len(view.Changes)-mostChanges)
	view.Changes = view.Changes[:len(view.Changes)-view.MoreChanges]
	var out bytes.Buffer
	err := template.Must(template.New("").Funcs(template.FuncMap{
		"language": say.Language,
		"t":        func(text any) string { return say.Local(fmt.Sprint(text)) },
		"tf":       say.Localf,
		"seconds":  func(ms int64) string { return say.Local(Seconds(ms)) },
		// anchor is the number of the finding that states an assertion's message, or 0.
		"anchor": func(stage StageID, assertion Assertion) int {
			return 1 + slices.IndexFunc(view.Shown, func(shown shownFinding) bool {
				return shown.Message == assertion.Message &&
					slices.ContainsFunc(shown.Findings, func(f Finding) bool { return f.Stage == stage && f.ID == assertion.ID })
			})
		},
	}).Parse(pageSource)).Execute(&out, view)
	return out.Bytes(), err
}
