package chrome

import (
	"net/url"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/text"
)

func FuzzAddresses(f *testing.F) {
	for _, seed := range []string{"https://me:pw@a.invalid:8/%zz?q#f", "ws://[::1]/", "http://a.localhost./",
		"blob:https://a.invalid/x", "/?x=1&TOKEN=abc"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, address string) {
		if kept, outside := outsideLoopback(address); outside {
			origin, err := url.Parse(strings.Join(strings.SplitN(kept, "/", 4)[:3], "/"))
			if err == nil && origin.User != nil || strings.ContainsAny(kept, "?#") {
				t.Errorf("%q keeps its user, query or fragment: %q", address, kept)
			}
		}
		if hidden := text.HideTokens(address + "?token=Secret1"); strings.HasSuffix(hidden, "Secret1") {
			t.Errorf("the token shows in %q", hidden)
		}
	})
}
