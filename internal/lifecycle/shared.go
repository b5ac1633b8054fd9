package lifecycle

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/report"
)

// sharedSetUp is one install for all the attempts of a run. None of the plugin's code takes part
// in an install or a dump, so repeating them could only show the registry's moods.
type sharedSetUp struct {
	installation
	ready bool
	// first did the install. Attempt 1 takes over its rig, whose boot has started early.
	first *attempt
	// files is a copy of that rig's folders from before the boot.
	files string
}

// setUpOnce needs a confined runner: elsewhere each rig has other paths, which pnpm writes down.
func (r *run) setUpOnce(ctx context.Context) *sharedSetUp {
	first := &attempt{record: r.record, run: r}
	s := &sharedSetUp{ready: first.setUp(ctx), first: first, files: filepath.Join(r.scratch.Dir, "installed")}
	s.installation = first.installation
	if !r.aborted {
		if err := first.rig.SaveFiles(ctx, s.files); err != nil {
			r.abortIn(report.InstallPlugin, err)
		}
	}
	return s
}

// handTo stands in for an attempt's own setUp.
func (s *sharedSetUp) handTo(ctx context.Context, a *attempt) bool {
	if a.aborted {
		return false
	}
	a.installation, a.beforeEnd = s.installation, a.endStage
	a.reached = slices.Clone(s.reached)
	var err error
	if a.number == 1 {
		a.rig, s.first.rig = s.first.rig, nil
		a.rig.Logs = a.logs
	} else if a.rig, err = a.run.openRig(ctx, a.logs, false); err == nil {
		err = errors.Join(a.startEarly(ctx, report.Boot), a.rig.RestoreFiles(ctx, s.files))
	}
	if err != nil {
		a.abortIn(report.InstallPlugin, err)
	}
	return s.ready && err == nil
}

func (s *sharedSetUp) close() {
	if s.first.rig != nil {
		_ = s.first.rig.Close()
	}
}
