package check

import (
	"maps"
	"path"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

// plus adds files, written "path" or "path=content", with their folders.
func plus(base fstree.Snapshot, files ...string) fstree.Snapshot {
	snapshot := fstree.Snapshot{}
	maps.Copy(snapshot, base)
	for _, file := range files {
		name, content, _ := strings.Cut(file, "=")
		snapshot[name] = fstree.Entry{Kind: fstree.File, Content: content}
		for dir := path.Dir(name); strings.Contains(dir, "/"); dir = path.Dir(dir) {
			snapshot[dir] = fstree.Entry{Kind: fstree.Dir}
		}
	}
	return snapshot
}

// healthy is a life in which nothing goes wrong. random is what the host's temporary names end in.
func healthy(random string, own ...dsh.Row) *evidence.Life {
	const used = evidence.Boot | evidence.Inventory | evidence.Turn | evidence.Quiet | evidence.Stop | evidence.Leftovers
	phase := func(name evidence.Name, ran evidence.Step) *evidence.Phase {
		p := &evidence.Phase{Name: name, Ran: ran, Host: evidence.Host{Web: true}}
		p.Turn.End, p.Tree.Rows = "completed", append([]dsh.Row{{ID: "host", Origin: "base"}}, own...)
		for _, row := range p.Tree.Rows {
			p.Inventory.Rows = append(p.Inventory.Rows, dsh.LiveRow{ID: row.ID, Name: row.Name, State: "active"})
		}
		return p
	}
	start := plus(nil, "workspace/notes.txt")
	installed := plus(start, "dsh-home/profiles/web/cordis.patch.yml", "dsh-home/profiles/web/package.json=1")
	return &evidence.Life{
		Profile: "web", Ended: true,
		Phases: []*evidence.Phase{
			phase(evidence.First, used|evidence.Install|evidence.Compose|evidence.Session|evidence.Calls),
			phase(evidence.Restart, used|evidence.Resume), phase(evidence.Reboot, evidence.Remove),
		},
		Files: evidence.Files{
			Start: start, Installed: installed, Stores: []string{"dsh-home/settings.yaml"},
			End: plus(installed, "dsh-home/profiles/web/package.json=2", "dsh-home/storages/workspace.json", "tmp/dsh-spill-"+random+"/f"),
		},
	}
}

func newCase() Case {
	return Case{
		Control: healthy("aB3xYz"), Seen: healthy("qwerty", dsh.Row{ID: "own", Name: "@scope/my-plugin", Origin: "@scope/my-plugin"}),
		Subject: Subject{Name: "@scope/my-plugin"}, Scenario: scenario.Default(),
	}
}

// shown lists the ids of all that a user would be shown.
func shown(c Case) string {
	var ids []string
	for _, found := range Judge(c) {
		if found.Status == report.StatusUnsupported {
			ids = append(ids, "?"+found.ID)
		} else if found.Failed() || found.IsNote() {
			ids = append(ids, found.ID)
		}
	}
	return strings.Join(ids, " ")
}

func firstOf(life *evidence.Life) *evidence.Phase { return life.Phase(evidence.First) }
