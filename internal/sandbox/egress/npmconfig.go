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
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"golang.org/x/net/http/httpproxy"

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
		if value != nil {
			config[key] = fmt.Sprint(value)
		}
	}
	// npm hides credentials from that list.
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
		return nil, fmt.Errorf("can't ask npm for your registry (%w): install npm, or set npm_config_registry",
			cmp.Or(err, errors.New("it names none")))
	}
	return config, nil
}

var npmVariable = regexp.MustCompile(`\$\{([^${}?]+)\??\}`)

func (c npmConfig) readFile(content string) {
	for line := range strings.Lines(content) {
		line = npmVariable.ReplaceAllStringFunc(line, func(use string) string {
			return os.Getenv(npmVariable.FindStringSubmatch(use)[1])
		})
		key, value, _ := strings.Cut(line, "=")
		key = strings.TrimSpace(key)
		if strings.HasPrefix(key, "//") || strings.HasSuffix(key, "registry") && !strings.ContainsAny(key, "#;") {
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

// authorization picks credentials as npm does: those of the longest matching //host/path.
func (c npmConfig) authorization(target *url.URL) string {
	for key := "//" + target.Host + target.Path; len(key) > 2; {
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
		if shorter, cut := strings.CutSuffix(key, "/"); cut {
			key = shorter
		} else {
			key = key[:strings.LastIndexByte(key, '/')+1]
		}
	}
	return ""
}

func (c npmConfig) transport() *http.Transport {
	proxies := httpproxy.FromEnvironment()
	proxies.HTTPProxy = cmp.Or(c["proxy"], proxies.HTTPProxy)
	proxies.HTTPSProxy = cmp.Or(c["https-proxy"], c["proxy"], proxies.HTTPSProxy)
	proxies.NoProxy = cmp.Or(strings.Trim(c["noproxy"], "[]"), proxies.NoProxy)
	proxyFor := proxies.ProxyFunc()
	roots, _ := x509.SystemCertPool()
	if roots == nil {
		roots = x509.NewCertPool()
	}
	for _, file := range []string{c["cafile"], os.Getenv("NODE_EXTRA_CA_CERTS")} {
		certificates, _ := os.ReadFile(file)
		roots.AppendCertsFromPEM(certificates)
	}
	return &http.Transport{
		Proxy:               func(request *http.Request) (*url.URL, error) { return proxyFor(request.URL) },
		TLSClientConfig:     &tls.Config{RootCAs: roots, InsecureSkipVerify: c["strict-ssl"] == "false"},
		MaxIdleConnsPerHost: 32,
	}
}
