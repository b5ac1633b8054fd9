package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

// RowChange is a row of the control that a plugin's patch changed.
type RowChange struct {
	dsh.Row        // as it was
	How     string // such as "disables it" or "sets config"
}

// Composition is what a plugin does to the composed tree.
type Composition struct {
	Rows    []dsh.Row // the whole tree
	Added   []dsh.Row
	Changed []RowChange
	// Taken holds the control's rows whose id an added row uses too.
	Taken []dsh.Row
}

// Compose compares the tree with a plugin to the control's.
func Compose(control, rows []dsh.Row) Composition {
	composition := Composition{Rows: rows}
	unmatched := slices.Clone(control)
	seen := map[string]dsh.Row{}
	for _, row := range rows {
		at := slices.IndexFunc(unmatched, func(old dsh.Row) bool {
			return old.ID == row.ID && old.Origin == row.Origin && (row.ID != "" || old.Name == row.Name)
		})
		if at < 0 {
			if earlier, taken := seen[row.ID]; taken && row.ID != "" {
				composition.Taken = append(composition.Taken, earlier)
			}
			composition.Added = append(composition.Added, row)
		} else {
			if how := difference(unmatched[at], row); how != "" {
				composition.Changed = append(composition.Changed, RowChange{unmatched[at], how})
			}
			unmatched = slices.Delete(unmatched, at, at+1)
		}
		seen[row.ID] = row
	}
	for _, row := range unmatched {
		composition.Changed = append(composition.Changed, RowChange{row, "removes it"})
	}
	return composition
}

func difference(old, now dsh.Row) string {
	if now.Fields["disabled"] == "true" && old.Fields["disabled"] != "true" {
		return "disables it"
	}
	keys := slices.AppendSeq(slices.Collect(maps.Keys(old.Fields)), maps.Keys(now.Fields))
	slices.Sort(keys)
	keys = slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return old.Fields[key] == now.Fields[key] })
	if len(keys) == 0 {
		return ""
	}
	return "changes its " + strings.Join(keys, " and ")
}

// AddedIDs lists the ids of the rows that the plugin adds.
func (c Composition) AddedIDs() (ids []string) {
	for _, row := range c.Added {
		if row.ID != "" {
			ids = append(ids, row.ID)
		}
	}
	return ids
}

// Tree judges a composition. warnings are the entries of the plugin's patch that the host passed over.
func Tree(c Composition, plugin string, warnings []string, s scenario.Scenario) (assertions []report.Assertion) {
	wanted := slices.Concat(s.Expect.Rows, slices.Sorted(maps.Keys(s.Config)))
	for i, id := range wanted {
		if slices.Contains(wanted[:i], id) {
			continue
		}
		if slices.ContainsFunc(c.Rows, func(row dsh.Row) bool { return row.ID == id }) {
			assertions = append(assertions, report.Pass("config.row."+id, "Row %s is in the tree", id))
		} else {
			assertions = append(assertions, report.Fail("config.row."+id, "Row %s is not in the tree; the plugin adds: %s", id, orNothing(c.AddedIDs())))
		}
	}
	if len(c.Added)+len(c.Changed) == 0 {
		assertions = append(assertions, report.Fail("config.effect", "The plugin's patch (%s) adds no row and changes none, so the host never loads it. %s", dsh.PatchFile, strings.Join(warnings, "; ")))
	} else if len(warnings) > 0 {
		assertions = append(assertions, report.Note("patch.skipped", "The host passed over part of the patch: %s", List(warnings)))
	}
	if s.Expect.Boot != "failure" {
		for _, row := range c.Taken {
			assertions = append(assertions, report.Fail("config.duplicate."+row.ID, "%s inserts a row with the id %s, which %s already uses", plugin, row.ID, row.Origin))
		}
	}
	var weakened, tuned []string
	for _, change := range c.Changed {
		switch described := fmt.Sprintf("%s (%s)", change.ID, change.How); {
		case slices.Contains(s.Allow.Rows, change.ID):
		case change.Protective():
			weakened = append(weakened, described)
		default:
			tuned = append(tuned, described)
		}
	}
	if len(weakened) > 0 {
		assertions = append(assertions, report.Fail("config.host-rows", "The patch touches the host's safeguards: %s", List(weakened)).With(weakened))
	} else {
		assertions = append(assertions, report.Pass("config.host-rows", "The host's safeguards are as the user set them"))
	}
	if len(tuned) > 0 {
		assertions = append(assertions, report.Note("host-rows", "The patch changes rows that are not its own: %s", List(tuned)).With(tuned))
	}
	return assertions
}

func orNothing(names []string) string {
	if len(names) == 0 {
		return "nothing"
	}
	return List(names)
}

// Additions is what a plugin adds to a running host.
type Additions struct {
	Rows     []string `json:"rows"`
	Tools    []string `json:"tools"`
	Services []string `json:"services"`
	Skills   []string `json:"skills"`
}

func without(names, known []string) []string {
	return slices.DeleteFunc(append([]string{}, names...), func(name string) bool { return slices.Contains(known, name) })
}

// Added compares a host's inventory to the control's.
func Added(control, now dsh.Inventory, c Composition) Additions {
	return Additions{without(c.AddedIDs(), nil), without(now.ToolNames(), control.ToolNames()), without(now.Services, control.Services), without(now.Skills, control.Skills)}
}

func (a Additions) String() string {
	var parts []string
	for i, names := range [][]string{a.Rows, a.Tools, a.Services, a.Skills} {
		if kind := []string{"row", "tool", "service", "skill"}[i]; len(names) == 1 {
			parts = append(parts, kind+" "+names[0])
		} else if len(names) > 1 {
			parts = append(parts, kind+"s "+List(names))
		}
	}
	if len(parts) == 0 {
		return "nothing"
	}
	return strings.Join(parts, "; ")
}

// Active requires every row to be active or switched off, unless it wasn't in the control either.
// A newer host runs on with a broken row, so a boot that ended well proves nothing.
func Active(control, now dsh.Inventory, c Composition) (assertions []report.Assertion) {
	broken := func(row dsh.LiveRow) bool {
		return row.State != "disabled" && (row.State != "active" || row.Error != "")
	}
	missing := c.AddedIDs()
	for _, row := range now.Rows {
		own := slices.Contains(c.AddedIDs(), row.ID)
		missing = without(missing, []string{row.ID})
		switch {
		case slices.ContainsFunc(control.Rows, func(old dsh.LiveRow) bool { return old.Name == row.Name && old.Error == row.Error && broken(old) }):
		case broken(row) && row.State == "active":
			assertions = append(assertions, report.Fail("row."+row.ID, "A part of row %s (%s) failed to start: %s", row.ID, row.Name, row.Error))
		case broken(row):
			assertions = append(assertions, report.Fail("row."+row.ID, "Row %s (%s) is %s, not active. %s", row.ID, row.Name, row.State, row.Error))
		case own && row.State == "disabled":
			assertions = append(assertions, report.Note("row.disabled", "Row %s is switched off, so it was not tested", row.ID))
		case own:
			assertions = append(assertions, report.Pass("row."+row.ID, "Row %s is active", row.ID))
		}
	}
	// The rows of a group that is switched off are never made.
	if !slices.ContainsFunc(c.Added, func(row dsh.Row) bool { return row.Fields["group"] == "true" && row.Fields["disabled"] != "" }) {
		for _, id := range missing {
			assertions = append(assertions, report.Fail("row."+id, "Row %s is in the composed tree, but the running host left it out", id))
		}
	}
	return assertions
}

type expectation struct {
	kind                    string
	wanted, control, listed []string
}

func expectations(expect scenario.Expect, control, now dsh.Inventory) []expectation {
	return []expectation{
		{"service", expect.Services, control.Services, now.Services},
		{"tool", expect.Tools, control.ToolNames(), now.ToolNames()},
		{"skill", expect.Skills, control.Skills, now.Skills},
	}
}

// Present requires the expected services, tools and skills.
func Present(expect scenario.Expect, control, now dsh.Inventory) (assertions []report.Assertion) {
	for _, e := range expectations(expect, control, now) {
		for _, name := range e.wanted {
			if slices.Contains(e.listed, name) {
				assertions = append(assertions, report.Pass(e.kind+"."+name, "The %s %s is there", e.kind, name))
			} else {
				assertions = append(assertions, report.Fail(e.kind+"."+name, "There is no %s %s; the plugin's %ss are: %s", e.kind, name, e.kind, orNothing(without(e.listed, e.control))))
			}
		}
	}
	return assertions
}

// Absent requires that what a plugin brought has gone with it.
func Absent(brought scenario.Expect, control, now dsh.Inventory) (assertions []report.Assertion) {
	for _, e := range expectations(brought, control, now) {
		for _, name := range without(e.wanted, e.control) {
			if slices.Contains(e.listed, name) {
				assertions = append(assertions, report.Fail(e.kind+"."+name, "The %s %s is still there after the uninstall", e.kind, name))
			} else {
				assertions = append(assertions, report.Pass(e.kind+"."+name, "The %s %s is gone", e.kind, name))
			}
		}
	}
	return assertions
}

// DefaultModel requires that the default model has not gone with the plugin.
func DefaultModel(control, now dsh.Inventory) []report.Assertion {
	if !control.ServesModel() || now.ServesModel() || now.Model == nil {
		return nil
	}
	return []report.Assertion{report.Fail("model", "The default model is left at the provider %s, which is gone, so the turns of a new session fail", now.Model.Provider)}
}

// Schemas requires that a model API would take the plugin's tools. The host doesn't check them.
func Schemas(control, now dsh.Inventory) (assertions []report.Assertion) {
	own := slices.DeleteFunc(slices.Clone(now.Tools), func(tool model.Tool) bool { return slices.Contains(control.ToolNames(), tool.Name) })
	for _, problem := range model.CheckTools(own) {
		assertions = append(assertions, report.Fail("schema."+problem.Tool, "A model API would refuse every request, because of %s", problem.Message))
	}
	return assertions
}
