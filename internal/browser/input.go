package browser

import (
	"context"

	"github.com/chromedp/cdproto/input"
)

type point struct{ X, Y float64 }

// clickAt sends the events of a real click, or of a tap on a touch screen.
func (p *Page) clickAt(ctx context.Context, at point) error {
	if p.touch {
		if err := send(ctx, p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}}); err != nil {
			return err
		}
		return send(ctx, p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	}
	for _, event := range []input.DispatchMouseEventParams{
		{Type: "mouseMoved"},
		{Type: "mousePressed", Button: "left", Buttons: 1, ClickCount: 1},
		{Type: "mouseReleased", Button: "left", ClickCount: 1},
	} {
		event.X, event.Y = at.X, at.Y
		if err := send(ctx, p, input.DispatchMouseEvent, event); err != nil {
			return err
		}
	}
	return nil
}
