package check

import (
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// bootChecks are about a host that starts, and what it then offers.
var bootChecks = []Check{
	{
		ID: bootOutcome, Stage: report.Boot, Judges: evidence.Boot | evidence.Quiet, Harm: Stops, Run: booted,
		Cause: "The host did not boot, crashed within the window for late errors, or warned that it runs without the plugin.",
		Next:  "Fix that error. One in a timer, or in a promise that nothing awaits, stops the whole host.",
	}, {
		ID: "boot.unset-home", Next: "Use DSH_HOME if it is set and ~/.dsh if not, as the host's dshHomePath service does.",
		Cause: "A check that passes with DSH_HOME set fails with it unset.",
	}, {
		ID: "clash", Next: "Rename the row, route, tool or service in one of the two.",
		Cause: "The plugin works without another plugin, and the other without it, but not both together.",
	}, {
		ID: "session.create", Stage: report.Register, Judges: evidence.Session, Harm: Stops,
		Run:   succeeds(evidence.Session, "session.create", "", "A session can't be opened"),
		Cause: "A session can't be started.",
		Next:  "Fix what the plugin does when a session starts.",
	}, {
		ID: "session.resume", Stage: report.Register, Judges: evidence.Resume, Harm: Impairs,
		Run:   succeeds(evidence.Resume, "session.resume", "The stored session opens", "A stored session can't be opened again"),
		Cause: "A session from while the plugin ran does not open.",
		Next:  "Append only the host's own event types to a session; keep other data in storage.",
	}, {
		ID: "turn.inventory", Stage: report.Register, Judges: evidence.Inventory, Harm: Stops,
		Run:   succeeds(evidence.Inventory, "turn.inventory", "", "The host can't list its tools and skills"),
		Cause: "The host fails or hangs when it is asked for its tools and skills.",
		Next:  "Look at the plugin's tools and skill providers.",
	}, {
		ID: "row.<id>", Stage: report.Register, Needs: evidence.Inventory, Harm: Stops, Run: inCompany(sooner(rowsActive)),
		Cause: "A row is not active.",
		Next:  "Fix the error, or provide the service that the row injects.",
	}, {
		ID: "row.<id>", Stage: report.Register, Needs: evidence.Inventory, Harm: Impairs, Run: inCompany(sooner(partsActive)),
		Cause: "A row is active, but a part that it started with `ctx.plugin` or `ctx.inject` failed.",
		Next:  "Fix the error, or provide the service that the row injects.",
	}, {
		ID: "bundle.loaded", Stage: report.Register, Needs: evidence.Inventory, Harm: Stops, Run: bundlesLoaded,
		Cause: "In `bisect` and `try`, the host runs on without any row of a plugin in the profile.",
		Next:  "Update that plugin, or remove it.",
	}, {
		ID: "service.<name>", Stage: report.Register, Needs: evidence.Inventory, Run: inCompany(expectedPresent),
		Cause: "An expected service is missing, or one of the plugin's is still there after the uninstall.",
		Next:  "Provide the service in apply, or correct its name in the scenario.",
	}, {
		ID: "tool.<name>", Stage: report.Reboot, Needs: evidence.Inventory, Run: broughtGone,
		Cause: "The same for a tool.",
		Next:  "Register the tool in apply, or correct its name in the scenario.",
	}, {
		ID: "skill.<name>", Next: `Publish the skill's folder under "files", and give SKILL.md a name and a description.`,
		Cause: "The same for a skill.",
	}, {
		ID: ToolSchema, Stage: report.Register, Needs: evidence.Inventory, Harm: Stops, Run: sooner(schemasValid),
		Cause: "A model API would refuse the tool's name or parameters, and with them every request.",
		Next:  `Give the tool a name of letters, digits, _ and -, and parameters such as {"type": "object", "properties": {}}.`,
	}, {
		ID: "register.found", Stage: report.Register, Needs: evidence.Inventory, Run: found,
	},
}
