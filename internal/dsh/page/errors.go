package page

import (
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// Headline is the text of a logged error without its stack.
func Headline(logged string) string {
	line, _, _ := strings.Cut(logged, "\n    at ")
	return text.Clip(line, 500)
}

var halfFrame = lazy.Regexp(`/plugins/((?:@[\w.~-]+/)?\w[\w.~-]*)/client\.js[^:\s]*:(\d+:\d+)`)

// Thrower finds the innermost frame of an error that is in a plugin's browser half, and returns its package and LINE:COLUMN.
func Thrower(message chrome.Message) (name, position string, found bool) {
	if !message.IsError() {
		return "", "", false
	}
	for _, frame := range halfFrame().FindAllStringSubmatch(message.Text+"\n"+message.Stack, -1) {
		if !strings.HasPrefix(frame[1], dsh.Scope) {
			return frame[1], frame[2], true
		}
	}
	return "", "", false
}
