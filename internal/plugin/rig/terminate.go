package rig

import (
	"context"
	"syscall"
)

// terminate asks the host to stop. A host that is too busy to hear it gets no further than one that ignores the signal.
func (h *Running) terminate(ctx context.Context) {
	if h.rig.OnWindows() {
		go func() { _ = h.probe.Terminate(ctx) }()
	} else {
		h.process.Signal(syscall.SIGTERM)
	}
}
