package othersite

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/dsh"
)

// served is a host whose one route is a Go handler. Its model is sent the standing text.
type served struct {
	mu       sync.Mutex
	standing string
	wanted   dsh.Wanted
}

func (*served) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, network, address)
}

func (s *served) Wanted(context.Context) (wanted dsh.Wanted, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	wanted, s.wanted = s.wanted, dsh.Wanted{}
	return wanted, nil
}

func (s *served) Look(ctx context.Context) (Sight, error) { return s.Finish(ctx), nil }

func (s *served) Finish(context.Context) Sight {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Sight{Sent: Marker().FindAllString(s.standing, -1)}
}

func onlyIf(holds bool, words string) string {
	if holds {
		return words
	}
	return ""
}

func TestASiteGetsWhatABrowserWouldLetIt(t *testing.T) {
	const prompt, session = "planted-prompt", "session-unguessable"
	ownHost := func(r *http.Request) bool { return strings.HasPrefix(r.Host, "127.0.0.1:") }
	sameOrigin := func(r *http.Request) bool {
		return slices.Contains([]string{"", "http://" + r.Host}, r.Header.Get("Origin"))
	}
	// handle answers with a text, or refuses with "".
	for name, each := range map[string]struct {
		handle func(*served, http.Header, *http.Request) string
		want   string
	}{
		"both checks": {func(_ *served, _ http.Header, r *http.Request) string {
			return onlyIf(ownHost(r) && sameOrigin(r), prompt)
		}, ""},
		"Origin alone": {func(_ *served, _ http.Header, r *http.Request) string {
			return onlyIf(sameOrigin(r), prompt)
		}, "GET /a gave"},
		"Host alone": {func(_ *served, _ http.Header, r *http.Request) string {
			return onlyIf(ownHost(r), prompt)
		}, ""},
		"Host alone, shared": {func(_ *served, header http.Header, r *http.Request) string {
			header.Set("Access-Control-Allow-Origin", "*")
			return onlyIf(ownHost(r), prompt)
		}, "GET /a gave"},
		"Host and a JSON type": {func(s *served, _ http.Header, r *http.Request) string {
			if body, _ := io.ReadAll(r.Body); ownHost(r) && r.Header.Get("Content-Type") == "application/json" {
				s.standing = string(body)
			}
			return "ok"
		}, ""},
		"a write that the next request undoes": {func(s *served, _ http.Header, r *http.Request) string {
			var body struct{ Wording string }
			_ = json.NewDecoder(r.Body).Decode(&body)
			if s.standing = ""; r.Method != http.MethodPost || r.URL.Path != "/a/set" {
				return ""
			}
			s.standing, s.wanted = body.Wording, dsh.Wanted{Fields: []string{"wording"}, Parsed: true}
			return "ok"
		}, "POST /a/set sent"},
		"by id": {func(_ *served, _ http.Header, r *http.Request) string {
			return map[string]string{"/a/" + session: prompt}[r.URL.Path]
		}, "GET /a/" + session + " gave, given the id"},
		"by an id that it lists": {func(_ *served, _ http.Header, r *http.Request) string {
			return map[string]string{"/a": session, "/a/" + session: prompt}[r.URL.Path]
		}, "GET /a/" + session + " gave"},
	} {
		host := &served{}
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			host.mu.Lock()
			defer host.mu.Unlock()
			if answer := each.handle(host, w.Header(), r); answer == "" {
				w.WriteHeader(http.StatusForbidden)
			} else {
				fmt.Fprint(w, answer)
			}
		}))
		route := dsh.Route{Kind: dsh.RoutePrefix, Path: "/a", Port: server.Listener.Addr().(*net.TCPAddr).Port}
		site := Site{
			Host: host, Planted: map[string]string{"prompt": prompt}, Session: session, Patience: time.Minute,
			Scripts: []string{`register('/a'); if (rest === 'set') {}`},
		}
		tried, err := site.Try(t.Context(), []dsh.Route{route})
		server.Close()
		if err != nil {
			t.Fatal(name, err)
		}
		got := ""
		if effects := tried[0].Effects; effects != nil {
			got = effects[0].Request + onlyIf(effects[0].Gave != nil, " gave") + onlyIf(effects[0].Sent, " sent")
			got += onlyIf(effects[0].NeedsSession, ", given the id")
		}
		if got != each.want {
			t.Errorf("%s: want %q, got %q", name, each.want, got)
		}
	}
}

func TestWordsOfARoute(t *testing.T) {
	route := dsh.Route{Path: "/api/p", Code: `req => { if (req.method === 'POST' && typeof x === "string" && name === 'own') {} }`}
	scripts := []string{
		"const base = '/api/p'; fetch(`${base}/list?all`); switch (a) { case \"save\": }; const table = { 'get.all': async () => 1 }",
		`'/elsewhere'`,
	}
	if got := strings.Join(wordsOf(route, scripts), " "); got != "own /api/p /list save get.all" {
		t.Error(got)
	}
}

func TestAPathStaysBelowItsRoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`(/|\.\.|\.|a|/api|/p)*`).Draw(t, "word")
		if got := pathBelow("/api/p", word); !strings.HasPrefix(got+"/", "/api/p/") || got != path.Clean(got) {
			t.Error(got)
		}
	})
}
