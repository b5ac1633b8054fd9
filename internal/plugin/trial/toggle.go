package trial

import (
	"context"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// thirdSession begins after the plugin has come back, since a plugin may give its tools to each new session.
const thirdSession = rig.Session + "-3"

// Parts returns what the Rough steps work on. A control has none.
func (t *Trial) Parts() check.Additions {
	if t.Own != nil {
		return *t.Own
	}
	name := t.Life.Phase(evidence.First).Installation.Name
	if name == "" || t.Control == nil {
		return check.Additions{}
	}
	return check.Case{Control: t.Control, Seen: t.Life, Subject: check.Subject{Name: name}, Scenario: t.Scenario}.Now().Parts()
}

// toggle switches the plugin off and on again, and sees whether it is whole.
func (t *Trial) toggle(ctx context.Context) error {
	own, before, toggled := t.Parts(), t.Phase.Inventory, &t.Phase.Use.Toggled
	var rows []string
	for _, row := range before.Rows {
		if slices.Contains(own.Rows, row.ID) && row.State == "active" && row.Error == "" {
			rows = append(rows, row.ID)
		}
	}
	if err := t.switchOffAndOn(ctx, rows); err != nil {
		return err
	}
	if err := t.openThird(ctx); err != nil {
		return err
	}
	look := func() error {
		now, err := t.Host.Inventory(ctx, t.TimeLimit(), thirdSession)
		toggled.Rows = slices.DeleteFunc(now.Rows, func(row dsh.LiveRow) bool { return !slices.Contains(rows, row.ID) })
		gone := check.Added(now, before, check.Composition{})
		toggled.Lost = slices.Concat(shared(gone.Tools, own.Tools), shared(gone.Services, own.Services), shared(gone.Skills, own.Skills))
		return err
	}
	var err error
	if rows != nil {
		// What is missing may come from work that the plugin started and didn't await.
		if err = look(); err == nil && !toggled.Whole() {
			if err = t.Host.Quiet(ctx, t.TimeLimit(), t.lateWindow()); err == nil {
				err = look()
			}
		}
	}
	if err != nil || !toggled.Whole() || !t.Phase.Turn.Completed() {
		return err
	}
	// A hook that outlived its row shows only in a turn.
	tool, arguments := dsh.HarmlessCall(t.Phase.Turn.Offered, rig.WorkspaceFile)
	toggled.Turn, err = t.turnIn(ctx, evidence.Toggle, rig.Prompt{Session: thirdSession, Text: "Look at the workspace."}, tool, arguments)
	return err
}

func shared(names, others []string) []string { return set.Minus(names, set.Minus(names, others...)...) }

// lateWindow grows with the load, where what comes too late would count as missing.
func (t *Trial) lateWindow() time.Duration {
	return steplog.Stretch(t.Scenario.Timeouts.LateError.Duration())
}

func (t *Trial) switchOffAndOn(ctx context.Context, rows []string) error {
	// No person is quicker than this, so the plugin may take as long to finish what its disposers did not await.
	const pause = 500 * time.Millisecond
	if rows == nil {
		return nil
	}
	// Nor does anyone switch a plugin off while it is still starting.
	if err := t.Host.Quiet(ctx, t.TimeLimit(), t.Scenario.Timeouts.LateError.Duration(), t.Others...); err != nil {
		return err
	}
	t.toggled = true
	// The second start is our doing, so it doesn't share the first one's limit.
	t.Host.RenewOutput()
	return t.Host.Ask(ctx, t.TimeLimit(), func(ctx context.Context, probe *dsh.Probe) error {
		if err := probe.Switch(ctx, rows, false); err != nil {
			return err
		}
		if err := probe.Quiet(ctx, pause.Milliseconds(), t.Others...); err != nil {
			return err
		}
		return probe.Switch(ctx, rows, true)
	})
}

func (t *Trial) openThird(ctx context.Context) error {
	if t.third {
		return nil
	}
	err := t.Host.OpenSession(ctx, t.TimeLimit(), thirdSession, false, t.selection())
	t.third = err == nil
	return err
}
