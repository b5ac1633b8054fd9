package chrome

import (
	"context"
	_ "embed"
	"errors"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Rect is a box in CSS pixels, from the viewport's corner.
type Rect struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// Element describes what a selector matches.
type Element struct {
	Found   bool   `json:"found"`
	Tag     string `json:"tag"`
	Text    string `json:"text"`
	Visible bool   `json:"visible"`
	Rect    *Rect  `json:"rect"`
}

// Inspect describes an element as it is now. No match is not an error.
func (p *Page) Inspect(ctx context.Context, source string) (seen Element, err error) {
	s, err := parseSelector(source)
	if err != nil {
		return seen, err
	}
	target, err := p.one(ctx, s)
	if errors.As(err, new(notYet)) {
		return seen, nil
	} else if err == nil {
		err = p.on(ctx, target, &seen, "inspect")
	}
	return seen, err
}

// ScreenshotOf waits for an element and returns a PNG of it, with the box that was drawn.
func (p *Page) ScreenshotOf(ctx context.Context, source string) (png []byte, box Rect, err error) {
	if err := p.Wait(ctx, source, Visible); err != nil {
		return nil, box, err
	}
	s, _ := parseSelector(source)
	target, err := p.one(ctx, s)
	var frame struct {
		Rect
		Beyond bool
	}
	if err == nil {
		err = p.on(ctx, target, &frame, "frame")
	}
	if err != nil {
		return nil, box, err
	}
	if box = frame.Rect; box.Width < 1 || box.Height < 1 {
		return nil, box, say.Errorf("%s has no area to draw", source)
	}
	png, err = p.capture(ctx, page.CaptureScreenshotParams{
		Clip: &page.Viewport{X: box.X, Y: box.Y, Width: box.Width, Height: box.Height, Scale: 1}, CaptureBeyondViewport: &frame.Beyond,
	})
	return png, box, err
}

// descendants returns a node and all below it.
func (p *Page) descendants(ctx context.Context, top cdp.BackendNodeID) (map[cdp.BackendNodeID]bool, error) {
	result, err := call(ctx, p, dom.DescribeNode, dom.DescribeNodeParams{BackendNodeID: top, Depth: new(int64(-1)), Pierce: new(true)})
	if err != nil {
		return nil, err
	}
	all := map[cdp.BackendNodeID]bool{}
	for queue := []*cdp.Node{result.Node}; len(queue) > 0; queue = queue[1:] {
		all[queue[0].BackendNodeID] = true
		queue = append(append(queue, queue[0].Children...), queue[0].ShadowRoots...)
	}
	return all, nil
}
