package matrix

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Shards is every shard of one run, all finished, in their order.
type Shards []*Run

// FindShards reads the runs in dirs. A folder that is no run may hold some, as a download of
// several artifacts does.
func FindShards(dirs []string) (Shards, error) {
	var shards Shards
	var first *Run
	add := func(run *Run) error {
		if first == nil {
			first, shards = run, make(Shards, run.Shard.Count)
		}
		if difference := first.difference(run.Plan); difference != "" {
			return say.Errorf("%s is not of the same run as %s: %s", run.Dir, first.Dir, difference)
		} else if run.Shard.Count != len(shards) {
			return say.Errorf("%s is shard %s and %s is shard %s; all need the same N", run.Dir, run.Shard, first.Dir, first.Shard)
		} else if twin := shards[run.Shard.Index-1]; twin != nil {
			return say.Errorf("shard %s is given twice: %s and %s", run.Shard, twin.Dir, run.Dir)
		}
		run.Subjects = first.Subjects // one copy of a long list, however many shards
		shards[run.Shard.Index-1] = run
		return nil
	}
	for _, dir := range dirs {
		if err := eachRun(dir, add); err != nil {
			return nil, err
		}
	}
	var missing []string
	for i, run := range shards {
		if run == nil {
			missing = append(missing, Shard{i + 1, len(shards)}.String())
		}
	}
	if missing != nil {
		return nil, say.Errorf("missing: shard %s. A merge needs every shard", strings.Join(missing, ", "))
	}
	return shards, shards.check()
}

func eachRun(dir string, visit func(*Run) error) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	run, none := load(dir)
	if none == nil {
		return visit(run)
	} else if !errors.Is(none, errNoRun) {
		return none
	}
	found := false
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		if run, err = load(filepath.Join(dir, entry.Name())); err == nil {
			found, err = true, visit(run)
		}
		if err != nil && !errors.Is(err, errNoRun) {
			return err
		}
	}
	if !found {
		return say.Errorf("%w. Name the --output of `cordon cohort` or `cordon test --shard`, with its hidden files", none)
	}
	return nil
}

func (s Shards) owner(cell Cell) *Run { return s[cell.index%len(s)] }

func (s Shards) check() error {
	for subject := range s[0].Subjects {
		var row []Result
		for _, cell := range s[0].row(subject) {
			run := s.owner(cell)
			result, err := run.Result(cell)
			if errors.Is(err, fs.ErrNotExist) {
				return say.Errorf("shard %s in %s is not finished: %s has no result. Run that shard again", run.Shard, run.Dir, cell.Folder)
			} else if err != nil {
				return err
			}
			for _, earlier := range row {
				if !result.sameCode(earlier) {
					return say.Errorf("%s changed between its tests on DSH %s and %s. Run all shards on the same source",
						cell.ID, earlier.Host, result.Host)
				}
			}
			row = append(row, result)
		}
	}
	return nil
}

// Merge copies the cells into the empty folder dir, as the run that had them all. The caller closes it.
func (s Shards) Merge(ctx context.Context, dir string) (*Run, error) {
	plan := *s[0].Plan
	plan.Shard = Whole
	merged, err := Open(dir, &plan)
	if err != nil {
		return nil, err
	}
	for cell := range plan.Cells() {
		if err := merged.take(ctx, s.owner(cell), cell); err != nil {
			merged.Close()
			return nil, err
		}
	}
	return merged, nil
}

// take copies a cell's result last, and none of its links: a run makes none.
func (r *Run) take(ctx context.Context, from *Run, cell Cell) error {
	result, err := from.Result(cell)
	if err != nil {
		return err
	}
	left := func(name string, entry fs.DirEntry) bool { return name == resultFile || entry.Type() == fs.ModeSymlink }
	if err := os.MkdirAll(r.path(cell, ""), 0o700); err != nil {
		return err
	}
	if err := fstree.Copy(ctx, from.path(cell, ""), r.path(cell, ""), left); err != nil {
		return err
	}
	if log, err := fstree.ReadFile(from.Reports(), LogFile(cell.Folder), MaxListBytes); err == nil {
		if err := os.WriteFile(LogFile(r.path(cell, "")), log, 0o600); err != nil {
			return err
		}
	}
	return writeJSON(r.path(cell, resultFile), result)
}

// LogFile is where a cohort keeps what `cordon test` would have printed for the run directory dir.
func LogFile(dir string) string { return dir + ".controller.log" }
