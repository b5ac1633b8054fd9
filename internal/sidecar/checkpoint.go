package sidecar

import (
	"context"

	"github.com/dsh-cordon/cordon/internal/agent/checkpoint"
)

func init() { register(serveCheckpoints) }

var checkpoints checkpoint.Keeper

// saveBefore makes the checkpoints that are due before an allowed call. An error must stop a call that discards.
func saveBefore(ctx context.Context, call checkpoint.Call) error {
	return checkpoints.Before(ctx, call)
}

func serveCheckpoints(s *Sidecar) {
	type sessionCall struct {
		Session string `json:"session"`
		ID      string `json:"id"`
	}
	handle(s, "checkpoint.turn", func(_ context.Context, call sessionCall) (any, error) {
		checkpoints.BeginTurn(call.Session)
		return nil, nil
	})
	handle(s, "checkpoint.after", func(ctx context.Context, call sessionCall) ([]string, error) {
		return checkpoints.After(ctx, call.Session, call.ID), nil
	})
}
