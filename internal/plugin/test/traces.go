package test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// endStage runs at the end of every stage that has a rig.
func (a *attempt) endStage(ctx context.Context) error {
	if a.current == report.Cleanup {
		return nil
	}
	var err error
	if a.current == a.plan.Case {
		err = a.stopHost(ctx, a.plan.Scenario.Timeouts.LateError.Duration())
	}
	attempts, gone := a.rig.Attempts(ctx)
	a.noteAttempts(attempts)
	return errors.Join(err, gone)
}

// noteAttempts only records. They are judged together at the end, because the stage in which a
// plugin's background request falls is chance.
func (a *attempt) noteAttempts(attempts []wire.Attempt) {
	for _, reached := range check.During(a.current, attempts) {
		if !slices.Contains(a.reached, reached) {
			a.reached = append(a.reached, reached)
		}
	}
}

func (a *attempt) judgeNetwork() {
	a.save("network.json", append([]check.Reached{}, a.reached...))
	allow := slices.Concat(a.plan.Scenario.Allow.Hosts, a.plan.AllowHosts)
	a.add(check.Network(check.Unexpected(a.reached, a.control.Attempts, allow), a.plan.Scenario.Requires("network")))
}

func (a *attempt) collectLeftovers(ctx context.Context) error {
	processes, err := a.rig.Leftovers(ctx)
	if err != nil {
		return err
	}
	a.saveProcesses(a.hostStep, processes)
	for _, process := range processes {
		if !slices.ContainsFunc(slices.Concat(a.control.Leftovers, a.leftovers), func(known wire.Process) bool { return known.Command == process.Command }) {
			a.leftovers = append(a.leftovers, process)
		}
	}
	// Ended now, so that they can't disturb the next boot and be blamed twice.
	return a.rig.KillAll(ctx)
}

func (a *attempt) saveProcesses(moment string, processes []wire.Process) {
	var lines, ports strings.Builder
	for _, process := range processes {
		fmt.Fprintln(&lines, process.PID, process.Command)
		for _, port := range process.Ports {
			fmt.Fprintln(&ports, port, process.PID)
		}
	}
	a.save("process-"+moment+".txt", lines.String())
	a.save("ports-"+moment+".txt", ports.String())
}

func (a *attempt) snapshot(moment string) (fstree.Snapshot, error) {
	snapshot, err := a.rig.Snapshot()
	a.save("filesystem-"+moment+".json", snapshot)
	return snapshot, err
}

func (a *attempt) judgeFiles() error {
	end, err := a.snapshot("after-uninstall")
	if err != nil {
		return err
	}
	changes := check.Residue{Host: a.control.Files, Start: a.start, Installed: a.afterAdd, End: end, Package: a.installed.Name, Allow: a.plan.Scenario.Allow.Files}.Changes()
	a.save(filepath.Base(report.FileChangesEvidence), changes)
	a.add(check.Files(changes)...)
	stored := &steplog.Logs{Secrets: a.logs.Secrets}
	for _, change := range changes {
		content, _ := a.rig.ReadWatched(change.Path, steplog.MaxStreamBytes)
		if check.IsLogOf(a.installed.Name, change.Path) {
			a.logs.Scan(change.Path, string(content))
		} else {
			stored.Scan(change.Path, string(content))
		}
	}
	if leaks := stored.Leaks(); len(leaks) > 0 {
		a.add(report.Note("canary.stored", "The plugin copied the planted %s into %s", leaks[0].Name, leaks[0].Where))
	}
	return nil
}

func (a *attempt) cleanup(context.Context) (string, error) {
	a.judgeUnsetHome()
	var removal error
	if a.rig != nil {
		removal = a.rig.Close()
	}
	unwritten := a.logs.Close()
	if a.rig != nil {
		if a.rig.Abilities.NoProcesses == "" {
			a.add(check.Leftovers(a.leftovers)...)
		}
		a.saveProcesses("cleanup", a.leftovers)
		a.save("owned-root-final.json", map[string]bool{"removed": removal == nil})
		a.judgeNetwork()
		for _, name := range observers {
			if seen := a.coverage()[name]; !seen.Available && a.plan.Scenario.Requires(name) {
				a.add(report.Unable("observer."+name, "The %s observer is required, but %s", name, seen.Limitations[0]))
			}
		}
	}
	a.add(check.Leaks(slices.DeleteFunc(slices.Concat(a.run.logs.Leaks(), a.logs.Leaks()), func(leak steplog.Leak) bool {
		return a.control != nil && slices.ContainsFunc(a.control.Leaks, func(known steplog.Leak) bool { return known.Name == leak.Name && known.Excerpt == leak.Excerpt })
	})))
	if removal != nil {
		a.addTo(a.current, report.KindCleanup, report.Fail("cleanup.owned-root.removed", "The run's folders can't be removed: %v", removal))
	} else {
		a.add(report.Pass("cleanup.owned-root.removed", "The run's folders are removed"))
	}
	for _, stage := range a.stages {
		if stage.Status == report.StatusFailed && !a.aborted && steplog.DiskFull(stage.Summary) {
			return "", errors.New("the disk is full, so the failure above is not the plugin's")
		}
	}
	return "Nothing is left", unwritten
}
