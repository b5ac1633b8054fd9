package chrome

import (
	"context"
	"errors"
	"net"
	"net/http"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/coder/websocket"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Dial opens a connection to the browser's loopback. Nil means this machine's.
type Dial = func(ctx context.Context, network, address string) (net.Conn, error)

// maxMessage bounds one protocol message, such as a screenshot or the value of an expression.
const maxMessage = 256 << 20

type transport struct{ *websocket.Conn }

func (t transport) Read(ctx context.Context, message *cdproto.Message) error {
	_, data, err := t.Conn.Read(ctx)
	if err != nil {
		return err
	}
	return jsonv2.Unmarshal(data, message, chromedp.DefaultUnmarshalOptions)
}

func (t transport) Write(ctx context.Context, message *cdproto.Message) error {
	data, err := jsonv2.Marshal(message, chromedp.DefaultMarshalOptions)
	if err != nil {
		return err
	}
	return t.Conn.Write(ctx, websocket.MessageText, data)
}

func (t transport) Close() error { return t.CloseNow() }

// connect dials within ctx. The connection lasts as long as life.
func connect(ctx, life context.Context, address string, dial Dial) (*chromedp.Browser, error) {
	// It never uses a proxy: the browser is on loopback.
	client := &http.Client{Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}
	conn, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // The connection owns it.
	if err != nil {
		return nil, say.Errorf("connect to the browser: %w", err)
	}
	conn.SetReadLimit(maxMessage)
	// chromedp logs every event that its protocol version doesn't know.
	return chromedp.NewBrowserTransport(life, transport{conn}, chromedp.WithBrowserLogf(func(string, ...any) {}))
}

// attached hands chromedp a browser that someone else started.
type attached struct{ browser *chromedp.Browser }

func (a attached) Allocate(context.Context, ...chromedp.BrowserOption) (*chromedp.Browser, error) {
	return a.browser, nil
}
func (attached) Wait()          {}
func (attached) Attaches() bool { return true }

// Browser is a connection to a running Chromium.
type Browser struct {
	session *chromedp.Browser
	life    context.Context
	close   context.CancelFunc
}

// Attach connects, within ctx, to the browser whose websocket address is endpoint.
func Attach(ctx context.Context, endpoint string, dial Dial) (*Browser, error) {
	life, cancel := context.WithCancel(context.Background())
	session, err := connect(ctx, life, endpoint, dial)
	if err != nil {
		cancel()
		return nil, err
	}
	allocator, release := chromedp.NewAllocatorContext(life, attached{session})
	return &Browser{session, allocator, func() { release(); cancel() }}, nil
}

// Close drops the connection and leaves the browser running.
func (b *Browser) Close() { b.close() }

// Gone closes when the connection ends, as it does when the browser exits.
func (b *Browser) Gone() <-chan struct{} { return b.session.LostConnection }

// ErrCrashed is returned by every call on a page whose process has died.
var ErrCrashed = errors.New("the page's process crashed")

// NewPage opens a blank desktop-sized page with its own cookies and storage. It records its console
// and requests, and answers alerts by itself.
func (b *Browser) NewPage(ctx context.Context) (*Page, error) {
	p, err := b.record(ctx, new(Recorder), chromedp.WithNewBrowserContext())
	if err != nil {
		return nil, err
	}
	if err := p.Emulate(ctx, Desktop); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// record attaches to the tab that options choose or create, and feeds recorder until the page is closed.
func (b *Browser) record(ctx context.Context, recorder *Recorder, options ...chromedp.ContextOption) (*Page, error) {
	alive, die := context.WithCancelCause(context.Background())
	alerts := make(chan *page.EventJavascriptDialogOpening, 16)
	tab, closeTab := chromedp.NewContext(b.life, append(options,
		chromedp.WithChildTargets(recorder.watchChild),
		chromedp.WithListener(func(event any) {
			switch event := event.(type) {
			case *inspector.EventTargetCrashed:
				recorder.add(Message{Type: "crash", Text: ErrCrashed.Error()})
				die(ErrCrashed)
			case *page.EventJavascriptDialogOpening:
				select {
				case alerts <- event:
				default:
				}
			default:
				recorder.observe(event)
			}
		}))...)
	p := &Page{Recorder: recorder, alive: alive, close: func() { closeTab(); die(errors.New("the page was closed")) }}
	stop := context.AfterFunc(ctx, p.close)
	err := chromedp.Do(tab)
	if !stop() || err != nil {
		p.close()
		return nil, say.Errorf("open a page: %w", errors.Join(context.Cause(ctx), err))
	}
	p.session = chromedp.FromContext(tab).Target
	go recorder.readConsole(chromedp.Console(tab))
	go func() {
		for {
			select {
			case alert := <-alerts:
				recorder.add(Message{Type: "dialog", Text: string(alert.Type) + ": " + alert.Message, URL: alert.URL})
				// A question gets the answer that changes nothing.
				accept := alert.Type == page.DialogTypeAlert || alert.Type == page.DialogTypeBeforeunload
				_, _ = cdp.Call(tab, p.session, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: accept})
			case <-tab.Done():
				return
			}
		}
	}()
	return p, nil
}
