package matrix

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

const (
	privateFolder = ".private"
	lockFile      = ".lock"
	ignoreFile    = ".gitignore"
)

var planFiles = map[Kind]string{Matrix: "plan.json", Cohort: privateFolder + "/subjects.private.json"}

// Run is a plan and the folder of its results.
type Run struct {
	*Plan
	Dir  string
	lock *flock.Flock
}

// Reports is the folder of everything that names a plugin.
func (r *Run) Reports() string { return filepath.Dir(r.planFile()) }

func (r *Run) planFile() string { return filepath.Join(r.Dir, filepath.FromSlash(planFiles[r.Kind])) }

func (r *Run) path(cell Cell, name string) string {
	return filepath.Join(r.Reports(), filepath.FromSlash(cell.Folder), name)
}

var errNoRun = errors.New("holds no cohort or matrix")

func load(dir string) (*Run, error) {
	for kind, name := range planFiles {
		run, file := &Run{Plan: &Plan{}, Dir: dir}, filepath.Join(dir, filepath.FromSlash(name))
		if err := readStored(file, run.Plan); errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		if err := run.check(); err != nil {
			return nil, say.Errorf("%s is damaged: %w", file, err)
		} else if run.Kind == kind {
			return run, nil
		}
	}
	return nil, say.Errorf("%s %w", dir, errNoRun)
}

// Open starts a run in the empty folder dir, or takes up the same cohort there. The caller closes it.
func Open(dir string, plan *Plan) (_ *Run, err error) {
	if err := plan.check(); err != nil {
		return nil, err
	}
	run := &Run{Plan: plan, Dir: dir}
	if err := os.MkdirAll(run.Reports(), 0o700); err != nil {
		return nil, err
	}
	if plan.Kind == Matrix {
		return run, writeJSON(run.planFile(), plan)
	}
	entries, err := os.ReadDir(run.Reports())
	if err != nil {
		return nil, err
	}
	// A run that was killed before its plan was whole has left no more than this.
	fresh := !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		return !slices.Contains([]string{lockFile, ignoreFile, filepath.Base(run.planFile()) + unfinished}, entry.Name())
	})
	if !fresh {
		if err := run.requireSame(); err != nil {
			return nil, err
		}
	}
	run.lock = flock.New(filepath.Join(run.Reports(), lockFile))
	if held, err := run.lock.TryLock(); err != nil {
		return nil, err
	} else if !held {
		return nil, say.Errorf("another cordon is running in %s", dir)
	}
	if fresh {
		err = errors.Join(os.WriteFile(filepath.Join(run.Reports(), ignoreFile), []byte("*\n"), 0o600), writeJSON(run.planFile(), plan))
	}
	if err != nil {
		run.Close()
		return nil, err
	}
	return run, nil
}

func (r *Run) requireSame() error {
	old, err := load(r.Dir)
	if err != nil {
		return err
	}
	difference := r.difference(old.Plan)
	if difference == "" && old.Shard != r.Shard {
		difference = say.Sprintf("it is shard %s, not %s", old.Shard, r.Shard)
	}
	if difference != "" {
		return say.Errorf("%s holds another cohort: %s. Repeat its command to resume it, or name another --output", r.Dir, difference)
	}
	return nil
}

// Close lets another process take the run up.
func (r *Run) Close() {
	if r.lock != nil {
		r.lock.Close()
	}
}

// Result reads a finished cell's result.
func (r *Run) Result(cell Cell) (result Result, err error) {
	name := r.path(cell, resultFile)
	if err := readStored(name, &result); err != nil {
		return result, err
	}
	known := slices.Contains(worstFirst, result.Verdict) &&
		(result.FirstFailure == "" || slices.Contains(report.StageIDs, result.FirstFailure))
	if !known || result.Plugin != cell.Plugin || result.Host != cell.Host {
		return result, say.Errorf("%s is not a result of %s", name, cell.Folder)
	}
	return result, nil
}

// Report reads a finished cell's whole report.
func (r *Run) Report(cell Cell) (*report.Report, error) {
	return report.Read(r.path(cell, "report.json"))
}

// Work is how cells are tested.
type Work struct {
	Jobs int
	// Test runs one test in dir, which does not exist yet. An error stops the whole run.
	Test func(ctx context.Context, cell Cell, dir string) (*report.Report, error)
	// Done is told of each cell, one at a time. kept is true for a result of an earlier run.
	Done func(cell Cell, result Result, kept bool)
}

// Execute tests the cells that have no verdict on their plugin yet. It holds no report past its cell.
func (r *Run) Execute(ctx context.Context, work Work) error {
	if err := r.dropSummaries(); err != nil {
		return err
	}
	var telling sync.Mutex
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(work.Jobs)
	for cell := range r.Cells() {
		if running.Err() != nil {
			break
		}
		group.Go(func() error {
			result, kept, err := r.settle(running, cell, work)
			if err == nil {
				telling.Lock()
				defer telling.Unlock()
				work.Done(cell, result, kept)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return context.Cause(ctx)
}

func (r *Run) settle(ctx context.Context, cell Cell, work Work) (result Result, kept bool, err error) {
	if ctx.Err() != nil {
		return result, false, context.Cause(ctx)
	}
	digest := treeDigest(cell.Spec)
	if result, err = r.Result(cell); err == nil && result.Verdict != report.InfrastructureError && result.TreeDigest == digest {
		return result, true, nil
	}
	// The result goes first, so that a half-removed cell never counts as finished.
	os.Remove(r.path(cell, resultFile))
	if err := fstree.RemoveAll(r.path(cell, "")); err != nil {
		return result, false, err
	}
	full, err := work.Test(ctx, cell, r.path(cell, ""))
	if ctx.Err() != nil {
		err = context.Cause(ctx) // the report tells of the interruption, not of the plugin
	}
	if err != nil {
		return result, false, err
	}
	result = newResult(cell, full, digest)
	return result, false, writeJSON(r.path(cell, resultFile), result)
}
