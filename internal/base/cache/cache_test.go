package cache

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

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

func TestVerifyFindsWhatChanged(t *testing.T) {
	write := func(name, content string) func(dir string) error {
		return func(dir string) error { return os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644) }
	}
	for name, test := range map[string]struct {
		change func(dir string) error
		want   string
	}{
		"added":               {write("lib/later", "x"), ""},
		"written as it was":   {write("lib/a.js", "whole"), ""},
		"of a release before": {write(completeMark, ""), ""},
		"of a later release":  {write(completeMark, `{"version":2,"files":{}}`), ""},
		"edited":              {write("lib/a.js", "WHOLE"), "lib/a.js has changed"},
		"deleted":             {func(dir string) error { return os.RemoveAll(dir + "/lib") }, "lib/a.js is missing"},
		"seal cut short":      {write(completeMark, `{"version":1,"fi`), "can't be read"},
		"all gone":            {os.RemoveAll, completeMark},
		"truncated, with an old date": {func(dir string) error {
			return errors.Join(os.Truncate(dir+"/lib/a.js", 2), os.Chtimes(dir+"/lib/a.js", time.Time{}, time.Unix(1, 0)))
		}, "lib/a.js has changed"},
		"link turned": {func(dir string) error {
			return errors.Join(os.Remove(dir+"/link"), os.Symlink("bin", dir+"/link"))
		}, "link has changed"},
	} {
		c := Cache(t.TempDir())
		dir, err := c.Ensure(t.Context(), "entry", func(dir string) error {
			testenv.Write(t, dir, map[string]string{"lib/a.js": "whole"})
			return os.Symlink("lib", dir+"/link")
		})
		if err := errors.Join(err, c.Verify("entry"), test.change(dir)); err != nil {
			t.Fatal(err)
		}
		if err := c.Verify("entry"); (err == nil) != (test.want == "") || !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestFormat1OfTheSeal(t *testing.T) {
	c := Cache(t.TempDir())
	testenv.Write(t, c.Path("entry"), map[string]string{completeMark: `{"version":1,"files":[
		{"name":"a","size":3,"content":"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"}]}`})
	for content, intact := range map[string]bool{"abc": true, "abd": false} {
		testenv.Write(t, c.Path("entry"), map[string]string{"a": content})
		if err := c.Verify("entry"); (err == nil) != intact {
			t.Errorf("%s: %v", content, err)
		}
	}
}

func TestDataLiesOutsideTheCache(t *testing.T) {
	home, _ := filepath.EvalSymlinks(t.TempDir())
	for _, name := range []string{"CORDON_CACHE", "CORDON_DATA", "XDG_CACHE_HOME", "XDG_DATA_HOME"} {
		t.Setenv(name, "")
	}
	t.Setenv("HOME", home)
	cached, _ := Locate()
	if dir, err := DataDir(); err != nil || !strings.HasPrefix(dir, home) || strings.HasPrefix(dir, filepath.Dir(cached)) {
		t.Error(dir, err)
	}
	t.Setenv("CORDON_DATA", filepath.Join(home, "chosen"))
	lasting, err := NewLasting()
	if left, _ := filepath.Glob(filepath.Join(home, "chosen/kept/*")); err != nil || len(left) != 1 || left[0] != lasting.Dir {
		t.Error(left, err)
	}
}
