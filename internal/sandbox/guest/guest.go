// Package guest is the first process in a sandbox. It runs, reaps and observes the others and
// relays loopback connections. It reports facts, never verdicts.
package guest

import (
	"errors"
	"io"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/hashicorp/yamux"

	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

type guest struct {
	session *yamux.Session
	system  *system
}

// Serve answers on stdin and stdout until stdin ends, and then ends every process that it
// started. If user is not zero, it first becomes that user and group.
func Serve(user int) error {
	// Processes inside share our user. Catching, unlike ignoring, is not inherited by them.
	signal.Notify(make(chan os.Signal, 1),
		syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGPIPE)
	system, err := newSystem(user)
	if err != nil {
		return err
	}
	defer system.killAll(0)
	session, err := wire.Session(os.Stdin, os.Stdout, true)
	if err != nil {
		return err
	}
	g := guest{session, system}
	for {
		conn, err := session.Accept()
		if errors.Is(err, io.EOF) || errors.Is(err, yamux.ErrSessionShutdown) {
			return nil
		} else if err != nil {
			return err
		}
		go g.serve(wire.NewStream(conn))
	}
}

func (g guest) serve(stream *wire.Stream) {
	defer stream.Close()
	var request wire.Request
	err := stream.Receive(&request)
	switch {
	case err != nil:
	case request.Hello:
		abilities := g.system.abilities()
		abilities.Version = version.Cordon
		err = stream.Send(wire.Response{Abilities: &abilities})
	case request.Spawn != nil:
		err = g.spawn(stream, *request.Spawn)
	case request.Dial != "":
		err = dial(stream, request.Dial)
	case request.Listen != "":
		err = g.listen(stream, request.Listen)
	case request.Leftovers != nil:
		err = stream.Send(wire.Response{Processes: g.system.leftovers(*request.Leftovers, request.Spared)})
	case request.KillAll:
		g.system.killAll(request.Spared)
		err = stream.Send(wire.Response{})
	case request.Attempts:
		err = stream.Send(wire.Response{Attempts: g.system.takeAttempts()})
	case request.Bound != nil:
		g.system.bound(*request.Bound)
		err = stream.Send(wire.Response{})
	case request.Account != 0:
		g.system.holdToAccount(request.Account)
		err = stream.Send(wire.Response{})
	case request.Usage != 0:
		err = stream.Send(wire.Response{Usage: usage(request.Usage)})
	default:
		err = errors.New("unknown request")
	}
	if err != nil {
		_ = stream.Send(wire.Response{Error: err.Error()})
	}
}

func dial(stream *wire.Stream, address string) error {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	_ = stream.Send(wire.Response{})
	wire.Join(stream, conn)
	return nil
}

// listen relays connections to address until stream is closed.
func (g guest) listen(stream *wire.Stream, address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	go func() {
		_, _ = io.Copy(io.Discard, stream)
		listener.Close()
	}()
	address = listener.Addr().String()
	_ = stream.Send(wire.Response{Address: address})
	for {
		conn, err := listener.Accept()
		if err != nil {
			return nil
		}
		go func() {
			defer conn.Close()
			if outward, err := g.session.Open(); err == nil {
				relayed := wire.NewStream(outward)
				_ = relayed.Send(wire.Request{Accepted: address})
				wire.Join(relayed, conn)
			}
		}()
	}
}
