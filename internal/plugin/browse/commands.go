package browse

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/chrome"
)

// Snapshot describes the page, or one element of it.
func (d *Drive) Snapshot(ctx context.Context, selector string) error {
	ctx, cancel := d.patient(ctx)
	defer cancel()
	const about = `({ title: document.title, url: location.href, readyState: document.readyState,
		bodyText: (document.body?.innerText ?? '').slice(0, 2000).toWellFormed() })`
	if err := d.page.Eval(ctx, about, &d.Output); err != nil {
		return err
	}
	d.Output["tabCount"], d.Output["element"], d.Output["outline"] = d.tab.Count, nil, []string{}
	if selector != "" {
		element, err := d.page.Inspect(ctx, selector)
		if d.Output["bodyText"], d.Output["element"] = nil, element; err != nil || !element.Found {
			return err
		}
	}
	outline, err := d.page.Outline(ctx, selector)
	d.Output["outline"] = outline
	return err
}

// act runs an input, and then lets the page react to it while the screen is still the command's.
func (d *Drive) act(ctx context.Context, input func(context.Context) error) error {
	acting, cancel := d.patient(ctx)
	defer cancel()
	if err := input(acting); err != nil {
		return err
	}
	ctx, cancel = context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	_ = d.page.Settle(ctx) // The input may have left the page, which is no failure of its own.
	return nil
}

// Click clicks an element.
func (d *Drive) Click(ctx context.Context, selector string) error {
	d.Output["selector"] = selector
	return d.act(ctx, func(ctx context.Context) error {
		tag, err := d.page.Click(ctx, selector)
		if err == nil {
			d.Output["clicked"] = Output{"found": true, "clicked": true, "tag": tag}
		}
		return err
	})
}

// Fill replaces the value of a field.
func (d *Drive) Fill(ctx context.Context, selector, value string) error {
	d.Output["selector"], d.Output["value"] = selector, value
	return d.act(ctx, func(ctx context.Context) error {
		filled, err := d.page.Fill(ctx, selector, value)
		if err == nil {
			d.Output["filled"] = Output{"found": true, "tag": filled.Tag, "value": filled.Value}
		}
		return err
	})
}

// Press presses a key, on an element unless selector is empty.
func (d *Drive) Press(ctx context.Context, selector, key string) error {
	if d.Output["key"] = key; selector != "" {
		d.Output["selector"] = selector
	}
	return d.act(ctx, func(ctx context.Context) error { return d.page.Press(ctx, selector, key) })
}

// Wait waits for an element.
func (d *Drive) Wait(ctx context.Context, selector string, want chrome.Presence) error {
	ctx, cancel := d.patient(ctx)
	defer cancel()
	began := time.Now()
	err := d.page.Wait(ctx, selector, want)
	d.Output["selector"], d.Output["waitedMs"] = selector, time.Since(began).Milliseconds()
	return err
}

// Eval evaluates an expression.
func (d *Drive) Eval(ctx context.Context, expression string) error {
	ctx, cancel := d.patient(ctx)
	defer cancel()
	value, err := d.page.Value(ctx, expression)
	if err == nil {
		d.Output["value"] = value
	}
	return err
}

// Screenshot saves the viewport, or an element, as a PNG.
func (d *Drive) Screenshot(ctx context.Context, selector, path string) (err error) {
	ctx, cancel := d.patient(ctx)
	defer cancel()
	var png []byte
	if d.Output["clip"] = nil; selector == "" {
		png, err = d.page.Screenshot(ctx)
	} else {
		var box chrome.Rect
		png, box, err = d.page.ScreenshotOf(ctx, selector)
		d.Output["clip"] = Output{"width": box.Width, "height": box.Height}
	}
	if err == nil {
		d.Output["bytes"] = len(png)
		d.Output["path"], err = d.save(path, "screenshot", png)
	}
	return err
}

// save writes a picture. The default evidence folder is where a plugin can plant links.
func (d *Drive) save(path, kind string, png []byte) (string, error) {
	if path == "" {
		path = fmt.Sprintf("%s-%d.png", kind, time.Now().UnixMilli())
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if home := d.supervisor.DSHHome; home != "" && ospath.Native.Within(home, path) {
		root, err := os.OpenRoot(home)
		if err != nil {
			return "", err
		}
		defer root.Close()
		name, _ := filepath.Rel(home, path)
		return path, fstree.Create(root, name, bytes.NewReader(png), 0o644)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, png, 0o644)
}

type consoleMessage struct {
	chrome.Message
	Earlier bool `json:"earlier,omitempty"`
}

// Console gives what the tab logged before the command and during wait. It is a whole command, in
// place of Run: a frozen or crashed page must still tell its last words.
func (d *Drive) Console(ctx context.Context, wait time.Duration, clear bool) (err error) {
	began := time.Now()
	capture := func(ctx context.Context) error {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		var console consoleAnswer
		if err := d.ask(ctx, MethodConsole, Request{Clear: clear}, &console); err != nil {
			return err
		}
		messages := []consoleMessage{}
		for _, message := range console.Messages {
			messages = append(messages, consoleMessage{message, message.Time < began.UnixMilli()})
		}
		if d.Output["messages"], d.Output["capturedMs"] = messages, wait.Milliseconds(); console.Dropped > 0 {
			d.Output["dropped"] = console.Dropped
		}
		return nil
	}
	if d.URL != "" || d.Reload || d.Device != (chrome.Device{}) {
		return d.Run(ctx, capture)
	}
	if d.supervisor, err = supervisorOf(ctx, d.StateFile); err == nil {
		err = d.ask(ctx, methodState, Request{}, &d.tab.State)
	}
	if err != nil {
		return err
	}
	return capture(ctx)
}
