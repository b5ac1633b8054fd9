package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// Additions is what a plugin adds to a running host.
type Additions struct {
	Rows     []string `json:"rows"`
	Tools    []string `json:"tools"`
	Services []string `json:"services"`
	Skills   []string `json:"skills"`
}

// Added compares a host's inventory to the control's.
func Added(control, now dsh.Inventory, c Composition) Additions {
	return Additions{
		Rows: without(c.AddedIDs(), nil), Tools: without(now.ToolNames(), control.ToolNames()),
		Services: without(now.Services, control.Services), Skills: without(now.Skills, control.Skills),
	}
}

func (a Additions) String() string {
	var parts []string
	formats := [][2]string{{"row %s", "rows %s"}, {"tool %s", "tools %s"}, {"service %s", "services %s"}, {"skill %s", "skills %s"}}
	for i, names := range [][]string{a.Rows, a.Tools, a.Services, a.Skills} {
		if len(names) > 0 {
			parts = append(parts, say.Sprintf(formats[i][min(len(names), 2)-1], List(names)))
		}
	}
	if len(parts) == 0 {
		return say.Sprintf("nothing")
	}
	return strings.Join(parts, "; ")
}

// Additions is what the plugin has added so far.
func (v View) Additions() Additions { return Added(v.Known.Offers(), v.Latest.Offers(), v.Composition) }

func found(v View) []report.Assertion {
	if v.Phase != v.Latest {
		return nil
	}
	added := Added(v.Known.Inventory, v.Inventory, v.Composition)
	return one(report.Pass("register.found", "The plugin adds %s", added).With(added))
}

// sooner judges the first inventory and, if that passes, the one after the wait for late errors. How soon a part
// fails is chance, and must not change the finding.
func sooner(judge func(View, dsh.Inventory) []report.Assertion) func(View) []report.Assertion {
	return func(v View) []report.Assertion {
		assertions := judge(v, v.Inventory)
		failed := slices.ContainsFunc(assertions, func(a report.Assertion) bool { return a.Status == report.StatusFailed })
		if failed || v.Later.Rows == nil {
			return assertions
		}
		return judge(v, v.Later)
	}
}

// brokenAnyway says whether the control has the same trouble with a row.
func (v View) brokenAnyway(row dsh.LiveRow) bool {
	return slices.ContainsFunc(slices.Concat(v.Known.Inventory.Rows, v.Known.Later.Rows), func(old dsh.LiveRow) bool {
		return old.Name == row.Name && old.State == row.State && Masked(old.Error) == Masked(row.Error)
	})
}

// rowsActive requires every row to be active or switched off. A newer host runs on with a broken row, so a boot that
// ended well proves nothing.
func rowsActive(v View, now dsh.Inventory) (assertions []report.Assertion) {
	own := v.Composition.AddedIDs()
	if v.uninstalled() {
		own = nil
	}
	missing := own
	for _, row := range now.Rows {
		missing = without(missing, []string{row.ID})
		switch {
		case row.Broken() && !v.brokenAnyway(row):
			assertions = append(assertions, report.Fail("row."+row.ID, "Row %s (%s) is %s, not active. %s", row.ID, row.Name, row.State, row.Error))
		case !slices.Contains(own, row.ID):
		case row.State == "disabled" && !v.Composition.mayDisable():
			assertions = append(assertions, report.Unable("row."+row.ID, "The host switched row %s off, so it was not tested", row.ID))
		case row.State == "disabled":
			assertions = append(assertions, report.Note("row.disabled", "Row %s is switched off, so it was not tested", row.ID))
		case row.Error == "":
			assertions = append(assertions, report.Pass("row."+row.ID, "Row %s is active", row.ID))
		}
	}
	// The rows of a group that is switched off are never made.
	groupOff := func(row dsh.Row) bool { return row.Fields["group"] == "true" && row.Fields["disabled"] != "" }
	if slices.ContainsFunc(v.Composition.Added, groupOff) {
		return assertions
	}
	for _, id := range missing {
		assertions = append(assertions, report.Fail("row."+id, "Row %s is in the composed tree, but the running host left it out", id))
	}
	return assertions
}

// mayDisable says whether the plugin's own patch can have switched a row off.
func (c Composition) mayDisable() bool {
	return slices.ContainsFunc(c.Added, func(row dsh.Row) bool { return row.Fields["disabled"] != "" })
}

// bundlesLoaded sees a bundle that the host skipped, in whatever words it said so.
func bundlesLoaded(v View) (assertions []report.Assertion) {
	if v.newWarning() != "" {
		return nil // boot.outcome has the reason
	}
	live := keys(v.Inventory.Rows, func(row dsh.LiveRow) string { return row.ID })
	for _, bundle := range slices.Sorted(maps.Keys(v.Subject.Inserts)) {
		if rows := v.Subject.Inserts[bundle]; len(rows) > 0 && !set.Overlap(rows, live) {
			assertions = append(assertions, report.Fail("bundle.loaded", "The host runs without %s: it has no row %s", bundle, List(rows)))
		}
	}
	return assertions
}

func partsActive(v View, now dsh.Inventory) (assertions []report.Assertion) {
	for _, row := range now.Rows {
		if row.State == "active" && row.Error != "" && !v.brokenAnyway(row) {
			assertions = append(assertions, report.Fail("row."+row.ID, "A part of row %s (%s) failed to start: %s", row.ID, row.Name, row.Error))
		}
	}
	return assertions
}

// schemasValid requires that a model API would take the plugin's tools. The host doesn't check them.
func schemasValid(v View, now dsh.Inventory) (assertions []report.Assertion) {
	known := v.Known.Offers().ToolNames()
	own := slices.DeleteFunc(slices.Clone(now.Tools), func(tool model.Tool) bool { return slices.Contains(known, tool.Name) })
	for _, problem := range model.CheckTools(own) {
		const words = "A model API would refuse every request, because of %s"
		assertions = append(assertions, report.Fail("schema."+problem.Tool, words, problem.Message))
	}
	return assertions
}

// offerKind is service, tool or skill.
type offerKind string

func (k offerKind) id(name string) string { return string(k) + "." + name }

type expectation struct {
	kind                    offerKind
	wanted, control, listed []string
}

func (v View) expectations(services, tools, skills []string) []expectation {
	control, now := v.Known.Inventory, v.Inventory
	return []expectation{
		{"service", services, control.Services, now.Services},
		{"tool", tools, control.ToolNames(), now.ToolNames()},
		{"skill", skills, control.Skills, now.Skills},
	}
}

func expectedPresent(v View) (assertions []report.Assertion) {
	if v.Phase != v.Latest {
		return nil
	}
	expect := v.Scenario.Expect
	for _, e := range v.expectations(expect.Services, expect.Tools, expect.Skills) {
		for _, name := range e.wanted {
			assertions = append(assertions, require(slices.Contains(e.listed, name), e.kind.id(name),
				say.Sprintf("The %s %s is there", e.kind, name),
				"There is no %s %s; the plugin has: %s", e.kind, name, orNothing(without(e.listed, e.control))))
		}
	}
	return assertions
}

// broughtGone requires that what a plugin brought has gone with it.
func broughtGone(v View) (assertions []report.Assertion) {
	if !v.uninstalled() {
		return nil
	}
	expect, brought := v.Scenario.Expect, v.Additions()
	services, tools := set.Union(expect.Services, brought.Services), set.Union(expect.Tools, brought.Tools)
	for _, e := range v.expectations(services, tools, set.Union(expect.Skills, brought.Skills)) {
		for _, name := range without(e.wanted, e.control) {
			assertions = append(assertions, require(!slices.Contains(e.listed, name), e.kind.id(name),
				say.Sprintf("The %s %s is gone", e.kind, name),
				"The %s %s is still there after the uninstall", e.kind, name))
		}
	}
	return assertions
}

// modelServed requires that the default model has not gone with the plugin.
func modelServed(v View) []report.Assertion {
	now := v.Inventory
	if !v.uninstalled() || !v.Known.Inventory.ServesModel() || now.ServesModel() || now.Model == nil {
		return nil
	}
	const words = "The default model is left at the provider %s, which is gone, so the turns of a new session fail"
	return one(report.Fail(string(v.Name)+".model", words, now.Model.Provider))
}
