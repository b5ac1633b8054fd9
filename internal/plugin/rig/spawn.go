package rig

import (
	"context"
	"fmt"
	"io"
	"net"
	"slices"
	"syscall"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

func (r *Rig) probeURL() string { return fileURL(r.Path(tools.Kit, "probe")) }

// StartEarly starts the process of the next Boot, and lets it import the host's own packages, which
// is half of a boot, while pnpm or another host works on another core. It reads nothing of the profile until then.
func (r *Rig) StartEarly(ctx context.Context, profile dsh.Profile, rows []dsh.LiveRow) (err error) {
	if r.early != nil {
		r.early.discard()
	}
	if r.early, err = r.spawnHost(ctx, profile.BootArguments(0), dsh.HostPackages(rows)); err == nil {
		r.Spare(r.early.PID())
	}
	return err
}

// takeEarly returns the process that StartEarly left, if it still fits.
func (r *Rig) takeEarly(arguments []string) *Running {
	h := r.early
	r.Spare(0)
	if r.early = nil; h == nil {
		return nil
	}
	select {
	case <-h.Done():
	default:
		if slices.Equal(h.arguments, arguments) {
			return h
		}
	}
	h.discard()
	return nil
}

// spawnHost starts a host that waits for its probe to be told to start.
func (r *Rig) spawnHost(ctx context.Context, arguments, preload []string) (_ *Running, err error) {
	r.boots++
	h := &Running{
		rig: r, arguments: arguments, overlay: fmt.Sprintf("overlay-%d.yml", r.boots),
		released: make(chan struct{}), printed: make(chan struct{}, 1), settled: make(chan struct{}), faults: make(chan error, 1),
	}
	if h.listener, err = r.Listen(ctx, "127.0.0.1:0"); err != nil {
		return nil, err
	}
	address, _ := h.listener.Addr().(*net.TCPAddr)
	settings := dsh.ProbeSettings{Port: address.Port, HostModules: r.Place(r.Host.Mount()), Preload: preload}
	if file := r.Path(tools.Compiled, resolutionsFile); r.recording {
		settings.RecordTo = file
	} else if r.Tools.Compiled != "" {
		settings.ReplayFrom = file
	}
	argument, variable := settings.Launch(r.probeURL())
	command := r.command(append([]string{"--profile", r.Profile, "--patch", r.Path(tools.Kit, h.overlay)}, arguments...)...)
	h.Argv = slices.Insert(command.Argv, 1, argument)
	command.Argv, command.Env = h.Argv, append(command.Env, variable)
	command.Stdout = h.onceReleased(func(data []byte) {
		_, _ = io.MultiWriter(h.stdout, &h.rawStdout).Write(data)
		select {
		case h.printed <- struct{}{}:
		default:
		}
	})
	command.Stderr = h.onceReleased(func(data []byte) { _, _ = h.stderr.Write(data) })
	if h.process, err = r.Spawn(ctx, command); err != nil {
		h.listener.Close()
		return nil, err
	}
	return h, nil
}

// heldWriter makes output wait until there is a log for it.
type heldWriter struct {
	released <-chan struct{}
	write    func([]byte)
}

func (h *Running) onceReleased(write func([]byte)) io.Writer { return heldWriter{h.released, write} }

func (w heldWriter) Write(data []byte) (int, error) {
	<-w.released
	w.write(data)
	return len(data), nil
}

func (h *Running) release(logs *steplog.Logs, step string) {
	tooLong := func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.tooLong = true
		go h.process.Signal(syscall.SIGKILL)
	}
	h.stdout, h.stderr = logs.Open(step+".stdout.log", tooLong), logs.Open(step+".stderr.log", tooLong)
	h.logger = logs.Open(step+".logger.log", nil)
	h.releasedAt = time.Now()
	close(h.released)
}

func (h *Running) discard() {
	h.process.Signal(syscall.SIGKILL)
	h.release(&steplog.Logs{}, "")
	<-h.Done()
	h.listener.Close()
}

// Close ends every process and removes the rig's folders.
func (r *Rig) Close() error {
	if r.early != nil {
		r.early.discard()
		r.early = nil
	}
	return r.Workshop.Close()
}
