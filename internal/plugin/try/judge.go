package try

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

func (a *audition) lines(foreign []string) []string {
	clean := make([]string, len(foreign))
	for i, line := range foreign {
		clean[i] = text.Line(a.forUser(line))
	}
	return clean
}

// judge holds the run with the plugin against the control, by the rules of `cordon test`.
func (a *audition) judge(t *trial) {
	plugin, control := a.result.Plugin, a.control
	plugin.Finished = t.failure == nil
	var composition check.Composition
	if t.dump.Rows != nil {
		composition = check.Compose(control.dump.Rows, t.dump.Rows)
		a.judgeTree(composition, t)
	}
	known, seen := control.inventory, t.inventory
	added := check.Added(known, seen, composition)
	plugin.Adds = check.Additions{Rows: a.lines(added.Rows), Tools: a.lines(added.Tools), Services: a.lines(added.Services), Skills: a.lines(added.Skills)}
	for _, attempt := range check.Unexpected(check.During(report.Boot, slices.Concat(a.installing.attempts, t.attempts)), control.attempts, nil) {
		plugin.Reaches = append(plugin.Reaches, check.Target(attempt.Attempt))
	}
	plugin.Reaches = a.lines(slices.Compact(slices.Sorted(slices.Values(plugin.Reaches))))
	if t.failure == nil {
		a.add(check.Active(known, seen, composition)...)
		a.add(check.Schemas(known, seen)...)
		a.judgeOffers(seen)
		a.judgePage(t, composition)
		a.judgeTraces(t)
	}
	t.leaks = append(t.leaks, a.installing.leaks...)
	for i, leak := range t.leaks {
		if strings.HasPrefix(leak.Where, "logs/") {
			t.leaks[i].Where = "the host's output" // no log file is kept
		}
	}
	a.add(check.Leaks(slices.DeleteFunc(t.leaks, func(leak steplog.Leak) bool {
		return slices.ContainsFunc(control.leaks, func(old steplog.Leak) bool { return old.Name == leak.Name && alike(old.Excerpt, leak.Excerpt) })
	})))
	plugin.Changes = a.lines(plugin.Changes)
}

// alike overlooks the times and random names by which two runs of the same plugin differ.
func alike(a, b string) bool {
	return varying.ReplaceAllString(a, "#") == varying.ReplaceAllString(b, "#")
}

// owners lists the user's plugins and entries that insert a row.
func (a *audition) owners(row dsh.Row) []int {
	return slices.DeleteFunc(slices.Clone(a.others), func(i int) bool {
		s := a.suspects[i]
		return !slices.Contains(s.rows, row.ID) || !slices.Contains(s.modules, row.Name)
	})
}

func (a *audition) judgeTree(composition check.Composition, t *trial) {
	plugin := a.result.Plugin
	for _, found := range check.Tree(composition, plugin.Name, dsh.PatchWarnings(t.dump.Stderr, plugin.Name), scenario.Default()) {
		// Changes lists the rows. And an update that is its own control rightly differs in nothing.
		if found.ID != "note.host-rows" && (found.ID != "config.effect" || !slices.Contains(a.control.on, a.subject)) {
			a.add(found)
		}
	}
	for _, change := range composition.Changed {
		owner := "the host"
		if !dsh.IsShipped(change.Origin) {
			owner = change.Origin
		}
		plugin.Changes = append(plugin.Changes, fmt.Sprintf("row %s of %s: %s", change.ID, owner, change.How))
	}
	for _, row := range composition.Taken {
		if owners := minus(a.owners(row), a.subject); len(owners) > 0 {
			plugin.Clashes = append(plugin.Clashes, Clash{a.parts(owners), a.forUser("both insert a row with the id " + row.ID)})
		}
	}
}

// judgeOffers lists the tools, skills and services that the user has today and would lose or find changed.
func (a *audition) judgeOffers(now dsh.Inventory) {
	plugin, today := a.result.Plugin, a.before.inventory
	lost := check.Added(now, today, check.Composition{})
	if lost.String() != "nothing" {
		plugin.Changes = append(plugin.Changes, "takes away "+lost.String())
	}
	for _, tool := range now.Tools {
		at := slices.IndexFunc(a.control.inventory.Tools, func(old model.Tool) bool { return old.Name == tool.Name })
		if at >= 0 && !reflect.DeepEqual(a.control.inventory.Tools[at], tool) {
			plugin.Changes = append(plugin.Changes, "redefines tool "+tool.Name)
		}
	}
}

func (a *audition) judgePage(t *trial, composition check.Composition) {
	var halves []string
	for _, row := range t.inventory.Rows {
		if slices.Contains(composition.AddedIDs(), row.ID) && row.State == "active" && (row.Client || row.Name == a.pkg.Name && a.pkg.HasBrowserHalf()) {
			halves = append(halves, row.Name)
		}
	}
	if t.page != nil && a.control.page != nil {
		a.add(check.Page(*a.control.page, *t.page, halves)...)
	} else if len(halves) > 0 {
		a.add(report.Note("page.skipped", "The plugin has a browser half, but no page was loaded"))
	}
}

// judgeTraces looks at the shutdown and at what is left after it.
func (a *audition) judgeTraces(t *trial) {
	control := a.control
	if check.Shutdown(*control.shutdown).Status == report.StatusPassed {
		a.add(check.Shutdown(*t.shutdown))
	}
	a.add(check.Leftovers(slices.DeleteFunc(t.leftovers, func(process wire.Process) bool {
		return slices.ContainsFunc(control.leftovers, func(old wire.Process) bool { return alike(old.Command, process.Command) })
	}))...)
	a.judgeFiles(t)
}

// judgeInstall sees what install scripts did, where the user's settings let them run.
func (a *audition) judgeInstall() (err error) {
	t := &a.installing
	if t.end, err = a.rig.Snapshot(); err != nil {
		return err
	}
	// The control shows what the host writes, but not what pnpm does.
	for _, snapshot := range []fstree.Snapshot{t.start, t.end} {
		maps.DeleteFunc(snapshot, func(name string, _ fstree.Entry) bool { return strings.HasPrefix(name, tools.Temp+"/") })
	}
	err = a.rig.Logs.Close()
	a.judgeFiles(t)
	return err
}

// judgeFiles lists what t wrote beyond the control, and gives it the leaks that its logs hold.
func (a *audition) judgeFiles(t *trial) {
	control := a.control
	usual := map[string]bool{}
	for _, change := range fstree.Diff(control.start, control.end) {
		usual[varying.ReplaceAllString(change.Path, "#")] = true
	}
	host := check.LearnHostFiles(control.start, control.start, control.end, control.touched)
	var stray []string
	for _, change := range (check.Residue{Host: host, Start: t.start, Installed: t.start, End: t.end, Package: a.pkg.Name}).Changes() {
		if usual[varying.ReplaceAllString(strings.TrimSuffix(change.Path, "/"), "#")] {
			continue
		}
		if check.IsLogOf(a.pkg.Name, change.Path) {
			content, _ := a.rig.ReadWatched(change.Path, steplog.MaxStreamBytes)
			a.rig.Logs.Scan(change.Path, string(content))
		}
		change.Path = text.Line(a.forUser(change.Path))
		if a.result.Plugin.Writes = append(a.result.Plugin.Writes, change); change.Ruling == check.RulingFailed {
			stray = append(stray, fmt.Sprintf("%s (%s)", change.Path, change.Reason))
		}
	}
	if t.leaks = a.rig.Logs.Leaks(); len(stray) > 0 {
		a.add(report.Fail("files.stray", "The plugin writes files that are not its own to write: %s", check.List(stray)))
	}
}

// judgeFault says whose failure it is: the plugin's, a clash's, or only the copy's.
func (a *audition) judgeFault(found fault) {
	excuse := a.excuse(found)
	for _, removed := range a.diagnosis.removed {
		if removed.culprit < 0 && removed.suspect != a.subject && a.leansOn(found, a.suspects[removed.suspect]) {
			excuse = "it needs " + a.part(removed.suspect).String() + ", which can't be tested"
		}
	}
	plugin, partners := a.result.Plugin, a.parts(minus(found.culprits, a.subject))
	what := map[string]string{"boot.outcome": "The host does not survive its boot: ", "turn.completed": "An agent turn fails: "}[found.id]
	switch {
	case excuse == wantsKey:
		// The user has no such key either, so their host would fail in just this way.
		a.add(report.Fail(found.id, "%s%s\nIt asks for a key that you have not stored. Store it first, then try again.", what, found.cause))
	case excuse != "":
		a.add(report.Unable("untestable", "The plugin can't be tested: %s\n%s", excuse, found.cause))
	case found.flaky:
		a.flaky = true
		a.add(report.Fail(report.Varied, "The same profile failed in some boots and not in others: %s", found.cause))
	case len(partners) > 0:
		names := make([]string, len(partners))
		for i, partner := range partners {
			names[i] = partner.String()
		}
		plugin.Clashes = slices.DeleteFunc(plugin.Clashes, func(known Clash) bool { return slices.Equal(known.With, partners) })
		plugin.Clashes = append(plugin.Clashes, Clash{partners, a.forUser(found.cause)})
		a.add(report.Fail("clash", "It clashes with %s, though each works alone: %s", strings.Join(names, " and "), found.cause))
	default:
		a.add(report.Fail(found.id, "%s%s", what, found.cause))
	}
}
