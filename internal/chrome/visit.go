package chrome

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
)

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
	// Logged has the strings inside each object in the console.
	Logged []string `json:"-"`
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

// maxReloads is how often a page may reload itself, as after a plugin has stored a theme or a language.
const maxReloads = 2

var errRestless = errors.New("it reloads itself again and again")

// tour does what a user would, from the start after each reload, and returns what cut it short.
func (p *Page) tour(ctx context.Context, visit Visit, facts *Facts) (err error) {
	load, cancel := context.WithTimeout(ctx, visit.Timeout)
	defer cancel()
	if facts.Status, err = p.mount(load, visit.URL); err != nil || facts.State != Mounted {
		return err
	}
	for range 1 + maxReloads {
		if reloaded, err := p.useDocument(ctx, visit, facts); !reloaded {
			return err
		}
	}
	return errRestless
}

func (p *Page) useDocument(ctx context.Context, visit Visit, facts *Facts) (reloaded bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, visit.Timeout+visit.Watch)
	defer cancel()
	document, err := p.loader(ctx)
	if err == nil {
		facts.Status, err = p.status(ctx, "loaded")
	}
	if err == nil && facts.State == Mounted {
		err = p.use(ctx, visit, facts)
	}
	now, unknown := p.loader(ctx)
	err = cmp.Or(err, unknown)
	return navigated(err) || unknown == nil && now != document, err
}

func (p *Page) use(ctx context.Context, visit Visit, facts *Facts) (err error) {
	if facts.SessionError = ""; visit.Session != "" {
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
	hadMounted := facts.State == Mounted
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
	case errors.Is(interruption, errRestless):
		facts.State, facts.Text = TimedOut, interruption.Error()
	case facts.State == loading && hadMounted:
		facts.State, facts.Text = TimedOut, "the UI had mounted, and then a script took it out of the page"
	case facts.State == loading:
		facts.State = TimedOut
	}
	_ = within(timeout, func(ctx context.Context) (err error) {
		facts.Screenshot, err = p.Screenshot(ctx)
		err = errors.Join(err, p.Flush(ctx))
		facts.Logged = p.loggedStrings(ctx)
		return err
	})
}
