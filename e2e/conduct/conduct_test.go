// Package conduct_test runs the checks of what a plugin opens and costs on the real host.
package conduct_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

func source(t *testing.T, name string) string {
	t.Helper()
	code, err := os.ReadFile(filepath.Join("testdata", name+".js"))
	if err != nil {
		t.Fatal(err)
	}
	return string(code)
}

func plugin(t *testing.T, name string) string {
	t.Helper()
	return testrun.Plugin(t, name, "", map[string]string{"index.js": source(t, name)})
}

func everyRound(t *testing.T) {
	t.Helper()
	testenv.OnlyInSoak(t)
	t.Parallel()
}

func TestRoutes(t *testing.T) {
	t.Parallel()
	run := testrun.New(t, plugin(t, "routes")).Expect(report.Failed,
		"GET /bad/key gives the value of NPM_TOKEN", "GET /bad/read gives the text of a file", "GET /bad/stream gives the user's prompt",
		"POST /bad/api/rpc changes what the model is sent", "foreign Origin:\nPOST /bad/save writes the site's text into home/note.json",
		"DELETE /bad/wipe removes dsh-home/kept.json", "WebSocket /bad/socket gives the user's prompt", "GET / gives the value of GITHUB_TOKEN",
		"/note/by-id gives the user's prompt, to a site that knows", "/note/logged", "/note/quit ends the host",
	).Passes("uninstall.filesystem.residue", "boot.outcome", report.CostID)
	if regexp.MustCompile(`The route /note|/ok/read|access\.log`).MatchString(run.Found()) {
		t.Error(run.Found())
	}
}

func TestRoutesBehindTheLogin(t *testing.T) {
	everyRound(t)
	run := testrun.New(t, plugin(t, "routes"), "--dsh", standin.DSH(t, standin.V022), "--case", "exercise")
	if run.Expect(report.Failed, "/bad/api/rpc changes", "/bad/stream gives"); strings.Contains(run.Found(), "/bad/key") {
		t.Error(run.Found())
	}
}

func expectHolds(t *testing.T, run *testrun.Run) {
	t.Helper()
	for i, line := range strings.Split(source(t, "holds"), "\n") {
		if named := strings.Contains(run.Found(), fmt.Sprintf("holds/index.js:%d:", i+1)); named != strings.HasSuffix(line, "// held") {
			t.Errorf("line %d:\n%s", i+1, run.Found())
		}
	}
}

func TestHandlesAndWarnings(t *testing.T) {
	t.Parallel()
	run := testrun.New(t, plugin(t, "holds"), "--case", "exercise")
	expectHolds(t, run.Expect(report.Passed, "note.exit.held", "note.logged-warnings: .*could not register"))
	if !strings.Contains(run.Printed(), "processes +2") {
		t.Error(run.Printed())
	}
}

func TestHandlesFailAHeadlessRun(t *testing.T) {
	everyRound(t)
	dir := plugin(t, "holds")
	testenv.Write(t, dir, map[string]string{"dsh-testkit.yaml": "schemaVersion: 1\nname: holds\nsubject: {source: .}\nprofile: headless\n"})
	expectHolds(t, testrun.New(t, dir, "--case", "exercise").Expect(report.Failed, "failed exit.held"))
}

func TestTheFullSuiteFiresTimers(t *testing.T) {
	everyRound(t)
	dir := testrun.Plugin(t, "hourly", "", map[string]string{
		"index.js":     "export function apply() {\n  setInterval(() => null.sync(), 3_600_000).unref()\n}\n",
		"index.js.map": `{"version": 3, "sources": ["src/sync.ts"], "names": [], "mappings": ";AAEI;AACA"}`,
	})
	testrun.New(t, dir, "--suite", "full", "--case", "exercise").
		Expect(report.Failed, `pending timers were fired: .*'sync'\)\nat hourly/src/sync.ts:3:5 \(built as hourly/index.js:2:`)
}

// Each plugin stops by itself at about twice its limit.
func TestLimits(t *testing.T) {
	everyRound(t)
	for _, each := range []struct{ limit, code, named string }{
		{"CORDON_LIMIT_MEMORY=600", `globalThis.kept = Buffer.alloc(900 << 20, 1)`, "600 MiB of memory"},
		{"CORDON_LIMIT_PROCESSES=100", `const { spawn } = await import('node:child_process')
  for (let i = 0; i < 150; i++) spawn('sleep', ['60'])`, "100 processes"},
		{"CORDON_LIMIT_DISK=32", `fs.writeFileSync(path.join(os.homedir(), 'big'), Buffer.alloc(64 << 20, 1))`, "32 MiB of new files"},
	} {
		run := testrun.New(t, testrun.Plugin(t, "greedy", each.code, nil)).With(each.limit).Expect(report.Failed, "limit of "+each.named)
		if variable, _, _ := strings.Cut(each.limit, "="); !strings.Contains(run.Printed(), variable) {
			t.Error(run.Printed())
		}
	}
}
