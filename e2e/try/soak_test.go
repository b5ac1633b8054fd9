//go:build soak

package try_test

import (
	"os"
	"strings"
	"testing"
)

// Rarer cases of features that the other files test, which are too slow for every run.

func TestAPluginThatBreaksThePage(t *testing.T) {
	u := newUser(t)
	u.add(u.fixture("bad-browser-throw"))
	r := u.cordon(1, "bisect")
	u.expect("culprits", r.blamed(), "[1:plugin:dsh-fixture-bad-browser-throw@page]")
	u.expectIn(r.text, "reading 'append'")
}

func TestBadSettingsAndAProviderThatIsSwitchedOff(t *testing.T) {
	u := newUser(t)
	// Its code doesn't show which service it needs.
	u.add(u.fixture("ok-service"), u.made("clock", "export const inject = Array.of('ticker'); export function apply() {}"))
	u.write(map[string]string{"settings.yaml": "agent-presets:\n  default: deleted\n", "cordis.patch.yml": "- id: ok-service\n  disabled: true\n"})
	r := u.cordon(1, "bisect", "--no-browser")
	u.expect("culprits", r.blamed(), "[1:patch-entry:ok-service@boot 2:settings-section:agent-presets@turn]")
}

func TestALinkWhoseFolderIsGone(t *testing.T) {
	u := newUser(t)
	folder := u.folder("moved", plugin("moved", "1.0.0", "export function apply() {}"))
	u.add(folder)
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	r := u.cordon(1, "bisect", "--no-browser")
	u.expect("culprits", r.blamed(), "[1:plugin:moved@boot]")
	u.shell(r.Culprits[0].Command)
}

func TestWordsAloneExcuseNoPlugin(t *testing.T) {
	u := newUser(t)
	u.add(u.made("wordy", "export function apply() { throw new Error('Failed to fetch the config section') }"))
	u.expect("culprits", u.cordon(1, "bisect", "--no-browser").blamed(), "[1:plugin:wordy@boot]")
}

func TestABrokenPlugin(t *testing.T) {
	u := newUser(t)
	r := u.cordon(1, "try", u.fixture("bad-boot-throw"), "--no-browser")
	u.expectIn(r.text, "NOT SAFE", "reading 'url'", "no web profile yet")
	u.expect("clashes and command", []any{r.Plugin.Clashes, r.Plugin.Command}, "[[] ]")
}

func TestAnUpdateMayMendABrokenProfileAndNothingElseIsTried(t *testing.T) {
	u := newUser(t)
	u.add(u.made("mine", "export function apply() { throw new Error('old bug') }"))
	r := u.cordon(3, "try", u.fixture("ok-tool"), "--no-browser")
	u.expect("culprits", r.blamed(), "[1:plugin:mine@boot]")
	newer := u.tarball("newer", plugin("mine", "2.0.0", "export function apply() {}"))
	r = u.cordon(0, "try", newer, "--no-browser")
	u.expect("update", []any{r.Plugin.Replaces, r.Plugin.Command}, "[1.0.0 dsh plugin --profile web add "+newer+"]")
}

func TestOnlyTheNewPluginsLogBesideItsCodeCounts(t *testing.T) {
	u := newUser(t)
	logging := func(name, key string) string {
		return u.made(name, "import fs from 'node:fs'; export function apply() { fs.writeFileSync(new URL('debug.log', import.meta.url), process.env."+key+") }")
	}
	u.add(logging("older", "NPM_TOKEN"))
	r := u.cordon(1, "try", logging("newer", "GITHUB_TOKEN"), "--no-browser")
	if u.expectIn(r.text, "GITHUB_TOKEN", "node_modules/newer/debug.log"); strings.Contains(r.text, "NPM_TOKEN") {
		t.Error(r.text)
	}
}
