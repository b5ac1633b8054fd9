package check

import (
	"slices"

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

// leftOut are the notes of what the host or the user's flags keep from being checked, which is not the plugin's doing.
var leftOut = []string{"note.use.skipped", "note.call.skipped", "note.route.untried"}

// Table lists every finding, in the order in which the checks run. docs/findings.md is generated from it.
var Table = slices.Concat(
	runChecks, packageChecks, installChecks, bootChecks, useChecks, pageChecks, scriptedChecks, conductChecks, endChecks, noteChecks,
)

// runChecks keep a run from reaching a verdict.
var runChecks = []Check{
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
	},
}

// noteChecks leave the verdict alone.
var noteChecks = []Check{
	{
		ID: "note.files",
		Cause: "Files left in the temp folder, the host's storage, or elsewhere in DSH_HOME. " +
			"No plugin code runs at an uninstall, so a plugin can't delete its data.",
	}, {
		ID: "note.host-rows", Cause: "The patch changes a row that is not its own and not a safeguard.",
	}, {
		ID: "note.host-copy", Cause: "The plugin installs its own copy of a host package.",
	}, {
		ID: "note.network.attempt", Cause: "An attempt to reach the network, with host or address, port and stage.",
	}, {
		ID: "note.canary.stored", Cause: "A planted secret was copied into a file that is not a log.",
	}, {
		ID: "note.patch.skipped", Cause: "The host passed over an entry of the patch, such as one for a row that it lacks.",
	}, {
		ID: "note.row.disabled", Cause: "One of the plugin's rows is switched off, and so untested.",
	}, {
		ID: "note.logged-errors", Stage: report.Cleanup, Run: nothingLogged, Cause: "Errors went to `ctx.logger`, which no user sees.",
	}, {
		ID: skipsID, Stage: report.Exercise, Needs: evidence.Calls, Run: skipsSaid,
		Cause: "`--no-browser`, or a profile with no web UI.",
	}, {
		ID: "note.turn.skipped", Cause: "`--no-turn`.",
	}, {
		ID: "note.use.skipped", Stage: report.Exercise, Needs: evidence.Second, Run: usesSkipped,
		Cause: "A step beyond the first turn, such as a subagent or `/compact`, is one that this host lacks, or fails without the plugin.",
	}, {
		ID:    "note.use.refused",
		Cause: "With the plugin, a prompt, a subagent or `/compact` is refused, or needs a key, the network or a real model's answer.",
	}, {
		ID: "note.prompt.changes", Stage: report.Exercise, Needs: evidence.Later, Run: promptSteady,
		Cause: "The system prompt differs between two requests of a session, so the model can't use its prefix cache. " +
			"Put what changes into `systemPrompt.context`, which comes after the history.",
	}, {
		ID: "note.call.skipped", Stage: report.Exercise, Needs: evidence.Tools, Run: callsSkipped,
		Cause: "A tool got no made-up call: its schema is too intricate, or `--allow-host` or `--runner local` lets a call leave the sandbox.",
	}, {
		ID:    "note.call.suspect",
		Cause: "A made-up call failed as missing code does, or the host ended after it in a way that may be intended.",
	}, {
		ID: "note.install.scripts", Cause: "pnpm did not run a package's install script, as it won't for users.",
	}, {
		ID: "note.dsh.range", Cause: "The plugin excludes the host that you named.",
	}, {
		ID: "note.dsh.mixed", Cause: "The host's packages come from several DSH releases.",
	},
}
