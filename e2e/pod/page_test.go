package pod_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/chrome"
	dshpage "github.com/dsh-cordon/cordon/internal/dsh/page"
)

// page drives the UI with real input events.
type page struct {
	*chrome.Page
	t *testing.T
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPage(t *testing.T) page {
	t.Helper()
	path, err := chrome.Find()
	must(t, err)
	scratch, err := os.MkdirTemp("", "cordon-test-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(scratch) })
	process, err := chrome.Start(t.Context(), path, chrome.Launch{Profile: filepath.Join(scratch, "profile")}, scratch)
	must(t, err)
	t.Cleanup(process.Stop)
	chromium, err := chrome.Attach(t.Context(), process.Endpoint, nil)
	must(t, err)
	t.Cleanup(chromium.Close)
	tab, err := chromium.NewPage(t.Context())
	must(t, err)
	return page{tab, t}
}

// do runs a step, and shows the text of the page if that fails.
func (p page) do(step func(context.Context) error) {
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

func (p page) open(url string) {
	p.t.Helper()
	p.do(func(ctx context.Context) error {
		status, err := dshpage.Open(ctx, p.Page, url)
		if err == nil && status.State != dshpage.Mounted {
			err = fmt.Errorf("%+v", status)
		}
		return err
	})
	// Without a graphics card, blurring the page behind the panel takes longer than all the rest.
	p.until("document.body.style.setProperty('--dsw-mask-blur', 'none') || true")
}

func (p page) click(selector string) {
	p.t.Helper()
	p.do(func(ctx context.Context) error { _, err := p.Click(ctx, selector); return err })
}

// press clicks the button with exactly this text inside the element of a CSS selector.
func (p page) press(inside, label string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`(() => {
		document.querySelector('[data-press]')?.removeAttribute('data-press')
		const found = [...document.querySelectorAll(%q)].find(b => b.textContent === %q && !b.disabled && !b.ariaDisabled)
		found?.setAttribute('data-press', '')
		return found
	})()`, inside+" button", label))
	p.click("[data-press]")
}

func (p page) fill(selector, value string) {
	p.t.Helper()
	p.do(func(ctx context.Context) error { _, err := p.Fill(ctx, selector, value); return err })
}

func (p page) key(chords ...string) {
	p.t.Helper()
	for _, chord := range chords {
		p.do(func(ctx context.Context) error { return p.Press(ctx, "", chord) })
	}
}

func (p page) until(condition string) {
	p.t.Helper()
	p.do(func(ctx context.Context) error {
		err := p.Eval(ctx, fmt.Sprintf(`new Promise(done => { const look = () => (%s) ? done(true) : setTimeout(look, 25); look() })`, condition), nil)
		if err != nil {
			return fmt.Errorf("waiting for %s: %w", condition, err)
		}
		return nil
	})
}

func (p page) shows(selector, text string) {
	p.t.Helper()
	p.until(fmt.Sprintf("[...document.querySelectorAll(%q)].some(e => e.innerText.includes(%q))", selector, text))
}

func (p page) noErrors() {
	p.t.Helper()
	p.do(p.Flush)
	messages, _ := p.Messages()
	for _, message := range messages {
		if message.IsError() {
			p.t.Errorf("in the console: %+v", message)
		}
	}
}

// review checks a view at desktop size and at 375 px: it fits, and shows no untranslated key. With
// CORDON_POD_SHOTS set to a folder, it also saves screenshots there: light and wide, dark and narrow.
func (p page) review(name string) {
	p.t.Helper()
	const faults = `[...document.querySelectorAll('.pod-ui, .pod-ui *')].flatMap(e => {
		const box = e.getBoundingClientRect(), text = e.children.length ? '' : e.textContent
		if (box.width && (box.left < -1 || box.right > innerWidth + 1)) return ['sticks out: ' + e.outerHTML.slice(0, 120)]
		return /^(tab|task|tasks|state|status|export|setting|note|core|plan|history|new|files)\.[a-zA-Z.]+$/.test(text) && !e.closest('.pod-file, code') ? ['key: ' + text] : []
	})`
	for _, narrow := range []bool{true, false} {
		device, file := chrome.Desktop, name+".png"
		if narrow {
			device, file = chrome.Device{Width: 375, Height: 700}, name+"-narrow.png"
		}
		p.do(func(ctx context.Context) error { return p.Emulate(ctx, device) })
		p.until("!" + faults + ".length")
		if dir := os.Getenv("CORDON_POD_SHOTS"); dir != "" {
			p.until(fmt.Sprintf("document.body.toggleAttribute('data-ds-dark-theme', %t) || true", narrow))
			p.until(`[...document.querySelectorAll('.pod-ui h3')].map(e => e.firstChild.data = e.firstChild.data.replace(/ \/.*\/scratch\/\d+/, ' /home/you'))`)
			p.do(p.Settle)
			p.do(func(ctx context.Context) error {
				image, err := p.Screenshot(ctx)
				if err != nil {
					return err
				}
				return os.WriteFile(filepath.Join(dir, file), image, 0o644)
			})
		}
	}
}
