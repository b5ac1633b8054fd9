package up

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// DefaultOverlayWait is how long after a load a first-run dialog may appear.
const DefaultOverlayWait = 1500 * time.Millisecond

// answer serves the requests of `down` and `browser`.
func (in *instance) answer(ctx context.Context, asked request) (result any, err error) {
	in.use.touch()
	ctx, cancel := context.WithCancel(ctx)
	release := context.AfterFunc(in.life, cancel)
	context.AfterFunc(ctx, func() { release() })
	task := func() { result, err = in.quitBrowser() }
	switch k := in.keeper.Load(); {
	case asked.Op == opStop:
		in.stop(errDown)
		<-in.finished
		return in.verdict, nil
	case asked.Op == opLaunch:
		task = func() { result, err = in.launchBrowser(ctx, asked.Port) }
	case k == nil:
		return nil, errNoBrowser
	case asked.Op == opBare:
		task = func() { result, err = in.bootBare(ctx) }
	case asked.Op != opQuit:
		return k.answer(ctx, asked)
	}
	done := make(chan struct{})
	select {
	case in.tasks <- func() { task(); close(done) }:
		<-done
		return result, err
	case <-ctx.Done():
		return nil, errors.New("the instance is stopping")
	}
}

var errNoBrowser = errors.New("this instance has no browser; start one with `cordon browser launch` and the same --state")

func (in *instance) startBrowserIfAsked(ctx context.Context) error {
	if !in.Browser {
		return nil
	}
	return in.startBrowser(ctx, 0)
}

func (in *instance) startBrowser(ctx context.Context, port int) error {
	r := in.rig
	k, err := keep(ctx, in.homeFile(stateName), port, &in.use, func(ctx context.Context) (started, error) {
		chromium, err := r.StartChromium(ctx)
		if err != nil {
			return started{}, err
		}
		state := State{UserDataDirOwned: true, WSURL: chromium.Endpoint}
		state.ChromePath, _, _ = r.Tools.Chromium()
		state.UserDataDir, state.PID = r.Dir(tools.Store, chromium.Profile), in.outsidePID(chromium.PID, chromium.Profile)
		return started{state, r.Dial, func() { chromium.Kill(); _ = fstree.RemoveAll(state.UserDataDir) }}, nil
	})
	if err == nil {
		in.keeper.Store(k)
	}
	return err
}

func (in *instance) launchBrowser(ctx context.Context, port int) (State, error) {
	if in.keeper.Load() != nil {
		return State{}, errors.New("this instance's browser is already running")
	}
	if err := in.startBrowser(ctx, port); err != nil {
		return State{}, err
	}
	err := errors.Join(in.showPage(ctx), in.save())
	return in.keeper.Load().state(), err
}

func (in *instance) quitBrowser() (Quit, error) {
	k := in.keeper.Swap(nil)
	if k == nil {
		return Quit{}, errNoBrowser
	}
	k.close()
	in.verdict.Browser = nil
	return k.quitAnswer(), in.save()
}

// showPage loads the UI in the browser's first tab, if there is a browser. A page that fails is a
// warning, not the end: looking into it is what the browser is for.
func (in *instance) showPage(ctx context.Context) error {
	const limit, prefix = 30 * time.Second, "the page: "
	k, running := in.keeper.Load(), in.running.Load()
	if k == nil || running == nil {
		return nil
	}
	address := running.URL
	if !in.rig.Tools.Runner.Info().Confined {
		address = rebase(address, in.listener.Addr())
	}
	_, unread := page.OnboardingSettings(in.host.Modules)
	quiet := !in.NoSkipOnboarding && unread == nil
	if err := k.showHost(address, portOf(in.listener), quiet); err != nil {
		return err
	}
	tab, _, err := k.tabs.At(ctx, 0, true)
	if err != nil {
		return fmt.Errorf("the browser failed: %w", err)
	}
	loading, cancel := steplog.Within(ctx, limit)
	defer cancel()
	status, err := page.Open(loading, tab.Page, address)
	if err == nil && status.State == page.Mounted && !quiet && !in.NoSkipOnboarding {
		_, err = page.PassFirstRun(loading, tab.Page, DefaultOverlayWait, true)
	}
	in.verdict.Warnings = slices.DeleteFunc(in.verdict.Warnings, func(warning string) bool { return strings.HasPrefix(warning, prefix) })
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		status.State = page.TimedOut
		in.warn(prefix + "the UI did not load: " + err.Error())
	case status.State != page.Mounted:
		in.warn(prefix + status.Text)
	default:
		for _, name := range in.browserHalves {
			if !slices.Contains(status.Entries, name) {
				in.warn(prefix + "the host does not serve the browser half of " + name + `; its exports need "./client" and "./package.json"`)
			}
		}
	}
	in.verdict.Browser = &BrowserInfo{k.StateFile, k.Port, status.State}
	return nil
}
