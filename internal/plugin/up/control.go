package up

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// What a supervisor can be asked.
const (
	opState   = "state"
	opTab     = "tab"
	opConsole = "console"
	opLaunch  = "launch"
	opQuit    = "quit"
	opBare    = "bare"
	opStop    = "stop"
)

type request struct {
	Secret string
	Op     string
	Index  int
	Renew  bool
	Clear  bool
	Port   int
}

type response struct {
	Error  string
	Result json.RawMessage
}

// handler answers a request. Its context lasts until the caller hangs up, which may be after the answer.
type handler func(context.Context, request) (any, error)

// control is a supervisor's end: a loopback port that takes one request a connection.
type control struct {
	record
	path      string
	listener  net.Listener
	answering sync.RWMutex
}

func serveControl(store cache.Cache, stateFile, dshHome string, answer handler) (*control, error) {
	liveRecords(store)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	c := &control{
		record: record{Version: recordVersion, StateFile: stateFile, DSHHome: dshHome, Control: listener.Addr().String(), Greeting: rand.Text(), Secret: rand.Text()},
		path:   recordPath(store, stateFile), listener: listener,
	}
	if err := c.write(c.path); err != nil {
		listener.Close()
		return nil, err
	}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go c.serve(conn, answer)
		}
	}()
	return c, nil
}

func (c *control) serve(conn net.Conn, answer handler) {
	defer conn.Close()
	stream := wire.NewStream(conn)
	var asked request
	if stream.Send(c.Greeting) != nil || json.NewDecoder(io.LimitReader(conn, 4096)).Decode(&asked) != nil || subtle.ConstantTimeCompare([]byte(asked.Secret), []byte(c.Secret)) != 1 {
		return
	}
	ctx, hangUp := context.WithCancel(context.Background())
	go func() { _, _ = io.Copy(io.Discard, conn); hangUp() }()
	c.answering.RLock()
	var reply response
	if result, err := answer(ctx, asked); err != nil {
		reply.Error = err.Error()
	} else {
		reply.Result, _ = json.Marshal(result)
	}
	_ = conn.SetWriteDeadline(time.Now().Add(time.Minute))
	_ = stream.Send(reply)
	c.answering.RUnlock()
	<-ctx.Done()
}

// close waits for the answers under way, and removes the record or leaves a final verdict in it.
func (c *control) close(final *Verdict) {
	if c.Final = final; final == nil || c.write(c.path) != nil {
		_ = os.Remove(c.path)
	}
	c.listener.Close()
	c.answering.Lock()
	defer c.answering.Unlock()
}

var errNoSupervisor = errors.New("its supervisor is gone")

// open makes a request and returns the connection, which holds whatever the request set up.
func (r record) open(ctx context.Context, asked request, result any) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", r.Control)
	if err != nil {
		return nil, errors.Join(context.Cause(ctx), errNoSupervisor)
	}
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	stream := wire.NewStream(conn)
	var greeting string
	var reply response
	asked.Secret = r.Secret
	_ = conn.SetDeadline(time.Now().Add(10 * time.Second))
	if stream.Receive(&greeting) != nil || greeting != r.Greeting || conn.SetDeadline(time.Time{}) != nil || stream.Send(asked) != nil || stream.Receive(&reply) != nil {
		if err = context.Cause(ctx); err == nil {
			err = errNoSupervisor
		}
	} else if reply.Error != "" {
		err = errors.New(reply.Error)
	} else {
		err = json.Unmarshal(reply.Result, result)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

func (r record) ask(ctx context.Context, asked request, result any) error {
	conn, err := r.open(ctx, asked, result)
	if err == nil {
		conn.Close()
	}
	return err
}

// askLast is ask for a request that ends the supervisor. It returns once that process has exited.
func (r record) askLast(ctx context.Context, asked request, result any) error {
	conn, err := r.open(ctx, asked, result)
	if err != nil {
		return err
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(10 * time.Second))
	_, _ = io.Copy(io.Discard, conn)
	return nil
}
