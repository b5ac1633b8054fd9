package test

import (
	"context"
	"io"
	"os"
	"path"
	"sync"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// removal is a `dsh plugin remove` that ended well. Unless the plugin has left pnpm a hook, none of its
// code takes part in one, so it ends alike for every attempt that has left the same files.
type removal struct {
	sync.Mutex
	steplog.Step
	profile string // a copy of what it left; empty until then
}

// removePackage runs `dsh plugin remove`, or takes its result from an attempt that was just like this one.
func (a *attempt) removePackage(ctx context.Context, step string) (err error) {
	done := a.sameRemoval()
	if done == nil {
		_, err := a.rig.Plugin(ctx, step, "remove", a.installed.Name)
		return err
	}
	done.Lock()
	defer done.Unlock()
	if done.profile != "" {
		_, _ = io.WriteString(a.logs.Open(step+".stdout.log", nil), done.Stdout)
		_, _ = io.WriteString(a.logs.Open(step+".stderr.log", nil), done.Stderr)
		return a.rig.RestoreProfile(ctx, done.profile)
	}
	if done.Step, err = a.rig.Plugin(ctx, step, "remove", a.installed.Name); err != nil {
		return err
	}
	// What can't be copied, the next attempt removes by itself.
	if dir, err := os.MkdirTemp(a.run.scratch.Dir, "removed"); err == nil && a.rig.SaveProfile(ctx, dir) == nil {
		done.profile = dir
	}
	return nil
}

// sameRemoval is nil for an attempt that has nothing to share.
func (a *attempt) sameRemoval() *removal {
	if a.removals == nil {
		return nil
	}
	now, err := a.rig.Snapshot()
	left := check.Residue{Host: a.control.Files, Installed: a.afterAdd, End: now}
	if err != nil || left.SteersPnpm(path.Join(rig.DSHHome, dsh.ProfileDir(a.rig.Profile))) {
		return nil
	}
	// Sessions and the host's other stores hold times, and an uninstall reads none of them.
	files, err := a.rig.Fingerprint(a.control.Files.Stores)
	if err != nil {
		return nil
	}
	found, _ := a.removals.LoadOrStore(files, &removal{})
	same, _ := found.(*removal)
	return same
}
