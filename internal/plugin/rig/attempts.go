package rig

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Attempts returns the attempts to reach the network since the last call. A bare look-up of a
// name is left out where its port is known too.
func (r *Rig) Attempts(ctx context.Context) ([]wire.Attempt, error) {
	seen, err := r.Workshop.Attempts(ctx)
	r.mu.Lock()
	defer r.mu.Unlock()
	var attempts []wire.Attempt
	for _, attempt := range seen {
		known := false
		// The probe's word only adds to what the sandbox saw: it also reports loopback.
		for _, connect := range r.connects {
			if attempt == (wire.Attempt{Host: connect.Host}) {
				attempts, known = append(attempts, connect), true
			}
		}
		if !known {
			attempts = append(attempts, attempt)
		}
	}
	return attempts, err
}

// TakeLocalConnects returns the ports of its own machine, the scripted model's aside, that the host has called
// since the last time.
func (r *Rig) TakeLocalConnects() (local []wire.Attempt) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.connects = slices.DeleteFunc(r.connects, func(connect wire.Attempt) bool {
		address, _ := netip.ParseAddr(connect.Host)
		isLocal := connect.Host == "localhost" || address.IsLoopback()
		if isLocal && !strings.HasSuffix(r.modelURL, fmt.Sprint(":", connect.Port)) {
			local = append(local, connect)
		}
		return isLocal
	})
	return local
}

func (r *Rig) recordConnect(attempt wire.Attempt) {
	const enough = 500
	attempt.Host = strings.ToLower(strings.TrimSuffix(attempt.Host, "."))
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.connects) < enough && !slices.Contains(r.connects, attempt) {
		r.connects = append(r.connects, attempt)
	}
}
