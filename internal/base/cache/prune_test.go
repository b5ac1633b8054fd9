package cache

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

const (
	someHost   = "hosts-1/linux-amd64/0.1.0"
	itsControl = someHost + "/control-0a-bubblewrap-node24-pnpm10"
	oldBuild   = "installed-hosts/0b/control-0c-bubblewrap-node24-pnpm10"
)

// filled is a cache whose runs have all ended, in a folder that also has files of the user's.
func filled(t *testing.T) Cache {
	c := Cache(t.TempDir())
	for _, name := range []string{someHost, itsControl, oldBuild, "tools/pnpm-10"} {
		if _, err := c.Ensure(t.Context(), name, func(dir string) error { return os.WriteFile(filepath.Join(dir, "file"), make([]byte, 1000), 0o644) }); err != nil {
			t.Fatal(err)
		}
		endRun(c, name)
	}
	for _, name := range []string{"dependencies-1/plugin-0d", "tools/mine", "photos"} {
		if err := os.MkdirAll(c.Path(name), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

func endRun(c Cache, name string) {
	if lock, found := held.LoadAndDelete(c.lockPath(name, "held")); found {
		lock.(*flock.Flock).Close()
	}
}

func kindsIn(c Cache) (kinds []Kind) {
	for _, entry := range c.Entries() {
		kinds = append(kinds, entry.Kind)
	}
	return kinds
}

func TestPruneLeavesWhatARunWasGivenOrIsBuildingAndWhatIsNotOurs(t *testing.T) {
	c := filled(t)
	if got := fmt.Sprint(kindsIn(c)); got != "[record record dependencies host tool]" {
		t.Fatal(got)
	}
	if size := c.Size(Entry{Name: someHost}); size < 1000 || size >= 2000 {
		t.Errorf("the host has %d bytes", size)
	}
	_, _ = c.Ensure(t.Context(), "tools/pnpm-10", nil)
	_, err := c.Ensure(t.Context(), "tools/new", func(string) error {
		for _, entry := range c.Entries() {
			err := c.Prune(entry)
			if busy := entry.Kind == Tool || entry.Kind == Unfinished; errors.Is(err, ErrInUse) != busy || !busy && err != nil {
				t.Errorf("%s: %v", entry.Name, err)
			}
		}
		return nil
	})
	endRun(c, "tools/pnpm-10")
	endRun(c, "tools/new")
	if got := fmt.Sprint(kindsIn(c), err); got != "[tool tool] <nil>" {
		t.Error(got)
	}
	if !ospath.Exists(c.Path("tools/mine")) || !ospath.Exists(c.Path("photos")) || ospath.Exists(c.Path("installed-hosts/0b")) {
		t.Error("it removed the user's folder, or left an empty one")
	}
}

func TestIdleRecordsExpireAndHostsStay(t *testing.T) {
	c, later := filled(t), time.Now().Add(MaxIdle+time.Hour)
	if c.Sweep(); len(c.Entries()) != 5 {
		t.Fatal("a new entry has expired")
	}
	if err := os.Chtimes(c.lockPath(itsControl, "held"), later, later); err != nil {
		t.Fatal(err)
	}
	if c.expire(later); fmt.Sprint(kindsIn(c)) != "[record host tool]" || !c.Has(itsControl) {
		t.Error(c.Entries())
	}
}
