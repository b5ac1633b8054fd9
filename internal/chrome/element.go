package chrome

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

//go:embed element.js
var elementScript Script

// element is a handle that lasts as long as its document.
type element = runtime.RemoteObjectID

// on calls a function of element.js with the element as its first argument.
func (p *Page) on(ctx context.Context, target element, result any, function string, arguments ...any) error {
	return p.runOn(ctx, elementScript, target, result, function, arguments...)
}

func (p *Page) runOn(ctx context.Context, script Script, target element, result any, function string, arguments ...any) error {
	encoded, _ := json.Marshal(append([]any{}, arguments...))
	reply, err := call(ctx, p, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		FunctionDeclaration: fmt.Sprintf("function () {\n%s\nreturn %s(this, ...%s)\n}", script.body(), function, encoded),
		ObjectID:            target, AwaitPromise: new(true), ReturnByValue: new(true),
	})
	if err == nil {
		err = thrown(reply.ExceptionDetails)
	}
	if err != nil {
		return err
	}
	return decode(reply.Result, result)
}

// maxMatches is as many as an error lists.
const maxMatches = 8

// find returns the best matches of a selector: for CSS, only the first that is visible, or else the first.
func (p *Page) find(ctx context.Context, s selector) ([]element, error) {
	switch s.kind {
	case "role":
		return p.findByRole(ctx, s)
	case "ref":
		if document, err := p.documentMark(ctx); err != nil {
			return nil, err
		} else if document != s.value {
			return nil, say.Errorf("%s belongs to an earlier load of the page; take a new snapshot", s.source)
		}
		return p.resolve(ctx, cdp.BackendNodeID(s.node)), nil
	}
	list, err := p.evaluate(ctx, elementScript.Call("find", s.kind, s.value, s.exact, maxMatches), false)
	if errors.As(err, new(ScriptError)) && s.kind == "css" {
		return nil, say.Errorf(`%s is not a valid selector: write CSS, text=Words, role=button[name="Save"] or a snapshot's ref`, s.source)
	} else if err != nil {
		return nil, err
	}
	properties, err := call(ctx, p, runtime.GetProperties, runtime.GetPropertiesParams{ObjectID: list.ObjectID, OwnProperties: new(true)})
	var found []element
	for _, property := range properties.Result {
		if _, notIndex := strconv.Atoi(property.Name); notIndex == nil {
			found = append(found, property.Value.ObjectID)
		}
	}
	return found, err
}

func (p *Page) findByRole(ctx context.Context, s selector) ([]element, error) {
	tree, err := call(ctx, p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	var best []cdp.BackendNodeID
	bestRank := 1
	for _, node := range tree.Nodes {
		if node.Ignored || !strings.EqualFold(valueOf(node.Role), s.value) {
			continue
		}
		if rank := s.rank(valueOf(node.Name)); rank > bestRank {
			best, bestRank = []cdp.BackendNodeID{node.BackendDOMNodeID}, rank
		} else if rank == bestRank && len(best) < maxMatches {
			best = append(best, node.BackendDOMNodeID)
		}
	}
	return p.resolve(ctx, best...), err
}

// resolve leaves out the nodes that are gone.
func (p *Page) resolve(ctx context.Context, nodes ...cdp.BackendNodeID) (found []element) {
	for _, node := range nodes {
		if result, err := call(ctx, p, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node}); err == nil {
			found = append(found, result.Object.ObjectID)
		}
	}
	return found
}

func (p *Page) nodeOf(ctx context.Context, target element) (cdp.BackendNodeID, error) {
	result, err := call(ctx, p, dom.DescribeNode, dom.DescribeNodeParams{ObjectID: target})
	if err != nil {
		return 0, err
	}
	return result.Node.BackendNodeID, nil
}

// documentMark goes into each ref, because node numbers start again in a new page process.
func (p *Page) documentMark(ctx context.Context) (string, error) {
	loader, err := p.Document(ctx)
	return strings.ToLower(loader + "000")[:3], err
}

// Document identifies the page's present document.
func (p *Page) Document(ctx context.Context) (string, error) {
	result, err := call(ctx, p, page.GetFrameTree, cdp.Empty{})
	if err != nil {
		return "", err
	}
	return string(result.FrameTree.Frame.LoaderID), nil
}

// notYet is a refusal that waiting may end.
type notYet string

func (e notYet) Error() string { return string(e) }

// patiently repeats attempt while it returns notYet, and returns the last such refusal when ctx ends.
func patiently(ctx context.Context, attempt func() error) error {
	var refusal error
	for pause := 10 * time.Millisecond; ; pause = min(2*pause, 200*time.Millisecond) {
		switch err := attempt(); {
		case errors.As(err, new(notYet)) && (ctx.Err() == nil || refusal == nil):
			refusal = err
		case err != nil && ctx.Err() != nil && refusal != nil:
			return refusal
		case !Navigated(err):
			return err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			if refusal == nil {
				return context.Cause(ctx)
			}
			return refusal
		}
	}
}

// one returns the single element that a selector means.
func (p *Page) one(ctx context.Context, s selector) (element, error) {
	found, err := p.find(ctx, s)
	switch {
	case err != nil:
		return "", err
	case len(found) == 0:
		return "", p.noMatch(ctx, s)
	case len(found) == 1:
		return found[0], nil
	}
	document, err := p.documentMark(ctx)
	message := say.Sprintf("%s matches several elements; pick one by its ref:", s.source)
	for _, match := range found {
		var description string
		node, nodeErr := p.nodeOf(ctx, match)
		err = errors.Join(err, nodeErr, p.on(ctx, match, &description, "describe"))
		message += fmt.Sprintf("\nref=%s.%d %s", document, node, description)
	}
	if err != nil {
		return "", err
	}
	return "", errors.New(message)
}

func (p *Page) noMatch(ctx context.Context, s selector) error {
	var hint string
	if err := p.Eval(ctx, elementScript.Call("whyNoMatch"), &hint); err != nil {
		return err
	}
	return notYet(say.Sprintf("nothing matches %s%s", s.source, hint))
}

// Presence is what Wait waits for.
type Presence string

// The kinds of presence. Hidden also holds when nothing matches.
const (
	Attached Presence = "attached"
	Visible  Presence = "visible"
	Hidden   Presence = "hidden"
)

// Wait waits, until ctx ends, for an element to be in the page, to show, or to go.
func (p *Page) Wait(ctx context.Context, source string, want Presence) error {
	s, err := parseSelector(source)
	if err != nil {
		return err
	}
	return patiently(ctx, func() error {
		found, err := p.find(ctx, s)
		var seen Element
		if err == nil && len(found) > 0 {
			err = p.on(ctx, found[0], &seen, "inspect")
		}
		switch {
		case err != nil:
			return err
		case want == Hidden && seen.Visible:
			return notYet(say.Sprintf("%s is still visible", source))
		case want != Hidden && !seen.Found:
			return p.noMatch(ctx, s)
		case want == Visible && !seen.Visible:
			return notYet(say.Sprintf("%s is in the page, but not visible", source))
		}
		return nil
	})
}

// WaitForText waits, until ctx ends, for an element to show a text. A field shows its value.
func (p *Page) WaitForText(ctx context.Context, source, part string) error {
	s, err := parseSelector(source)
	if err != nil {
		return err
	}
	return patiently(ctx, func() error {
		found, err := p.find(ctx, s)
		if err == nil && len(found) == 0 {
			return p.noMatch(ctx, s)
		}
		var shown string
		for _, match := range found {
			if err = p.on(ctx, match, &shown, "shownIn"); err != nil || strings.Contains(shown, strings.Join(strings.Fields(part), " ")) {
				return err
			}
		}
		return cmp.Or(err, error(notYet(say.Sprintf("%s shows %q, which lacks %q", source, text.Clip(shown, 300), part))))
	})
}
