package cli

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
)

// pageCommand is a command that works on a tab.
type pageCommand struct {
	*cobra.Command
	browse.Drive
	selector string
	// before may refuse or adjust the flags, and runs before the browser is reached.
	before func() error
	// act runs on the prepared tab, or in place of all that if whole is set.
	act   func(context.Context) error
	whole bool
}

const (
	maxScreenSide  = 10000
	maxScreenScale = 10
	maxWaitMs      = 24 * 60 * 60 * 1000
)

func milliseconds(flag string, value, least int) (time.Duration, error) {
	if value < least || value > maxWaitMs {
		return 0, say.Errorf("--%s takes milliseconds, from %d to %d", flag, least, maxWaitMs)
	}
	return time.Duration(value) * time.Millisecond, nil
}

func (b *browserCommands) page(use, short string, required ...string) *pageCommand {
	p := &pageCommand{Command: &cobra.Command{Use: use, Short: short}, before: func() error { return nil }}
	var timeout, overlayWait int
	flags := p.Flags()
	flags.StringVar(&p.URL, "url", "", "load this `address` first; \"state\" is the instance's own")
	flags.IntVar(&p.Device.Width, "width", 0, "the viewport's width in CSS `pixels`, for this command only")
	flags.IntVar(&p.Device.Height, "height", 0, "the viewport's height in CSS `pixels`, for this command only")
	flags.Float64Var(&p.Device.Scale, "dpr", 0, "the device pixel `ratio`, for this command only")
	flags.BoolVar(&p.Device.Mobile, "mobile", false, "emulate a touch phone, for this command only")
	flags.IntVar(&timeout, "timeout", 10000, "how many `milliseconds` to wait for the page or an element")
	flags.IntVar(&overlayWait, "overlay-wait", int(browse.DefaultOverlayWait.Milliseconds()),
		"how many `milliseconds` after a load a first-run dialog may come")
	flags.BoolVar(&p.NoAutoDismiss, "no-auto-dismiss", false, "report first-run dialogs, but leave them open")
	p.RunE = func(command *cobra.Command, args []string) error {
		p.StateFile, p.Index, p.Output = b.stateFile, b.index, browse.Output{}
		p.Warn = func(message string) { command.PrintErrln(text.Inert(text.HideTokens(say.Local(message)))) }
		var badTimeout, badWait, stray error
		p.Timeout, badTimeout = milliseconds("timeout", timeout, 1)
		if p.OverlayWait, badWait = milliseconds("overlay-wait", overlayWait, 0); !flags.Changed("overlay-wait") {
			p.OverlayWait = -1
		}
		// `--mobile false` leaves its value behind, and would otherwise mean the opposite.
		if len(args) == 1 && flags.Changed("mobile") && (args[0] == "true" || args[0] == "false") {
			p.Device.Mobile = args[0] == "true"
		} else if len(args) > 0 {
			stray = say.Errorf("%q belongs to no flag; quote a value that has spaces", args[0])
		}
		err := errors.Join(stray, missingFlag(command, required...), badTimeout, badWait, p.checkDevice(), p.before())
		// An interrupted command still puts the screen back.
		ctx, stop := interruptible(command.Context())
		defer stop()
		if err == nil && p.whole {
			err = p.act(ctx)
		} else if err == nil {
			err = p.Drive.Run(ctx, p.act)
		}
		b.token = p.Secret()
		return b.print(command, p.Output, err)
	}
	return p
}

func (p *pageCommand) checkDevice() error {
	for name, side := range map[string]int{"width": p.Device.Width, "height": p.Device.Height} {
		if p.Flags().Changed(name) && (side < 1 || side > maxScreenSide) {
			return say.Errorf("--%s takes 1 to %d pixels", name, maxScreenSide)
		}
	}
	if valid := p.Device.Scale > 0 && p.Device.Scale <= maxScreenScale; p.Flags().Changed("dpr") && !valid {
		return say.Errorf("--dpr takes a ratio above 0, up to %d", maxScreenScale)
	}
	return nil
}

func (p *pageCommand) withSelector(usage string) *pageCommand {
	p.Flags().StringVar(&p.selector, "selector", "", say.Sprintf(`%s: CSS, text=Words, role=button[name="Save"] or ref=...`, usage))
	return p
}

func (b *browserCommands) snapshot() *cobra.Command {
	p := b.page("snapshot", "Describe the page, with an outline of what can be acted on").withSelector("only this element")
	p.act = func(ctx context.Context) error { return p.Snapshot(ctx, p.selector) }
	return p.Command
}

func (b *browserCommands) click() *cobra.Command {
	p := b.page("click", "Click an element as a user would", "selector").withSelector("the element")
	p.act = func(ctx context.Context) error { return p.Click(ctx, p.selector) }
	return p.Command
}

func (b *browserCommands) fill() *cobra.Command {
	p := b.page("fill", "Replace a field's text, or choose an option", "selector", "value").withSelector("the field")
	value := p.Flags().String("value", "", "the `text`; empty clears the field")
	p.act = func(ctx context.Context) error { return p.Fill(ctx, p.selector, *value) }
	return p.Command
}

func (b *browserCommands) press() *cobra.Command {
	p := b.page("press", "Press a key", "key").withSelector("focus this element first")
	key := p.Flags().String("key", "", "a `key` or chord, such as Enter, Escape or Control+a")
	p.act = func(ctx context.Context) error { return p.Press(ctx, p.selector, *key) }
	return p.Command
}

func (b *browserCommands) wait() *cobra.Command {
	p := b.page("wait", "Wait for an element", "selector").withSelector("the element")
	want := p.Flags().String("for", string(chrome.Attached), "the `state` to wait for: attached, visible or hidden")
	p.before = func() error {
		if !slices.Contains([]chrome.Presence{chrome.Attached, chrome.Visible, chrome.Hidden}, chrome.Presence(*want)) {
			return errors.New("--for takes attached, visible or hidden")
		}
		return nil
	}
	p.act = func(ctx context.Context) error { return p.Wait(ctx, p.selector, chrome.Presence(*want)) }
	return p.Command
}

func (b *browserCommands) eval() *cobra.Command {
	p := b.page("eval", "Evaluate JavaScript in the page", "expression")
	expression := p.Flags().String("expression", "", "the `code`; a promise is awaited")
	p.act = func(ctx context.Context) error { return p.Eval(ctx, *expression) }
	return p.Command
}

func (b *browserCommands) screenshot() *cobra.Command {
	p := b.page("screenshot", "Save a PNG of the viewport").withSelector("only this element")
	path := p.Flags().String("path", "", "the `file` to write (default screenshot-<ms>.png)")
	p.act = func(ctx context.Context) error { return p.Screenshot(ctx, p.selector, *path) }
	return p.Command
}

func (b *browserCommands) console() *cobra.Command {
	p := b.page("console", "Reload, and print the console with all that the tab logged before")
	waitMs := p.Flags().Int("wait-ms", 2500, "how many `milliseconds` to listen; 0 by default with --no-reload")
	noReload := p.Flags().Bool("no-reload", false, "leave the page as it is")
	forget := p.Flags().Bool("clear", false, "forget the messages once they are printed")
	var wait time.Duration
	p.before = func() (err error) {
		if p.Reload = !*noReload; p.Reload || p.Flags().Changed("wait-ms") {
			wait, err = milliseconds("wait-ms", *waitMs, 0)
		}
		return err
	}
	p.whole, p.act = true, func(ctx context.Context) error { return p.Console(ctx, wait, *forget) }
	return p.Command
}

func (b *browserCommands) check() *cobra.Command {
	p := b.page("check", "Find layout, console and accessibility faults that the bare host doesn't have")
	p.Long = "Find layout, console and accessibility faults that the bare host doesn't have.\n" +
		"It sweeps the page as it stands at phone, tablet and desktop widths (or only at --width), in light and dark."
	var options browse.CheckOptions
	var chosen chrome.Device
	p.Flags().StringArrayVar(&options.Clicks, "click", nil, "click this `selector` first, on the bare host too (repeatable)")
	p.Flags().StringVar(&options.Path, "path", "", "the contact sheet's `file` (default check-<ms>.png)")
	p.Flags().StringVar(&options.BaselineURL, "baseline-url", "", "compare with the page at this `address`")
	p.Flags().BoolVar(&options.NoAxe, "no-axe", false, "skip axe-core, which is fetched on first use")
	p.before = func() error {
		chosen, p.Device = p.Device, chrome.Device{}
		return nil
	}
	p.act = func(ctx context.Context) error { return p.Check(ctx, options, chosen) }
	return p.Command
}
