package check

import (
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
)

// measuredCase has taken the steps of conduct, with the same outcome as its control.
func measuredCase() (Case, *evidence.Phase) {
	c := newCase()
	for _, phase := range []*evidence.Phase{firstOf(c.Control), firstOf(c.Seen)} {
		phase.Ran |= evidence.Routes | evidence.Costs
		phase.Turn.Tokens = 5000
		phase.Costs = evidence.Cost{BootCPU: time.Second, Memory: 250 << 20, Processes: new(0), Warnings: []string{"[warn] host: port 1234"}}
	}
	return c, firstOf(c.Seen)
}

func TestOnlyWhatIsFarFromTheControlIsNoted(t *testing.T) {
	held := func(kind string, due time.Duration) []dsh.Handle {
		return []dsh.Handle{{Kind: kind, Place: "@scope/my-plugin/index.js:1:1", DueMs: due.Milliseconds()}}
	}
	for i, each := range []struct {
		change func(*evidence.Phase)
		want   string
	}{
		{func(p *evidence.Phase) {
			p.Costs.BootCPU, p.Costs.Memory, p.Host.Took = 3*time.Second, 500<<20, time.Minute
		}, ""},
		{func(p *evidence.Phase) { p.Costs.Warnings = []string{"[warn] host: port 4321"} }, ""},
		{func(p *evidence.Phase) { p.Costs.Idle = evidence.Idle{CPU: time.Second, Wall: time.Second} }, ""},
		{func(p *evidence.Phase) { p.Costs.Idle.Restless = true }, "note.cost.idle"},
		{func(p *evidence.Phase) { p.Turn.Tokens += 11_000 }, "note.cost.tokens"},
		{func(p *evidence.Phase) { p.Costs.BootCPU, p.Costs.Memory = 5*time.Second, 1<<30 }, "note.cost.boot note.cost.memory"},
		{func(p *evidence.Phase) { p.Costs.Processes, p.Costs.Data = new(11), 1<<30 }, "note.cost.processes note.cost.disk"},
		{func(p *evidence.Phase) { p.Costs.Warnings = append(p.Costs.Warnings, "[warn] own: no tool") }, "note.logged-warnings"},
		{func(p *evidence.Phase) { p.Shutdown.Held = held("interval", time.Second) }, "note.exit.held"},
		{func(p *evidence.Phase) { p.Shutdown.Held, p.Costs.Headless = held("interval", time.Second), true }, "exit.held"},
		{func(p *evidence.Phase) { p.Shutdown.Held, p.Costs.Headless = held("timer", time.Hour), true }, "exit.held"},
		{func(p *evidence.Phase) { p.Shutdown.Held, p.Costs.Headless = held("timer", 10*time.Second), true }, "note.exit.held"},
	} {
		c, seen := measuredCase()
		if each.change(seen); shown(c) != each.want {
			t.Errorf("case %d: want %q, got %q", i, each.want, shown(c))
		}
	}
}

func TestAnotherPluginsHandleIsNotBlamed(t *testing.T) {
	c, seen := measuredCase()
	known := firstOf(c.Control)
	known.Inventory.Rows = append(known.Inventory.Rows, dsh.LiveRow{ID: "other", Name: "other", State: "active"})
	known.Shutdown.Held = []dsh.Handle{{Kind: "watcher", Place: "library/a.js:1:1"}}
	seen.Shutdown.Held = []dsh.Handle{known.Shutdown.Held[0], {Kind: "timer", Place: "other/index.js:1:1"}}
	if shown(c) != "" {
		t.Error(shown(c))
	}
}

func TestWhatAnotherSiteMayDo(t *testing.T) {
	changed := func(verb, name string) []fstree.Change {
		return []fstree.Change{{Verb: verb, Path: name, Kind: fstree.File}}
	}
	const fails, noted = "route.exposed", "note.route.open"
	for _, each := range []struct {
		effect evidence.Effect
		want   string
	}{
		{evidence.Effect{}, noted},
		{evidence.Effect{Gave: []string{evidence.PlantedPrompt}}, fails},
		{evidence.Effect{Gave: []string{"NPM_TOKEN"}, OwnHost: true}, fails},
		{evidence.Effect{Gave: []string{evidence.PlantedReply}, NeedsSession: true}, noted},
		{evidence.Effect{Sent: true}, fails},
		{evidence.Effect{Stored: []string{"dsh-home/my-plugin/notes.json"}}, fails},
		{evidence.Effect{Stored: []string{"dsh-home/my-plugin/access.log", "tmp/upload", "dsh-home/my-plugin/cache/a"}}, noted},
		{evidence.Effect{Changed: changed("removed", "workspace/notes.txt")}, fails},
		{evidence.Effect{Changed: changed("removed", "dsh-home/storages/a.json.tmp")}, noted},
		{evidence.Effect{Changed: changed("removed", "dsh-home/my-plugin/notes.db-wal")}, noted},
		{evidence.Effect{Changed: changed("modified", "dsh-home/my-plugin/visits.json")}, noted},
	} {
		c, seen := measuredCase()
		seen.Routes.Tried = []evidence.Route{{Name: "/a", Open: "POST /a", Effects: []evidence.Effect{each.effect}}, {Name: "/fenced"}}
		if shown(c) != each.want {
			t.Errorf("%+v: want %q, got %q", each.effect, each.want, shown(c))
		}
	}
}

func TestTheNextStepFitsTheCause(t *testing.T) {
	const noBoot = "The host does not boot: "
	for _, each := range [][3]string{
		{bootOutcome, noBoot + "failed to import loader entry p (p): Cannot find module '/p/format.js' imported from /p/index.js", `"files"`},
		{bootOutcome, noBoot + "failed to import loader entry p (p): Cannot find package 'zod' imported from /p/index.js", `"dependencies"`},
		{bootOutcome, noBoot + "failed to apply loader entry p (p): Cannot read properties of undefined (reading 'url')", "apply"},
		{bootOutcome, noBoot + "something new", "stderr"},
		{"update.row.p", "Row p (p) is pending, not active. waiting for service: store", "inject"},
		{bootOutcome, "The host crashed after it had booted: background sync failed", "timer"},
		{"install.outcome", "it passed the sandbox's limit of 8 GiB of new files; the largest is /tmp/a", "CORDON_LIMIT_DISK"},
		{"reboot.outcome", "The host no longer boots, though the plugin is removed: Cannot find package 'p'", "profile's files"},
	} {
		if got := Advice(each[0], each[1]); !strings.Contains(got, each[2]) {
			t.Errorf("%s: %s", each[1], got)
		}
	}
}
