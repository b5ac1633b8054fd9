package test_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/registry"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// tossing prepares two attempts of a plugin whose tool runs onTails in the second alone. The attempts
// can't see each other, so a server out here tosses the coin.
func tossing(t *testing.T, onTails, lastStage string) *testrun.Run {
	var tosses atomic.Int32
	coin := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(200 + 300*int(1-tosses.Add(1)%2)) }))
	t.Cleanup(coin.Close)
	dir := testrun.Plugin(t, "coin", fmt.Sprintf(`
  tool('toss', async () => { if (!(await fetch(%q)).ok) { %s } })`, coin.URL, onTails), scenario("exercise: [{tool: toss}]"))
	return testrun.New(t, dir, "--repeat", "2", "--jobs", "1", "--case", lastStage, "--allow-host", strings.TrimPrefix(coin.URL, "http://"))
}

func TestFlaky(t *testing.T) {
	t.Parallel()
	run := tossing(t, `throw new Error('index not ready')`, "exercise")
	run.Expect(report.Flaky, "repeatability.varied: exercise.toss.1 failed in 1 of 2 attempts: .*index not ready")
	for i, want := range []report.Verdict{report.Passed, report.Failed} {
		if attempt := testrun.Check(t, filepath.Join(run.Output, "attempts", fmt.Sprintf("%02d", i+1))); attempt.Verdict != want {
			t.Errorf("attempt %d is %s", i+1, attempt.Verdict)
		}
	}
	if !strings.Contains(run.File("junit.xml"), `type="flaky"`) {
		t.Error(run.File("junit.xml"))
	}
}

func TestFullSuiteFindsASteadyFaultSteady(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	dir := testrun.Plugin(t, "forgetful", `
  const file = ctx.get('dshHomePath')('forgetful.json')
  if (fs.existsSync(file)) JSON.parse(fs.readFileSync(file, 'utf8'))
  fs.writeFileSync(file, 'not JSON')`, nil)
	run := testrun.New(t, dir, "--suite", "full", "--case", "exercise", "--no-turn").Expect(report.Failed, "restart.boot.outcome: .*not valid JSON")
	if repeats := run.Repeatability; repeats.CompletedRuns != 5 || !repeats.Consistent {
		t.Error(repeats)
	}
}

func TestAttemptsSharePnpmsWorkAndNothingElse(t *testing.T) {
	t.Parallel()
	testenv.DSH(t)
	npm := registry.Start(t)
	npm.Publish(map[string]string{"package.json": `{"name": "part", "version": "1.0.0"}`, "index.js": ""})
	var downloads atomic.Int32
	npm.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasPrefix(r.URL.Path, "/download/") {
			downloads.Add(1)
		}
		return false
	})
	dir := testrun.Plugin(t, "sharer", `
  await import('part')
  // An attempt boots it twice, and switches it off and on once.
  const boots = ctx.get('dshHomePath')('sharer.json')
  fs.appendFileSync(boots, '.')
  if (fs.statSync(boots).size > 3) throw new Error("it sees another attempt's file")`, map[string]string{"package.json": testrun.Manifest("sharer", `"dependencies": {"part": "1.0.0"}`)})
	run := testrun.New(t, dir, "--repeat", "2", "--jobs", "1", "--no-turn").With(npm.Env()).Expect(report.Passed)
	first, second := run.File("attempts/01/"+report.FileChangesEvidence), run.File("attempts/02/"+report.FileChangesEvidence)
	if downloads.Load() != 1 || first != second || !strings.Contains(second, "sharer.json") {
		t.Errorf("%d downloads; the first attempt left %s and the second %s", downloads.Load(), first, second)
	}
}

func TestRepeatsThatStopEarlyOrUpdate(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	testrun.New(t, testenv.Plugin("ok-tool"), "--repeat", "2", "--case", "package").Expect(report.Passed)
	testrun.New(t, testenv.Plugin("ok-update-v2"), "--repeat", "2", "--case", "update").Expect(report.Passed).Passes("update.version")
}
