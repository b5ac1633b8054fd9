package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/dsh-cordon/cordon/internal/browser"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/hoststore"
	"github.com/dsh-cordon/cordon/internal/rig"
	"github.com/dsh-cordon/cordon/internal/source"
	"github.com/dsh-cordon/cordon/internal/steplog"
	"github.com/dsh-cordon/cordon/internal/toolchain"
	"github.com/dsh-cordon/cordon/internal/wire"
)

// Why an instance stops in good order.
var (
	errDown = errors.New("down")
	errIdle = errors.New("idle")
)

// instance is one run of `cordon up`. Its own goroutine changes it; others hand that goroutine tasks.
type instance struct {
	Options
	plan
	verdict       Verdict
	locals        map[string]*local
	browserHalves []string

	listener net.Listener
	janitor  *janitor
	leavings leavings
	host     *hoststore.Host
	rig      *rig.Rig
	log      *os.File
	auditor  *auditor
	control  *control
	watcher  *watcher

	running  atomic.Pointer[rig.Running]
	keeper   atomic.Pointer[keeper]
	echoing  atomic.Bool
	use      activity
	tasks    chan func()
	bare     sync.WaitGroup
	life     context.Context
	stop     context.CancelCauseFunc
	finished chan struct{}
}

// Up runs an instance until something stops it, removes it, and returns its final verdict.
func Up(ctx context.Context, options Options) Verdict {
	in := &instance{Options: options, locals: map[string]*local{}, tasks: make(chan func()), finished: make(chan struct{})}
	in.verdict = Verdict{V: 1, Plugins: []string{}, Warnings: []string{}}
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
		if warning != "" && !slices.Contains(in.verdict.Warnings, warning) {
			in.verdict.Warnings = append(in.verdict.Warnings, warning)
			in.Say("Warning: " + warning)
		}
	}
}

// serve opens the instance to its users.
func (in *instance) serve(ctx context.Context, tools *toolchain.Tools) (err error) {
	go in.use.relay(in.listener, func() (net.Conn, error) {
		if running := in.running.Load(); running != nil {
			return in.rig.Dial(ctx, "tcp", loopback(running.Port))
		}
		return nil, net.ErrClosed
	})
	if in.Watch {
		if in.watcher, err = newWatcher(ctx); err != nil {
			return err
		}
	}
	if err := in.becomeReady(ctx); err != nil {
		return err
	}
	in.control, err = serveControl(tools.Cache, filepath.Join(in.verdict.DSHHome, stateName), in.verdict.DSHHome, in.answer)
	return err
}

func (in *instance) becomeReady(ctx context.Context) error {
	if err := in.showPage(ctx); err != nil {
		return err
	}
	select {
	case <-in.running.Load().Done():
		return fmt.Errorf("DSH did not stay up: %w", in.running.Swap(nil).Err())
	default:
	}
	in.verdict.OK, in.verdict.Error, in.verdict.Ready, in.verdict.ReadyAt = true, "", true, timestamp()
	return errors.Join(context.Cause(ctx), in.save())
}

func (in *instance) homeFile(name string) privateFile {
	return privateFile{in.leavings.Scratch, filepath.Join(rig.DSHHome, name), in.rig.Tools.Runner.Info().Owner}
}

func (in *instance) save() error { return in.homeFile(verdictName).writeJSON(in.verdict) }

// run waits for what ends the instance, and does what is asked of it meanwhile.
func (in *instance) run(ctx context.Context) error {
	idle := in.use.idle(ctx, in.Idle)
	for {
		var hostEnded, browserEnded, stirred <-chan struct{}
		if running := in.running.Load(); running != nil {
			hostEnded = running.Done()
		}
		if k := in.keeper.Load(); k != nil {
			browserEnded = k.driver.Gone()
		}
		if in.watcher != nil {
			stirred = in.watcher.stirred
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-idle:
			return errIdle
		case <-in.rig.Done():
			return errors.New("the sandbox ended unexpectedly")
		case <-browserEnded:
			return errBrowserDied
		case <-hostEnded:
			err := hostDied{in.running.Swap(nil).Err()}
			if !in.Watch {
				return err
			}
			in.awaitFix(err)
		case <-stirred:
			if err := in.refresh(ctx); err != nil && ctx.Err() == nil {
				in.awaitFix(err)
			}
		case task := <-in.tasks:
			task()
		}
	}
}

// hostDied is the end of a host that had been ready.
type hostDied struct{ cause error }

func (h hostDied) Error() string { return "DSH exited: " + h.cause.Error() }

// refresh rebuilds what was edited, and restarts the host. After a failed build the old one goes on.
func (in *instance) refresh(ctx context.Context) error {
	var outdated []*local
	edited := false
	for _, name := range in.verdict.Plugins {
		if l := in.locals[name]; l != nil {
			if err := in.watcher.follow(l); err != nil {
				in.warn(err.Error())
			}
			if l.edited() {
				edited, l.built = true, false
			}
			if !l.built {
				outdated = append(outdated, l)
			}
		}
	}
	if !edited {
		return nil
	}
	in.use.touch()
	defer in.use.touch()
	in.echoing.Store(false)
	defer in.echoing.Store(true)
	in.verdict.Ready = false
	_ = in.save()
	building, cancel := steplog.Within(ctx, installLimit)
	defer cancel()
	for _, l := range outdated {
		in.Say(l.Manifest.Name + " changed")
		if err := in.auditor.excuse(func() error { return l.update(building, in.rig, !in.NoBuild, in.Say) }); err != nil {
			return err
		}
	}
	in.stopHost()
	if err := in.boot(ctx); err != nil {
		return err
	}
	in.verdict.Restarts++
	if err := in.becomeReady(ctx); err != nil {
		return err
	}
	in.Say("Restarted at " + in.verdict.Web.URL)
	return nil
}

func (in *instance) awaitFix(err error) {
	in.verdict.OK, in.verdict.Ready, in.verdict.Error = false, false, in.redact(err)
	_ = in.save()
	in.Say(in.verdict.Error + "\nWaiting for the next save.")
}

func (in *instance) redact(err error) string { return browser.Redact(in.secrets.Redact(err.Error())) }

func (in *instance) stopHost() {
	if running := in.running.Swap(nil); running != nil {
		shutdown, _ := running.Stop(context.Background(), dsh.ShutdownLimit+3*time.Second)
		if len(shutdown.Stuck) > 0 {
			in.warn("DSH stopped without waiting for " + strings.Join(shutdown.Stuck, ", ") + " to clean up")
		}
	}
}

// finish undoes whatever was set up, and completes the verdict.
func (in *instance) finish(cause error) {
	in.echoing.Store(false)
	in.judge(cause)
	if in.listener != nil {
		in.listener.Close()
	}
	if in.rig != nil {
		in.closeRig()
	}
	if in.host != nil {
		in.host.Close()
	}
	if in.janitor != nil {
		in.janitor.dismiss()
	}
	close(in.finished)
	if unseen := in.Detached && !slices.Contains([]string{"down", "signal"}, in.verdict.StoppedBy); in.control != nil && unseen {
		in.control.close(&in.verdict)
	} else if in.control != nil {
		in.control.close(nil)
	}
}

func (in *instance) closeRig() {
	v := &in.verdict
	if k := in.keeper.Swap(nil); k != nil {
		k.close()
	}
	in.stopHost()
	in.bare.Wait()
	// The audit and the last writes come when no process is left to change a file.
	in.rig.Box.Close()
	_ = in.rig.Logs.Close()
	in.log.Close()
	_, _ = os.Chmod(v.DSHHome, 0o755), os.Chmod(in.rig.Dir(toolchain.Home), 0o755)
	if in.auditor != nil && v.ReadyAt != "" {
		v.Audit = in.auditor.conclude()
	}
	var err error
	if v.Cleanup = "done"; in.Keep {
		v.Cleanup = "kept"
		if v.Audit != nil {
			err = in.homeFile("audit/audit.json").writeJSON(v.Audit)
		}
		err = errors.Join(err, in.save(), leavings{Scratch: in.leavings.Scratch, Keep: true}.remove())
	} else {
		err = in.rig.Close()
	}
	if err != nil {
		v.OK, v.ExitCode, v.Error = false, cmp.Or(v.ExitCode, ExitFailed), strings.TrimSpace(v.Error+"\nthe clean-up failed: "+err.Error())
	}
}

// judge turns the cause of the end into the verdict.
func (in *instance) judge(cause error) {
	v := &in.verdict
	var host hostDied
	if errors.Is(cause, errDown) || errors.Is(cause, errIdle) {
		// Under --watch, a plugin may be broken at the end.
		if v.StoppedBy = cause.Error(); !v.OK {
			v.ExitCode = ExitFailed
		}
		return
	}
	v.OK, v.Error, v.ExitCode, v.StoppedBy = false, in.redact(cause), ExitFailed, "failure"
	switch code := in.Interrupted(cause); {
	case code != 0:
		v.ExitCode, v.StoppedBy = code, "signal"
	case errors.As(cause, new(usageError)) || errors.As(cause, new(source.Invalid)):
		v.ExitCode = ExitUsage
	case errors.Is(cause, errBrowserDied):
		v.StoppedBy = "browser"
	case errors.As(cause, &host):
		if died, ok := errors.AsType[*rig.Died](host.cause); ok {
			v.ExitCode, v.StoppedBy = exitCode(died.Exit), "host"
		}
	}
}

// exitCode is the code that a shell would report.
func exitCode(exit wire.Exit) int {
	if exit.Signal == "" {
		return exit.Code
	}
	for signal := syscall.Signal(1); signal < 32; signal++ {
		if exit.Signal == signal.String() || exit.Signal == signalName(signal) {
			return 128 + int(signal)
		}
	}
	return ExitFailed
}

// rebase returns a URL with another host and port.
func rebase(address string, to net.Addr) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return "http://" + to.String()
	}
	parsed.Host = to.String()
	return parsed.String()
}
