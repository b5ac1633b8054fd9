package verify

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/browser"
	"github.com/dsh-cordon/cordon/internal/fstree"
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
	Device  browser.Device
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

	supervisor record
	tab        tabAnswer
	page       *browser.Page
}

// loadLimit is the least time that a load gets, whatever --timeout says of elements.
const loadLimit = time.Minute

type tooSlow time.Duration

func (t tooSlow) Error() string {
	return fmt.Sprintf("the page did not answer within %s: raise --timeout or, if a script never returns, load it again with --url", time.Duration(t))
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
	if err := d.ask(ctx, request{Op: opTab, Renew: d.URL != ""}, &d.tab); err != nil {
		return err
	}
	if d.page, err = browser.OpenTab(ctx, loopback(d.tab.Port), d.tab.ID); err != nil {
		return err
	}
	defer d.page.Close()
	if d.Device != (browser.Device{}) {
		defer d.restore(ctx)
		if err := d.emulate(ctx, d.page, d.Device); err != nil {
			return err
		}
	}
	if err := d.load(ctx); err != nil {
		return err
	}
	return command(ctx)
}

func (d *Drive) ask(ctx context.Context, asked request, result any) error {
	asked.Index = d.Index
	err := d.supervisor.ask(ctx, asked, result)
	if errors.Is(err, errNoSupervisor) {
		return errStale(d.StateFile)
	}
	return err
}

func (d *Drive) emulate(ctx context.Context, page *browser.Page, device browser.Device) error {
	ctx, cancel := limited(ctx, max(d.Timeout, 10*time.Second))
	defer cancel()
	if err := page.Emulate(ctx, device); err != nil {
		return err
	}
	return page.Settle(ctx)
}

// restore does now what closing the connection would do some time, so the next command finds it done.
func (d *Drive) restore(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	_ = d.page.Emulate(ctx, browser.Device{})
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
		return "", fmt.Errorf("%s is not an address: write it whole, as http://127.0.0.1:3456/, or use --url state", given)
	}
	return given, nil
}

func (d *Drive) load(ctx context.Context) (err error) {
	if d.URL == "" && !d.Reload {
		return nil
	}
	limit := max(d.Timeout, loadLimit)
	ctx, cancel := context.WithTimeoutCause(ctx, limit+max(0, d.OverlayWait), fmt.Errorf("the page had not loaded after %s; `cordon browser console --no-reload` may say why", limit))
	defer cancel()
	var status browser.Status
	if d.URL == "" {
		status, err = d.page.Reload(ctx)
	} else if address, wrong := d.address(d.URL); wrong != nil {
		return wrong
	} else {
		d.Output["url"] = address
		status, err = d.page.Open(ctx, address)
	}
	if err != nil {
		return err
	}
	if status.State == browser.Failed || strings.HasPrefix(status.Text, "dsh web authentication required") {
		d.Output["loadFailure"] = status.Text
		d.Warn("the UI did not start: " + status.Text)
	}
	if status.State == browser.Mounted || d.OverlayWait >= 0 {
		firstRun, err := d.page.PassFirstRun(ctx, d.overlayWait(), !d.NoAutoDismiss)
		if err != nil {
			return err
		}
		if firstRun.Dismissed != nil {
			d.Output["dismissed"] = firstRun.Dismissed
		}
		if firstRun.Blocked != nil {
			d.Output["onboardingBlocked"] = firstRun.Blocked
			d.Warn(fmt.Sprintf("the dialog %q keeps the page from taking input; its buttons are %q", firstRun.Blocked.Title, firstRun.Blocked.Buttons))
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

// Snapshot describes the page, or one element of it.
func (d *Drive) Snapshot(ctx context.Context, selector string) error {
	ctx, cancel := d.patient(ctx)
	defer cancel()
	const about = `({ title: document.title, url: location.href, readyState: document.readyState, bodyText: (document.body?.innerText ?? '').slice(0, 2000).toWellFormed() })`
	if err := d.page.Eval(ctx, about, &d.Output); err != nil {
		return err
	}
	d.Output["tabCount"], d.Output["element"], d.Output["outline"] = d.tab.Count, nil, []string{}
	if selector != "" {
		element, err := d.page.Inspect(ctx, selector)
		if d.Output["bodyText"], d.Output["element"] = nil, element; err != nil || !element.Found {
			return err
		}
	}
	outline, err := d.page.Outline(ctx, selector)
	d.Output["outline"] = outline
	return err
}

// act runs an input, and then lets the page react to it while the screen is still the command's.
func (d *Drive) act(ctx context.Context, input func(context.Context) error) error {
	acting, cancel := d.patient(ctx)
	defer cancel()
	if err := input(acting); err != nil {
		return err
	}
	ctx, cancel = context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	_ = d.page.Settle(ctx) // The input may have left the page, which is no failure of its own.
	return nil
}

// Click clicks an element.
func (d *Drive) Click(ctx context.Context, selector string) error {
	d.Output["selector"] = selector
	return d.act(ctx, func(ctx context.Context) error {
		tag, err := d.page.Click(ctx, selector)
		if err == nil {
			d.Output["clicked"] = Output{"found": true, "clicked": true, "tag": tag}
		}
		return err
	})
}

// Fill replaces the value of a field.
func (d *Drive) Fill(ctx context.Context, selector, value string) error {
	d.Output["selector"], d.Output["value"] = selector, value
	return d.act(ctx, func(ctx context.Context) error {
		filled, err := d.page.Fill(ctx, selector, value)
		if err == nil {
			d.Output["filled"] = Output{"found": true, "tag": filled.Tag, "value": filled.Value}
		}
		return err
	})
}

// Press presses a key, on an element unless selector is empty.
func (d *Drive) Press(ctx context.Context, selector, key string) error {
	if d.Output["key"] = key; selector != "" {
		d.Output["selector"] = selector
	}
	return d.act(ctx, func(ctx context.Context) error { return d.page.Press(ctx, selector, key) })
}

// Wait waits for an element.
func (d *Drive) Wait(ctx context.Context, selector string, want browser.Presence) error {
	ctx, cancel := d.patient(ctx)
	defer cancel()
	began := time.Now()
	err := d.page.Wait(ctx, selector, want)
	d.Output["selector"], d.Output["waitedMs"] = selector, time.Since(began).Milliseconds()
	return err
}

// Eval evaluates an expression.
func (d *Drive) Eval(ctx context.Context, expression string) error {
	ctx, cancel := d.patient(ctx)
	defer cancel()
	value, err := d.page.Value(ctx, expression)
	if err == nil {
		d.Output["value"] = value
	}
	return err
}

// Screenshot saves the viewport, or an element, as a PNG.
func (d *Drive) Screenshot(ctx context.Context, selector, path string) (err error) {
	ctx, cancel := d.patient(ctx)
	defer cancel()
	var png []byte
	if d.Output["clip"] = nil; selector == "" {
		png, err = d.page.Screenshot(ctx)
	} else {
		var box browser.Rect
		png, box, err = d.page.ScreenshotOf(ctx, selector)
		d.Output["clip"] = Output{"width": box.Width, "height": box.Height}
	}
	if err == nil {
		d.Output["bytes"] = len(png)
		d.Output["path"], err = d.save(path, "screenshot", png)
	}
	return err
}

// save writes a picture. The default evidence folder lies where a plugin can plant links.
func (d *Drive) save(path, kind string, png []byte) (string, error) {
	if path == "" {
		path = fmt.Sprintf("%s-%d.png", kind, time.Now().UnixMilli())
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if home := d.supervisor.DSHHome; home != "" && within(home, path) {
		root, err := os.OpenRoot(home)
		if err != nil {
			return "", err
		}
		defer root.Close()
		name, _ := filepath.Rel(home, path)
		return path, fstree.Create(root, name, strings.NewReader(string(png)), 0o644)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, png, 0o644)
}

type consoleMessage struct {
	browser.Message
	Earlier bool `json:"earlier,omitempty"`
}

// Console gives what the tab logged before the command and during wait. It is a whole command, in
// place of Run: a frozen or crashed page must still tell its last words.
func (d *Drive) Console(ctx context.Context, wait time.Duration, clear bool) (err error) {
	began := time.Now()
	capture := func(ctx context.Context) error {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		var console consoleAnswer
		if err := d.ask(ctx, request{Op: opConsole, Clear: clear}, &console); err != nil {
			return err
		}
		messages := []consoleMessage{}
		for _, message := range console.Messages {
			messages = append(messages, consoleMessage{message, message.Time < began.UnixMilli()})
		}
		if d.Output["messages"], d.Output["capturedMs"] = messages, wait.Milliseconds(); console.Dropped > 0 {
			d.Output["dropped"] = console.Dropped
		}
		return nil
	}
	if d.URL != "" || d.Reload || d.Device != (browser.Device{}) {
		return d.Run(ctx, capture)
	}
	if d.supervisor, err = supervisorOf(ctx, d.StateFile); err == nil {
		err = d.ask(ctx, request{Op: opState}, &d.tab.State)
	}
	if err != nil {
		return err
	}
	return capture(ctx)
}
