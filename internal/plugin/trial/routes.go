package trial

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/othersite"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// requestRoutes only lists them here. They are requested in a twin of the rig, so that nothing which a request writes, logs or
// breaks is part of this life.
func (t *Trial) requestRoutes(ctx context.Context) error {
	routes, err := t.Host.Routes(ctx, t.TimeLimit())
	routed, known := &t.Phase.Routes, t.Control.Phase(evidence.First)
	for _, route := range routes {
		if !slices.ContainsFunc(known.Routes.Listed, route.Same) {
			routed.Listed = append(routed.Listed, dsh.Route{Kind: route.Kind, Path: route.Path, Place: route.Place})
		}
	}
	switch {
	case err != nil || routed.Listed == nil || !known.Did(evidence.Routes):
		return err
	case !t.Rig.Tools.Runner.Info().Confined:
		routed.Untried = "there is no sandbox to contain what they might do"
		return nil
	}
	// A route that ends its host costs the others a new one.
	const mostHosts = 4
	left := slices.Clone(routed.Listed)
	for range mostHosts {
		tried, err := t.requestInTwin(ctx, left)
		routed.Tried = append(routed.Tried, tried...)
		left = slices.DeleteFunc(left, func(route dsh.Route) bool {
			return slices.ContainsFunc(tried, func(done evidence.Route) bool { return done.Name == route.Name() })
		})
		if len(left) == 0 || ctx.Err() != nil {
			routed.Untried = ""
			break
		}
		routed.Untried = cmp.Or(err, errors.New("a second host did not have them")).Error()
		if err == nil || tried == nil {
			break
		}
	}
	return nil
}

func (t *Trial) requestInTwin(ctx context.Context, wanted []dsh.Route) ([]evidence.Route, error) {
	r, err := t.Rig.Twin(ctx, t.hostRows())
	if err != nil {
		return nil, err
	}
	defer r.Close()
	host := newExposed(r, t.Plan)
	if err := host.start(ctx); err != nil {
		return nil, err
	}
	// Markers that can't travel would make every route look harmless.
	if t.Phase.Turn.Requests > 0 && !host.heard {
		return nil, errors.New("no turn of a second host reached the model")
	}
	routes, err := host.Host.Routes(ctx, t.TimeLimit())
	if err != nil {
		return nil, err
	}
	site := othersite.Site{
		Host: host, Planted: host.planted, Session: host.session, File: r.Path(rig.Workspace, plantedFile),
		Scripts: r.PackageCode(t.Phase.Installation.Name), Patience: steplog.Stretch(time.Second),
	}
	return site.Try(ctx, slices.DeleteFunc(routes, func(route dsh.Route) bool { return !slices.ContainsFunc(wanted, route.Same) }))
}
