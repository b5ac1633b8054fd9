package pod_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/testenv/realpage"
)

// page drives the UI with real input events.
type page struct {
	*chrome.Page
	driver realpage.Page
	t      *testing.T
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPage(t *testing.T) page {
	driver := realpage.New(t)
	return page{driver.Page, driver, t}
}

func (p page) do(step func(context.Context) error) { p.t.Helper(); p.driver.Do(step) }
func (p page) open(url string)                     { p.t.Helper(); p.driver.Visit(url) }
func (p page) click(selector string)               { p.t.Helper(); p.driver.ClickOn(selector) }
func (p page) press(inside, label string)          { p.t.Helper(); p.driver.PressButton(inside, label) }
func (p page) fill(selector, value string)         { p.t.Helper(); p.driver.Type(selector, value) }
func (p page) key(chords ...string)                { p.t.Helper(); p.driver.Keys(chords...) }
func (p page) until(condition string)              { p.t.Helper(); p.driver.Until(condition) }
func (p page) shows(selector, text string)         { p.t.Helper(); p.driver.Shows(selector, text) }
func (p page) noErrors()                           { p.t.Helper(); p.driver.NoErrors() }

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
