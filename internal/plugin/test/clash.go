package test

import (
	"context"
	"fmt"
	"slices"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
)

// findClash boots again with each companion switched off, then with all. Where the plugin then works, the fault lies
// between two plugins, whatever they contend for.
func (a *attempt) findClash(ctx context.Context) error {
	now, failures := a.asCase(), a.judged.Failures(check.Stops)
	names := now.Subject.Companions
	if names == nil || len(failures) == 0 || failures[0].Kind() == report.KindTimeout {
		return nil
	}
	var suspects [][]string
	for _, name := range names {
		suspects = append(suspects, []string{name})
	}
	if len(names) > 1 {
		suspects = append(suspects, names)
	}
	if err := a.take(ctx, trial.End); err != nil {
		return err
	}
	tree := now.Now().Composition.Rows
	for i, off := range suspects {
		plan := a.trial.Plan
		plan.Watched, plan.LogPrefix = false, fmt.Sprint("clash-", i+1, "-")
		for _, row := range tree {
			if slices.Contains(off, row.Origin) {
				plan.Patches = append(plan.Patches, dsh.Disable(row.ID))
			}
		}
		side := trial.New(a.trial.Rig, plan)
		if err := side.Run(ctx, evidence.Boot|evidence.Inventory|evidence.Leftovers); err != nil {
			return err
		}
		if now.Seen = side.Life; len(check.Judge(now).Failures(check.Stops)) == 0 {
			a.assert(check.Clash(now.Subject.Name, off, failures[0].Cause()))
			break
		}
	}
	return nil
}
