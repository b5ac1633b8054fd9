package guest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// spawn runs a command and relays its output, input, signals and exit.
func (g guest) spawn(stream *wire.Stream, command wire.Command) error {
	program, err := lookPath(command)
	if err != nil {
		return err
	}
	stdinR, stdin, err1 := os.Pipe()
	stdout, stdoutW, err2 := outputPipe()
	stderr, stderrW, err3 := outputPipe()
	for _, file := range []*os.File{stdin, stdout, stderr} {
		defer file.Close()
	}
	inherited := []*os.File{stdinR, stdoutW, stderrW}
	var process *child
	if err = errors.Join(err1, err2, err3); err == nil {
		process, err = g.system.start(program, command, inherited)
	}
	for _, file := range inherited {
		file.Close()
	}
	if err != nil {
		return err
	}
	if !command.Stdin {
		stdin.Close()
	}
	_ = stream.Send(wire.Response{PID: process.pid})

	var sending sync.Mutex
	send := func(event wire.Event) {
		sending.Lock()
		defer sending.Unlock()
		_ = stream.Send(event)
	}
	var drained, ended sync.WaitGroup
	drained.Add(2)
	ended.Go(func() { relay(stdout, drained.Done, func(data []byte) { send(wire.Event{Stdout: data}) }) })
	ended.Go(func() { relay(stderr, drained.Done, func(data []byte) { send(wire.Event{Stderr: data}) }) })
	go obey(stream, process, stdin)

	exit := <-process.exit
	// A process that it left behind may hold the pipes open, so their end is no signal.
	_ = stdout.SetReadDeadline(time.Now())
	_ = stderr.SetReadDeadline(time.Now())
	drained.Wait()
	send(wire.Event{Exit: &exit})
	ended.Wait()
	return nil
}

// relay passes output on until the pipe ends. It calls drained when the pipe has ended or, after a
// read deadline, when all that was in it has been passed on.
func relay(pipe *os.File, drained func(), send func([]byte)) {
	drained = sync.OnceFunc(drained)
	defer drained()
	buffer := make([]byte, 64<<10)
	for {
		n, err := pipe.Read(buffer)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			_ = pipe.SetReadDeadline(time.Time{})
			for left := buffered(pipe); left > 0; left -= n {
				if n, err = pipe.Read(buffer); err != nil {
					return
				}
				send(buffer[:n])
			}
			drained()
		} else if err != nil {
			return
		} else {
			send(buffer[:n])
		}
	}
}

func obey(stream *wire.Stream, process *child, stdin *os.File) {
	for {
		var event wire.Event
		switch err := stream.Receive(&event); {
		case err != nil:
			return
		case event.Signal != 0:
			process.signal(syscall.Signal(event.Signal))
		case event.CloseStdin:
			stdin.Close()
		default:
			_, _ = stdin.Write(event.Stdin)
		}
	}
}

func lookPath(command wire.Command) (string, error) {
	name := command.Argv[0]
	if filepath.Base(name) != name {
		return name, nil
	}
	for _, variable := range command.Env {
		if dirs, ok := strings.CutPrefix(variable, "PATH="); ok {
			for _, dir := range filepath.SplitList(dirs) {
				if program, err := exec.LookPath(filepath.Join(dir, name)); err == nil {
					return program, nil
				}
			}
		}
	}
	return "", fmt.Errorf("%s: command not found", name)
}
