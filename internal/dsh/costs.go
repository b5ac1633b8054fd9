package dsh

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"
)

// Pulse is what the host's own process did in a window of time.
type Pulse struct {
	// IdleMs is the part of WallMs in which its event loop waited. CPUMs is of all its threads.
	WallMs, IdleMs, CPUMs float64
	// BootCPUMs is from the launcher's start until the tree had settled.
	BootCPUMs float64
	Memory    int64
	// PeriodsMs are those of the plugins' pending timers, and Workers counts their threads.
	PeriodsMs []float64
	Workers   int
}

// Pulse watches the host for a window.
func (p *Probe) Pulse(ctx context.Context, window time.Duration) (Pulse, error) {
	return ask[Pulse](ctx, p, "pulse", params{"windowMs": window.Milliseconds()})
}

// FireTimers runs each pending timer of a plugin's once, and says how many there were.
func (p *Probe) FireTimers(ctx context.Context) (int, error) {
	return ask[int](ctx, p, "fireTimers", params{})
}

// WatchExit has the host say, when it is stopped, what plugins still hold open. That puts its exit off by grace at most.
func (p *Probe) WatchExit(ctx context.Context, grace time.Duration) error {
	return tell(ctx, p, "watchExit", params{"graceMs": grace.Milliseconds(), "forcedAfterMs": ShutdownLimit.Milliseconds()})
}

// Handle is something that keeps Node from exiting.
type Handle struct {
	Kind string `json:"kind"` // timer, interval, server, socket, process, worker or watcher
	// Place is where it was made, and Source where a source map says that was written.
	Place  string `json:"place"`
	Source string `json:"source,omitempty"`
	// DueMs is the time left of a timer, or the period of an interval.
	DueMs int64 `json:"dueMs,omitempty"`
}

// ParseHandles reads the text of the notice "held". It keeps one handle for each place.
func ParseHandles(text string) (handles []Handle) {
	var all []Handle
	_ = json.Unmarshal([]byte(text), &all)
	// A process comes before its pipes, and a later timer before a sooner.
	slices.SortStableFunc(all, func(a, b Handle) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(b.DueMs, a.DueMs)) })
	for _, handle := range all {
		handle.Place = packageFile(handle.Place)
		if handle.Place != "" && !slices.ContainsFunc(handles, func(known Handle) bool { return known.Place == handle.Place }) {
			handles = append(handles, handle)
		}
	}
	return handles
}

// Headless says whether the profile runs one task and exits.
func (p Profile) Headless() bool { return slices.Contains(p.Bundles, headlessBundle) }
