package test

import (
	"context"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// sharedSetUp is one install for all the attempts of a run. None of the plugin's code takes part
// in an install or a dump, so repeating them could only show the registry's moods.
type sharedSetUp struct {
	// first is the attempt that installed, which goes no further.
	first *attempt
	ready bool
	// files is a copy of what the install left in its rig.
	files string
	// unused is the rig that installed, until attempt 1 takes it.
	unused *rig.Rig
}

// share runs the two stages, as the run's own.
func (r *run) share(ctx context.Context) *sharedSetUp {
	s := &sharedSetUp{first: &attempt{record: r.record, run: r}, files: filepath.Join(r.scratch.Dir, "installed")}
	if s.ready = s.first.setUp(ctx); s.first.trial != nil {
		s.unused = s.first.trial.Rig
	}
	if r.abort == nil {
		if err := s.unused.SaveFiles(ctx, s.files); err != nil {
			r.abortIn(report.InstallPlugin, err)
		}
	}
	return s
}

// handTo stands in for an attempt's own setUp.
func (s *sharedSetUp) handTo(ctx context.Context, a *attempt) bool {
	if a.abort != nil {
		return false
	}
	if a.control = s.first.control; a.number == 1 {
		s.unused.Logs = a.logs
		a.trial, s.unused = s.first.trial.Fork(s.unused), nil
		return s.ready
	}
	opened, err := a.run.takeRig(ctx, a.logs, false)
	if err == nil {
		a.trial = s.first.trial.Fork(opened)
		err = opened.RestoreFiles(ctx, s.files)
	}
	if err != nil {
		a.abortIn(report.InstallPlugin, err)
	}
	return s.ready && err == nil
}

func (s *sharedSetUp) close() {
	if s.unused != nil {
		_ = s.unused.Close()
	}
}
