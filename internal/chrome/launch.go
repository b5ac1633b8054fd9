package chrome

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Launch says how Chromium is to start. By default it reaches nothing but loopback.
type Launch struct {
	// Profile is a new folder, as the browser's process sees it.
	Profile string
	// NoSandbox turns Chromium's own sandbox off, which can't start as root or inside Cordon's.
	NoSandbox bool
	// Proxy, as host:port, carries everything but loopback traffic.
	Proxy string
	// Online lets the browser use the machine's network.
	Online bool
}

// Flags returns Chromium's arguments. Pass its stderr to Endpoint.
func (l Launch) Flags() []string {
	const language = "en-US" // first-run dialogs are recognised by their text
	flags := []string{
		"--headless", "--disable-gpu", "--disable-dev-shm-usage", "--mute-audio", "--force-color-profile=srgb",
		"--user-data-dir=" + l.Profile,
		"--remote-debugging-address=127.0.0.1", "--remote-debugging-port=0",
		"--lang=" + language, "--accept-lang=" + language,
		fmt.Sprintf("--window-size=%d,%d", Desktop.Width, Desktop.Height),
		"--no-first-run", "--no-default-browser-check", "--disable-default-apps", "--disable-extensions",
		"--disable-component-extensions-with-background-pages", "--password-store=basic", "--use-mock-keychain",
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--disable-breakpad", "--disable-domain-reliability", "--no-pings", "--disable-hang-monitor",
		"--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows", "--disable-renderer-backgrounding",
		// The address bar's pop-up and the spare renderer each cost a process at start-up.
		"--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,NetworkTimeServiceQuerying," +
			"BackForwardCache,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup," +
			"WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI",
	}
	switch {
	case l.Proxy != "":
		flags = append(flags, "--proxy-server=http://"+l.Proxy)
	case !l.Online:
		flags = append(flags, "--no-proxy-server",
			"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE ::1, EXCLUDE localhost, EXCLUDE *.localhost")
	}
	if l.NoSandbox {
		flags = append(flags, "--no-sandbox", "--no-zygote")
	}
	return append(flags, "about:blank")
}

// Endpoint reads a starting browser's stderr up to its websocket address, and goes on to drain it
// in the background. If stderr ends first, the error quotes what the browser last said.
func Endpoint(ctx context.Context, stderr io.Reader) (string, error) {
	found, failed := make(chan string, 1), make(chan error, 1)
	go func() {
		defer func() { _, _ = io.Copy(io.Discard, stderr) }()
		var last []string
		for lines := bufio.NewScanner(stderr); lines.Scan(); {
			if _, address, ok := strings.Cut(lines.Text(), "DevTools listening on "); ok {
				found <- strings.TrimSpace(address)
				return
			}
			if line := text.Line(lines.Text()); line != "" {
				last = append(last[max(0, len(last)-3):], text.Clip(line, 400))
			}
		}
		failed <- say.Errorf("the browser ended before it was ready: %s", cmp.Or(strings.Join(last, "\n"), "it printed nothing"))
	}()
	select {
	case address := <-found:
		return address, nil
	case err := <-failed:
		return "", err
	case <-ctx.Done():
		return "", say.Errorf("the browser did not get ready: %w", context.Cause(ctx))
	}
}
