package chrome

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Page is one tab. Every method gives up when its context ends, whatever the page does.
type Page struct {
	// Recorder is nil on a page from OpenTab.
	*Recorder
	session cdp.Session
	alive   context.Context
	close   func()
	touch   bool
}

// Close closes a page from NewPage, and only lets go of one from OpenTab.
func (p *Page) Close() { p.close() }

// call is cdp.Call that also ends when the page's process dies, which leaves commands unanswered.
func call[P, R any](ctx context.Context, p *Page, command cdp.Command[P, R], params P) (R, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(p.alive, func() { cancel(context.Cause(p.alive)) })()
	result, err := cdp.Call(ctx, p.session, command, params)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return result, err
}

// send is call for a command whose result is of no use.
func send[P, R any](ctx context.Context, p *Page, command cdp.Command[P, R], params P) error {
	_, err := call(ctx, p, command, params)
	return err
}

// ScriptError is an exception thrown by an evaluated expression.
type ScriptError string

func (e ScriptError) Error() string { return string(e) }

func thrown(details *runtime.ExceptionDetails) error {
	if details == nil {
		return nil
	}
	if value := details.Exception; value != nil && value.Description != "" {
		return ScriptError(value.Description)
	} else if value != nil {
		return ScriptError("Uncaught " + string(value.Value))
	}
	return ScriptError(details.Text)
}

func (p *Page) evaluate(ctx context.Context, expression string, byValue bool) (*runtime.RemoteObject, error) {
	result, err := call(ctx, p, runtime.Evaluate, runtime.EvaluateParams{
		Expression: expression, AwaitPromise: new(true), ReturnByValue: &byValue,
	})
	if err != nil {
		return nil, err
	}
	return result.Result, thrown(result.ExceptionDetails)
}

func decode(object *runtime.RemoteObject, into any) error {
	if into == nil || len(object.Value) == 0 {
		return nil
	}
	return json.Unmarshal(object.Value, into)
}

// Eval runs a JavaScript expression, awaits it and decodes its value into result, unless that is nil.
func (p *Page) Eval(ctx context.Context, expression string, result any) error {
	object, err := p.evaluate(ctx, expression, true)
	if err != nil {
		return err
	}
	return decode(object, result)
}

// Script is a JavaScript module of plain functions. Each use runs it afresh, so nothing stays in the page.
type Script string

func (s Script) body() string { return strings.ReplaceAll(string(s), "\nexport ", "\n") }

// And appends a module whose one import is of s.
func (s Script) And(importer Script) Script {
	_, afterImport, _ := strings.Cut(string(importer), ".js'")
	return s + Script(afterImport)
}

// Call returns an expression that calls one of the functions.
func (s Script) Call(function string, arguments ...any) string {
	encoded, _ := json.Marshal(append([]any{}, arguments...))
	return fmt.Sprintf("(() => {\n%s\nreturn %s(...%s)\n})()", s.body(), function, encoded)
}

// Unreachable is the browser's word for why an address did not load.
type Unreachable string

func (e Unreachable) Error() string { return string(e) }

// Navigate opens address and returns once its document has replaced the old one.
func (p *Page) Navigate(ctx context.Context, address string) error {
	result, err := call(ctx, p, page.Navigate, page.NavigateParams{URL: address})
	if err == nil && result.ErrorText != "" {
		err = Unreachable(result.ErrorText)
	}
	if err != nil {
		return say.Errorf("open %s: %w", text.HideTokens(address), err)
	}
	return nil
}

// Reload returns once a new document has replaced the old one.
func (p *Page) Reload(ctx context.Context) error {
	// Unlike a navigation, a reload is answered before the old document has gone.
	old, err := p.Document(ctx)
	if err == nil {
		err = send(ctx, p, page.Reload, page.ReloadParams{})
	}
	if err != nil {
		return err
	}
	return patiently(ctx, func() error {
		if now, err := p.Document(ctx); err != nil || now != old {
			return err
		}
		return notYet("the page did not reload")
	})
}

// Navigated reports whether a call failed only because the page moved on to another document.
func Navigated(err error) bool {
	var refusal *cdproto.Error
	return errors.As(err, &refusal) && (strings.Contains(refusal.Message, "navigated") || strings.Contains(refusal.Message, "context") ||
		strings.Contains(refusal.Message, "Not attached to an active page"))
}

// RunFirst runs source in each document that the page goes on to load, before the document's own scripts.
func (p *Page) RunFirst(ctx context.Context, source string) error {
	return send(ctx, p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
}

// Interrupt ends the script that is running, as in an endless loop.
func (p *Page) Interrupt(ctx context.Context) error {
	return send(ctx, p, runtime.TerminateExecution, cdp.Empty{})
}

// Device is an emulated screen. A zero size or scale keeps the window's own.
type Device struct {
	Width, Height int
	Scale         float64
	// Mobile also turns on touch input and the page's viewport tag.
	Mobile bool
}

// Desktop is the default screen.
var Desktop = Device{Width: 1280, Height: 800}

// Emulate shows the page on device until the next call, or until the page is closed.
func (p *Page) Emulate(ctx context.Context, device Device) error {
	p.touch = device.Mobile
	touch := emulation.SetTouchEmulationEnabledParams{Enabled: device.Mobile}
	if err := send(ctx, p, emulation.SetTouchEmulationEnabled, touch); err != nil {
		return err
	}
	if device == (Device{}) {
		return send(ctx, p, emulation.ClearDeviceMetricsOverride, cdp.Empty{})
	}
	return send(ctx, p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(device.Width), Height: int64(device.Height), DeviceScaleFactor: device.Scale, Mobile: device.Mobile,
	})
}

// Settle waits until the page has stopped changing and moving, for a few seconds at most.
func (p *Page) Settle(ctx context.Context) error {
	return p.Eval(ctx, elementScript.Call("settle"), nil)
}

// Screenshot returns the visible part of the page as a PNG.
func (p *Page) Screenshot(ctx context.Context) ([]byte, error) {
	return p.capture(ctx, page.CaptureScreenshotParams{})
}

// capture outlasts ctx a little. Chromium ends a capture by putting back the size that it found, so
// one that was abandoned would undo the caller's next Emulate for good.
func (p *Page) capture(ctx context.Context, params page.CaptureScreenshotParams) ([]byte, error) {
	const grace = 3 * time.Second
	lasting, cancel := context.WithCancelCause(context.WithoutCancel(ctx))
	defer cancel(nil)
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, func() { cancel(context.Cause(ctx)) }) })()
	result, err := call(lasting, p, page.CaptureScreenshot, params)
	return result.Data, err
}

const markPrefix = "cordon-mark-"

// Flush returns once all that the page has logged so far has reached its Recorder.
func (p *Page) Flush(ctx context.Context) error {
	mark, seen := markPrefix+rand.Text(), make(chan struct{})
	p.mutex.Lock()
	if p.marks == nil {
		p.marks = map[string]chan struct{}{}
	}
	p.marks[mark] = seen
	p.mutex.Unlock()
	// A console of its own, because pages replace the methods of theirs.
	if err := p.Eval(ctx, fmt.Sprintf("console.context().debug(%q)", mark), nil); err != nil {
		return err
	}
	select {
	case <-seen:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
