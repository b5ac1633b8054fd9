package chrome

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/page"

	"github.com/dsh-cordon/cordon/internal/base/text"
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

// Refused says whether the host shows, in place of its UI, a failure or a demand for the token.
func (s Status) Refused() bool {
	return s.State == Failed || strings.HasPrefix(s.Text, "dsh web authentication required")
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
			status.Text = text.HideTokens(status.Text)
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
