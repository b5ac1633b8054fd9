package try_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestOneCulpritAmongSixteen(t *testing.T) {
	testenv.OnlyInSoak(t)
	u := newUser(t)
	// Its error names a tool and no plugin, so nothing but boots can find it.
	sources := []string{u.fixture("bad-tool-schema")}
	for i := range 15 {
		sources = append(sources, u.made(fmt.Sprintf("%c-quiet", 'a'+i), "export function apply() {}"))
	}
	u.add(sources...)
	r := u.cordon(1, "bisect", "--no-browser")
	u.expect("culprits", r.blamed(), "[1:plugin:dsh-fixture-bad-tool-schema@turn]")
	if u.expectIn(r.text, "loose_shout", "Fix:     cordon bisect --fix --no-browser"); r.Boots > 8 {
		t.Errorf("it took %d boots", r.Boots)
	}
	u.shell(r.Culprits[0].Command)
	u.expect("boots once fixed", u.cordon(0, "bisect", "--no-browser", "--dsh", "0.1.0-rc.8").Boots, "1")
}

func TestAPair(t *testing.T) {
	testenv.OnlyInSoak(t)
	u := newUser(t)
	u.add(u.fixture("ok-rival-a"), u.fixture("ok-rival-b"))
	r := u.rescue()
	u.expect("culprits", r.blamed(), "[1:plugin:dsh-fixture-ok-rival-b@boot 1:plugin:dsh-fixture-ok-rival-a@boot]")
	u.expectIn(r.text, "only together", "duplicate exact route")
}

func TestADamagedPatchAndALeftoverRow(t *testing.T) {
	u := newUser(t)
	u.add(u.fixture("ok-tool"))
	u.write(map[string]string{
		"cordis.patch.yml":              "- id: a\n  config:\n    mine: Hidden51x\n   oops: [\n",
		"profiles/web/cordis.patch.yml": "\ufeff# Mine\r\n- id: ok-tool\r\n  config: {}\r\n- insert:\r\n    - id: gone\r\n      name: dsh-gone\r\n",
	})
	r := u.rescue()
	u.expect("culprits", r.blamed(), "[1:file:cordis.patch.yml@boot 2:patch-entry:gone@boot]")
	u.expectIn(r.text, u.home+"/cordis.patch.yml", "(4:4)", u.home+"/profiles/web/cordis.patch.yml:4", "entry gone at line 4")
	if strings.Contains(r.json+r.text, "Hidden51x") {
		t.Error("the damaged file's content is in the report")
	}
}

func TestOnlyWhatIsSeenToLackSomethingIsNoCulprit(t *testing.T) {
	u := newUser(t)
	u.env = append(u.env, "WEATHER_API_KEY=set-in-the-shell")
	u.add(
		u.made("online", "export async function apply(ctx) { await fetch('https://licence.invalid/'); ctx.provide('licence', {}) }"),
		u.made("keyed", "export function apply() { if (!process.env.WEATHER_API_KEY) throw new Error('WEATHER_API_KEY is not set') }"),
		u.made("user", "export const inject = ['licence']; export function apply() {}"),
		u.made("local", "export async function apply() { await fetch('http://127.0.0.1:11434/') }"),
	)
	r := u.cordon(4, "bisect", "--no-browser")
	u.expect("culprits and untestable", []int{len(r.Culprits), len(r.Untestable)}, "[0 4]")
	u.expectIn(r.text, "online@1.0.0: it needs the network (licence.invalid:443)", "keyed@1.0.0: it needs WEATHER_API_KEY",
		"user@1.0.0: it needs online@1.0.0", "local@1.0.0: it needs a server on your machine (127.0.0.1:11434)", "NOT FULLY TESTED")
}
