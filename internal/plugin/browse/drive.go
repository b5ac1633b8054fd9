package browse

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
)

// Output is the JSON object that a browser command prints.
type Output map[string]any

// Target is the flags that every page command has.
type Target struct {
	StateFile string
	Index     int
	// URL is loaded first, unless empty. "state" is the instance's address with its token.
	URL     string
	Reload  bool
	Device  chrome.Device
	Timeout time.Duration
	// OverlayWait is negative to wait for first-run dialogs only where they are expected.
	OverlayWait   time.Duration
	NoAutoDismiss bool
	Warn          func(string)
}

// Drive is one command's hold on a tab.
type Drive struct {
	Target
	Output Output

	supervisor daemon.Record
	tab        tabAnswer
	page       *chrome.Page
}

// DefaultOverlayWait is how long after a load a first-run dialog may appear.
const DefaultOverlayWait = 1500 * time.Millisecond

// loadLimit is the least time that a load gets, whatever --timeout says of elements.
const loadLimit = time.Minute

type tooSlow time.Duration

func (t tooSlow) Error() string {
	return say.Sprintf("the page did not answer within %s: raise --timeout or, if a script never returns, load it again with --url",
		time.Duration(t))
}
func (tooSlow) Unwrap() error { return context.DeadlineExceeded }

func limited(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, limit, tooSlow(limit))
}

// patient is the context in which elements are waited for.
func (d *Drive) patient(ctx context.Context) (context.Context, context.CancelFunc) {
	return limited(ctx, d.Timeout)
}

// Run reaches the tab, applies the screen and the address, calls command, and undoes the screen.
func (d *Drive) Run(ctx context.Context, command func(context.Context) error) (err error) {
	ctx, cancel := limited(ctx, 10*loadLimit+d.Timeout)
	defer cancel()
	if d.supervisor, err = supervisorOf(ctx, d.StateFile); err != nil {
		return err
	}
	if err := d.ask(ctx, MethodTab, Request{Renew: d.URL != ""}, &d.tab); err != nil {
		return err
	}
	if d.page, err = chrome.OpenTab(ctx, daemon.Loopback(d.tab.Port), d.tab.ID); err != nil {
		return err
	}
	defer d.page.Close()
	if d.Device != (chrome.Device{}) {
		defer d.restore(ctx)
		if err := d.emulate(ctx); err != nil {
			return err
		}
	}
	if err := d.load(ctx); err != nil {
		return err
	}
	return command(ctx)
}

func (d *Drive) ask(ctx context.Context, method string, asked Request, result any) error {
	asked.Index = d.Index
	return staleIfGone(d.supervisor.Call(ctx, method, asked, result), d.StateFile)
}

func (d *Drive) emulate(ctx context.Context) error {
	ctx, cancel := limited(ctx, max(d.Timeout, 10*time.Second))
	defer cancel()
	if err := d.page.Emulate(ctx, d.Device); err != nil {
		return err
	}
	return d.page.Settle(ctx)
}

// restore does now what closing the connection would do some time, so the next command finds it done.
func (d *Drive) restore(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	_ = d.page.PreferScheme(ctx, "")
	_ = d.page.Emulate(ctx, chrome.Device{})
	_ = d.page.Settle(ctx)
}

// Secret returns the instance's token, if it has one, for hiding wherever it shows.
func (d *Drive) Secret() string {
	address, err := url.Parse(d.tab.DSHWebURL)
	if err != nil {
		return ""
	}
	return address.Query().Get("token")
}

func (d *Drive) address(given string) (string, error) {
	parsed, err := url.Parse(given)
	switch {
	case given == "state" && d.tab.DSHWebURL == "":
		return "", errors.New("--url state needs a browser from `cordon up`: this one's state has no DSH address")
	case given == "state":
		return d.tab.DSHWebURL, nil
	case !strings.Contains(given, "://") && (err != nil || (parsed.Scheme != "about" && parsed.Scheme != "data")):
		return "", say.Errorf("%s is not an address: write it whole, as http://127.0.0.1:3456/, or use --url state", given)
	}
	return given, nil
}

func (d *Drive) load(ctx context.Context) (err error) {
	if d.URL == "" && !d.Reload {
		return nil
	}
	limit := max(d.Timeout, loadLimit)
	ctx, cancel := context.WithTimeoutCause(ctx, limit+max(0, d.OverlayWait),
		say.Errorf("the page had not loaded after %s; `cordon browser console --no-reload` may say why", limit))
	defer cancel()
	var status page.Status
	if d.URL == "" {
		status, err = page.Reload(ctx, d.page)
	} else if address, wrong := d.address(d.URL); wrong != nil {
		return wrong
	} else {
		d.Output["url"] = address
		status, err = page.Open(ctx, d.page, address)
	}
	if err != nil {
		return err
	}
	if status.Refused() {
		d.Output["loadFailure"] = status.Text
		d.Warn(say.Sprintf("the UI did not start: %s", status.Text))
	}
	if status.State == page.Mounted || d.OverlayWait >= 0 {
		firstRun, err := page.PassFirstRun(ctx, d.page, d.overlayWait(), !d.NoAutoDismiss)
		if err != nil {
			return err
		}
		if firstRun.Dismissed != nil {
			d.Output["dismissed"] = firstRun.Dismissed
		}
		if firstRun.Blocked != nil {
			d.Output["onboardingBlocked"] = firstRun.Blocked
			d.Warn(say.Sprintf("the dialog %q keeps the page from taking input; its buttons are %q",
				firstRun.Blocked.Title, firstRun.Blocked.Buttons))
		}
	}
	return d.page.Settle(ctx)
}

func (d *Drive) overlayWait() time.Duration {
	if d.OverlayWait >= 0 {
		return d.OverlayWait
	} else if d.tab.Quiet && (d.URL == "" || d.URL == "state") {
		return 0
	}
	return DefaultOverlayWait
}
