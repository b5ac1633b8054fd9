// Package registry is a stand-in npm registry on loopback.
package registry

import (
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
)

// Registry serves what was published to it. It keeps tarballs away from npm's usual path, as
// private registries do.
type Registry struct {
	*httptest.Server

	mu        sync.Mutex
	versions  map[string]map[string]any
	tarballs  map[string][]byte
	intercept func(http.ResponseWriter, *http.Request) bool
}

// Start runs a registry until the test ends.
func Start(t testing.TB) *Registry {
	r := &Registry{versions: map[string]map[string]any{}, tarballs: map[string][]byte{}}
	r.Server = httptest.NewServer(http.HandlerFunc(r.serve))
	t.Cleanup(func() { r.CloseClientConnections(); r.Close() })
	return r
}

// Env is the variable that makes it the user's registry.
func (r *Registry) Env() string { return "npm_config_registry=" + r.URL }

// Intercept sees each request first, and returns true if it has answered.
func (r *Registry) Intercept(handler func(http.ResponseWriter, *http.Request) bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.intercept = handler
}

// Publish adds a package, given by its files.
func (r *Registry) Publish(files map[string]string) {
	var manifest map[string]any
	_ = json.Unmarshal([]byte(files["package.json"]), &manifest)
	name, _ := manifest["name"].(string)
	version, _ := manifest["version"].(string)
	tarball, path := fstree.Tarball(files), "/download/"+name+"/"+version
	sum := sha512.Sum512(tarball)
	manifest["dist"] = map[string]string{"tarball": r.URL + path, "integrity": "sha512-" + base64.StdEncoding.EncodeToString(sum[:])}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.versions[name] == nil {
		r.versions[name] = map[string]any{}
	}
	r.versions[name][version], r.tarballs[path] = manifest, tarball
}

func (r *Registry) serve(w http.ResponseWriter, request *http.Request) {
	r.mu.Lock()
	intercept := r.intercept
	r.mu.Unlock()
	if intercept != nil && intercept(w, request) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	name := strings.TrimPrefix(request.URL.Path, "/")
	if tarball, ok := r.tarballs[request.URL.Path]; ok {
		_, _ = w.Write(tarball)
		return
	}
	latest, times := "", map[string]string{}
	for version := range r.versions[name] {
		latest, times[version] = max(latest, version), "2026-01-01T00:00:00.000Z"
	}
	if latest == "" {
		http.NotFound(w, request)
		return
	}
	_ = json.NewEncoder(w).Encode(map[string]any{
		"name": name, "dist-tags": map[string]string{"latest": latest}, "versions": r.versions[name], "time": times,
	})
}
