package check

import (
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

const (
	// ToolSchema is the id of the check of what a model API would refuse.
	ToolSchema = "schema.<tool>"

	skipsID       = "note.page.skipped"
	notThePlugins = "This is not the plugin's fault. "
	leaveProfile  = "Leave the profile's files to the host: what a plugin writes there outlives it."
)

// Table lists every finding, in the order in which the checks run. docs/findings.md is generated from it.
var Table = []Check{
	{
		ID: report.InvalidSource, Next: "Correct the source.",
		Cause: "The source does not exist, is damaged or is past a limit. The verdict is `invalid`.",
	}, {
		ID: "source.reproducible", Next: "Name an exact version, a 40-digit commit or a tarball on disk.",
		Cause: "A tag, range, branch or URL was admitted, so the same run can't be made again (`unsupported`).",
	}, {
		ID: "dsh.install", Next: "Check your registry, or pick another host with --dsh VERSION.",
		Cause: "The registry can't give a whole host of that version.",
	}, {
		ID: HostRange, Next: "Name a host that the plugin accepts with --dsh, or correct engines.dsh or the peer ranges in package.json.",
		Cause: "No host that the plugin accepts can be had, or it breaks on one that it excludes (`unsupported`; in `try`, not safe).",
	}, {
		ID: "dsh.control", Next: notThePlugins + "`cordon doctor` checks the set-up, and --dsh VERSION picks another host.",
		Cause: "The host fails with no plugin.",
	}, {
		ID: "dsh.probe", Next: notThePlugins + "Update Cordon, or report what `cordon doctor --dsh VERSION` prints.",
		Cause: "Cordon can't see into this host (`unsupported`).",
	}, {
		ID: "companion.control", Next: "Test that plugin alone first, or leave it out of --with.",
		Cause: "The host fails with a `--with` plugin before yours is added.",
	}, {
		ID: "infrastructure", Next: notThePlugins + "Fix the cause and run again; `cordon doctor` checks the set-up.",
		Cause: "No sandbox, a failing registry, a damaged cache, a full disk, an interruption, or a machine too slow for `timeouts.bootMs`.",
	}, {
		ID: "subject.pack", Stage: report.Package, Judges: evidence.Pack, Harm: Stops, Run: packed,
		Cause: "The install of dev dependencies, a pack script or the pack command failed (`unsupported` if a tool or submodule is missing).",
		Next:  "Make `npm pack` or `pnpm pack` work in a fresh clone, or set subject.pack in the scenario.",
	}, {
		ID: "subject.keys", Stage: report.Package, Needs: evidence.Pack, Run: keepsKeys,
		Cause: "The tarball holds a `.env` file or registry settings with a key in it.",
		Next:  `Leave that file out with "files" in package.json. If it was ever published, replace the key.`,
	}, {
		ID: "install.outcome", Stage: report.InstallPlugin, Judges: evidence.Install, Harm: Stops, Run: installed,
		Cause: "`dsh plugin add` failed.",
		Next:  "Fix package.json as the error says. Every dependency must be published.",
	}, {
		ID: "install.reach", Next: "Take that dependency from the registry, or let its host through with --allow-host.",
		Cause: "A dependency comes from a host that the sandbox can't reach (`unsupported`).",
	}, {
		ID: "install.manifest.bundle", Stage: report.InstallPlugin, Needs: evidence.Install, Harm: Stops, Run: listed,
		Cause: "The package declares no bundle, so the host never loads it.",
		Next:  `Add "dsh": {"bundle": {"patch": "./cordis.patch.yml"}} to package.json.`,
	}, {
		ID: "install.manifest.dependency", Next: "Check the name in package.json.",
		Cause: "The profile does not list the package after the install.",
	}, {
		ID: "update.package-name", Next: "Update from an older release of the same package.",
		Cause: "The older release is another package.",
	}, {
		ID: "update.version", Stage: report.Update, Needs: evidence.Install, Harm: Stops, Run: updated,
		Cause: "The new version is not the one installed after the update.",
		Next:  "Check the version in package.json.",
	}, {
		ID: "uninstall.outcome", Stage: report.Uninstall, Judges: evidence.Remove, Harm: Stops, Run: removed,
		Cause: "`dsh plugin remove` failed, or left a profile that can't be read.",
		Next:  "Leave the profile's package.json and node_modules to the host.",
	}, {
		ID: "uninstall.manifest.*", Stage: report.Uninstall, Needs: evidence.Remove, Run: profileRestored,
		Cause: "The profile's dependencies, bundles or other fields differ from the control's.",
		Next:  "Leave the profile's package.json to the host.",
	}, {
		ID: "uninstall.package.files", Stage: report.Uninstall, Needs: evidence.Remove, Run: packageGone,
		Cause: "The package's folder is still in the profile.",
		Next:  "Don't write into the plugin's own package folder.",
	}, {
		ID: "uninstall.filesystem.residue", Stage: report.Uninstall, Needs: evidence.Remove, Run: noResidue,
		Cause: "A file was added, changed or removed in HOME, the workspace, another's package or data, or what the host loads.",
		Next:  "Keep data in the host's storage or in a folder of its own in DSH_HOME, and leave the rest as it is.",
	}, {
		ID: "config.dump", Stage: report.Assemble, Judges: evidence.Compose, Harm: Stops, Run: composed,
		Cause: "The host can't read the patch file.",
		Next:  `Fix the patch file, and list it under "files". Quote names that start with @.`,
	}, {
		ID: "config.row.<id>", Stage: report.Assemble, Needs: evidence.Compose, Run: expectedRows,
		Cause: "An expected or configured row is not in the composed tree.",
		Next:  "Insert that row in the patch, or correct its id in the scenario.",
	}, {
		ID: "config.effect", Stage: report.Assemble, Needs: evidence.Compose, Run: hasEffect,
		Cause: "The patch adds no row and changes none.",
		Next:  "Put the plugin's row under `- insert:` in the patch.",
	}, {
		ID: "config.duplicate.<id>", Stage: report.Assemble, Needs: evidence.Compose, Harm: Stops, Run: ownIDs,
		Cause: "A row has an id that the host or another plugin already uses.",
		Next:  "Give the row an id of its own, such as the package's name.",
	}, {
		ID: "config.host-rows", Stage: report.Assemble, Needs: evidence.Compose, Run: safeguardsKept,
		Cause: "The patch changes or disables a sandbox, approval or permission row.",
		Next:  "Leave that row to the user, or declare it under allow.rows.",
	}, {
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
	}, {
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
		ID: "page.mounted", Stage: report.Exercise, Judges: evidence.Page, Harm: Stops, Run: inCompany(pageMounted),
		Cause: "The page shows the failure screen, or never ends loading.",
		Next:  "Fix the error in the browser half.",
	}, {
		ID: "page.browser", Next: "Install Chromium, or pass --no-browser.",
		Cause: "The page must be checked and there is no Chromium (`unsupported`).",
	}, {
		ID: "page.served", Stage: report.Exercise, Needs: evidence.Page, Run: onPage(halvesServed),
		Cause: "A browser half is declared, but the host leaves it out.",
		Next:  `Export "./client" and "./package.json" in package.json, and insert a row named after the package.`,
	}, {
		ID: "page.active", Stage: report.Exercise, Needs: evidence.Page, Harm: Impairs, Run: onPage(halvesActive),
		Cause: "The page runs on without a browser half.",
		Next:  "Fix the error in the browser half.",
	}, {
		ID: "page.slots", Stage: report.Exercise, Needs: evidence.Page, Harm: Impairs, Run: onPage(slotsRender),
		Cause: "A component crashed.",
		Next:  "Fix the error in the browser half.",
	}, {
		ID: "page.session", Stage: report.Exercise, Needs: evidence.Page, Harm: Impairs, Run: onPage(sessionShown),
		Cause: "The session does not open in the page.",
		Next:  "Fix the error in the browser half.",
	}, {
		ID: "page.errors", Stage: report.Exercise, Needs: evidence.Page, Harm: Impairs, Run: onPage(nothingThrown),
		Cause: "The page has an uncaught error.",
		Next:  "Fix the error in the browser half.",
	}, {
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

	{
		ID: "note.files",
		Cause: "Files left in the temp folder, the host's storage, or elsewhere in DSH_HOME. " +
			"No plugin code runs at an uninstall, so a plugin can't delete its data.",
	},
	{ID: "note.host-rows", Cause: "The patch changes a row that is not its own and not a safeguard."},
	{ID: "note.host-copy", Cause: "The plugin installs its own copy of a host package."},
	{ID: "note.network.attempt", Cause: "An attempt to reach the network, with host or address, port and stage."},
	{ID: "note.canary.stored", Cause: "A planted secret was copied into a file that is not a log."},
	{ID: "note.patch.skipped", Cause: "The host passed over an entry of the patch, such as one for a row that it lacks."},
	{ID: "note.row.disabled", Cause: "One of the plugin's rows is switched off, and so untested."},
	{ID: "note.logged-errors", Stage: report.Cleanup, Run: nothingLogged, Cause: "Errors went to `ctx.logger`, which no user sees."},
	{ID: "note.page.console", Cause: "The page logged errors that broke nothing."},
	{
		ID: skipsID, Stage: report.Exercise, Needs: evidence.Calls, Run: skipsSaid,
		Cause: "`--no-browser`, or a profile with no web UI.",
	},
	{ID: "note.turn.skipped", Cause: "`--no-turn`."},
	{ID: "note.install.scripts", Cause: "pnpm did not run a package's install script, as it won't for users."},
	{ID: "note.pack", Cause: "`prepublishOnly` failed, and packing went on."},
	{ID: "note.pack.main", Cause: "The tarball lacks the file that `main` names."},
	{ID: "note.dsh.range", Cause: "The plugin excludes the host that you named."},
	{ID: "note.dsh.mixed", Cause: "The host's packages come from several DSH releases."},
}
