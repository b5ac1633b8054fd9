package verify

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/dsh-cordon/cordon/internal/wire"
)

func loopback(port int) string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(port)) }

func portOf(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

// listen takes a loopback port. For 0 it picks one below the range that the kernel hands out by
// itself, so that the same number is also free inside the sandbox.
func listen(port int) (net.Listener, error) {
	for tries := 0; port == 0 && tries < 100; tries++ {
		if listener, err := net.Listen("tcp", loopback(20000+rand.N(12000))); err == nil {
			return listener, nil
		}
	}
	listener, err := net.Listen("tcp", loopback(port))
	if err != nil && strings.Contains(err.Error(), "address") { // each system has its own code and words
		return nil, fmt.Errorf("port %d is taken: another program is already using it; choose another with --port, or a free one with --port 0", port)
	} else if err != nil {
		return nil, fmt.Errorf("can't use port %d: %w", port, err)
	}
	return listener, nil
}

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

// relay joins each connection to one from dial, until listener is closed. Only what comes from
// outside counts as use: a plugin's chatter must not keep a forgotten instance alive.
func (a *activity) relay(listener net.Listener, dial func() (net.Conn, error)) {
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			time.Sleep(100 * time.Millisecond) // out of descriptors
			continue
		}
		go func() {
			defer conn.Close()
			if inside, err := dial(); err == nil {
				wire.Join(usedConn{conn, a}, inside)
			}
		}()
	}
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
