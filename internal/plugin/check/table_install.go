package check

import (
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// installChecks are about the profile and its tree, with no host running.
var installChecks = []Check{
	{
		ID: "install.outcome", Stage: report.InstallPlugin, Judges: evidence.Install, Harm: Stops, Run: installed,
		Cause: "`dsh plugin add` failed.",
		Next:  "Fix package.json as the error says. Every dependency must be published.",
	}, {
		ID: "install.reach", Cause: "A dependency, or a download of the build, comes from a host that the sandbox can't reach (`unsupported`).",
		Next: "Take it from the registry, or let its host through with --allow-host HOST (for packing, --allow-host pack=HOST).",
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
	},
}
