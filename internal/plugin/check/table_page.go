package check

import (
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// pageChecks are about the web UI.
var pageChecks = []Check{
	{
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
		ID: "page.input", Stage: report.Exercise, Needs: evidence.Page, Harm: Impairs, Run: inUse(boxTakesText),
		Cause: "The message box can't be clicked, or loses what is typed.",
		Next:  "Give a decorative layer `pointer-events: none`, let a dialog be closed, and don't take keys that are meant for a field.",
	}, {
		ID: "page.menu", Stage: report.Exercise, Needs: evidence.Page, Harm: Impairs, Run: inUse(menuOpens),
		Cause: "A slash in the message box no longer offers the host's commands.",
		Next:  "Look at what the plugin gives `commandUi.register`, at its RPC channels, and at styles that hide the menu.",
	}, {
		ID: "page.settings", Stage: report.Exercise, Needs: evidence.Page, Harm: Impairs, Run: inUse(settingsShow),
		Cause: "A section of the settings that the plugin adds, or adds to, crashes or stays blank.",
		Next:  "Fix the component, and pass it to `slots.register` as the second argument.",
	}, {
		ID: "page.errors", Stage: report.Exercise, Needs: evidence.Page, Harm: Impairs, Run: onPage(nothingThrown),
		Cause: "The page has an uncaught error.",
		Next:  "Fix the error in the browser half.",
	}, {
		ID: "note.page.console", Cause: "The page logged errors that broke nothing.",
	}, {
		ID: "note.page.untried", Cause: "A part of the page could not be tried, as behind a dialog that asks for a password.",
	},
}
