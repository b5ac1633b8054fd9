package browser

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
)

// State is how far DSH's web UI got.
type State string

const (
	// Mounted: the UI is up.
	Mounted State = "mounted"
	// Failed: the host shows its failure screen.
	Failed State = "failed"
	// TimedOut: the page answers, but was still loading when the time was up.
	TimedOut State = "timed-out"
	// Frozen: the page no longer answers, as in an endless loop or endless alerts.
	Frozen State = "frozen"
	// Crashed: the page's process died.
	Crashed State = "crashed"
	// NotDSH: the address gave an error or some other page, such as a demand for the token.
	NotDSH State = "other"

	loading State = "loading"
)

// Status is what the page shows of the UI's start.
type Status struct {
	State State `json:"state"`
	// Text is what the page says in place of the UI, or why it can't be read.
	Text string `json:"text,omitempty"`
	// Entries are the browser halves that the host serves, from window.__DSH_BOOT__.
	Entries []string `json:"entries,omitempty"`
	// CrashedSlots name the slots in which a component threw.
	CrashedSlots []string `json:"crashedSlots,omitempty"`
}

// Open loads address and waits until DSH's UI has failed, or has mounted and got its data, or until
// another page has loaded.
func (p *Page) Open(ctx context.Context, address string) (Status, error) {
	return p.withData(ctx, func() (Status, error) { return p.mount(ctx, address) })
}

func (p *Page) withData(ctx context.Context, load func() (Status, error)) (status Status, err error) {
	traffic, err := p.watchTraffic(ctx)
	defer traffic.stop()
	if err == nil {
		status, err = load()
	}
	if err == nil && status.State == Mounted {
		if err = traffic.calm(ctx, p); navigated(err) {
			return p.status(ctx, "loaded")
		}
	}
	return status, err
}

func (p *Page) mount(ctx context.Context, address string) (Status, error) {
	if err := send(ctx, p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: hostScript.call("keepContext")}); err != nil {
		return Status{}, err
	}
	if err := p.Navigate(ctx, address); err != nil {
		return Status{}, err
	}
	return p.status(ctx, "loaded")
}

// Reload is Open for the page's own address.
func (p *Page) Reload(ctx context.Context) (Status, error) {
	return p.withData(ctx, func() (Status, error) { return p.remount(ctx) })
}

func (p *Page) remount(ctx context.Context) (Status, error) {
	// Unlike a navigation, a reload is answered before the old document has gone.
	old, err := p.loader(ctx)
	if err == nil {
		err = send(ctx, p, page.Reload, page.ReloadParams{})
	}
	if err == nil {
		err = patiently(ctx, func() error {
			if now, err := p.loader(ctx); err != nil || now != old {
				return err
			}
			return notYet("the page did not reload")
		})
	}
	if err != nil {
		return Status{}, err
	}
	return p.status(ctx, "loaded")
}

// Status says where the UI stands now.
func (p *Page) Status(ctx context.Context) (Status, error) { return p.status(ctx, "status") }

func (p *Page) status(ctx context.Context, function string) (status Status, err error) {
	for {
		if err = p.Eval(ctx, hostScript.call(function), &status); !navigated(err) {
			status.Text = Redact(status.Text)
			return status, err
		}
	}
}

// navigated reports whether a call failed only because the page moved on to another document.
func navigated(err error) bool {
	var refusal *cdproto.Error
	return errors.As(err, &refusal) && (strings.Contains(refusal.Message, "navigated") || strings.Contains(refusal.Message, "context") ||
		strings.Contains(refusal.Message, "Not attached to an active page"))
}

// OpenSession shows a stored session on a page that Open loaded. The page gets wait to list it.
func (p *Page) OpenSession(ctx context.Context, id string, wait time.Duration) error {
	return p.Eval(ctx, hostScript.call("openSession", id, wait.Milliseconds()), nil)
}

// Visit asks for one look at DSH's web UI.
type Visit struct {
	// URL is the address that the host printed, with its token if it has one.
	URL string
	// Session is opened after the mount, unless empty.
	Session string
	// Timeout bounds the load, and again the opening of the session. The default is a minute.
	Timeout time.Duration
	// Watch is how long the mounted page is given to throw.
	Watch time.Duration
}

// Facts are what a visit saw. Tokens in addresses are hidden.
type Facts struct {
	Status
	FirstRun
	// SessionError says why the session did not open.
	SessionError string    `json:"sessionError,omitempty"`
	Console      []Message `json:"console"`
	// Uncaught repeats the console's exceptions and unhandled rejections.
	Uncaught []Message `json:"uncaught,omitempty"`
	// Requests are the addresses outside loopback that the page asked for.
	Requests []string `json:"requests,omitempty"`
	// Screenshot is a PNG, or nil if the page could not be drawn.
	Screenshot []byte `json:"-"`
}

// Visit loads the UI in a fresh page, closes that page again and reports. What the page does wrong
// is a fact; an error means that the browser failed or ctx ended.
func (b *Browser) Visit(ctx context.Context, visit Visit) (Facts, error) {
	p, err := b.NewPage(ctx)
	if err != nil {
		return Facts{}, err
	}
	defer p.Close()
	visit.Timeout = cmp.Or(visit.Timeout, time.Minute)
	var facts Facts
	p.conclude(ctx, &facts, p.tour(ctx, visit, &facts), visit.Timeout)
	select {
	case <-b.Gone():
		return facts, errors.New("the browser exited during the visit")
	default:
	}
	facts.Requests = p.Requests()
	facts.Console, _ = p.Messages()
	for _, message := range facts.Console {
		if message.Type == "exception" {
			facts.Uncaught = append(facts.Uncaught, message)
		}
	}
	return facts, context.Cause(ctx)
}

// tour does what a user would, and returns what cut it short.
func (p *Page) tour(ctx context.Context, visit Visit, facts *Facts) (err error) {
	load, cancel := context.WithTimeout(ctx, visit.Timeout)
	defer cancel()
	if facts.Status, err = p.mount(load, visit.URL); err != nil || facts.State != Mounted {
		return err
	}
	ctx, cancel = context.WithTimeout(ctx, visit.Timeout+visit.Watch)
	defer cancel()
	if visit.Session != "" {
		var refusal ScriptError
		if err := p.OpenSession(ctx, visit.Session, visit.Timeout/2); errors.As(err, &refusal) {
			facts.SessionError, _, _ = strings.Cut(refusal.Error(), "\n    at ")
		} else if err != nil {
			return err
		}
	}
	if err := p.Settle(ctx); err != nil {
		return err
	}
	watched := time.After(visit.Watch)
	if facts.FirstRun, err = p.PassFirstRun(ctx, visit.Watch, true); err != nil {
		return err
	}
	select {
	case <-watched:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// conclude takes the last look at a page in any condition.
func (p *Page) conclude(ctx context.Context, facts *Facts, interruption error, timeout time.Duration) {
	within := func(limit time.Duration, step func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return step(ctx)
	}
	const grace = 5 * time.Second
	late := errors.Is(interruption, context.DeadlineExceeded)
	if late {
		timeout = min(timeout, grace) // The page has had its time.
	}
	look := func(ctx context.Context) (err error) {
		status, err := p.Status(ctx)
		if err == nil {
			facts.Status = status
		}
		return err
	}
	switch err := within(timeout, look); {
	case errors.Is(err, ErrCrashed):
		facts.State, facts.Text = Crashed, err.Error()
		return
	case err != nil:
		// Breaking the loop lets the page be read and drawn, unless it enters another.
		_ = within(grace, func(ctx context.Context) error {
			return errors.Join(send(ctx, p, runtime.TerminateExecution, cdp.Empty{}), look(ctx))
		})
		facts.State, facts.Text = Frozen, "the page stopped answering: a script never returns"
		timeout = grace
	case errors.As(interruption, new(unreachable)):
		facts.State, facts.Text = NotDSH, interruption.Error()
	case facts.State == loading:
		facts.State = TimedOut
	}
	_ = within(timeout, func(ctx context.Context) (err error) {
		facts.Screenshot, err = p.Screenshot(ctx)
		return errors.Join(err, p.Flush(ctx))
	})
}
