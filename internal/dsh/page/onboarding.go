package page

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/chrome"
)

// OnboardingSettings returns the content of a settings.yaml in which the first-run notice is already
// accepted. host is a dsh executable, or any path at or below the folder that DSH is installed in.
func OnboardingSettings(host string) ([]byte, error) {
	path, err := findClient(host)
	if err != nil {
		return nil, err
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	constant := func(name string) string {
		match := regexp.MustCompile(`WELCOME_NOTICE_` + name + "\\s*=\\s*[\"'`]([\\w.:+-]+)[\"'`]").FindSubmatch(source)
		if match == nil {
			return ""
		}
		return string(match[1])
	}
	namespace, field, version := constant("SETTINGS_NAMESPACE"), constant("ACK_FIELD"), constant("VERSION")
	if field == "" {
		field = "welcomeNoticeVersion"
	}
	if namespace == "" || version == "" {
		return nil, say.Errorf("%s does not name the version of its first-run notice", path)
	}
	return fmt.Appendf(nil, "%q:\n  %q: %q\n", namespace, field, version), nil
}

// findClient looks where npm and pnpm put the package, from host upwards.
func findClient(host string) (string, error) {
	const client = "@deepseek-ai/dsh-client-ui-settings-models/lib/client.js"
	dir, err := filepath.EvalSymlinks(host)
	if err != nil {
		return "", err
	}
	for dir, _ = filepath.Abs(dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		for _, modules := range []string{"node_modules", "node_modules/.pnpm/node_modules", "node_modules/@deepseek-ai/dsh/node_modules"} {
			path := filepath.Join(dir, modules, client)
			if _, err := os.Stat(path); err == nil {
				return path, nil
			}
		}
	}
	return "", say.Errorf("found no %s in the host at %s", client, host)
}

// Dialog is a dialog that keeps the whole UI from taking input.
type Dialog struct {
	Title   string   `json:"title"`
	Buttons []string `json:"buttons"`
}

// FirstRun is what became of the first-run dialogs.
type FirstRun struct {
	// Dismissed lists the buttons that were clicked.
	Dismissed []string `json:"dismissed,omitempty"`
	// Blocked is the dialog that is still open.
	Blocked *Dialog `json:"onboardingBlocked,omitempty"`
}

// PassFirstRun waits up to wait for a first-run dialog, and as long again after each that it closes.
// It clicks only buttons known to be harmless, and none unless dismiss is set.
func PassFirstRun(ctx context.Context, p *chrome.Page, wait time.Duration, dismiss bool) (FirstRun, error) {
	const maxDialogs, closeLimit = 5, 10 * time.Second
	var result FirstRun
	for {
		opened := false
		if err := p.Eval(ctx, hostScript.Call("dialogOpened", wait.Milliseconds()), &opened); err != nil || !opened {
			return result, err
		}
		if err := p.Settle(ctx); err != nil {
			return result, err
		}
		var dialog *struct {
			Dialog
			Button string
			chrome.Point
		}
		if err := p.Eval(ctx, hostScript.Call("firstRunDialog"), &dialog); err != nil || dialog == nil {
			return result, err
		}
		closed := false
		if dismiss && dialog.Button != "" && len(result.Dismissed) < maxDialogs {
			if err := p.ClickAt(ctx, dialog.Point); err != nil {
				return result, err
			}
			if err := p.Eval(ctx, hostScript.Call("dialogClosed", dialog.Title, closeLimit.Milliseconds()), &closed); err != nil {
				return result, err
			}
		}
		if !closed {
			result.Blocked = &dialog.Dialog
			return result, nil
		}
		result.Dismissed = append(result.Dismissed, dialog.Button)
		// The next dialog follows within a moment, even where none was expected.
		wait = max(wait, 500*time.Millisecond)
	}
}
