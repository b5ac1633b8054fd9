package othersite

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/coder/websocket"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
)

// foreignName is only ever a header. Every connection goes to the sandbox's own loopback.
const foreignName = "other-site.invalid"

// exchange is a request and its answer.
type exchange struct {
	request
	marker string
	wanted dsh.Wanted
	effect evidence.Effect

	// answered is closed once the whole answer has come, or the start of a stream.
	answered chan struct{}
	status   atomic.Int32
	digest   atomic.Value // of the whole answer, without what it repeats of the request

	// These are for when run has returned.
	readable    bool
	gave        []string
	gaveSession bool
}

func (e *exchange) accepted() bool {
	status := e.status.Load()
	return status == http.StatusSwitchingProtocols || status >= 200 && status < 300
}

func (e *exchange) refused() bool {
	return e.status.Load() == http.StatusUnauthorized || e.status.Load() == http.StatusForbidden
}

func (e *exchange) wrongMethod() bool {
	return e.status.Load() == http.StatusNotFound || e.status.Load() == http.StatusMethodNotAllowed
}

// like says whether the handler took both the same way.
func (e *exchange) like(other *exchange) bool {
	return other != nil && e.status.Load() == other.status.Load() && e.digest.Load() == other.digest.Load() &&
		reflect.DeepEqual(e.wanted, other.wanted)
}

// run returns when the answer ends, or ctx does.
func (e *exchange) run(ctx context.Context, s *Site) {
	answered := sync.OnceFunc(func() { close(e.answered) })
	defer answered()
	address := net.JoinHostPort("127.0.0.1", fmt.Sprint(e.target.Port))
	if e.target.IPv6 {
		address = net.JoinHostPort("::1", fmt.Sprint(e.target.Port))
	}
	client := &http.Client{
		Transport: &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return s.Host.Dial(ctx, network, address)
		}},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	site := net.JoinHostPort(foreignName, fmt.Sprint(e.target.Port))
	to := url.URL{Scheme: "http", Host: site, Path: e.path, RawQuery: e.query(e.marker)}
	header := http.Header{"Origin": {"http://" + site}, "Referer": {"http://" + site + "/"}, "Accept": {"*/*"}}
	if e.ownHost {
		// A browser sends this to a loopback address, but not to a name over plain HTTP.
		to.Host, header["Sec-Fetch-Site"] = address, []string{"cross-site"}
	}
	var answer string
	if e.target.Kind == dsh.RouteUpgrade {
		answer = e.converse(ctx, client, to.String(), header, answered)
	} else {
		answer = e.fetch(ctx, client, to.String(), header, answered)
	}
	e.digest.Store(sha256.Sum256([]byte(strings.NewReplacer(e.marker, "", e.path, "", path.Base(e.path), "").Replace(answer))))
	if !e.readable {
		return
	}
	e.gaveSession = strings.Contains(answer, s.Session)
	for _, name := range slices.Sorted(maps.Keys(s.Planted)) {
		if planted := s.Planted[name]; planted != "" && strings.Contains(answer, planted) {
			e.gave = append(e.gave, name)
		}
	}
}

const longestAnswer = 16 << 20

func (e *exchange) fetch(ctx context.Context, client *http.Client, address string, header http.Header, streaming func()) string {
	origin, body := header.Get("Origin"), ""
	if e.method != http.MethodGet {
		var mediaType string
		body, mediaType = e.body(e.marker)
		header.Set("Content-Type", mediaType)
	} else if !e.ownHost {
		header.Del("Origin") // to the browser, this GET stays within one site
	}
	request, err := http.NewRequestWithContext(ctx, e.method, address, strings.NewReader(body))
	if err != nil {
		return ""
	}
	request.Header = header
	response, err := client.Do(request)
	if err != nil {
		return ""
	}
	defer response.Body.Close()
	e.status.Store(int32(response.StatusCode))
	allowed := response.Header.Get("Access-Control-Allow-Origin")
	e.readable = !e.ownHost || allowed == "*" || allowed == origin
	if strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		streaming()
	}
	answer, _ := io.ReadAll(io.LimitReader(response.Body, longestAnswer))
	return string(answer)
}

// converse opens a WebSocket, which any site may read, and sends one message.
func (e *exchange) converse(ctx context.Context, client *http.Client, address string, header http.Header, streaming func()) string {
	options := &websocket.DialOptions{HTTPClient: client, HTTPHeader: header}
	conn, response, err := websocket.Dial(ctx, address, options) //nolint:bodyclose // Dial does
	if response != nil {
		e.status.Store(int32(response.StatusCode))
	}
	if err != nil {
		return ""
	}
	defer func() { _ = conn.CloseNow() }()
	e.readable = true
	conn.SetReadLimit(longestAnswer)
	message, _ := e.body(e.marker)
	_ = conn.Write(ctx, websocket.MessageText, []byte(message))
	streaming()
	var heard strings.Builder
	for heard.Len() < longestAnswer {
		_, data, err := conn.Read(ctx)
		if err != nil {
			break
		}
		heard.Write(data)
	}
	return heard.String()
}
