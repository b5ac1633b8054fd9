package chrome

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/runtime"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Value evaluates what a person would type into the console, top-level await included, and returns
// the result as JSON. What JSON can't hold, such as NaN or an element, is given as its description.
func (p *Page) Value(ctx context.Context, expression string) (json.RawMessage, error) {
	reply, err := call(ctx, p, runtime.Evaluate, runtime.EvaluateParams{
		Expression: expression, ReplMode: new(true), AwaitPromise: new(true), UserGesture: new(true),
	})
	if errors.Is(err, context.DeadlineExceeded) {
		// An endless loop must not cost the user the tab.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
		defer cancel()
		_ = p.Interrupt(ctx)
	}
	if err != nil {
		return nil, err
	}
	object, details := reply.Result, reply.ExceptionDetails
	if details == nil && object.Subtype == "promise" {
		settled, err := call(ctx, p, runtime.AwaitPromise, runtime.AwaitPromiseParams{PromiseObjectID: object.ObjectID})
		if err != nil {
			return nil, err
		}
		object, details = settled.Result, settled.ExceptionDetails
	}
	switch {
	case details != nil:
		return nil, thrown(details)
	case object.Type == "undefined":
		return json.RawMessage("null"), nil
	case len(object.Value) > 0:
		return json.RawMessage(object.Value), nil
	case object.Type != "object" || object.Subtype == "node" || object.Subtype == "error" || object.Subtype == "regexp":
		return json.Marshal(object.Description)
	}
	var encoded string
	err = p.on(ctx, object.ObjectID, &encoded, "toJSON")
	if errors.As(err, new(*cdproto.Error)) || errors.As(err, new(ScriptError)) {
		return nil, say.Errorf("the value (%s) can't be written as JSON, as when it refers to itself; return the fields that you need",
			object.Description)
	}
	return json.RawMessage(encoded), err
}
