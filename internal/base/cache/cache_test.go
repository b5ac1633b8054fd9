package cache

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestOneOfManyBuilds(t *testing.T) {
	c := Cache(t.TempDir())
	testenv.Write(t, c.Path("a/entry"), map[string]string{"half-written": ""}) // as a killed build leaves it
	var builds atomic.Int32
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			dir, err := c.Ensure(t.Context(), "a/entry", func(dir string) error {
				builds.Add(1)
				return os.WriteFile(filepath.Join(dir, "whole"), nil, 0o600)
			})
			if entries, _ := os.ReadDir(dir); err != nil || len(entries) != 2 || entries[1].Name() != "whole" {
				t.Error(entries, err)
			}
		})
	}
	if all.Wait(); builds.Load() != 1 {
		t.Error(builds.Load(), "builds")
	}
}

func TestFailedBuildIsNotKept(t *testing.T) {
	c, failure := Cache(t.TempDir()), errors.New("failed")
	if _, err := c.Ensure(t.Context(), "entry", func(string) error { return failure }); !errors.Is(err, failure) || c.Has("entry") {
		t.Error(err)
	}
}

func TestEntryInUseIsNotRemoved(t *testing.T) {
	c := Cache(t.TempDir())
	_, _ = c.Ensure(t.Context(), "entry", func(string) error { return nil })
	release, _ := c.Use(t.Context(), "entry")
	if c.Remove("entry") == nil || !c.Has("entry") {
		t.Error("removed while in use")
	}
	if release(); c.Remove("entry") != nil || c.Has("entry") {
		t.Error("not removed afterwards")
	}
}

func TestSweepTakesOnlyWhatIsAbandoned(t *testing.T) {
	c := Cache(t.TempDir())
	live, _ := c.NewScratch()
	dead, _ := c.NewScratch()
	dead.lock.Close()
	c.Sweep()
	if left, _ := filepath.Glob(c.Path("scratch/*")); len(left) != 2 || left[0] != live.Dir {
		t.Error(left)
	}
	err := live.Close()
	if left, _ := filepath.Glob(c.Path("scratch/*")); err != nil || left != nil {
		t.Error(left, err)
	}
}
