package browse

import (
	"cmp"
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/creachadair/jrpc2/handler"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
)

// LaunchOptions describes a browser that belongs to no instance, and runs outside the sandbox.
type LaunchOptions struct {
	StateFile   string
	Port        int
	UserDataDir string
	Chrome      string
	Offline     bool
	Idle        time.Duration
}

// LaunchInInstance starts the browser of the instance that the state file belongs to, if any.
func LaunchInInstance(ctx context.Context, options LaunchOptions) (state *State, err error) {
	r, err := daemon.Find(options.StateFile)
	if err != nil || r.DSHHome == "" {
		return nil, nil
	}
	if r, err = supervisorOf(ctx, options.StateFile); err != nil {
		return nil, err
	} else if options.UserDataDir != "" || options.Chrome != "" {
		return nil, errors.New("an instance's browser takes neither --user-data-dir nor --chrome; set CORDON_CHROME for `cordon up`")
	}
	return state, r.Call(ctx, MethodLaunch, Request{Port: options.Port}, &state)
}

func (o LaunchOptions) check(ctx context.Context) (program string, err error) {
	r, err := daemon.Find(o.StateFile)
	if err == nil && r.Final == nil && !errors.Is(r.Call(ctx, methodState, nil, new(State)), daemon.ErrGone) {
		return "", say.Errorf("a browser already runs for %s; quit it, or choose another file with --state", o.StateFile)
	}
	if _, err := readState(o.StateFile); err != nil && !errors.Is(err, os.ErrNotExist) {
		if info, _ := os.Stat(o.StateFile); info == nil || info.Size() > 0 { // mktemp leaves an empty one
			return "", say.Errorf("%w, so it is not overwritten", err)
		}
	}
	if err := os.MkdirAll(filepath.Dir(o.StateFile), 0o700); err != nil {
		return "", err
	}
	if o.Chrome != "" {
		return chrome.Named(o.Chrome, "--chrome")
	}
	return chrome.Find()
}

// Launch starts a browser, calls ready, and looks after it until it is told to quit, has been idle,
// dies, or ctx ends.
func Launch(ctx context.Context, options LaunchOptions, ready func(State)) error {
	options.StateFile = daemon.RealPath(options.StateFile)
	program, err := options.check(ctx)
	if err != nil {
		return err
	}
	store, err := cache.Open()
	if err != nil {
		return err
	}
	janitor, err := daemon.StartJanitor()
	if err != nil {
		return err
	}
	defer janitor.Stop()
	scratch, err := store.NewScratch()
	if err != nil {
		return err
	}
	defer scratch.Close()
	janitor.Expect(daemon.Leavings{Scratch: scratch.Dir, StateFile: options.StateFile})
	var use daemon.Activity
	session, err := Open(ctx, daemon.FileAt(options.StateFile), options.Port, &use, func(ctx context.Context) (Process, error) {
		return options.start(ctx, program, scratch.Dir)
	})
	if err != nil {
		return err
	}
	quit := sync.OnceValue(session.Close)
	methods := Methods(func() *Session { return session })
	methods[MethodQuit] = handler.New(func(context.Context) Quit { return quit() })
	control, err := daemon.Serve(options.StateFile, "", &use, methods)
	if err == nil {
		defer control.Close(nil)
		ready(session.State())
		select {
		case <-ctx.Done():
		case <-use.Idle(ctx, options.Idle):
		case <-session.Gone():
		}
	}
	quit()
	return err
}

func (o LaunchOptions) start(ctx context.Context, program, scratch string) (Process, error) {
	profile, _ := filepath.Abs(cmp.Or(o.UserDataDir, filepath.Join(scratch, "profile")))
	process, err := chrome.Start(ctx, program, chrome.Launch{Profile: profile, Online: !o.Offline}, scratch)
	if err != nil {
		return Process{}, err
	}
	state := State{
		PID: process.PID, ChromePath: program, UserDataDir: profile, UserDataDirOwned: o.UserDataDir == "", WSURL: process.Endpoint,
	}
	return Process{state, new(net.Dialer).DialContext, func() {
		process.Stop()
		// The browser's children die a moment after it, and may write until then.
		for tries := 0; fstree.RemoveAll(scratch) != nil && tries < 50; tries++ {
			time.Sleep(20 * time.Millisecond)
		}
	}}, nil
}

// QuitBrowser stops the browser of a state file. The instance that it belongs to, if any, goes on.
func QuitBrowser(ctx context.Context, stateFile string) (quit *Quit, err error) {
	r, err := supervisorOf(ctx, stateFile)
	if err != nil {
		return nil, err
	}
	if r.DSHHome == "" {
		err = r.CallLast(ctx, MethodQuit, &quit)
	} else {
		err = r.Call(ctx, MethodQuit, nil, &quit)
	}
	return quit, staleIfGone(err, stateFile)
}
