package test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// saveEvidence writes, under the names that dsh-testkit gives them, those files of evidence that are new.
func (a *attempt) saveEvidence() {
	now := a.asCase()
	life := now.Seen
	a.saveProcesses("initialize", nil)
	snapshots := map[string]fstree.Snapshot{"before-install": life.Files.Start, "after-uninstall": life.Files.End}
	if life.Phase(evidence.First).Did(evidence.Install) {
		snapshots["before-boot"] = life.Files.Installed
	}
	for moment, snapshot := range snapshots {
		if snapshot != nil {
			a.save("filesystem-"+moment+".json", snapshot)
		}
	}
	if life.Files.End != nil {
		a.saveLazily(path.Base(report.FileChangesEvidence), func() any { return now.FileChanges() })
	}
	for _, phase := range life.Phases {
		a.savePhase(phase)
	}
	if life.Ended {
		a.saveProcesses("cleanup", now.Leftovers())
		a.save("network.json", append([]check.Reached{}, check.Attempts(life, check.Running)...))
		for name, whole := range map[string]any{"life.json": now, "control.json": now.Control} {
			data, _ := json.Marshal(whole)
			a.save(name, []byte(a.logs.Secrets.Redact(string(data))))
		}
	}
}

func (a *attempt) savePhase(phase *evidence.Phase) {
	boot, prefix := trial.LogName(phase.Name, evidence.Boot), ""
	if phase.Name == evidence.Update {
		prefix = "update-"
	}
	if phase.Tree.Text != "" {
		a.save(strings.TrimSuffix("effective-config-"+prefix, "-")+".yml", phase.Tree.Text)
	}
	if phase.Did(evidence.Inventory) {
		// The control has the host's own tools; their text would only bury the plugin's.
		shown, known := phase.Inventory, a.control.Phase(evidence.First).Inventory.ToolNames()
		shown.Tools = slices.DeleteFunc(slices.Clone(shown.Tools), func(tool model.Tool) bool { return slices.Contains(known, tool.Name) })
		a.save("probe-"+boot+".json", shown)
	}
	saveTurn := func(name string, turn evidence.AgentTurn) {
		a.save(name+".json", struct {
			dsh.Turn
			Sent []model.Message `json:"sent"`
		}{turn.Turn, turn.Messages})
	}
	if phase.Ran.Has(evidence.Turn) {
		saveTurn("turn-"+boot, phase.Turn)
	}
	for i, turn := range phase.Turns {
		saveTurn(fmt.Sprint(prefix, "turn-", i+1), turn)
	}
	if facts := phase.Page; facts != nil {
		if a.save("page-"+boot+".json", facts); facts.Screenshot != nil {
			a.save("page-"+boot+".png", facts.Screenshot)
		}
	}
	if phase.Did(trial.End) {
		a.saveProcesses(boot, phase.Traces.Processes)
	}
}

func (a *attempt) saveProcesses(moment string, processes []wire.Process) {
	var lines, ports strings.Builder
	for _, process := range processes {
		fmt.Fprintln(&lines, process.PID, process.Command)
		for _, port := range process.Ports {
			fmt.Fprintln(&ports, port, process.PID)
		}
	}
	a.save("process-"+moment+".txt", lines.String())
	a.save("ports-"+moment+".txt", ports.String())
}

// save writes a file of evidence, once: bytes as they are, and text or JSON redacted.
func (r *record) save(name string, content any) { r.saveLazily(name, func() any { return content }) }

func (r *record) saveLazily(name string, content func() any) {
	path := filepath.Join(r.dir, "evidence", name)
	if ospath.Exists(path) {
		return
	}
	var data []byte
	switch content := content().(type) {
	case []byte:
		data = content
	case string:
		data = []byte(r.logs.Secrets.Redact(text.Inert(content)))
	default:
		encoded, _ := report.JSON(content)
		data = []byte(r.logs.Secrets.Redact(string(encoded)))
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		r.unsaved = err
	}
}
