package trial

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// hostRows are those whose packages a boot will import.
func (t *Trial) hostRows() []dsh.LiveRow {
	// Plugins' boots import them the quick way, so a control's second boot shows that the host can.
	return cmp.Or(t.Control, t.Life).Phase(evidence.First).Inventory.Rows
}

// StartEarly lets the next boot import the host's packages beside the package manager's work.
func StartEarly(ctx context.Context, r *rig.Rig, control *evidence.Life) error {
	return r.StartEarly(ctx, control.Phase(evidence.Reboot).Removal.Profile, control.Phase(evidence.First).Inventory.Rows)
}

// PrepareBoot lets the next boot import the host's packages while this one is in use.
func (t *Trial) PrepareBoot(ctx context.Context) error {
	profile, err := t.Rig.ReadProfile()
	if err != nil {
		return nil // that boot will say so
	}
	return t.Rig.StartEarly(ctx, profile, t.hostRows())
}

func (t *Trial) boot(ctx context.Context) (err error) {
	if t.Watched && t.packages == nil && t.Life.Files.End == nil {
		t.packages = t.Rig.StampPackages(t.Linked...)
	}
	if t.Watched && t.Phase.Name == evidence.First {
		t.Life.Files.Patch.Before = t.patchEntries()
	}
	options := rig.BootOptions{Step: t.logName(evidence.Boot), Limit: t.TimeLimit(), Port: t.Port, Patches: t.Patches, Rows: t.hostRows()}
	// The scenario's config stands for the user's own patch file, and goes with the plugin.
	if config := t.Scenario.Config; !t.Phase.Ran.Has(evidence.Remove) {
		for _, row := range slices.Sorted(maps.Keys(config)) {
			options.Patches = append(slices.Clip(options.Patches), dsh.Patch{"id": row, "config": config[row]})
		}
	}
	began := time.Now()
	t.session = ""
	if t.Host, err = t.Rig.Boot(ctx, options); err == nil {
		t.Phase.Host = evidence.Host{Took: time.Since(began), Web: t.Host.URL != ""}
	}
	return err
}

func (t *Trial) inventory(ctx context.Context) (err error) {
	phase := t.Phase
	if phase.Inventory, err = t.Host.Inventory(ctx, t.TimeLimit(), t.session); err == nil && t.awaits(phase.Inventory) {
		// What is missing may come from work that the plugin started and didn't await.
		if err = t.Host.Quiet(ctx, t.TimeLimit(), t.Scenario.Timeouts.LateError.Duration()); err == nil {
			phase.Inventory, err = t.Host.Inventory(ctx, t.TimeLimit(), t.session)
		}
	}
	if err == nil && t.Watched && phase.Host.Web {
		phase.Host.Index = t.Host.IndexDigest(ctx, t.TimeLimit())
	}
	return err
}

func (t *Trial) awaits(now dsh.Inventory) bool {
	lacks := func(listed, wanted []string) bool {
		return slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(listed, name) })
	}
	expect := t.Scenario.Expect
	for _, call := range t.Scenario.Exercise {
		expect.Tools = append(slices.Clip(expect.Tools), call.Tool)
	}
	missing := lacks(now.Services, expect.Services) || lacks(now.ToolNames(), expect.Tools) || lacks(now.Skills, expect.Skills)
	return slices.ContainsFunc(now.Rows, dsh.LiveRow.Broken) || missing && t.Phase.Ran.Has(evidence.Install)
}

func (t *Trial) quiet(ctx context.Context) error {
	var besides []string
	if t.Phase.Name == evidence.Restart {
		besides = t.Others
	}
	err := t.Host.Quiet(ctx, t.TimeLimit(), t.Scenario.Timeouts.LateError.Duration(), besides...)
	// A tool may be for changing the tree, and what a toggle broke is reported as such.
	disturbed := t.called || t.Phase.FaultIn(evidence.Toggle) != nil || !t.Phase.Use.Toggled.Whole()
	if err == nil && t.Phase.Did(evidence.Inventory) && !disturbed {
		t.Phase.Later, err = t.Host.Inventory(ctx, t.TimeLimit(), t.session)
	}
	return err
}

func (t *Trial) stop(ctx context.Context) (err error) {
	if t.Phase.Shutdown, err = t.Host.Stop(ctx, t.Scenario.Timeouts.Cleanup.Duration()); err == nil {
		t.listen()
		t.Host = nil
	}
	return err
}

// leftovers also ends them, so that they can't disturb the next boot and be blamed twice.
func (t *Trial) leftovers(ctx context.Context) (err error) {
	// A host that died had no chance to stop them.
	if t.Phase.Did(evidence.Stop) {
		t.Phase.Traces.Processes, err = t.Rig.Leftovers(ctx)
	}
	if t.called && t.Host != nil {
		t.Host.Kill()
	}
	t.Host = nil
	return cmp.Or(err, t.Rig.KillAll(ctx), t.undoCalls(ctx), t.Rig.Logs.Close())
}
