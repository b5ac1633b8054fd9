package up

import (
	"context"
	"slices"
	"time"

	"github.com/creachadair/jrpc2"
	"github.com/creachadair/jrpc2/handler"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/plugin/up/link"
)

// swapLimit is how long the host gets to notice a new browser half. It looks twice a second.
const swapLimit = 3 * time.Second

// catchUp brings the instance up to date with what has been saved.
func (in *instance) catchUp(ctx context.Context) {
	if err := in.refresh(ctx); err != nil && ctx.Err() == nil {
		in.awaitFix(err)
	}
}

func (in *instance) awaitFix(err error) {
	in.verdict.OK, in.verdict.Ready, in.verdict.Error = false, false, in.redact(err.Error())
	_ = in.save()
	in.Say(say.Sprintf("%s\nWaiting for the next save.", in.verdict.Error))
}

// afterSaves makes a browser command wait until all that was saved before it has reached the page. If that fails, a
// command that needs the page does too.
func (in *instance) afterSaves(method handler.Func, needsPage bool) handler.Func {
	wait := in.asTask(func(context.Context, browse.Request) (any, error) {
		// The build goes on even if the command is interrupted.
		if in.catchUp(in.life); needsPage && !in.verdict.OK {
			return nil, say.Errorf("the page is out of date until a save fixes this: %s", in.verdict.Error)
		}
		return nil, nil
	})
	return func(ctx context.Context, request *jrpc2.Request) (any, error) {
		if _, err := wait(ctx, request); err != nil {
			return nil, err
		}
		return method(ctx, request)
	}
}

// outdated lists the plugins to build, if any has been edited.
func (in *instance) outdated() (outdated []*link.Plugin) {
	edited := false
	for _, name := range in.verdict.Plugins {
		if l := in.locals[name]; l != nil {
			if err := in.watcher.Follow(l); err != nil {
				in.warn(err.Error())
			}
			if edited = l.Edited() || edited; !l.Built {
				outdated = append(outdated, l)
			}
		}
	}
	if !edited {
		return nil
	}
	return outdated
}

// refresh rebuilds what was edited, and restarts the host unless only browser halves have changed. After a failed build
// the old host goes on.
func (in *instance) refresh(ctx context.Context) error {
	outdated := in.outdated()
	if outdated == nil {
		return nil
	}
	in.use.Touch()
	defer in.use.Touch()
	in.echoing.Store(false)
	defer in.echoing.Store(true)
	in.verdict.Ready = false
	_ = in.save()
	before := in.notePage(ctx)
	if err := in.rebuild(ctx, outdated); err != nil {
		return err
	}
	if halves := in.newHalves(); halves != nil && before.index != "" {
		if swapped, err := in.swapHalves(ctx, before, halves); err != nil {
			return err
		} else if swapped {
			in.Say(say.Sprintf("Updated the page at %s", in.verdict.Web.URL))
			return nil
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
	in.Say(say.Sprintf("Restarted at %s", in.verdict.Web.URL))
	return nil
}

func (in *instance) rebuild(ctx context.Context, outdated []*link.Plugin) error {
	ctx, cancel := steplog.Within(ctx, installLimit)
	defer cancel()
	for _, l := range outdated {
		in.Say(say.Sprintf("%s changed", l.Manifest.Name))
		if err := in.auditor.excuse(func() error { return l.Update(ctx, in.rig, !in.NoBuild, in.Say) }); err != nil {
			return err
		}
	}
	return nil
}

// newHalves returns the code of each browser half that has changed, or nil if the host must start again. It warns of a save
// that came to nothing.
func (in *instance) newHalves() map[string]string {
	in.verdict.Warnings = slices.DeleteFunc(in.verdict.Warnings, func(warning string) bool { return slices.Contains(in.unbuilt, warning) })
	in.unbuilt = nil
	halves, restart := map[string]string{}, false
	for name, l := range in.locals {
		switch change := l.Changes(in.rig); {
		case change.BrowserHalf != "":
			halves[name] = change.BrowserHalf
		case change.Unbuilt != "":
			in.unbuilt = append(in.unbuilt, say.Sprintf("%s: %s has changed, but none of the files that the host loads; "+
				"if the old code still runs, build it, or give the package a script called build", name, change.Unbuilt))
			restart = true
		case change.Any:
			restart = true
		}
	}
	if in.warn(in.unbuilt...); restart || len(halves) == 0 {
		return nil
	}
	return halves
}

// oldPage is the page before a build. Without a host it is zero, and without a browser it has no tab.
type oldPage struct {
	index string
	tab   *chrome.Page
	at    time.Time
}

func (in *instance) notePage(ctx context.Context) (old oldPage) {
	running, browser := in.running.Load(), in.browser.Load()
	if running == nil {
		return old
	}
	ctx, cancel := context.WithTimeout(ctx, steplog.Stretch(swapLimit))
	defer cancel()
	old = oldPage{index: running.IndexDigest(ctx, 0), at: time.Now()}
	if browser != nil {
		if tab, _, err := browser.Tabs.At(ctx, 0, false); err == nil && page.MarkHalves(ctx, tab.Page) == nil {
			old.tab = tab.Page
		}
	}
	return old
}

// swapHalves lets the host put new browser halves into its open pages, and says whether it has taken them. A tab in which
// they don't come to run is loaded again.
func (in *instance) swapHalves(ctx context.Context, old oldPage, halves map[string]string) (bool, error) {
	limit := steplog.Stretch(swapLimit)
	// The start page names the revision of each half. Only a page gets word of a new one, and there may be none.
	for end := time.Now().Add(limit); in.running.Load().IndexDigest(ctx, limit) == old.index; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			return false, nil
		}
	}
	select {
	case <-in.running.Load().Done():
		return false, nil
	default:
	}
	looking, cancel := context.WithTimeout(ctx, 3*limit)
	defer cancel()
	if old.tab != nil && page.HalvesSwapped(looking, old.tab, halves, limit/2) && old.tab.Settle(looking) == nil {
		if status, err := page.StatusOf(looking, old.tab); err == nil && old.tab.Flush(looking) == nil {
			in.judgePage(ctx, old.tab, status, old.at)
			return true, in.declareReady(ctx)
		}
	}
	return true, in.becomeReady(ctx)
}
