package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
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
	return say.Sprintf("changes its %s", say.And(keys))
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

func (v View) expectsFailure() bool { return v.Scenario.Expect.Boot == "failure" }

func composed(v View) []report.Assertion {
	// Where the boot is to fail, it will do so on this too.
	if fault := v.FaultIn(evidence.Compose); fault != nil && !v.expectsFailure() {
		return one(report.Fail("config.dump", "The host can't compose its tree: %s", fault.Cause))
	}
	return nil
}

func expectedRows(v View) (assertions []report.Assertion) {
	for _, id := range set.Union(v.Scenario.Expect.Rows, slices.Collect(maps.Keys(v.Scenario.Config))) {
		there := slices.ContainsFunc(v.Composition.Rows, func(row dsh.Row) bool { return row.ID == id })
		assertions = append(assertions, require(there, "config.row."+id, say.Sprintf("Row %s is in the tree", id),
			"Row %s is not in the tree; the plugin adds: %s", id, orNothing(v.Composition.AddedIDs())))
	}
	return assertions
}

func hasEffect(v View) []report.Assertion {
	warnings := dsh.PatchWarnings(v.Tree.Stderr, v.Subject.Name)
	for _, omission := range dsh.LeftOut(v.Tree.Stderr) {
		if omission.Bundle == v.Subject.Name {
			warnings = append(warnings, say.Sprintf("It skips the bundle: %s", omission.Reason))
		}
	}
	// Where the control holds an older release, the two rightly differ in nothing.
	inControl := slices.ContainsFunc(v.Known.Tree.Rows, func(row dsh.Row) bool { return row.Origin == v.Subject.Name })
	switch {
	case v.Subject.Name == "":
	case len(v.Composition.Added)+len(v.Composition.Changed) == 0 && !inControl:
		const words = "The plugin's patch (%s) adds no row and changes none, so the host never loads it. %s"
		return one(report.Fail("config.effect", words, dsh.PatchFile, strings.Join(warnings, "; ")))
	case len(warnings) > 0:
		return one(report.Note("patch.skipped", "The host passed over part of the patch: %s", List(warnings)))
	}
	return nil
}

func ownIDs(v View) (assertions []report.Assertion) {
	if v.expectsFailure() {
		return nil
	}
	for _, row := range v.Composition.Taken {
		const words = "%s inserts a row with the id %s, which %s already uses"
		assertions = append(assertions, report.Fail("config.duplicate."+row.ID, words, v.Subject.Name, row.ID, row.Origin))
	}
	return assertions
}

func safeguardsKept(v View) []report.Assertion {
	var weakened, tuned []string
	for _, change := range v.Composition.Changed {
		switch described := fmt.Sprintf("%s (%s)", change.ID, change.How); {
		case slices.Contains(v.Scenario.Allow.Rows, change.ID):
		case change.Protective():
			weakened = append(weakened, described)
		default:
			tuned = append(tuned, described)
		}
	}
	assertions := one(report.Pass("config.host-rows", "The host's safeguards are as the user set them"))
	if len(weakened) > 0 {
		assertions[0] = report.Fail("config.host-rows", "The patch touches the host's safeguards: %s", List(weakened)).With(weakened)
	}
	if len(tuned) > 0 {
		assertions = append(assertions, report.Note("host-rows", "The patch changes rows that are not its own: %s", List(tuned)).With(tuned))
	}
	return assertions
}
