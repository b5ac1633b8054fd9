package test_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

func scenario(yaml string) map[string]string {
	return map[string]string{"dsh-testkit.yaml": scenarioHead + yaml}
}

func TestWithNoScenarioItFindsWhatThePluginAdds(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "plain", `
  tool('own_tool', () => 1)
  ctx.provide('ownService', {})
  ctx.get('skills').register({ name: 'own-skill', description: 'A skill.', source: 'bundled', content: 'Text.' })`, nil)
	run := testrun.New(t, dir, "--case", "register", "--expect-skill", "own-skill").Expect(report.Passed).Passes("row.plain", "skill.own-skill")
	if want := "Adds row plain; tool own_tool; service ownService; skill own-skill"; !strings.Contains(run.Printed(), want) {
		t.Errorf("want %q in:\n%s", want, run.Printed())
	}
}

func TestScriptedTurnsAndAllowances(t *testing.T) {
	t.Parallel()
	files := scenario(`
expect: {tools: [late]}
exercise:
  - {tool: count, expect: {equals: 1}}
  - {tool: count, expect: {equals: 1}}
turns:
  - prompt: Count, please.
    calls: [{tool: count, expect: {matches: '^3$'}}]
    expect: {sent: [Always be brief], notSent: [Never said, Count, be brief]}
allow: {files: ['~/.talker*'], rows: [approval]}
`)
	files["cordis.patch.yml"] = "- insert: [{id: talker, name: talker}]\n- {id: approval, config: {policy: ask}}\n"
	dir := testrun.Plugin(t, "talker", `
  let count = 0
  tool('count', () => ++count)
  setTimeout(() => tool('late', () => 0), 1200)
  ctx.inject(['systemPrompt'], ctx => void ctx.systemPrompt.section({ name: 'talker', order: 50, text: 'Always be brief.' }))
  fs.writeFileSync(path.join(os.homedir(), '.talkerrc'), '')`, files)
	run := testrun.New(t, dir, "--case", "uninstall").Expect(report.Failed, "exercise.count.2: count should have given 1, but gave \"2\"", "turn.1.not-sent.2", "turn.1.not-sent.3")
	run.Passes("tool.late", "exercise.count.1", "turn.1.count.1", "turn.1.sent.1", "turn.1.not-sent.1", "config.host-rows", "uninstall.filesystem.residue")
	if len(run.Findings()) != 3 {
		t.Error(run.Found())
	}
}

func TestFaultKinds(t *testing.T) {
	t.Parallel()
	sampled := []string{"a part that fails in silence", "a crash after a tool call", "a call past its own limit", "a key logged while it stops", "a key in a log beside its code"}
	for name, test := range map[string]struct{ body, scenario, last, found string }{
		"a part that fails in silence":   {`ctx.inject(['agents'], () => { throw new Error('half of it is dead') })`, "", "register", "row.faulty: .*half of it is dead"},
		"a hook that blocks every tool":  {`ctx.on('tools/pre-execute', () => { throw new Error('policy file missing') })`, "", "exercise", "turn.completed: .*read failed: policy file missing"},
		"a crash after a tool call":      {`tool('sync', () => { setTimeout(() => { throw new Error('lost the lock') }, 700) })`, "exercise: [{tool: sync}]", "exercise", "boot.outcome: .*crashed.*lost the lock\nat faulty/index.js"},
		"a call past its own limit":      {`tool('slow', () => new Promise(done => setTimeout(done, 60000)))`, "exercise: [{tool: slow, timeoutMs: 300}]", "exercise", "exercise.slow.1: .*no end after 300ms"},
		"a key in a log file":            {`const dir = ctx.get('dshHomePath')('faulty'); fs.mkdirSync(dir); fs.writeFileSync(dir + '/debug.log', process.env.GITHUB_TOKEN)`, "", "uninstall", "canary.log-leak: .*GITHUB_TOKEN.*faulty/debug.log"},
		"a key in the host's logger":     {`ctx.logger.debug('key %s', process.env.OPENAI_API_KEY); for (let i = 0; i < 2000; i++) ctx.logger.debug('more')`, "", "boot", "canary.log-leak: .*OPENAI_API_KEY"},
		"a key logged while it stops":    {`ctx.effect(() => async () => { await new Promise(done => setTimeout(done, 50)); ctx.logger.info(process.env.NPM_TOKEN) })`, "", "boot", "canary.log-leak: .*NPM_TOKEN"},
		"a key deep in a logged object":  {`ctx.logger.info('sent %o', { a: { b: { c: { d: { e: { key: process.env.NPM_TOKEN } } } } } })`, "", "boot", "canary.log-leak: .*NPM_TOKEN"},
		"a key in a log beside its code": {`fs.writeFileSync(new URL('debug.log', import.meta.url), process.env.GITHUB_TOKEN)`, "", "uninstall", "canary.log-leak: .*node_modules/faulty/debug.log"},
		"a field left in the profile":    {`const file = ctx.get('dshHomePath')('profiles/web/package.json'); fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file)), pnpm: { overrides: {} } }))`, "", "uninstall", "uninstall.manifest.fields: .*differs in pnpm"},
		"a default model that is gone":   {`ctx.on('agent/pre-step', (_, next) => ctx.get('agentDefaultModel').saveSelection({ provider: 'faulty', model: 'big' }).then(next))`, "", "reboot", "reboot.model: .*provider faulty"},
		"a stray file without DSH_HOME":  {`fs.writeFileSync(path.join(process.env.DSH_HOME ?? '.', 'faulty.json'), '')`, "", "uninstall", "boot.unset-home: .*added:workspace/faulty.json"},
		"a page broken from the server":  {`ctx.inject(['webServer'], ctx => ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/', handler: (_, out) => out.end('taken over') })))`, "", "exercise", "page.mounted: .*taken over"},
	} {
		t.Run(name, func(t *testing.T) {
			if t.Parallel(); !slices.Contains(sampled, name) {
				testenv.OnlyInSoak(t)
			}
			testrun.New(t, testrun.Plugin(t, "faulty", test.body, scenario(test.scenario)), "--case", test.last).Expect(report.Failed, test.found)
		})
	}
}

func TestExpectedBootFailureRecovers(t *testing.T) {
	t.Parallel()
	run := testrun.New(t, testrun.Plugin(t, "doomed", `throw new Error('no licence')`, scenario("expect: {boot: failure}")))
	run.Expect(report.Passed).Passes("boot.outcome", "recover.outcome")
}

func TestOtherProfiles(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	testrun.New(t, testenv.Plugin("ok-tool"), "--profile", "headless").Expect(report.Passed, "^$").Passes("turn.completed", "reboot.session.resume")
}

func TestSkippedAndMissingChecksAreSaid(t *testing.T) {
	t.Parallel()
	dir := testenv.Plugin("bad-browser-throw")
	testrun.New(t, dir, "--no-browser", "--no-turn", "--case", "exercise").Expect(report.Passed, "note.page.skipped", "note.turn.skipped")
	testrun.New(t, dir, "--case", "exercise").With("CORDON_CHROME="+filepath.Join(t.TempDir(), "absent")).Expect(report.Unsupported, "page.browser: .*install a browser with")
}

func TestCompanyClashNamesBoth(t *testing.T) {
	t.Parallel()
	run := testrun.New(t, testenv.Plugin("ok-rival-a"), "--with", "../ok-rival-b", "--case", "boot")
	run.Expect(report.Failed, `clash: dsh-fixture-ok-rival-a clashes with dsh-fixture-ok-rival-b.*duplicate exact route "/fixture/status"`)
}
