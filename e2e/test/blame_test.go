package test_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

func TestAKeyIsFoundAfterAnyAmountOfText(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "talker", `
  const line = 'x'.repeat(1023) + '\n'
  for (let i = 0; i < 9; i++) ctx.logger.debug(line.repeat(1024))
  ctx.logger.debug(process.env.OPENAI_API_KEY)
  fs.writeFileSync(ctx.get('dshHomePath')('talker.log'), line.repeat(9 << 10) + process.env.GITHUB_TOKEN)`, nil)
	testrun.New(t, dir, "--case", "uninstall", "--no-turn").Expect(report.Failed, "canary.log-leak: .*GITHUB_TOKEN, OPENAI_API_KEY")
}

func TestACompanionNeitherHidesNorLendsAFault(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	const leak = `console.log(new Date().toISOString(), 'key', process.env.DEEPSEEK_API_KEY)`
	companion := testrun.Plugin(t, "companion", leak+`
  const port = 20000 + Math.floor(Math.random() * 9999), { spawn } = await import('node:child_process')
  spawn('sleep', [String(port)], { detached: true, stdio: 'ignore' }).unref()
  ctx.logger.error('no answer on port %d', port)
  fs.writeFileSync(path.join(os.homedir(), 'companion-' + Date.now()), '')`, nil)
	// This one fault is all that the plugin adds to the companion's many.
	dir := testrun.Plugin(t, "twin", leak+`
  fs.appendFileSync(new URL('../companion/index.js', import.meta.url), '// edited')`, nil)
	run := testrun.New(t, dir, "--with", companion, "--case", "uninstall", "--no-turn")
	run.Expect(report.Failed, "canary.log-leak", `residue: [^,]*modified:dsh-home/profiles/web/node_modules/companion/index.js\n`)
	if len(run.Findings()) != 3 { // with the note on --no-turn
		t.Error(run.Found())
	}
}

func TestALeakIsNotBlamedOnAnUnsetHome(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "leaker", `console.log(process.env.DSH_HOME, process.env.NPM_TOKEN)`, nil)
	if run := testrun.New(t, dir, "--case", "boot").Expect(report.Failed, "canary.log-leak"); len(run.Findings()) != 1 {
		t.Error(run.Found())
	}
}

func TestAReaderThatGoesAwayCostsNoReport(t *testing.T) {
	t.Parallel()
	output := filepath.Join(t.TempDir(), "run")
	pipeline := exec.Command("bash", "-c", `"$0" test --case package --output "$1" | head -1; exit "${PIPESTATUS[0]}"`, testenv.Cordon(t), output)
	pipeline.Dir = testenv.Plugin("ok-tool")
	if out, err := pipeline.CombinedOutput(); err != nil || testrun.Check(t, output).Verdict != report.Passed {
		t.Errorf("%v: %s", err, out)
	}
}
