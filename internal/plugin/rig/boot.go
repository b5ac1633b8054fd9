package rig

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// BootOptions describes one start of the host.
type BootOptions struct {
	Step    string // names the logs
	Limit   time.Duration
	Port    int // of the web UI inside; 0 for any
	Patches []dsh.Patch
	// Rows, if known, are those of an earlier boot. Their packages are then imported the quick way.
	Rows []dsh.LiveRow
}

// Died is the error of a host that ended, or had to be ended, before it was told to stop.
type Died struct {
	steplog.Step
	Cause    string // in the plugin's own words, where it left any
	TimedOut bool
}

func (d *Died) Error() string { return d.Cause }

// Running is a host process whose tree has settled.
type Running struct {
	// URL is the web UI inside, with its token if it has one, and empty for other profiles.
	URL  string
	Port int
	Argv []string

	rig            *Rig
	process        *sandbox.Process
	listener       net.Listener // for the probe
	overlay        string       // its --patch file in the kit
	arguments      []string     // the profile's own
	released       chan struct{}
	releasedAt     time.Time
	probe          *dsh.Probe
	stdout, stderr *steplog.Stream
	logger         *steplog.Stream
	rawStdout      text.Tail // the token is in it
	printed        chan struct{}
	settled        chan struct{}
	faults         chan error // of the probe

	mu       sync.Mutex
	tooLong  bool
	stuck    []string
	errors   []string
	warnings []string
	// linger is how long the probe may put off the exit, to see what is held.
	linger time.Duration
	held   []dsh.Handle
	onCall func(running bool)
}

// Boot starts the host and waits until its plugin tree has settled. A host that doesn't get there
// is a *Died.
func (r *Rig) Boot(ctx context.Context, options BootOptions) (*Running, error) {
	profile, err := r.ReadProfile()
	if err != nil {
		return nil, &Died{Cause: err.Error()}
	}
	h := r.takeEarly(profile.BootArguments(options.Port))
	if h == nil {
		if h, err = r.spawnHost(ctx, profile.BootArguments(options.Port), dsh.HostPackages(options.Rows)); err != nil {
			return nil, err
		}
	}
	defer h.listener.Close()
	if err := r.Write(tools.Kit, h.overlay, profile.Overlay(r.probeURL(), options.Patches), 0o644); err != nil {
		h.discard()
		return nil, err
	}
	if err := r.HoldToAccount(ctx, h.process); err != nil {
		h.discard()
		return nil, err
	}
	h.release(r.Logs, options.Step)
	limited, cancel := steplog.Within(ctx, options.Limit)
	defer cancel()
	if err = h.settle(limited); errors.As(err, new(steplog.Timeout)) {
		err = h.timedOut(ctx, options.Limit)
	}
	if err != nil {
		h.Kill()
		return nil, err
	}
	return h, nil
}

func (h *Running) settle(ctx context.Context) error {
	attached := make(chan *dsh.Probe, 1)
	go func() {
		if conn, err := h.listener.Accept(); err == nil {
			attached <- dsh.AttachProbe(conn, h.notice)
		}
	}()
	// The host prints its address about when it settles. One that is told not to print has no token.
	var unprinted, unsettled <-chan time.Time
	for settled := h.settled; ; {
		select {
		case h.probe = <-attached:
			go func() { _ = h.probe.Start(ctx) }()
		case <-settled:
			settled, unprinted = nil, time.After(2*time.Second)
		case <-h.printed:
			if unsettled == nil && dsh.Serving(h.rawStdout.String()) {
				unsettled = time.After(5 * time.Second)
			}
		case <-unsettled:
			if err := h.probeMissing(ctx); err != nil {
				return err
			}
		case err := <-h.faults:
			return err
		case <-unprinted:
			h.URL = fmt.Sprint("http://127.0.0.1:", h.Port)
		case <-h.process.Done():
			return h.died()
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		if settled == nil && h.probe != nil {
			if h.URL = cmp.Or(dsh.WebURL(h.rawStdout.String(), h.Port), h.URL); h.Port == 0 || h.URL != "" {
				return nil
			}
		}
	}
}

// probeMissing takes a host that has long been serving. Its error says that the probe's row is not in it.
func (h *Running) probeMissing(ctx context.Context) error {
	if h.probe == nil {
		return dsh.ProbeFault("the host started without it")
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if _, err := h.probe.Rows(ctx); errors.As(err, new(dsh.HostError)) {
		return dsh.ProbeFault(say.Sprintf("the host started, but its rows can't be read: %v", err))
	}
	return nil
}

func (h *Running) notice(notice dsh.Notice) {
	switch notice.Kind {
	case "connect":
		h.rig.recordConnect(wire.Attempt{Host: notice.Host, Port: notice.Port})
		return
	case "fault":
		select {
		case h.faults <- dsh.ProbeFault(notice.Text):
		default:
		}
		return
	case "log":
		fmt.Fprintln(h.logger, notice.Text)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case notice.Kind == "settled" && !h.hasSettled():
		h.Port = notice.Port
		close(h.settled)
	case (notice.Kind == "calling" || notice.Kind == "called") && h.onCall != nil:
		h.onCall(notice.Kind == "calling")
	case notice.Kind == "exit":
		h.stuck = notice.Stuck
	case notice.Kind == "held":
		h.held = dsh.ParseHandles(notice.Text)
	case notice.Level == "error":
		h.errors = h.withLine(h.errors, notice.Text)
	case notice.Level == "warn" && !dsh.IsHangUp(notice.Text):
		h.warnings = h.withLine(h.warnings, notice.Text)
	}
}

func (h *Running) withLine(lines []string, logged string) []string {
	const enough = 20
	if len(lines) == enough {
		return lines
	}
	first, _, _ := strings.Cut(h.rig.Logs.Secrets.Redact(logged), "\n")
	if first = text.Clip(first, 500); slices.Contains(lines, first) {
		return lines
	}
	return append(lines, first)
}

func (h *Running) hasSettled() bool {
	select {
	case <-h.settled:
		return true
	default:
		return false
	}
}

// timedOut asks which rows the host is still waiting for.
func (h *Running) timedOut(ctx context.Context, limit time.Duration) error {
	cause := say.Sprintf("the plugin tree had not settled after %s", limit)
	if h.probe != nil {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		rows, err := h.probe.Rows(ctx)
		if errors.Is(err, context.DeadlineExceeded) {
			cause = say.Sprintf("the plugin tree had not settled after %s; the host's event loop is blocked", limit)
		}
		for _, row := range rows {
			if (row.State == "loading" || row.State == "missing") && !strings.HasPrefix(row.Name, "cordis:") {
				cause += "\n" + say.Sprintf("row %s (%s) is still starting", row.ID, row.Name)
			}
		}
	}
	h.Kill()
	return &Died{Step: h.step(), Cause: cause, TimedOut: true}
}

func (h *Running) step() steplog.Step {
	exit, _ := h.process.Wait()
	return steplog.Step{Argv: h.Argv, Exit: exit, Stdout: h.stdout.Tail(), Stderr: h.stderr.Tail()}
}

// died describes a process that has ended.
func (h *Running) died() error {
	if _, err := h.process.Wait(); err != nil {
		return err
	}
	step := h.step()
	h.mu.Lock()
	defer h.mu.Unlock()
	cause := cmp.Or(h.rig.Unmap(dsh.Cause(step.Stderr)), "it printed no error")
	switch {
	case h.tooLong:
		cause = h.rig.Logs.TooLong()
	case step.Exit.Passed != "":
		cause = step.Exit.Passed
		h.rig.freeDisk(cause, h.releasedAt)
	case step.Exit != (wire.Exit{Code: 1}) && !dsh.GoingDown(step.Stderr):
		cause = steplog.DescribeExit(step.Exit) + ": " + cause
	}
	return &Died{Step: step, Cause: cause}
}

// PID is the host's process id inside.
func (h *Running) PID() int { return h.process.PID }

// Done is closed when the host's process has ended.
func (h *Running) Done() <-chan struct{} { return h.process.Done() }

// Err waits for Done and says why: a *Died, or sandbox.ErrGone.
func (h *Running) Err() error { return h.died() }

// Stderr is the end of what the host has printed there, redacted.
func (h *Running) Stderr() string { return h.stderr.Tail() }

// RenewOutput lets the host print as much again as in one boot.
func (h *Running) RenewOutput() {
	h.stdout.Renew()
	h.stderr.Renew()
}

// LoggedErrors returns the first line of each error sent to the host's logger.
func (h *Running) LoggedErrors() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.errors)
}

// LoggedWarnings is the same for warnings.
func (h *Running) LoggedWarnings() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.warnings)
}

// Kill ends the host at once.
func (h *Running) Kill() {
	h.process.Signal(syscall.SIGKILL)
	<-h.process.Done()
}

// Stop sends SIGTERM and waits. A host that had already ended is a *Died.
func (h *Running) Stop(ctx context.Context, limit time.Duration) (shutdown dsh.Shutdown, err error) {
	select {
	case <-h.Done():
		return shutdown, h.died()
	default:
	}
	began := time.Now()
	h.terminate(ctx)
	select {
	case <-h.Done():
	case <-time.After(limit + h.linger):
		shutdown.Killed = true
	case <-ctx.Done():
		err = context.Cause(ctx)
	}
	shutdown.Took = time.Since(began)
	h.Kill()
	exit, gone := h.process.Wait()
	select {
	case <-h.probe.Closed():
	case <-time.After(time.Second): // a child has inherited the connection
	}
	// The signal can overtake a crash, and turn its exit code into 0.
	if err == nil && gone == nil && (exit.Passed != "" || dsh.GoingDown(h.Stderr()) && exit == (wire.Exit{})) {
		return shutdown, h.died()
	}
	if shutdown.Exit = exit; exit != (wire.Exit{}) {
		shutdown.Cause = h.rig.Unmap(dsh.Cause(h.stderr.Tail()))
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	shutdown.Stuck, shutdown.Held = h.stuck, slices.Clone(h.held)
	for i, handle := range shutdown.Held {
		shutdown.Held[i].Source = h.rig.sourceOf(handle.Place)
	}
	return shutdown, cmp.Or(err, gone)
}
