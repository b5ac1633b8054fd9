// Package sidecar serves the bundle's shell: JSON-RPC on standard input and output, a message a line.
// Each feature registers its methods from a file of its own.
package sidecar

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/creachadair/jrpc2"
	"github.com/creachadair/jrpc2/channel"
	"github.com/creachadair/jrpc2/handler"

	"github.com/dsh-cordon/cordon/internal/base/version"
)

const (
	// closePatience bounds the wait for calls and features once the shell is gone.
	closePatience = 2500 * time.Millisecond
	// idleAfter is how long after a call the sidecar gives back the memory that it doesn't need.
	idleAfter = time.Second
)

var features []func(*Sidecar)

// register adds a feature. It runs at every start, also with its row off, so it only declares methods.
func register(feature func(*Sidecar)) { features = append(features, feature) }

// Sidecar is what a feature sees of the process.
type Sidecar struct {
	// Home is the host's DSH_HOME.
	Home string
	// Lifetime ends when the shell is gone.
	Lifetime context.Context

	methods handler.Map
	server  *jrpc2.Server
	idle    *time.Timer
	mutex   sync.Mutex
	closers []func()
}

// handle declares a method. Calls run side by side, and ctx ends when the shell cancels one or is gone.
// The shell gets an error's text; a *jrpc2.Error also passes its Data.
func handle[Params, Result any](s *Sidecar, method string, answer func(context.Context, Params) (Result, error)) {
	s.methods[method] = func(ctx context.Context, request *jrpc2.Request) (result any, err error) {
		defer s.idle.Reset(idleAfter)
		defer func() {
			if cause := recover(); cause != nil {
				log.Printf("%s: panic: %v\n%s", method, cause, debug.Stack())
				err = fmt.Errorf("internal error in %s: %v", method, cause)
			}
		}()
		var params Params
		if request.HasParams() {
			if err := json.Unmarshal([]byte(request.ParamString()), &params); err != nil {
				return nil, err
			}
		}
		return answer(ctx, params)
	}
}

// Notify tells the shell something and waits for no answer.
func (s *Sidecar) Notify(method string, params any) error {
	return s.server.Notify(s.Lifetime, method, params)
}

// Call asks the shell, and decodes its answer into result unless that is nil.
func (s *Sidecar) Call(ctx context.Context, method string, params, result any) error {
	response, err := s.server.Callback(ctx, method, params)
	if failure, ok := errors.AsType[*jrpc2.Error](err); ok {
		return errors.New(failure.Message)
	}
	if err != nil || result == nil {
		return err
	}
	return response.UnmarshalResult(result)
}

// OnClose adds work for when the shell is gone. A killed sidecar does none of it.
func (s *Sidecar) OnClose(closer func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.closers = append(s.closers, closer)
}

// Serve answers a shell until in ends or ctx does.
func Serve(ctx context.Context, shellVersion, home string, in io.Reader, out io.WriteCloser) error {
	if shellVersion != version.Cordon {
		return fmt.Errorf("the bundle's shell is version %q but its binary is %s: run `cordon install` again and restart DSH",
			shellVersion, version.Cordon)
	}
	ctx, end := context.WithCancel(ctx)
	defer end()
	s := &Sidecar{Home: home, Lifetime: ctx, methods: handler.Map{}}
	s.idle = time.AfterFunc(idleAfter, debug.FreeOSMemory)
	defer s.idle.Stop()
	s.server = jrpc2.NewServer(s.methods, &jrpc2.ServerOptions{
		AllowPush: true,
		// Calls wait on people and on the host, and must not hold up the guard's.
		Concurrency: 1 << 16,
		NewContext:  func() context.Context { return ctx },
	})
	handle(s, "ping", func(context.Context, struct{}) (string, error) { return version.Cordon, nil })
	handle(s, "cancel", func(_ context.Context, call struct{ ID json.Number }) (any, error) {
		s.server.CancelRequest(call.ID.String())
		return nil, nil
	})
	for _, feature := range features {
		feature(s)
	}
	s.server.Start(watched{channel.Line(in, out), end})
	if err := s.Notify("ready", nil); err != nil && !errors.Is(err, jrpc2.ErrConnClosed) {
		return err
	}
	<-ctx.Done()
	s.close()
	return nil
}

func (s *Sidecar) close() {
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		s.server.Stop()
		_ = s.server.Wait()
		s.mutex.Lock()
		closers := slices.Clone(s.closers)
		s.mutex.Unlock()
		for _, closer := range slices.Backward(closers) {
			closer()
		}
	}()
	select {
	case <-closed:
	case <-time.After(closePatience):
	}
}

// watched reports the end of the input at once, where the server would first wait for its calls.
type watched struct {
	channel.Channel
	end func()
}

func (w watched) Recv() ([]byte, error) {
	message, err := w.Channel.Recv()
	if err != nil {
		w.end()
	}
	return message, err
}
