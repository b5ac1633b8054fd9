package test_test

import (
	"os"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// guide copies a plugin that has a tour, settings, a Chinese UI, a route and a command, and wraps the module loader.
func guide(t *testing.T) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/guide")); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAPluginThatWorksPassesOnThePage(t *testing.T) {
	t.Parallel()
	testrun.New(t, guide(t), "--case", "exercise").Expect(report.Passed).Passes(
		"page.active", "page.input", "page.menu", "page.settings", "http.health.status", "http.health.json.version",
		"http.health.json.checks.0.name", "command.1", "command.2", "browser.turn-status.text", "browser.step.8")
}

func TestFaultsOnThePage(t *testing.T) {
	t.Parallel()
	if !testenv.EveryRound() {
		return
	}
	const start = "ctx.locale.setLocale('zh')"
	client, _ := os.ReadFile("testdata/guide/client.js")
	for name, test := range map[string]struct {
		code, scenario string
		found          []string
	}{
		"settings and menu": {
			code: `add('settings.section', 'empty', () => null)
				add('settings.plugins.tab', 'broken', () => { throw new Error('no such list') })
				document.head.append(Object.assign(document.createElement('style'), { textContent: '[data-composer-card] { overflow: clip }' }))`,
			found: []string{"page.menu: .*can't be clicked", "page.settings: .*stays blank", "page.settings: .*settings.plugins.tab: .*no such list"},
		},
		"a shortcut that takes a letter": {
			code:  `addEventListener('keydown', event => event.key === 'k' && event.preventDefault(), true)`,
			found: []string{`page.input: .*holds "pac my box`},
		},
		"unmet expectations": {
			scenario: "commands: [{run: /gone}]\nbrowser: {steps: [{click: text=设置, timeoutMs: 5000}]}",
			found:    []string{"command.1: .*no command /gone", "browser.step.1: .*is covered by"},
		},
		"unmet routes": {
			scenario: "http: {routes: [{id: gone, path: /gone}, {id: health, path: /guide/health, expect: {json: {status: up}}}]}",
			found:    []string{"http.gone.status: No route serves", `http.health.json.status: .*but gives "ok"`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir, files := guide(t), scenario(test.scenario)
			files["client.js"] = strings.Replace(string(client), start, start+"\n"+test.code, 1)
			testenv.Write(t, dir, files)
			testrun.New(t, dir, "--case", "exercise").Expect(report.Failed, test.found...)
		})
	}
}
