package chrome

import (
	"context"

	"github.com/chromedp/cdproto/runtime"
)

// LoggedStrings returns the strings inside the objects that the page has logged. A message's text
// has only their first few properties, but a person can unfold them all.
func (p *Page) LoggedStrings(ctx context.Context) (all []string) {
	for _, object := range p.loggedObjects() {
		// An object is gone with its document.
		reply, err := call(ctx, p, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
			FunctionDeclaration: "function () {\n" + elementScript.body() + "\nreturn stringsIn(this) }", ObjectID: object,
		})
		var found string
		if err == nil && reply.ExceptionDetails == nil && decode(reply.Result, &found) == nil {
			all = append(all, found)
		}
	}
	return all
}
