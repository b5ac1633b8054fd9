//go:build unix

package depcache

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// lent returns a new install, in its tree.
func lent(t *testing.T, c cache.Cache) (*Set, string) {
	t.Helper()
	tree := ospath.Resolve(t.TempDir(), ".")
	testenv.Write(t, tree, map[string]string{"p/node_modules/a/index.js": "good", "p/node_modules/b/index.js": ""})
	set, err := Gather(c, tree, About{Key: "key", Folders: []string{"p/node_modules"}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(set.Close)
	if err := set.Lend(tree); err != nil {
		t.Fatal(err)
	}
	return set, tree
}

func TestWhatAScriptDidNeverReachesTheNextRun(t *testing.T) {
	// Some kernels advance a file's times only on a tick of their clock.
	const nextTick = "touch ../t; until [ ../t -nt a/index.js ]; do touch ../t; done; "
	for script, kept := range map[string]bool{
		"true": true,
		"mkdir -p .cache/x a/node_modules; echo >.cache/x/y; ln -s / a/root":                     true,
		nextTick + "touch -r a/index.js ../t; printf evil >a/index.js; touch -r ../t a/index.js": false,
		"rm b/index.js":               false,
		"chmod 777 a":                 false,
		"mv a c; ln -s c a":           false,
		"cd ../..; mv p q; ln -s q p": false,
	} {
		c := cache.Cache(ospath.Resolve(t.TempDir(), "."))
		set, tree := lent(t, c)
		before, _ := fstree.Take(filepath.Join(tree, "p"), nil)
		command := exec.Command("sh", "-ec", script)
		command.Dir = filepath.Join(tree, "p/node_modules")
		if out, err := command.CombinedOutput(); err != nil {
			t.Fatal(script, err, string(out))
		}
		set.Keep(tree, "plugin")
		again := Take(c, "plugin", "key")
		if (again != nil) != kept {
			t.Errorf("%s: want kept = %v", script, kept)
		} else if kept {
			next := ospath.Resolve(t.TempDir(), ".")
			testenv.Write(t, next, map[string]string{"p/package.json": ""})
			err := again.Lend(next)
			after, _ := fstree.Take(filepath.Join(next, "p"), nil)
			if changes := fstree.Diff(before, after); err != nil || len(changes) != 1 {
				t.Errorf("%s: %v, %v", script, changes, err)
			}
			again.Close()
		}
	}
}

func TestAnEntryServesOneRunWithTheSameKey(t *testing.T) {
	c := cache.Cache(ospath.Resolve(t.TempDir(), "."))
	for _, name := range []string{"taken", "edited", "damaged", "old"} {
		set, tree := lent(t, c)
		set.Keep(tree, name)
	}
	_ = os.Remove(c.Path(Folder + "/damaged/modules/0/a/index.js"))
	_ = writeJSON(c.Path(Folder+"/old/"+aboutFile), About{Key: "key", Installed: time.Now().Add(-MaxAge - time.Hour)})
	first := Take(c, "taken", "key")
	if first == nil {
		t.Fatal("the entry was not kept")
	}
	defer first.Close()
	for name, key := range map[string]string{"taken": "key", "edited": "other", "damaged": "key", "old": "key", "absent": "key"} {
		if Take(c, name, key) != nil {
			t.Errorf("%s was used", name)
		}
	}
}

func TestTheEntriesUsedLongestAgoGoFirst(t *testing.T) {
	c := cache.Cache(ospath.Resolve(t.TempDir(), "."))
	var last *Set
	for name, hours := range map[string]time.Duration{"a": 1, "b": 3, "c": 2} {
		set, tree := lent(t, c)
		set.Keep(tree, name)
		_ = os.Chtimes(c.Path(Folder+"/"+name), time.Time{}, time.Now().Add(-hours*time.Hour))
		last = set
	}
	last.trim(2 * last.Bytes)
	if left, _ := os.ReadDir(c.Path(Folder)); len(left) != 2 || left[0].Name() != "a" || left[1].Name() != "c" {
		t.Error(left)
	}
}
