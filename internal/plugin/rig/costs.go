package rig

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Pulse is what a host and its descendants did in a window of time.
type Pulse struct {
	dsh.Pulse
	// Usage has only the processor time of that window.
	wire.Usage
}

// Pulse watches the host for a window.
func (h *Running) Pulse(ctx context.Context, limit, window time.Duration) (pulse Pulse, err error) {
	before, err := h.rig.Usage(ctx, h.process)
	if err != nil {
		return pulse, err
	}
	err = h.Ask(ctx, limit+window, func(ctx context.Context, probe *dsh.Probe) (err error) {
		pulse.Pulse, err = probe.Pulse(ctx, window)
		return err
	})
	if err == nil {
		pulse.Usage, err = h.rig.Usage(ctx, h.process)
		pulse.ChildCPU = max(0, pulse.ChildCPU-before.ChildCPU)
	}
	return pulse, err
}

// WatchExit makes Stop report what plugins hold open, once that has had grace to close.
func (h *Running) WatchExit(ctx context.Context, limit, grace time.Duration) error {
	h.linger = grace
	return h.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) error { return probe.WatchExit(ctx, grace) })
}

// eachFile visits the regular files of the watched folders. name is that in a snapshot.
func (r *Rig) eachFile(visit func(name string, info fs.FileInfo)) {
	for _, folder := range []string{tools.Home, DSHHome, Workspace, tools.Temp} {
		root, err := os.OpenRoot(r.Dir(folder))
		if err != nil {
			continue
		}
		_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return nil
			}
			if info, err := entry.Info(); err == nil {
				visit(r.label(folder+"/"+name), info)
			}
			return nil
		})
		root.Close()
	}
}

// Sizes returns the bytes of the profile's packages, and of all other watched files.
func (r *Rig) Sizes() (installed, data int64) {
	modules := r.ModulesName() + "/"
	r.eachFile(func(name string, info fs.FileInfo) {
		if strings.HasPrefix(name, modules) {
			installed += info.Size()
		} else {
			data += info.Size()
		}
	})
	return installed, data
}

// freeDisk removes the bulk of what a host wrote, if that is the limit which it passed: the steps that follow, and the
// report, need room. A rig that runs for hours may hold a person's work, and keeps it all.
func (r *Rig) freeDisk(passed string, since time.Time) {
	if !strings.Contains(passed, " of new files") || r.Logs.Lasting {
		return
	}
	sizes, total := map[string]int64{}, int64(0)
	r.eachFile(func(name string, info fs.FileInfo) {
		if info.ModTime().After(since) {
			sizes[name], total = info.Size(), total+info.Size()
		}
	})
	left := total
	for _, name := range slices.SortedFunc(maps.Keys(sizes), func(a, b string) int { return cmp.Compare(sizes[b], sizes[a]) }) {
		if left < max(total/10, 1<<20) {
			return
		}
		if root, below, err := r.openAbove(name); err == nil {
			_ = root.Remove(below)
			root.Close()
		}
		left -= sizes[name]
	}
}

// Ended returns the *Died of a host that has ended or is just ending, and else nil. A sandbox that passes a limit ends the
// browser and the host at once, and the browser's end may be seen first.
func (h *Running) Ended(ctx context.Context) error {
	err := h.Ask(ctx, time.Second, func(ctx context.Context, probe *dsh.Probe) error {
		_, err := probe.Pulse(ctx, 0)
		return err
	})
	if errors.As(err, new(*Died)) {
		return err
	}
	return nil
}
