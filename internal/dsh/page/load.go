// Package page knows DSH's web UI: how it starts, its first-run dialogs and how it opens a session.
package page

import (
	"context"
	_ "embed"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/chrome"
)

//go:embed host.js
var hostScript chrome.Script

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
	// Inactive are those of them that don't run. Unlisted is set if the page would not say.
	Inactive []string `json:"inactive,omitempty"`
	Unlisted bool     `json:"unlisted,omitempty"`
	// CrashedSlots name the slots in which a component threw.
	CrashedSlots []string `json:"crashedSlots,omitempty"`
}

// Refused says whether the host shows, in place of its UI, a failure or a demand for the token.
func (s Status) Refused() bool {
	return s.State == Failed || strings.HasPrefix(s.Text, "dsh web authentication required")
}

// Open loads address and waits until DSH's UI has failed, or has mounted and got its data, or until
// another page has loaded.
func Open(ctx context.Context, p *chrome.Page, address string) (Status, error) {
	return loadWithData(ctx, p, func() error { return navigate(ctx, p, address) })
}

// Reload is Open for the page's own address.
func Reload(ctx context.Context, p *chrome.Page) (Status, error) {
	return loadWithData(ctx, p, func() error { return p.Reload(ctx) })
}

func loadWithData(ctx context.Context, p *chrome.Page, load func() error) (Status, error) {
	traffic, err := p.WatchTraffic(ctx)
	defer traffic.Stop()
	if err == nil {
		err = load()
	}
	if err != nil {
		return Status{}, err
	}
	status, err := readStatus(ctx, p, "loaded")
	if err == nil && status.State == Mounted {
		if err = traffic.Calm(ctx, p); chrome.Navigated(err) {
			return readStatus(ctx, p, "loaded")
		}
	}
	return status, err
}

func navigate(ctx context.Context, p *chrome.Page, address string) error {
	if err := p.RunFirst(ctx, hostScript.Call("keepContext")); err != nil {
		return err
	}
	return p.Navigate(ctx, address)
}

// StatusOf says where the UI stands now.
func StatusOf(ctx context.Context, p *chrome.Page) (Status, error) {
	return readStatus(ctx, p, "status")
}

func readStatus(ctx context.Context, p *chrome.Page, function string) (status Status, err error) {
	for {
		if err = p.Eval(ctx, hostScript.Call(function), &status); !chrome.Navigated(err) {
			status.Text = text.HideTokens(status.Text)
			return status, err
		}
	}
}

// OpenSession shows a stored session on a page that Open loaded. The page gets wait to list it.
func OpenSession(ctx context.Context, p *chrome.Page, id string, wait time.Duration) error {
	return p.Eval(ctx, hostScript.Call("openSession", id, wait.Milliseconds()), nil)
}

// MarkHalves must come before the change of the files that HalvesSwapped waits for.
func MarkHalves(ctx context.Context, p *chrome.Page) error {
	return p.Eval(ctx, hostScript.Call("markHalves"), nil)
}

// HalvesSwapped waits for the host to put new browser halves into a page that Open loaded, and says whether they run.
// sources has their code by package.
func HalvesSwapped(ctx context.Context, p *chrome.Page, sources map[string]string, wait time.Duration) (swapped bool) {
	return p.Eval(ctx, hostScript.Call("halvesSwapped", sources, wait.Milliseconds()), &swapped) == nil && swapped
}
