package chrome_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
)

func TestLayoutTellsFaultsFromDesign(t *testing.T) {
	const wide = `<div id="wide" style="width:600px">Wide</div>`
	p := open(t, "")
	ctx := within(t, 3*time.Minute)
	must(0, p.Emulate(ctx, chrome.Device{Width: 375, Height: 667}))(t)
	for _, test := range []struct{ want, body string }{
		{"overflow div#lost", `<div id="lost" style="position:fixed;left:628px;width:99px"><button>Lost</button></div>`},
		{"overflow div#wide", wide},
		{"overflow div#wide", `<div style="overflow:hidden">` + wide + `</div>`},
		{"overflow div#wide", `<div style="overflow-y:auto;height:90px"><h2>Panel</h2>` + wide + `</div>`},
		{"overflow div#panel", `<div id="panel" style="position:fixed;right:0;width:500px">Panel</div>`},
		{"overflow p#word", `<p id="word" style="width:80px">Donaudampfschifffahrtsgesellschaft</p>`},
		{"overflow div#card", `<div id="card" style="width:200px;border:1px solid"><div style="width:300px">In a card</div></div>`},
		{"clipped button#cut", `<div style="height:8px;overflow:hidden"><button id="cut">Cut</button></div>`},
		{"clipped input#low", `<div style="position:fixed;top:600px;background:red"><p style="height:99px">Form</p><input id="low"></div>`},
		{"covered button#under", `<button id="under">Under</button><div style="position:fixed;inset:0"></div>`},
		{"crashed div#slot", `<div data-slot-error="side" id="slot"></div>`},
		{"", `<div style="overflow-x:auto">` + wide + `</div>`},
		{"", `<div style="overflow:auto"><h2>Log</h2><pre style="width:900px">code</pre></div>`},
		{"", `<div style="overflow:hidden;text-overflow:ellipsis;white-space:nowrap;width:50px"><b>A long title</b></div>`},
		{"", `<div style="position:fixed;left:100%;width:300px;background:red"><button>In a closed drawer</button></div>`},
		{"", `<div style="height:0;overflow:hidden"><button>Folded away</button></div>`},
		{"", `<a href="#a" style="position:absolute;left:-9999px">Skip</a>`},
		{"", `<div style="height:50px;overflow:auto"><p style="height:900px"></p><button>Further down</button></div>`},
		{"", `<div style="overflow:hidden;height:5px"><button style="position:fixed;top:90px">Escapes</button></div>`},
		{"", `<button>Behind</button><div role="dialog" style="position:fixed;inset:0"><button>In front</button></div>`},
		{"", `<p style="height:620px"></p><button>Under a bar</button><p style="height:900px"></p>
			<i style="position:fixed;inset:600px 0 0"></i>`},
	} {
		want, body := test.want, test.body
		value(t, p, fmt.Sprintf("document.body.innerHTML = %q", body))
		var got []string
		for _, flaw := range must(p.Layout(ctx))(t).Flaws {
			got = append(got, flaw.Kind+" "+strings.Fields(flaw.Element)[0])
		}
		if !slices.Equal(got, slices.DeleteFunc([]string{want}, func(s string) bool { return s == "" })) {
			t.Errorf("%s\ngot %q, want %q", body, got, want)
		}
	}
}

func TestValue(t *testing.T) {
	p := open(t, `<p id="a">Hi</p>`)
	for expression, want := range map[string]string{
		"1 + 1": "2", "undefined": "null", "null": "null", "''": `""`, "NaN": `"NaN"`, "5n": `"5n"`, "a": `"p#a"`,
		"Promise.resolve({b: [1]})": `{"b":[1]}`, "const n = await Promise.resolve(3); n": "3", "const n = 4; n": "4",
		"new Set([a])": `["p#a \"Hi\""]`, "new DOMRect(1, 2, 0, 0).toJSON().y": "2", "new Date(0)": `"1970-01-01T00:00:00.000Z"`,
		"missing": "ReferenceError: missing is not defined", "Promise.reject('no')": `Uncaught "no"`,
		"window": "the value (Window) can't be written as JSON",
	} {
		got, err := p.Value(within(t, time.Minute), expression)
		if (err == nil && string(got) != want) || (err != nil && !strings.HasPrefix(err.Error(), want)) {
			t.Errorf("%s: %s, %v", expression, got, err)
		}
	}
	if _, err := p.Value(within(t, 500*time.Millisecond), "for (;;);"); err == nil || value(t, p, "'alive'") != "alive" {
		t.Errorf("an endless loop: %v", err)
	}
}

func TestOnlyHarmlessButtonsAreClicked(t *testing.T) {
	dialog := func(title, buttons string) string {
		return fmt.Sprintf(`<div id="root" inert></div><div role="dialog" aria-label="%s"
			onclick="window.hit = event.target.innerText; this.remove()">%s</div>`, title, buttons)
	}
	for body, want := range map[string]string{
		dialog("内测声明", "<button>继续</button>"):                                      "继续",
		dialog("Preview Notice", "<button>Continue</button>"):                      "Continue",
		dialog("添加一个 API Key 开始使用", "<button>保存并继续</button><button>稍后配置</button>"): "稍后配置",
		dialog("内测声明", "<button>保存并继续</button>"):                                   "<nil>",
		dialog("Erase everything?", "<button>Continue</button>"):                   "<nil>",
	} {
		p := open(t, body)
		result := must(page.PassFirstRun(within(t, time.Minute), p, 0, true))(t)
		if got := value(t, p, "window.hit"); got != want || (result.Blocked == nil) != (want != "<nil>") {
			t.Errorf("%s: clicked %s, %+v", body, got, result)
		}
	}
}
