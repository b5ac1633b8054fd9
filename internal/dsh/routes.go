package dsh

import (
	"cmp"
	"context"
)

// The kinds of route.
const (
	RouteExact   = "exact"
	RoutePrefix  = "prefix"
	RouteUpgrade = "upgrade"
	RouteServer  = "server" // all of an HTTP server that a plugin runs itself
)

// Route is something that answers HTTP requests.
type Route struct {
	Kind string `json:"kind"`
	Path string `json:"path"`
	Port int    `json:"port,omitempty"`
	IPv6 bool   `json:"ipv6,omitempty"` // it listens on ::1 alone
	// Place is where a plugin started its server.
	Place string `json:"place,omitempty"`
	// Code is the source of its handler.
	Code string `json:"code,omitempty"`
}

// Same says whether another boot's route is this one.
func (r Route) Same(other Route) bool {
	return r.Kind == other.Kind && r.Path == other.Path && r.Place == other.Place
}

// Name is the path, or the place of a server.
func (r Route) Name() string { return cmp.Or(r.Path, r.Place, "/") }

// Routes lists those of the web server, and the plugins' own servers.
func (p *Probe) Routes(ctx context.Context) ([]Route, error) {
	routes, err := ask[[]Route](ctx, p, "routes", params{})
	for i := range routes {
		routes[i].Place = packageFile(routes[i].Place)
	}
	return routes, err
}

// BodyStart opens each JSON body whose fields the probe is to watch.
const BodyStart = "{\t\t"

// Wanted is what handlers have looked for in requests.
type Wanted struct {
	// Fields are those of a JSON body, such as "params.text", and Parameters those of a query or a form.
	Fields, Parameters []string
	// Parsed is set if a body was read as JSON.
	Parsed bool
}

// Wanted returns what handlers have looked for since the last call. It leaves the host fit for nothing else.
func (p *Probe) Wanted(ctx context.Context) (Wanted, error) {
	return ask[Wanted](ctx, p, "wanted", params{"signature": BodyStart})
}
