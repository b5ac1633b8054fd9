package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

// world is a registry and a cache. Versions are written with blanks between.
type world struct {
	*testing.T
	cache                         cache.Cache
	listed, latest                string
	own, lacking, failing, broken string
	down                          bool
}

func newWorld(t *testing.T, listed string) *world {
	return &world{T: t, cache: cache.Cache(t.TempDir()), listed: listed}
}

// expect makes a choice. asked is all that went to the registry, and want the version or a part of the error.
func (w *world) expect(needs, want, asked string) (why string) {
	w.Helper()
	var log []string
	has := func(versions, version string) bool { return strings.Contains(" "+versions+" ", " "+version+" ") }
	c := &chooser{memory: memory{w.cache}, platform: "any"}
	if needs != "" {
		c.Needs = dsh.Needs{{Field: "engines.dsh", Range: needs}}
	}
	if w.own != "" {
		c.own = []Own{{Named{Name: "dsh", Version: w.own, launcher: "somewhere"}, "yours"}}
	}
	c.list = func(context.Context) (list releases, err error) {
		if log = append(log, "list"); w.down {
			return list, egress.ErrRegistry
		}
		list.Latest = w.latest
		list.Versions = list.inOrder(strings.Fields(w.listed))
		return list, nil
	}
	c.open = func(ctx context.Context, n Named) (host *Host, err error) {
		if n.launcher == "" {
			_, err = w.cache.Ensure(ctx, cacheName("any", n.Version), func(string) error {
				if log = append(log, n.Version); w.down || has(w.failing+" "+w.lacking, n.Version) {
					return NotInstallable{Version: n.Version, Cause: errors.New("no"), Lacking: !w.down && has(w.lacking, n.Version)}
				}
				return nil
			})
		}
		return &Host{Record: Record{Version: n.Version}}, err
	}
	c.Vet = func(_ context.Context, host *Host) error {
		if has(w.broken, host.Version) {
			log = append(log, "control")
			return Unfit{host.Version, errors.New("it crashes")}
		}
		return nil
	}
	host, err := c.choose(w.Context())
	if err == nil && host.Version != want || err != nil && !strings.Contains("error: "+err.Error(), want) || strings.Join(log, " ") != asked {
		w.Fatalf("want %s after %q; got %+v, %v after %q", want, asked, host, err, log)
	} else if err == nil {
		why = host.Why
	}
	return why
}

func (w *world) wait(age time.Duration) {
	notes, _ := filepath.Glob(w.cache.Path("choices-1/*"))
	for _, note := range notes {
		_ = os.Chtimes(note, time.Time{}, time.Now().Add(-age))
	}
}

func (w *world) says(why string, parts ...string) {
	w.Helper()
	for _, part := range parts {
		if !strings.Contains(why, part) {
			w.Errorf("%q lacks %q", why, part)
		}
	}
}

func TestTheUsersOwnComesFirstIfItIsAccepted(t *testing.T) {
	w := newWorld(t, "0.2.0 0.3.0 0.10.0")
	w.own = "0.2.0"
	w.says(w.expect("", "0.2.0", ""), "yours")
	w.says(w.expect("^0.3.0", "0.3.0", "list 0.3.0"), "accepts (^0.3.0)", "yours is 0.2.0")
	w.says(w.expect(">=1", "0.2.0", ""), "No DSH >=1 can be had")
}

func TestPreviewsAreTakenOnlyIfNothingElseFits(t *testing.T) {
	w := newWorld(t, "0.2.0-rc.9 0.2.0-rc.10 0.3.0-alpha.1")
	w.latest = "0.2.0-rc.10"
	w.expect("0.3", "0.3.0-alpha.1", "list 0.3.0-alpha.1")
	w.expect("", "0.2.0-rc.10", "0.2.0-rc.10")
}

func TestFailedReleasesAreRememberedForADay(t *testing.T) {
	w := newWorld(t, "0.2.0 0.3.0 0.4.0")
	w.lacking, w.broken = "0.4.0", "0.3.0"
	w.says(w.expect("", "0.2.0", "list 0.4.0 0.3.0 control 0.2.0"), "0.4.0 can't be installed", "0.3.0 fails with no plugin")
	w.says(w.expect("", "0.2.0", ""), "--dsh 0.4.0 tries again")
	w.lacking = ""
	w.wait(25 * time.Hour)
	w.expect("", "0.4.0", "list 0.4.0")
}

func TestOnlyTheNewestFewAreTried(t *testing.T) {
	w := newWorld(t, "0.2.0 0.3.0 0.4.0 0.5.0 0.6.0")
	w.lacking = w.listed
	w.expect("", DefaultVersion, "list 0.6.0 0.5.0 0.4.0 "+DefaultVersion)
	w.expect("", DefaultVersion, "")
}

func TestARegistryThatIsDownBlamesNoRelease(t *testing.T) {
	w := newWorld(t, "0.2.0 0.3.0")
	w.down = true
	w.expect(">=0.2.0", "error: can't list", "list")
	w.expect("", "error: DSH "+DefaultVersion+" can't be installed", "list "+DefaultVersion)
	w.down, w.failing = false, "0.3.0"
	w.expect("", "0.2.0", "list 0.3.0 0.2.0")
	w.expect("0.3", "error: DSH 0.3.0 can't be installed", "0.3.0")
	w.down = true
	w.wait(25 * time.Hour)
	w.says(w.expect("", "0.2.0", "list"), "the registry failed")
	w.down, w.failing = false, ""
	w.expect("", "0.3.0", "list 0.3.0")
}

func TestAMachineOnWhichNoHostWorksBlamesNoRelease(t *testing.T) {
	w := newWorld(t, "0.2.0")
	w.broken = "0.2.0 " + DefaultVersion
	w.expect("", "error: DSH "+DefaultVersion+" fails", "list 0.2.0 control "+DefaultVersion+" control")
	w.broken = ""
	w.expect("", "0.2.0", "")
}

func TestANeedThatNothingMeetsLooksForANewRelease(t *testing.T) {
	w := newWorld(t, "0.2.0")
	w.expect("0.3", "0.2.0", "list 0.2.0")
	w.listed += " 0.3.0"
	w.wait(time.Hour)
	w.expect("", "0.2.0", "")
	w.expect("0.3", "0.3.0", "list 0.3.0")
}
