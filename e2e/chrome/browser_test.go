package chrome_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/chrome"
)

var stopChromium = func() {}

// chromium is the one browser that the package's tests share.
var chromium = sync.OnceValues(func() (*chrome.Process, error) {
	path, err := chrome.Find()
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "cordon-test-")
	if err != nil {
		return nil, err
	}
	process, err := chrome.Start(context.Background(), path, chrome.Launch{Profile: filepath.Join(scratch, "profile")}, scratch)
	stopChromium = func() {
		if process != nil {
			process.Stop()
		}
		os.RemoveAll(scratch)
	}
	return process, err
})

func TestMain(m *testing.M) {
	defer func() { stopChromium() }()
	m.Run()
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func within(t testing.TB, limit time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	t.Cleanup(cancel)
	return ctx
}

func attach(t testing.TB) *chrome.Browser {
	t.Helper()
	b := must(chrome.Attach(t.Context(), must(chromium())(t).Endpoint, nil))(t)
	t.Cleanup(b.Close)
	return b
}

// serve returns the address of a page with the given body.
func serve(t testing.TB, body string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		fmt.Fprint(w, `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">`,
			`<link rel="icon" href="data:,">`, body)
	}))
	t.Cleanup(server.Close)
	return server.URL
}
