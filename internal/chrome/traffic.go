package chrome

import (
	"context"
	"encoding/json"
	"time"

	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/network"
)

// Traffic counts the fetches of a page that have no response yet.
type Traffic struct {
	begun, answered, failed <-chan jsonv2.Value
	Stop                    func()
}

// WatchTraffic must come before the navigation whose fetches it is to see.
func (p *Page) WatchTraffic(ctx context.Context) (Traffic, error) {
	begun, stopBegun := p.session.Subscribe(network.RequestWillBeSent.Method)
	answered, stopAnswered := p.session.Subscribe(network.ResponseReceived.Method)
	failed, stopFailed := p.session.Subscribe(network.LoadingFailed.Method)
	t := Traffic{begun, answered, failed, func() { stopBegun(); stopAnswered(); stopFailed() }}
	return t, send(ctx, p, network.Enable, network.EnableParams{})
}

// Calm waits until a page that has mounted has its data too: the UI asks for that in several rounds,
// each after it has drawn the one before. It gives up on a page that never rests.
func (t Traffic) Calm(ctx context.Context, p *Page) error {
	const lull, limit = 100 * time.Millisecond, 5 * time.Second
	// The three kinds of event come apart, so an end may be read before its beginning.
	open, ended := map[string]bool{}, map[string]bool{}
	for end, rested := time.After(limit), false; ; {
		var event jsonv2.Value
		var quiet <-chan time.Time
		if len(open) == 0 {
			quiet = time.After(lull)
		}
		begins := false
		select {
		case event = <-t.begun:
			begins = true
		case event = <-t.answered:
		case event = <-t.failed:
		case <-quiet:
			if rested {
				return nil
			}
			if err := p.Settle(ctx); err != nil {
				return err
			}
			rested = true
			continue
		case <-end:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		var request struct{ RequestID, Type string }
		if json.Unmarshal(event, &request) != nil {
			return p.Settle(ctx) // The connection has ended, which this reports.
		}
		if id := request.RequestID; !begins {
			ended[id] = true
			delete(open, id)
		} else if request.Type == "Fetch" || request.Type == "XHR" {
			if rested = false; !ended[id] {
				open[id] = true
			}
		}
	}
}
