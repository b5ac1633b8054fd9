package egress

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/testenv/registry"
)

func TestHostsMatch(t *testing.T) {
	hosts := Hosts{"API.example.invalid", "*.cdn.invalid", "git.invalid:443", "[::1]:80"}
	for target, want := range map[string]bool{
		"api.example.invalid.:1": true, "a.b.cdn.invalid:1": true, "git.invalid:443": true, "[::1]:80": true,
		"cdn.invalid:1": false, "evilcdn.invalid:1": false, "git.invalid:22": false, "x.api.example.invalid:1": false,
	} {
		if address := (&url.URL{Host: target}); hosts.Match(address.Hostname(), urlPort(address)) != want {
			t.Errorf("%s: want %v", target, want)
		}
	}
	for _, entry := range []string{"", "https://a.invalid", "a.invalid/path", "a.*.invalid", "a.invalid:port", "*"} {
		if (Hosts{entry}).Check() == nil {
			t.Errorf("%q passed", entry)
		}
	}
	if err := hosts.Check(); err != nil {
		t.Error(err)
	}
}

func TestAWildcardCoversOnlySubdomains(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		host := rapid.StringMatching(`[ab]{1,2}(\.[ab]{1,2}){0,3}`).Draw(t, "host")
		labels := strings.Split(host, ".")
		if want := len(labels) > 2 && labels[len(labels)-2] == "a" && labels[len(labels)-1] == "b"; (Hosts{"*.a.b"}).Match(host, 1) != want {
			t.Fatal(want)
		}
	})
}

func get(t *testing.T, client *http.Client, method, address string) (int, string) {
	request, _ := http.NewRequestWithContext(t.Context(), method, address, nil)
	response, err := client.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(body)
}

func TestProxyLetsOnlyTheAllowedThrough(t *testing.T) {
	hello := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "hello") })
	for _, server := range []*httptest.Server{httptest.NewServer(hello), httptest.NewTLSServer(hello)} {
		defer server.Close()
		for _, allowed := range []bool{true, false} {
			proxy := httptest.NewServer(Proxy{func(string, int) bool { return allowed }})
			defer proxy.Close()
			address, _ := url.Parse(proxy.URL)
			transport := server.Client().Transport.(*http.Transport).Clone()
			transport.Proxy, transport.DisableKeepAlives = http.ProxyURL(address), true
			if _, body := get(t, &http.Client{Transport: transport}, http.MethodGet, server.URL); (body == "hello") != allowed {
				t.Errorf("%s, allowed %v: %s", server.URL, allowed, body)
			}
		}
	}
}

func TestCredentialsGoOnlyToTheirRegistry(t *testing.T) {
	t.Setenv("THE_TOKEN", "from-env")
	config := npmConfig{}
	config.readFile("; comment\r\n//a.invalid/:_authToken=top\r\n//a.invalid/team/:_authToken = \"${THE_TOKEN}\"\r\n//b.invalid:8080/:username=me\n//b.invalid:8080/:_password=cHc=\n")
	for address, want := range map[string]string{
		"https://a.invalid/pkg": "Bearer top", "https://a.invalid/team/pkg": "Bearer from-env", "https://a.invalid/teams/pkg": "Bearer top",
		"http://b.invalid:8080/pkg": "Basic bWU6cHc=", "http://b.invalid/pkg": "", "https://a.invalid.evil.invalid/pkg": "",
	} {
		if target, _ := url.Parse(address); config.authorization(target) != want {
			t.Errorf("%s gets %q", address, config.authorization(target))
		}
	}
}

func TestGatewayPassesOnlyReadsOfPackagesWhileOpen(t *testing.T) {
	npm := registry.Start(t)
	npm.Publish(map[string]string{"package.json": `{"name": "@a/b", "version": "1.0.0", "extra": {"dist": {"tarball": "http://elsewhere.invalid/"}}}`})
	t.Setenv("npm_config_registry", npm.URL)
	gateway := NewGateway(NewRegistry(func() []string { return []string{"false"} }))
	server := httptest.NewServer(gateway)
	defer server.Close()
	status := func(method, path string) int {
		code, _ := get(t, server.Client(), method, server.URL+path)
		return code
	}
	if status("GET", "/@a%2fb") != 403 {
		t.Error("a closed gateway answered")
	}
	gateway.Open()
	if _, body := get(t, server.Client(), "GET", server.URL+"/@a%2fb"); !strings.Contains(body, server.URL+"/@a/b/-/b-1.0.0.tgz") || !strings.Contains(body, "elsewhere.invalid") || strings.Contains(body, npm.URL) {
		t.Error(body)
	}
	for request, want := range map[string]int{
		"GET /@a/b/-/b-1.0.0.tgz": 200, "GET /absent": 404, "PUT /@a%2fb": 403, "GET /-/whoami": 403, "GET /-/npm/v1/tokens": 403, "GET /a/../-/whoami": 403, "GET /a/%2e%2e": 403,
	} {
		if method, path, _ := strings.Cut(request, " "); status(method, path) != want {
			t.Errorf("%s: want %d", request, want)
		}
	}
	if err := gateway.Close(); err != nil {
		t.Error(err)
	}
}

func FuzzNpmrc(f *testing.F) {
	f.Add("//a.invalid/x/:_authToken=${A}\nregistry = 'b' ; c", "/x/y")
	f.Fuzz(func(t *testing.T, content, path string) {
		config := npmConfig{}
		if config.readFile(content); !strings.Contains(content, "other.invalid") && !strings.Contains(content, "$") && config.authorization(&url.URL{Host: "other.invalid", Path: "/" + path}) != "" {
			t.Fatal("credentials went to a host that the file doesn't name")
		}
	})
}

func FuzzPackument(f *testing.F) {
	f.Add(`{"versions": {"1.0.0": {"dist": {"tarball": "a"}, "tarball": "b"}}, "dist": {"tarball": "c"}}`)
	f.Fuzz(func(t *testing.T, packument string) {
		var out strings.Builder
		var before, after any
		err := rewriteTarballs(&out, strings.NewReader(packument), func(_, address string) string { return address })
		if json.Unmarshal([]byte(packument), &before) == nil && (err != nil || json.Unmarshal([]byte(out.String()), &after) != nil || !reflect.DeepEqual(before, after)) {
			t.Fatalf("it became %s: %v", out.String(), err)
		}
	})
}

func FuzzHosts(f *testing.F) {
	for _, seed := range []string{"a.invalid", "*.A.invalid.:443", "[::1]:80", "LocalHost:80", "127.0.0.1:70000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, entry string) {
		if hosts := (Hosts{entry}); hosts.Check() == nil && hosts.Match("unlisted.test", 443) && !strings.Contains(strings.ToLower(entry), "test") {
			t.Fatal("it covers a host that it doesn't name")
		}
		for inside, outside := range (Hosts{entry}).LocalPorts() {
			if _, port, err := net.SplitHostPort(outside); err != nil || !inside.Addr().IsLoopback() || strings.TrimLeft(port, "0") != fmt.Sprint(inside.Port()) {
				t.Fatalf("it lends %s as %s", outside, inside)
			}
		}
	})
}
