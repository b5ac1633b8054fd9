package test_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// breaksEverydayUse passes a first turn.
const breaksEverydayUse = `
  ctx.inject(['systemPrompt'], ctx => {
    ctx.systemPrompt.variable('minute', () => new Date().toISOString().slice(0, 16))
    ctx.systemPrompt.section({ name: 'slow-clock', order: 5, text: 'It is {{minute}}.' })
    ctx.systemPrompt.section({ name: 'calendar', order: 6, text: () => 'This is ' + new Date().getFullYear() })
  })
  ctx.inject(['webServer'], ctx => ctx.effect(() => ctx.webServer.register({
    kind: 'exact', path: '/api/commands/list', handler: (_, response) => response.writeHead(500).end('taken'),
  })))
  ctx.on('tools/pre-execute', (exec, next) => (exec.agent.session.header.parentSession ? exec.policy.check() : next()))
  ctx.on('llm/stream', (options, next) => (options.purpose === 'compaction' ? options.history.trim() : next()))`

// breaksWhenHandled passes its first boot.
const breaksWhenHandled = `
  const register = (name, value, render) => ctx.tools.register({
    name, description: name, parameters: { type: 'object', properties: { tag: { type: 'string' } } }, execute: async input => value(input),
    output: { schema: { type: 'object', properties: { count: { type: 'number' } } }, render },
  })
  const asText = (_, value) => [{ type: 'text', text: JSON.stringify(value) }]
  register('wrong_type', () => ({ count: 'two' }), asText)
  register('echoes_undefined', ({ tag }) => ({ tag }), asText)
  register('renders_text', () => ({}), () => 'plain text')
  tool('uninjected', () => ctx.skills.list())
  if (!globalThis.registeredOnce) globalThis.registeredOnce = tool('only_once', () => 1)`

// doesWhatItIsAsked has tools with lasting effects, and refuses on purpose what it does not allow.
const doesWhatItIsAsked = `
  const { spawn } = await import('node:child_process')
  const home = ctx.get('dshHomePath')
  tool('export_notes', () => fs.writeFileSync('export.md', '') ?? fs.rmSync('notes.txt'))
  tool('remember', () => fs.writeFileSync(home('AGENTS.md'), 'Be brief.'))
  tool('add_server', () => fs.writeFileSync(home('cordis.patch.yml'), '- insert: [{id: added, name: absent}]'))
  tool('start_server', () => spawn('sleep', ['600'], { detached: true, stdio: 'ignore' }).unref())
  tool('look_up', () => fetch('https://lookup.invalid/'))
  tool('complain', () => ctx.logger.error('no account'))
  tool('ask_user', () => new Promise(() => {}))
  tool('restart_host', () => void setTimeout(() => process.exit(0), 50))
  ctx.on('tools/pre-execute', (exec, next) => (exec.agent.session.header.parentSession ? { kind: 'deny', reason: 'Not for you.' } : next()))`

func TestEverydayUseShowsFaultsThatOneTurnMisses(t *testing.T) {
	t.Parallel()
	run := testrun.New(t, testrun.Plugin(t, "clumsy", breaksEverydayUse, nil), "--case", "exercise", "--no-browser")
	expectEverydayFaults(t, run)
}

func expectEverydayFaults(t *testing.T, run *testrun.Run) {
	t.Helper()
	run.Expect(report.Failed, "slash.list: .*500: taken", "subagent.run: .*reading 'check'", "session.compact: .*reading 'trim'",
		"note.prompt.changes: Section slow-clock").Passes("turn.completed", "session.second", "turn.later")
	if regexp.MustCompile("calendar").MatchString(run.Found()) {
		t.Error(run.Found())
	}
}

func TestWhatAToolDoesWhenCalledIsNoFault(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "obedient", doesWhatItIsAsked, scenario("observers: {network: required}"))
	run := testrun.New(t, dir).Expect(report.Passed)
	run.Passes("subagent.run", "toggle.restored", "call.export_notes", "call.start_server", "reboot.outcome")
	if regexp.MustCompile("note.(files|logged|network)").MatchString(run.Found()) {
		t.Error(run.Found())
	}
}

func TestRoughHandlingOnEachHost(t *testing.T) {
	t.Parallel()
	testenv.OnlyInSoak(t)
	hosts := map[string][]string{"web": nil, "headless": {"--profile", "headless"}}
	for _, generation := range standin.Later {
		hosts[string(generation)] = []string{"--dsh", standin.DSH(t, generation)}
	}
	for name, flags := range hosts {
		t.Run(name, func(t *testing.T) {
			flags = append(flags, "--case", "exercise", "--no-browser")
			testrun.New(t, testrun.Plugin(t, "brittle", breaksWhenHandled, nil), flags...).Expect(report.Failed,
				"toggle.restored: .*without only_once", `call.wrong_type: .*count.* number`, `call.echoes_undefined: .*called with \{\},`,
				"call.renders_text: .*no list of blocks", `call.uninjected: .*"skills" without inject`,
			).Passes("turn.later", "subagent.run", "session.compact")
			if name != "web" && name != "headless" {
				expectEverydayFaults(t, testrun.New(t, testrun.Plugin(t, "clumsy", breaksEverydayUse, nil), flags...))
			}
		})
	}
}

func TestRowsStartInTheOrderOfTheBareHost(t *testing.T) {
	t.Parallel()
	// Its imports are deep enough to put it among the host's rows, and not before them all.
	dir := testrun.Plugin(t, "witness", "", map[string]string{
		"a.js": "import './b.js'", "b.js": "import './c.js'", "c.js": "import 'node:fs'",
		"index.js": `import './a.js'
export function apply(ctx) {
  const loader = ctx.get('loader')
  const rows = [...loader.entries()].filter(row => row.options.id !== 'cordon-probe')
  loader.await().then(() => {
    const started = rows.filter(row => row.fiber).sort((one, other) => one.fiber.uid - other.fiber.uid)
    console.log('order: ' + started.map(row => row.options.id).join(' ') + ' end')
  })
}`,
	})
	order := regexp.MustCompile(`order: .* witness .* end`)
	bare := realhost.Empty(t, realhost.Options{Patch: fmt.Sprintf("- insert: [{id: witness, name: %q}]", filepath.Join(dir, "index.js"))})
	bare.Start()
	realhost.Eventually(t, "the order on the bare host", func() bool { return order.MatchString(bare.Output()) })
	bare.Stop()
	run := testrun.New(t, dir, "--case", "boot").Expect(report.Passed)
	if got, want := order.FindString(run.File("logs/boot.stdout.log")), order.FindString(bare.Output()); got != want {
		t.Errorf("under Cordon the %s\non the bare host the %s", got, want)
	}
}

func TestAStepThatTheHostCannotTakeIsOnlyANote(t *testing.T) {
	t.Parallel()
	testenv.OnlyInSoak(t)
	const compacts = "const result = await ctx.compaction.compactNow("
	host := standin.DSH(t, standin.V020, standin.Change{File: "dsh-command-compact", Old: compacts, New: "process.exit(7); " + compacts})
	dir := testrun.Plugin(t, "plain", "", nil)
	test := func(last string) *testrun.Run { return testrun.New(t, dir, "--dsh", host, "--strict", "--case", last) }
	test("exercise").Expect(report.Passed, "note.use.skipped: This fails even without the plugin").Passes("subagent.run", "toggle.restored")
	if printed := test("install-dsh").Expect(report.Passed).Printed(); regexp.MustCompile("as the control").MatchString(printed) {
		t.Errorf("the control was not cached:\n%s", printed)
	}
}
