package check

import (
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// scriptedChecks are about the scenario's requests, slash commands and steps on the page.
var scriptedChecks = []Check{
	{
		ID: "http.<id>", Stage: report.Register, Judges: evidence.HTTP, Run: routesAnswer,
		Cause: "A route of the scenario gives no answer, another status or other JSON.",
		Next:  "Fix the route, or its expectation in the scenario.",
	}, {
		ID: "command.<n>", Stage: report.Exercise, Judges: evidence.Commands, Run: commandsRan,
		Cause: "A slash command of the scenario is unknown, failed or gave something else.",
		Next:  "Fix the command, or its expectation in the scenario.",
	}, {
		ID: "browser.*", Stage: report.Exercise, Needs: evidence.Page, Run: onPage(scriptFollowed),
		Cause: "A step of the scenario can't be taken on the page, or its expectation is unmet.",
		Next:  "The screenshot shows where it stopped. Try the step with `cordon up --browser` and `cordon browser`.",
	},
}
