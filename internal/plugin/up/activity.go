package up

import (
	"context"
	"net"
	"sync/atomic"
	"time"
)

// activity is when an instance was last used.
type activity struct{ last atomic.Int64 }

func (a *activity) touch() { a.last.Store(time.Now().UnixNano()) }

// idle is closed once nothing has happened for limit; never, if that is 0.
func (a *activity) idle(ctx context.Context, limit time.Duration) <-chan struct{} {
	idle := make(chan struct{})
	a.touch()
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

// usedListener counts what its clients send as use. What they are sent is none: a plugin's chatter
// must not keep a forgotten instance alive.
type usedListener struct {
	net.Listener
	activity *activity
}

func (l usedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return usedConn{conn, l.activity}, err
}

type usedConn struct {
	net.Conn
	activity *activity
}

func (c usedConn) Read(buffer []byte) (int, error) {
	n, err := c.Conn.Read(buffer)
	if n > 0 {
		c.activity.touch()
	}
	return n, err
}

func (c usedConn) CloseWrite() error { return c.Conn.(*net.TCPConn).CloseWrite() }
