package up

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/url"
	"strconv"
	"strings"
)

func loopback(port int) string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(port)) }

func portOf(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

// listen takes a loopback port. For 0 it picks one below the range that the kernel hands out by
// itself, so that the same number is also free inside the sandbox.
func listen(port int) (net.Listener, error) {
	for tries := 0; port == 0 && tries < 100; tries++ {
		if listener, err := net.Listen("tcp", loopback(20000+rand.N(12000))); err == nil {
			return listener, nil
		}
	}
	listener, err := net.Listen("tcp", loopback(port))
	if err != nil && strings.Contains(err.Error(), "address") { // each system has its own code and words
		return nil, fmt.Errorf("port %d is taken: another program is already using it; choose another with --port, or a free one with --port 0", port)
	} else if err != nil {
		return nil, fmt.Errorf("can't use port %d: %w", port, err)
	}
	return listener, nil
}

// rebase returns a URL with another host and port.
func rebase(address string, to net.Addr) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return "http://" + to.String()
	}
	parsed.Host = to.String()
	return parsed.String()
}
