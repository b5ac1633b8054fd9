package sandbox

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hashicorp/yamux"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// ErrGone is the cause of every error that comes from the sandbox's end, not from what ran in it.
var ErrGone = errors.New("the sandbox ended unexpectedly")

// Box is a running sandbox. Everything in it ends on Close, or when this process does.
type Box struct {
	Abilities wire.Abilities

	session   *yamux.Session
	command   *exec.Cmd
	stdin     io.Closer
	ended     chan struct{}
	listeners sync.Map
	spared    atomic.Int64
	writable  []string // the targets of such mounts
}

// Start makes a sandbox. A later mount covers an earlier one.
func Start(ctx context.Context, runner Runner, mounts []Mount) (*Box, error) {
	command, release, err := runner.Guest(mounts)
	if err != nil {
		return nil, err
	}
	defer release()
	stdinR, stdin, err1 := os.Pipe()
	stdout, stdoutW, err2 := os.Pipe()
	var complaints strings.Builder
	command.Stdin, command.Stdout, command.Stderr = stdinR, stdoutW, &complaints
	command.SysProcAttr, command.WaitDelay = ownGroup(), time.Second
	box := &Box{command: command, stdin: stdin, ended: make(chan struct{})}
	for _, mount := range mounts {
		if mount.Writable {
			box.writable = append(box.writable, mount.Target)
		}
	}
	if err = errors.Join(err1, err2); err == nil {
		err = box.launch()
	}
	stdinR.Close()
	stdoutW.Close()
	if err == nil {
		box.session, err = wire.Session(stdout, stdin, false)
	}
	if err != nil {
		stdin.Close()
		stdout.Close()
		return nil, say.Errorf("%s can't start: %w", runner.Info().Name, err)
	}
	go box.acceptRelayed()
	hello, err := box.ask(ctx, wire.Request{Hello: true})
	if err == nil && hello.Abilities.Version != version.Cordon {
		err = say.Errorf("the guest is Cordon %s, not %s", hello.Abilities.Version, version.Cordon)
	}
	if err != nil {
		box.Close()
		if said := strings.TrimSpace(complaints.String()); said != "" && ctx.Err() == nil {
			err = errors.New(said)
		}
		return nil, say.Errorf("%s can't start: %w", runner.Info().Name, err)
	}
	box.Abilities = *hello.Abilities
	return box, nil
}

// launch keeps one thread for the guest's life: --die-with-parent follows the thread that spawned.
func (b *Box) launch() error {
	started := make(chan error)
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := b.command.Start()
		started <- err
		if err == nil {
			_ = b.command.Wait()
		}
		close(b.ended)
	}()
	return <-started
}

// Close ends every process inside and waits until they are gone.
func (b *Box) Close() {
	b.stdin.Close()
	select {
	case <-b.ended:
	case <-time.After(15 * time.Second):
		_ = b.command.Process.Kill()
		<-b.ended
	}
	b.session.Close()
}

// Done is closed when the sandbox has ended.
func (b *Box) Done() <-chan struct{} { return b.ended }

// open starts an operation and returns its stream for what follows the response.
func (b *Box) open(ctx context.Context, request wire.Request) (*wire.Stream, wire.Response, error) {
	var response wire.Response
	if ctx.Err() != nil {
		return nil, response, context.Cause(ctx)
	}
	conn, err := b.session.Open()
	if err != nil {
		return nil, response, ErrGone
	}
	stream := wire.NewStream(conn)
	stop := context.AfterFunc(ctx, func() { _ = stream.SetDeadline(time.Now()) })
	if err = stream.Send(request); err == nil {
		err = stream.Receive(&response)
	}
	switch {
	case !stop():
		err = context.Cause(ctx)
	case err != nil:
		err = ErrGone
	case response.Error != "":
		err = errors.New(response.Error)
	}
	if err != nil {
		stream.Close()
		return nil, response, err
	}
	return stream, response, nil
}

func (b *Box) ask(ctx context.Context, request wire.Request) (wire.Response, error) {
	stream, response, err := b.open(ctx, request)
	if err == nil {
		stream.Close()
	}
	return response, err
}

// Leftovers waits up to grace for every process inside to end, and returns those that didn't.
func (b *Box) Leftovers(ctx context.Context, grace time.Duration) ([]wire.Process, error) {
	response, err := b.ask(ctx, wire.Request{Leftovers: &grace, Spared: int(b.spared.Load())})
	return response.Processes, err
}

// Spare makes Leftovers and KillAll pass over one process of ours, or over none for 0.
func (b *Box) Spare(pid int) { b.spared.Store(int64(pid)) }

// KillAll ends every process inside, and keeps the sandbox.
func (b *Box) KillAll(ctx context.Context) error {
	_, err := b.ask(ctx, wire.Request{KillAll: true, Spared: int(b.spared.Load())})
	return err
}

// Attempts returns what observed commands have tried to reach since the last call.
func (b *Box) Attempts(ctx context.Context) ([]wire.Attempt, error) {
	response, err := b.ask(ctx, wire.Request{Attempts: true})
	return response.Attempts, err
}
