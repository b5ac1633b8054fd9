package test

import (
	"context"
	"errors"
	"path/filepath"
	"sync"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// sharedSetUp is one install for all the attempts of a run. None of the plugin's code takes part
// in an install or a dump, so repeating them could only show the registry's moods.
type sharedSetUp struct {
	run *run
	// first is the attempt that installed, which goes no further.
	first *attempt
	ready bool
	// files is a copy of what the install left in its rig.
	files string
	// rigs has, by attempt, those that are open already. The first is the one that installed.
	rigs    []*rig.Rig
	opening sync.WaitGroup
}

// share needs a confined runner: elsewhere each rig has other paths, which pnpm writes down. It gives
// the cores that packing and installing leave idle to the boots of the attempts that start first.
func (r *run) share(ctx context.Context) *sharedSetUp {
	s := &sharedSetUp{run: r, files: filepath.Join(r.scratch.Dir, "installed"), rigs: make([]*rig.Rig, r.plan.Attempts)}
	for i := 1; i < min(r.plan.Jobs, r.plan.Attempts); i++ {
		// An attempt that finds no rig opens one, and reports what goes wrong.
		s.opening.Go(func() { s.rigs[i], _ = s.openRig(ctx) })
	}
	return s
}

func (s *sharedSetUp) openRig(ctx context.Context) (*rig.Rig, error) {
	control, err := s.run.controls.bare(ctx, s.run.wantsPage())
	if err != nil {
		return nil, err
	}
	opened, err := s.run.openRig(ctx, s.run.logs, false)
	if err != nil {
		return nil, err
	}
	if err := s.run.startEarly(ctx, opened, control, report.Boot); err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return opened, nil
}

// install runs the two stages, as the run's own.
func (s *sharedSetUp) install(ctx context.Context) {
	s.first = &attempt{record: s.run.record, run: s.run}
	if s.ready = s.first.setUp(ctx); s.first.trial != nil {
		s.rigs[0] = s.first.trial.Rig
	}
	if s.run.abort != nil {
		return
	}
	if err := s.rigs[0].SaveFiles(ctx, s.files); err != nil {
		s.run.abortIn(report.InstallPlugin, err)
	}
}

// handTo stands in for an attempt's own setUp.
func (s *sharedSetUp) handTo(ctx context.Context, a *attempt) bool {
	if a.abort != nil {
		return false
	}
	s.opening.Wait()
	var err error
	opened := s.rigs[a.number-1]
	if s.rigs[a.number-1] = nil; opened == nil {
		opened, err = s.openRig(ctx)
	}
	if err == nil {
		opened.Logs, a.control, a.trial = a.logs, s.first.control, s.first.trial.Fork(opened)
		if a.number > 1 {
			err = opened.RestoreFiles(ctx, s.files)
		}
	}
	if err != nil {
		a.abortIn(report.InstallPlugin, err)
	}
	return s.ready && err == nil
}

// close ends the rigs that no attempt took.
func (s *sharedSetUp) close() {
	s.opening.Wait()
	for _, unused := range s.rigs {
		if unused != nil {
			_ = unused.Close()
		}
	}
}
