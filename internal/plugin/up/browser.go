package up

import (
	"context"
	"errors"
	"time"

	"github.com/creachadair/jrpc2/handler"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// methods serve `down` and `browser`.
func (in *instance) methods() handler.Map {
	methods := browse.Methods(in.browser.Load)
	methods[methodStop] = handler.New(func(context.Context) Verdict {
		in.stop(errDown)
		<-in.finished
		return in.verdict
	})
	methods[browse.MethodLaunch] = in.asTask(in.launchBrowser)
	methods[browse.MethodQuit] = in.asTask(in.quitBrowser)
	methods[browse.MethodBare] = in.asTask(func(ctx context.Context, _ browse.Request) (any, error) { return in.bootBare(ctx) })
	if in.Watch {
		// The console may tell why the last save failed.
		methods[browse.MethodTab] = in.afterSaves(methods[browse.MethodTab], true)
		methods[browse.MethodConsole] = in.afterSaves(methods[browse.MethodConsole], false)
	}
	return methods
}

// asTask runs a method on the instance's own goroutine, with a context that also ends with the instance.
func (in *instance) asTask(method func(context.Context, browse.Request) (any, error)) handler.Func {
	return handler.New(func(ctx context.Context, asked browse.Request) (result any, err error) {
		ctx, cancel := context.WithCancel(ctx)
		release := context.AfterFunc(in.life, cancel)
		context.AfterFunc(ctx, func() { release() })
		done := make(chan struct{})
		select {
		case in.tasks <- func() { result, err = method(ctx, asked); close(done) }:
			<-done
			return result, err
		case <-ctx.Done():
			return nil, errors.New("the instance is stopping")
		}
	})
}

func (in *instance) startBrowserIfAsked(ctx context.Context) error {
	if !in.Browser {
		return nil
	}
	return in.startBrowser(ctx, 0)
}

func (in *instance) startBrowser(ctx context.Context, port int) error {
	r := in.rig
	browser, err := browse.Open(ctx, in.homeFile(browse.StateName), port, &in.use, func(ctx context.Context) (browse.Process, error) {
		chromium, err := r.StartChromium(ctx)
		if err != nil {
			return browse.Process{}, err
		}
		state := browse.State{UserDataDirOwned: true, WSURL: chromium.Endpoint}
		state.ChromePath, _, _ = r.Tools.Chromium()
		state.UserDataDir, state.PID = r.Dir(tools.Store, chromium.Profile), in.outsidePID(chromium.PID, chromium.Profile)
		stop := func() {
			chromium.Kill()
			_ = fstree.RemoveAll(state.UserDataDir)
		}
		return browse.Process{State: state, Dial: r.Dial, Stop: stop}, nil
	})
	if err == nil {
		in.browser.Store(browser)
	}
	return err
}

func (in *instance) launchBrowser(ctx context.Context, asked browse.Request) (any, error) {
	if in.browser.Load() != nil {
		return nil, errors.New("this instance's browser is already running")
	}
	if err := in.startBrowser(ctx, asked.Port); err != nil {
		return nil, err
	}
	err := errors.Join(in.showPage(ctx), in.save())
	return in.browser.Load().State(), err
}

func (in *instance) quitBrowser(context.Context, browse.Request) (any, error) {
	browser := in.browser.Swap(nil)
	if browser == nil {
		return nil, browse.ErrNoBrowser
	}
	in.verdict.Browser = nil
	return browser.Close(), in.save()
}

// showPage loads the UI in the browser's first tab, if there is a browser. A page that fails is a
// warning, not the end: looking into it is what the browser is for.
func (in *instance) showPage(ctx context.Context) error {
	const limit = 30 * time.Second
	browser, running := in.browser.Load(), in.running.Load()
	if browser == nil || running == nil {
		return nil
	}
	address := running.URL
	if !in.rig.Tools.Runner.Info().Confined {
		address = rebase(address, in.listener.Addr())
	}
	_, unread := page.OnboardingSettings(in.host.Modules)
	quiet := !in.NoSkipOnboarding && unread == nil
	if err := browser.ShowHost(address, daemon.PortOf(in.listener), quiet); err != nil {
		return err
	}
	tab, _, err := browser.Tabs.At(ctx, 0, true)
	if err != nil {
		return say.Errorf("the browser failed: %w", err)
	}
	began := time.Now()
	loading, cancel := steplog.Within(ctx, limit)
	defer cancel()
	status, err := page.Open(loading, tab.Page, address)
	if err == nil && status.State == page.Mounted && !quiet && !in.NoSkipOnboarding {
		_, err = page.PassFirstRun(loading, tab.Page, browse.DefaultOverlayWait, true)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	} else if err != nil {
		status = page.Status{State: page.TimedOut, Text: err.Error()}
	} else if now, err := page.StatusOf(loading, tab.Page); err == nil && tab.Flush(loading) == nil {
		status = now // a component may have crashed on its data
	}
	in.judgePage(ctx, tab.Page, status, began)
	return nil
}

// judgePage shows what is wrong with a page, and with what it has logged since began.
func (in *instance) judgePage(ctx context.Context, tab *chrome.Page, status page.Status, began time.Time) {
	facts := page.Facts{Status: status}
	facts.AddRecorded(tab, began)
	in.trial.SawPage(facts)
	if _, err := in.judgeLife(ctx); err != nil {
		in.warn(err.Error())
	}
	state := in.browser.Load().State()
	in.verdict.Browser = &BrowserInfo{state.StateFile, state.Port, status.State}
}
