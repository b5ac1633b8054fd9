package egress

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"

	"golang.org/x/net/http/httpproxy"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// npmConfig is the user's npm settings. A project's .npmrc is never read: it is the plugin's to
// write, and could send any variable to any host.
type npmConfig map[string]string

func loadNpmConfig(npm []string) (npmConfig, error) {
	ctx, cancel := context.WithTimeout(context.Background(), defaultPatience)
	defer cancel()
	config := npmConfig{}
	// Only npm knows its default registry and where its files are. --global leaves the project out.
	listed, err := exec.CommandContext(ctx, npm[0], append(npm[1:], "config", "list", "--json", "--global")...).Output()
	var settings map[string]any
	if err == nil {
		err = json.Unmarshal(listed, &settings)
	}
	for key, value := range settings {
		if items, isList := value.([]any); isList {
			for _, item := range items {
				config[key] += fmt.Sprintln(item)
			}
		} else if value != nil {
			config[key] = fmt.Sprint(value)
		}
	}
	// npm hides credentials from that list, and any address that holds one.
	for _, file := range []string{config["globalconfig"], config["userconfig"]} {
		content, _ := text.ReadFile(file, 1<<20)
		config.readFile(string(content))
	}
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		if prefix := len("npm_config_"); strings.HasPrefix(strings.ToLower(name), "npm_config_") && value != "" {
			if name = name[prefix:]; !strings.HasPrefix(name, "//") {
				name = strings.ReplaceAll(strings.ToLower(name), "_", "-")
			}
			config[name] = value
		}
	}
	if config["registry"] == "" {
		return nil, say.Errorf("can't ask npm for your registry (%w): install npm, or set npm_config_registry",
			cmp.Or(err, errors.New("it names none")))
	}
	return config, nil
}

var (
	npmVariable   = lazy.Regexp(`\$\{([^${}?]+)\??\}`)
	hiddenSetting = lazy.Regexp(`^(//|[^#;]*registry$|(https-)?proxy$)`)
)

func (c npmConfig) readFile(content string) {
	for line := range strings.Lines(content) {
		line = npmVariable().ReplaceAllStringFunc(line, func(use string) string {
			return os.Getenv(npmVariable().FindStringSubmatch(use)[1])
		})
		key, value, _ := strings.Cut(line, "=")
		key = strings.TrimSpace(key)
		if hiddenSetting().MatchString(key) {
			value, _, _ = strings.Cut(value, " ;")
			value, _, _ = strings.Cut(value, " #")
			c[key] = strings.Trim(strings.TrimSpace(value), `"'`)
		}
	}
}

// registryOf returns the registry of a package, with a slash at its end.
func (c npmConfig) registryOf(name string) string {
	scope, _, _ := strings.Cut(name, "/")
	return strings.TrimSuffix(cmp.Or(c[scope+":registry"], c["registry"]), "/") + "/"
}

// scopes yields the keys under which npm seeks an address's credentials: each //host/path, longest first.
func scopes(target *url.URL) iter.Seq[string] {
	return func(yield func(string) bool) {
		for key := "//" + target.Host + target.Path; len(key) > 2 && yield(key); {
			if shorter, cut := strings.CutSuffix(key, "/"); cut {
				key = shorter
			} else {
				key = key[:strings.LastIndexByte(key, '/')+1]
			}
		}
	}
}

func (c npmConfig) authorization(target *url.URL) string {
	for key := range scopes(target) {
		if token := c[key+":_authToken"]; token != "" {
			return "Bearer " + token
		}
		if basic := c[key+":_auth"]; basic != "" {
			return "Basic " + basic
		}
		if user := c[key+":username"]; user != "" {
			password, _ := base64.StdEncoding.DecodeString(c[key+":_password"])
			return "Basic " + base64.StdEncoding.EncodeToString([]byte(user+":"+string(password)))
		}
	}
	return ""
}

// proxy is the one that npm's settings name for every request. With none, npm goes by the environment.
func (c npmConfig) proxy() string {
	for _, key := range []string{"https-proxy", "proxy"} {
		if !slices.Contains([]string{"", "false", "null"}, c[key]) {
			return c[key]
		}
	}
	return ""
}

// transports has a transport for each scope with a client certificate, and under "" one for the rest.
type transports map[string]*http.Transport

func (t transports) RoundTrip(request *http.Request) (*http.Response, error) {
	chosen := t[""]
	for key := range scopes(request.URL) {
		if t[key] != nil {
			chosen = t[key]
			break
		}
	}
	return chosen.RoundTrip(request)
}

func (c npmConfig) transport() http.RoundTripper {
	proxies := httpproxy.FromEnvironment()
	proxies.HTTPProxy, proxies.HTTPSProxy = cmp.Or(c.proxy(), proxies.HTTPProxy), cmp.Or(c.proxy(), proxies.HTTPSProxy)
	proxies.NoProxy = cmp.Or(strings.Join(strings.Fields(c["noproxy"]), ","), proxies.NoProxy)
	proxyFor := proxies.ProxyFunc()
	all := transports{"": {
		Proxy:               func(request *http.Request) (*url.URL, error) { return proxyFor(request.URL) },
		TLSClientConfig:     &tls.Config{RootCAs: c.roots(), InsecureSkipVerify: c["strict-ssl"] == "false"},
		MaxIdleConnsPerHost: 32,
	}}
	for setting, certFile := range c {
		if key, ok := strings.CutSuffix(setting, ":certfile"); ok && c[key+":keyfile"] != "" {
			all[key] = all[""].Clone()
			all[key].TLSClientConfig.GetClientCertificate = func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
				pair, err := tls.LoadX509KeyPair(certFile, c[key+":keyfile"])
				if err != nil {
					err = say.Errorf("npm's certfile and keyfile for %s: %w", key, err)
				}
				return &pair, err
			}
		}
	}
	return all
}

func (c npmConfig) roots() *x509.CertPool {
	roots, _ := x509.SystemCertPool()
	if roots == nil {
		roots = x509.NewCertPool()
	}
	roots.AppendCertsFromPEM([]byte(c["ca"]))
	for _, file := range []string{c["cafile"], os.Getenv("NODE_EXTRA_CA_CERTS")} {
		certificates, _ := os.ReadFile(file)
		roots.AppendCertsFromPEM(certificates)
	}
	return roots
}
