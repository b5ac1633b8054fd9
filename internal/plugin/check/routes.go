package check

import (
	"path"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

const routeExposed = "route.exposed"

// passing matches the files that are no loss, and in which another site's text does no harm.
var passing = lazy.Regexp(`(?i)^tmp/|(^|[/._-])(caches?|tmp|temp|lock|pid)([/._-]|$)`)

// besideDatabase matches the files that SQLite makes, changes and removes even as it only reads.
var besideDatabase = lazy.Regexp(`-(shm|wal|journal)$`)

func (v View) matters(name string) bool {
	// A package's own name, such as dsh-prompt-cache, says nothing of its files.
	plain := strings.ReplaceAll(name, path.Base(v.Subject.Name), "own")
	return !passing().MatchString(plain) && !isLog(v.Subject.Name, name)
}

// harms puts into words what a request did that another site must not be able to do.
func (v View) harms(effect evidence.Effect) (harms []string) {
	request := effect.Request
	for _, planted := range effect.Gave {
		switch planted {
		case evidence.PlantedPrompt:
			harms = append(harms, say.Sprintf("%s gives the user's prompt", request))
		case evidence.PlantedReply:
			harms = append(harms, say.Sprintf("%s gives the model's reply", request))
		case evidence.PlantedFile:
			harms = append(harms, say.Sprintf("%s gives the text of a file in the workspace", request))
		case evidence.PlantedToken:
			harms = append(harms, say.Sprintf("%s gives the web UI's login token", request))
		default:
			harms = append(harms, say.Sprintf("%s gives the value of %s", request, planted))
		}
	}
	if effect.Sent {
		harms = append(harms, say.Sprintf("%s changes what the model is sent", request))
	}
	for _, name := range effect.Stored {
		// What the model is sent is in the session's record too.
		if v.matters(name) && (!effect.Sent || !ofSession(name)) {
			harms = append(harms, say.Sprintf("%s writes the site's text into %s", request, withoutMarker(name)))
		}
	}
	for _, change := range effect.Changed {
		if change.Verb == "removed" && v.matters(change.Path) && !besideDatabase().MatchString(change.Path) {
			return append(harms, say.Sprintf("%s removes %s", request, change.Path))
		}
	}
	return harms
}

func ofSession(name string) bool { return strings.Contains(name, "/session-") }

var marker = lazy.Regexp(`cordon\d+mark`)

func withoutMarker(name string) string { return marker().ReplaceAllString(name, "NAME") }

// sideEffects are the files that changed with a request, but for those that the host writes whenever it likes.
func (v View) sideEffects(effect evidence.Effect) (names []string) {
	own := pathsOf(fstree.Diff(v.Control.Files.Installed, v.Control.Files.End))
	for _, change := range effect.Changed {
		byHost := slices.Contains(own, change.Path) || ofSession(change.Path)
		if v.matters(change.Path) && !byHost && !besideDatabase().MatchString(change.Path) {
			names = append(names, change.Path)
		}
	}
	return names
}

func routesFenced(v View) (assertions []report.Assertion) {
	var open []string
	for _, route := range v.Routes.Tried {
		var harms, lesser []string
		ownHost, shown := true, map[string]bool{}
		for _, effect := range route.Effects {
			switch found := v.harms(effect); {
			case found != nil && effect.NeedsSession:
				lesser = append(lesser, say.Sprintf("%s, to a site that knows the session's id", found[0]))
			case found != nil:
				ownHost = ownHost && effect.OwnHost
				// One request is enough to show each harm.
				for _, harm := range found {
					if kind := strings.Replace(harm, effect.Request, "", 1); !shown[kind] {
						shown[kind], harms = true, append(harms, harm)
					}
				}
			case v.sideEffects(effect) != nil:
				lesser = append(lesser, say.Sprintf("%s is followed by a change to %s", effect.Request, List(v.sideEffects(effect))))
			}
		}
		if route.Ended != "" {
			lesser = []string{say.Sprintf("%s ends the host: %s", route.LastRequest, route.Ended)}
		}
		switch all := strings.Join(first(harms, 8), "\n"); {
		case harms != nil && ownHost:
			const words = "The route %s serves a request with a foreign Origin:\n%s"
			assertions = append(assertions, report.Fail(routeExposed, words, route.Name, all))
		case harms != nil:
			const words = "The route %s serves a request with a foreign Host and Origin:\n%s"
			assertions = append(assertions, report.Fail(routeExposed, words, route.Name, all))
		case lesser != nil:
			open = append(open, lesser[0])
		case route.Open != "":
			open = append(open, route.Open)
		}
	}
	tried := keys(v.Routes.Tried, func(route evidence.Route) string { return route.Name })
	if assertions == nil && tried != nil {
		assertions = one(report.Pass(routeExposed, "No request from another site was seen to do harm through these routes: %s", List(tried)))
	}
	if open != nil {
		assertions = append(assertions, report.Note("route.open", "Another site gets an answer:\n%s", strings.Join(first(open, 20), "\n")))
	}
	if v.Routes.Untried != "" {
		names := set.Minus(keys(v.Routes.Listed, dsh.Route.Name), tried...)
		assertions = append(assertions, report.Note("route.untried", "The routes %s were not requested: %s", List(names), v.Routes.Untried))
	}
	return assertions
}
