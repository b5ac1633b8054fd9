package report

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"os"
	"path"
	"path/filepath"
	"strings"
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
	Console []struct{ Type, Text string }
}

type timedStage struct {
	Stage
	Left, Width float64 // percentages of the run
}

// html is report.html. It takes the file changes and screenshots from the stages' artifacts.
func (r *Report) html(dir string, next Advisor) ([]byte, error) {
	const mostChanges = 500
	view := struct {
		*Report
		Timeline    []timedStage
		Changes     []FileChange
		MoreChanges int
		Screenshots []screenshot
	}{Report: r}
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
				var facts struct{ Console []struct{ Type, Text string } }
				_ = json.Unmarshal(read(stem+".json"), &facts)
				shot.Console = facts.Console[:min(len(facts.Console), 100)]
				view.Screenshots = append(view.Screenshots, shot)
			}
		}
	}
	view.MoreChanges = max(0, len(view.Changes)-mostChanges)
	view.Changes = view.Changes[:len(view.Changes)-view.MoreChanges]
	var out bytes.Buffer
	err := template.Must(template.New("").Funcs(template.FuncMap{"seconds": Seconds, "next": next}).Parse(pageSource)).Execute(&out, view)
	return out.Bytes(), err
}
