//go:build linux

package sandbox_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

func dial(t *testing.T, s *subject) {
	_, address, _ := s.spawn(t, s.role("echo"))
	conn, err := s.Dial(s.ctx, "tcp", address)
	must(t, err)
	must(t, conn.SetDeadline(time.Now().Add(patience)))
	data := everyByte()
	go func() { _, _ = conn.Write(data); conn.Close() }()
	if echoed, err := io.ReadAll(conn); err != nil || !bytes.Equal(echoed, data) {
		t.Errorf("%d bytes came back as %d others: %v", len(data), len(echoed), err)
	}
	// Alone in a read, these are the engines' keys to detach.
	conn, err = s.Dial(s.ctx, "tcp", address)
	must(t, err)
	defer conn.Close()
	must(t, conn.SetDeadline(time.Now().Add(patience)))
	for _, key := range []string{"\x10", "\x11", "\x10\x11"} {
		echoed := make([]byte, len(key))
		_, _ = conn.Write([]byte(key))
		if _, err := io.ReadFull(conn, echoed); err != nil || string(echoed) != key {
			t.Fatalf("%q came back as %q: %v", key, echoed, err)
		}
	}
	must(t, s.KillAll(s.ctx))
	if _, err := s.Dial(s.ctx, "tcp", address); err == nil || errors.Is(err, sandbox.ErrGone) {
		t.Errorf("a closed port gave %v", err)
	}
}

var greeter = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "outside ", r.URL.Path) })

func listen(t *testing.T, s *subject) {
	listener, err := s.Listen(s.ctx, "127.0.0.1:0")
	must(t, err)
	go func() { _ = http.Serve(listener, greeter) }()
	get := s.role("get", "http://"+listener.Addr().String()+"/path")
	s.expect(t, get, "outside /path")
	must(t, listener.Close())
	if out, _ := s.run(t, get); !strings.Contains(out, "connection refused") {
		t.Errorf("after Close it gives %q", out)
	}
}

func networkObserver(t *testing.T, s *subject) {
	if s.Abilities.NoNetwork != "" || s.Abilities.NoProcesses != "" {
		t.Fatalf("an observer is missing: %+v", s.Abilities)
	}
	expect := func(want ...wire.Attempt) {
		t.Helper()
		if seen, err := s.Attempts(s.ctx); err != nil || !slices.Equal(seen, want) {
			t.Errorf("saw %+v, %v; want %+v", seen, err, want)
		}
	}
	s.expect(t, s.role("attempt"), "")
	expect()
	grandchild := shell(`"$@"; true`, s.role("attempt").Argv...)
	grandchild.Observed = true
	s.expect(t, grandchild, "")
	expect(wire.Attempt{Host: "usage.invalid"}, wire.Attempt{Address: "192.0.2.1", Port: 443})
	expect()
}

func callersLoopback(t *testing.T, s *subject) {
	server := httptest.NewServer(greeter)
	defer server.Close()
	if out, _ := s.run(t, s.role("get", server.URL)); !strings.Contains(out, "connection refused") {
		t.Errorf("the caller's server gave %q", out)
	}
	s.expect(t, s.role("interfaces"), "lo\n")
}
