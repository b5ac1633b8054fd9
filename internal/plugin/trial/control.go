package trial

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// controlFormat changes with what a control or a calibration does or records.
const controlFormat = 13

// Setting is all that a control depends on besides its host. It is the whole of the cache's key, and all that a run gets.
type Setting struct {
	Profile string
	Allow   egress.Hosts
	// Browser identifies the Chromium that loads the page, and is empty for none.
	Browser string
	// Timers has the pending timers fired.
	Timers bool
}

// WithPage returns the setting in which the page is loaded too, if there is a browser.
func (s Setting) WithPage(host *store.Host) Setting {
	if program, _, err := host.Tools.Chromium(); err == nil {
		s.Browser = program
		if info, err := os.Stat(program); err == nil {
			s.Browser = fmt.Sprint(program, info.Size(), info.ModTime().Unix())
		}
	}
	return s
}

// Control is the life of a plugin that does nothing.
type Control struct {
	*evidence.Life
	Setting
	// Calibration is for whoever judges against the control to fill in.
	Calibration check.Calibration
	host        *store.Host
	// fresh is set if it ran just now, and did not come from the cache.
	fresh bool
	// unable says why it leaves some steps out.
	unable map[evidence.Step]string
}

// Broken is the error of a host that fails with no plugin.
type Broken struct{ Cause string }

func (b Broken) Error() string { return b.Cause }

// wholeControl is the steps of a control's first phase.
const wholeControl = evidence.Install | evidence.Compose | Again | evidence.Session | evidence.Page | evidence.Quiet | Use | Conduct | End

// CachedControl runs a control once for each host and setting. Its logs are copied to logDir, unless that is empty.
func CachedControl(ctx context.Context, host *store.Host, setting Setting, logDir string) (*Control, error) {
	const logs = "logs"
	keepLogs := func(dir string) {
		if logDir != "" {
			_ = fstree.Copy(ctx, filepath.Join(dir, logs), logDir, nil)
		}
	}
	control := &Control{Setting: setting, host: host}
	life, dir, err := cached(ctx, host, "control-"+setting.key(), func(dir string) (_ *evidence.Life, err error) {
		host.Tools.Say("Running the host with no plugin, once, as the control")
		// A busy machine may be why a step failed.
		if control, err = runWithoutFailingExtras(ctx, host, setting, filepath.Join(dir, logs)); err != nil || !whole(control.Life) {
			keepLogs(dir)
			return nil, cmp.Or(err, errPartial)
		}
		return control.Life, nil
	})
	if errors.Is(err, errPartial) {
		return control, nil
	} else if err != nil {
		return nil, err
	}
	control.Life = life
	keepLogs(dir)
	return control, nil
}

// runWithoutFailingExtras runs a control again while one of the extra steps fails. A step that fails twice is one that this host
// can't take, and is left out from then on, so that the control is whole and can be cached.
func runWithoutFailingExtras(ctx context.Context, host *store.Host, setting Setting, logDir string) (*Control, error) {
	const mostRuns = 5
	failedBefore, unable := map[evidence.Step]bool{}, map[evidence.Step]string{}
	for runs := 1; ; runs++ {
		control := &Control{Setting: setting, host: host, fresh: true, unable: maps.Clone(unable)}
		err := control.runWhole(ctx, nil, logDir)
		if control.Life == nil || ctx.Err() != nil {
			return control, err
		}
		failed := check.FailedExtras(control.Life)
		if len(failed) == 0 || runs == mostRuns {
			return control, err
		}
		for step, why := range failed {
			if failedBefore[step] {
				unable[step] = why
			}
			failedBefore[step] = true
		}
		if err := fstree.RemoveAll(logDir); err != nil {
			return control, err
		}
	}
}

func (s Setting) key() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %s %#v %q", controlFormat, len(check.Table), version.Cordon, s, dsh.ProbeFiles()))
	return hex.EncodeToString(sum[:6])
}

func whole(life *evidence.Life) bool {
	return !slices.ContainsFunc(check.Judge(check.Case{Control: life, Seen: life}), func(found check.Finding) bool {
		return found.Status != report.StatusPassed
	})
}

// RunControl runs a control beside other plugins. Its error is a Broken if the host can't be used.
func RunControl(ctx context.Context, host *store.Host, setting Setting, beside []*source.Package, logDir string) (*Control, error) {
	control := &Control{Setting: setting, host: host, fresh: true}
	return control, control.runWhole(ctx, beside, logDir)
}

func (c *Control) runWhole(ctx context.Context, beside []*source.Package, logDir string) error {
	return c.run(ctx, beside, logDir, func(t *Trial) error {
		t.unable = c.unable
		steps := wholeControl
		if c.Timers {
			steps |= evidence.Timers
		}
		if err := t.Run(ctx, steps); err != nil {
			return err
		}
		t.Begin(evidence.Restart)
		if err := t.Run(ctx, Again|Rough|evidence.Quiet|evidence.Costs|evidence.Stores|End); err != nil {
			return err
		}
		t.Begin(evidence.Reboot)
		return t.Run(ctx, evidence.Remove)
	})
}

func (c *Control) openRig(ctx context.Context, logDir string) (*rig.Rig, error) {
	logs := &steplog.Logs{Dir: logDir, Secrets: steplog.Plant()}
	return rig.Open(ctx, rig.Options{Host: c.host, Profile: c.Setting.Profile, Layout: tools.Layout{Allow: c.Allow}, Logs: logs})
}

func (c *Control) run(ctx context.Context, beside []*source.Package, logDir string, script func(*Trial) error) error {
	r, err := c.openRig(ctx, logDir)
	if err != nil {
		return err
	}
	defer r.Close()
	// A scenario's limits are for its plugin: the control is shared, and must not hang on them.
	blank := &source.Package{Manifest: source.Manifest{Name: rig.BlankName}}
	t := New(r, Plan{Plugin: Tarball{blank}, Scenario: scenario.Default(), Limit: time.Minute, Watched: true, LogPrefix: "baseline-"})
	if c.Life = t.Life; c.Browser == "" {
		t.Waived = evidence.Page
	}
	if err = AddAll(ctx, r, beside, t.Scenario.Timeouts.Install.Duration()); err == nil {
		err = script(t)
	}
	if err = cmp.Or(err, t.Close()); err != nil {
		return cmp.Or(context.Cause(ctx), c.host.Verify(), err)
	}
	unable, broken := check.Limits(c.Life)
	switch {
	case broken != nil && beside == nil && broken.Fault != nil && broken.Fault.Step == evidence.Inventory:
		return cmp.Or(c.host.Verify(), error(dsh.ProbeFault(broken.Fault.Cause)))
	case broken != nil:
		return cmp.Or(c.host.Verify(), error(Broken{broken.Message}))
	case unable[evidence.Page] != "" && beside == nil:
		return cmp.Or(c.host.Verify(), BlameBrowser(c.host, unable[evidence.Page]))
	case len(unable) > 0:
		return c.host.Verify()
	}
	return nil
}

// BlameBrowser takes the failure of a page that has no plugin. It returns an error where that page is known to work. On
// any other host the cause may be that we can't read its page, and the check is then unsupported.
func BlameBrowser(host *store.Host, cause string) error {
	if host.Version != store.DefaultVersion {
		return nil
	}
	program, _, _ := host.Tools.Chromium()
	return BrowserBroken{program, cause}
}

// BrowserBroken is the error of a browser that can't show a page that is known to work.
type BrowserBroken struct{ Program, Cause string }

func (b BrowserBroken) Error() string {
	return say.Sprintf("the browser %s can't run DSH's web UI; set CORDON_CHROME to another, or pass --no-browser\n%s", b.Program, b.Cause)
}

// AddAll installs the plugins that are part of a control. Its error is a Broken if one of them is at fault.
func AddAll(ctx context.Context, r *rig.Rig, packages []*source.Package, limit time.Duration) error {
	ctx, cancel := steplog.Within(ctx, limit)
	defer cancel()
	for i, pkg := range packages {
		_, err := r.Add(ctx, fmt.Sprint("install-with-", i+1), pkg.Tarball)
		if fault, err := faultOf(evidence.Install, err); err != nil {
			return err
		} else if fault != nil {
			return cmp.Or(r.Host.Verify(), error(Broken{say.Sprintf("%s can't be installed: %s", pkg.Name, fault.Cause)}))
		}
	}
	return nil
}
