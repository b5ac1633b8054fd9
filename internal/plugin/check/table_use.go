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
	}, {
		ID: "slash.list", Stage: report.Exercise, Judges: evidence.Menu, Harm: Impairs, Run: inCompany(commandsListed),
		Cause: "The web page can't list the slash commands.",
		Next:  "Leave /api to the host: serve the plugin's calls on a channel of its own, with connection.rpc.handle.",
	}, {
		ID: "session.second", Stage: report.Exercise, Judges: evidence.Second, Harm: Impairs, Run: inCompany(secondOpens),
		Cause: "The first session starts, but a second does not.",
		Next:  "Register what belongs to one session on that agent's ctx, and all else once, in apply.",
	}, {
		ID: "turn.later", Stage: report.Exercise, Judges: evidence.Later, Harm: Impairs, Run: afterATurn(laterTurnWorks),
		Cause: "A turn fails in a second session, or after a prompt, a tool result and an answer that hold `{{x.y}}`.",
		Next:  "The text of a prompt section is a template: pass what others wrote through systemPrompt.variable. Keep state for each session.",
	}, {
		ID: "subagent.run", Stage: report.Exercise, Judges: evidence.Subagent, Harm: Impairs, Run: afterATurn(subagentWorks),
		Cause: "A subagent can't start, or its turn or tool call fails. A call that a hook denies with a reason is no failure.",
		Next:  "Look at what the plugin does when an agent is created, and at its hooks: they run for subagents too.",
	}, {
		ID: "session.compact", Stage: report.Exercise, Judges: evidence.Compact, Harm: Impairs, Run: afterATurn(compacts),
		Cause: "`/compact` fails, or the turn after it does.",
		Next:  "Look at the plugin's hooks on model requests, which also see the request for a summary, and at what it keeps of the history.",
	}, {
		ID: "toggle.restored", Stage: report.Exercise, Judges: evidence.Toggle, Run: inCompany(comesBack),
		Cause: "Switched off and on again in the running host, the plugin stays off, lacks a part, or breaks a turn.",
		Next:  "Undo in a disposer all that apply does. A route needs ctx.effect(() => ctx.webServer.register(…)).",
	}, {
		ID: "call.<tool>", Stage: report.Exercise, Judges: evidence.Tools, Run: inCompany(toolsSound),
		Cause: "Called with arguments that its schema allows, a tool gives output that the host refuses, or uses a service that it never " +
			"injected. It may refuse the arguments, want a key or the network, or wait for a person.",
		Next: "Make execute return what output.schema allows and output.render reads, with no undefined in it, and list each service in inject.",
	},
}
