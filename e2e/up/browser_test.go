//go:build linux

package up_test

import (
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func pictureSize(t *testing.T, path any) image.Point {
	t.Helper()
	file := must(os.Open(fmt.Sprint(path)))(t)
	defer file.Close()
	config := must(png.DecodeConfig(file))(t)
	return image.Pt(config.Width, config.Height)
}

func TestPanelOnPhoneAndDesktop(t *testing.T) {
	u := newUser(t)
	var sites []string
	for range 2 {
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "no DSH here") }))
		defer site.Close()
		sites = append(sites, site.URL)
	}
	v := u.up(must(filepath.Abs("testdata/panel"))(t), "--browser", "--audit", "--allow-host", strings.TrimPrefix(sites[0], "http://"))
	state := v.Browser.State
	u.browserFails("can't be compared: no DSH here", state, "check", "--no-axe", "--baseline-url", sites[0])
	u.browserFails("reaches only what `cordon up --allow-host` names", state, "check", "--no-axe", "--baseline-url", sites[1])
	for width, screen := range map[int][]string{375: {"--width=375", "--height=667", "--mobile"}, 1280: nil} {
		u.browser(state, "click", append(screen, "--selector", `role=button[name="Notes"]`)...)
		u.browser(state, "fill", append(screen, "--selector", "text=Title", "--value", "买 milk")...)
		u.browser(state, "click", append(screen, "--selector", `text="Save"`)...)
		if got := u.eval(state, "saved.innerText + ' of ' + innerWidth"); got != fmt.Sprintf(`Saved "买 milk" at %d of 1280`, width) {
			t.Error(got)
		}
		u.browser(state, "click", append(screen, "--selector", "text=Shut")...)
	}
	size := pictureSize(t, u.browser(state, "screenshot", "--width=375", "--height=667", "--dpr=2", "--path",
		v.EvidenceDir+"/phone.png")["path"])
	if size != image.Pt(750, 1334) {
		t.Errorf("screenshot: %v", size)
	}

	// The chat works with no key, and leaves the page with more of the host's own to check.
	u.browser(state, "fill", "--selector", "textarea:not([readonly])", "--value", "hello")
	u.browser(state, "press", "--key", "Enter")
	u.browser(state, "wait", "--selector", "role=button[name=Good response]")

	u.browser(state, "click", "--selector", `role=button[name="Settings"]`)
	u.browserFails(`[role=dialog] "Settings`, state, "click", "--selector", `role=button[name="Notes"]`)
	u.browser(state, "press", "--key", "Escape")
	u.browserFails("nothing matches #absent", state, "click", "--selector", "#absent")

	var check struct {
		Findings     []browse.Finding
		ContactSheet string
		Compared     bool
	}
	u.browser(state, "click", "--selector", `role=button[name="Notes"]`)
	code, printed := u.run(&check, "browser", "check", "--state", state, "--click", "text=Break", "--timeout=120000")
	var found []string
	for _, finding := range check.Findings {
		found = append(found, fmt.Sprint(finding.Kind, " ", finding.Rule, " ", strings.Split(finding.Element, " ")[0], " ",
			len(finding.Views)))
	}
	want := []string{"console   0", "overflow  div#wide 2", "clipped  button#cut 6", "covered  button#under 6",
		"axe button-name button#mute 6", "axe color-contrast p#night 3"}
	if code != 1 || !check.Compared || !slices.Equal(found, want) {
		t.Fatalf("check found %q: %s", found, printed)
	}
	views := check.Findings[1].Views
	if !slices.Equal(views, []string{"phone/light", "phone/dark"}) || pictureSize(t, check.ContactSheet).X < 375+768+1280 {
		t.Errorf("overflow in %v", views)
	}

	console := fmt.Sprint(u.browser(state, "console", "--wait-ms=0")["messages"])
	if strings.Count(console, "saved 买 milk") != 2 || !strings.Contains(console, "earlier:true") ||
		u.eval(state, "typeof saved") != "undefined" {
		t.Errorf("after a reload the console has %s", console)
	}
	if final := u.down(v); final.Audit.Conclusion != "pass" {
		t.Errorf("ordinary use is suspicious: %+v", final.Audit)
	}
}

func TestFirstRunDialogsAndToken(t *testing.T) {
	const token = "Zm9yLXRoZS10ZXN0LW9ubHk_0123456789-abcdefghi"
	u := newUser(t)
	// A stand-in for the address that newer hosts print.
	v := u.up("--no-skip-onboarding", u.plugin("token", "", map[string]string{"index.js": `
		export const inject = ['webServer']
		export function apply(ctx) { console.log('dsh web: http://127.0.0.1:' + ctx.webServer.port + '/?token=` + token + `') }`}))
	state := filepath.Join(v.DSHHome, browse.StateName)
	printed := fmt.Sprint(v, u.browser(state, "launch"))

	page := u.browser(state, "snapshot", "--url=state", "--no-auto-dismiss", "--overlay-wait=60000")
	if !strings.Contains(fmt.Sprint(page["onboardingBlocked"]), "Internal Testing Notice") {
		t.Errorf("%v", page)
	}
	u.browserFails(`is inert: div`, state, "click", "--selector", "#root button")
	page = u.browser(state, "snapshot", "--url=state", "--overlay-wait=4000")
	if got := fmt.Sprint(page["dismissed"], page["onboardingBlocked"]); got != "[Continue Configure later] <nil>" {
		t.Errorf("%v", page)
	}

	printed += fmt.Sprint(page, u.eval(state, "[location.href, '"+token+"']"))
	if strings.Contains(printed, token) || !strings.Contains(printed, "token=***") || !v.Web.HasToken {
		t.Errorf("the token shows: %s", printed)
	}
	var holders []string
	for _, path := range must(filepath.Glob(v.DSHHome + "/*"))(t) {
		if content, _ := os.ReadFile(path); strings.Contains(string(content), token) {
			holders = append(holders, fmt.Sprint(filepath.Base(path), " ", must(os.Stat(path))(t).Mode()))
		}
	}
	if !slices.Equal(holders, []string{"browser.state -rw-------", "web.url -rw-------"}) {
		t.Errorf("the token is in %v", holders)
	}
	quit := u.browser(state, "quit")
	if quit["cleaned"] != true || ospath.Exists(state) || !strings.Contains(get(t, v.Web.URL), "__DSH_BOOT__") {
		t.Errorf("quit: %v", quit)
	}
	u.down(v)
}

func TestBrowserOfItsOwn(t *testing.T) {
	u := newUser(t)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><title>Site</title><link rel="icon" href="data:,"><a href="/" target="_blank">New tab</a>
			<button style="width:80px;height:30px" onclick="alert('hi'); document.title = 'After'">Alert</button>`)
	}))
	defer site.Close()
	state := filepath.Join(u.dir, browse.StateName)
	launch := func() (browse.State, func() string) {
		u.browser(state, "launch", "--offline")
		t.Cleanup(func() { _ = u.command("browser", "quit").Run() })
		s := readState(t, state)
		return s, leftovers(parentOf(s.PID), []int{s.Port}, state, filepath.Dir(s.UserDataDir), recordOf(state))
	}
	u.browserFails("does not exist", state, "snapshot")
	u.browserFails("no Chromium found", state, "launch", "--chrome", "/no/such/chromium")
	testenv.Write(t, u.dir, map[string]string{"notes.txt": "mine"})
	u.browserFails("not overwritten", "notes.txt", "launch")

	_, left := launch()
	u.browserFails("already runs", state, "launch")
	u.browserFails("the page is blank", state, "click", "--selector=a")
	u.browserFails("needs a browser from `cordon up`", state, "snapshot", "--url=state")
	u.browser(state, "click", "--url", site.URL, "--selector=button")
	u.browser(state, "click", "--selector=a")
	eventually(t, func() string {
		if page := u.browser(state, "snapshot"); page["tabCount"] != 2.0 || page["title"] != "After" {
			return fmt.Sprint(page)
		}
		return ""
	})
	u.browser(state, "wait", "--index=1", "--selector=text=New tab")
	if size := pictureSize(t, u.browser(state, "screenshot", "--selector=button")["path"]); size != image.Pt(80, 30) {
		t.Errorf("screenshot: %v", size)
	}
	for words, arguments := range map[string][]string{
		"there is no tab 2": {"snapshot", "--index=2"}, "needs --selector": {"click"}, "--width takes": {"snapshot", "--width=0"},
		"not a valid selector": {"wait", "--selector=a["}, "is not an address": {"snapshot", "--url=localhost:80"},
		"invalid argument": {"snapshot", "--dpr=x"},
		"ReferenceError":   {"eval", "--expression=nope"}, "belongs to no flag": {"click", "--selector", "text=New", "tab"},
	} {
		u.browserFails(words, state, arguments[0], arguments[1:]...)
	}
	if code, _ := u.run(new(any), "browser", "dance"); code != 2 {
		t.Errorf("an unknown command exits %d", code)
	}

	if code, printed := u.run(new(any), "browser", "snapshot", "--state", state, "--widht", "375"); code != 2 || !strings.Contains(printed, "--widht") {
		t.Errorf("an unknown flag exits %d: %s", code, printed)
	}

	// A frozen page says so, still gives its console, and is replaced by the next load.
	u.eval(state, "setTimeout(() => { console.log('last words'); for (;;); })")
	u.browserFails("did not answer", state, "snapshot")
	if console := fmt.Sprint(u.browser(state, "console", "--no-reload")["messages"]); !strings.Contains(console, "alert: hi") {
		t.Error(console)
	}
	if title := u.browser(state, "snapshot", "--url", site.URL)["title"]; title != "Site" {
		t.Errorf("after the freeze: %v", title)
	}

	testenv.Write(t, u.dir, map[string]string{"copy.state": "\ufeff" + string(must(os.ReadFile(state))(t))})
	u.eval("copy.state", "1")
	u.browser(state, "quit")
	eventually(t, left)
	u.browserFails("is stale", "copy.state", "eval", "--expression=1")

	for _, victim := range []func(int) int{parentOf, func(browser int) int { return browser }} {
		s, left := launch()
		must(0, syscall.Kill(victim(s.PID), syscall.SIGKILL))(t)
		eventually(t, left)
	}
}
