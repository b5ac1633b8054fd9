package daemon

import (
	"context"
	"net"
	"sync/atomic"
	"time"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// DefaultIdle is how long a detached instance or browser lasts unused.
const DefaultIdle = 30 * time.Minute

// Activity is when an instance was last used.
type Activity struct{ last atomic.Int64 }

// Touch notes a use.
func (a *Activity) Touch() { a.last.Store(time.Now().UnixNano()) }

// Idle is closed once nothing has happened for limit; never, if that is 0.
func (a *Activity) Idle(ctx context.Context, limit time.Duration) <-chan struct{} {
	idle := make(chan struct{})
	a.Touch()
	go func() {
		for left := limit; limit > 0; left = limit - time.Since(time.Unix(0, a.last.Load())) {
			if left <= 0 {
				close(idle)
				return
			}
			select {
			case <-time.After(left):
			case <-ctx.Done():
				return
			}
		}
	}()
	return idle
}

// Relay passes the clients of listener on to dial, and counts what they send as use. What they are sent is none: a plugin's chatter
// must not keep a forgotten instance alive.
func (a *Activity) Relay(listener net.Listener, dial func() (net.Conn, error)) {
	wire.Relay(usedListener{listener, a}, dial)
}

type usedListener struct {
	net.Listener
	activity *Activity
}

func (l usedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return usedConn{conn, l.activity}, err
}

type usedConn struct {
	net.Conn
	activity *Activity
}

func (c usedConn) Read(buffer []byte) (int, error) {
	n, err := c.Conn.Read(buffer)
	if n > 0 {
		c.activity.Touch()
	}
	return n, err
}

func (c usedConn) CloseWrite() error { return c.Conn.(*net.TCPConn).CloseWrite() }
