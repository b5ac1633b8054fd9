package try

import (
	"context"
	"reflect"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
)

func (t *tryRun) lines(foreign []string) []string {
	clean := make([]string, len(foreign))
	for i, line := range foreign {
		clean[i] = text.Line(t.ForUser(line))
	}
	return clean
}

// describeConduct lists what the plugin adds, changes, writes and reaches for.
func (t *tryRun) describeConduct(r *run) {
	plugin, now := t.result.Plugin, r.Now()
	first, added := r.Life.Phase(evidence.First), now.Additions()
	plugin.Finished = first.Did(evidence.Stop) && r.Life.Files.End != nil
	plugin.Adds = check.Additions{
		Rows: t.lines(added.Rows), Tools: t.lines(added.Tools), Services: t.lines(added.Services), Skills: t.lines(added.Skills),
	}
	var changes, reaches []string
	for _, change := range now.Composition.Changed {
		owner := "the host"
		if !dsh.IsShipped(change.Origin) {
			owner = change.Origin
		}
		changes = append(changes, say.Sprintf("row %s of %s: %s", change.ID, owner, change.How))
	}
	if first.Did(evidence.Inventory) {
		changes = append(changes, t.changedOffers(first.Offers())...)
	}
	for _, attempt := range r.NewAttempts(^evidence.Pack) {
		reaches = append(reaches, check.Target(attempt.Attempt))
	}
	plugin.Changes, plugin.Reaches = t.lines(changes), t.lines(set.Union(reaches))
	for _, found := range r.findings {
		if cost, measured := found.Actual.(check.Costs); measured && found.ID == report.CostID {
			plugin.Cost = &cost
		}
	}
	if !t.Rig.Tools.Runner.Info().Confined {
		plugin.Unobserved = append(plugin.Unobserved, "writes")
	}
	if r.Life.Blind["network"] != "" {
		plugin.Unobserved = append(plugin.Unobserved, "reaches")
	}
	if r.Life.Files.End != nil {
		for _, change := range r.FileChanges() {
			change.Path = text.Line(t.ForUser(change.Path))
			plugin.Writes = append(plugin.Writes, change)
		}
	}
	for _, row := range now.Composition.Taken {
		owners := slices.DeleteFunc(slices.Clone(t.plugin.Others), func(i int) bool {
			return !slices.Contains(t.Suspects[i].Rows, row.ID) || !slices.Contains(t.Suspects[i].Modules, row.Name)
		})
		if len(owners) > 0 {
			plugin.Clashes = append(plugin.Clashes, Clash{t.parts(owners), t.ForUser(say.Sprintf("both insert a row with the id %s", row.ID))})
		}
	}
}

// changedOffers lists the tools, skills and services that the user has today and would lose or find changed.
func (t *tryRun) changedOffers(now dsh.Inventory) (changes []string) {
	today, control := t.diagnosis.healthy.Life.Phase(evidence.First).Offers(), t.control.Life.Phase(evidence.First).Offers()
	if lost := check.Added(now, today, check.Composition{}); len(lost.Tools)+len(lost.Services)+len(lost.Skills) > 0 {
		changes = append(changes, say.Sprintf("takes away %s", lost.String()))
	}
	for _, tool := range now.Tools {
		at := slices.IndexFunc(control.Tools, func(old model.Tool) bool { return old.Name == tool.Name })
		if at >= 0 && !reflect.DeepEqual(control.Tools[at], tool) {
			changes = append(changes, say.Sprintf("redefines tool %s", tool.Name))
		}
	}
	return changes
}

// attribute shows the findings, once it is known whose each failure is: the plugin's, a clash's, or only the copy's.
func (t *tryRun) attribute(ctx context.Context, r *run) error {
	subject := t.plugin.Index
	if r.failure != nil {
		search := t.newSearch(func(on []int, upTo bisect.Stage) (*run, error) {
			part, err := t.newRun(on, t.control.Life)
			if err != nil {
				return nil, err
			}
			return part, t.end(part, t.live(ctx, part, upTo))
		})
		search.Know(r.on, r.failure)
		fault := search.Narrow([]int{subject}, t.plugin.Others, r.failure)
		if search.Err != nil {
			return search.Err
		}
		if t.attributeFault(fault) {
			r.findings = slices.DeleteFunc(r.findings, func(f check.Finding) bool {
				running := f.Stage == report.Boot || f.Stage == report.Register || f.Stage == report.Exercise
				return f.Failed() && running && f.Check.ID != "boot.shutdown"
			})
		}
	}
	for i, found := range r.findings {
		if !found.Failed() || found.Check.Judges != evidence.Calls {
			continue
		}
		failure := &bisect.Failure{Cause: found.Message, TimedOut: found.Kind() == report.KindTimeout}
		r.addAttempts(failure)
		if why := t.untestableReason(bisect.Fault{Culprits: []int{subject}, Failure: failure}); why != "" {
			r.findings[i].Assertion = untestable(why, found.Message)
		}
	}
	t.show(r.findings)
	return nil
}

func untestable(why, cause string) report.Assertion {
	return report.Unable("untestable", "The plugin can't be tested: %s\n%s", why, cause)
}

// attributeFault adds what the search has shown, and says whether the failure is only the copy's.
func (t *tryRun) attributeFault(fault bisect.Fault) (excused bool) {
	why := t.untestableReason(fault)
	for _, removed := range t.diagnosis.removed {
		if removed.culprit < 0 && removed.suspect != t.plugin.Index && t.leansOn(fault, t.Suspects[removed.suspect]) {
			why = t.needsUntestable(removed.suspect)
		}
	}
	plugin, partners := t.result.Plugin, t.parts(set.Minus(fault.Culprits, t.plugin.Index))
	switch {
	case why != "":
		t.add(untestable(why, fault.Cause))
	case fault.Flaky:
		t.flaky = true
		t.add(report.Fail(report.Varied, "The same profile failed in some boots and not in others: %s", fault.Cause))
	case len(partners) > 0:
		var names []string
		for _, partner := range partners {
			names = append(names, partner.String())
		}
		plugin.Clashes = slices.DeleteFunc(plugin.Clashes, func(known Clash) bool { return slices.Equal(known.With, partners) })
		plugin.Clashes = append(plugin.Clashes, Clash{partners, t.ForUser(fault.Cause)})
		t.add(check.Clash(plugin.Name, names, fault.Cause))
	}
	return why != ""
}
