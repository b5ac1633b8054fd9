package check

import (
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// useChecks are about sessions, turns and tools.
var useChecks = []Check{
	{
		ID: "turn.completed", Stage: report.Exercise, Judges: evidence.Turn, Harm: Stops, Run: inCompany(turnCompleted),
		Cause: "An agent turn failed or hung, or a built-in tool failed in it.",
		Next:  "Look at the plugin's hooks and prompt sections, and at any copy of a host package among its dependencies.",
	}, {
		ID: "exercise.<tool>.<n>", Stage: report.Exercise, Judges: evidence.Calls, Run: exercised,
		Cause: "A tool call failed, passed its time limit or gave something else.",
		Next:  "Fix the tool, or the arguments and expectation in the scenario.",
	}, {
		ID: "turn.<n>", Stage: report.Exercise, Judges: evidence.Calls, Run: scriptedTurns,
		Cause: "A turn of the scenario failed, or its expectation is unmet.",
		Next:  "Look at the plugin's hooks and prompt sections, and at any copy of a host package among its dependencies.",
	},
}
