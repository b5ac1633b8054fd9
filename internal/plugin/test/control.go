package test

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// controlFormat changes with what a control run does or records.
const controlFormat = 6

// control is what the host does in a life cycle whose plugin is blank. Companions are part of it.
type control struct {
	Rows      []dsh.Row
	Inventory dsh.Inventory
	Profile   dsh.Profile // after the uninstall
	Files     check.HostFiles
	Attempts  []wire.Attempt
	Leftovers []wire.Process
	Leaks     []steplog.Leak
	Logged    []string
	Warning   string
	Index     string // the digest of the page's HTML; empty if it differs between boots
	Page      *page.Facts
	// Why a check can't be made on this host; empty where it can.
	NoTurn, NoResume string
}

// whole says whether every check worked. Any other control is not cached: a busy machine may be why.
func (c *control) whole() bool {
	return c.NoTurn+c.NoResume == "" && (c.Page == nil || c.Page.State == page.Mounted && c.Page.SessionError == "")
}

// controls makes each control at most once for a run.
type controls struct {
	run  *run
	mu   sync.Mutex
	made map[[2]bool]*control
}

func (c *controls) init(r *run) { c.run, c.made = r, map[[2]bool]*control{} }

// bare is the host alone.
func (c *controls) bare(ctx context.Context, page bool) (*control, error) {
	return c.once(ctx, page, false)
}

// get is the host with the run's companions.
func (c *controls) get(ctx context.Context, page bool) (*control, error) {
	return c.once(ctx, page, len(c.run.companions) > 0)
}

func (c *controls) once(ctx context.Context, page, accompanied bool) (made *control, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.run
	if page {
		_, _, noBrowser := r.host.Tools.Chromium()
		page = noBrowser == nil
	}
	key := [2]bool{page, accompanied}
	if c.made[key] != nil {
		return c.made[key], nil
	}
	if accompanied {
		made, err = r.runControl(ctx, page, r.companions, filepath.Join(r.dir, "logs", "with-companions"))
	} else {
		made, err = r.cachedControl(ctx, page)
	}
	hosts := errors.As(err, new(*rig.Died)) || errors.As(err, new(*steplog.Failure)) || errors.As(err, new(steplog.Timeout)) || errors.As(err, new(dsh.HostError))
	switch {
	case err == nil:
		c.made[key] = made
	case !hosts || errors.Is(err, egress.ErrRegistry):
	case accompanied:
		err = hostFault{"companion.control", fmt.Errorf("the host fails with %s before the plugin is added: %w", check.List(r.companionNames()), err)}
	default:
		err = hostFault{"dsh.control", fmt.Errorf("DSH %s fails with no plugin: %w\n%s", r.host.Version, err, otherHostHint(r.host.Version))}
	}
	return made, err
}

func (r *run) companionNames() (names []string) {
	for _, companion := range r.companions {
		names = append(names, companion.Name)
	}
	return names
}

func (r *run) cachedControl(ctx context.Context, page bool) (made *control, err error) {
	const file, logs = "control.json", "logs"
	// The logs of a control run, cached or failed, belong to the evidence of each run that rests on it.
	keepLogs := func(dir string) { _ = fstree.Copy(ctx, filepath.Join(dir, logs), r.logs.Dir, nil) }
	errPartial := errors.New("not to be cached")
	key := sha256.Sum256(fmt.Append(nil, controlFormat, version.Cordon, r.plan.Scenario.Profile, page, dsh.ProbeFiles()))
	dir, err := r.toolset.Cache.Ensure(ctx, rig.CacheEntry(r.host, fmt.Sprintf("control-%x", key[:6])), func(dir string) (err error) {
		r.toolset.Say("Running the host with no plugin, once, as the control")
		if made, err = r.runControl(ctx, page, nil, filepath.Join(dir, logs)); err != nil || !made.whole() {
			keepLogs(dir)
			return cmp.Or(err, errPartial)
		}
		data, err := json.Marshal(made)
		return cmp.Or(err, os.WriteFile(filepath.Join(dir, file), data, 0o644))
	})
	if err == nil {
		keepLogs(dir)
	}
	if made != nil || err != nil {
		return made, without(err, errPartial)
	}
	data, err := os.ReadFile(filepath.Join(dir, file))
	if err = cmp.Or(err, json.Unmarshal(data, &made)); err != nil {
		err = fmt.Errorf("the cached control run is damaged (%w): run `cordon host remove %s`", err, r.host.Version)
	}
	return made, err
}

// controlRun is a control in the making. Each step does nothing once one has failed.
type controlRun struct {
	control
	*rig.Rig
	ctx   context.Context
	limit time.Duration
	host  *rig.Running
	err   error
}

func (c *controlRun) do(step func(ctx context.Context) error) {
	if c.err == nil {
		ctx, cancel := steplog.Within(c.ctx, 5*c.limit)
		defer cancel()
		c.err = step(ctx)
	}
}

func (c *controlRun) snapshot() (snapshot fstree.Snapshot) {
	c.do(func(context.Context) (err error) { snapshot, err = c.Snapshot(); return err })
	return snapshot
}

func (r *run) runControl(ctx context.Context, page bool, companions []*input, logDir string) (*control, error) {
	logs := &steplog.Logs{Dir: logDir, Secrets: r.logs.Secrets}
	defer logs.Close()
	bench, err := r.openRig(ctx, logs, false)
	if err != nil {
		return nil, err
	}
	defer bench.Close()
	// The scenario's limits are for the plugin: the control is shared, and must not hang on them.
	c := &controlRun{Rig: bench, ctx: ctx, limit: max(steplog.Stretch(2*time.Minute), r.plan.Scenario.Timeouts.Boot.Duration())}
	c.do(func(ctx context.Context) error { return addCompanions(ctx, bench, companions) })
	start := c.snapshot()
	c.do(func(ctx context.Context) (err error) { _, err = c.AddBlank(ctx, "baseline-install"); return err })
	installed := c.snapshot()
	c.do(func(ctx context.Context) error {
		dump, err := c.Dump(ctx, "baseline-assemble")
		c.Rows = dump.Rows
		return err
	})
	c.do(c.boot)
	c.do(func(ctx context.Context) error { return c.use(ctx, page) })
	c.do(c.stop)
	c.do(func(ctx context.Context) (err error) {
		c.ScanInstalledLogs(check.IsLog)
		if _, err = c.Plugin(ctx, "baseline-remove", "remove", rig.BlankName); err == nil {
			c.Profile, err = c.ReadProfile()
		}
		return err
	})
	c.do(c.boot)
	c.do(c.resume)
	c.do(c.stop)
	end := c.snapshot()
	c.do(c.boot)
	c.do(func(ctx context.Context) error {
		return c.host.Ask(ctx, c.limit, func(ctx context.Context, probe *dsh.Probe) error { return probe.TouchStores(ctx) })
	})
	c.do(c.stop)
	if touched := c.snapshot(); c.err == nil {
		c.Files, c.Leaks = check.LearnHostFiles(start, installed, end, touched), logs.Leaks()
		return &c.control, nil
	}
	return nil, c.err
}

func (c *controlRun) boot(ctx context.Context) (err error) {
	// A plugin's boots start early, so the host must show that it can.
	if rows := c.Inventory.Rows; rows != nil {
		if err := c.StartEarly(ctx, c.Profile, rows); err != nil {
			return err
		}
	}
	c.host, err = c.Boot(ctx, rig.BootOptions{Step: "baseline-boot", Limit: c.limit})
	return err
}

// lacking turns what the host throws at a check into the reason why it is unsupported.
func lacking(problem string, err error) (string, error) {
	if errors.As(err, new(dsh.HostError)) {
		return err.Error(), nil
	}
	return problem, err
}

func (c *controlRun) use(ctx context.Context, withPage bool) (err error) {
	opened := rig.Session
	if c.NoTurn, err = lacking("", c.host.OpenSession(ctx, c.limit, rig.Session, false, nil)); err != nil {
		return err
	} else if c.NoTurn != "" {
		opened = ""
	}
	if c.Inventory, err = c.host.Inventory(ctx, c.limit, opened); err != nil {
		return err
	}
	if opened != "" {
		_, problem, err := c.host.HarmlessTurn(ctx, c.limit, rig.Session, c.Inventory.ToolNames())
		if c.NoTurn, err = lacking(problem, err); err != nil {
			return err
		}
	}
	if c.host.URL != "" {
		c.Index = c.host.IndexDigest(ctx, c.limit)
	}
	if c.host.URL != "" && withPage {
		facts, err := c.host.Visit(ctx, page.Visit{Session: opened, Timeout: c.limit, Watch: time.Second})
		if err != nil {
			return err
		}
		c.Page, c.control.Attempts = &facts, check.PageAttempts(facts)
	}
	return c.host.Quiet(ctx, c.limit, 2*time.Second)
}

func (c *controlRun) resume(ctx context.Context) (err error) {
	if c.host.URL != "" && c.Index != c.host.IndexDigest(ctx, c.limit) {
		c.Index = ""
	}
	if c.NoResume = c.NoTurn; c.NoResume == "" {
		c.NoResume, err = lacking(resumeSession(ctx, c.host, c.limit, &c.control))
	}
	return err
}

func (c *controlRun) stop(ctx context.Context) error {
	shutdown, err := c.host.Stop(ctx, c.limit)
	c.Logged, c.Warning = append(c.Logged, c.host.LoggedErrors()...), cmp.Or(c.Warning, dsh.LoadWarning(c.host.Stderr()))
	if verdict := check.Shutdown(shutdown); err == nil && verdict.Status == report.StatusFailed {
		return dsh.HostError(verdict.Message)
	}
	leftovers, err1 := c.Rig.Leftovers(ctx)
	attempts, err2 := c.Rig.Attempts(ctx)
	c.control.Leftovers, c.control.Attempts = append(c.control.Leftovers, leftovers...), append(c.control.Attempts, attempts...)
	return cmp.Or(err, err1, err2, c.KillAll(ctx))
}

// resumeSession opens the stored session and runs one more turn in it.
func resumeSession(ctx context.Context, host *rig.Running, limit time.Duration, c *control) (problem string, err error) {
	if err := host.OpenSession(ctx, limit, rig.Session, true, c.Inventory.Model); err != nil {
		return "", err
	}
	turn, err := host.Turn(ctx, rig.Prompt{Session: rig.Session, Text: "Go on.", Limit: limit})
	return check.TurnProblem(turn.Turn, turn.Requests), err
}
