package egress

import (
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"hash"
	"io"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// ErrNotFound means that the registry answered, and has no such package or version.
var ErrNotFound = errors.New("not in the registry")

// ErrTooLarge means that a tarball is past the limit.
var ErrTooLarge = say.Errorf("larger than the limit of %s", text.Size(fstree.MaxTarballBytes))

// ErrRegistry is the cause of every failure to get a proper answer from the registry.
var ErrRegistry = errors.New("the registry failed")

// defaultPatience is how long the registry may be silent, unless npm's fetch-timeout is shorter.
const defaultPatience = time.Minute

// Registry is the user's npm registry. It reads npm's settings on first use, so a run that needs
// no package pays nothing.
type Registry struct {
	connect func() (*connection, error)
}

type connection struct {
	config   npmConfig
	client   *http.Client
	patience time.Duration
}

// NewRegistry takes a function that gives the command line of npm, to ask for the settings.
func NewRegistry(npm func() []string) *Registry {
	return &Registry{sync.OnceValues(func() (*connection, error) {
		config, err := loadNpmConfig(npm())
		if err != nil {
			return nil, say.Errorf("%w: %w", ErrRegistry, err)
		}
		c := &connection{config, &http.Client{Transport: config.transport()}, defaultPatience}
		if ms, _ := strconv.Atoi(config["fetch-timeout"]); ms > 0 {
			c.patience = min(c.patience, time.Duration(ms)*time.Millisecond)
		}
		return c, nil
	})}
}

// URL returns the default registry's address, without credentials.
func (r *Registry) URL() (string, error) {
	c, err := r.connect()
	if err != nil {
		return "", err
	}
	address, err := url.Parse(c.config.registryOf(""))
	if err != nil {
		return "", say.Errorf("%w: npm's registry setting is not a URL", ErrRegistry)
	}
	address.User = nil
	return address.String(), nil
}

// get returns the body of a 200 answer. It tries twice more after a failure that may pass.
func (c *connection) get(ctx context.Context, address, accept string) (body io.ReadCloser, err error) {
	for _, pause := range []time.Duration{0, 250 * time.Millisecond, time.Second} {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
		var again bool
		if body, again, err = c.getOnce(ctx, address, accept); !again {
			break
		}
	}
	return body, err
}

func (c *connection) getOnce(parent context.Context, address, accept string) (body io.ReadCloser, again bool, err error) {
	ctx, cancel := context.WithCancelCause(parent)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		cancel(nil)
		return nil, false, say.Errorf("%w: its address is not a URL", ErrRegistry)
	}
	request.Header.Set("Accept", accept)
	if credentials := c.config.authorization(request.URL); credentials != "" {
		request.Header.Set("Authorization", credentials)
	}
	watched := &watchedBody{cancel: cancel, patience: c.patience}
	watched.silence = time.AfterFunc(c.patience, func() { cancel(say.Errorf("no answer for %s", c.patience)) })
	response, err := c.client.Do(request) //nolint:bodyclose // watched closes it
	if err != nil {
		again = ctx.Err() == nil
		watched.Close()
		return nil, again, say.Errorf("%w: %w", ErrRegistry, err)
	}
	watched.body = response.Body
	if response.StatusCode == http.StatusOK {
		return watched, false, nil
	}
	watched.Close()
	if response.StatusCode == http.StatusNotFound {
		return nil, false, ErrNotFound
	}
	again = response.StatusCode >= 500 || response.StatusCode == http.StatusTooManyRequests
	return nil, again, say.Errorf("%w: it answered %s for %s", ErrRegistry, response.Status, request.URL.Path)
}

// watchedBody gives up on an answer that stalls, however long a flowing one takes.
type watchedBody struct {
	body     io.ReadCloser
	silence  *time.Timer
	patience time.Duration
	cancel   context.CancelCauseFunc
}

func (w *watchedBody) Read(p []byte) (int, error) {
	w.silence.Reset(w.patience)
	n, err := w.body.Read(p)
	w.silence.Stop()
	if err != nil && !errors.Is(err, io.EOF) {
		err = say.Errorf("%w: %w", ErrRegistry, err)
	}
	return n, err
}

func (w *watchedBody) Close() error {
	w.silence.Stop()
	defer w.cancel(nil)
	if w.body == nil {
		return nil
	}
	return w.body.Close()
}

// Release is one version of a package.
type Release struct {
	Name    string
	Version string
	Engines json.RawMessage
	Dist    struct{ Tarball, Integrity, Shasum string }
}

// Packument is what the registry knows of a package.
type Packument struct {
	Tags     map[string]string `json:"dist-tags"`
	Versions map[string]Release
}

const abbreviated = "application/vnd.npm.install-v1+json; q=1.0, application/json; q=0.8"

func (c *connection) packumentURL(name string) string {
	return c.config.registryOf(name) + strings.Replace(name, "/", "%2f", 1)
}

// Packument fetches a package's versions.
func (r *Registry) Packument(ctx context.Context, name string) (Packument, error) {
	var packument Packument
	c, err := r.connect()
	if err != nil {
		return packument, err
	}
	body, err := c.get(ctx, c.packumentURL(name), abbreviated)
	if err != nil {
		return packument, say.Errorf("%s: %w", name, err)
	}
	defer body.Close()
	if err := json.NewDecoder(body).Decode(&packument); err != nil {
		return packument, say.Errorf("%w: its answer for %s is not a package: %w", ErrRegistry, name, err)
	}
	return packument, nil
}

// Pinned is a release known by its hash, to be fetched from the usual place.
func Pinned(name, version, integrity string) Release {
	release := Release{Name: name, Version: version}
	release.Dist.Integrity = integrity
	return release
}

// tarballURL trusts a release's own address only on the registry's origin. A mirror that names its
// upstream serves the same file at the usual place.
func (c *connection) tarballURL(release Release) (address string, usual bool) {
	registry := c.config.registryOf(release.Name)
	address = registry + release.Name + "/-/" + path.Base(release.Name) + "-" + release.Version + ".tgz"
	base, err1 := url.Parse(registry)
	named, err2 := url.Parse(release.Dist.Tarball)
	if err1 != nil || err2 != nil || named.Host != base.Host {
		return address, true
	}
	named.Scheme, named.User = base.Scheme, base.User
	return named.String(), named.String() == address
}

// Download writes a release's tarball to out and checks its hash. A release without a name is
// fetched from Dist.Tarball, wherever that is.
func (r *Registry) Download(ctx context.Context, release Release, out io.Writer) error {
	c, err := r.connect()
	if err != nil {
		return err
	}
	address, label := release.Dist.Tarball, release.Dist.Tarball
	if release.Name != "" {
		address, _ = c.tarballURL(release)
		label = release.Name + "@" + release.Version
	}
	body, err := c.get(ctx, address, "*/*")
	if err != nil {
		return say.Errorf("%s: %w", label, err)
	}
	defer body.Close()
	sum, want := expectedHash(release)
	size, err := io.Copy(io.MultiWriter(out, sum), io.LimitReader(body, fstree.MaxTarballBytes+1))
	switch {
	case err != nil:
		return say.Errorf("%s: %w", label, err)
	case size > fstree.MaxTarballBytes:
		return say.Errorf("%s is %w", label, ErrTooLarge)
	case len(want) > 0 && string(sum.Sum(nil)) != string(want):
		return say.Errorf("%w: its tarball of %s has the wrong hash", ErrRegistry, label)
	}
	return nil
}

func expectedHash(release Release) (hash.Hash, []byte) {
	for integrity := range strings.FieldsSeq(release.Dist.Integrity) {
		algorithm, encoded, _ := strings.Cut(integrity, "-")
		if newHash := map[string]func() hash.Hash{"sha512": sha512.New, "sha256": sha256.New, "sha1": sha1.New}[algorithm]; newHash != nil {
			want, _ := base64.StdEncoding.DecodeString(encoded)
			return newHash(), want
		}
	}
	want, _ := hex.DecodeString(release.Dist.Shasum)
	return sha1.New(), want
}
