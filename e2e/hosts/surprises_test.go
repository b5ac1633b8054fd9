//go:build linux && soak

package hosts_test

import (
	"context"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
)

// On a host that has changed in a way that Cordon knows nothing of, a verdict is right or withheld.
func TestNoWrongVerdictOnAHostThatSurprises(t *testing.T) {
	for name, surprise := range map[string]struct {
		change  standin.Change
		plugins string
	}{
		"a boot that says nothing of a broken row": {
			standin.Change{File: "dsh-app-boot", Old: "await $boot.audit(ctx);"},
			"ok-tool bad-boot-throw",
		},
		"a page that says nothing of a broken half": {
			standin.Change{File: "dsh-web-frontend/dist/assets/index-CA9Bpko5.js", Old: "if(lines.length)console.warn", New: "void "},
			"ok-browser bad-browser-throw",
		},
		"a file of a new name at each boot": {
			standin.Change{File: "dsh-app-boot", Old: "const ctx = new Context();", New: `const ctx = new Context();
				writeFileSync(join(process.env.HOME, ".dsh-run." + Date.now().toString(36) + "~" + Math.random()), "");`},
			"ok-tool bad-home-dotfile",
		},
		"another way to resume a session": {
			standin.Change{File: "dsh-agent", New: `$caller.remove(AgentRegistry, "resume");`},
			"ok-tool bad-session-event",
		},
		"another name for the event of a tool's result": {
			standin.Change{File: "dsh-tools", Old: `"tools/result"`, New: `"tools/settled"`},
			"ok-tool bad-tool-error",
		},
		"another way to list the rows": {
			standin.Change{File: "cordis-plugin-loader", New: `$caller.remove(EntryTree, "entries");`},
			"ok-tool bad-boot-throw",
		},
	} {
		t.Run(name, func(t *testing.T) {
			host := standin.DSH(t, standin.V022, surprise.change)
			for _, plugin := range strings.Fields(surprise.plugins) {
				ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
				defer cancel()
				command := exec.CommandContext(ctx, testenv.Cordon(t), "test", testenv.Plugin(plugin), "--dsh", host)
				command.Dir = t.TempDir()
				out, _ := command.CombinedOutput()
				code, right := command.ProcessState.ExitCode(), report.Passed
				if strings.HasPrefix(plugin, "bad-") {
					right = report.Failed
				}
				t.Logf("%s: exit %d", plugin, code)
				if code != right.ExitCode() && code != report.Unsupported.ExitCode() && code != report.InfrastructureError.ExitCode() {
					t.Errorf("%s:\n%s", plugin, out)
				}
			}
		})
	}
}
