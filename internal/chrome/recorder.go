package chrome

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Message is one entry of a page's console.
type Message struct {
	// Type is a console method, "exception" for an uncaught error or rejection, "log" for an entry
	// of the browser's own (such as a failed request), "dialog" for an alert, or "crash".
	Type string `json:"type"`
	Text string `json:"text"`
	URL  string `json:"url"`
	// Line counts from 1; 0 is unknown.
	Line int64 `json:"line"`
	// Level is set on the browser's own entries.
	Level string `json:"level,omitempty"`
	// Stack has one "function (url:line:column)" a line, for exceptions and console errors.
	Stack string `json:"stack,omitempty"`
	// Time is when it was logged, in milliseconds since 1970.
	Time int64 `json:"time"`
}

// IsError reports whether the console shows the message in red.
func (m Message) IsError() bool {
	return m.Level == "error" || slices.Contains([]string{"error", "assert", "exception", "crash"}, m.Type)
}

// Limits keep a page that logs in a loop from filling memory.
const (
	maxMessages    = 1000
	maxMessageText = 8000
	maxRequests    = 1000
	maxObjects     = 200
)

// Recorder keeps what pages log and where they try to connect.
type Recorder struct {
	mutex    sync.Mutex
	messages []Message
	dropped  int
	requests []string
	objects  []runtime.RemoteObjectID
	marks    map[string]chan struct{}
	heard    func(text string)
}

// Listen passes each later message's whole text to heard, one call at a time. Nil ends that.
func (r *Recorder) Listen(heard func(text string)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.heard = heard
}

// Messages returns the console, oldest first, and how many messages a flood pushed out.
func (r *Recorder) Messages() (messages []Message, dropped int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return append([]Message{}, r.messages...), r.dropped
}

// Clear forgets the console.
func (r *Recorder) Clear() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.messages, r.dropped = nil, 0
}

// Requests returns the distinct addresses outside loopback that pages, their frames and their
// workers asked for, without user, query or fragment.
func (r *Recorder) Requests() []string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Clone(r.requests)
}

func (r *Recorder) add(m Message) {
	m.Time = cmp.Or(m.Time, time.Now().UnixMilli())
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if strings.HasPrefix(m.Text, markPrefix) {
		if seen := r.marks[m.Text]; seen != nil {
			close(seen)
			delete(r.marks, m.Text)
		}
		return
	}
	if r.heard != nil {
		r.heard(m.Text)
	}
	m.Text = text.Clip(text.HideTokens(m.Text), maxMessageText)
	m.URL = text.Clip(text.HideTokens(m.URL), 2000)
	m.Stack = text.Clip(text.HideTokens(m.Stack), maxMessageText)
	r.messages = append(r.messages, m)
	if len(r.messages) > maxMessages {
		// Chatter goes before errors, and of errors the first explain the most.
		index := slices.IndexFunc(r.messages, func(m Message) bool { return !m.IsError() })
		if index < 0 {
			index = maxMessages / 2
		}
		r.messages = slices.Delete(r.messages, index, index+1)
		r.dropped++
	}
}

func (r *Recorder) readConsole(console iter.Seq2[chromedp.ConsoleMessage, error]) {
	for entry, err := range console {
		if err != nil {
			return
		}
		m := Message{Type: string(entry.Type), Text: entry.Text, URL: entry.URL, Time: entry.Time.UnixMilli()}
		if entry.Source != "" {
			m.Type, m.Level = "log", string(entry.Type)
		}
		if entry.Line > 0 || (entry.URL != "" && entry.Source == "") {
			m.Line = entry.Line + 1
		}
		if m.IsError() {
			m.Stack = stackOf(entry)
		}
		r.keepObjects(entry.Args)
		r.add(m)
	}
}

func (r *Recorder) keepObjects(values []*runtime.RemoteObject) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, value := range values {
		if value.Type == runtime.RemoteObjectTypeObject && value.ObjectID != "" && len(r.objects) < maxObjects {
			r.objects = append(r.objects, value.ObjectID)
		}
	}
}

func (r *Recorder) loggedObjects() []runtime.RemoteObjectID {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Clone(r.objects)
}

func (r *Recorder) observe(event any) {
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		r.request(event.Request.URL)
	case *network.EventWebSocketCreated:
		r.request(event.URL)
	case *network.EventWebTransportCreated:
		r.request(event.URL)
	}
}

// watchChild follows the requests of a worker or a cross-site frame.
func (r *Recorder) watchChild(ctx context.Context, child *chromedp.Target, _ *target.Info) error {
	go forward(r, cdp.Events(ctx, child, network.RequestWillBeSent))
	go forward(r, cdp.Events(ctx, child, network.WebSocketCreated))
	_, err := cdp.Call(ctx, child, network.Enable, network.EnableParams{})
	return err
}

func forward[E any](r *Recorder, events iter.Seq2[E, error]) {
	for event, err := range events {
		if err == nil {
			r.observe(&event)
		}
	}
}

func (r *Recorder) request(address string) {
	address, outside := outsideLoopback(address)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if outside && len(r.requests) < maxRequests && !slices.Contains(r.requests, address) {
		r.requests = append(r.requests, address)
	}
}

// LoggedStrings returns the strings inside the objects that the page has logged. A message's text
// has only their first few properties, but a person can unfold them all.
func (p *Page) LoggedStrings(ctx context.Context) (all []string) {
	for _, object := range p.loggedObjects() {
		// An object is gone with its document.
		var found string
		if p.on(ctx, object, &found, "stringsIn") == nil {
			all = append(all, found)
		}
	}
	return all
}
