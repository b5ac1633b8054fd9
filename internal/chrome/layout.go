package chrome

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"

	"github.com/chromedp/cdproto/emulation"
)

//go:embed layout.js
var layoutScript Script

// Flaw is something wrong with one element at one size.
type Flaw struct {
	// Kind is overflow, clipped, covered, crashed or axe.
	Kind    string `json:"kind"`
	Rule    string `json:"rule,omitempty"`
	Impact  string `json:"impact,omitempty"`
	Element string `json:"element"`
	Detail  string `json:"detail"`
	Rect    Rect   `json:"rect"`
	// Signature is the same for the same element of another host.
	Signature string `json:"signature"`
	// Away marks a panel that is wholly out of sight, which is a fault only if another size shows it.
	Away bool `json:"away,omitempty"`
	// ByHost is true if one of the host's own packages drew the element.
	ByHost bool `json:"byHost"`
}

// Layout is a survey of the page as it stands.
type Layout struct {
	Flaws []Flaw
	// Signatures are those of all visible elements.
	Signatures []string
}

// Layout finds overflow, controls that are cut off or covered, crashed slots and, after LoadAxe,
// violations of accessibility rules.
func (p *Page) Layout(ctx context.Context) (layout Layout, err error) {
	err = p.Eval(ctx, elementScript.And(layoutScript).Call("survey"), &layout)
	return layout, err
}

// LoadAxe gives the page's present document axe-core, under a name that the page's code doesn't
// see. An empty source takes it away again.
func (p *Page) LoadAxe(ctx context.Context, source []byte) error {
	const wrapper = "((define, module, own) => { delete window.axe;\n%s\n;window[Symbol.for('cordon.axe')] = window.axe; " +
		"own ? window.axe = own : delete window.axe })(undefined, undefined, window.axe)"
	return p.Eval(ctx, fmt.Sprintf(wrapper, source), nil)
}

// PreferScheme makes the system's colour scheme "light" or "dark" for this page; "" undoes that.
func (p *Page) PreferScheme(ctx context.Context, scheme string) error {
	return send(ctx, p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
}

// SeedStorage fills the localStorage of each document that the page goes on to load, but not of its frames.
func (p *Page) SeedStorage(ctx context.Context, items map[string]string) error {
	encoded, _ := json.Marshal(items)
	return p.RunFirst(ctx, fmt.Sprintf(`if (window === top && origin !== 'null') {
		for (const [key, value] of Object.entries(%s ?? {})) localStorage.setItem(key, value)
	}`, encoded))
}

// Draw renders a document of our own in a page of its own, and returns a PNG of one element.
func (b *Browser) Draw(ctx context.Context, document, selector string) ([]byte, error) {
	p, err := b.NewPage(ctx)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	encoded, _ := json.Marshal(document)
	write := fmt.Sprintf("document.write(%s); document.close(); Promise.all([...document.images].map(image => image.decode()))", encoded)
	if err := p.Eval(ctx, write, nil); err != nil {
		return nil, err
	}
	png, _, err := p.ScreenshotOf(ctx, selector)
	return png, err
}
