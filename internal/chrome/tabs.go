package chrome

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	chrome "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Tabs stays attached to a browser's tabs between commands. It keeps their order and their console,
// and answers the alerts that would otherwise block a page that nobody is attached to.
type Tabs struct {
	browser *Browser
	mutex   sync.Mutex
	open    []*Tab
}

// Tab is a tab that Tabs follows.
type Tab struct {
	ID string
	*Page
}

// FollowTabs follows every tab, present and future, until the connection is closed.
func (b *Browser) FollowTabs(ctx context.Context) (*Tabs, error) {
	tabs := &Tabs{browser: b}
	created := cdp.Events(b.life, b.session, target.TargetCreated)
	go func() {
		for event := range created {
			if event.TargetInfo != nil && event.TargetInfo.Type == "page" {
				_, _ = tabs.List(b.life)
			}
		}
	}()
	if _, err := cdp.Call(ctx, b.session, target.SetDiscoverTargets, target.SetDiscoverTargetsParams{Discover: true}); err != nil {
		return nil, err
	}
	return tabs, nil
}

// List returns the open tabs, oldest first. Pages from NewPage are not among them.
func (t *Tabs) List(ctx context.Context) ([]*Tab, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.refresh(ctx)
}

func (t *Tabs) refresh(ctx context.Context) ([]*Tab, error) {
	targets, err := cdp.Call(ctx, t.browser.session, target.GetTargets, target.GetTargetsParams{})
	if err != nil {
		return nil, err
	}
	private, err := cdp.Call(ctx, t.browser.session, target.GetBrowserContexts, cdp.Empty{})
	if err != nil {
		return nil, err
	}
	unseen := map[string]bool{}
	for _, info := range targets.TargetInfos {
		if info.Type == "page" && !slices.Contains(private.BrowserContextIDs, info.BrowserContextID) {
			unseen[string(info.TargetID)] = true
		}
	}
	t.open = slices.DeleteFunc(t.open, func(tab *Tab) bool {
		defer delete(unseen, tab.ID)
		if !unseen[tab.ID] {
			go tab.Close()
		}
		return !unseen[tab.ID]
	})
	for id := range unseen {
		// A tab may close again, or freeze, before it can be attached to.
		if tab, err := t.follow(ctx, id, new(Recorder)); err == nil {
			t.open = append(t.open, tab)
		}
	}
	return slices.Clone(t.open), context.Cause(ctx)
}

func (t *Tabs) follow(ctx context.Context, id string, recorder *Recorder) (*Tab, error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	p, err := t.browser.record(ctx, recorder, chromedp.WithTargetID(target.ID(id)), chromedp.WithDetachOnCancel())
	if err != nil {
		return nil, err
	}
	// A headless window still keeps room for a toolbar.
	window, err := cdp.Call(ctx, t.browser.session, chrome.GetWindowForTarget, chrome.GetWindowForTargetParams{TargetID: target.ID(id)})
	if err == nil {
		_, _ = cdp.Call(ctx, t.browser.session, chrome.SetContentsSize, chrome.SetContentsSizeParams{
			WindowID: window.WindowID, Width: int64(Desktop.Width), Height: int64(Desktop.Height),
		})
	}
	// Tabs in the background draw nothing and take no focus.
	_ = send(ctx, p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return &Tab{id, p}, nil
}

// At returns a tab by its place, and how many there are. With renew, a tab that has crashed or
// frozen is first replaced by a blank one that keeps its console.
func (t *Tabs) At(ctx context.Context, index int, renew bool) (*Tab, int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	tabs, err := t.refresh(ctx)
	if err == nil && len(tabs) == 0 {
		var tab *Tab
		if tab, err = t.create(ctx, new(Recorder)); err == nil {
			t.open, tabs = []*Tab{tab}, []*Tab{tab}
		}
	}
	if err != nil {
		return nil, 0, err
	}
	if index < 0 || index >= len(tabs) {
		return nil, 0, say.Errorf("there is no tab %d: the browser has %d, counted from 0", index, len(tabs))
	}
	if old := tabs[index]; renew && !old.answers(ctx) {
		fresh, err := t.create(ctx, old.Recorder)
		if err != nil {
			return nil, 0, err
		}
		t.open[index] = fresh
		go old.Close()
		return fresh, len(tabs), t.close(ctx, old.ID)
	}
	return tabs[index], len(tabs), nil
}

func (t *Tabs) create(ctx context.Context, recorder *Recorder) (*Tab, error) {
	created, err := cdp.Call(ctx, t.browser.session, target.CreateTarget, target.CreateTargetParams{URL: "about:blank"})
	if err != nil {
		return nil, err
	}
	return t.follow(ctx, string(created.TargetID), recorder)
}

// close waits until the tab is gone, lest it be taken for a new one.
func (t *Tabs) close(ctx context.Context, id string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	destroyed := cdp.Events(ctx, t.browser.session, target.TargetDestroyed)
	if _, err := cdp.Call(ctx, t.browser.session, target.CloseTarget, target.CloseTargetParams{TargetID: target.ID(id)}); err != nil {
		return err
	}
	for event, err := range destroyed {
		if err != nil || string(event.TargetID) == id {
			return err
		}
	}
	return nil
}

func (p *Page) answers(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	err := p.Eval(ctx, "0", nil)
	return err == nil || Navigated(err)
}

// Crashed reports whether the page's process has died.
func (p *Page) Crashed() bool { return errors.Is(context.Cause(p.alive), ErrCrashed) }

// OpenTab connects straight to the tab with the given id of the browser at address (host:port). It
// enables nothing in the page, which is what makes a single command fast.
func OpenTab(ctx context.Context, address, id string) (*Page, error) {
	life, disconnect := context.WithCancel(context.Background())
	session, err := connect(ctx, life, "ws://"+address+"/devtools/page/"+id, nil)
	if err != nil {
		disconnect()
		return nil, err
	}
	alive, die := context.WithCancelCause(context.Background())
	crashes, _ := session.Subscribe(inspector.TargetCrashed.Method)
	go func() {
		if _, crashed := <-crashes; crashed {
			die(ErrCrashed)
		}
		die(errors.New("the tab was closed, or the browser exited"))
	}()
	return &Page{session: session, alive: alive, close: disconnect}, nil
}
