package sandbox

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Dial connects to a TCP address inside. It fits http.Transport's DialContext.
func (b *Box) Dial(ctx context.Context, _, address string) (net.Conn, error) {
	stream, _, err := b.open(ctx, wire.Request{Dial: address})
	if err != nil {
		return nil, err
	}
	return stream, nil
}

// Listen listens on a TCP address inside, such as "127.0.0.1:0", and accepts out here.
func (b *Box) Listen(ctx context.Context, address string) (net.Listener, error) {
	stream, response, err := b.open(ctx, wire.Request{Listen: address})
	if err != nil {
		return nil, err
	}
	bound, _ := netip.ParseAddrPort(response.Address)
	l := &listener{stream, net.TCPAddrFromAddrPort(bound), make(chan net.Conn), make(chan struct{})}
	b.listeners.Store(response.Address, l)
	go func() {
		_, _ = io.Copy(io.Discard, stream)
		b.listeners.CompareAndDelete(response.Address, l)
		close(l.closed)
	}()
	return l, nil
}

// Serve offers handler on a free loopback port inside until the sandbox ends, and returns its URL.
func (b *Box) Serve(ctx context.Context, handler http.Handler) (string, error) {
	return b.ServeAt(ctx, 0, handler)
}

// ServeAt is Serve on a given port.
func (b *Box) ServeAt(ctx context.Context, port int, handler http.Handler) (string, error) {
	l, err := b.Listen(ctx, fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return "", err
	}
	server := &http.Server{Handler: handler, ErrorLog: log.New(io.Discard, "", 0)}
	go func() { _ = server.Serve(l) }()
	return "http://" + l.Addr().String(), nil
}

// Forward joins each connection that l accepts to address inside, until l is closed.
func (b *Box) Forward(l net.Listener, address string) {
	wire.Relay(l, func() (net.Conn, error) { return b.Dial(context.Background(), "tcp", address) })
}

func (b *Box) acceptRelayed() {
	for {
		conn, err := b.session.Accept()
		if err != nil {
			return
		}
		go func() {
			stream := wire.NewStream(conn)
			var request wire.Request
			_ = stream.Receive(&request)
			found, _ := b.listeners.Load(request.Accepted)
			if l, ok := found.(*listener); ok {
				select {
				case l.accepted <- stream:
					return
				case <-l.closed:
				}
			}
			stream.Close()
		}()
	}
}

type listener struct {
	stream   *wire.Stream
	address  net.Addr
	accepted chan net.Conn
	closed   chan struct{}
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.accepted:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

// Close returns once the port is free again.
func (l *listener) Close() error {
	err := l.stream.Close()
	<-l.closed
	return err
}

func (l *listener) Addr() net.Addr { return l.address }
