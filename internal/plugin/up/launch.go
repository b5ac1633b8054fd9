package up

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/chrome"
)

// DefaultIdle is how long a detached instance or browser lasts unused.
const DefaultIdle = 30 * time.Minute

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
	r, _, err := findRecord(options.StateFile)
	if err != nil || r.DSHHome == "" {
		return nil, nil
	}
	if r, err = supervisorOf(ctx, options.StateFile); err != nil {
		return nil, err
	} else if options.UserDataDir != "" || options.Chrome != "" {
		return nil, errors.New("an instance's browser takes neither --user-data-dir nor --chrome; set CORDON_CHROME for `cordon up`")
	}
	return state, r.ask(ctx, request{Op: opLaunch, Port: options.Port}, &state)
}

func (o LaunchOptions) check(ctx context.Context) (program string, err error) {
	if r, _, err := findRecord(o.StateFile); err == nil && r.ask(ctx, request{Op: opState}, new(State)) == nil {
		return "", fmt.Errorf("a browser already runs for %s; quit it, or choose another file with --state", o.StateFile)
	}
	if _, err := readState(o.StateFile); err != nil && !errors.Is(err, os.ErrNotExist) {
		if info, _ := os.Stat(o.StateFile); info == nil || info.Size() > 0 { // mktemp leaves an empty one
			return "", fmt.Errorf("%w, so it is not overwritten", err)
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
	options.StateFile = realPath(options.StateFile)
	program, err := options.check(ctx)
	if err != nil {
		return err
	}
	store, err := cache.Open()
	if err != nil {
		return err
	}
	janitor, err := hireJanitor()
	if err != nil {
		return err
	}
	scratch, err := store.NewScratch()
	if err != nil {
		janitor.dismiss()
		return err
	}
	janitor.expect(leavings{Scratch: scratch.Dir, Files: []string{options.StateFile, recordPath(store, options.StateFile)}})
	var use activity
	k, err := keep(ctx, privateFileAt(options.StateFile), options.Port, &use, func(ctx context.Context) (started, error) {
		profile, _ := filepath.Abs(cmp.Or(options.UserDataDir, filepath.Join(scratch.Dir, "profile")))
		process, err := chrome.Start(ctx, program, chrome.Launch{Profile: profile, Online: !options.Offline}, scratch.Dir)
		if err != nil {
			return started{}, err
		}
		state := State{PID: process.PID, ChromePath: program, UserDataDir: profile, UserDataDirOwned: options.UserDataDir == "", WSURL: process.Endpoint}
		return started{state, new(net.Dialer).DialContext, process.Stop}, nil
	})
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	closed := make(chan struct{})
	var c *control
	if err == nil {
		c, err = serveControl(store, options.StateFile, "", func(ctx context.Context, asked request) (any, error) {
			if use.touch(); asked.Op != opQuit {
				return k.answer(ctx, asked)
			}
			quit()
			<-closed
			return k.quitAnswer(), nil
		})
	}
	if err == nil {
		defer c.close(nil)
		ready(k.state())
		select {
		case <-ctx.Done():
		case <-use.idle(ctx, options.Idle):
		case <-k.driver.Gone():
		}
	}
	if k != nil {
		k.close()
	}
	// The browser's children die a moment after it, and may write until then.
	for tries := 0; (leavings{Scratch: scratch.Dir}).remove() != nil && tries < 50; tries++ {
		time.Sleep(20 * time.Millisecond)
	}
	err = errors.Join(err, scratch.Close())
	janitor.dismiss()
	close(closed)
	return err
}

// QuitBrowser stops the browser of a state file. The instance that it belongs to, if any, goes on.
func QuitBrowser(ctx context.Context, stateFile string) (quit Quit, err error) {
	r, err := supervisorOf(ctx, stateFile)
	if err != nil {
		return quit, err
	}
	ask := r.askLast
	if r.DSHHome != "" {
		ask = r.ask
	}
	if err = ask(ctx, request{Op: opQuit}, &quit); errors.Is(err, errNoSupervisor) {
		err = errStale(stateFile)
	}
	return quit, err
}
