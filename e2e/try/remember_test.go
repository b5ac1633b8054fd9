package try_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestAnUnchangedProfileIsNotRunAgainAndAnEditedOneIs(t *testing.T) {
	u := newUser(t)
	const healthy, broken = "export function apply() { 'error' }", "export function apply() { throw 1 }"
	u.add(u.folder("linked", plugin("linked", "1.0.0", healthy)))
	u.write(map[string]string{"cordis.patch.yml": "- id: llm-deepseek\n  config: {baseURL: 'https://model.invalid'}\n" +
		"- id: linked\n  config: {apiKey: sk-0123456789abcdef0123456789abcdef}\n"})
	tried := u.made("tried", "export function apply() {}")
	u.expect("runs at first", u.cordon(0, "try", "--no-browser", tried).Boots, "2")
	again := u.cordon(0, "try", "--no-browser", tried)
	u.expect("runs and changes the next time", []any{again.Boots, again.Plugin.Changes, again.Plugin.Writes}, "[1 [] []]")
	u.folder("linked", plugin("linked", "1.0.0", broken))
	u.expect("culprits after an edit", u.cordon(3, "try", "--no-browser", tried).blamed(), "[1:plugin:linked@boot]")
}

func TestAPluginIsNotBlamedForAProfileThatHasBrokenByItself(t *testing.T) {
	testenv.OnlyInSoak(t)
	u := newUser(t)
	tried := u.made("tried", "export function apply() {}")
	u.cordon(0, "try", "--no-browser", tried) // so that the host is calibrated before the clock starts
	expiry := time.Now().Add(time.Minute)
	u.add(u.made("licensed", fmt.Sprintf("export function apply() { if (Date.now() > %d) throw new Error('expired') }", expiry.UnixMilli())))
	u.cordon(0, "try", "--no-browser", tried)
	time.Sleep(time.Until(expiry))
	r := u.cordon(3, "try", "--no-browser", tried)
	u.expectIn(r.text, "has not changed since it last passed")
	u.expect("culprits", r.blamed(), "[1:plugin:licensed@boot]")
}
