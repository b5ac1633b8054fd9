package check

import (
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// endChecks are about the stop, the later boots and what is left behind.
var endChecks = []Check{
	{
		ID: "boot.shutdown", Stage: report.Boot, Needs: evidence.Stop, Run: stopped,
		Cause: "On SIGTERM the host exited with an error, hung, or cut a disposer off after 5 s.",
		Next:  "Make every disposer finish, and give whatever it waits for a time limit.",
	}, {
		ID: "restart.*", Next: "Make the plugin start from the data that it wrote the last time.",
		Cause: "A check fails in the second boot with the plugin.",
	}, {
		ID: "reboot.*", Next: leaveProfile,
		Cause: "A check fails in the boot after the uninstall.",
	}, {
		ID: "reboot.model", Stage: report.Reboot, Needs: evidence.Inventory, Run: modelServed,
		Cause: "The plugin made its own provider the default, and that setting outlives it.",
		Next:  "Offer the provider, and leave the choice of the default model to the user.",
	}, {
		ID: "recover.*", Next: leaveProfile,
		Cause: "Removing the plugin does not bring the host back.",
	}, {
		ID: "cleanup.process.residue", Stage: report.Cleanup, Run: nothingRuns,
		Cause: "A process outlived the host by 3 s.",
		Next:  "Stop child processes in a disposer, and make them exit when their stdin closes.",
	}, {
		ID: "cleanup.port.residue", Next: "Stop the process that listens in a disposer.",
		Cause: "Such a process listens on a port.",
	}, {
		ID: "cleanup.owned-root.removed", Next: notThePlugins + "The next run tries again to remove the folder.",
		Cause: "Cordon could not remove its scratch folder.",
	}, {
		ID: networkAttempt, Stage: report.Cleanup, Run: staysOffline,
		Cause: "The plugin tried to reach the network under `observers.network: required`.",
		Next:  "Remove the request, or declare its host under allow.hosts.",
	}, {
		ID: "observer.<name>", Stage: report.Cleanup, Run: observersThere,
		Cause: "A required observer is not available (`unsupported`).",
		Next:  "Use a runner that has this observer, or set it to preferred in the scenario.",
	}, {
		ID: "canary.log-leak", Stage: report.Cleanup, Run: noLeak,
		Cause: "A planted secret is in the output, the host's logger, a log file, the page's console or a request to the model.",
		Next:  "Never log a key or the whole environment.",
	}, {
		ID: "untestable", Next: "Let the copy reach what it lacks with --allow-host, or test the plugin with `cordon test`.",
		Cause: "In `try`, the plugin needs something that you have and the copy of your profile lacks (`unsupported`).",
	}, {
		ID: report.Varied, Next: "Look for a race, a random value or a time limit.",
		Cause: "A check failed in some attempts and not in others (`flaky`).",
	},
}
