// Package browse is `cordon browser`: a Chromium that is looked after between commands, and the commands that drive it.
package browse

import (
	"context"
	"errors"
	"net"
	"net/url"
	"os"
	"sync"
	"time"

	"github.com/creachadair/jrpc2/handler"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
)

// The methods of a browser's supervisor. Only an instance of `cordon up` has MethodLaunch and MethodBare.
const (
	methodState   = "state"
	MethodTab     = "tab"
	MethodConsole = "console"
	MethodQuit    = "quit"
	MethodLaunch  = "launch"
	MethodBare    = "bare"
)

// ErrNoBrowser answers a command for an instance that has none.
var ErrNoBrowser = errors.New("this instance has no browser; start one with `cordon browser launch` and the same --state")

// Process is a browser that has started, wherever it runs.
type Process struct {
	// State has the process's own fields, and its DevTools address as Dial knows it.
	State
	Dial chrome.Dial
	Stop func()
}

// Session looks after one browser between commands.
type Session struct {
	Tabs *chrome.Tabs

	process  Process
	file     daemon.PrivateFile
	browser  *chrome.Browser
	listener net.Listener

	mutex sync.Mutex
	// quiet is true where no first-run dialog is expected, so that commands need not wait for one.
	quiet bool
}

// Starter starts a browser's process.
type Starter func(context.Context) (Process, error)

// Open starts a browser, offers its DevTools on port and writes the state file.
func Open(ctx context.Context, stateFile daemon.PrivateFile, port int, use *daemon.Activity, start Starter) (_ *Session, err error) {
	ctx, cancel := steplog.Within(ctx, 2*time.Minute)
	defer cancel()
	s := &Session{file: stateFile}
	if s.listener, err = daemon.Listen(port); err != nil {
		return nil, err
	}
	if s.process, err = start(ctx); err != nil {
		s.listener.Close()
		return nil, err
	}
	defer func() {
		if err != nil {
			s.Close()
		}
	}()
	p := &s.process
	address, err := url.Parse(p.WSURL)
	if err != nil {
		return nil, err
	}
	if s.browser, err = chrome.Attach(ctx, p.WSURL, p.Dial); err != nil {
		return nil, err
	}
	if s.Tabs, err = s.browser.FollowTabs(ctx); err != nil {
		return nil, err
	}
	go use.Relay(s.listener, func() (net.Conn, error) { return p.Dial(context.Background(), "tcp", address.Host) })
	p.Version, p.LaunchedAt, p.StateFile = 1, daemon.Timestamp(), stateFile.Path()
	p.Port, p.WSURL = daemon.PortOf(s.listener), "ws://"+s.listener.Addr().String()+address.Path
	if err := s.file.WriteJSON(p.State); err != nil {
		return nil, err
	}
	return s, nil
}

// State is what the state file holds.
func (s *Session) State() State {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.process.State
}

// ShowHost notes the address of the web UI, which has a new token after each start.
func (s *Session) ShowHost(address string, port int, quiet bool) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.process.DSHWebURL, s.process.DSHWebPort, s.quiet = address, &port, quiet
	return s.file.WriteJSON(s.process.State)
}

// Gone closes when the browser exits.
func (s *Session) Gone() <-chan struct{} { return s.browser.Gone() }

// Quit is the result of stopping a browser.
type Quit struct {
	PID       int    `json:"pid"`
	Exited    bool   `json:"exited"`
	Cleaned   bool   `json:"cleaned"`
	StateFile string `json:"stateFile"`
}

// Close stops the browser and removes its state file.
func (s *Session) Close() Quit {
	s.listener.Close()
	if s.browser != nil {
		s.browser.Close()
	}
	p := &s.process
	p.Stop()
	_ = os.Remove(p.StateFile)
	return Quit{p.PID, true, !ospath.Exists(p.UserDataDir), p.StateFile}
}

// Request is the parameters of any method.
type Request struct {
	Index int  // of the tab
	Renew bool // replace a tab that has crashed or frozen
	Clear bool // forget the console
	Port  int  // for DevTools
}

// Methods serves the page commands with the session that current gives, which may be nil.
func Methods(current func() *Session) handler.Map {
	method := func(answer func(*Session, context.Context, Request) (any, error)) handler.Func {
		return handler.New(func(ctx context.Context, asked Request) (any, error) {
			if s := current(); s != nil {
				return answer(s, ctx, asked)
			}
			return nil, ErrNoBrowser
		})
	}
	return handler.Map{
		methodState:   method(func(s *Session, _ context.Context, _ Request) (any, error) { return s.State(), nil }),
		MethodTab:     method((*Session).tab),
		MethodConsole: method((*Session).console),
	}
}

// tabAnswer tells a command where its tab is.
type tabAnswer struct {
	State
	ID    string
	Count int
	Quiet bool
}

func (s *Session) tab(ctx context.Context, asked Request) (any, error) {
	tab, count, err := s.Tabs.At(ctx, asked.Index, asked.Renew)
	if err != nil {
		return nil, err
	} else if tab.Crashed() {
		return nil, say.Errorf("%w; load it again with --url", chrome.ErrCrashed)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return tabAnswer{s.process.State, tab.ID, count, s.quiet}, nil
}

type consoleAnswer struct {
	Messages []chrome.Message
	Dropped  int
}

func (s *Session) console(ctx context.Context, asked Request) (any, error) {
	tab, _, err := s.Tabs.At(ctx, asked.Index, false)
	if err != nil {
		return nil, err
	}
	// A frozen page can't be flushed, and its console is the best clue to why.
	flushing, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	_ = tab.Flush(flushing)
	messages, dropped := tab.Messages()
	if asked.Clear {
		tab.Clear()
	}
	return consoleAnswer{messages, dropped}, nil
}
