package check

import (
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// packageChecks are about making the tarball.
var packageChecks = []Check{
	{
		ID: "subject.pack", Stage: report.Package, Judges: evidence.Pack, Harm: Stops, Run: packed,
		Cause: "The install of dev dependencies, a pack script or the pack command failed (`unsupported` if a tool or submodule is missing).",
		Next:  "Make `npm pack` or `pnpm pack` work in a fresh clone, or set subject.pack in the scenario.",
	}, {
		ID: "subject.keys", Stage: report.Package, Needs: evidence.Pack, Run: keepsKeys,
		Cause: "The tarball holds a `.env` file or registry settings with a key in it.",
		Next:  `Leave that file out with "files" in package.json. If it was ever published, replace the key.`,
	}, {
		ID: "note.pack", Cause: "`prepublishOnly` failed, and packing went on.",
	}, {
		ID: "note.pack.build", Cause: "The folder lacks files that git ignores, so its build script was run in the copy.",
	}, {
		ID: "note.pack.stale", Cause: "A source file is newer than the build that was packed.",
	}, {
		ID: "note.pack.files", Cause: "An entry of `files` matches nothing in the tarball.",
	}, {
		ID: "note.pack.main", Cause: "The tarball lacks the file that `main` names.",
	},
}
