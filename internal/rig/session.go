package rig

import (
	"context"
	"errors"
	"time"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/model"
	"github.com/dsh-cordon/cordon/internal/steplog"
)

// Ask puts a question to the probe, with a time limit. Its error is a *Died if the host ended, a
// steplog.Timeout, a dsh.HostError, or else not the host's doing.
func (h *Running) Ask(ctx context.Context, limit time.Duration, question func(context.Context, *dsh.Probe) error) error {
	limited, cancel := steplog.Within(ctx, limit)
	defer cancel()
	err := question(limited, h.probe)
	if err == nil || ctx.Err() != nil {
		return err
	}
	// A host that is going down takes up to two seconds to dispose, and fails questions meanwhile.
	patience := time.Duration(0)
	if errors.Is(err, dsh.ErrProbeGone) || dsh.GoingDown(h.Stderr()) {
		patience = 30 * time.Second
	}
	select {
	case <-h.Done():
		return h.died()
	default:
	}
	select {
	case <-h.Done():
		return h.died()
	case <-time.After(patience):
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Inventory lists what the host offers, to a session too unless that is empty.
func (h *Running) Inventory(ctx context.Context, limit time.Duration, session string) (inventory dsh.Inventory, err error) {
	err = h.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) (err error) {
		inventory, err = probe.Inventory(ctx, session)
		return err
	})
	return inventory, err
}

// Quiet waits out the window for late errors, or less if no plugin has anything pending.
func (h *Running) Quiet(ctx context.Context, limit, window time.Duration) error {
	err := h.Ask(ctx, limit+2*window, func(ctx context.Context, probe *dsh.Probe) error {
		return probe.Quiet(ctx, window.Milliseconds())
	})
	if err == nil && dsh.GoingDown(h.Stderr()) {
		return h.Ask(ctx, limit, func(context.Context, *dsh.Probe) error { return dsh.ErrProbeGone })
	}
	return err
}

// Turn is an agent turn, and what the model was sent during it.
type Turn struct {
	dsh.Turn
	Requests []model.Request `json:"-"`
}

// Turn prompts a live session, and lets the scripted model answer with replies.
func (h *Running) Turn(ctx context.Context, limit time.Duration, session, prompt string, replies ...model.Reply) (turn Turn, err error) {
	done := h.rig.Model.Queue(session, replies...)
	err = h.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) (err error) {
		turn.Turn, err = probe.Prompt(ctx, session, prompt)
		return err
	})
	turn.Requests = done()
	return turn, err
}
