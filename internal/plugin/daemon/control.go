package daemon

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"github.com/creachadair/jrpc2"
	"github.com/creachadair/jrpc2/channel"
	"github.com/creachadair/jrpc2/handler"
)

// refused is the code of an error that a method returned, as against one of the connection.
const refused jrpc2.Code = 1

// Control is a supervisor's end: JSON-RPC on a loopback port, after the greeting and the secret.
type Control struct {
	record    Record
	methods   handler.Map
	use       *Activity
	listener  net.Listener
	stop      context.CancelFunc
	answering sync.RWMutex
}

// Serve offers methods to whoever finds the record of stateFile, and counts each call as use. A
// method's context lasts until the caller hangs up, which may be after the answer.
func Serve(stateFile, dshHome string, use *Activity, methods handler.Map) (*Control, error) {
	Running() // for its clearing of old records
	path, err := recordPath(stateFile)
	if err != nil {
		return nil, err
	}
	c := &Control{methods: methods, use: use}
	if c.listener, err = net.Listen("tcp", Loopback(0)); err != nil {
		return nil, err
	}
	c.record = Record{
		Version: recordVersion, StateFile: stateFile, DSHHome: dshHome, path: path,
		Control: c.listener.Addr().String(), Greeting: rand.Text(), Secret: rand.Text(),
	}
	if err := FileAt(path).WriteJSON(c.record); err != nil {
		c.listener.Close()
		return nil, err
	}
	var open context.Context
	open, c.stop = context.WithCancel(context.Background())
	go func() {
		for conn, err := c.listener.Accept(); err == nil; conn, err = c.listener.Accept() {
			go c.serve(open, conn)
		}
	}()
	return c, nil
}

func (c *Control) serve(open context.Context, conn net.Conn) {
	defer conn.Close()
	if _, err := io.WriteString(conn, line(c.record.Greeting)); err != nil || !hears(conn, c.record.Secret) {
		return
	}
	ctx, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	methods := handler.Map{}
	for name, method := range c.methods {
		methods[name] = func(_ context.Context, request *jrpc2.Request) (any, error) {
			c.use.Touch()
			result, err := method(ctx, request)
			if err != nil {
				return nil, jrpc2.Errorf(refused, "%v", err)
			}
			return result, nil
		}
	}
	defer context.AfterFunc(open, func() {
		_, _ = conn.SetWriteDeadline(time.Now().Add(time.Minute)), conn.SetReadDeadline(time.Now())
	})()
	c.answering.RLock()
	_ = jrpc2.NewServer(methods, nil).Start(channel.Line(conn, keptOpen{conn, hangUp})).Wait()
	c.answering.RUnlock()
	// The connection is left to end with this process, which is how CallLast knows.
	_ = conn.SetReadDeadline(time.Time{})
	_, _ = io.Copy(io.Discard, conn)
}

// keptOpen outlasts jrpc2's use of it. For a server, that lets the answers under way arrive.
type keptOpen struct {
	io.Writer
	onClose func()
}

func (k keptOpen) Close() error {
	k.onClose()
	return nil
}

func line(word string) string { return fmt.Sprintf("%q\n", word) }

// hears reads no further than the word's line.
func hears(conn net.Conn, word string) bool {
	_ = conn.SetReadDeadline(time.Now().Add(10 * time.Second))
	heard := make([]byte, len(line(word)))
	_, err := io.ReadFull(conn, heard)
	return errors.Join(err, conn.SetReadDeadline(time.Time{})) == nil && subtle.ConstantTimeCompare(heard, []byte(line(word))) == 1
}

// Close waits for the answers under way, and removes the record or leaves a final verdict in it.
func (c *Control) Close(final json.RawMessage) {
	last := c.record
	if last.Final = final; final == nil || FileAt(last.path).WriteJSON(last) != nil {
		_ = last.Remove()
	}
	c.listener.Close()
	c.stop()
	c.answering.Lock()
	defer c.answering.Unlock()
}
