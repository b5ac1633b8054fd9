//go:build linux

package hosts_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
)

func TestInstallForTheDesktopApp(t *testing.T) {
	t.Parallel()
	w := realhost.Empty(t, realhost.Options{Generation: standin.V022})
	const launcher = "Applications/DeepSeek Harness.app/Contents/Resources/runtime/cli/bin/dsh"
	testenv.Write(t, w.Home, map[string]string{
		launcher: "#!/bin/sh\nELECTRON_RUN_AS_NODE=1 exec " + standin.DSH(t, w.Generation) + ` "$@"`,
	})
	w.Sh(t, w.Home, `chmod +x "`+launcher+`"`)
	cordon := func(arguments string) string { return w.Sh(t, w.Home, `"$1" `+arguments+` 2>&1 || echo "exit $?"`) }
	contains(t, cordon("install"), "Open the app once", "exit 1")

	profile := filepath.Join(w.DSHHome, "profiles/desktop")
	testenv.Write(t, profile, map[string]string{
		"package.json":        `{"dsh": {"profile": {"bundles": ["@deepseek-ai/dsh-base", "@deepseek-ai/dsh-web-app"]}}}`,
		"pnpm-workspace.yaml": dsh.ProfileWorkspace,
		"cordis.patch.yml":    "- {id: worktree-guard, inject: [nowhere]}\n",
	})
	contains(t, cordon("install --profile web"), "cordon install --profile desktop", "exit 1")
	contains(t, cordon("install"), "worktree-guard does not work: waiting for service: nowhere", "taken out again", "exit 1")
	contains(t, cordon("uninstall"), "is not installed")

	// After a failed start the app deselects every plugin, and keeps it installed.
	contains(t, cordon("install --no-check"), "Installed")
	w.Sh(t, profile, `sed -i -z 's/,\s*"dsh-cordon"\s*\]/]/' package.json; [ "$(grep -c '"dsh-cordon"' package.json)" = 1 ]`)
	testenv.Write(t, w.Home, map[string]string{"other.mjs": `import { writeFileSync } from 'node:fs'
		export const apply = () => writeFileSync(new URL('started', import.meta.url), '')`})
	testenv.Write(t, profile, map[string]string{
		"cordis.patch.yml": "- {id: plugin-test, disabled: true}\n- insert: [{id: other, name: " + w.Home + "/other.mjs}]\n",
	})
	contains(t, cordon("install"), "profiles/desktop", "off: worktree-guard, ", "Switched off by a patch: plugin-test.")
	w.Shows(t, w.Dir, `ls dsh-home/profiles; find tmp home -name started -o -name 'cordon-install-*'`, "desktop")
}

func TestTheSandboxOfAHeadlessProfileStartsWithoutATask(t *testing.T) {
	t.Parallel()
	host := realhost.Empty(t, realhost.Options{Generation: standin.V021, Profile: "headless"})
	sight, err := dsh.OneBoot{
		Profile: dsh.Profile{Bundles: dsh.ShippedBundles("headless")},
		Launch:  func(args ...string) *exec.Cmd { return host.DSH(host.Home, args...) },
	}.Run(t.Context(), t.TempDir())
	active := func(row dsh.LiveRow) bool { return row.ID == "sandbox-policy" && row.State == "active" }
	if err != nil || !slices.ContainsFunc(sight.Rows, active) || dsh.LoadWarning(sight.Stderr) != "" {
		t.Errorf("%v: %s", err, sight.Stderr)
	}
}
