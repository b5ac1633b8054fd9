package chrome

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"
)

// stackOf prefers the place where an error was made to the place where it was logged or rethrown.
func stackOf(entry chromedp.ConsoleMessage) string {
	if entry.Exception != nil && entry.Exception.Exception != nil {
		if _, frames, ok := strings.Cut(entry.Exception.Exception.Description, "\n    at "); ok {
			return strings.ReplaceAll(frames, "\n    at ", "\n")
		}
	}
	if entry.Stack == nil {
		return ""
	}
	var lines []string
	for _, frame := range entry.Stack.CallFrames {
		lines = append(lines, fmt.Sprintf("%s (%s:%d:%d)",
			cmp.Or(frame.FunctionName, "<anonymous>"), frame.URL, frame.LineNumber+1, frame.ColumnNumber+1))
	}
	return strings.Join(lines, "\n")
}
