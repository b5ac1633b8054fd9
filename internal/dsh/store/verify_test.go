package store

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

const hostEntry, pnpmEntry, nodeJSEntry, compiledEntry = "hosts/1", "tools/pnpm", "tools/nodejs", "hosts/1/compiled"

var fileOf = map[string]string{hostEntry: "node_modules/a.js", pnpmEntry: "pnpm.cjs", nodeJSEntry: "env/bin/node", compiledEntry: "node/1"}

func openHost(t *testing.T, store cache.Cache) *Host {
	t.Helper()
	for _, name := range []string{hostEntry, pnpmEntry, nodeJSEntry, compiledEntry} {
		if _, err := store.Ensure(t.Context(), name, func(dir string) error {
			testenv.Write(t, dir, map[string]string{fileOf[name]: "whole"})
			return nil
		}); err != nil {
			t.Fatal(err)
		}
	}
	host := &Host{CacheName: hostEntry, Tools: &tools.Tools{
		Cache: store, PnpmDir: store.Path(pnpmEntry), Compiled: store.Path(compiledEntry + "/node"),
		Node: tools.Node{Program: store.Path(nodeJSEntry + "/env/bin/node")},
	}}
	t.Cleanup(host.Close)
	if err := host.Verify(); err != nil {
		t.Fatal(err)
	}
	return host
}

func TestDamagedEntryIsNamedAndRemovedByItsLastUser(t *testing.T) {
	for name, file := range fileOf {
		store := cache.Cache(t.TempDir())
		hosts := []*Host{openHost(t, store), openHost(t, store)}
		testenv.Write(t, store.Path(name), map[string]string{file: "who"})
		for i, host := range hosts {
			damaged, found := errors.AsType[Damaged](host.Verify())
			if !found || damaged.Entry != store.Path(name) ||
				!strings.Contains(damaged.Error(), file+" has changed. The next run installs") {
				t.Fatalf("%s: %v", name, damaged)
			}
			if host.Close(); store.Has(name) != (i == 0) {
				t.Errorf("%s after run %d: there is %v", name, i, store.Has(name))
			}
		}
		for other := range fileOf {
			if !strings.HasPrefix(other, name) && !store.Has(other) {
				t.Errorf("%s went with %s", other, name)
			}
		}
		openHost(t, store)
	}
}

func TestEntryReplacedDuringARunIsReportedAndKept(t *testing.T) {
	store := cache.Cache(t.TempDir())
	host := openHost(t, store)
	earlier := store.SealedAt(pnpmEntry)
	_ = os.RemoveAll(store.Path(pnpmEntry))
	time.Sleep(time.Until(earlier.Add(30 * time.Millisecond))) // A file's clock is coarse.
	openHost(t, store).Close()
	if err := host.Verify(); !errors.As(err, new(Damaged)) || !strings.Contains(err.Error(), "replaced") {
		t.Error(err)
	}
	if host.Close(); !store.Has(pnpmEntry) {
		t.Error("the fresh entry was removed")
	}
}

func TestTheUsersOwnHostAndNodeAreNotChecked(t *testing.T) {
	host := &Host{Tools: &tools.Tools{Cache: cache.Cache(t.TempDir()), Node: tools.Node{Program: t.TempDir() + "/env/bin/node"}}}
	if err := host.Verify(); err != nil || len(host.held) > 0 {
		t.Error(err, host.held)
	}
}

func TestUnreadableRecordIsInstalledAgain(t *testing.T) {
	store, builds := cache.Cache(t.TempDir()), 0
	const whole = `{"entry":"bin.js"}`
	for i, content := range []string{"", `{"ent`, "{}", whole, whole} {
		record, release, err := ensure(t.Context(), store, hostEntry, func(dir string) error {
			builds++
			testenv.Write(t, dir, map[string]string{recordFile: whole})
			return nil
		})
		if err != nil || record.Entry != "bin.js" || builds != min(i+1, 4) {
			t.Fatalf("round %d: %+v after %d builds, %v", i, record, builds, err)
		}
		release()
		testenv.Write(t, store.Path(hostEntry), map[string]string{recordFile: content})
	}
}
