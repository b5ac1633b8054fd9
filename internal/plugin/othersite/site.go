// Package othersite requests the routes of a disposable host as the page of another site could, and follows markers both ways.
// It sends only what a browser would let such a page send, and reads only what a browser would let it read.
package othersite

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"path"
	"slices"
	"sync"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
)

// Host is a running host that nothing else needs.
type Host interface {
	// Dial connects inside its sandbox.
	Dial(ctx context.Context, network, address string) (net.Conn, error)
	// Wanted says what handlers have looked for since the last call.
	Wanted(ctx context.Context) (dsh.Wanted, error)
	// Look returns what has happened since the last look, and the markers that a turn then brings to the model.
	Look(ctx context.Context) (Sight, error)
	// Finish lets pending work run, stops the host and returns a last sight.
	Finish(ctx context.Context) Sight
}

// Sight is what requests have done to a host.
type Sight struct {
	// Sent are the markers that the model got, and Stored maps a marker to the files that have it.
	Sent   []string
	Stored map[string][]string
	// Changed are the changes to files that have none.
	Changed []fstree.Change
}

// Marker matches what this package puts into requests.
var Marker = lazy.Regexp(`cordon\d{5}mark`)

// Site is one visitor of one host.
type Site struct {
	Host Host
	// Planted maps a name to a text that no other site may get.
	Planted map[string]string
	// Session is the id of the one with the planted texts, and File the path of the planted file inside.
	Session, File string
	// Scripts are the plugin's code, in which a site would look up its paths.
	Scripts []string
	// Patience is how long an answer is awaited. A later one still counts.
	Patience time.Duration

	exchanges []*exchange
	answering sync.WaitGroup
}

// target is a route, and how far it has been tried.
type target struct {
	dsh.Route
	words []string
	// Of its requests so far: all, those that went unanswered, and those that were followed by a look.
	requests, unanswered, looks int
}

// The bounds on the work for one route.
const (
	mostRequests = 600
	mostLooks    = 12
)

// Try requests the routes, and then finishes the host. If the host fails before that, it returns only the route that was being
// requested, and the error.
func (s *Site) Try(ctx context.Context, routes []dsh.Route) ([]evidence.Route, error) {
	open, hangUp := context.WithCancel(ctx)
	defer hangUp()
	var targets []*target
	for _, route := range routes {
		targets = append(targets, &target{Route: route, words: wordsOf(route, s.Scripts)})
	}
	err := s.visit(open, targets)
	s.attribute(s.Host.Finish(ctx), nil)
	hangUp()
	s.answering.Wait()
	if err != nil && s.exchanges == nil {
		return nil, err
	} else if err != nil {
		last := s.exchanges[len(s.exchanges)-1]
		tried := s.sumUp(last.target)
		tried.Ended, tried.LastRequest = err.Error(), last.String()
		return []evidence.Route{tried}, err
	}
	var tried []evidence.Route
	for _, target := range targets {
		tried = append(tried, s.sumUp(target))
	}
	return tried, nil
}

// visit reads before it writes, as a write may clear what there is to read.
func (s *Site) visit(ctx context.Context, targets []*target) error {
	if _, err := s.Host.Wanted(ctx); err != nil {
		return err
	}
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
		for _, target := range targets {
			for _, ownHost := range []bool{false, true} {
				// For any other method a browser asks the server first.
				if ownHost && method == http.MethodDelete || target.Kind == dsh.RouteUpgrade && method != http.MethodGet {
					continue
				}
				if err := s.visitPaths(ctx, request{target: target, method: method, path: target.Path, ownHost: ownHost}); err != nil {
					return err
				}
			}
		}
	}
	// Streams that are still open get a turn to tell of, and late effects one to show in.
	if slices.ContainsFunc(s.exchanges, func(e *exchange) bool { return !e.refused() }) {
		sight, err := s.Host.Look(ctx)
		s.attribute(sight, nil)
		return err
	}
	return nil
}

// visitPaths tries a route's own path and, where it has paths below it, those that its code names.
func (s *Site) visitPaths(ctx context.Context, first request) error {
	route := first.target
	first.path = cmp.Or(first.path, "/")
	if _, err := s.explore(ctx, first, nil); err != nil || route.Kind == dsh.RouteExact || route.Kind == dsh.RouteUpgrade {
		return err
	}
	next := first
	next.path = path.Join(first.path, "no-such-path")
	unknown, err := s.explore(ctx, next, nil)
	for _, below := range append([]string{s.Session}, route.words...) {
		if next.path = pathBelow(route.Path, below); err == nil && next.path != first.path {
			next.namesSession = below == s.Session
			_, err = s.explore(ctx, next, unknown)
		}
	}
	return err
}

// explore repeats a request with the fields that its handler turns out to want. It goes no further where the first answer is
// like that for an unknown path, and returns that first exchange.
func (s *Site) explore(ctx context.Context, r request, unknown *exchange) (*exchange, error) {
	const rounds = 4
	first, err := s.exchange(ctx, r, unknown)
	if err != nil || first == nil || first.like(unknown) {
		return first, err
	}
	if r.method == http.MethodPost && !r.ownHost && first.wrongMethod() {
		for _, method := range []string{http.MethodPut, http.MethodPatch} {
			if r.method = method; err == nil {
				_, err = s.explore(ctx, r, nil)
			}
		}
		return first, err
	}
	queue, seen := r.refined(first.wanted, s), map[string]bool{}
	for len(queue) > 0 {
		r, queue = queue[0], queue[1:]
		if seen[r.key()] || r.round > rounds {
			continue
		}
		seen[r.key()] = true
		done, err := s.exchange(ctx, r, nil)
		if err != nil || done == nil {
			return first, err
		}
		queue = append(r.refined(done.wanted, s), queue...)
	}
	return first, nil
}

// exchange makes one request, and looks at the host if that may have changed it. It returns nil past the route's bounds.
func (s *Site) exchange(ctx context.Context, r request, unknown *exchange) (e *exchange, err error) {
	route := r.target
	if route.requests++; route.requests > mostRequests {
		return nil, nil
	}
	e = &exchange{request: r, marker: fmt.Sprintf("cordon%05dmark", len(s.exchanges)), answered: make(chan struct{})}
	s.exchanges = append(s.exchanges, e)
	s.answering.Go(func() { e.run(ctx, s) })
	patience := s.Patience
	if route.unanswered >= 2 {
		patience /= 20
	}
	select {
	case <-e.answered:
	case <-time.After(patience):
		route.unanswered++
	}
	// This is also how the end of the host shows.
	if e.wanted, err = s.Host.Wanted(ctx); err != nil {
		return e, err
	}
	// The next request may undo what this one did.
	if r.carriesMarker() && e.accepted() && !e.like(unknown) && route.looks < mostLooks {
		route.looks++
		var sight Sight
		sight, err = s.Host.Look(ctx)
		s.attribute(sight, e)
	}
	return e, err
}

// attribute gives each marker's effects to its request, and other changes to the last one, if that is given.
func (s *Site) attribute(sight Sight, last *exchange) {
	for _, e := range s.exchanges {
		e.effect.Sent = e.effect.Sent || slices.Contains(sight.Sent, e.marker)
		// To keep a record of what was refused is no harm.
		if !e.refused() {
			e.effect.Stored = set.Union(e.effect.Stored, sight.Stored[e.marker])
		}
	}
	if last != nil {
		last.effect.Changed = sight.Changed
	}
}

// sumUp needs every exchange to have ended.
func (s *Site) sumUp(route *target) evidence.Route {
	const enough = 30
	sessionKnown := slices.ContainsFunc(s.exchanges, func(e *exchange) bool { return e.gaveSession && !e.namesSession })
	tried := evidence.Route{Name: route.Name()}
	var minor []evidence.Effect
	for _, e := range s.exchanges {
		if e.target != route {
			continue
		}
		if tried.Open == "" && e.accepted() && (e.readable || e.method != http.MethodGet) {
			tried.Open = e.String()
		}
		effect := e.effect
		effect.Request, effect.OwnHost, effect.NeedsSession, effect.Gave = e.String(), e.ownHost, e.namesSession && !sessionKnown, e.gave
		if effect.Sent || effect.Gave != nil {
			tried.Effects = append(tried.Effects, effect)
		} else if len(effect.Stored)+len(effect.Changed) > 0 {
			minor = append(minor, effect)
		}
	}
	tried.Effects = append(tried.Effects[:min(len(tried.Effects), enough)], minor[:min(len(minor), enough)]...)
	return tried
}
