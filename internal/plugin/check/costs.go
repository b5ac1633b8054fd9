package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// Costs is what a plugin adds to the control. Sizes are in bytes.
type Costs struct {
	// Tokens is nil if no turn ran.
	Tokens *int `json:"tokensPerRequest,omitempty"`
	// BootMs is the whole boot, by the clock.
	BootMs      int64 `json:"bootMs"`
	BootCPUMs   int64 `json:"bootCpuMs"`
	IdlePercent int   `json:"idleCpuPercent"`
	Memory      int64 `json:"memoryBytes"`
	// Processes is nil where the sandbox can't see them.
	Processes *int  `json:"processes,omitempty"`
	Installed int64 `json:"installedBytes"`
	Data      int64 `json:"dataBytes"`
}

// What is out of the ordinary. The margins are wide: two runs of the same host differ by a fraction of each.
const (
	manyTokens    = 10_000
	muchBootCPU   = 3 * time.Second
	muchMemory    = 300 << 20
	manyProcesses = 10
	muchInstalled = 500 << 20
	muchData      = 100 << 20
)

// knownCosts are the control's, from each boot that measured them.
func (v View) knownCosts() []evidence.Cost {
	return evidence.Gather(v.Control, func(phase *evidence.Phase) []evidence.Cost {
		if !phase.Did(evidence.Costs) {
			return nil
		}
		return []evidence.Cost{phase.Costs}
	})
}

// addedCosts also returns the processor time of the control's quickest boot.
func (v View) addedCosts() (added Costs, bootCPU time.Duration) {
	const memoryStep = 10 << 20 // less is the garbage collector's chance
	now, known := v.Costs, v.Known.Costs
	bootCPU = known.BootCPU
	for _, cost := range v.knownCosts() {
		bootCPU = min(bootCPU, cost.BootCPU)
	}
	added = Costs{
		BootMs: v.Host.Took.Milliseconds(), BootCPUMs: max(0, now.BootCPU-bootCPU).Milliseconds(),
		IdlePercent: max(0, now.Idle.Percent()-known.Idle.Percent()), Memory: max(0, now.Memory-known.Memory) / memoryStep * memoryStep,
		Installed: max(0, now.Installed-known.Installed), Data: max(0, now.Data-known.Data),
	}
	if v.Turn.Tokens > 0 && v.Known.Turn.Tokens > 0 {
		added.Tokens = new(v.Turn.Tokens - v.Known.Turn.Tokens)
	}
	if now.Processes != nil && known.Processes != nil {
		added.Processes = new(max(0, *now.Processes-*known.Processes))
	}
	return added, bootCPU
}

func (c Costs) String() string {
	signed := func(count *int) string {
		if count == nil {
			return "?"
		}
		return fmt.Sprintf("%+d", *count)
	}
	return say.Sprintf("%s tokens a request, boot %s (CPU +%s), idle CPU +%d%%, memory +%s, processes %s, disk +%s", signed(c.Tokens),
		report.Seconds(c.BootMs), report.Seconds(c.BootCPUMs), c.IdlePercent, text.Size(c.Memory), signed(c.Processes),
		text.Size(c.Installed+c.Data))
}

// comparable says whether this phase and the control's were both measured.
func (v View) comparable() bool {
	return v.Did(evidence.Costs) && v.Known.Did(evidence.Costs) && v.Seen != v.Control
}

func costsMeasured(v View) []report.Assertion {
	if fault := v.FaultIn(evidence.Costs); fault != nil {
		return one(report.Fail("cost", "The host stopped answering while nobody used it: %s", fault.Cause))
	} else if !v.comparable() {
		return nil
	}
	added, _ := v.addedCosts()
	return one(report.Pass(report.CostID, "%s", added).With(added))
}

func costsOrdinary(v View) (notes []report.Assertion) {
	if !v.comparable() {
		return nil
	}
	added, bootCPU := v.addedCosts()
	note := func(unusual bool, assertion report.Assertion) {
		if unusual {
			notes = append(notes, assertion)
		}
	}
	if added.Tokens != nil {
		note(*added.Tokens > manyTokens, report.Note("cost.tokens", "The plugin adds about %d tokens to every request", *added.Tokens))
	}
	// A processor that is shared does less in a second of its time.
	note(added.BootCPUMs > max(muchBootCPU, 2*bootCPU).Milliseconds(),
		report.Note("cost.boot", "The plugin adds %s of CPU time to every boot", report.Seconds(added.BootCPUMs)))
	if idle := v.Costs.Idle; idle.Restless && !slices.ContainsFunc(v.knownCosts(), func(c evidence.Cost) bool { return c.Idle.Restless }) {
		cpu, wall := report.Seconds(idle.CPU.Milliseconds()), report.Seconds(idle.Wall.Milliseconds())
		note(idle.Spinning, report.Note("cost.idle", "The idle host's event loop never waits: it used %s of CPU time in %s", cpu, wall))
		note(!idle.Spinning, report.Note("cost.idle", "The idle host never rests: it used %s of CPU time in %s", cpu, wall))
	}
	note(added.Memory > max(muchMemory, v.Known.Costs.Memory/2),
		report.Note("cost.memory", "The plugin adds %s of memory to the idle host", text.Size(added.Memory)))
	if added.Processes != nil {
		note(*added.Processes > manyProcesses, report.Note("cost.processes", "The plugin keeps %d processes running", *added.Processes))
	}
	note(added.Installed > muchInstalled, report.Note("cost.disk", "The plugin and its dependencies take %s", text.Size(added.Installed)))
	note(added.Data > muchData, report.Note("cost.disk", "The plugin wrote %s in one boot and its first turns", text.Size(added.Data)))
	return notes
}

func nothingWarned(v View) []report.Assertion {
	list := func(phase *evidence.Phase) []string { return phase.Costs.Warnings }
	warnings := New(evidence.Gather(v.Control, list), v.Costs.Warnings, itself)
	if len(warnings) == 0 || !v.comparable() || v.Earlier.Failed() {
		return nil
	}
	return one(report.Note("logged-warnings", "Warnings went to the host's logger, which no user sees: %s", List(distinct(warnings))))
}

func timersFired(v View) []report.Assertion {
	const id = "timers.fired"
	if fault := v.FaultIn(evidence.Timers); fault != nil {
		return one(report.Fail(id, "The host stopped answering when the plugin's pending timers were fired: %s", fault.Cause))
	}
	return one(report.Pass(id, "The host outlived the pending timers, each fired once: %d", v.Costs.Fired))
}

// ownHandles leaves out those of the plugins that the control has too.
func (v View) ownHandles() []dsh.Handle {
	known := evidence.Gather(v.Control, func(phase *evidence.Phase) []dsh.Handle { return phase.Shutdown.Held })
	return slices.DeleteFunc(slices.Clone(v.Shutdown.Held), func(handle dsh.Handle) bool {
		within := func(name string) bool { return strings.HasPrefix(handle.Place, name+"/") }
		return !within(v.Subject.Name) && (slices.ContainsFunc(known, func(other dsh.Handle) bool { return other.Place == handle.Place }) ||
			slices.ContainsFunc(v.Known.Inventory.Rows, func(row dsh.LiveRow) bool { return within(row.Name) }))
	})
}

func describeHandle(handle dsh.Handle) string {
	place, due := cmp.Or(handle.Source, handle.Place), time.Duration(handle.DueMs)*time.Millisecond
	switch handle.Kind {
	case "timer":
		return say.Sprintf("a timer that is due in %s, at %s", due.Round(time.Second), place)
	case "interval":
		return say.Sprintf("a timer that repeats, at %s", place)
	case "server":
		return say.Sprintf("a server that listens, at %s", place)
	case "process":
		return say.Sprintf("a child process, at %s", place)
	case "worker":
		return say.Sprintf("a worker thread, at %s", place)
	case "watcher":
		return say.Sprintf("a file watcher, at %s", place)
	}
	return say.Sprintf("an open socket or pipe, at %s", place)
}

func letsExit(v View) []report.Assertion {
	const id = "exit.held"
	handles := v.ownHandles()
	if !v.comparable() || len(handles) == 0 {
		return nil
	}
	all := strings.Join(keys(first(handles, 20), describeHandle), "\n")
	onlyDelays := !slices.ContainsFunc(handles, func(handle dsh.Handle) bool {
		return handle.Kind != "timer" || handle.DueMs > time.Minute.Milliseconds()
	})
	switch {
	case onlyDelays:
		return one(report.Note(id, "A headless run would exit late, as this is left after the plugin is disposed:\n%s", all))
	case v.Costs.Headless:
		return one(report.Fail(id, "A headless run does not exit, as this is left after the plugin is disposed:\n%s", all))
	}
	return one(report.Note(id, "A headless run would not exit, as this is left after the plugin is disposed:\n%s", all))
}

// PassedLimit says whether a failure is that of a sandbox which passed a limit.
func (f Finding) PassedLimit() bool { return steplog.PassedLimit(f.Message) }
