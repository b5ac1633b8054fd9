package check

import (
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// conductChecks are about what a plugin opens to others, and what it costs.
var conductChecks = []Check{
	{
		ID: "route.listed", Stage: report.Exercise, Judges: evidence.Routes, Harm: Impairs,
		Run:   succeeds(evidence.Routes, "route.listed", "", "The host can't list its routes"),
		Cause: "The host fails or hangs when it is asked for its routes.",
		Next:  "Leave the webServer service as the host made it, and look for a loop that blocks the event loop.",
	}, {
		ID: routeExposed, Stage: report.Exercise, Needs: evidence.Routes, Run: routesFenced,
		Cause: "A [route](costs.md#routes) gives another site session data or a secret, or lets it change the model's input or a file.",
		Next:  "Answer 403 unless Host is a loopback name, and any Origin has that same host. The client's address proves nothing.",
	}, {
		ID: "note.route.open", Cause: "A route answers another site, and no such harm was seen.",
	}, {
		ID: "note.route.untried", Cause: "The plugin has routes that could not be requested, such as where there is no sandbox.",
	}, {
		ID: "cost", Stage: report.Exercise, Judges: evidence.Costs, Harm: Impairs, Run: costsMeasured,
		Cause: "The host stopped answering while it was idle. Otherwise `cost.added` has [what the plugin costs](costs.md).",
		Next:  "Look for a loop or a synchronous call that blocks the event loop.",
	}, {
		ID: "note.cost.<what>", Stage: report.Exercise, Needs: evidence.Costs, Run: costsOrdinary,
		Cause: "The plugin [costs](costs.md) far more `tokens`, `boot` time, `idle` CPU, `memory`, `processes` or `disk` than most.",
	}, {
		ID: "note.logged-warnings", Stage: report.Exercise, Needs: evidence.Costs, Run: nothingWarned,
		Cause: "Warnings went to `ctx.logger`, which no user sees.",
	}, {
		ID: "timers.fired", Stage: report.Exercise, Judges: evidence.Timers, Harm: Impairs, Run: timersFired,
		Cause: "Under `--suite full`, the host hung when the plugin's pending timers were fired.",
		Next:  "Look for a loop or a synchronous call in the timer's callback.",
	}, {
		ID: "exit.held", Stage: report.Exercise, Needs: evidence.Costs | evidence.Stop, Run: letsExit,
		Cause: "On the headless profile, a timer, server, socket, watcher, worker or child process keeps the run from exiting.",
		Next:  "Close it in a disposer (ctx.effect), or call unref() on it.",
	}, {
		ID: "note.exit.held", Cause: "The same on another profile, or a timer that would only put the exit off by a minute or less.",
	},
}
