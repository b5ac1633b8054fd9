package labelled

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

type recording struct {
	check.Case
	Control *evidence.Life `json:"control"`
}

func livesDir() string { return filepath.Join(testenv.Root(), "testdata", "lives") }

func read(t testing.TB, file string, into any) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err = cmp.Or(err, json.Unmarshal(data, into)); err != nil {
		t.Fatal(err)
	}
}

// Recorded returns the recorded cases by their plugin's name.
func Recorded(t testing.TB) map[string]check.Case {
	t.Helper()
	cases := map[string]check.Case{}
	files, _ := filepath.Glob(filepath.Join(livesDir(), "*.json"))
	for _, file := range files {
		var r recording
		read(t, file, &r)
		r.Case.Control = r.Control
		cases[strings.TrimSuffix(filepath.Base(file), ".json")] = r.Case
	}
	return cases
}

// Record keeps the evidence of a run directory, less the bulk of the host that no check turns on.
func Record(t testing.TB, name, runDir string) {
	t.Helper()
	var c check.Case
	read(t, filepath.Join(runDir, "evidence", "life.json"), &c)
	read(t, filepath.Join(runDir, "evidence", "control.json"), &c.Control)
	outcomes := func() (all []string) {
		for _, found := range check.Judge(c) {
			all = append(all, fmt.Sprint(found.ID, found.Status, found.Message))
		}
		return all
	}
	before := outcomes()
	slim(c)
	if after := outcomes(); !slices.Equal(before, after) {
		t.Fatalf("what was left out changes the findings from %q to %q", before, after)
	}
	data, _ := json.Marshal(recording{c, c.Control})
	digest := regexp.MustCompile(`(sha256:[0-9a-f]{6})[0-9a-f]{58}`)
	testenv.Write(t, livesDir(), map[string]string{name + ".json": digest.ReplaceAllString(string(data), "$1") + "\n"})
}

func slim(c check.Case) {
	now := c.Now()
	// The host's first row stays, so that no list is empty.
	rows := append(now.Composition.AddedIDs(), now.Known.Inventory.Rows[0].ID)
	for _, change := range now.Composition.Changed {
		rows = append(rows, change.ID)
	}
	for _, row := range evidence.Gather(c.Seen, func(phase *evidence.Phase) []dsh.LiveRow { return phase.Offers().Rows }) {
		if row.Error != "" {
			rows = append(rows, row.ID)
		}
	}
	host := now.Known.Offers()
	tools, services, entries := host.ToolNames(), slices.Clone(host.Services), []string(nil)
	if now.Known.Page != nil {
		entries = now.Known.Page.Entries
	}
	for _, life := range []*evidence.Life{c.Control, c.Seen} {
		for _, snapshot := range []fstree.Snapshot{life.Files.Start, life.Files.Installed, life.Files.End} {
			maps.DeleteFunc(snapshot, func(name string, _ fstree.Entry) bool {
				return strings.HasPrefix(name, "dsh-home/profiles/node_modules/")
			})
		}
		for _, phase := range life.Phases {
			phase.Tree.Rows = slices.DeleteFunc(phase.Tree.Rows, func(row dsh.Row) bool { return !slices.Contains(rows, row.ID) })
			for _, inventory := range []*dsh.Inventory{&phase.Inventory, &phase.Later} {
				inventory.Rows = slices.DeleteFunc(inventory.Rows, func(row dsh.LiveRow) bool { return !slices.Contains(rows, row.ID) })
				inventory.Tools = slices.DeleteFunc(inventory.Tools, func(tool model.Tool) bool { return slices.Contains(tools, tool.Name) })
				inventory.Services = set.Minus(inventory.Services, services...)
			}
			phase.Turn.Offered = set.Minus(phase.Turn.Offered, set.Minus(tools, phase.Turn.Tool)...)
			if phase.Page != nil {
				phase.Page.Entries = set.Minus(phase.Page.Entries, entries...)
			}
			if turn := phase.Use.Braces; turn != nil && turn.Completed() && len(turn.Results) > 0 && !turn.Results[0].IsError {
				turn.Results[0].Text, turn.Results[0].Value = "", nil
			}
			for _, fault := range phase.Faults {
				fault.Argv = nil
			}
			for _, call := range phase.Calls {
				if call.Turn != nil {
					call.Turn.Results = nil
				}
			}
		}
	}
}
