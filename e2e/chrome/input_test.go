package chrome_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
)

func open(t *testing.T, body string) *chrome.Page {
	t.Helper()
	p := must(attach(t).NewPage(t.Context()))(t)
	t.Cleanup(p.Close)
	must(page.Open(within(t, time.Minute), p, serve(t, body)))(t)
	return p
}

func value(t *testing.T, p *chrome.Page, expression string) string {
	t.Helper()
	var result any
	must(0, p.Eval(within(t, time.Minute), expression, &result))(t)
	return fmt.Sprint(result)
}

const noteClicks = `<script>addEventListener('click', e => { window.last = e.isTrusted && e.composedPath().find(n => n.id)?.id })</script>`

func TestClickFindsTheElementThatAUserMeans(t *testing.T) {
	p := open(t, noteClicks+`
		<button class="twin" hidden>Save</button> <button id="shown" class="twin">Keep</button>
		<p>Save your work</p> <button id="all">Save all</button> <button id="save"><b>Sa</b>ve</button>
		<button id="icon" aria-label="Close  panel">x</button> <button id="zh">保存并继续</button>
		<label id="styled"><input type="checkbox" id="box" hidden>Remember</label>
		<div id="host"></div> <script>host.attachShadow({mode: 'open'}).innerHTML = '<button id="inner">Shadow</button>'</script>
		<div style="height:100px;overflow:auto"><div style="height:900px"></div><button id="deep">Deep</button></div>
		<div style="position:relative"><button id="half" style="width:200px">Half</button><i
			style="position:absolute;inset:0;width:130px"></i></div>
		<script>setTimeout(() => document.body.insertAdjacentHTML('beforeend',
			'<button id="late" style="margin-top:2000px">Late</button>'), 300)</script>`)
	for selector, want := range map[string]string{
		".twin": "shown", "text=Save": "save", `TEXT = "Save all"`: "all", "text=save ALL": "all", "text=并继续": "zh",
		`role=button[name="Save"]`: "save", "role=button[name=close panel]": "icon", "#box": "box",
		"text=Shadow": "inner", "#deep": "deep", "#half": "half", "css=#late": "late",
	} {
		if _, err := p.Click(within(t, time.Minute), selector); err != nil || value(t, p, "last") != want {
			t.Errorf("%s clicked %s (%v), want %s", selector, value(t, p, "window.last"), err, want)
		}
	}
	must(0, p.Emulate(t.Context(), chrome.Device{Width: 375, Height: 667, Mobile: true}))(t)
	value(t, p, `addEventListener('pointerdown', e => { window.pointer = e.pointerType })`)
	must(p.Click(within(t, time.Minute), "#icon"))(t)
	if got := value(t, p, "last + ' ' + pointer"); got != "icon touch" {
		t.Errorf("on a phone: %s", got)
	}
}

// refusal gives an action ever more time, until it has had enough to say what is wrong.
func refusal(t *testing.T, action func(limit time.Duration) error) string {
	t.Helper()
	for limit := 150 * time.Millisecond; ; limit *= 2 {
		if err := action(limit); err == nil || !strings.Contains(err.Error(), "deadline") || limit > time.Minute {
			return fmt.Sprint(err)
		}
	}
}

func TestClickSaysWhatIsInTheWay(t *testing.T) {
	p := open(t, noteClicks+`
		<div style="position:relative"><button id="under">Under</button><div id="veil" style="position:absolute;inset:0">Loading</div></div>
		<div inert><button id="behind">Behind</button></div> <div role="dialog" aria-label="Notice">Hello</div>
		<button id="off" disabled><span>Off</span></button> <button id="gone" hidden></button>
		<button id="ghost" style="pointer-events:none">Ghost</button> <button id="away" style="position:fixed;left:3000px">Away</button>
		<div id="tight" style="height:20px;overflow:hidden"><button id="cut" style="margin-top:200px">Cut</button></div>
		<button>Delete</button><button>Delete</button>`)
	for selector, want := range map[string]string{
		"#under": `is covered by div#veil "Loading"`, "#behind": `is inert: div[role=dialog] "Notice" is in the way`,
		"role=button[name=Behind]": `"Notice" is open`, "#off span": "is disabled", "#gone": "is not visible",
		"#ghost": "pointer-events: none", "#away": "outside the 1280x800 viewport", "#cut": "is cut off by div#tight",
		"text=Delete": "matches several elements", "#absent": "nothing matches #absent", "div[": "not a valid selector",
		"role=button[nam=x]": "not a valid selector", "ref=zzz.5": "earlier load", " ": "empty",
	} {
		got := refusal(t, func(limit time.Duration) error {
			_, err := p.Click(within(t, limit), selector)
			return err
		})
		if !strings.Contains(got, want) {
			t.Errorf("%s: %s, want %s", selector, got, want)
		}
	}
	if got := value(t, p, "window.last"); got != "<nil>" {
		t.Errorf("a refused click reached %s", got)
	}
}

func TestFillAndPress(t *testing.T) {
	p := open(t, `<form onsubmit="window.sent = title_.value; return false"><label>Title <input id="title_" value="old"></label></form>
		<textarea>old</textarea> <div contenteditable>old</div> <input type="date"> <input id="short" maxlength="2">
		<select><option value="a">First<option value="b">Second</select> <input type="checkbox"> <input id="locked" readonly>`)
	ctx := within(t, 2*time.Minute)
	for _, step := range [][3]string{
		{"text=Title", "", ""}, {"role=textbox[name=Title]", `新 "x" 😀`, `新 "x" 😀`}, {"textarea", "a\nb", "a\nb"},
		{"[contenteditable]", "new", "new"},
		{"[type=date]", "2030-01-02", "2030-01-02"}, {"select", "Second", "b"}, {"#short", "long", "lo"},
	} {
		if filled, err := p.Fill(ctx, step[0], step[1]); err != nil || filled.Value != step[2] {
			t.Errorf("%s: %+v, %v", step[0], filled, err)
		}
	}
	for selector, want := range map[string]string{"select": `"First", "Second"`, "[type=checkbox]": "takes no text",
		"#locked": "read-only", "[type=date]": "does not take"} {
		got := refusal(t, func(limit time.Duration) error {
			_, err := p.Fill(within(t, limit), selector, "nonsense")
			return err
		})
		if !strings.Contains(got, want) {
			t.Errorf("%s: %s", selector, got)
		}
	}
	must(0, p.Press(ctx, "#title_", "ctrl+A"))(t)
	for _, key := range []string{"Shift+h", "i", "space", "+", "é", "x", "backspace", "Enter", "Tab"} {
		must(0, p.Press(ctx, "", key))(t)
	}
	if got := value(t, p, "sent + '|' + document.activeElement.localName"); got != "Hi +é|textarea" {
		t.Error(got)
	}
	if err := p.Press(ctx, "", "Entre"); err == nil || !strings.Contains(err.Error(), "not a key") {
		t.Error(err)
	}
}

func TestOutlineGivesRefsToActOn(t *testing.T) {
	p := open(t, noteClicks+`<h1>Notes</h1><div id="plain"><div><p>Two saved</p><label>Title <input value="a"></label>
		<button id="add"><span>Add</span></button><button disabled>Undo</button></div></div><button hidden>Secret</button>`)
	ctx := within(t, time.Minute)
	whole := strings.Join(must(p.Outline(ctx, ""))(t), "\n")
	want := "heading \"Notes\" level=1\ntext \"Two saved\"\ntext \"Title\"\n" +
		"textbox \"Title\" value=\"a\"\nbutton \"Add\"\nbutton \"Undo\" disabled"
	if got := regexp.MustCompile(` ref=\S+`).ReplaceAllString(whole, ""); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if part := strings.Join(must(p.Outline(ctx, "#plain"))(t), "\n"); part != whole[strings.Index(whole, "\n")+1:] {
		t.Errorf("part:\n%s", part)
	}
	must(p.Click(ctx, regexp.MustCompile(`"Add" (\S+)`).FindStringSubmatch(whole)[1]))(t)
	if got := value(t, p, "last"); got != "add" {
		t.Errorf("clicked %s", got)
	}
	value(t, p, "setTimeout(() => add.remove(), 50)")
	must(0, p.Wait(ctx, "#add", chrome.Hidden))(t)
	must(0, p.Wait(ctx, "[hidden]", chrome.Attached))(t)
}
