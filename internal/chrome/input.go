package chrome

import (
	"context"

	"github.com/chromedp/cdproto/input"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Point is a place in CSS pixels, from the viewport's corner.
type Point struct{ X, Y float64 }

// ClickAt sends the events of a real click, or of a tap on a touch screen.
func (p *Page) ClickAt(ctx context.Context, at Point) error {
	if p.touch {
		start := input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}}
		if err := send(ctx, p, input.DispatchTouchEvent, start); err != nil {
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

// aimed is an element that a user could click, and where.
type aimed struct {
	element element
	Point
	Tag     string
	Problem string
}

// aim waits, until ctx ends, for the one element of a selector to be within a user's reach. check,
// if not nil, may refuse the element first.
func (p *Page) aim(ctx context.Context, source string, check func(element) error) (target aimed, err error) {
	s, err := parseSelector(source)
	if err != nil {
		return target, err
	}
	err = patiently(ctx, func() (err error) {
		target = aimed{}
		if target.element, err = p.one(ctx, s); err == nil {
			err = p.on(ctx, target.element, &target, "aim")
		}
		if err == nil && target.Problem != "" {
			return notYet(source + " " + target.Problem)
		} else if err == nil && check != nil {
			return check(target.element)
		}
		return err
	})
	return target, err
}

// Click clicks an element with real input events and returns its tag. An element that a user
// couldn't click by the end of ctx is an error that says what is in the way.
func (p *Page) Click(ctx context.Context, source string) (tag string, err error) {
	target, err := p.aim(ctx, source, nil)
	if err != nil {
		return "", err
	}
	return target.Tag, p.ClickAt(ctx, target.Point)
}

// Filled is a field after Fill. Value is what the page made of the input.
type Filled struct {
	Tag   string `json:"tag"`
	Value string `json:"value"`
}

// Fill clicks a field and replaces its text, or chooses an option by value or label.
func (p *Page) Fill(ctx context.Context, source, value string) (filled Filled, err error) {
	var kind string
	target, err := p.aim(ctx, source, func(field element) error {
		switch err := p.on(ctx, field, &kind, "fieldKind"); {
		case err != nil || kind == "typing" || kind == "picker":
			return err
		case kind == "is read-only":
			return notYet(source + " " + kind)
		}
		return say.Errorf("%s %s", source, kind)
	})
	if err != nil {
		return filled, err
	}
	if kind == "typing" {
		err = p.replaceText(ctx, source, target, value)
	} else if err = p.on(ctx, target.element, &target.Problem, "pick", value); target.Problem != "" {
		err = say.Errorf("%s %s", source, target.Problem)
	}
	if err == nil {
		err = p.on(ctx, target.element, &filled, "valueOf")
	}
	return filled, err
}

func (p *Page) replaceText(ctx context.Context, source string, target aimed, value string) error {
	if err := p.ClickAt(ctx, target.Point); err != nil {
		return err
	}
	if err := p.focus(ctx, source, target.element, true); err != nil {
		return err
	}
	if value == "" {
		return p.Press(ctx, "", "Backspace")
	}
	return send(ctx, p, input.InsertText, input.InsertTextParams{Text: value})
}

func (p *Page) focus(ctx context.Context, source string, target element, selectAll bool) error {
	focused := false
	if err := p.on(ctx, target, &focused, "focus", selectAll); err != nil || focused {
		return err
	}
	return say.Errorf("%s does not take the keyboard focus", source)
}

// Press presses a key or a chord, such as Enter or Control+a, on an element or, if source is
// empty, wherever the focus is.
func (p *Page) Press(ctx context.Context, source, chord string) error {
	events, err := keyEvents(chord)
	if err == nil && source != "" {
		var target aimed
		if target, err = p.aim(ctx, source, nil); err == nil {
			err = p.focus(ctx, source, target.element, false)
		}
	}
	for _, event := range events {
		if err == nil {
			err = send(ctx, p, input.DispatchKeyEvent, event)
		}
	}
	return err
}

// Type presses the key of each character, wherever the focus is.
func (p *Page) Type(ctx context.Context, characters string) error {
	for _, character := range characters {
		if err := p.Press(ctx, "", string(character)); err != nil {
			return err
		}
	}
	return nil
}
