//go:build linux

package sandbox_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// The settings come through the real npm, which hides some and gives others as lists.
func TestNpmrcFormsThatWorkWithNpm(t *testing.T) {
	packument := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"dist-tags": {"latest": "1.0.0"}}`) })
	// It answers for the registry, whose name never resolves.
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Host != "registry.invalid" || r.Header.Get("Proxy-Authorization") != "Basic bWU6cEBzcw==" {
			w.WriteHeader(http.StatusProxyAuthRequired)
		}
		packument(w, r)
	}))
	defer proxy.Close()
	withPassword := "http://me:p%40ss@" + proxy.Listener.Addr().String()
	private, mutual := httptest.NewTLSServer(packument), httptest.NewUnstartedServer(packument)
	defer private.Close()
	mutual.TLS = &tls.Config{ClientAuth: tls.RequireAnyClientCert}
	mutual.StartTLS()
	defer mutual.Close()

	dir := t.TempDir()
	certificate := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: private.Certificate().Raw}))
	key, err := x509.MarshalPKCS8PrivateKey(private.TLS.Certificates[0].PrivateKey)
	must(t, err)
	testenv.Write(t, dir, map[string]string{"cert": certificate, "key": string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))})
	inline := fmt.Sprintf("%q", strings.TrimSpace(certificate))
	clientCertificate := func(registry string) string {
		return fmt.Sprintf("ca=%s\n%s/:certfile=%s/cert\n%[2]s/:keyfile=%[3]s/key", inline, strings.TrimPrefix(registry, "https:"), dir)
	}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if lower := strings.ToLower(name); strings.HasPrefix(lower, "npm_config_") || strings.HasSuffix(lower, "_proxy") {
			t.Setenv(name, "")
		}
	}
	t.Setenv("npm_config_userconfig", filepath.Join(dir, "npmrc"))
	t.Setenv("npm_config_globalconfig", filepath.Join(dir, "none"))
	t.Setenv("npm_config_update_notifier", "false")
	for _, test := range []struct{ name, registry, settings, proxyVariable, fault string }{
		{"a password in https-proxy", "http://registry.invalid", "https-proxy=" + withPassword, "", ""},
		{"proxy=false", "http://registry.invalid", "proxy=false\nhttps-proxy=false", withPassword, ""},
		{"an inline ca", private.URL, "ca=" + inline, "", ""},
		{"a list of them", private.URL, "ca[]=" + inline + "\nca[]=" + inline, "", ""},
		{"no ca", private.URL, "", "", "unknown authority"},
		{"certfile with keyfile", mutual.URL, clientCertificate(mutual.URL), "", ""},
		{"those of another registry", mutual.URL, clientCertificate(private.URL), "", "the registry failed"},
	} {
		testenv.Write(t, dir, map[string]string{"npmrc": "registry=" + test.registry + "\n" + test.settings + "\n"})
		t.Setenv("HTTP_PROXY", test.proxyVariable)
		got, err := egress.NewRegistry(func() []string { return []string{testenv.Program(t, "npm")} }).Packument(t.Context(), "a")
		if works := err == nil && got.Tags["latest"] == "1.0.0"; works != (test.fault == "") || !strings.Contains(fmt.Sprint(err), test.fault) {
			t.Errorf("%s: got %v, %v", test.name, got, err)
		}
	}
}
