package chrome

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Process is a browser that runs on this machine, outside Cordon's sandbox.
type Process struct {
	PID      int
	Endpoint string
	kill     context.CancelFunc
}

// Start runs the browser at path and waits, within ctx, until it is ready. Apart from its profile
// it writes only below scratch, which the caller removes after Stop.
func Start(ctx context.Context, path string, launch Launch, scratch string) (*Process, error) {
	launch.NoSandbox = launch.NoSandbox || os.Geteuid() == 0
	life, kill := context.WithCancel(context.Background())
	command := exec.CommandContext(life, path, launch.Flags()...)
	command.Dir = scratch
	// Chromium's single-instance socket goes in TMPDIR, and a socket's path may not pass about 100 bytes.
	command.Env = append(os.Environ(), "TMPDIR=.",
		"XDG_CONFIG_HOME="+filepath.Join(scratch, "config"), "XDG_CACHE_HOME="+filepath.Join(scratch, "cache"))
	if runtime.GOOS == "linux" {
		command.Env = append(command.Env, "HOME="+scratch)
	}
	endChildren := ownChildren(command)
	stderr, sink, err := os.Pipe()
	if err != nil {
		kill()
		return nil, err
	}
	command.Stderr = sink
	started, exited := make(chan error, 1), make(chan struct{})
	go func() {
		// Linux ties the parent-death signal to the thread that started the child.
		runtime.LockOSThread()
		defer close(exited)
		err := command.Start()
		sink.Close()
		started <- err
		if err == nil {
			_ = command.Wait()
			endChildren()
		}
	}()
	process := &Process{kill: func() { kill(); <-exited; stderr.Close() }}
	if err := <-started; err != nil {
		process.Stop()
		return nil, say.Errorf("start the browser: %w", err)
	}
	process.PID = command.Process.Pid
	if process.Endpoint, err = Endpoint(ctx, stderr); err != nil {
		process.Stop()
		return nil, err
	}
	return process, nil
}

// Stop ends the browser and waits until it is gone.
func (p *Process) Stop() { p.kill() }
