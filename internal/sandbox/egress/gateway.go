package egress

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Gateway stands for the user's registry inside a sandbox. It passes on reads of packages and
// nothing else, and adds the credentials out here.
type Gateway struct {
	registry *Registry

	mu       sync.Mutex
	open     bool
	failure  error
	waiting  atomic.Int32
	tarballs map[string]string // the usual path of a tarball that the registry keeps elsewhere
}

// NewGateway returns a closed gateway.
func NewGateway(registry *Registry) *Gateway {
	return &Gateway{registry: registry, tarballs: map[string]string{}}
}

// Open lets requests through until Close.
func (g *Gateway) Open() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.open, g.failure = true, nil
}

// Close refuses further requests, and returns the first failure of the registry since Open. An
// install that failed after one is not the plugin's fault.
func (g *Gateway) Close() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.open = false
	return g.failure
}

// IsOpen says whether an install is under way.
func (g *Gateway) IsOpen() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.open
}

// Waiting says whether the registry still owes an answer.
func (g *Gateway) Waiting() bool { return g.waiting.Load() > 0 }

// packagePath matches /name, /name/version and /name/-/file.tgz, with or without a scope.
var packagePath = lazy.Regexp(`^/((?:@[\w~-][\w.~-]*/)?\w[\w.~-]*)(?:/(\w[\w.+-]*)|(/-/(?:@[\w.~-]+/)?\w[\w.~+-]*\.tgz))?$`)

func (g *Gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	g.mu.Lock()
	open, elsewhere := g.open, g.tarballs[r.URL.Path]
	g.mu.Unlock()
	parts := packagePath().FindStringSubmatch(r.URL.Path)
	if !open || parts == nil || r.Method != http.MethodGet {
		http.Error(w, "cordon: the registry is open only for reading packages, and only during installs", http.StatusForbidden)
		return
	}
	g.waiting.Add(1)
	defer g.waiting.Add(-1)
	name, version, tarball := parts[1], parts[2], parts[3]
	c, err := g.registry.connect()
	var body io.ReadCloser
	if err == nil {
		address := strings.TrimSuffix(c.packumentURL(name)+"/"+version, "/")
		if tarball != "" {
			address = cmp.Or(elsewhere, c.config.registryOf(name)+name+tarball)
		}
		body, err = c.get(r.Context(), address, cmp.Or(r.Header.Get("Accept"), "*/*"))
	}
	if errors.Is(err, ErrNotFound) {
		if tarball != "" {
			// A tarball is asked for only after a packument or a lock file has listed it.
			g.record(r, say.Errorf("%w: it lacks %s, which was once published", ErrRegistry, r.URL.Path[1:]))
		}
		http.Error(w, `{"error":"not found"}`, http.StatusNotFound)
		return
	} else if err != nil {
		g.record(r, err)
		// A 4xx, because package managers spend minutes retrying a 5xx, which get has already done.
		http.Error(w, "cordon: the registry failed", http.StatusFailedDependency)
		return
	}
	defer body.Close()
	if tarball != "" {
		_, err = io.Copy(w, body)
	} else {
		w.Header().Set("Content-Type", "application/json")
		err = rewriteTarballs(w, body, func(listed, address string) string {
			return "http://" + r.Host + g.tarballPath(c, name, cmp.Or(listed, version), address)
		})
		if err != nil {
			err = errors.Join(ErrRegistry, err)
		}
	}
	if err != nil {
		g.record(r, err)
		panic(http.ErrAbortHandler)
	}
}

func (g *Gateway) record(r *http.Request, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.failure == nil && r.Context().Err() == nil {
		g.failure = err
	}
}

func (g *Gateway) tarballPath(c *connection, name, version, address string) string {
	release := Release{Name: name, Version: version}
	release.Dist.Tarball = address
	inside := "/" + name + "/-/" + path.Base(name) + "-" + version + ".tgz"
	if outside, usual := c.tarballURL(release); !usual {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.tarballs[inside] = outside
	}
	return inside
}

// rewriteTarballs streams a packument, which can be tens of megabytes, and replaces each version's
// dist.tarball. It goes by place, not by key: publishers can put any key elsewhere.
func rewriteTarballs(out io.Writer, in io.Reader, replace func(version, address string) string) error {
	lenient := []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}
	decoder, encoder := jsontext.NewDecoder(in, lenient...), jsontext.NewEncoder(out, lenient...)
	atTarball := false
	for {
		token, err := decoder.ReadToken()
		if err != nil {
			return err
		}
		if token.Kind() == '"' && atTarball {
			switch place := strings.Split(string(decoder.StackPointer()), "/")[1:]; {
			case len(place) == 4 && place[0] == "versions" && place[2] == "dist" && place[3] == "tarball":
				token = jsontext.String(replace(place[1], token.String()))
			case len(place) == 2 && place[0] == "dist" && place[1] == "tarball":
				token = jsontext.String(replace("", token.String()))
			}
		}
		atTarball = token.Kind() == '"' && token.String() == "tarball"
		if err := encoder.WriteToken(token); err != nil || decoder.StackDepth() == 0 {
			return err
		}
	}
}
