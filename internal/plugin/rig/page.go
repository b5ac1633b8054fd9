package rig

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"path"
	"strings"
	"syscall"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Chromium is a browser inside the rig. The network observer leaves it out: it makes thousands of
// attempts of its own, and a page's requests are known from the page.
type Chromium struct {
	*sandbox.Process
	Endpoint string // its DevTools address inside
	Profile  string // the name of its folder in the workshop's store
}

// StartChromium starts the browser, with its files where no snapshot looks.
func (r *Rig) StartChromium(ctx context.Context) (*Chromium, error) {
	if r.NoBrowser != nil {
		return nil, r.NoBrowser
	}
	own, profile, confined := r.Path(tools.Store), fmt.Sprint("chromium-", time.Now().UnixNano()), r.Tools.Runner.Info().Confined
	launch := chrome.Launch{Profile: r.Path(tools.Store, profile), NoSandbox: confined || os.Geteuid() == 0, Online: len(r.Allow) > 0}
	if launch.Online && confined {
		// A proxy of its own, which records nothing.
		proxyURL, err := r.Serve(ctx, egress.Proxy{Allow: r.Allow.Match})
		if err != nil {
			return nil, err
		}
		launch.Proxy = strings.TrimPrefix(proxyURL, "http://")
	}
	temp := "." // relative, as the path of the socket that it makes there must be short
	if r.Tools.Runner.Info().Image != "" {
		temp = "/dev/shm" // a folder shared with a virtual machine can't hold a socket
	}
	stderr, toStderr := io.Pipe()
	process, err := r.Spawn(ctx, sandbox.Command{
		Argv:   append([]string{r.chromium}, launch.Flags()...),
		Env:    tools.Environment(r.Workshop.Env(), []string{"HOME=" + own, "TMPDIR=" + temp}),
		Dir:    own,
		Stderr: toStderr,
	})
	if err != nil {
		return nil, say.Errorf("the browser can't start: %w", err)
	}
	go func() { <-process.Done(); toStderr.Close() }()
	chromium := &Chromium{Process: process, Profile: profile}
	if chromium.Endpoint, err = chrome.Endpoint(ctx, stderr); err != nil {
		chromium.Kill()
		return nil, err
	}
	return chromium, nil
}

// StartChromiumEarly starts the browser of the next Visit beside the host's boot.
func (r *Rig) StartChromiumEarly(ctx context.Context) {
	if r.earlyChromium != nil {
		return
	}
	started := make(chan *Chromium, 1)
	r.earlyChromium = started
	go func() {
		starting, cancel := steplog.Within(ctx, chromiumStartLimit)
		defer cancel()
		chromium, _ := r.StartChromium(starting) // the visit tries again, and says what goes wrong
		started <- chromium
	}()
}

// takeChromium returns what StartChromiumEarly left, if that still runs.
func (r *Rig) takeChromium() *Chromium {
	if r.earlyChromium == nil {
		return nil
	}
	chromium := <-r.earlyChromium
	if r.earlyChromium = nil; chromium == nil {
		return nil
	}
	select {
	case <-chromium.Done():
		return nil
	default:
		return chromium
	}
}

const chromiumStartLimit = 2 * time.Minute

// Kill ends the browser.
func (c *Chromium) Kill() {
	c.Signal(syscall.SIGKILL)
	<-c.Done()
}

// Visit looks at the web UI in a browser that lasts for this visit. Its error is a *Died if the
// host ended meanwhile, and otherwise not a plugin's doing.
func (h *Running) Visit(ctx context.Context, visit page.Visit) (facts page.Facts, err error) {
	defer func() {
		if err != nil {
			err = cmp.Or(h.Ended(ctx), err)
		}
	}()
	starting, cancel := steplog.Within(ctx, chromiumStartLimit)
	defer cancel()
	chromium := h.rig.takeChromium()
	if chromium == nil {
		if chromium, err = h.rig.StartChromium(starting); err != nil {
			return facts, err
		}
	}
	defer chromium.Kill()
	driver, err := chrome.Attach(starting, chromium.Endpoint, h.rig.Dial)
	if err != nil {
		return facts, err
	}
	defer driver.Close()
	visiting, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		select {
		case <-h.Done():
			stop()
		case <-visiting.Done():
		}
	}()
	visit.URL, visit.Heard = h.URL, func(message string) { h.rig.Logs.Scan("the page's console", message) }
	facts, err = visit.Run(visiting, driver)
	visit.Heard(strings.Join(facts.Logged, "\n"))
	select {
	case <-h.Done():
		return facts, h.died()
	default:
		return facts, err
	}
}

// Client returns one that reaches the host, and keeps the cookie that the host's address gives.
func (h *Running) Client(limit time.Duration) *http.Client {
	jar, _ := cookiejar.New(nil)
	return &http.Client{Jar: jar, Timeout: limit, Transport: &http.Transport{DialContext: h.rig.Dial, DisableKeepAlives: true}}
}

// IndexDigest identifies the page that the host serves at its address, or the failure to.
func (h *Running) IndexDigest(ctx context.Context, limit time.Duration) string {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, h.URL, nil)
	if err != nil {
		return "no address"
	}
	response, err := h.Client(limit).Do(request)
	if err != nil {
		return "no answer"
	}
	defer response.Body.Close()
	page, _ := io.ReadAll(io.LimitReader(response.Body, 8<<20))
	portless := strings.ReplaceAll(string(page), fmt.Sprint(":", h.Port), "")
	return fmt.Sprintf("%d sha256:%x", response.StatusCode, sha256.Sum256([]byte(portless)))
}

// PlacesOf says where in the plugins' files each error of a console was thrown, by its headline.
func (r *Rig) PlacesOf(console []chrome.Message) map[string]string {
	const most = 20
	places := map[string]string{}
	for _, message := range console {
		name, position, found := page.Thrower(message)
		if headline := page.Headline(message.Text); found && places[headline] == "" && len(places) < most {
			places[headline] = r.Unmap(say.Sprintf("at %s:%s", path.Join(name, r.browserHalfOf(name)), position))
		}
	}
	return places
}

// browserHalfOf names the file of a package that the host serves as client.js.
func (r *Rig) browserHalfOf(name string) string {
	var manifest struct{ Exports map[string]any }
	if data, err := r.ReadHome(path.Join(dsh.ProfileDir(r.Profile), "node_modules", name, "package.json"), 1<<20); err == nil {
		_ = json.Unmarshal(data, &manifest)
	}
	export := manifest.Exports["./client"]
	if conditions, ok := export.(map[string]any); ok {
		export = conditions["default"]
	}
	file, _ := export.(string)
	return cmp.Or(file, "client.js")
}
