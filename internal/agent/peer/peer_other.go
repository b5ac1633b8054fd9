//go:build !linux

package peer

import "context"

// FromHost tells whether the host, or a process that it started, holds the other end. It is false without lsof and ps.
func (c Connection) FromHost(ctx context.Context) bool { return c.FromHostByPrograms(ctx) }
