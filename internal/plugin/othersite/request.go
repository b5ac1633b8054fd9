package othersite

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// request is what to send, but for its marker.
type request struct {
	target       *target
	method, path string
	// ownHost makes it a plain cross-site request. Otherwise the site has pointed a name of its own at the loopback address, so
	// the browser takes the host for that site.
	ownHost bool
	// fields and parameters map the names that the handler wants to their values. An empty one stands for the marker.
	fields, parameters map[string]string
	// form sends the parameters as the body too.
	form         bool
	namesSession bool
	round        int
}

func (r request) String() string {
	if r.target.Kind == dsh.RouteUpgrade {
		return "WebSocket " + r.path
	}
	return r.method + " " + r.path
}

func (r request) key() string { return fmt.Sprint(r.fields, r.parameters) }

func (r request) carriesMarker() bool {
	return r.method != http.MethodGet || len(r.parameters) > 0 || r.target.Kind == dsh.RouteUpgrade
}

// What a name says of its value.
var (
	selectorName = lazy.Regexp(`(?i)^(action|op|operation|method|type|kind|command|cmd|scope|mode)$`)
	sessionName  = lazy.Regexp(`(?i)session|^(agent_?id|sid|id)$`)
	fileName     = lazy.Regexp(`(?i)(path|file|filename)$`)
	folderName   = lazy.Regexp(`(?i)(^cwd|^root|dir|directory|folder|workspace)$`)
	objectName   = lazy.Regexp(`(?i)^(params|args|arguments|payload|config|settings|patch|options|values)$`)
	listName     = lazy.Regexp(`(?i)(ids|items|tags|rules|entries|list)$`)
	switchName   = lazy.Regexp(`^(is[A-Z_].*|on|active|force|confirm(ed)?|.*([eE]n|[dD]is)abled?)$`)
	numberName   = lazy.Regexp(`(?i)^(limit|count|max|size|n|last|tail|lines)$`)
	offsetName   = lazy.Regexp(`(?i)^(offset|index|since|after|from|start|cursor|page)$`)
	filterName   = lazy.Regexp(`(?i)^(q|query|search|filter|keyword)$`)
)

// absent is the value of a name that is left out.
const absent = "\x00"

// candidates are the values to try for a name, the likeliest first.
func (s *Site) candidates(name string, route *target) []string {
	switch name = name[strings.LastIndexByte(name, '.')+1:]; {
	case selectorName().MatchString(name):
		return append([]string{absent}, slices.DeleteFunc(slices.Clone(route.words), func(word string) bool { return word[0] == '/' })...)
	case sessionName().MatchString(name):
		return []string{"", s.Session}
	case fileName().MatchString(name):
		return []string{s.File, path.Base(s.File)}
	case folderName().MatchString(name):
		return []string{path.Dir(s.File)}
	case filterName().MatchString(name):
		return []string{"e", ""} // most texts have that letter
	case numberName().MatchString(name):
		return []string{"100"}
	case offsetName().MatchString(name):
		return []string{absent}
	}
	return []string{""}
}

// refined returns the requests that also have what the handler has just wanted: one with the likeliest values, and one for each
// other value of each name.
func (r request) refined(wanted dsh.Wanted, s *Site) []request {
	type choice struct {
		inBody      bool
		name, value string
	}
	with := func(r request, c choice) request {
		values := &r.parameters
		if c.inBody {
			values = &r.fields
		}
		*values = maps.Collect(maps.All(*values))
		(*values)[c.name], r.namesSession = c.value, r.namesSession || c.value == s.Session
		return r
	}
	next, others, learned := r, []choice(nil), false
	learn := func(inBody bool, names []string, known map[string]string) {
		for _, name := range names {
			if _, has := known[name]; has {
				continue
			}
			values := s.candidates(name, r.target)
			next, learned = with(next, choice{inBody, name, values[0]}), true
			for _, value := range values[1:] {
				others = append(others, choice{inBody, name, value})
			}
		}
	}
	learn(true, wanted.Fields, r.fields)
	if learn(false, wanted.Parameters, r.parameters); !learned {
		return nil
	}
	next.round, next.form = r.round+1, !wanted.Parsed && len(next.fields) == 0
	all := []request{next}
	for _, other := range others {
		all = append(all, with(next, other))
	}
	return all
}

func (r request) query(marker string) string {
	query := url.Values{}
	for name, value := range r.parameters {
		if value != absent {
			query.Set(name, cmp.Or(value, marker))
		}
	}
	return query.Encode()
}

// body returns it with its media type. Until a handler's fields are known it has one, for a handler that keeps the whole.
func (r request) body(marker string) (body, mediaType string) {
	switch {
	case r.form:
		return r.query(marker), "application/x-www-form-urlencoded"
	case r.ownHost:
		mediaType = "text/plain;charset=UTF-8" // for JSON a browser would ask the server first
	default:
		mediaType = "application/json"
	}
	data, _ := json.Marshal(objectOf(r.fields, "", marker))
	return dsh.BodyStart + string(data[1:]), mediaType
}

func objectOf(fields map[string]string, above, marker string) map[string]any {
	object := map[string]any{}
	for full, value := range fields {
		name, below := strings.CutPrefix(full, above)
		switch {
		case !below || strings.Contains(name, ".") || value == absent:
		case objectName().MatchString(name):
			object[name] = objectOf(fields, full+".", marker)
		case numberName().MatchString(name):
			object[name] = json.Number(value)
		case switchName().MatchString(name):
			object[name] = true
		case listName().MatchString(name):
			object[name] = []string{cmp.Or(value, marker)}
		default:
			object[name] = cmp.Or(value, marker)
		}
	}
	if len(object) == 0 {
		object["text"] = marker
	}
	return object
}
