package report

import "strings"

// Advice is the next step for the findings whose id is ID or starts with it and a dot.
type Advice struct{ ID, Next string }

// Catalogue lists every finding that can fail or be unsupported. docs/findings.md repeats it.
var Catalogue = []Advice{
	{"source.valid", "Correct the source."},
	{"source.reproducible", "Name an exact version, a 40-digit commit or a tarball on disk."},
	{"dsh.install", "Check your registry, or pick another host with --dsh VERSION."},
	{"dsh.control", "This is not the plugin's fault. Pick another host with --dsh VERSION."},
	{"companion.control", "Test that plugin alone first, or leave it out of --with."},
	{"infrastructure", "This is not the plugin's fault. Mend the cause and run again; `cordon doctor` checks the set-up."},
	{"subject.pack", "Make `npm pack` or `pnpm pack` work in a fresh clone, or set subject.pack in the scenario."},
	{"install.outcome", "Mend package.json as the error says. Every dependency must be published."},
	{"install.reach", "Take that dependency from the registry, or let its host through with --allow-host."},
	{"install.manifest.dependency", "Check the name in package.json."},
	{"install.manifest.bundle", `Add "dsh": {"bundle": {"patch": "./cordis.patch.yml"}} to package.json.`},
	{"config.dump", "Mend the patch file, and list it under \"files\". Quote names that start with @."},
	{"config.row", "Insert that row in the patch, or correct its id in the scenario."},
	{"config.duplicate", "Give the row an id of its own, such as the package's name."},
	{"config.effect", "Put the plugin's row under `- insert:` in the patch."},
	{"config.host-rows", "Leave that row to the user, or declare it under allow.rows."},
	{"boot.outcome", "Mend that error: it stops the whole host. So does any error in a timer or in a promise that nothing awaits."},
	{"boot.shutdown", "Make every disposer finish, and give whatever it waits for a time limit."},
	{"boot.unset-home", "Use DSH_HOME if it is set and ~/.dsh if not, as the host's dshHomePath service does."},
	{"clash", "Rename the row, route, tool or service in one of the two."},
	{"row", "Mend the error, or provide the service that the row injects."},
	{"service", "Provide the service in apply, or correct its name in the scenario."},
	{"tool", "Register the tool in apply, or correct its name in the scenario."},
	{"skill", "Publish the skill's folder under \"files\", and give SKILL.md a name and a description."},
	{"schema", `Give the tool a name of letters, digits, _ and -, and parameters such as {"type": "object", "properties": {}}.`},
	{"session.create", "Mend what the plugin does when a session starts."},
	{"session.resume", "Append only the host's own event types to a session; keep other data in storage."},
	{"turn", "Look at the plugin's hooks and prompt sections, and at any copy of a host package among its dependencies."},
	{"exercise", "Mend the tool, or the arguments and expectation in the scenario."},
	{"page.browser", "Install Chromium, or pass --no-browser."},
	{"page.served", `Export "./client" and "./package.json" in package.json, and insert a row named after the package.`},
	{"page", "Mend the browser half. The screenshot and the console are in report.html."},
	{"restart", "Make the plugin start from the data that it wrote the last time."},
	{"update.package-name", "Update from an older release of the same package."},
	{"update.version", "Check the version in package.json."},
	{"uninstall.outcome", "Leave the profile's package.json and node_modules to the host."},
	{"uninstall.manifest", "Leave the profile's package.json to the host."},
	{"uninstall.package.files", "Don't write into the plugin's own package folder."},
	{"uninstall.filesystem.residue", "Keep data in the host's storage or in DSH_HOME/<package name>/, or declare it under allow.files."},
	{"reboot", "Leave the profile's files to the host: what a plugin writes there outlives it."},
	{"reboot.model", "Offer the provider, and leave the choice of the default model to the user."},
	{"recover", "Leave the profile's files to the host: what a plugin writes there outlives it."},
	{"cleanup.process.residue", "Stop child processes in a disposer, and make them exit when their stdin closes."},
	{"cleanup.port.residue", "Stop the process that listens in a disposer."},
	{"cleanup.owned-root.removed", "This is not the plugin's fault. The next run tries again to remove the folder."},
	{"canary.log-leak", "Never log a key or the whole environment."},
	{"network.attempt", "Remove the request, or declare its host under allow.hosts."},
	{"observer", "Use a runner that has this observer, or set it to preferred in the scenario."},
	{Varied, "Look for a race, a random value or a time limit. Each attempt has a report of its own."},
}

// NextStep is the advice for an assertion, or "" for a note.
func NextStep(id string) (next string) {
	// The checks of a later boot carry its name in front.
	for _, boot := range []string{"update.", "restart.", "reboot.", "recover."} {
		if rest, ok := strings.CutPrefix(id, boot); ok && (boot == "update." || strings.HasPrefix(rest, "session.")) {
			next = NextStep(rest)
		}
	}
	longest := 0
	for _, advice := range Catalogue {
		if strings.HasPrefix(id+".", advice.ID+".") && len(advice.ID) > longest && (next == "" || longest > 0) {
			longest, next = len(advice.ID), advice.Next
		}
	}
	return next
}
