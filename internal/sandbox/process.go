package sandbox

import (
	"context"
	"io"
	"sync"
	"syscall"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Command is a process to run inside. Nothing of this process's environment reaches it.
type Command struct {
	Argv []string
	Env  []string
	Dir  string
	// Observed records the network attempts of the process and its descendants.
	Observed bool
	// Any of these may be nil. One goroutine writes both outputs, and goes on after the exit while
	// a descendant holds them open.
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Process is a command that was started.
type Process struct {
	PID int // as seen inside

	stream  *wire.Stream
	sending sync.Mutex
	done    chan struct{}
	exit    wire.Exit
	err     error
}

// Spawn starts a command. ctx covers only the start.
func (b *Box) Spawn(ctx context.Context, command Command) (*Process, error) {
	stream, response, err := b.open(ctx, wire.Request{Spawn: &wire.Command{
		Argv: command.Argv, Env: command.Env, Dir: command.Dir, Observed: command.Observed, Stdin: command.Stdin != nil,
	}})
	if err != nil {
		return nil, err
	}
	process := &Process{PID: response.PID, stream: stream, done: make(chan struct{})}
	go process.receive(command.Stdout, command.Stderr)
	if command.Stdin != nil {
		go func() {
			_, _ = io.Copy(stdinWriter{process}, command.Stdin)
			_ = process.send(wire.Event{CloseStdin: true})
		}()
	}
	return process, nil
}

// Run runs a command to its end. If ctx ends first, it kills the command and returns the cause.
func (b *Box) Run(ctx context.Context, command Command) (wire.Exit, error) {
	process, err := b.Spawn(ctx, command)
	if err != nil {
		return wire.Exit{}, err
	}
	select {
	case <-process.Done():
		return process.Wait()
	case <-ctx.Done():
		process.Signal(syscall.SIGKILL)
		exit, _ := process.Wait()
		return exit, context.Cause(ctx)
	}
}

func (p *Process) receive(stdout, stderr io.Writer) {
	defer p.stream.Close()
	exited := false
	for {
		var event wire.Event
		switch err := p.stream.Receive(&event); {
		case err != nil:
			if !exited {
				p.err = ErrGone
				close(p.done)
			}
			return
		case event.Exit != nil && !exited:
			p.exit, exited = *event.Exit, true
			close(p.done)
		case event.Stdout != nil && stdout != nil:
			_, _ = stdout.Write(event.Stdout)
		case event.Stderr != nil && stderr != nil:
			_, _ = stderr.Write(event.Stderr)
		}
	}
}

func (p *Process) send(event wire.Event) error {
	p.sending.Lock()
	defer p.sending.Unlock()
	return p.stream.Send(event)
}

type stdinWriter struct{ process *Process }

func (w stdinWriter) Write(data []byte) (int, error) {
	return len(data), w.process.send(wire.Event{Stdin: data})
}

// Signal signals the process; SIGKILL goes to its whole process group.
func (p *Process) Signal(signal syscall.Signal) { _ = p.send(wire.Event{Signal: int(signal)}) }

// Done is closed once the process has ended and its output has been written.
func (p *Process) Done() <-chan struct{} { return p.done }

// Wait waits for Done. The error is ErrGone if the sandbox ended first.
func (p *Process) Wait() (wire.Exit, error) {
	<-p.done
	return p.exit, p.err
}
