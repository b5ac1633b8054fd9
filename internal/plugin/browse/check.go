package browse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

var axeCore = egress.Pinned("axe-core", "4.14.1",
	"sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==")

// CheckOptions are the flags of `browser check`.
type CheckOptions struct {
	// Clicks lead from the loaded page to what is to be checked.
	Clicks []string
	// BaselineURL is a bare host to compare with, in place of the one that an instance starts.
	BaselineURL string
	NoAxe       bool
	Path        string
}

// screen is one size of the sweep.
type screen struct {
	name string
	chrome.Device
}

var screens = []screen{
	{"phone", chrome.Device{Width: 375, Height: 667}},
	{"tablet", chrome.Device{Width: 768, Height: 1024}},
	{"desktop", chrome.Desktop},
}

// view is the page on one screen in one colour scheme.
type view struct {
	screen
	scheme string
	chrome.Layout
	png []byte
}

func (v view) String() string { return v.name + "/" + v.scheme }

// survey is one page in every view.
type survey struct {
	address string
	views   []view
	errors  []chrome.Message
}

// Check sweeps the tab, and the bare host beside it, and reports what only the tab has.
func (d *Drive) Check(ctx context.Context, options CheckOptions, chosen chrome.Device) error {
	sizes := screens
	if chosen != (chrome.Device{}) {
		chosen.Width, chosen.Height = cmp.Or(chosen.Width, chrome.Desktop.Width), cmp.Or(chosen.Height, chrome.Desktop.Height)
		sizes = []screen{{fmt.Sprintf("%dx%d", chosen.Width, chosen.Height), chosen}}
	}
	if options.BaselineURL == "state" {
		return errors.New("--baseline-url takes the address of a host without the plugin, and state is the one with it")
	} else if _, err := d.address(options.BaselineURL); options.BaselineURL != "" && err != nil {
		return err
	}
	var shown struct {
		URL     string
		Origin  float64
		Storage map[string]string
	}
	asking, cancel := d.patient(ctx)
	defer cancel()
	const about = `({ url: location.href, origin: performance.timeOrigin, storage: origin === 'null' ? {} : { ...localStorage } })`
	if err := d.page.Eval(asking, about, &shown); err != nil {
		return err
	} else if shown.URL == "about:blank" {
		return errors.New("the page is blank; open one with --url")
	}
	status, err := page.StatusOf(asking, d.page)
	if err != nil {
		return err
	} else if status.State != page.Mounted && status.State != page.NotDSH {
		return say.Errorf("the UI has not started, so there is nothing to check: %s", status.Text)
	}
	axe, err := d.axeSource(ctx, options.NoAxe)
	if err != nil {
		return err
	}
	driver, err := chrome.Attach(ctx, d.tab.WSURL, nil)
	if err != nil {
		return err
	}
	defer driver.Close()

	var subject, bare survey
	compare := options.BaselineURL != "" || (d.supervisor.DSHHome != "" && status.State == page.Mounted)
	both, sweeping := errgroup.WithContext(ctx)
	both.Go(func() (err error) {
		subject, err = d.surveyTab(sweeping, options.Clicks, sizes, axe, int64(shown.Origin))
		return err
	})
	both.Go(func() (err error) {
		if compare {
			if bare, err = d.surveyBare(sweeping, driver, options, sizes, axe, status.State, shown.Storage); err != nil {
				err = say.Errorf("the bare host to compare with failed: %w", err)
			}
		}
		return err
	})
	if err := both.Wait(); err != nil {
		return err
	}
	subject.address = shown.URL
	findings, uncompared := compareSurveys(subject, bare)
	d.Output["url"], d.Output["compared"], d.Output["axe"] = shown.URL, compare, axe != nil
	d.Output["findings"], d.Output["uncompared"], d.Output["views"] = findings, uncompared, viewNames(subject.views)
	sheet, err := drawSheet(ctx, driver, subject.views, findings)
	if err == nil {
		d.Output["contactSheet"], err = d.save(options.Path, "check", sheet)
	}
	if err == nil && len(findings) > 0 {
		err = say.Errorf("findings: %d; the first is %s", len(findings), findings[0])
	}
	return err
}

func viewNames(views []view) (names []string) {
	for _, v := range views {
		names = append(names, v.String())
	}
	return names
}

func (d *Drive) axeSource(ctx context.Context, skip bool) ([]byte, error) {
	if skip {
		return nil, nil
	}
	toolset, err := tools.New(ctx, d.Warn)
	if err != nil {
		return nil, err
	}
	dir, err := toolset.Package(ctx, axeCore)
	if err != nil {
		return nil, say.Errorf("axe-core can't be fetched, and --no-axe checks without it: %w", err)
	}
	return os.ReadFile(filepath.Join(dir, "axe.min.js"))
}

func (d *Drive) surveyTab(ctx context.Context, clicks []string, sizes []screen, axe []byte, loadedAt int64) (s survey, err error) {
	for _, selector := range clicks {
		if err := d.act(ctx, func(ctx context.Context) error { _, err := d.page.Click(ctx, selector); return err }); err != nil {
			return s, err
		}
	}
	defer d.restore(ctx)
	if s.views, err = d.sweep(ctx, d.page, sizes, axe, true); err != nil {
		return s, err
	}
	var console consoleAnswer
	err = d.ask(ctx, MethodConsole, Request{}, &console)
	for _, message := range console.Messages {
		if message.IsError() && message.Time >= loadedAt {
			s.errors = append(s.errors, message)
		}
	}
	return s, err
}

// surveyBare needs a page in the same state as the tab's, and makes those of the clicks that it has
// an element for. Our own bare host also gets the tab's storage, which names the open session.
func (d *Drive) surveyBare(
	ctx context.Context, driver *chrome.Browser, options CheckOptions, sizes []screen, axe []byte,
	want page.State, storage map[string]string,
) (s survey, err error) {
	address := options.BaselineURL
	if address == "" {
		held, err := d.supervisor.Hold(ctx, MethodBare, nil, &address)
		if err != nil {
			return s, err
		}
		defer held.Close()
	} else {
		storage = nil // it may hold a key
	}
	tab, err := driver.NewPage(ctx)
	if err != nil {
		return s, err
	}
	defer tab.Close()
	loading, cancel := limited(ctx, max(d.Timeout, loadLimit))
	defer cancel()
	if err := tab.SeedStorage(loading, storage); err != nil {
		return s, err
	}
	status, err := page.Open(loading, tab, address)
	switch wait := DefaultOverlayWait; {
	case err != nil && options.BaselineURL != "" && d.supervisor.DSHHome != "":
		err = say.Errorf("%w; this browser is in the instance's sandbox, and reaches only what `cordon up --allow-host` names. "+
			"Without --baseline-url the instance starts a bare host itself", err)
	case err != nil:
	case status.Refused() || status.State != want:
		err = say.Errorf("%s does not show what the tab does, so they can't be compared: %s",
			address, cmp.Or(text.Clip(status.Text, 500), "it is DSH's UI"))
	case status.State == page.Mounted:
		if d.tab.Quiet && options.BaselineURL == "" {
			wait = 0
		}
		_, err = page.PassFirstRun(loading, tab, wait, !d.NoAutoDismiss)
	}
	if err != nil {
		return s, err
	}
	for _, selector := range options.Clicks {
		_ = tab.Settle(loading)
		clicking, cancel := context.WithTimeout(loading, 2*time.Second)
		_, _ = tab.Click(clicking, selector)
		cancel()
	}
	if s.views, err = d.sweep(ctx, tab, sizes, axe, false); err != nil {
		return s, err
	}
	flushing, cancel := limited(ctx, loadLimit)
	defer cancel()
	err = tab.Flush(flushing)
	s.address = address
	s.errors, _ = tab.Messages()
	return s, err
}

func (d *Drive) sweep(ctx context.Context, tab *chrome.Page, sizes []screen, axe []byte, pictures bool) (views []view, err error) {
	ctx, cancel := limited(ctx, 5*loadLimit)
	defer cancel()
	if err := tab.LoadAxe(ctx, axe); err != nil {
		return nil, err
	}
	for _, scheme := range []string{"light", "dark"} {
		for _, size := range sizes {
			v := view{screen: size, scheme: scheme}
			if err := errors.Join(tab.PreferScheme(ctx, scheme), tab.Emulate(ctx, size.Device), tab.Settle(ctx)); err != nil {
				return nil, err
			}
			if pictures {
				v.png, err = tab.Screenshot(ctx)
			}
			if err == nil {
				v.Layout, err = tab.Layout(ctx)
			}
			if err != nil {
				return nil, err
			}
			views = append(views, v)
		}
	}
	return views, nil
}
