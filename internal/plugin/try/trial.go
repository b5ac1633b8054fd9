package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// trial is one run of the copy: what to check, and then what was seen.
type trial struct {
	on   []int
	upTo Stage
	// watched also records the tree, the files and the shutdown. A control, which is watched, has the
	// host write its stores too, and passes as long as its page mounts.
	watched, isControl bool
	// control, if set, is a run whose complaints don't count.
	control *trial

	stage     Stage
	failure   *failure
	dump      rig.Dump
	inventory dsh.Inventory
	page      *page.Facts
	attempts  []wire.Attempt
	shutdown  *dsh.Shutdown
	leftovers []wire.Process
	leaks     []steplog.Leak
	// The files before the boot, after the shutdown, and with the host's stores written.
	start, end, touched fstree.Snapshot
}

// broken is a failure that a check found in a host that still runs.
type broken struct{ id, words string }

func (b broken) Error() string { return b.words }

// run carries out a trial. Its error is never the profile's doing.
func (b *bench) run(ctx context.Context, t *trial) error {
	began := time.Now()
	if err := b.arrange(t.on); err != nil {
		return fmt.Errorf("can't prepare the copy: %w", err)
	}
	b.result.Boots++
	logs := &steplog.Logs{Secrets: b.rig.Logs.Secrets}
	b.rig.Logs = logs
	err := b.live(ctx, t)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	ended := b.rig.KillAll(ctx)
	attempts, gone := b.rig.Attempts(ctx)
	if err := errors.Join(ended, gone, logs.Close()); err != nil {
		return err
	}
	t.attempts, t.leaks = append(t.attempts, attempts...), logs.Leaks()
	if t.failure, err = b.explain(t, err); err != nil {
		return err
	}
	if b.options.Progress != nil {
		b.options.Progress(Run{Number: b.result.Boots, With: b.describe(t.on), Failed: t.failure != nil, Took: time.Since(began)})
	}
	return nil
}

// explain tells a failure of the copy from an error of ours.
func (b *bench) explain(t *trial, err error) (*failure, error) {
	if err == nil {
		return nil, nil
	}
	found := &failure{stage: t.stage, id: [...]string{"boot.outcome", "turn.completed", "page.mounted"}[t.stage], cause: err.Error(), attempts: t.attempts}
	if died, ok := errors.AsType[*rig.Died](err); ok {
		found.id, found.timedOut = "boot.outcome", died.TimedOut
	} else if check, ok := errors.AsType[broken](err); ok {
		found.id, found.timedOut = check.id, t.page != nil && t.page.State == page.TimedOut
	} else if found.timedOut = errors.As(err, new(steplog.Timeout)); found.timedOut {
		found.cause = fmt.Sprintf("the %s had %v", t.stage, err)
	} else if !errors.As(err, new(dsh.HostError)) {
		return nil, err
	}
	if steplog.DiskFull(found.cause) {
		return nil, errors.New("the disk is full: " + b.forUser(found.cause))
	}
	return found, nil
}

// live boots, runs a turn, loads the page and stops.
func (b *bench) live(ctx context.Context, t *trial) (err error) {
	limit, windows := b.limit(), scenario.Default().Timeouts
	if t.watched {
		limited, cancel := steplog.Within(ctx, limit)
		defer cancel()
		// A tree that can't be composed also stops the boot, which says so in the same words every time.
		if t.dump, err = b.rig.Dump(limited, "assemble"); err != nil && !errors.As(err, new(*steplog.Failure)) {
			return err
		}
		if t.start, err = b.rig.Snapshot(); err != nil {
			return err
		}
	}
	boot := rig.BootOptions{Step: "boot", Limit: limit}
	if b.revivesModel(t.on) {
		boot.Patches = []dsh.Patch{{"id": dsh.ModelRow, "disabled": false}}
	}
	host, err := b.rig.Boot(ctx, boot)
	if err != nil {
		return err
	}
	if t.inventory, err = host.Inventory(ctx, limit, ""); err != nil {
		return err
	}
	if err := inactive(host, t.inventory); err != nil {
		return err
	}
	opened := ""
	if t.upTo >= Turn && !b.unable[Turn] {
		t.stage, opened = Turn, rig.Session
		if err := b.turn(ctx, host, t); err != nil {
			return err
		}
	}
	if err := host.Quiet(ctx, limit, windows.LateError.Duration()); err != nil {
		return err
	}
	if t.upTo >= Page && !b.unable[Page] {
		t.stage = Page
		if err := b.visit(ctx, host, t, page.Visit{Session: opened, Timeout: limit, Watch: windows.PageWatch.Duration()}); err != nil {
			return err
		}
	}
	if !t.watched {
		return nil
	}
	if t.inventory, err = host.Inventory(ctx, limit, opened); err != nil {
		return err
	}
	return b.stop(ctx, host, t)
}

func (b *bench) limit() time.Duration { return steplog.Stretch(b.options.Limit) }

func (b *bench) revivesModel(on []int) bool {
	return slices.ContainsFunc(on, func(i int) bool { return b.suspects[i].disablesModel })
}

// inactive finds what a newer host runs on without, where an older one would have stopped.
func inactive(host *rig.Running, inventory dsh.Inventory) error {
	var lines []string
	for _, row := range inventory.Rows {
		if row.State == "failed" || row.State == "pending" || row.State == "missing" {
			lines = append(lines, fmt.Sprintf("row %s (%s) is %s: %s", row.ID, row.Name, row.State, row.Error))
		}
	}
	if words := cmp.Or(strings.Join(lines, "\n"), dsh.LoadWarning(host.Stderr())); words != "" {
		return broken{"boot.outcome", words}
	}
	return nil
}

func (b *bench) turn(ctx context.Context, host *rig.Running, t *trial) error {
	if err := host.OpenSession(ctx, b.limit(), rig.Session, false, &dsh.ScriptedModel); err != nil {
		return err
	}
	inventory, err := host.Inventory(ctx, b.limit(), rig.Session)
	if err != nil {
		return err
	}
	t.inventory = inventory
	_, problem, err := host.HarmlessTurn(ctx, b.limit(), rig.Session, inventory.ToolNames())
	if err == nil && problem != "" {
		return broken{"turn.completed", problem}
	}
	return err
}

func (b *bench) visit(ctx context.Context, host *rig.Running, t *trial, visit page.Visit) error {
	if host.URL == "" {
		return broken{"page.mounted", "the host serves no web UI"}
	}
	facts, err := host.Visit(ctx, visit)
	if err != nil {
		return err
	}
	t.page, t.attempts = &facts, check.PageAttempts(facts)
	var known page.Facts
	if t.control != nil && t.control.page != nil {
		known = *t.control.page
	}
	for _, found := range check.Page(known, facts, nil) {
		if found.Status == report.StatusFailed && (!t.isControl || facts.State != page.Mounted) {
			return broken{found.ID, found.Message}
		}
	}
	return nil
}

func (b *bench) stop(ctx context.Context, host *rig.Running, t *trial) error {
	var stores []fstree.Change
	var untouched fstree.Snapshot
	if t.isControl {
		before, err1 := b.rig.Snapshot()
		err2 := host.Ask(ctx, b.limit(), func(ctx context.Context, probe *dsh.Probe) error { return probe.TouchStores(ctx) })
		after, err3 := b.rig.Snapshot()
		if err := cmp.Or(err1, err2, err3); err != nil {
			return err
		}
		stores, untouched = fstree.Diff(before, after), before
	}
	shutdown, err := host.Stop(ctx, b.limit())
	if err != nil {
		return err
	}
	t.shutdown = &shutdown
	b.rig.ScanInstalledLogs(check.IsLog)
	if t.leftovers, err = b.rig.Leftovers(ctx); err != nil {
		return err
	}
	t.touched, err = b.rig.Snapshot()
	// What we made the host write is not what it writes by itself.
	t.end = maps.Clone(t.touched)
	for _, change := range stores {
		if t.end[change.Path] = untouched[change.Path]; change.Verb == "added" {
			delete(t.end, change.Path)
		}
	}
	return err
}

// describe says in a few words what a run leaves on.
func (b *bench) describe(on []int) string {
	names := func(set []int) string {
		var listed []string
		for _, i := range set {
			name := b.suspects[i].Name
			listed = append(listed, name+map[Kind]string{KindEntry: " (patch)", KindSettings: " (settings)"}[b.suspects[i].Kind])
		}
		return b.forUser(strings.Join(listed, ", "))
	}
	switch off := minus(b.everything(), on...); {
	case len(off) == 0:
		return "the whole profile" + b.addition
	case len(on) == 0:
		return "the bare host"
	case len(on) <= 2 && len(on) <= len(off):
		return "only " + names(on)
	case len(off) <= 2:
		return "without " + names(off)
	}
	return fmt.Sprintf("%d of %d parts", len(on), len(b.suspects))
}
