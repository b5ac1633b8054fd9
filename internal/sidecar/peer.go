package sidecar

import (
	"context"

	"github.com/dsh-cordon/cordon/internal/agent/peer"
)

func init() {
	register(func(s *Sidecar) {
		handle(s, "peer.fromHost", func(ctx context.Context, connection peer.Connection) (bool, error) {
			return connection.FromHost(ctx), nil
		})
	})
}
