package check

import (
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

const bootOutcome = "boot.outcome"

func outcome(assertion report.Assertion, expected, actual string) []report.Assertion {
	assertion.Expected, assertion.Actual = expected, actual
	return one(assertion)
}

// newWarning is what the host printed of a plugin that it runs on without, unless the control has the same, or every row
// was seen to run.
func (v View) newWarning() string {
	rows := v.Offers().Rows
	if rows != nil && !slices.ContainsFunc(rows, dsh.LiveRow.Broken) && len(dsh.LeftOut(v.Host.Warning)) == 0 {
		return ""
	}
	if known := v.Known.Host.Warning; v.Host.Warning == "" || Masked(known) == Masked(v.Host.Warning) {
		return ""
	}
	return v.Host.Warning
}

// booted also takes every later crash: which step that cut short is chance, and must not look like flakiness.
func booted(v View) []report.Assertion {
	if v.expectsFailure() && !v.uninstalled() {
		return failedToBoot(v)
	}
	works, fails := "The host booted with the plugin", "The host does not boot"
	if v.uninstalled() {
		works, fails = "The host boots without the plugin", "The host no longer boots, though the plugin is removed"
	} else if v.Name == evidence.Restart || v.Name == evidence.UpdateRestart {
		works, fails = "The host boots a second time with the plugin", "The host does not boot a second time with the plugin"
	}
	switch fault, crash, silent := v.FaultIn(evidence.Boot), v.Crashed(), v.FaultIn(evidence.Quiet); {
	case fault != nil:
		return outcome(report.Fail(bootOutcome, "%s: %s", fails, fault.Cause), "success", "failure")
	case crash != nil && crash.Step == evidence.Timers:
		const words = "The host crashed when the plugin's pending timers were fired: %s"
		return outcome(report.Fail(bootOutcome, words, crash.Cause), "success", "crash")
	case crash != nil:
		return outcome(report.Fail(bootOutcome, "The host crashed after it had booted: %s", crash.Cause), "success", "crash")
	case silent != nil:
		return outcome(report.Fail(bootOutcome, "The host stopped answering after it had booted: %s", silent.Cause), "success", "crash")
	case v.newWarning() != "":
		return outcome(report.Fail(bootOutcome, "The host runs on, but without the plugin: %s", v.newWarning()), "success", "failure")
	}
	return outcome(report.Pass(bootOutcome, "%s", works), "success", "success")
}

// FailedAsExpected says whether the scenario expects the boot to fail, and it did.
func (v View) FailedAsExpected() bool {
	crash := v.Crashed()
	return v.expectsFailure() && (crash != nil && crash.Signal == "" || len(v.Faults) == 0 && v.newWarning() != "")
}

func failedToBoot(v View) []report.Assertion {
	cause := v.newWarning()
	if len(v.Faults) > 0 {
		cause = v.Faults[0].Cause
	}
	switch {
	case v.FailedAsExpected():
		return outcome(report.Pass(bootOutcome, "The boot failed, as expected: %s", cause), "failure", "failure")
	case cause == "":
		return outcome(report.Fail(bootOutcome, "The host booted, but the scenario expects it to fail"), "failure", "success")
	}
	return outcome(report.Fail(bootOutcome, "The host hung or was killed, which is not the failure expected: %s", cause), "failure", "crash")
}

func stopped(v View) []report.Assertion {
	const id = "boot.shutdown"
	shutdown := v.Shutdown
	shutdown.Stuck = without(shutdown.Stuck, v.Known.Shutdown.Stuck)
	problem := shutdownProblem(shutdown)
	switch known := shutdownProblem(v.Known.Shutdown); {
	case problem == "":
		return one(report.Pass(id, "The plugin did not keep the host from stopping"))
	case known != "" && Masked(known) == Masked(problem):
		return one(report.Unable(id, "This fails even without the plugin, so it can't be checked: %s", known))
	}
	return one(report.Fail(id, "%s", problem))
}

// shutdownProblem doesn't go by time alone, as a busy machine is slow too: rows must still have been disposing when the
// host gave up on them.
func shutdownProblem(s dsh.Shutdown) string {
	switch {
	case s.Killed:
		const words = "The host failed to exit within %s of SIGTERM and was killed: something blocks its event loop"
		return say.Sprintf(words, s.Took.Round(time.Second))
	case s.Exit != wire.Exit{}:
		return say.Sprintf("The host ended with %s on SIGTERM: %s", steplog.DescribeExit(s.Exit), s.Cause)
	case len(s.Stuck) > 0 && s.Took >= dsh.ShutdownLimit:
		const words = "The host forced its exit %s after SIGTERM, because a disposer never finished. Still disposing: %s"
		return say.Sprintf(words, dsh.ShutdownLimit, List(s.Stuck))
	}
	return ""
}
