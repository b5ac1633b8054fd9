//go:build linux

package try_test

import (
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// Later hosts run on without a broken plugin, so each command must see for itself what is missing.
func TestEveryCommandOnEachGeneration(t *testing.T) {
	t.Parallel()
	for _, generation := range standin.Later {
		t.Run(string(generation), func(t *testing.T) {
			if generation != standin.V022 {
				testenv.OnlyInSoak(t)
			}
			u, host := newUser(t), standin.DSH(t, generation)
			u.runs(host)
			testrun.New(t, testenv.Plugin("ok-tool"), "--dsh", host).Expect(report.Passed)
			u.expect("try", u.cordon(1, "try", testenv.Plugin("bad-boot-throw"), "--no-browser").Verdict, "failed")

			healthy := u.fixture("ok-tool")
			u.add(healthy, u.made("skipped", "export function apply() {}"))
			// The file is a link into pnpm's store.
			u.shell(`f="$DSH_HOME/profiles/web/node_modules/skipped/cordis.patch.yml"; rm "$f"; echo "- insert: [" >"$f"`)
			u.expect("bisect", u.cordon(1, "bisect", "--no-browser").blamed(), "[1:plugin:skipped@boot]")
			u.upFinds(healthy, nil, false)
			if !testenv.EveryRound() {
				return
			}
			testrun.New(t, testenv.Plugin("bad-corrupts-patch"), "--dsh", host).Expect(report.Failed, "uninstall.filesystem.residue")
			// Its page only warns, from this generation on.
			id := "page.mounted"
			if generation == standin.V022 {
				id = "page.active"
			}
			u.upFinds(u.fixture("bad-browser-throw"), []string{id}, true)
		})
	}
}
