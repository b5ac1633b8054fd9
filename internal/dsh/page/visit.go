package page

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/chrome"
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
	// Script is followed first, on a page that nothing has touched.
	Script Script
	// Use has the visit try the message box and the settings too. Known are the parts of the settings that it need not open.
	Use   bool
	Known []string
	// Heard, if set, gets the whole text of each console message as it arrives, tokens included.
	// Facts.Console has only some of a flood, and the start of a long message.
	Heard func(text string)
}

// Facts are what a visit saw. Tokens in addresses are hidden.
type Facts struct {
	Status
	FirstRun
	// Followed is what became of the script, and Usage is nil if the visit did not come to use the page.
	Followed Followed `json:"followed,omitzero"`
	Usage    *Usage   `json:"usage,omitempty"`
	// SessionError says why the session did not open.
	SessionError string           `json:"sessionError,omitempty"`
	Console      []chrome.Message `json:"console"`
	// Uncaught repeats the console's exceptions and unhandled rejections.
	Uncaught []chrome.Message `json:"uncaught,omitempty"`
	// Places says, for the Headline of an error, where in a plugin's files it was thrown.
	Places map[string]string `json:"places,omitempty"`
	// Requests are the addresses outside loopback that the page asked for.
	Requests []string `json:"requests,omitempty"`
	// Logged has the strings inside each object in the console.
	Logged []string `json:"-"`
	// Screenshot is a PNG, or nil if the page could not be drawn.
	Screenshot []byte `json:"-"`
}

// Run loads the UI in a fresh page, closes that page again and reports. What the page does wrong
// is a fact; an error means that the browser failed or ctx ended.
func (visit Visit) Run(ctx context.Context, b *chrome.Browser) (Facts, error) {
	p, err := b.NewPage(ctx)
	if err != nil {
		return Facts{}, err
	}
	defer p.Close()
	p.Listen(visit.Heard)
	defer p.Listen(nil)
	visit.Timeout = cmp.Or(visit.Timeout, time.Minute)
	var facts Facts
	conclude(ctx, p, &facts, tour(ctx, p, visit, &facts), visit.Timeout)
	select {
	case <-b.Gone():
		return facts, errors.New("the browser exited during the visit")
	default:
	}
	facts.AddRecorded(p, time.Time{})
	return facts, context.Cause(ctx)
}

// AddRecorded takes in what a page has logged since a time, and what it has asked for.
func (f *Facts) AddRecorded(p *chrome.Page, since time.Time) {
	f.Requests = p.Requests()
	messages, _ := p.Messages()
	f.Console = slices.DeleteFunc(messages, func(message chrome.Message) bool { return message.Time < since.UnixMilli() })
	for _, message := range f.Console {
		if message.Type == "exception" {
			f.Uncaught = append(f.Uncaught, message)
		}
	}
}

// maxReloads is how often a page may reload itself, as after a plugin has stored a theme or a language.
const maxReloads = 2

var errRestless = errors.New("it reloads itself again and again")

// tour does what a user would, and returns what cut it short.
func tour(ctx context.Context, p *chrome.Page, visit Visit, facts *Facts) error {
	if done, err := visit.follow(ctx, p, facts); err != nil || !done {
		return err // The screenshot is to show where the script stopped.
	}
	if err := visit.load(ctx, p, facts); err != nil {
		return err
	}
	return visit.onLastDocument(ctx, p, facts, func() error {
		facts.Usage = nil
		if err := visit.openSession(ctx, p, facts); err != nil {
			return err
		}
		watched, inSession := time.After(visit.Watch), visit.Session != "" && facts.SessionError == ""
		// The host shows no dialog over a session, so the page is used while it is watched.
		if !visit.Use || !inSession {
			if err := visit.watch(ctx, p, facts, watched); err != nil || !visit.Use {
				return err
			}
			watched = time.After(0)
		}
		facts.Usage = new(Usage)
		return user{p, visit, facts.Usage, inSession}.use(ctx, watched)
	})
}

func (visit Visit) load(ctx context.Context, p *chrome.Page, facts *Facts) (err error) {
	ctx, cancel := context.WithTimeout(ctx, visit.Timeout)
	defer cancel()
	if err = navigate(ctx, p, visit.URL); err == nil {
		facts.Status, err = readStatus(ctx, p, "loaded")
	}
	return err
}

// onLastDocument does work on a UI that has mounted, from the start after each reload.
func (visit Visit) onLastDocument(ctx context.Context, p *chrome.Page, facts *Facts, work func() error) error {
	look := func() (document string, err error) {
		ctx, cancel := context.WithTimeout(ctx, visit.Timeout)
		defer cancel()
		if document, err = p.Document(ctx); err == nil {
			facts.Status, err = readStatus(ctx, p, "loaded")
		}
		return document, err
	}
	for range 1 + maxReloads {
		if facts.State != Mounted {
			return nil
		}
		document, err := look()
		if err == nil && facts.State == Mounted {
			err = work()
		}
		if errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		asking, cancel := context.WithTimeout(ctx, visit.Timeout)
		now, unknown := p.Document(asking)
		cancel()
		if err = cmp.Or(err, unknown); !chrome.Navigated(err) && (unknown != nil || now == document) {
			return err
		}
	}
	return errRestless
}

func (visit Visit) openSession(ctx context.Context, p *chrome.Page, facts *Facts) error {
	ctx, cancel := context.WithTimeout(ctx, visit.Timeout)
	defer cancel()
	if facts.SessionError = ""; visit.Session != "" {
		var refusal chrome.ScriptError
		if err := OpenSession(ctx, p, visit.Session, visit.Timeout/2); errors.As(err, &refusal) {
			facts.SessionError, _, _ = strings.Cut(refusal.Error(), "\n    at ")
		} else if err != nil {
			return err
		}
	}
	return p.Settle(ctx)
}

// watch passes the host's dialogs, and gives the page its time to throw.
func (visit Visit) watch(ctx context.Context, p *chrome.Page, facts *Facts, watched <-chan time.Time) (err error) {
	ctx, cancel := context.WithTimeout(ctx, visit.Timeout+visit.Watch)
	defer cancel()
	if facts.FirstRun, err = PassFirstRun(ctx, p, visit.Watch, true); err != nil {
		return err
	}
	return await(ctx, watched)
}

func await(ctx context.Context, moment <-chan time.Time) error {
	select {
	case <-moment:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// conclude takes the last look at a page in any condition.
func conclude(ctx context.Context, p *chrome.Page, facts *Facts, interruption error, timeout time.Duration) {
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
		status, err := StatusOf(ctx, p)
		if err == nil {
			facts.Status = status
		}
		return err
	}
	hadMounted := facts.State == Mounted
	switch err := within(timeout, look); {
	case errors.Is(err, chrome.ErrCrashed):
		facts.State, facts.Text = Crashed, err.Error()
		return
	case err != nil:
		// Breaking the loop lets the page be read and drawn, unless it enters another.
		_ = within(grace, func(ctx context.Context) error {
			return errors.Join(p.Interrupt(ctx), look(ctx))
		})
		facts.State, facts.Text = Frozen, "the page stopped answering: a script never returns"
		timeout = grace
	case errors.As(interruption, new(chrome.Unreachable)):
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
		facts.Logged = p.LoggedStrings(ctx)
		return err
	})
}
