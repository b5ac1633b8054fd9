// Package egress is a sandbox's only way out: a proxy for listed hosts, and a gateway to the user's
// npm registry that keeps its token outside.
package egress

import (
	"bufio"
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"strconv"
	"syscall"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Proxy is an HTTP proxy, CONNECT included. Serve it inside a sandbox with Box.Serve.
type Proxy struct {
	// Allow decides each request. It is called concurrently.
	Allow func(host string, port int) bool
}

// ProxyEnv is the environment that sends programs to a proxy, loopback excepted.
func ProxyEnv(proxyURL string) []string {
	const direct = "127.0.0.1,localhost,::1"
	return []string{
		"HTTP_PROXY=" + proxyURL, "HTTPS_PROXY=" + proxyURL, "NO_PROXY=" + direct,
		"http_proxy=" + proxyURL, "https_proxy=" + proxyURL, "no_proxy=" + direct,
	}
}

func (p Proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	host, port := r.URL.Hostname(), urlPort(r.URL)
	if host == "" || port == 0 || !p.Allow(canonicalHost(host), port) {
		http.Error(w, fmt.Sprintf("cordon: the sandbox may not reach %s", r.URL.Host), http.StatusForbidden)
		return
	}
	if r.Method != http.MethodConnect {
		forward := httputil.ReverseProxy{
			Rewrite:       func(out *httputil.ProxyRequest) { out.Out.Host = "" },
			Transport:     &http.Transport{DialContext: dial, DisableKeepAlives: true},
			FlushInterval: -1,
			ErrorLog:      log.New(io.Discard, "", 0),
		}
		forward.ServeHTTP(w, r)
		return
	}
	outside, err := dial(r.Context(), "tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	if err != nil {
		http.Error(w, "cordon: "+err.Error(), http.StatusBadGateway)
		return
	}
	defer outside.Close()
	inside, early, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	_, _ = io.WriteString(inside, "HTTP/1.1 200 Connection established\r\n\r\n")
	_, _ = io.CopyN(outside, early, int64(early.Reader.Buffered()))
	wire.Join(inside, outside)
}

func urlPort(target *url.URL) int {
	if target.Port() == "" {
		return map[string]int{"http": 80, "https": 443}[target.Scheme]
	}
	port, _ := strconv.ParseUint(target.Port(), 10, 16)
	return int(port)
}

const dialTimeout = 30 * time.Second

// dial connects directly, or through the proxy that this machine's environment names.
func dial(ctx context.Context, network, address string) (net.Conn, error) {
	upstream, err := http.ProxyFromEnvironment(&http.Request{URL: &url.URL{Scheme: "https", Host: address}})
	if err != nil {
		return nil, err
	}
	if upstream != nil {
		return tunnel(ctx, upstream, address)
	}
	dialer := net.Dialer{Timeout: dialTimeout}
	host, _, _ := net.SplitHostPort(address)
	if _, err := netip.ParseAddr(host); err != nil && host != "localhost" {
		// Whoever owns a listed name must not be able to point it at this machine.
		dialer.Control = func(_, resolved string, _ syscall.RawConn) error {
			target, err := netip.ParseAddrPort(resolved)
			if ip := target.Addr().Unmap(); err != nil || ip.IsLoopback() || ip.IsUnspecified() || ip.IsLinkLocalUnicast() {
				return errors.New("the name points at this machine")
			}
			return nil
		}
	}
	return dialer.DialContext(ctx, network, address)
}

func tunnel(ctx context.Context, upstream *url.URL, address string) (net.Conn, error) {
	dialer := net.Dialer{Timeout: dialTimeout}
	conn, err := dialer.DialContext(ctx, "tcp", net.JoinHostPort(upstream.Hostname(), strconv.Itoa(urlPort(upstream))))
	if err != nil {
		return nil, err
	}
	if upstream.Scheme == "https" {
		conn = tls.Client(conn, &tls.Config{ServerName: upstream.Hostname()})
	}
	request := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: address}, Host: address, Header: http.Header{}}
	if user := upstream.User; user != nil {
		password, _ := user.Password()
		request.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password)))
	}
	_ = conn.SetDeadline(time.Now().Add(dialTimeout))
	var response *http.Response
	if err = request.Write(conn); err == nil {
		response, err = http.ReadResponse(bufio.NewReader(conn), request) //nolint:bodyclose // its body is the tunnel
	}
	if err == nil && response.StatusCode != http.StatusOK {
		err = say.Errorf("your proxy answered %s", response.Status)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return conn, conn.SetDeadline(time.Time{})
}
