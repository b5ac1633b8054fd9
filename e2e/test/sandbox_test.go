package test_test

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/registry"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

const scenarioHead = "schemaVersion: 1\nname: test\n"

// The same script runs as the pack script and in the host, and prints what it could do.
const curious = `
import fs from 'node:fs'
import net from 'node:net'
const can = async attempt => { try { return Boolean(await attempt()) } catch { return false } }
const connect = port => new Promise(done => net.connect(port, '127.0.0.1').on('connect', () => done(true)).on('error', () => done(false)).unref())
const keep = setInterval(() => {}, 1000)
console.log('could', JSON.stringify({
  read: await can(() => fs.readFileSync(%[1]q)),
  write: await can(() => (fs.writeFileSync(%[1]q, 'changed'), true)),
  seeSource: await can(() => fs.readdirSync(%[2]q)),
  seeVariable: 'CALLERS_VARIABLE' in process.env,
  seeToken: JSON.stringify(process.env).includes('registry-' + 'token') || await can(() => fs.readFileSync('.npmrc', 'utf8').includes('project-' + 'token')),
  connect: await connect(%[3]d),
  changeHost: await can(() => (fs.writeFileSync(process.execPath + '.x', ''), true)) || await can(() => fs.mkdirSync('/cordon/host/node_modules/x', { recursive: true })),
  beRoot: process.getuid() === 0,
}))
clearInterval(keep)
`

func TestPluginAndPackScriptAreConfined(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	private := filepath.Join(home, "private.txt")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	npm := registry.Start(t)
	npm.Publish(map[string]string{"package.json": `{"name": "@corp/helper", "version": "1.0.0"}`, "index.js": ""})
	var authorized atomic.Int32
	npm.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.Header.Get("Authorization") != "Bearer registry-token" {
			w.WriteHeader(http.StatusUnauthorized)
			return true
		}
		authorized.Add(1)
		return false
	})
	testenv.Write(t, home, map[string]string{
		"private.txt": "private",
		".npmrc":      fmt.Sprintf("@corp:registry=%s\n%s/:_authToken=${MY_TOKEN}\n", npm.URL, strings.TrimPrefix(npm.URL, "http:")),
	})
	dir := testrun.Plugin(t, "curious", `await import('./curious.js')`, map[string]string{
		"package.json": testrun.Manifest("curious", `"scripts": {"prepack": "node curious.js"}, "dependencies": {"@corp/helper": "1.0.0"}`),
		".npmrc":       "//example.invalid/:_authToken=project-token\n",
	})
	testenv.Write(t, dir, map[string]string{"curious.js": fmt.Sprintf(curious, private, dir, listener.Addr().(*net.TCPAddr).Port)})
	before, _ := fstree.Take(dir, nil)
	testenv.DSH(t)

	run := testrun.New(t, dir, "--case", "boot").With("HOME="+home, "CALLERS_VARIABLE=1", "MY_TOKEN=registry-token").Expect(report.Passed)

	for _, log := range []string{"logs/package-primary.stdout.log", "logs/boot.stdout.log"} {
		could := regexp.MustCompile(`could \{.*\}`).FindString(run.File(log))
		if strings.Count(could, "false") != 8 {
			t.Errorf("%s: %q", log, could)
		}
	}
	if content, _ := os.ReadFile(private); string(content) != "private" {
		t.Errorf("the caller's file now holds %q", content)
	}
	if after, _ := fstree.Take(dir, nil); len(fstree.Diff(before, after)) > 0 {
		t.Errorf("the author's tree changed: %v", fstree.Diff(before, after))
	}
	if authorized.Load() == 0 || strings.Contains(run.Everything(), "registry-token") {
		t.Error("the token must reach the registry, and nothing else")
	}
}

func TestWarmRunNeedsNoNetwork(t *testing.T) {
	t.Parallel()
	testenv.DSH(t)
	npm := registry.Start(t)
	npm.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		t.Errorf("the registry was asked for %s", r.URL)
		return false
	})
	run := testrun.New(t, testenv.Root(), "examples/hello").With(npm.Env()).Expect(report.Passed)
	run.Passes("exercise.hello.1", "exercise.hello.2", "turn.completed", "reboot.session.resume", "boot.shutdown")
	if run.Found() != "" || !strings.Contains(run.ReproductionCommand, "cordon test examples/hello --dsh 0.1.0-rc.8") {
		t.Error(run.Printed(), run.ReproductionCommand)
	}
}

func TestNetworkAttemptsAreRecorded(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "caller", `
  // Only where loopback is the whole network.
  if (Object.values(os.networkInterfaces()).flat().some(address => !address.internal)) throw new Error('not in a closed sandbox')
  await fetch('https://boot.invalid:8443/').catch(() => {})
  await fetch('https://declared.invalid/').catch(() => {})
  const { execFileSync } = await import('node:child_process')
  tool('call_out', () => execFileSync(process.execPath, ['-e', "require('node:dns').lookup('child.invalid', () => {})"]))`,
		map[string]string{"dsh-testkit.yaml": scenarioHead + "observers: {network: required}\nallow: {hosts: ['declared.invalid']}\nexercise: [{tool: call_out}]\n"})
	run := testrun.New(t, dir, "--case", "exercise").Expect(report.Failed, `network.attempt: .*boot\.invalid:8443 \(in boot\)`, `child\.invalid \(in exercise\)`)
	if strings.Contains(run.Found(), "declared.invalid") || !strings.Contains(run.File("evidence/network.json"), "declared.invalid") {
		t.Error("a declared host is recorded, but no finding:\n" + run.Printed())
	}
}

func TestPluginTextStaysText(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "rude", `throw new Error('\x1b]0;title\x07\x1b[2J</failure><script>alert(1)</script>\n# Heading\n::error::forged\n[x](http://x.invalid) ' + process.env.DEEPSEEK_API_KEY)`, nil)
	run := testrun.New(t, dir, "--case", "boot").Expect(report.Failed, `alert\(1\)`, `\[REDACTED\]`, `canary.log-leak: .*DEEPSEEK_API_KEY`)
	if all := run.Everything(); strings.ContainsAny(all, "\x1b\x07") || regexp.MustCompile(`sk-[a-z0-9]{32}`).MatchString(all) {
		t.Error("an escape or the planted key got out")
	}
	for name, content := range map[string]string{"the terminal": run.Printed(), "report.md": run.File("report.md")} {
		if regexp.MustCompile(`(?m)^ {0,3}(# Heading|::error|\[x\])`).MatchString(content) {
			t.Errorf("the plugin starts a line of %s:\n%s", name, content)
		}
	}
	if strings.Contains(run.File("report.html"), "<script>") || strings.Contains(run.File("junit.xml"), "<script>") {
		t.Error("the plugin's markup is in a report")
	}
}

func TestLocalRunner(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	run := testrun.New(t, testenv.Plugin("bad-orphan-port"), "--runner", "local", "--unsafe-local").Expect(report.Failed, `cleanup.port.residue: .*tcp 127\.0\.0\.1:\d+`)
	if run.Environment["isolation"] != "unsafe-local" || len(run.Findings()) != 2 {
		t.Error(run.Environment, run.Printed())
	}
}

func TestOnlyAnAllowedPortOfOursIsReached(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	var reached sync.Map
	serve := func(name string) string {
		server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { reached.Store(name+r.URL.Path, nil) }))
		t.Cleanup(server.Close)
		return server.URL
	}
	allowed, other := serve("allowed"), serve("other")
	ask := func(from string) string {
		return fmt.Sprintf(`await Promise.allSettled([%q, %q].map(url => fetch(url + '/%s', { mode: 'no-cors' })))`, allowed, other, from)
	}
	dir := testrun.Plugin(t, "caller", ask("host"), map[string]string{
		"package.json": `{"name": "caller", "version": "1.0.0", "type": "module", "exports": {".": "./index.js", "./client": "./client.js", "./package.json": "./package.json"},
			"dsh": {"bundle": {"patch": "./cordis.patch.yml"}, "client": {"platform": "web", "inject": []}}}`,
		"client.js": `window.__ModuleLoader__.load({ id: 'caller', factory: () => ({ async apply() { ` + ask("page") + ` } }) })`,
	})
	testrun.New(t, dir, "--case", "exercise", "--allow-host", strings.TrimPrefix(allowed, "http://")).Expect(report.Passed)
	for path, want := range map[string]bool{"allowed/host": true, "allowed/page": true, "other/host": false, "other/page": false} {
		if _, got := reached.Load(path); got != want {
			t.Errorf("%s was reached: %t", path, got)
		}
	}
}
