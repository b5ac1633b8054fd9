// Package up keeps a disposable DSH and a browser running for someone to click around in.
package up

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/plugin/up/link"
)

// Why an instance stops in good order.
var (
	errDown = errors.New("down")
	errIdle = errors.New("idle")
)

var errBrowserDied = errors.New("the browser exited unexpectedly")

// instance is one run of `cordon up`. Its own goroutine changes it; others hand that goroutine tasks.
type instance struct {
	Options
	plan
	verdict       Verdict
	locals        map[string]*link.Plugin
	browserHalves []string

	listener net.Listener
	janitor  *daemon.Janitor
	leavings daemon.Leavings
	host     *store.Host
	rig      *rig.Rig
	trial    *trial.Trial
	baseline *trial.Control
	log      *os.File
	auditor  *auditor
	control  *daemon.Control
	watcher  *link.Watcher
	// unbuilt are the warnings of saves that did not reach the host.
	unbuilt []string

	running  atomic.Pointer[rig.Running]
	browser  atomic.Pointer[browse.Session]
	echoing  atomic.Bool
	use      daemon.Activity
	tasks    chan func()
	bare     sync.WaitGroup
	life     context.Context
	stop     context.CancelCauseFunc
	finished chan struct{}
}

// Up runs an instance until something stops it, removes it, and returns its final verdict.
func Up(ctx context.Context, options Options) Verdict {
	in := &instance{Options: options, locals: map[string]*link.Plugin{}, tasks: make(chan func()), finished: make(chan struct{})}
	in.verdict = Verdict{V: 1, Plugins: []string{}, Warnings: []string{}, Findings: []report.Assertion{}}
	in.life, in.stop = context.WithCancelCause(ctx)
	err := in.start(in.life)
	if err == nil {
		in.Ready(in.verdict)
		in.echoing.Store(true)
		err = in.run(in.life)
	}
	in.stop(err)
	in.finish(context.Cause(in.life))
	return in.verdict
}

func (in *instance) warn(warnings ...string) {
	for _, warning := range warnings {
		if warning = in.redact(warning); warning != "" && !slices.Contains(in.verdict.Warnings, warning) {
			in.verdict.Warnings = append(in.verdict.Warnings, warning)
			in.Say(say.Sprintf("Warning: %s", warning))
		}
	}
}

// serve opens the instance to its users.
func (in *instance) serve(ctx context.Context) (err error) {
	go in.use.Relay(in.listener, func() (net.Conn, error) {
		if running := in.running.Load(); running != nil {
			return in.rig.Dial(ctx, "tcp", daemon.Loopback(running.Port))
		}
		return nil, net.ErrClosed
	})
	for _, l := range in.locals {
		in.unbuilt = append(in.unbuilt, l.Unbuildable(ctx))
	}
	if in.warn(in.unbuilt...); in.Watch {
		if in.watcher, err = link.NewWatcher(ctx); err != nil {
			return err
		}
	}
	if err := in.becomeReady(ctx); err != nil {
		return err
	}
	in.control, err = daemon.Serve(in.leavings.StateFile, in.verdict.DSHHome, &in.use, in.methods())
	return err
}

func (in *instance) becomeReady(ctx context.Context) error {
	if err := in.showPage(ctx); err != nil {
		return err
	}
	return in.declareReady(ctx)
}

func (in *instance) declareReady(ctx context.Context) error {
	select {
	case <-in.running.Load().Done():
		return say.Errorf("DSH did not stay up: %w", in.running.Swap(nil).Err())
	default:
	}
	in.verdict.OK, in.verdict.Error, in.verdict.Ready, in.verdict.ReadyAt = true, "", true, daemon.Timestamp()
	return errors.Join(context.Cause(ctx), in.save())
}

func (in *instance) homeFile(name string) daemon.PrivateFile {
	return daemon.PrivateFile{Dir: in.leavings.Scratch, Name: filepath.Join(rig.DSHHome, name), Owner: in.rig.Tools.Runner.Info().Owner}
}

func (in *instance) save() error { return in.homeFile(verdictName).WriteJSON(in.verdict) }

// run waits for what ends the instance, and does what is asked of it meanwhile.
func (in *instance) run(ctx context.Context) error {
	idle := in.use.Idle(ctx, in.Idle)
	for {
		var hostEnded, browserEnded, stirred <-chan struct{}
		if running := in.running.Load(); running != nil {
			hostEnded = running.Done()
		}
		if browser := in.browser.Load(); browser != nil {
			browserEnded = browser.Gone()
		}
		if in.watcher != nil {
			stirred = in.watcher.Stirred
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-idle:
			return errIdle
		case <-in.rig.Done():
			return errors.New("the sandbox ended unexpectedly")
		case <-browserEnded:
			if running := in.running.Load(); running != nil && running.Ended(ctx) != nil {
				return hostDied{running.Err()}
			}
			return errBrowserDied
		case <-hostEnded:
			err := hostDied{in.running.Load().Err()}
			if in.stopHost(); !in.Watch {
				return err
			}
			in.awaitFix(err)
		case <-stirred:
			in.catchUp(ctx)
		case task := <-in.tasks:
			task()
		}
	}
}

// hostDied is the end of a host that had been ready.
type hostDied struct{ cause error }

func (h hostDied) Error() string { return say.Sprintf("DSH exited: %v", h.cause) }

func (in *instance) redact(words string) string { return in.secrets.Redact(words) }
