// Package realpage drives DSH's web UI in Chromium for a test, with real input events.
package realpage

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/chrome"
	dshpage "github.com/dsh-cordon/cordon/internal/dsh/page"
)

// Page fails its test where a step does.
type Page struct {
	*chrome.Page
	t testing.TB
	// Quit ends the browser before the test does.
	Quit func()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// New starts a browser, which ends with the test.
func New(t testing.TB) Page {
	t.Helper()
	path, err := chrome.Find()
	must(t, err)
	scratch, err := os.MkdirTemp("", "cordon-test-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(scratch) })
	process, err := chrome.Start(t.Context(), path, chrome.Launch{Profile: filepath.Join(scratch, "profile")}, scratch)
	must(t, err)
	quit := sync.OnceFunc(process.Stop)
	t.Cleanup(quit)
	chromium, err := chrome.Attach(t.Context(), process.Endpoint, nil)
	must(t, err)
	t.Cleanup(chromium.Close)
	tab, err := chromium.NewPage(t.Context())
	must(t, err)
	return Page{tab, t, quit}
}

// Do runs a step, and shows the text of the page if that fails.
func (p Page) Do(step func(context.Context) error) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), 2*time.Minute)
	defer cancel()
	if err := step(ctx); err != nil {
		var text string
		_ = p.Eval(p.t.Context(), "document.body.innerText", &text)
		messages, _ := p.Messages()
		p.t.Fatalf("%v\nthe page:\n%s\nits console: %+v", err, text, messages)
	}
}

// Visit opens the UI, and waits until it has mounted.
func (p Page) Visit(url string) {
	p.t.Helper()
	p.Do(func(ctx context.Context) error {
		status, err := dshpage.Open(ctx, p.Page, url)
		if err == nil && status.State != dshpage.Mounted {
			err = fmt.Errorf("%+v", status)
		}
		return err
	})
	// Without a graphics card, blurring the page behind the panel takes longer than all the rest.
	p.Until("document.body.style.setProperty('--dsw-mask-blur', 'none') || true")
}

// ClickOn clicks the element of a selector.
func (p Page) ClickOn(selector string) {
	p.t.Helper()
	p.Do(func(ctx context.Context) error { _, err := p.Click(ctx, selector); return err })
}

// PressButton clicks the button with exactly this text inside the element of a CSS selector.
func (p Page) PressButton(inside, label string) {
	p.t.Helper()
	// News can move the button between aiming and clicking. A person would click again.
	for range 3 {
		p.Until(fmt.Sprintf(`(() => {
			document.querySelector('[data-press]')?.removeAttribute('data-press')
			const found = [...document.querySelectorAll(%q)].find(b => b.textContent === %q && !b.disabled && !b.ariaDisabled)
			found?.setAttribute('data-press', '')
			window.missed = true
			found?.addEventListener('click', () => { window.missed = false }, { once: true })
			return found
		})()`, inside+" button", label))
		p.ClickOn("[data-press]")
		var missed bool
		if p.Do(func(ctx context.Context) error { return p.Eval(ctx, "window.missed === true", &missed) }); !missed {
			return
		}
	}
	p.t.Fatalf("no click reached the button %q", label)
}

// Type replaces the text of an input.
func (p Page) Type(selector, value string) {
	p.t.Helper()
	p.Do(func(ctx context.Context) error { _, err := p.Fill(ctx, selector, value); return err })
}

// Keys presses keys, one chord after the other.
func (p Page) Keys(chords ...string) {
	p.t.Helper()
	for _, chord := range chords {
		p.Do(func(ctx context.Context) error { return p.Press(ctx, "", chord) })
	}
}

// Until waits for a JavaScript expression to hold.
func (p Page) Until(condition string) {
	p.t.Helper()
	p.Do(func(ctx context.Context) error {
		const poll = `new Promise(done => { const look = () => (%s) ? done(true) : setTimeout(look, 25); look() })`
		if err := p.Eval(ctx, fmt.Sprintf(poll, condition), nil); err != nil {
			return fmt.Errorf("waiting for %s: %w", condition, err)
		}
		return nil
	})
}

// Shows waits for an element of a CSS selector to hold a text.
func (p Page) Shows(selector, text string) {
	p.t.Helper()
	p.Until(fmt.Sprintf("[...document.querySelectorAll(%q)].some(e => e.innerText.includes(%q))", selector, text))
}

// NoErrors checks the console.
func (p Page) NoErrors() {
	p.t.Helper()
	p.Do(p.Flush)
	messages, _ := p.Messages()
	for _, message := range messages {
		if message.IsError() {
			p.t.Errorf("in the console: %+v", message)
		}
	}
}
