package daemon

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"time"

	"github.com/creachadair/jrpc2"
	"github.com/creachadair/jrpc2/channel"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Why a supervisor can't be called.
var (
	ErrGone  = errors.New("its supervisor is gone")
	ErrOlder = errors.New("an earlier release of Cordon started that instance or browser, and this one can't talk to it: " +
		"stop it with that release, or end its cordon process (the cordonPid of an instance's verdict.json)")
)

// Call calls one method of the supervisor.
func (r Record) Call(ctx context.Context, method string, params, result any) error {
	held, err := r.Hold(ctx, method, params, result)
	if err == nil {
		held.Close()
	}
	return err
}

// CallLast is Call for a method that ends the supervisor. It returns once that process has exited.
func (r Record) CallLast(ctx context.Context, method string, result any) error {
	held, err := r.Hold(ctx, method, nil, result)
	if err != nil {
		return err
	}
	defer held.Close()
	_ = held.SetDeadline(time.Now().Add(10 * time.Second))
	_, _ = io.Copy(io.Discard, held)
	return nil
}

// Hold is Call that returns the connection, which keeps whatever the call set up until it is closed.
func (r Record) Hold(ctx context.Context, method string, params, result any) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", r.Control)
	if err != nil {
		return nil, errors.Join(context.Cause(ctx), ErrGone)
	}
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	if greeted := hears(conn, r.Greeting); !greeted || r.Version < recordVersion {
		if conn.Close(); greeted {
			return nil, ErrOlder
		}
		return nil, errors.Join(context.Cause(ctx), ErrGone)
	}
	_, _ = io.WriteString(conn, line(r.Secret)) // If this fails, so does the call.
	answered, done := context.WithCancel(ctx)
	client := jrpc2.NewClient(&oneAnswer{Channel: channel.Line(conn, keptOpen{conn, done}), over: answered.Done()}, nil)
	defer client.Close()
	reply, err := client.Call(ctx, method, params)
	switch refusal, _ := errors.AsType[*jrpc2.Error](err); {
	case err == nil:
		if err = reply.UnmarshalResult(result); err == nil {
			return conn, nil
		}
	case refusal != nil && refusal.Code == refused:
		err = errors.New(refusal.Message)
	case refusal != nil && refusal.Code == jrpc2.MethodNotFound:
		err = say.Errorf("this browser does not belong to an instance of `cordon up`, which %q needs", method)
	default:
		err = cmp.Or(context.Cause(ctx), ErrGone)
	}
	conn.Close()
	return nil, err
}

// oneAnswer hides the end of a connection from a client that has been answered. Seeing it, as when
// a supervisor exits right after its last words, the client might drop the answer.
type oneAnswer struct {
	channel.Channel
	over <-chan struct{}
	read bool
}

func (o *oneAnswer) Recv() ([]byte, error) {
	if o.read {
		<-o.over
		return nil, io.EOF
	}
	o.read = true
	return o.Channel.Recv()
}
