package chrome

import (
	"context"
	_ "embed"
	"time"
)

//go:embed way.js
var wayScript Script

// Obstacle is what keeps a user from clicking an element. One of Missing, Cover and Problem is set.
type Obstacle struct {
	Missing bool `json:"missing,omitempty"`
	// Cover names the element in front of it. Asks is set if that is a dialog which waits for an answer, such as a password.
	Cover string `json:"cover,omitempty"`
	Asks  bool   `json:"asks,omitempty"`
	// Problem is any other reason, such as "is not visible".
	Problem string `json:"problem,omitempty"`
}

// Way is where to click an element, unless there is an obstacle.
type Way struct {
	Point
	Obstacle *Obstacle
}

// move is something that may take an obstacle away: a key to press, or else a click.
type move struct {
	Key, Press string
	Point
	// Through is set for a small cover, which may pass the click on.
	Through bool
}

func (p *Page) look(ctx context.Context, expression string, tried []string) (way Way, next *move, target element, err error) {
	object, err := p.evaluate(ctx, expression, false)
	if err != nil || object.ObjectID == "" {
		return Way{Obstacle: &Obstacle{Missing: true}}, nil, "", err
	}
	var seen struct {
		Way
		Move *move
	}
	err = p.runOn(ctx, elementScript.And(wayScript), object.ObjectID, &seen, "approach", tried)
	return seen.Way, seen.Move, object.ObjectID, err
}

// WayTo says how the element that a JavaScript expression gives can be clicked now.
func (p *Page) WayTo(ctx context.Context, expression string) (Way, error) {
	way, _, _, err := p.look(ctx, expression, nil)
	return way, err
}

// ClearWayTo is WayTo for a user who closes the dialogs in front of the element, and waits up to patience for any other
// obstacle to go, as a splash screen does.
func (p *Page) ClearWayTo(ctx context.Context, expression string, patience time.Duration) (Way, error) {
	const maxMoves, pause = 20, 100 * time.Millisecond
	tried := []string{}
	for end := time.Now().Add(patience); ; {
		way, next, target, err := p.look(ctx, expression, tried)
		switch {
		case err != nil || way.Obstacle == nil:
			return way, err
		case next != nil && len(tried) < maxMoves:
			tried = append(tried, next.Key)
			if arrived, err := p.try(ctx, *next, target); err != nil || arrived {
				return Way{Point: next.Point}, err
			}
		case way.Obstacle.Asks || time.Now().After(end):
			return way, nil
		default:
			// No event tells that an element is no longer covered.
			select {
			case <-time.After(pause):
			case <-ctx.Done():
				return way, context.Cause(ctx)
			}
		}
	}
}

// try makes a move, and says whether it was a click that reached the target.
func (p *Page) try(ctx context.Context, next move, target element) (arrived bool, err error) {
	if next.Press != "" {
		err = p.Press(ctx, "", next.Press)
	} else {
		err = p.ClickAt(ctx, next.Point)
	}
	if err == nil {
		err = p.Settle(ctx)
	}
	if err == nil && next.Through {
		err = p.runOn(ctx, elementScript.And(wayScript), target, &arrived, "hasFocus")
	}
	return arrived, err
}
