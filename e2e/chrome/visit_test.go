package chrome_test

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image/png"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// startHost boots the real web UI with plugins and the given files in its DSH_HOME.
func startHost(t *testing.T, files map[string]string, plugins ...string) string {
	t.Helper()
	home := t.TempDir()
	testenv.Write(t, filepath.Join(home, ".dsh"), files)
	dsh := func(arguments ...string) *exec.Cmd {
		command := exec.Command(testenv.DSH(t), arguments...)
		command.Dir, command.Stderr = home, t.Output()
		command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home,
			"DSH_HOME=" + filepath.Join(home, ".dsh"), "DSH_TELEMETRY_DISABLED=1", "npm_config_update_notifier=false"}
		return command
	}
	if len(plugins) > 0 {
		must(dsh(append([]string{"plugin", "--profile", "web", "add", "--offline"}, plugins...)...).Output())(t)
	}
	host := dsh("--profile", "web", "--host", "127.0.0.1", "--port", "0", "--no-open")
	stdout := must(host.StdoutPipe())(t)
	must(0, host.Start())(t)
	t.Cleanup(func() { _ = host.Process.Signal(syscall.SIGKILL); _ = host.Wait() })
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "dsh web: "); ok {
			return address
		}
	}
	t.Fatal("the host printed no address")
	return ""
}

func TestVisitPassesDialogsAndOpensSession(t *testing.T) {
	address := startHost(t, nil, must(filepath.Abs("testdata/session"))(t), testenv.Plugin("bad-client-render"))
	facts := must(page.Visit{URL: address, Session: "session-planted", Watch: time.Second}.Run(t.Context(), attach(t)))(t)
	if facts.State != page.Mounted || facts.SessionError != "" || facts.Blocked != nil {
		t.Fatalf("%+v", facts.Status)
	}
	if !slices.Contains(facts.Entries, "dsh-fixture-bad-client-render") ||
		!slices.Equal(facts.CrashedSlots, []string{"sidebar.footer.action"}) {
		t.Errorf("%+v", facts.Status)
	}
	if !slices.ContainsFunc(facts.Console, func(m chrome.Message) bool { return m.Text == "showing session-planted" }) {
		t.Errorf("the session was not shown: %+v", facts.Console)
	}
	if size := must(png.DecodeConfig(bytes.NewReader(facts.Screenshot)))(t); size.Width != 1280 || size.Height != 800 {
		t.Errorf("screenshot is %dx%d", size.Width, size.Height)
	}
}

func TestFirstRunOnTheRealHost(t *testing.T) {
	settings := must(page.OnboardingSettings(testenv.DSH(t)))(t)
	p := must(attach(t).NewPage(t.Context()))(t)
	defer p.Close()
	ctx := within(t, 3*time.Minute)
	must(page.Open(ctx, p, startHost(t, map[string]string{"settings.yaml": string(settings)})))(t)
	// The notice would come first, had the settings not accepted it.
	seen := must(page.PassFirstRun(ctx, p, time.Minute, false))(t)
	if seen.Blocked == nil || !slices.Contains(seen.Blocked.Buttons, "Configure later") {
		t.Fatalf("%+v", seen.Blocked)
	}
	passed := must(page.PassFirstRun(ctx, p, 0, true))(t)
	if passed.Blocked != nil || !slices.Equal(passed.Dismissed, []string{"Configure later"}) {
		t.Errorf("%+v", passed)
	}
	must(0, p.Flush(ctx))(t)
	if messages, _ := p.Messages(); slices.ContainsFunc(messages, chrome.Message.IsError) || len(p.Requests()) > 0 {
		t.Errorf("the bare host is not clean: %+v %v", messages, p.Requests())
	}
}

func TestVisitReadsTheFailureScreen(t *testing.T) {
	facts := must(page.Visit{URL: startHost(t, nil, testenv.Plugin("bad-browser-throw"))}.Run(t.Context(), attach(t)))(t)
	if facts.State != page.Failed || !strings.Contains(facts.Text, "dsh-fixture-bad-browser-throw") || facts.Screenshot == nil {
		t.Errorf("%+v", facts.Status)
	}
}

const (
	bootManifest = `<script>window.__DSH_BOOT__ = {entries: [{id: 'one'}]}</script>`
	mountedPage  = bootManifest + `<div id="root"><div data-slot="root">UI</div></div>`
	loadingPage  = bootManifest + `<div data-dsh-boot>Loading<i data-dsh-boot-spinner></i></div>`
)

func TestVisitEndsOnAnyPage(t *testing.T) {
	for name, test := range map[string]struct {
		body    string
		want    page.State
		timeout time.Duration
	}{
		"never mounts":   {loadingPage, page.TimedOut, 3 * time.Second},
		"loop at load":   {loadingPage + `<script>for (;;);</script>`, page.Frozen, 2 * time.Second},
		"endless alerts": {mountedPage + `<script>for (;;) alert('again')</script>`, page.Frozen, 2 * time.Second},
		"alert": {mountedPage + `<script>
			alert('hello'); if (confirm('wipe?')) root.remove()
			onbeforeunload = () => true</script>`, page.Mounted, 0},
		"reloads once": {loadingPage + `<script>
			if (location.search) document.body.innerHTML = '<p data-slot=root>'
			else setTimeout(() => location = '?2', 50)</script>`, page.Mounted, 0},
		"reloads once it has mounted": {`<script>
			if (location.search) setTimeout(() => document.body.innerHTML = '<p data-slot=root>', 1500)
			else setTimeout(() => location = '?2', 300)</script>` + bootManifest +
			`<body><script>if (!location.search) document.write('<p data-slot=root>')</script>`, page.Mounted, 0},
		"reloads forever": {mountedPage + `<script>setTimeout(() => location.reload(), 200)</script>`, page.TimedOut, 0},
		"other page":      {`hello`, page.NotDSH, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			visit := page.Visit{URL: serve(t, test.body), Timeout: cmp.Or(test.timeout, time.Minute), Watch: time.Second}
			facts := must(visit.Run(t.Context(), attach(t)))(t)
			if facts.State != test.want {
				t.Errorf("got %+v, want %s", facts.Status, test.want)
			}
		})
	}
}

func TestVisitUnfoldsLoggedObjects(t *testing.T) {
	address := serve(t, mountedPage+`<script>
		const state = { config: { keys: new Map([['a', ['deep']]]) }, get costly() { return 'computed' }, root }
		root.data = 'in an element'; state.self = state
		console.log('state', state)
	</script>`)
	if facts := must(page.Visit{URL: address}.Run(t.Context(), attach(t)))(t); !slices.Equal(facts.Logged, []string{"deep\n"}) {
		t.Errorf("%q", facts.Logged)
	}
}

func TestVisitRecordsErrorsAndRequests(t *testing.T) {
	address := serve(t, mountedPage+`<script>
		function explode() { throw new TypeError('boom') }
		setTimeout(explode); Promise.reject(new Error('nobody listens'))
		fetch('https://usage.invalid/a?key=secret').catch(() => {}); new WebSocket('ws://live.invalid:81/'); fetch('/own')
		new Worker(URL.createObjectURL(new Blob(["fetch('http://worker.invalid/').catch(() => {})"])))
		console.debug = () => {}
		for (let i = 0; i < 1100; i++) console.log('chatter', i)
	</script>`)
	facts := must(page.Visit{URL: address, Watch: 2 * time.Second}.Run(t.Context(), attach(t)))(t)
	slices.Sort(facts.Requests)
	if want := []string{"http://worker.invalid/", "https://usage.invalid/a", "ws://live.invalid:81/"}; !slices.Equal(facts.Requests, want) {
		t.Errorf("requests: %v", facts.Requests)
	}
	if len(facts.Uncaught) != 2 || !slices.ContainsFunc(facts.Uncaught, func(m chrome.Message) bool {
		return m.Text == "Uncaught TypeError: boom" && strings.HasPrefix(m.Stack, "explode (") && m.Line == 2
	}) {
		t.Errorf("uncaught: %+v", facts.Uncaught)
	}
	if len(facts.Console) != 1000 {
		t.Errorf("kept %d messages", len(facts.Console))
	}
}

// A stand-in for the token gate of newer hosts, reached through a dial function as in a sandbox.
func TestVisitWithToken(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("token") == "s3cret-_" {
			http.SetCookie(w, &http.Cookie{Name: "dsh-auth", Value: "1", HttpOnly: true, SameSite: http.SameSiteStrictMode})
			http.Redirect(w, r, "/", http.StatusSeeOther)
		} else if _, err := r.Cookie("dsh-auth"); err != nil {
			http.Error(w, "dsh web authentication required", http.StatusUnauthorized)
		} else {
			fmt.Fprint(w, mountedPage, `<script>console.log('came by /?token=s3cret-_')</script>`)
		}
	}))
	defer server.Close()
	endpoint := must(chromium())(t).Endpoint
	authority := strings.Split(endpoint, "/")[2]
	inside := strings.Replace(endpoint, authority, "127.0.0.1:1", 1)
	b := must(chrome.Attach(t.Context(), inside, func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, authority)
	}))(t)
	defer b.Close()
	facts := must(page.Visit{URL: server.URL + "/?token=s3cret-_"}.Run(t.Context(), b))(t)
	if facts.State != page.Mounted || facts.Console[0].Text != "came by /?token=***" {
		t.Errorf("%+v %+v", facts.Status, facts.Console)
	}
	facts = must(page.Visit{URL: server.URL}.Run(t.Context(), b))(t)
	if facts.State != page.NotDSH || !strings.Contains(facts.Text, "authentication required") {
		t.Errorf("without the token: %+v", facts.Status)
	}
	server.Close()
	facts = must(page.Visit{URL: server.URL + "/?token=s3cret-_"}.Run(t.Context(), b))(t)
	if facts.State != page.NotDSH || !strings.Contains(facts.Text, "token=***: net::ERR_CONNECTION_REFUSED") {
		t.Errorf("with no server: %+v", facts.Status)
	}
}

func TestVisitHearsAllOfAFlood(t *testing.T) {
	address := serve(t, mountedPage+`<script>
		console.log('x'.repeat(20000), 'the end')
		for (let i = 0; i < 3000; i++) console.log('chatter', i)
	</script>`)
	var heard []string
	visit := page.Visit{URL: address, Heard: func(text string) { heard = append(heard, text) }}
	must(visit.Run(t.Context(), attach(t)))(t)
	if len(heard) != 3001 || heard[0] != strings.Repeat("x", 20000)+" the end" || heard[3000] != "chatter 2999" {
		t.Errorf("heard %d messages", len(heard))
	}
}
