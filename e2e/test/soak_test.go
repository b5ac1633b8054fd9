//go:build soak

package test_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// Rarer cases of features that the other files test, which are too slow for every run.

func TestABrowserThatStopsWorkingIsNotThePlugins(t *testing.T) {
	t.Parallel()
	// The browser stays the same file, so that its control is taken from the cache once it has broken.
	dir := testenv.Dir(t)
	browser, flags := filepath.Join(dir, "chromium"), filepath.Join(dir, "flags")
	testenv.Write(t, dir, map[string]string{
		"flags":    "",
		"chromium": fmt.Sprintf("#!/bin/sh\n. %s\nexec %s \"$@\"\n", flags, testenv.Program(t, "chromium")),
	})
	if err := os.Chmod(browser, 0o755); err != nil {
		t.Fatal(err)
	}
	run := func() *testrun.Run {
		arguments := []string{"--case", "exercise", "--runner", "local", "--unsafe-local"}
		return testrun.New(t, testenv.Plugin("ok-browser"), arguments...).With("CORDON_CHROME=" + browser)
	}
	run().Expect(report.Passed)
	// From here on a proxy answers in the host's place. Cordon's --no-proxy-server would override it.
	proxy := httptest.NewServer(http.NotFoundHandler())
	defer proxy.Close()
	testenv.Write(t, dir, map[string]string{"flags": `for flag; do shift; [ "$flag" = --no-proxy-server ] || set -- "$@" "$flag"; done
set -- "$@" --proxy-server=` + proxy.URL + ` '--proxy-bypass-list=<-loopback>'`})
	if broken := run().Expect(report.InfrastructureError, "can't run DSH's web UI"); strings.Contains(broken.Found(), "failed page") {
		t.Error(broken.Found())
	}
}

func TestEachStartOfAPluginHasItsOwnLimitOfOutput(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "loud", `for (const stream of [process.stdout, process.stderr])
    await new Promise(done => stream.write(('x'.repeat(1023) + '\n').repeat(7 << 10), done))`, nil)
	testrun.New(t, dir).Expect(report.Passed).Passes("toggle.restored")
}

func TestHostThatOnlyWarns(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "stand-in", `
  console.error('dsh: warning: 1 entry did not activate\nstand-in: Error: cannot read its settings')
  // The row stays pending on a service that goes away once the launcher has checked the tree.
  const withdraw = ctx.provide('fleeting', {})
  import(process.argv[1]).then(withdraw)`, map[string]string{
		"cordis.patch.yml": "- insert: [{id: stand-in, name: stand-in}, {id: stranded, name: stand-in/stranded.js}]\n",
		"stranded.js":      "export const inject = ['fleeting']\nexport function apply() {}\n",
	})
	testrun.New(t, dir, "--case", "exercise").Expect(report.Failed, "(?s)boot.outcome: The host runs on.*cannot read its settings", "row.stranded: .*waiting for service: fleeting")
}

func TestAnAttemptThatLeftOtherFilesUninstallsByItself(t *testing.T) {
	t.Parallel()
	run := tossing(t, `fs.appendFileSync(ctx.get('dshHomePath')('profiles/web/package.json'), 'damage')`, "uninstall")
	run.Expect(report.Flaky, "repeatability.varied: uninstall.outcome failed in 1 of 2 attempts")
}

func TestEveryAttemptRunsAHookThatThePluginLeftForPnpm(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "planter", `
  fs.writeFileSync(ctx.get('dshHomePath')('profiles/web/.pnpmfile.cjs'), "require('fs').writeFileSync(process.env.HOME + '/hooked', '')")`,
		scenario("allow: {files: ['profiles/web/.pnpmfile.cjs']}"))
	testrun.New(t, dir, "--repeat", "2", "--jobs", "1", "--case", "uninstall", "--no-turn").Expect(report.Failed, "hooked")
}

func TestAFaultInTheSharedStagesIsNotFlaky(t *testing.T) {
	t.Parallel()
	for _, runner := range []string{"bubblewrap", "local"} {
		testrun.New(t, testenv.Plugin("bad-patch-yaml"), "--repeat", "2", "--case", "uninstall", "--runner", runner, "--unsafe-local").Expect(report.Failed, "config.dump").Passes("uninstall.package.files")
	}
}

func TestCompanyIsPartOfTheControl(t *testing.T) {
	t.Parallel()
	run := testrun.New(t, testenv.Plugin("ok-service"), "--with", "../bad-home-dotfile", "--case", "uninstall").Expect(report.Passed, "^$")
	if !strings.Contains(run.Printed(), "Adds row ok-service; service ticker\n") {
		t.Error(run.Printed())
	}
}
