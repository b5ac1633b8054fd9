package chrome_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/chrome"
)

func TestOnlyALayerThatAUserCannotPassIsAnObstacle(t *testing.T) {
	const (
		app = `<style>.all { position: fixed; inset: 0 } .dim { background: #0008 } .card { position: fixed; top: 20%; left: 30% }</style>
			<div id="root"><button onclick="window.stray = true">Close session</button>
			<textarea id="box" style="position: fixed; bottom: 20px; left: 200px; width: 600px; height: 60px"></textarea></div>`
		overBox = `position: fixed; bottom: 0; left: 100px; width: 800px; height: 120px`
	)
	dialog := func(content string) string {
		return `<div id="layer" class="all dim"><div class="card">Welcome to the plugin ` + content + `</div></div>`
	}
	p := must(attach(t).NewPage(t.Context()))(t)
	defer p.Close()
	for name, test := range map[string]struct{ layer, want string }{
		"a veil":                       {`<div id="layer" class="all"></div>`, "cover div#layer"},
		"a veil that lets clicks pass": {`<div class="all dim" style="pointer-events: none"></div>`, "clear"},
		"a veil in the body's style":   {`<style>body::after { content: ''; position: fixed; inset: 0 }</style>`, "cover body::after"},
		"the wrapper of a widget":      {`<div id="layer" class="all"><button>Feed the cat</button><input></div>`, "cover div#layer"},
		"a panel on the box":           {`<div id="layer" class="dim" style="` + overBox + `">Usage today <button>More</button></div>`, "cover div#layer"},
		"a preview that passes it on":  {`<div style="` + overBox + `" onclick="box.focus()"></div>`, "clear"},
		"a widget on a part of it":     {`<div class="dim" style="position: fixed; bottom: 0; left: 400px; width: 200px; height: 200px"></div>`, "clear"},
		"a splash screen":              {`<div id="layer" class="all dim"></div><script>setTimeout(() => layer.remove(), 300)</script>`, "clear"},
		"a dialog":                     {dialog(`<button onclick="window.stray = true">Install</button><button onclick="layer.remove()">Got it</button>`), "clear"},
		"a dialog with an icon":        {dialog(`<span class="x-close" style="cursor: pointer" onclick="layer.remove()">⨯</span>`), "clear"},
		"a dialog for Escape":          {dialog(`<script>onkeydown = event => event.key === 'Escape' && layer.remove()</script>`), "clear"},
		"a dialog for any click":       {dialog(`<script>layer.onclick = () => layer.remove()</script>`), "clear"},
		"a dialog that won't close":    {dialog(`<button>关闭</button>`), "cover div#layer"},
		"a dialog for a password":      {dialog(`<input type="password"><button onclick="window.stray = true">Continue</button>`), "asks"},
		"a dialog for a choice":        {dialog(`<button onclick="window.stray = true">Sign in</button>`), "asks"},
		"a tour":                       {dialog(`<b id="n">1</b><button onclick="++n.innerText > 3 && layer.remove()">下一步</button>`), "clear"},
		"a coach mark":                 {`<div id="layer" class="all"><button onclick="layer.remove()">Let's go</button></div>`, "clear"},
		"a dialog beside its backdrop": {`<div id="layer" class="all dim"></div><p class="card"><button onclick="layer.remove()">OK</button>`, "clear"},
		"a modal that ignores Escape": {`<dialog id="layer" closedby="none"><button onclick="layer.close()">Skip</button></dialog>
			<script>layer.showModal()</script>`, "clear"},
		"a dialog in a shadow root": {`<div id="layer"><template shadowrootmode="open"><div style="position: fixed; inset: 0">
			<button onclick="document.querySelector('#layer').remove()">×</button></div></template></div>`, "clear"},
		"a gate in place of the app": {`<script>root.hidden = true</script>` + dialog(`<input>`), "asks"},
		"a hidden box":               {`<style>textarea { display: none }</style>`, "is not visible"},
	} {
		ctx, patience := within(t, time.Minute), time.Duration(0)
		if test.want == "clear" {
			patience = 30 * time.Second
		}
		must(0, p.Navigate(ctx, serve(t, app+test.layer)))(t)
		must(0, p.Eval(ctx, `document.readyState === 'complete' || new Promise(done => addEventListener('load', () => done()))`, nil))(t)
		got := describeWay(must(p.ClearWayTo(ctx, "box", patience))(t).Obstacle)
		if stray := value(t, p, "window.stray"); !strings.HasPrefix(got, test.want) || stray == "true" {
			t.Errorf("%s: %s, want %s; another button was clicked: %s", name, got, test.want, stray)
		}
	}
}

func describeWay(obstacle *chrome.Obstacle) string {
	switch {
	case obstacle == nil:
		return "clear"
	case obstacle.Asks:
		return "asks"
	case obstacle.Cover != "":
		return "cover " + obstacle.Cover
	}
	return fmt.Sprint(obstacle.Problem)
}
