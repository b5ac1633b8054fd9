package chrome

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
)

func outsideLoopback(address string) (string, bool) {
	// Only the origin is parsed: browsers send paths that net/url refuses.
	scheme, rest, _ := strings.Cut(address, "://")
	rest = rest[:strings.IndexAny(rest+"?", "?#")]
	authority, path, _ := strings.Cut(rest, "/")
	origin, err := url.Parse(scheme + "://" + authority)
	if err != nil || !slices.Contains([]string{"http", "https", "ws", "wss"}, scheme) {
		return "", false
	}
	host := strings.TrimSuffix(origin.Hostname(), ".")
	ip, _ := netip.ParseAddr(host)
	if host == "localhost" || strings.HasSuffix(host, ".localhost") || ip.Unmap().IsLoopback() {
		return "", false
	}
	return scheme + "://" + origin.Host + "/" + text.Clip(path, 500), true
}
